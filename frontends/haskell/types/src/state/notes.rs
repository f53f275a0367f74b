//! What the checker writes down for an editor.

use super::Checker;
use crate::Type;
use hsc_diagnostics::Span;
use hsc_haskell_syntax::ast::{Name, Target};
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Notes {
    /// Of expressions and patterns. Where a place has several, the first is the most general.
    pub places: Vec<(Span, Type)>,
    /// The types of variables, and the kinds of type variables.
    pub variables: FxHashMap<Target, Type>,
    /// The variables that are bound without a signature, each with the place of its binding.
    pub inferred: Vec<(Name, Span)>,
    /// False if an error in a declaration kept the values from being checked.
    pub is_complete: bool,
}

impl Checker<'_> {
    /// Absent in ordinary compiling, and within derived code.
    pub fn notes(&mut self) -> Option<&mut Notes> {
        self.notes.as_mut().filter(|_| self.blame.is_none())
    }

    pub fn note_type(&mut self, span: Span, ty: Type) {
        if let Some(notes) = self.notes() {
            notes.places.push((span, ty));
        }
    }
}
