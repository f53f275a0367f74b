//! Removes the code that the solver did not reach, and the code after an operation that yields nothing.

use crate::prepare::label_of;
use crate::solve::Facts;
use crate::solve::shapes::subject_shape;
use hsc_il::{Atom, Block, Case, Global, Op, Program, Stmt, Tail, Var, VisitMut};

pub fn run(program: &mut Program, facts: &Facts) {
    for global in program.globals.keys().filter(|&global| facts.is_reached(global)) {
        let mut op = std::mem::replace(&mut program.globals[global].op, Op::Import);
        Prune { program, facts, global }.op(&mut op);
        program.globals[global].op = op;
    }
}

struct Prune<'a> {
    program: &'a Program,
    facts: &'a Facts,
    global: Global,
}

impl Prune<'_> {
    fn is_empty(&self, var: Var) -> bool {
        self.facts.is_empty(self.facts.var(self.global, var))
    }

    /// If control never passes the statement: 1 if it must still run, as it may raise or loop, or else 0.
    fn dead_end(&self, stmt: &Stmt) -> Option<usize> {
        let Stmt::Let(vars, op) = stmt else { return None };
        vars.iter().find(|&&var| self.is_empty(var))?;
        match op {
            Op::Try(_) | Op::Delay(_) => None,
            Op::Call(_) | Op::Force(_) => Some(1),
            _ => Some(0),
        }
    }

    fn live_blocks(&self, case: &Case) -> Vec<bool> {
        let Some(subject) = self.facts.atom(self.global, case.subject) else { return self.live_for_literal(case) };
        let member = match subject_shape(self.program, case) {
            Some(shape) => self.facts.graph.member(subject, shape),
            None => self.facts.graph.members(subject).first().copied(),
        };
        member.map_or_else(Vec::new, |member| self.facts.live_blocks(self.program, case, member))
    }

    fn live_for_literal(&self, case: &Case) -> Vec<bool> {
        let key = match case.subject {
            Atom::Con(con) => Some(self.program.cons[con].index.into()),
            Atom::Int(value) => Some(value),
            _ => None,
        };
        let mut live: Vec<bool> = case.arms.iter().map(|(it, _)| Some(self.program.pattern_key(*it)) == key).collect();
        live.push(!live.contains(&true));
        live
    }
}

impl VisitMut for Prune<'_> {
    fn op(&mut self, op: &mut Op) {
        match op {
            Op::Lambda(lambda) if !self.facts.active.contains(&label_of(&lambda.site)) => {
                lambda.body = Block::default()
            }
            _ => self.walk_op(op),
        }
    }

    fn block(&mut self, block: &mut Block) {
        let mut ends = block.stmts.iter().enumerate().filter_map(|(index, it)| Some((index, self.dead_end(it)?)));
        if let Some((index, kept)) = ends.next() {
            block.stmts.truncate(index + kept);
            block.tail = Tail::Unreachable;
        }
        block.stmts.retain_mut(|stmt| {
            let Stmt::Joins(joins) = stmt else { return true };
            joins.retain(|join| !self.is_empty(join.name));
            !joins.is_empty()
        });
        if let Tail::Case(case) = &mut block.tail {
            let mut live = self.live_blocks(case).into_iter();
            let first_pattern = case.arms.first().map(|(pattern, _)| *pattern);
            case.arms.retain(|_| live.next() == Some(true));
            case.default.take_if(|_| live.next() != Some(true));
            match (&case.arms[..], &case.default, first_pattern) {
                ([], None, _) => block.tail = Tail::Unreachable,
                // One pattern stays, as it says what the subject is and whether the match refines types.
                ([], Some(_), Some(pattern)) => case.arms.push((pattern, Block::default())),
                _ => {}
            }
        }
        self.walk_block(block);
    }
}
