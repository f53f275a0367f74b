//! Expressions. See Note [Three ways to translate].

use super::Translator;
use super::application::Form;
use super::binding::Level;
use hsc_haskell_types::elaborated::{Expr, Literal, Var};
use hsc_il::{Atom, Op, Tail};
use hsc_matching::{Builder, Emit};

impl<'m> Translator<'m> {
    pub(super) fn tail(&mut self, expr: &'m Expr) -> Tail {
        let expr = match self.form(expr) {
            Form::Apply(head, calls) => return self.apply(head, &calls),
            Form::Construct(con, args) => {
                let fields = self.fields(con, &args, Level::Local);
                return Tail::Return(vec![self.il.construct(con, fields)]);
            }
            Form::Other(expr) => expr,
        };
        match expr {
            Expr::Var(var) if self.monomorphic.contains_key(var) => self.at_own_dictionaries(*var),
            Expr::Literal(Literal::String(text)) if !text.is_empty() => self.unpack(text),
            Expr::Case(scrutinees, matches) => self.case(scrutinees, matches),
            Expr::Let(groups, body) => {
                self.groups(groups);
                self.tail(body)
            }
            Expr::If(condition, if_true, if_false) => {
                let condition = self.strict(condition);
                Builder::branch(
                    condition,
                    self.block(|this| this.tail(if_true)),
                    self.block(|this| this.tail(if_false)),
                )
            }
            Expr::Comprehension(element, qualifiers) => self.comprehension(element, qualifiers),
            Expr::MissingField { label, span } => self.missing_field(*label, *span),
            Expr::MissingMethod { method, span } => self.missing_method(*method, *span),
            _ => {
                let atom = self.lazy(expr, Level::Local);
                self.il.yield_value(atom)
            }
        }
    }

    pub(super) fn strict(&mut self, expr: &'m Expr) -> Atom {
        self.value_of(|this| this.tail(expr))
    }

    /// At [`Level::Top`] the expression has no free locals, and what it allocates is made global.
    pub(super) fn lazy(&mut self, expr: &'m Expr, level: Level) -> Atom {
        self.atom(expr).unwrap_or_else(|| self.allocate(level, |this| this.suspend(expr, level)))
    }

    pub(super) fn atom(&mut self, expr: &'m Expr) -> Option<Atom> {
        match self.form(expr) {
            Form::Construct(con, args) if args.is_empty() => Some(Atom::Con(con)),
            Form::Other(Expr::Var(var)) if !self.monomorphic.contains_key(var) => Some(self.variable(*var)),
            Form::Other(Expr::Con(name)) => Some(self.constructor_function(*name)),
            Form::Other(Expr::Literal(literal)) => self.literal(literal),
            Form::Other(Expr::List(elements)) if elements.is_empty() => Some(Atom::Con(self.nil())),
            _ => None,
        }
    }

    pub(super) fn variable(&mut self, var: Var) -> Atom {
        match (self.bound.get(&var), var) {
            (Some(&atom), _) => atom,
            (None, Var::Global(name)) => self.global(name).into(),
            (None, Var::Local(local)) => unreachable!("`{}` is used outside its scope", local.name),
        }
    }

    /// The copy or the allocation that stands for an expression, after any allocations that it needs.
    pub(super) fn suspend(&mut self, expr: &'m Expr, level: Level) -> Op {
        if let Some(atom) = self.atom(expr) {
            return Op::Copy(atom);
        }
        match self.form(expr) {
            Form::Construct(con, args) if self.is_inert(con, &args) => {
                Op::Construct(con, self.fields(con, &args, level))
            }
            Form::Other(Expr::List(elements)) => self.list(elements, level),
            Form::Other(Expr::Function(matches)) => self.match_function(&[], None, matches),
            Form::Other(Expr::Abstract(scope, body)) => self.abstraction(*scope, body),
            _ => self.delay(|this| this.tail(expr)),
        }
    }

    pub(super) fn is_function(&mut self, expr: &'m Expr) -> bool {
        matches!(self.form(expr), Form::Other(Expr::Function(_) | Expr::Abstract(..)))
    }

    /// Each element is allocated just before its cell, so that few variables are live at once.
    fn list(&mut self, elements: &'m [Expr], level: Level) -> Op {
        let (nil, cons) = (self.nil(), self.cons());
        let first = self.component(&elements[0], level);
        let others: Vec<_> = elements[1..].iter().map(|it| self.collect(|this| this.component(it, level))).collect();
        let rest = others.into_iter().rfold(Atom::Con(nil), |rest, (allocations, head)| {
            allocations.into_iter().for_each(|stmt| self.il.push(stmt));
            self.il.construct(cons, vec![head, rest])
        });
        Op::Construct(cons, vec![first, rest])
    }
}
