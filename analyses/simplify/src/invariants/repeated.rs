//! Finds the local lambdas that a loop in another function calls.

use crate::term::shape::each_call;
use crate::term::sweep::sweep;
use crate::term::uses::Uses;
use hsc_il::{Global, Op, Program, SecondaryMap, Var};
use rustc_hash::FxHashSet;

/// For each function, whether each parameter is called within a recursion.
pub type RepeatedParams = SecondaryMap<Global, Vec<bool>>;

pub fn params(program: &mut Program) -> RepeatedParams {
    let mut repeated = RepeatedParams::new();
    for (global, def) in program.globals.iter_mut() {
        let counts = sweep(&mut def.op);
        let Some(lambda) = def.lambda() else { continue };
        let (uses, mut is_recursive) = (Uses::of_op(&def.op, &counts, None), false);
        def.op.each_global(|used| is_recursive |= used == global);
        let is_repeated = |&param: &Var| {
            let uses = uses.get(param);
            uses.is_called && (is_recursive || uses.is_in_recursion)
        };
        repeated[global] = lambda.params.iter().map(is_repeated).collect();
    }
    repeated
}

/// The variables that are passed as such a parameter.
pub fn arguments(op: &Op, params: &RepeatedParams) -> FxHashSet<Var> {
    let mut found = FxHashSet::default();
    each_call(op, |call| {
        let Some(callee) = call.callee.as_global() else { return };
        let repeated = call.args.iter().zip(&params[callee]).filter(|(_, is_repeated)| **is_repeated);
        found.extend(repeated.filter_map(|(arg, _)| arg.as_var()));
    });
    found
}
