//! Occurrence analysis: how each variable of a term is used.
//!
//! Note [Entered once]
//! A thunk may move to its use only if that use runs at most once for each allocation. A lambda in between usually
//! forbids it, but not one that its block returns, when the block's result is applied at once: in
//! `(let t = e in \s -> t s) 0` the lambda runs once. So a use records how many arguments make it run once, and the
//! simplifier, which knows the context, decides. Nor does a loop forbid it on a path that leaves the loop.
//!
//! A mention in a join point lies on the paths that jump there, and not on the others that follow it in the text.

mod analysis;

use super::sweep::Counts;
use analysis::Analysis;
use hsc_il::{Atom, Block, Global, Op, Var, Visit};
use rustc_hash::FxHashMap;

const NEVER_ONCE: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, Default)]
pub struct Use {
    pub count: u32,
    /// Mentions as a callee.
    pub calls: u32,
    /// Mentions in a force.
    pub forces: u32,
    /// Two mentions lie on one path.
    overlaps: bool,
    /// See Note [Entered once].
    arguments_needed: u32,
    /// It, or its forced value, is the subject of a case or field, or an operand of a primitive.
    pub is_inspected: bool,
    /// It, or its forced value, is an operand of arithmetic.
    pub is_number: bool,
    /// It, or its forced value, is called.
    pub is_called: bool,
    /// A lambda that is called at most once, by `try` or `build`.
    pub is_one_shot: bool,
    /// A mention lies in a loop or a recursive group that its binder is outside of.
    pub is_in_recursion: bool,
    /// A call or a force may run between its binder and a mention.
    pub is_late: bool,
    /// A join point that belongs to a loop.
    pub is_loop: bool,
    /// The variable that this one is the forced value of.
    pub forced_from: Option<Var>,
    scope_depth: usize,
    bound_at: u32,
    last_seen: u32,
}

impl Use {
    /// Whether at most one use runs, given how many arguments the result of the binder's block is applied to.
    pub fn runs_once(&self, arguments: usize) -> bool {
        (self.count == 1 || !self.overlaps)
            && self.arguments_needed as usize <= arguments
            && self.arguments_needed != NEVER_ONCE
    }
}

#[derive(Debug, Default)]
pub struct Uses(FxHashMap<Var, Use>);

impl Uses {
    /// `build` is a function that calls its one argument once.
    pub fn of_op(op: &Op, counts: &Counts, build: Option<Global>) -> Uses {
        let mut analysis = Analysis::new(counts, build);
        analysis.op(op);
        Uses(analysis.uses)
    }

    pub fn of_body(params: &[Var], body: &Block, counts: &Counts) -> Uses {
        let mut analysis = Analysis::new(counts, None);
        analysis.binders(params);
        analysis.block(body);
        Uses(analysis.uses)
    }

    pub fn get(&self, var: Var) -> Use {
        self.0.get(&var).copied().unwrap_or_default()
    }

    /// The atom itself or, if it was forced from a variable, that variable.
    pub fn unforced(&self, atom: Atom) -> Atom {
        atom.as_var().and_then(|var| self.get(var).forced_from).map_or(atom, Atom::Var)
    }
}
