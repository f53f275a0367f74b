//! A definition with the facts that the simplifier needs to copy it.

use super::shape::{allocation_of, each_block, effect_of, never_returns};
use super::size::size;
use super::sweep::sweep;
use super::uses::Uses;
use hsc_il::{Atom, Definition, Effect, Global, Op, Tail};

pub struct Template {
    pub def: Definition,
    pub uses: Uses,
    pub size: u32,
    /// Of a full call, if this is a lambda.
    pub effect: Effect,
    /// A full call, or a force, never comes back.
    pub never_returns: bool,
    /// Some path returns a constructor or a literal, which a caller's case could use.
    pub returns_data: bool,
    /// Some path returns a lambda or ends in a call, which further arguments could reach.
    pub may_return_function: bool,
}

impl Template {
    pub fn new(mut def: Definition, build: Option<Global>, is_value: &dyn Fn(Global) -> bool) -> Template {
        let counts = sweep(&mut def.op);
        let uses = Uses::of_op(&def.op, &counts, build);
        let effect = def.lambda().map_or(Effect::Pure, |lambda| effect_of(lambda, &def.vars, is_value));
        let body = match &def.op {
            Op::Lambda(lambda) => Some(&lambda.body),
            Op::Delay(delay) => Some(&delay.body),
            _ => None,
        };
        let (mut returns_data, mut may_return_function) = (false, false);
        if let Some(body) = body {
            each_block(body, &mut |block| match &block.tail {
                Tail::Call(_) => may_return_function = true,
                Tail::Return(results) => match results.first() {
                    Some(Atom::Var(var)) => match allocation_of(&block.stmts, *var) {
                        Some(Op::Lambda(_)) => may_return_function = true,
                        Some(Op::Construct(..)) => returns_data = true,
                        _ => {}
                    },
                    Some(Atom::Global(_)) => may_return_function = true,
                    _ => returns_data = true,
                },
                _ => {}
            });
        }
        let never_returns = body.is_some_and(never_returns);
        Template { size: size(&def.op), def, uses, effect, never_returns, returns_data, may_return_function }
    }
}
