//! Tests what flow types claim against what really happens.

use crate::machine::Machine;
use crate::value::{Eval, Kind, Value, refuted, stuck};
use hsc_il::types::{Labels, Shape};
use hsc_il::{Call, Label, Scalar, Stage, TypeId};
use hsc_il_check::describe;

/// A partial application has the label of its lambda.
fn source_of(function: &Value) -> Option<Label> {
    let Value::Object(object) = function else { return None };
    match &object.kind {
        Kind::Closure(code) => code.source.site.label,
        Kind::Partial => source_of(&object.slots.borrow()[0]),
        _ => None,
    }
}

fn delay_of(value: &Value) -> Option<Label> {
    if let Kind::Thunk(code, _) = value.kind()? { code.source.site.label } else { None }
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

    /// A variable holds only what its type has a member for.
    pub fn check_member(&self, ty: TypeId, value: &Value<'p>) -> Eval<'p, ()> {
        if self.admits(ty, value) { Ok(()) } else { value.unexpected(&describe(self.program, ty)) }
    }

    /// What is assumed of a thunk's value can be tested only once it is forced.
    pub fn check_narrow(&mut self, ty: TypeId, value: &Value<'p>) -> Eval<'p, ()> {
        self.narrowed_delays.extend(delay_of(value));
        if self.admits(ty, value) {
            Ok(())
        } else {
            refuted(format!("this is {}, not {}", value.description(), describe(self.program, ty)))
        }
    }

    pub fn check_forced(&mut self, ty: TypeId, operand: &Value<'p>, value: &Value<'p>) -> Eval<'p, ()> {
        let was_narrowed = delay_of(operand).is_some_and(|label| self.narrowed_delays.contains(&label));
        if was_narrowed { self.check_narrow(ty, value) } else { Ok(()) }
    }

    fn admits(&self, ty: TypeId, value: &Value<'p>) -> bool {
        let types = &self.program.types;
        let has = |shape| match shape {
            Shape::Thunk => types.thunks(ty).is_some(),
            _ => types.member(ty, shape).is_some(),
        };
        !self.makes_claims(ty) || self.shape_of(value).is_none_or(has)
    }

    fn shape_of(&self, value: &Value) -> Option<Shape> {
        Some(match value {
            Value::Absent => return None,
            Value::Scalar(Scalar::Int(_)) => Shape::Int,
            Value::Scalar(Scalar::Double(_)) => Shape::Double,
            Value::Scalar(Scalar::Float(_)) => Shape::Float,
            Value::Scalar(Scalar::Integer(_)) => Shape::Integer,
            Value::Object(object) => match object.kind {
                Kind::Constructor(con) => Shape::Data(self.program.cons[con].data),
                Kind::Closure(_) | Kind::Partial | Kind::Bundle | Kind::Injected(_) => Shape::Fun,
                Kind::Thunk(..) => Shape::Thunk,
                Kind::Cell => Shape::Cell,
                Kind::Array => Shape::Array,
                Kind::Bytes(_) => Shape::Bytes,
            },
        })
    }

    pub fn check_call(&self, ty: TypeId, callee: &Value, call: &Call) -> Eval<'p, ()> {
        if !self.makes_claims(ty) {
            return Ok(());
        }
        let types = &self.program.types;
        let fun = types.function_in(ty);
        self.require(source_of(callee), fun.map(|fun| fun.sources), "source")?;
        self.require(call.site.label, fun.map(|fun| fun.sinks), "sink")
    }

    pub fn check_force(&self, ty: TypeId, operand: &Value) -> Eval<'p, ()> {
        self.require(delay_of(operand).filter(|_| self.makes_claims(ty)), self.program.types.thunks(ty), "source")
    }
}
