//! Parses what is typed at a prompt and is less than a module.

use crate::ast::{Scheme, Statement};
use crate::lexer::{self, Extent};
use crate::parser::{self, Parsed, Parser};
use crate::{Options, source};
use hsc_diagnostics::{Diagnostic, Sources, has_errors};

/// Parses one statement of a `do` block, which may be a bare expression.
pub fn parse_statement(
    sources: &mut Sources,
    path: &str,
    text: &str,
    options: &Options,
) -> Result<Statement, Vec<Diagnostic>> {
    parse(sources, path, text, options, |parser| parser.qualifier())
}

pub fn parse_type(sources: &mut Sources, path: &str, text: &str, options: &Options) -> Result<Scheme, Vec<Diagnostic>> {
    parse(sources, path, text, options, |parser| parser.scheme())
}

fn parse<T>(
    sources: &mut Sources,
    path: &str,
    text: &str,
    options: &Options,
    item: fn(&mut Parser) -> Parsed<T>,
) -> Result<T, Vec<Diagnostic>> {
    let mut diagnostics = Vec::new();
    let source::Prepared { code, extensions, .. } = source::prepare(sources, path, text, options, &mut diagnostics);
    let tokens = lexer::lex(&code.text, &|range| code.locate(range), extensions, Extent::Whole, &mut diagnostics);
    let parsed = parser::parse_only(tokens, extensions, &mut diagnostics, item);
    let parsed = parsed.map_err(|error| diagnostics.push(*error)).ok();
    parsed.filter(|_| !has_errors(&diagnostics)).ok_or(diagnostics)
}
