//! The syntax of `ModalTypes`: brackets, escapes, code types and guest names.

use super::{Kind, Parsed, Parser, Token, fail};
use crate::ast::*;

impl Parser<'_> {
    pub(super) fn at_code_bracket(&self) -> bool {
        self.at(Kind::OpenBracket) && self.token().text == "<["
    }

    fn close_code_bracket(&mut self, open: Token) -> Parsed<()> {
        if self.bump_if(self.at(Kind::CloseBracket) && self.token().text == "]>") {
            return Ok(());
        }
        self.unexpected("`]>`").map_err(|error| Box::new(error.related(open.span, "to close this")))
    }

    /// `<[ e ]>`, `~~e` or `%%e`.
    pub(super) fn staged(&mut self) -> Parsed<Expr> {
        let token = self.bump();
        let (mark, body) = match token.text.as_str() {
            "~~" => (StageMark::Escape, self.nested(Self::atom)?),
            "%%" => (StageMark::Persist, self.nested(Self::atom)?),
            _ => {
                let body = self.expression()?;
                self.close_code_bracket(token)?;
                (StageMark::Bracket { first_local: LocalId(0) }, body)
            }
        };
        Ok(Expr::new(ExprKind::Staged(Box::new(Staged { mark, body })), self.since(token.span)))
    }

    /// `<[ t ]>@c`
    pub(super) fn code_type(&mut self) -> Parsed<Type> {
        let open = self.bump();
        let guest = self.ty()?;
        self.close_code_bracket(open)?;
        if !self.eat(Kind::At) {
            return fail(self.since(open.span), "a code type needs a classifier after it, as in `<[ t ]>@c`");
        }
        let classifier = self.nested(Self::atomic_type)?;
        let code = Type::con(Name::of_global(code_entity("Code", Namespace::Type), open.span));
        Ok(Type { span: self.since(open.span), ..Type::apply(Type::apply(code, classifier), guest) })
    }

    /// If `<[ f ]>` or `<[ (+) ]>` comes next: how many tokens it takes. See Note [Guest names].
    pub(super) fn guest_name_length(&self) -> Option<usize> {
        let length = match (self.kind_ahead(1), self.kind_ahead(2), self.kind_ahead(3)) {
            _ if !self.at_code_bracket() => return None,
            (Kind::VarId, ..) => 3,
            (Kind::OpenParen, symbol, Kind::CloseParen) if symbol.is_variable_symbol() => 5,
            _ => return None,
        };
        (self.token_at(self.position + length - 1).text == "]>").then_some(length)
    }

    /// The `(**)` of `forall g (**) u.`, if it comes next.
    pub(super) fn operator_type_binder(&mut self) -> Parsed<Option<TypeBinder>> {
        if !(self.has(crate::Extension::ModalTypes) && self.at(Kind::OpenParen) && self.at_variable()) {
            return Ok(None);
        }
        Ok(Some(TypeBinder { name: self.variable_binder()?, kind: None, visibility: Visibility::Specified }))
    }
}
