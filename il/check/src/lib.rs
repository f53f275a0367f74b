//! The checker for every stage of hsc's intermediate language.
//!
//! A program that passes has these properties:
//!
//! - Every id names an entry of its table.
//! - Each variable is bound once, and used within its scope. A jump stays within its lambda, delay or block.
//! - Calls, jumps, primitives and constructors get as many operands as they take, and yield as many results as are
//!   bound or returned.
//! - The arms of a case are distinct, and of one data type.
//! - Only the forms of the program's [`hsc_il::Stage`] occur.
//! - From the flow stage on, every term has its flow type, so that no consumer meets a thunk or a wrong layout.
//!
//! Before the flow stage, nothing shows that an operand is a value or has the right shape: that rests on the
//! source's types.

mod fault;
mod stages;
mod structure;
mod tables;
mod types;

pub use fault::{Fault, Node};
pub use types::describe;

use hsc_il::Program;

/// Finds the first fault of a program, if it has one.
pub fn check(program: &Program) -> Result<(), Fault> {
    tables::check(program).map_err(Fault::in_tables)?;
    structure::check(program)?;
    if program.stage >= hsc_il::Stage::Flow { types::check(program) } else { Ok(()) }
}
