//! Decides which code updates thunks, and how. See Note [Updates] in the runtime's `control.h`.

use super::mentions::Mentions;
use super::{Functions, Globals, Plan, add_callers};
use crate::graph::{Function, Step, known_callee, prim_collects};
use hsc_il::{Global, Op, Rep, SecondaryMap};
use rustc_hash::FxHashMap;

/// What a function does with its result before it returns.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Update {
    #[default]
    Nothing,
    /// A thunk that cannot collect writes the result into itself, and needs no frame.
    Itself,
    /// It pops an update frame: its own if it is a thunk, and otherwise one that its caller pushed.
    Frame,
    /// A thunk that is cold or may be static leaves its frame to the runtime.
    FrameSlowly,
}

pub fn choose(plan: &Plan, mentions: &Mentions) -> SecondaryMap<Global, Update> {
    let mut updates = SecondaryMap::new();
    if plan.has_restartable_thunks {
        return updates;
    }
    for (&global, thunk) in plan.functions.iter().filter(|(_, function)| function.is_thunk()) {
        let is_rare = plan.constants.thunks.contains(&global) || !plan.hot.contains(&global);
        updates[global] = if is_rare {
            Update::FrameSlowly
        } else if is_leaf(plan, thunk) {
            Update::Itself
        } else {
            Update::Frame
        };
    }
    // A function that makes the thunks that call it, as `map` does, is mostly called by them.
    let groups = mentions.recursive_groups();
    let group_of: FxHashMap<Global, usize> =
        groups.iter().enumerate().flat_map(|(index, group)| group.iter().map(move |&it| (it, index))).collect();
    let mut pending: Vec<Global> = plan.functions.keys().copied().filter(|&it| updates[it] == Update::Frame).collect();
    while let Some(caller) = pending.pop() {
        let exits = plan.functions[&caller].ordered_nodes().filter(|(_, node)| node.returns);
        for callee in exits.filter_map(|(_, node)| known_callee(node.exit.call()?)) {
            // Tail calls around a cycle must stay jumps, so its members agree.
            let cycle = plan.conventions.tail_cycle(callee);
            let all_may = || cycle.iter().all(|member| member.is_some_and(|member| may_update(plan, member)));
            if updates[callee] == Update::Nothing && group_of[&caller] == group_of[&callee] && all_may() {
                cycle.iter().flatten().for_each(|&member| updates[member] = Update::Frame);
                pending.extend(cycle.iter().flatten());
            }
        }
    }
    updates
}

pub fn forcing_last(functions: &Functions) -> Globals {
    let (mut found, mut tail_callers) = (Globals::default(), SecondaryMap::<Global, Vec<Global>>::new());
    for (&global, function) in functions.iter().filter(|(_, function)| function.results == [Rep::Word]) {
        for (_, node) in function.ordered_nodes() {
            match node.exit.call().map(known_callee) {
                Some(Some(callee)) => tail_callers[callee].push(global),
                None if function.tail_force(node).is_none() => {}
                _ => found.extend([global]),
            }
        }
    }
    add_callers(&mut found, &tail_callers);
    found
}

/// Whether no path, even one that never returns, can collect.
fn is_leaf(plan: &Plan, thunk: &Function) -> bool {
    let collects = |step: &Step| {
        matches!(step, Step::Poll | Step::Force { .. } | Step::Let(_, Op::Try(_)))
            || step.prim().is_some_and(prim_collects)
            || matches!(step, Step::Let(_, Op::Foreign(foreign, _)) if plan.has_callbacks && foreign.may_call_back())
    };
    let mut nodes = thunk.ordered_nodes();
    nodes.all(|(_, node)| !node.steps.iter().any(collects) && !node.calls().any(|call| plan.may_collect(call)))
}

fn may_update(plan: &Plan, global: Global) -> bool {
    let (function, signature) = (&plan.functions[&global], plan.conventions.signature(global));
    let mut calls = function.ordered_nodes().flat_map(|(_, node)| &node.steps).filter_map(Step::call);
    let recurses_strictly = function.links_constructors || calls.any(|call| known_callee(call) == Some(global));
    plan.collects[global] && !signature.takes_closure && signature.results == [Rep::Word] && !recurses_strictly
}
