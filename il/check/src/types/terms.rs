//! The typing rules of terms, but for those of functions and calls.

use super::describe::{describe, describe_shape};
use super::erasure::Erasure;
use super::subtyping::Subtyping;
use crate::{Fault, Node};
use hsc_il::types::{Form, Shape, Type};
use hsc_il::{
    Atom, Block, Case, Definition, Global, Label, Op, Operand, Prim, Program, Rep, SecondaryMap, Stage, Stmt, Tail,
    TypeId, Types, Var,
};
use rustc_hash::{FxHashMap, FxHashSet};

pub type Checked<T = ()> = Result<T, Fault>;

/// What the checks of all definitions share.
pub struct Context<'a> {
    program: &'a Program,
    pub subtyping: Subtyping<'a>,
    erasure: Erasure<'a>,
    /// The types at which exceptions are caught.
    caught: Vec<TypeId>,
    pub labels: FxHashSet<Label>,
}

impl<'a> Context<'a> {
    pub fn new(program: &'a Program, caught: Vec<TypeId>) -> Context<'a> {
        let (subtyping, erasure) = (Subtyping::new(program), Erasure::new(program));
        Context { program, subtyping, erasure, caught, labels: FxHashSet::default() }
    }

    pub fn definition(&mut self, global: Global) -> Checked {
        let program = self.program;
        let def = &program.globals[global];
        let mut checker = Checker {
            program,
            types: &program.types,
            context: self,
            global,
            def,
            node: Node::Op(&def.op),
            joins: SecondaryMap::new(),
            allocations: FxHashMap::default(),
            results: Vec::new(),
        };
        checker.op(&[def.ty], &def.op)?;
        if program.main == Some(global) { checker.performed_by_runtime(global.into()).map(drop) } else { Ok(()) }
    }
}

pub struct Checker<'a, 'c> {
    pub program: &'a Program,
    pub types: &'a Types,
    pub context: &'c mut Context<'a>,
    global: Global,
    pub def: &'a Definition,
    node: Node<'a>,
    joins: SecondaryMap<Var, Vec<TypeId>>,
    allocations: FxHashMap<Var, &'a Op>,
    /// Those of the enclosing lambda or delay.
    results: Vec<TypeId>,
}

impl<'a> Checker<'a, '_> {
    pub fn fail<T>(&self, message: impl Into<String>) -> Checked<T> {
        Err(Fault::new(self.program, self.global, self.node, message.into()))
    }

    pub fn require(&self, holds: bool, message: &str) -> Checked {
        if holds { Ok(()) } else { self.fail(message) }
    }

    pub fn is_final(&self) -> bool {
        self.program.stage == Stage::Final
    }

    pub fn is_erased(&self, ty: TypeId) -> bool {
        self.context.subtyping.is_erased(ty)
    }

    pub fn types_of(&self, vars: &[Var]) -> Vec<TypeId> {
        vars.iter().map(|&var| self.def.vars[var].ty).collect()
    }

    /// A literal has no type of its own.
    pub fn type_of(&self, atom: Atom) -> Checked<Option<TypeId>> {
        match atom {
            Atom::Var(var) => Ok(Some(self.def.vars[var].ty)),
            Atom::Global(global) => {
                let def = &self.program.globals[global];
                self.require(def.captures().is_empty(), "code that has captures is a value only through `close`")?;
                Ok(Some(def.ty))
            }
            _ => Ok(None),
        }
    }

    fn subject(&self, atom: Atom) -> String {
        match atom {
            Atom::Var(var) if self.def.vars[var].name.is_empty() => format!("`{var}`"),
            Atom::Var(var) => format!("`{}`", self.def.vars[var].name),
            Atom::Global(global) => format!("`{}`", self.program.globals[global].name),
            _ => "a literal".into(),
        }
    }

    pub fn mismatch<T>(&self, what: &str, found: TypeId, wanted: TypeId) -> Checked<T> {
        self.fail(format!(
            "{what} is {}, but must be {}",
            describe(self.program, found),
            describe(self.program, wanted)
        ))
    }

