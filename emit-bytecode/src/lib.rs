//! Prints a module, or a whole program, as bytecode for the VM. `docs/bytecode.md` describes the format.
//!
//! `code` turns each function into instructions and gives them registers; `file` holds the tables, and writes and
//! reads the bytes; `trace` prepares a program to be traced.

mod code;
mod file;
pub mod trace;

pub use file::signature::declared_imports;
pub use file::{Damaged, HASH_BYTES, disassemble, hash_of, is_bytecode};

use hsc_il::{Program, Stage};
use std::fmt;

/// Why a program cannot be bytecode.
#[derive(Debug)]
pub struct Unsupported(String);

impl fmt::Display for Unsupported {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Unsupported {}

/// A module offers all its globals to others, by name. A whole program offers only `main`.
pub fn emit(program: &Program) -> Result<Vec<u8>, Unsupported> {
    if program.stage > Stage::Specialised {
        let stage = program.stage;
        return Err(Unsupported(format!("bytecode is made from the lowered or specialised stage, not from {stage}")));
    }
    Ok(code::translate(program)?.finish())
}
