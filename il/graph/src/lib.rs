//! Strongly connected components, in dependency order.

use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::FxHashMap;
use std::hash::Hash;

/// Each component comes after those that it points to, and keeps the order in which its nodes are given. Edges to
/// anything but those nodes are ignored.
pub fn components<N: Copy + Eq + Hash, Next: IntoIterator<Item = N>>(
    nodes: impl IntoIterator<Item = N>,
    successors: impl Fn(N) -> Next,
) -> Vec<Vec<N>> {
    let nodes = Vec::from_iter(nodes);
    let indices: &FxHashMap<N, usize> = &nodes.iter().copied().zip(0..).collect();
    let edges_from = |(from, &node): (usize, &N)| {
        successors(node).into_iter().filter_map(move |to| Some((from, *indices.get(&to)?)))
    };
    let found = numbered_components(nodes.len(), nodes.iter().enumerate().flat_map(edges_from));
    found.into_iter().map(|component| component.into_iter().map(|index| nodes[index]).collect()).collect()
}

/// As [`components`], for the nodes `0..count` and a list of edges.
pub fn numbered_components(count: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Vec<Vec<usize>> {
    let mut graph = DiGraph::<(), ()>::with_capacity(count, count);
    for _ in 0..count {
        graph.add_node(());
    }
    graph.extend_with_edges(edges.into_iter().map(|(from, to)| (NodeIndex::new(from), NodeIndex::new(to))));
    let sorted = |component: Vec<NodeIndex>| {
        let mut members: Vec<_> = component.into_iter().map(NodeIndex::index).collect();
        members.sort_unstable();
        members
    };
    petgraph::algo::tarjan_scc(&graph).into_iter().map(sorted).collect()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_cycle_comes_before_its_user_and_strangers_are_ignored() {
        let successors = |node| match node {
            'a' => vec!['c', 'z'],
            'b' => vec!['c'],
            _ => vec!['b'],
        };
        assert_eq!(super::components("abc".chars(), successors), [vec!['b', 'c'], vec!['a']]);
    }
}
