//! Prints final IL as C, for the runtime in `runtime-c`.
//!
//! `graph` turns each function into a control-flow graph, `plan` works out what must be known across functions
//! (calling conventions, where to poll for a collection, which constants stay alive), and `print` writes the text.

mod count;
mod graph;
mod layout;
mod plan;
mod print;

pub use count::with_counts;
pub use print::{CProgram, Stubs};

/// The program must be in the final stage.
pub fn emit(program: &hsc_il::Program) -> CProgram {
    print::print(&plan::Plan::new(program))
}
