//! The syntax tree. The parser builds it and the renamer rewrites it in place.
//!
//! Note [After renaming]
//! - Every [`Name`], binder or use, is a unique local or a global. Top-level binders are globals.
//! - Operators are ordinary applications, and parentheses have no node.
//! - No `Sugar` variant is left. Tuple sections, `rec` and `mdo`, parallel comprehensions, field puns and
//!   wildcards, `Strict` and `StrictData` are written out. Unboxed tuples and literals are ordinary ones.
//! - Type variables that the source binds implicitly are listed in the nearest `implicit` field, from left
//!   to right. Scoping is settled: a scoped type variable simply has the same [`LocalId`] as its binder.
//! - Value bindings and type declarations are in dependency order, and signatures sit beside their binders.
//! - Duplicates, misplaced signatures, unequal numbers of arguments, methods that are not their class's and
//!   fields that are not their constructor's have been reported.

mod binding;
mod declaration;
mod expression;
mod module;
mod name;
mod pattern;
mod polytypic;
mod staging;
mod types;

pub use binding::*;
pub use declaration::*;
pub use expression::*;
pub use module::*;
pub use name::*;
pub use pattern::*;
pub use polytypic::*;
pub use staging::*;
pub use types::*;
