//! The simplifier proper: one pass over one definition, after Peyton Jones and Marlow's "Secrets of the Glasgow
//! Haskell Compiler inliner" and Maurer and others' "Compiling without continuations".
//!
//! It reads an input term under an [`Env`] and a continuation, and writes a new term with new variables. A lambda
//! or thunk that is used once is not written where it is bound but *suspended*, and simplified where it is used.

mod allocations;
mod calls;
mod cases;
mod facts;
mod joins;
mod prims;

pub use allocations::SMALL_THUNK;

use crate::term::are_vars;
use crate::term::shape::{is_cheap, is_cold};
use crate::term::template::Template;
use crate::term::uses::Uses;
use facts::Facts;
use hsc_il::{
    Atom, Block, Call, Definition, Effect, Global, Join, Op, Program, Site, Stmt, Tail, TypeId, Var, VarInfo, VarTable,
    Vars,
};
use joins::OpenJoin;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;
use typed_arena::Arena;

/// What the simplifier asks about the rest of the program.
pub trait World {
    /// For its data types; the globals are elsewhere meanwhile.
    fn program(&self) -> &Program;
    /// Optimises a global if that is due, and gives the atom that stands for it.
    fn resolve(&mut self, global: Global) -> Atom;
    fn template(&self, global: Global) -> &Rc<Template>;
    fn policy(&self, global: Global) -> Policy;
    /// Whether the program is still being specialised, and so will be simplified in full later.
    fn is_early(&self) -> bool;
    fn note_inlined(&mut self, global: Global);
    /// A global for the result of a call on constant dictionaries.
    fn instantiate(&mut self, function: Global, dictionaries: &[Atom]) -> Option<Global>;
    /// A version of the function that takes this many arguments at once.
    fn widen(&mut self, function: Global, arity: usize, effect: Effect) -> Widening;
    /// What a fold is, given these first two arguments, when it need not be a loop of its own.
    fn list_functions(&self) -> Option<ListFunctions>;
}

pub enum Widening {
    Copy(Global),
    Useless,
    /// The recursion passes ever more arguments, as an evaluator of typed terms does.
    Endless,
}

/// Whether calls of a global are inlined.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Policy {
    Never,
    IfProfitable,
    /// The program has no other use of it.
    OnlyUse,
    Always,
}

#[derive(Clone, Copy)]
pub struct ListFunctions {
    pub cons: hsc_il::Con,
    pub fold: Global,
    pub append: Global,
}

/// The simplified definition, and whether another pass could gain anything.
pub fn simplify(world: &mut dyn World, template: &Rc<Template>, fuel: &mut u32) -> (Definition, bool) {
    let arenas = Arenas::default();
    let mut simplifier = Simplifier {
        world,
        arenas: &arenas,
        vars: VarTable::new(),
        facts: Facts::default(),
        joins: FxHashMap::default(),
        out: Vec::new(),
        is_cold: false,
        fuel: *fuel,
        progressed: false,
    };
    let env = simplifier.env(&template.uses, Some(&template.def.vars), 0);
    let op = match &template.def.op {
        Op::Lambda(lambda) => Op::Lambda(simplifier.lambda(lambda, env)),
        Op::Delay(delay) => {
            Op::delay(simplifier.nested(|it| it.block(&delay.body, env, &Cont::Return)), delay.site.place)
        }
        other => other.clone(),
    };
    *fuel = simplifier.fuel;
    let Definition { name, ty, inline, role, .. } = template.def;
    (Definition { name, ty, vars: simplifier.vars, op, inline, role }, simplifier.progressed)
}

/// What an input variable stands for.
#[derive(Clone, Copy)]
enum Value<'a> {
    Atom(Atom),
    /// A lambda or delay, with its variable, that has not been written yet.
    Suspended(&'a Op, Var, &'a Env<'a>),
}

/// What an input join point stands for.
#[derive(Clone, Copy)]
enum Target<'a> {
    Written(Var),
    /// Jumped to once, and written there.
    Suspended(&'a Join, &'a Cont<'a>),
}

/// The bindings of one copy of an input term. A variable that it lacks is already an output variable.
struct Env<'a> {
    values: RefCell<FxHashMap<Var, Value<'a>>>,
    targets: RefCell<FxHashMap<Var, Target<'a>>>,
    uses: &'a Uses,
    /// None if the input is a piece of the output.
    vars: Option<&'a VarTable>,
    /// How many inlinings led here.
    depth: u32,
}

/// A simplified local lambda or join point, small enough to copy.
struct Fragment {
    params: Vec<Var>,
    body: Block,
    uses: Uses,
}

/// What happens to the results of the term in hand.
enum Cont<'a> {
    Return,
    Jump(Var),
    Bind { vars: &'a [Var], rest: Rest<'a>, next: &'a Cont<'a> },
    Apply { args: Vec<Value<'a>>, effect: Effect, site: Site, next: &'a Cont<'a> },
}

/// The end of an input block.
#[derive(Clone, Copy)]
struct Rest<'a> {
    stmts: &'a [Stmt],
    tail: &'a Tail,
    env: &'a Env<'a>,
}

