//! The simplifier proper: one pass over one definition, after Peyton Jones and Marlow's "Secrets of the Glasgow
//! Haskell Compiler inliner" and Maurer and others' "Compiling without continuations".
//!
//! It reads an input term under an [`Env`] and a continuation, and writes a new term with new variables. A lambda
//! or thunk that is used once is not written where it is bound but *suspended*, and simplified where it is used.

mod allocations;
mod blocks;
mod calls;
mod cases;
mod facts;
mod joins;
mod prims;
mod world;

pub use allocations::SMALL_THUNK;
pub use world::{ListFunctions, Policy, Widening, World};

use crate::term::template::Template;
use crate::term::uses::Uses;
use facts::Facts;
use hsc_il::{Atom, Block, Definition, Effect, Join, Op, Site, Stmt, Tail, Var, VarInfo, VarTable};
use joins::OpenJoin;
use rustc_hash::FxHashMap;
use std::cell::RefCell;
use std::rc::Rc;
use typed_arena::Arena;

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
}
