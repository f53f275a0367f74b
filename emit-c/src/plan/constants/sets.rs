//! Sets of collectable constants, each a single one or the union of two others.

use rustc_hash::FxHashMap;

/// A set of collectable constants, by its number.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Set(pub usize);

impl Set {
    pub const EMPTY: Set = Set(0);
}

/// Sets up to this size are numbered by their members, so that the same one is not made twice.
const LARGEST_LISTED_SET: usize = 32;

#[derive(Clone, Default)]
pub struct Sets {
    /// The parts of each set that is neither empty nor a single constant.
    pub unions: Vec<(Set, Set)>,
    /// The members of each set, if it is small.
    members: Vec<Option<Vec<usize>>>,
    by_members: FxHashMap<Vec<usize>, Set>,
    by_parts: FxHashMap<(Set, Set), Set>,
}

impl Sets {
    pub fn new(constant_count: usize) -> Sets {
        let members: Vec<_> = [vec![]].into_iter().chain((0..constant_count).map(|index| vec![index])).collect();
        let by_members = members.iter().cloned().zip((0..).map(Set)).collect();
        Sets { members: members.into_iter().map(Some).collect(), by_members, ..Sets::default() }
    }

    pub fn union(&mut self, a: Set, b: Set) -> Set {
        let (a, b) = (a.min(b), a.max(b));
        if a == Set::EMPTY || a == b {
            return b;
        }
        let members = self.members[a.0].as_ref().zip(self.members[b.0].as_ref()).and_then(|(a, b)| {
            let mut both = [&a[..], b].concat();
            both.sort_unstable();
            both.dedup();
            (both.len() <= LARGEST_LISTED_SET).then_some(both)
        });
        let fresh = Set(self.members.len());
        let set = match &members {
            Some(members) => *self.by_members.entry(members.clone()).or_insert(fresh),
            None => *self.by_parts.entry((a, b)).or_insert(fresh),
        };
        if set == fresh {
            self.members.push(members);
            self.unions.push((a, b));
        }
        set
    }
}
