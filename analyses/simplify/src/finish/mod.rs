//! The last changes before flow analysis. The simplifier would undo some of them, so it does not run afterwards.

mod merge;
mod peel;
mod sink;
mod speculate;
mod statics;

pub use merge::merge_equal;
pub use peel::peel;
pub use sink::sink;
pub use speculate::speculate;
pub use statics::make_static;
