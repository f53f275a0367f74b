//! Recognises the thunks that only select a field, which the collector can evaluate.

use crate::graph::{ENTRY, Exit, Function, Step};
use hsc_il::{Atom, Con, Op, Rep, Var};

pub struct Selector {
    pub con: Con,
    pub field: usize,
}

/// The shape is: force the one capture; perhaps test it; read a field; force or box that if need be; return it.
pub fn as_selector(function: &Function) -> Option<Selector> {
    let (&[capture], entry) = (function.captures, &function.nodes[ENTRY]) else { return None };
    let [Step::Force { value, thunk, unboxed: None }, rest @ ..] = &entry.steps[..] else { return None };
    if !function.is_thunk() || !is_var(function, *thunk, capture) {
        return None;
    }
    match &entry.exit {
        Exit::Case(subject, _) if rest.is_empty() && is_var(function, *subject, *value) => {
            let mut arms = entry.successors().map(|arm| &function.nodes[arm]);
            arms.find_map(|arm| as_selection(function, *value, &arm.steps, &arm.exit))
        }
        exit => as_selection(function, *value, rest, exit),
    }
}

fn is_var(function: &Function, atom: Atom, var: Var) -> bool {
    atom.as_var().is_some_and(|used| function.resolve(used) == var)
}

fn as_selection(function: &Function, record: Var, steps: &[Step], exit: &Exit) -> Option<Selector> {
    let [Step::Let(&[field], &Op::Field(con, index, from)), ref rest @ ..] = *steps else { return None };
    let Exit::Return(&[result]) = *exit else { return None };
    let selected = match *rest {
        [] => field,
        [Step::Force { value, thunk, unboxed: None }] if is_var(function, thunk, field) => value,
        [Step::Let(&[boxed], &Op::Coerce(raw))] if is_var(function, raw, field) => boxed,
        _ => return None,
    };
    let is_word = function.rep(selected) == Rep::Word && matches!(function.rep(field), Rep::Word | Rep::Int);
    let matches = is_word && is_var(function, from, record) && is_var(function, result, selected);
    matches.then_some(Selector { con, field: index as usize })
}
