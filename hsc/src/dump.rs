//! Loads a program from the IL's YAML form, and reports its mistakes where they are written.

use crate::session::Session;
use anyhow::Result;
use hsc_diagnostics::{Diagnostic, Sources};
use hsc_il::Program;
use hsc_il_yaml::Position;
use std::path::Path;

pub fn load(session: &Session, path: &Path) -> Result<Program> {
    let mut sources = Sources::default();
    read(&mut sources, &path.display().to_string(), &session.read(path)?)
        .map_err(|error| session.failure(*error, &sources))
}

/// Reads and checks a dump. If it is at fault, it is added to `sources`.
pub fn read(sources: &mut Sources, path: &str, text: &str) -> Result<Program, Box<Diagnostic>> {
    let (at, message) = match hsc_il_yaml::read(text) {
        Err(error) => (error.at, error.message),
        Ok((program, positions)) => match hsc_il_check::check(&program) {
            Ok(()) => return Ok(program),
            Err(fault) => (fault.at.map_or(Position::START, |(global, node)| positions[global][node]), fault.message),
        },
    };
    let file = sources.add(path, text);
    Err(Diagnostic::error(file.span(word_at(&file.text, at)), message).into())
}

fn word_at(text: &str, at: Position) -> std::ops::Range<usize> {
    let line: usize = text.split_inclusive('\n').take(at.line.saturating_sub(1)).map(str::len).sum();
    let start = line + text[line..].chars().take(at.column - 1).map(char::len_utf8).sum::<usize>();
    let length = text[start..].find(|c: char| c.is_whitespace() || "(),".contains(c));
    start..length.map_or(text.len(), |length| start + length)
}
