//! Expressions. Each is checked against the type that its context expects, so that an error points at a small part.

use super::pattern::Binders;
use super::scope::{Namespace, Value};
use super::{Elaborator, Operator};
use crate::syntax::ast::{self, ExprKind, numbered};
use crate::typed::{Clause, Expr, Match};
use crate::types::{Bound, Ty, TyCon};
use hsc_diagnostics::Span;
use hsc_il::Name;
use rustc_hash::FxHashMap;

impl Elaborator {
    pub(super) fn check(&mut self, expr: &ast::Expr, expected: Ty) -> Expr {
        let span = expr.span;
        match &*expr.kind {
            ExprKind::Record(fields) => {
                let types: Vec<(Name, Ty)> = fields.iter().map(|(label, _)| (*label, self.fresh())).collect();
                let record = self.program.types.record(types.clone());
                self.expect(span, expected, record);
                Expr::Record(
                    fields.iter().zip(types).map(|((_, it), (label, ty))| (label, self.check(it, ty))).collect(),
                )
            }
            ExprKind::List(elements) => {
                let element = self.fresh();
                let list = self.applied(TyCon::LIST, vec![element]);
                self.expect(span, expected, list);
                Expr::List(elements.iter().map(|it| self.check(it, element)).collect())
            }
            ExprKind::Sequence(steps) => {
                let mut checked: Vec<Expr> = steps[..steps.len() - 1].iter().map(|step| self.infer(step).0).collect();
                checked.extend(steps.last().map(|last| self.check(last, expected)));
                Expr::Sequence(checked)
            }
            ExprKind::Let(declarations, body) => self.let_expression(declarations, body, expected),
            ExprKind::Handle(body, clauses) => {
                let exception = self.named(TyCon::EXN);
                Expr::Handle(Box::new(self.check(body, expected)), self.clauses(clauses, &[exception], expected, span))
            }
            ExprKind::Raise(exception) => Expr::Raise(Box::new(self.check_named(exception, TyCon::EXN))),
            ExprKind::If(condition, if_true, if_false) => {
                let condition = self.check_named(condition, TyCon::BOOL);
                Expr::If(Box::new([condition, self.check(if_true, expected), self.check(if_false, expected)]))
            }
            ExprKind::Case(subject, clauses) => {
                let (subject, ty) = self.infer(subject);
                Expr::Case(Box::new(subject), self.clauses(clauses, &[ty], expected, span))
            }
            ExprKind::Fn(clauses) => Expr::Fn(self.function_clauses(clauses, expected, span)),
            ExprKind::Primitive(name, operands) => {
                Expr::Primitive(*name, operands.iter().map(|operand| self.infer(operand).0).collect(), span)
            }
            _ => {
                let (checked, found) = self.infer(expr);
                self.expect(span, expected, found);
                checked
            }
        }
    }

    fn check_named(&mut self, expr: &ast::Expr, tycon: TyCon) -> Expr {
        let ty = self.named(tycon);
        self.check(expr, ty)
    }

    fn infer(&mut self, expr: &ast::Expr) -> (Expr, Ty) {
        let span = expr.span;
        match &*expr.kind {
            ExprKind::Constant(constant) => {
                let ty = self.constant_type(constant, span);
                (Expr::Constant(constant.clone(), ty, span), ty)
            }
            ExprKind::Identifier(name) => self.identifier(*name, span),
            ExprKind::Selector(label) => {
                let field = self.fresh();
                let record = self.record_type(vec![(*label, field)], true, span);
                (Expr::Selector(*label, record), self.function(record, field))
            }
            ExprKind::Apply(function, argument) => {
                let ((checked, found), from, to) = (self.infer(function), self.fresh(), self.fresh());
                let expected = self.function(from, to);
                self.expect(function.span, expected, found);
                (Expr::Apply(Box::new(checked), Box::new(self.check(argument, from)), span), to)
            }
            ExprKind::Typed(inner, written) => {
                let written = self.ty(written);
                (self.check(inner, written), written)
            }
            ExprKind::AndAlso(left, right) | ExprKind::OrElse(left, right) => {
                let [left, right] = [left, right].map(|operand| self.check_named(operand, TyCon::BOOL));
                let parts = match *expr.kind {
                    ExprKind::AndAlso(..) => [left, right, Expr::boolean(false)],
                    _ => [left, Expr::boolean(true), right],
                };
                (Expr::If(Box::new(parts)), self.named(TyCon::BOOL))
            }
            ExprKind::While(condition, body) => {
                let parts = [self.check_named(condition, TyCon::BOOL), self.infer(body).0];
                (Expr::While(Box::new(parts)), self.program.types.record(Vec::new()))
            }
            _ => {
                let ty = self.fresh();
                (self.check(expr, ty), ty)
            }
        }
    }

