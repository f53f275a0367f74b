//! Asks an SMT solver for proofs and for cheapest choices. Ordinary compiling never needs one.

mod choices;
mod process;

pub use choices::{Choices, Picks, Price};
pub use process::{Answer, Error, Query, require, solve};
