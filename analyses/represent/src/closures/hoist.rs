//! Makes each lambda without free variables a global. From then on, to be closed is to be global.

use crate::edit::{Rename, each_definition};
use hsc_il::{
    Atom, Block, Definition, Global, MapAtoms, Name, Op, Program, SecondaryMap, Stmt, Var, VarTable, VisitMut,
};

pub fn hoist_closed(program: &mut Program) {
    each_definition(program, |program, global, vars, op| {
        let (depths, hoisted) = (SecondaryMap::new(), SecondaryMap::new());
        Hoist { program, global, vars, depth: 0, depths, outermost_use: u32::MAX, hoisted }.op(op);
    });
}

/// The name for code that is taken out of a definition.
pub fn nested_name(outer: Name, local: Name) -> Name {
    if local.is_empty() { outer } else { Name::from(&format!("{outer}.{local}")) }
}

struct Hoist<'a> {
    program: &'a mut Program,
    global: Global,
    vars: &'a VarTable,
    /// How many binding groups of lambdas enclose the current term, and each variable's binder.
    depth: u32,
    depths: SecondaryMap<Var, u32>,
    /// The least depth of the variables used in the current group.
    outermost_use: u32,
    hoisted: SecondaryMap<Var, Option<Global>>,
}

impl Hoist<'_> {
    /// Returns whether the lambdas stay.
    fn group(&mut self, mut bindings: Vec<(Var, &mut Op)>) -> bool {
        let outer_use = std::mem::replace(&mut self.outermost_use, u32::MAX);
        self.depth += 1;
        bindings.iter_mut().for_each(|(var, _)| self.binder(var));
        bindings.iter_mut().for_each(|(_, op)| self.op(op));
        self.depth -= 1;
        if self.outermost_use <= self.depth {
            self.outermost_use = self.outermost_use.min(outer_use);
            bindings.iter_mut().for_each(|(var, _)| self.binder(var));
            return true;
        }
        self.outermost_use = outer_use;
        for (var, _) in &bindings {
            self.hoisted[*var] = Some(self.program.globals.push(Definition::placeholder()));
        }
        bindings.into_iter().for_each(|(var, op)| self.define(var, std::mem::replace(op, Op::Import)));
        false
    }

    fn define(&mut self, var: Var, mut op: Op) {
        let Some(global) = self.hoisted[var] else { return };
        MapAtoms(|atom| self.substitute(atom)).op(&mut op);
        let mut vars = VarTable::new();
        Rename::new(self.vars, &mut vars).op(&mut op);
        let name = nested_name(self.program.globals[self.global].name, self.vars[var].name);
        self.program.globals[global] = Definition { ty: self.vars[var].ty, ..Definition::new(name, vars, op) };
    }

    fn substitute(&self, atom: Atom) -> Atom {
        atom.as_var().and_then(|var| self.hoisted[var]).map_or(atom, Atom::Global)
    }
}

impl VisitMut for Hoist<'_> {
    fn binder(&mut self, var: &mut Var) {
        self.depths[*var] = self.depth;
    }

    fn atom(&mut self, atom: &mut Atom) {
        *atom = self.substitute(*atom);
        if let Atom::Var(var) = *atom {
            self.outermost_use = self.outermost_use.min(self.depths[var]);
        }
    }

    fn block(&mut self, block: &mut Block) {
        block.stmts.retain_mut(|stmt| match stmt {
            Stmt::Let(vars, op @ Op::Lambda(_)) => self.group(vec![(vars[0], op)]),
            Stmt::Rec(bindings) if bindings.iter().all(|(_, op)| matches!(op, Op::Lambda(_))) => {
                self.group(bindings.iter_mut().map(|(var, op)| (*var, op)).collect())
            }
            _ => {
                self.stmt(stmt);
                true
            }
        });
        self.tail(&mut block.tail);
    }
}
