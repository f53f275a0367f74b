//! Text to tokens. Layout is left to the parser, which alone can apply the parse-error rule.

pub mod lexeme;
mod literals;
mod names;
mod number;
mod quoted;
mod staging;
mod token;

pub use token::{Kind, Token};

use crate::ast::Literal;
use crate::{Extension, Extensions};
use hsc_diagnostics::{Diagnostic, Span};
use lexeme::{Lexeme, comment_length, first_lexeme};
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
            Err(()) if self.text[start..].starts_with(hsc_diagnostics::UNDECODABLE) => self.require_utf8(start),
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
