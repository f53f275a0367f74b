//! Chooses the functors and datatypes that nothing else determines.
//!
//! In `hylo (either (const 1) (uncurry (*))) step`, the functor is known only by its layers. It is read off their
//! sums and pairs, with `Rec` wherever the recursive type stands.

use crate::state::{Checker, Constraints, Goal};
use crate::{Layer, Type, Unifier, wired};
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::ast::FunctorForm;

/// What stands at one place in each layer of an unknown functor.
type Column = Vec<(Layer, Type)>;

/// Whether the types of a column are what `expected` says in some layer, and can be in all.
fn is_at(column: &Column, expected: fn(&Layer) -> Type) -> bool {
    let (found, expected): (Vec<Type>, Vec<Type>) = column.iter().map(|(layer, ty)| (*ty, expected(layer))).unzip();
    found.iter().zip(&expected).any(|(one, other)| one == other)
        && Unifier::new(&|ty| ty.as_meta().is_some()).unify_all(&found, &expected)
}

fn forms_in(functor: Type) -> Vec<FunctorForm> {
    let forms = |(form, parts): (_, crate::Arguments)| parts.into_iter().flat_map(forms_in).chain([form]).collect();
    functor.as_functor().map_or_else(Vec::new, forms)
}

/// Turns the leftmost `Rec` into `replacement`.
fn with_first_rec(functor: Type, replacement: &mut Option<Type>) -> Type {
    match functor.as_functor() {
        Some((FunctorForm::Rec, _)) => replacement.take().unwrap_or(functor),
        _ => functor.map(|part| with_first_rec(part, replacement)),
    }
}

impl Checker<'_> {
    pub(in crate::solve) fn default_functors(&mut self, unsolved: &Constraints) {
        let before = self.progress;
        for (one, other) in self.kindred_datatypes.clone() {
            if self.resolve(one).as_meta().or(self.resolve(other).as_meta()).is_some() {
                self.capturing(|checker| checker.unify(one, other, Span::NOWHERE));
            }
        }
        if self.progress > before {
            return;
        }
        let mut stuck: Vec<(Layer, Type, Span)> = Vec::new();
        unsolved.each(&mut |wanted, _| {
            if let Goal::Equal(left, right) = wanted.goal {
                let (left, right) = (self.zonk(left), self.zonk(right));
                let sides = [(left, right), (right, left)].into_iter();
                stuck.extend(sides.filter_map(|(layer, ty)| Some((layer.as_layer()?, ty, wanted.origin.span))));
            }
        });
        for &(Layer { functor, .. }, ty, span) in &stuck {
            if self.resolve(functor).as_meta().is_some() && self.binary_form(ty).is_some() {
                let column = stuck.iter().filter(|it| it.0.functor == functor).map(|it| (it.0, it.1)).collect();
                let chosen = self.whole_functor(&column, span);
                self.capturing(|checker| checker.unify(functor, chosen, span));
            }
        }
    }

    fn binary_form(&self, ty: Type) -> Option<FunctorForm> {
        let (name, _) = ty.as_applied_con().filter(|it| it.1.len() == 2)?;
        let is_sum = Some(name) == self.known.ty("Either");
        if is_sum { Some(FunctorForm::Sum) } else { ty.as_tuple().map(|_| FunctorForm::Product) }
    }

    /// If every place could be recursive, the types do not tell which holds data. As in a list, it is the first.
    fn whole_functor(&mut self, column: &Column, span: Span) -> Type {
        let functor = self.functor_at(column);
        let forms = forms_in(functor);
        let holds_data = forms.iter().any(|form| matches!(form, FunctorForm::Par | FunctorForm::Const));
        if holds_data || forms.iter().filter(|&&form| form == FunctorForm::Rec).count() < 2 {
            return functor;
        }
        let chosen = with_first_rec(functor, &mut Some(Type::functor(FunctorForm::Par, [])));
        let message =
            format!("the types do not determine the functor here, so it is taken to be {}", self.show(chosen));
        let help = "to choose another, give the algebra a type such as `FunctorOf [] a b -> b`";
        self.report(Diagnostic::warning("functor-defaults", span, message).help(help));
        chosen
    }

    fn functor_at(&mut self, column: &Column) -> Type {
        let known = column.iter().map(|it| it.1).find(|ty| ty.as_meta().is_none());
        let part = |head: Type, index: usize| -> Column {
            let fitting = column.iter().filter(|it| it.1.head() == head);
            fitting.filter_map(|&(layer, ty)| Some((layer, *ty.spine().1.get(index)?))).collect()
        };
        let (form, parts) = match known {
            _ if is_at(column, |layer| layer.recursive) => (FunctorForm::Rec, Vec::new()),
            _ if is_at(column, |layer| layer.parameter) => (FunctorForm::Par, Vec::new()),
            Some(ty) if let Some(layer) = ty.as_layer() => return layer.functor,
            Some(ty) if ty == wired::TYPES.unit => (FunctorForm::Empty, Vec::new()),
            Some(ty) if let Some(form) = self.binary_form(ty) => {
                (form, [0, 1].map(|index| self.functor_at(&part(ty.head(), index))).to_vec())
            }
            Some(ty) if let Some((container, _)) = ty.split_app() => {
                let inner = self.functor_at(&part(ty.head(), container.spine().1.len()));
                match inner.as_functor() {
                    Some((FunctorForm::Const | FunctorForm::Empty, _)) => (FunctorForm::Const, vec![ty]),
                    _ => (FunctorForm::Compose, vec![container, inner]),
                }
            }
            _ => (FunctorForm::Const, vec![known.unwrap_or_else(|| self.fresh())]),
        };
        Type::functor(form, parts)
    }
}
