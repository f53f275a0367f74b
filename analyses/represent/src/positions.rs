//! Inserts a conversion wherever a value moves to a position that holds it differently.
//!
//! The walk knows each position's type; a [`Conversions`] says which pairs of types differ, and how to convert.

use crate::edit::{Boxes, each_definition, fresh, type_of};
use hsc_il::types::Shape;
use hsc_il::{
    Atom, Block, CType, Call, Convention, Global, Op, Program, Rep, SecondaryMap, Stmt, Tail, TypeId, Types, Var,
    VarTable, Vars,
};
use rustc_hash::FxHashMap;

pub trait Conversions {
    /// The operation that converts `atom`, if one is needed.
    fn convert(&self, types: &Types, atom: Atom, from: TypeId, to: TypeId) -> Option<Op>;

    /// What a copy becomes when it converts nothing.
    fn keep(&self, copy: Op) -> Op;
}

/// Stands for any position that holds a word.
const WORD: TypeId = TypeId::ANY;

pub fn convert_all(program: &mut Program, conversions: &impl Conversions) {
    let mut signatures = SecondaryMap::<Global, Signature>::new();
    let mut captures = SecondaryMap::<Global, Vec<TypeId>>::new();
    for (global, def) in &program.globals {
        captures[global] = def.captures().iter().map(|&var| def.vars[var].ty).collect();
        if let Some(lambda) = def.lambda() {
            signatures[global] = (lambda.params.iter().map(|&it| def.vars[it].ty).collect(), lambda.results.clone());
        }
    }
    let mut boxes = Boxes::default();
    each_definition(program, |program, global, vars, op| {
        let ty = program.globals[global].ty;
        let mut walk = Walk {
            program,
            conversions,
            signatures: &signatures,
            captures: &captures,
            boxes: &mut boxes,
            vars,
            joins: SecondaryMap::new(),
            results: Vec::new(),
            twins: FxHashMap::default(),
            twinned: Vec::new(),
            out: Vec::new(),
        };
        walk.op(ty, op);
        // A global has nowhere to put statements, so what its operands need is computed now.
        for stmt in std::mem::take(&mut walk.out) {
            walk.resolve_statically(&stmt, op);
        }
    });
}

/// Parameters and results.
type Signature = (Vec<TypeId>, Vec<TypeId>);

struct Walk<'a, C> {
    program: &'a mut Program,
    conversions: &'a C,
    signatures: &'a SecondaryMap<Global, Signature>,
    captures: &'a SecondaryMap<Global, Vec<TypeId>>,
    boxes: &'a mut Boxes,
    vars: &'a mut VarTable,
    joins: SecondaryMap<Var, Vec<TypeId>>,
    results: Vec<TypeId>,
    /// For a variable, one in scope that holds its value in the other way. With it, nothing is unboxed only to be
    /// boxed again.
    twins: FxHashMap<Var, Var>,
    twinned: Vec<Var>,
    out: Vec<Stmt>,
}

