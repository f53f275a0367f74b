//! Text to tokens. Layout is left to the parser, which alone can apply the parse-error rule.

pub mod lexeme;
mod number;
mod quoted;
mod staging;
mod token;

pub use token::{Kind, Token};

use crate::ast::{Literal, is_constructor};
use crate::{Extension, Extensions};
use hsc_diagnostics::{Diagnostic, Span};
use lexeme::{Lexeme, comment_length, first_lexeme, is_dashes, line_length};
use logos::Logos;
use std::ops::Range;
use ustr::{Ustr, ustr};

/// The pragmas that the parser reads. All others are comments.
const PARSED_PRAGMAS: &str =
    "INLINE NOINLINE NOTINLINE OPAQUE OVERLAPPING OVERLAPPABLE OVERLAPS INCOHERENT SOURCE RULES COMPLETE";

#[derive(Default)]
pub struct Tokens {
    /// The last is [`Kind::End`].
    pub tokens: Vec<Token>,
    pub literals: Vec<Literal>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
    /// At least the header and the imports.
    Header,
    Whole,
}

/// `locate` gives the place in the user's files of a range of `text`.
pub fn lex(
    text: &str,
    locate: &dyn Fn(Range<usize>) -> Span,
    extensions: Extensions,
    extent: Extent,
    diagnostics: &mut Vec<Diagnostic>,
) -> Tokens {
    let mut lexer = Lexer {
        lexemes: Lexeme::lexer(text),
        text,
        locate,
        extensions,
        diagnostics,
        output: Tokens::default(),
        open_brackets: Vec::new(),
        position: Position { offset: 0, column: 1, starts_line: true },
        skipped_pragma: None,
        previous_end: 0,
    };
    while let Some(lexeme) = lexer.lexemes.next() {
        lexer.take(lexeme);
        let past_imports = |token: &Token| matches!(token.kind, Kind::Equals | Kind::DoubleColon);
        if extent == Extent::Header && lexer.output.tokens.last().is_some_and(past_imports) {
            break;
        }
    }
    lexer.finish()
}

fn next_column(column: u32, c: char) -> u32 {
    if c == '\t' { column + 8 - (column - 1) % 8 } else { column + 1 }
}

#[derive(Clone, Copy)]
struct Position {
    offset: usize,
    column: u32,
    starts_line: bool,
}

struct Lexer<'a> {
    lexemes: logos::Lexer<'a, Lexeme>,
    text: &'a str,
    locate: &'a dyn Fn(Range<usize>) -> Span,
    extensions: Extensions,
    diagnostics: &'a mut Vec<Diagnostic>,
    output: Tokens,
    open_brackets: Vec<usize>,
    position: Position,
    /// An `SCC` pragma is a comment to us, but layout counts from it.
    skipped_pragma: Option<Position>,
    previous_end: usize,
}

impl<'a> Lexer<'a> {
    fn take(&mut self, lexeme: Result<Lexeme, ()>) {
        let start = self.lexemes.span().start;
        match lexeme {
            Ok(Lexeme::Word) => self.word(start),
            Ok(Lexeme::Symbol) => self.symbol(start),
            Ok(number @ (Lexeme::Integer | Lexeme::Decimal | Lexeme::HexFloat)) => self.number(start, number, start),
            Ok(Lexeme::DoubleQuote) => self.string(start),
            Ok(Lexeme::Quote) => match quoted::character(self.rest()) {
                Some(character) => self.quoted(start, character, Literal::Char),
                None => self.push_plain(Kind::Tick, start),
            },
            Ok(Lexeme::OpenComment) => self.comment(start),
            Ok(Lexeme::Punctuation(kind)) => self.punctuation(kind, start),
            Err(()) => {
                let character = self.text[start..].chars().next().unwrap_or_default();
                self.error(start..self.end(), format!("the character {character:?} cannot appear here"));
            }
        }
    }

    fn finish(mut self) -> Tokens {
        let last = self.output.tokens.len() as u32;
        for open in self.open_brackets {
            self.output.tokens[open].link = last;
        }
        let span = (self.locate)(self.previous_end..self.previous_end);
        self.output.tokens.push(Token {
            kind: Kind::End,
            text: Ustr::default(),
            qualifier: None,
            span,
            column: 0,
            link: 0,
            starts_line: false,
            touches_left: false,
            touches_right: false,
        });
        self.output
    }

    fn has(&self, extension: Extension) -> bool {
        self.extensions.has(extension)
    }

