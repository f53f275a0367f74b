//! `RULES` pragmas. The right side of each becomes a function, and a call that is written like the left side, at
//! types that fit it, is replaced: see `rewriting`. This happens here because later stages have no types.

use super::application::Argument;
use crate::elaborated::{DeferredExpr, Expr, Var};
use crate::solve::Generalisation;
use crate::state::{Call, Checker};
use crate::{Rule, Template, Type};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::ast::{self, ExprKind, Global, Namespace};
use indexmap::IndexSet;
use rustc_hash::FxHashSet;
use std::ops::Range;

/// A rule of this module, whose types are not solved yet.
pub struct CheckedRule {
    function: Global,
    variables: Vec<Var>,
    left: Expr,
    /// The slot of the right side, which the function is also made of.
    right: DeferredExpr,
    phases: Range<u8>,
    span: Span,
    generalisation: Generalisation,
    /// The definitions that the right side uses, which could come to call themselves if they were rewritten.
    spared: Vec<Span>,
}

impl Checker<'_> {
    /// Must come before any expression is checked.
    pub fn watch_calls_for_rules(&mut self, own: &[ast::Rule]) {
        let imported = self.env.rules().flat_map(|rule| rule.left.heads());
        self.calls.watched.extend(imported);
        own.iter().for_each(|rule| note_heads(&rule.lhs, &mut self.calls.watched));
    }

    pub fn check_rule(&mut self, source: &ast::Rule, module: &ast::Module) -> CheckedRule {
        let first_call = self.calls.seen.len();
        let (left, right, value, generalisation) = self.scoped(|checker| {
            checker.open_frame();
            let binders = checker.solving_kinds(|checker| checker.bind_all(&[], &source.type_binders));
            checker.fresh_in_scope(&binders);
            let mut types: Vec<Type> = source.binders.iter().map(|_| checker.fresh_open()).collect();
            let patterns: Vec<_> =
                source.binders.iter().zip(&types).map(|(binder, &ty)| checker.check_pattern(binder, ty)).collect();
            let (left, ty) = checker.infer_expr(&source.lhs);
            types.push(ty);
            types.extend(checker.calls.seen.values().skip(first_call).flat_map(Call::types));
            let watched = checker.calls.watched.clone();
            note_heads(&source.rhs, &mut checker.calls.watched);
            let right = checker.check_rho(&source.rhs, ty);
            checker.calls.watched = watched;
            let right = checker.out.deferred.push(right);
            let body = Expr::Deferred(right);
            let value = if patterns.is_empty() { body } else { Expr::lambda(patterns, body) };
            (left, right, value, checker.generalise(&types, false, source.span))
        });
        let function = Global::new(&self.out.name, &format!("$rule{}", self.out.bindings.len()), Namespace::Value);
        self.define_global(function, value.abstracted(generalisation.scope));
        let variables = source.binders.iter().flat_map(ast::Pattern::binders).map(|name| Var::of(&name)).collect();
        let is_used = |it: &&ast::Binding| it.binders().iter().any(|name| source.uses.contains(&name.target));
        let spared = module.values.iter().filter(is_used).map(|binding| binding.span).collect();
        let (phases, span) = (source.phases.clone(), source.span);
        CheckedRule { function, variables, left, right, phases, span, generalisation, spared }
    }

    /// Rewrites the module's calls, and passes its own rules on to its importers.
    pub fn apply_rules(&mut self, own: &[CheckedRule]) {
        let mut rules: Vec<(Rule, &[Span])> = self.env.rules().map(|rule| (rule.clone(), &[][..])).collect();
        for checked in own {
            if let Some(rule) = self.finish_rule(checked) {
                self.env.define_rule(rule.clone());
                rules.push((rule, &checked.spared));
            }
        }
        self.calls.seen.retain(|_, call| !own.iter().any(|rule| rule.span.covers(call.span)));
        self.rewrite_calls(&rules);
    }

    /// Nothing if the left side is not made of calls, literals and each variable once.
    fn finish_rule(&mut self, checked: &CheckedRule) -> Option<Rule> {
        let variables = || (0..checked.variables.len()).collect();
        let mut unused = variables();
        let left = self.template(&checked.left, checked, &mut unused).filter(|_| unused.is_empty())?;
        let right = self.template(&Expr::Deferred(checked.right), checked, &mut variables());
        let right = right.filter(|right| !right.takes_dictionaries());
        let context = checked.generalisation.context.iter().map(|&it| self.abstracted_in(checked, it)).collect();
        Some(Rule { left, right, function: checked.function, context, phases: checked.phases.clone() })
    }

    fn abstracted_in(&mut self, rule: &CheckedRule, ty: Type) -> Type {
        rule.generalisation.abstracted(self.zonk(ty), &mut IndexSet::new())
    }

    fn template(&mut self, expr: &Expr, rule: &CheckedRule, unused: &mut FxHashSet<usize>) -> Option<Template> {
        let slot = match self.settled(expr) {
            Expr::Var(var) => {
                let index = rule.variables.iter().position(|variable| variable == var);
                return index.filter(|index| unused.remove(index)).map(Template::Variable);
            }
            Expr::Literal(literal) => return Some(Template::Literal(literal.clone())),
            other => other.as_deferred()?,
        };
        let call = self.calls.seen.get(&slot)?.clone();
        let value = std::mem::replace(&mut self.out.deferred[slot], super::placeholder());
        let arguments: Option<_> = value.arguments().iter().map(|it| self.template(it, rule, unused)).collect();
        self.out.deferred[slot] = value;
        let types = call.types().map(|ty| self.abstracted_in(rule, ty)).collect();
        Some(Template::Call { head: call.head, types, arguments: arguments? })
    }

    /// `f (g x)` for `(f . g) x`, and `\x -> f (g x)` for `f . g`, if a rule may be about `f`.
    pub(super) fn composition_as_calls(
        &mut self,
        head: &ast::Expr,
        arguments: &[Argument],
        span: Span,
    ) -> Option<ast::Expr> {
        if self.calls.watched.is_empty() {
            return None;
        }
        let (head, arguments) = self.flatten(head, arguments.to_vec());
        let (ExprKind::Var(dot), [Argument::Value(outer), Argument::Value(inner), rest @ ..]) =
            (&head.kind, &arguments[..])
        else {
            return None;
        };
        let is_watched = |name: Option<Global>| name.is_some_and(|name| self.calls.watched.contains(&name));
        let is_composition = dot.as_global().is_some_and(|it| it.is_known(".")) && !is_watched(dot.as_global());
        let compose = |x| {
            let inner = ast::Expr::apply((*inner).clone(), [x], inner.span);
            ast::Expr::apply((*outer).clone(), [inner], span)
        };
        match rest {
            _ if !is_composition || !is_watched(head_of(outer)) => None,
            [Argument::Value(x)] => Some(compose((*x).clone())),
            [] if is_call_of_values(outer) && is_call_of_values(inner) => {
                let local = self.fresh_local("x");
                let x = ast::Name::of_local(local.name, local.id, dot.span);
                Some(ast::Expr::lambda(vec![ast::Pattern::var(x)], compose(ast::Expr::named(x)), span))
            }
            _ => None,
        }
    }
}

