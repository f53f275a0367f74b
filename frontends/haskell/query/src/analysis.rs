//! Runs the front end over a module as far as its errors allow, and keeps what it learnt.

use crate::outline::{Declaration, outline};
use crate::{Catalogue, salvage, words};
use hsc_diagnostics::{Diagnostic, SourceFile, Sources, Span, WarningFlags, has_errors};
use hsc_haskell_lower::Interface;
use hsc_haskell_names::{Index, Renamed};
use hsc_haskell_syntax::ast::{self, Target};
use hsc_haskell_types::Notes;
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;
use ustr::Ustr;

/// What a module offers to those that import it, even if it has errors.
#[derive(Clone)]
pub struct Dependency {
    pub interface: Arc<Interface>,
    /// False if errors kept its types from being found. Its importers are then only renamed.
    pub has_types: bool,
    /// The words of its declarations that did not parse. It may be meant to define any of them.
    pub doubtful: Arc<FxHashSet<Ustr>>,
}

impl From<Arc<Interface>> for Dependency {
    fn from(interface: Arc<Interface>) -> Dependency {
        Dependency { interface, has_types: true, doubtful: Arc::default() }
    }
}

pub struct Analysis {
    /// The module's own file comes first, then what it includes and the rest of its import cycle.
    pub sources: Sources,
    pub diagnostics: Vec<Diagnostic>,
    pub outline: Vec<Declaration>,
    pub exports: Dependency,
    /// Whether it has a `main`, and so can start a program.
    pub has_main: bool,
    pub(crate) imports: Vec<ast::Import>,
    pub(crate) damaged: Vec<Span>,
    pub(crate) dependencies: Vec<Arc<Interface>>,
    pub(crate) index: Index,
    pub(crate) notes: Notes,
}

impl Analysis {
    /// `diagnostics` are those of parsing. `dependencies` are all the modules that it imports, directly or not.
    pub fn new(
        mut module: ast::Module,
        sources: Sources,
        mut diagnostics: Vec<Diagnostic>,
        dependencies: &[Dependency],
    ) -> Analysis {
        let outline = outline(&module, &sources);
        let damaged: Vec<Span> = module.partners.iter().chain([&module]).flat_map(|it| &it.damaged).copied().collect();
        let doubtful: FxHashSet<Ustr> =
            damaged.iter().flat_map(|&span| words::all(sources.text(span))).map(|(_, word)| word.into()).collect();
        let is_doubtful = |word: &str| {
            let mut sets = dependencies.iter().map(|dependency| &*dependency.doubtful).chain([&doubtful]);
            sets.any(|set| set.contains(&word.into()))
        };
        let harmless = salvage::prepare(&mut module, &doubtful);

        let members = dependencies.iter().flat_map(|dependency| dependency.interface.names.members());
        let by_name: FxHashMap<Ustr, _> = members.map(|names| (names.module, names)).collect();
        let is_found = |import: &ast::Import| {
            by_name.contains_key(&import.module) || module.partners.iter().any(|partner| partner.name == import.module)
        };
        let lacks_import = !module.imports.iter().all(is_found) && has_errors(&diagnostics);
        let (renamed, index) = hsc_haskell_names::rename_and_index(&mut module, &|name| by_name.get(&name).copied());
        let is_checkable = dependencies.iter().all(|dependency| dependency.has_types)
            && salvage::remove_faults(&mut module, &renamed, &index, &harmless);

        // What may follow from an earlier error is not worth reporting.
        let is_echo = |found: &Diagnostic| {
            if found.is_error() {
                lacks_import || is_doubtful(words::bare(sources.text(found.span)).1)
            } else {
                !damaged.is_empty()
            }
        };
        diagnostics.extend(renamed.diagnostics.iter().filter(|found| !is_echo(found)).cloned());
        if module.name == "Main" && !lacks_import && !is_doubtful("main") {
            diagnostics.extend(renamed.main.clone().err().map(|error| *error));
        }
        let dependencies: Vec<_> = dependencies.iter().map(|dependency| dependency.interface.clone()).collect();
        let (types, notes) = if is_checkable {
            check(&module, &sources, (&renamed, &index), &dependencies, &mut diagnostics)
        } else {
            Default::default()
        };
        hsc_diagnostics::sort_by_place(&mut diagnostics);

        let (has_main, interface) = (renamed.main.is_ok(), Arc::new(Interface { names: renamed.interface, types }));
        let exports = Dependency { interface, has_types: notes.is_complete, doubtful: Arc::new(doubtful) };
        let imports = module.imports;
        Analysis { sources, diagnostics, outline, exports, has_main, imports, damaged, dependencies, index, notes }
    }

    pub fn file(&self) -> &SourceFile {
        &self.sources.files()[0]
    }

    /// Whether a declaration that did not parse may use this name.
    pub fn may_hide(&self, name: Ustr) -> bool {
        self.exports.doubtful.contains(&name)
    }

    pub(crate) fn catalogue(&self) -> Catalogue<'_> {
        Catalogue::new(self.dependencies.iter().chain([&self.exports.interface]))
    }
}

/// Finds the types, and then the warnings of lowering if all is well.
fn check(
    module: &ast::Module,
    sources: &Sources,
    (renamed, index): (&Renamed, &Index),
    dependencies: &[Arc<Interface>],
    diagnostics: &mut Vec<Diagnostic>,
) -> (hsc_haskell_types::Interface, Notes) {
    let is_whole = !has_errors(diagnostics) && !has_errors(&renamed.diagnostics);
    let main = renamed.main.as_ref().ok().copied().filter(|_| module.name == "Main");
    let imports: Vec<_> = dependencies.iter().map(|dependency| &dependency.types).collect();
    let (checked, notes) = hsc_haskell_types::check_and_note(module, &renamed.known, sources, &imports, main);

    let unresolved = index.mentions.iter().filter(|mention| matches!(mention.name.target, Target::Unresolved { .. }));
    let unresolved: FxHashSet<Span> = unresolved.map(|mention| mention.name.span).collect();
    let mut found = checked.diagnostics;
    found.retain(|diagnostic| is_whole || diagnostic.is_error() && !unresolved.contains(&diagnostic.span));
    if is_whole && !has_errors(&found) {
        found.extend(hsc_haskell_lower::translate(&checked.module, &checked.environment, sources).1);
    }
    WarningFlags(&module.warning_flags).apply(&mut found);
    diagnostics.extend(found);
    (checked.environment.into_interface(), notes)
}
