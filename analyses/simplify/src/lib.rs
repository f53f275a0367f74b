//! The passes that work on the `specialised` stage, before flow types exist.
//!
//! `local` simplifies one definition; `global` drives it over the program, callees first, and makes specialised
//! copies; `demand` finds strictness and unboxes; `finish` tidies up for the later stages.

mod demand;
mod evaluate;
mod finish;
mod global;
mod invariants;
mod local;
mod normalise;
mod term;

use global::Phase;
use hsc_il::{Inline, Program, Role};

pub use evaluate::evaluate;
pub use invariants::{cache_invariants, share_calls};
pub use normalise::normalise;

/// Unboxing goes one level deeper in each round.
const DEMAND_ROUNDS: usize = 4;

/// Makes a copy of each overloaded function for its constant dictionaries, inlines, and fuses lists.
pub fn specialise(program: &mut Program) {
    global::optimise(program, Phase::Fusion, |_| true);
    // The views that have not cancelled open up now, while the loops within them can still fuse with lists.
    for def in program.globals.values_mut().filter(|def| matches!(def.role, Some(Role::FromView | Role::ToView))) {
        (def.role, def.inline) = (None, Inline::Always);
    }
    global::optimise(program, Phase::Fusion, |_| true);
}

/// Inlines, lifts local functions, copies functions for their function arguments, and finds loops.
pub fn simplify(program: &mut Program) {
    global::optimise(program, Phase::Full, |_| true);
    if program.globals.values_mut().filter_map(|def| def.role.take()).count() > 0 {
        program.drop_unreachable();
        global::optimise(program, Phase::Full, |_| true);
    }
}

/// Evaluates early what is sure to be needed, and passes and returns products as their fields.
pub fn worker_wrapper(program: &mut Program) {
    for _ in 0..DEMAND_ROUNDS {
        let changed = demand::transform(program);
        if changed.is_empty() {
            break;
        }
        global::optimise(program, Phase::Cleanup, |global| changed.contains(&global));
    }
}

/// Tests for the base case of a tree recursion before each of its calls.
pub fn peel(program: &mut Program) {
    let changed = finish::peel(program);
    if !changed.is_empty() {
        global::optimise(program, Phase::Cleanup, |global| changed.contains(&global));
    }
}

/// Computes a cheap thunk at once when its operands turn out, at run time, to be evaluated.
pub fn speculate(program: &mut Program) {
    // A thunk that only one arm needs is not worth computing for the others.
    finish::sink(program);
    finish::speculate(program);
}

/// Moves allocations into the arms that need them, and makes constants static.
pub fn finish(program: &mut Program) {
    finish::sink(program);
    finish::make_static(program);
}
