//! Character and string literals.

use std::ops::Range;

const CONTROL_NAMES: [&str; 33] = [
    "NUL", "SOH", "STX", "ETX", "EOT", "ENQ", "ACK", "BEL", "BS", "HT", "LF", "VT", "FF", "CR", "SO", "SI", "DLE",
    "DC1", "DC2", "DC3", "DC4", "NAK", "SYN", "ETB", "CAN", "EM", "SUB", "ESC", "FS", "GS", "RS", "US", "SP",
];

const RAW_CONTROL: &str = "a tab or other control character in a literal must be written as an escape, such as `\\t`";

/// What is wrong, and where in the text that was given.
pub type Fault = (Range<usize>, &'static str);

pub struct Quoted<T> {
    pub value: T,
    /// The bytes taken, the closing quote included.
    pub length: usize,
    pub fault: Option<Fault>,
}

/// Reads a character literal from the text after its quote. `None` if the quote is a lone tick.
pub fn character(text: &str) -> Option<Quoted<u32>> {
    let Some(escaped) = text.strip_prefix('\\') else {
        let c = text.chars().next().filter(|c| !matches!(c, '\'' | '\n'))?;
        let closed = text[c.len_utf8()..].starts_with('\'');
        let fault = c.is_control().then_some((0..c.len_utf8(), RAW_CONTROL));
        return closed.then(|| Quoted { value: c as u32, length: c.len_utf8() + 1, fault });
    };
    Some(match escape(escaped) {
        Ok((value, length)) if escaped[length..].starts_with('\'') => Quoted { value, length: length + 2, fault: None },
        result => {
            let length = text[..super::lexeme::line_length(text)].find('\'').map_or(1, |quote| quote + 1);
            let message = result.err().unwrap_or("this character literal has no closing quote");
            Quoted { value: 0, length, fault: Some((0..length, message)) }
        }
    })
}

/// Reads a string literal from the text after its quote.
pub fn string(text: &str) -> Quoted<Vec<u32>> {
    let length = text_length(text, "\"", false);
    finish(text, length, 1, |body| unescape(body, false))
}

/// Reads a `MultilineStrings` literal from the text after its three quotes.
pub fn multiline_string(text: &str) -> Quoted<Vec<u32>> {
    let length = text_length(text, "\"\"\"", true);
    finish(text, length, 3, |body| {
        // Faults are looked for in the text as written, where their places mean something.
        unescape(body, true)?;
        unescape(&without_indentation(body), true)
    })
}

fn finish(
    text: &str,
    length: Result<usize, usize>,
    quotes: usize,
    decode: impl Fn(&str) -> Result<Vec<u32>, Fault>,
) -> Quoted<Vec<u32>> {
    let (decoded, length) = match length {
        Ok(length) => (decode(&text[..length]), length + quotes),
        Err(length) => (Err((0..length, "this string has no closing quote")), length),
    };
    match decoded {
        Ok(value) => Quoted { value, length, fault: None },
        Err(fault) => Quoted { value: Vec::new(), length, fault: Some(fault) },
    }
}

/// The offset of the closing quotes, or else of the place where the search ended.
fn text_length(text: &str, quotes: &str, spans_lines: bool) -> Result<usize, usize> {
    let mut at = 0;
    while let Some(c) = text[at..].chars().next() {
        let rest = &text[at + c.len_utf8()..];
        match c {
            '"' if text[at..].starts_with(quotes) => return Ok(at),
            '\n' if !spans_lines => break,
            '\\' => at += gap_length(rest).or(escape(rest).ok().map(|(_, length)| length)).unwrap_or(0),
            _ => {}
        }
        at += c.len_utf8();
    }
    Err(at)
}

/// The length of the rest of a gap or of `\&`, given the text after a backslash.
fn gap_length(text: &str) -> Option<usize> {
    let blank = text.len() - text.trim_start().len();
    text[blank..].starts_with(if blank == 0 { '&' } else { '\\' }).then_some(blank + 1)
}

/// `allows_layout` lets newlines and tabs stand for themselves.
fn unescape(body: &str, allows_layout: bool) -> Result<Vec<u32>, Fault> {
    let (mut value, mut at) = (Vec::with_capacity(body.len()), 0);
    while let Some(c) = body[at..].chars().next() {
        at += c.len_utf8();
        if c.is_control() && !allows_layout {
            return Err((at - c.len_utf8()..at, RAW_CONTROL));
        } else if c != '\\' {
            value.push(c as u32);
        } else if let Some(length) = gap_length(&body[at..]) {
            at += length;
        } else {
            let (code, length) = escape(&body[at..]).map_err(|message| (at - 1..at + 1, message))?;
            value.push(code);
            at += length;
        }
    }
    Ok(value)
}

/// The code and length of an escape, given the text after its backslash.
fn escape(text: &str) -> Result<(u32, usize), &'static str> {
    const UNKNOWN: &str = "unknown escape sequence; a backslash itself is written `\\\\`";
    let simple = |code: u8| Ok((u32::from(code), 1));
    match *text.as_bytes() {
        [b'a', ..] => simple(7),
        [b'b', ..] => simple(8),
        [b't', ..] => simple(9),
        [b'n', ..] => simple(10),
        [b'v', ..] => simple(11),
        [b'f', ..] => simple(12),
        [b'r', ..] => simple(13),
        [itself @ (b'\\' | b'"' | b'\''), ..] => simple(itself),
        [b'^', control @ b'@'..=b'_', ..] => Ok((u32::from(control - b'@'), 2)),
        [b'0'..=b'9', ..] => numeric_escape(text, 0, 10),
        [b'o' | b'O', b'0'..=b'7', ..] => numeric_escape(text, 1, 8),
        [b'x' | b'X', digit, ..] if digit.is_ascii_hexdigit() => numeric_escape(text, 1, 16),
        [b'D', b'E', b'L', ..] => Ok((127, 3)),
        // `SOH` comes before `SO`, so the longer name wins.
        _ => {
            (0..).zip(CONTROL_NAMES).find(|(_, name)| text.starts_with(name)).map(|(c, n)| (c, n.len())).ok_or(UNKNOWN)
        }
    }
}

fn numeric_escape(text: &str, start: usize, radix: u32) -> Result<(u32, usize), &'static str> {
    let end = text[start..].find(|c: char| !c.is_digit(radix)).map_or(text.len(), |length| start + length);
    let code = u32::from_str_radix(&text[start..end], radix).ok().filter(|&code| code <= char::MAX as u32);
    code.map(|code| (code, end)).ok_or("this escape is beyond the last Unicode character, `\\1114111`")
}

/// Removes the indentation that all lines but the first share, and a newline at either end.
fn without_indentation(body: &str) -> String {
    let split = |line: &str| {
        let text = line.trim_start_matches([' ', '\t']);
        (line[..line.len() - text.len()].chars().fold(1, super::next_column) as usize - 1, text.to_owned())
    };
    let mut lines = body.split('\n').map(|line| line.trim_end_matches('\r'));
    let mut result = lines.next().unwrap_or("").to_owned();
    let rest: Vec<(usize, String)> = lines.map(split).collect();
    let shared = rest.iter().filter(|(_, text)| !text.is_empty()).map(|(indent, _)| *indent).min().unwrap_or(0);
    for (indent, text) in &rest {
        result.push('\n');
        result.extend(std::iter::repeat_n(' ', if text.is_empty() { 0 } else { indent - shared }));
        result.push_str(text);
    }
    let result = result.strip_prefix('\n').unwrap_or(&result);
    result.strip_suffix('\n').unwrap_or(result).to_owned()
}
