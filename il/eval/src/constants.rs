//! Computes numbers for the optimiser, with the machine confined to arithmetic.

use crate::frame::{Application, Exit, Frame};
use crate::machine::Machine;
use crate::value::{Eval, Value, end};
use crate::{Ending, Limits, Streams};
use hsc_il::{Atom, Convention, Effect, Global, Op, Prim, Program};

/// A computation that takes more is left to run time.
const LIMITS: Limits = Limits { steps: 600, depth: 100 };
/// The steps that all of a program's may take together, and how many more each definition allows.
const BUDGET: u64 = 20_000;
const BUDGET_PER_GLOBAL: u64 = 10;

/// The number that each global yields, when forced or else called on these constant arguments. There is none if
/// that takes long, fails, or needs data, memory, C or a `noinline` definition.
pub fn numbers(program: &Program, wanted: &[(Global, Vec<Atom>)]) -> Vec<Option<Atom>> {
    let (input, output, errors) = (&mut std::io::empty(), &mut std::io::sink(), &mut std::io::sink());
    let mut machine =
        Machine::new(program, Streams { input, output, errors, is_terminal: false, arguments: &[] }, LIMITS);
    machine.is_confined = true;
    let mut budget = BUDGET + BUDGET_PER_GLOBAL * program.globals.len() as u64;
    let number = |(global, args): &(Global, Vec<Atom>)| {
        let steps = budget.min(LIMITS.steps);
        machine.limits = Limits { steps, ..LIMITS };
        let result = machine.compute(*global, args);
        budget -= steps - machine.limits.steps;
        if let [only] = &result.ok()?[..] { literal(only) } else { None }
    };
    wanted.iter().map(number).collect()
}

fn literal(value: &Value) -> Option<Atom> {
    if let Value::Scalar(number) = value { Some(number.to_atom()) } else { None }
}

impl<'p> Machine<'p, '_> {
    fn compute(&mut self, global: Global, args: &[Atom]) -> Eval<'p, Vec<Value<'p>>> {
        let (callee, args) = (self.global(global)?, self.atoms(&Frame::new(global), args)?);
        if args.is_empty() {
            return self.force(callee).map(|value| vec![value]);
        }
        let (convention, effect) = (Convention::Curried, Effect::Pure);
        self.finish(Exit::Call(Application { callee, args, convention, effect, origin: None }))
    }

    /// Stops a confined machine before an operation that is not arithmetic, or whose result would be huge.
    pub(crate) fn confine(&mut self, frame: &Frame<'p>, op: &Op) -> Eval<'p, ()> {
        let is_allowed = match op {
            Op::Prim(prim, args) => self.folds(frame, *prim, args)?,
            _ => !matches!(op, Op::Construct(..) | Op::Foreign(..) | Op::Try(_)),
        };
        if is_allowed { Ok(()) } else { end(Ending::ReachedLimit) }
    }

    fn folds(&mut self, frame: &Frame<'p>, prim: Prim, args: &[Atom]) -> Eval<'p, bool> {
        let literals: Option<Vec<_>> = self.atoms(frame, args)?.iter().map(literal).collect();
        Ok(literals.and_then(|literals| prim.fold(&literals)).is_some())
    }
}
