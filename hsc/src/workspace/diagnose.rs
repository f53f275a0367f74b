//! The errors and warnings of a file in any of the languages, and of the user's modules that it imports.

use super::{Workspace, project_of};
use crate::dump;
use crate::language::Language;
use anyhow::Result;
use hsc_diagnostics::{Diagnostic, Sources, Span};
use hsc_haskell_query::Analysis;
use std::path::Path;

pub struct Report {
    /// The first is the file that it is about.
    pub sources: Sources,
    pub diagnostics: Vec<Diagnostic>,
}

impl Report {
    fn of(analysis: &Analysis) -> Report {
        Report { sources: analysis.sources.clone(), diagnostics: analysis.diagnostics.clone() }
    }

    /// For a failure that has no place in the file.
    pub fn failure(file: &Path, message: String) -> Report {
        let mut sources = Sources::default();
        sources.add(file.display().to_string(), "");
        Report { sources, diagnostics: vec![Diagnostic::error(Span::NOWHERE, message)] }
    }
}

impl Workspace<'_> {
    pub fn diagnose(&mut self, file: &Path) -> Result<Vec<Report>> {
        let (path, mut sources) = (file.display().to_string(), Sources::default());
        let text = self.buffers.get(file).map_or("", String::as_str);
        let diagnostics = match Language::of(file) {
            Ok(Language::Haskell) => return self.diagnose_haskell(file),
            Ok(Language::StandardMl) => hsc_sml::compile(&mut sources, &path, text).1,
            Ok(Language::Il) if is_dump(text) => {
                dump::read(&mut sources, &path, text).err().into_iter().map(|error| *error).collect()
            }
            _ => Vec::new(),
        };
        Ok(vec![Report { sources, diagnostics }])
    }

    fn diagnose_haskell(&mut self, file: &Path) -> Result<Vec<Report>> {
        let view = self.view(file)?;
        let mut reports: Vec<_> = [&view.analysis].into_iter().chain(&view.imported).map(|it| Report::of(it)).collect();
        if let Err(error) = project_of(self.options, file) {
            let message = format!("this file is checked apart from its package: {error:#}");
            reports[0].diagnostics.insert(0, Diagnostic::warning("package", Span::NOWHERE, message));
        }
        Ok(reports)
    }
}

/// Editors send every YAML file, and most are not IL.
fn is_dump(text: &str) -> bool {
    let is_stage = |rest: &str| hsc_il::Stage::named(rest.trim()).is_some();
    let mut lines = text.trim_start_matches('\u{feff}').lines();
    lines.any(|line| line.starts_with("globals:") || line.strip_prefix("stage:").is_some_and(is_stage))
}
