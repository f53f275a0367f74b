//! The instructions of each operation.

use super::body::{Body, Translated};
use super::{Instruction, Operand, SITE, Temp, Value};
use crate::file::TargetKind;
use crate::file::instruction::{Opcode, field_position, is_ignored, is_invoked};
use crate::file::signature::{declared_name, signature};
use hsc_il::{Atom, Call, Con, Foreign, ForeignTarget, Op, Prim, TypeId, Var};

/// Not a function at all, but the instruction that yields a cell for the running function's result.
pub const WATCH: &str = "hs_vm_watch";

/// Marks the start of an action that a thunk performs, as `sequence` does, but means nothing to the optimiser.
const CHECKPOINT: &str = "hs_begin_lazy_action";

impl Body<'_, '_> {
    pub fn string(&mut self, text: &str) -> Operand {
        Operand::Number(self.module.tables.string(text.as_bytes()))
    }

    pub fn field_position(&self, con: Con, index: u32) -> u32 {
        field_position(index, self.module.program.cons[con].fields.len())
    }

    fn is_value(&self, atom: Atom) -> bool {
        match atom {
            Atom::Var(var) => self.owner.def.vars[var].ty != TypeId::ANY,
            Atom::Global(global) => matches!(self.module.program.globals[global].op, Op::Lambda(_) | Op::Construct(..)),
            _ => true,
        }
    }

    fn alias(&mut self, var: Var, atom: Atom) {
        let value = self.value(atom);
        self.values.insert(var, value);
    }

    /// Where an instruction's one result goes, whether or not the operation has any.
    fn result(&mut self, vars: &[Var]) -> Operand {
        Operand::Define(if let [var] = vars { self.bind(*var) } else { self.temp() })
    }

    pub fn operation(&mut self, vars: &[Var], op: &Op) -> Translated {
        match op {
            Op::Copy(atom) | Op::Narrow(atom) => self.alias(vars[0], *atom),
            Op::Force(atom) if self.is_value(*atom) => self.alias(vars[0], *atom),
            Op::Force(atom) => self.force(vars[0], *atom),
            Op::Field(con, index, record) => self.field(vars[0], self.field_position(*con, *index), *record),
            Op::Call(call) => {
                let results = self.bind_all(vars);
                self.call(call, Some(&results));
            }
            Op::Prim(Prim::Sequence, _) => self.emit(Opcode::Checkpoint, vec![SITE]),
            Op::Prim(prim, _) if is_ignored(*prim) => {}
            Op::Prim(prim, args) if is_invoked(*prim) => self.invoke(prim.info().name, args, vars),
            Op::Prim(prim, args) => {
                let operands = vec![self.string(prim.info().name), self.uses(args), self.result(vars)];
                self.emit(Opcode::Primitive, operands);
            }
            Op::Try(action) => self.invoke("try", &[*action], vars),
            Op::Foreign(foreign, args) => self.foreign(foreign, args, vars),
            _ => self.allocate_one(vars[0], op)?,
        }
        Ok(())
    }

    fn force(&mut self, var: Var, atom: Atom) {
        let (thunk, result) = (self.value(atom), self.result(&[var]));
        let is_last_use = atom.as_var().is_some_and(|var| self.last_field == Some(var) && self.is_used_once(var));
        match self.instructions().last().map(|last| &last.operands[..]) {
            Some(&[Operand::Use(record), Operand::Fields(ref fields)])
                if let [(position, field)] = fields[..]
                    && is_last_use
                    && thunk == Value::Temp(field) =>
            {
                self.instructions().pop();
                self.emit(Opcode::ForceField, vec![Operand::Use(record), Operand::Number(position), SITE, result]);
            }
            _ => self.emit(Opcode::Force, vec![Operand::Use(thunk), SITE, result]),
        }
    }

    fn field(&mut self, var: Var, position: u32, record: Atom) {
        let (record, field) = (self.value(record), (position, self.bind(var)));
        self.last_field = Some(var);
        match self.instructions().last_mut().map(|last| &mut last.operands[..]) {
            Some([Operand::Use(earlier), Operand::Fields(fields)]) if *earlier == record => fields.push(field),
            _ => self.emit(Opcode::Fields, vec![Operand::Use(record), Operand::Fields(vec![field])]),
        }
    }

    /// Without results, it is a tail call.
    pub fn call(&mut self, call: &Call, results: Option<&[Temp]>) {
        let (opcodes, callee) = match self.value(call.callee) {
            Value::Constant(constant) if let Some(code) = self.module.known_code(constant, call.args.len()) => {
                ((Opcode::Call, Opcode::TailCall), Operand::Number(code))
            }
            callee => ((Opcode::Apply, Opcode::TailApply), Operand::Use(callee)),
        };
        let operands = vec![callee, self.uses(&call.args)];
        match results {
            Some(results) => self.receive(Instruction { opcode: opcodes.0, operands }, results),
            None => self.emit(opcodes.1, operands),
        }
    }

    fn receive(&mut self, mut call: Instruction, results: &[Temp]) {
        let result = if let [only] = results { *only } else { self.temp() };
        call.operands.extend([SITE, Operand::Define(result)]);
        self.instructions().push(call);
        if results.len() > 1 {
            self.emit(Opcode::Receive, vec![Operand::Defines(results.into()), SITE]);
        }
    }

    fn invoke(&mut self, name: &str, args: &[Atom], vars: &[Var]) {
        let (operands, results) = (vec![self.string(name), self.uses(args)], self.bind_all(vars));
        self.receive(Instruction { opcode: Opcode::Invoke, operands }, &results);
    }

    fn foreign(&mut self, foreign: &Foreign, args: &[Atom], vars: &[Var]) {
        let (target, name) = match foreign.target {
            ForeignTarget::Function(name) if name == WATCH => {
                let result = self.result(vars);
                return self.emit(Opcode::Watch, vec![SITE, result]);
            }
            ForeignTarget::Function(name) if name == CHECKPOINT => return self.emit(Opcode::Checkpoint, vec![SITE]),
            ForeignTarget::Function(name) => (TargetKind::Function, name.to_string()),
            ForeignTarget::Address(name) => (TargetKind::Address, name.to_string()),
            ForeignTarget::Dynamic => (TargetKind::Dynamic, String::new()),
            ForeignTarget::Entry(signature) => (TargetKind::Entry, signature.0.to_string()),
            ForeignTarget::Declared(name) => (TargetKind::Declared, declared_name("call", foreign, name)),
            ForeignTarget::Value(name) => (TargetKind::Value, declared_name("value", foreign, name)),
            // No C is linked with bytecode, so none can call it by name.
            ForeignTarget::Export(..) => return self.alias(vars[0], Atom::Int(0)),
        };
        let operands = vec![
            Operand::Number(target as u32),
            self.string(&name),
            self.string(&signature(foreign, &name)),
            self.uses(args),
        ];
        let results = self.bind_all(vars);
        self.receive(Instruction { opcode: Opcode::Foreign, operands }, &results);
    }
}
