//! Patterns, with the source language's sugar removed.

use hsc_il::{Con, Name, Program};

/// `B` is something that the front end binds, and `V` a function that it can apply.
pub enum Pat<B, V> {
    Any,
    /// Hands the subject to the front end, without forcing it, and goes on to match it.
    Bind(B, Box<Pat<B, V>>),
    /// Forces the subject, and goes on to match it.
    Force(Box<Pat<B, V>>),
    Con(Con, Vec<Pat<B, V>>),
    /// A constructor pattern whose fields are matched in this order. Those left out match anything.
    Ordered(Vec<usize>, Box<Pat<B, V>>),
    Int(i64),
    /// A literal whose test yields 0 or 1. Two with different keys never match the same value.
    Literal(Name, V),
    /// Matches what a function makes of the subject.
    View(V, Box<Pat<B, V>>),
}

/// One row of a match, with a pattern for each subject.
pub struct Clause<B, V> {
    pub patterns: Vec<Pat<B, V>>,
    /// The right-hand side has guards that may all fail.
    pub can_fall_through: bool,
}

impl<B, V> Clause<B, V> {
    pub fn unguarded(patterns: Vec<Pat<B, V>>) -> Self {
        Clause { patterns, can_fall_through: false }
    }
}

impl<B, V> Pat<B, V> {
    pub fn var(binder: B) -> Self {
        Pat::Bind(binder, Box::new(Pat::Any))
    }

    pub fn view(view: V, pattern: Self) -> Self {
        Pat::View(view, Box::new(pattern))
    }

    /// The binder, if this is nothing else.
    pub fn as_binder(&self) -> Option<&B> {
        match self {
            Pat::Bind(binder, inner) if matches!(**inner, Pat::Any) => Some(binder),
            _ => None,
        }
    }

    /// Whether matching starts by forcing the subject.
    pub fn is_strict(&self) -> bool {
        match self {
            Pat::Bind(_, inner) | Pat::Ordered(_, inner) => inner.is_strict(),
            Pat::Force(_) | Pat::Con(..) | Pat::Int(_) => true,
            Pat::Any | Pat::Literal(..) | Pat::View(..) => false,
        }
    }

    /// Whether matching cannot fail, though it may diverge.
    pub fn always_matches(&self, program: &Program) -> bool {
        match self {
            Pat::Any => true,
            Pat::Bind(_, inner) | Pat::Force(inner) | Pat::Ordered(_, inner) | Pat::View(_, inner) => {
                inner.always_matches(program)
            }
            Pat::Con(con, fields) => {
                program.data_of(*con).cons.len() == 1 && fields.iter().all(|field| field.always_matches(program))
            }
            Pat::Int(_) | Pat::Literal(..) => false,
        }
    }
}

/// The patterns that a row has yet to match, with the next one last. `None` stands for [`Pat::Any`].
pub(crate) type Columns<'p, B, V> = Vec<Option<&'p Pat<B, V>>>;

pub(crate) fn columns<B, V>(patterns: &[Pat<B, V>]) -> Columns<'_, B, V> {
    patterns.iter().rev().map(Some).collect()
}
