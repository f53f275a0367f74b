//! Types, the entities that declarations define, and the tables that hold them.

mod encoding;
mod entities;
mod environment;
mod functor;
mod interface;
mod matching;
mod parts;
mod print;
mod rule;
mod substitute;
mod traverse;
mod ty;
pub mod wired;

pub use entities::*;
pub use environment::Environment;
pub(crate) use functor::{Layer, is_polytypic, polytypic_type};
pub use interface::Interface;
pub(crate) use matching::Unifier;
pub use parts::Arguments;
pub(crate) use rule::{Rule, Template};
pub use substitute::Substitution;
pub use ty::*;
