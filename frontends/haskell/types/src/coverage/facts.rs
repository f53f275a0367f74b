//! What the search has assumed about places. Assumptions are withdrawn in the reverse of their order.

use super::rows::{Head, Place, Test};
use hsc_diagnostics::Span;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

#[derive(Default)]
pub struct Facts {
    /// A place comes before its fields.
    pub places: IndexMap<Place, Knowledge, FxBuildHasher>,
    outcomes: FxHashMap<(Place, Head), bool>,
    /// How many of the assumptions are about a subtle test.
    pub subtle: usize,
}

#[derive(Clone, Copy)]
pub struct Knowledge {
    /// The pattern that first tested it.
    pub span: Span,
    /// The test that tells the most, of those that it passed.
    pub passed: Option<Test>,
    /// One of the constructors that it is not, and how many of them there are.
    pub excluded: Option<(Head, usize)>,
}

impl Facts {
    pub fn outcome(&self, place: Place, head: Head) -> Option<bool> {
        let rival = || match (self.places.get(&place)?.passed?.head, head) {
            (Head::Constructor(_), Head::Constructor(_)) | (Head::Literal(_), Head::Literal(_)) => Some(false),
            _ => None,
        };
        self.outcomes.get(&(place, head)).copied().or_else(rival)
    }

    /// Whether every other constructor is ruled out.
    pub fn must_pass(&self, test: Test) -> bool {
        self.places.get(&test.place).and_then(|it| it.excluded).map_or(0, |it| it.1) == test.siblings
    }

    /// Returns what was known of the place before, for [`Facts::withdraw`].
    pub fn assume(&mut self, test: Test, passes: bool) -> Option<Knowledge> {
        let before = self.places.get(&test.place).copied();
        let mut known = before.unwrap_or(Knowledge { span: test.span, passed: None, excluded: None });
        self.subtle += usize::from(test.is_subtle);
        match (test.head, passes) {
            (Head::Constructor(_), true) => known.passed = Some(test),
            (_, true) => known.passed = known.passed.or(Some(test)),
            (Head::Constructor(_), false) => {
                known.excluded = Some((test.head, known.excluded.map_or(1, |it| it.1 + 1)))
            }
            (_, false) => {}
        }
        self.places.insert(test.place, known);
        self.outcomes.insert((test.place, test.head), passes);
        before
    }

    pub fn withdraw(&mut self, test: Test, before: Option<Knowledge>) {
        self.outcomes.remove(&(test.place, test.head));
        self.subtle -= usize::from(test.is_subtle);
        match before {
            Some(known) => _ = self.places.insert(test.place, known),
            None => _ = self.places.pop(),
        }
    }
}
