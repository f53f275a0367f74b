//! Copies a higher-order function for the functions that a call passes to it, after Peyton Jones's
//! "Call-pattern specialisation for Haskell programs".
//!
//! A local lambda is first reduced to a partial application of a new global, so that a pattern is first-order:
//! the copy takes the captured variables in the function's place, and its recursive calls match the same pattern.

use super::Optimiser;
use super::copies::{MAX_COPIED_SIZE, Request, Shape, copy_name, short};
use crate::local::World;
use crate::term::shape::{as_partial_application, each_call};
use crate::term::template::Template;
use crate::term::{atoms, fresh};
use hsc_il::{
    Atom, Call, DataKind, Definition, Global, Inline, Op, Stmt, Tail, TypeId, Var, VarTable, Visit, VisitMut,
};
use rustc_hash::{FxHashMap, FxHashSet};

/// A copy takes at most this many more parameters than its original.
const MAX_CAPTURED: usize = 10;

impl Optimiser<'_> {
    /// For each parameter, whether it is called, here or by a callee, and never changes in a recursive call.
    fn function_params(&mut self, function: Global) -> Vec<bool> {
        if let Some(known) = self.function_params.get(&function) {
            return known.clone();
        }
        let template = self.template(function).clone();
        let Template { def, uses, size, .. } = &*template;
        let Some(lambda) = def.lambda() else { return Vec::new() };
        if *size > MAX_COPIED_SIZE || def.inline == Inline::Never || def.role.is_some() || template.never_returns {
            return vec![false; lambda.params.len()];
        }
        let mut wanted: Vec<_> = lambda.params.iter().map(|&param| uses.get(param).is_called).collect();
        let mut is_static = vec![true; wanted.len()];
        // Within a cycle, assume that a callee calls what it is given.
        self.function_params.insert(function, is_static.clone());
        each_call(&def.op, |call| {
            let Some(callee) = call.callee.as_global() else { return };
            for (position, &arg) in call.args.iter().enumerate() {
                let param = lambda.params.iter().position(|&param| uses.unforced(arg) == param.into());
                match param {
                    _ if callee == function && position < wanted.len() => {
                        is_static[position] &= param == Some(position)
                    }
                    Some(param) if !wanted[param] => {
                        wanted[param] = self.function_params(callee).get(position) == Some(&true)
                    }
                    _ => {}
                }
            }
        });
        let params: Vec<_> = wanted.into_iter().zip(is_static).map(|(wanted, is_static)| wanted && is_static).collect();
        self.function_params.insert(function, params.clone());
        params
    }

    pub(super) fn specialise_calls(&mut self, global: Global, def: &mut Definition) -> bool {
        let mut passed = FxHashSet::default();
        let lambdas = local_lambdas(&def.op);
        let mut any = false;
        each_call(&def.op, |call| {
            let is_function = |arg: &Atom| arg.as_var().map_or(arg.as_global().is_some(), |var| lambdas.contains(&var));
            if call.args.iter().any(is_function) {
                for (arg, _) in call.args.iter().zip(self.wanted_args(global, call)).filter(|(_, wanted)| *wanted) {
                    passed.extend(arg.as_var().filter(|var| lambdas.contains(var)));
                    any |= is_function(arg);
                }
            }
        });
        if !any {
            return false;
        }
        self.lift_where(def, &|var, lambda| {
            passed.contains(&var) && as_partial_application(lambda).is_none() && !lambda.takes_dictionaries
        });
        let mut rewrite =
            Rewrite { optimiser: self, global, vars: &def.vars, closures: FxHashMap::default(), changed: false };
        rewrite.op(&mut def.op);
        rewrite.changed
    }

    fn wanted_args(&mut self, caller: Global, call: &Call) -> Vec<bool> {
        let Some(callee) = call.callee.as_global().filter(|&callee| callee != caller) else { return Vec::new() };
        Some(self.function_params(callee)).filter(|params| params.len() == call.args.len()).unwrap_or_default()
    }

    fn is_worth_knowing(&self, global: Global) -> bool {
        match self.template(global).def.op {
            Op::Lambda(_) => true,
            Op::Construct(con, _) => self.program.data_of(con).kind == DataKind::Dictionary,
            _ => false,
        }
    }

    fn copy_for(&mut self, function: Global, shapes: Vec<Shape>) -> Option<Global> {
        self.copy(Request::Functions(function, shapes.clone()), 0, |this, mut def| {
            let Op::Lambda(lambda) = &mut def.op else { unreachable!("only a lambda has parameters") };
            let (mut known, mut reason) = (Vec::new(), "");
            for (param, shape) in std::mem::take(&mut lambda.params).into_iter().zip(shapes) {
                match shape {
                    Shape::Unknown => lambda.params.push(param),
                    Shape::Constant(global) => {
                        reason = short(this.template(global).def.name);
                        known.push(Stmt::bind(param, Op::Copy(global.into())));
                    }
                    Shape::Closure { code, captured, arity, effect } => {
                        reason = short(this.template(code).def.name);
                        let ty = |is_value| if is_value { TypeId::VALUE } else { TypeId::ANY };
                        let captured: Vec<_> = captured.into_iter().map(|it| fresh(&mut def.vars, ty(it))).collect();
                        let params: Vec<_> = (0..arity).map(|_| fresh(&mut def.vars, TypeId::ANY)).collect();
                        let args = [atoms(&captured), atoms(&params)].concat();
                        let call = Tail::Call(Call::new(code.into(), args, effect, lambda.site.place));
                        known.push(Stmt::bind(param, Op::lambda(params, call.into(), lambda.site.place)));
                        lambda.params.extend(captured);
                    }
                }
            }
            if lambda.params.is_empty() {
                lambda.params.push(fresh(&mut def.vars, TypeId::ANY));
            }
            lambda.body.stmts.splice(0..0, known);
            lambda.takes_dictionaries = false;
            def.name = copy_name(def.name, reason);
            def
        })
    }

    /// Redirects a new copy's recursive calls before its closures are simplified out of recognition.
    fn tie_recursion(&mut self, copy: Global) {
        let mut def = self.template(copy).def.clone();
        let mut forced = ForwardKnown::default();
        forced.op(&mut def.op);
        self.active.push(copy);
        let mut rewrite =
            Rewrite { optimiser: self, global: copy, vars: &def.vars, closures: FxHashMap::default(), changed: false };
        rewrite.op(&mut def.op);
        self.active.pop();
        self.update(copy, def);
    }
}

