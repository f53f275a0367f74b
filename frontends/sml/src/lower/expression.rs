//! Expressions.

use super::Lowerer;
use crate::typed::{Constructor, Expr, Var};
use crate::types::{Ty, TyCon, sort_fields};
use hsc_il::{Atom, Effect, Join, Name, Op, Stmt, Tail};
use hsc_matching::{Builder, Emit};

const MOST_WAITING_ELEMENTS: usize = 24;

impl<'p> Lowerer<'p> {
    pub(super) fn value(&mut self, expr: &'p Expr) -> Atom {
        self.value_of(|this| this.tail(expr))
    }

    pub(super) fn tail(&mut self, expr: &'p Expr) -> Tail {
        let atom = match expr {
            Expr::Constant(constant, ty, span) => self.constant(constant, *ty, *span),
            Expr::Var(var, types) => self.variable(*var, types),
            Expr::Overloaded(name, ty) => self.overloaded(*name, *ty),
            Expr::Constructor(constructor) => self.nullary(*constructor).unwrap_or_else(|| self.expand(expr)),
            Expr::Equals { .. } | Expr::Selector(..) => self.expand(expr),
            Expr::Record(fields) => {
                let components = self.record_fields(fields);
                self.tuple(components)
            }
            Expr::List(elements) => self.list(elements),
            Expr::Fn(clauses) => self.closure(clauses),
            Expr::Primitive(name, operands, span) => self.primitive(name, operands, *span),
            Expr::Sequence(steps) => {
                for step in &steps[..steps.len() - 1] {
                    self.value(step);
                }
                return self.tail(&steps[steps.len() - 1]);
            }
            Expr::Let(declarations, body) => {
                declarations.iter().for_each(|declaration| self.declaration(declaration, false));
                return self.tail(body);
            }
            Expr::Apply(.., span) => return self.at(*span, |this| this.application(expr)),
            Expr::Handle(body, clauses) => return self.handle(body, clauses),
            Expr::Raise(exception) => return Tail::Raise(Effect::Perform, self.value(exception)),
            Expr::If(parts) => {
                let condition = self.value(&parts[0]);
                return Builder::branch(
                    condition,
                    self.block(|it| it.tail(&parts[1])),
                    self.block(|it| it.tail(&parts[2])),
                );
            }
            Expr::While(parts) => return self.repeat(&parts[0], &parts[1]),
            Expr::Case(subject, clauses) => {
                let subject = self.value(subject);
                return self.match_or_raise(&[subject], clauses);
            }
        };
        Tail::Return(vec![atom])
    }

