//! The requests that list names: completion, and the symbols of a document or of the workspace.

use super::Server;
use super::documents::Lines;
use anyhow::Result;
use gen_lsp_types::{self as lsp, CompletionItemKind as Item, SymbolKind};
use hsc_diagnostics::SourceFile;
use hsc_haskell_query::{Category, Completion, Declaration};

fn kinds(category: Category) -> (SymbolKind, Item) {
    match category {
        Category::Variable => (SymbolKind::Variable, Item::Variable),
        Category::Function => (SymbolKind::Function, Item::Function),
        Category::Method => (SymbolKind::Method, Item::Method),
        Category::Field => (SymbolKind::Field, Item::Field),
        Category::Constructor => (SymbolKind::Constructor, Item::Constructor),
        Category::Type => (SymbolKind::Struct, Item::Struct),
        Category::TypeVariable => (SymbolKind::TypeParameter, Item::TypeParameter),
        Category::Class => (SymbolKind::Interface, Item::Interface),
        Category::Instance => (SymbolKind::Object, Item::Value),
        Category::Module => (SymbolKind::Module, Item::Module),
        Category::Keyword => (SymbolKind::Key, Item::Keyword),
    }
}

impl Server<'_> {
    pub(super) fn completion(&mut self, at: lsp::TextDocumentPositionParams) -> Result<Vec<lsp::CompletionItem>> {
        let Some(subject) = self.subject(&at.text_document)? else { return Ok(Vec::new()) };
        let importable = || self.workspace.importable(&subject.file, &subject.view);
        let (replaced, completions) = subject.view.analysis.complete(subject.lines.offset(at.position), importable);
        let range = subject.lines.range(replaced);
        let item = |(rank, Completion { label, category, detail })| lsp::CompletionItem {
            kind: Some(kinds(category).1),
            detail,
            sort_text: Some(format!("{rank:06}")),
            text_edit: Some(lsp::CompletionItemTextEdit::TextEdit(lsp::TextEdit { range, new_text: label.clone() })),
            label,
            ..lsp::CompletionItem::default()
        };
        Ok(completions.into_iter().enumerate().map(item).collect())
    }

    pub(super) fn document_symbols(&mut self, params: lsp::DocumentSymbolParams) -> Result<Vec<lsp::DocumentSymbol>> {
        let Some(subject) = self.subject(&params.text_document)? else { return Ok(Vec::new()) };
        Ok(nested(&subject.view.analysis.outline, subject.view.analysis.file(), &subject.lines))
    }

    pub(super) fn workspace_symbols(
        &mut self,
        params: lsp::WorkspaceSymbolParams,
    ) -> Result<Vec<lsp::WorkspaceSymbol>> {
        let (query, mut symbols) = (params.query.to_lowercase(), Vec::new());
        for file in self.workspace.files_where(None, |text| text.to_lowercase().contains(&query)) {
            let Ok((sources, outline)) = self.workspace.outline(&file) else { continue };
            let source = &sources.files()[0];
            let lines = self.lines(&file, &source.text);
            let mut pending: Vec<_> = outline.iter().rev().map(|declaration| (declaration, None)).collect();
            while let Some((Declaration { name, category, name_span, members, .. }, container_name)) = pending.pop() {
                pending.extend(members.iter().rev().map(|member| (member, Some(name.clone()))));
                if name.to_lowercase().contains(&query) {
                    let location = lsp::Location { uri: self.uri(&file), range: lines.span(source, *name_span) };
                    let (name, kind) = (name.clone(), kinds(*category).0);
                    let base_symbol_information = lsp::BaseSymbolInformation { name, kind, tags: None, container_name };
                    symbols.push(lsp::WorkspaceSymbol {
                        location: location.into(),
                        data: None,
                        base_symbol_information,
                    });
                }
            }
        }
        Ok(symbols)
    }
}

fn nested(declarations: &[Declaration], source: &SourceFile, lines: &Lines) -> Vec<lsp::DocumentSymbol> {
    let symbol = |it: &Declaration| {
        let (range, name) = (lines.span(source, it.span), lines.span(source, it.name_span));
        let members = Some(nested(&it.members, source, lines));
        lsp::DocumentSymbol::new(it.name.clone(), None, kinds(it.category).0, None, None, range, name, members)
    };
    declarations.iter().map(symbol).collect()
}
