//! Operator sequences, applications and the expressions that start with a keyword.

use super::layout::Block;
use super::statement::LocalBindings;
use super::{Kind, Parsed, Parser};
use crate::Extension;
use crate::ast::*;
use hsc_diagnostics::{Diagnostic, Span};

pub fn sugar(sugar: ExprSugar) -> ExprKind {
    ExprKind::Sugar(Box::new(sugar))
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Parsed<Expr> {
        let start = self.span();
        let items = self.infix_items(Vec::new())?;
        self.finish_expression(items, start)
    }

    /// Makes an expression of an operator sequence and any `:: type` after it.
    pub(super) fn finish_expression(&mut self, mut items: Vec<InfixItem<Expr>>, start: Span) -> Parsed<Expr> {
        let expr = match items.pop() {
            Some(InfixItem::Operand(only)) if items.is_empty() => only,
            Some(last @ InfixItem::Operand(_)) => {
                items.push(last);
                Expr::new(sugar(ExprSugar::Infix(items)), self.since(start))
            }
            _ => return self.unexpected("an expression"),
        };
        Ok(match self.after(Kind::DoubleColon, Self::scheme)? {
            Some(scheme) => Expr::new(ExprKind::Annotated(Box::new(expr), Box::new(scheme)), self.since(start)),
            None => expr,
        })
    }

    /// Adds operands and operators to `items`. The last is an operator only if `)` follows it.
    pub(super) fn infix_items(&mut self, mut items: Vec<InfixItem<Expr>>) -> Parsed<Vec<InfixItem<Expr>>> {
        loop {
            if self.at(Kind::Minus) && !self.at_tight_negation() {
                items.push(InfixItem::Negation(self.bump().span));
            }
            items.push(InfixItem::Operand(self.nested(Self::application)?));
            if !self.at_operator() {
                return Ok(items);
            }
            items.push(InfixItem::Operator(self.expression_operator()?));
            self.check_chain(items.len() / 2, "operators")?;
            if self.at(Kind::CloseParen) {
                return Ok(items);
            }
        }
    }

    pub(super) fn expression_operator(&mut self) -> Parsed<Name> {
        let token = *self.token();
        if matches!(token.kind, Kind::Bang | Kind::Tilde) && token.is_prefix() && !self.extensions.report_edition {
            let message = format!("`{}` written like this marks a pattern, but this is an expression", token.text);
            let help = "for the operator, put a space after it, or compile with `-XHaskell2010`";
            self.diagnostics.push(Diagnostic::error(token.span, message).help(help));
        }
        self.operator()
    }

    pub(super) fn at_tight_negation(&self) -> bool {
        self.at(Kind::Minus) && self.has(Extension::LexicalNegation) && self.token().is_prefix()
    }

    fn at_keyword_expression(&self) -> bool {
        matches!(self.kind(), Kind::Backslash | Kind::Let | Kind::If | Kind::Case | Kind::Do | Kind::Mdo)
    }

    fn application(&mut self) -> Parsed<Expr> {
        let (start, starts_with_keyword) = (self.span(), self.at_keyword_expression());
        let function = if starts_with_keyword { self.keyword_expression()? } else { self.atom()? };
        if starts_with_keyword && !self.has(Extension::BlockArguments) {
            return Ok(function);
        }
        let mut arguments = Vec::new();
        while let Some(argument) = self.argument()? {
            arguments.push(argument);
        }
        if arguments.is_empty() {
            return Ok(function);
        }
        Ok(Expr::new(ExprKind::App(Box::new(function), arguments), self.since(start)))
    }

    fn argument(&mut self) -> Parsed<Option<Argument>> {
        let token = *self.token();
        Ok(if self.at_atom() {
            Some(Argument::Value(self.atom()?))
        } else if self.at_type_argument() {
            self.require(Extension::TypeApplications, token.span, "a type argument");
            self.bump();
            Some(Argument::Type(self.atomic_type()?))
        } else if self.at_keyword_expression() {
            if !self.has(Extension::BlockArguments) {
                let what = format!("`{}` as an argument, without `$` or parentheses,", token.text);
                self.require(Extension::BlockArguments, token.span, &what);
            }
            Some(Argument::Value(self.keyword_expression()?))
        } else {
            None
        })
    }

    fn keyword_expression(&mut self) -> Parsed<Expr> {
        let keyword = self.bump();
        let kind = match keyword.kind {
            Kind::Backslash => ExprKind::Lambda(self.lambda_clauses(keyword.span)?),
            Kind::Let => {
                let bindings = self.local_bindings()?;
                self.let_body(bindings)?
            }
            Kind::If => self.conditional(keyword.span)?,
            Kind::Case => {
                let scrutinee = self.expression()?;
                self.expect(Kind::Of, "`of`")?;
                ExprKind::Case(Box::new(scrutinee), self.alternatives(keyword.span)?)
            }
            _ => match self.do_block(keyword.span)? {
                (statements, last) if keyword.kind == Kind::Mdo => sugar(ExprSugar::RecursiveDo(statements, last)),
                (statements, last) => ExprKind::Do(statements, Box::new(last)),
            },
        };
        Ok(Expr::new(kind, self.since(keyword.span)))
    }

    /// `in body`
    pub(super) fn let_body(&mut self, bindings: LocalBindings) -> Parsed<ExprKind> {
        self.expect(Kind::In, "`in`")?;
        Ok(bindings.around(self.expression()?))
    }

    fn lambda_clauses(&mut self, start: Span) -> Parsed<Vec<Clause>> {
        if self.eat(Kind::Case) {
            self.require(Extension::LambdaCase, self.since(start), "`\\case`");
            return self.alternatives(start);
        }
        if self.has(Extension::LambdaCase) && self.eat_word("cases") {
            return self.block_of(Block::Cases, |parser| parser.alternative(Self::atomic_patterns));
        }
        let mut patterns = vec![self.atomic_pattern()?];
        patterns.extend(self.atomic_patterns()?);
        self.expect(Kind::RightArrow, "`->`")?;
        let rhs = Rhs::plain(self.expression()?);
        Ok(vec![Clause { patterns, rhs, span: self.since(start) }])
    }

    fn alternatives(&mut self, keyword: Span) -> Parsed<Vec<Clause>> {
        let one_pattern = |parser: &mut Self| parser.alternative(|parser| Ok(vec![parser.alternative_pattern()?]));
        let clauses = self.block_of(Block::Plain, one_pattern)?;
        if clauses.is_empty() {
            self.require(Extension::EmptyCase, keyword, "a `case` without alternatives");
        }
        Ok(clauses)
    }

    fn alternative(&mut self, patterns: fn(&mut Self) -> Parsed<Vec<Pattern>>) -> Parsed<Clause> {
        let start = self.span();
        let patterns = patterns(self)?;
        let rhs = self.rhs(Kind::RightArrow)?;
        Ok(Clause { patterns, rhs, span: self.since(start) })
    }

    fn conditional(&mut self, keyword: Span) -> Parsed<ExprKind> {
        if matches!(self.kind(), Kind::Bar | Kind::OpenBrace) {
            self.require(Extension::MultiWayIf, keyword, "`if` with guards");
            return self.multi_way_guards().map(ExprKind::MultiIf);
        }
        let test = self.expression()?;
        let mut branch = |keyword, what| {
            self.skip_separator_before(keyword);
            self.expect(keyword, what)?;
            self.expression().map(Box::new)
        };
        Ok(ExprKind::If(Box::new(test), branch(Kind::Then, "`then`")?, branch(Kind::Else, "`else`")?))
    }

    /// The guards form a block that a line further left ends, but in which no line starts a new item.
    fn multi_way_guards(&mut self) -> Parsed<Vec<Guarded>> {
        if self.at(Kind::Bar) {
            let indent = self.indent.max(self.token().column - 1);
            return self.with_indent(indent, |parser| parser.guarded_bodies(Kind::RightArrow));
        }
        let open = self.bump();
        self.with_indent(0, |parser| {
            let alternatives = parser.guarded_bodies(Kind::RightArrow)?;
            parser.close(open)?;
            Ok(alternatives)
        })
    }
}
