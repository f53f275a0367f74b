//! The module system and the renamer: gives every name in a parsed module its meaning.
//! See Note [After renaming] in `hsc_haskell_syntax::ast` for what the tree then looks like.

mod index;
mod interface;
mod known;
mod rename;
mod scope;

pub use index::{InScope, Index, LocalBinder, Mention};
pub use interface::{Entity, FieldLabel, Interface, Interfaces, Sort};
pub use known::KnownNames;
pub use rename::{Renamed, rename, rename_and_index};
