//! Renames across modules. The result is compiled on trial, and refused unless the program means what it did.

use super::{View, Workspace};
use anyhow::{Result, anyhow, bail};
use hsc_haskell_query::{Analysis, Edit, Occurrence, check_new_name};
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

pub struct Change {
    pub file: PathBuf,
    pub analysis: Rc<Analysis>,
    pub edits: Vec<Edit>,
}

impl Change {
    fn result(&self) -> String {
        let mut text = self.analysis.file().text.clone();
        self.edits.iter().rev().for_each(|edit| text.replace_range(edit.range.clone(), &edit.text));
        text
    }
}

impl View {
    /// The name under the cursor, if it is the user's to change.
    pub fn renamable(&self, offset: usize) -> Result<Occurrence> {
        match self.analysis.occurrence_at(offset) {
            Some(found) if self.owns(found.symbol) => Ok(found),
            Some(found) => bail!("`{}` belongs to a library", found.text),
            None => bail!("there is no name here that can be changed"),
        }
    }

    fn errors(&self) -> Vec<String> {
        let describe = |analysis: &Analysis| {
            let errors = analysis.diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
            errors
                .map(|error| format!("{}: {}", analysis.sources.location(error.span), error.message))
                .collect::<Vec<_>>()
        };
        self.imported.iter().chain([&self.analysis]).flat_map(|analysis| describe(analysis)).collect()
    }
}

impl Workspace<'_> {
    pub fn rename(&mut self, file: &Path, offset: usize, new: &str) -> Result<Vec<Change>> {
        let view = self.view(file)?;
        let old = view.renamable(offset)?;
        check_new_name(&old.text, new).map_err(|reason| anyhow!(reason))?;
        let mut changes = Vec::new();
        for uses in self.uses(file, &view, old) {
            if uses.analysis.may_hide(old.text) {
                bail!("{} has a syntax error, so a use of `{}` might be missed", uses.file.display(), old.text);
            }
            let edits = uses.analysis.renaming(&uses.occurrences, new);
            changes.extend((!edits.is_empty()).then_some(Change { file: uses.file, analysis: uses.analysis, edits }));
        }
        let mut affected: Vec<PathBuf> = changes.iter().map(|change| change.file.clone()).collect();
        if matches!(old.symbol, hsc_haskell_query::Symbol::Global(_)) {
            affected
                .extend(self.files_where(Some((file, &view)), |text| text.contains(new) || text.contains(&*old.text)));
        }
        self.try_out(&changes, &affected).map(|()| changes)
    }

    fn try_out(&mut self, changes: &[Change], affected: &[PathBuf]) -> Result<()> {
        let before: Vec<_> = affected.iter().map(|file| self.view(file).ok()).collect();
        let mut trial = Workspace { library: self.library.clone(), ..Workspace::new(self.options) };
        let changed = changes.iter().map(|change| (change.file.clone(), change.result()));
        trial.buffers =
            Arc::new(self.buffers.iter().map(|(file, text)| (file.clone(), text.clone())).chain(changed).collect());
        for (file, before) in affected.iter().zip(before) {
            let Some(before) = before else { continue };
            let after = trial.view(file)?;
            let (old_errors, errors) = (before.errors(), after.errors());
            if let Some(error) = errors.iter().find(|it| errors.len() > old_errors.len() && !old_errors.contains(it)) {
                bail!("renaming would cause an error: {error}");
            }
            if after.analysis.binding_structure() != before.analysis.binding_structure() {
                bail!("renaming would change what a name means in {}", file.display());
            }
        }
        Ok(())
    }
}
