//! Backward strictness analysis: which variables a block is sure to force before it does any I/O.
//!
//! A bottom counts as forcing everything, as imprecise exceptions allow. Reads and writes of the heap do not stop a
//! demand, but I/O and a precise raise do.

use super::exact_callee;
use hsc_il::{Atom, Block, Call, Effect, Global, Join, Op, Program, Purity, SecondaryMap, Stmt, Tail, Var};
use rustc_hash::{FxHashMap, FxHashSet};

/// What is known of one definition.
#[derive(Clone, Default)]
pub struct Strictness {
    /// The parameters, of it and of its join points, that are sure to be forced.
    pub params: FxHashSet<Var>,
    /// The thunks that are sure to be forced.
    pub thunks: FxHashSet<Var>,
    /// For each loop, the variables from outside that it is sure to force.
    pub loops: FxHashMap<Var, Vec<Var>>,
}

#[derive(Clone, Default, PartialEq)]
struct Signature {
    strict: Vec<bool>,
    diverges: bool,
    does_io: bool,
}

/// Sorted.
#[derive(Clone, Default, PartialEq)]
struct Demands {
    forced: Vec<Var>,
    diverges: bool,
}

impl Demands {
    const BOTTOM: Demands = Demands { forced: Vec::new(), diverges: true };

    fn add(&mut self, atom: Atom) {
        if let Some((var, Err(at))) = atom.as_var().map(|var| (var, self.forced.binary_search(&var))) {
            self.forced.insert(at, var);
        }
    }

    fn take(&mut self, var: Var) -> bool {
        self.forced.binary_search(&var).map(|at| self.forced.remove(at)).is_ok()
    }

    /// What holds whichever of the two happens.
    fn either(mut self, other: Demands) -> Demands {
        match (self.diverges, other.diverges) {
            (true, false) => return other,
            (false, true) => {}
            _ => self.forced.retain(|var| other.forced.binary_search(var).is_ok()),
        }
        self
    }
}

pub fn analyse(program: &Program, order: &[Vec<Global>]) -> SecondaryMap<Global, Strictness> {
    let (mut signatures, mut all) = (SecondaryMap::new(), SecondaryMap::new());
    for group in order {
        for &global in group {
            let arity = program.globals[global].lambda().map_or(0, |lambda| lambda.params.len());
            signatures[global] = Signature { strict: vec![true; arity], diverges: true, does_io: false };
        }
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &global in group {
                let mut analysis = Analysis::new(program, &signatures);
                let signature = analysis.definition(global);
                let is_recursive = group.len() > 1 || analysis.callees.contains(&global);
                all[global] = analysis.found;
                changed |= is_recursive && signature != signatures[global];
                signatures[global] = signature;
            }
        }
    }
    all
}

struct Analysis<'a> {
    program: &'a Program,
    signatures: &'a SecondaryMap<Global, Signature>,
    /// Each join point's strict parameters and its demands on other variables.
    joins: FxHashMap<Var, (Vec<bool>, Demands)>,
    /// A join point that is here once its own body has been seen is a loop.
    jumped_to: FxHashSet<Var>,
    found: Strictness,
    callees: FxHashSet<Global>,
    does_io: bool,
}

impl<'a> Analysis<'a> {
    fn new(program: &'a Program, signatures: &'a SecondaryMap<Global, Signature>) -> Self {
        let (joins, jumped_to, found, callees) = Default::default();
        Analysis { program, signatures, joins, jumped_to, found, callees, does_io: false }
    }

    fn definition(&mut self, global: Global) -> Signature {
        let op = &self.program.globals[global].op;
        let Op::Lambda(lambda) = op else {
            self.inner(op);
            return Signature::default();
        };
        let mut demands = self.block(&lambda.body);
        let old = &self.signatures[global];
        let strict = self.params(&lambda.params, &mut demands, &old.strict);
        Signature { strict, diverges: demands.diverges && old.diverges, does_io: self.does_io || old.does_io }
    }

    /// Takes the parameters out of the demands. One that was not strict before stays so, which makes iteration end.
    fn params(&mut self, params: &[Var], demands: &mut Demands, before: &[bool]) -> Vec<bool> {
        let strict = |(&param, &was_strict): (&Var, &bool)| {
            let is_forced = demands.take(param);
            // Evaluating the arguments of a function that only fails would gain nothing.
            if is_forced && was_strict && !demands.diverges {
                self.found.params.insert(param);
            } else {
                self.found.params.remove(&param);
            }
            (is_forced || demands.diverges) && was_strict
        };
        params.iter().zip(before).map(strict).collect()
    }