fn local_lambdas(op: &Op) -> FxHashSet<Var> {
    struct Finder(FxHashSet<Var>);
    impl Visit for Finder {
        fn stmt(&mut self, stmt: &Stmt) {
            if let Stmt::Let(vars, Op::Lambda(_)) = stmt {
                self.0.insert(vars[0]);
            }
            self.walk_stmt(stmt);
        }
    }
    let mut finder = Finder(FxHashSet::default());
    finder.op(op);
    finder.0
}

/// Replaces copies, and forces of lambdas and of copies, by their operands.
#[derive(Default)]
struct ForwardKnown(FxHashMap<Var, Atom>);

impl VisitMut for ForwardKnown {
    fn atom(&mut self, atom: &mut Atom) {
        *atom = atom.as_var().and_then(|var| self.0.get(&var).copied()).unwrap_or(*atom);
    }

    fn stmt(&mut self, stmt: &mut Stmt) {
        match stmt {
            Stmt::Let(vars, Op::Lambda(_)) => _ = self.0.insert(vars[0], vars[0].into()),
            Stmt::Let(vars, Op::Copy(atom)) => _ = self.0.insert(vars[0], *atom),
            Stmt::Let(vars, Op::Force(Atom::Var(thunk))) if self.0.contains_key(thunk) => {
                self.0.insert(vars[0], self.0[thunk]);
            }
            _ => {}
        }
        self.walk_stmt(stmt);
    }
}

/// Redirects calls to copies.
struct Rewrite<'a, 'p> {
    optimiser: &'a mut Optimiser<'p>,
    global: Global,
    vars: &'a VarTable,
    closures: FxHashMap<Var, (Shape, Vec<Atom>)>,
    changed: bool,
}

impl VisitMut for Rewrite<'_, '_> {
    fn stmt(&mut self, stmt: &mut Stmt) {
        if let Stmt::Let(vars, Op::Lambda(lambda)) = stmt
            && let Some((call, code, captured)) = as_partial_application(lambda)
            && captured.len() <= MAX_CAPTURED
        {
            let is_value =
                |atom: &Atom| atom.as_var().map_or(atom.is_literal(), |var| self.vars[var].ty != TypeId::ANY);
            let (arity, effect) = (lambda.params.len(), call.effect);
            let shape = Shape::Closure { code, captured: captured.iter().map(is_value).collect(), arity, effect };
            self.closures.insert(vars[0], (shape, captured.to_vec()));
        }
        self.walk_stmt(stmt);
    }

    fn call(&mut self, call: &mut Call) {
        let could_match = |arg: &Atom| arg.as_var().map_or(!arg.is_literal(), |var| self.closures.contains_key(&var));
        let (true, Some(callee)) = (call.args.iter().any(could_match), call.callee.as_global()) else { return };
        let (mut shapes, mut args) = (Vec::new(), Vec::new());
        for (&arg, wanted) in call.args.iter().zip(self.optimiser.wanted_args(self.global, call)) {
            let (shape, passed) = match arg {
                Atom::Var(var) if wanted && self.closures.contains_key(&var) => self.closures[&var].clone(),
                Atom::Global(it) if wanted && self.optimiser.is_worth_knowing(it) => (Shape::Constant(it), Vec::new()),
                _ => (Shape::Unknown, vec![arg]),
            };
            shapes.push(shape);
            args.extend(passed);
        }
        if shapes.iter().all(|shape| *shape == Shape::Unknown) {
            return;
        }
        let known = self.optimiser.entries.len();
        let Some(copy) = self.optimiser.copy_for(callee, shapes) else { return };
        if self.optimiser.entries.len() > known {
            self.optimiser.tie_recursion(copy);
        }
        call.args = if args.is_empty() { vec![Atom::Int(0)] } else { args };
        call.callee = copy.into();
        self.changed = true;
    }
}
