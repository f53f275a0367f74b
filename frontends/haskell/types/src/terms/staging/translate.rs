//! The elaborated body of a bracket as a [`Term`].
//!
//! Clauses are tried one after another, and a pair, `Either` or `Bool` is taken apart afresh for each. Whoever
//! normalises the term remembers what a test found, so none is made twice.

use super::term::{Operation, Term};
use crate::elaborated::{Binding, Clause, DeferredExpr, Expr, Group, Literal, Match, Pattern, Qualifier, Var};
use crate::state::{Checker, Filling};
use crate::wired;
use hsc_haskell_syntax::ast::{Global, Namespace};
use rustc_hash::FxHashMap;
use ustr::ustr;

struct Translator<'t, 'a> {
    checker: &'t mut Checker<'a>,
    holes: &'t FxHashMap<DeferredExpr, Filling>,
}

impl Checker<'_> {
    pub(super) fn term_of(&mut self, body: &Expr, holes: &FxHashMap<DeferredExpr, Filling>) -> Term {
        Translator { checker: self, holes }.expr(body)
    }
}

fn pair() -> Global {
    Global::tuple(2, Namespace::Value)
}

/// A match that fails goes on by calling `next`.
fn retry(next: Var) -> Term {
    Term::Var(next).apply(Operation::MakeUnit.of([]))
}

fn spelt(literal: &Literal) -> String {
    let character = |&code: &u32| char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER);
    match literal {
        Literal::Int(value) => value.to_string(),
        Literal::Integer(value) => value.to_string(),
        Literal::Float(value) => format!("{value:?}"),
        Literal::Double(value) => format!("{value:?}"),
        Literal::Address(bytes) => format!("{:?}#", String::from_utf8_lossy(bytes)),
        Literal::Char(code) => format!("{:?}", character(code)),
        Literal::String(codes) => format!("{:?}", codes.iter().map(character).collect::<String>()),
    }
}

impl Translator<'_, '_> {
    fn fresh(&mut self) -> Var {
        Var::Local(self.checker.fresh_local("$x"))
    }

    fn host(&mut self, label: &str, value: Expr) -> Term {
        Term::Host(ustr(label), self.checker.out.deferred.push(value))
    }

    fn is(&self, name: Global, known: &str) -> bool {
        self.checker.known.value(known) == Some(name)
    }

    fn expr(&mut self, expr: &Expr) -> Term {
        match expr {
            Expr::Var(variable @ Var::Local(_)) => Term::Var(*variable),
            Expr::Var(Var::Global(name)) => self.host(&name.name, Expr::global(*name)),
            Expr::Con(name) => self.constructor(*name),
            Expr::Literal(literal) => self.host(&spelt(literal), Expr::Literal(literal.clone())),
            Expr::Deferred(slot) => self.deferred(*slot),
            Expr::App(function, arguments) => {
                let function = self.expr(function);
                arguments.iter().fold(function, |function, argument| function.apply(self.expr(argument)))
            }
            Expr::Instantiate(head, dictionaries) => self.overloaded(head, dictionaries),
            Expr::Function(matches) => {
                let arity = matches.clauses.first().map_or(1, |clause| clause.patterns.len());
                self.function(arity, matches)
            }
            Expr::Case(scrutinees, matches) => {
                let function = self.function(scrutinees.len(), matches);
                scrutinees.iter().fold(function, |function, scrutinee| function.apply(self.expr(scrutinee)))
            }
            Expr::Let(groups, body) => {
                let body = self.expr(body);
                self.groups(groups, body)
            }
            Expr::If(condition, yes, no) => {
                let [condition, yes, no] = [condition, yes, no].map(|part| self.expr(part));
                self.conditional(condition, yes, no)
            }
            Expr::List(elements) => {
                let nil = self.constructor(wired::nil());
                elements.iter().rfold(nil, |rest, it| self.constructor(wired::cons()).apply(self.expr(it)).apply(rest))
            }
            Expr::Comprehension(..) => Term::Unsupported("a list comprehension"),
            Expr::Abstract(..) => Term::Unsupported("an overloaded definition"),
            _ => Term::Unsupported("a form that only Haskell has"),
        }
    }

    fn constructor(&mut self, name: Global) -> Term {
        Term::Operation(match name {
            _ if name == wired::unit() => Operation::MakeUnit,
            _ if name == pair() => Operation::MakePair,
            _ if self.is(name, "Left") => Operation::MakeLeft,
            _ if self.is(name, "Right") => Operation::MakeRight,
            _ => return self.host(&name.name, Expr::Con(name)),
        })
    }

