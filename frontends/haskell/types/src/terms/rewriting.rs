//! Applies rewrite rules to the calls of a solved module, phase by phase and from the inside out.

use super::placeholder;
use crate::elaborated::{DeferredExpr, Expr};
use crate::state::{Call, Checker};
use crate::{Rule, Substitution, Template, Type};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::ast;
use rustc_hash::FxHashMap;

/// Rules may undo each other, so one call of the source leads to at most this many rewrites in a phase.
const MOST_REWRITES: u32 = 64;

/// A rule, and the places where it must not fire.
pub(super) type Guarded<'r> = (Rule, &'r [Span]);

struct Rewriting<'r> {
    rules: Vec<&'r Rule>,
    /// Of the call in the source.
    span: Span,
    fuel: u32,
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
    pub(super) fn rewrite_calls(&mut self, rules: &[Guarded]) {
        for phase in (0..ast::PHASES).rev() {
            let mut calls: Vec<_> = self.calls.seen.iter().map(|(&slot, call)| (slot, call.span)).collect();
            calls.sort_by_key(|(_, span)| span.end - span.start);
            for (slot, span) in calls {
                let fires = |(rule, spared): &&Guarded| {
                    rule.phases.contains(&phase) && !spared.iter().any(|outer| outer.covers(span))
                };
                let rules = rules.iter().filter(fires).map(|it| &it.0).collect();
                self.rewrite_call(slot, &mut Rewriting { rules, span, fuel: MOST_REWRITES });
            }
        }
    }

    fn rewrite_call(&mut self, slot: DeferredExpr, rewriting: &mut Rewriting) {
        while rewriting.fuel > 0 && self.calls.seen.contains_key(&slot) {
            let mut rules = rewriting.rules.clone().into_iter();
            let Some(rewritten) = rules.find_map(|rule| self.rewritten(rule, slot, rewriting)) else { return };
            self.out.deferred[slot] = rewritten;
        }
    }

    fn rewritten(&mut self, rule: &Rule, slot: DeferredExpr, rewriting: &mut Rewriting) -> Option<Expr> {
        let mut found = Found::default();
        let matched = self.match_call(&rule.left, slot, &mut found)?;
        let dictionary = |&it: &Type| found.dictionaries.get(&found.types.apply(it)).copied().map(Expr::Deferred);
        let dictionaries: Vec<Expr> = rule.context.iter().map(dictionary).collect::<Option<_>>()?;
        self.calls.seen.swap_remove(&slot);
        rewriting.fuel -= 1;
        let value = match &rule.right {
            Some(right) => self.write_out(right, Some(slot), &found, rewriting),
            None => {
                let arguments =
                    (0..found.arguments.len()).map(|variable| self.take_argument(found.arguments[&variable]));
                Expr::global(rule.function).instantiate(dictionaries).apply(arguments)
            }
        };
        let further = matched..self.out.deferred[slot].arguments().len();
        Some(value.apply(further.map(|position| self.take_argument((slot, position)))))
    }

    /// A right side whose calls other rules can see. The caller puts the outermost one in `slot`.
    fn write_out(
        &mut self,
        right: &Template,
        slot: Option<DeferredExpr>,
        found: &Found,
        rewriting: &mut Rewriting,
    ) -> Expr {
        let (head, types, arguments) = match right {
            Template::Variable(variable) => return self.take_argument(found.arguments[variable]),
            Template::Literal(literal) => return Expr::Literal(literal.clone()),
            Template::Call { head, types, arguments } => (*head, types, arguments),
        };
        let function = if ast::is_constructor(&head.name) { Expr::Con(head) } else { Expr::global(head) };
        let value = function.apply(arguments.iter().map(|it| self.write_out(it, None, found, rewriting)));
        let call = Call { head, ty: found.types.apply(types[0]), dictionaries: Vec::new(), span: rewriting.span };
        if let Some(slot) = slot {
            self.calls.seen.insert(slot, call);
            return value;
        }
        let inner = self.out.deferred.push(value);
        self.calls.seen.insert(inner, call);
        self.rewrite_call(inner, rewriting);
        Expr::Deferred(inner)
    }

    fn take_argument(&mut self, (call, position): (DeferredExpr, usize)) -> Expr {
        match &mut self.out.deferred[call] {
            Expr::App(_, arguments) => std::mem::replace(&mut arguments[position], placeholder()),
            _ => unreachable!("the call has this argument"),
        }
    }

    /// Looks through the slot of a number whose type was found late, or of a call that became one of its arguments.
    pub(super) fn settled<'e>(&'e self, expr: &'e Expr) -> &'e Expr {
        match expr.as_deferred().filter(|slot| !self.calls.seen.contains_key(slot)).map(|slot| &self.out.deferred[slot])
        {
            Some(inner @ (Expr::Literal(_) | Expr::Var(_) | Expr::Deferred(_))) => self.settled(inner),
            _ => expr,
        }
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
            match (template, self.settled(&self.out.deferred[slot].arguments()[position])) {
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
