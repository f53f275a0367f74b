//! Expressions that need no parentheses: names, literals, brackets and records.

use super::expression::sugar;
use super::names::check_tuple_size;
use super::{Kind, Parsed, Parser, Token, fail};
use crate::Extension;
use crate::ast::*;

impl Parser<'_> {
    pub(super) fn at_atom(&self) -> bool {
        use Kind::*;
        matches!(
            self.kind(),
            VarId | ConId | Literal | OpenParen | OpenBracket | Underscore | ImplicitParameter | Label
        ) || self.at(Escape)
            || self.at_tight_negation()
            || self.at_uninstantiated()
    }

    pub(super) fn atom(&mut self) -> Parsed<Expr> {
        let start = self.span();
        let may_construct = self.at_constructor();
        let (mut expr, mut count) = (self.primary()?, 0);
        loop {
            self.check_chain(count, "updates and selections")?;
            count += 1;
            let kind = if self.at(Kind::OpenBrace) {
                self.record(expr, may_construct)?
            } else if self.at_field_selection() && self.token().is_tight() {
                self.bump();
                ExprKind::GetField(Box::new(expr), self.bump().text)
            } else {
                return Ok(expr);
            };
            expr = Expr::new(kind, self.since(start));
        }
    }

    fn at_field_selection(&self) -> bool {
        let is_label = self.kind_ahead(1) == Kind::VarId && self.token_at(self.position + 1).qualifier.is_none();
        self.at(Kind::Dot) && self.has(Extension::OverloadedRecordDot) && self.token().touches_right && is_label
    }

    fn primary(&mut self) -> Parsed<Expr> {
        if self.at(Kind::Escape) || self.at_code_bracket() {
            return self.staged();
        }
        if self.at_name() {
            return self.name().map(Expr::named);
        }
        if let Some(tuple) = self.eat_tuple_constructor(Namespace::Value)? {
            return Ok(Expr::named(tuple));
        }
        let start = self.span();
        let kind = match self.kind() {
            Kind::Literal => ExprKind::Literal(self.literal()?),
            Kind::Tilde if self.at_uninstantiated() => self.uninstantiated()?,
            Kind::Underscore => ExprKind::Hole(self.bump().text),
            Kind::ImplicitParameter => ExprKind::ImplicitParameter(self.bump().text),
            Kind::Label => ExprKind::Label(self.bump().text),
            Kind::Minus if self.at_tight_negation() && self.eat(Kind::Minus) => {
                ExprKind::Negate(Box::new(self.atom()?))
            }
            Kind::OpenParen if let Some(sum) = self.enclosed_sum(Self::sum_expression)? => sum.kind,
            Kind::OpenParen | Kind::OpenBracket => {
                let open = self.bump();
                let kind = if open.kind == Kind::OpenParen { self.parenthesised(open)? } else { self.list(open)? };
                self.close(open)?;
                kind
            }
            _ => return self.unexpected("an expression"),
        };
        Ok(Expr::new(kind, self.since(start)))
    }

    fn record(&mut self, head: Expr, may_construct: bool) -> Parsed<ExprKind> {
        let start = self.span();
        let (fields, has_wildcard) = self.record_fields(Self::expression, Expr::named)?;
        match head.kind {
            ExprKind::Con(name) if may_construct && has_wildcard => {
                Ok(sugar(ExprSugar::ConstructWildcard(name, fields)))
            }
            ExprKind::Con(name) if may_construct => Ok(ExprKind::Construct(name, fields)),
            _ if has_wildcard => fail(self.since(start), "a record update cannot use `..`"),
            _ if fields.is_empty() => fail(self.since(start), "a record update needs at least one field"),
            _ => Ok(ExprKind::Update(Box::new(head), fields)),
        }
    }

    /// What stands between parentheses.
    fn parenthesised(&mut self, open: Token) -> Parsed<ExprKind> {
        if self.at_field_selection() {
            let labels = self.repeated(Self::at_field_selection, |parser| {
                parser.bump();
                Ok(parser.bump().text)
            })?;
            return Ok(sugar(ExprSugar::Projection(labels)));
        }
        let is_negation = self.at(Kind::Minus) && (self.at_tight_negation() || !self.has(Extension::LexicalNegation));
        if self.at_operator() && !is_negation && !self.at_uninstantiated() {
            let operator = InfixItem::Operator(self.expression_operator()?);
            return match self.infix_items(vec![operator])? {
                items if matches!(items.last(), Some(InfixItem::Operand(_))) => Ok(sugar(ExprSugar::Section(items))),
                _ => self.unexpected("an expression"),
            };
        }
        if self.at(Kind::Comma) {
            return self.tuple(None, open);
        }
        let start = self.span();
        let items = self.infix_items(Vec::new())?;
        if matches!(items.last(), Some(InfixItem::Operator(_))) {
            return Ok(sugar(ExprSugar::Section(items)));
        }
        match self.finish_expression(items, start)? {
            first if self.at(Kind::Comma) => self.tuple(Some(first), open),
            only if open.text == "(#" => Ok(Expr::apply(Expr::named(Name::known("MkSolo", start)), [only], start).kind),
            only => Ok(only.kind),
        }
    }

    fn tuple(&mut self, first: Option<Expr>, open: Token) -> Parsed<ExprKind> {
        let mut components = vec![first];
        while self.eat(Kind::Comma) {
            let is_missing = matches!(self.kind(), Kind::Comma | Kind::CloseParen);
            components.push(if is_missing { None } else { Some(self.expression()?) });
        }
        let span = open.span.to(self.span());
        check_tuple_size(components.len(), span)?;
        if components.iter().all(Option::is_some) {
            return Ok(ExprKind::Tuple(components.into_iter().flatten().collect()));
        }
        self.require(Extension::TupleSections, span, "a tuple with a missing component");
        Ok(sugar(ExprSugar::TupleSection(components)))
    }

    /// What stands between square brackets.
    fn list(&mut self, open: Token) -> Parsed<ExprKind> {
        if self.at(Kind::CloseBracket) {
            let nil = Name::of_global(Global::prim("[]", Namespace::Value), open.span.to(self.span()));
            return Ok(if self.has(Extension::OverloadedLists) {
                ExprKind::List(Vec::new())
            } else {
                ExprKind::Con(nil)
            });
        }
        let first = self.expression()?;
        if self.eat(Kind::Bar) {
            return self.comprehension(first);
        }
        let mut rest =
            self.after(Kind::Comma, |parser| parser.separated(Kind::Comma, Self::expression))?.unwrap_or_default();
        if rest.len() <= 1 && self.eat(Kind::DotDot) {
            let to = if self.at(Kind::CloseBracket) { None } else { Some(Box::new(self.expression()?)) };
            return Ok(ExprKind::Range { from: Box::new(first), then: rest.pop().map(Box::new), to });
        }
        rest.insert(0, first);
        Ok(ExprKind::List(rest))
    }

    fn comprehension(&mut self, body: Expr) -> Parsed<ExprKind> {
        let start = self.span();
        Ok(match <[Vec<Statement>; 1]>::try_from(self.separated(Kind::Bar, Self::qualifiers)?) {
            Ok([qualifiers]) => ExprKind::Comprehension(Box::new(body), qualifiers),
            Err(branches) => {
                self.require(Extension::ParallelListComp, self.since(start), "a comprehension with several `|`");
                sugar(ExprSugar::ParallelComprehension(body, branches))
            }
        })
    }
}
