//! Cuts very long functions into pieces, since a C compiler's time grows faster than a function's length.
//!
//! Needs the final stage. A piece is all that is left to do from some point on, so it is entered by a tail call that
//! passes its free variables. A join point that it jumps to becomes a piece too. No loop is cut, so that stays fast.

use crate::edit::{Rename, define};
use hsc_il::{
    Atom, Block, Call, Convention, EachAtom, Effect, EntityRef, Global, Join, Label, Lambda, Op, Place, Program, Site,
    Stmt, Tail, TypeId, Var, VarTable, Visit, VisitMut,
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::mem::{replace, swap, take};

/// A function up to this size, in statements and operands, stays whole. That is about 70 KB of C.
const LARGEST_WHOLE: usize = 4000;
const PIECE_SIZE: usize = 1000;
/// No cut is made where more variables are live, or passing them on could take more code than all else.
const MOST_ARGUMENTS: usize = 32;
/// An arm of a huge case is a piece if it is this many times as large as the call would be.
const LEAST_ARM_GAIN: usize = 6;

pub fn outline(program: &mut Program) {
    let sites = program.globals.values().filter_map(|def| def.op.site()?.label);
    let used = sites.chain(program.types.labels.values().flatten().copied()).max();
    let mut labels = (used.map_or(0, |last| last.index() + 1)..).map(Label::new);
    for host in program.globals.keys() {
        let def = &program.globals[host];
        if size(&def.op) <= LARGEST_WHOLE {
            continue;
        }
        let (name, vars, first) = (def.name, def.vars.clone(), program.globals.len());
        let (body, results) = match &mut program.globals[host].op {
            Op::Lambda(lambda) => (&mut lambda.body, lambda.results.clone()),
            Op::Delay(delay) => (&mut delay.body, vec![TypeId::ANY]),
            _ => continue,
        };
        for Piece { mut params, mut body } in cut(host, first, body) {
            let mut own = VarTable::new();
            let mut rename = Rename::new(&vars, &mut own);
            rename.binders(&mut params);
            rename.block(&mut body);
            let site = Site { label: labels.next(), ..Site::default() };
            let lambda = Lambda { results: results.clone(), site, ..Lambda::new(params, body, Place::default()) };
            define(program, name, TypeId::ANY, own, Op::Lambda(Box::new(lambda)));
        }
    }
}

/// Returns the pieces, which are to be the globals from `first` on.
fn cut(host: Global, first: usize, body: &mut Block) -> Vec<Piece> {
    let (pieces, movable, needed, moved) = Default::default();
    let mut cutter = Cutter { host, first, pieces, movable, needed, moved };
    cutter.block(body);
    let mut redirect = JumpsToCalls(&cutter.moved);
    redirect.block(body);
    cutter.pieces.iter_mut().for_each(|piece| redirect.block(&mut piece.body));
    cutter.pieces
}

/// It still has its host's variables.
struct Piece {
    params: Vec<Var>,
    body: Block,
}

/// What is known of the code from some point to the end of the function.
#[derive(Default)]
struct Rest {
    size: usize,
    /// With those of the movable join points that it jumps to.
    live: FxHashSet<Var>,
    /// The movable join points that it jumps to.
    exits: FxHashSet<Var>,
    /// The others, which keep it where it is. `None` stands for the start of the host.
    ties: FxHashSet<Option<Var>>,
}

impl Rest {
    fn is_movable(&self) -> bool {
        self.ties.is_empty() && self.live.len() <= MOST_ARGUMENTS
    }

    fn arguments(&self) -> Vec<Var> {
        let mut vars = Vec::from_iter(self.live.iter().copied());
        vars.sort_unstable();
        vars
    }

    fn add_uses(&mut self) -> impl Visit {
        self.size += 1;
        EachAtom(|atom: Atom| {
            self.size += 1;
            self.live.extend(atom.as_var());
        })
    }

    fn bind(&mut self, vars: impl IntoIterator<Item = Var>) {
        vars.into_iter().for_each(|var| _ = self.live.remove(&var));
    }

    /// The smaller goes into the larger, so that deep nesting takes nearly linear time.
    fn merge(&mut self, mut other: Rest) {
        if other.size > self.size {
            swap(self, &mut other);
        }
        self.size += other.size;
        self.live.extend(other.live);
        self.exits.extend(other.exits);
        self.ties.extend(other.ties);
    }
}

struct Cutter {
    host: Global,
    first: usize,
    pieces: Vec<Piece>,
    /// The join points that could be pieces, with their free variables.
    movable: FxHashMap<Var, Vec<Var>>,
    /// Those that a piece jumps to.
    needed: FxHashSet<Var>,
    /// For those that are now pieces, the call that does for a jump without arguments.
    moved: FxHashMap<Var, Call>,
}

impl Cutter {
    fn block(&mut self, block: &mut Block) -> Rest {
        let groups =
            block.stmts.iter_mut().filter_map(|it| if let Stmt::Joins(joins) = it { Some(joins) } else { None });
        let mut bodies: Vec<Vec<Rest>> = groups.map(|joins| self.join_bodies(joins)).collect();
        let mut rest = self.tail(&mut block.tail);
        for at in (0..block.stmts.len()).rev() {
            if rest.size >= PIECE_SIZE && rest.is_movable() {
                let after = Block::new(block.stmts.split_off(at + 1), replace(&mut block.tail, Tail::Unreachable));
                block.tail = self.enter(after, &mut rest);
            }
            match &mut block.stmts[at] {
                Stmt::Let(vars, op) => {
                    rest.bind(vars.iter().copied());
                    rest.add_uses().op(op);
                }
                Stmt::Rec(bindings) => {
                    bindings.iter().for_each(|(_, op)| rest.add_uses().op(op));
                    rest.bind(bindings.iter().map(|&(var, _)| var));
                }
                Stmt::Joins(joins) => self.settle(joins, bodies.pop().expect("one for each group"), &mut rest),
            }
        }
        if rest.size >= PIECE_SIZE && rest.is_movable() {
            *block = self.enter(take(block), &mut rest).into();
        }
        rest
    }

    /// A jump within the group comes before its target is known to be movable, and so is a tie.
    fn join_bodies(&mut self, joins: &mut [Join]) -> Vec<Rest> {
        let mut bodies: Vec<Rest> = joins.iter_mut().map(|join| self.block(&mut join.body)).collect();
        joins.iter().zip(&mut bodies).for_each(|(join, body)| body.bind(join.params.iter().copied()));
        if let ([join], [body]) = (&*joins, &bodies[..])
            && body.is_movable()
        {
            self.movable.insert(join.name, body.arguments());
        }
        bodies
    }

    /// Once all the jumps to a group have been seen, it either becomes a piece or is part of the rest.
    fn settle(&mut self, joins: &mut Vec<Join>, bodies: Vec<Rest>, rest: &mut Rest) {
        let names = Vec::from_iter(joins.iter().map(|join| join.name));
        if let Some(Join { name, params, body }) = joins.pop_if(|join| self.needed.contains(&join.name)) {
            let call = self.add_piece(params, body, &bodies[0]);
            self.moved.insert(name, call);
        } else {
            bodies.into_iter().for_each(|body| rest.merge(body));
        }
        for name in names {
            rest.exits.remove(&name);
            rest.ties.remove(&Some(name));
        }
    }

    fn tail(&mut self, tail: &mut Tail) -> Rest {
        let mut rest = Rest::default();
        match tail {
            Tail::Case(case) => {
                let arms: Vec<Rest> = case.blocks_mut().map(|arm| self.block(arm)).collect();
                let is_huge = arms.iter().map(|arm| arm.size).sum::<usize>() > LARGEST_WHOLE;
                for (block, mut arm) in case.blocks_mut().zip(arms) {
                    if is_huge && arm.is_movable() && arm.size >= LEAST_ARM_GAIN * call_size(&arm) {
                        *block = self.enter(take(block), &mut arm).into();
                    }
                    rest.merge(arm);
                }
                rest.add_uses().atom(&case.subject);
                return rest;
            }
            Tail::Jump(join, _) => match self.movable.get(join) {
                Some(free) => {
                    rest.live.extend(free);
                    rest.exits.insert(*join);
                }
                None => rest.ties.extend([Some(*join)]),
            },
            Tail::Call(call) if call.callee == self.host.into() => rest.ties.extend([None]),
            _ => {}
        }
        rest.add_uses().tail(tail);
        rest
    }

    /// Makes a piece of some code, and returns what takes its place.
    fn enter(&mut self, body: Block, rest: &mut Rest) -> Tail {
        let call = self.add_piece(Vec::new(), body, rest);
        rest.exits.clear();
        rest.size = call_size(rest);
        Tail::Call(call)
    }

    /// Returns a call that lacks the arguments for `params`, which come last.
    fn add_piece(&mut self, params: Vec<Var>, body: Block, rest: &Rest) -> Call {
        let (piece, free) = (Global::new(self.first + self.pieces.len()), rest.arguments());
        self.needed.extend(&rest.exits);
        self.pieces.push(Piece { params: [&free[..], &params].concat(), body });
        let call =
            Call::new(piece.into(), free.into_iter().map(Atom::Var).collect(), Effect::Perform, Place::default());
        Call { convention: Convention::Direct, ..call }
    }
}

fn call_size(callee: &Rest) -> usize {
    2 + callee.live.len()
}

struct JumpsToCalls<'a>(&'a FxHashMap<Var, Call>);

impl VisitMut for JumpsToCalls<'_> {
    fn block(&mut self, block: &mut Block) {
        block.stmts.retain(|stmt| !matches!(stmt, Stmt::Joins(joins) if joins.is_empty()));
        self.walk_block(block);
    }

    fn tail(&mut self, tail: &mut Tail) {
        match tail {
            Tail::Jump(join, args) if let Some(call) = self.0.get(join) => {
                *tail = Tail::Call(Call { args: [&call.args[..], args].concat(), ..call.clone() });
            }
            _ => self.walk_tail(tail),
        }
    }
}

fn size(op: &Op) -> usize {
    struct Size(usize);
    impl Visit for Size {
        fn atom(&mut self, _: &Atom) {
            self.0 += 1;
        }

        fn block(&mut self, block: &Block) {
            self.0 += block.stmts.len() + 1;
            self.walk_block(block);
        }
    }
    let mut size = Size(0);
    size.op(op);
    size.0
}
