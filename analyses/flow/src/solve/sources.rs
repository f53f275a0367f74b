//! Small interned sets of sources, which give up when they grow.

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::{SmallVec, smallvec};

/// A label, a constructor's index or a small int, according to the shape of the value.
pub type Source = u32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Sources(u32);

impl Sources {
    /// Any source of the web.
    pub const ALL: Sources = Sources(u32::MAX);
}

#[derive(Default)]
pub struct SourceSets {
    sets: IndexSet<SmallVec<[Source; 4]>, FxBuildHasher>,
    joins: FxHashMap<(Sources, Sources), Sources>,
}

impl SourceSets {
    pub fn single(&mut self, source: Source) -> Sources {
        self.intern(smallvec![source])
    }

    /// The sorted sources, unless the set has given up.
    pub fn list(&self, sources: Sources) -> Option<&[Source]> {
        self.sets.get_index(sources.0 as usize).map(|set| &set[..])
    }

    /// The union, or `ALL` if that has more than `limit` elements. A node thus changes at most `limit` times.
    pub fn join(&mut self, left: Sources, right: Sources, limit: usize) -> Sources {
        if left == right {
            return left;
        }
        let (Some(lefts), Some(rights)) = (self.list(left), self.list(right)) else { return Sources::ALL };
        let joined = match self.joins.get(&(left, right)) {
            Some(&joined) => joined,
            None => {
                let mut union: SmallVec<_> = lefts.iter().chain(rights).copied().collect();
                union.sort_unstable();
                union.dedup();
                let joined = self.intern(union);
                self.joins.insert((left, right), joined);
                joined
            }
        };
        if self.sets[joined.0 as usize].len() > limit { Sources::ALL } else { joined }
    }

    fn intern(&mut self, set: SmallVec<[Source; 4]>) -> Sources {
        Sources(self.sets.insert_full(set).0 as u32)
    }
}
