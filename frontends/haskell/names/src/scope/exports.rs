//! Export lists.

use super::{Entry, TopScope};
use crate::{Entity, Sort};
use hsc_diagnostics::{Diagnostic, Span, did_you_mean};
use hsc_haskell_syntax::ast::{Export, Global, Item, Name, Namespace};
use rustc_hash::FxHashMap;
use ustr::Ustr;

/// The entries in scope under each parent.
type Children<'a> = FxHashMap<Global, Vec<&'a Entry>>;

impl TopScope<'_> {
    /// What the module exports, sorted by label.
    pub fn exports(&mut self, list: Option<&[Export]>, diagnostics: &mut Vec<Diagnostic>) -> Vec<Entity> {
        let mut children = Children::default();
        for entry in self.entries.values().flatten() {
            if let Some(parent) = entry.entity.parent {
                children.entry(parent).or_default().push(entry);
            }
        }
        let everything = [Export::Module(self.module, Span::NOWHERE)];
        let mut exported: Vec<(Entry, Span)> = Vec::new();
        for export in list.unwrap_or(&everything) {
            let (entries, span) = match export {
                Export::Module(_, span) if list.is_none() => {
                    (Ok(self.entries_where(|entry| entry.import.is_none())), *span)
                }
                Export::Module(name, span) => (self.module_export(*name, *span), *span),
                Export::Item(item) => (self.item_export(item, &children), item.name.span),
            };
            match entries {
                Ok(entries) => exported.extend(entries.into_iter().map(|entry| (entry, span))),
                Err(error) => diagnostics.push(*error),
            }
        }
        self.used_imports.extend(exported.iter().filter_map(|(entry, _)| Some((entry.import?, entry.entity.global))));
        // A pattern synonym that is exported twice keeps the parent that it was bundled with.
        exported.sort_by_key(|(Entry { entity, .. }, _)| {
            (entity.label, entity.global.namespace, entity.global, entity.parent.is_none())
        });
        exported.dedup_by_key(|(entry, _)| entry.entity.global);
        diagnostics.extend(exported.windows(2).filter_map(|pair| conflict(&pair[0], &pair[1])));
        exported.into_iter().map(|(entry, _)| entry.entity).collect()
    }

    fn entries_where(&self, wanted: impl Fn(&Entry) -> bool) -> Vec<Entry> {
        self.entries.values().flatten().filter(|entry| wanted(entry)).cloned().collect()
    }

    /// `module M`: whatever is in scope both as `x` and as `M.x`.
    fn module_export(&self, name: Ustr, span: Span) -> Result<Vec<Entry>, Box<Diagnostic>> {
        if !self.has_qualifier(name) {
            return Err(Box::new(Diagnostic::error(span, format!("the exported module `{name}` is not imported"))));
        }
        Ok(self.entries_where(|entry| {
            let Entity { label, global, .. } = entry.entity;
            let unqualified = Name::unresolved(None, label, span);
            self.is_reached_by(entry, Some(name))
                && self
                    .meanings(&unqualified, global.namespace, |_| true)
                    .iter()
                    .any(|other| other.entity.global == global)
        }))
    }

    fn sole_meaning(&self, name: &Name, namespace: Namespace) -> Result<&Entry, Box<Diagnostic>> {
        // Under `NoFieldSelectors` a variable may have the name of a field, and is then what the name means.
        let variables = self.meanings(name, namespace, |entity| !entity.is_only_a_field());
        let meanings = if variables.is_empty() { self.meanings(name, namespace, |_| true) } else { variables };
        match meanings[..] {
            [only] => Ok(only),
            [] => Err(Box::new(self.not_in_scope(name, namespace, std::iter::empty()))),
            ref several => Err(Box::new(self.ambiguous(name, several))),
        }
    }

    fn item_export(&self, item: &Item, children: &Children) -> Result<Vec<Entry>, Box<Diagnostic>> {
        let parent = self.sole_meaning(&item.name, item.namespace)?;
        let below = children.get(&parent.entity.global).map_or(&[][..], Vec::as_slice);
        let mut entries = vec![parent.clone()];
        if item.all_children {
            entries.extend(below.iter().copied().cloned());
        }
        for child in &item.children {
            let namespaces = [Namespace::Value, Namespace::Type].into_iter();
            let mut labelled = namespaces.flat_map(|namespace| self.labelled(child.text, namespace));
            let found = labelled.find(|entry| entry.entity.parent == Some(parent.entity.global)).cloned();
            entries.push(self.bundle(child, parent.entity.global).or(found).ok_or_else(|| {
                Diagnostic::error(
                    child.span,
                    format!("`{child}` is not a constructor, field or method of `{}`", item.name),
                )
                .maybe_help(did_you_mean(&child.text, below.iter().map(|entry| entry.entity.label.as_str())))
            })?);
        }
        Ok(entries)
    }

    /// A pattern synonym, or a field of one, as a child of `parent`.
    fn bundle(&self, name: &Name, parent: Global) -> Option<Entry> {
        let Entry { entity, import } = self.sole_meaning(name, Namespace::Value).ok()?;
        let can_bundle = matches!(entity.sort, Sort::PatternSynonym(_)) || entity.is_field() && entity.parent.is_none();
        can_bundle.then(|| Entry { entity: Entity { parent: Some(parent), ..entity.clone() }, import: *import })
    }
}

fn conflict((first, first_span): &(Entry, Span), (second, second_span): &(Entry, Span)) -> Option<Diagnostic> {
    let (first, second) = (&first.entity, &second.entity);

    let clashes = first.label == second.label
        && first.global.namespace == second.global.namespace
        && !(first.is_field() && second.is_field() || first.is_only_a_field() || second.is_only_a_field());
    clashes.then(|| {
        Diagnostic::error(
            *first_span.max(second_span),
            format!("two different things are exported as `{}`", first.label),
        )
        .related(*first_span.min(second_span), "the other is exported here")
    })
}
