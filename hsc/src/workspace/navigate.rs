//! Definitions and references, across modules.

use super::files::on_disk;
use super::{Depth, View, Workspace};
use hsc_diagnostics::{SourceFile, Span};
use hsc_haskell_query::{Analysis, Occurrence, Symbol};
use rustc_hash::FxHashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use ustr::Ustr;

/// A place in some module.
#[derive(Clone)]
pub struct Located {
    pub analysis: Rc<Analysis>,
    pub span: Span,
}

impl Located {
    pub fn source(&self) -> &SourceFile {
        self.analysis.sources.file(self.span).unwrap_or(self.analysis.file())
    }

    pub fn file(&self) -> Option<PathBuf> {
        on_disk(&self.source().path)
    }

    /// The same however the module was reached, which names and spans are not.
    fn identity(&self) -> Option<(PathBuf, usize)> {
        Some((self.file()?, self.source().offset(self.span.start)))
    }
}

/// The places in one file that name the same thing.
pub struct Uses {
    pub file: PathBuf,
    pub analysis: Rc<Analysis>,
    pub occurrences: Vec<Occurrence>,
}

impl View {
    fn position_of(&self, module: Ustr) -> Option<usize> {
        self.modules.iter().position(|it| it.member(module).is_some())
    }

    /// The file of the module that the import under the cursor names.
    pub fn imported_file(&self, offset: usize) -> Option<PathBuf> {
        let module = self.analysis.import_at(offset)?;
        on_disk(&self.modules.iter().find_map(|it| it.member(module))?.path)
    }

    /// Where its own file names the same thing as `wanted`.
    pub fn uses_within(&self, wanted: Occurrence) -> Vec<Occurrence> {
        own_occurrences(self, wanted.text).into_iter().filter(|it| it.symbol == wanted.symbol).collect()
    }

    /// Whether the user's own files define it.
    pub fn owns(&self, symbol: Symbol) -> bool {
        let home = match symbol {
            Symbol::Global(global) => self.position_of(global.module),
            Symbol::Local(..) => self.modules.len().checked_sub(1),
        };
        home.is_some_and(|home| !self.modules[home].source().in_library)
    }
}

impl Workspace<'_> {
    pub fn definition(&mut self, view: &View, symbol: Symbol) -> Option<Located> {
        let analysis = match symbol {
            Symbol::Local(..) => view.analysis.clone(),
            Symbol::Global(global) => {
                let home = view.position_of(global.module)?;
                let is_foreign = view.modules[home].source().in_library && home + 1 < view.modules.len();
                let depth = if is_foreign { Depth::Names } else { Depth::Types };
                self.analyse(&view.modules[home], view.keys[home], &view.exports, depth)
            }
        };
        Some(Located { span: analysis.binder(symbol)?, analysis })
    }

    /// Where the files of the workspace name the same thing as `wanted`.
    pub fn uses(&mut self, file: &Path, view: &View, wanted: Occurrence) -> Vec<Uses> {
        let home = self.definition(view, wanted.symbol).and_then(|definition| definition.identity());
        let Some(home) = home.filter(|_| matches!(wanted.symbol, Symbol::Global(_))) else {
            let occurrences = view.uses_within(wanted);
            return vec![Uses { file: file.into(), analysis: view.analysis.clone(), occurrences }];
        };
        let mut files = self.files_where(Some((file, view)), |text| text.contains(wanted.text.as_str()));
        files.extend([file.into(), home.0.clone()]);
        files.sort();
        files.dedup();
        let mut uses_in = |file: PathBuf| {
            let (view, mut is_same) = (self.view(&file).ok()?, FxHashMap::default());
            let mut occurrences = own_occurrences(&view, wanted.text);
            occurrences.retain(|&Occurrence { symbol, .. }| {
                let compare = || self.definition(&view, symbol).and_then(|it| it.identity()).as_ref() == Some(&home);
                matches!(symbol, Symbol::Global(_)) && *is_same.entry(symbol).or_insert_with(compare)
            });
            Some(Uses { file, analysis: view.analysis, occurrences })
        };
        files.into_iter().filter_map(&mut uses_in).collect()
    }
}

fn own_occurrences(view: &View, text: Ustr) -> Vec<Occurrence> {
    let file = view.analysis.file();
    let whole = file.span(0..file.text.len());
    view.analysis.occurrences_of(text).into_iter().filter(|occurrence| whole.covers(occurrence.span)).collect()
}
