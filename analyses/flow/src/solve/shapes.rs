//! Finds the shape that each variable must have, from the way that it is made and used.
//!
//! Note [Uses tell shapes]
//! The source program was well typed, so an operand of `int_add` is an int on every path, even if it came out of a
//! list that elsewhere holds functions. That keeps it raw, and keeps the functions from flowing on through it. The
//! argument fails at a `narrow`, and where a match has refined a type: there a use tells only about the variables
//! bound since.

use hsc_il::types::Shape;
use hsc_il::{
    Atom, Block, Call, Case, Con, DataKind, EntityRef, Global, Op, Pattern, Program, SecondaryMap, Stmt, Tail, TypeId,
    Var, Visit,
};

/// Numbers the variables of all definitions in one sequence.
pub struct VarNumbers {
    first: SecondaryMap<Global, usize>,
    pub count: usize,
}

impl VarNumbers {
    pub fn new(program: &Program) -> VarNumbers {
        let mut numbers = VarNumbers { first: SecondaryMap::new(), count: 0 };
        for (global, def) in &program.globals {
            numbers.first[global] = numbers.count;
            numbers.count += def.vars.len();
        }
        numbers
    }

    pub fn of(&self, global: Global, var: Var) -> usize {
        self.first[global] + var.index()
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Expected {
    #[default]
    Unknown,
    /// The variable is used as this shape, once evaluated.
    Used(Shape),
    /// The variable is made as a value of this shape.
    Made(Shape),
    /// Nothing may be assumed.
    Anything,
}

/// What is expected of each variable, by its number.
pub fn expectations(program: &Program, numbers: &VarNumbers) -> Vec<Expected> {
    let mut found = Found { expected: vec![Expected::Unknown; numbers.count], copies: Vec::new() };
    for (global, def) in &program.globals {
        let mut refinement = HasRefinement(program, false);
        refinement.op(&def.op);
        let mut uses = Uses {
            program,
            numbers,
            global,
            found: &mut found,
            has_refinement: refinement.1,
            region: 0,
            region_count: 0,
            regions: SecondaryMap::new(),
            join_params: SecondaryMap::new(),
        };
        uses.op(&def.op);
        for (var, info) in def.vars.iter().filter(|(_, info)| info.ty < TypeId::NEVER) {
            if let Some(shape) = program.types.shape(info.ty) {
                found.expect(numbers.of(global, var), shape);
            }
        }
    }
    found.pass_backwards()
}

pub fn subject_shape(program: &Program, case: &Case) -> Option<Shape> {
    case.arms.first().map(|&(pattern, _)| program.pattern_shape(pattern))
}

struct Found {
    expected: Vec<Expected>,
    /// Pairs of a variable and one that it is copied from, which has its source type.
    copies: Vec<(usize, usize)>,
}

impl Found {
    /// Returns whether that is news.
    fn expect(&mut self, var: usize, shape: Shape) -> bool {
        let old = self.expected[var];
        self.expected[var] = match old {
            Expected::Unknown => Expected::Used(shape),
            Expected::Used(other) if other != shape => Expected::Anything,
            _ => old,
        };
        old == Expected::Unknown
    }

    fn pass_backwards(mut self) -> Vec<Expected> {
        let mut copies = std::mem::take(&mut self.copies);
        copies.sort_unstable();
        let mut pending: Vec<usize> = copies.iter().map(|&(copy, _)| copy).collect();
        pending.dedup();
        while let Some(copy) = pending.pop() {
            let Expected::Used(shape) = self.expected[copy] else { continue };
            let start = copies.partition_point(|&(other, _)| other < copy);
            for &(_, original) in copies[start..].iter().take_while(|&&(other, _)| other == copy) {
                if self.expect(original, shape) {
                    pending.push(original);
                }
            }
        }
        self.expected
    }
}

fn refines(program: &Program, pattern: Pattern) -> bool {
    matches!(pattern, Pattern::Con(con) if program.data_of(con).kind == DataKind::Refining)
}

struct HasRefinement<'a>(&'a Program, bool);

impl Visit for HasRefinement<'_> {
    fn con(&mut self, con: &Con) {
        self.1 |= refines(self.0, Pattern::Con(*con));
    }
}

