//! Moves an allocation, a field read or a total primitive into the arms that use it, when some arm does not.
//!
//! Nothing moves past a call or a force: that would keep its operands alive for longer (see Note [Selectors stay
//! put]). A constructor moves past them, since it holds its operands anyway.

use crate::term::shape::can_speculate;
use crate::term::twin;
use hsc_il::{Atom, Block, FreeVars, MapAtoms, Op, Program, Stmt, Tail, Var, VarTable, Visit, VisitMut};
use rustc_hash::FxHashSet;

/// Moving stops this many cases down, which keeps the pass linear.
const MAX_DEPTH: u32 = 12;

pub fn sink(program: &mut Program) {
    for def in program.globals.values_mut() {
        Sink { vars: &mut def.vars, depth: 0 }.op(&mut def.op);
    }
}

struct Sink<'a> {
    vars: &'a mut VarTable,
    depth: u32,
}

fn used_by(visit: impl FnOnce(&mut FreeVars)) -> FxHashSet<Var> {
    let mut used = FreeVars::default();
    visit(&mut used);
    used.free.into_iter().collect()
}

impl VisitMut for Sink<'_> {
    fn op(&mut self, op: &mut Op) {
        let depth = std::mem::take(&mut self.depth);
        self.walk_op(op);
        self.depth = depth;
    }

    fn block(&mut self, block: &mut Block) {
        let is_candidate = |stmt: &Stmt| matches!(stmt, Stmt::Let(_, op) if is_movable(op, false));
        let depth = self.depth;
        if depth < MAX_DEPTH && matches!(block.tail, Tail::Case(_)) && block.stmts.iter().any(is_candidate) {
            self.sink_into_arms(block);
            self.depth += 1;
        }
        self.walk_block(block);
        self.depth = depth;
    }
}

fn is_movable(op: &Op, past_calls: bool) -> bool {
    match op {
        Op::Construct(..) | Op::Lambda(_) => true,
        Op::Delay(delay) => !past_calls || !crate::term::shape::is_selector(&delay.body),
        Op::Field(..) => !past_calls,
        Op::Prim(prim, args) => !past_calls && can_speculate(*prim, args),
        _ => false,
    }
}

impl Sink<'_> {
    fn sink_into_arms(&mut self, block: &mut Block) {
        let Tail::Case(case) = &mut block.tail else { return };
        let mut needed_here: FxHashSet<_> = case.subject.as_var().into_iter().collect();
        let mut arms: Vec<_> =
            case.blocks_mut().map(|arm| (used_by(|used| used.block(arm)), Vec::new(), arm)).collect();
        let (mut kept, mut past_calls) = (Vec::new(), false);
        while let Some(stmt) = block.stmts.pop() {
            if let Stmt::Let(vars, op) = &stmt
                && let (&[var], true) = (&vars[..], is_movable(op, past_calls))
                && !needed_here.contains(&var)
            {
                let users = arms.iter().filter(|(used, ..)| used.contains(&var)).count();
                if users == 1 || users < arms.len() && users <= 3 && matches!(op, Op::Construct(..) | Op::Field(..)) {
                    let operands = op.free_vars();
                    for (used, moved, _) in arms.iter_mut().filter(|(used, ..)| used.contains(&var)) {
                        used.extend(&operands);
                        moved.push((var, op.clone(), users > 1));
                    }
                    continue;
                }
            }
            past_calls |= matches!(stmt, Stmt::Let(_, Op::Call(_) | Op::Force(_) | Op::Try(_)));
            needed_here.extend(used_by(|used| used.stmt(&stmt)));
            kept.push(stmt);
        }
        kept.reverse();
        block.stmts = kept;
        for (_, moved, arm) in arms {
            self.prepend(moved, arm);
        }
    }

    /// Puts the moved bindings, given last first, before an arm. One that went to several arms gets a new name.
    fn prepend(&mut self, moved: Vec<(Var, Op, bool)>, arm: &mut Block) {
        let renamed: rustc_hash::FxHashMap<_, _> =
            moved.iter().filter(|it| it.2).map(|it| (it.0, twin(self.vars, it.0))).collect();
        let name = |var: Var| renamed.get(&var).copied().unwrap_or(var);
        arm.stmts.splice(0..0, moved.into_iter().rev().map(|(var, op, _)| Stmt::bind(name(var), op)));
        if !renamed.is_empty() {
            MapAtoms(|atom: Atom| atom.as_var().map_or(atom, |var| name(var).into())).block(arm);
        }
    }
}
