//! Places the polls, and so finds which functions may collect. See Note [Polling] in the runtime's `control.h`.
//!
//! What is allocated between two polls must be bounded by a constant for each frame of the stack, plus a few objects
//! of any size. A function that is on no cycle leaves its allocation for its callers to answer for, and if it
//! neither forces nor calls anything that collects, it is a plain C function whose callers save nothing.

use super::{Functions, Globals};
use crate::graph::{ENTRY, Function, Node, NodeId, Step, known_callee, prim_collects};
use hsc_graph::components;
use hsc_il::{Atom, Call, Global, Op, Operand, Prim, Purity, Rep, SecondaryMap};
use rustc_hash::FxHashSet;

/// How much code allocates without a poll to answer for it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
enum Debt {
    #[default]
    Nothing,
    Bounded,
    Unbounded,
}

#[derive(Clone, Copy, Default)]
struct Cost {
    debt: Debt,
    collects: bool,
    /// Whether this may be the return from a deep recursion, all of whose frames are about to do the same.
    may_recurse: bool,
}

impl Cost {
    const COLLECTS: Cost = Cost { debt: Debt::Nothing, collects: true, may_recurse: false };
    const UNKNOWN_CALL: Cost = Cost { may_recurse: true, ..Cost::COLLECTS };

    fn owing(debt: Debt) -> Cost {
        Cost { debt, ..Cost::default() }
    }

    fn total(costs: impl Iterator<Item = Cost>) -> Cost {
        costs.fold(Cost::default(), |a, b| Cost {
            debt: a.debt.max(b.debt),
            collects: a.collects || b.collects,
            may_recurse: a.may_recurse || b.may_recurse,
        })
    }
}

/// Returns whether each function may collect and then return.
pub fn insert(
    functions: &mut Functions,
    coded: &Globals,
    has_callbacks: bool,
    has_threads: bool,
) -> SecondaryMap<Global, bool> {
    let mut costs = Costs { has_callbacks, has_threads, ..Costs::default() };
    let mut collects = SecondaryMap::new();
    for group in components(functions.keys().copied(), |global| callees(&functions[&global])) {
        for &global in &group {
            costs.calls[global] = Cost { may_recurse: true, ..Cost::default() };
        }
        let is_mutual = group.len() > 1;
        let place = |&global: &Global| costs.place_polls(&mut functions[&global], is_mutual, coded.contains(&global));
        let own: Vec<Cost> = group.iter().map(place).collect();
        let any_collects = own.iter().any(|cost| cost.collects);
        for (&global, cost) in group.iter().zip(own) {
            costs.calls[global] = Cost { debt: cost.debt, collects: any_collects, may_recurse: any_collects };
            collects[global] = any_collects;
        }
    }
    collects
}

fn callees(function: &Function) -> Vec<Global> {
    function.ordered_nodes().flat_map(|(_, node)| node.calls()).filter_map(known_callee).collect()
}

#[derive(Default)]
struct Costs {
    /// The cost of a call to each function.
    calls: SecondaryMap<Global, Cost>,
    has_callbacks: bool,
    /// Then time between polls must be bounded, as well as allocation.
    has_threads: bool,
}

impl Costs {
    /// Returns the function's cost to its callers.
    fn place_polls(&self, function: &mut Function, is_mutual: bool, is_coded: bool) -> Cost {
        let allocates = |body: &FxHashSet<NodeId>| body.iter().any(|&id| self.node(function, id).debt > Debt::Nothing);
        let polling_loops: Vec<_> =
            function.loops.iter().filter(|(_, body)| self.has_threads || allocates(body)).collect();
        let mut heads: FxHashSet<NodeId> = polling_loops.iter().map(|(head, _)| **head).collect();
        let answered: FxHashSet<NodeId> = polling_loops.iter().flat_map(|(_, body)| *body).copied().collect();
        let returning = || function.ordered_nodes().filter(|(_, node)| node.returns).map(|(id, _)| id);
        let unanswered = returning().filter(|id| !answered.contains(id));
        let mut debt = Cost::total(unanswered.map(|id| self.node(function, id))).debt;
        let collects = !heads.is_empty() || returning().any(|id| self.node(function, id).collects);

        if function.is_thunk() {
            // It polls at its end, which comes too late only if it forces another first.
            heads.extend((self.owes_much_before_collecting(function)).then_some(ENTRY));
        } else if self.has_threads && may_repeat(function, is_mutual, is_coded) {
            heads.insert(ENTRY);
        } else if debt > Debt::Nothing {
            let self_calls = most_self_calls(function);
            if is_mutual || is_coded || self_calls > 1 || (self_calls == 1 && (collects || debt == Debt::Unbounded)) {
                heads.insert(ENTRY);
            } else if self_calls == 1 {
                debt = Debt::Unbounded;
            }
        }
        if heads.contains(&ENTRY) {
            debt = Debt::Nothing;
        }
        for head in heads {
            function.nodes[head].steps.insert(0, Step::Poll);
        }
        self.poll_after_recursion(function);
        let returning = function.ordered_nodes().filter(|(_, node)| node.returns);
        Cost { debt, ..Cost::total(returning.map(|(id, _)| self.node(function, id))) }
    }

