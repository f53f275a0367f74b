//! Gives a lambda more parameters where every call that reaches it has more arguments.
//!
//! No partial application of such a lambda ever exists, so no work is shared, and none is repeated. A tail call also
//! has the arguments that its own lambda gains, which makes this a greatest fixed point.

use crate::prepare::label_of;
use crate::solve::{Facts, Web};
use hsc_il::types::Shape;
use hsc_il::{
    Atom, Call, Effect, Global, Label, Lambda, Op, Program, Tail, TypeId, VarInfo, VarTable, Visit, VisitMut,
};
use indexmap::IndexMap;
use rustc_hash::FxHashMap;

const MAX_EXTRA: usize = 4;

/// What lambdas are called through.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Target {
    Web(Web),
    Global(Global),
}

/// The fewest arguments that some calls have, and whether any of those calls is performed.
#[derive(Clone, Copy, PartialEq)]
struct Supply {
    count: usize,
    performs: bool,
}

impl Supply {
    fn meet(self, other: Supply) -> Supply {
        Supply { count: self.count.min(other.count), performs: self.performs || other.performs }
    }
}

/// The arguments that each lambda gains.
pub struct Extras(IndexMap<Label, Supply>);

pub fn find(program: &Program, facts: &Facts) -> Extras {
    let mut sites = Sites { facts, owner: None, calls: FxHashMap::default(), direct: Vec::new(), lambdas: Vec::new() };
    let mut reached = FxHashMap::<Target, Vec<Label>>::default();
    for (global, def) in program.globals.iter().filter(|&(global, _)| facts.is_reached(global)) {
        reached.extend(def.lambda().map(|lambda| (Target::Global(global), vec![label_of(&lambda.site)])));
        sites.op(&def.op);
    }
    for &label in &sites.lambdas {
        if let Some(web) = facts.lambdas[&label].web {
            reached.entry(Target::Web(facts.graph.representative(web))).or_default().push(label);
        }
    }
    let unknown = facts.applications.iter().filter_map(|it| {
        let web = facts.graph.web_at(it.callee, Shape::Fun)?;
        Some((Target::Web(web), it.remaining, it.sink))
    });
    let mut by_owner = IndexMap::<Option<Label>, Vec<(Target, Supply)>>::new();
    for (target, count, sink) in unknown.chain(sites.direct) {
        let (owner, effect) = sink.and_then(|sink| sites.calls.get(&sink).copied()).unwrap_or((None, Effect::Perform));
        by_owner.entry(owner).or_default().push((target, Supply { count, performs: effect == Effect::Perform }));
    }
    let hope = Supply { count: MAX_EXTRA, performs: false };
    let mut extras = Extras(sites.lambdas.iter().map(|&label| (label, hope)).collect());
    extras.lower(facts, &reached, &by_owner);
    extras
}

impl Extras {
    fn lower(
        &mut self,
        facts: &Facts,
        reached: &FxHashMap<Target, Vec<Label>>,
        calls: &IndexMap<Option<Label>, Vec<(Target, Supply)>>,
    ) {
        let mut supplies = FxHashMap::<Target, Supply>::default();
        let mut pending: Vec<Option<Label>> = calls.keys().copied().collect();
        while let Some(owner) = pending.pop() {
            let extra = owner.and_then(|owner| self.0.get(&owner).copied()).filter(|extra| extra.count > 0);
            for &(target, own) in calls.get(&owner).into_iter().flatten() {
                let supply = extra
                    .map_or(own, |it| Supply { count: own.count + it.count, performs: own.performs || it.performs });
                let old = supplies.get(&target).copied();
                let supply = old.map_or(supply, |old| old.meet(supply));
                if old == Some(supply) {
                    continue;
                }
                supplies.insert(target, supply);
                for &label in reached.get(&target).into_iter().flatten() {
                    let Some(extra) = self.0.get_mut(&label) else { continue };
                    let lowered = extra
                        .meet(Supply { count: supply.count.saturating_sub(facts.lambdas[&label].arity), ..supply });
                    if std::mem::replace(extra, lowered) != lowered {
                        pending.push(Some(label));
                    }
                }
            }
        }
    }

    pub fn apply(&self, program: &mut Program) {
        for def in program.globals.values_mut() {
            Expand { extras: self, vars: &mut def.vars }.op(&mut def.op);
        }
    }
}

struct Sites<'a> {
    facts: &'a Facts,
    /// The enclosing lambda, unless a delay is nearer.
    owner: Option<Label>,
    /// Each call's effect, and the lambda whose tail call it is.
    calls: FxHashMap<Label, (Option<Label>, Effect)>,
    direct: Vec<(Target, usize, Option<Label>)>,
    /// Those that are called, and have one result.
    lambdas: Vec<Label>,
}

impl Sites<'_> {
    fn note(&mut self, call: &Call, owner: Option<Label>) {
        self.calls.insert(label_of(&call.site), (owner, call.effect));
        self.direct.extend(call.callee.as_global().map(|it| (Target::Global(it), call.args.len(), call.site.label)));
    }
}

impl Visit for Sites<'_> {
    fn op(&mut self, op: &Op) {
        let owner = match op {
            Op::Call(call) => return self.note(call, None),
            Op::Lambda(lambda) if lambda.results.len() == 1 => {
                lambda.site.label.filter(|it| self.facts.active.contains(it))
            }
            _ => None,
        };
        self.lambdas.extend(owner);
        let outer = std::mem::replace(&mut self.owner, owner);
        self.walk_op(op);
        self.owner = outer;
    }

    fn call(&mut self, call: &Call) {
        self.note(call, self.owner);
    }
}

struct Expand<'a> {
    extras: &'a Extras,
    vars: &'a mut VarTable,
}

impl Expand<'_> {
    fn expand(&mut self, lambda: &mut Lambda, extra: Supply) {
        let params: Vec<_> = (0..extra.count).map(|_| self.vars.push(VarInfo::default())).collect();
        let effect = if extra.performs { Effect::Perform } else { Effect::Pure };
        let model = Call::new(Atom::Int(0), params.iter().copied().map(Atom::Var).collect(), effect, lambda.site.place);
        ApplyResult(model).block(&mut lambda.body);
        lambda.params.extend(params);
        lambda.results = vec![TypeId::ANY];
        lambda.takes_dictionaries = false;
    }
}

impl VisitMut for Expand<'_> {
    fn op(&mut self, op: &mut Op) {
        self.walk_op(op);
        if let Op::Lambda(lambda) = op
            && let Some(&extra) = self.extras.0.get(&label_of(&lambda.site)).filter(|extra| extra.count > 0)
        {
            self.expand(lambda, extra);
        }
    }
}

/// Calls whatever a body returns, as this call does its callee.
struct ApplyResult(Call);

impl VisitMut for ApplyResult {
    fn op(&mut self, _: &mut Op) {}

    fn tail(&mut self, tail: &mut Tail) {
        match tail {
            Tail::Return(atoms) => *tail = Tail::Call(Call { callee: atoms[0], ..self.0.clone() }),
            Tail::Call(call) => {
                call.args.extend(&self.0.args);
                if self.0.effect == Effect::Perform {
                    call.effect = Effect::Perform;
                }
            }
            _ => self.walk_tail(tail),
        }
    }
}