impl<C: Conversions> Walk<'_, C> {
    fn resolve_statically(&self, stmt: &Stmt, op: &mut Op) {
        let Stmt::Let(vars, Op::Project(index, Atom::Global(tuple))) = stmt else { return };
        let Op::Bundle(parts) = &self.program.globals[*tuple].op else { return };
        let mut resolve =
            hsc_il::MapAtoms(|atom| if atom == Atom::Var(vars[0]) { parts[*index as usize] } else { atom });
        hsc_il::VisitMut::op(&mut resolve, op);
    }

    fn conversion(&self, atom: Atom, to: TypeId) -> Option<Op> {
        self.conversions.convert(&self.program.types, atom, type_of(self.program, self.vars, atom)?, to)
    }

    fn note_twins(&mut self, original: Atom, converted: Var) {
        let Atom::Var(original) = original else { return };
        for (var, twin) in [(original, converted), (converted, original)] {
            if let std::collections::hash_map::Entry::Vacant(entry) = self.twins.entry(var) {
                entry.insert(twin);
                self.twinned.push(var);
            }
        }
    }

    /// The type for a value of type `ty` while it is in a position of type `position`.
    fn held_as(&mut self, ty: TypeId, position: TypeId) -> TypeId {
        let types = &mut self.program.types;
        let is_boxed = types.rep(position) == Rep::Word && types.rep(ty) != Rep::Word;
        if is_boxed { self.boxes.as_word(types, ty) } else { position }
    }

    fn pass(&mut self, atom: &mut Atom, position: TypeId) {
        let Some(op) = self.conversion(*atom, position) else { return };
        let twin = atom.as_var().and_then(|var| self.twins.get(&var).copied());
        // The word that a scalar came from may have a wider type than the scalar, so it is coerced all the same.
        let op = match twin.filter(|&twin| self.conversion(twin.into(), position).is_none()) {
            Some(twin) if self.program.types.values(self.vars[twin].ty).count() == 1 && !self.is_lazy(twin) => {
                return *atom = twin.into();
            }
            Some(twin) => Op::Coerce(twin.into()),
            None => op,
        };
        let ty = self.held_as(type_of(self.program, self.vars, *atom).unwrap_or(position), position);
        let converted = fresh(self.vars, ty);
        self.out.push(Stmt::bind(converted, op));
        self.note_twins(std::mem::replace(atom, converted.into()), converted);
    }

    fn is_lazy(&self, var: Var) -> bool {
        self.program.types.thunks(self.vars[var].ty).is_some()
    }

    fn pass_all(&mut self, atoms: &mut [Atom], positions: &[TypeId]) {
        atoms.iter_mut().zip(positions).for_each(|(atom, &position)| self.pass(atom, position));
    }

    fn differs(&self, from: TypeId, to: TypeId) -> bool {
        self.conversions.convert(&self.program.types, Atom::Var(Var::from_u32(0)), from, to).is_some()
    }

    fn copy(&mut self, var: Var, atom: Atom, unconverted: Op) {
        let conversion = self.conversion(atom, self.vars[var].ty);
        if conversion.is_some() {
            self.note_twins(atom, var);
        }
        self.out.push(Stmt::bind(var, conversion.unwrap_or_else(|| self.conversions.keep(unconverted))));
    }

    fn bind(&mut self, mut vars: Vars, op: Op, yielded: &[TypeId]) {
        let mut copies = Vec::new();
        for (var, &ty) in vars.iter_mut().zip(yielded) {
            if self.differs(ty, self.vars[*var].ty) {
                let ty = if ty == WORD { self.held_as(self.vars[*var].ty, ty) } else { ty };
                let unconverted = fresh(self.vars, ty);
                copies.push((std::mem::replace(var, unconverted), Atom::Var(unconverted)));
            }
        }
        self.out.push(Stmt::Let(vars, op));
        copies.into_iter().for_each(|(var, atom)| self.copy(var, atom, Op::Copy(atom)));
    }

    fn block(&mut self, block: &mut Block) {
        let (outer, twinned) = (std::mem::take(&mut self.out), self.twinned.len());
        std::mem::take(&mut block.stmts).into_iter().for_each(|stmt| self.stmt(stmt));
        self.tail(&mut block.tail);
        block.stmts = std::mem::replace(&mut self.out, outer);
        for var in self.twinned.drain(twinned..) {
            self.twins.remove(&var);
        }
    }

    fn body(&mut self, body: &mut Block, results: Vec<TypeId>) {
        let outer = (std::mem::replace(&mut self.results, results), std::mem::take(&mut self.twins));
        self.block(body);
        (self.results, self.twins) = outer;
    }

    fn stmt(&mut self, stmt: Stmt) {
        match stmt {
            Stmt::Let(vars, op @ (Op::Copy(atom) | Op::Narrow(atom) | Op::Coerce(atom))) => {
                self.copy(vars[0], atom, op)
            }
            Stmt::Let(vars, mut op) => {
                let yielded = self.op(vars.first().map_or(WORD, |&var| self.vars[var].ty), &mut op);
                self.bind(vars, op, &yielded);
            }
            Stmt::Rec(mut bindings) => {
                for (var, op) in &mut bindings {
                    self.op(self.vars[*var].ty, op);
                }
                self.out.push(Stmt::Rec(bindings));
            }
            Stmt::Joins(mut joins) => {
                for join in &joins {
                    self.joins[join.name] = join.params.iter().map(|&param| self.vars[param].ty).collect();
                }
                joins.iter_mut().for_each(|join| self.block(&mut join.body));
                self.out.push(Stmt::Joins(joins));
            }
        }
    }

    /// Converts the operands, and returns the types of the positions that the results come from.
    fn op(&mut self, ty: TypeId, op: &mut Op) -> Vec<TypeId> {
        let of_operand = |operand: &hsc_il::Operand| operand.fixed_type().unwrap_or(WORD);
        match op {
            Op::Force(_) => return vec![WORD],
            Op::Call(call) => return self.call(call),
            Op::Prim(prim, args) => {
                self.pass_all(args, &Vec::from_iter(prim.info().operands.iter().map(of_operand)));
                return prim.info().results.iter().map(of_operand).collect();
            }
            Op::Foreign(foreign, args) => {
                let of_c_type = |ty: &CType| ty.shape().fixed_type().unwrap_or(WORD);
                self.pass_all(args, &Vec::from_iter(foreign.params.iter().map(of_c_type)));
                return foreign.result.iter().map(of_c_type).collect();
            }
            Op::Construct(con, args) => self.pass_all(args, &self.program.cons[*con].fields.clone()),
            Op::Field(con, index, _) => return vec![self.program.cons[*con].fields[*index as usize]],
            Op::Lambda(lambda) => self.body(&mut lambda.body, lambda.results.clone()),
            Op::Delay(delay) => {
                let value = self.program.types.forced(ty);
                let result = self.boxes.as_word(&mut self.program.types, value);
                self.body(&mut delay.body, vec![result]);
            }
            Op::Close(code, args) => {
                let captures = self.captures;
                self.pass_all(args, &captures[*code]);
            }
            _ => {}
        }
        Vec::new()
    }

    fn call(&mut self, call: &mut Call) -> Vec<TypeId> {
        let (params, results) = match (call.convention, call.callee) {
            (Convention::Direct, Atom::Global(code)) | (Convention::Known(code), _) => self.signatures[code].clone(),
            _ => {
                let types = &self.program.types;
                let callee = type_of(self.program, self.vars, call.callee).unwrap_or(TypeId::NEVER);
                types.application(types.values(callee).next().unwrap_or(callee), call.args.len())
            }
        };
        self.pass_all(&mut call.args, &params);
        results
    }

    fn tail(&mut self, tail: &mut Tail) {
        match tail {
            Tail::Return(atoms) => self.pass_all(atoms, &self.results.clone()),
            Tail::Call(call) => {
                let yielded = self.call(call);
                if yielded.len() != self.results.len()
                    || yielded.iter().zip(&self.results).any(|(&from, &to)| self.differs(from, to))
                {
                    let results: Vars = yielded.iter().map(|&ty| fresh(self.vars, ty)).collect();
                    self.out.push(Stmt::Let(results.clone(), Op::Call(call.clone())));
                    let returns = !yielded.contains(&TypeId::NEVER);
                    *tail = if returns {
                        Tail::Return(results.into_iter().map(Atom::Var).collect())
                    } else {
                        Tail::Unreachable
                    };
                    self.tail(tail);
                }
            }
            Tail::Jump(join, args) => self.pass_all(args, &self.joins[*join].clone()),
            Tail::Case(case) => {
                if case.arms.first().is_some_and(|(pattern, _)| self.program.pattern_shape(*pattern) == Shape::Int) {
                    self.pass(&mut case.subject, TypeId::INT);
                }
                case.blocks_mut().for_each(|body| self.block(body));
            }
            Tail::Dispatch(_, arms) => arms.iter_mut().for_each(|(_, body)| self.block(body)),
            Tail::Raise(_, atom) => self.pass(atom, WORD),
            Tail::Unreachable => {}
        }
    }
}
