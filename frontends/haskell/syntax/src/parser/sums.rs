//! Unboxed sums, which are read as nests of the library's `UnboxedSum`.

use super::{Kind, Parsed, Parser, Token};
use crate::Extension;
use crate::ast::{Expr, Name, Pattern, Type};

impl Parser<'_> {
    /// Whether the `(#` just taken opens a sum.
    fn sees_sum(&self, open: Token) -> bool {
        open.text == "(#" && self.sees(Kind::Bar, &[Kind::Comma, Kind::Case, Kind::If, Kind::Let])
    }

    /// `| | x |`, with `wrap` applying each constructor from the inside out.
    fn sum_alternative<T>(
        &mut self,
        open: Token,
        item: fn(&mut Self) -> Parsed<T>,
        wrap: fn(Name, T) -> T,
    ) -> Parsed<T> {
        let bars = |parser: &mut Self| (0..).take_while(|_| parser.eat(Kind::Bar)).count();
        let (before, inside, after) = (bars(self), item(self)?, bars(self));
        let constructors = (after > 0).then_some("FirstOfSum").into_iter().chain(vec!["RestOfSum"; before]);
        Ok(constructors.fold(inside, |inner, name| wrap(Name::known(name, open.span), inner)))
    }

    pub(super) fn sum_expression(&mut self, open: Token) -> Parsed<Expr> {
        self.sum_alternative(open, Self::expression, |name, inner| {
            let span = name.span.to(inner.span);
            Expr::apply(Expr::named(name), [inner], span)
        })
    }

    pub(super) fn sum_pattern(&mut self, open: Token) -> Parsed<Pattern> {
        self.sum_alternative(open, Self::annotated_pattern, |name, inner| Pattern::con(name, vec![inner], name.span))
    }

    pub(super) fn sum_type(&mut self, open: Token) -> Parsed<Type> {
        let first = self.ty()?;
        if !self.eat(Kind::Bar) {
            return Ok(first);
        }
        let (sum, rest) = (Type::con(Name::known("UnboxedSum", open.span)), self.nested(|it| it.sum_type(open))?);
        Ok(Type::apply(Type::apply(sum, first), rest))
    }

    /// At an opening parenthesis: the sum that it holds, if it does.
    pub(super) fn enclosed_sum<T>(&mut self, sum: fn(&mut Self, Token) -> Parsed<T>) -> Parsed<Option<T>> {
        let open = self.bump();
        if !self.sees_sum(open) {
            self.position -= 1;
            return Ok(None);
        }
        self.require(Extension::UnboxedSums, open.span, "an unboxed sum");
        let inside = sum(self, open)?;
        self.close(open).map(|()| Some(inside))
    }
}
