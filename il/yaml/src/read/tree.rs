//! The YAML tree, with positions. This is the only module that knows the YAML parser.

use super::Read;
use saphyr_parser::{Event, Marker, Parser, ScalarStyle};
use std::borrow::Cow;

/// Both count from 1, and columns count characters.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    pub at: Position,
    pub message: String,
}

impl Position {
    pub const START: Position = Position { line: 1, column: 1 };

    fn of(marker: &Marker) -> Position {
        Position { line: marker.line(), column: marker.col() + 1 }
    }

    pub(crate) fn error(self, message: impl Into<String>) -> ReadError {
        ReadError { at: self, message: message.into() }
    }

    pub(crate) fn fail<T>(self, message: impl Into<String>) -> Read<T> {
        Err(self.error(message))
    }
}

pub struct Node<'a> {
    pub at: Position,
    content: Content<'a>,
}

enum Content<'a> {
    Scalar(Cow<'a, str>),
    List(Vec<Node<'a>>),
    Mapping(Vec<(Node<'a>, Node<'a>)>),
}

impl<'a> Node<'a> {
    pub fn text(&self) -> Read<&str> {
        match &self.content {
            Content::Scalar(text) => Ok(text),
            _ => self.at.fail("expected one line here; a line that contains `: ` must be in single quotes"),
        }
    }

    fn is_blank(&self) -> bool {
        matches!(&self.content, Content::Scalar(text) if text.is_empty())
    }

    /// The items of a list. A single line stands for a list of one.
    pub fn items(&self) -> Read<&[Node<'a>]> {
        match &self.content {
            _ if self.is_blank() => Ok(&[]),
            Content::List(items) => Ok(items),
            Content::Scalar(_) => Ok(std::slice::from_ref(self)),
            Content::Mapping(_) => self.at.fail("expected a list, each item of which starts with `- `"),
        }
    }

    pub fn entries(&self) -> Read<&[(Node<'a>, Node<'a>)]> {
        match &self.content {
            _ if self.is_blank() => Ok(&[]),
            Content::Mapping(entries) => Ok(entries),
            _ => self.at.fail("expected entries of the form `name: ...`"),
        }
    }

    /// A statement's own line: the statement itself, or its first key.
    pub fn head(&self) -> &Node<'a> {
        self.nested().first().map_or(self, |(key, _)| key)
    }

    /// The entries of a statement that has something beneath it.
    pub fn nested(&self) -> &[(Node<'a>, Node<'a>)] {
        if let Content::Mapping(entries) = &self.content { entries } else { &[] }
    }
}

pub fn parse(text: &str) -> Read<Node<'_>> {
    let mut open: Vec<(Position, Vec<Node>)> = Vec::new();
    let mut documents = Vec::new();
    for event in Parser::new_from_str(text.strip_prefix('\u{feff}').unwrap_or(text)) {
        let (event, span) = event.map_err(|error| Position::of(error.marker()).error(error.info()))?;
        let mut at = Position::of(&span.start);
        let node = match event {
            Event::Scalar(text, style, ..) => {
                at.column += usize::from(matches!(style, ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted));
                let is_absent = span.is_empty() || (style == ScalarStyle::Plain && text == "~");
                Node { at, content: Content::Scalar(if is_absent { "".into() } else { text }) }
            }
            Event::SequenceStart(..) | Event::MappingStart(..) => {
                open.push((at, Vec::new()));
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let (at, children) = open.pop().expect("the parser balances its events");
                let content = if event == Event::MappingEnd { mapping(children) } else { Content::List(children) };
                Node { at, content }
            }
            Event::Alias(_) => return at.fail("the IL has no use for YAML aliases"),
            _ => continue,
        };
        open.last_mut().map_or(&mut documents, |(_, children)| children).push(node);
    }
    if let Some(second) = documents.get(1) {
        return second.at.fail("a file holds only one program");
    }
    documents.pop().ok_or_else(|| Position::START.error("the file is empty"))
}

fn mapping(children: Vec<Node>) -> Content {
    let mut children = children.into_iter();
    Content::Mapping(std::iter::from_fn(|| children.next().zip(children.next())).collect())
}