    fn has_shape(&self, shape: Shape, position: TypeId, what: &str) -> Checked {
        if self.is_erased(position) || self.types.member(position, shape).is_some() {
            return Ok(());
        }
        let (found, wanted) = (describe_shape(self.program, shape), describe(self.program, position));
        self.fail(format!("{what} is {found}, but must be {wanted}"))
    }

    pub fn pass(&mut self, atom: Atom, position: TypeId) -> Checked {
        let Some(ty) = self.type_of(atom)? else {
            return self.program.literal_shape(atom).map_or(Ok(()), |it| self.has_shape(it, position, "a literal"));
        };
        if self.context.subtyping.flows(ty, position) || self.is_code_for(atom, ty, position) {
            return Ok(());
        }
        self.mismatch(&self.subject(atom), ty, position)
    }

    /// A global lambda is a closure or a code pointer, as its position asks.
    fn is_code_for(&mut self, atom: Atom, ty: TypeId, position: TypeId) -> bool {
        let is_lambda = atom.as_global().is_some_and(|global| self.program.globals[global].lambda().is_some());
        let is_code = |form| matches!(form, Form::Closure | Form::Pointer);
        let Some(wanted) = self.types.fun(position).filter(|it| is_lambda && is_code(it.form)) else { return false };
        self.is_erased(ty)
            || self.types.fun(ty).is_some_and(|own| is_code(own.form) && self.context.subtyping.function(own, wanted))
    }

    pub fn pass_all(&mut self, atoms: &[Atom], positions: &[TypeId]) -> Checked {
        atoms.iter().zip(positions).try_for_each(|(&atom, &position)| self.pass(atom, position))
    }

    fn pass_word(&self, atom: Atom) -> Checked {
        let is_raw = atom.as_var().is_some_and(|var| self.types.rep(self.def.vars[var].ty) != Rep::Word);
        self.require(!(is_raw && self.is_final()), "this operand must be a word")
    }

    /// Checks that an operand is a value of this shape alone. Returns that member of its type, if it is known.
    pub fn operand(&mut self, atom: Atom, shape: Shape) -> Checked<Option<TypeId>> {
        if let Some(ty) = shape.fixed_type() {
            return self.pass(atom, ty).map(|()| Some(ty));
        }
        let found = match self.type_of(atom)? {
            Some(ty) if self.is_erased(ty) => return Ok(None),
            Some(ty) => match self.types.member(ty, shape) {
                Some(member) => return self.pass(atom, member).map(|()| Some(member)),
                None => describe(self.program, ty),
            },
            None if self.program.literal_shape(atom) == Some(shape) => return Ok(None),
            None => "of another type".into(),
        };
        self.fail(format!("{} is {found}, but must be {}", self.subject(atom), describe_shape(self.program, shape)))
    }

    pub fn yields(&mut self, ty: TypeId, bound: TypeId) -> Checked {
        if self.context.subtyping.flows(ty, bound) { Ok(()) } else { self.mismatch("the result", ty, bound) }
    }

    /// The result is a word that holds a value of this type.
    pub fn yields_word(&mut self, ty: TypeId, bound: TypeId) -> Checked {
        self.require(!self.is_final() || self.types.rep(bound) == Rep::Word, "the result is a word, but is bound raw")?;
        if self.context.subtyping.includes(ty, bound) { Ok(()) } else { self.mismatch("the result", ty, bound) }
    }

    pub fn body(&mut self, block: &'a Block, results: Vec<TypeId>) -> Checked {
        let outer = std::mem::replace(&mut self.results, results);
        self.block(block)?;
        self.results = outer;
        Ok(())
    }

    fn block(&mut self, block: &'a Block) -> Checked {
        for stmt in &block.stmts {
            match stmt {
                Stmt::Let(vars, op) => {
                    self.allocations.extend(vars.first().filter(|_| op.is_allocation()).map(|&var| (var, op)));
                    self.op(&self.types_of(vars), op)?;
                }
                Stmt::Rec(bindings) => {
                    self.allocations.extend(bindings.iter().map(|(var, op)| (*var, op)));
                    bindings.iter().try_for_each(|(var, op)| self.op(&self.types_of(&[*var]), op))?;
                }
                Stmt::Joins(joins) => {
                    joins.iter().for_each(|join| self.joins[join.name] = self.types_of(&join.params));
                    joins.iter().try_for_each(|join| self.block(&join.body))?;
                }
            }
        }
        self.tail(&block.tail)
    }

