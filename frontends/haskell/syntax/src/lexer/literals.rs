//! Numbers, characters and strings as tokens. Their values are read by `number` and `quoted`.

use super::lexeme::{Lexeme, first_lexeme};
use super::{Kind, Lexer, number, quoted};
use crate::Extension;
use crate::ast::Literal;
use hsc_diagnostics::{NOT_UTF8, UNDECODABLE};

impl Lexer<'_> {
    fn push_literal(&mut self, start: usize, literal: Literal) {
        self.take_hashes();
        self.push(Kind::Literal, start, None, "");
        self.output.literals.push(literal);
    }

    pub(super) fn negative_number(&mut self, start: usize) -> bool {
        let Some((number @ (Lexeme::Integer | Lexeme::Decimal | Lexeme::HexFloat), length)) = first_lexeme(self.rest())
        else {
            return false;
        };
        let is_primitive = self.has(Extension::MagicHash) && self.rest()[length..].starts_with('#');
        // A literal cannot hold a negative zero, so that stays a negation.
        let is_zero = self.rest()[..length].bytes().all(|byte| matches!(byte, b'0' | b'.'));
        let joins = is_primitive || self.has(Extension::NegativeLiterals) && !is_zero;
        if joins {
            self.lexemes.bump(length);
            self.number(start, number, start + 1);
        }
        joins
    }

    pub(super) fn number(&mut self, start: usize, lexeme: Lexeme, digits_start: usize) {
        let digits = &self.text[digits_start..self.end()];
        self.require_number_syntax(digits, lexeme, start);
        let literal = match lexeme {
            Lexeme::Integer => number::integer(digits),
            Lexeme::Decimal if self.has(Extension::NumDecimals) => number::whole_if_possible(number::decimal(digits)),
            Lexeme::Decimal => number::decimal(digits),
            _ => number::hex_float(digits).unwrap_or_else(|| {
                self.error(start..self.end(), "the exponent of this number is too large");
                number::integer("0")
            }),
        };
        self.push_literal(start, if digits_start > start { literal.negated() } else { literal });
    }

    fn require_number_syntax(&mut self, digits: &str, lexeme: Lexeme, start: usize) {
        let needs = [
            (digits.contains('_'), Extension::NumericUnderscores),
            (matches!(digits.get(..2), Some("0b" | "0B")), Extension::BinaryLiterals),
            (lexeme == Lexeme::HexFloat, Extension::HexFloatLiterals),
        ];
        for (_, extension) in needs.into_iter().filter(|(is_needed, _)| *is_needed) {
            let span = (self.locate)(start..self.end());
            self.diagnostics.extend(self.extensions.require(extension, span, "this way of writing a number"));
        }
    }

    pub(super) fn string(&mut self, start: usize) {
        let string = if self.has(Extension::MultilineStrings) && self.rest().starts_with("\"\"") {
            self.lexemes.bump(2);
            quoted::multiline_string(self.rest())
        } else {
            quoted::string(self.rest())
        };
        let is_address = self.has(Extension::MagicHash) && self.rest()[string.length..].starts_with('#');
        if is_address && string.value.iter().any(|&code| code > 0xff) {
            self.error(start..self.end() + string.length, "each character of a `\"..\"#` literal must fit a byte");
        }
        let address = |codes: Vec<u32>| Literal::Address(codes.into_iter().map(|code| code as u8).collect());
        self.quoted(start, string, if is_address { address } else { Literal::String });
    }

    pub(super) fn quoted<T>(&mut self, start: usize, quoted: quoted::Quoted<T>, literal: fn(T) -> Literal) {
        if let Some((range, message)) = quoted.fault {
            self.error(self.end() + range.start..self.end() + range.end, message);
        }
        self.lexemes.bump(quoted.length);
        self.require_utf8(start);
        self.push_literal(start, literal(quoted.value));
    }

    pub(super) fn require_utf8(&mut self, start: usize) {
        if let Some(at) = self.text[start..self.end()].find(UNDECODABLE) {
            self.error(start + at..start + at + UNDECODABLE.len_utf8(), NOT_UTF8);
        }
    }
}
