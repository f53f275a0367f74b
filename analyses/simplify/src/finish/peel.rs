//! Tests for the base case of a tree recursion before each call.
//!
//! At least half of the calls in such a recursion reach a leaf, and a call costs more than the test that finds so.

use crate::term::rename::{Renumber, substitute};
use crate::term::shape::{each_block, lets};
use crate::term::size::fits;
use hsc_il::{Block, Call, Case, Global, Op, Program, Purity, Stmt, Tail, Var, VarTable, VisitMut};
use rustc_hash::FxHashSet;

/// The most code that is copied to one call, the calls in it included.
const MAX_GUARD: u32 = 24;
/// A function with more recursive calls than this is left alone.
const MAX_CALLS: usize = 4;

/// Gives the globals that changed, which need simplifying.
pub fn peel(program: &mut Program) -> FxHashSet<Global> {
    let mut changed = FxHashSet::default();
    for (global, def) in program.globals.iter_mut() {
        let Op::Lambda(lambda) = &mut def.op else { continue };
        let arity = lambda.params.len();
        let Some(call) = branching_call(&lambda.body, global, arity) else { continue };
        let call = Call { args: lambda.params.iter().map(|&param| param.into()).collect(), ..call };
        let Some(guard) = guard(&lambda.body, &call).filter(|guard| fits(guard, MAX_GUARD)) else { continue };
        Peel { global, params: &lambda.params, guard, vars: &mut def.vars }.block(&mut lambda.body);
        changed.insert(global);
    }
    changed
}

fn is_recursive(call: &Call, function: Global, arity: usize) -> bool {
    call.callee == function.into() && call.args.len() == arity
}

/// One of the function's calls of itself, if some path makes two.
fn branching_call(body: &Block, function: Global, arity: usize) -> Option<Call> {
    let (mut found, mut total) = (None, 0);
    each_block(body, &mut |block| {
        let named = lets(block).filter_map(|(_, op)| if let Op::Call(call) = op { Some(call) } else { None });
        let named: Vec<_> = named.filter(|call| is_recursive(call, function, arity)).collect();
        total += named.len();
        if let [first, others @ ..] = &named[..]
            && total <= MAX_CALLS
            && (!others.is_empty() || may_end_in_recursion(block, function, arity))
        {
            found = Some((*first).clone());
        }
    });
    found.filter(|_| total <= MAX_CALLS)
}

fn may_end_in_recursion(block: &Block, function: Global, arity: usize) -> bool {
    let mut found = false;
    each_block(block, &mut |inner| {
        found |= matches!(&inner.tail, Tail::Call(call) if is_recursive(call, function, arity))
    });
    found
}

/// The paths of a body that return after a few tests, with the call in place of all the others.
fn guard(block: &Block, call: &Call) -> Option<Block> {
    let is_trivial = |stmt: &Stmt| match stmt {
        Stmt::Let(_, Op::Prim(prim, _)) => prim.info().purity == Purity::Total,
        _ => matches!(stmt, Stmt::Let(_, Op::Field(..) | Op::Force(_))),
    };
    if !block.stmts.iter().all(is_trivial) {
        return None;
    }
    let Tail::Case(case) = &block.tail else { return matches!(block.tail, Tail::Return(_)).then(|| block.clone()) };
    let peeled = |arm: &Block| guard(arm, call);
    let arms: Vec<_> = case.arms.iter().filter_map(|(pattern, arm)| Some((*pattern, peeled(arm)?))).collect();
    let default = case.default.as_ref().and_then(peeled);
    let otherwise = || Block::from(Tail::Call(call.clone()));
    let case = match default {
        None if arms.is_empty() => return None,
        None => Case { subject: case.subject, arms, default: Some(otherwise()) },
        Some(_) => {
            let arms = case.arms.iter().map(|(pattern, arm)| (*pattern, peeled(arm).unwrap_or_else(otherwise)));
            Case { subject: case.subject, arms: arms.collect(), default }
        }
    };
    Some(Block::new(block.stmts.clone(), Tail::Case(Box::new(case))))
}

struct Peel<'a> {
    global: Global,
    params: &'a [Var],
    guard: Block,
    vars: &'a mut VarTable,
}

impl VisitMut for Peel<'_> {
    fn op(&mut self, op: &mut Op) {
        let Op::Call(call) = op else { return };
        if is_recursive(call, self.global, self.params.len()) {
            let mut guard = self.guard.clone();
            Renumber::within(self.vars).block(&mut guard);
            substitute(&self.params.iter().copied().zip(call.args.iter().copied()).collect()).block(&mut guard);
            *op = Op::Block(Box::new(guard));
        }
    }
}