    fn op(&mut self, bound: &[TypeId], op: &'a Op) -> Checked {
        self.node = Node::Op(op);
        let is_untyped = |&ty: &TypeId| matches!(ty, TypeId::ANY | TypeId::VALUE) && !self.is_erased(ty);
        self.require(!bound.iter().any(is_untyped), "this needs a flow type")?;
        match op {
            Op::Copy(atom) => self.pass(*atom, bound[0]),
            Op::Narrow(atom) | Op::Coerce(atom) => self.narrow(*atom, bound[0]),
            Op::Force(atom) => {
                self.pass_word(*atom)?;
                match self.type_of(*atom)? {
                    Some(ty) => self.yields_word(self.types.forced(ty), bound[0]),
                    None => self.pass(*atom, bound[0]),
                }
            }
            Op::Call(call) => self.call(call, bound, false),
            Op::Prim(prim, args) => self.prim(*prim, args, bound),
            Op::Foreign(foreign, args) => {
                args.iter().zip(&foreign.params).try_for_each(|(&arg, ty)| self.operand(arg, ty.shape()).map(drop))?;
                foreign.result.and_then(|ty| ty.shape().fixed_type()).map_or(Ok(()), |ty| self.yields(ty, bound[0]))
            }
            Op::Construct(con, args) => {
                self.has_shape(self.program.con_shape(*con), bound[0], "the result")?;
                self.pass_all(args, &self.program.cons[*con].fields)
            }
            Op::Field(con, index, subject) => {
                self.operand(*subject, self.program.con_shape(*con))?;
                self.yields(self.program.cons[*con].fields[*index as usize], bound[0])
            }
            Op::Lambda(lambda) => self.lambda(lambda, bound[0], std::ptr::eq(op, &self.def.op)),
            Op::Delay(delay) => self.delay(delay, bound[0]),
            Op::Try(action) => {
                let result = self.performed_by_runtime(*action)?;
                self.yields(TypeId::INT, bound[0])?;
                self.require(bound[1..].iter().all(|&ty| self.types.rep(ty) == Rep::Word), "`try` yields words")?;
                self.yields(result, bound[1])
            }
            Op::Close(code, args) => {
                let code = &self.program.globals[*code];
                self.pass_all(args, &Vec::from_iter(code.captures().iter().map(|&var| code.vars[var].ty)))?;
                self.yields(code.ty, bound[0])
            }
            Op::Bundle(_) | Op::Project(..) | Op::Inject(..) => self.virtual_op(op, bound[0]),
            Op::Block(_) | Op::Import => Ok(()),
        }
    }

    fn narrow(&mut self, atom: Atom, to: TypeId) -> Checked {
        match self.type_of(atom)? {
            Some(from) if self.context.subtyping.narrows(from, to) => Ok(()),
            _ => self.pass(atom, to),
        }
    }

    fn prim(&mut self, prim: Prim, args: &[Atom], bound: &[TypeId]) -> Checked {
        let info = prim.info();
        let mut containers = Vec::new();
        for (&arg, operand) in args.iter().zip(info.operands) {
            match operand.shape() {
                Some(shape @ (Shape::Cell | Shape::Array)) => containers.extend(self.operand(arg, shape)?),
                Some(Shape::Fun) => drop(self.performed_by_runtime(arg)?),
                Some(shape) => drop(self.operand(arg, shape)?),
                None => self.pass_word(arg)?,
            }
        }
        for (&ty, result) in bound.iter().zip(info.results) {
            match (result.fixed_type(), result.shape()) {
                (Some(fixed), _) => self.yields(fixed, ty)?,
                (None, Some(shape)) => {
                    self.has_shape(shape, ty, "the result")?;
                    containers.extend(self.types.member(ty, shape));
                }
                (None, None) => {}
            }
        }
        let Some(&container) = containers.first() else { return Ok(()) };
        containers.iter().try_for_each(|&other| self.yields(container, other))?;
        let (Type::Cell(content) | Type::Array(content)) = self.types.nodes[container] else { return Ok(()) };
        let mut stored = args.iter().zip(info.operands).filter(|(_, operand)| **operand == Operand::Content);
        stored.try_for_each(|(&arg, _)| self.pass(arg, content))?;
        if info.results == [Operand::Content] { self.yields(content, bound[0]) } else { Ok(()) }
    }

