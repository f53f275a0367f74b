//! Names in their several spellings: plain, in parentheses and in backquotes.

use super::{Kind, Parsed, Parser, Token, fail};
use crate::ast::{Global, MAX_TUPLE, Name, Namespace, is_constructor};
use hsc_diagnostics::Span;
use ustr::{Ustr, ustr};

pub fn name_of(token: Token) -> Name {
    Name::unresolved(token.qualifier, token.text, token.span)
}

pub fn check_tuple_size(size: usize, span: Span) -> Parsed<()> {
    if size > MAX_TUPLE {
        fail(span, format!("a tuple has at most {MAX_TUPLE} components, not {size}"))
    } else {
        Ok(())
    }
}

pub fn unqualified(name: Name) -> Parsed<Name> {
    match name.qualifier() {
        Some(_) => fail(name.span, format!("the qualified name `{name}` cannot be defined here")),
        None => Ok(name),
    }
}

impl Parser<'_> {
    /// If `x`, `C`, `(+)` or `(:+)` comes next: the kind of the name, and how many tokens it takes.
    fn peek_name(&self) -> Option<(Kind, usize)> {
        match (self.kind(), self.kind_ahead(1)) {
            (kind @ (Kind::VarId | Kind::ConId), _) => Some((kind, 1)),
            (Kind::OpenBracket, _) => self.guest_name_length().map(|length| (Kind::VarId, length)),
            (Kind::OpenParen, kind) if kind.is_symbol() && self.kind_ahead(2) == Kind::CloseParen => Some((kind, 3)),
            _ => None,
        }
    }

    pub(super) fn at_name(&self) -> bool {
        self.peek_name().is_some()
    }

    pub(super) fn at_constructor(&self) -> bool {
        matches!(self.peek_name(), Some((Kind::ConId | Kind::ConSym, _)))
    }

    pub(super) fn at_variable(&self) -> bool {
        self.at_name() && !self.at_constructor()
    }

    /// The kind of the token after the name that comes next.
    pub(super) fn kind_after_name(&self) -> Option<Kind> {
        self.peek_name().map(|(_, length)| self.kind_ahead(length))
    }

    pub(super) fn name(&mut self) -> Parsed<Name> {
        let Some((_, length)) = self.peek_name() else { return self.unexpected("a name") };
        let (start, name) = (self.span(), name_of(*self.token_at(self.position + length / 2)));
        let text = if self.at_code_bracket() { crate::ast::guest_name(&name.text) } else { name.text };
        self.position += length;
        Ok(Name { text, span: self.since(start), ..name })
    }

    pub(super) fn variable(&mut self) -> Parsed<Name> {
        if self.at_variable() { self.name() } else { self.unexpected("a variable") }
    }

    pub(super) fn variable_binder(&mut self) -> Parsed<Name> {
        unqualified(self.variable()?)
    }

    pub(super) fn constructor_binder(&mut self) -> Parsed<Name> {
        if self.at_constructor() { unqualified(self.name()?) } else { self.unexpected("a constructor") }
    }

    pub(super) fn at_operator(&self) -> bool {
        self.kind().is_symbol() || self.at(Kind::Backquote)
    }

    pub(super) fn at_constructor_operator(&self) -> bool {
        self.at(Kind::ConSym) || self.at(Kind::Backquote) && self.kind_ahead(1) == Kind::ConId
    }

    /// A symbol, or a name in backquotes.
    pub(super) fn operator(&mut self) -> Parsed<Name> {
        if self.kind().is_symbol() {
            return Ok(name_of(self.bump()));
        }
        let start = self.expect(Kind::Backquote, "an operator")?.span;
        if !matches!(self.kind(), Kind::VarId | Kind::ConId) {
            return self.unexpected("a name between backquotes");
        }
        let name = name_of(self.bump());
        self.expect(Kind::Backquote, "a closing backquote")?;
        Ok(Name { span: self.since(start), ..name })
    }

    pub(super) fn constructor_operator_binder(&mut self) -> Parsed<Name> {
        let name = unqualified(self.operator()?)?;
        if is_constructor(&name.text) { Ok(name) } else { fail(name.span, format!("`{name}` is not a constructor")) }
    }

    /// Takes `()`, `(,)`, `(,,)` and so on.
    pub(super) fn eat_tuple_constructor(&mut self, namespace: Namespace) -> Parsed<Option<Name>> {
        if !self.at(Kind::OpenParen) {
            return Ok(None);
        }
        let commas = (1..).take_while(|&distance| self.kind_ahead(distance) == Kind::Comma).count();
        if self.kind_ahead(commas + 1) != Kind::CloseParen {
            return Ok(None);
        }
        let (start, arity) = (self.span(), if commas == 0 { 0 } else { commas + 1 });
        self.position += commas + 2;
        check_tuple_size(arity, self.since(start))?;
        Ok(Some(Name::of_global(Global::tuple(arity, namespace), self.since(start))))
    }

    pub(super) fn module_name(&mut self) -> Parsed<(Ustr, Span)> {
        let token = self.expect(Kind::ConId, "a module name")?;
        Ok((ustr(&name_of(token).to_string()), token.span))
    }
}
