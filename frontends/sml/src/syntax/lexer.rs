//! Splits source text into tokens.

use super::ast::Constant;
use hsc_diagnostics::{Diagnostic, NOT_UTF8, SourceFile, Span, UNDECODABLE};
use hsc_il::Name;
use num_bigint::BigInt;

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    /// A reserved word or a piece of punctuation.
    Reserved(&'static str),
    Identifier(Name),
    TypeVariable(Name),
    Constant(Constant),
    End,
}

const RESERVED: &str = "abstype and andalso as case datatype do else end eqtype exception fn fun functor handle if \
    in include infix infixr let local nonfix of op open orelse raise rec sharing sig signature struct structure then \
    type val where while with withtype : :> | = => -> #";
const PUNCTUATION: [&str; 10] = ["(", ")", "[", "]", "{", "}", ",", ";", "_", "..."];

pub fn tokens(file: &SourceFile) -> Result<Vec<(Token, Span)>, Box<Diagnostic>> {
    let mut lexer = Lexer { text: &file.text, at: 0 };
    let mut tokens = Vec::new();
    if lexer.eat("#!") {
        lexer.take_while(|byte| byte != b'\n');
    }
    loop {
        lexer.take_while(|byte| byte.is_ascii_whitespace());
        let start = lexer.at;
        let token = if lexer.eat("(*") { lexer.comment().map(|()| None) } else { lexer.token().map(Some) };
        let first_line = file.text[start..lexer.at].lines().next().map_or(0, str::len);
        match token.map_err(|message| Diagnostic::error(file.span(start..start + first_line), message))? {
            Some(Token::End) => break tokens.push((Token::End, file.span(start..start))),
            token => tokens.extend(token.map(|token| (token, file.span(start..lexer.at)))),
        }
    }
    Ok(tokens)
}

fn is_symbol(byte: u8) -> bool {
    b"!%&$#+-/:<=>?@\\~`^|*".contains(&byte)
}

fn is_alphanumeric(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'\''
}

type Lexed<T> = Result<T, &'static str>;

/// `at` is on a character boundary between tokens.
struct Lexer<'a> {
    text: &'a str,
    at: usize,
}

impl<'a> Lexer<'a> {
    fn rest(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    fn eat(&mut self, prefix: &str) -> bool {
        self.eat_before(prefix, |_| true)
    }

    /// Takes a prefix only if the byte after it, or zero at the end, passes a test.
    fn eat_before(&mut self, prefix: &str, test: impl Fn(u8) -> bool) -> bool {
        let found =
            self.rest().strip_prefix(prefix.as_bytes()).is_some_and(|it| test(it.first().copied().unwrap_or(0)));
        self.at += if found { prefix.len() } else { 0 };
        found
    }

    fn take_while(&mut self, test: impl Fn(u8) -> bool) -> &'a str {
        let start = self.at;
        self.at += self.rest().iter().take_while(|&&byte| test(byte)).count();
        &self.text[start..self.at]
    }

    fn next_char(&mut self) -> Option<char> {
        let next = self.text[self.at..].chars().next()?;
        self.at += next.len_utf8();
        Some(next)
    }

    fn comment(&mut self) -> Lexed<()> {
        let mut depth = 1;
        while depth > 0 {
            if self.eat("*)") {
                depth -= 1;
            } else if self.eat("(*") {
                depth += 1;
            } else {
                self.next_char().ok_or("this comment is never closed")?;
            }
        }
        Ok(())
    }

