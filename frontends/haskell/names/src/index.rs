//! Where a module mentions each name and what is in scope there. Only editors ask for this.

use crate::Entity;
use hsc_haskell_syntax::ast::{LocalId, Name};
use ustr::Ustr;

#[derive(Default)]
pub struct Index {
    /// In the order of renaming. Sugar may mention a name at a place that does not spell it.
    pub mentions: Vec<Mention>,
    /// By [`LocalId`].
    pub locals: Vec<LocalBinder>,
    /// The top-level scope; in a cycle, that of the first member.
    pub scope: Vec<InScope>,
}

#[derive(Clone, Copy)]
pub struct Mention {
    /// Unresolved for a value that is not in scope.
    pub name: Name,
    pub is_binder: bool,
    /// The latest local to have come into scope here; [`LocalBinder::outer`] leads to the others.
    pub innermost: Option<LocalId>,
}

#[derive(Clone, Copy)]
pub struct LocalBinder {
    pub name: Name,
    pub is_type: bool,
    pub outer: Option<LocalId>,
}

#[derive(Clone)]
pub struct InScope {
    pub entity: Entity,
    pub qualifier: Ustr,
    pub needs_qualifier: bool,
}
