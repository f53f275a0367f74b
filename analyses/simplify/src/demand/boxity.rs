//! Decides how each parameter of a function or join point is passed: not at all, evaluated, or as its fields.
//!
//! A product is passed as its fields if it is sure to be evaluated, they are read, and that adds no allocation: the
//! callee does not need it whole, or it is built for the call anyway.

use super::results::Results;
use super::strictness::Strictness;
use super::{exact_callee, is_product, refines_types};
use crate::term::shape::is_cold;
use hsc_il::{Atom, Block, Call, Con, Global, Op, Program, SecondaryMap, Stmt, Tail, TypeId, Var, Visit};
use rustc_hash::FxHashMap;

/// Unboxing stops at this many parameters.
const MAX_PARAMS: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Passing {
    Unchanged,
    Absent,
    Evaluated,
    Fields(Con),
}

/// A function, or a join point in it.
pub type Callable = (Global, Option<Var>);

/// Only those with some change.
pub type Params = FxHashMap<Callable, Vec<Passing>>;

#[derive(Default)]
struct Param {
    is_strict: bool,
    is_value: bool,
    is_used: bool,
    is_needed_whole: bool,
    /// The product whose fields are read from it.
    product: Option<Con>,
    /// A read shows its type only beneath a match.
    is_refined: bool,
    /// How many calls there are, and how many of them build it.
    calls: u32,
    builders: u32,
    built_with: Option<Con>,
    is_rebuilt_by_recursion: bool,
    /// The parameters that are passed on as this one.
    sources: Vec<usize>,
}

pub fn analyse(program: &Program, strictness: &SecondaryMap<Global, Strictness>, results: &Results) -> Params {
    let mut graph = Graph { program, results, params: Vec::new(), callables: FxHashMap::default(), order: Vec::new() };
    for (global, def) in &program.globals {
        if let Some(lambda) = def.lambda() {
            graph.declare((global, None), &lambda.params, &strictness[global]);
        }
    }
    for (global, def) in &program.globals {
        let (aliases, built) = Default::default();
        let strictness = &strictness[global];
        let mut usage = Usage {
            graph: &mut graph,
            global,
            strictness,
            aliases,
            built,
            within: Vec::new(),
            is_cold: false,
            depth: 0,
        };
        let first_join = usage.graph.params.len();
        if let Some(lambda) = def.lambda() {
            usage.enter((global, None), &lambda.params);
        }
        usage.op(&def.op);
        if refines_types(program, &def.op) {
            let own = graph.callables.get(&(global, None)).cloned().unwrap_or_default();
            own.chain(first_join..graph.params.len()).for_each(|param| graph.params[param].is_refined = true);
        }
    }
    graph.solve()
}

struct Graph<'a> {
    program: &'a Program,
    results: &'a Results,
    params: Vec<Param>,
    callables: FxHashMap<Callable, std::ops::Range<usize>>,
    order: Vec<Callable>,
}

impl Graph<'_> {
    fn declare(&mut self, callable: Callable, params: &[Var], strictness: &Strictness) {
        let vars = &self.program.globals[callable.0].vars;
        let first = self.params.len();
        self.params.extend(params.iter().map(|param| Param {
            is_strict: strictness.params.contains(param),
            is_value: vars[*param].ty != TypeId::ANY,
            ..Param::default()
        }));
        self.callables.insert(callable, first..self.params.len());
        self.order.push(callable);
    }

    /// Carries a fact from each parameter that has it to those passed as that one, until nothing changes.
    fn spread(&mut self, has: impl Fn(&Param) -> bool, give: impl Fn(Option<Con>, &mut Param) -> bool) {
        let mut pending: Vec<_> = (0..self.params.len()).filter(|&param| has(&self.params[param])).collect();
        while let Some(param) = pending.pop() {
            for source in self.params[param].sources.clone() {
                let product = self.params[param].product;
                if give(product, &mut self.params[source]) && has(&self.params[source]) {
                    pending.push(source);
                }
            }
        }
    }

    fn solve(mut self) -> Params {
        let fixed: Vec<_> = self
            .order
            .iter()
            .filter(|callable| self.is_fixed(**callable))
            .map(|it| self.callables[it].clone())
            .collect();
        for param in fixed.into_iter().flatten() {
            self.params[param] = Param {
                is_used: true,
                is_refined: true,
                sources: std::mem::take(&mut self.params[param].sources),
                ..Param::default()
            };
        }
        self.spread(|param| param.is_used, |_, source| !std::mem::replace(&mut source.is_used, true));
        self.spread(
            |param| param.product.is_some() && !param.is_refined,
            |product, source| source.product.is_none() && std::mem::replace(&mut source.product, product).is_none(),
        );
        self.spread(
            |param| param.is_used && param.unboxed().is_none(),
            |_, source| !std::mem::replace(&mut source.is_needed_whole, true),
        );
        let plans = self.order.iter().map(|&callable| (callable, self.plan(callable)));
        plans.filter(|(_, plan)| plan.iter().any(|&passing| passing != Passing::Unchanged)).collect()
    }

    /// Whether a function must keep its parameters, or has no call that could gain from a change.
    fn is_fixed(&self, callable: Callable) -> bool {
        let (global, None) = callable else { return false };
        let def = &self.program.globals[global];
        let is_called = self.params[self.callables[&callable].clone()].first().is_some_and(|param| param.calls > 0);
        !is_called || def.role.is_some() || Some(global) == self.program.main
    }

    fn plan(&self, callable: Callable) -> Vec<Passing> {
        let params = &self.params[self.callables[&callable].clone()];
        let mut count = params.iter().filter(|param| param.is_used).count();
        let passing = |param: &Param| match param.unboxed().map(|con| (con, self.program.cons[con].fields.len())) {
            _ if !param.is_used => Passing::Absent,
            Some((con, fields)) if count + fields - 1 <= MAX_PARAMS => {
                count += fields - 1;
                Passing::Fields(con)
            }
            _ if param.is_strict && !param.is_value => Passing::Evaluated,
            _ => Passing::Unchanged,
        };
        let plan: Vec<_> = params.iter().map(passing).collect();
        // A function keeps one parameter, so there is nothing to gain from dropping its only one.
        if callable.1.is_none() && plan == [Passing::Absent] { Vec::new() } else { plan }
    }
}

