//! The lexemes that are the same under every extension.

use super::Kind;
use logos::Logos;

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
#[logos(skip r"[ \t\r\n\x0B\x0C\p{Zs}]+")]
pub enum Lexeme {
    #[regex(r"[\p{L}_][\p{L}\p{N}\p{Mn}_']*")]
    Word,
    #[regex(r"[!#$%&*+./<=>?@\\^|~:\-[[\p{S}\p{Pc}\p{Pd}\p{Po}]--[\x00-\x7F]]]+")]
    Symbol,
    #[regex(r"[0-9](_*[0-9])*")]
    #[regex(r"0[xX](_*[0-9a-fA-F])+")]
    #[regex(r"0[oO](_*[0-7])+")]
    #[regex(r"0[bB](_*[01])+")]
    Integer,
    #[regex(r"[0-9](_*[0-9])*\.[0-9](_*[0-9])*(_*[eE][+-]?[0-9](_*[0-9])*)?")]
    #[regex(r"[0-9](_*[0-9])*_*[eE][+-]?[0-9](_*[0-9])*")]
    Decimal,
    #[regex(r"0[xX](_*[0-9a-fA-F])+\.[0-9a-fA-F](_*[0-9a-fA-F])*(_*[pP][+-]?[0-9]+)?")]
    #[regex(r"0[xX](_*[0-9a-fA-F])+_*[pP][+-]?[0-9]+")]
    HexFloat,
    #[token("\"")]
    DoubleQuote,
    #[token("'")]
    Quote,
    #[token("{-")]
    OpenComment,
    #[token("(", |_| Kind::OpenParen)]
    #[token(")", |_| Kind::CloseParen)]
    #[token("[", |_| Kind::OpenBracket)]
    #[token("]", |_| Kind::CloseBracket)]
    #[token("{", |_| Kind::OpenBrace)]
    #[token("}", |_| Kind::CloseBrace)]
    #[token("#-}", |_| Kind::ClosePragma)]
    #[token(",", |_| Kind::Comma)]
    #[token(";", |_| Kind::Semicolon)]
    #[token("`", |_| Kind::Backquote)]
    Punctuation(Kind),
}

/// The lexeme at the very start of `text`, and its length.
pub fn first_lexeme(text: &str) -> Option<(Lexeme, usize)> {
    let mut lexer = Lexeme::lexer(text);
    let lexeme = lexer.next()?.ok()?;
    (lexer.span().start == 0).then(|| (lexeme, lexer.span().end))
}

/// Whether a symbol is the dashes that start a comment.
pub fn is_dashes(symbol: &str) -> bool {
    symbol.len() >= 2 && symbol.bytes().all(|byte| byte == b'-')
}

/// The length of the rest of a nested comment, given the text after its `{-`.
pub fn comment_length(text: &str) -> Option<usize> {
    let (bytes, mut at, mut depth) = (text.as_bytes(), 0, 1);
    while depth > 0 {
        match bytes.get(at..at + 2)? {
            b"{-" => (at, depth) = (at + 2, depth + 1),
            b"-}" => (at, depth) = (at + 2, depth - 1),
            _ => at += 1,
        }
    }
    Some(at)
}

/// The length of the first line, without its newline.
pub fn line_length(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}
