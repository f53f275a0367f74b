//! What the simplifier needs of the program around the definition in hand.

use crate::term::template::Template;
use hsc_il::{Atom, Effect, Global, Program};
use std::rc::Rc;

/// What the simplifier asks about the rest of the program.
pub trait World {
    /// For its data types; the globals are elsewhere meanwhile.
    fn program(&self) -> &Program;
    /// Optimises a global if that is due, and gives the atom that stands for it.
    fn resolve(&mut self, global: Global) -> Atom;
    fn template(&self, global: Global) -> &Rc<Template>;
    fn policy(&self, global: Global) -> Policy;
    /// Whether the program is still being specialised, and so will be simplified in full later.
    fn is_early(&self) -> bool;
    fn note_inlined(&mut self, global: Global);
    /// A global for the result of a call on constant dictionaries.
    fn instantiate(&mut self, function: Global, dictionaries: &[Atom]) -> Option<Global>;
    /// A version of the function that takes this many arguments at once.
    fn widen(&mut self, function: Global, arity: usize, effect: Effect) -> Widening;
    /// What a fold is, given these first two arguments, when it need not be a loop of its own.
    fn list_functions(&self) -> Option<ListFunctions>;
}

pub enum Widening {
    Copy(Global),
    Useless,
    /// The recursion passes ever more arguments, as an evaluator of typed terms does.
    Endless,
}

/// Whether calls of a global are inlined.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Policy {
    Never,
    IfProfitable,
    /// The program has no other use of it.
    OnlyUse,
    Always,
}

#[derive(Clone, Copy)]
pub struct ListFunctions {
    pub cons: hsc_il::Con,
    pub fold: Global,
    pub append: Global,
}
