//! Strongly connected components.

use petgraph::graph::{DiGraph, NodeIndex};
use rustc_hash::FxHashMap;
use std::hash::Hash;

/// Each component comes after those that it points to. Edges to anything but the given nodes are ignored.
pub fn components<N: Copy + Eq + Hash, Next: IntoIterator<Item = N>>(
    nodes: impl IntoIterator<Item = N>,
    successors: impl Fn(N) -> Next,
) -> Vec<Vec<N>> {
    let mut graph = DiGraph::<N, ()>::new();
    let indices: FxHashMap<N, NodeIndex> = nodes.into_iter().map(|node| (node, graph.add_node(node))).collect();
    for from in graph.node_indices() {
        for &to in successors(graph[from]).into_iter().filter_map(|next| indices.get(&next)) {
            graph.add_edge(from, to, ());
        }
    }
    let nodes_of = |component: Vec<NodeIndex>| component.into_iter().map(|index| graph[index]).collect();
    petgraph::algo::tarjan_scc(&graph).into_iter().map(nodes_of).collect()
}
