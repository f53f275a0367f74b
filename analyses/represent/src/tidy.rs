//! Clears up between the steps of representation. It keeps types valid and never moves code.

use crate::edit::{each_definition, type_of};
use hsc_il::types::Shape;
use hsc_il::{
    Atom, Block, Call, Case, Convention, Op, Pattern, Program, Purity, Rep, SecondaryMap, Stmt, Tail, TypeId, Var,
    VarTable, VisitMut,
};
use rustc_hash::FxHashMap;

/// Propagates copies and known components, and drops the forces of what is never a thunk, and dead code.
pub fn run(program: &mut Program) {
    each_definition(program, |program, _, vars, op| {
        Propagate { program, vars, copies: SecondaryMap::new(), built: FxHashMap::default() }.op(op);
    });
    inline_constant_globals(program);
    drop_dead_code(program);
}

/// A constructor that has lost all its fields leaves a global that is a copy of it.
fn inline_constant_globals(program: &mut Program) {
    let constant = |op: &Op| if let Op::Copy(atom) = op { Some(*atom) } else { None };
    let constants: FxHashMap<Atom, Atom> =
        program.globals.iter().filter_map(|(global, def)| Some((global.into(), constant(&def.op)?))).collect();
    if !constants.is_empty() {
        let mut replace = hsc_il::MapAtoms(|atom| constants.get(&atom).copied().unwrap_or(atom));
        program.globals.values_mut().for_each(|def| replace.op(&mut def.op));
    }
}

pub fn drop_dead_code(program: &mut Program) {
    for def in program.globals.values_mut() {
        Sweep { used: SecondaryMap::new() }.op(&mut def.op);
    }
    program.drop_unreachable();
}

struct Propagate<'a> {
    program: &'a Program,
    vars: &'a VarTable,
    copies: SecondaryMap<Var, Option<Atom>>,
    /// The constructors and virtual tuples that the current lambda or delay has built. Looking into those of an
    /// enclosing one could make a closure larger.
    built: FxHashMap<Var, Op>,
}

impl Propagate<'_> {
    fn definition(&self, atom: Atom) -> Option<&Op> {
        match atom {
            Atom::Var(var) => self.built.get(&var),
            Atom::Global(global) => Some(&self.program.globals[global].op),
            _ => None,
        }
    }

    /// The atom that an operation yields, if that is known.
    fn result(&self, op: &Op) -> Option<Atom> {
        let types = &self.program.types;
        match *op {
            Op::Copy(atom) => Some(atom),
            Op::Narrow(atom) => atom.is_literal().then_some(atom),
            Op::Force(atom) => {
                type_of(self.program, self.vars, atom).and_then(|ty| types.thunks(ty)).is_none().then_some(atom)
            }
            Op::Field(con, index, subject) => match self.definition(subject)? {
                Op::Construct(built, fields) if *built == con => Some(fields[index as usize]),
                _ => None,
            },
            Op::Project(index, tuple) => match self.definition(tuple)? {
                Op::Bundle(parts) => Some(parts[index as usize]),
                _ => None,
            },
            _ => None,
        }
    }

    /// Returns whether the statement is still needed.
    fn simplify(&mut self, var: Var, op: &mut Op) -> bool {
        if let Op::Construct(..) | Op::Bundle(_) = op {
            self.built.insert(var, op.clone());
        }
        let Some(atom) = self.result(op) else { return true };
        let rep = |ty| self.program.types.rep(ty);
        let is_word = |var: Var| rep(self.vars[var].ty) == Rep::Word;
        let unboxes = atom.as_var().is_some_and(is_word) && !is_word(var);
        if unboxes {
            *op = Op::Copy(atom);
        } else {
            self.copies[var] = Some(atom);
        }
        unboxes
    }

    /// Takes the one block that a case can choose.
    fn only_choice(&self, case: &mut Case) -> Option<Block> {
        let key = match (case.subject, self.definition(case.subject)) {
            (Atom::Con(con), _) | (_, Some(&Op::Construct(con, _))) => self.program.pattern_key(Pattern::Con(con)),
            (Atom::Int(value), _) => value,
            _ => {
                let is_possible = |block: &&mut Block| **block != Block::default();
                let mut possible = case.blocks_mut().filter(is_possible);
                return possible.next().filter(|_| possible.next().is_none()).map(std::mem::take);
            }
        };
        let arm = case.arms.iter_mut().find(|(pattern, _)| self.program.pattern_key(*pattern) == key);
        Some(arm.map(|(_, body)| body).or(case.default.as_mut()).map(std::mem::take).unwrap_or_default())
    }

    /// Whether a `narrow` is of something that has turned out to have none of the shapes that it keeps.
    fn never_narrows(&self, atom: Atom, to: TypeId) -> bool {
        let types = &self.program.types;
        let is_kept = |shape: Option<Shape>| shape.is_none_or(|shape| types.member(to, shape).is_some());
        match type_of(self.program, self.vars, atom) {
            Some(from) if types.thunks(from).and(types.thunks(to)).is_some() => false,
            Some(from) => !types.values(from).any(|member| is_kept(types.shape(member))),
            None => !is_kept(self.program.literal_shape(atom)),
        }
    }
}

