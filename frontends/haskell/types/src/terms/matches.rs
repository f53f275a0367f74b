//! Functions defined by clauses, and right-hand sides with their guards.

use crate::Type;
use crate::elaborated::{Clause, Expr, Guarded, Match, Pattern, ScopeId, Site, Var};
use crate::state::{Cause, Checker, Origin};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::ast;

impl Checker<'_> {
    /// `expected` has no `forall` at its top, but may have some to the right of its arrows.
    pub(super) fn check_function(&mut self, clauses: &[ast::Clause], expected: Type, site: Site, span: Span) -> Expr {
        let arity = clauses.first().map_or(1, |clause| clause.patterns.len());
        let origin = Origin::new(span, Cause::Arity { function: expected, arguments: arity, is_definition: true });
        self.scoped(|checker| {
            let (mut parameters, mut scopes, mut result) = (Vec::new(), Vec::new(), expected);
            for _ in 0..arity {
                let function = checker.choose_witnesses(result);
                let (parameter, rest) = checker.split_function(function, &origin);
                let mut after = Vec::new();
                result = checker.skolemise(rest, span, &mut after);
                parameters.push(parameter);
                scopes.push(after);
            }
            checker.note_match(span, &parameters);
            if arity > 0 {
                checker.start_repeated_evaluation();
            }
            let clauses = clauses.iter().map(|clause| checker.check_clause(clause, &parameters, result)).collect();
            let matched = Match { clauses, site, span };
            match arity {
                0 => without_arguments(matched),
                _ if scopes.iter().all(Vec::is_empty) => Expr::Function(matched),
                _ => checker.interleave(scopes, |arguments| Expr::Case(arguments, matched)),
            }
        })
    }

    /// A function that takes dictionaries between its arguments.
    pub(super) fn interleave(&mut self, scopes: Vec<Vec<ScopeId>>, body: impl FnOnce(Vec<Expr>) -> Expr) -> Expr {
        let parameters: Vec<Var> = scopes.iter().map(|_| Var::Local(self.fresh_local("x"))).collect();
        let body = body(parameters.iter().copied().map(Expr::Var).collect());
        parameters.into_iter().zip(scopes).rfold(body, |body, (parameter, after)| {
            let body = after.into_iter().rfold(body, |body, scope| body.abstracted(Some(scope)));
            Expr::lambda(vec![Pattern::var(parameter)], body)
        })
    }

    pub(super) fn check_clause(&mut self, clause: &ast::Clause, parameters: &[Type], result: Type) -> Clause {
        self.scoped(|checker| {
            let patterns =
                clause.patterns.iter().zip(parameters).map(|(it, &ty)| checker.check_pattern(it, ty)).collect();
            Clause { patterns, ..checker.check_rhs(&clause.rhs, result, clause.span) }
        })
    }

    pub(super) fn check_rhs(&mut self, rhs: &ast::Rhs, result: Type, span: Span) -> Clause {
        self.scoped(|checker| match &rhs.result {
            Some(scheme) => checker.check_annotated_rhs(rhs, scheme, result, span),
            None => checker.check_guarded_rhs(rhs, result, span),
        })
    }

    pub(super) fn check_guarded_rhs(&mut self, rhs: &ast::Rhs, result: Type, span: Span) -> Clause {
        let bindings = self.check_bindings(&rhs.bindings);
        Clause {
            patterns: Vec::new(),
            bindings,
            alternatives: self.check_alternatives(&rhs.alternatives, result),
            span,
        }
    }

    fn check_alternatives(&mut self, alternatives: &[ast::Guarded], result: Type) -> Vec<Guarded> {
        let check = |alternative: &ast::Guarded| {
            self.scoped(|checker| {
                let guards = checker.check_qualifiers(&alternative.guards, false);
                Guarded { guards, body: checker.check_expr(&alternative.body, result) }
            })
        };
        alternatives.iter().map(check).collect()
    }

    pub(super) fn check_multi_if(&mut self, alternatives: &[ast::Guarded], expected: Type, span: Span) -> Expr {
        let alternatives = self.check_alternatives(alternatives, expected);
        let clause = Clause { patterns: Vec::new(), bindings: Vec::new(), alternatives, span };
        Expr::Case(Vec::new(), Match { clauses: vec![clause], site: Site::MultiIf, span })
    }
}

/// A match of no values is just its body, unless it has guards.
pub(super) fn without_arguments(mut matched: Match) -> Expr {
    if let [Clause { bindings, alternatives, .. }] = &mut matched.clauses[..]
        && alternatives.len() == 1
        && let Some(only) = alternatives.pop_if(|only| only.guards.is_empty())
    {
        return if bindings.is_empty() { only.body } else { Expr::Let(std::mem::take(bindings), Box::new(only.body)) };
    }
    Expr::Case(Vec::new(), matched)
}
