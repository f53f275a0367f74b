//! Lambdas, thunks and constructors: when they wait for their use, and how they are written.

use super::facts::{LocalFunction, Origin};
use super::{Cont, Env, Fragment, Simplifier, Value};
use crate::term::rename::substitute;
use crate::term::shape::{
    allocation_of, effect_of, final_op, into_allocations, is_cheap, is_selector, only_allocates, returned,
};
use crate::term::size::fits;
use crate::term::sweep::sweep_block;
use crate::term::uses::{Use, Uses};
use hsc_il::{Atom, Block, Effect, Lambda, Op, Stmt, TypeId, Var, VarInfo, VisitMut};

/// A local lambda up to this size is inlined at every call.
const SMALL_LAMBDA: u32 = 16;
/// A nest of lambdas is merged a level at a time, and a copy of each level would take the square of its size.
const MOST_COPIED_PARAMETERS: usize = 64;
/// A thunk up to this size is copied into each of the arms that use it.
pub const SMALL_THUNK: u32 = 16;
/// A thunk of this many cheap statements costs more than running them.
const CHEAP_STATEMENTS: usize = 6;

impl<'a> Simplifier<'a, '_> {
    pub(super) fn allocate(&mut self, var: Var, op: &'a Op, env: &'a Env<'a>, arguments: usize) {
        let value = match op {
            Op::Construct(con, fields) => {
                let fields = self.atoms(fields, env);
                Value::Atom(self.taken_apart(*con, &fields).unwrap_or_else(|| {
                    let info = VarInfo { ty: TypeId::VALUE, ..self.info(var, env) };
                    let new = self.emit(info, Op::Construct(*con, fields.clone()));
                    self.facts.origins.insert(new, Origin::Construct(*con, fields));
                    new.into()
                }))
            }
            _ => Value::Suspended(op, var, env),
        };
        self.bind(var, value, env, arguments);
    }

    /// Whether a lambda or delay may wait for such uses, without repeating work or much code.
    pub(super) fn can_suspend(&self, op: &Op, home: &Env<'a>, uses: Use, arguments: usize) -> bool {
        match op {
            _ if uses.count == 0 => true,
            Op::Delay(delay) if uses.runs_once(arguments) && !(uses.is_late && is_selector(&delay.body)) => {
                let is_written = |var: &Var| matches!(self.lookup((*var).into(), home), Value::Atom(_));
                uses.count == 1 || fits(&delay.body, SMALL_THUNK) && op.free_vars().iter().all(is_written)
            }
            Op::Lambda(_) => uses.count == 1 && (uses.calls == 1 || uses.runs_once(arguments)),
            _ => false,
        }
    }

    /// An output atom for the value, allocating it now if it was suspended.
    pub(super) fn write(&mut self, value: Value<'a>) -> Atom {
        match value {
            Value::Atom(atom) => self.best(atom),
            Value::Suspended(Op::Lambda(lambda), var, env) => {
                let lambda = self.lambda(lambda, env);
                self.emit_lambda(self.info(var, env), lambda)
            }
            Value::Suspended(Op::Delay(delay), var, env) => {
                let mut body = self.nested(|this| this.block(&delay.body, env, &Cont::Return));
                self.run_now(&mut body).unwrap_or_else(|| {
                    let info = VarInfo { ty: TypeId::ANY, ..self.info(var, env) };
                    self.emit(info, Op::delay(body, delay.site.place)).into()
                })
            }
            Value::Suspended(..) => unreachable!("only lambdas and delays are suspended"),
        }
    }

    pub(super) fn lambda(&mut self, lambda: &'a Lambda, env: &'a Env<'a>) -> Box<Lambda> {
        let params = self.rebind(&lambda.params, env);
        let body = self.nested(|this| this.block(&lambda.body, env, &Cont::Return));
        let mut written = Lambda { params, body, captures: Vec::new(), results: lambda.results.clone(), ..*lambda };
        self.merge_inner_lambda(&mut written);
        Box::new(written)
    }

    /// `\x -> \y -> e` is `\x y -> e`, also when the outer lambda first allocates a few values, which is no work.
    pub(super) fn merge_inner_lambda(&mut self, outer: &mut Lambda) {
        let Some(Op::Lambda(inner)) = final_op(&outer.body) else { return };
        let is_value = |stmt: &Stmt| matches!(stmt, Stmt::Let(_, Op::Lambda(_) | Op::Construct(..)));
        let stmts = &mut outer.body.stmts.iter().rev().skip(1);
        if outer.takes_dictionaries || inner.takes_dictionaries || stmts.len() > 2 || !stmts.all(is_value) {
            return;
        }
        let Some(Stmt::Let(_, Op::Lambda(mut inner))) = outer.body.stmts.pop() else { unreachable!("matched above") };
        outer.params.append(&mut inner.params);
        outer.body.stmts.append(&mut inner.body.stmts);
        (outer.body.tail, outer.results) = (inner.body.tail, inner.results);
        self.progressed = true;
    }

    pub(super) fn emit_lambda(&mut self, info: VarInfo, lambda: Box<Lambda>) -> Atom {
        if let Some(function) = self.eta_reduced(&lambda) {
            return function;
        }
        let is_small = lambda.params.len() <= MOST_COPIED_PARAMETERS && fits(&lambda.body, SMALL_LAMBDA);
        let fragment = is_small.then(|| self.fragment(&lambda.params, &lambda.body));
        let function = LocalFunction { arity: lambda.params.len(), effect: self.effect_of(&lambda), fragment };
        let var = self.emit(VarInfo { ty: TypeId::VALUE, ..info }, Op::Lambda(lambda));
        self.facts.origins.insert(var, Origin::Function(function));
        var.into()
    }

    /// The global that the lambda only passes its parameters to, if that takes just as many.
    fn eta_reduced(&self, lambda: &Lambda) -> Option<Atom> {
        let (_, code, []) = crate::term::shape::as_partial_application(lambda)? else { return None };
        let def = &self.world.template(code).def;
        let callee = def.lambda()?;
        let takes_thunks = callee.params.iter().all(|&param| def.vars[param].ty == TypeId::ANY);
        (callee.params.len() == lambda.params.len() && takes_thunks).then_some(code.into())
    }

    fn effect_of(&self, lambda: &Lambda) -> Effect {
        effect_of(lambda, &self.vars, &|global| self.is_value(global.into()))
    }

    pub(super) fn fragment(&self, params: &[Var], body: &Block) -> &'a Fragment {
        let mut body = body.clone();
        let counts = sweep_block(&mut body);
        let uses = Uses::of_body(params, &body, &counts);
        self.arenas.fragments.alloc(Fragment { params: params.to_vec(), body, uses })
    }

    /// Runs a thunk's body here instead, if that is cheaper than the thunk, and gives its result.
    fn run_now(&mut self, body: &mut Block) -> Option<Atom> {
        let mut result = returned(body)?;
        let forced = if let Some(Op::Force(thunk)) = final_op(body) { Some(*thunk) } else { None };
        let before_force = &body.stmts[..body.stmts.len() - usize::from(forced.is_some())];
        let is_function = matches!(self.origin(result), Some(Origin::Function(_)));
        if !before_force.iter().all(is_cheap) || before_force.len() > CHEAP_STATEMENTS && !is_function {
            return None;
        }
        if let Some(thunk) = forced {
            body.stmts.pop();
            result = thunk;
        }
        self.out.append(&mut body.stmts);
        self.progressed = true;
        Some(result)
    }

    pub(super) fn rec(&mut self, bindings: &'a [(Var, Op)], env: &'a Env<'a>) {
        let vars = self.rebind(&bindings.iter().map(|(var, _)| *var).collect::<Vec<_>>(), env);
        for (&var, (_, op)) in vars.iter().zip(bindings) {
            self.vars[var].ty = if matches!(op, Op::Delay(_)) { TypeId::ANY } else { TypeId::VALUE };
            if let Op::Lambda(lambda) = op {
                let effect = effect_of(lambda, env.vars.unwrap_or(&self.vars), &|global| self.is_value(global.into()));
                let function = LocalFunction { arity: lambda.params.len(), effect, fragment: None };
                self.facts.origins.insert(var, Origin::Function(function));
            }
        }
        let mut group = Vec::new();
        for (&var, (_, op)) in vars.iter().zip(bindings) {
            if let Op::Construct(con, fields) = op {
                let fields = self.atoms(fields, env);
                self.facts.origins.insert(var, Origin::Construct(*con, fields.clone()));
                group.push((var, Op::Construct(*con, fields)));
            }
        }
        for (&var, (_, op)) in vars.iter().zip(bindings) {
            match op {
                Op::Lambda(lambda) => group.push((var, Op::Lambda(self.lambda(lambda, env)))),
                Op::Delay(delay) => {
                    let body = self.nested(|this| this.block(&delay.body, env, &Cont::Return));
                    self.rec_delay(var, body, delay.site.place, &mut group);
                }
                _ => {}
            }
        }
        self.out.push(Stmt::Rec(group));
    }

    /// Adds a thunk to a recursive group or, if it only allocates its value, those allocations.
    fn rec_delay(&mut self, var: Var, body: Block, place: hsc_il::Place, group: &mut Vec<(Var, Op)>) {
        let is_allocated = |result: &Var| allocation_of(&body.stmts, *result).is_some();
        let result = returned(&body).and_then(Atom::as_var).filter(is_allocated);
        let Some(result) = result.filter(|_| body.stmts.iter().all(only_allocates)) else {
            return group.push((var, Op::delay(body, place)));
        };
        let renaming = [(result, Atom::Var(var))].into_iter().collect();
        for (part, mut op) in into_allocations(body.stmts) {
            substitute(&renaming).op(&mut op);
            group.push((if part == result { var } else { part }, op));
        }
        self.progressed = true;
    }
}