    /// Analyses the inside of an allocation, and gives what forcing it demands.
    fn inner(&mut self, op: &Op) -> Demands {
        let does_io = self.does_io;
        let demands = match op {
            Op::Lambda(lambda) => self.block(&lambda.body),
            Op::Delay(delay) => self.block(&delay.body),
            _ => Demands::default(),
        };
        self.does_io = does_io;
        demands
    }

    fn block(&mut self, block: &Block) -> Demands {
        for stmt in &block.stmts {
            if let Stmt::Joins(joins) = stmt {
                self.join_points(joins);
            }
        }
        let mut demands = self.tail(&block.tail);
        for stmt in block.stmts.iter().rev() {
            match stmt {
                Stmt::Let(vars, op) => self.operation(vars, op, &mut demands),
                Stmt::Rec(bindings) => bindings.iter().for_each(|(var, op)| {
                    self.inner(op);
                    demands.take(*var);
                }),
                Stmt::Joins(joins) => {
                    if let Some(outer) = self.found.loops.get_mut(&joins[0].name) {
                        *outer =
                            if demands.diverges { Vec::new() } else { self.joins[&joins[0].name].1.forced.clone() };
                        outer.retain(|var| demands.forced.binary_search(var).is_ok());
                    }
                }
            }
        }
        demands
    }

    fn join_points(&mut self, joins: &[Join]) {
        for join in joins {
            self.jumped_to.remove(&join.name);
            self.joins.entry(join.name).or_insert_with(|| (vec![true; join.params.len()], Demands::BOTTOM));
        }
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for join in joins {
                let mut demands = self.block(&join.body);
                let old = self.joins[&join.name].clone();
                let strict = self.params(&join.params, &mut demands, &old.0);
                let new = (strict, if old.1 == Demands::BOTTOM { demands } else { demands.either(old.1.clone()) });
                let loops = joins.len() > 1 || self.jumped_to.contains(&join.name);
                if loops {
                    self.found.loops.entry(joins[0].name).or_default();
                }
                changed |= loops && new != old;
                self.joins.insert(join.name, new);
            }
        }
    }

    fn tail(&mut self, tail: &Tail) -> Demands {
        let mut demands = Demands::default();
        match tail {
            Tail::Call(call) => self.call(call, &mut demands),
            Tail::Jump(join, args) => {
                self.jumped_to.insert(*join);
                let (strict, free) = &self.joins[join];
                demands = free.clone();
                args.iter()
                    .zip(strict)
                    .filter(|(_, strict)| **strict && !free.diverges)
                    .for_each(|(&arg, _)| demands.add(arg));
            }
            Tail::Case(case) => {
                demands = case.blocks().map(|arm| self.block(arm)).reduce(Demands::either).unwrap_or(Demands::BOTTOM);
            }
            Tail::Raise(Effect::Pure, _) | Tail::Unreachable => demands = Demands::BOTTOM,
            Tail::Raise(Effect::Perform, _) => self.does_io = true,
            Tail::Return(_) | Tail::Dispatch(..) => {}
        }
        demands
    }

    fn stop(&mut self, demands: &mut Demands) {
        *demands = Demands::default();
        self.does_io = true;
    }

    fn call(&mut self, call: &Call, demands: &mut Demands) {
        let callee = exact_callee(self.program, call).map(|(global, _)| global);
        self.callees.extend(callee);
        let signature = callee.map(|global| &self.signatures[global]);
        if call.effect == Effect::Perform && signature.is_none_or(|signature| signature.does_io) {
            self.stop(demands);
        }
        match signature {
            Some(Signature { diverges: true, .. }) => *demands = Demands::BOTTOM,
            Some(Signature { strict, .. }) => {
                call.args.iter().zip(strict).filter(|it| *it.1).for_each(|it| demands.add(*it.0))
            }
            None => {}
        }
    }

    fn operation(&mut self, vars: &[Var], op: &Op, demands: &mut Demands) {
        let is_forced = vars.iter().filter(|&&var| demands.take(var)).count() > 0;
        match op {
            Op::Force(thunk) => demands.add(*thunk),
            Op::Narrow(atom) if is_forced => demands.add(*atom),
            Op::Call(call) => self.call(call, demands),
            Op::Prim(prim, _) if prim.info().purity == Purity::External => self.stop(demands),
            Op::Foreign(foreign, _) if foreign.effect == Effect::Perform => self.stop(demands),
            Op::Try(_) => self.stop(demands),
            Op::Lambda(_) => drop(self.inner(op)),
            Op::Delay(_) => {
                let inner = self.inner(op);
                self.found.thunks.remove(&vars[0]);
                if is_forced && !demands.diverges && !inner.diverges {
                    inner.forced.into_iter().for_each(|var| demands.add(var.into()));
                    self.found.thunks.insert(vars[0]);
                }
            }
            _ => {}
        }
    }
}