    fn deferred(&mut self, slot: DeferredExpr) -> Term {
        match self.holes.get(&slot) {
            Some(Filling::Library(name, value)) => match name.as_str() {
                "fst" => Term::Operation(Operation::TakeFirst),
                "snd" => Term::Operation(Operation::TakeSecond),
                "arrow" => Term::Operation(Operation::UseArrow),
                "$" => {
                    let function = self.fresh();
                    Term::lambda(function, Term::Var(function))
                }
                _ => Term::Host(*name, *value),
            },
            Some(Filling::Host(label, value)) => Term::Host(*label, *value),
            Some(Filling::Splice(function, variables)) => Term::Splice(*function, variables.clone()),
            Some(Filling::Unsupported(what)) => Term::Unsupported(what),
            None => match self.checker.numbers.iter().rfind(|number| number.slot == slot) {
                Some(number) => Term::Host(self.checker.spelling(number.span), slot),
                None => Term::Unsupported("an implicit parameter"),
            },
        }
    }

    /// A method that syntax stands for, such as `negate`.
    fn overloaded(&mut self, head: &Expr, dictionaries: &[Expr]) -> Term {
        let dictionaries: Option<Vec<_>> = dictionaries.iter().map(|it| it.as_deferred().map(Expr::Deferred)).collect();
        match (head, dictionaries) {
            (Expr::Var(Var::Global(name)), Some(all)) => self.host(&name.name, Expr::global(*name).instantiate(all)),
            _ => Term::Unsupported("an overloaded definition"),
        }
    }

    fn conditional(&mut self, condition: Term, yes: Term, no: Term) -> Term {
        Operation::OnBool.of([condition, Term::lambda(self.fresh(), yes), Term::lambda(self.fresh(), no)])
    }

    /// Makes the term that `attempt` gives fall back on `otherwise`.
    fn or_else(&mut self, otherwise: Term, attempt: impl FnOnce(&mut Self, Var) -> Term) -> Term {
        let next = self.fresh();
        Term::bind(next, Term::lambda(self.fresh(), otherwise), attempt(self, next))
    }

    fn failure(&mut self) -> Term {
        self.host("no match", super::call("noMatch", []))
    }

    fn function(&mut self, arity: usize, matches: &Match) -> Term {
        let parameters: Vec<Var> = (0..arity).map(|_| self.fresh()).collect();
        let failure = self.failure();
        let try_clause = |rest, clause| self.or_else(rest, |this, next| this.clause(clause, &parameters, next));
        let body = matches.clauses.iter().rfold(failure, try_clause);
        parameters.iter().rfold(body, |body, &parameter| Term::lambda(parameter, body))
    }

    fn clause(&mut self, clause: &Clause, parameters: &[Var], next: Var) -> Term {
        let guarded = clause.alternatives.iter().rfold(retry(next), |rest, alternative| {
            self.or_else(rest, |this, next| {
                let body = this.expr(&alternative.body);
                alternative.guards.iter().rfold(body, |body, guard| this.guard(guard, body, next))
            })
        });
        let body = self.groups(&clause.bindings, guarded);
        let pairs = clause.patterns.iter().zip(parameters);
        pairs.rfold(body, |body, (pattern, &parameter)| self.pattern(pattern, parameter, body, next))
    }

    fn guard(&mut self, guard: &Qualifier, body: Term, next: Var) -> Term {
        match guard {
            Qualifier::Condition(Expr::Con(name)) if *name == wired::boolean(true) => body,
            Qualifier::Condition(condition) => {
                let condition = self.expr(condition);
                self.conditional(condition, body, retry(next))
            }
            Qualifier::Bind(pattern, value) => {
                let value = self.expr(value);
                self.match_value(pattern, value, body, next)
            }
            Qualifier::Let(groups) => self.groups(groups, body),
        }
    }

    fn groups(&mut self, groups: &[Group], body: Term) -> Term {
        groups.iter().rfold(body, |body, group| {
            if group.recursive {
                return self.feedback(&group.bindings, body);
            }
            group.bindings.iter().rfold(body, |body, binding| {
                let value = self.bound_value(binding);
                self.bind(binding, value, body)
            })
        })
    }

    fn bound_value(&mut self, binding: &Binding) -> Term {
        match binding {
            Binding::Value { value, .. } | Binding::Pattern { value, .. } => self.expr(value),
            _ => Term::Unsupported("an overloaded definition"),
        }
    }

    fn bind(&mut self, binding: &Binding, value: Term, body: Term) -> Term {
        match binding {
            Binding::Value { var, .. } => Term::bind(*var, value, body),
            Binding::Pattern { pattern, .. } => {
                let failure = self.failure();
                self.or_else(failure, |this, next| this.match_value(pattern, value, body, next))
            }
            _ => value,
        }
    }

