//! Haskell source text to a syntax tree.

pub mod ast;
mod extensions;

pub use extensions::{Extension, Extensions};
