//! The reference evaluator: the meaning of the IL at every stage, written for clarity rather than speed.
//!
//! Where compiled code would misbehave, the evaluator stops with a fault: a consumer that is given a thunk or a value
//! of the wrong shape, an index out of bounds, a primitive whose guard fails. From the flow stage on, it also checks
//! that each call and force meets only the sources that its operand's type names.
//!
//! Note [Assumptions]
//! Some things follow only from the source's types or from a test at run time, so flow types cannot show them: the
//! shape at a `narrow` or between the arguments of a curried call, that a pure call yields a value, the constructor
//! at a `field`, that a `case` has the arm, that `unreachable` is not reached, and the guards of primitives. Each is
//! tested where it is assumed, and its failure is told apart from a fault that the checker should have found.

mod calls;
mod constants;
mod counts;
mod decimal;
mod frame;
mod labels;
mod machine;
mod memory;
mod primitives;
mod system;
mod value;

pub use constants::numbers;
pub use counts::Counts;
pub use system::Streams;

use hsc_il::Program;
use hsc_il_check::Fault;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// How many blocks may run.
    pub steps: u64,
    /// How many calls and forces may be unfinished. Each takes about a kilobyte of the thread's stack.
    pub depth: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// `main` returned, which is status 0, or the program called `exit`.
    Exited(i64),
    UncaughtException,
    /// A thunk needed its own value.
    Looped,
    ReachedLimit,
    /// Something that the checker takes on trust does not hold. See Note [Assumptions].
    Refuted(Fault),
    /// Any other way of going wrong. From the flow stage on, the checker rules it out, unless a type is `any`.
    Faulted(Fault),
}

/// Runs a program that the checker accepts.
pub fn run(program: &Program, streams: Streams, limits: Limits) -> (Ending, Counts) {
    let mut machine = machine::Machine::new(program, streams, limits);
    (machine.run_main(), machine.counts)
}
