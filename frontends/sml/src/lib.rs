//! The core language of Standard ML '97, with part of its Basis, to `lowered` IL.

mod elaborate;
mod lower;
mod syntax;
mod typed;
mod types;

use hsc_diagnostics::{Diagnostic, Sources, has_errors};
use hsc_il::Program;
use syntax::{Dialect, Parser};

macro_rules! basis {
    ($($name:literal)*) => { &[$((concat!("basis/", $name, ".sml"), include_str!(concat!("../basis/", $name, ".sml")))),*] };
}

/// Each file may use those before it.
const BASIS: &[(&str, &str)] =
    basis!("general" "arithmetic" "list" "sequence" "string" "substring" "integer" "real" "io" "runtime");

/// Whether this is the path that positions within the Basis have.
pub fn is_basis(path: &str) -> bool {
    BASIS.iter().any(|&(known, _)| known == path)
}

/// Compiles a whole program. It and the Basis are added to `sources`. There is a program unless there is an error.
pub fn compile(sources: &mut Sources, path: &str, text: &str) -> (Option<Program>, Vec<Diagnostic>) {
    let basis = BASIS.iter().map(|&(path, text)| (path, text, Dialect::Basis));
    let (mut parser, mut groups) = (Parser::default(), Vec::new());
    for (path, text, dialect) in basis.chain([(path, text, Dialect::Core)]) {
        match parser.parse(sources.add(path, text), dialect) {
            Ok(more) => groups.extend(more),
            Err(error) => return (None, vec![*error]),
        }
    }
    let (checked, diagnostics) = elaborate::elaborate(&groups);
    if has_errors(&diagnostics) {
        return (None, diagnostics);
    }
    let (program, mut diagnostics) = lower::lower(&checked, sources);
    diagnostics.sort_by_key(|diagnostic| diagnostic.span);
    diagnostics.dedup();
    (Some(program).filter(|_| !has_errors(&diagnostics)), diagnostics)
}
