//! The one walk that finds all uses. A clock orders what it meets, and so tells which mentions share a path.

use super::{NEVER_ONCE, Use};
use crate::term::shape::{as_binding, each_block, returned};
use crate::term::sweep::Counts;
use hsc_il::{Atom, Block, Call, Global, Join, Op, Operand, Stmt, Tail, Var, Visit};
use rustc_hash::FxHashMap;

/// A join point's further variables count as mentioned where it is written, which keeps the analysis linear.
const MAX_DEFERRED: usize = 24;

/// What may lie between a binder and a use.
#[derive(Clone, Copy)]
enum Scope {
    /// Runs at most once, and has a context of its own.
    Once,
    /// A lambda with this many parameters, which its block returns.
    Returned(u32),
    Lambda,
    Loop,
}

/// A group of join points whose bodies are being visited.
struct OpenJoins {
    began: u32,
    /// The variables from outside that they mention, with when each was last seen before.
    deferred: Vec<(Var, u32)>,
}

pub(super) struct Analysis<'a> {
    open_joins: Vec<OpenJoins>,
    /// The variables that a jump to each join point counts as mentioning.
    deferred: FxHashMap<Var, Vec<Var>>,
    counts: &'a Counts,
    build: Option<Global>,
    pub uses: FxHashMap<Var, Use>,
    scopes: Vec<Scope>,
    /// The loops among `scopes[..reachable]` may run again after the current block.
    reachable: usize,
    /// How many scopes lie around the code of the innermost loop or recursive group.
    recursion_depth: usize,
    /// `reachable` for the body of each join point.
    join_reach: FxHashMap<Var, usize>,
    /// When each open case began, and when its current arm did.
    cases: Vec<(u32, u32)>,
    /// When the current path last met something that may take any time.
    last_wait: u32,
    clock: u32,
}

impl<'a> Analysis<'a> {
    pub fn new(counts: &'a Counts, build: Option<Global>) -> Self {
        let uses = FxHashMap::with_capacity_and_hasher(counts.variables(), Default::default());
        let (join_reach, open_joins, deferred) = Default::default();
        Analysis {
            open_joins,
            deferred,
            counts,
            build,
            uses,
            scopes: Vec::new(),
            reachable: 0,
            recursion_depth: 0,
            join_reach,
            cases: Vec::new(),
            last_wait: 0,
            clock: 0,
        }
    }

    fn arguments_needed(&self, depth: usize) -> u32 {
        let (mut needed, mut shares_context) = (0, true);
        for (index, scope) in self.scopes.iter().enumerate().skip(depth) {
            match *scope {
                Scope::Once => shares_context = false,
                Scope::Returned(params) if shares_context => needed += params,
                Scope::Loop if index >= self.reachable => {}
                _ => return NEVER_ONCE,
            }
        }
        needed
    }

    /// Whether a mention at this time and one now are in different arms of a case.
    fn is_other_arm(&self, time: u32) -> bool {
        let enclosing = self.cases.partition_point(|&(began, _)| began < time);
        enclosing > 0 && self.cases[enclosing - 1].1 >= time
    }

    /// Notes that the current path mentions a variable.
    fn pass_by(&mut self, var: Var, found: &mut Use) {
        self.clock += 1;
        let earlier = std::mem::replace(&mut found.last_seen, self.clock);
        let is_first_within =
            |joins: &&mut OpenJoins| found.bound_at.max(earlier) <= joins.began && joins.deferred.len() < MAX_DEFERRED;
        match self.open_joins.last_mut().filter(is_first_within) {
            _ if found.overlaps => {}
            Some(joins) => joins.deferred.push((var, earlier)),
            None => found.overlaps = earlier > 0 && !self.is_other_arm(earlier),
        }
    }

    fn deferring(&mut self, joins: &[Join], visit: impl FnOnce(&mut Self)) {
        self.open_joins.push(OpenJoins { began: self.clock, deferred: Vec::new() });
        self.later(visit);
        let deferred = self.open_joins.pop().map(|open| open.deferred).unwrap_or_default();
        for &(var, earlier) in &deferred {
            self.uses.entry(var).and_modify(|found| found.last_seen = earlier);
        }
        self.deferred.extend(joins.iter().map(|join| (join.name, deferred.iter().map(|it| it.0).collect())));
    }

