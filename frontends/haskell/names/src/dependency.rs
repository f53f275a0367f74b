//! Dependency order.

use petgraph::graph::{DiGraph, NodeIndex};

/// The strongly connected components of the nodes `0..count`, each after those that it uses and sorted within.
pub fn components<I: IntoIterator<Item = usize>>(count: usize, uses: impl Fn(usize) -> I) -> Vec<Vec<usize>> {
    if count == 1 {
        return vec![vec![0]];
    }
    let mut graph = DiGraph::<(), ()>::with_capacity(count, count);
    let nodes: Vec<NodeIndex> = (0..count).map(|_| graph.add_node(())).collect();
    for (index, &node) in nodes.iter().enumerate() {
        graph.extend_with_edges(uses(index).into_iter().map(|used| (node, nodes[used])));
    }
    let sorted = |component: Vec<NodeIndex>| {
        let mut indices: Vec<usize> = component.into_iter().map(NodeIndex::index).collect();
        indices.sort_unstable();
        indices
    };
    petgraph::algo::tarjan_scc(&graph).into_iter().map(sorted).collect()
}

/// Items that are handed out once each, by index.
pub struct Pool<T>(Vec<Option<T>>);

impl<T> Pool<T> {
    pub fn new(items: Vec<T>) -> Pool<T> {
        Pool(items.into_iter().map(Some).collect())
    }

    pub fn take(&mut self, indices: impl IntoIterator<Item = usize>) -> Vec<T> {
        indices.into_iter().filter_map(|index| self.0[index].take()).collect()
    }
}