    pub(super) fn identifier(&mut self, name: Name, span: Span) -> (Expr, Ty) {
        match self.scope.value(name) {
            Some(Value::Var(var)) => {
                self.program.uses.push(var);
                let (info, mut copies) = (&self.program.vars[var], FxHashMap::default());
                let mut copy = |ty| self.program.types.instantiate(ty, self.level, &mut copies);
                (Expr::Var(var, info.equalities.iter().map(|&ty| copy(ty)).collect()), copy(info.ty))
            }
            Some(Value::Constructor(it, ty)) => (Expr::Constructor(it), self.use_constructor(it, ty)),
            Some(Value::Overloaded(operator, choices)) => {
                let operand = self.bounded(Bound::Overloaded(choices.to_vec()), span);
                (Expr::Overloaded(name, operand), self.operator_type(operator, operand))
            }
            Some(Value::Equals { is_negated }) => {
                let operand = self.program.types.variable(self.level, true, Bound::Any);
                (Expr::Equals { operand, is_negated }, self.operator_type(Operator::Comparison, operand))
            }
            None => {
                self.unbound(Namespace::Value, name, span);
                (Expr::Record(Vec::new()), self.fresh())
            }
        }
    }

    fn operator_type(&mut self, operator: Operator, operand: Ty) -> Ty {
        let pair = self.program.types.record(numbered([operand, operand]));
        let (from, to) = match operator {
            Operator::Unary => (operand, operand),
            Operator::Binary => (pair, operand),
            Operator::Comparison => (pair, self.named(TyCon::BOOL)),
        };
        self.function(from, to)
    }

    fn let_expression(&mut self, declarations: &[ast::Declaration], body: &ast::Expr, expected: Ty) -> Expr {
        let mark = self.scope.mark();
        let checked = Expr::Let(self.declarations(declarations), Box::new(self.check(body, expected)));
        self.scope.leave(mark);
        checked
    }

    fn function_clauses(&mut self, clauses: &[ast::Clause], expected: Ty, span: Span) -> Match {
        let parameters: Vec<Ty> = clauses[0].patterns.iter().map(|_| self.fresh()).collect();
        let result = self.fresh();
        let ty = parameters.iter().rfold(result, |result, &parameter| self.function(parameter, result));
        self.expect(span, expected, ty);
        self.clauses(clauses, &parameters, result, span)
    }

    fn clauses(&mut self, clauses: &[ast::Clause], subjects: &[Ty], result: Ty, span: Span) -> Match {
        let clause = |clause: &ast::Clause| {
            let (mark, mut binders) = (self.scope.mark(), Binders::default());
            let patterns =
                clause.patterns.iter().zip(subjects).map(|(it, &ty)| self.pattern(it, ty, &mut binders)).collect();
            self.enter(&binders.vars);
            let body = self.check(&clause.body, result);
            self.scope.leave(mark);
            Clause { patterns, body, span: clause.patterns[0].span.to(clause.body.span) }
        };
        Match { clauses: clauses.iter().map(clause).collect(), span }
    }
}
