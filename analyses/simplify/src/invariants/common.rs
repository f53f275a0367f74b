//! Common subexpressions: a pure call that repeats an earlier one on its path takes that one's results.
//!
//! Without this, `if x > largest xs then x else largest xs` takes exponential time. A number is simply kept. Any other
//! result is kept in a cache, since holding on to a list could cost more than making it again.

use super::cache;
use crate::term::summary::{Summaries, has_hidden_effects, summarise, unpacks_literal};
use crate::term::sweep::sweep;
use crate::term::uses::Uses;
use crate::term::{atoms, fresh};
use hsc_il::{Atoms, Block, Call, Effect, Global, Op, Program, Stmt, Tail, TypeId, Var, VarTable, Vars, VisitMut};
use rustc_hash::FxHashMap;

pub fn share_calls(program: &mut Program) {
    let globals = summarise(program);
    let has_hidden_effects = has_hidden_effects(&globals);
    let mut changed = false;
    for def in program.globals.values_mut().filter(|def| def.role.is_none()) {
        let counts = sweep(&mut def.op);
        let uses = &Uses::of_op(&def.op, &counts, None);
        let earlier = FxHashMap::default();
        let mut sharer =
            Sharer { globals: &globals, has_hidden_effects, uses, vars: &mut def.vars, earlier, changed: false };
        sharer.op(&mut def.op);
        changed |= sharer.changed;
    }
    if changed {
        crate::normalise(program);
    }
}

type Key = (Global, Atoms);

struct Earlier {
    results: Vars,
    cache: Option<Var>,
}

struct Sharer<'a> {
    globals: &'a Summaries,
    has_hidden_effects: bool,
    uses: &'a Uses,
    vars: &'a mut VarTable,
    /// The calls that have been made on the way here.
    earlier: FxHashMap<Key, Earlier>,
    changed: bool,
}

impl Sharer<'_> {
    fn key(&self, call: &Call) -> Option<Key> {
        let callee = call.callee.as_global().filter(|_| call.effect == Effect::Pure)?;
        let summary = self.globals[callee];
        let may_differ = summary.has_effects || summary.calls_unknown && self.has_hidden_effects;
        (summary.is_work && !unpacks_literal(call) && !may_differ).then(|| (callee, call.args.clone()))
    }

    /// What takes the place of a repeated call, whose results would be bound to these variables, if any.
    fn replacement(&mut self, key: &Key, call: &Call, bound: &[Var]) -> Option<Block> {
        let earlier = self.earlier.get_mut(key)?;
        let is_number = |var: &Var| self.uses.get(*var).is_number;
        let is_small = |(index, result)| is_number(result) || bound.get(index).is_some_and(is_number);
        let block = match earlier.results[..] {
            _ if earlier.results.iter().enumerate().all(is_small) => Tail::Return(atoms(&earlier.results)).into(),
            [_] => {
                let cache = *earlier.cache.get_or_insert_with(|| fresh(self.vars, TypeId::VALUE));
                cache::consult(self.vars, cache, Tail::Call(call.clone()).into())
            }
            _ => return None,
        };
        self.changed = true;
        Some(block)
    }

    /// Gives the key of a call that is the first of its kind.
    fn statement(&mut self, stmt: &mut Stmt) -> Option<Key> {
        let Stmt::Let(vars, op) = stmt else {
            self.walk_stmt(stmt);
            return None;
        };
        let Op::Call(call) = op else {
            self.op(op);
            return None;
        };
        let key = self.key(call)?;
        if self.earlier.contains_key(&key) {
            *op = Op::Block(Box::new(self.replacement(&key, call, vars)?));
            return None;
        }
        self.earlier.insert(key.clone(), Earlier { results: vars.clone(), cache: None });
        Some(key)
    }
}

impl VisitMut for Sharer<'_> {
    fn block(&mut self, block: &mut Block) {
        let firsts: Vec<_> = block.stmts.iter_mut().map(|stmt| self.statement(stmt)).collect();
        let is_cached = cache::is_consulted_by(block);
        match &mut block.tail {
            Tail::Call(call) => {
                if let Some(mut replacement) = self.key(call).and_then(|key| self.replacement(&key, call, &[])) {
                    block.stmts.append(&mut replacement.stmts);
                    block.tail = replacement.tail;
                }
            }
            Tail::Case(case) => case.blocks_mut().skip(is_cached.into()).for_each(|arm| self.block(arm)),
            _ => {}
        }
        let mut firsts = firsts.into_iter();
        for stmt in std::mem::take(&mut block.stmts) {
            block.stmts.push(stmt);
            let first = firsts.next().flatten().and_then(|key| self.earlier.remove(&key));
            if let Some(Earlier { results, cache: Some(cache) }) = first {
                block.stmts.extend([cache::new(cache), cache::write(cache, results[0])]);
            }
        }
    }
}
