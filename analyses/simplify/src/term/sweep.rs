//! Drops unused bindings, and breaks recursive groups into their components.

use super::shape::final_op;
use hsc_graph::numbered_components;
use hsc_il::{Atom, Block, Effect, Join, Op, Purity, Stmt, Tail, Var, VisitMut};
use rustc_hash::{FxHashMap, FxHashSet};

/// What a sweep saw of the code that it kept.
#[derive(Default)]
pub struct Counts {
    mentions: FxHashMap<Var, u32>,
    loops: FxHashSet<Var>,
}

impl Counts {
    /// How often a variable or join point is mentioned.
    pub fn of(&self, var: Var) -> u32 {
        self.mentions.get(&var).copied().unwrap_or(0)
    }

    pub fn variables(&self) -> usize {
        self.mentions.len()
    }

    /// Whether a group of join points jumps to itself.
    pub fn is_loop(&self, joins: &[Join]) -> bool {
        self.loops.contains(&joins[0].name)
    }
}

pub fn sweep(op: &mut Op) -> Counts {
    let mut sweep = Sweep::default();
    sweep.op(op);
    sweep.counts
}

pub fn sweep_block(block: &mut Block) -> Counts {
    let mut sweep = Sweep::default();
    sweep.block(block);
    sweep.counts
}

/// Whether an operation whose results are unused may be left out.
pub fn can_drop(op: &Op) -> bool {
    match op {
        Op::Force(_) | Op::Call(_) | Op::Block(_) | Op::Try(_) => false,
        Op::Prim(prim, _) => prim.info().purity <= Purity::Reads,
        Op::Foreign(foreign, _) => foreign.effect == Effect::Pure,
        _ => true,
    }
}

#[derive(Default)]
struct Sweep {
    counts: Counts,
}

impl VisitMut for Sweep {
    fn atom(&mut self, atom: &mut Atom) {
        if let Atom::Var(var) = atom {
            self.jump_target(var);
        }
    }

    fn jump_target(&mut self, join: &mut Var) {
        *self.counts.mentions.entry(*join).or_default() += 1;
    }

    fn block(&mut self, block: &mut Block) {
        self.tail(&mut block.tail);
        let mut kept = Vec::with_capacity(block.stmts.len());
        while let Some(stmt) = block.stmts.pop() {
            match stmt {
                Stmt::Let(vars, op) if can_drop(&op) && vars.iter().all(|&var| self.counts.of(var) == 0) => {}
                Stmt::Let(vars, mut op) => {
                    self.op(&mut op);
                    kept.push(Stmt::Let(vars, op));
                }
                Stmt::Rec(bindings) => self.rec(bindings, &mut kept),
                Stmt::Joins(joins) => {
                    let jumps =
                        |sweep: &Sweep, joins: &[Join]| joins.iter().map(|it| sweep.counts.of(it.name)).sum::<u32>();
                    let from_outside = jumps(self, &joins);
                    let live = self.live(joins, |join| join.name, |sweep, join: &mut Join| sweep.block(&mut join.body));
                    if jumps(self, &live) > from_outside {
                        self.counts.loops.insert(live[0].name);
                    }
                    kept.extend((!live.is_empty()).then_some(Stmt::Joins(live)));
                }
            }
        }
        kept.reverse();
        // Only the tail can jump, and what comes before it is then known within the join points.
        if kept.iter().skip_while(|stmt| !matches!(stmt, Stmt::Joins(_))).any(|stmt| !matches!(stmt, Stmt::Joins(_))) {
            kept.sort_by_key(|stmt| matches!(stmt, Stmt::Joins(_)));
        }
        block.stmts = kept;
        if let Some(Op::Call(_)) = final_op(block)
            && let Some(Stmt::Let(_, Op::Call(call))) = block.stmts.pop()
        {
            block.tail = Tail::Call(call);
        }
    }
}

impl Sweep {
    /// Sweeps and keeps the members of a group that are used from outside it, or from such a member.
    fn live<T>(&mut self, mut group: Vec<T>, name: impl Fn(&T) -> Var, sweep: impl Fn(&mut Self, &mut T)) -> Vec<T> {
        let mut is_live = vec![false; group.len()];
        let mut grew = true;
        while std::mem::take(&mut grew) {
            for (member, is_live) in group.iter_mut().zip(&mut is_live).rev() {
                if !*is_live && self.counts.of(name(member)) > 0 {
                    sweep(self, member);
                    (*is_live, grew) = (true, true);
                }
            }
        }
        group.into_iter().zip(is_live).filter_map(|(member, is_live)| is_live.then_some(member)).collect()
    }

    /// Pushes the group's live components, last first.
    fn rec(&mut self, bindings: Vec<(Var, Op)>, kept: &mut Vec<Stmt>) {
        let live = self.live(bindings, |(var, _)| *var, |sweep, (_, op)| sweep.op(op));
        let index: FxHashMap<_, _> = live.iter().enumerate().map(|(index, (var, _))| (*var, index)).collect();
        let mut edges = Vec::new();
        for (from, (_, op)) in live.iter().enumerate() {
            edges.extend(op.free_vars().iter().filter_map(|var| Some((from, *index.get(var)?))));
        }
        let uses_itself: FxHashSet<_> = edges.iter().filter(|(from, to)| from == to).map(|edge| edge.0).collect();
        let mut live: Vec<_> = live.into_iter().map(Some).collect();
        for component in numbered_components(live.len(), edges).into_iter().rev() {
            let members = component.iter().filter_map(|&member| live[member].take());
            if component.len() > 1 || uses_itself.contains(&component[0]) {
                kept.push(Stmt::Rec(members.collect()));
            } else {
                kept.extend(members.map(|(var, op)| Stmt::bind(var, op)));
            }
        }
    }
}
