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

/// Returns distinct fingerprints. A node's name is enough if no other has it. Next come its content and its neighbours.
pub fn tell_apart(
    names: &[Fingerprint],
    content: impl Fn(usize) -> Fingerprint,
    mentions: &[Vec<usize>],
) -> Vec<Fingerprint> {
    let mut use_counts = vec![0; names.len()];
    mentions.iter().flatten().for_each(|&node| use_counts[node] += 1);
    let mut prints = mix_alike(names, &use_counts, content);
    for _ in 0..MOST_ROUNDS {
        prints = mix_alike(&prints, &use_counts, |node| Vec::from_iter(mentions[node].iter().map(|&it| prints[it])));
        let uses = least_uses(&prints, mentions);
        prints = mix_alike(&prints, &use_counts, |node| uses[node]);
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

/// Adds something more to each fingerprint that occurs twice. A node with most of the uses of its fingerprint keeps it,
/// so that a new look-alike does not rename what the whole program uses.
fn mix_alike<T: Hash>(prints: &[Fingerprint], use_counts: &[usize], more: impl Fn(usize) -> T) -> Vec<Fingerprint> {
    let mut groups = FxHashMap::<Fingerprint, (usize, usize)>::default();
    for (&print, uses) in prints.iter().zip(use_counts) {
        let (members, total) = groups.entry(print).or_default();
        (*members, *total) = (*members + 1, *total + uses);
    }
    let mix = |(node, print): (usize, &Fingerprint)| match groups[print] {
        (members, total) if members == 1 || 3 * use_counts[node] > 2 * total => *print,
        _ => Fingerprint::of((print, more(node))),
    };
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

    fn of_graph(names: &str, mentions: &[Vec<usize>]) -> Vec<Fingerprint> {
        tell_apart(&Vec::from_iter(names.chars().map(Fingerprint::of)), |_| Fingerprint::default(), mentions)
    }

    #[test]
    fn look_alikes_are_told_apart_by_their_neighbours_and_not_by_their_order() {
        let before = of_graph("aabcdd", &[vec![2], vec![3], vec![4], vec![5], vec![], vec![]]);
        let swapped = of_graph("aabcdd", &[vec![3], vec![2], vec![5], vec![4], vec![], vec![]]);
        assert_eq!([1, 0, 2, 3, 5, 4].map(|node| swapped[node]), before[..]);
        assert_eq!(FxHashSet::from_iter(before).len(), 6);
    }

    #[test]
    fn a_new_look_alike_does_not_rename_a_node_that_many_use() {
        let before = of_graph("abcde", &[vec![1], vec![], vec![0], vec![0], vec![0]]);
        let after = of_graph("abcdeaf", &[vec![1], vec![], vec![0], vec![0], vec![0], vec![2], vec![5]]);
        assert_eq!(before, after[..5]);
    }

    #[test]
    fn the_links_of_a_long_chain_differ() {
        let mentions: Vec<_> = (1..=1000).map(|next| vec![next % 1000]).collect();
        assert_eq!(FxHashSet::from_iter(of_graph(&"a".repeat(1000), &mentions)).len(), 1000);
    }
}
