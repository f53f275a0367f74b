//! The state of the recursive-descent parser, and what expressions, patterns and types have in common.

use super::ast::{Constant, Declaration, Fields, Ident};
use super::lexer::{Token, tokens};
use hsc_diagnostics::{Diagnostic, SourceFile, Span};
use hsc_il::Name;
use rustc_hash::FxHashSet;

/// Every later pass recurses on the tree, so its depth is bounded here.
const DEEPEST_NESTING: u32 = 100_000;

pub(super) type Parsed<T> = Result<T, Box<Diagnostic>>;

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Dialect {
    #[default]
    Core,
    /// With structures and primitives.
    Basis,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Fixity {
    pub precedence: u8,
    pub is_right: bool,
}

/// One parser reads the Basis and then the program, which inherits its fixities.
#[derive(Default)]
pub struct Parser {
    tokens: Vec<(Token, Span)>,
    at: usize,
    depth: u32,
    pub(super) dialect: Dialect,
    /// The innermost is last. `None` is `nonfix`.
    pub(super) fixities: Vec<(Name, Option<Fixity>)>,
    /// Those met so far in the innermost value declaration.
    pub(super) type_variables: Vec<Name>,
}

impl Parser {
    /// The declarations of a file, in the groups that its semicolons make.
    pub fn parse(&mut self, file: &SourceFile, dialect: Dialect) -> Parsed<Vec<Vec<Declaration>>> {
        (self.tokens, self.at, self.dialect) = (tokens(file)?, 0, dialect);
        let mut groups = Vec::new();
        while *self.peek() != Token::End {
            if !self.eat(";") {
                groups.push(self.top_declaration()?);
            }
        }
        Ok(groups)
    }

    pub(super) fn peek(&self) -> &Token {
        self.peek_ahead(0)
    }

    pub(super) fn peek_ahead(&self, distance: usize) -> &Token {
        self.tokens.get(self.at + distance).map_or(&Token::End, |(token, _)| token)
    }

    pub(super) fn span(&self) -> Span {
        self.tokens[self.at].1
    }

    /// From `start` to the last token that was read.
    pub(super) fn since(&self, start: Span) -> Span {
        start.to(self.tokens[self.at.saturating_sub(1)].1)
    }

    pub(super) fn advance(&mut self) -> Span {
        let span = self.span();
        self.at = (self.at + 1).min(self.tokens.len() - 1);
        span
    }

    /// The next token if it is reserved, and otherwise the empty string.
    pub(super) fn reserved(&self) -> &'static str {
        if let Token::Reserved(word) = self.peek() { word } else { "" }
    }

    pub(super) fn eat(&mut self, word: &str) -> bool {
        let found = self.reserved() == word;
        if found {
            self.advance();
        }
        found
    }

    pub(super) fn expect(&mut self, word: &str) -> Parsed<()> {
        if self.eat(word) { Ok(()) } else { self.expected(&format!("`{word}`")) }
    }

    pub(super) fn expected<T>(&self, what: &str) -> Parsed<T> {
        let found = match self.peek() {
            Token::Reserved(word) => format!("`{word}`"),
            Token::Identifier(name) | Token::TypeVariable(name) => format!("`{name}`"),
            Token::Constant(_) => "a constant".to_owned(),
            Token::End => "the end of the file".to_owned(),
        };
        Err(Diagnostic::error(self.span(), format!("syntax error: expected {what}, but found {found}")).into())
    }

    pub(super) fn identifier(&mut self) -> Parsed<Ident> {
        let Token::Identifier(name) = *self.peek() else { return self.expected("a name") };
        Ok(Ident { name, span: self.advance() })
    }

    /// A name that is being declared.
    pub(super) fn binder(&mut self) -> Parsed<Ident> {
        self.eat("op");
        match self.peek() {
            Token::Identifier(name) if name.contains('.') => self.expected("an unqualified name"),
            _ => self.identifier(),
        }
    }

    pub(super) fn constant(&mut self) -> Option<Constant> {
        let Token::Constant(constant) = self.peek().clone() else { return None };
        self.advance();
        Some(constant)
    }

    pub(super) fn label(&mut self) -> Parsed<Ident> {
        match self.peek() {
            Token::Constant(Constant::Int(number)) if *number > 0.into() => {
                Ok(Ident { name: Name::from(&number.to_string()), span: self.advance() })
            }
            _ => self.binder(),
        }
    }

    /// Counts one more level of the tree, until the enclosing [`Parser::nested`] ends.
    pub(super) fn deepen(&mut self) -> Parsed<()> {
        self.depth += 1;
        if self.depth <= DEEPEST_NESTING {
            return Ok(());
        }
        Err(Diagnostic::error(self.span(), format!("this is nested more than {DEEPEST_NESTING} deep")).into())
    }

    pub(super) fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let outer = self.depth;
        let result = self.deepen().and_then(|()| parse(self));
        self.depth = outer;
        result
    }

    pub(super) fn separated<T>(&mut self, by: &str, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(by) {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Any number of items with commas between them, and then `close`.
    pub(super) fn until<T>(&mut self, close: &str, item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let items = if self.reserved() == close { Vec::new() } else { self.separated(",", item)? };
        self.expect(close)?;
        Ok(items)
    }

    /// What follows `{`. `field` reads what follows each label. The flag says whether `...` came last.
    pub(super) fn record<T>(
        &mut self,
        may_be_flexible: bool,
        mut field: impl FnMut(&mut Self, Ident) -> Parsed<T>,
    ) -> Parsed<(Fields<T>, bool)> {
        let mut seen = FxHashSet::default();
        let entries = self.until("}", |this| {
            if may_be_flexible && *this.peek_ahead(1) == Token::Reserved("}") && this.eat("...") {
                return Ok(None);
            }
            let label = this.label()?;
            if !seen.insert(label.name) {
                return Err(Diagnostic::error(label.span, format!("the label `{}` occurs twice", label.name)).into());
            }
            Ok(Some((label.name, field(this, label)?)))
        })?;
        let is_flexible = matches!(entries.last(), Some(None));
        Ok((entries.into_iter().flatten().collect(), is_flexible))
    }

    /// The next token, if it is an infix operator. In a pattern, `=` is not one.
    pub(super) fn operator(&self, allows_equals: bool) -> Option<(Ident, Fixity)> {
        let name = match *self.peek() {
            Token::Identifier(name) => name,
            Token::Reserved("=") if allows_equals => Name::from("="),
            _ => return None,
        };
        Some((Ident { name, span: self.span() }, self.fixity(name)?))
    }

    pub(super) fn fixity(&self, name: Name) -> Option<Fixity> {
        self.fixities.iter().rfind(|(declared, _)| *declared == name)?.1
    }

    /// Operands joined by infix operators.
    pub(super) fn infix<T>(
        &mut self,
        allows_equals: bool,
        operand: fn(&mut Self) -> Parsed<T>,
        combine: fn(T, Ident, T) -> T,
    ) -> Parsed<T> {
        let mut waiting: Vec<(T, Ident, Fixity)> = Vec::new();
        let mut right = operand(self)?;
        while let Some((operator, fixity)) = self.operator(allows_equals) {
            let binds_tighter = |(.., earlier): &mut (T, Ident, Fixity)| {
                earlier.precedence > fixity.precedence || (earlier.precedence == fixity.precedence && !earlier.is_right)
            };
            let clashes = |other: &Fixity| other.precedence == fixity.precedence && other.is_right != fixity.is_right;
            let neighbour = waiting.iter().rfind(|(.., earlier)| earlier.precedence <= fixity.precedence);
            if let Some((_, earlier, _)) = neighbour.filter(|(.., earlier)| clashes(earlier)) {
                let (earlier, later) = (earlier.name, operator.name);
                let message = format!("`{earlier}` and `{later}` have one precedence, but associate in opposite ways");
                return Err(Diagnostic::error(operator.span, message).help("add parentheses").into());
            }
            while let Some((left, earlier, _)) = waiting.pop_if(binds_tighter) {
                right = combine(left, earlier, right);
            }
            self.advance();
            self.deepen()?;
            waiting.push((right, operator, fixity));
            right = operand(self)?;
        }
        Ok(waiting.into_iter().rfold(right, |right, (left, operator, _)| combine(left, operator, right)))
    }
}
