//! Source files, and spans of bytes within them.

use serde::{Deserialize, Serialize};

/// A range of bytes in the one address space that [`Sources`] gives to all its files.
/// It means nothing without that `Sources`. The default span is nowhere.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Span {
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub const NOWHERE: Span = Span { start: 0, end: 0 };

    pub fn new(start: u32, end: u32) -> Span {
        Span { start, end }
    }

    /// Whether the other lies within it. Its two ends count as within.
    pub fn covers(self, other: Span) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    /// The smallest span that covers both.
    #[must_use]
    pub fn to(self, other: Span) -> Span {
        match (self, other) {
            (Span::NOWHERE, only) | (only, Span::NOWHERE) => only,
            _ => Span::new(self.start.min(other.start), self.end.max(other.end)),
        }
    }
}

#[derive(Clone, Debug)]
pub struct SourceFile {
    /// The path as messages show it.
    pub path: String,
    pub text: String,
    /// The address of the first byte of `text`.
    pub base: u32,
    line_starts: Vec<u32>,
    /// The offsets of the bytes that continue a character, so that a column costs no scan of a long line.
    continuations: Vec<u32>,
}

impl SourceFile {
    /// The span of a range of bytes of `text`.
    pub fn span(&self, range: std::ops::Range<usize>) -> Span {
        Span::new(self.base + range.start as u32, self.base + range.end as u32)
    }

    /// The offset in `text` of an address, moved to the nearest character boundary inside this file.
    pub fn offset(&self, address: u32) -> usize {
        self.text.floor_char_boundary(address.saturating_sub(self.base) as usize)
    }

    /// The number of the line that holds a byte, from 1, and the offset of that line's start.
    pub(crate) fn line_at(&self, offset: usize) -> (usize, usize) {
        let line = self.line_starts.partition_point(|&start| start as usize <= offset);
        (line, self.line_starts[line - 1] as usize)
    }

    fn location(&self, address: u32) -> Location<'_> {
        let offset = self.offset(address);
        let (line, start) = self.line_at(offset);
        let characters_before = |end: usize| end - self.continuations.partition_point(|&at| (at as usize) < end);
        let column = characters_before(offset) - characters_before(start) + 1;
        Location { path: &self.path, line: line as u32, column: column as u32 }
    }
}

/// A place for people: lines and columns count from 1, columns in characters. Displays as `FILE:LINE:COLUMN`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Location<'a> {
    pub path: &'a str,
    pub line: u32,
    pub column: u32,
}

impl Location<'_> {
    const UNKNOWN: Location<'static> = Location { path: "<unknown>", line: 0, column: 0 };
}

impl std::fmt::Display for Location<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}:{}:{}", self.path, self.line, self.column)
    }
}

/// The files of one compilation unit: a module, and whatever it includes.
#[derive(Clone, Debug, Default)]
pub struct Sources {
    files: Vec<SourceFile>,
}

impl Sources {
    /// Adds a file, without its byte order mark.
    pub fn add(&mut self, path: impl Into<String>, text: &str) -> &SourceFile {
        let text = text.strip_prefix('\u{feff}').unwrap_or(text).to_owned();
        // Address 0 is nowhere, and each file's end has an address of its own.
        let base = self.files.last().map_or(0, |last| last.base + last.text.len() as u32) + 1;
        let line_starts = std::iter::once(0).chain(text.match_indices('\n').map(|(at, _)| at as u32 + 1)).collect();
        let continuations = (0..text.len() as u32).filter(|&at| !text.is_char_boundary(at as usize)).collect();
        self.files.push(SourceFile { path: path.into(), text, base, line_starts, continuations });
        &self.files[self.files.len() - 1]
    }

    pub fn files(&self) -> &[SourceFile] {
        &self.files
    }

    /// The file in which a span starts.
    pub fn file(&self, span: Span) -> Option<&SourceFile> {
        self.files[..self.files.partition_point(|file| file.base <= span.start)].last()
    }

    /// Where a span starts.
    pub fn location(&self, span: Span) -> Location<'_> {
        self.file(span).map_or(Location::UNKNOWN, |file| file.location(span.start))
    }

    /// The place just after a span.
    pub fn end_location(&self, span: Span) -> Location<'_> {
        self.file(span).map_or(Location::UNKNOWN, |file| file.location(span.end))
    }

    /// The text that a span covers.
    pub fn text(&self, span: Span) -> &str {
        self.file(span).and_then(|file| file.text.get(file.offset(span.start)..file.offset(span.end))).unwrap_or("")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spans_find_their_file_line_and_column() {
        let mut sources = Sources::default();
        sources.add("A.hs", "\u{feff}a\n");
        let span = sources.add("B.hs", "x\r\nλ y").span(6..7);
        assert_eq!(sources.location(span).to_string(), "B.hs:2:3");
        assert_eq!(sources.text(span), "y");
        assert_eq!(sources.text(Span::new(1, 2)), "a");
        assert!(sources.file(Span::NOWHERE).is_none());
    }
}
