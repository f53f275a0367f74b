//! Replaces a short numeric computation on constants, such as `10 ^ 9 + 7`, by its result. Dividing by that is then
//! a multiplication.

use crate::term::shape::is_number;
use hsc_il::{Atom, Block, Call, Effect, Global, Op, Program, Tail, Visit, VisitMut};
use rustc_hash::FxHashMap;

type Computation = (Global, Vec<Atom>);

pub fn evaluate(program: &mut Program) {
    let thunks = program.globals.iter().filter(|(_, def)| matches!(def.op, Op::Delay(_)));
    let mut wanted = Wanted(thunks.map(|(global, _)| (global, Vec::new())).collect());
    program.globals.values().for_each(|def| wanted.op(&def.op));
    let found = hsc_il_eval::numbers(program, &wanted.0);
    let numbers = wanted.0.into_iter().zip(found).filter_map(|(wanted, number)| Some((wanted, number?))).collect();
    let mut replace = Replace(numbers);
    program.globals.values_mut().for_each(|def| replace.op(&mut def.op));
    program.drop_unreachable();
}

fn computation(call: &Call) -> Option<Computation> {
    let is_constant =
        call.effect == Effect::Pure && call.args.iter().all(|&arg| is_number(arg) || arg.as_global().is_some());
    Some((call.callee.as_global().filter(|_| is_constant)?, call.args.clone()))
}

struct Wanted(Vec<Computation>);

impl Visit for Wanted {
    fn call(&mut self, call: &Call) {
        self.0.extend(computation(call));
    }
}

struct Replace(FxHashMap<Computation, Atom>);

impl Replace {
    fn number(&self, computation: Option<Computation>) -> Option<Atom> {
        self.0.get(&computation?).copied()
    }
}

impl VisitMut for Replace {
    fn atom(&mut self, atom: &mut Atom) {
        *atom = self.number(atom.as_global().map(|global| (global, Vec::new()))).unwrap_or(*atom);
    }

    fn op(&mut self, op: &mut Op) {
        match op {
            Op::Call(call) if let Some(number) = self.number(computation(call)) => *op = Op::Copy(number),
            _ => self.walk_op(op),
        }
    }

    fn block(&mut self, block: &mut Block) {
        if let Tail::Call(call) = &block.tail
            && let Some(number) = self.number(computation(call))
        {
            block.tail = Tail::Return(vec![number]);
        }
        self.walk_block(block);
    }
}