impl Param {
    fn unboxed(&self) -> Option<Con> {
        let is_always_built = self.calls > 0 && self.builders == self.calls;
        let product = self.product.filter(|_| !self.is_refined && (self.is_strict || self.is_value));
        let is_free = !self.is_needed_whole || self.is_rebuilt_by_recursion || is_always_built;
        product.filter(|&con| is_free && self.built_with.is_none_or(|built| built == con))
    }
}

/// Records how one definition uses its parameters and those of its join points.
struct Usage<'a, 'g> {
    graph: &'a mut Graph<'g>,
    global: Global,
    strictness: &'a Strictness,
    /// The parameter that a variable is, or is the forced value of.
    aliases: FxHashMap<Var, usize>,
    built: FxHashMap<Var, Con>,
    /// The function and join points whose bodies enclose the code in hand.
    within: Vec<Callable>,
    is_cold: bool,
    /// How many lambdas and delays enclose it, the definition's own included.
    depth: u32,
}

impl Usage<'_, '_> {
    fn enter(&mut self, callable: Callable, params: &[Var]) {
        self.aliases.extend(params.iter().copied().zip(self.graph.callables[&callable].clone()));
        self.within.push(callable);
    }

    fn param(&mut self, atom: Atom) -> Option<&mut Param> {
        Some(&mut self.graph.params[*self.aliases.get(&atom.as_var()?)?])
    }

    fn read(&mut self, subject: Atom, con: Con) {
        let product = is_product(self.graph.program, con).then_some(con);
        if let Some(param) = self.param(subject) {
            (param.is_used, param.product) = (true, product);
        }
    }

    fn pass(&mut self, callable: Callable, args: &[Atom]) {
        let is_recursive = self.within.contains(&callable);
        for (&arg, target) in args.iter().zip(self.graph.callables[&callable].clone()) {
            let source = arg.as_var().and_then(|var| self.aliases.get(&var)).copied();
            let built = arg.as_var().and_then(|var| self.built.get(&var)).copied();
            if self.is_cold && source != Some(target) {
                self.atom(&arg);
            }
            let param = &mut self.graph.params[target];
            param.sources.extend(source.filter(|_| !self.is_cold));
            param.calls += 1;
            param.builders += u32::from(built.is_some());
            param.built_with = param.built_with.or(built);
            param.is_rebuilt_by_recursion |= is_recursive && built.is_some();
        }
    }
}

impl Visit for Usage<'_, '_> {
    fn atom(&mut self, atom: &Atom) {
        let is_cold = self.is_cold;
        if let Some(param) = self.param(*atom) {
            param.is_used = true;
            param.is_needed_whole |= !is_cold;
        }
    }

    fn block(&mut self, block: &Block) {
        let was_cold = self.is_cold;
        self.is_cold |= is_cold(block);
        self.walk_block(block);
        self.is_cold = was_cold;
    }

    fn stmt(&mut self, stmt: &Stmt) {
        match stmt {
            Stmt::Let(vars, Op::Force(thunk)) => {
                if let Some(&param) = thunk.as_var().and_then(|var| self.aliases.get(&var)) {
                    self.graph.params[param].is_used = true;
                    self.aliases.insert(vars[0], param);
                }
            }
            Stmt::Let(_, Op::Field(con, _, subject)) => self.read(*subject, *con),
            Stmt::Joins(joins) => {
                joins
                    .iter()
                    .for_each(|join| self.graph.declare((self.global, Some(join.name)), &join.params, self.strictness));
                for join in joins {
                    self.enter((self.global, Some(join.name)), &join.params);
                    self.block(&join.body);
                    self.within.pop();
                }
            }
            _ => {
                match stmt {
                    Stmt::Let(vars, Op::Construct(con, _)) => _ = self.built.insert(vars[0], *con),
                    Stmt::Let(vars, Op::Call(call)) => {
                        let pieces =
                            exact_callee(self.graph.program, call).map(|(callee, _)| &self.graph.results[callee]);
                        self.built.extend(
                            vars.iter()
                                .zip(pieces.into_iter().flatten())
                                .filter_map(|(var, con)| Some((*var, (*con)?))),
                        );
                    }
                    _ => {}
                }
                self.walk_stmt(stmt);
            }
        }
    }

    fn op(&mut self, op: &Op) {
        self.depth += 1;
        self.walk_op(op);
        self.depth -= 1;
    }

    fn call(&mut self, call: &Call) {
        match exact_callee(self.graph.program, call) {
            Some((callee, _)) => self.pass((callee, None), &call.args),
            None => self.walk_call(call),
        }
    }

    fn tail(&mut self, tail: &Tail) {
        match tail {
            Tail::Jump(join, args) => self.pass((self.global, Some(*join)), args),
            Tail::Return(atoms) if self.depth == 1 && !self.graph.results[self.global].is_empty() => {
                for (atom, pieces) in atoms.iter().zip(&self.graph.results[self.global]) {
                    match *pieces {
                        Some(con) => self.read(*atom, con),
                        None => self.atom(atom),
                    }
                }
            }
            _ => self.walk_tail(tail),
        }
    }
}
