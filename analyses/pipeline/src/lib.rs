//! The ordered list of hsc's passes, and the one wrapper that runs them.

mod passes;
mod run;

pub use hsc_flow::Analysis;
pub use hsc_represent::{ClosureLayout, Closures, DataLayout, Remark, explain};
pub use passes::{PASSES, Pass, Settings, optional_passes};
pub use run::{Control, Failure, Observer, describe_fault, numbered_passes, run};

#[cfg(doctest)]
#[doc = include_str!("../../../docs/adding-a-pass.md")]
struct Guide;
