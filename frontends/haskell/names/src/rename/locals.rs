//! Local variables and type variables, and their scopes.

use super::Renamer;
use crate::LocalBinder;
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::ast::{Fixity, LocalId, Name, Namespace, Target};
use rustc_hash::FxHashMap;
use ustr::{Ustr, ustr};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    /// A `let` or `where` binding.
    Binding,
    /// A pattern of a function, lambda, alternative or statement.
    Match,
    /// A variable that the source does not spell.
    Generated,
    TypeVariable,
}

pub struct Local {
    pub name: Name,
    pub origin: Origin,
    pub fixity: Fixity,
    /// The innermost local when this one was made.
    outer: Option<LocalId>,
}

#[derive(Default)]
pub struct Locals {
    all: Vec<Local>,
    /// The latest of those in scope to have been bound.
    pub innermost: Option<LocalId>,
    /// How many code brackets are around, less the escapes. Each depth has its own variables.
    pub depth: u32,
    visible: FxHashMap<Key, LocalId>,
    pub at_holes: Vec<(Span, Vec<Name>)>,
    /// What each entry into scope displaced.
    trail: Vec<(Key, Option<LocalId>)>,
}

/// A text, its namespace and its depth.
type Key = (Ustr, Namespace, u32);

impl Locals {
    fn key(&self, text: Ustr, namespace: Namespace) -> Key {
        (text, namespace, if namespace == Namespace::Value { self.depth } else { 0 })
    }

    pub fn find_at(&self, variable: Ustr, depth: u32) -> Option<LocalId> {
        self.visible.get(&(variable, Namespace::Value, depth)).copied()
    }

    /// The innermost variable with this text, and its depth.
    pub fn find_at_any_depth(&self, variable: Ustr) -> Option<(u32, LocalId)> {
        let named = self.visible.iter().filter(|(key, _)| (key.0, key.1) == (variable, Namespace::Value));
        named.map(|(key, &local)| (key.2, local)).max_by_key(|found| found.1)
    }

    pub fn count(&self) -> u32 {
        self.all.len() as u32
    }

    pub fn all(&self) -> &[Local] {
        &self.all
    }

    pub fn binders(&self) -> Vec<LocalBinder> {
        let binder =
            |it: &Local| LocalBinder { name: it.name, is_type: it.origin == Origin::TypeVariable, outer: it.outer };
        self.all.iter().map(binder).collect()
    }

    pub fn get(&self, local: LocalId) -> &Local {
        &self.all[local.0 as usize]
    }

    pub fn get_mut(&mut self, local: LocalId) -> &mut Local {
        &mut self.all[local.0 as usize]
    }

    pub fn find(&self, text: Ustr, namespace: Namespace) -> Option<LocalId> {
        self.visible.get(&self.key(text, namespace)).copied()
    }

    pub fn visible_names(&self, namespace: Namespace) -> impl Iterator<Item = &'static str> {
        self.visible.keys().filter(move |key| **key == self.key(key.0, namespace)).map(|key| key.0.as_str())
    }

    /// Remembers the variables that are in scope, for the report of a hole.
    pub fn note_hole(&mut self, span: Span) {
        let mut visible: Vec<LocalId> =
            self.visible.iter().filter(|it| it.0.1 == Namespace::Value).map(|it| *it.1).collect();
        visible.sort_by_key(|&local| std::cmp::Reverse(local));
        self.at_holes.push((span, visible.into_iter().map(|local| self.get(local).name).collect()));
    }

    /// Makes `name` a new local, not yet in scope.
    pub fn create(&mut self, name: &mut Name, origin: Origin) {
        name.target = Target::Local(LocalId(self.count()));
        self.all.push(Local { name: *name, origin, fixity: Fixity::default(), outer: self.innermost });
    }

    pub fn generate(&mut self, span: Span) -> Name {
        let mut name = Name::unresolved(None, ustr("x"), span);
        self.create(&mut name, Origin::Generated);
        name
    }

    /// Brings a local into scope until the enclosing `scoped` ends.
    pub fn enter(&mut self, name: &Name, namespace: Namespace) {
        if let Some(local) = name.as_local() {
            let key = self.key(name.text, namespace);
            self.trail.push((key, self.visible.insert(key, local)));
        }
    }
}

impl Renamer<'_> {
    pub(super) fn scoped<T>(&mut self, rename: impl FnOnce(&mut Self) -> T) -> T {
        let (depth, innermost) = (self.locals.trail.len(), self.locals.innermost);
        let result = rename(self);
        self.locals.innermost = innermost;
        for (key, displaced) in self.locals.trail.drain(depth..).rev() {
            match displaced {
                Some(local) => self.locals.visible.insert(key, local),
                None => self.locals.visible.remove(&key),
            };
        }
        result
    }

    /// Binds a new variable. It must differ from its siblings, which are the locals from `first_sibling` on.
    pub(super) fn bind(&mut self, name: &mut Name, origin: Origin, first_sibling: u32) {
        let namespace = if origin == Origin::TypeVariable { Namespace::Type } else { Namespace::Value };
        match self.locals.find(name.text, namespace).map(|local| (local, self.locals.get(local).name.span)) {
            Some((local, first)) if local.0 >= first_sibling => {
                self.repeated(
                    name,
                    if origin == Origin::Binding { "is defined twice" } else { "is bound twice" },
                    first,
                );
            }
            shadowed if self.warns_of_shadowing && matches!(origin, Origin::Binding | Origin::Match) => {
                self.warn_of_shadowing(name, shadowed.map(|(_, span)| span));
            }
            _ => {}
        }
        self.locals.create(name, origin);
        self.locals.enter(name, namespace);
        self.locals.innermost = name.as_local();
        self.note(*name, true);
    }

    fn warn_of_shadowing(&mut self, name: &Name, local: Option<Span>) {
        let is_pun = || !self.top.fields(name).is_empty();
        let shadows = local.map_or_else(|| self.top.has_variable(name) && !is_pun(), |span| span != name.span);
        if shadows && !name.text.starts_with('_') {
            let warning = Diagnostic::warning("name-shadowing", name.span, format!("this `{name}` hides another"));
            self.diagnostics.push(warning.related(local.unwrap_or_default(), "the other is bound here"));
        }
    }
}
