//! A recursive-descent parser. It never backtracks: where the grammar needs it, `lookahead` scans ahead.
//! An error abandons one top-level declaration, or one member of a class or instance.

mod atom;
mod binding;
mod class;
mod data;
mod declaration;
mod expression;
mod hints;
mod layout;
mod lookahead;
mod module;
mod names;
mod pattern;
mod polytypic;
mod staging;
mod statement;
mod sums;
mod types;
mod utrecht;

use crate::ast::{Literal, Module, Name};
use crate::lexer::{Extent, Kind, Token, Tokens};
use crate::{Extension, Extensions};
use hsc_diagnostics::{Diagnostic, Span};

/// Every later pass recurses on the tree, so its depth is bounded here.
const DEEPEST_NESTING: u32 = 20_000;

/// Operators, statements and the like follow one another in the text, but nest in the tree.
const LONGEST_CHAIN: usize = 100_000;

pub type Parsed<T> = Result<T, Box<Diagnostic>>;

pub fn parse(tokens: Tokens, extensions: Extensions, extent: Extent, diagnostics: &mut Vec<Diagnostic>) -> Module {
    let mut parser = Parser::new(tokens, extensions, diagnostics);
    let module = parser.module(extent);
    Module { damaged: parser.damaged, restated: parser.restated, ..module }
}

/// Parses one item, which nothing may follow.
pub fn parse_only<T>(
    tokens: Tokens,
    extensions: Extensions,
    diagnostics: &mut Vec<Diagnostic>,
    item: fn(&mut Parser) -> Parsed<T>,
) -> Parsed<T> {
    let mut parser = Parser::new(tokens, extensions, diagnostics);
    let parsed = item(&mut parser)?;
    if parser.at(Kind::End) { Ok(parsed) } else { parser.unexpected("the end of the input") }
}

pub struct Parser<'a> {
    tokens: Vec<Token>,
    literals: Vec<Literal>,
    extensions: Extensions,
    diagnostics: &'a mut Vec<Diagnostic>,
    position: usize,
    /// The column of the innermost implicit block; 0 inside braces.
    indent: u32,
    /// The token whose indentation has already been read as the start of an item.
    item_start: Option<usize>,
    depth: u32,
    damaged: Vec<Span>,
    restated: Vec<(Name, Span)>,
}

fn fail<T>(span: Span, message: impl Into<String>) -> Parsed<T> {
    Err(Box::new(Diagnostic::error(span, message)))
}

impl<'a> Parser<'a> {
    fn new(Tokens { tokens, literals }: Tokens, extensions: Extensions, diagnostics: &'a mut Vec<Diagnostic>) -> Self {
        let (position, indent, item_start, depth, damaged, restated) = Default::default();
        Parser { tokens, literals, extensions, diagnostics, position, indent, item_start, depth, damaged, restated }
    }
    fn token_at(&self, index: usize) -> &Token {
        &self.tokens[index.min(self.tokens.len() - 1)]
    }

    fn token(&self) -> &Token {
        self.token_at(self.position)
    }

    fn span(&self) -> Span {
        self.token().span
    }

    fn kind(&self) -> Kind {
        self.kind_at(self.position)
    }

    fn kind_ahead(&self, distance: usize) -> Kind {
        self.kind_at(self.position + distance)
    }

    fn at(&self, kind: Kind) -> bool {
        self.kind() == kind
    }

    fn at_word(&self, word: &str) -> bool {
        self.at(Kind::VarId) && self.token().is_word(word)
    }

    fn at_pragma(&self, name: &str) -> bool {
        self.at(Kind::OpenPragma) && self.token().text == name
    }

    fn bump(&mut self) -> Token {
        let token = *self.token();
        self.position = (self.position + 1).min(self.tokens.len() - 1);
        token
    }

    fn bump_if(&mut self, condition: bool) -> bool {
        if condition {
            self.bump();
        }
        condition
    }

    fn eat(&mut self, kind: Kind) -> bool {
        self.bump_if(self.at(kind))
    }

    fn eat_word(&mut self, word: &str) -> bool {
        self.bump_if(self.at_word(word))
    }

    /// `what` completes "expected ..".
    fn expect(&mut self, kind: Kind, what: &str) -> Parsed<Token> {
        if self.at(kind) { Ok(self.bump()) } else { self.unexpected(what) }
    }