impl Cont<'_> {
    /// How many arguments the result is applied to at once.
    fn arguments(&self) -> usize {
        match self {
            Cont::Apply { args, effect: Effect::Pure, next, .. } => args.len() + next.arguments(),
            Cont::Apply { args, .. } => args.len(),
            _ => 0,
        }
    }
}

#[derive(Default)]
struct Arenas<'a> {
    envs: Arena<Env<'a>>,
    conts: Arena<Cont<'a>>,
    fragments: Arena<Fragment>,
    templates: Arena<Rc<Template>>,
}

struct Simplifier<'a, 'w> {
    world: &'w mut dyn World,
    arenas: &'a Arenas<'a>,
    vars: VarTable,
    facts: Facts<'a>,
    joins: FxHashMap<Var, OpenJoin<'a>>,
    /// The statements written so far of the innermost output block.
    out: Vec<Stmt>,
    /// The code in hand leads to a failure, so size matters more than speed.
    is_cold: bool,
    /// How much more code may be inlined, which bounds the pass whatever the heuristics say.
    fuel: u32,
    progressed: bool,
}

impl<'a> Simplifier<'a, '_> {
    fn env(&self, uses: &'a Uses, vars: Option<&'a VarTable>, depth: u32) -> &'a Env<'a> {
        self.arenas.envs.alloc(Env { values: RefCell::default(), targets: RefCell::default(), uses, vars, depth })
    }

    fn cont(&self, cont: Cont<'a>) -> &'a Cont<'a> {
        self.arenas.conts.alloc(cont)
    }

    fn info(&self, var: Var, env: &Env) -> VarInfo {
        env.vars.unwrap_or(&self.vars)[var]
    }

    /// Binds input variables to new output variables.
    fn rebind(&mut self, vars: &[Var], env: &'a Env<'a>) -> Vec<Var> {
        let rebind = |&var: &Var| {
            let new = self.vars.push(self.info(var, env));
            env.values.borrow_mut().insert(var, Value::Atom(new.into()));
            new
        };
        vars.iter().map(rebind).collect()
    }

    /// Binds an input variable. `arguments` is as in Note [Entered once].
    fn bind(&mut self, var: Var, mut value: Value<'a>, env: &'a Env<'a>, arguments: usize) {
        if let Value::Suspended(op, _, home) = value
            && !self.can_suspend(op, home, env.uses.get(var), arguments)
        {
            value = Value::Atom(self.write(value));
        }
        if let Value::Atom(Atom::Var(new)) = value
            && self.vars[new].name.is_empty()
        {
            self.vars[new].name = self.info(var, env).name;
        }
        env.values.borrow_mut().insert(var, value);
    }

    /// Leaves globals as they are, since a dictionary function may be instantiated without being optimised.
    fn lookup(&self, atom: Atom, env: &Env<'a>) -> Value<'a> {
        atom.as_var().and_then(|var| env.values.borrow().get(&var).copied()).unwrap_or(Value::Atom(atom))
    }

    fn values(&self, atoms: &[Atom], env: &Env<'a>) -> Vec<Value<'a>> {
        atoms.iter().map(|&atom| self.lookup(atom, env)).collect()
    }

    fn atom(&mut self, atom: Atom, env: &Env<'a>) -> Atom {
        self.write(self.lookup(atom, env))
    }

    fn atoms(&mut self, atoms: &[Atom], env: &Env<'a>) -> Vec<Atom> {
        atoms.iter().map(|&atom| self.atom(atom, env)).collect()
    }

    fn write_all(&mut self, values: &[Value<'a>]) -> Vec<Atom> {
        values.iter().map(|&value| self.write(value)).collect()
    }

    fn emit(&mut self, info: VarInfo, op: Op) -> Var {
        let var = self.vars.push(info);
        self.out.push(Stmt::bind(var, op));
        var
    }

    /// Writes a block of its own. What is learnt inside is forgotten afterwards.
    fn nested(&mut self, write: impl FnOnce(&mut Self) -> Tail) -> Block {
        let (outer, mark, was_cold) = (std::mem::take(&mut self.out), self.facts.mark(), self.is_cold);
        let tail = write(self);
        self.facts.forget_since(mark);
        self.is_cold = was_cold;
        Block::new(std::mem::replace(&mut self.out, outer), tail)
    }

    fn block(&mut self, block: &'a Block, env: &'a Env<'a>, cont: &'a Cont<'a>) -> Tail {
        self.rest(Rest { stmts: &block.stmts, tail: &block.tail, env }, cont)
    }

    /// An arm or a join point's body.
    fn branch(&mut self, block: &'a Block, env: &'a Env<'a>, cont: &'a Cont<'a>) -> Tail {
        self.is_cold |= is_cold(block);
        self.block(block, env, cont)
    }

    fn rest(&mut self, mut rest: Rest<'a>, cont: &'a Cont<'a>) -> Tail {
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

    fn force_into(&mut self, thunk: Value<'a>, cont: &'a Cont<'a>) -> Tail {
        if let Value::Suspended(Op::Delay(delay), _, home) = thunk {
            self.progressed = true;
            return self.block(&delay.body, home, cont);
        }
        match self.force(thunk, VarInfo::default()) {
            Some(value) => self.resume(cont, vec![value]),
            None => Tail::Unreachable,
        }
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

    fn resume(&mut self, cont: &'a Cont<'a>, values: Vec<Value<'a>>) -> Tail {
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
