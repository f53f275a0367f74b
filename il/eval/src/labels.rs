//! Tests what flow types claim against what really happens.

use crate::machine::Machine;
use crate::value::{Eval, Kind, Value, stuck};
use hsc_il::types::{Labels, Shape};
use hsc_il::{Call, Label, Stage, TypeId};

/// A partial application has the label of its lambda.
fn source_of(function: &Value) -> Option<Label> {
    let Value::Object(object) = function else { return None };
    match &object.kind {
        Kind::Closure(code) => code.source.site.label,
        Kind::Partial => source_of(&object.slots.borrow()[0]),
        _ => None,
    }
}

impl<'p> Machine<'p, '_> {
    fn makes_claims(&self, ty: TypeId) -> bool {
        self.program.stage >= Stage::Flow && ty != TypeId::ANY
    }

    fn require(&self, label: Option<Label>, set: Option<Labels>, role: &str) -> Eval<'p, ()> {
        match label {
            Some(label) if !set.is_some_and(|set| self.program.types.labels[set].contains(&label)) => {
                stuck(format!("the operand's type does not name the {role} `{label}`"))
            }
            _ => Ok(()),
        }
    }

    pub fn check_call(&self, ty: TypeId, callee: &Value, call: &Call) -> Eval<'p, ()> {
        if !self.makes_claims(ty) {
            return Ok(());
        }
        let types = &self.program.types;
        let fun = types.member(ty, Shape::Fun).and_then(|member| types.fun(member));
        self.require(source_of(callee), fun.map(|fun| fun.sources), "source")?;
        self.require(call.site.label, fun.map(|fun| fun.sinks), "sink")
    }

    pub fn check_force(&self, ty: TypeId, operand: &Value) -> Eval<'p, ()> {
        match operand.kind() {
            Some(Kind::Thunk(code, _)) if self.makes_claims(ty) => {
                self.require(code.source.site.label, self.program.types.thunks(ty), "source")
            }
            _ => Ok(()),
        }
    }
}