    /// The elements of a long list go into cells at once, so that few are live. If their order matters, it is reversed.
    fn list(&mut self, elements: &'p [Expr]) -> Atom {
        let [nil, cons] = [0, 1].map(|index| self.data_constructor(TyCon::LIST, index));
        if elements.len() <= MOST_WAITING_ELEMENTS {
            let heads: Vec<Atom> = elements.iter().map(|element| self.value(element)).collect();
            return heads.into_iter().rfold(Atom::Con(nil), |rest, head| self.il.construct(cons, vec![head, rest]));
        }
        let prepend = |rest, element: &'p Expr| {
            let head = self.value(element);
            self.il.construct(cons, vec![head, rest])
        };
        if elements.iter().all(Expr::is_nonexpansive) {
            return elements.iter().rfold(Atom::Con(nil), prepend);
        }
        let reversed = elements.iter().fold(Atom::Con(nil), prepend);
        self.value_of(|this| this.perform(this.basis("List.rev"), vec![reversed]))
    }

    fn variable(&mut self, var: Var, types: &[Ty]) -> Atom {
        if self.thunks.contains(&var) {
            return self.il.bind(Op::Force(self.bound[&var]));
        }
        let types = if types.is_empty() { &self.program.vars[var].equalities } else { types };
        self.at_types(self.bound[&var], types)
    }

    fn overloaded(&mut self, name: Name, ty: Ty) -> Atom {
        let structure = match self.program.types.head(ty) {
            Some(TyCon::INT_INF) => "IntInf",
            Some(TyCon::WORD) => "Word",
            Some(TyCon::REAL) => "Real",
            Some(TyCon::CHAR) => "Char",
            Some(TyCon::STRING) => "String",
            _ => "Int",
        };
        self.basis(&format!("{structure}.{name}"))
    }

    /// Evaluates the fields as they are written, and yields them as they are laid out.
    fn record_fields(&mut self, fields: &'p [(Name, Expr)]) -> Vec<Atom> {
        let mut values: Vec<(Name, Atom)> = fields.iter().map(|(label, field)| (*label, self.value(field))).collect();
        sort_fields(&mut values);
        values.into_iter().map(|(_, value)| value).collect()
    }

    /// A built-in function as a value.
    fn expand(&mut self, built_in: &'p Expr) -> Atom {
        let function = self.function(1, |this, args| this.run_built_in(built_in, args[0]));
        self.il.bind(function)
    }

    fn run_built_in(&mut self, function: &'p Expr, argument: Atom) -> Tail {
        match *function {
            Expr::Constructor(constructor) => Tail::Return(vec![self.construct(constructor, argument)]),
            Expr::Selector(label, record) => {
                let fields = self.program.types.fields(record);
                let (con, index) =
                    (self.tuple_constructor(fields.len()), fields.iter().take_while(|it| it.0 != label).count());
                Tail::Return(vec![self.il.field(con, index, argument)])
            }
            Expr::Equals { operand, is_negated } => {
                let operands = self.components(argument, 2);
                self.compare(operand, is_negated, &operands)
            }
            _ => unreachable!("no other function is built in"),
        }
    }

    /// Applies a built-in function, with no tuple for an argument that is written as one.
    fn apply_built_in(&mut self, function: &'p Expr, argument: &'p Expr) -> Tail {
        match (function, argument) {
            (&Expr::Constructor(Constructor::Data(tycon, index)), Expr::Record(fields)) => {
                let (con, values) = (self.data_constructor(tycon, index), self.record_fields(fields));
                let values = if self.arity(con) == 1 { vec![self.tuple(values)] } else { values };
                Tail::Return(vec![self.il.construct(con, values)])
            }
            (&Expr::Equals { operand, is_negated }, Expr::Record(fields)) => {
                let operands = self.record_fields(fields);
                self.compare(operand, is_negated, &operands)
            }
            _ => {
                let argument = self.value(argument);
                self.run_built_in(function, argument)
            }
        }
    }

    /// Curried arguments share one call, where that keeps the order of effects.
    fn application(&mut self, expr: &'p Expr) -> Tail {
        let is_built_in = |it: &Expr| matches!(it, Expr::Constructor(_) | Expr::Selector(..) | Expr::Equals { .. });
        let (mut head, mut arguments) = (expr, Vec::new());
        while let Expr::Apply(function, argument, _) = head {
            match is_built_in(function) {
                true if arguments.is_empty() => return self.apply_built_in(function, argument),
                true => break,
                false => arguments.push(&**argument),
            }
            head = function;
        }
        let mut idle = if let Expr::Var(var, _) = head { self.arities.get(var).copied().unwrap_or(1) } else { 1 };
        let (mut callee, mut args) = (self.value(head), Vec::new());
        for argument in arguments.into_iter().rev() {
            if args.len() >= idle && !argument.is_nonexpansive() {
                (callee, idle) = (self.value_of(|this| this.perform(callee, std::mem::take(&mut args))), 1);
            }
            args.push(self.value(argument));
        }
        self.perform(callee, args)
    }

    fn repeat(&mut self, condition: &'p Expr, step: &'p Expr) -> Tail {
        let name = self.il.var(Name::from("while"));
        let body = self.block(|this| {
            let condition = this.value(condition);
            let again = this.block(|this| {
                this.value(step);
                Tail::Jump(name, Vec::new())
            });
            Builder::branch(condition, again, Tail::Return(vec![this.unit()]).into())
        });
        self.il.push(Stmt::Joins(vec![Join { name, params: Vec::new(), body }]));
        Tail::Jump(name, Vec::new())
    }
}
