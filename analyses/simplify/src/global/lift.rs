//! Lambda lifting, after Johnsson. A local function that is called becomes a global that takes its free variables,
//! so that every later step (copying, strictness, unboxing) needs to know only about globals and join points.

use super::{Optimiser, Phase};
use crate::term::rename::{extract, part_name};
use crate::term::shape::{as_partial_application, effect_of, is_evaluated};
use crate::term::{atoms, fresh, twin};
use hsc_il::{
    Atom, Block, Call, Definition, EntityRef, FreeVars, Global, Lambda, Name, Op, Stmt, Tail, TypeId, Var, VarTable,
    Visit, VisitMut,
};
use rustc_hash::{FxHashMap, FxHashSet};

impl Optimiser<'_> {
    /// Lifts overloaded local functions and, once lists are fused, all that are called.
    pub(super) fn lift_functions(&mut self, def: &mut Definition) -> bool {
        let mut called = Called::default();
        called.op(&def.op);
        let is_full = self.phase != Phase::Fusion;
        !called.0.is_empty()
            && self.lift_where(def, &|var, lambda| {
                called.0.contains(&var)
                    && (lambda.takes_dictionaries || is_full && as_partial_application(lambda).is_none())
            })
    }

    /// Lifts each chosen lambda with the others of its recursive group, and leaves partial applications behind.
    pub(super) fn lift_where(&mut self, def: &mut Definition, chosen: &dyn Fn(Var, &Lambda) -> bool) -> bool {
        let mut lifter =
            Lifter { optimiser: self, name: def.name, vars: &mut def.vars, chosen, lifted: FxHashMap::default() };
        lifter.op(&mut def.op);
        let lifted = lifter.lifted;
        for function in lifted.values() {
            self.entries[function.code].has_one_use = function.calls == 1;
        }
        !lifted.is_empty()
    }
}

#[derive(Default)]
struct Called(FxHashSet<Var>);

impl Visit for Called {
    fn call(&mut self, call: &Call) {
        self.0.extend(call.callee.as_var());
    }
}

struct Lifted {
    code: Global,
    free: Vec<Var>,
    /// Where the free variables go among the arguments: first, but after any dictionaries.
    position: usize,
    /// Calls from outside its group.
    calls: u32,
}

struct Lifter<'a, 'p> {
    optimiser: &'a mut Optimiser<'p>,
    name: Name,
    vars: &'a mut VarTable,
    chosen: &'a dyn Fn(Var, &Lambda) -> bool,
    lifted: FxHashMap<Var, Lifted>,
}

impl VisitMut for Lifter<'_, '_> {
    fn stmt(&mut self, stmt: &mut Stmt) {
        let members: Vec<(Var, &mut Op)> = match stmt {
            Stmt::Let(vars, op @ Op::Lambda(_)) => vec![(vars[0], op)],
            Stmt::Rec(bindings) => bindings.iter_mut().map(|(var, op)| (*var, op)).collect(),
            _ => return self.walk_stmt(stmt),
        };
        let (mut lambdas, mut others) = (Vec::new(), Vec::new());
        let is_chosen = members.iter().any(|(var, op)| matches!(op, Op::Lambda(lambda) if (self.chosen)(*var, lambda)));
        for (var, op) in members {
            match (is_chosen, op) {
                (true, Op::Lambda(lambda)) => lambdas.push((var, &mut **lambda)),
                (_, op) => others.push(op),
            }
        }
        if is_chosen {
            self.lift_group(lambdas);
        }
        others.into_iter().for_each(|op| self.op(op));
    }

    fn call(&mut self, call: &mut Call) {
        Redirect(&mut self.lifted).call(call);
    }
}

/// Sends calls of lifted functions to their code.
struct Redirect<'a>(&'a mut FxHashMap<Var, Lifted>);

impl VisitMut for Redirect<'_> {
    fn call(&mut self, call: &mut Call) {
        if let Some(function) = call.callee.as_var().and_then(|var| self.0.get_mut(&var))
            && call.args.len() >= function.position
        {
            function.calls += 1;
            call.callee = function.code.into();
            call.args.splice(function.position..function.position, atoms(&function.free));
        }
    }
}

impl Lifter<'_, '_> {
    fn lift_group(&mut self, mut group: Vec<(Var, &mut Lambda)>) {
        let mut used = FreeVars::default();
        group.iter().for_each(|(var, _)| used.binder(var));
        for (_, lambda) in &mut group {
            Redirect(&mut self.lifted).block(&mut lambda.body);
            used.binders(&lambda.params);
            used.block(&lambda.body);
        }
        let mut own = FxHashMap::default();
        for (offset, (var, lambda)) in group.iter().enumerate() {
            let code = Global::new(self.optimiser.entries.len() + offset);
            let position = if lambda.takes_dictionaries { lambda.params.len() } else { 0 };
            own.insert(*var, Lifted { code, free: used.free.clone(), position, calls: 0 });
        }
        let bodies: Vec<_> = group.iter_mut().map(|(var, lambda)| self.leave_stub(lambda, &own[var])).collect();
        for ((var, _), mut code) in group.iter().zip(bodies) {
            Redirect(&mut own).block(&mut code.body);
            let mut mentioned = FreeVars::default();
            mentioned.block(&code.body);
            let escaping = group.iter().filter(|(member, _)| mentioned.free.contains(member));
            code.body.stmts.splice(
                0..0,
                escaping.map(|(member, stub)| Stmt::bind(*member, Op::Lambda(Box::new((*stub).clone())))),
            );
            self.abstract_over(&mut code, &used.free);
            let name = part_name(self.name, self.vars[*var].name);
            self.optimiser.add(extract(name, self.vars, Op::Lambda(Box::new(code))));
        }
        self.lifted.extend(own.into_iter().map(|(var, function)| (var, Lifted { calls: 0, ..function })));
    }

    /// Replaces the lambda by one that calls its code, and gives the original.
    fn leave_stub(&mut self, lambda: &mut Lambda, lifted: &Lifted) -> Lambda {
        let entries = &self.optimiser.entries;
        let is_value = |global| entries.get(global).is_none_or(|it| is_evaluated(&it.template.def));
        let effect = effect_of(lambda, self.vars, &is_value);
        let params: Vec<_> = lambda.params.iter().map(|&param| twin(self.vars, param)).collect();
        let mut args: Vec<Atom> = atoms(&params);
        args.splice(lifted.position..lifted.position, atoms(&lifted.free));
        let body = Tail::Call(Call::new(lifted.code.into(), args, effect, lambda.site.place)).into();
        let stub = Lambda { params, body, captures: Vec::new(), results: lambda.results.clone(), ..*lambda };
        std::mem::replace(lambda, stub)
    }

    fn abstract_over(&mut self, code: &mut Lambda, free: &[Var]) {
        if !code.takes_dictionaries {
            code.params.splice(0..0, free.iter().copied());
        } else if !free.is_empty() {
            let inner = fresh(self.vars, TypeId::VALUE);
            let takes_free = Op::lambda(free.to_vec(), std::mem::take(&mut code.body), code.site.place);
            code.body = Block::new(vec![Stmt::bind(inner, takes_free)], Tail::Return(vec![inner.into()]));
        }
    }
}
