//! Dynamic cheap eagerness, after Faxén.
//!
//! A thunk such as `n + 1` costs far more than its sum, but `n` may not be evaluated. So the program tests: if the
//! operands are evaluated it adds at once, and only otherwise makes the thunk. Counters that are lazy only on paper
//! then never build chains.

use crate::term::rename::Renumber;
use crate::term::shape::{as_binding, can_speculate, returned};
use crate::term::{fresh, twin};
use hsc_il::{Atom, Block, Case, Join, Op, Pattern, Prim, Program, Stmt, Tail, TypeId, Var, VarTable, VisitMut};

/// The most statements in a speculated thunk.
const MAX_STATEMENTS: usize = 8;
/// The most thunks speculated in a block: each splits it, and nests what follows.
const MAX_PER_BLOCK: usize = 8;

pub fn speculate(program: &mut Program) {
    for def in program.globals.values_mut().filter(|def| def.lambda().is_some()) {
        Speculate { vars: &mut def.vars }.op(&mut def.op);
    }
}

struct Speculate<'a> {
    vars: &'a mut VarTable,
}

fn is_small_arithmetic(prim: Prim) -> bool {
    matches!(prim, Prim::IntegerAdd | Prim::IntegerSub | Prim::IntegerMul)
}

/// Whether the body only does a little arithmetic on what it forces.
fn is_cheap(body: &Block) -> bool {
    let is_cheap = |stmt| match as_binding(stmt) {
        Some((_, Op::Force(Atom::Var(_)) | Op::Field(..))) => true,
        Some((_, Op::Prim(prim, args))) => can_speculate(*prim, args) || is_small_arithmetic(*prim),
        _ => false,
    };
    let computes = body.stmts.iter().any(|stmt| matches!(stmt, Stmt::Let(_, Op::Prim(..))));
    body.stmts.len() <= MAX_STATEMENTS && returned(body).is_some() && body.stmts.iter().all(is_cheap) && computes
}

impl VisitMut for Speculate<'_> {
    fn block(&mut self, block: &mut Block) {
        self.walk_block(block);
        let is_candidate = |stmt: &Stmt| matches!(stmt, Stmt::Let(_, Op::Delay(delay)) if is_cheap(&delay.body));
        if block.stmts.iter().filter(|stmt| is_candidate(stmt)).count() > MAX_PER_BLOCK {
            return;
        }
        while let Some(at) = block.stmts.iter().rposition(is_candidate) {
            let rest = Block::new(block.stmts.split_off(at + 1), std::mem::replace(&mut block.tail, Tail::Unreachable));
            let Some(Stmt::Let(vars, thunk)) = block.stmts.pop() else { unreachable!("found above") };
            let [done, give_up] = [(); 2].map(|()| fresh(self.vars, TypeId::ANY));
            let mut attempt = self.attempt(&thunk, done, give_up);
            let lazy = twin(self.vars, vars[0]);
            let fallback = Block::new(vec![Stmt::bind(lazy, thunk)], Tail::Jump(done, vec![lazy.into()]));
            block.stmts.push(Stmt::Joins(vec![Join { name: done, params: vars.into_vec(), body: rest }]));
            block.stmts.push(Stmt::Joins(vec![Join { name: give_up, params: Vec::new(), body: fallback }]));
            block.stmts.append(&mut attempt.stmts);
            block.tail = attempt.tail;
        }
    }
}

impl Speculate<'_> {
    /// A copy of the thunk's body that gives up wherever it might take long.
    fn attempt(&mut self, thunk: &Op, done: Var, give_up: Var) -> Block {
        let mut copy = thunk.clone();
        Renumber::within(self.vars, &thunk.free_vars()).op(&mut copy);
        let Op::Delay(delay) = copy else { unreachable!("only thunks are speculated") };
        let mut block: Block = Tail::Jump(done, returned(&delay.body).into_iter().collect()).into();
        for stmt in delay.body.stmts.into_iter().rev() {
            let tests = match &stmt {
                Stmt::Let(_, Op::Force(operand)) => vec![(Prim::IsEvaluated, *operand)],
                Stmt::Let(_, Op::Prim(prim, args)) if is_small_arithmetic(*prim) => args
                    .iter()
                    .filter(|arg| !matches!(arg, Atom::Integer(_)))
                    .map(|&arg| (Prim::IntegerIsSmall, arg))
                    .collect(),
                _ => Vec::new(),
            };
            block.stmts.insert(0, stmt);
            for (test, operand) in tests {
                let passes = fresh(self.vars, TypeId::VALUE);
                let arms = vec![(Pattern::Int(0), Tail::Jump(give_up, Vec::new()).into())];
                let case = Case { subject: passes.into(), arms, default: Some(block) };
                block = Block::new(vec![Stmt::bind(passes, Op::Prim(test, vec![operand]))], Tail::Case(Box::new(case)));
            }
        }
        block
    }
}
