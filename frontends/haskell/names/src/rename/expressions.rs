//! Expressions and statements.

use super::Renamer;
use super::fixity::{Operator, take_outer_operator};
use hsc_haskell_syntax::ast::*;
use std::mem::replace;

impl Renamer<'_> {
    fn exprs<'e>(&mut self, exprs: impl IntoIterator<Item = &'e mut Expr>) {
        exprs.into_iter().for_each(|expr| self.expr(expr));
    }

    pub(super) fn expr(&mut self, expr: &mut Expr) {
        use ExprKind as E;
        match &mut expr.kind {
            E::Var(name) if name.text.starts_with('_') && name.qualifier().is_none() => {
                if !self.try_resolve(name, Namespace::Value) {
                    expr.kind = E::Hole(name.text);
                    self.locals.note_hole(expr.span);
                }
            }
            E::Var(name) | E::Con(name) => self.resolve(name, Namespace::Value),
            E::Hole(_) => self.locals.note_hole(expr.span),
            E::Literal(_) | E::ImplicitParameter(_) | E::Label(_) => {}
            E::App(function, arguments) => {
                self.expr(function);
                arguments.iter_mut().for_each(|argument| self.argument(argument));
            }
            E::Negate(inner) | E::Uninstantiated(inner) | E::GetField(inner, _) => self.expr(inner),
            E::LeftSection { operand, operator } | E::RightSection { operator, operand } => {
                self.exprs([&mut **operator, operand])
            }
            E::Lambda(clauses) => self.clauses(clauses, "this `\\cases`"),
            E::Let(bindings, body) => self.scoped(|renamer| {
                renamer.local_bindings(bindings);
                renamer.expr(body);
            }),
            E::If(test, yes, no) => self.exprs([&mut **test, yes, no]),
            E::MultiIf(alternatives) => self.guarded(alternatives),
            E::Case(scrutinee, clauses) => {
                self.expr(scrutinee);
                self.clauses(clauses, "this `case`");
            }
            E::Do(statements, last) | E::Comprehension(last, statements) => self.statements(statements, last),
            E::Tuple(parts) | E::List(parts) => self.exprs(parts),
            E::Range { from, then, to } => self.exprs([from].into_iter().chain(then).chain(to).map(|part| &mut **part)),
            E::Construct(constructor, fields) => {
                self.constructor_fields(constructor, fields);
                self.exprs(fields.iter_mut().map(|field| &mut field.value));
            }
            E::Update(record, fields) => {
                self.update_fields(fields);
                self.exprs(fields.iter_mut().map(|field| &mut field.value).chain([&mut **record]));
            }
            E::Annotated(inner, scheme) => self.scoped(|renamer| {
                renamer.signature(scheme);
                renamer.enter_signature(scheme);
                renamer.expr(inner);
            }),
            E::LetImplicit(bindings, body) => {
                self.exprs(bindings.iter_mut().map(|b| &mut b.value).chain([&mut **body]))
            }
            E::FunctorCase(case) => self.functor_case(case),
            E::Staged(staged) => self.staged(staged, expr.span),
            E::Sugar(sugar) => {
                let sugar = replace(&mut **sugar, ExprSugar::Projection(Vec::new()));
                expr.kind = self.expand(sugar, expr.span);
            }
        }
    }

    fn argument(&mut self, argument: &mut Argument) {
        match argument {
            Argument::Value(value) => self.expr(value),
            Argument::Type(ty) => self.ty(ty),
        }
    }

    /// Gives the tree, and the operator at its root.
    pub(super) fn infix(&mut self, mut items: Vec<InfixItem<Expr>>) -> (Expr, Option<Operator>) {
        for item in &mut items {
            match item {
                InfixItem::Operand(operand) => self.expr(operand),
                InfixItem::Operator(name) => self.resolve(name, Namespace::Value),
                InfixItem::Negation(_) => {}
            }
        }
        self.associate(items, |left, operator, right| {
            let span = left.as_ref().map_or(operator.span, |left| left.span).to(right.span);
            match left {
                Some(left) => Expr::apply(Expr::named(operator), [left, right], span),
                None => Expr::new(ExprKind::Negate(Box::new(right)), span),
            }
        })
    }

    pub(super) fn section(&mut self, mut items: Vec<InfixItem<Expr>>) -> ExprKind {
        let (mut name, is_left) = take_outer_operator(&mut items).expect("a section has an operator at one end");
        self.resolve(&mut name, Namespace::Value);
        let (operand, root) = self.infix(items);
        self.check_applies_last(name, root, is_left);
        let (operator, operand) = (Box::new(Expr::named(name)), Box::new(operand));
        if is_left { ExprKind::LeftSection { operand, operator } } else { ExprKind::RightSection { operator, operand } }
    }

    /// Statements, and the expression that sees what they bind.
    pub(super) fn statements(&mut self, statements: &mut [Statement], last: &mut Expr) {
        self.scoped(|renamer| {
            statements.iter_mut().for_each(|statement| renamer.statement(statement));
            renamer.expr(last);
        });
    }

    /// Leaves what it binds in scope.
    pub(super) fn statement(&mut self, statement: &mut Statement) {
        match &mut statement.kind {
            StatementKind::Bind(pattern, value) => {
                self.expr(value);
                self.matching_patterns(std::slice::from_mut(pattern));
            }
            StatementKind::Let(bindings) => self.local_bindings(bindings),
            StatementKind::LetImplicit(bindings) => self.exprs(bindings.iter_mut().map(|binding| &mut binding.value)),
            StatementKind::Expr(value) => self.expr(value),
            StatementKind::Sugar(recursive) => {
                statement.kind = self.tie_knot(std::mem::take(recursive), statement.span);
                self.statement(statement);
            }
        }
    }
}
