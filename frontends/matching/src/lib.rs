//! What the front ends share on the way to `lowered` IL: a [`Builder`] of terms, a compiler of pattern matches
//! ([`compile`]), and a check of what the patterns leave out or repeat ([`coverage`]).

mod builder;
mod compile;
mod coverage;
mod emit;
mod pattern;

pub use builder::Builder;
pub use compile::{Matcher, compile};
pub use coverage::{Coverage, Witness, coverage};
pub use emit::{Emit, Failure};
pub use pattern::{Clause, Pat};