    fn owes_much_before_collecting(&self, function: &Function) -> bool {
        let mut owes_much = SecondaryMap::<NodeId, bool>::new();
        function.ordered_nodes().any(|(id, node)| {
            let mut owes = owes_much[id];
            let mut costs = node.steps.iter().map(|step| self.step(function, step)).chain([self.exit(node)]);
            let is_found = costs.any(|cost| {
                owes |= cost.debt == Debt::Unbounded;
                owes && cost.collects
            });
            node.successors().for_each(|next| owes_much[next] |= owes);
            is_found && node.returns
        })
    }

    /// Without these polls, `n * factorial (n - 1)` would make all of its garbage while the stack unwinds.
    fn poll_after_recursion(&self, function: &mut Function) {
        let mut has_recursed = SecondaryMap::<NodeId, bool>::new();
        for (&head, body) in &function.loops {
            has_recursed[head] = body.iter().any(|&id| self.node(function, id).may_recurse);
        }
        for id in function.order.clone() {
            let (mut recursed, mut steps) = (has_recursed[id], Vec::new());
            let is_hot = !function.nodes[id].is_cold;
            for step in std::mem::take(&mut function.nodes[id].steps) {
                let cost = self.step(function, &step);
                if is_hot && recursed && cost.debt == Debt::Unbounded {
                    steps.push(Step::Poll);
                    recursed = false;
                }
                recursed = (recursed && !matches!(step, Step::Poll)) || cost.may_recurse;
                steps.push(step);
            }
            let node = &mut function.nodes[id];
            if is_hot && recursed && self.exit(node).debt == Debt::Unbounded {
                steps.push(Step::Poll);
            }
            node.steps = steps;
            node.successors().for_each(|next| has_recursed[next] |= recursed);
        }
    }

    fn node(&self, function: &Function, id: NodeId) -> Cost {
        let node = &function.nodes[id];
        Cost::total(node.steps.iter().map(|step| self.step(function, step)).chain([self.exit(node)]))
    }

    fn exit(&self, node: &Node) -> Cost {
        node.exit.call().map_or(Cost::default(), |call| self.call(call))
    }

    fn call(&self, call: &Call) -> Cost {
        known_callee(call).map_or(Cost::UNKNOWN_CALL, |callee| self.calls[callee])
    }

    fn step(&self, function: &Function, step: &Step) -> Cost {
        match step {
            Step::Poll | Step::Force { .. } => Cost::COLLECTS,
            Step::Let(_, Op::Prim(prim, _)) if prim_collects(*prim) => Cost::COLLECTS,
            Step::Allocate { .. } => Cost::owing(Debt::Bounded),
            Step::Let(_, Op::Call(call)) => self.call(call),
            Step::Let(_, Op::Try(_)) => Cost::UNKNOWN_CALL,
            Step::Let(_, Op::Foreign(foreign, _)) if self.has_callbacks && foreign.may_call_back() => {
                Cost::UNKNOWN_CALL
            }
            Step::Let(_, Op::Prim(prim, _)) => Cost::owing(prim_debt(*prim)),
            Step::Let(_, Op::Coerce(Atom::Var(from))) if matches!(function.rep(*from), Rep::Int | Rep::Double) => {
                Cost::owing(Debt::Bounded)
            }
            Step::Let(..) | Step::Link { .. } => Cost::default(),
        }
    }
}

/// Whether a function may be on a cycle of calls. One that passes through an unknown call also has a coded function.
fn may_repeat(function: &Function, is_mutual: bool, is_coded: bool) -> bool {
    let mut calls = function.ordered_nodes().flat_map(|(_, node)| node.calls());
    is_mutual || calls.any(|call| is_coded || known_callee(call) == Some(function.global))
}

fn prim_debt(prim: Prim) -> Debt {
    let info = prim.info();
    match info.results {
        [Operand::Cell] => Debt::Bounded,
        [Operand::Integer] if info.purity == Purity::Total => Debt::Bounded,
        [Operand::Integer | Operand::Array | Operand::Bytes] if info.purity < Purity::Writes => Debt::Unbounded,
        _ => Debt::Nothing,
    }
}

/// How many times one activation may call the function itself, where 2 stands for any more than one.
fn most_self_calls(function: &Function) -> usize {
    let mut onwards = SecondaryMap::<NodeId, usize>::new();
    for (id, node) in function.ordered_nodes().rev() {
        let own = node.calls().filter(|call| known_callee(call) == Some(function.global)).count();
        if own > 0 && function.loops.values().any(|body| body.contains(&id)) {
            return 2;
        }
        onwards[id] = own + node.successors().map(|next| onwards[next]).max().unwrap_or(0);
    }
    onwards[ENTRY]
}