    fn rest(&self) -> &'a str {
        self.lexemes.remainder()
    }

    fn end(&self) -> usize {
        self.lexemes.span().end
    }

    fn error(&mut self, range: Range<usize>, message: impl Into<String>) {
        self.diagnostics.push(Diagnostic::error((self.locate)(range), message));
    }

    fn advance_to(&mut self, offset: usize) -> Position {
        for c in self.text[self.position.offset..offset].chars() {
            if c == '\n' {
                (self.position.column, self.position.starts_line, self.skipped_pragma) = (1, true, None);
            } else {
                self.position.column = next_column(self.position.column, c);
            }
        }
        self.position.offset = offset;
        self.position
    }

    /// Whether a name, literal or closing bracket ends exactly at `start`.
    fn touches_left(&self, start: usize) -> bool {
        let closes = |c: char| c.is_alphanumeric() || matches!(c, ')' | ']' | '}' | '"' | '\'' | '_');
        let is_hashed = |token: &Token| matches!(token.kind, Kind::VarId | Kind::ConId | Kind::Literal);
        self.previous_end == start
            && (self.text[..start].ends_with(closes) || self.output.tokens.last().is_some_and(is_hashed))
    }

    fn push(&mut self, kind: Kind, start: usize, qualifier: Option<Ustr>, text: &str) {
        let here = self.advance_to(start);
        let Position { column, starts_line, .. } = self.skipped_pragma.take().unwrap_or(here);
        let opens = |c: char| c.is_alphanumeric() || matches!(c, '(' | '[' | '{' | '"' | '\'' | '_');
        let token = Token {
            kind,
            text: ustr(text),
            qualifier,
            span: (self.locate)(start..self.end()),
            column,
            link: self.output.literals.len() as u32,
            starts_line,
            touches_left: self.touches_left(start),
            touches_right: self.rest().starts_with(opens) && !self.rest().starts_with("{-"),
        };
        if kind.opens_bracket() {
            self.open_brackets.push(self.output.tokens.len());
        } else if kind.closes_bracket()
            && let Some(open) = self.open_brackets.pop()
        {
            self.output.tokens[open].link = self.output.tokens.len() as u32;
        }
        self.output.tokens.push(token);
        self.previous_end = self.end();
        self.advance_to(self.end());
        self.position.starts_line = false;
    }

    fn push_plain(&mut self, kind: Kind, start: usize) {
        self.push(kind, start, None, &self.text[start..self.end()]);
    }

    fn push_literal(&mut self, start: usize, literal: Literal) {
        self.take_hashes();
        self.push(Kind::Literal, start, None, "");
        self.output.literals.push(literal);
    }

    fn take_hashes(&mut self) {
        if self.has(Extension::MagicHash) {
            self.lexemes.bump(self.rest().len() - self.rest().trim_start_matches('#').len());
        }
    }

    fn punctuation(&mut self, kind: Kind, start: usize) {
        if kind == Kind::OpenParen && self.has(Extension::UnboxedTuples) && self.rest().starts_with('#') {
            let is_operator = first_lexeme(self.rest()) != Some((Lexeme::Symbol, 1)) || self.rest().starts_with("#)");
            self.lexemes.bump(usize::from(!is_operator));
        }
        if kind == Kind::CloseBracket && self.has(Extension::ModalTypes) {
            self.extend_closing_bracket();
        }
        self.push_plain(kind, start);
    }

    /// Reads on from a word through the rest of a qualified name.
    fn word(&mut self, start: usize) {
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

    fn symbol(&mut self, start: usize) {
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

    fn negative_number(&mut self, start: usize) -> bool {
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

    fn number(&mut self, start: usize, lexeme: Lexeme, digits_start: usize) {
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

    fn string(&mut self, start: usize) {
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

    fn quoted<T>(&mut self, start: usize, quoted: quoted::Quoted<T>, literal: fn(T) -> Literal) {
        if let Some((range, message)) = quoted.fault {
            self.error(self.end() + range.start..self.end() + range.end, message);
        }
        self.lexemes.bump(quoted.length);
        self.push_literal(start, literal(quoted.value));
    }

    fn comment(&mut self, start: usize) {
        if let Some(inside) = self.rest().strip_prefix('#').map(str::trim_start) {
            let after = inside.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
            let name = inside[..inside.len() - after.len()].to_ascii_uppercase();
            let is_derivable = name == "DERIVABLE" && self.has(Extension::GenericDeriving);
            if is_derivable || PARSED_PRAGMAS.split(' ').any(|known| known == name) {
                self.lexemes.bump(self.rest().len() - after.len());
                return self.push(Kind::OpenPragma, start, None, &name);
            }
            if name == "SCC" {
                self.skipped_pragma = Some(self.advance_to(start));
            }
        }
        let length = comment_length(self.rest()).unwrap_or_else(|| {
            self.error(start..self.end(), "this comment has no closing `-}`");
            self.rest().len()
        });
        self.lexemes.bump(length);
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

fn symbol_kind(symbol: &str) -> Kind {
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
