//! Decides how each parameter of a function or join point is passed: not at all, evaluated, or as its fields.
//!
//! A product is passed as its fields if it is sure to be evaluated, they are read, and that adds no allocation: the
//! callee does not need it whole, or it is built for the call anyway.

mod usage;

use super::refines_types;
use super::results::Results;
use super::strictness::Strictness;
use hsc_il::{Con, Global, Program, SecondaryMap, TypeId, Var};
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
        let first_join = graph.params.len();
        usage::record(&mut graph, global, &strictness[global]);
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
