//! Which forms each stage allows.

use hsc_il::{Convention, Op, Stage, Tail};
use std::ops::RangeInclusive;

/// A form's name, and the stages that have it.
pub type Form = (&'static str, RangeInclusive<Stage>);

const VIRTUAL: RangeInclusive<Stage> = Stage::Flow..=Stage::Split;

/// The form of an operation within a block, unless every stage has it.
pub fn of_local(op: &Op) -> Option<Form> {
    match op {
        Op::Lambda(_) => Some(("a local `lambda`", Stage::Lowered..=Stage::Split)),
        Op::Delay(_) => Some(("a local `delay`", Stage::Lowered..=Stage::Split)),
        _ => of_op(op),
    }
}

/// The form of an operation that is a global's whole definition.
pub fn of_global(op: &Op) -> Option<Form> {
    match op {
        Op::Copy(_) => Some(("a global that copies another", Stage::Lowered..=Stage::Specialised)),
        Op::Lambda(lambda) if !lambda.captures.is_empty() => Some(("a list of captures", Stage::Final..=Stage::Final)),
        Op::Delay(delay) if !delay.captures.is_empty() => Some(("a list of captures", Stage::Final..=Stage::Final)),
        _ => of_op(op),
    }
}

fn of_op(op: &Op) -> Option<Form> {
    Some(match op {
        Op::Block(_) => ("`block`", Stage::Lowered..=Stage::Lowered),
        Op::Import => ("`import`", Stage::Lowered..=Stage::Lowered),
        Op::Coerce(_) => ("`coerce`", Stage::Flow..=Stage::Final),
        Op::Bundle(_) => ("`bundle`", VIRTUAL),
        Op::Project(..) => ("`project`", VIRTUAL),
        Op::Inject(..) => ("`inject`", VIRTUAL),
        Op::Close(..) => ("`close`", Stage::Final..=Stage::Final),
        _ => return None,
    })
}

pub fn of_tail(tail: &Tail) -> Option<Form> {
    matches!(tail, Tail::Dispatch(..)).then_some(("`dispatch`", VIRTUAL))
}

pub fn of_convention(convention: Convention) -> Option<Form> {
    (convention != Convention::Curried).then_some(("a calling convention", Stage::Split..=Stage::Final))
}
