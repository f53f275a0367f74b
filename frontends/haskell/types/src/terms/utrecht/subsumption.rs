//! `VariantSubsumption`: a value serves at any type that is no more general, however deep the quantifiers are.
//!
//! Functions and tuples are rebuilt where dictionaries must be passed or taken. Other data types are never copied, so
//! inside them quantifiers may differ only in ways that need no code.

use super::variance::Variance;
use crate::elaborated::{Clause, Expr, Match, Pattern, Var};
use crate::state::{Cause, Checker, Origin};
use crate::{Contents, Shape, Type, wired};
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::ast::{Global, Namespace};

/// The code that makes a value of one type into the same value at another.
pub(in crate::terms) struct Adaptation {
    original: Var,
    adapted: Expr,
}

impl Adaptation {
    fn is_free(&self) -> bool {
        matches!(self.adapted, Expr::Var(var) if var == self.original)
    }

    pub fn apply(self, value: Expr) -> Expr {
        if self.is_free() { value } else { Expr::bind(self.original, value, self.adapted) }
    }
}

#[derive(Clone, Copy)]
struct Comparison {
    /// What dictionaries are wanted for.
    origin: Origin,
    /// Names the two whole types.
    mismatch: Origin,
    /// Whether an unknown expected type takes the found one with its quantifiers.
    keeps_quantifiers: bool,
}

impl Comparison {
    fn keeping(self) -> Comparison {
        Comparison { keeps_quantifiers: true, ..self }
    }
}

