//! Blocks and their statements, each under a continuation.

use super::{Cont, Env, Rest, Simplifier, Value};
use crate::term::are_vars;
use crate::term::shape::{is_cheap, is_cold};
use crate::term::size::fits;
use hsc_il::{Block, Call, Effect, Op, Stmt, Tail, TypeId, Var, VarInfo, Vars};

/// Looking into larger thunks would take quadratic time where they nest.
const LARGEST_TABLE_CODE: u32 = 600;

impl<'a> Simplifier<'a, '_> {
    pub(super) fn block(&mut self, block: &'a Block, env: &'a Env<'a>, cont: &'a Cont<'a>) -> Tail {
        self.rest(Rest { stmts: &block.stmts, tail: &block.tail, env }, cont)
    }

    /// An arm or a join point's body.
    pub(super) fn branch(&mut self, block: &'a Block, env: &'a Env<'a>, cont: &'a Cont<'a>) -> Tail {
        self.is_cold |= is_cold(block);
        self.block(block, env, cont)
    }

    pub(super) fn rest(&mut self, mut rest: Rest<'a>, cont: &'a Cont<'a>) -> Tail {
        while let [stmt, later @ ..] = rest.stmts {
            rest.stmts = later;
            match stmt {
                Stmt::Joins(joins) => return self.join_points(joins, rest, cont),
                Stmt::Rec(bindings) => self.rec(bindings, rest.env),
                Stmt::Let(vars, op) if self.is_control(op, rest.env) => {
                    let Some(cont) = self.continuation(vars, op, rest, cont) else { return Tail::Unreachable };
                    return self.control(op, rest.env, cont);
                }
                Stmt::Let(vars, op) => {
                    if self.operation(vars, op, rest.env, cont.arguments()).is_none() {
                        return Tail::Unreachable;
                    }
                }
            }
        }
        match rest.tail {
            Tail::Return(atoms) => self.resume(cont, self.values(atoms, rest.env)),
            Tail::Call(call) => self.input_call(call, rest.env, cont),
            Tail::Jump(join, args) => self.input_jump(*join, self.values(args, rest.env), rest.env),
            Tail::Case(case) => self.case(case, rest.env, cont),
            Tail::Raise(effect, exception) => Tail::Raise(*effect, self.atom(*exception, rest.env)),
            Tail::Unreachable => Tail::Unreachable,
            Tail::Dispatch(..) => unreachable!("virtual forms come with flow types"),
        }
    }

    /// Whether the operation may turn into a block, and so needs a continuation.
    fn is_control(&self, op: &Op, env: &Env<'a>) -> bool {
        match op {
            Op::Force(thunk) => matches!(self.lookup(*thunk, env), Value::Suspended(Op::Delay(_), ..)),
            _ => matches!(op, Op::Call(_) | Op::Block(_)),
        }
    }

    fn control(&mut self, op: &'a Op, env: &'a Env<'a>, cont: &'a Cont<'a>) -> Tail {
        match op {
            Op::Call(call) => self.input_call(call, env, cont),
            Op::Block(block) => self.block(block, env, cont),
            Op::Force(thunk) => self.force_into(self.lookup(*thunk, env), cont),
            _ => unreachable!("not a control operation"),
        }
    }

    pub(super) fn force_into(&mut self, mut thunk: Value<'a>, cont: &'a Cont<'a>) -> Tail {
        if self.awaits_cache(thunk, cont) {
            thunk = Value::Atom(self.write(thunk));
        }
        if let Value::Suspended(Op::Delay(delay), _, home) = thunk {
            self.progressed = true;
            return self.block(&delay.body, home, cont);
        }
        match self.force(thunk, VarInfo::default()) {
            Some(value) => self.resume(cont, vec![value]),
            None => Tail::Unreachable,
        }
    }

    /// Constant data, such as a table in a `where`, stays in its thunk until a later pass can put a cache around that.
    fn awaits_cache(&self, thunk: Value<'a>, cont: &Cont<'a>) -> bool {
        let (Value::Suspended(op @ Op::Delay(delay), _, home), Cont::Bind { vars: [result], rest, .. }) = (thunk, cont)
        else {
            return false;
        };
        let is_constant = |var: Var| matches!(self.lookup(var.into(), home), Value::Atom(it) if it.as_var().is_none());
        self.world.is_early()
            && rest.env.uses.get(*result).is_inspected
            && fits(&delay.body, LARGEST_TABLE_CODE)
            && op.free_vars().into_iter().all(is_constant)
    }

    /// The continuation of `vars = op; rest`. It exposes a call of the result, which only cheap statements may precede.
    fn continuation(&mut self, vars: &'a [Var], op: &Op, rest: Rest<'a>, next: &'a Cont<'a>) -> Option<&'a Cont<'a>> {
        let Rest { stmts, tail, env } = rest;
        if stmts.is_empty() && matches!(tail, Tail::Return(atoms) if are_vars(atoms, vars)) {
            return Some(next);
        }
        let is_pure = !matches!(op, Op::Call(Call { effect: Effect::Perform, .. }));
        if let (true, &[function]) = (is_pure, vars)
            && let found = env.uses.get(function)
            && (found.count, found.calls) == (1, 1)
        {
            let (cheap, after) = stmts.split_at(stmts.iter().take_while(|stmt| is_cheap(stmt)).count());
            let call = match (after.first(), tail) {
                (Some(Stmt::Let(_, Op::Call(call))), _) | (None, Tail::Call(call)) => Some(call),
                _ => None,
            };
            if let Some(call) = call.filter(|call| call.callee == function.into()) {
                for stmt in cheap {
                    match stmt {
                        Stmt::Rec(bindings) => self.rec(bindings, env),
                        Stmt::Let(vars, op) => self.operation(vars, op, env, 0)?,
                        Stmt::Joins(_) => unreachable!("join points are not cheap"),
                    }
                }
                let next = match after {
                    [Stmt::Let(vars, op), stmts @ ..] => {
                        self.continuation(vars, op, Rest { stmts, tail, env }, next)?
                    }
                    _ => next,
                };
                let args = self.values(&call.args, env);
                return Some(self.cont(Cont::Apply { args, effect: call.effect, site: call.site, next }));
            }
        }
        Some(self.cont(Cont::Bind { vars, rest, next }))
    }

    pub(super) fn resume(&mut self, cont: &'a Cont<'a>, values: Vec<Value<'a>>) -> Tail {
        match cont {
            Cont::Return => Tail::Return(self.write_all(&values)),
            Cont::Jump(join) => self.jump(*join, values),
            Cont::Bind { vars, rest, next } => {
                for (&var, value) in vars.iter().zip(values) {
                    self.bind(var, value, rest.env, next.arguments());
                }
                self.rest(*rest, next)
            }
            Cont::Apply { args, effect, site, next } => self.call(values[0], args.clone(), *effect, *site, 0, next),
        }
    }

    /// Simplifies an operation that stays one. None means that control does not get past it.
    fn operation(&mut self, vars: &'a [Var], op: &'a Op, env: &'a Env<'a>, arguments: usize) -> Option<()> {
        let info = vars.first().map(|&var| self.info(var, env)).unwrap_or_default();
        let value = match op {
            Op::Lambda(_) | Op::Delay(_) | Op::Construct(..) => {
                self.allocate(vars[0], op, env, arguments);
                return Some(());
            }
            Op::Copy(atom) => self.lookup(*atom, env),
            Op::Force(thunk) => self.force(self.lookup(*thunk, env), info)?,
            Op::Field(con, index, subject) => {
                let subject = self.atom(*subject, env);
                Value::Atom(self.field(*con, *index, subject, info)?)
            }
            Op::Prim(prim, args) if vars.len() == 1 => {
                let args = self.atoms(args, env);
                Value::Atom(self.prim(*prim, args, info))
            }
            Op::Narrow(atom) => {
                let atom = self.atom(*atom, env);
                let ty = if self.is_value(atom) { TypeId::VALUE } else { info.ty };
                Value::Atom(self.emit(VarInfo { ty, ..info }, Op::Narrow(atom)).into())
            }
            _ => {
                let op = match op {
                    Op::Prim(prim, args) => Op::Prim(*prim, self.atoms(args, env)),
                    Op::Foreign(foreign, args) => Op::Foreign(foreign.clone(), self.atoms(args, env)),
                    Op::Try(action) => Op::Try(self.atom(*action, env)),
                    _ => unreachable!("this operation belongs to another stage"),
                };
                let results = Vars::from_vec(self.rebind(vars, env));
                self.out.push(Stmt::Let(results, op));
                return Some(());
            }
        };
        self.bind(vars[0], value, env, arguments);
        Some(())
    }
}
