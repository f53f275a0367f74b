//! Loads a program from the IL's YAML form, and reports its mistakes where they are written.

use crate::session::Session;
use anyhow::Result;
use hsc_diagnostics::{Diagnostic, Sources};
use hsc_il::Program;
use hsc_il_yaml::Position;
use std::path::Path;

pub fn load(session: &Session, path: &Path) -> Result<Program> {
    let text = session.read(path)?;
    let (at, message) = match hsc_il_yaml::read(&text) {
        Err(error) => (error.at, error.message),
        Ok((program, positions)) => match hsc_il_check::check(&program) {
            Ok(()) => return Ok(program),
            Err(fault) => (fault.at.map_or(Position::START, |(global, node)| positions[global][node]), fault.message),
        },
    };
    let mut sources = Sources::default();
    let file = sources.add(path.display().to_string(), &text);
    let span = file.span(word_at(&file.text, at));
    Err(session.failure(Diagnostic::error(span, message), &sources))
}

fn word_at(text: &str, at: Position) -> std::ops::Range<usize> {
    let line: usize = text.split_inclusive('\n').take(at.line.saturating_sub(1)).map(str::len).sum();
    let start = line + text[line..].chars().take(at.column - 1).map(char::len_utf8).sum::<usize>();
    let length = text[start..].find(|c: char| c.is_whitespace() || "(),".contains(c));
    start..length.map_or(text.len(), |length| start + length)
}
