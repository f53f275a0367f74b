//! What running a term may involve, for passes that would change how often it runs.

use super::shape::{each_block, final_op, never_returns};
use hsc_il::{Atom, Call, Definition, Global, Op, Prim, Program, SecondaryMap, Stmt, Var, Visit};
use rustc_hash::FxHashSet;

/// What running some code, or anything that it names, may involve.
#[derive(Clone, Copy, Default)]
pub struct Summary {
    /// `unsafePerformIO`, which the front end marks with `sequence`.
    pub has_effects: bool,
    pub calls_unknown: bool,
    /// It calls something that returns, and so may take long enough to be worth remembering.
    pub is_work: bool,
    /// It returns a lambda, or several results.
    pub is_unsuitable: bool,
}

pub type Summaries = SecondaryMap<Global, Summary>;

struct Summarise<'a> {
    globals: &'a Summaries,
    found: Summary,
    /// The local functions whose code has been taken into account.
    functions: FxHashSet<Var>,
}

impl<'a> Summarise<'a> {
    fn new(globals: &'a Summaries) -> Self {
        Summarise { globals, found: Summary::default(), functions: FxHashSet::default() }
    }
}

impl Visit for Summarise<'_> {
    fn atom(&mut self, atom: &Atom) {
        if let Atom::Global(global) = *atom {
            self.found.has_effects |= self.globals[global].has_effects;
            self.found.calls_unknown |= self.globals[global].calls_unknown;
        }
    }

    fn stmt(&mut self, stmt: &Stmt) {
        match stmt {
            Stmt::Let(vars, Op::Lambda(_)) => _ = self.functions.insert(vars[0]),
            Stmt::Rec(bindings) => {
                self.functions.extend(bindings.iter().filter(|(_, op)| matches!(op, Op::Lambda(_))).map(|it| it.0));
            }
            _ => {}
        }
        self.walk_stmt(stmt);
    }

    fn call(&mut self, call: &Call) {
        self.found.calls_unknown |= call.callee.as_var().is_some_and(|callee| !self.functions.contains(&callee));
        self.found.is_work |=
            !unpacks_literal(call) && call.callee.as_global().is_none_or(|callee| self.globals[callee].is_work);
        self.walk_call(call);
    }

    fn op(&mut self, op: &Op) {
        self.found.has_effects |= matches!(op, Op::Prim(Prim::Sequence, _));
        self.walk_op(op);
    }
}

impl Summary {
    pub fn of(op: &Op, globals: &Summaries) -> Summary {
        let mut summarise = Summarise::new(globals);
        summarise.op(op);
        summarise.found
    }
}

/// That is too little work for the code that a cache costs.
pub fn unpacks_literal(call: &Call) -> bool {
    matches!(call.args.first(), Some(Atom::Text(_)))
}

/// Whether a call of an unknown function could have effects.
pub fn has_hidden_effects(globals: &Summaries) -> bool {
    globals.values().any(|summary| summary.has_effects)
}

pub fn summarise(program: &Program) -> Summaries {
    let mut globals: Summaries = SecondaryMap::new();
    for group in program.callees_first() {
        // A constant runs once anyway, and nothing is remembered of a failure.
        let runs = |def: &Definition| def.lambda().is_none_or(|lambda| !never_returns(&lambda.body));
        let members: Vec<_> = group.into_iter().filter(|&it| runs(&program.globals[it])).collect();
        let mut summarise = Summarise::new(&globals);
        for &member in &members {
            summarise.functions.clear();
            summarise.op(&program.globals[member].op);
        }
        let found = summarise.found;
        for member in members {
            let def = &program.globals[member];
            let mut is_unsuitable = def.lambda().is_some_and(|lambda| lambda.results.len() != 1);
            if let Some(lambda) = def.lambda() {
                each_block(&lambda.body, &mut |block| is_unsuitable |= matches!(final_op(block), Some(Op::Lambda(_))));
            }
            globals[member] = Summary { is_work: true, is_unsuitable, ..found };
        }
    }
    globals
}
