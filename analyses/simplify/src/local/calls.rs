//! Calls: beta reduction, inlining, and the choice of a specialised callee.

use super::facts::Origin;
use super::{Cont, Env, ListFunctions, Policy, Simplifier, Value, Widening};
use crate::term::fresh;
use crate::term::shape::{each_block, is_cons, is_number, is_selector, lets};
use crate::term::template::Template;
use hsc_il::{Atom, Block, Call, Effect, Global, Lambda, Op, Role, Site, Stmt, Tail, TypeId, Var, VarInfo, Vars};

/// Inlining within inlined code stops here, which ends recursion through data.
const MAX_DEPTH: u32 = 24;
/// Sizes up to which a function is inlined: even in cold code, anywhere else, and at its only use or on request.
const TINY: u32 = 10;
const SMALL: u32 = 24;
const HUGE: u32 = 1500;
/// How much larger it may be for each thing that the call would let it know.
const KNOWN_FUNCTION: u32 = 60;
const KNOWN_DATA: u32 = 20;
const RESULT_APPLIED: u32 = 40;
const RESULT_INSPECTED: u32 = 20;
const FUSIBLE: u32 = 100;

/// A call whose callee is yet to be decided on.
struct Application<'a> {
    args: Vec<Value<'a>>,
    effect: Effect,
    site: Site,
    depth: u32,
    cont: &'a Cont<'a>,
}

