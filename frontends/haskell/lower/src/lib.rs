//! Haskell to `lowered` IL.

mod translate;

pub use translate::{ENTRY, translate};
