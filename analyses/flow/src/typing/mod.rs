//! Writes flow facts into the program as flow types.

mod table;
mod terms;
mod webs;

use crate::solve::Facts;
use hsc_il::{Global, Op, Program, SecondaryMap, TypeId};
use table::Table;

/// Replaces the program's types and data types. Each web of constructors becomes a data type of its own.
pub fn run(program: &mut Program, facts: &Facts) {
    let mut globals = std::mem::take(&mut program.globals);
    let reached: Vec<Global> = globals.keys().filter(|&global| facts.is_reached(global)).collect();
    let webs = webs::Webs::new(facts);
    let mut table = Table::new(program, facts, &webs);

    let mut global_types = SecondaryMap::with_default(TypeId::NEVER);
    for &global in &reached {
        let def = &mut globals[global];
        def.ty = match def.lambda() {
            Some(lambda) if facts.is_empty(facts.global(global)) => table.direct_function(global, lambda),
            _ => table.of_node(facts.global(global)),
        };
        global_types[global] = def.ty;
    }
    for (global, def) in &mut globals {
        if facts.is_reached(global) {
            terms::annotate(&mut table, &global_types, global, def);
        } else {
            def.op = Op::Import;
        }
    }
    *program = Program { globals, main: program.main, ..table.finish() };
}
