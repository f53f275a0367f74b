//! Puts a definition's pure operations in an e-graph. Calls, forces and effects stay outside, as its inputs.

use crate::graph::Graph;
use crate::language::{Node, Operator, is_arithmetic};
use egg::Id;
use hsc_il::{Atom, Definition, Op, Program, Rep, SecondaryMap, Stmt, Var, VarTable, Visit};
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Model {
    pub graph: Graph,
    /// The class of each variable that an operation binds or uses.
    pub classes: SecondaryMap<Var, Option<Id>>,
    inputs: FxHashMap<Atom, Id>,
}

/// The operator and operands of a statement, if the graph can hold it.
pub fn operator_of<'a>(program: &Program, vars: &VarTable, bound: Var, op: &'a Op) -> Option<(Operator, &'a [Atom])> {
    let rep = |var: Var| program.types.rep(vars[var].ty);
    Some(match op {
        Op::Prim(prim, args) if is_arithmetic(*prim) => (Operator::Prim(*prim), args),
        Op::Construct(con, args) => (Operator::Pack(con.as_u32()), args),
        Op::Field(con, index, whole) => (Operator::Part(con.as_u32(), *index), std::slice::from_ref(whole)),
        Op::Coerce(atom) => match (rep(atom.as_var()?), rep(bound)) {
            (Rep::Int | Rep::Double | Rep::Float, Rep::Word) => (Operator::Box, std::slice::from_ref(atom)),
            (Rep::Word, Rep::Int | Rep::Double | Rep::Float) => (Operator::Unbox, std::slice::from_ref(atom)),
            _ => return None,
        },
        _ => return None,
    })
}

impl Model {
    pub fn of(program: &Program, def: &Definition) -> Model {
        let mut builder = Builder { program, vars: &def.vars, model: Model::default() };
        builder.op(&def.op);
        builder.model
    }

    fn class(&mut self, program: &Program, atom: Atom) -> Id {
        if let Some(value) = program.int_value(atom) {
            return self.graph.add(Node::new(Operator::Int(value), []));
        }
        let input = Operator::Input(self.inputs.len() as u32);
        let mut as_input = || *self.inputs.entry(atom).or_insert_with(|| self.graph.add(Node::new(input, [])));
        match atom {
            Atom::Var(var) => *self.classes[var].get_or_insert_with(as_input),
            _ => as_input(),
        }
    }
}

struct Builder<'a> {
    program: &'a Program,
    vars: &'a VarTable,
    model: Model,
}

impl Visit for Builder<'_> {
    fn stmt(&mut self, stmt: &Stmt) {
        if let Stmt::Let(vars, op) = stmt
            && let [var] = vars[..]
            && let Some((operator, operands)) = operator_of(self.program, self.vars, var, op)
        {
            let node = Node::new(operator, operands.iter().map(|&atom| self.model.class(self.program, atom)));
            self.model.classes[var] = Some(self.model.graph.add(node));
        }
        self.walk_stmt(stmt);
    }
}
