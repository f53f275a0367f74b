//! Parses expressions.

use super::ast::{Clause, Constant, Expr, ExprKind, Ident, numbered};
use super::lexer::Token;
use super::parser::{Dialect, Parsed, Parser};
use hsc_il::Name;

fn combine(left: Expr, operator: Ident, right: Expr) -> Expr {
    let span = left.span.to(right.span);
    let operands = Expr::new(ExprKind::Record(numbered([left, right])), span);
    Expr::new(ExprKind::Apply(Expr::new(ExprKind::Identifier(operator.name), operator.span), operands), span)
}

fn sequence(mut steps: Vec<Expr>) -> Expr {
    let span = steps[0].span.to(steps[steps.len() - 1].span);
    if steps.len() == 1 { steps.remove(0) } else { Expr::new(ExprKind::Sequence(steps), span) }
}

impl Parser {
    pub(super) fn expression(&mut self) -> Parsed<Expr> {
        self.nested(Self::handled_expression)
    }

    fn handled_expression(&mut self) -> Parsed<Expr> {
        let start = self.span();
        let body = self.connected("orelse", ExprKind::OrElse, |this| {
            this.connected("andalso", ExprKind::AndAlso, Self::typed_expression)
        })?;
        Ok(if self.eat("handle") { Expr::new(ExprKind::Handle(body, self.rules()?), self.since(start)) } else { body })
    }

    fn connected(
        &mut self,
        connective: &str,
        join: fn(Expr, Expr) -> ExprKind,
        operand: fn(&mut Self) -> Parsed<Expr>,
    ) -> Parsed<Expr> {
        let left = operand(self)?;
        if !self.eat(connective) {
            return Ok(left);
        }
        self.deepen()?;
        let start = left.span;
        Ok(Expr::new(join(left, self.connected(connective, join, operand)?), self.since(start)))
    }

    fn typed_expression(&mut self) -> Parsed<Expr> {
        let start = self.span();
        if let Some(kind) = self.open_ended()? {
            return Ok(Expr::new(kind, self.since(start)));
        }
        let mut expr = self.infix(true, Self::application, combine)?;
        while let Some(ty) = self.type_after(":")? {
            self.deepen()?;
            expr = Expr::new(ExprKind::Typed(expr, ty), self.since(start));
        }
        Ok(expr)
    }

    /// The forms that start with a reserved word and reach as far to the right as they can.
    fn open_ended(&mut self) -> Parsed<Option<ExprKind>> {
        Ok(Some(match self.reserved() {
            "raise" => ExprKind::Raise(self.expression_after("raise")?),
            "if" => ExprKind::If(
                self.expression_after("if")?,
                self.expression_after("then")?,
                self.expression_after("else")?,
            ),
            "while" => ExprKind::While(self.expression_after("while")?, self.expression_after("do")?),
            "case" => ExprKind::Case(self.expression_after("case")?, self.expect("of").and_then(|()| self.rules())?),
            "fn" => ExprKind::Fn(self.expect("fn").and_then(|()| self.rules())?),
            _ => return Ok(None),
        }))
    }

    pub(super) fn expression_after(&mut self, word: &str) -> Parsed<Expr> {
        self.expect(word)?;
        self.expression()
    }

    fn rules(&mut self) -> Parsed<Vec<Clause>> {
        self.separated("|", |this| Ok(Clause { patterns: vec![this.pattern()?], body: this.expression_after("=>")? }))
    }

    fn application(&mut self) -> Parsed<Expr> {
        let start = self.span();
        let mut expr = self.atomic_expression()?;
        while self.starts_atomic_expression() {
            self.deepen()?;
            expr = Expr::new(ExprKind::Apply(expr, self.atomic_expression()?), self.since(start));
        }
        Ok(expr)
    }

    fn starts_atomic_expression(&self) -> bool {
        match self.reserved() {
            "#" | "let" => true,
            "_" => self.dialect == Dialect::Basis,
            _ => self.starts_atomic_pattern(),
        }
    }

    fn atomic_expression(&mut self) -> Parsed<Expr> {
        let start = self.span();
        let kind = if !self.starts_atomic_expression() {
            return self.expected("an expression");
        } else if let Some(constant) = self.constant() {
            ExprKind::Constant(constant)
        } else if self.eat("#") {
            ExprKind::Selector(self.label()?.name)
        } else if self.eat("[") {
            ExprKind::List(self.until("]", Self::expression)?)
        } else if self.eat("{") {
            ExprKind::Record(self.record(false, |this, _| this.expression_after("="))?.0)
        } else if self.eat("(") {
            self.parenthesised()?
        } else if self.eat("let") {
            self.let_expression()?
        } else if self.eat("_") {
            self.primitive()?
        } else if self.eat("op") && self.eat("=") {
            ExprKind::Identifier(Name::from("="))
        } else {
            ExprKind::Identifier(self.identifier()?.name)
        };
        Ok(Expr::new(kind, self.since(start)))
    }

    fn parenthesised(&mut self) -> Parsed<ExprKind> {
        let mut parts = if self.reserved() == ")" { Vec::new() } else { self.separated(",", Self::expression)? };
        let kind = if parts.len() == 1 {
            while self.eat(";") {
                parts.push(self.expression()?);
            }
            *sequence(parts).kind
        } else {
            ExprKind::Record(numbered(parts))
        };
        self.expect(")")?;
        Ok(kind)
    }

    fn let_expression(&mut self) -> Parsed<ExprKind> {
        let outer = self.fixities.len();
        let declarations = self.declarations_before("in")?;
        let body = sequence(self.separated(";", Self::expression)?);
        self.expect("end")?;
        self.fixities.truncate(outer);
        Ok(ExprKind::Let(declarations, body))
    }

    fn primitive(&mut self) -> Parsed<ExprKind> {
        let (Token::Identifier(_), Token::Constant(Constant::String(name))) = (self.peek(), self.peek_ahead(1)) else {
            return self.expected("`prim` and the name of a primitive");
        };
        let name = Name::from(&String::from_utf8_lossy(name));
        self.advance();
        self.advance();
        self.expect("(")?;
        Ok(ExprKind::Primitive(name, self.until(")", Self::expression)?))
    }
}
