//! Strongly connected components.

use petgraph::graph::{DiGraph, NodeIndex};

/// The components of the graph on `0..count`, each after those that it has edges to.
pub fn components(count: usize, edges: impl IntoIterator<Item = (usize, usize)>) -> Vec<Vec<usize>> {
    let mut graph = DiGraph::<(), ()>::new();
    for _ in 0..count {
        graph.add_node(());
    }
    graph.extend_with_edges(edges.into_iter().map(|(from, to)| (NodeIndex::new(from), NodeIndex::new(to))));
    let sorted = |component: Vec<NodeIndex>| {
        let mut members: Vec<_> = component.into_iter().map(NodeIndex::index).collect();
        members.sort_unstable();
        members
    };
    petgraph::algo::kosaraju_scc(&graph).into_iter().map(sorted).collect()
}