    fn mark(&mut self, atom: Atom, mark: impl Fn(&mut Use)) {
        let mut next = atom.as_var();
        while let Some(found) = next.and_then(|var| self.uses.get_mut(&var)) {
            mark(found);
            next = found.forced_from;
        }
    }

    fn within(&mut self, scope: Scope, visit: impl FnOnce(&mut Self)) {
        self.scopes.push(scope);
        self.later(visit);
        self.scopes.pop();
    }

    /// Visits code that does not run where it stands.
    fn later(&mut self, visit: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.last_wait, self.clock);
        visit(self);
        self.last_wait = outer;
    }

    fn in_recursion(&mut self, visit: impl FnOnce(&mut Self)) {
        let outer = std::mem::replace(&mut self.recursion_depth, self.scopes.len() + 1);
        visit(self);
        self.recursion_depth = outer;
    }

    /// How many of the scopes hold every loop that the block may jump back to.
    fn reach(&self, block: &Block) -> usize {
        let mut reach = 0;
        if self.reachable > 0 {
            each_block(block, &mut |inner| {
                if let Tail::Jump(join, _) = inner.tail {
                    reach = reach.max(self.join_reach.get(&join).copied().unwrap_or(0));
                }
            });
        }
        reach
    }

    /// Visits an arm or a join point's body, which may have left some loops for good.
    fn branch(&mut self, block: &Block) -> usize {
        let outer = self.reachable;
        // Loops around the enclosing lambda or delay are out of reach of jumps, but may still run again.
        let first_own = self.scopes.iter().rposition(|scope| !matches!(scope, Scope::Loop)).map_or(0, |at| at + 1);
        let reach = if outer > first_own { self.reach(block).max(first_own) } else { outer };
        self.reachable = reach;
        self.block(block);
        self.reachable = outer;
        reach
    }

    fn joins(&mut self, joins: &[Join]) {
        joins.iter().for_each(|join| self.binder(&join.name));
        if !self.counts.is_loop(joins) {
            for join in joins {
                self.deferring(std::slice::from_ref(join), |this| {
                    this.binders(&join.params);
                    let reach = this.branch(&join.body);
                    this.join_reach.insert(join.name, reach);
                });
            }
            return;
        }
        let outer = std::mem::replace(&mut self.reachable, self.scopes.len() + 1);
        for join in joins {
            self.mark(join.name.into(), |found| found.is_loop = true);
            self.join_reach.insert(join.name, self.reachable);
        }
        let bodies = |this: &mut Self| {
            for join in joins {
                this.binders(&join.params);
                this.block(&join.body);
            }
        };
        self.deferring(joins, |this| this.in_recursion(|this| this.within(Scope::Loop, bodies)));
        self.reachable = outer;
    }

    /// The scope of the lambda bound to `var` by the statement before `block.stmts[next]`.
    fn lambda_scope(&self, var: Var, params: usize, block: &Block, next: usize) -> Scope {
        let is_build = |call: &Call| self.build.map(Atom::Global) == Some(call.callee) && call.args == [var.into()];
        match (block.stmts.get(next), &block.tail) {
            _ if self.counts.of(var) != 1 => Scope::Lambda,
            (Some(Stmt::Let(_, Op::Try(action))), _) if *action == var.into() && params == 1 => Scope::Once,
            (Some(Stmt::Let(_, Op::Call(call))), _) | (None, Tail::Call(call)) if is_build(call) && params <= 2 => {
                Scope::Once
            }
            (None, _) if returned(block) == Some(var.into()) => Scope::Returned(params as u32),
            _ => Scope::Lambda,
        }
    }
}

