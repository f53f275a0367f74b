//! The types that matches were checked at, kept until the module is solved and their coverage can be told.

use super::Checker;
use crate::{Type, wired};
use hsc_diagnostics::Span;
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Matched {
    pub patterns: FxHashMap<Span, Type>,
    pub matches: FxHashMap<Span, MatchTypes>,
}

#[derive(Clone, Default)]
pub struct MatchTypes {
    pub subjects: Vec<Type>,
    /// What the signatures and patterns around the match assume.
    pub equalities: Vec<(Type, Type)>,
}

impl Checker<'_> {
    pub fn note_match(&mut self, span: Span, subjects: &[Type]) {
        let givens = self.frames.iter().flat_map(|frame| &frame.givens);
        let equalities = givens.filter_map(|given| given.predicate.operands_of(wired::TYPES.equal)).collect();
        self.matched.matches.insert(span, MatchTypes { subjects: subjects.to_vec(), equalities });
    }
}
