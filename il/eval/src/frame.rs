//! The state of one running body, and the ways that it can end.

use crate::value::Value;
use hsc_il::{Convention, Effect, Global, Join, Var};
use hsc_il_check::Node;
use rustc_hash::FxHashMap;

/// One run of a lambda's or delay's body.
pub struct Frame<'p> {
    pub home: Global,
    pub vars: FxHashMap<Var, Value<'p>>,
    pub joins: FxHashMap<Var, &'p Join>,
}

impl<'p> Frame<'p> {
    pub fn new(home: Global) -> Frame<'p> {
        Frame { home, vars: FxHashMap::default(), joins: FxHashMap::default() }
    }
}

/// How a block ends. The caller makes a tail call, so that such calls take no stack.
pub enum Exit<'p> {
    Return(Vec<Value<'p>>),
    Call(Application<'p>),
}

pub struct Application<'p> {
    pub callee: Value<'p>,
    pub args: Vec<Value<'p>>,
    pub convention: Convention,
    pub effect: Effect,
    /// Where to report a fault, since a tail call is made after its frame has gone.
    pub origin: Option<(Global, Node<'p>)>,
}
