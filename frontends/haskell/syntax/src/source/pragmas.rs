//! The `LANGUAGE`, `OPTIONS_GHC`, `OPTIONS_UHC` and `EXCLUDE_IF_TARGET` pragmas at the head of a file.

use crate::Options;
use crate::lexer::lexeme::{comment_length, line_length};
use std::ops::Range;

#[derive(Default)]
pub struct HeaderPragmas {
    /// The names of extensions, from either pragma, with their places in the text.
    pub extensions: Vec<(String, Range<usize>)>,
    /// What the other flags say.
    pub options: Options,
    /// The names in `EXCLUDE_IF_TARGET`, likewise with their places.
    pub excluded_targets: Vec<(String, Range<usize>)>,
}

impl HeaderPragmas {
    pub fn read(text: &str) -> HeaderPragmas {
        let (mut pragmas, mut rest) = (HeaderPragmas::default(), text.trim_start());
        loop {
            let length = if let Some(inside) = rest.strip_prefix("{-") {
                let Some(length) = comment_length(inside) else { break };
                if let Some(pragma) = inside[..length - 2].strip_prefix('#') {
                    pragmas.read_one(pragma.trim_end_matches('#'), text.len() - inside.len() + 1);
                }
                length + 2
            } else if rest.starts_with("--") || rest.starts_with('#') {
                line_length(rest)
            } else if let Some(end) = rest.strip_prefix("/*").and_then(|comment| comment.find("*/")) {
                end + 4
            } else {
                break;
            };
            rest = rest[length..].trim_start();
        }
        pragmas
    }

    fn read_one(&mut self, pragma: &str, offset: usize) {
        let mut words = words(pragma, offset).into_iter();
        match words.next().map(|(name, _)| name.to_ascii_uppercase()).as_deref() {
            Some("LANGUAGE") => self.extensions.extend(words.map(|(name, range)| (name.to_owned(), range))),
            Some("OPTIONS_GHC" | "OPTIONS") => words.for_each(|(flag, range)| self.read_flag(flag, range)),
            // Its flags start with `--`, which is no comment here.
            Some("OPTIONS_UHC") => {
                for flag in pragma.split_whitespace().skip(1) {
                    self.read_uhc_flag(flag.trim_matches('"'), offset..offset + pragma.len());
                }
            }
            Some("EXCLUDE_IF_TARGET") => {
                self.excluded_targets.extend(words.map(|(name, range)| (name.to_owned(), range)))
            }
            _ => {}
        }
    }

    fn read_uhc_flag(&mut self, flag: &str, range: Range<usize>) {
        let extensions = super::extensions_of_uhc_flag(flag).iter();
        self.extensions.extend(extensions.map(|&name| (name.to_owned(), range.clone())));
        self.read_flag(flag.strip_prefix("--optP=").unwrap_or(flag), range);
    }

    fn read_flag(&mut self, flag: &str, range: Range<usize>) {
        match crate::extension_of_flag(flag) {
            Some(extension) => self.extensions.push((extension.to_owned(), range)),
            None => self.options.take_flag(flag),
        }
    }
}

/// The words between spaces and commas, leaving out comments and CPP's lines.
fn words(text: &str, offset: usize) -> Vec<(&str, Range<usize>)> {
    let is_separator = |c: char| c.is_whitespace() || c == ',';
    let (mut words, mut rest) = (Vec::new(), text.trim_start_matches(is_separator));
    while !rest.is_empty() {
        let length = if rest.starts_with("--") || rest.starts_with('#') {
            line_length(rest)
        } else if let Some(comment) = rest.strip_prefix("{-") {
            comment_length(comment).unwrap_or(comment.len()) + 2
        } else {
            let (start, length) = (offset + text.len() - rest.len(), rest.find(is_separator).unwrap_or(rest.len()));
            words.push((&rest[..length], start..start + length));
            length
        };
        rest = rest[length..].trim_start_matches(is_separator);
    }
    words
}
