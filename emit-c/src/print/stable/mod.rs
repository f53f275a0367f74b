//! Names, numbers and boundaries that an edit of the program leaves mostly as they were.
//!
//! Note [Stable C]
//! Objects are cached by the text of their units, and a unit's text holds the names and ids of all that it uses. If
//! those came from positions in the program, one new thunk would change every unit. So each thing that code refers to
//! gets a *fingerprint* from its own content, and its name, its slot in the runtime's tables and the ends of the units
//! follow from fingerprints alone. Nothing is remembered between builds: the same program always gives the same C.

mod cuts;
mod fingerprints;
mod slots;

pub use cuts::cuts;
pub use fingerprints::{Fingerprint, tell_apart};
pub use slots::Slots;
