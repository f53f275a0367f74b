//! Stores a small evaluated record in the constructor that holds it.
//!
//! Storing the record now reads its fields, and loading it builds a copy. Most of those conversions cancel, as the
//! record was built just to be stored, or is loaded just to be taken apart.

use crate::edit::{construct, each_definition, fresh};
use hsc_il::{Atom, Block, Con, Op, Program, Stmt, TypeId, VarTable, VisitMut};
use indexmap::IndexMap;

/// A constructor, and the position of one of its fields.
pub type Slot = (Con, u32);

/// For each constructor that changes: the record, if any, that each of its old fields is replaced by.
#[derive(Default)]
pub struct Layouts(IndexMap<Con, Vec<Option<Con>>>);

impl Layouts {
    pub fn add(&mut self, program: &Program, (outer, position): Slot, inner: Con) {
        let unchanged = || vec![None; program.cons[outer].fields.len()];
        self.0.entry(outer).or_insert_with(unchanged)[position as usize] = Some(inner);
    }

    /// Rewrites one definition, while the program's constructors are still the old ones.
    pub fn rewrite(&self, program: &Program, vars: &mut VarTable, op: &mut Op) {
        let mut flatten = Flatten { program, layouts: self, vars };
        flatten.store(op, &mut Vec::new());
        flatten.op(op);
    }

    pub fn apply(&self, program: &mut Program) {
        if self.0.is_empty() {
            return;
        }
        each_definition(program, |program, _, vars, op| self.rewrite(program, vars, op));
        for (&outer, inners) in &self.0 {
            let fields = program.cons[outer].fields.iter().zip(inners);
            let spread =
                |(&ty, inner): (&TypeId, &Option<Con>)| inner.map_or(vec![ty], |it| program.cons[it].fields.clone());
            program.cons[outer].fields = fields.flat_map(spread).collect();
        }
    }
}

struct Flatten<'a> {
    program: &'a Program,
    layouts: &'a Layouts,
    vars: &'a mut VarTable,
}

impl Flatten<'_> {
    /// Reads as many fields as `inner` has, from this position on.
    fn read(&mut self, inner: Con, (con, first): Slot, subject: Atom, out: &mut Vec<Stmt>) -> Vec<Atom> {
        let read = |(position, &ty)| {
            let field = fresh(self.vars, ty);
            out.push(Stmt::bind(field, Op::Field(con, position, subject)));
            Atom::Var(field)
        };
        (first..).zip(&self.program.cons[inner].fields).map(read).collect()
    }

    fn store(&mut self, op: &mut Op, out: &mut Vec<Stmt>) {
        let Op::Construct(con, args) = op else { return };
        let Some(inners) = self.layouts.0.get(con) else { return };
        let mut spread = Vec::new();
        for (&arg, inner) in args.iter().zip(inners) {
            match (inner, arg.as_global().map(|global| &self.program.globals[global].op)) {
                (None, _) => spread.push(arg),
                (Some(_), Some(Op::Construct(_, fields))) => spread.extend(fields),
                (Some(inner), _) => spread.extend(self.read(*inner, (*inner, 0), arg, out)),
            }
        }
        *op = construct(*con, spread);
    }

    fn load(&mut self, op: &mut Op, out: &mut Vec<Stmt>) {
        let Op::Field(con, position, subject) = *op else { return };
        let Some(inners) = self.layouts.0.get(&con) else { return };
        let width = |inner: &Option<Con>| inner.map_or(1, |inner| self.program.cons[inner].fields.len() as u32);
        let first = inners[..position as usize].iter().map(width).sum();
        *op = match inners[position as usize] {
            Some(inner) => construct(inner, self.read(inner, (con, first), subject, out)),
            None => Op::Field(con, first, subject),
        };
    }
}

impl VisitMut for Flatten<'_> {
    fn block(&mut self, block: &mut Block) {
        self.walk_block(block);
        for mut stmt in std::mem::take(&mut block.stmts) {
            match &mut stmt {
                Stmt::Let(_, op @ Op::Field(..)) => self.load(op, &mut block.stmts),
                Stmt::Let(_, op) => self.store(op, &mut block.stmts),
                Stmt::Rec(bindings) => bindings.iter_mut().for_each(|(_, op)| self.store(op, &mut block.stmts)),
                Stmt::Joins(_) => {}
            }
            block.stmts.push(stmt);
        }
    }
}
