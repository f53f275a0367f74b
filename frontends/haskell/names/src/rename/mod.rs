//! Walks a module and resolves its names in place.

mod bindings;
mod classes;
mod declarations;
mod define;
mod expressions;
mod fixity;
mod locals;
mod lookup;
mod mentions;
mod modules;
mod order;
mod patterns;
mod polytypic;
mod records;
mod staging;
mod sugar;
mod synonyms;
mod types;
mod unused;

pub use modules::{Renamed, rename, rename_and_index};

use crate::scope::TopScope;
use crate::{Interfaces, KnownNames, Mention};
use hsc_diagnostics::{Diagnostic, Span, WarningFlags};
use hsc_haskell_syntax::ast::{Binding, Fixity, Global, Module, Name, Target, TypeDeclaration};
use hsc_haskell_syntax::{Extension, Extensions};
use locals::Locals;
use order::Unordered;
use rustc_hash::{FxHashMap, FxHashSet};
use ustr::Ustr;

/// What one member of a cycle hands on to the next.
#[derive(Default)]
struct Shared {
    known: KnownNames,
    locals: Locals,
    taken: FxHashSet<Global>,
    types: Unordered<TypeDeclaration>,
    values: Unordered<Binding>,
    mentions: Option<Vec<Mention>>,
}

struct Renamer<'a> {
    /// The module that its globals belong to; see Note [Cycles become one module].
    module: Ustr,
    /// The globals of the cycle's earlier members.
    taken: FxHashSet<Global>,
    /// The locals before this one are those members' too.
    first_local: usize,
    types: Unordered<TypeDeclaration>,
    values: Unordered<Binding>,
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
    scope_errors: usize,
    /// Kept only for an [`crate::Index`].
    mentions: Option<Vec<Mention>>,
    diagnostics: Vec<Diagnostic>,
}

impl<'a> Renamer<'a> {
    /// Brings into scope what `module` imports and defines.
    fn enter(module: &mut Module, home: Ustr, shared: Shared, interfaces: &Interfaces<'a>) -> Self {
        let mut renamer = Renamer::new(module, home, shared);
        for import in &module.imports {
            match interfaces(import.module) {
                Some(interface) => renamer.top.import(import, interface, &mut renamer.diagnostics),
                None => renamer.error(import.module_span, format!("cannot find the module `{}`", import.module)),
            }
        }
        renamer.define_top_level(module);
        renamer
    }

    fn leave(self) -> Shared {
        let Renamer { known, locals, mut taken, types, values, mentions, top, .. } = self;
        taken.extend(top.own().iter().map(|&(global, _)| global));
        Shared { known, locals, taken, types, values, mentions }
    }

    fn new(module: &Module, home: Ustr, Shared { known, locals, taken, types, values, mentions }: Shared) -> Self {
        Renamer {
            module: home,
            taken,
            first_local: locals.all().len(),
            types,
            values,
            extensions: module.extensions,
            warns_of_shadowing: WarningFlags(&module.warning_flags).shows("name-shadowing"),
            top: TopScope::new(module.name),
            known,
            locals,
            fixities: FxHashMap::default(),
            uses: Vec::new(),
            used: FxHashSet::default(),
            wildcards: FxHashSet::default(),
            implicit: None,
            is_trial: false,
            scope_errors: 0,
            mentions,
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
