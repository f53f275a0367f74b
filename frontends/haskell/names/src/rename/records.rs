//! Field labels, and record wildcards.

use super::Renamer;
use crate::{Entity, FieldLabel};
use hsc_diagnostics::{Diagnostic, Span, did_you_mean};
use hsc_haskell_syntax::ast::*;
use std::sync::Arc;

impl Renamer<'_> {
    /// Resolves a constructor, and gives its labels; `None` if it is not in scope.
    fn labels_of(&mut self, constructor: &mut Name) -> Option<Arc<[FieldLabel]>> {
        self.resolve(constructor, Namespace::Value);
        Some(self.top.entity(constructor.as_global()?).map(Entity::fields).unwrap_or_default())
    }

    /// Resolves the constructor and the labels of `C { f = .. }`.
    pub(super) fn constructor_fields<T>(&mut self, constructor: &mut Name, fields: &mut [Field<T>]) {
        self.check_distinct(fields.iter().map(|field| &field.label), "is given twice in this record");
        let Some(labels) = self.labels_of(constructor) else { return };
        for Field { label, .. } in fields {
            match labels.iter().find(|known| known.label == label.text) {
                Some(known) => self.resolve_label(label, known.selector),
                None => {
                    let error = Diagnostic::error(
                        label.span,
                        format!("the constructor `{constructor}` has no field `{label}`"),
                    );
                    let near = did_you_mean(&label.text, labels.iter().map(|known| known.label.as_str()));
                    self.diagnostics.push(error.maybe_help(near));
                }
            }
        }
    }

    fn resolve_label(&mut self, label: &mut Name, selector: Global) {
        match self.top.pick(label.text, Namespace::Value, |entity| entity.global == selector) {
            Some(selector) => self.record_use(label, Target::Global(selector)),
            None => self.not_in_scope(label, Namespace::Value),
        }
    }

    /// Resolves the labels of `r { f = .. }`, unless several types have them all.
    pub(super) fn update_fields(&mut self, fields: &mut [Field<Expr>]) {
        self.check_distinct(fields.iter().map(|field| &field.label), "is given twice in this update");
        let candidates: Vec<Vec<Entity>> = fields.iter().map(|field| self.top.fields(&field.label)).collect();
        let has_all =
            |entity: &&Entity| candidates.iter().all(|others| others.iter().any(|o| o.parent == entity.parent));
        for (Field { label, .. }, own) in fields.iter_mut().zip(&candidates) {
            let fitting: Vec<&Entity> =
                if own.len() == 1 { vec![&own[0]] } else { own.iter().filter(has_all).collect() };
            match fitting[..] {
                [only] => self.resolve_label(label, only.global),
                [] if !own.is_empty() => {
                    self.error(label.span, format!("no type has both `{label}` and the other fields here"))
                }
                [] if self.try_resolve(&mut { *label }, Namespace::Value) => {
                    self.error(label.span, format!("`{label}` is not a record field"));
                }
                [] => self.not_in_scope(label, Namespace::Value),
                _ => {}
            }
        }
    }

    /// The variables that `..` may stand for: the constructor's other fields, if they are in scope.
    fn wildcard_names<T>(&mut self, constructor: &mut Name, given: &[Field<T>], span: Span) -> Vec<Name> {
        let labels = self.labels_of(constructor).unwrap_or_default();
        let is_wanted = |field: &&FieldLabel| {
            self.top.entity(field.selector).is_some() && given.iter().all(|given| given.label.text != field.label)
        };
        labels.iter().filter(is_wanted).map(|field| Name::unresolved(None, field.label, span)).collect()
    }

    pub(super) fn expand_pattern_wildcard(&mut self, pattern: &mut Pattern) {
        let PatternKind::Sugar(sugar) = &mut pattern.kind else { return };
        let PatternSugar::RecordWildcard(constructor, fields) = &mut **sugar else { return };
        let names = self.wildcard_names(constructor, fields, pattern.span);
        self.wildcards.insert(pattern.span);
        fields.extend(names.into_iter().map(|label| Field { label, value: Pattern::var(label) }));
        pattern.kind = PatternKind::Record(*constructor, std::mem::take(fields));
    }

    /// Only local variables fill the fields of `C { .. }`.
    pub(super) fn expand_wildcard(
        &mut self,
        mut constructor: Name,
        mut fields: Vec<Field<Expr>>,
        span: Span,
    ) -> ExprKind {
        let names = self.wildcard_names(&mut constructor, &fields, span).into_iter();
        let bound = names.filter(|name| self.locals.find(name.text, Namespace::Value).is_some());
        fields.extend(bound.map(|label| Field { label, value: Expr::named(label) }));
        ExprKind::Construct(constructor, fields)
    }
}
