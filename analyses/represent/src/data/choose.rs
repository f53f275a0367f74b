//! Chooses the slots to flatten, by trying the hottest ones and having the e-graph price what is left.

use super::flatten::{Layouts, Slot};
use crate::Options;
use crate::frequency::Weights;
use hsc_il::types::Type;
use hsc_il::{Atom, Con, Global, Op, Program, Stmt, Visit};
use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};
use std::cmp::Reverse;

const MAX_INNER_FIELDS: usize = 4;
const MAX_FIELDS: usize = 12;
/// How many variables all the trial definitions may have together.
const TRIAL_BUDGET: usize = 40_000;

/// Takes the most gainful slots first. A record that is flattened into others keeps its own layout.
pub fn choose(program: &Program, options: &Options) -> Layouts {
    let mut gains = gains(program, options);
    gains.retain(|&(.., gain)| gain > 0);
    gains.sort_by_key(|&(.., gain)| Reverse(gain));
    let (mut layouts, mut inners, mut sizes) = (Layouts::default(), FxHashSet::default(), FxHashMap::default());
    for (slot @ (outer, _), inner, _) in gains {
        let fields = |con: Con| program.cons[con].fields.len();
        let size = sizes.get(&outer).unwrap_or(&fields(outer)) + fields(inner) - 1;
        if size <= MAX_FIELDS && !inners.contains(&outer) && !sizes.contains_key(&inner) {
            sizes.insert(outer, size);
            inners.insert(inner);
            layouts.add(program, slot, inner);
        }
    }
    layouts
}

/// The only constructor of the record that the slot holds, if it holds a small one.
fn record_in(program: &Program, (outer, position): Slot) -> Option<Con> {
    let Type::Data(data) = program.types.nodes[program.cons[outer].fields[position as usize]] else { return None };
    let &[inner] = &program.datas[data].cons[..] else { return None };
    (inner != outer && program.cons[inner].fields.len() <= MAX_INNER_FIELDS).then_some(inner)
}

/// Each slot that was tried, with its record and what flattening it alone would save.
fn gains(program: &Program, options: &Options) -> Vec<(Slot, Con, i64)> {
    let weights = Weights::of(program, options);
    let mut users = find_users(program);
    users.sort_by_cached_key(|_, users| Reverse(users.iter().map(|&user| weights.global(user)).max()));
    let price = |def: &_| hsc_egraph::price(program, def, &options.rules) as i64;
    let (mut budget, mut old_prices, mut gains) = (TRIAL_BUDGET, FxHashMap::default(), Vec::new());
    for (slot, users) in users {
        let size: usize = users.iter().map(|&user| program.globals[user].vars.len()).sum();
        let (Some(inner), Some(left)) = (record_in(program, slot), budget.checked_sub(size)) else { continue };
        budget = left;
        let mut layouts = Layouts::default();
        layouts.add(program, slot, inner);
        let gain = |user: Global| {
            let mut trial = program.globals[user].clone();
            let old_price = *old_prices.entry(user).or_insert_with(|| price(&trial));
            layouts.rewrite(program, &mut trial.vars, &mut trial.op);
            (old_price - price(&trial)) * weights.global(user) as i64
        };
        gains.push((slot, inner, users.into_iter().map(gain).sum()));
    }
    gains
}

/// The code that stores to or loads from each slot that could be flattened.
fn find_users(program: &Program) -> IndexMap<Slot, Vec<Global>> {
    let (mut users, mut unfinished) = (IndexMap::new(), FxHashSet::default());
    for (global, def) in program.globals.iter().filter(|(_, def)| !def.vars.is_empty()) {
        Uses { program, global, users: &mut users, unfinished: &mut unfinished }.op(&def.op);
    }
    users.retain(|slot, _| !unfinished.contains(slot));
    users
}

struct Uses<'a> {
    program: &'a Program,
    global: Global,
    users: &'a mut IndexMap<Slot, Vec<Global>>,
    /// The slots that are given a record that is still being built, and so has no fields to read.
    unfinished: &'a mut FxHashSet<Slot>,
}

impl Uses<'_> {
    fn note(&mut self, slot: Slot) {
        if record_in(self.program, slot).is_some() {
            let users = self.users.entry(slot).or_default();
            if users.last() != Some(&self.global) {
                users.push(self.global);
            }
        }
    }
}

impl Visit for Uses<'_> {
    fn op(&mut self, op: &Op) {
        match op {
            Op::Construct(con, args) => (0..args.len() as u32).for_each(|position| self.note((*con, position))),
            Op::Field(con, position, _) => self.note((*con, *position)),
            _ => self.walk_op(op),
        }
    }

    fn stmt(&mut self, stmt: &Stmt) {
        if let Stmt::Rec(bindings) = stmt {
            let group: FxHashSet<Atom> = bindings.iter().map(|&(var, _)| var.into()).collect();
            for (_, op) in bindings {
                let Op::Construct(con, args) = op else { continue };
                self.unfinished.extend((0..).zip(args).filter(|(_, it)| group.contains(it)).map(|(at, _)| (*con, at)));
            }
        }
        self.walk_stmt(stmt);
    }
}
