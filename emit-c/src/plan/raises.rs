//! Decides whether exceptions travel by returns. See Note [Raising by returning] in the runtime's `control.h`.

use super::{Functions, Globals, add_callers};
use crate::graph::{Exit, Function, Step, known_callee};
use hsc_il::{Global, SecondaryMap};

/// The functions that may raise, unless a thunk may.
pub fn by_returning(functions: &Functions) -> Option<Globals> {
    if functions.values().any(|function| function.is_thunk() && may_fail(function)) {
        return None;
    }
    let (mut raising, mut callers) = (Globals::default(), SecondaryMap::<Global, Vec<Global>>::new());
    for (&global, function) in functions {
        for (_, node) in function.ordered_nodes() {
            raising.extend(matches!(node.exit, Exit::Raise { .. }).then_some(global));
            for callee in node.calls().map(known_callee) {
                match callee {
                    Some(callee) => callers[callee].push(global),
                    None => _ = raising.insert(global),
                }
            }
        }
    }
    add_callers(&mut raising, &callers);
    Some(raising)
}

/// Any call or force may lead back to the thunk, which the runtime reports by a jump.
fn may_fail(thunk: &Function) -> bool {
    thunk.ordered_nodes().any(|(_, node)| {
        matches!(node.exit, Exit::Raise { .. })
            || node.calls().next().is_some()
            || node.steps.iter().any(|step| matches!(step, Step::Force { .. } | Step::Let(_, hsc_il::Op::Try(_))))
    })
}