impl VisitMut for Propagate<'_> {
    fn atom(&mut self, atom: &mut Atom) {
        *atom = atom.as_var().and_then(|var| self.copies[var]).unwrap_or(*atom);
    }

    fn call(&mut self, call: &mut Call) {
        self.walk_call(call);
        if let (Atom::Global(_), Convention::Closure | Convention::Pointer) = (call.callee, call.convention)
            && let Some(Op::Lambda(_)) = self.definition(call.callee)
        {
            call.convention = Convention::Direct;
        }
    }

    fn op(&mut self, op: &mut Op) {
        if let Op::Lambda(_) | Op::Delay(_) = op {
            let outer = std::mem::take(&mut self.built);
            self.walk_op(op);
            self.built = outer;
        } else {
            self.walk_op(op);
        }
    }

    fn block(&mut self, block: &mut Block) {
        let mut rest = std::mem::take(block);
        loop {
            for mut stmt in rest.stmts {
                if let Stmt::Rec(bindings) = &mut stmt {
                    bindings.retain_mut(|(var, op)| !matches!(op, Op::Copy(_)) || self.simplify(*var, op));
                }
                self.stmt(&mut stmt);
                let is_needed = match &mut stmt {
                    Stmt::Let(vars, Op::Narrow(atom)) if self.never_narrows(*atom, self.vars[vars[0]].ty) => return,
                    Stmt::Let(vars, op) if vars.len() == 1 => self.simplify(vars[0], op),
                    Stmt::Rec(bindings) => !bindings.is_empty(),
                    _ => true,
                };
                block.stmts.extend(is_needed.then_some(stmt));
            }
            let Tail::Case(case) = &mut rest.tail else { break };
            self.atom(&mut case.subject);
            let Some(chosen) = self.only_choice(case) else { break };
            rest = chosen;
        }
        self.tail(&mut rest.tail);
        block.tail = rest.tail;
    }
}

/// Visits each block backwards, so that it has seen all the uses of a variable when it comes to the binding.
struct Sweep {
    used: SecondaryMap<Var, bool>,
}

impl Sweep {
    fn is_needed(&self, stmt: &Stmt) -> bool {
        match stmt {
            Stmt::Let(_, Op::Force(_) | Op::Call(_) | Op::Foreign(..) | Op::Try(_)) => true,
            Stmt::Let(_, Op::Prim(prim, _)) if prim.info().purity > Purity::Reads => true,
            Stmt::Let(vars, _) => vars.iter().any(|&var| self.used[var]),
            Stmt::Rec(bindings) => bindings.iter().any(|(var, _)| self.used[*var]),
            Stmt::Joins(joins) => joins.iter().any(|join| self.used[join.name]),
        }
    }
}

impl VisitMut for Sweep {
    fn atom(&mut self, atom: &mut Atom) {
        if let Atom::Var(var) = *atom {
            self.used[var] = true;
        }
    }

    fn jump_target(&mut self, join: &mut Var) {
        self.used[*join] = true;
    }

    fn block(&mut self, block: &mut Block) {
        self.tail(&mut block.tail);
        block.stmts.reverse();
        block.stmts.retain_mut(|stmt| self.is_needed(stmt).then(|| self.stmt(stmt)).is_some());
        block.stmts.reverse();
    }
}