    /// Expects the bracket that closes `open`.
    fn close(&mut self, open: Token) -> Parsed<()> {
        let (kind, what) = match open.kind {
            Kind::OpenParen => (Kind::CloseParen, "`)`"),
            Kind::OpenBracket => (Kind::CloseBracket, "`]`"),
            Kind::OpenBrace => (Kind::CloseBrace, "`}`"),
            _ => (Kind::ClosePragma, "`#-}`"),
        };
        self.expect(kind, what).map(drop).map_err(|error| Box::new(error.related(open.span, "to close this")))
    }

    fn previous_span(&self) -> Span {
        self.token_at(self.position.saturating_sub(1)).span
    }

    /// From `start` to the last token taken.
    fn since(&self, start: Span) -> Span {
        start.to(self.previous_span())
    }

    fn unexpected<T>(&self, expected: &str) -> Parsed<T> {
        let token = self.token();
        let found = match (token.kind, token.qualifier) {
            (Kind::End, _) => "the end of the file".to_owned(),
            (Kind::Literal, _) => "a literal".to_owned(),
            (Kind::OpenPragma, _) => format!("the pragma `{}`", token.text),
            (_, Some(qualifier)) => format!("`{qualifier}.{}`", token.text),
            (_, None) => format!("`{}`", token.text),
        };
        let error = Diagnostic::error(token.span, format!("parse error: expected {expected}, found {found}"))
            .maybe_help(self.missing_extension());
        Err(Box::new(match self.kind() {
            Kind::NewItem | Kind::Dedent => error
                .label("this line's indentation ends what came before")
                .related(self.previous_span(), format!("{expected} must follow this")),
            _ => error,
        }))
    }

    fn error(&mut self, span: Span, message: impl Into<String>) {
        self.diagnostics.push(Diagnostic::error(span, message));
    }

    fn has(&self, extension: Extension) -> bool {
        self.extensions.has(extension)
    }

    /// Reports the use of `what` without its extension, and carries on.
    fn require(&mut self, extension: Extension, span: Span, what: &str) {
        self.diagnostics.extend(self.extensions.require(extension, span, what));
    }

    fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        if self.depth >= DEEPEST_NESTING {
            return fail(self.span(), format!("this is nested more than {DEEPEST_NESTING} deep"));
        }
        self.depth += 1;
        let result = parse(self);
        self.depth -= 1;
        result
    }

    /// `count` is how many of `what` have been read in a row.
    fn check_chain(&self, count: usize, what: &str) -> Parsed<()> {
        if count > LONGEST_CHAIN {
            fail(self.previous_span(), format!("more than {LONGEST_CHAIN} {what} follow one another here"))
        } else {
            Ok(())
        }
    }

    /// One or more items with `separator` between them.
    fn separated<T>(&mut self, separator: Kind, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(separator) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// At an opening bracket: any number of items with commas between them, and the closing bracket.
    fn bracketed<T>(&mut self, item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let open = self.bump();
        self.with_indent(if open.kind == Kind::OpenBrace { 0 } else { self.indent }, |parser| {
            let items =
                if parser.kind().closes_bracket() { Vec::new() } else { parser.separated(Kind::Comma, item)? };
            parser.close(open)?;
            Ok(items)
        })
    }

    fn repeated<T>(&mut self, more: fn(&Self) -> bool, item: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while more(self) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Parses an item if `introducer` comes next.
    fn after<T>(&mut self, introducer: Kind, item: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<Option<T>> {
        if self.eat(introducer) { item(self).map(Some) } else { Ok(None) }
    }

    fn peek_literal(&self) -> Option<&Literal> {
        self.at(Kind::Literal).then(|| &self.literals[self.token().link as usize])
    }

    fn literal(&mut self) -> Parsed<Literal> {
        let index = self.expect(Kind::Literal, "a literal")?.link as usize;
        Ok(std::mem::replace(&mut self.literals[index], Literal::Char(0)))
    }

    fn eat_string(&mut self) -> Option<String> {
        let Some(Literal::String(codes)) = self.peek_literal() else { return None };
        let text = codes.iter().filter_map(|&code| char::from_u32(code)).collect();
        self.bump();
        Some(text)
    }
}
