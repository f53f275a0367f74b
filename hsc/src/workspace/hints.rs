//! Says beside each function of a file which representation it got, in a program that uses the file.

use super::Workspace;
use crate::language::Language;
use crate::session::canonical;
use crate::{explain, haskell};
use anyhow::{Context, Result};
use hsc_haskell_query::{Category, Declaration, words};
use hsc_pipeline::Remark;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

#[derive(Serialize, Deserialize)]
pub struct Hint {
    pub offset: usize,
    pub label: String,
    /// What kept it from a better representation.
    pub reason: Option<String>,
}

impl Workspace<'_> {
    /// Compiles the whole program, so this is slow.
    pub fn hints(&mut self, file: &Path) -> Result<Vec<Hint>> {
        let (main, outline) = match Language::of(file)? {
            Language::Haskell => (self.program_with(file)?, self.outline(file)?.1),
            Language::StandardMl => (file.into(), Vec::new()),
            _ => return Ok(Vec::new()),
        };
        let (text, mut by_offset) = (self.text(file)?, BTreeMap::<usize, Vec<Remark>>::new());
        let line_starts: Vec<usize> = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        for remark in explain::remarks(&self.session(&main), &main)? {
            let is_here = remark.is_function && canonical(Path::new(remark.place.file.as_str())) == file;
            let Some(&line) = line_starts.get((remark.place.line as usize).wrapping_sub(1)).filter(|_| is_here) else {
                continue;
            };
            let column = text[line..].chars().take(remark.place.column.saturating_sub(1) as usize);
            by_offset.entry(line + column.map(char::len_utf8).sum::<usize>()).or_default().push(remark);
        }
        let mut hints = Vec::new();
        for function in outline.iter().filter(|declaration| declaration.category == Category::Function) {
            let Declaration { span, name_span, .. } = function;
            let remarks = by_offset.remove(&(span.start as usize - 1)).unwrap_or_default();
            hints.push(Hint::new(name_span.end as usize - 1, &remarks));
        }
        let after_name = |offset: usize| text.len() - text[offset..].trim_start_matches(words::is_letter).len();
        hints.extend(by_offset.iter().map(|(&offset, remarks)| Hint::new(after_name(offset), remarks)));
        hints.sort_by_key(|hint| hint.offset);
        Ok(hints)
    }

    /// The file itself if it has a `main`, or else the first such file that imports it.
    fn program_with(&mut self, file: &Path) -> Result<PathBuf> {
        let view = self.view(file)?;
        if view.analysis.has_main {
            return Ok(file.into());
        }
        let imports_it = |main: &PathBuf| {
            let modules = haskell::find_modules(&self.session(main), main).unwrap_or_default();
            modules.iter().flat_map(|module| module.sources()).any(|source| canonical(Path::new(&source.path)) == file)
        };
        let defines_main =
            |text: &str| text.lines().any(|line| words::all(line.trim_start_matches("> ")).next() == Some((0, "main")));
        self.files_where(Some((file, &view)), defines_main).into_iter().find(imports_it).context("no program uses it")
    }
}

impl Hint {
    /// Each copy of a function has a remark of its own.
    fn new(offset: usize, remarks: &[Remark]) -> Hint {
        let mut labels: Vec<&str> = remarks.iter().map(|remark| remark.representation.as_str()).collect();
        labels.sort_unstable();
        labels.dedup();
        let label = if labels.is_empty() { "inlined or unused".into() } else { labels.join(", or ") };
        Hint { offset, label, reason: remarks.iter().find_map(explain::cause) }
    }
}