impl Checker<'_> {
    pub(in crate::terms) fn adaptation(&mut self, found: Type, expected: Type, origin: Origin) -> Adaptation {
        let mismatch = Origin::new(origin.span, Cause::Expression { found, expected });
        self.adapt(found, expected, Comparison { origin, mismatch, keeps_quantifiers: false })
    }

    pub(in crate::terms) fn has_quantifier(&mut self, ty: Type) -> bool {
        self.zonk(ty).has(Contents::FORALL)
    }

    pub(super) fn may_take_quantifier(&mut self, ty: Type) -> bool {
        self.resolve(ty).as_meta().is_some_and(|meta| self.metas[meta].is_open)
    }

    fn adapt(&mut self, found: Type, expected: Type, how: Comparison) -> Adaptation {
        let original = Var::Local(self.fresh_local("x"));
        Adaptation { original, adapted: self.fit(Expr::Var(original), found, expected, how) }
    }

    fn fit(&mut self, value: Expr, found: Type, expected: Type, how: Comparison) -> Expr {
        let (found, expected, span) = (self.zonk(found), self.zonk(expected), how.origin.span);
        let takes_it = self.may_take_quantifier(expected) && (how.keeps_quantifiers || !self.ends_in_forall(found));
        let is_plain = !found.has(Contents::FORALL) && !expected.has(Contents::FORALL);
        if found == expected || is_plain || takes_it || self.may_take_quantifier(found) {
            self.equate(found, expected, &how.mismatch);
            return value;
        }
        match (found.as_exists(), expected.as_exists()) {
            _ if expected.is_forall() => {
                self.check_polymorphic(expected, span, |checker, expected| checker.fit(value, found, expected, how))
            }
            _ if found.is_forall() && self.hides_generality(expected) => {
                self.check_deeply_skolemised(expected, span, |checker, expected| {
                    let (value, found) = checker.instantiate(value, found, how.origin);
                    let expected = checker.open_parameters(found, expected, span);
                    checker.fit(value, found, expected, how)
                })
            }
            _ if found.is_forall() => {
                let (value, found) = self.instantiate(value, found, how.origin);
                self.fit(value, found, expected, how)
            }
            (Some(_), Some(_)) => self.in_frame(|checker| {
                let found = checker.open_existentials(found, span);
                checker.fit(value, found, expected, how)
            }),
            (Some(_), None) => {
                let found = self.open_existentials(found, span);
                self.fit(value, found, expected, how)
            }
            (None, Some(_)) => {
                let expected = self.choose_witnesses(expected);
                self.fit(value, found, expected, how)
            }
            (None, None) => self.fit_parts(value, found, expected, how),
        }
    }

    /// Whether the type, or the result of the function that it is, starts with `forall`.
    fn ends_in_forall(&mut self, zonked: Type) -> bool {
        zonked.split_functions().1.is_forall()
    }

    fn fit_parts(&mut self, value: Expr, found: Type, expected: Type, how: Comparison) -> Expr {
        match (found.shape(), found.as_applied_con(), expected.as_applied_con()) {
            (&Shape::Function(takes, gives), ..)
                if expected.as_meta().is_some() || matches!(expected.shape(), Shape::Function(..)) =>
            {
                let wanted = self.split_function(expected, &how.mismatch);
                self.in_frame(|checker| checker.fit_function(value, (takes, gives), wanted, how))
            }
            (_, Some((name, parts)), Some((other, wanted))) if name == other && parts.len() == wanted.len() => {
                if name.tuple_arity().is_some() {
                    return self.fit_tuple(value, &parts, &wanted, how.keeping());
                }
                self.in_frame(|checker| checker.fit_arguments(name, &parts, &wanted, how.keeping()));
                value
            }
            _ => {
                self.equate(found, expected, &how.mismatch);
                value
            }
        }
    }

    fn fit_function(&mut self, value: Expr, found: (Type, Type), expected: (Type, Type), how: Comparison) -> Expr {
        let argument = self.adapt(expected.0, found.0, how.keeping());
        let result = self.adapt(found.1, expected.1, how);
        if argument.is_free() && result.is_free() {
            return value;
        }
        let function = Var::Local(self.fresh_local("function"));
        let body = result.apply(Expr::Var(function).apply([argument.adapted]));
        Expr::bind(function, value, Expr::lambda(vec![Pattern::var(argument.original)], body))
    }

    fn fit_tuple(&mut self, value: Expr, found: &[Type], expected: &[Type], how: Comparison) -> Expr {
        let parts: Vec<Adaptation> = found.iter().zip(expected).map(|(&it, &to)| self.adapt(it, to, how)).collect();
        if parts.iter().all(Adaptation::is_free) {
            return value;
        }
        let tuple = Global::tuple(parts.len(), Namespace::Value);
        let pattern = Pattern::con(tuple, parts.iter().map(|part| Pattern::var(part.original)).collect());
        let rebuilt = Expr::Con(tuple).apply(parts.into_iter().map(|part| part.adapted));
        Expr::Case(vec![value], Match::generated(vec![Clause::plain(vec![pattern], rebuilt)]))
    }

    fn fit_arguments(&mut self, name: Global, found: &[Type], expected: &[Type], how: Comparison) {
        for (position, (&found, &expected)) in found.iter().zip(expected).enumerate() {
            let (from, to) = match self.variance(name, position) {
                Some(Variance::Covariant) => (found, expected),
                Some(Variance::Contravariant) => (expected, found),
                None => {
                    self.equate(found, expected, &how.mismatch);
                    continue;
                }
            };
            if !self.adapt(from, to, how).is_free() {
                let message = format!("{} cannot become {} inside `{}`", self.show(from), self.show(to), name.name);
                let note = "their dictionaries differ, and only functions and tuples are adapted for that";
                self.report(Diagnostic::error(how.origin.span, message).note(note));
            }
        }
    }

    /// Whether a type takes an `exists`, or has a `forall` in its result or a component. Its value must then work for
    /// any type in their place.
    pub(in crate::terms) fn hides_generality(&mut self, ty: Type) -> bool {
        let (parameters, result) = self.zonk(ty).split_functions();
        !parameters.is_empty() && result.is_forall()
            || parameters.iter().any(|it| it.as_exists().is_some())
            || result.has(Contents::FORALL) && result.as_tuple().is_some()
    }

    /// Makes rigid the quantifiers of a tuple's components, as far as they pass no dictionaries.
    fn skolemise_components(&mut self, ty: Type, span: Span) -> Type {
        let Some(components) = self.zonk(ty).as_tuple() else { return ty };
        let rigid = |component: Type| {
            let body = match component.split_forall() {
                (_, [], body) if !body.is_forall() => self.skolemise(component, span, &mut Vec::new()),
                _ => component,
            };
            self.skolemise_components(body, span)
        };
        wired::tuple(&components.into_iter().map(rigid).collect::<Vec<_>>())
    }

    /// Checks against a type whose results and components have lost their quantifiers, so that what `check` instantiates can
    /// depend on them.
    pub(in crate::terms) fn check_deeply_skolemised(
        &mut self,
        expected: Type,
        span: Span,
        check: impl FnOnce(&mut Self, Type) -> Expr,
    ) -> Expr {
        self.in_frame(|checker| {
            let (mut parameters, mut scopes, mut result) = (Vec::new(), Vec::new(), expected);
            while let Shape::Function(parameter, rest) = *checker.resolve(result).shape() {
                let mut after = Vec::new();
                result = checker.skolemise(rest, span, &mut after);
                parameters.push(parameter);
                scopes.push(after);
            }
            let result = checker.skolemise_components(result, span);
            let value = check(checker, Type::functions(parameters, result));
            scopes.truncate(scopes.iter().rposition(|after| !after.is_empty()).map_or(0, |last| last + 1));
            checker.interleave(scopes, |arguments| value.apply(arguments))
        })
    }
}
