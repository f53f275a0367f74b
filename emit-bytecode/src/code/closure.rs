//! What lambdas and delays have in common.

use crate::file::CodeKind;
use hsc_il::{Block, Op, Var};

/// A lambda or a delay.
#[derive(Clone, Copy)]
pub struct Closure<'a> {
    pub kind: CodeKind,
    pub params: &'a [Var],
    pub body: &'a Block,
}

impl Closure<'_> {
    pub fn of(op: &Op) -> Option<Closure<'_>> {
        match op {
            Op::Lambda(it) => Some(Closure { kind: CodeKind::Function, params: &it.params, body: &it.body }),
            Op::Delay(it) => Some(Closure { kind: CodeKind::Thunk, params: &[], body: &it.body }),
            _ => None,
        }
    }
}
