//! The files that someone is editing, unsaved text included, and what the front end knows about them.
//!
//! Each question finds the module graph afresh, so nothing is ever stale. Only modules whose text or imports have
//! changed are analysed again.

mod diagnose;
mod files;
mod hints;
mod navigate;
mod rename;

pub use diagnose::Report;
pub use files::on_disk;
pub use hints::Hint;

use crate::cache::{Digest, digest};
use crate::cli::Options;
use crate::haskell::{self, Locator, Module, project_of};
use crate::language::Language;
use crate::session::{Buffers, Session, print};
use anyhow::{Result, ensure};
use hsc_diagnostics::Sources;
use hsc_haskell_lower::Interface;
use hsc_haskell_query::{Analysis, Declaration, Dependency};
use rustc_hash::FxHashMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

pub struct Workspace<'a> {
    options: &'a Options,
    pub buffers: Arc<Buffers>,
    /// The folders that the editor has open.
    pub roots: Vec<PathBuf>,
    /// The latest analysis of each file at each depth, with its key.
    analyses: FxHashMap<(String, Depth), (Digest, Rc<Analysis>)>,
    library: FxHashMap<Digest, Arc<Interface>>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Depth {
    Names,
    Types,
}

/// One file's module, with all that it imports.
pub struct View {
    /// The file's own is the last.
    modules: Vec<Module>,
    /// Each covers a module and all that it imports.
    keys: Vec<Digest>,
    /// Of all but the last.
    exports: Vec<Dependency>,
    /// Of the user's modules among them.
    imported: Vec<Rc<Analysis>>,
    pub analysis: Rc<Analysis>,
}

impl<'a> Workspace<'a> {
    pub fn new(options: &'a Options) -> Workspace<'a> {
        let (buffers, roots, analyses, library) = Default::default();
        Workspace { options, buffers, roots, analyses, library }
    }

    /// A session that reads the buffers, for a file of this project or of none.
    pub fn session(&self, file: &Path) -> Session<'a> {
        let mut session = Session::new(self.options);
        (session.buffers, session.project) = (self.buffers.clone(), project_of(self.options, file).ok().flatten());
        session
    }

    /// As the compiler sees it: without a byte order mark.
    pub fn text(&self, file: &Path) -> Result<String> {
        Ok(self.session(file).read(file)?.trim_start_matches('\u{feff}').to_owned())
    }

    /// Only parses the file.
    pub fn outline(&self, file: &Path) -> Result<(Sources, Vec<Declaration>)> {
        let (session, mut sources) = (self.session(file), Sources::default());
        let locator = Locator::new(&session);
        let source = locator.file_source(locator.root, file)?;
        let (module, _) = hsc_haskell_syntax::parse_module(&mut sources, &source.path, &source.text, &source.options);
        let outline = hsc_haskell_query::outline(&module, &sources);
        Ok((sources, outline))
    }

    /// `file` is canonical.
    pub fn view(&mut self, file: &Path) -> Result<View> {
        self.view_in(self.session(file), file)
    }

    fn view_in(&mut self, mut session: Session, file: &Path) -> Result<View> {
        session.is_tolerant = true;
        let modules = haskell::find_modules(&session, file)?;
        let mut keys: Vec<Digest> = Vec::new();
        for module in &modules {
            let imports: Vec<_> = module.imports.iter().map(|&import| keys[import].as_bytes()).collect();
            keys.push(digest(&(module.digest.as_bytes(), imports)));
        }
        let (own, others) = modules.split_last().expect("the file's own module is among them");
        if others.iter().zip(&keys).any(|(module, key)| module.source().in_library && !self.library.contains_key(key)) {
            let interfaces = haskell::interfaces(&session, others, |module| module.source().in_library)?;
            self.library.extend(keys.iter().zip(interfaces).filter_map(|(&key, interface)| Some((key, interface?))));
        }
        let (mut exports, mut imported) = (Vec::new(), Vec::new());
        for (module, &key) in others.iter().zip(&keys) {
            if module.source().in_library {
                exports.push(self.library[&key].clone().into());
            } else {
                let analysis = self.analyse(module, key, &exports, Depth::Types);
                exports.push(analysis.exports.clone());
                imported.push(analysis);
            }
        }
        let analysis = self.analyse(own, keys[others.len()], &exports, Depth::Types);
        Ok(View { modules, keys, exports, imported, analysis })
    }

    fn analyse(&mut self, module: &Module, key: Digest, exports: &[Dependency], depth: Depth) -> Rc<Analysis> {
        let slot = (module.source().path.clone(), depth);
        if let Some((_, analysis)) = self.analyses.get(&slot).filter(|(known, _)| *known == key) {
            return analysis.clone();
        }
        let dependency = |&import: &usize| Dependency {
            has_types: exports[import].has_types && depth == Depth::Types,
            ..exports[import].clone()
        };
        let dependencies: Vec<Dependency> = module.imports.iter().map(dependency).collect();
        let mut sources = Sources::default();
        let (parsed, diagnostics) = module.parse(&mut sources);
        let analysis = Rc::new(Analysis::new(parsed, sources, diagnostics, &dependencies));
        self.analyses.insert(slot, (key, analysis.clone()));
        analysis
    }
}

/// `hsc check --types`.
pub fn print_types(session: &Session, file: &Path) -> Result<()> {
    ensure!(Language::of(file)? == Language::Haskell, "--types is for Haskell, and {} is not", file.display());
    haskell::check(session, file)?;
    let mut tolerant = Session::new(session.options);
    tolerant.project = haskell::project_listing(session.options, file);
    let view = Workspace::new(session.options).view_in(tolerant, file)?;
    print(&view.analysis.with_inferred_types())
}
