//! The last changes before flow analysis. The simplifier would undo some of them, so it does not run afterwards.

mod peel;
mod sink;
mod speculate;
mod statics;

pub use peel::peel;
pub use sink::sink;
pub use speculate::speculate;
pub use statics::make_static;
