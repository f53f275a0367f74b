//! The open documents, and the protocol's way of naming files and places.

use super::Server;
use crate::language::is_haskell;
use crate::session::canonical;
use crate::workspace::View;
use anyhow::{Context, Result};
use gen_lsp_types::{self as lsp, TextDocumentContentChangeEvent as Change};
use hsc_diagnostics::{SourceFile, Span};
use line_index::{LineIndex, WideEncoding, WideLineCol};
use std::ffi::OsString;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};
use std::sync::Arc;

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Its text is among the workspace's buffers.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Document {
    /// As the client spells it.
    pub uri: lsp::Uri,
    pub version: i32,
}

/// The canonical path of a `file:` URI.
pub fn path_of(uri: &str) -> Option<PathBuf> {
    let rest = uri.strip_prefix("file:")?;
    let path = rest.strip_prefix("//").map_or(Some(rest), |with_host| with_host.get(with_host.find('/')?..))?;
    let mut parts = path.split('%');
    let mut bytes = parts.next()?.as_bytes().to_vec();
    for part in parts {
        bytes.push(u8::from_str_radix(part.get(..2)?, 16).ok()?);
        bytes.extend(part[2..].bytes());
    }
    Some(canonical(Path::new(&OsString::from_vec(bytes))))
}

/// Converts between offsets and the protocol's lines and UTF-16 columns.
pub struct Lines {
    index: LineIndex,
    text: String,
    /// The length of a byte order mark that the client counts and the compiler's offsets do not.
    skipped: usize,
}

impl Lines {
    fn new(text: &str, skipped: usize) -> Lines {
        // The protocol also ends a line at a lone carriage return.
        let text = text.split("\r\n").map(|part| part.replace('\r', "\n")).collect::<Vec<_>>().join("\r\n");
        Lines { index: LineIndex::new(&text), text, skipped }
    }

    pub fn position(&self, offset: usize) -> lsp::Position {
        let place = self.index.line_col((self.text.floor_char_boundary(offset + self.skipped) as u32).into());
        let character = self.index.to_wide(WideEncoding::Utf16, place).map_or(place.col, |wide| wide.col);
        lsp::Position { line: place.line, character }
    }

    pub fn range(&self, offsets: std::ops::Range<usize>) -> lsp::Range {
        lsp::Range { start: self.position(offsets.start), end: self.position(offsets.end.max(offsets.start)) }
    }

    pub fn span(&self, file: &SourceFile, span: Span) -> lsp::Range {
        self.range(file.offset(span.start)..file.offset(span.end))
    }

    /// A position beyond the end of its line, or of the text, means that end.
    pub fn offset(&self, lsp::Position { line, character }: lsp::Position) -> usize {
        let Some(whole) = self.index.line(line) else { return self.text.len() - self.skipped };
        let column = self.index.to_utf8(WideEncoding::Utf16, WideLineCol { line, col: character }).map(|it| it.col);
        let content = self.text[whole].trim_end_matches(['\r', '\n']);
        let within = content.floor_char_boundary(column.unwrap_or(u32::MAX) as usize);
        (usize::from(whole.start()) + within).saturating_sub(self.skipped)
    }
}

/// A Haskell file that a request is about.
pub struct Subject {
    pub file: PathBuf,
    pub view: View,
    pub lines: Lines,
}

impl Subject {
    pub fn range(&self, span: Span) -> lsp::Range {
        self.lines.span(self.view.analysis.file(), span)
    }
}

impl Server<'_> {
    pub(super) fn uri(&self, file: &Path) -> lsp::Uri {
        let escape = |&byte: &u8| {
            if byte.is_ascii_alphanumeric() || b"/-._~".contains(&byte) {
                char::from(byte).to_string()
            } else {
                format!("%{byte:02X}")
            }
        };
        let spelt = || format!("file://{}", file.as_os_str().as_bytes().iter().map(escape).collect::<String>()).into();
        self.documents.get(file).map_or_else(spelt, |document| document.uri.clone())
    }

    /// `text` is what the compiler read from the file.
    pub(super) fn lines(&self, file: &Path, text: &str) -> Lines {
        match self.workspace.buffers.get(file).filter(|buffer| buffer.starts_with(BYTE_ORDER_MARK)) {
            Some(buffer) => Lines::new(buffer, BYTE_ORDER_MARK.len_utf8()),
            None => Lines::new(text, 0),
        }
    }

    /// `None` for other languages, which get only diagnostics and hints.
    pub(super) fn subject(&mut self, document: &lsp::TextDocumentIdentifier) -> Result<Option<Subject>> {
        let Some(file) = path_of(&document.uri.0).filter(|file| is_haskell(file)) else { return Ok(None) };
        let view = self.workspace.view(&file)?;
        Ok(Some(Subject { lines: self.lines(&file, &view.analysis.file().text), file, view }))
    }

    pub(super) fn open(&mut self, params: lsp::DidOpenTextDocumentParams) {
        let lsp::TextDocumentItem { uri, version, text, .. } = params.text_document;
        let Some(file) = path_of(&uri.0) else { return };
        Arc::make_mut(&mut self.workspace.buffers).insert(file.clone(), text);
        self.documents.insert(file.clone(), Document { uri, version });
        self.invalidate(Some(&file));
    }

    pub(super) fn change(&mut self, params: lsp::DidChangeTextDocumentParams) -> Result<()> {
        let Some(file) = path_of(&params.text_document.text_document_identifier.uri.0) else { return Ok(()) };
        self.documents.get_mut(&file).context("the document is not open")?.version = params.text_document.version;
        let text = Arc::make_mut(&mut self.workspace.buffers).entry(file.clone()).or_default();
        for change in params.content_changes {
            match change {
                Change::TextDocumentContentChangeWholeDocument(whole) => *text = whole.text,
                Change::TextDocumentContentChangePartial(part) => {
                    let lines = Lines::new(text, 0);
                    let (start, end) = (lines.offset(part.range.start), lines.offset(part.range.end));
                    text.replace_range(start.min(end)..end.max(start), &part.text);
                }
            }
        }
        self.invalidate(Some(&file));
        Ok(())
    }

    pub(super) fn close(&mut self, params: lsp::DidCloseTextDocumentParams) {
        let Some(file) = path_of(&params.text_document.uri.0) else { return };
        Arc::make_mut(&mut self.workspace.buffers).remove(&file);
        self.withdraw(&file);
        self.documents.remove(&file);
        self.invalidate(None);
    }

    /// Any open file may import what has changed. Checking one that does not costs only a search for its modules.
    pub(super) fn invalidate(&mut self, edited: Option<&Path>) {
        let urgent = self.unchecked.pop();
        self.unchecked = self.documents.keys().cloned().collect();
        self.unchecked.sort_by_key(|file| (Some(file.as_path()) == edited, Some(file) == urgent.as_ref()));
        self.hints.abandon(|file| Some(file) == edited);
    }
}
