//! Gives a loop a copy for each constructor that it passes to itself, as call-pattern specialisation does for functions.
//!
//! A machine whose state is `Eval term` or `Return value` then jumps between two join points, and builds neither.

use crate::term::rename::Renumber;
use crate::term::shape::{each_block, each_block_mut, lets};
use crate::term::size::fits;
use crate::term::sweep::Counts;
use crate::term::{atoms, fresh, twin};
use hsc_il::{
    Atom, Block, Con, DataKind, Definition, Join, Op, Program, Stmt, Tail, TypeId, Var, VarTable, Visit, VisitMut,
};

use rustc_hash::FxHashMap;
use std::collections::BTreeSet;

/// The most code in all the copies of a loop, before they are simplified.
const MAX_COPIES_SIZE: u32 = 200;
/// A loop that begins by testing its state keeps only one arm in each copy.
const MAX_DISPATCHING_SIZE: u32 = 6000;

pub fn separate(program: &Program, def: &mut Definition, counts: &Counts) -> bool {
    let mut separate = Separate { program, counts, vars: &mut def.vars, changed: false };
    separate.op(&mut def.op);
    separate.changed
}

struct Separate<'a> {
    program: &'a Program,
    counts: &'a Counts,
    vars: &'a mut VarTable,
    changed: bool,
}

/// A parameter of a loop, and the constructors that the loop builds for it.
struct State {
    position: usize,
    cons: BTreeSet<Con>,
}

type Constructions = FxHashMap<Atom, (Con, Vec<Atom>)>;

fn constructions(block: &Block) -> Constructions {
    let mut found = Constructions::default();
    each_block(block, &mut |block| {
        for (vars, op) in lets(block) {
            if let Op::Construct(con, fields) = op {
                found.insert(vars[0].into(), (*con, fields.clone()));
            }
        }
    });
    found
}

impl VisitMut for Separate<'_> {
    fn block(&mut self, block: &mut Block) {
        self.walk_block(block);
        for at in 0..block.stmts.len() {
            // The counts do not know the copies, so one loop is enough for one run.
            if let (false, Stmt::Joins(joins)) = (self.changed, &mut block.stmts[at])
                && let ([join], true) = (&joins[..], self.counts.is_loop(joins))
                && let Some(state) = self.state_of(join)
            {
                let original = join.name;
                let copies = Vec::from_iter(state.cons.iter().map(|&con| self.copy(join, state.position, con)));
                let names = state.cons.iter().copied().zip(copies.iter().map(|copy| copy.name)).collect();
                joins.extend(copies);
                redirect(block, original, state.position, &names);
                self.changed = true;
            }
        }
    }
}

impl Separate<'_> {
    fn state_of(&self, join: &Join) -> Option<State> {
        let built = constructions(&join.body);
        let mut states =
            Vec::from_iter((0..join.params.len()).map(|position| State { position, cons: BTreeSet::new() }));
        each_block(&join.body, &mut |block| match &block.tail {
            Tail::Jump(target, args) if *target == join.name => {
                states.iter_mut().zip(args).for_each(|(state, arg)| state.cons.extend(built.get(arg).map(|it| it.0)));
            }
            _ => {}
        });
        states.into_iter().find(|state| self.is_worth_copies(join, state))
    }

    fn is_worth_copies(&self, join: &Join, state: &State) -> bool {
        let Some(data) = state.cons.first().map(|&con| self.program.data_of(con)) else { return false };
        let param = join.params[state.position];
        let dispatches = matches!(&join.body.tail, Tail::Case(case) if case.subject == param.into());
        let limit = if dispatches { MAX_DISPATCHING_SIZE } else { MAX_COPIES_SIZE };
        let mut uses = StateUses { join: join.name, position: state.position, param, is_read: false, is_whole: false };
        uses.block(&join.body);
        // A product is left to the worker/wrapper transformation.
        let is_sum = data.cons.len() > 1 && data.kind == DataKind::Plain;
        is_sum && uses.is_read && !uses.is_whole && fits(&join.body, limit / state.cons.len() as u32)
    }

    /// The loop with this constructor's fields in place of a parameter.
    fn copy(&mut self, join: &Join, position: usize, con: Con) -> Join {
        let Join { name, mut params, mut body } = join.clone();
        let mut renumber = Renumber::within(self.vars);
        renumber.binders(&mut params);
        renumber.block(&mut body);
        let fields = Vec::from_iter(self.program.cons[con].fields.iter().map(|&ty| fresh(self.vars, ty)));
        self.vars[params[position]].ty = TypeId::VALUE;
        body.stmts.insert(0, Stmt::bind(params[position], Op::Construct(con, atoms(&fields))));
        params.splice(position..=position, fields);
        Join { name: twin(self.vars, name), params, body }
    }
}

/// Sends each jump that builds its state to the copy for that constructor.
fn redirect(block: &mut Block, original: Var, position: usize, copies: &FxHashMap<Con, Var>) {
    let built = constructions(block);
    each_block_mut(block, &mut |block| {
        if let Tail::Jump(target, args) = &mut block.tail
            && *target == original
            && let Some((con, fields)) = built.get(&args[position])
            && let Some(&copy) = copies.get(con)
        {
            *target = copy;
            args.splice(position..=position, fields.iter().copied());
        }
    });
}

struct StateUses {
    join: Var,
    position: usize,
    param: Var,
    is_read: bool,
    /// A copy would have to build it again, and not only at the loop's end.
    is_whole: bool,
}

impl Visit for StateUses {
    fn atom(&mut self, atom: &Atom) {
        self.is_whole |= *atom == self.param.into();
    }

    fn op(&mut self, op: &Op) {
        match op {
            Op::Field(_, _, subject) => self.is_read |= *subject == self.param.into(),
            Op::Delay(_) | Op::Lambda(_) => self.is_whole |= op.free_vars().contains(&self.param),
            _ => self.walk_op(op),
        }
    }

    fn tail(&mut self, tail: &Tail) {
        match tail {
            Tail::Case(case) => case.blocks().for_each(|arm| self.block(arm)),
            Tail::Jump(target, args) if *target == self.join => {
                self.atoms(&args[..self.position]);
                self.atoms(&args[self.position + 1..]);
            }
            Tail::Jump(_, args) => self.atoms(args),
            _ => {}
        }
    }
}
