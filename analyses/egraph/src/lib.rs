//! An e-graph over pure, binder-free code: arithmetic on ints, boxing and unboxing, building and taking apart.
//!
//! It has two jobs. [`clean_up`] removes what cancels once representations are fixed, and [`price`] charges for
//! the conversions that a candidate representation would leave. One table of [`Rules`] feeds both, and [`verify`].

mod clean_up;
mod graph;
mod language;
mod model;
mod price;
mod rules;
mod verify;

pub use clean_up::clean_up;
pub use price::price;
pub use rules::{Rule, RuleError, Rules, STANDARD_RULES};
pub use verify::{Verdict, verify};
