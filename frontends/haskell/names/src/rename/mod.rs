//! Walks a module and resolves its names in place.

mod bindings;
mod classes;
mod declarations;
mod define;
mod expressions;
mod fixity;
mod locals;
mod lookup;
mod patterns;
mod records;
mod sugar;
mod synonyms;
mod types;
mod unused;

use crate::known::is_internal;
use crate::scope::TopScope;
use crate::{Interface, Interfaces, KnownNames};
use hsc_diagnostics::{Diagnostic, Span, WarningFlags};
use hsc_haskell_syntax::ast::{Fixity, Module, Name, Target};
use hsc_haskell_syntax::{Extension, Extensions};
use locals::Locals;
use rustc_hash::{FxHashMap, FxHashSet};
use ustr::Ustr;

pub struct Renamed {
    pub interface: Interface,
    pub known: KnownNames,
    /// After an error some names are still unresolved, and the tree must go no further.
    pub diagnostics: Vec<Diagnostic>,
}

pub fn rename<'a>(module: &mut Module, interfaces: &Interfaces<'a>) -> Renamed {
    let mut renamer = Renamer::new(module, KnownNames::imported(module, interfaces));
    for import in &module.imports {
        match interfaces(import.module) {
            Some(interface) => renamer.top.import(import, interface, &mut renamer.diagnostics),
            None => renamer.error(import.module_span, format!("cannot find the module `{}`", import.module)),
        }
    }
    renamer.define_top_level(module);
    let own = renamer.top.own().iter().map(|&(global, _)| global);
    let known = if is_internal(module.name) { own.collect() } else { Vec::new() };
    renamer.known.add(&known);
    renamer.declarations(module);
    let exports = renamer.top.exports(module.exports.as_deref(), &mut renamer.diagnostics);
    renamer.warn_of_unused(module, &exports);
    module.local_count = renamer.locals.count();

    let mut diagnostics = renamer.diagnostics;
    WarningFlags(&module.warning_flags).apply(&mut diagnostics);
    diagnostics.sort_by_key(|diagnostic| diagnostic.span.start);
    diagnostics.dedup();
    let interface = Interface { module: module.name, exports, known, known_modules: renamer.known.modules.clone() };
    Renamed { interface, known: renamer.known, diagnostics }
}

struct Renamer<'a> {
    module: Ustr,
    extensions: Extensions,
    warns_of_shadowing: bool,
    top: TopScope<'a>,
    known: KnownNames,
    locals: Locals,
    /// The module's own fixity declarations, by label.
    fixities: FxHashMap<Ustr, Fixity>,
    /// The locals and the module's own globals that have been mentioned, in order; see `uses_of`.
    uses: Vec<Target>,
    /// What has been mentioned outside its own definition.
    used: FxHashSet<Target>,
    /// The places of record wildcards in patterns, whose variables need not be used.
    wildcards: FxHashSet<Span>,
    /// While unbound type variables are being bound implicitly: those met so far.
    implicit: Option<Vec<Name>>,
    /// Renaming a copy only to learn what it uses.
    is_trial: bool,
    diagnostics: Vec<Diagnostic>,
}

impl Renamer<'_> {
    fn new(module: &Module, known: KnownNames) -> Self {
        Renamer {
            module: module.name,
            extensions: module.extensions,
            warns_of_shadowing: WarningFlags(&module.warning_flags).shows("name-shadowing"),
            top: TopScope::new(module.name),
            known,
            locals: Locals::default(),
            fixities: FxHashMap::default(),
            uses: Vec::new(),
            used: FxHashSet::default(),
            wildcards: FxHashSet::default(),
            implicit: None,
            is_trial: false,
            diagnostics: Vec::new(),
        }
    }

    fn has(&self, extension: Extension) -> bool {
        self.extensions.has(extension)
    }

    fn error(&mut self, span: Span, message: impl Into<String>) {
        self.diagnostics.push(Diagnostic::error(span, message));
    }

    /// `complaint` follows the name: "`x` is defined twice".
    fn repeated(&mut self, name: &Name, complaint: &str, first: Span) {
        let error = Diagnostic::error(name.span.max(first), format!("`{}` {complaint}", name.text));
        self.diagnostics.push(error.related(name.span.min(first), "the first is here"));
    }

    fn check_distinct<'n>(&mut self, names: impl IntoIterator<Item = &'n Name>, complaint: &str) {
        let mut seen = FxHashMap::default();
        for name in names {
            if let Some(first) = seen.insert(name.text, name.span) {
                self.repeated(name, complaint, first);
            }
        }
    }

    /// Runs `rename`, and gives what it used among the module's own globals and the locals bound before it.
    /// Its uses of `binders` do not save them from being reported as unused.
    fn uses_of(&mut self, binders: &[Name], rename: impl FnOnce(&mut Self)) -> Vec<Target> {
        let (start, first_inner) = (self.uses.len(), self.locals.count());
        let unused: Vec<Target> =
            binders.iter().map(|name| name.target).filter(|name| !self.used.contains(name)).collect();
        rename(self);
        for binder in &unused {
            self.used.remove(binder);
        }
        let mut seen = FxHashSet::default();
        let mut uses = self.uses.split_off(start);
        uses.retain(|&target| !matches!(target, Target::Local(local) if local.0 >= first_inner) && seen.insert(target));
        self.uses.extend(&uses);
        uses
    }
}
