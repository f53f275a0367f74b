//! The typing rules of the flow, split and final stages, for a program whose structure has been checked.
//!
//! Passing shows that no consumer meets a thunk, a function that its type does not name, or a wrong layout, except
//! where one of the assumptions that `docs/il.md` lists does not hold.

mod describe;
mod erasure;
mod functions;
mod subtyping;
mod table;
mod terms;

pub use describe::describe;

use crate::Fault;
use hsc_il::{Op, Program, Stmt, TypeId, VarTable, Visit};

pub fn check(program: &Program) -> Result<(), Fault> {
    table::check(program).map_err(Fault::in_tables)?;
    let mut caught = Vec::new();
    for def in program.globals.values() {
        Caught(&def.vars, &mut caught).op(&def.op);
    }
    caught.sort_unstable();
    caught.dedup();
    let mut context = terms::Context::new(program, caught);
    program.globals.keys().try_for_each(|global| context.definition(global))
}

/// Collects the types at which exceptions are caught.
struct Caught<'a>(&'a VarTable, &'a mut Vec<TypeId>);

impl Visit for Caught<'_> {
    fn stmt(&mut self, stmt: &Stmt) {
        if let Stmt::Let(vars, Op::Try(_)) = stmt {
            self.1.push(self.0[vars[2]].ty);
        }
        self.walk_stmt(stmt);
    }
}
