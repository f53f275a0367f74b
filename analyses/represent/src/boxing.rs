//! Makes every change of machine representation an explicit `coerce`.

use crate::positions::{Conversions, convert_all};
use hsc_il::{Atom, Op, Program, TypeId, Types};

pub fn run(program: &mut Program) {
    convert_all(program, &Boxing);
}

struct Boxing;

impl Conversions for Boxing {
    fn convert(&self, types: &Types, atom: Atom, from: TypeId, to: TypeId) -> Option<Op> {
        // A global function is a code pointer or a closure, as its position asks.
        (atom.as_var().is_some() && types.rep(from) != types.rep(to)).then_some(Op::Coerce(atom))
    }

    fn keep(&self, copy: Op) -> Op {
        match copy {
            Op::Copy(atom) | Op::Narrow(atom) => Op::Coerce(atom),
            other => other,
        }
    }
}
