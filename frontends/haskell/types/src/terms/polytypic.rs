//! `case f of` in a polytypic definition.
//!
//! The dictionary of `Bifunctor f` holds `structure`, a GADT that tells the form of `f` and has the dictionaries of
//! its parts. Each arm matches on that, so it is checked once, for all functors of its form. The optimiser copies the
//! function for each constant dictionary, and the match then disappears.

use super::placeholder;
use crate::elaborated::{Clause, Expr, Guarded, Match, Pattern, Qualifier};
use crate::state::{Cause, Checker, Origin};
use crate::{Shape, Type, polytypic_type};
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::ast::{self, FunctorCase, FunctorForm, FunctorPattern, Namespace, polytypic_entity};

/// Whether a pattern matches every functor of this form.
fn covers(pattern: &FunctorPattern, wanted: FunctorForm) -> bool {
    let FunctorPattern::Form(form, parts, _) = pattern else { return true };
    *form == wanted && !parts.iter().any(|part| matches!(part, FunctorPattern::Form(..)))
}

impl Checker<'_> {
    pub(super) fn check_functor_case(&mut self, case: &FunctorCase, expected: Type, span: Span) -> Expr {
        let Some(&(functor, _)) = self.type_variables.get(&case.functor.local()) else { return placeholder() };
        let arm = |(pattern, body): &(FunctorPattern, ast::Expr)| {
            self.scoped(|checker| {
                let (mut guards, outer) = (Vec::new(), checker.assumptions.rewrites.len());
                checker.match_functor(pattern, (functor, polytypic_type("PatternFunctor")), &mut guards);
                let expected = checker.with_forms(expected);
                let body = checker.check_expr(body, expected);
                checker.assumptions.rewrites.truncate(outer);
                Guarded { guards, body }
            })
        };
        let mut alternatives: Vec<Guarded> = case.arms.iter().map(arm).collect();
        alternatives.extend(self.missing_arms(case, functor, span));
        let clause = Clause { alternatives, ..Clause::plain(Vec::new(), placeholder()) };
        Expr::Case(Vec::new(), Match::generated(vec![clause]))
    }

    /// Writes out what the arm knows of its functor, so that messages speak of that.
    fn with_forms(&mut self, ty: Type) -> Type {
        let ty = self.zonk(ty);
        match ty.shape() {
            Shape::Skolem(_) => self.normalise(ty),
            _ => ty.map(|child| self.with_forms(child)),
        }
    }

    /// A last arm that fails, unless the others cover every form.
    fn missing_arms(&mut self, case: &FunctorCase, functor: Type, span: Span) -> Option<Guarded> {
        let mut forms = FunctorForm::ALL.into_iter();
        let missing = forms.find(|&form| !case.arms.iter().any(|(pattern, _)| covers(pattern, form)))?;
        let message = format!("`{}` has no arm for `{}`", case.owner, missing.general_arm());
        self.report(Diagnostic::warning("incomplete-patterns", span, message));
        let owner = format!("{}: {}", self.sources.location(span), case.owner);
        let fail = Expr::global(polytypic_entity("noArm", Namespace::Value));
        Some(Guarded { guards: Vec::new(), body: fail.apply([Expr::string(&owner), self.structure(functor, span)]) })
    }

    fn structure(&mut self, functor: Type, span: Span) -> Expr {
        let origin = Origin::new(span, Cause::Syntax("this `case`"));
        let dictionary = self.dictionary(polytypic_type("Bifunctor").app(functor), origin);
        Expr::global(polytypic_entity("structure", Namespace::Value)).instantiate([dictionary])
    }

    /// Adds the guards that match a type of some kind, and leaves their frames open.
    fn match_functor(&mut self, pattern: &FunctorPattern, (ty, kind): (Type, Type), guards: &mut Vec<Qualifier>) {
        let (form, patterns, span) = match pattern {
            FunctorPattern::Wildcard => return,
            FunctorPattern::Var(name) => return self.type_variables.extend([(name.local(), (ty, kind))]),
            FunctorPattern::Form(form, patterns, span) => (*form, patterns, *span),
        };
        let Some(witness) = self.env.constructor(form.witness()) else { return };
        let structure = self.structure(ty, span);
        let mut substitution = self.match_result(&witness, polytypic_type("Structure").app(ty), span);
        let scope = self.reveal(&witness, &mut substitution, Span::NOWHERE);
        guards.push(Qualifier::Bind(Pattern::Con { name: witness.name, scope, arguments: Vec::new() }, structure));
        let parts: Vec<Type> = witness.existentials.iter().map(|binder| substitution.apply(binder.ty())).collect();
        // Unification must know the form at once, or it would take two layers of `ty` to have equal arguments.
        self.assumptions.rewrites.push((ty, Type::functor(form, parts.clone())));
        for ((pattern, part), binder) in patterns.iter().zip(parts).zip(&witness.existentials) {
            if let (FunctorPattern::Var(name), &Shape::Skolem(skolem)) = (pattern, part.shape()) {
                self.skolems[skolem].name = name.text;
            }
            self.match_functor(pattern, (part, binder.kind), guards);
        }
    }
}