struct Uses<'a> {
    program: &'a Program,
    numbers: &'a VarNumbers,
    global: Global,
    found: &'a mut Found,
    has_refinement: bool,
    /// A region is a stretch of code in which no type is refined. See Note [Uses tell shapes].
    region: u32,
    region_count: u32,
    regions: SecondaryMap<Var, u32>,
    join_params: SecondaryMap<Var, Vec<Var>>,
}

impl Uses<'_> {
    fn number(&self, var: Var) -> usize {
        self.numbers.of(self.global, var)
    }

    fn local(&self, atom: Atom) -> Option<usize> {
        atom.as_var().filter(|&var| self.regions[var] == self.region).map(|var| self.number(var))
    }

    fn used_as(&mut self, atom: Atom, shape: Option<Shape>) {
        if let (Some(var), Some(shape)) = (self.local(atom), shape) {
            self.found.expect(var, shape);
        }
    }

    fn copied_to(&mut self, atom: Atom, copy: usize) {
        self.found.copies.extend(self.local(atom).map(|original| (copy, original)));
    }

    /// In a definition that refines types, any branch may be where an arm of the refining match has gone.
    fn branch(&mut self, params: &[Var], body: &Block) {
        let outer = self.region;
        if self.has_refinement {
            self.region_count += 1;
            self.region = self.region_count;
        }
        self.binders(params);
        self.block(body);
        self.region = outer;
    }

    fn binding(&mut self, vars: &[Var], op: &Op) {
        let made = |shape: Option<Shape>| shape.map_or(Expected::Unknown, Expected::Made);
        for (index, &var) in vars.iter().enumerate() {
            let var = self.number(var);
            self.found.expected[var] = match op {
                Op::Copy(atom) | Op::Force(atom) => {
                    self.copied_to(*atom, var);
                    continue;
                }
                Op::Prim(prim, _) => made(prim.info().results[index].shape()),
                Op::Foreign(foreign, _) => made(foreign.result.map(hsc_il::CType::shape)),
                Op::Construct(con, _) => Expected::Made(self.program.con_shape(*con)),
                Op::Lambda(_) => Expected::Made(Shape::Fun),
                Op::Try(_) if index == 0 => Expected::Made(Shape::Int),
                Op::Delay(_) | Op::Try(_) => Expected::Anything,
                _ => continue,
            };
        }
    }
}

impl Visit for Uses<'_> {
    fn binder(&mut self, var: &Var) {
        self.regions[*var] = self.region;
    }

    fn stmt(&mut self, stmt: &Stmt) {
        match stmt {
            Stmt::Let(vars, op) => self.binding(vars, op),
            Stmt::Rec(bindings) => bindings.iter().for_each(|(var, op)| self.binding(&[*var], op)),
            Stmt::Joins(joins) => {
                joins.iter().for_each(|join| self.join_params[join.name] = join.params.clone());
                return joins.iter().for_each(|join| self.branch(&join.params, &join.body));
            }
        }
        self.walk_stmt(stmt);
    }

    fn op(&mut self, op: &Op) {
        match op {
            Op::Prim(prim, args) => {
                let operands = args.iter().zip(prim.info().operands);
                operands.for_each(|(&arg, &operand)| self.used_as(arg, operand.shape()));
            }
            Op::Foreign(foreign, args) => {
                args.iter().zip(&foreign.params).for_each(|(&arg, &ty)| self.used_as(arg, Some(ty.shape())));
            }
            Op::Field(con, _, subject) => self.used_as(*subject, Some(self.program.con_shape(*con))),
            Op::Try(action) => self.used_as(*action, Some(Shape::Fun)),
            _ => self.walk_op(op),
        }
    }

    fn call(&mut self, call: &Call) {
        self.used_as(call.callee, Some(Shape::Fun));
        let Some(callee) = call.callee.as_global() else { return };
        let params = self.program.globals[callee].lambda().map_or(&[][..], |lambda| &lambda.params);
        for (&arg, &param) in call.args.iter().zip(params) {
            self.copied_to(arg, self.numbers.of(callee, param));
        }
    }

    fn tail(&mut self, tail: &Tail) {
        match tail {
            Tail::Jump(join, args) => {
                for (&arg, param) in args.iter().zip(self.join_params[*join].clone()) {
                    self.copied_to(arg, self.number(param));
                }
            }
            Tail::Case(case) => {
                self.used_as(case.subject, subject_shape(self.program, case));
                case.blocks().for_each(|body| self.branch(&[], body));
            }
            _ => self.walk_tail(tail),
        }
    }
}
