//! Numbers the top-level thunks, and works out which of them each piece of code may still use.
//! See Note [Collectable constants] in the runtime's `program.h`.

mod choice;
mod sets;

pub use sets::Set;

use super::Globals;
use super::mentions::{EachMention, Mentions, Use};
use crate::graph::{Function, NodeId};
use choice::{Sharing, is_thunk, may_grow};
use hsc_graph::components;
use hsc_il::types::Form;
use hsc_il::{Atom, Call, Convention, Global, Op, Program, SecondaryMap, Visit};
use rustc_hash::FxHashSet;
use sets::Sets;

pub struct Constants {
    /// The top-level thunks, the collectable ones first.
    pub thunks: Globals,
    pub collectable_count: usize,
    /// What each global's code or fields may use.
    pub within: SecondaryMap<Global, Set>,
    /// What a call through a bare code pointer may use. The collector cannot see such a pointer, so the call answers
    /// for every function that has one.
    through_pointers: Set,
    sets: Sets,
}

/// Extends the program's sets with those of the points within functions.
pub struct Reach<'a> {
    constants: &'a Constants,
    pub sets: Sets,
}

impl Constants {
    pub fn new(program: &Program, mentions: &Mentions, values: &Globals) -> Constants {
        let sharing = Sharing::new(program, mentions);
        let thunks = values.iter().copied().filter(|&global| is_thunk(program, global));
        let (collectable, permanent): (Vec<_>, Vec<_>) =
            thunks.partition(|&global| may_grow(program, global) && !sharing.is_widespread(global));
        let (collectable_count, thunks) = (collectable.len(), collectable.into_iter().chain(permanent).collect());
        let mut sets = Sets::new(collectable_count);
        let (within, through_pointers) = Default::default();
        let mut constants = Constants { thunks, collectable_count, within, through_pointers, sets: Sets::default() };
        let pointed = pointed_functions(program, values);
        let reached_by_pointer = |global| if calls_pointer(&program.globals[global].op) { &pointed[..] } else { &[] };
        // A constant keeps what its own code needs only until it has been evaluated, which the collector can see.
        let followed = |global| {
            let made = mentions.0[&global].iter();
            let named = made.filter(|it| it.usage != Use::Value || !constants.thunks.contains(&it.global));
            named.map(|it| it.global).chain(reached_by_pointer(global).iter().copied())
        };
        for group in components(mentions.0.keys().copied(), followed) {
            let made = group.iter().flat_map(|global| &mentions.0[global]);
            let set = made.fold(Set::EMPTY, |set, it| sets.union(set, constants.of_mention(it.global, it.usage)));
            let unnamed = group.iter().flat_map(|&global| reached_by_pointer(global));
            let set = unnamed.fold(set, |set, &function| sets.union(set, constants.within[function]));
            group.into_iter().for_each(|global| constants.within[global] = set);
        }
        constants.through_pointers = pointed.iter().fold(Set::EMPTY, |set, &it| sets.union(set, constants.within[it]));
        Constants { sets, ..constants }
    }

    fn of_mention(&self, global: Global, usage: Use) -> Set {
        match self.thunks.get_index_of(&global).filter(|_| usage == Use::Value) {
            Some(index) if index < self.collectable_count => Set(1 + index),
            Some(_) => Set::EMPTY,
            None => self.within[global],
        }
    }
}

impl<'a> Reach<'a> {
    pub fn new(constants: &'a Constants) -> Reach<'a> {
        Reach { constants, sets: constants.sets.clone() }
    }

    /// For each step of each node, what the function may use after it. A node with no entries uses nothing.
    pub fn after_steps(&mut self, function: &Function) -> SecondaryMap<NodeId, Vec<Set>> {
        let (mut after_steps, mut at_start) = (SecondaryMap::new(), SecondaryMap::<NodeId, Set>::new());
        if self.constants.within[function.global] == Set::EMPTY {
            return after_steps;
        }
        for group in components(function.order.iter().copied(), |id| function.nodes[id].successors()) {
            let mut set = Set::EMPTY;
            for node in group.iter().map(|&id| &function.nodes[id]) {
                set = node.successors().fold(set, |set, next| self.sets.union(set, at_start[next]));
                node.exit.visit_uses(&mut self.adding_to(&mut set));
                if group.len() > 1 || function.loops.contains_key(&group[0]) {
                    node.visit_uses(&mut self.adding_to(&mut set));
                }
            }
            for id in group {
                let (mut set, steps) = (set, &function.nodes[id].steps);
                after_steps[id] = vec![Set::EMPTY; steps.len()];
                for (index, step) in steps.iter().enumerate().rev() {
                    after_steps[id][index] = set;
                    step.visit_uses(&mut self.adding_to(&mut set));
                }
                at_start[id] = set;
            }
        }
        after_steps
    }

    fn adding_to(&mut self, set: &mut Set) -> impl Visit {
        let constants = self.constants;
        EachSet { constants, found: move |found| *set = self.sets.union(*set, found) }
    }
}

/// Visits the set that each mention, and each call through a code pointer, stands for.
struct EachSet<'a, F> {
    constants: &'a Constants,
    found: F,
}

impl<F: FnMut(Set)> EachSet<'_, F> {
    fn mentions(&mut self) -> impl Visit {
        EachMention(|global, usage| (self.found)(self.constants.of_mention(global, usage)))
    }
}

impl<F: FnMut(Set)> Visit for EachSet<'_, F> {
    fn atom(&mut self, atom: &Atom) {
        self.mentions().atom(atom);
    }

    fn code(&mut self, code: &Global) {
        self.mentions().code(code);
    }

    fn call(&mut self, call: &Call) {
        if call.convention == Convention::Pointer {
            (self.found)(self.constants.through_pointers);
        }
        self.mentions().call(call);
    }
}

/// The functions that may be held as bare code pointers.
fn pointed_functions(program: &Program, values: &Globals) -> Vec<Global> {
    let types = &program.types;
    let pointers = types.nodes.keys().filter_map(|ty| types.fun(ty)).filter(|fun| fun.form == Form::Pointer);
    let sources: FxHashSet<_> = pointers.flat_map(|fun| &types.labels[fun.sources]).collect();
    let label = |global: Global| program.globals[global].lambda()?.site.label;
    values.iter().copied().filter(|&global| label(global).is_some_and(|label| sources.contains(&label))).collect()
}

fn calls_pointer(op: &Op) -> bool {
    struct Finder(bool);
    impl Visit for Finder {
        fn call(&mut self, call: &Call) {
            self.0 |= call.convention == Convention::Pointer;
        }
    }
    let mut finder = Finder(false);
    finder.op(op);
    finder.0
}
