//! Constructed product results, after Baker-Finch, Glynn and Peyton Jones: which results are best returned as
//! their fields.

use super::{exact_callee, is_product, refines_types};
use crate::term::shape::{each_block, lets};
use hsc_il::{Atom, Con, Global, Lambda, Op, Program, SecondaryMap, Stmt, Tail, TypeId, Var, Visit};
use rustc_hash::{FxHashMap, FxHashSet};

/// A function returns at most this many values.
const MAX_RESULTS: usize = 6;

/// For each result of a function, the product to return in pieces. Empty if there is none.
pub type Results = SecondaryMap<Global, Vec<Option<Con>>>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Returned {
    /// Nothing, or only values whose fields are at hand.
    Neutral,
    Built(Con),
    Other,
}

impl Returned {
    fn or(self, other: Returned) -> Returned {
        match (self, other) {
            (Returned::Neutral, it) | (it, Returned::Neutral) => it,
            _ if self == other => self,
            _ => Returned::Other,
        }
    }
}

pub fn analyse(program: &Program, order: &[Vec<Global>]) -> Results {
    let mut returned: SecondaryMap<Global, Vec<Returned>> = SecondaryMap::new();
    let mut tail_callees: SecondaryMap<Global, Vec<Global>> = SecondaryMap::new();
    for group in order {
        for &global in group {
            let Some(lambda) = program.globals[global].lambda() else { continue };
            (returned[global], tail_callees[global]) = own_results(program, global, lambda);
        }
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for (&global, &callee) in
                group.iter().flat_map(|global| tail_callees[*global].iter().map(move |it| (global, it)))
            {
                let merged: Vec<_> =
                    returned[global].iter().zip(&returned[callee]).map(|(own, its)| own.or(*its)).collect();
                changed |= merged != returned[global];
                returned[global] = merged;
            }
        }
    }
    // A tail call stays one because both ends return in the same way.
    let mut pending = inspected_results(program);
    let (mut results, mut seen) = (Results::new(), FxHashSet::default());
    while let Some(global) = pending.pop() {
        if seen.insert(global) {
            results[global] = plan(program, &returned[global]);
            pending.extend(tail_callees[global].iter().filter(|_| !results[global].is_empty()));
        }
    }
    results
}

fn plan(program: &Program, returned: &[Returned]) -> Vec<Option<Con>> {
    let mut count = returned.len();
    let choose = |returned: &Returned| {
        let Returned::Built(con) = *returned else { return None };
        let fields = &program.cons[con].fields;
        // The one result of a pure call must be a value.
        let is_allowed = count + fields.len() - 1 <= MAX_RESULTS && fields[..] != [TypeId::ANY];
        is_allowed.then(|| count += fields.len() - 1).map(|()| con)
    };
    Some(returned.iter().map(choose).collect::<Vec<_>>())
        .filter(|plan| plan.iter().any(Option::is_some))
        .unwrap_or_default()
}

/// What a function returns itself, and the functions that it leaves that to.
fn own_results(program: &Program, global: Global, lambda: &Lambda) -> (Vec<Returned>, Vec<Global>) {
    let def = &program.globals[global];
    let is_fixed = Some(global) == program.main || def.role.is_some() || refines_types(program, &def.op);
    let mut results = vec![if is_fixed { Returned::Other } else { Returned::Neutral }; lambda.results.len()];
    let mut callees = Vec::new();
    let mut made: FxHashMap<Var, Returned> = FxHashMap::default();
    let neutral = |params: &[Var]| {
        params
            .iter()
            .filter(|&&it| def.vars[it].ty != TypeId::ANY)
            .map(|&it| (it, Returned::Neutral))
            .collect::<Vec<_>>()
    };
    made.extend(neutral(&lambda.params));
    each_block(&lambda.body, &mut |block| {
        for stmt in &block.stmts {
            if let Stmt::Joins(joins) = stmt {
                joins.iter().for_each(|join| made.extend(neutral(&join.params)));
            }
        }
        for (vars, op) in lets(block) {
            match op {
                Op::Construct(con, _) if is_product(program, *con) => _ = made.insert(vars[0], Returned::Built(*con)),
                Op::Force(Atom::Var(thunk)) if lambda.params.contains(thunk) => {
                    _ = made.insert(vars[0], Returned::Neutral)
                }
                _ => {}
            }
        }
        match &block.tail {
            Tail::Return(atoms) => {
                for (result, atom) in results.iter_mut().zip(atoms) {
                    *result = result.or(match *atom {
                        Atom::Var(var) => made.get(&var).copied().unwrap_or(Returned::Other),
                        Atom::Global(it) if matches!(program.globals[it].op, Op::Construct(..)) => Returned::Neutral,
                        _ => Returned::Other,
                    });
                }
            }
            Tail::Call(call) => match exact_callee(program, call) {
                Some((callee, _)) => callees.push(callee),
                None => results.fill(Returned::Other),
            },
            _ => {}
        }
    });
    (results, callees)
}

/// The functions that have a caller which reads a field of a result, or passes one on to a known function.
fn inspected_results(program: &Program) -> Vec<Global> {
    struct Finder<'p> {
        program: &'p Program,
        results: FxHashMap<Var, Global>,
        found: Vec<Global>,
    }
    impl Finder<'_> {
        fn inspect(&mut self, atoms: &[Atom]) {
            self.found.extend(atoms.iter().filter_map(|atom| self.results.remove(&atom.as_var()?)));
        }
    }
    impl Visit for Finder<'_> {
        fn stmt(&mut self, stmt: &Stmt) {
            match stmt {
                Stmt::Let(vars, Op::Call(call)) => {
                    if let Some((callee, _)) = exact_callee(self.program, call) {
                        self.results.extend(vars.iter().map(|&var| (var, callee)));
                    }
                }
                Stmt::Let(_, Op::Field(_, _, subject) | Op::Force(subject)) => self.inspect(&[*subject]),
                _ => {}
            }
            self.walk_stmt(stmt);
        }

        fn call(&mut self, call: &hsc_il::Call) {
            if call.callee.as_global().is_some() {
                self.inspect(&call.args);
            }
        }

        fn tail(&mut self, tail: &Tail) {
            if let Tail::Jump(_, args) = tail {
                self.inspect(args);
            }
            self.walk_tail(tail);
        }
    }
    let mut finder = Finder { program, results: FxHashMap::default(), found: Vec::new() };
    for def in program.globals.values() {
        finder.results.clear();
        finder.op(&def.op);
    }
    finder.found
}
