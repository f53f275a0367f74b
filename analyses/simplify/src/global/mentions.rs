//! Who names whom among the globals.

use hsc_graph::numbered_components;
use hsc_il::{Atom, Call, EntityRef, Global, Program, SecondaryMap, Visit};

#[derive(Clone, Copy, Default)]
struct Mentioned {
    count: u32,
    /// The last definition to name it, and how many arguments it was given there.
    by: Option<(Global, usize)>,
    is_in_cycle: bool,
}

pub struct Mentions(SecondaryMap<Global, Mentioned>);

impl Mentions {
    pub fn count(program: &Program) -> Mentions {
        let mut counter = Counter { found: SecondaryMap::new(), edges: Vec::new(), within: Global::new(0), weight: 1 };
        for (global, def) in &program.globals {
            // An overloaded function is about to be copied.
            counter.weight = if def.lambda().is_some_and(|lambda| lambda.takes_dictionaries) { 2 } else { 1 };
            counter.within = global;
            counter.op(&def.op);
        }
        let Counter { mut found, edges, .. } = counter;
        edges.iter().filter(|(from, to)| from == to).for_each(|edge| found[Global::new(edge.0)].is_in_cycle = true);
        for cycle in numbered_components(program.globals.len(), edges).into_iter().filter(|members| members.len() > 1) {
            cycle.into_iter().for_each(|member| found[Global::new(member)].is_in_cycle = true);
        }
        if let Some(main) = program.main {
            found[main].count += 2;
        }
        Mentions(found)
    }

    /// The definition that holds the only mention of the global.
    pub fn only_user(&self, global: Global) -> Option<Global> {
        self.0[global].by.filter(|_| self.0[global].count == 1).map(|(user, _)| user)
    }

    /// The same, if that mention is a call.
    pub fn only_caller(&self, global: Global) -> Option<Global> {
        self.only_user(global).filter(|_| self.arguments(global) > 0)
    }

    /// How many arguments its last mention passes to it.
    pub fn arguments(&self, global: Global) -> usize {
        self.0[global].by.map_or(0, |(_, arguments)| arguments)
    }

    pub fn is_in_cycle(&self, global: Global) -> bool {
        self.0[global].is_in_cycle
    }
}

struct Counter {
    found: SecondaryMap<Global, Mentioned>,
    edges: Vec<(usize, usize)>,
    within: Global,
    weight: u32,
}

impl Counter {
    fn mention(&mut self, atom: Atom, arguments: usize) {
        if let Atom::Global(global) = atom {
            self.found[global].count += self.weight;
            self.found[global].by = Some((self.within, arguments));
            self.edges.push((self.within.index(), global.index()));
        }
    }
}

impl Visit for Counter {
    fn atom(&mut self, atom: &Atom) {
        self.mention(*atom, 0);
    }

    fn call(&mut self, call: &Call) {
        self.mention(call.callee, call.args.len());
        self.atoms(&call.args);
    }
}
