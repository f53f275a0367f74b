//! `RULES` pragmas. The right side of each becomes a function, and a call that is written like the left side, at
//! types that fit it, becomes a call of that function. This happens here because later stages have no types.

use super::placeholder;
use crate::elaborated::{DeferredExpr, Expr, Var};
use crate::solve::Generalisation;
use crate::state::{Call, Checker};
use crate::{Rule, Substitution, Template, Type};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::ast::{self, ExprKind, Global, Namespace};
use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};

/// A rule of this module, whose types are not solved yet.
pub struct CheckedRule {
    function: Global,
    variables: Vec<Var>,
    left: Expr,
    generalisation: Generalisation,
    /// The definitions that the right side uses, which could come to call themselves if they were rewritten.
    spared: Vec<Span>,
}

/// What matching a template has found.
#[derive(Default)]
struct Found {
    types: Substitution,
    /// For each variable, the call and the position among its arguments.
    arguments: FxHashMap<usize, (DeferredExpr, usize)>,
    dictionaries: FxHashMap<Type, DeferredExpr>,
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
        let (left, value, generalisation) = self.scoped(|checker| {
            checker.open_frame();
            let binders = checker.solving_kinds(|checker| checker.bind_all(&[], &source.type_binders));
            checker.fresh_in_scope(&binders);
            let mut types: Vec<Type> = source.binders.iter().map(|_| checker.fresh_open()).collect();
            let patterns: Vec<_> =
                source.binders.iter().zip(&types).map(|(binder, &ty)| checker.check_pattern(binder, ty)).collect();
            let (left, ty) = checker.infer_expr(&source.lhs);
            types.push(ty);
            types.extend(checker.calls.seen.values().skip(first_call).flat_map(Call::types));
            let watched = std::mem::take(&mut checker.calls.watched);
            let right = checker.check_rho(&source.rhs, ty);
            checker.calls.watched = watched;
            let value = if patterns.is_empty() { right } else { Expr::lambda(patterns, right) };
            (left, value, checker.generalise(&types, false, source.span))
        });
        let function = Global::new(&self.out.name, &format!("$rule{}", self.out.bindings.len()), Namespace::Value);
        self.define_global(function, value.abstracted(generalisation.scope));
        let variables = source.binders.iter().flat_map(ast::Pattern::binders).map(|name| Var::of(&name)).collect();
        let is_used = |it: &&ast::Binding| it.binders().iter().any(|name| source.uses.contains(&name.target));
        let spared = module.values.iter().filter(is_used).map(|binding| binding.span).collect();
        CheckedRule { function, variables, left, generalisation, spared }
    }

    /// Rewrites each call once, the innermost first, and passes the module's own rules on to its importers.
    pub fn apply_rules(&mut self, own: &[CheckedRule]) {
        let mut rules: Vec<(Rule, &[Span])> = self.env.rules().map(|rule| (rule.clone(), &[][..])).collect();
        for checked in own {
            if let Some(rule) = self.finish_rule(checked) {
                self.env.define_rule(rule.clone());
                rules.push((rule, &checked.spared));
            }
        }
        for (slot, Call { span, .. }) in self.calls.seen.clone() {
            let is_within = |outer: &Span| outer.start <= span.start && span.end <= outer.end;
            for (rule, _) in rules.iter().filter(|(_, spared)| !spared.iter().any(is_within)) {
                if let Some(rewritten) = self.rewritten(rule, slot) {
                    self.out.deferred[slot] = rewritten;
                    break;
                }
            }
        }
    }

    /// Nothing if the left side is not made of calls, literals and each variable once.
    fn finish_rule(&mut self, checked: &CheckedRule) -> Option<Rule> {
        let mut unused = (0..checked.variables.len()).collect();
        let left = self.template(checked.left.as_deferred()?, checked, &mut unused).filter(|_| unused.is_empty())?;
        let context = checked.generalisation.context.iter().map(|&it| self.abstracted_in(checked, it)).collect();
        Some(Rule { left, function: checked.function, context })
    }

    fn abstracted_in(&mut self, rule: &CheckedRule, ty: Type) -> Type {
        rule.generalisation.abstracted(self.zonk(ty), &mut IndexSet::new())
    }

    fn template(&mut self, slot: DeferredExpr, rule: &CheckedRule, unused: &mut FxHashSet<usize>) -> Option<Template> {
        let call = self.calls.seen.get(&slot)?.clone();
        let mut arguments = Vec::new();
        for position in 0..self.out.deferred[slot].arguments().len() {
            arguments.push(match self.argument(slot, position) {
                Expr::Var(var) => {
                    let index = rule.variables.iter().position(|variable| variable == var);
                    Template::Variable(index.filter(|index| unused.remove(index))?)
                }
                Expr::Literal(literal) => Template::Literal(literal.clone()),
                other => self.template(other.as_deferred()?, rule, unused)?,
            });
        }
        let types = call.types().map(|ty| self.abstracted_in(rule, ty)).collect();
        Some(Template::Call { head: call.head, types, arguments })
    }

    /// Looks through the slot of a number whose type was found late.
    fn argument(&self, call: DeferredExpr, position: usize) -> &Expr {
        let argument = &self.out.deferred[call].arguments()[position];
        let settled = argument.as_deferred().map(|slot| &self.out.deferred[slot]);
        settled.filter(|it| matches!(it, Expr::Literal(_))).unwrap_or(argument)
    }

    fn rewritten(&mut self, rule: &Rule, slot: DeferredExpr) -> Option<Expr> {
        let mut found = Found::default();
        let matched = self.match_call(&rule.left, slot, &mut found)?;
        let dictionary = |&it: &Type| found.dictionaries.get(&found.types.apply(it)).copied().map(Expr::Deferred);
        let dictionaries: Vec<Expr> = rule.context.iter().map(dictionary).collect::<Option<_>>()?;
        self.calls.seen.swap_remove(&slot);
        let further = (matched..self.out.deferred[slot].arguments().len()).map(|position| (slot, position));
        let places = (0..found.arguments.len()).map(|variable| found.arguments[&variable]).chain(further);
        let take = |(call, position): (DeferredExpr, usize)| match &mut self.out.deferred[call] {
            Expr::App(_, arguments) => std::mem::replace(&mut arguments[position], placeholder()),
            _ => unreachable!("the call has this argument"),
        };
        Some(Expr::global(rule.function).instantiate(dictionaries).apply(places.map(take)))
    }

    /// How many of the call's arguments the template covers.
    fn match_call(&mut self, template: &Template, slot: DeferredExpr, found: &mut Found) -> Option<usize> {
        let Template::Call { head, types, arguments } = template else { return None };
        let is_alike =
            |call: &&Call| call.head == *head && arguments.len() <= self.out.deferred[slot].arguments().len();
        let call = self.calls.seen.get(&slot).filter(is_alike)?.clone();
        let actual: Vec<Type> = call.types().map(|ty| self.zonk(ty)).collect();
        found.types.matches_all(types, &actual).then_some(())?;
        found.dictionaries.extend(call.dictionaries.iter().map(|&(predicate, slot)| (self.zonk(predicate), slot)));
        for (position, template) in arguments.iter().enumerate() {
            match (template, self.argument(slot, position)) {
                (Template::Variable(variable), _) => _ = found.arguments.insert(*variable, (slot, position)),
                (Template::Literal(wanted), Expr::Literal(literal)) if wanted == literal => {}
                (_, &Expr::Deferred(inner)) => {
                    let matched = self.match_call(template, inner, found)?;
                    (matched == self.out.deferred[inner].arguments().len()).then_some(())?;
                }
                _ => return None,
            }
        }
        Some(arguments.len())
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
