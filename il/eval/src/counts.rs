//! What a run did.

use hsc_il::Place;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Counts {
    /// Calls whose code the caller names.
    pub direct_calls: u64,
    pub indirect_calls: u64,
    /// Cases and virtual cases.
    pub dispatches: u64,
    /// Partial applications count too.
    pub closures: u64,
    pub thunks: u64,
    pub constructors: u64,
    /// Final stage: a header and the fields, at least one, of each object made, and two for each boxed double.
    pub words: u64,
    /// Fields, captured variables and the code of closures that were read.
    pub loads: u64,
    pub forces: u64,
    /// Thunks that ran to their end.
    pub updates: u64,
    /// Coercions of a raw scalar to a word.
    pub boxings: u64,
    /// Values that entered a virtual variant, or the data type that one became.
    pub injections: u64,
    /// Reads from a virtual tuple or variant, or from the data type that one became.
    pub projections: u64,
    pub primitives: u64,
    /// How often the lambdas and delays at each `FILE:LINE:COLUMN` were entered.
    pub entries: BTreeMap<String, u64>,
}

impl Counts {
    pub(crate) fn note_entries(&mut self, place: Place, count: u64) {
        if place.line > 0 {
            self.entries.insert(place.to_string(), count);
        }
    }

    pub fn entries_by_place(&self) -> impl Iterator<Item = (Place, u64)> + '_ {
        self.entries.iter().filter_map(|(place, &count)| {
            let mut parts = place.rsplitn(3, ':');
            let (column, line) = (parts.next()?.parse().ok()?, parts.next()?.parse().ok()?);
            Some((Place { file: parts.next()?.into(), line, column }, count))
        })
    }
}
