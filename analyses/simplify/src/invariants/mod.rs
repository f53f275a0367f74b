//! Remembers the results of invariant calls: those on constants, and those in a local recursion that depend only on
//! variables from outside it. A lambda that is given to a loop, such as a fold, counts as a recursion.
//!
//! Note [Full laziness that cannot leak]
//! GHC floats `[1 .. n]` out of `\x -> sum [1 .. n] + x` as a thunk, which saves time but keeps the list. Here the
//! work stays where it is, behind a test of a *cache*: a cell that the collector empties if it alone keeps much
//! alive. So the work is never done more often than the program says, and the memory that this costs is bounded.

mod cache;
mod common;
mod repeated;

pub use common::share_calls;

use crate::term::fresh;
use crate::term::shape::is_cold;
use crate::term::summary::{Summaries, Summary, has_hidden_effects, summarise};
use crate::term::sweep::{Counts, sweep};
use crate::term::uses::Uses;
use hsc_il::{
    Atom, Block, Definition, Effect, EntityRef, Global, Op, Place, Program, Purity, SecondaryMap, Stmt, Tail, TypeId,
    Var, VarTable, Visit, VisitMut,
};

pub fn cache_invariants(program: &mut Program) {
    let globals = summarise(program);
    let has_hidden_effects = has_hidden_effects(&globals);
    let repeated_params = repeated::params(program);
    let (first, mut caches) = (program.globals.len(), Vec::new());
    for (global, def) in program.globals.iter_mut().filter(|(_, def)| def.role.is_none()) {
        let counts = sweep(&mut def.op);
        let mut finder = Finder {
            globals: &globals,
            has_hidden_effects,
            uses: &Uses::of_op(&def.op, &counts, None),
            counts: &counts,
            repeated_lambdas: repeated::arguments(&def.op, &repeated_params),
            vars: &mut def.vars,
            levels: SecondaryMap::new(),
            scopes: Vec::new(),
            first_repeated: if Some(global) == program.main { 2 } else { 1 },
            next_global: first + caches.len(),
        };
        finder.op(&mut def.op);
        caches.resize(finder.next_global - first, def.name);
    }
    for name in caches {
        let mut vars = VarTable::new();
        let cache = fresh(&mut vars, TypeId::VALUE);
        let body = Block::new(vec![cache::new(cache)], Tail::Return(vec![cache.into()]));
        program.globals.push(Definition::new(format!("{name}.cache").into(), vars, Op::delay(body, Place::default())));
    }
    crate::normalise(program);
}

/// A lambda or a recursive group that encloses the code in hand.
struct Scope {
    /// The functions or join points that go round again. Empty for a lambda, and on a path that has left.
    repeaters: Vec<Var>,
    /// A lambda that its caller repeats, whatever path it takes.
    is_repeated: bool,
    /// To be made just before it.
    caches: Vec<Var>,
}

struct Finder<'a> {
    globals: &'a Summaries,
    has_hidden_effects: bool,
    uses: &'a Uses,
    counts: &'a Counts,
    repeated_lambdas: rustc_hash::FxHashSet<Var>,
    vars: &'a mut VarTable,
    /// How many of the scopes each variable's value depends on. 0 is a constant.
    levels: SecondaryMap<Var, usize>,
    scopes: Vec<Scope>,
    /// Code within this many scopes may run more than once.
    first_repeated: usize,
    next_global: usize,
}

impl VisitMut for Finder<'_> {
    fn binder(&mut self, var: &mut Var) {
        self.levels[*var] = self.scopes.len();
    }

    fn op(&mut self, op: &mut Op) {
        if matches!(op, Op::Lambda(_)) {
            self.within(Vec::new(), |this| this.walk_op(op));
        } else {
            self.walk_op(op);
        }
    }

    fn block(&mut self, block: &mut Block) {
        let is_cached = cache::is_consulted_by(block);
        if is_cold(block) {
            return;
        }
        for mut stmt in std::mem::take(&mut block.stmts) {
            match &mut stmt {
                Stmt::Let(vars, op) if vars.len() == 1 && is_pure(op) => {
                    let caches = self.binding(vars[0], op);
                    block.stmts.extend(caches.into_iter().map(cache::new));
                }
                Stmt::Rec(bindings) if bindings.iter().any(|(_, op)| matches!(op, Op::Lambda(_))) => {
                    let level = self.scopes.len();
                    let members: Vec<_> = bindings.iter().map(|(var, _)| *var).collect();
                    let caches = self.within(members.clone(), |this| this.walk_stmt(&mut stmt));
                    members.into_iter().for_each(|var| self.levels[var] = level);
                    block.stmts.extend(caches.into_iter().map(cache::new));
                }
                Stmt::Joins(joins) if self.counts.is_loop(joins) => {
                    let caches =
                        self.within(joins.iter().map(|join| join.name).collect(), |this| this.walk_stmt(&mut stmt));
                    block.stmts.extend(caches.into_iter().map(cache::new));
                }
                Stmt::Joins(joins) => joins.iter_mut().for_each(|join| {
                    self.binders(&mut join.params);
                    self.branch(&mut join.body, Some(join.name));
                }),
                _ => self.walk_stmt(&mut stmt),
            }
            block.stmts.push(stmt);
        }
        // A tail call must stay one, unless it is on constants: that cannot recur without looping for ever.
        if let Tail::Call(call) = &block.tail
            && let op = Op::Call(call.clone())
            && is_pure(&op)
            && call.callee.as_global().is_some_and(|callee| !self.globals[callee].is_unsuitable)
            && self.level(&op) == 0
            && let Some(cache) = self.cache_for(&op, 0)
        {
            let mut cached =
                cache::around(self.vars, cache, std::mem::replace(&mut block.tail, Tail::Unreachable).into());
            block.stmts.append(&mut cached.stmts);
            block.tail = cached.tail;
        } else if let Tail::Case(case) = &mut block.tail {
            // The work in a cache's first arm needs no other.
            case.blocks_mut().skip(is_cached.into()).for_each(|arm| self.branch(arm, None));
        }
    }
}