impl<'a> Simplifier<'a, '_> {
    pub(super) fn input_call(&mut self, call: &Call, env: &'a Env<'a>, cont: &'a Cont<'a>) -> Tail {
        self.call(self.lookup(call.callee, env), self.values(&call.args, env), call.effect, call.site, env.depth, cont)
    }

    pub(super) fn call(
        &mut self,
        callee: Value<'a>,
        args: Vec<Value<'a>>,
        effect: Effect,
        site: Site,
        depth: u32,
        cont: &'a Cont<'a>,
    ) -> Tail {
        let mut call = Application { args, effect, site, depth, cont };
        while let (Effect::Pure, Cont::Apply { args, effect, next, .. }) = (call.effect, call.cont) {
            call.args.extend(args);
            (call.effect, call.cont) = (*effect, next);
        }
        self.apply(callee, call)
    }

    fn apply(&mut self, callee: Value<'a>, mut call: Application<'a>) -> Tail {
        if let Value::Suspended(Op::Lambda(lambda), _, home) = callee {
            if call.args.len() < lambda.params.len() {
                return self.partial_application(callee, lambda.params.len(), Effect::Pure, call);
            }
            return self.enter(&lambda.params, &lambda.body, home, call);
        }
        if let Value::Atom(Atom::Global(global)) = callee
            && let Some((instance, used)) = self.instance(global, &mut call.args)
        {
            let cont = self.leftover(used, &mut call);
            self.progressed = true;
            return self.force_into(Value::Atom(instance.into()), cont);
        }
        let callee = self.write(callee);
        match (callee, self.origin(callee)) {
            (Atom::Global(global), _) => self.apply_global(global, call),
            (_, Some(&Origin::Function(function))) if call.args.len() < function.arity => {
                self.partial_application(Value::Atom(callee), function.arity, function.effect, call)
            }
            (_, Some(&Origin::Function(function))) if call.depth < MAX_DEPTH && function.fragment.is_some() => {
                let fragment = function.fragment.expect("tested above");
                self.enter(&fragment.params, &fragment.body, self.env(&fragment.uses, None, call.depth + 1), call)
            }
            (_, Some(Origin::Construct(..))) => Tail::Unreachable,
            _ if callee.is_literal() => Tail::Unreachable,
            _ => self.write_call(callee, &[TypeId::ANY], false, call),
        }
    }

    /// The global for a dictionary function on these arguments, and how many of them it took.
    fn instance(&mut self, function: Global, args: &mut [Value<'a>]) -> Option<(Global, usize)> {
        let lambda = self.world.template(function).def.lambda().filter(|lambda| lambda.takes_dictionaries)?;
        let args = args.get_mut(..lambda.params.len())?;
        let dictionaries = self.write_all(args);
        args.iter_mut().zip(&dictionaries).for_each(|(arg, &atom)| *arg = Value::Atom(atom));
        let are_constant = dictionaries.iter().all(|atom| atom.as_var().is_none());
        Some((are_constant.then(|| self.world.instantiate(function, &dictionaries))??, args.len()))
    }

    /// Leaves the call its first arguments, and gives a continuation that applies the result to the others.
    fn leftover(&mut self, used: usize, call: &mut Application<'a>) -> &'a Cont<'a> {
        if call.args.len() == used {
            return call.cont;
        }
        let (mut args, effect) = (call.args.split_off(used), std::mem::replace(&mut call.effect, Effect::Pure));
        // They wait for the call. See Note [Selectors stay put].
        for arg in &mut args {
            if matches!(arg, Value::Suspended(Op::Delay(delay), ..) if is_selector(&delay.body)) {
                *arg = Value::Atom(self.write(*arg));
            }
        }
        self.cont(Cont::Apply { args, effect, site: call.site, next: call.cont })
    }

    fn enter(&mut self, params: &[Var], body: &'a Block, env: &'a Env<'a>, mut call: Application<'a>) -> Tail {
        let cont = self.leftover(params.len(), &mut call);
        for (&param, arg) in params.iter().zip(call.args) {
            self.bind(param, arg, env, cont.arguments());
        }
        self.progressed = true;
        self.block(body, env, cont)
    }

    /// Makes a lambda that takes the missing arguments.
    fn partial_application(&mut self, callee: Value<'a>, arity: usize, effect: Effect, call: Application<'a>) -> Tail {
        let mut args: Vec<_> = self.write_all(&call.args).into_iter().map(Value::Atom).collect();
        let params: Vec<_> = (args.len()..arity).map(|_| fresh(&mut self.vars, TypeId::ANY)).collect();
        args.extend(params.iter().map(|&param| Value::Atom(param.into())));
        let full = Application { args, effect, site: call.site, depth: call.depth, cont: &Cont::Return };
        let body = self.nested(|this| this.apply(callee, full));
        let mut lambda = Box::new(Lambda::new(params, body, call.site.place));
        self.merge_inner_lambda(&mut lambda);
        let closure = self.emit_lambda(VarInfo::default(), lambda);
        self.progressed = true;
        self.resume(call.cont, vec![Value::Atom(closure)])
    }

    fn apply_global(&mut self, global: Global, mut call: Application<'a>) -> Tail {
        let template: &'a Template = self.arenas.templates.alloc(self.world.template(global).clone());
        let Some(lambda) = template.def.lambda() else {
            return self.write_call(global.into(), &[TypeId::ANY], false, call);
        };
        let arity = lambda.params.len();
        if call.args.len() < arity {
            return self.partial_application(Value::Atom(global.into()), arity, template.effect, call);
        }
        if let Some(lists) = self.world.list_functions().filter(|lists| lists.fold == global)
            && self.is_cons(call.args[0], lists)
        {
            return self.fold_with_cons(lists, call);
        }
        if self.should_inline(global, template, lambda, &call) {
            self.world.note_inlined(global);
            self.fuel -= template.size;
            let env = self.env(&template.uses, Some(&template.def.vars), call.depth + 1);
            return self.enter(&lambda.params, &lambda.body, env, call);
        }
        if call.args.len() > arity && !template.never_returns {
            return match self.world.widen(global, call.args.len(), call.effect) {
                Widening::Copy(wider) => {
                    self.progressed = true;
                    self.apply(Value::Atom(wider.into()), call)
                }
                Widening::Useless => self.write_call(global.into(), &[TypeId::ANY], false, call),
                Widening::Endless => self.call_in_two_steps(global, arity, call),
            };
        }
        self.leftover(arity, &mut call);
        self.write_call(global.into(), &lambda.results, template.never_returns, call)
    }

    /// Calls the function, and then its result behind a `narrow`, so that no later pass joins the two again.
    fn call_in_two_steps(&mut self, function: Global, arity: usize, mut call: Application<'a>) -> Tail {
        let cont = self.leftover(arity, &mut call);
        let value = VarInfo { ty: TypeId::VALUE, ..VarInfo::default() };
        let first = Call::new(function.into(), self.write_all(&call.args), Effect::Pure, call.site.place);
        let result = self.emit(value, Op::Call(first));
        let hidden = self.emit(value, Op::Narrow(result.into()));
        self.resume(cont, vec![Value::Atom(hidden.into())])
    }

    fn should_inline(&mut self, global: Global, template: &Template, lambda: &Lambda, call: &Application<'a>) -> bool {
        let limit = match self.world.policy(global) {
            Policy::Never => return false,
            _ if call.depth >= MAX_DEPTH || template.size > self.fuel => return false,
            Policy::Always => HUGE,
            _ if template.never_returns || self.is_cold => TINY,
            _ if self.awaits_evaluation(lambda, call) => SMALL,
            Policy::OnlyUse => HUGE,
            Policy::IfProfitable => SMALL + lambda.params.len() as u32 + self.benefit(template, lambda, call),
        };
        template.size <= limit
    }

    /// A later pass may find the result of a call on numbers, while it is still a call.
    fn awaits_evaluation(&self, lambda: &Lambda, call: &Application<'a>) -> bool {
        let are_numbers = call.args.iter().all(|arg| matches!(*arg, Value::Atom(atom) if is_number(atom)));
        self.world.is_early() && call.effect == Effect::Pure && are_numbers && !self.ends_in_producer(&lambda.body)
    }

    fn benefit(&mut self, template: &Template, lambda: &Lambda, call: &Application<'a>) -> u32 {
        let mut benefit = 0;
        for (&param, &arg) in lambda.params.iter().zip(&call.args) {
            let uses = template.uses.get(param);
            if uses.is_called && self.is_function(arg) {
                benefit += KNOWN_FUNCTION;
            } else if uses.count == 1 && self.is_list_to_build(arg) && self.folds(template, lambda, param) {
                benefit += FUSIBLE;
            } else if let (true, Value::Atom(atom)) = (uses.is_inspected, arg) {
                let atom = self.best(atom);
                benefit += if atom.is_literal() || self.known_key(atom).is_some() { KNOWN_DATA } else { 0 };
            }
        }
        if call.args.len() > lambda.params.len() && template.may_return_function {
            benefit += RESULT_APPLIED;
        }
        if let (true, Cont::Bind { vars: [result], rest, .. }) = (template.returns_data, call.cont) {
            benefit += if rest.env.uses.get(*result).is_inspected { RESULT_INSPECTED } else { 0 };
        }
        if self.ends_in_producer(&lambda.body) {
            benefit += FUSIBLE;
        }
        benefit
    }

    fn role(&self, call: &Call) -> Option<Role> {
        self.world.template(call.callee.as_global()?).def.role
    }

    fn ends_in_producer(&self, body: &Block) -> bool {
        matches!(&body.tail, Tail::Call(call) if matches!(self.role(call), Some(Role::Build | Role::FromView)))
    }

    fn is_list_to_build(&self, value: Value<'a>) -> bool {
        matches!(value, Value::Suspended(Op::Delay(delay), ..) if self.ends_in_producer(&delay.body))
    }

    /// Whether a function gives a parameter to a consumer that would fuse with its producer.
    fn folds(&self, template: &Template, lambda: &Lambda, param: Var) -> bool {
        let consumes = |call: &Call| {
            let consumed = match self.role(call) {
                Some(Role::Fold) => call.args.get(2),
                Some(Role::ToView) => call.args.get(1),
                _ => None,
            };
            consumed.is_some_and(|&list| template.uses.unforced(list) == param.into())
        };
        let mut found = false;
        each_block(&lambda.body, &mut |block| {
            found |= lets(block).any(|(_, op)| matches!(op, Op::Call(call) if consumes(call)))
                || matches!(&block.tail, Tail::Call(call) if consumes(call));
        });
        found
    }

    fn is_function(&mut self, value: Value<'a>) -> bool {
        let Value::Atom(atom) = value else { return matches!(value, Value::Suspended(Op::Lambda(_), ..)) };
        match self.best(atom) {
            Atom::Global(global) => self.world.template(global).def.lambda().is_some(),
            atom => matches!(self.origin(atom), Some(Origin::Function(_))),
        }
    }

    fn is_cons(&mut self, function: Value<'a>, lists: ListFunctions) -> bool {
        let conses = |params: &[Var], body: &Block| is_cons(params, body, lists.cons);
        match function {
            Value::Suspended(Op::Lambda(lambda), ..) => conses(&lambda.params, &lambda.body),
            Value::Suspended(..) => false,
            Value::Atom(atom) => match (self.best(atom), self.origin(atom)) {
                (Atom::Global(global), _) => {
                    self.world.template(global).def.lambda().is_some_and(|lambda| conses(&lambda.params, &lambda.body))
                }
                (_, Some(Origin::Function(local))) => local.fragment.is_some_and(|it| conses(&it.params, &it.body)),
                _ => false,
            },
        }
    }

    /// `fold (:) [] xs` is `xs`, and `fold (:) ys xs` is `append xs ys`.
    fn fold_with_cons(&mut self, lists: ListFunctions, mut call: Application<'a>) -> Tail {
        self.progressed = true;
        let cont = self.leftover(3, &mut call);
        let (end, list) = (self.write(call.args[1]), call.args[2]);
        if matches!(end, Atom::Con(_)) {
            return self.force_into(list, cont);
        }
        self.apply(Value::Atom(lists.append.into()), Application { args: vec![list, Value::Atom(end)], cont, ..call })
    }

    fn write_call(&mut self, callee: Atom, results: &[TypeId], never_returns: bool, call: Application<'a>) -> Tail {
        let written = Call::new(callee, self.write_all(&call.args), call.effect, call.site.place);
        if matches!(call.cont, Cont::Return) && !never_returns {
            return Tail::Call(written);
        }
        let yields_value = call.effect == Effect::Pure && results.len() == 1;
        let result = |(index, &ty): (usize, &TypeId)| {
            let mut info = match call.cont {
                Cont::Bind { vars, rest, .. } if !never_returns => self.info(vars[index], rest.env),
                _ => VarInfo::default(),
            };
            if yields_value || ty != TypeId::ANY {
                info.ty = TypeId::VALUE;
            }
            self.vars.push(info)
        };
        let vars: Vars = results.iter().enumerate().map(result).collect();
        let values = vars.iter().map(|&var| Value::Atom(var.into())).collect();
        self.out.push(Stmt::Let(vars, Op::Call(written)));
        if never_returns { Tail::Unreachable } else { self.resume(call.cont, values) }
    }
}
