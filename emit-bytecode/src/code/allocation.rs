//! The instructions that make closures and constructors, alone or in a cycle.

use super::body::{Body, Translated};
use super::closure::Closure;
use super::{Operand, Temp, Value};
use crate::file::CodeKind;
use crate::file::instruction::{Opcode, field_position};
use hsc_il::{Atom, Op, Var};
use rustc_hash::FxHashMap;

/// An instruction that lacks its fields and its result.
struct Allocation {
    opcode: Opcode,
    numbers: Vec<u32>,
    fields: Vec<Value>,
}

impl Body<'_, '_> {
    /// Translates the code of a closure, and yields its index and its captures. A constant need not be captured.
    fn close(&mut self, op: &Op, closure: Closure) -> Translated<(u32, Vec<Value>)> {
        let (code, mut captures, mut places) = (self.module.reserve_code(), Vec::new(), FxHashMap::default());
        let mut inner = Body::new(self.module, self.owner);
        for var in op.free_vars() {
            let value = self.values[&var];
            let capture = || {
                captures.push(value);
                Value::Temp(closure.params.len() + captures.len() - 1)
            };
            let is_constant = matches!(value, Value::Constant(_));
            inner.values.insert(var, if is_constant { value } else { *places.entry(value).or_insert_with(capture) });
        }
        inner.translate(code, Some(closure), captures.len(), |body| body.block(closure.body))?;
        Ok((code, captures))
    }

    fn allocation(&mut self, op: &Op) -> Translated<Allocation> {
        match (op, Closure::of(op)) {
            (_, Some(closure)) => {
                let (code, fields) = self.close(op, closure)?;
                Ok(Allocation { opcode: Opcode::Close, numbers: vec![code], fields })
            }
            (Op::Construct(con, args), _) => {
                let fields = args.iter().map(|&arg| self.value(arg)).collect();
                Ok(Allocation { opcode: Opcode::Construct, numbers: self.module.constructor(*con).into(), fields })
            }
            _ => unreachable!("the other operations belong to later stages"),
        }
    }

    fn allocate(&mut self, Allocation { opcode, numbers, fields }: Allocation, result: Temp) {
        let operands = numbers.into_iter().map(Operand::Number).chain([Operand::Uses(fields), Operand::Define(result)]);
        self.emit(opcode, operands.collect());
    }

    pub fn allocate_one(&mut self, var: Var, op: &Op) -> Translated {
        let allocation = self.allocation(op)?;
        if let (Op::Lambda(lambda), []) = (op, &allocation.fields[..]) {
            let constant = self.module.closure(allocation.numbers[0], CodeKind::Function, lambda.params.len());
            self.values.insert(var, Value::Constant(constant));
        } else {
            let result = self.bind(var);
            self.allocate(allocation, result);
        }
        Ok(())
    }

    /// A field that refers to an object not yet made is patched afterwards.
    pub fn recursive(&mut self, bindings: &[(Var, Op)]) -> Translated {
        let objects: Vec<Temp> = bindings.iter().map(|(var, _)| self.bind(*var)).collect();
        let (placeholder, mut patches) = (self.value(Atom::Int(0)), Vec::new());
        for ((_, op), object) in bindings.iter().zip(objects) {
            let mut allocation = self.allocation(op)?;
            let count = allocation.fields.len();
            for (index, field) in (0..).zip(&mut allocation.fields) {
                if matches!(*field, Value::Temp(temp) if temp >= object) {
                    let (position, later) = (field_position(index, count), std::mem::replace(field, placeholder));
                    patches.push(vec![
                        Operand::Use(Value::Temp(object)),
                        Operand::Number(position),
                        Operand::Use(later),
                    ]);
                }
            }
            self.allocate(allocation, object);
        }
        patches.into_iter().for_each(|operands| self.emit(Opcode::Patch, operands));
        Ok(())
    }
}
