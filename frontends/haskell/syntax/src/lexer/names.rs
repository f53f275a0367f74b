//! Identifiers, keywords and operators.

use super::lexeme::{Lexeme, first_lexeme, is_dashes, line_length};
use super::{Kind, Lexer};
use crate::Extension;
use crate::ast::is_constructor;
use ustr::ustr;

impl Lexer<'_> {
    /// Reads on from a word through the rest of a qualified name.
    pub(super) fn word(&mut self, start: usize) {
        let (mut name_start, mut is_symbol) = (start, false);
        while !is_symbol && is_constructor(&self.text[name_start..]) && self.rest().starts_with('.') {
            let after = &self.rest()[1..];
            let Some((lexeme @ (Lexeme::Word | Lexeme::Symbol), length)) = first_lexeme(after) else { break };
            (name_start, is_symbol) = (self.end() + 1, lexeme == Lexeme::Symbol);
            self.lexemes.bump(length + 1);
        }
        self.take_hashes();
        let name = &self.text[name_start..self.end()];
        let qualifier = (name_start > start).then(|| ustr(&self.text[start..name_start - 1]));
        let kind = match (is_symbol, is_constructor(name)) {
            (true, true) => Kind::ConSym,
            (true, false) => Kind::VarSym,
            (false, true) => Kind::ConId,
            (false, false) if qualifier.is_some() => Kind::VarId,
            (false, false) => self.keyword(name),
        };
        self.push(kind, start, qualifier, name);
    }

    fn keyword(&self, word: &str) -> Kind {
        match word {
            "case" => Kind::Case,
            "class" => Kind::Class,
            "data" => Kind::Data,
            "default" => Kind::Default,
            "deriving" => Kind::Deriving,
            "do" => Kind::Do,
            "else" => Kind::Else,
            "foreign" if self.has(Extension::ForeignFunctionInterface) => Kind::Foreign,
            "if" => Kind::If,
            "import" => Kind::Import,
            "in" => Kind::In,
            "infix" | "infixl" | "infixr" => Kind::Infix,
            "instance" => Kind::Instance,
            "let" => Kind::Let,
            "mdo" if self.has(Extension::RecursiveDo) => Kind::Mdo,
            "module" => Kind::Module,
            "newtype" => Kind::Newtype,
            "of" => Kind::Of,
            "rec" if self.has(Extension::RecursiveDo) => Kind::Rec,
            "then" => Kind::Then,
            "type" => Kind::Type,
            "where" => Kind::Where,
            "_" => Kind::Underscore,
            _ => Kind::VarId,
        }
    }

    pub(super) fn symbol(&mut self, start: usize) {
        let symbol = self.lexemes.slice();
        if is_dashes(symbol) || self.is_line_marker(start) {
            return self.lexemes.bump(line_length(self.rest()));
        }
        if self.has(Extension::ModalTypes) && self.staging_symbol(start) {
            return;
        }
        if symbol.len() == 1 && !self.touches_left(start) && self.prefixed(symbol, start) {
            return;
        }
        let in_unboxed = self.open_brackets.last().is_some_and(|&open| self.output.tokens[open].text == "(#");
        if symbol == "#" && in_unboxed && self.rest().starts_with(')') {
            self.lexemes.bump(1);
            return self.push_plain(Kind::CloseParen, start);
        }
        let symbol = if self.has(Extension::UnicodeSyntax) { ascii_spelling(symbol) } else { symbol };
        self.push(symbol_kind(symbol), start, None, symbol);
    }

    /// `#!` and the `#line` marks that generators leave.
    fn is_line_marker(&self, start: usize) -> bool {
        let Some(rest) = self.text[start..].strip_prefix('#') else { return false };
        let numbered = rest.strip_prefix(' ').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        (start == 0 || self.text[..start].ends_with('\n'))
            && (numbered || rest.starts_with('!') || rest.starts_with("line "))
    }

    /// Takes `?x`, `#x` or `-1` as one token where an extension says so.
    fn prefixed(&mut self, symbol: &str, start: usize) -> bool {
        let kind = match symbol {
            "?" if self.has(Extension::ImplicitParams) => Kind::ImplicitParameter,
            "#" if self.has(Extension::OverloadedLabels) => Kind::Label,
            "-" => return self.negative_number(start),
            _ => return false,
        };
        match first_lexeme(self.rest()) {
            Some((Lexeme::Word, length)) if kind == Kind::Label || !is_constructor(self.rest()) => {
                self.lexemes.bump(length);
                self.push(kind, start, None, &self.text[start + 1..self.end()]);
                true
            }
            _ => false,
        }
    }
}

fn ascii_spelling(symbol: &str) -> &str {
    match symbol {
        "∷" => "::",
        "⇒" => "=>",
        "→" => "->",
        "←" => "<-",
        "★" => "*",
        "∀" => "forall",
        _ => symbol,
    }
}

pub(super) fn symbol_kind(symbol: &str) -> Kind {
    match symbol {
        ".." => Kind::DotDot,
        "::" => Kind::DoubleColon,
        "=" => Kind::Equals,
        "\\" => Kind::Backslash,
        "|" => Kind::Bar,
        "<-" => Kind::LeftArrow,
        "->" => Kind::RightArrow,
        "=>" => Kind::FatArrow,
        "-" => Kind::Minus,
        "!" => Kind::Bang,
        "~" => Kind::Tilde,
        "." => Kind::Dot,
        "*" => Kind::Star,
        "@" => Kind::At,
        "forall" => Kind::VarId,
        _ if symbol.starts_with(':') => Kind::ConSym,
        _ => Kind::VarSym,
    }
}
