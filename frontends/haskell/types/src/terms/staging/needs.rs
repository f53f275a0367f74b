//! Which classes of generalised arrows the flattening of a term uses.
//!
//! This foresees what `Control.GArrow.Normalise` and `Control.GArrow.Wiring` do at run time, and they explain the
//! method. It follows only the order in which wires are used, and builds nothing.

use super::term::{Operation, Term};
use crate::elaborated::Var;
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeMap;
use std::rc::Rc;

/// The term is not yet known to be well typed, so its evaluation might not end.
const MOST_STEPS: u32 = 50_000;

const REORDERS: &str = "uses values in another order than it gets them";

/// Each is the class `GArrow` followed by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Need {
    Drop,
    Copy,
    Swap,
    Loop,
    Sum,
    Constant,
    Primitive,
}

pub enum Obstacle {
    /// Named as in "the code has ..".
    NotFirstOrder(&'static str),
    /// Only the run can tell.
    Unknown,
}

type Outcome<T> = Result<T, Obstacle>;

/// Each with its first reason, as in "this code, which ..".
type Needs = BTreeMap<Need, String>;

/// The number of its source, and then a 0 or a 1 for each pair that it is inside.
type Wire = Vec<u32>;

#[derive(Clone)]
enum Value<'t> {
    Wire(Wire),
    Unit,
    Pair(Rc<[Value<'t>; 2]>),
    Injected(usize, Rc<Value<'t>>),
    /// A term with too few arguments. For a host's value that has had some, the wire is its result so far.
    Waiting(&'t Term, Scope<'t>, Vec<Value<'t>>, Option<Wire>),
}

#[derive(Clone, Default)]
struct Scope<'t>(Option<Rc<(Var, Value<'t>, Scope<'t>)>>);

impl<'t> Scope<'t> {
    fn get(&self, variable: Var) -> Outcome<Value<'t>> {
        let mut entries = std::iter::successors(self.0.as_deref(), |entry| entry.2.0.as_deref());
        entries.find(|entry| entry.0 == variable).map(|entry| entry.1.clone()).ok_or(Obstacle::Unknown)
    }
}

/// The wires that some part of the term takes, in order, and what it needs.
#[derive(Default)]
struct Usage {
    wires: Vec<Wire>,
    needs: Needs,
}

impl Usage {
    fn of(wires: Vec<Wire>, need: Need, why: String) -> Usage {
        Usage { wires, needs: Needs::from([(need, why)]) }
    }
}

#[derive(Default)]
struct Evaluator<'t> {
    fuel_used: u32,
    sources: u32,
    /// The steps of the innermost block, each with the wire that it makes.
    steps: Vec<(Wire, Usage)>,
    /// What the enclosing branches have found wires to be.
    facts: Vec<(Wire, usize, Value<'t>)>,
    units: FxHashSet<Wire>,
    names: FxHashMap<Wire, ustr::Ustr>,
}

pub fn needs(term: &Term) -> Outcome<Vec<(Need, String)>> {
    let mut evaluator = Evaluator::default();
    let input = evaluator.fresh();
    let mut usage = evaluator.block(|it| it.evaluate(term, &Scope::default(), vec![Value::Wire(input.clone())]))?;
    evaluator.feed(&[input], &mut usage);
    Ok(usage.needs.into_iter().collect())
}

fn part(wire: &Wire, side: usize) -> Wire {
    [&wire[..], &[side as u32]].concat()
}

/// The wires from outside a block, each once and without those that are part of another.
fn context<'w>(wires: impl Iterator<Item = &'w Wire> + Clone) -> Vec<Wire> {
    let mut roots: Vec<Wire> = Vec::new();
    for wire in wires.clone() {
        if !roots.contains(wire) && !wires.clone().any(|other| other != wire && wire.starts_with(other)) {
            roots.push(wire.clone());
        }
    }
    roots
}

impl<'t> Evaluator<'t> {
    fn fresh(&mut self) -> Wire {
        self.sources += 1;
        vec![self.sources]
    }

    fn step(&mut self, usage: Usage) -> Wire {
        let output = self.fresh();
        self.steps.push((output.clone(), usage));
        output
    }

    fn evaluate(&mut self, term: &'t Term, scope: &Scope<'t>, mut arguments: Vec<Value<'t>>) -> Outcome<Value<'t>> {
        self.fuel_used += 1;
        match term {
            _ if self.fuel_used > MOST_STEPS => Err(Obstacle::Unknown),
            Term::Var(variable) => self.apply(scope.get(*variable)?, arguments),
            Term::Apply(function, argument) => {
                arguments.insert(0, self.evaluate(argument, scope, Vec::new())?);
                self.evaluate(function, scope, arguments)
            }
            Term::Lambda(parameter, body) if !arguments.is_empty() => {
                let argument = arguments.remove(0);
                if let Value::Wire(wire) = &argument
                    && !parameter.name().starts_with('$')
                {
                    self.names.entry(wire.clone()).or_insert(parameter.name());
                }
                self.evaluate(body, &Scope(Some(Rc::new((*parameter, argument, scope.clone())))), arguments)
            }
            Term::Host(label, _) if !arguments.is_empty() => {
                let wires = self.all_wires(&arguments)?;
                let output = self.step(Usage::of(wires, Need::Primitive, format!("uses `{label}`")));
                Ok(Value::Waiting(term, Scope::default(), arguments, Some(output)))
            }
            Term::Operation(operation) => match self.operate(*operation, &arguments)? {
                Some(result) => Ok(result),
                None => Ok(Value::Waiting(term, Scope::default(), arguments, None)),
            },
            Term::Lambda(..) | Term::Host(..) => Ok(Value::Waiting(term, scope.clone(), arguments, None)),
            Term::Splice(..) => Err(Obstacle::Unknown),
            Term::Unsupported(what) => Err(Obstacle::NotFirstOrder(what)),
        }
    }

    fn apply(&mut self, function: Value<'t>, arguments: Vec<Value<'t>>) -> Outcome<Value<'t>> {
        match function {
            _ if arguments.is_empty() => Ok(function),
            Value::Waiting(term, scope, earlier, _) => self.evaluate(term, &scope, [earlier, arguments].concat()),
            _ => Err(Obstacle::NotFirstOrder("a call of a function that is an input or a result")),
        }
    }

    /// `None` if there are too few operands.
    fn operate(&mut self, operation: Operation, operands: &[Value<'t>]) -> Outcome<Option<Value<'t>>> {
        use Operation::*;
        let (result, rest) = match (operation, operands) {
            (MakeUnit, rest) => (Value::Unit, rest),
            (MakePair, [first, second, rest @ ..]) => (Value::Pair(Rc::new([first.clone(), second.clone()])), rest),
            (MakeLeft | MakeRight, [payload, rest @ ..]) => {
                (Value::Injected(usize::from(operation == MakeRight), Rc::new(payload.clone())), rest)
            }
            (TakeFirst | TakeSecond, [pair, rest @ ..]) => match (pair, usize::from(operation == TakeSecond)) {
                (Value::Pair(parts), side) => (parts[side].clone(), rest),
                (_, side) => (Value::Wire(part(&self.wire(pair)?, side)), rest),
            },
            (TakeUnit, [unit, rest @ ..]) => {
                let wires = self.wires(unit)?;
                self.units.extend(wires);
                (Value::Unit, rest)
            }
            (OnEither | OnBool, [subject, left, right, rest @ ..]) => {
                return self.branch(subject, [left, right], rest, operation == OnBool).map(Some);
            }
            (Feedback, [body, rest @ ..]) => (self.feedback(body)?, rest),
            (UseArrow, [Value::Waiting(Term::Host(..), _, _, None), input, rest @ ..]) => {
                let wires = self.wires(input)?;
                (Value::Wire(self.step(Usage { wires, needs: Needs::new() })), rest)
            }
            (UseArrow, [_, _, ..]) => return Err(Obstacle::NotFirstOrder("an `arrow` of something other than `%%e`")),
            _ => return Ok(None),
        };
        self.apply(result, rest.to_vec()).map(Some)
    }

    fn branch(
        &mut self,
        subject: &Value<'t>,
        arms: [&Value<'t>; 2],
        rest: &[Value<'t>],
        is_bool: bool,
    ) -> Outcome<Value<'t>> {
        let enter = |it: &mut Self, side: usize, payload| it.apply(arms[side].clone(), [&[payload], rest].concat());
        if let Value::Injected(side, payload) = subject {
            return enter(self, *side, Value::clone(payload));
        }
        let subject = self.wire(subject)?;
        if let Some((_, side, payload)) = self.facts.iter().find(|fact| fact.0 == subject).cloned() {
            return enter(self, side, payload);
        }
        let payload = self.fresh();
        let mut blocks = Vec::new();
        for side in 0..2 {
            let own = part(&payload, side);
            self.units.extend(is_bool.then(|| own.clone()));
            self.facts.push((subject.clone(), side, Value::Wire(own.clone())));
            blocks.push(self.block(|it| enter(it, side, Value::Wire(own)))?);
            self.facts.pop();
        }
        let outer = context(blocks.iter().flat_map(|block| &block.wires).filter(|wire| wire[0] != payload[0]));
        let mut usage = Usage::of([&[subject], &outer[..]].concat(), Need::Sum, "makes a choice".into());
        for (side, mut block) in blocks.into_iter().enumerate() {
            self.feed(&[&[part(&payload, side)], &outer[..]].concat(), &mut block);
            usage.needs.extend(block.needs);
        }
        Ok(Value::Wire(self.step(usage)))
    }

    fn feedback(&mut self, body: &Value<'t>) -> Outcome<Value<'t>> {
        let fed_back = self.fresh();
        let mut block = self.block(|it| it.apply(body.clone(), vec![Value::Wire(fed_back.clone())]))?;
        let outer = context(block.wires.iter().filter(|wire| wire[0] != fed_back[0]));
        self.feed(&[&outer[..], &[fed_back]].concat(), &mut block);
        block.needs.insert(Need::Loop, "has a recursive `let`".into());
        Ok(Value::Wire(self.step(Usage { wires: outer, needs: block.needs })))
    }

    /// The wires that carry a value, after any steps that make them.
    fn wires(&mut self, value: &Value<'t>) -> Outcome<Vec<Wire>> {
        let usage = match value {
            Value::Wire(wire) | Value::Waiting(_, _, _, Some(wire)) => return Ok(vec![wire.clone()]),
            Value::Unit => return Ok(Vec::new()),
            Value::Pair(parts) => return self.all_wires(&parts[..]),
            Value::Injected(_, payload) => Usage::of(self.wires(payload)?, Need::Sum, "builds an `Either`".into()),
            Value::Waiting(Term::Host(label, _), ..) => {
                Usage::of(Vec::new(), Need::Constant, format!("has the constant `{label}`"))
            }
            Value::Waiting(..) => return Err(Obstacle::NotFirstOrder("a function where a value must be")),
        };
        Ok(vec![self.step(usage)])
    }

    fn all_wires(&mut self, values: &[Value<'t>]) -> Outcome<Vec<Wire>> {
        Ok(values.iter().map(|value| self.wires(value)).collect::<Outcome<Vec<_>>>()?.concat())
    }

    fn wire(&mut self, value: &Value<'t>) -> Outcome<Wire> {
        self.wires(value)?.pop().ok_or(Obstacle::Unknown)
    }

    /// Goes back from the result through the steps that `run` makes.
    fn block(&mut self, run: impl FnOnce(&mut Self) -> Outcome<Value<'t>>) -> Outcome<Usage> {
        let outer = std::mem::take(&mut self.steps);
        let result = run(self)?;
        let mut usage = Usage { wires: self.wires(&result)?, needs: Needs::new() };
        for (output, step) in std::mem::replace(&mut self.steps, outer).into_iter().rev() {
            let first = usage.wires.iter().position(|wire| wire.starts_with(&output));
            if first.is_none() && !self.has_unit_within(&output) {
                continue;
            }
            let (before, rest) = usage.wires.split_at(first.unwrap_or(0));
            let (own, after): (Vec<_>, Vec<_>) = rest.iter().cloned().partition(|wire| wire.starts_with(&output));
            let spread = self.spread(&output, own, &mut usage.needs);
            if [&spread[..], &after].concat() != rest {
                usage.needs.insert(Need::Swap, REORDERS.into());
            }
            usage.wires = [before, &step.wires, &after].concat();
            usage.needs.extend(step.needs);
        }
        Ok(usage)
    }

    fn has_unit_within(&self, wire: &Wire) -> bool {
        self.units.iter().any(|unit| unit.starts_with(wire))
    }

    /// Supplies a block's wires from these sources.
    fn feed(&self, sources: &[Wire], usage: &mut Usage) {
        let mut supplied = Vec::new();
        for source in sources {
            let own = usage.wires.iter().filter(|wire| wire.starts_with(source)).cloned().collect();
            supplied.extend(self.spread(source, own, &mut usage.needs));
        }
        if supplied != usage.wires {
            usage.needs.insert(Need::Swap, REORDERS.into());
        }
    }

    /// The order in which `uses`, which are this wire or parts of it, come out of it.
    fn spread(&self, wire: &Wire, mut uses: Vec<Wire>, needs: &mut Needs) -> Vec<Wire> {
        let name = || self.names.get(wire).map_or_else(|| "a value".into(), |name| format!("`{name}`"));
        match uses.iter().position(|used| used == wire) {
            Some(_) if uses.len() == 1 => uses,
            Some(whole) => {
                needs.insert(Need::Copy, format!("uses {} more than once", name()));
                let later = uses.split_off(whole.max(1));
                [self.spread(wire, uses, needs), self.spread(wire, later, needs)].concat()
            }
            None if uses.is_empty() && self.units.contains(wire) => uses,
            None if uses.is_empty() && !self.has_unit_within(wire) => {
                needs.insert(Need::Drop, format!("drops {}", name()));
                uses
            }
            None => {
                let (first, second) = uses.into_iter().partition(|used| used[wire.len()] == 0);
                [self.spread(&part(wire, 0), first, needs), self.spread(&part(wire, 1), second, needs)].concat()
            }
        }
    }
}
