//! Strictness and unboxing, by the worker/wrapper transformation of Gill and Hutton.
//!
//! One round looks one level into each parameter and result. The fields of an unboxed product are parameters of
//! their own, so the next round looks into them.

mod boxity;
mod results;
mod rewrite;
mod strictness;

use hsc_il::{Call, Con, DataKind, Global, Lambda, Op, Pattern, Program, Tail, Visit};
use rustc_hash::FxHashSet;

/// Gives the globals that changed, which need simplifying.
pub fn transform(program: &mut Program) -> FxHashSet<Global> {
    let order = program.callees_first();
    let strictness = strictness::analyse(program, &order);
    let results = results::analyse(program, &order);
    let params = boxity::analyse(program, &strictness, &results);
    rewrite::apply(program, &strictness, &params, &results)
}

/// The global that a call gives exactly its arguments.
fn exact_callee<'p>(program: &'p Program, call: &Call) -> Option<(Global, &'p Lambda)> {
    let global = call.callee.as_global()?;
    program.globals[global]
        .lambda()
        .filter(|lambda| lambda.params.len() == call.args.len())
        .map(|lambda| (global, lambda))
}

/// Whether every value of the constructor's type is built with it.
fn is_product(program: &Program, con: Con) -> bool {
    let data = program.data_of(con);
    data.cons.len() == 1 && data.kind != DataKind::Refining
}

/// Whether a match in the definition refines types, so that a field read does not show its subject's type elsewhere.
fn refines_types(program: &Program, op: &Op) -> bool {
    struct Finder<'p>(&'p Program, bool);
    impl Visit for Finder<'_> {
        fn tail(&mut self, tail: &Tail) {
            if let Tail::Case(case) = tail
                && let Some((Pattern::Con(con), _)) = case.arms.first()
            {
                self.1 |= self.0.data_of(*con).kind == DataKind::Refining;
            }
            self.walk_tail(tail);
        }
    }
    let mut finder = Finder(program, false);
    finder.op(op);
    finder.1
}
