//! Merges definitions that differ only in names, as many specialised copies end up doing.

use crate::normalise::resolve_global_copies;
use crate::term::rename::extract;
use crate::term::shape::is_evaluated;
use hsc_il::{Atom, Call, Global, Op, Program, Site, TypeId, Visit, VisitMut};
use rustc_hash::{FxHashMap, FxHasher};
use std::hash::{Hash, Hasher};

pub fn merge_equal(program: &mut Program) {
    loop {
        let mut seen: FxHashMap<u64, Vec<(Form, Global)>> = FxHashMap::default();
        let mut merged = false;
        // Two constants stay two: each may be a fresh reference, or be freed at its own time.
        for (global, def) in program.globals.iter_mut().filter(|(_, def)| is_evaluated(def)) {
            if def.role.is_some() {
                continue;
            }
            let form = Form::of(global, def);
            let alike = seen.entry(form.hash()).or_default();
            match alike.iter().find(|(other, _)| *other == form) {
                Some(&(_, original)) => (def.op, merged) = (Op::Copy(original.into()), true),
                None => alike.push((form, global)),
            }
        }
        if !merged {
            return;
        }
        resolve_global_copies(program);
    }
}

/// A definition without its names and places, and with a stand-in for itself.
#[derive(PartialEq)]
struct Form {
    op: Op,
    types: Vec<TypeId>,
}

impl Form {
    fn of(global: Global, def: &hsc_il::Definition) -> Form {
        let mut plain = extract(def.name, &def.vars, def.op.clone());
        Anonymise(global).op(&mut plain.op);
        Form { op: plain.op, types: plain.vars.values().map(|info| info.ty).collect() }
    }

    fn hash(&self) -> u64 {
        struct Hashing(FxHasher);
        impl Visit for Hashing {
            fn atom(&mut self, atom: &Atom) {
                atom.hash(&mut self.0);
            }

            fn con(&mut self, con: &hsc_il::Con) {
                con.hash(&mut self.0);
            }
        }
        let mut hashing = Hashing(FxHasher::default());
        hashing.op(&self.op);
        hashing.0.finish()
    }
}

struct Anonymise(Global);

impl VisitMut for Anonymise {
    fn atom(&mut self, atom: &mut Atom) {
        if *atom == self.0.into() {
            *atom = Global::from_u32(u32::MAX - 1).into();
        }
    }

    fn call(&mut self, call: &mut Call) {
        call.site = Site::default();
        self.walk_call(call);
    }

    fn op(&mut self, op: &mut Op) {
        match op {
            Op::Lambda(lambda) => lambda.site = Site::default(),
            Op::Delay(delay) => delay.site = Site::default(),
            _ => {}
        }
        self.walk_op(op);
    }
}
