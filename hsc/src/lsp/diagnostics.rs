//! Publishes the errors and warnings of the open files, and of the modules that they import.

use super::{Server, guarded, transport};
use crate::workspace::{Report, on_disk};
use gen_lsp_types as lsp;
use hsc_diagnostics::{Diagnostic, Severity, Span};
use lsp_server::Notification;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

type ByFile = BTreeMap<PathBuf, Vec<lsp::Diagnostic>>;

#[derive(Default)]
pub struct Published {
    /// What the check of each open file found.
    found: BTreeMap<PathBuf, ByFile>,
    /// What the client was last told of each file, and about which version.
    sent: BTreeMap<PathBuf, (Option<i32>, Vec<lsp::Diagnostic>)>,
}

impl Server<'_> {
    pub(super) fn check(&mut self, file: &Path) {
        let mut found = ByFile::from([(file.into(), Vec::new())]);
        let checked = guarded(|| {
            self.workspace.diagnose(file)?.iter().for_each(|report| self.convert(report, &mut found));
            Ok(())
        });
        if let Err(error) = checked {
            self.convert(&Report::failure(file, format!("{error:#}")), &mut found);
        }
        let mut concerned: Vec<PathBuf> = found.keys().cloned().collect();
        concerned.extend(self.published.found.insert(file.into(), found).into_iter().flat_map(ByFile::into_keys));
        // Another open file has its own check.
        concerned.retain(|other| other == file || !self.documents.contains_key(other));
        concerned.iter().for_each(|file| self.publish(file));
    }

    /// For a file that is being closed.
    pub(super) fn withdraw(&mut self, file: &Path) {
        self.published.found.remove(file).into_iter().flat_map(ByFile::into_keys).for_each(|file| self.publish(&file));
        self.published.sent.entry(file.into()).and_modify(|(version, _)| *version = None);
    }

    fn publish(&mut self, file: &Path) {
        let found = &self.published.found;
        let diagnostics = found.get(file).into_iter().chain(found.values()).find_map(|found| found.get(file));
        let news =
            (self.documents.get(file).map(|document| document.version), diagnostics.cloned().unwrap_or_default());
        if self.published.sent.insert(file.into(), news.clone()).unwrap_or_default() != news {
            let params = lsp::PublishDiagnosticsParams { uri: self.uri(file), version: news.0, diagnostics: news.1 };
            transport::send(Notification::new("textDocument/publishDiagnostics".into(), params));
        }
    }

    fn convert(&self, Report { sources, diagnostics }: &Report, found: &mut ByFile) {
        let mut files = BTreeMap::new();
        let mut locate = |span: Span| {
            let source = sources.file(span).or(sources.files().first())?;
            let open = || on_disk(&source.path).map(|file| (self.lines(&file, &source.text), file));
            let (lines, file) = files.entry(source.base).or_insert_with(open).as_ref()?;
            Some((file.clone(), lines.span(source, span)))
        };
        for diagnostic in diagnostics {
            let Some((file, range)) = locate(diagnostic.span) else { continue };
            let related = diagnostic.related.iter().filter(|label| label.span != Span::NOWHERE).filter_map(|label| {
                let location = locate(label.span).map(|(file, range)| lsp::Location { uri: self.uri(&file), range })?;
                Some(lsp::DiagnosticRelatedInformation { location, message: label.message.clone() })
            });
            let related_information = Some(related.collect());
            let converted = lsp::Diagnostic { range, related_information, ..describe(diagnostic) };
            found.entry(file).or_default().push(converted);
        }
    }
}

fn describe(diagnostic: &Diagnostic) -> lsp::Diagnostic {
    let notes = diagnostic.notes.iter().map(|note| format!("note: {note}"));
    let help = diagnostic.help.iter().map(|help| format!("help: {help}"));
    let parts = [diagnostic.message.clone(), diagnostic.label.clone()].into_iter().chain(notes).chain(help);
    let (severity, flag) = match diagnostic.severity {
        Severity::Error => (lsp::DiagnosticSeverity::Error, None),
        Severity::Warning(flag) => (lsp::DiagnosticSeverity::Warning, Some(flag)),
    };
    lsp::Diagnostic {
        severity: Some(severity),
        code: flag.map(|flag| lsp::Code::String(format!("-W{flag}"))),
        source: Some("hsc".into()),
        message: lsp::Message::String(parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join("\n")),
        tags: flag.filter(|flag| flag.starts_with("unused-")).map(|_| vec![lsp::DiagnosticTag::Unnecessary]),
        ..lsp::Diagnostic::default()
    }
}
