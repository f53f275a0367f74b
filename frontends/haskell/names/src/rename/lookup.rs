//! Resolves one use of a name.

use super::Renamer;
use hsc_diagnostics::{Diagnostic, did_you_mean};
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::{Global, KNOWN_QUALIFIER, Name, Namespace, Target};

/// Searching for near names is slow, so errors after this many go without.
const MOST_ADVISED_ERRORS: usize = 200;

impl Renamer<'_> {
    pub(super) fn record_use(&mut self, name: &mut Name, target: Target) {
        name.target = target;
        self.note(*name, false);
        if !matches!(target, Target::Global(global) if global.module != self.module) {
            self.uses.push(target);
            self.used.insert(target);
        }
    }

    /// Says whether the name is dealt with: resolved now or before, or reported as ambiguous.
    pub(super) fn try_resolve(&mut self, name: &mut Name, namespace: Namespace) -> bool {
        let found = match name.target {
            Target::Unresolved { qualifier: Some(qualifier) } if qualifier == KNOWN_QUALIFIER => {
                self.known.find(&name.text, namespace).map(Target::Global)
            }
            Target::Unresolved { .. } if self.is_guest_variable(name, namespace) => match self.resolve_guest(name) {
                Ok(found) => found,
                Err(ambiguity) => {
                    self.diagnostics.push(*ambiguity);
                    return true;
                }
            },
            Target::Unresolved { qualifier } => match self.locals.find(name.text, namespace) {
                Some(local) if qualifier.is_none() => Some(Target::Local(local)),
                _ => match self.top.resolve(name, namespace) {
                    Ok(global) => global
                        .or_else(|| built_in(name, namespace))
                        .or_else(|| self.of_uhc_prelude(name, namespace))
                        .map(Target::Global),
                    Err(ambiguity) => {
                        self.diagnostics.push(*ambiguity);
                        return true;
                    }
                },
            },
            resolved => Some(resolved),
        };
        found.map(|target| self.record_use(name, target)).is_some()
    }

    /// UHC's Prelude also has `ord` and `chr`. They give way to anything else of those names.
    fn of_uhc_prelude(&self, name: &Name, namespace: Namespace) -> Option<Global> {
        let has_it = self.has(Extension::UHC) && self.has(Extension::ImplicitPrelude) && name.qualifier().is_none();
        self.known.find(&name.text, namespace).filter(|_| has_it && matches!(name.text.as_str(), "ord" | "chr"))
    }

    pub(super) fn resolve(&mut self, name: &mut Name, namespace: Namespace) {
        if !self.try_resolve(name, namespace) {
            self.not_in_scope(name, namespace);
        }
    }

    /// Resolves a variable, if it has one meaning, without that counting as a use of it.
    pub(super) fn without_use(&mut self, name: Name) -> Name {
        let local = self.locals.find(name.text, Namespace::Value).map(Target::Local);
        let global = || Some(Target::Global(self.top.resolve(&name, Namespace::Value).ok()??));
        Name { target: local.or_else(global).unwrap_or(name.target), ..name }
    }

    pub(super) fn not_in_scope(&mut self, name: &Name, namespace: Namespace) {
        self.scope_errors += 1;
        if let Some(error) = self.at_wrong_depth(name).filter(|_| namespace == Namespace::Value) {
            return self.diagnostics.push(error);
        }
        if namespace == Namespace::Value {
            self.note(*name, false);
        }
        let locals = self.locals.visible_names(namespace).filter(|_| name.qualifier().is_none());
        let error = if self.scope_errors <= MOST_ADVISED_ERRORS {
            self.top.not_in_scope(name, namespace, locals)
        } else {
            drop(locals);
            Diagnostic::error(name.span, format!("`{name}` is not in scope"))
        };
        self.diagnostics.push(error);
    }

    /// A name in a type, which under `DataKinds` may be a data constructor.
    pub(super) fn resolve_type_constructor(&mut self, name: &mut Name) {
        if self.try_resolve(name, Namespace::Type) {
            return;
        }
        let (mut promoted, count) = (*name, self.diagnostics.len());
        let is_promoted =
            hsc_haskell_syntax::ast::is_constructor(&name.text) && self.try_resolve(&mut promoted, Namespace::Value);
        if is_promoted && self.has(Extension::DataKinds) {
            *name = promoted;
            return;
        }
        self.diagnostics.truncate(count);
        self.not_in_scope(name, Namespace::Type);
        if is_promoted {
            let help = format!("`{name}` is a data constructor; using it as a type needs the extension `DataKinds`");
            self.diagnostics[count].help.push(help);
        }
    }

    /// A method or associated family of `class`, which need only be in scope under some qualifier.
    pub(super) fn resolve_member(&mut self, name: &mut Name, namespace: Namespace, class: Option<Name>) {
        let Some((class, parent)) = class.and_then(|class| Some((class, class.as_global()?))) else { return };
        match self.top.pick(name.text, namespace, |entity| entity.parent == Some(parent)) {
            Some(member) => self.record_use(name, Target::Global(member)),
            None => {
                let what = if namespace == Namespace::Value { "method" } else { "associated type" };
                let error =
                    Diagnostic::error(name.span, format!("`{name}` is not a visible {what} of the class `{class}`"));
                self.diagnostics.push(error.maybe_help(did_you_mean(&name.text, self.top.child_labels(parent))));
            }
        }
    }
}

/// The operators that are syntax, and need no import.
fn built_in(name: &Name, namespace: Namespace) -> Option<Global> {
    let is_built_in = matches!((name.text.as_str(), namespace), (":", Namespace::Value) | ("~", Namespace::Type));
    is_built_in.then(|| Global::prim(&name.text, namespace))
}