struct Mentions<'a> {
    names: &'a [Var],
    found: bool,
}

impl Visit for Mentions<'_> {
    fn atom(&mut self, atom: &Atom) {
        if let Atom::Var(var) = atom {
            self.jump_target(var);
        }
    }

    fn jump_target(&mut self, join: &Var) {
        self.found |= self.names.contains(join);
    }

    fn block(&mut self, block: &Block) {
        if !self.found {
            self.walk_block(block);
        }
    }
}

fn is_pure(op: &Op) -> bool {
    match op {
        Op::Call(call) => call.effect == Effect::Pure,
        Op::Foreign(foreign, _) => foreign.effect == Effect::Pure,
        Op::Prim(prim, _) => prim.info().purity <= Purity::Guarded,
        _ => !matches!(op, Op::Try(_)),
    }
}

impl Finder<'_> {
    fn within(&mut self, repeaters: Vec<Var>, visit: impl FnOnce(&mut Self)) -> Vec<Var> {
        self.within_scope(Scope { repeaters, is_repeated: false, caches: Vec::new() }, visit)
    }

    /// Gives the caches that must be made before the scope.
    fn within_scope(&mut self, scope: Scope, visit: impl FnOnce(&mut Self)) -> Vec<Var> {
        self.scopes.push(scope);
        visit(self);
        self.scopes.pop().map(|scope| scope.caches).unwrap_or_default()
    }

    /// Visits an arm or a join point. What only runs on the way out of a recursion is not repeated by it.
    fn branch(&mut self, block: &mut Block, join: Option<Var>) {
        let mut left = Vec::new();
        for (index, scope) in self.scopes.iter_mut().enumerate().filter(|(_, scope)| !scope.repeaters.is_empty()) {
            let mut mentions = Mentions { names: &scope.repeaters, found: false };
            mentions.block(block);
            if mentions.found {
                scope.repeaters.extend(join);
            } else {
                left.push((index, std::mem::take(&mut scope.repeaters)));
            }
        }
        self.block(block);
        left.into_iter().for_each(|(index, repeaters)| self.scopes[index].repeaters = repeaters);
    }

    fn level(&self, op: &Op) -> usize {
        op.free_vars().into_iter().map(|var| self.levels[var]).max().unwrap_or(0)
    }

    /// Gives the caches that must be made before it.
    fn binding(&mut self, var: Var, op: &mut Op) -> Vec<Var> {
        let level = self.level(op);
        let is_invariant = level < self.scopes.len();
        let may_differ = is_invariant && !matches!(op, Op::Lambda(_)) && self.may_have_effects(op, level);
        self.levels[var] = if may_differ { self.scopes.len() } else { level };
        // A function is better left for the simplifier to apply.
        let is_candidate = matches!(op, Op::Call(_) | Op::Delay(_)) && !self.uses.get(var).is_called;
        match ((is_invariant && is_candidate).then(|| self.cache_for(op, level)).flatten(), &mut *op) {
            (Some(cache), Op::Delay(delay)) => {
                delay.body = cache::around(self.vars, cache, std::mem::take(&mut delay.body))
            }
            (Some(cache), Op::Call(call)) => {
                *op = Op::Block(Box::new(cache::around(self.vars, cache, Tail::Call(call.clone()).into())))
            }
            (_, Op::Lambda(_)) => {
                if is_invariant && self.summary(op).has_effects {
                    self.levels[var] = self.scopes.len();
                }
                if self.repeated_lambdas.contains(&var) {
                    return self.within_scope(
                        Scope { repeaters: Vec::new(), is_repeated: true, caches: Vec::new() },
                        |this| this.walk_op(op),
                    );
                }
                if self.uses.get(var).is_one_shot { self.walk_op(op) } else { self.op(op) }
            }
            _ => self.op(op),
        }
        Vec::new()
    }

    fn summary(&self, op: &Op) -> Summary {
        Summary::of(op, self.globals)
    }

    fn may_have_effects(&self, op: &Op, level: usize) -> bool {
        let summary = self.summary(op);
        summary.has_effects || level > 0 && summary.calls_unknown && self.has_hidden_effects
    }

    /// A new cache that lives as long as the operation's operands stay the same, if one would pay.
    fn cache_for(&mut self, op: &Op, level: usize) -> Option<Atom> {
        if self.scopes.len() < self.first_repeated || !self.summary(op).is_work || self.may_have_effects(op, level) {
            return None;
        }
        if level == 0 {
            self.next_global += 1;
            return Some(Global::new(self.next_global - 1).into());
        }
        let scope = self.scopes[level..].iter_mut().find(|scope| scope.is_repeated || !scope.repeaters.is_empty())?;
        let cache = fresh(self.vars, TypeId::VALUE);
        scope.caches.push(cache);
        Some(cache.into())
    }
}
