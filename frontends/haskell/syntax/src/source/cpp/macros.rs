//! Macros and their expansion, in the manner of a traditional C preprocessor that knows Haskell's lexemes.

use crate::lexer::lexeme::{is_dashes, line_length};
use hsc_diagnostics::Location;
use rustc_hash::FxHashMap;

/// Limits that stop a few lines of macros from producing gigabytes.
const MOST_EXPANDED_BYTES: usize = 1 << 24;
const DEEPEST_EXPANSION: usize = 200;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Chunk {
    Name,
    String,
    /// `/* .. */`, which is dropped. One that is never closed takes all the rest.
    CComment,
    Other,
}

/// The first chunk of a text that is not empty, and its length.
pub fn chunk(text: &str) -> (Chunk, usize) {
    let run = |within: fn(char) -> bool| text.find(|c| !within(c)).unwrap_or(text.len());
    let mut chars = text.chars();
    let first = chars.next().unwrap_or_default();
    match (first, chars.next(), chars.next()) {
        ('/', Some('*'), _) => (Chunk::CComment, text[2..].find("*/").map_or(text.len(), |end| end + 4)),
        ('-', Some('-'), _) => {
            let length = run(|c| "-!#$%&*+./<=>?@\\^|~:".contains(c));
            let is_comment = is_dashes(&text[..length]) && !text[length..].starts_with('}');
            (Chunk::Other, if is_comment { line_length(text) } else { length })
        }
        ('"', ..) => string_length(text).map_or((Chunk::Other, 1), |length| (Chunk::String, length)),
        ('\'', Some('\\'), Some(c @ ('"' | '\''))) => (Chunk::Other, 2 + c.len_utf8()),
        ('\'', Some(c), Some('\'')) if c != '\n' => (Chunk::Other, 2 + c.len_utf8()),
        _ if first.is_alphanumeric() || first == '_' => {
            let length = run(|c| c.is_alphanumeric() || c == '_' || c == '\'');
            (if first.is_numeric() { Chunk::Other } else { Chunk::Name }, length)
        }
        _ => (Chunk::Other, first.len_utf8()),
    }
}

/// The length of the string literal that starts `text`, gaps included.
fn string_length(text: &str) -> Option<usize> {
    let mut bytes = text.bytes().enumerate().skip(1);
    loop {
        match bytes.next()? {
            (at, b'"') => return Some(at + 1),
            (_, b'\n') => return None,
            (_, b'\\') => drop(bytes.find(|(_, byte)| !byte.is_ascii_whitespace())),
            _ => {}
        }
    }
}

pub fn chunks(mut text: &str) -> impl Iterator<Item = (Chunk, &str)> {
    std::iter::from_fn(move || {
        let (kind, length) = (!text.is_empty()).then(|| chunk(text))?;
        text.split_at_checked(length).map(|(first, rest)| {
            text = rest;
            (kind, first)
        })
    })
}

#[derive(Clone)]
struct Macro {
    parameters: Option<Vec<String>>,
    body: String,
}

#[derive(Default)]
pub struct Macros {
    definitions: FxHashMap<String, Macro>,
    /// The macros being expanded, which do not expand again.
    active: Vec<String>,
    depth: usize,
    spent: usize,
}

impl Macros {
    /// Takes what follows `#define`.
    pub fn define(&mut self, definition: &str) -> Result<(), String> {
        let Some((Chunk::Name, name)) = chunks(definition).next() else { return Err("`#define` needs a name".into()) };
        let (parameters, body) = match definition[name.len()..].strip_prefix('(') {
            Some(rest) => {
                let (list, body) = rest.split_once(')').ok_or("this macro's parameters have no closing `)`")?;
                (Some(list.split(',').map(|parameter| parameter.trim().to_owned()).collect()), body)
            }
            None => (None, &definition[name.len()..]),
        };
        self.definitions.insert(name.to_owned(), Macro { parameters, body: body.trim().to_owned() });
        Ok(())
    }

