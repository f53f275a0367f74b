//! Strongly connected components.

use hsc_il::{EntityRef, Global, Program};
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

/// The recursive groups of globals, each after those that it names.
pub fn callees_first(program: &Program) -> Vec<Vec<Global>> {
    let mut edges = Vec::new();
    for (global, def) in &program.globals {
        def.op.each_global(|used| edges.push((global.index(), used.index())));
    }
    components(program.globals.len(), edges)
        .into_iter()
        .map(|group| group.into_iter().map(Global::new).collect())
        .collect()
}
