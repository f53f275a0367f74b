//! Cases on a pattern functor, whose arms bind type variables.

use super::Renamer;
use super::locals::Origin;
use hsc_haskell_syntax::ast::*;

/// The variable that a polytypic definition's body takes apart.
fn scrutinised(body: &Expr) -> Option<&Name> {
    match &body.kind {
        ExprKind::FunctorCase(case) => Some(&case.functor),
        ExprKind::Let(_, body) => scrutinised(body),
        _ => None,
    }
}

impl Renamer<'_> {
    /// The functor of a polytypic definition is in scope in its body, with or without a `forall`.
    pub(super) fn enter_functor(&mut self, clauses: &[Clause], signatures: &[Signature]) {
        let ([clause], [Signature { scheme, .. }]) = (clauses, signatures) else { return };
        let Some(functor) = scrutinised(&clause.rhs.alternatives[0].body) else { return };
        let explicit = if let TypeKind::Forall(binders, _) = &scheme.body.kind { &binders[..] } else { &[] };
        let mut variables = scheme.implicit.iter().chain(explicit.iter().map(|binder| &binder.name));
        if let Some(variable) = variables.find(|variable| variable.text == functor.text) {
            self.locals.enter(variable, Namespace::Type);
        }
    }

    pub(super) fn functor_case(&mut self, case: &mut FunctorCase) {
        self.type_variable(&mut case.functor);
        for (pattern, body) in &mut case.arms {
            self.scoped(|renamer| {
                renamer.functor_pattern(pattern, renamer.locals.count());
                renamer.expr(body);
            });
        }
    }

    fn functor_pattern(&mut self, pattern: &mut FunctorPattern, first_sibling: u32) {
        match pattern {
            FunctorPattern::Wildcard => {}
            FunctorPattern::Var(name) => self.bind(name, Origin::TypeVariable, first_sibling),
            FunctorPattern::Form(_, parts, _) => {
                parts.iter_mut().for_each(|part| self.functor_pattern(part, first_sibling))
            }
        }
    }
}
