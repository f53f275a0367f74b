//! Which globals each global mentions, and how.

use super::{Functions, Globals};
use crate::graph::{Function, known_callee};
use hsc_graph::components;
use hsc_il::{Atom, Call, Convention, Global, Program, Visit};
use indexmap::IndexMap;

#[derive(Clone, Copy, PartialEq)]
pub enum Use {
    Called,
    /// As the code of a new closure or thunk.
    Closed,
    Value,
}

/// Adapts a closure to visit every mention of a global.
pub struct EachMention<F>(pub F);

impl<F: FnMut(Global, Use)> Visit for EachMention<F> {
    fn atom(&mut self, atom: &Atom) {
        if let Atom::Global(global) = *atom {
            (self.0)(global, Use::Value);
        }
    }

    fn code(&mut self, code: &Global) {
        (self.0)(*code, Use::Closed);
    }

    fn call(&mut self, call: &Call) {
        if let Some(callee) = known_callee(call) {
            (self.0)(callee, Use::Called);
        }
        if call.convention != Convention::Direct {
            self.atom(&call.callee);
        }
        self.atoms(&call.args);
    }
}

pub struct Mention {
    pub global: Global,
    pub usage: Use,
    is_cold: bool,
}

/// The mentions in each global that `main` reaches, starting with `main`.
pub struct Mentions(pub IndexMap<Global, Vec<Mention>, rustc_hash::FxBuildHasher>);

impl Mentions {
    pub fn from_main(program: &Program) -> (Functions<'_>, Mentions) {
        let (mut found, mut mentions) = (Functions::default(), Mentions(IndexMap::default()));
        let mut pending = Vec::from_iter(program.main);
        while let Some(global) = pending.pop() {
            let indexmap::map::Entry::Vacant(entry) = mentions.0.entry(global) else { continue };
            let made = entry.insert(Vec::new());
            if let Some(function) = Function::new(program, global) {
                for (_, node) in function.ordered_nodes() {
                    let is_cold = node.is_cold;
                    node.visit_uses(&mut EachMention(|global, usage| made.push(Mention { global, usage, is_cold })));
                }
                found.insert(global, function);
            } else {
                let record = |global, usage| made.push(Mention { global, usage, is_cold: false });
                EachMention(record).op(&program.globals[global].op);
            }
            pending.extend(made.iter().map(|mention| mention.global));
        }
        let order = mentions.recursive_groups();
        let functions = order.iter().flatten().filter_map(|global| found.swap_remove_entry(global)).collect();
        (functions, mentions)
    }

    /// Each group comes after those that it mentions.
    pub fn recursive_groups(&self) -> Vec<Vec<Global>> {
        components(self.0.keys().copied(), |global| self.0[&global].iter().map(|mention| mention.global))
    }

    fn all(&self) -> impl Iterator<Item = &Mention> {
        self.0.values().flatten()
    }

    pub fn values(&self) -> Globals {
        self.all().filter(|mention| mention.usage == Use::Value).map(|mention| mention.global).collect()
    }

    pub fn coded(&self, functions: &Functions) -> Globals {
        let uncalled = self.all().filter(|mention| mention.usage != Use::Called).map(|mention| mention.global);
        uncalled.filter(|global| functions.contains_key(global)).collect()
    }

    pub fn hot(&self) -> Globals {
        let mut hot: Globals = self.0.keys().take(1).copied().collect();
        let mut done = 0;
        while let Some(global) = hot.get_index(done) {
            hot.extend(self.0[global].iter().filter(|mention| !mention.is_cold).map(|mention| mention.global));
            done += 1;
        }
        hot
    }
}
