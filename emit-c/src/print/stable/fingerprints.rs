//! Gives each node of a graph a hash of its own, which depends on as little else as will do.

use rustc_hash::{FxHashMap, FxHashSet};
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};

/// How far from a node its fingerprint may look, both ways. Nodes that are alike even then are told apart by order.
const MOST_ROUNDS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fingerprint(u32);

impl Fingerprint {
    pub fn of(content: impl Hash) -> Fingerprint {
        let mut hasher = DefaultHasher::new();
        content.hash(&mut hasher);
        Fingerprint(hasher.finish() as u32)
    }

    pub fn modulo(self, count: usize) -> usize {
        self.0 as usize % count
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:08x}", self.0)
    }
}

/// Returns distinct fingerprints. A node's name is enough if no other has it; then comes its content, and then its neighbours.
pub fn tell_apart(
    names: &[Fingerprint],
    content: impl Fn(usize) -> Fingerprint,
    mentions: &[Vec<usize>],
) -> Vec<Fingerprint> {
    let mut prints = mix_alike(names, content);
    for _ in 0..MOST_ROUNDS {
        prints = mix_alike(&prints, |node| Vec::from_iter(mentions[node].iter().map(|&it| prints[it])));
        let uses = least_uses(&prints, mentions);
        prints = mix_alike(&prints, |node| uses[node]);
    }
    let (mut taken, mut attempts) = (FxHashSet::default(), FxHashMap::<Fingerprint, u32>::default());
    for print in &mut prints {
        let first = *print;
        while !taken.insert(*print) {
            *print = Fingerprint::of((first, *attempts.entry(first).and_modify(|count| *count += 1).or_default()));
        }
    }
    prints
}

/// Adds something more to each fingerprint that occurs twice.
fn mix_alike<T: Hash>(prints: &[Fingerprint], more: impl Fn(usize) -> T) -> Vec<Fingerprint> {
    let mut seen = FxHashSet::default();
    let repeated: FxHashSet<_> = prints.iter().filter(|&print| !seen.insert(print)).collect();
    let mix = |(node, print)| if repeated.contains(print) { Fingerprint::of((print, more(node))) } else { *print };
    prints.iter().enumerate().map(mix).collect()
}

/// One use of each node, as a user and a position in that. The more users, the less likely an edit is to change it.
fn least_uses(prints: &[Fingerprint], mentions: &[Vec<usize>]) -> Vec<Option<(Fingerprint, usize)>> {
    let mut least = vec![None; prints.len()];
    for (user, mentioned) in mentions.iter().enumerate() {
        for (position, &node) in mentioned.iter().enumerate().filter(|&(_, &node)| node != user) {
            least[node] = least[node].into_iter().chain([(prints[user], position)]).min();
        }
    }
    least
}

#[cfg(test)]
mod tests {
    use super::*;

    fn of_graph(texts: &str, mentions: &[Vec<usize>]) -> Vec<Fingerprint> {
        tell_apart(&vec![Fingerprint::default(); texts.len()], |node| Fingerprint::of(texts.as_bytes()[node]), mentions)
    }

    #[test]
    fn look_alikes_are_told_apart_by_their_neighbours_and_not_by_their_order() {
        let before = of_graph("aabcdd", &[vec![2], vec![3], vec![4], vec![5], vec![], vec![]]);
        let swapped = of_graph("aabcdd", &[vec![3], vec![2], vec![5], vec![4], vec![], vec![]]);
        assert_eq!([1, 0, 2, 3, 5, 4].map(|node| swapped[node]), before[..]);
        assert_eq!(FxHashSet::from_iter(before).len(), 6);
    }

    #[test]
    fn the_links_of_a_long_chain_differ() {
        let mentions: Vec<_> = (1..=1000).map(|next| vec![next % 1000]).collect();
        assert_eq!(FxHashSet::from_iter(of_graph(&"a".repeat(1000), &mentions)).len(), 1000);
    }
}
