//! Numbers things by their places in a hash table, so that one more or less moves few others.

use super::Fingerprint;
use rustc_hash::FxHashMap;
use std::hash::Hash;

/// When the table doubles, everything moves. A small one would do so too often.
const LEAST_SLOTS: usize = 32;

pub struct Slots<K> {
    /// What is in each slot. At least half of them are empty, as a key that must move may move another.
    pub holders: Vec<Option<K>>,
    slots: FxHashMap<K, usize>,
}

impl<K: Copy + Eq + Hash> Slots<K> {
    /// The fingerprints must be distinct.
    pub fn new(keys: impl IntoIterator<Item = (Fingerprint, K)>) -> Slots<K> {
        let mut keys = Vec::from_iter(keys);
        keys.sort_by_key(|&(print, _)| print);
        let count = (keys.len() * 2).next_power_of_two().max(LEAST_SLOTS);
        let mut table = Slots { holders: vec![None; count], slots: FxHashMap::default() };
        for (print, key) in keys {
            let mut choices = (0u32..).map(|attempt| Fingerprint::of((print, attempt)).modulo(count));
            let slot = choices.find(|&slot| table.holders[slot].is_none()).expect("the table is never full");
            table.holders[slot] = Some(key);
            table.slots.insert(key, slot);
        }
        table
    }

    pub fn slot(&self, key: K) -> Option<usize> {
        self.slots.get(&key).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_key_moves_few_others() {
        let table = |keys: std::ops::Range<u32>| Slots::new(keys.map(|key| (Fingerprint::of(key), key)));
        let (before, after) = (table(1..700), table(0..700));
        assert_eq!(after.holders.iter().flatten().count(), 700);
        assert!((1..700).filter(|&key| before.slot(key) != after.slot(key)).count() < 20);
    }
}
