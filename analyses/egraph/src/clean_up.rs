//! Rewrites the pure statements of final code to the cheapest that the rules show equal.
//!
//! Keeps types and evaluation order.
//!
//! Note [The skeleton stays]
//! One graph holds a definition's pure operations, but knows nothing of scopes or guards. So each statement is
//! replaced where it stands, using only variables in scope there and primitives that cannot fail. The replacement
//! never costs more than the statement did, whatever else still needs the old operands.

use crate::Rules;
use crate::graph::{Constants, Graph, TreeCost, operands_of, saturate};
use crate::language::{Node, Operator, is_arithmetic};
use crate::model::Model;
use egg::{Extractor, Id};
use hsc_il::{
    Atom, Block, Definition, Op, Program, Purity, SecondaryMap, Stmt, TypeId, Var, VarInfo, VarTable, VisitMut,
};
use rustc_hash::FxHashMap;

pub fn clean_up(program: &mut Program, rules: &Rules) {
    for global in program.globals.keys() {
        let mut def = std::mem::replace(&mut program.globals[global], Definition::placeholder());
        clean_up_definition(program, &mut def, rules);
        program.globals[global] = def;
    }
}

pub fn clean_up_definition(program: &Program, def: &mut Definition, rules: &Rules) {
    let Model { mut graph, classes, .. } = Model::of(program, def);
    if graph.is_empty() {
        return;
    }
    saturate(&mut graph, rules);
    let best = Extractor::new(&graph, TreeCost);
    let (in_scope, bound) = Default::default();
    Rewriter { graph: &graph, best, classes, vars: &mut def.vars, in_scope, bound }.op(&mut def.op);
    DropUnused::default().op(&mut def.op);
}

/// Removes the pure statements that nothing needs any more. It works backwards, so it sees uses first.
#[derive(Default)]
struct DropUnused {
    is_used: SecondaryMap<Var, bool>,
}

impl VisitMut for DropUnused {
    fn atom(&mut self, atom: &mut Atom) {
        if let Atom::Var(var) = atom {
            self.is_used[*var] = true;
        }
    }

    fn block(&mut self, block: &mut Block) {
        self.tail(&mut block.tail);
        block.stmts.reverse();
        block.stmts.retain_mut(|stmt| match stmt {
            Stmt::Let(vars, op) if is_pure(op) && !vars.iter().any(|&var| self.is_used[var]) => false,
            _ => {
                self.stmt(stmt);
                true
            }
        });
        block.stmts.reverse();
    }
}

fn is_pure(op: &Op) -> bool {
    matches!(op, Op::Coerce(_) | Op::Construct(..) | Op::Field(..))
        || matches!(op, Op::Prim(it, _) if is_arithmetic(*it))
}

/// See Note [The skeleton stays].
struct Rewriter<'a> {
    graph: &'a Graph,
    best: Extractor<'a, TreeCost, Node, Constants>,
    classes: SecondaryMap<Var, Option<Id>>,
    vars: &'a mut VarTable,
    /// The outermost variable of each class and type.
    in_scope: FxHashMap<(Id, TypeId), Var>,
    /// The keys of `in_scope`, in the order that they came.
    bound: Vec<(Id, TypeId)>,
}

impl Rewriter<'_> {
    fn class(&self, var: Var) -> Option<Id> {
        self.classes[var].map(|class| self.graph.find(class))
    }

    fn at_hand(&self, class: Id, ty: TypeId) -> Option<Atom> {
        let constant = self.graph[class].data.filter(|_| ty == TypeId::INT).map(Atom::Int);
        constant.or_else(|| self.in_scope.get(&(self.graph.find(class), ty)).map(|&var| var.into()))
    }

    /// Computes an int from what is in scope, adding statements for the operands that are not.
    fn compute(&mut self, class: Id, budget: &mut u64, before: &mut Vec<Stmt>) -> Option<Op> {
        let node = self.best.find_best_node(class).clone();
        let Operator::Prim(prim) = node.operator else { return None };
        *budget = budget.checked_sub(node.operator.cost()).filter(|_| prim.info().purity == Purity::Total)?;
        let operand = |&class: &Id| {
            self.at_hand(class, TypeId::INT).or_else(|| {
                let op = self.compute(class, budget, before)?;
                let var = self.vars.push(VarInfo { ty: TypeId::INT, ..VarInfo::default() });
                before.push(Stmt::bind(var, op));
                Some(var.into())
            })
        };
        Some(Op::Prim(prim, node.operands.iter().map(operand).collect::<Option<_>>()?))
    }

    fn replacement(&mut self, var: Var, op: &Op, before: &mut Vec<Stmt>) -> Option<Op> {
        let class = self.class(var)?;
        let copy = self.at_hand(class, self.vars[var].ty).map(Op::Coerce);
        match *op {
            // To load a field again is cheaper than to keep it alive, so only a known constructor's are forwarded.
            Op::Field(con, _, whole) => {
                let mut built = operands_of(self.graph, self.class(whole.as_var()?)?, Operator::Pack(con.as_u32()));
                built.next().and(copy)
            }
            Op::Prim(prim, _) if is_arithmetic(prim) && copy.is_none() => {
                let (mut added, mut budget) = (Vec::new(), Operator::Prim(prim).cost());
                self.compute(class, &mut budget, &mut added).inspect(|_| before.append(&mut added))
            }
            _ => copy,
        }
    }

    fn scoped(&mut self, work: impl FnOnce(&mut Self)) {
        let outer = self.bound.len();
        work(self);
        for key in self.bound.drain(outer..) {
            self.in_scope.remove(&key);
        }
    }
}

impl VisitMut for Rewriter<'_> {
    fn binder(&mut self, var: &mut Var) {
        let Some(key) = self.class(*var).map(|class| (class, self.vars[*var].ty)) else { return };
        self.in_scope.entry(key).or_insert_with(|| {
            self.bound.push(key);
            *var
        });
    }

    fn stmt(&mut self, stmt: &mut Stmt) {
        let Stmt::Joins(joins) = stmt else { return self.walk_stmt(stmt) };
        for join in joins {
            self.scoped(|this| {
                this.binders(&mut join.params);
                this.block(&mut join.body);
            });
        }
    }

    fn block(&mut self, block: &mut Block) {
        self.scoped(|this| {
            for mut stmt in std::mem::take(&mut block.stmts) {
                if let Stmt::Let(vars, op) = &mut stmt
                    && let [var] = vars[..]
                    && let Some(better) = this.replacement(var, op, &mut block.stmts)
                {
                    *op = better;
                }
                this.stmt(&mut stmt);
                block.stmts.push(stmt);
            }
            this.tail(&mut block.tail);
        });
    }
}