impl Visit for Analysis<'_> {
    fn binder(&mut self, var: &Var) {
        self.clock += 1;
        self.uses.insert(*var, Use { scope_depth: self.scopes.len(), bound_at: self.clock, ..Use::default() });
    }

    fn atom(&mut self, atom: &Atom) {
        let Some((var, mut found)) = atom.as_var().and_then(|var| Some((var, *self.uses.get(&var)?))) else { return };
        self.pass_by(var, &mut found);
        if !found.overlaps && found.arguments_needed != NEVER_ONCE {
            found.arguments_needed = found.arguments_needed.max(self.arguments_needed(found.scope_depth));
        }
        found.is_in_recursion |= found.scope_depth < self.recursion_depth;
        found.is_late |= found.bound_at <= self.last_wait;
        found.count += 1;
        self.uses.insert(var, found);
    }

    fn jump_target(&mut self, join: &Var) {
        self.uses.entry(*join).and_modify(|found| found.count += 1);
        let Some(deferred) = self.deferred.remove(join) else { return };
        for &var in &deferred {
            let mut found = self.uses[&var];
            self.pass_by(var, &mut found);
            self.uses.insert(var, found);
        }
        self.deferred.insert(*join, deferred);
    }

    fn call(&mut self, call: &Call) {
        if let Some(found) = call.callee.as_var().and_then(|var| self.uses.get_mut(&var)) {
            found.calls += 1;
        }
        self.mark(call.callee, |found| found.is_called = true);
        self.walk_call(call);
    }

    fn block(&mut self, block: &Block) {
        for (index, stmt) in block.stmts.iter().enumerate() {
            let before_results = self.clock;
            match (stmt, as_binding(stmt)) {
                (Stmt::Joins(joins), _) => self.joins(joins),
                (Stmt::Rec(_), _) => self.in_recursion(|this| this.walk_stmt(stmt)),
                (_, Some((var, op @ Op::Lambda(lambda)))) => {
                    let scope = self.lambda_scope(var, lambda.params.len(), block, index + 1);
                    self.within(scope, |it| it.walk_op(op));
                    self.binder(&var);
                    self.mark(var.into(), |found| found.is_one_shot = matches!(scope, Scope::Once));
                }
                (_, Some((var, Op::Force(thunk)))) => {
                    self.walk_stmt(stmt);
                    if let Some(found) = thunk.as_var().and_then(|thunk| self.uses.get_mut(&thunk)) {
                        found.forces += 1;
                    }
                    self.uses.entry(var).and_modify(|found| found.forced_from = thunk.as_var());
                }
                _ => self.walk_stmt(stmt),
            }
            if matches!(stmt, Stmt::Let(_, Op::Force(_) | Op::Call(_) | Op::Try(_) | Op::Block(_) | Op::Foreign(..))) {
                self.last_wait = before_results;
            }
        }
        self.tail(&block.tail);
    }

    fn op(&mut self, op: &Op) {
        match op {
            Op::Lambda(_) => return self.within(Scope::Lambda, |this| this.walk_op(op)),
            Op::Delay(_) | Op::Block(_) => return self.within(Scope::Once, |this| this.walk_op(op)),
            Op::Field(_, _, subject) => self.mark(*subject, |found| found.is_inspected = true),
            Op::Prim(prim, args) => {
                for (&arg, operand) in args.iter().zip(prim.info().operands) {
                    let is_number =
                        matches!(operand, Operand::Int | Operand::Double | Operand::Float | Operand::Integer);
                    self.mark(arg, |found| {
                        (found.is_inspected, found.is_number) = (true, found.is_number || is_number)
                    });
                }
            }
            Op::Try(action) => self.mark(*action, |found| found.is_called = true),
            _ => {}
        }
        self.walk_op(op);
    }

    fn tail(&mut self, tail: &Tail) {
        let Tail::Case(case) = tail else { return self.walk_tail(tail) };
        self.mark(case.subject, |found| found.is_inspected = true);
        self.atom(&case.subject);
        let (began, last_wait) = (self.clock, self.last_wait);
        for arm in case.blocks() {
            self.last_wait = last_wait;
            self.cases.push((began, self.clock));
            self.branch(arm);
            self.cases.pop();
        }
    }
}
