//! The C preprocessor. Unlike a C compiler's, it leaves string gaps and primes alone and keeps every span.

mod condition;
mod macros;

use super::mapped::MappedText;
use crate::Options;
use crate::lexer::lexeme::line_length;
use hsc_diagnostics::{Diagnostic, Sources, Span};
use macros::{Chunk, Macros, chunk, chunks};
use std::path::{Component, Path, PathBuf};

const MOST_INCLUDES: usize = 2000;
const DEEPEST_INCLUDE: usize = 100;

/// The headers that GHC installs, as far as portable code uses them.
pub const BUILT_IN_HEADERS: &[(&str, &str)] =
    &[("MachDeps.h", include_str!("MachDeps.h")), ("ghcconfig.h", ""), ("HsBaseConfig.h", "")];

pub struct Input<'a> {
    pub path: &'a str,
    pub text: &'a str,
    /// The address of the first byte.
    pub base: u32,
}

pub fn preprocess(
    input: &Input,
    own_defines: &[(String, String)],
    options: &Options,
    sources: &mut Sources,
    diagnostics: &mut Vec<Diagnostic>,
) -> MappedText {
    let mut cpp = Preprocessor {
        options,
        sources,
        diagnostics,
        macros: Macros::default(),
        output: MappedText::default(),
        includes: 0,
        depth: 0,
    };
    cpp.file(&Input { path: "", text: include_str!("predefined.h"), base: 0 });
    let os = if cfg!(target_os = "macos") { "darwin" } else { std::env::consts::OS };
    let platform = [format!("{os}_HOST_OS 1"), format!("{}_HOST_ARCH 1", std::env::consts::ARCH)];
    let given = options.defines.iter().chain(own_defines).map(|(name, value)| format!("{name} {value}"));
    for definition in platform.into_iter().chain(given) {
        let defined = cpp.macros.define(&definition);
        cpp.report(defined, Span::new(input.base, input.base));
    }
    cpp.file(input);
    cpp.output
}

/// An `#if` that is still open.
struct Conditional {
    span: Span,
    is_active: bool,
    /// No later branch can be taken.
    is_settled: bool,
}

struct Preprocessor<'a> {
    options: &'a Options,
    sources: &'a mut Sources,
    diagnostics: &'a mut Vec<Diagnostic>,
    macros: Macros,
    output: MappedText,
    includes: usize,
    depth: usize,
}

