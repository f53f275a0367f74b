//! The top-level names of a module: those that it imports and those that it defines.

mod advice;
mod exports;
mod imports;
mod newer;

use crate::{Entity, InScope, Interface, Sort};
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::ast::{Global, Import, Name, Namespace, is_input_module, written_name};
use rustc_hash::{FxHashMap, FxHashSet};
use ustr::Ustr;

/// One way in which an entity came into scope.
#[derive(Clone)]
struct Entry {
    entity: Entity,
    /// An index into the imports, or `None` for the module's own.
    import: Option<usize>,
}

pub struct TopScope<'a> {
    /// The name that qualifies its own entities.
    pub module: Ustr,
    is_input: bool,
    imports: Vec<(Import, &'a Interface)>,
    entries: FxHashMap<(Ustr, Namespace), Vec<Entry>>,
    entities: FxHashMap<Global, Entity>,
    /// The module's own entities and their places, in the order of definition.
    own: Vec<(Global, Span)>,
    used_imports: FxHashSet<(usize, Global)>,
}

impl TopScope<'_> {
    pub fn new(module: Ustr) -> Self {
        let (entries, entities, used_imports) = Default::default();
        let (module, is_input) = (written_name(module), is_input_module(module));
        TopScope { module, is_input, imports: Vec::new(), entries, entities, own: Vec::new(), used_imports }
    }

    fn insert(&mut self, entity: Entity, import: Option<usize>) {
        self.entities.entry(entity.global).or_insert_with(|| entity.clone());
        self.entries.entry((entity.label, entity.global.namespace)).or_default().push(Entry { entity, import });
    }

    /// Adds an entity of the module's own, or gives the place where its global is already defined.
    pub fn define(&mut self, entity: Entity, span: Span) -> Result<(), Span> {
        if self.entities.contains_key(&entity.global)
            && let Some(&(_, first)) = self.own.iter().find(|(global, _)| *global == entity.global)
        {
            return Err(first);
        }
        self.own.push((entity.global, span));
        self.insert(entity, None);
        Ok(())
    }

    pub fn own(&self) -> &[(Global, Span)] {
        &self.own
    }

    /// The entity, if it is in scope under any name.
    pub fn entity(&self, global: Global) -> Option<&Entity> {
        self.entities.get(&global)
    }

    pub fn constructors(&self) -> impl Iterator<Item = Global> {
        self.entities.values().filter(|entity| matches!(entity.sort, Sort::Constructor(_))).map(|entity| entity.global)
    }

    pub fn everything(&self) -> Vec<InScope> {
        let describe = |entry: &Entry| InScope {
            entity: entry.entity.clone(),
            qualifier: self.import_of(entry).map_or(self.module, Import::qualifier),
            needs_qualifier: !self.is_reached_by(entry, None),
        };
        self.entries.values().flatten().map(describe).collect()
    }

    fn labelled(&self, label: Ustr, namespace: Namespace) -> &[Entry] {
        self.entries.get(&(label, namespace)).map_or(&[], Vec::as_slice)
    }

    fn import_of(&self, entry: &Entry) -> Option<&Import> {
        entry.import.map(|index| &self.imports[index].0)
    }

    fn has_qualifier(&self, qualifier: Ustr) -> bool {
        qualifier == self.module || self.imports.iter().any(|(import, _)| import.qualifier() == qualifier)
    }

    fn is_reached_by(&self, entry: &Entry, qualifier: Option<Ustr>) -> bool {
        match (self.import_of(entry), qualifier) {
            (None, None) => true,
            (None, Some(qualifier)) => qualifier == self.module,
            (Some(import), None) => !import.qualified,
            (Some(import), Some(qualifier)) => qualifier == import.qualifier(),
        }
    }

    /// One entry for each entity that a name may mean.
    fn meanings(&self, name: &Name, namespace: Namespace, wanted: impl Fn(&Entity) -> bool) -> Vec<&Entry> {
        let mut found: Vec<&Entry> = self.labelled(name.text, namespace).iter().collect();
        found.retain(|entry| self.is_reached_by(entry, name.qualifier()) && wanted(&entry.entity));
        if self.is_input {
            let recency = |entry: &Entry| match self.import_of(entry) {
                Some(import) => entry.import.filter(|_| is_input_module(import.module)),
                None => Some(usize::MAX),
            };
            let latest = found.iter().filter_map(|entry| recency(entry)).max();
            found.retain(|entry| recency(entry) == latest);
        }
        if found.len() > 1 {
            let yields =
                |entry: &&Entry| self.import_of(entry).is_some_and(|import| newer::yields(import, &entry.entity));
            if !found.iter().all(yields) {
                found.retain(|entry| !yields(entry));
            }
            found.sort_by_key(|entry| entry.entity.global);
            found.dedup_by_key(|entry| entry.entity.global);
        }
        found
    }

    /// The fields that a label may mean.
    pub fn fields(&self, label: &Name) -> Vec<Entity> {
        self.meanings(label, Namespace::Value, Entity::is_field).iter().map(|entry| entry.entity.clone()).collect()
    }

    /// `Ok(None)` if the name is not in scope; an error if it is ambiguous.
    pub fn resolve(&mut self, name: &Name, namespace: Namespace) -> Result<Option<Global>, Box<Diagnostic>> {
        let is_usable = |entity: &Entity| !entity.is_only_a_field();
        let (global, import) = match self.meanings(name, namespace, is_usable)[..] {
            [] => return Ok(None),
            [only] => (only.entity.global, only.import),
            ref several => return Err(Box::new(self.ambiguous(name, several))),
        };
        self.used_imports.extend(import.map(|import| (import, global)));
        Ok(Some(global))
    }

    /// The entity with this label, in scope under any qualifier, that `wanted` accepts.
    pub fn pick(&mut self, label: Ustr, namespace: Namespace, wanted: impl Fn(&Entity) -> bool) -> Option<Global> {
        let entry = self.labelled(label, namespace).iter().find(|entry| wanted(&entry.entity))?;
        let (global, import) = (entry.entity.global, entry.import);
        self.used_imports.extend(import.map(|import| (import, global)));
        Some(global)
    }

    /// The labels of the entities in scope under a parent.
    pub fn child_labels(&self, parent: Global) -> impl Iterator<Item = &'static str> {
        self.entities.values().filter(move |entity| entity.parent == Some(parent)).map(|entity| entity.label.as_str())
    }

    /// Whether a variable of this name is in scope without a qualifier.
    pub fn has_variable(&self, name: &Name) -> bool {
        !self.meanings(name, Namespace::Value, |entity| !entity.is_only_a_field()).is_empty()
    }
}
