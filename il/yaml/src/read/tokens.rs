//! Splits one line into tokens, and reads its smallest parts.

use super::Read;
use super::tree::{Node, Position};
use crate::words::{Keywords, PUNCTUATION, ends_word, starts_number};
use hsc_il::{Atom, Label, Name};
use std::borrow::Cow;
use std::str::FromStr;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// A keyword or a name.
    Word,
    QuotedName,
    Punctuation,
    Number,
    Text,
}

struct Token<'a> {
    kind: Kind,
    text: Cow<'a, str>,
    at: Position,
}

pub struct Tokens<'a> {
    /// In reverse order.
    rest: Vec<Token<'a>>,
    pub start: Position,
    end: Position,
}

impl<'a> Tokens<'a> {
    pub fn new(node: &'a Node) -> Read<Tokens<'a>> {
        let (mut text, mut at, mut rest) = (node.text()?, node.at, Vec::new());
        while let Some(first) = text.chars().next() {
            let mut length = first.len_utf8();
            if first == '"' || first == '`' {
                let content;
                (content, length) = unquote(text, first).map_err(|message| at.error(message))?;
                rest.push(Token {
                    kind: if first == '"' { Kind::Text } else { Kind::QuotedName },
                    text: content.into(),
                    at,
                });
            } else if PUNCTUATION.contains(first) {
                rest.push(Token { kind: Kind::Punctuation, text: text[..length].into(), at });
            } else if !first.is_whitespace() {
                length = text.find(ends_word).unwrap_or(text.len());
                let kind = if starts_number(text) { Kind::Number } else { Kind::Word };
                rest.push(Token { kind, text: text[..length].into(), at });
            }
            at.column += text[..length].chars().count();
            text = &text[length..];
        }
        rest.reverse();
        Ok(Tokens { rest, start: node.at, end: at })
    }

    /// Reads a line that holds one thing and nothing more.
    pub fn whole<T>(node: &'a Node, read: impl FnOnce(&mut Tokens<'a>) -> Read<T>) -> Read<T> {
        let mut tokens = Tokens::new(node)?;
        let value = read(&mut tokens)?;
        tokens.finish().map(|()| value)
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn finish(&self) -> Read<()> {
        if self.is_empty() { Ok(()) } else { self.expected("the end of the line") }
    }

    pub fn position(&self) -> Position {
        self.rest.last().map_or(self.end, |token| token.at)
    }

    pub fn expected<T>(&self, what: &str) -> Read<T> {
        let found = self.rest.last().map_or("the end of the line".into(), |token| format!("`{}`", token.text));
        self.position().fail(format!("expected {what}, found {found}"))
    }

    /// The keyword or punctuation this many tokens ahead, or else nothing.
    pub fn peek(&self, ahead: usize) -> &str {
        let token = self.rest.iter().rev().nth(ahead);
        token.filter(|token| matches!(token.kind, Kind::Word | Kind::Punctuation)).map_or("", |token| &token.text)
    }

    pub fn is_binding(&self) -> bool {
        self.rest.iter().any(|token| token.kind == Kind::Word && token.text == "=")
    }

    pub fn eat(&mut self, word: &str) -> bool {
        self.peek(0) == word && self.rest.pop().is_some()
    }

    pub fn expect(&mut self, word: &str) -> Read<()> {
        if self.eat(word) { Ok(()) } else { self.expected(&format!("`{word}`")) }
    }

    /// Takes the next token if it is a keyword that this function recognises.
    pub fn eat_with<T>(&mut self, recognise: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        recognise(self.peek(0)).inspect(|_| drop(self.rest.pop()))
    }

    pub fn eat_keyword<T: Copy + PartialEq>(&mut self, table: &Keywords<T>) -> Option<T> {
        self.eat_with(|word| table.value(word))
    }

    pub fn keyword<T: Copy + PartialEq>(&mut self, table: &Keywords<T>, what: &str) -> Read<T> {
        self.eat_keyword(table).map_or_else(|| self.expected(what), Ok)
    }

    fn take<T>(&mut self, kinds: &[Kind], what: &str, convert: impl FnOnce(&str) -> Option<T>) -> Read<T> {
        let value = self.rest.last().filter(|token| kinds.contains(&token.kind)).and_then(|token| convert(&token.text));
        value.inspect(|_| drop(self.rest.pop())).map_or_else(|| self.expected(what), Ok)
    }

    pub fn name(&mut self) -> Read<(Name, Position)> {
        let at = self.position();
        self.take(&[Kind::Word, Kind::QuotedName], "a name", |text| Some((Name::from(text), at)))
    }

    pub fn text(&mut self) -> Read<Name> {
        self.take(&[Kind::Text], "text in double quotes", |text| Some(Name::from(text)))
    }

    pub fn number<T: FromStr>(&mut self) -> Read<T> {
        self.take(&[Kind::Number], "a whole number", |text| text.parse().ok())
    }

    pub fn label(&mut self) -> Read<Label> {
        let number = |text: &str| text.strip_prefix('l')?.parse().ok().filter(|&number| number <= MOST_LABELS);
        self.take(&[Kind::Word], "a label such as `l7`", number).map(Label::from_u32)
    }

    pub fn literal(&mut self) -> Read<Option<Atom>> {
        let bytes = |text: &str| text.chars().all(|c| u8::try_from(c).is_ok()).then(|| Atom::Text(text.into()));
        match self.rest.last().map(|token| token.kind) {
            Some(Kind::Number) => self.take(&[Kind::Number], "a number that fits its type", number_literal).map(Some),
            Some(Kind::Text) => self.take(&[Kind::Text], "text whose characters are each one byte", bytes).map(Some),
            _ => Ok(None),
        }
    }

    /// Reads one item or more, with commas between them.
    pub fn commas<T>(&mut self, mut item: impl FnMut(&mut Self) -> Read<T>) -> Read<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.eat(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// Reads any number of items within a pair of brackets, such as `"()"`.
    pub fn list<T>(&mut self, brackets: &str, item: impl FnMut(&mut Self) -> Read<T>) -> Read<Vec<T>> {
        let (open, close) = brackets.split_at(1);
        self.expect(open)?;
        let items = if self.peek(0) == close { Vec::new() } else { self.commas(item)? };
        self.expect(close).map(|()| items)
    }
}

/// Passes index tables by label, so a slip of the keyboard must not make them enormous.
const MOST_LABELS: u32 = 1 << 24;

fn number_literal(text: &str) -> Option<Atom> {
    if let Some(hex) = text.strip_prefix("0d") {
        u64::from_str_radix(hex, 16).ok().map(Atom::Double)
    } else if let Some(hex) = text.strip_prefix("0f").filter(|hex| !hex.is_empty()) {
        u32::from_str_radix(hex, 16).ok().map(Atom::Float)
    } else if let Some(digits) = text.strip_suffix('n') {
        digits.parse().ok().as_ref().map(Atom::integer)
    } else if let Some(digits) = text.strip_suffix('f') {
        digits.parse().ok().map(Atom::float)
    } else if text.contains(['.', 'e']) {
        text.parse().ok().map(Atom::double)
    } else {
        text.parse().ok().map(Atom::Int)
    }
}

/// The content of the quotation that starts the text, and the quotation's length.
fn unquote(text: &str, quote: char) -> Result<(String, usize), &'static str> {
    let mut chars = text[1..].chars();
    let mut content = String::new();
    loop {
        match chars.next().ok_or("this quotation is never closed")? {
            c if c == quote => return Ok((content, text.len() - chars.as_str().len())),
            '\\' => content.push(escape(&mut chars).ok_or("this quotation has an unknown escape")?),
            c => content.push(c),
        }
    }
}

fn escape(chars: &mut std::str::Chars) -> Option<char> {
    match chars.next()? {
        'n' => Some('\n'),
        't' => Some('\t'),
        'u' => {
            let (hex, rest) = chars.as_str().strip_prefix('{')?.split_once('}')?;
            *chars = rest.chars();
            char::from_u32(u32::from_str_radix(hex, 16).ok()?)
        }
        c => matches!(c, '\\' | '"' | '`').then_some(c),
    }
}
