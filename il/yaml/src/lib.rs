//! The IL as YAML, for people to read and edit. `docs/il.md` describes the format.
//!
//! YAML gives the nesting; each statement is one scalar in a small syntax of its own. The writer accepts any
//! program, however ill-formed. Reading a dump and writing it again gives the same text.

mod read;
mod words;
mod write;

pub use read::{Position, Positions, ReadError, read};
pub use write::{excerpt, write, write_focused};

/// The format's version, which every dump states.
pub const VERSION: u32 = 1;

/// The JSON Schema of a dump, for editors.
pub const SCHEMA: &str = include_str!("../schema.json");
