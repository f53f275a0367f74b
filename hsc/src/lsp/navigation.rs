//! The requests about what is under the cursor: hover, definition, references and rename.

use super::Server;
use super::documents::Subject;
use anyhow::{Context, Result};
use gen_lsp_types as lsp;
use hsc_haskell_query::{Occurrence, Symbol};
use hsc_haskell_syntax::ast::written_name;
use serde::Deserialize;

type At = lsp::TextDocumentPositionParams;

#[derive(Deserialize)]
pub struct HoverParams {
    #[serde(flatten)]
    at: At,
    /// An addition to the protocol: the selection, so that any expression can be asked about.
    range: Option<lsp::Range>,
}

impl Server<'_> {
    fn occurrence(&mut self, at: &At) -> Result<Option<(Subject, Occurrence)>> {
        let Some(subject) = self.subject(&at.text_document)? else { return Ok(None) };
        Ok(subject.view.analysis.occurrence_at(subject.lines.offset(at.position)).map(|found| (subject, found)))
    }

    pub(super) fn hover(&mut self, HoverParams { at, range }: HoverParams) -> Result<Option<lsp::Hover>> {
        let Some(subject) = self.subject(&at.text_document)? else { return Ok(None) };
        let lsp::Range { start, end } = range.unwrap_or(lsp::Range { start: at.position, end: at.position });
        let selection = subject.lines.offset(start)..subject.lines.offset(end);
        let Some(hover) = subject.view.analysis.hover(selection) else { return Ok(None) };
        let mut parts = vec![fenced(&hover.code)];
        parts.extend(hover.instance.map(|instance| format!("Used here at\n\n{}", fenced(&instance))));
        if let Some(symbol) = hover.symbol {
            let definition = self.workspace.definition(&subject.view, symbol);
            parts.extend(definition.and_then(|definition| definition.analysis.documentation(symbol)));
            if let Symbol::Global(global) = symbol {
                parts.push(format!("Defined in `{}`", written_name(global.module)));
            }
        }
        let content = lsp::MarkupContent { kind: lsp::MarkupKind::Markdown, value: parts.join("\n\n") };
        Ok(Some(lsp::Hover { contents: lsp::Contents::MarkupContent(content), range: Some(subject.range(hover.span)) }))
    }

    pub(super) fn definition(&mut self, at: At) -> Result<Option<lsp::Location>> {
        let Some(Subject { view, lines, .. }) = self.subject(&at.text_document)? else { return Ok(None) };
        let offset = lines.offset(at.position);
        if let Some(file) = view.imported_file(offset) {
            return Ok(Some(lsp::Location { uri: self.uri(&file), range: lsp::Range::default() }));
        }
        let found = view.analysis.occurrence_at(offset).and_then(|it| self.workspace.definition(&view, it.symbol));
        Ok(found.and_then(|found| {
            let (file, source) = (found.file()?, found.source());
            Some(lsp::Location {
                uri: self.uri(&file),
                range: self.lines(&file, &source.text).span(source, found.span),
            })
        }))
    }

    pub(super) fn references(&mut self, params: lsp::ReferenceParams) -> Result<Option<Vec<lsp::Location>>> {
        let Some((subject, wanted)) = self.occurrence(&params.text_document_position_params)? else { return Ok(None) };
        let mut locations = Vec::new();
        for uses in self.workspace.uses(&subject.file, &subject.view, wanted) {
            let (uri, source) = (self.uri(&uses.file), uses.analysis.file());
            let lines = self.lines(&uses.file, &source.text);
            let shown = uses.occurrences.iter().filter(|it| params.context.include_declaration || !it.is_binder);
            locations.extend(shown.map(|it| lsp::Location { uri: uri.clone(), range: lines.span(source, it.span) }));
        }
        Ok(Some(locations))
    }

    pub(super) fn highlights(&mut self, at: At) -> Result<Option<Vec<lsp::DocumentHighlight>>> {
        let Some((subject, wanted)) = self.occurrence(&at)? else { return Ok(None) };
        let highlight = |it: Occurrence| lsp::DocumentHighlight { range: subject.range(it.span), kind: None };
        Ok(Some(subject.view.uses_within(wanted).into_iter().map(highlight).collect()))
    }

    pub(super) fn prepare_rename(&mut self, at: At) -> Result<Option<lsp::Range>> {
        let Some(subject) = self.subject(&at.text_document)? else { return Ok(None) };
        Ok(Some(subject.range(subject.view.renamable(subject.lines.offset(at.position))?.span)))
    }

    pub(super) fn rename(&mut self, params: lsp::RenameParams) -> Result<lsp::WorkspaceEdit> {
        let at = params.text_document_position_params;
        let subject = self.subject(&at.text_document)?.context("only names in Haskell can be changed")?;
        let changes = self.workspace.rename(&subject.file, subject.lines.offset(at.position), &params.new_name)?;
        let changes = changes.into_iter().map(|change| {
            let lines = self.lines(&change.file, &change.analysis.file().text);
            let edits =
                change.edits.into_iter().map(|it| lsp::TextEdit { range: lines.range(it.range), new_text: it.text });
            (self.uri(&change.file), edits.collect())
        });
        Ok(lsp::WorkspaceEdit { changes: Some(changes.collect()), ..lsp::WorkspaceEdit::default() })
    }
}

/// The fence is longer than any run of backquotes in the code.
fn fenced(code: &str) -> String {
    let fence = "`".repeat(code.split(|c| c != '`').map(str::len).max().unwrap_or(0).max(2) + 1);
    format!("{fence}haskell\n{code}\n{fence}")
}
