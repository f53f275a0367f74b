//! Haskell source text to a syntax tree: literate comments, CPP, lexing, layout and parsing.

pub mod ast;
mod extensions;
mod fragment;
mod lexer;
mod options;
mod parser;
mod source;

pub use extensions::{Extension, Extensions};
pub use fragment::{parse_statement, parse_type};
pub use options::{Options, ReadFile, extension_of_flag};

pub use source::{BUILT_IN_HEADERS, extensions_of_uhc_flag};

use hsc_diagnostics::{Diagnostic, Sources};
use lexer::Extent;

/// Parses a module, adding its file and those that it includes to `sources`.
/// After an error the tree lacks the declarations that were at fault.
pub fn parse_module(
    sources: &mut Sources,
    path: &str,
    text: &str,
    options: &Options,
) -> (ast::Module, Vec<Diagnostic>) {
    parse(sources, path, text, options, Extent::Whole)
}

/// Like [`parse_module`], but stops after the imports.
pub fn parse_header(
    sources: &mut Sources,
    path: &str,
    text: &str,
    options: &Options,
) -> (ast::Module, Vec<Diagnostic>) {
    parse(sources, path, text, options, Extent::Header)
}

/// What CPP makes of a file, if it is run on it.
pub fn preprocessed(path: &str, text: &str, options: &Options) -> Option<String> {
    let prepared = source::prepare(&mut Sources::default(), path, text, options, &mut Vec::new());
    prepared.extensions.has(Extension::CPP).then_some(prepared.code.text)
}

/// Whether the file asks not to be found when compiling for this target.
pub fn is_excluded(path: &str, text: &str, options: &Options) -> bool {
    text.contains("EXCLUDE_IF_TARGET")
        && source::prepare(&mut Sources::default(), path, text, options, &mut Vec::new()).is_excluded
}

fn parse(
    sources: &mut Sources,
    path: &str,
    text: &str,
    options: &Options,
    extent: Extent,
) -> (ast::Module, Vec<Diagnostic>) {
    let mut diagnostics = Vec::new();
    let source::Prepared { code, extensions, warning_flags, .. } =
        source::prepare(sources, path, text, options, &mut diagnostics);
    // After a refused extension or a failed include, errors in the body would only mislead.
    let extent = if hsc_diagnostics::has_errors(&diagnostics) { Extent::Header } else { extent };
    let tokens = lexer::lex(&code.text, &|range| code.locate(range), extensions, extent, &mut diagnostics);
    let module = parser::parse(tokens, extensions, extent, &mut diagnostics);
    hsc_diagnostics::sort_by_place(&mut diagnostics);
    let main_name = options.main_name.as_deref().map(Into::into);
    (ast::Module { warning_flags, main_name, ..module }, diagnostics)
}
