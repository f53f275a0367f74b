//! Orders a function's nodes, finds its loops, and tells which paths return and which are cold.

use super::{ENTRY, Exit, Function, NodeId, Step};
use hsc_il::{Effect, Op, Purity, SecondaryMap};
use rustc_hash::FxHashSet;

/// The nodes that can get back to a loop's head, which is among them.
pub type Loop = FxHashSet<NodeId>;

type Predecessors = SecondaryMap<NodeId, Vec<NodeId>>;

#[derive(Clone, Copy, Default, PartialEq)]
enum Visited {
    #[default]
    No,
    Open,
    Done,
}

#[derive(Default)]
struct Search {
    visited: SecondaryMap<NodeId, Visited>,
    postorder: Vec<NodeId>,
    predecessors: Predecessors,
    /// Each as its source and the head that it goes to.
    back_edges: Vec<(NodeId, NodeId)>,
}

impl Search {
    fn visit(&mut self, function: &Function, node: NodeId) {
        self.visited[node] = Visited::Open;
        for next in function.nodes[node].successors() {
            self.predecessors[next].push(node);
            match self.visited[next] {
                Visited::No => self.visit(function, next),
                Visited::Open => self.back_edges.push((node, next)),
                Visited::Done => {}
            }
        }
        self.visited[node] = Visited::Done;
        self.postorder.push(node);
    }
}

/// Adds the nodes that lead to `last` without passing one that is there already.
fn add_ancestors(found: &mut FxHashSet<NodeId>, predecessors: &Predecessors, last: NodeId) {
    let mut pending = vec![last];
    while let Some(node) = pending.pop() {
        if found.insert(node) {
            pending.extend(&predecessors[node]);
        }
    }
}

fn has_effect(step: &Step) -> bool {
    match step {
        Step::Let(_, Op::Call(call)) => call.effect == Effect::Perform,
        Step::Let(_, Op::Foreign(foreign, _)) => foreign.effect == Effect::Perform,
        Step::Let(_, Op::Prim(prim, _)) => prim.info().purity >= Purity::Writes,
        Step::Let(_, Op::Try(_)) => true,
        _ => false,
    }
}

impl Function<'_> {
    pub(super) fn analyse_paths(&mut self) {
        let mut search = Search::default();
        search.visit(self, ENTRY);
        for (source, head) in search.back_edges {
            let body = self.loops.entry(head).or_insert_with(|| Loop::from_iter([head]));
            add_ancestors(body, &search.predecessors, source);
        }
        let mut returning = FxHashSet::default();
        for &id in &search.postorder {
            if matches!(self.nodes[id].exit, Exit::Return(_) | Exit::Call { returns: true, .. }) {
                add_ancestors(&mut returning, &search.predecessors, id);
            }
        }
        for &id in &search.postorder {
            self.nodes[id].returns = returning.contains(&id);
            self.nodes[id].is_cold = self.ends_in_error(id) && !self.nodes[id].steps.iter().any(has_effect);
        }
        self.order = search.postorder.into_iter().rev().collect();
    }

    fn ends_in_error(&self, node: NodeId) -> bool {
        match self.nodes[node].exit {
            Exit::Return(_) => false,
            Exit::Call { call, returns } => !returns && call.effect == Effect::Pure,
            Exit::Raise { is_pure, .. } => is_pure,
            Exit::Jump(..) | Exit::Case(..) => self.nodes[node].successors().all(|next| self.nodes[next].is_cold),
            Exit::Unreachable => true,
        }
    }
}
