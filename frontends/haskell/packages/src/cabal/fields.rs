//! The layout of a `.cabal` file: fields and sections, nested by indentation or by braces.

use anyhow::{Result, bail};
use std::collections::VecDeque;

const DEEPEST_NESTING: usize = 100;

#[derive(Clone, Debug)]
pub struct Node {
    pub line: usize,
    /// In lower case.
    pub name: String,
    /// A field's value, or what follows a section's name.
    pub value: String,
    /// `None` for a field.
    pub children: Option<Vec<Node>>,
}

struct Line<'a> {
    number: usize,
    indent: usize,
    text: &'a str,
}

/// An error's message starts with its line number.
pub fn parse(text: &str) -> Result<Vec<Node>> {
    let line = |(text, number)| {
        let trimmed = str::trim(text);
        let indent = text.len() - text.trim_start().len();
        (!trimmed.is_empty() && !trimmed.starts_with("--")).then_some(Line { number, indent, text: trimmed })
    };
    let mut lines = text.trim_start_matches('\u{feff}').lines().zip(1..).filter_map(line).collect();
    let nodes = block(&mut lines, 0, 0, false)?;
    match lines.front() {
        Some(line) => bail!("{}: this `}}` closes nothing", line.number),
        None => Ok(nodes),
    }
}

fn block(lines: &mut VecDeque<Line>, least_indent: usize, depth: usize, in_braces: bool) -> Result<Vec<Node>> {
    let mut nodes = Vec::new();
    while let Some(line) = lines.pop_front_if(|line| line.indent >= least_indent && !line.text.starts_with('}')) {
        let length = line.text.find(|c: char| !c.is_alphanumeric() && !"-_.".contains(c)).unwrap_or(line.text.len());
        if depth > DEEPEST_NESTING {
            bail!("{}: this is nested more than {DEEPEST_NESTING} deep", line.number);
        }
        if length == 0 {
            bail!("{}: expected a field such as `name: value`, or a section", line.number);
        }
        let (name, rest) = (line.text[..length].to_lowercase(), line.text[length..].trim_start());
        nodes.push(match rest.strip_prefix(':') {
            Some(value) => {
                Node { line: line.number, name, value: field(lines, &line, value, in_braces), children: None }
            }
            None => {
                let header = rest.split(" --").next().filter(|_| !rest.starts_with("--")).unwrap_or("");
                let (value, children) = section(lines, &line, header, depth)?;
                Node { line: line.number, name, value: value.trim().to_owned(), children: Some(children) }
            }
        });
    }
    Ok(nodes)
}

/// Makes the rest of a line the next to be read.
fn put_back<'a>(lines: &mut VecDeque<Line<'a>>, line: &Line, rest: &'a str) {
    if !rest.trim().is_empty() {
        lines.push_front(Line { number: line.number, indent: line.indent, text: rest.trim() });
    }
}

fn field<'a>(lines: &mut VecDeque<Line<'a>>, line: &Line, first: &'a str, in_braces: bool) -> String {
    if let Some(close) = first.find('}').filter(|_| in_braces && !first.contains('{')) {
        put_back(lines, line, &first[close..]);
        return first[..close].trim().to_owned();
    }
    let mut value = first.to_owned();
    while let Some(next) = lines.pop_front_if(|next| next.indent > line.indent) {
        value.extend(["\n", next.text]);
    }
    value.trim().to_owned()
}

fn section<'a>(
    lines: &mut VecDeque<Line<'a>>,
    line: &Line,
    header: &'a str,
    depth: usize,
) -> Result<(&'a str, Vec<Node>)> {
    let brace_below = || lines.pop_front_if(|next| next.text.starts_with('{')).map(|next| (header, &next.text[1..]));
    let Some((header, rest)) = header.split_once('{').or_else(brace_below) else {
        return Ok((header, block(lines, line.indent + 1, depth + 1, false)?));
    };
    put_back(lines, &Line { indent: usize::MAX / 2, ..*line }, rest);
    let children = block(lines, 0, depth + 1, true)?;
    let Some(close) = lines.pop_front() else { bail!("{}: this section's `{{` is never closed", line.number) };
    put_back(lines, &Line { indent: line.indent, ..close }, &close.text[1..]);
    Ok((header, children))
}

/// The items of a list, which spaces or `separators` divide except within double quotes.
pub fn words(value: &str, separators: &[char]) -> Vec<String> {
    let (mut is_quoted, mut is_escaped) = (false, false);
    let divides = |c: char| {
        is_quoted ^= c == '"' && !is_escaped;
        is_escaped = c == '\\' && !is_escaped;
        !is_quoted && (c.is_whitespace() || separators.contains(&c))
    };
    let unquoted = |word: &str| match word.strip_prefix('"').and_then(|inner| inner.strip_suffix('"')) {
        Some(inner) => inner.replace("\\\"", "\""),
        None => word.to_owned(),
    };
    value.split(divides).filter(|word| !word.is_empty()).map(unquoted).collect()
}

/// The items of a list that only commas divide, except within braces.
pub fn comma_separated(value: &str) -> impl Iterator<Item = &str> {
    let mut depth = 0;
    let divides = move |c: char| {
        depth += i32::from(c == '{') - i32::from(c == '}');
        c == ',' && depth == 0
    };
    value.split(divides).map(str::trim).filter(|item| !item.is_empty())
}
