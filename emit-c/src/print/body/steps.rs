//! Prints the steps within a node.

use super::{Printer, with_frame};
use crate::graph::{NodeId, Step, prim_collects};
use crate::plan::Set;
use crate::print::c_types;
use crate::print::frame::{Move, Root};
use crate::print::object::Object;
use crate::print::text::{c_type, from_bits};
use hsc_il::{Atom, Foreign, Op, Operand, Prim, Rep, Var};

/// What outlives a step.
#[derive(Clone, Copy)]
pub struct After<'a> {
    pub dying: &'a [Var],
    pub constants: Set,
}

impl Printer<'_, '_> {
    /// Prints the first steps of a node.
    pub(super) fn steps(&mut self, node: NodeId, count: usize) {
        let dying = &self.liveness.dying[node][..count];
        for (index, (step, dying)) in self.function.nodes[node].steps.iter().zip(dying).enumerate() {
            let after = After { dying, constants: self.constants_after[node].get(index).copied().unwrap_or_default() };
            match step {
                Step::Let(vars, op) => self.bind(vars, op, after),
                Step::Force { value, thunk, unboxed } => self.force(*value, *thunk, *unboxed, after),
                Step::Allocate { objects, are_recursive } => self.allocate(objects, *are_recursive),
                Step::Link { cell, con, field } => {
                    let offset = self.plan.constructor_layout(*con).offset(*field);
                    let cell = self.operand(*cell, Rep::Word);
                    self.line(format_args!("HS_LINK({cell}, {offset});"));
                }
                Step::Poll if self.plan.has_threads => self.slow_path("HS_POLL_IS_DUE()", "hs_collect();", after),
                Step::Poll => self.slow_path("HS_HEAP_FULL()", "hs_collect();", after),
            }
            self.frame.forget(dying);
        }
    }

    fn bind(&mut self, vars: &[Var], op: &Op, after: After) {
        match op {
            Op::Coerce(atom) | Op::Copy(atom) | Op::Narrow(atom) => {
                let rep = self.function.rep(vars[0]);
                let value = self.operand(*atom, rep);
                self.assign(vars[0], value, rep);
            }
            Op::Field(con, index, record) => {
                let (layout, index) = (self.plan.constructor_layout(*con), *index as usize);
                let field = format!("HS_AT({}, {})", self.operand(*record, Rep::Word), layout.offset(index));
                let (rep, _) = layout.fields[index];
                self.assign(vars[0], from_bits(field, rep), rep);
            }
            Op::Prim(prim, operands) => self.prim(vars, *prim, operands, after),
            Op::Foreign(import, operands) => self.foreign(vars, import, operands, after),
            Op::Call(call) => self.call(vars, call, after),
            Op::Try(action) => self.attempt(vars, *action, after),
            _ => unreachable!("not an operation of the final stage"),
        }
    }

    fn foreign(&mut self, vars: &[Var], import: &Foreign, operands: &[Atom], after: After) {
        let operands = self.operands(operands, &c_types::operand_reps(import));
        let mut call = self.shared.imports.call(import, &operands, &mut self.draft);
        let result = vars.first().copied().zip(import.result.map(c_types::rep));
        if import.may_call_back() {
            let answer = result.map(|(var, rep)| (format!("answer_{}", self.name(var)), c_type(rep)));
            let store = answer.as_ref().map(|(name, ty)| format!("{ty} {name} = ")).unwrap_or_default();
            let statement = format!("hs_is_in_c = 1; {store}{call}; hs_is_in_c = 0;");
            if self.plan.has_callbacks {
                self.collecting(&format!("hs_enter_c(); {statement} hs_leave_c();"), after);
            } else {
                self.line(statement);
            }
            let Some((name, _)) = answer else { return };
            call = name;
        }
        self.assign_or_discard(result, call);
    }

    fn assign_or_discard(&mut self, result: Option<(Var, Rep)>, value: String) {
        match result {
            Some((var, rep)) => self.assign(var, value, rep),
            None => self.line(format_args!("{value};")),
        }
    }

    fn prim(&mut self, vars: &[Var], prim: Prim, operands: &[Atom], after: After) {
        let (info, types) = (prim.info(), &self.plan.program.types);
        let rep = |operand: &Operand| operand.fixed_type().map_or(Rep::Word, |ty| types.rep(ty));
        let operands = self.operands(operands, &info.operands.iter().map(rep).collect::<Vec<_>>());
        let call = format!("hs_{}({})", info.name, operands.join(", "));
        if prim_collects(prim) {
            return self.collecting(&format!("{call};"), after);
        }
        let result = vars.first().copied().zip(info.results.first().map(rep));
        if let Some((var, _)) = result.filter(|&(var, _)| is_always_small(prim) && self.function.rep(var) == Rep::Int) {
            self.small_ints.insert(var);
        }
        self.assign_or_discard(result, call);
    }

