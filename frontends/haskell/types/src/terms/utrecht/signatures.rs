//! `ResultSignatures`, and what a signature with `TypeWildcards` still promises.

use crate::elaborated::{Clause, Expr};
use crate::state::{Cause, Checker, Origin};
use crate::terms::placeholder;
use crate::{Binder, Contents, Shape, Substitution, Type, wired};
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::ast;

impl Checker<'_> {
    /// `f p :: scheme = rhs`
    pub(in crate::terms) fn check_annotated_rhs(
        &mut self,
        rhs: &ast::Rhs,
        scheme: &ast::Scheme,
        expected: Type,
        span: Span,
    ) -> Clause {
        let declared = self.pattern_signature(scheme, wired::TYPES.star);
        let origin = Origin::new(scheme.body.span, Cause::Syntax("this signature"));
        if self.may_take_quantifier(expected) || !self.has_quantifier(declared) && !self.has_quantifier(expected) {
            self.unify(declared, expected, origin.span);
            return self.check_guarded_rhs(rhs, declared, span);
        }
        let mut clause = self.check_guarded_rhs(rhs, declared, span);
        for alternative in &mut clause.alternatives {
            let body: Expr = std::mem::replace(&mut alternative.body, placeholder());
            alternative.body = self.subsume(body, declared, expected, origin);
        }
        clause
    }

    /// The variables that a partial signature names must still be general once its binding is inferred, and must need
    /// no more than its context. `inferred` is the context that inference found.
    pub(in crate::terms) fn check_promises(&mut self, name: &ast::Name, inferred: &[Type]) {
        let Some((declared, meanings)) = self.utrecht.partial_signatures.remove(&name.target) else { return };
        let (binders, context, _) = declared.split_forall();
        let Some(named) = self.general_variables(name, binders, &meanings) else { return };
        if context.iter().any(|predicate| predicate.as_meta().is_some()) {
            return;
        }
        let written: Vec<Type> = context.iter().map(|&predicate| self.zonk(meanings.apply(predicate))).collect();
        for &predicate in inferred.iter().filter(|predicate| !written.contains(predicate)) {
            let is_other = &mut |part: Type| matches!(part.shape(), Shape::Skolem(_)) && !named.contains(&part);
            if !predicate.any(Contents::SKOLEM, is_other) {
                let shown = self.show(predicate);
                let diagnostic = Diagnostic::error(name.span, format!("there is no instance {shown}"));
                self.report(
                    diagnostic.label(format!("`{name}` needs it")).help(format!("add {shown} to this context")),
                );
            }
        }
    }

    /// The skolems that the binders became, if they are all different ones.
    fn general_variables(
        &mut self,
        name: &ast::Name,
        binders: &[Binder],
        meanings: &Substitution,
    ) -> Option<Vec<Type>> {
        let mut named = Vec::new();
        for binder in binders {
            let meaning = self.zonk(meanings.apply(binder.ty()));
            match *meaning.shape() {
                Shape::Skolem(skolem) if !named.contains(&meaning) && self.skolems[skolem].level == self.level => {
                    self.skolems[skolem].name = binder.var.name;
                    named.push(meaning);
                }
                Shape::Meta(_) => {}
                _ => {
                    let message = format!("the signature of `{name}` says that `{}` may be any type", binder.var.name);
                    let label = format!("but the definition needs it to be {}", self.show(meaning));
                    let help = format!("to have it inferred, write `%{}`", binder.var.name);
                    self.report(Diagnostic::error(name.span, message).label(label).help(help));
                    return None;
                }
            }
        }
        Some(named)
    }
}
