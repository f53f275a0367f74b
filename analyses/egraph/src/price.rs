//! The price of a definition once its conversions have had the chance to cancel.

use crate::Rules;
use crate::clean_up::clean_up_definition;
use crate::language::{ALLOCATION, LOAD_OR_STORE, Operator};
use crate::model::operator_of;
use hsc_il::{Definition, Op, Program, Stmt, Tail, Visit};

const CALL: u64 = 12;
const BRANCH: u64 = 4;

/// The cost of running each statement of a definition once, charging only what the clean-up would leave. The
/// definition need not be in the program, so a candidate representation can be priced before it is chosen.
pub fn price(program: &Program, def: &Definition, rules: &Rules) -> u64 {
    let mut cleaned = def.clone();
    clean_up_definition(program, &mut cleaned, rules);
    let mut sum = Sum { program, def: &cleaned, total: 0 };
    sum.op(&cleaned.op);
    sum.total
}

struct Sum<'a> {
    program: &'a Program,
    def: &'a Definition,
    total: u64,
}

impl Visit for Sum<'_> {
    fn stmt(&mut self, stmt: &Stmt) {
        let bindings: Vec<_> = match stmt {
            Stmt::Let(vars, op) => vec![(vars.first().copied(), op)],
            Stmt::Rec(bindings) => bindings.iter().map(|(var, op)| (Some(*var), op)).collect(),
            Stmt::Joins(_) => Vec::new(),
        };
        for (var, op) in bindings {
            self.total += match (var.and_then(|var| operator_of(self.program, &self.def.vars, var, op)), op) {
                (Some((pack @ Operator::Pack(_), parts)), _) => pack.cost() + LOAD_OR_STORE * parts.len() as u64,
                (Some((operator, _)), _) => operator.cost(),
                (None, Op::Copy(_) | Op::Coerce(_) | Op::Narrow(_)) => 0,
                (None, Op::Call(_) | Op::Foreign(..) | Op::Try(_)) => CALL,
                (None, Op::Force(_)) => BRANCH,
                (None, _) if op.is_allocation() => ALLOCATION,
                (None, _) => LOAD_OR_STORE,
            };
        }
        self.walk_stmt(stmt);
    }

    fn tail(&mut self, tail: &Tail) {
        self.total += match tail {
            Tail::Call(_) => CALL,
            Tail::Case(_) | Tail::Dispatch(..) => BRANCH,
            _ => 0,
        };
        self.walk_tail(tail);
    }
}
