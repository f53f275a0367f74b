//! Warnings about names that are never used, and top-level bindings without signatures.

use super::Renamer;
use super::locals::Origin;
use crate::Entity;
use hsc_diagnostics::{Diagnostic, Span, WarningFlags, has_errors};
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::{Binding, BindingKind, Global, Module, Name, Target, TypeBody, TypeDeclaration};
use rustc_hash::{FxHashMap, FxHashSet};

impl Renamer<'_> {
    pub(super) fn warn_of_unused(&mut self, module: &Module, exports: &[Entity]) {
        // After an error, a name may be unused only because its use was misspelt.
        if has_errors(&self.diagnostics) {
            return;
        }
        let flags = WarningFlags(&module.warning_flags);
        if flags.shows("unused-imports") {
            self.diagnostics.extend(self.top.unused_imports());
        }
        if flags.shows("unused-top-binds") {
            let exports = if module.name_span == Span::NOWHERE { &[] } else { exports };
            self.diagnostics.extend(self.unused_globals(module, exports));
        }
        for (origin, flag) in [(Origin::Binding, "unused-local-binds"), (Origin::Match, "unused-matches")] {
            if flags.shows(flag) {
                self.diagnostics.extend(self.unused_locals(origin, flag));
            }
        }
    }

    /// The data types whose constructors and fields are used only by name: not by a derived instance, by `coerce` or
    /// by `HasField`.
    fn types_used_by_name(&self, module: &Module) -> FxHashSet<Global> {
        let is_plain = |it: &&TypeDeclaration| matches!(&it.body, TypeBody::Data(data) if data.deriving.is_empty() && !data.is_newtype);
        let uses_labels = self.has(Extension::OverloadedRecordDot)
            || self.has(Extension::DuplicateRecordFields)
            || module.imports.iter().any(|import| import.module == "GHC.Records");
        let declarations = self.types.iter().map(|it| &it.0).filter(|_| module.derivings.is_empty() && !uses_labels);
        declarations.filter(is_plain).filter_map(|it| it.name.as_global()).collect()
    }

    /// What the roots use, directly or not. So is whatever is used outside the top-level bindings.
    fn live(&self, roots: impl Iterator<Item = Target>) -> FxHashSet<Target> {
        let (mut pending, mut uses_of): (Vec<Target>, FxHashMap<Target, &[Target]>) =
            (roots.collect(), Default::default());
        let mut elsewhere: FxHashMap<Target, isize> = FxHashMap::default();
        self.uses.iter().for_each(|&target| *elsewhere.entry(target).or_default() += 1);
        let is_own = |name: &Name| name.as_global().is_some_and(|global| !self.taken.contains(&global));
        for (binding, uses) in &self.values {
            let binders = binding.binders();
            if binders.first().is_some_and(is_own) {
                uses.iter().for_each(|&target| *elsewhere.entry(target).or_default() -= 1);
                uses_of.extend(binders.iter().map(|name| (name.target, &uses[..])));
                pending.extend(
                    binders.iter().filter(|it| it.text == "main" || it.text.starts_with('_')).map(|it| it.target),
                );
            }
        }
        pending.extend(self.used.iter().filter(|target| elsewhere.get(target) != Some(&0)));
        let mut live = FxHashSet::default();
        while let Some(target) = pending.pop() {
            if live.insert(target) {
                pending.extend(uses_of.get(&target).copied().unwrap_or_default());
            }
        }
        live
    }

    fn unused_globals(&self, module: &Module, exports: &[Entity]) -> Vec<Diagnostic> {
        let live = self.live(exports.iter().map(|entity| Target::Global(entity.global)));
        let as_global = |target| if let Target::Global(global) = target { Some(global) } else { None };
        let mut needed: FxHashSet<Global> = live.into_iter().filter_map(as_global).collect();
        let parents: Vec<Global> = needed.iter().filter_map(|&global| self.top.entity(global)?.parent).collect();
        needed.extend(parents);
        let own = self.top.own().iter().filter(|(global, _)| !needed.contains(global) && global.name != "main");
        let by_name = self.types_used_by_name(module);
        let is_judged = |entity: &Entity| entity.parent.is_none_or(|parent| by_name.contains(&parent));
        let judged = own.filter(|(global, _)| self.top.entity(*global).is_some_and(is_judged));
        judged.filter_map(|&(global, span)| unused("unused-top-binds", &Name::of_global(global, span))).collect()
    }

    /// Sugar may bind one written variable several times: it is unused only if all the copies are.
    fn unused_locals(&self, origin: Origin, flag: &str) -> Vec<Diagnostic> {
        let locals = &self.locals.all()[self.first_local..];
        let used = locals.iter().filter(|local| self.used.contains(&local.name.target));
        let excused: FxHashSet<Span> =
            used.map(|local| local.name.span).chain(self.wildcards.iter().copied()).collect();
        let candidates = locals.iter().filter(|local| local.origin == origin && !excused.contains(&local.name.span));
        candidates.filter_map(|local| unused(flag, &local.name)).collect()
    }

    pub(super) fn warn_of_missing_signatures(&mut self, bindings: &[Binding]) {
        for binding in bindings.iter().filter(|binding| !matches!(binding.kind, BindingKind::Synonym(_))) {
            for name in binding.binders() {
                if binding.signatures.iter().all(|signature| signature.name.text != name.text) {
                    let message = format!("the top-level `{name}` has no type signature");
                    self.diagnostics.push(Diagnostic::warning("missing-signatures", name.span, message));
                }
            }
        }
    }
}

fn unused(flag: &str, name: &Name) -> Option<Diagnostic> {
    (!name.text.starts_with('_')).then(|| Diagnostic::warning(flag, name.span, format!("`{name}` is never used")))
}
