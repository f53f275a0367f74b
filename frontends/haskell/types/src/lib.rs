//! Kind and type inference for Haskell: a renamed module to an elaborated one and its interface.
//!
//! `model` has the types and entities, and `state` the checker's memory. `solve` is the constraint solver. `kinds`,
//! `terms` and `declarations` read the source, each using only those before it. `coverage` judges the matches.

mod coverage;
mod declarations;
mod derive;
pub mod elaborated;
mod inspect;
mod kinds;
mod model;
mod module;
mod solve;
mod state;
mod terms;

pub use model::*;
pub use module::{Checked, check, check_and_note};
pub use state::Notes;