    /// The parts of an intersection, or the members of a tagged union, that a type has.
    fn components(&self, ty: Option<TypeId>, is_union: bool) -> Checked<&'a [TypeId]> {
        let member = ty.and_then(|ty| self.types.member(ty, Shape::Fun));
        match (member.map(|member| &self.types.nodes[member]), is_union) {
            (Some(Type::And(parts)), false) | (Some(Type::Or(parts)), true) => Ok(parts),
            (_, false) => self.fail("this needs an intersection type"),
            (_, true) => self.fail("this needs a tagged union type"),
        }
    }

    fn component(&self, components: &[TypeId], index: u32) -> Checked<TypeId> {
        let missing =
            || self.fail(format!("the type has {} parts, counted from 0, so none is {index}", components.len()));
        components.get(index as usize).copied().map_or_else(missing, Ok)
    }

    fn virtual_op(&mut self, op: &Op, bound: TypeId) -> Checked {
        match *op {
            Op::Bundle(ref parts) => {
                let types = self.components(Some(bound), false)?;
                self.require(types.len() == parts.len(), "a bundle needs one part for each type of its intersection")?;
                self.pass_all(parts, types)?;
                let erasure = &self.context.erasure;
                let agree = parts.windows(2).all(|pair| erasure.same_parts(pair[0], pair[1], &self.allocations));
                self.require(agree, "the parts of a bundle must be copies of one term")
            }
            Op::Project(index, tuple) => {
                let tuple = self.operand(tuple, Shape::Fun)?;
                self.yields(self.component(self.components(tuple, false)?, index)?, bound)
            }
            Op::Inject(index, member) => self.pass(member, self.component(self.components(Some(bound), true)?, index)?),
            _ => Ok(()),
        }
    }

    fn tail(&mut self, tail: &'a Tail) -> Checked {
        self.node = Node::Tail(tail);
        match tail {
            Tail::Return(atoms) => self.pass_all(atoms, &self.results.clone()),
            Tail::Call(call) => self.call(call, &self.results.clone(), true),
            Tail::Jump(join, args) => self.pass_all(args, &self.joins[*join].clone()),
            Tail::Case(case) => self.case(case),
            Tail::Dispatch(subject, arms) => self.dispatch(*subject, arms),
            Tail::Raise(_, atom) => {
                self.pass_word(*atom)?;
                self.context.caught.clone().into_iter().try_for_each(|ty| self.pass(*atom, ty))
            }
            Tail::Unreachable => Ok(()),
        }
    }

    fn case(&mut self, case: &'a Case) -> Checked {
        if let Some(&(pattern, _)) = case.arms.first() {
            self.operand(case.subject, self.program.pattern_shape(pattern))?;
        }
        case.blocks().try_for_each(|body| self.block(body))
    }

    fn dispatch(&mut self, subject: Atom, arms: &'a [(Var, Block)]) -> Checked {
        let union = self.operand(subject, Shape::Fun)?;
        let members = self.components(union, true)?;
        self.require(members.len() == arms.len(), "a dispatch needs one arm for each member of its union")?;
        members.iter().zip(arms).try_for_each(|(&member, (var, _))| self.yields(member, self.def.vars[*var].ty))?;
        let possible: Vec<_> = arms.iter().filter(|(_, body)| *body != Block::default()).collect();
        let agree = possible.windows(2).all(|pair| self.context.erasure.same_arms(pair[0], pair[1]));
        self.require(agree, "the arms of a dispatch must be copies of one term")?;
        arms.iter().try_for_each(|(_, body)| self.block(body))
    }
}
