//! Import declarations.

use super::TopScope;
use crate::{Entity, Interface};
use hsc_diagnostics::{Diagnostic, did_you_mean};
use hsc_haskell_syntax::ast::{Global, Import, Item, Name, Namespace};
use rustc_hash::FxHashSet;

impl<'a> TopScope<'a> {
    pub fn import(&mut self, import: &Import, interface: &'a Interface, diagnostics: &mut Vec<Diagnostic>) {
        let mut listed = FxHashSet::default();
        for item in import.items.iter().flatten() {
            let (entities, missing) = listed_entities(item, interface, import.hiding);
            listed.extend(entities.iter().map(|entity| entity.global));
            // Hiding what is not there is harmless, and lets one program serve several library versions.
            if !import.hiding {
                diagnostics.extend(missing.iter().map(|name| not_exported(name, item, interface)));
            }
        }
        let index = self.imports.len();
        self.imports.push((import.clone(), interface));
        for entity in &interface.exports {
            if import.items.is_none() || listed.contains(&entity.global) != import.hiding {
                self.insert(entity.clone(), Some(index));
            }
        }
    }

    /// Warnings for the imports, and the entries of import lists, that no name has been resolved through.
    pub fn unused_imports(&self) -> Vec<Diagnostic> {
        let used: FxHashSet<usize> = self.used_imports.iter().map(|&(index, _)| index).collect();
        let mut warnings = Vec::new();
        for (index, (import, interface)) in self.imports.iter().enumerate() {
            let listed = import.items.as_deref().filter(|_| !import.hiding);
            if import.span == Default::default() || listed.is_some_and(<[Item]>::is_empty) {
                continue;
            }
            let module = import.module;
            if !used.contains(&index) {
                let warning =
                    Diagnostic::warning("unused-imports", import.span, format!("the import of `{module}` is not used"));
                warnings.push(warning.help(format!("to import only instances, write `import {module} ()`")));
                continue;
            }
            let is_used = |entity: &&Entity| self.used_imports.contains(&(index, entity.global));
            for item in listed.into_iter().flatten() {
                if !listed_entities(item, interface, false).0.iter().any(is_used) {
                    let message = format!("the import of `{}` from `{module}` is not used", item.name);
                    warnings.push(Diagnostic::warning("unused-imports", item.name.span, message));
                }
            }
        }
        warnings
    }
}

/// The exports that an item names, and the names in it that match none.
fn listed_entities<'a>(item: &Item, interface: &'a Interface, hiding: bool) -> (Vec<&'a Entity>, Vec<Name>) {
    let mut entities: Vec<&Entity> = interface.find(item.name.text, item.namespace).collect();
    let parent = entities.first().map(|entity| entity.global);
    if hiding && !item.has_list && hsc_haskell_syntax::ast::is_constructor(&item.name.text) {
        entities.extend(interface.find(item.name.text, Namespace::Value));
    }
    if parent.is_none() {
        return (entities, vec![item.name]);
    }
    if item.all_children {
        entities.extend(interface.exports.iter().filter(|entity| entity.parent == parent));
    }
    let mut missing = Vec::new();
    for child in &item.children {
        let candidates =
            interface.find(child.text, Namespace::Value).chain(interface.find(child.text, Namespace::Type));
        let count = entities.len();
        entities.extend(candidates.filter(|entity| entity.parent == parent));
        missing.extend((entities.len() == count).then_some(*child));
    }
    (entities, missing)
}

fn not_exported(name: &Name, item: &Item, interface: &Interface) -> Diagnostic {
    let is_child = name.span != item.name.span;
    let part = if is_child { format!(" as part of `{}`", item.name) } else { String::new() };
    let error = Diagnostic::error(name.span, format!("`{}` does not export `{name}`{part}", interface.module));
    match interface.find(name.text, Namespace::Value).next().and_then(|entity| entity.parent) {
        Some(Global { name: parent, .. }) => error.help(format!("it belongs to `{parent}`: import `{parent}({name})`")),
        None => {
            error.maybe_help(did_you_mean(&name.text, interface.exports.iter().map(|entity| entity.label.as_str())))
        }
    }
}
