//! Turns functions into join points, after Fluet and Weeks's "Contification using dominators".

use crate::term::shape::{as_binding, each_block, each_block_mut};
use crate::term::sweep::Counts;
use crate::term::{atoms, fresh, twin};
use hsc_il::{Atom, Block, Definition, Global, Join, Op, Stmt, Tail, TypeId, Var, VisitMut};
use rustc_hash::FxHashMap;

fn tail_call_args(block: &Block, callee: Atom, arity: usize) -> Option<&[Atom]> {
    match &block.tail {
        Tail::Call(call) if call.callee == callee && call.args.len() == arity => Some(&call.args),
        _ => None,
    }
}

/// Makes a loop of a function whose every mention of itself is a tail call. Parameters that stay the same stay
/// outside the loop.
pub fn loopify(global: Global, def: &mut Definition) -> bool {
    let mut mentions = 0;
    def.op.each_global(|used| mentions += usize::from(used == global));
    let (true, Op::Lambda(lambda)) = (mentions > 0, &mut def.op) else { return false };
    let arity = lambda.params.len();
    let (mut calls, mut changes) = (0, vec![false; arity]);
    let mut forced_from = FxHashMap::default();
    each_block(&lambda.body, &mut |block| {
        for (var, op) in block.stmts.iter().filter_map(as_binding) {
            forced_from.extend(if let Op::Force(thunk) = op { Some((Atom::Var(var), *thunk)) } else { None });
        }
        if let Some(args) = tail_call_args(block, global.into(), arity) {
            calls += 1;
            for ((changes, arg), &param) in changes.iter_mut().zip(args).zip(&lambda.params) {
                *changes |= *forced_from.get(arg).unwrap_or(arg) != param.into();
            }
        }
    });
    if calls != mentions {
        return false;
    }
    let name = fresh(&mut def.vars, TypeId::ANY);
    each_block_mut(&mut lambda.body, &mut |block| {
        if let Some(args) = tail_call_args(block, global.into(), arity) {
            block.tail =
                Tail::Jump(name, args.iter().zip(&changes).filter(|(_, changes)| **changes).map(|it| *it.0).collect());
        }
    });
    let (mut params, mut first) = (Vec::new(), Vec::new());
    for (param, _) in lambda.params.iter_mut().zip(changes).filter(|(_, changes)| *changes) {
        params.push(*param);
        *param = twin(&mut def.vars, *param);
        first.push(*param);
    }
    let body = std::mem::take(&mut lambda.body);
    lambda.body = Block::new(vec![Stmt::Joins(vec![Join { name, params, body }])], Tail::Jump(name, atoms(&first)));
    true
}

/// Makes a join point of each local lambda that is only ever tail called from its own block.
pub fn contify(def: &mut Definition, counts: &Counts) -> bool {
    let mut contify = Contify { counts, changed: false };
    contify.op(&mut def.op);
    contify.changed
}

struct Contify<'a> {
    counts: &'a Counts,
    changed: bool,
}

impl VisitMut for Contify<'_> {
    fn op(&mut self, op: &mut Op) {
        match op {
            Op::Lambda(lambda) => self.body(&mut lambda.body),
            Op::Delay(delay) => self.body(&mut delay.body),
            _ => {}
        }
        self.walk_op(op);
    }
}

impl Contify<'_> {
    fn body(&mut self, body: &mut Block) {
        // For each local lambda, its arity and how many of its mentions are not yet seen to be tail calls.
        let mut lambdas: FxHashMap<Var, (usize, u32)> = FxHashMap::default();
        each_block(body, &mut |block| {
            for (var, op) in block.stmts.iter().filter_map(as_binding) {
                if let Op::Lambda(lambda) = op
                    && !lambda.takes_dictionaries
                {
                    lambdas.insert(var, (lambda.params.len(), self.counts.of(var)));
                }
            }
            if let Tail::Call(call) = &block.tail
                && let Some((arity, others)) = call.callee.as_var().and_then(|var| lambdas.get_mut(&var))
            {
                *others -= u32::from(call.args.len() == *arity);
            }
        });
        lambdas.retain(|_, (_, others)| *others == 0);
        if lambdas.is_empty() {
            return;
        }
        self.changed = true;
        each_block_mut(body, &mut |block| {
            if let Tail::Call(call) = &mut block.tail
                && let Some(join) = call.callee.as_var().filter(|var| lambdas.contains_key(var))
            {
                block.tail = Tail::Jump(join, std::mem::take(&mut call.args));
            }
            for stmt in &mut block.stmts {
                if let Stmt::Let(vars, Op::Lambda(lambda)) = stmt
                    && lambdas.contains_key(&vars[0])
                {
                    let (params, body) = (std::mem::take(&mut lambda.params), std::mem::take(&mut lambda.body));
                    *stmt = Stmt::Joins(vec![Join { name: vars[0], params, body }]);
                }
            }
        });
    }
}