    /// `let x = a; y = b in body` is `Feedback (\(x, y) -> (body, (a, b)))`.
    fn feedback(&mut self, bindings: &[Binding], body: Term) -> Term {
        if bindings.iter().any(|binding| matches!(binding, Binding::Value { value: Expr::Function(_), .. })) {
            return Term::Unsupported("a recursive function");
        }
        let values = bindings.iter().map(|binding| self.bound_value(binding)).collect::<Vec<_>>().into_iter().rev();
        let values = values.reduce(|rest, value| Operation::MakePair.of([value, rest]));
        let mut inside = Operation::MakePair.of([body].into_iter().chain(values));
        let fed_back = self.fresh();
        for (index, binding) in bindings.iter().enumerate() {
            let rest = (0..index).fold(Term::Var(fed_back), |rest, _| Operation::TakeSecond.of([rest]));
            let value = if index + 1 == bindings.len() { rest } else { Operation::TakeFirst.of([rest]) };
            inside = self.bind(binding, value, inside);
        }
        Operation::Feedback.of([Term::lambda(fed_back, inside)])
    }

    fn match_value(&mut self, pattern: &Pattern, value: Term, body: Term, next: Var) -> Term {
        let subject = self.fresh();
        Term::bind(subject, value, self.pattern(pattern, subject, body, next))
    }

    fn pattern(&mut self, pattern: &Pattern, subject: Var, body: Term, next: Var) -> Term {
        match pattern {
            Pattern::Wildcard => body,
            Pattern::Bind(variable, inner) => {
                Term::bind(*variable, Term::Var(subject), self.pattern(inner, subject, body, next))
            }
            Pattern::Lazy(inner) | Pattern::Bang(inner) | Pattern::Ordered(_, inner) => {
                self.pattern(inner, subject, body, next)
            }
            Pattern::View(view, inner) => {
                let viewed = self.expr(view).apply(Term::Var(subject));
                self.match_value(inner, viewed, body, next)
            }
            Pattern::Literal(literal) => {
                self.test(&format!("is {}", spelt(literal)), Pattern::Literal(literal.clone()), subject, body, next)
            }
            Pattern::Deferred(slot) => {
                let number = self.checker.numbers.iter().rfind(|number| number.pattern == Some(*slot));
                let label = number.map(|number| self.checker.spelling(number.span)).unwrap_or_default();
                self.test(&format!("is {label}"), Pattern::Deferred(*slot), subject, body, next)
            }
            Pattern::Con { name, scope: None, arguments } => self.take_apart(*name, arguments, subject, body, next),
            Pattern::Con { .. } => Term::Unsupported("a constructor with a context"),
        }
    }

    /// Has the host test a pattern that binds nothing.
    fn test(&mut self, label: &str, pattern: Pattern, subject: Var, body: Term, next: Var) -> Term {
        let answer = |pattern, answer| Clause::plain(vec![pattern], Expr::Con(wired::boolean(answer)));
        let test = Expr::Function(Match::generated(vec![answer(pattern, true), answer(Pattern::Wildcard, false)]));
        let condition = self.host(label, test).apply(Term::Var(subject));
        self.conditional(condition, body, retry(next))
    }

    fn take_apart(&mut self, name: Global, parts: &[Pattern], subject: Var, body: Term, next: Var) -> Term {
        let take = |operation: Operation| operation.of([Term::Var(subject)]);
        match parts {
            [] if name == wired::unit() => Term::bind(self.fresh(), take(Operation::TakeUnit), body),
            [] if name == wired::boolean(true) => self.conditional(Term::Var(subject), body, retry(next)),
            [] if name == wired::boolean(false) => self.conditional(Term::Var(subject), retry(next), body),
            [first, second] if name == pair() => {
                let body = self.match_value(second, take(Operation::TakeSecond), body, next);
                self.match_value(first, take(Operation::TakeFirst), body, next)
            }
            [part] if self.is(name, "Left") || self.is(name, "Right") => {
                let payload = self.fresh();
                let matched = Term::lambda(payload, self.pattern(part, payload, body, next));
                let missed = Term::lambda(self.fresh(), retry(next));
                let arms = if self.is(name, "Left") { [matched, missed] } else { [missed, matched] };
                arms.into_iter().fold(take(Operation::OnEither), Term::apply)
            }
            _ => self.take_apart_in_host(name, parts, subject, body, next),
        }
    }

    /// Any other constructor is tested for, and its fields are selected, by functions of the host.
    fn take_apart_in_host(&mut self, name: Global, parts: &[Pattern], subject: Var, body: Term, next: Var) -> Term {
        let with = |at: Option<(usize, Var)>| {
            let field = |index| at.filter(|it| it.0 == index).map_or(Pattern::Wildcard, |it| Pattern::var(it.1));
            Pattern::con(name, (0..parts.len()).map(field).collect())
        };
        let body = parts.iter().enumerate().rfold(body, |body, (index, part)| {
            let field = self.fresh();
            let selector = Expr::lambda(vec![with(Some((index, field)))], Expr::Var(field));
            let value = self.host(&format!("field {index} of {}", name.name), selector).apply(Term::Var(subject));
            self.match_value(part, value, body, next)
        });
        let is_alone = self.checker.env.constructor(name).is_some_and(|it| it.data.constructors.len() == 1);
        if is_alone { body } else { self.test(&format!("is {}", name.name), with(None), subject, body, next) }
    }
}
