//! Finds names in text that need not parse.

use std::ops::Range;

pub const KEYWORDS: &[&str] = &[
    "case", "class", "data", "default", "deriving", "do", "else", "foreign", "if", "import", "in", "infix", "infixl",
    "infixr", "instance", "let", "module", "newtype", "of", "then", "type", "where",
];

pub fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '\'')
}

pub fn is_symbol(c: char) -> bool {
    if c.is_ascii() { "!#$%&*+./<=>?@\\^|-~:".contains(c) } else { !c.is_alphanumeric() && !c.is_whitespace() }
}

/// The identifiers and operators, with their offsets. Comments and strings are not told from code.
pub fn all(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + text[end..].find(|c| is_letter(c) || is_symbol(c))?;
        let continues = if text[start..].starts_with(is_letter) { is_letter } else { is_symbol };
        end = text.len() - text[start..].trim_start_matches(continues).len();
        Some((start, &text[start..end]))
    })
}

/// A name as written, less its qualifier, tick, parentheses and backquotes; and where that starts.
pub fn bare(written: &str) -> (usize, &str) {
    let inner = written.trim_end_matches(|c: char| c.is_whitespace() || matches!(c, ')' | '`'));
    let mut name = inner.trim_start_matches(|c: char| c.is_whitespace() || matches!(c, '(' | '`' | '\''));
    while name.starts_with(char::is_uppercase)
        && let Some(rest) = name.trim_start_matches(is_letter).strip_prefix('.').filter(|rest| !rest.is_empty())
    {
        name = rest;
    }
    (inner.len() - name.len(), name)
}

/// The start of a name, as far as the cursor.
pub struct Prefix<'a> {
    pub qualifier: Option<&'a str>,
    pub text: &'a str,
    /// Of `text`.
    pub range: Range<usize>,
}

impl<'a> Prefix<'a> {
    pub fn before(text: &'a str, cursor: usize) -> Prefix<'a> {
        let start = text[..cursor].trim_end_matches(is_letter).len();
        let mut first = start;
        while let Some(rest) = text[..first].strip_suffix('.') {
            let part = rest.trim_end_matches(is_letter).len();
            if !rest[part..].starts_with(char::is_uppercase) {
                break;
            }
            first = part;
        }
        Prefix { qualifier: text[first..start].strip_suffix('.'), text: &text[start..cursor], range: start..cursor }
    }
}

/// The offset at which the line that holds an offset starts.
pub fn line_start(text: &str, offset: usize) -> usize {
    text[..offset].rfind('\n').map_or(0, |newline| newline + 1)
}