    fn allocate(&mut self, objects: &[(Var, &Op)], are_recursive: bool) {
        let mut size = 0;
        let mut place = |&(var, op)| {
            let object = Object::new(self.plan, op, None);
            size += object.layout.size;
            (var, size - object.layout.size, object)
        };
        let objects: Vec<_> = objects.iter().map(&mut place).collect();
        self.line(format_args!("{{ Word *new = hs_hp; hs_hp = new + {size};"));
        self.depth += 1;
        let address = |start, object: &Object| format!("(Word)new + {}", 8 * start + object.layout.tag);
        for (var, start, object) in objects.iter().filter(|_| are_recursive) {
            self.assign(*var, address(start, object), Rep::Word);
        }
        for (var, start, object) in &objects {
            let header = object.header(self.plan, |code| self.draft.hole(code));
            let mut words: Vec<_> = header.into_iter().enumerate().collect();
            for (&atom, &(rep, position)) in object.fields.iter().zip(&object.layout.fields) {
                words.push((position, self.operand_bits(atom, rep)));
            }
            words.sort_by_key(|&(position, _)| position);
            let stores: Vec<_> = words.iter().map(|(at, word)| format!("new[{}] = {word};", start + at)).collect();
            self.line(stores.join(" "));
            if !are_recursive {
                self.assign(*var, address(start, object), Rep::Word);
            }
        }
        self.depth -= 1;
        self.line("}");
    }

    fn force(&mut self, value: Var, thunk: Atom, unboxed: Option<Var>, after: After) {
        let delay = thunk.as_var().and_then(|var| self.plan.only_delay(self.function.definition.vars[var].ty));
        let (name, thunk) = (self.name(value), self.operand(thunk, Rep::Word));
        let force = if self.plan.has_restartable_thunks { "hs_force_restartable" } else { "hs_force" };
        if self.is_cold {
            self.collecting(&format!("{name} = {force}({thunk});"), after);
            if let Some(int) = unboxed {
                self.assign(int, name, Rep::Word);
            }
        } else if let Some(int) = unboxed {
            let int = self.define(int);
            let slowly = format!("{name} = {force}({thunk}); {int} = HS_UNBOX_INT({name});");
            self.slow_path(&format!("HS_NOT_SMALL({name}, {thunk})"), &slowly, after);
            self.line(format_args!("else {int} = HS_SMALL_VALUE({name});"));
        } else {
            let enter = match (self.plan.has_restartable_thunks, delay) {
                (true, _) => format!("{name} = {force}({thunk});"),
                (false, Some(code)) => format!("{name} = HS_ENTER_LIKELY({}, {name}, {thunk});", self.code_name(code)),
                (false, None) => format!("{name} = HS_ENTER({name}, {thunk});"),
            };
            self.slow_path(&format!("HS_PENDING({name}, {thunk})"), &enter, after);
        }
        self.define(value);
    }

    /// Prints a statement that may collect.
    pub(super) fn collecting(&mut self, statement: &str, after: After) {
        self.collecting_above(0, statement, after);
    }

    /// The same, with a frame of at least this size.
    pub(super) fn collecting_above(&mut self, least_size: usize, statement: &str, after: After) {
        self.frame.forget(after.dying);
        let (mut saves, used) = self.frame.save_all(after.constants);
        saves.extend((used..least_size).map(|slot| Move::Store(slot, Root::Nothing)));
        let size = used.max(least_size);
        self.make_moves(&saves);
        self.line(with_frame(size, statement));
    }

    /// Prints a statement that may collect, but runs only on a condition.
    fn slow_path(&mut self, condition: &str, statement: &str, after: After) {
        self.frame.forget(after.dying);
        let path = self.frame.slow_path(after.constants);
        self.make_moves(&path.beforehand);
        let call = vec![with_frame(path.size, statement)];
        let statements = [self.moves_text(&path.saves), call, self.moves_text(&path.restores)].concat();
        self.line(format_args!("if ({condition}) {{ {} }}", statements.join(" ")));
    }
}

/// Whether a primitive's result always fits an immediate.
fn is_always_small(prim: Prim) -> bool {
    use Prim::*;
    matches!(prim, IntEq | IntNe | IntLt | IntLe | WordLt | WordLe | IntegerEq | IntegerLt | IntegerLe)
        || matches!(prim, DoubleEq | DoubleLt | DoubleLe | FloatEq | FloatLt | FloatLe)
        || matches!(
            prim,
            TextIndex | BytesIndex8 | BytesIndex16 | BytesIndex32 | BytesRead8 | BytesRead16 | BytesRead32
        )
        || matches!(prim, Peek8 | Peek16 | Peek32 | ArrayLength | BytesLength | PopCount)
}