fn head_of(expr: &ast::Expr) -> Option<Global> {
    match &expr.kind {
        ExprKind::Var(name) | ExprKind::Con(name) => name.as_global(),
        ExprKind::App(function, _) => head_of(function),
        _ => None,
    }
}

/// Whether its arguments hold no work that a lambda around it would repeat.
fn is_call_of_values(expr: &ast::Expr) -> bool {
    let is_value = |it: &ast::Expr| matches!(it.kind, ExprKind::Var(_) | ExprKind::Con(_) | ExprKind::Literal(_));
    let is_cheap = |argument: &ast::Argument| match argument {
        ast::Argument::Value(value) => match &value.kind {
            ExprKind::LeftSection { operand, .. } | ExprKind::RightSection { operand, .. } => is_value(operand),
            ExprKind::Lambda(_) => true,
            _ => is_value(value),
        },
        ast::Argument::Type(_) => true,
    };
    match &expr.kind {
        ExprKind::App(function, arguments) => is_value(function) && arguments.iter().all(is_cheap),
        _ => is_value(expr),
    }
}

fn note_heads(expr: &ast::Expr, heads: &mut FxHashSet<Global>) {
    match &expr.kind {
        ExprKind::Var(name) | ExprKind::Con(name) => heads.extend(name.as_global()),
        ExprKind::App(function, arguments) => {
            note_heads(function, heads);
            for argument in arguments {
                if let ast::Argument::Value(value) = argument {
                    note_heads(value, heads);
                }
            }
        }
        _ => {}
    }
}
