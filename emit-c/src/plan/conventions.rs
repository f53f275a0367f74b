//! Chooses each function's C signature, and finds the tail calls that must be jumps.
//!
//! A tail call that lies on no cycle of tail calls can cost only one frame, so it is an ordinary C call. See Note
//! [Tail calls] in the runtime's `control.h` for the others.

use super::{Functions, Globals};
use crate::graph::{Function, known_callee};
use hsc_graph::components;
use hsc_il::{Call, Global, Rep};
use rustc_hash::FxHashMap;

#[derive(Clone)]
pub struct Signature {
    /// Whether a closure or thunk comes before the parameters. One that has no captures may be given as 0.
    pub takes_closure: bool,
    /// Whether everything is passed as the bits of a word, and at most six words in registers.
    pub is_uniform: bool,
    pub params: Vec<Rep>,
    pub results: Vec<Rep>,
}

/// A known function, or `None` for any that is called through a pointer.
type Target = Option<Global>;

pub struct Conventions {
    signatures: FxHashMap<Global, Signature>,
    /// The components of the graph of tail calls, and the index of each target's.
    components: Vec<Vec<Target>>,
    cycles: FxHashMap<Target, usize>,
}

fn tail_calls<'p>(function: &Function<'p>) -> impl Iterator<Item = &'p Call> {
    function.ordered_nodes().filter_map(|(_, node)| node.exit.call())
}

impl Conventions {
    pub fn new(functions: &Functions, coded: &Globals) -> Conventions {
        let successors = |target: Target| -> Vec<Target> {
            match target {
                Some(global) => tail_calls(&functions[&global]).map(known_callee).collect(),
                None => coded.iter().copied().filter(|code| !functions[code].is_thunk()).map(Some).collect(),
            }
        };
        let found = components(functions.keys().copied().map(Some).chain([None]), successors);
        let cycles = found.iter().enumerate().flat_map(|(index, it)| it.iter().map(move |&target| (target, index)));
        let mut conventions =
            Conventions { signatures: FxHashMap::default(), cycles: cycles.collect(), components: found };
        for (&global, function) in functions {
            let takes_closure = coded.contains(&global) || !function.captures.is_empty();
            let is_uniform = takes_closure || conventions.may_bounce(function);
            let (params, results) = (function.reps(function.params()), function.results.clone());
            conventions.signatures.insert(global, Signature { takes_closure, is_uniform, params, results });
        }
        conventions
    }

    pub fn signature(&self, function: Global) -> &Signature {
        &self.signatures[&function]
    }

    /// The targets that share a cycle of tail calls with a function, which is among them.
    pub fn tail_cycle(&self, function: Global) -> &[Target] {
        &self.components[self.cycles[&Some(function)]]
    }

    pub fn is_on_cycle(&self, caller: Global, tail_call: &Call) -> bool {
        self.cycles[&Some(caller)] == self.cycles[&known_callee(tail_call)]
    }

    pub fn may_bounce(&self, function: &Function) -> bool {
        tail_calls(function).any(|call| self.is_on_cycle(function.global, call))
    }
}
