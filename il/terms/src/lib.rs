//! The terms, types and primitives of hsc's intermediate language.
//!
//! The IL is strict and in A-normal form, with explicit `delay` and `force`, n-ary functions, join points and
//! effects in statement order. There is one term language; a [`Stage`] is a set of invariants over it.

mod fold;
mod foreign;
mod link;
mod prim;
mod program;
mod term;
pub mod types;
mod walk;

pub use cranelift_entity::{EntityRef, PrimaryMap, SecondaryMap};
pub use fold::Scalar;
pub use foreign::*;
pub use link::*;
pub use prim::*;
pub use program::*;
pub use smallvec::smallvec;
pub use term::*;
pub use types::{Rep, TypeId, Types};
pub use walk::*;

/// Interned text. It compares and sorts by content.
pub type Name = ustr::Ustr;