    /// Sets `__FILE__` and `__LINE__`.
    pub fn move_to(&mut self, place: Location) {
        let file = format!("\"{}\"", place.path.replace('\\', "\\\\").replace('"', "\\\""));
        for (name, body) in [("__FILE__", file), ("__LINE__", place.line.to_string())] {
            self.definitions.insert(name.to_owned(), Macro { parameters: None, body });
        }
    }

    pub fn undefine(&mut self, name: &str) {
        self.definitions.remove(name);
    }

    pub fn is_defined(&self, name: &str) -> bool {
        self.definitions.contains_key(name)
    }

    /// If `name`, followed by `rest`, calls a macro: the expansion, and how much of `rest` the arguments take.
    pub fn call(&mut self, name: &str, rest: &str) -> Result<Option<(String, usize)>, String> {
        let Some(definition) = self.definitions.get(name).filter(|_| !self.active.iter().any(|active| active == name))
        else {
            return Ok(None);
        };
        let Macro { parameters, body } = definition.clone();
        let (body, length) = match parameters {
            None => (body, 0),
            Some(_) if !rest.trim_start_matches([' ', '\t']).starts_with('(') => return Ok(None),
            Some(parameters) => {
                let (arguments, length) = arguments(rest).ok_or(format!("this call of `{name}` has no closing `)`"))?;
                if arguments.len() != parameters.len() {
                    let (wanted, given) = (parameters.len(), arguments.len());
                    return Err(format!("the macro `{name}` takes {wanted} arguments but is given {given}"));
                }
                let arguments: Vec<String> =
                    arguments.iter().map(|text| self.expand(text)).collect::<Result<_, _>>()?;
                (substitute(&body, &parameters, &arguments), length)
            }
        };
        self.active.push(name.to_owned());
        let expansion = self.expand(&body);
        self.active.pop();
        Ok(Some((expansion?, length)))
    }

    pub fn expand(&mut self, text: &str) -> Result<String, String> {
        self.spent += text.len() + 1;
        if self.spent > MOST_EXPANDED_BYTES || self.depth >= DEEPEST_EXPANSION {
            return Err("this macro's expansion is too large".into());
        }
        self.depth += 1;
        let expansion = self.expand_chunks(text);
        self.depth -= 1;
        expansion
    }

    fn expand_chunks(&mut self, mut text: &str) -> Result<String, String> {
        let mut output = String::new();
        while !text.is_empty() {
            let (kind, length) = chunk(text);
            let (first, rest) = text.split_at(length);
            let call = if kind == Chunk::Name { self.call(first, rest)? } else { None };
            text = &rest[call.as_ref().map_or(0, |(_, length)| *length)..];
            if kind != Chunk::CComment {
                output.push_str(call.as_ref().map_or(first, |(expansion, _)| expansion));
            }
        }
        Ok(output)
    }
}

/// The arguments in the parentheses that start `text`, each on one line, and the length of it all.
fn arguments(text: &str) -> Option<(Vec<String>, usize)> {
    let mut length = text.find('(')? + 1;
    let (mut arguments, mut current, mut depth) = (Vec::new(), String::new(), 0);
    for (_, piece) in chunks(&text[length..]) {
        length += piece.len();
        match piece {
            "," | ")" if depth == 0 => {
                arguments.push(std::mem::take(&mut current).trim().to_owned());
                if piece == ")" {
                    return Some((arguments, length));
                }
            }
            "\n" | "\r" => current.push(' '),
            _ => {
                depth += i32::from(piece == "(") - i32::from(piece == ")");
                current.push_str(piece);
            }
        }
    }
    None
}

/// By tradition, parameters are replaced inside strings too, and an empty comment pastes.
fn substitute(body: &str, parameters: &[String], arguments: &[String]) -> String {
    let mut output = String::new();
    for (kind, piece) in chunks(body) {
        match kind {
            _ if output.len() > MOST_EXPANDED_BYTES => break,
            Chunk::Name => {
                output.push_str(parameters.iter().position(|name| name == piece).map_or(piece, |at| &arguments[at]));
            }
            Chunk::String => {
                output.extend(["\"", &substitute(&piece[1..piece.len() - 1], parameters, arguments), "\""]);
            }
            Chunk::CComment => {}
            Chunk::Other => output.push_str(piece),
        }
    }
    output
}
