//! The control flow of one lambda or delay.

use super::closure::Closure;
use super::constants::Module;
use super::{BasicBlock, Graph, Instruction, Label, Operand, SITE, Temp, Value, encode, registers, selector};
use crate::Unsupported;
use crate::file::CodeKind;
use crate::file::bytes::Writer;
use crate::file::instruction::Opcode;
use hsc_il::{Atom, Block, Definition, Global, Join, Op, SecondaryMap, Stmt, Tail, Var};
use rustc_hash::{FxHashMap, FxHashSet};

pub type Translated<T = ()> = Result<T, Unsupported>;

/// A definition, and how often each of its variables is used.
pub struct Owner<'a> {
    pub def: &'a Definition,
    uses: SecondaryMap<Var, u32>,
}

#[derive(Clone)]
pub struct Target {
    label: Label,
    params: Vec<Temp>,
}

pub struct Body<'a, 'm> {
    pub module: &'a mut Module<'m>,
    pub owner: &'a Owner<'a>,
    pub values: FxHashMap<Var, Value>,
    /// The variable that a `field` has last bound.
    pub last_field: Option<Var>,
    graph: Graph,
    joins: FxHashMap<Var, Target>,
    /// Where a nested block's results go.
    exit: Option<Target>,
    /// The labels that have been jumped to.
    wanted: FxHashSet<Label>,
    /// The position of each block that has been begun.
    placed: FxHashMap<Label, usize>,
    looped: FxHashSet<Label>,
}

pub fn translate_global(module: &mut Module, global: Global, code: u32) -> Translated {
    let def = &module.program.globals[global];
    let owner = Owner { def, uses: def.op.use_counts() };
    let closure = Closure::of(&def.op);
    Body::new(module, &owner).translate(code, closure, 0, |body| match closure {
        Some(closure) => body.block(closure.body),
        // A copy of itself.
        None => {
            let itself = body.value(global.into());
            body.emit(Opcode::ReturnForced, vec![Operand::Use(itself)]);
            Ok(())
        }
    })
}

impl<'a, 'm> Body<'a, 'm> {
    pub fn new(module: &'a mut Module<'m>, owner: &'a Owner<'a>) -> Body<'a, 'm> {
        let (values, last_field, graph, joins, exit, wanted, placed, looped) = Default::default();
        Body { module, owner, values, last_field, graph, joins, exit, wanted, placed, looped }
    }

    /// Writes a code's entry. The variables that it captures have their temporaries already.
    pub fn translate(
        mut self,
        code: u32,
        closure: Option<Closure>,
        captures: usize,
        fill: impl FnOnce(&mut Self) -> Translated,
    ) -> Translated {
        let params = closure.map_or(&[][..], |it| it.params);
        self.bind_all(params);
        self.graph.inputs = params.len() + captures;
        self.graph.temps = self.graph.inputs;
        let entry = self.label();
        self.begin(entry);
        fill(&mut self)?;
        for label in &self.looped {
            let poll = Instruction { opcode: Opcode::Poll, operands: vec![SITE] };
            self.graph.blocks[self.placed[label]].instructions.insert(0, poll);
        }

        let kind = closure.map_or(CodeKind::Thunk, |it| it.kind);
        let selection = closure.filter(|_| kind == CodeKind::Thunk && captures == 1).and_then(|it| self.selection(it));
        let registers = registers::allocate(&mut self.graph);
        let name = self.owner.def.name;
        let entry = Writer::default()
            .number(self.module.tables.string(name.as_bytes()))
            .number(if selection.is_some() { CodeKind::Selector } else { kind } as u8)
            .numbers([registers.count, params.len(), captures].map(|count| count as u64))
            .numbers(selection.into_iter().flatten());
        let entry = encode::instructions(entry, self.graph, &registers);
        self.module.tables.codes.entries[code as usize] =
            entry.ok_or_else(|| Unsupported(format!("`{name}` has too many variables or operands for bytecode")))?.0;
        Ok(())
    }

    /// The constructor and the position of the field, if all that a thunk does is to select from its capture.
    fn selection(&mut self, closure: Closure) -> Option<[u32; 3]> {
        let (record, con, index) = selector::as_selector(closure.body)?;
        let ([data, constructor], position) = (self.module.constructor(con), self.field_position(con, index));
        (self.values.get(&record) == Some(&Value::Temp(0))).then_some([data, constructor, position])
    }

    pub fn is_used_once(&self, var: Var) -> bool {
        self.owner.uses[var] == 1
    }

    pub fn value(&mut self, atom: Atom) -> Value {
        match atom {
            Atom::Var(var) => self.values[&var],
            _ => Value::Constant(self.module.constant(atom)),
        }
    }

    pub fn uses(&mut self, atoms: &[Atom]) -> Operand {
        Operand::Uses(atoms.iter().map(|&atom| self.value(atom)).collect())
    }

    pub fn temp(&mut self) -> Temp {
        self.graph.temps += 1;
        self.graph.temps - 1
    }

    pub fn bind(&mut self, var: Var) -> Temp {
        let temp = self.temp();
        self.values.insert(var, Value::Temp(temp));
        temp
    }

    pub fn bind_all(&mut self, vars: &[Var]) -> Vec<Temp> {
        vars.iter().map(|&var| self.bind(var)).collect()
    }

    pub fn label(&mut self) -> Label {
        self.graph.labels += 1;
        self.graph.labels - 1
    }

