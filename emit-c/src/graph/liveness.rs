//! Which variables the collector must know of at each point: those that are words, and will still be used.

use super::{Function, NodeId, Step};
use hsc_il::{Atom, EachAtom, Rep, SecondaryMap, Var};
use rustc_hash::FxHashSet;

type Live = FxHashSet<Var>;

pub struct Liveness {
    /// At the start of each node, after its parameters are bound.
    pub at_start: SecondaryMap<NodeId, Live>,
    /// For each step of each node, the variables that it uses or binds and that nothing later uses.
    pub dying: SecondaryMap<NodeId, Vec<Vec<Var>>>,
}

impl Liveness {
    pub fn new(function: &Function) -> Liveness {
        let mut liveness = Liveness { at_start: SecondaryMap::new(), dying: SecondaryMap::new() };
        loop {
            let mut has_changed = false;
            for &node in function.order.iter().rev() {
                let before = liveness.at_start[node].len();
                liveness.update(function, node);
                has_changed |= liveness.at_start[node].len() != before && function.loops.contains_key(&node);
            }
            if !has_changed {
                return liveness;
            }
        }
    }

    fn update(&mut self, function: &Function, id: NodeId) {
        let node = &function.nodes[id];
        let mut live = Live::default();
        for next in node.successors() {
            let params: Live = function.nodes[next].params.iter().copied().collect();
            live.extend(self.at_start[next].difference(&params));
        }
        node.exit.visit_uses(&mut EachAtom(|atom| live.extend(traced(function, atom))));
        let mut dying: Vec<_> = node.steps.iter().rev().map(|step| step_backwards(function, step, &mut live)).collect();
        dying.reverse();
        self.dying[id] = dying;
        self.at_start[id] = live;
    }
}

fn traced(function: &Function, atom: Atom) -> Option<Var> {
    atom.as_var().map(|var| function.resolve(var)).filter(|&var| function.rep(var) == Rep::Word)
}

/// Turns what is live after a step into what is live before it, and returns what dies there.
fn step_backwards(function: &Function, step: &Step, live: &mut Live) -> Vec<Var> {
    let bound = step.bound();
    let mut dying: Vec<Var> = bound.iter().copied().filter(|var| !live.contains(var)).collect();
    step.visit_uses(&mut EachAtom(|atom| dying.extend(traced(function, atom).filter(|&var| live.insert(var)))));
    for var in &bound {
        live.remove(var);
    }
    dying
}
