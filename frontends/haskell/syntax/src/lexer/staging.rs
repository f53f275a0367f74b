//! The tokens of `ModalTypes`. `<[` and `]>` are square brackets with another text.

use super::lexeme::Lexeme;
use super::{Kind, Lexer};
use logos::Logos;

fn without_escapes(mut symbol: &str) -> &str {
    while let Some(rest) = symbol.strip_suffix("~~").or_else(|| symbol.strip_suffix("%%")) {
        symbol = rest;
    }
    symbol
}

impl Lexer<'_> {
    /// Takes `<[`, `~~` or `%%`, or the operator before them in `f$<[x]>` and `x*~~y`. Says whether it took any.
    pub(super) fn staging_symbol(&mut self, start: usize) -> bool {
        let symbol = &self.text[start..self.end()];
        let opens = symbol.strip_suffix('<').filter(|_| self.rest().starts_with('['));
        let operator = without_escapes(opens.unwrap_or(symbol));
        let operand_follows = self.rest().starts_with(|c: char| c.is_alphanumeric() || matches!(c, '(' | '[' | '_'));
        if opens == Some("") {
            self.lexemes.bump(1);
            self.push_plain(Kind::OpenBracket, start);
        } else if operator.is_empty() {
            self.end_at(start + 2);
            self.push_plain(Kind::Escape, start);
        } else if operator.len() < symbol.len() && operand_follows {
            self.end_at(start + operator.len());
            self.push_plain(super::names::symbol_kind(operator), start);
        } else {
            return false;
        }
        true
    }

    /// After `]`, takes the `>` that closes a code bracket.
    pub(super) fn extend_closing_bracket(&mut self) {
        let is_code = self.open_brackets.last().is_some_and(|&open| self.output.tokens[open].text == "<[");
        self.lexemes.bump(usize::from(is_code && self.rest().starts_with('>')));
    }

    /// Gives back the end of the lexeme.
    fn end_at(&mut self, end: usize) {
        self.lexemes = Lexeme::lexer(self.text);
        self.lexemes.bump(end);
    }
}