    pub fn begin(&mut self, label: Label) {
        self.placed.insert(label, self.graph.blocks.len());
        self.graph.blocks.push(BasicBlock { label, instructions: Vec::new() });
    }

    pub fn instructions(&mut self) -> &mut Vec<Instruction> {
        &mut self.graph.blocks.last_mut().expect("the entry has been begun").instructions
    }

    pub fn emit(&mut self, opcode: Opcode, operands: Vec<Operand>) {
        self.instructions().push(Instruction { opcode, operands });
    }

    fn target(&mut self, params: &[Var]) -> Target {
        Target { label: self.label(), params: self.bind_all(params) }
    }

    fn jump(&mut self, target: &Target, values: Vec<Value>) {
        let is_backward = self.placed.contains_key(&target.label);
        if is_backward { &mut self.looped } else { &mut self.wanted }.insert(target.label);
        let moves = Operand::Moves(values.into_iter().zip(target.params.iter().copied()).collect());
        self.emit(if is_backward { Opcode::Loop } else { Opcode::Jump }, vec![moves, Operand::Label(target.label)]);
    }

    pub fn block(&mut self, block: &Block) -> Translated {
        let (stmts, last) = match block.stmts.split_last() {
            Some((Stmt::Let(vars, op), earlier)) if self.fuses(vars, op, &block.tail) => (earlier, Some(op)),
            _ => (&block.stmts[..], None),
        };
        let (mut groups, mut goes_on) = (Vec::new(), true);
        for stmt in stmts {
            match stmt {
                Stmt::Let(vars, Op::Block(nested)) => goes_on = self.nested(vars, nested)?,
                Stmt::Let(vars, op) => self.operation(vars, op)?,
                Stmt::Rec(bindings) => self.recursive(bindings)?,
                Stmt::Joins(joins) => groups.push(self.declare(joins)),
            }
            if !goes_on {
                break;
            }
        }
        if goes_on {
            self.tail(last, &block.tail)?;
        }
        groups.into_iter().rev().try_for_each(|joins| self.join_bodies(joins))
    }

    /// Whether a block's last operation and its tail make one instruction.
    fn fuses(&self, vars: &[Var], op: &Op, tail: &Tail) -> bool {
        match (op, tail) {
            (Op::Force(_) | Op::Call(_), Tail::Return(results)) => {
                self.exit.is_none() && results.iter().copied().eq(vars.iter().map(|&var| Atom::Var(var)))
            }
            (Op::Prim(prim, _), Tail::Case(case)) => {
                crate::file::instruction::is_test(*prim) && case.subject == vars[0].into() && self.is_used_once(vars[0])
            }
            _ => false,
        }
    }

    /// Yields whether the block ever returns.
    fn nested(&mut self, results: &[Var], block: &Block) -> Translated<bool> {
        let target = self.target(results);
        let label = target.label;
        let outer = self.exit.replace(target);
        self.block(block)?;
        self.exit = outer;
        let returns = self.wanted.contains(&label);
        if returns {
            self.begin(label);
        }
        Ok(returns)
    }

    fn declare<'j>(&mut self, joins: &'j [Join]) -> Vec<&'j Join> {
        for join in joins {
            let target = self.target(&join.params);
            self.joins.insert(join.name, target);
        }
        joins.iter().collect()
    }

    /// Each comes after the first jump to it, and one that is never jumped to is left out.
    fn join_bodies(&mut self, mut joins: Vec<&Join>) -> Translated {
        while let Some(next) = joins.iter().position(|join| self.wanted.contains(&self.joins[&join.name].label)) {
            let join = joins.remove(next);
            self.begin(self.joins[&join.name].label);
            self.block(&join.body)?;
        }
        Ok(())
    }

    fn tail(&mut self, fused: Option<&Op>, tail: &Tail) -> Translated {
        match (fused, tail, self.exit.clone()) {
            (Some(Op::Prim(prim, args)), Tail::Case(case), _) => return self.branch(*prim, args, case),
            (_, Tail::Case(case), _) => return self.case(case),
            (Some(Op::Force(atom)), ..) => self.leave(Opcode::ReturnForced, *atom),
            (Some(Op::Call(call)), ..) | (_, Tail::Call(call), None) => self.call(call, None),
            (_, Tail::Call(call), Some(exit)) => {
                let results: Vec<Temp> = exit.params.iter().map(|_| self.temp()).collect();
                self.call(call, Some(&results));
                self.jump(&exit, results.into_iter().map(Value::Temp).collect());
            }
            (_, Tail::Return(results), None) if results.len() == 1 => self.leave(Opcode::Return, results[0]),
            (_, Tail::Return(results), None) => {
                let results = self.uses(results);
                self.emit(Opcode::ReturnMany, vec![results]);
            }
            (_, Tail::Return(results), Some(exit)) => self.jump_with(&exit, results),
            (_, Tail::Jump(join, args), _) => self.jump_with(&self.joins[join].clone(), args),
            (_, Tail::Raise(_, exception), _) => self.leave(Opcode::Raise, *exception),
            (_, Tail::Unreachable | Tail::Dispatch(..), _) => self.emit(Opcode::Unreachable, Vec::new()),
        }
        Ok(())
    }

    fn jump_with(&mut self, target: &Target, atoms: &[Atom]) {
        let values = atoms.iter().map(|&atom| self.value(atom)).collect();
        self.jump(target, values);
    }

    fn leave(&mut self, opcode: Opcode, atom: Atom) {
        let value = self.value(atom);
        self.emit(opcode, vec![Operand::Use(value)]);
    }
}
