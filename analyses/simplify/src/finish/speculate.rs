//! Dynamic cheap eagerness, after Faxén.
//!
//! A thunk such as `n + 1` costs far more than its sum, but `n` may not be evaluated. So the program tests: if the
//! operands are evaluated it adds at once, and only otherwise makes the thunk. Counters that are lazy only on paper
//! then never build chains. The attempt also gives up where the thunk would fail.

use crate::term::rename::Renumber;
use crate::term::shape::{as_binding, can_speculate, final_op, is_cold};
use crate::term::{fresh, twin};
use hsc_il::{Atom, Block, Case, Join, Op, Pattern, Prim, Program, Stmt, Tail, TypeId, Var, VarTable, VisitMut};
use rustc_hash::FxHashSet;

/// The most statements and arms in a speculated thunk.
const MAX_SIZE: usize = 16;
/// The most thunks speculated in a block: each splits it, and nests what follows.
const MAX_PER_BLOCK: usize = 8;

pub fn speculate(program: &mut Program) {
    for def in program.globals.values_mut().filter(|def| def.lambda().is_some()) {
        Speculate { vars: &mut def.vars, thunks: FxHashSet::default() }.op(&mut def.op);
    }
}

struct Speculate<'a> {
    vars: &'a mut VarTable,
    /// The variables that this definition binds to real thunks, so that testing them would be in vain.
    thunks: FxHashSet<Var>,
}

/// Where an attempt ends.
#[derive(Clone, Copy)]
struct Exits {
    done: Var,
    give_up: Var,
}

/// The tests that must hold for an operation to end at once and without failing. None if no tests can show that.
fn guards(op: &Op) -> Option<Vec<Op>> {
    use Prim::*;
    Some(match op {
        Op::Force(thunk @ Atom::Var(_)) => vec![Op::Prim(IsEvaluated, vec![*thunk])],
        Op::Field(..) | Op::Construct(..) => Vec::new(),
        Op::Prim(prim, args) if can_speculate(*prim, args) => Vec::new(),
        Op::Prim(IntegerAdd | IntegerSub | IntegerMul, args) => {
            let unknown = args.iter().filter(|arg| !matches!(arg, Atom::Integer(_)));
            unknown.map(|&arg| Op::Prim(IntegerIsSmall, vec![arg])).collect()
        }
        Op::Prim(IntQuot | IntRem | IntDiv | IntMod, args) => vec![Op::Prim(IntLt, vec![Atom::Int(0), args[1]])],
        _ => return None,
    })
}

/// The thunk that the block ends by forcing. An attempt yields that as it is.
fn last_forced(block: &Block) -> Option<Atom> {
    if let Op::Force(thunk) = final_op(block)? { Some(*thunk) } else { None }
}

fn without_last_force(block: &Block) -> &[Stmt] {
    &block.stmts[..block.stmts.len() - usize::from(last_forced(block).is_some())]
}

fn only_fails(stmt: &Stmt) -> bool {
    matches!(stmt, Stmt::Joins(joins) if joins.iter().all(|join| is_cold(&join.body)))
}

impl VisitMut for Speculate<'_> {
    fn block(&mut self, block: &mut Block) {
        let chosen = if is_cold(block) { Vec::new() } else { self.choose(&block.stmts) };
        self.walk_block(block);
        for at in chosen.into_iter().rev() {
            let rest = Block::new(block.stmts.split_off(at + 1), std::mem::replace(&mut block.tail, Tail::Unreachable));
            let Some(Stmt::Let(vars, Op::Delay(delay))) = block.stmts.pop() else { unreachable!("it was chosen") };
            let exits = Exits { done: fresh(self.vars, TypeId::ANY), give_up: fresh(self.vars, TypeId::ANY) };
            let mut attempt = self.attempt(&delay.body, exits);
            Renumber::within(self.vars).block(&mut attempt);
            let lazy = twin(self.vars, vars[0]);
            let fallback =
                Block::new(vec![Stmt::bind(lazy, Op::Delay(delay))], Tail::Jump(exits.done, vec![lazy.into()]));
            block.stmts.push(Stmt::Joins(vec![Join { name: exits.done, params: vars.into_vec(), body: rest }]));
            block.stmts.push(Stmt::Joins(vec![Join { name: exits.give_up, params: Vec::new(), body: fallback }]));
            block.stmts.append(&mut attempt.stmts);
            block.tail = attempt.tail;
        }
    }
}

impl Speculate<'_> {
    /// The positions of the thunks to speculate.
    fn choose(&mut self, stmts: &[Stmt]) -> Vec<usize> {
        let mut chosen = Vec::new();
        for (at, stmt) in stmts.iter().enumerate() {
            match (stmt, as_binding(stmt)) {
                (_, Some((var, Op::Delay(delay)))) => match self.size_left(&delay.body, MAX_SIZE) {
                    Some(_) if chosen.len() < MAX_PER_BLOCK && !is_cold(&delay.body) => chosen.push(at),
                    _ => _ = self.thunks.insert(var),
                },
                (Stmt::Rec(bindings), _) => self.thunks.extend(bindings.iter().map(|(var, _)| *var)),
                _ => {}
            }
        }
        chosen
    }

    /// None unless every path that does not fail is cheap, given its guards.
    fn size_left(&self, block: &Block, mut left: usize) -> Option<usize> {
        if is_cold(block) {
            return Some(left);
        }
        for stmt in without_last_force(block).iter().filter(|stmt| !only_fails(stmt)) {
            let (_, op) = as_binding(stmt)?;
            let is_in_vain = matches!(op, Op::Force(Atom::Var(thunk)) if self.thunks.contains(thunk));
            guards(op).filter(|_| !is_in_vain)?;
            left = left.checked_sub(1)?;
        }
        match &block.tail {
            Tail::Case(case) => case.blocks().try_fold(left, |left, arm| self.size_left(arm, left.checked_sub(1)?)),
            Tail::Call(_) => None,
            _ => Some(left),
        }
    }

    /// A copy of a thunk's body that gives up wherever it might take long or fail.
    fn attempt(&mut self, body: &Block, exits: Exits) -> Block {
        let give_up = || Block::from(Tail::Jump(exits.give_up, Vec::new()));
        let mut block = Block::from(match &body.tail {
            Tail::Return(atoms) => Tail::Jump(exits.done, vec![last_forced(body).unwrap_or(atoms[0])]),
            Tail::Case(case) => {
                let mut case = case.clone();
                case.blocks_mut().for_each(|arm| *arm = self.attempt(arm, exits));
                Tail::Case(case)
            }
            _ => return give_up(),
        });
        for (var, op) in without_last_force(body).iter().rev().filter_map(as_binding) {
            block.stmts.insert(0, Stmt::bind(var, op.clone()));
            for guard in guards(op).expect("the body is cheap") {
                let holds = fresh(self.vars, TypeId::VALUE);
                let case =
                    Case { subject: holds.into(), arms: vec![(Pattern::Int(0), give_up())], default: Some(block) };
                block = Block::new(vec![Stmt::bind(holds, guard)], Tail::Case(Box::new(case)));
            }
        }
        block
    }
}
