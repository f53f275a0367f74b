//! Source text to a syntax tree, with infix operators resolved and most derived forms written out.

pub mod ast;
mod declaration;
mod expression;
mod lexer;
mod parser;
mod pattern;
mod types;

pub use parser::{Dialect, Parser};