    fn token(&mut self) -> Lexed<Token> {
        if let Some(punctuation) = PUNCTUATION.iter().find(|it| self.eat(it)) {
            return Ok(Token::Reserved(punctuation));
        }
        Ok(match self.rest() {
            [] => Token::End,
            [b'0'..=b'9', ..] | [b'~', b'0'..=b'9', ..] => Token::Constant(self.number()?),
            [b'"', ..] => Token::Constant(Constant::String(self.string()?)),
            [b'#', b'"', ..] => {
                self.at += 1;
                let [byte] = self.string()?[..] else { return Err("a character constant must hold one character") };
                Token::Constant(Constant::Char(byte))
            }
            [b'\'', ..] => Token::TypeVariable(Name::from(self.take_while(is_alphanumeric))),
            [first, ..] if first.is_ascii_alphabetic() || is_symbol(*first) => self.identifier(),
            _ => {
                return Err(match self.next_char() {
                    Some(UNDECODABLE) => NOT_UTF8,
                    Some(other) if !other.is_ascii() => "outside strings and comments, only ASCII may be used",
                    _ => "this character cannot start a token",
                });
            }
        })
    }

    fn identifier(&mut self) -> Token {
        let start = self.at;
        while self.take_while(is_symbol).is_empty() {
            self.take_while(is_alphanumeric);
            if !self.eat_before(".", |next| next.is_ascii_alphabetic() || is_symbol(next)) {
                break;
            }
        }
        let text = &self.text[start..self.at];
        RESERVED.split(' ').find(|word| *word == text).map_or(Token::Identifier(Name::from(text)), Token::Reserved)
    }

    fn digits(&mut self, radix: u32) -> BigInt {
        let digits = self.take_while(|byte| char::from(byte).is_digit(radix));
        BigInt::parse_bytes(digits.as_bytes(), radix).unwrap_or_default()
    }

    fn number(&mut self) -> Lexed<Constant> {
        let start = self.at;
        for (prefix, radix) in [("0wx", 16), ("0w", 10)] {
            if self.eat_before(prefix, |next| char::from(next).is_digit(radix)) {
                return self.digits(radix).try_into().map(Constant::Word).or(Err("this word does not fit 64 bits"));
            }
        }
        let sign = if self.eat("~") { -1 } else { 1 };
        if self.eat_before("0x", |next| next.is_ascii_hexdigit()) {
            return Ok(Constant::Int(sign * self.digits(16)));
        }
        let whole = sign * self.digits(10);
        let mut part = |prefixes: &[&str]| {
            prefixes.iter().any(|prefix| self.eat_before(prefix, |next| next.is_ascii_digit()))
                && !self.take_while(|byte| byte.is_ascii_digit()).is_empty()
        };
        if !(part(&["."]) | part(&["e", "E", "e~", "E~"])) {
            return Ok(Constant::Int(whole));
        }
        self.text[start..self.at].replace('~', "-").parse().map(Constant::Real).or(Err("this is not a number"))
    }

    fn string(&mut self) -> Lexed<Vec<u8>> {
        self.at += 1;
        let mut bytes = Vec::new();
        loop {
            match self.next_char() {
                None | Some('\n') => return Err("this string does not end on its line"),
                Some('"') => return Ok(bytes),
                Some(UNDECODABLE) => return Err(NOT_UTF8),
                Some('\\') if !self.take_while(|byte| byte.is_ascii_whitespace()).is_empty() => {
                    self.eat("\\").then_some(()).ok_or("a gap in a string must end with `\\`")?;
                }
                Some('\\') => bytes.push(self.escape().ok_or("this string has an invalid escape")?),
                Some(other) => bytes.extend(other.encode_utf8(&mut [0; 4]).bytes()),
            }
        }
    }

    fn escape(&mut self) -> Option<u8> {
        if self.rest().first()?.is_ascii_digit() {
            return self.code(3, 10);
        }
        match self.next_char()? {
            'u' => self.code(4, 16),
            '^' => self.next_char().filter(|it| ('@'..='_').contains(it)).map(|it| it as u8 - b'@'),
            quoted @ ('"' | '\\') => Some(quoted as u8),
            letter => "abtnvfr".find(letter).map(|index| index as u8 + 7),
        }
    }

    fn code(&mut self, length: usize, radix: u32) -> Option<u8> {
        (0..length).try_fold(0, |code, _| Some(code * radix + self.next_char()?.to_digit(radix)?))?.try_into().ok()
    }
}