impl Preprocessor<'_> {
    fn report<T: Default>(&mut self, result: Result<T, String>, span: Span) -> T {
        result.unwrap_or_else(|message| {
            self.diagnostics.push(Diagnostic::error(span, message));
            T::default()
        })
    }

    fn file(&mut self, input: &Input) {
        let (mut open, mut at): (Vec<Conditional>, _) = (Vec::new(), 0);
        while at < input.text.len() {
            let (rest, address) = (&input.text[at..], input.base + at as u32);
            self.macros.move_to(self.sources.location(Span::new(address, address)));
            at += if let Some((name, argument, length)) = directive(rest) {
                let span = Span::new(address, address + rest[..line_length(rest)].trim_end().len() as u32);
                let result = self.directive(name, argument.trim(), span, input.path, &mut open);
                self.report(result, span);
                length
            } else if open.last().is_none_or(|conditional| conditional.is_active) {
                self.line(rest, address)
            } else {
                line_length(rest) + 1
            };
        }
        for conditional in open {
            self.diagnostics.push(Diagnostic::error(conditional.span, "this conditional has no `#endif`"));
        }
    }

    /// Copies and expands a line, and any more that a comment or call runs into. Returns the length taken.
    fn line(&mut self, text: &str, address: u32) -> usize {
        let mut at = 0;
        while at < text.len() {
            let (kind, length) = chunk(&text[at..]);
            let (piece, start) = (&text[at..at + length], address + at as u32);
            at += length;
            let call = if kind == Chunk::Name { self.macros.call(piece, &text[at..]) } else { Ok(None) };
            if call.is_err() {
                // One report is enough, and each failure may have scanned the rest of the file.
                self.macros.undefine(piece);
            }
            if let Some((expansion, length)) = self.report(call, Span::new(start, address + at as u32)) {
                at += length;
                self.output.replace(&expansion, Span::new(start, address + at as u32));
            } else if kind != Chunk::CComment {
                self.output.copy(piece, start);
            } else if !piece[2..].ends_with("*/") {
                self.diagnostics.push(Diagnostic::error(
                    Span::new(start, start + 2),
                    "under CPP, `/*` starts a comment, and this one never ends",
                ));
            }
            if piece == "\n" {
                break;
            }
        }
        at
    }

    fn directive(
        &mut self,
        name: &str,
        argument: &str,
        span: Span,
        path: &str,
        open: &mut Vec<Conditional>,
    ) -> Result<(), String> {
        let is_active = open.last().is_none_or(|conditional| conditional.is_active);
        let unmatched = || format!("`#{name}` has no `#if`");
        match name {
            "if" | "ifdef" | "ifndef" => {
                let is_taken = is_active && self.test(name, argument, span);
                open.push(Conditional { span, is_active: is_taken, is_settled: is_taken || !is_active });
            }
            "elif" | "else" => {
                let conditional = open.last_mut().ok_or_else(unmatched)?;
                conditional.is_active = !conditional.is_settled && self.test(name, argument, span);
                conditional.is_settled |= conditional.is_active;
            }
            "endif" => _ = open.pop().ok_or_else(unmatched)?,
            _ if !is_active => {}
            "define" => self.macros.define(argument)?,
            "undef" => self.macros.undefine(first_word(argument)),
            "include" => self.include(argument, span, path)?,
            "error" => return Err(format!("#error {argument}")),
            "warning" => self.diagnostics.push(Diagnostic::warning("cpp", span, format!("#warning {argument}"))),
            _ => {}
        }
        Ok(())
    }

    fn test(&mut self, directive: &str, argument: &str, span: Span) -> bool {
        match directive {
            "ifdef" => self.macros.is_defined(first_word(argument)),
            "ifndef" => !self.macros.is_defined(first_word(argument)),
            "else" => true,
            _ => {
                let holds = condition::holds(argument, &mut self.macros);
                self.report(holds, span)
            }
        }
    }

    fn include(&mut self, argument: &str, span: Span, from: &str) -> Result<(), String> {
        let argument =
            if argument.starts_with(['"', '<']) { argument.to_owned() } else { self.macros.expand(argument)? };
        let name = argument.strip_prefix(['"', '<']).and_then(|rest| rest.split_once(['"', '>']));
        let (name, _) = name.ok_or("`#include` needs a file name in quotes")?;
        self.includes += 1;
        if self.includes > MOST_INCLUDES || self.depth >= DEEPEST_INCLUDE {
            return Err(format!("`{name}` is one include too many; does a file include itself?"));
        }
        let (path, text) = self.find(name, from).ok_or(format!("cannot find the included file `{name}`"))?;
        let file = self.sources.add(&path, &text);
        let (text, base) = (file.text.clone(), file.base);
        self.depth += 1;
        self.file(&Input { path: &path, text: &text, base });
        self.depth -= 1;
        self.output.replace("\n", span);
        Ok(())
    }

    fn find(&self, name: &str, from: &str) -> Option<(String, String)> {
        let folders =
            Path::new(from).parent().into_iter().chain(self.options.include_dirs.iter().map(PathBuf::as_path));
        let read = |path: PathBuf| Some((path.to_string_lossy().into_owned(), self.options.read_include(&path)?));
        folders.map(|folder| normalise(&folder.join(name))).find_map(read).or_else(|| {
            let (name, text) = BUILT_IN_HEADERS.iter().find(|(header, _)| *header == name)?;
            Some((name.to_string(), text.to_string()))
        })
    }
}

fn first_word(text: &str) -> &str {
    chunks(text).next().map_or("", |(_, word)| word)
}

/// Removes `.` and `..` without asking the file system, as the file may be an embedded one.
fn normalise(path: &Path) -> PathBuf {
    let mut result = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if result.file_name().is_some() => drop(result.pop()),
            other => result.push(other),
        }
    }
    result
}

/// If `text` starts with a directive: its name, its argument with continued lines joined, and its length.
fn directive(text: &str) -> Option<(&str, String, usize)> {
    const NAMES: &str = "if ifdef ifndef elif else endif define undef include error warning line pragma";
    let named = text.strip_prefix('#')?.trim_start_matches([' ', '\t']);
    let name = first_word(named);
    NAMES.split(' ').find(|known| *known == name)?;
    let (mut argument, mut rest) = (String::new(), &named[name.len()..]);
    loop {
        let mut length = line_length(rest);
        // A C comment may carry the directive past the end of its line.
        if let Some(open) = rest[..length].rfind("/*")
            && !rest[..open].contains(['"', '<'])
            && let (Chunk::CComment, comment) = chunk(&rest[open..])
        {
            length = open + comment + line_length(&rest[open + comment..]);
        }
        let line = rest[..length].trim_end();
        rest = rest.get(length + 1..).unwrap_or("");
        argument.push_str(line.strip_suffix('\\').unwrap_or(line));
        if !line.ends_with('\\') || rest.is_empty() {
            return Some((name, argument, text.len() - rest.len()));
        }
    }
}
