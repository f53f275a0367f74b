//! Lets a small recursive producer build several cells for each thunk.
//!
//! In `append (x:xs) ys = x : append xs ys`, the thunk for the tail costs more than the step that it delays. So each
//! such function gets a hurried copy, which takes the step now if all that it needs is already evaluated, and
//! otherwise returns the thunk. Fuel bounds how far it goes, and so the work and the space that may be wasted.

use crate::term::graph::components;
use crate::term::rename::{Renumber, part_name};
use crate::term::shape::{can_speculate, each_block, each_block_mut, is_selector};
use crate::term::size::fits;
use crate::term::{atoms, fresh, twin};
use hsc_il::{
    Atom, Block, Call, Case, Definition, Effect, EntityRef, Global, Join, Op, Pattern, Prim, Program, Stmt, Tail,
    TypeId, Var, VarTable, VisitMut,
};
use rustc_hash::FxHashMap;

const MAX_SIZE: u32 = 160;
/// The most statements that one step may run.
const MAX_STEP: usize = 24;
const FUEL: i64 = -1;
/// For a producer that branches, whose work grows exponentially with its fuel.
const TREE_FUEL: i64 = 2;

pub fn knob(name: &str, default: i64) -> i64 {
    std::env::var(name).ok().and_then(|it| it.parse().ok()).unwrap_or(default)
}

/// The hurried copy of each function, and the function's arity.
type Copies = FxHashMap<Global, (Global, usize)>;

pub fn run_ahead(program: &mut Program) {
    if knob("K_FUEL", FUEL) < 0 {
        return;
    }
    let mut edges = Vec::new();
    for (global, def) in &program.globals {
        def.op.each_global(|other| edges.push((global.index(), other.index())));
    }
    for component in components(program.globals.len(), edges) {
        let is_small =
            |def: &Definition| def.lambda().is_some_and(|it| it.results.len() == 1 && fits(&it.body, MAX_SIZE));
        let group = component.into_iter().map(Global::new).filter(|&global| is_small(&program.globals[global]));
        hurry_group(program, &Vec::from_iter(group));
    }
    program.drop_unreachable();
}

fn hurry_group(program: &mut Program, group: &[Global]) {
    let arity = |global: Global| program.globals[global].lambda().map_or(0, |lambda| lambda.params.len());
    let mut copies: Copies = group.iter().map(|&global| (global, (global, arity(global)))).collect();
    let producers: Vec<Global> =
        group.iter().copied().filter(|&it| hurried_copy(it, &program.globals[it], &copies).1 > 0).collect();
    copies.retain(|global, _| producers.contains(global));
    for global in &producers {
        copies.entry(*global).and_modify(|(copy, _)| *copy = program.globals.push(Definition::placeholder()));
    }
    for &global in &producers {
        program.globals[copies[&global].0] = hurried_copy(global, &program.globals[global], &copies).0;
    }
    for &global in group.iter().filter(|_| !producers.is_empty()) {
        let def = &mut program.globals[global];
        let Op::Lambda(lambda) = &mut def.op else { continue };
        let mut hurry = Hurry { vars: &mut def.vars, copies: &copies, joins: Vec::new(), steps: 0 };
        each_block_mut(&mut lambda.body, &mut |block| hurry.start_in(block));
    }
}

/// Also counts the thunks whose steps the copy goes on to take.
fn hurried_copy(global: Global, def: &Definition, copies: &Copies) -> (Definition, usize) {
    let mut copy = Definition::new(part_name(def.name, "ahead".into()), def.vars.clone(), def.op.clone());
    let Op::Lambda(lambda) = &mut copy.op else { return (copy, 0) };
    let [fuel, give_up, thunk] = [TypeId::VALUE, TypeId::ANY, TypeId::ANY].map(|ty| fresh(&mut copy.vars, ty));
    let call = Call::new(global.into(), atoms(&lambda.params), Effect::Pure, lambda.site.place);
    let delay = Stmt::bind(thunk, Op::delay(Tail::Call(call).into(), lambda.site.place));
    let fallback = Block::new(vec![delay], Tail::Return(vec![thunk.into()]));

    let mut hurry = Hurry { vars: &mut copy.vars, copies, joins: Vec::new(), steps: 0 };
    let attempt = Attempt { give_up, done: None, fuel: fuel.into() };
    let body = hurry.block(std::mem::take(&mut lambda.body), attempt, MAX_STEP);
    let steps = body.as_ref().map_or(0, |_| hurry.steps);
    lambda.body = within(give_up, Vec::new(), fallback, body.unwrap_or_else(|| attempt.giving_up()));
    lambda.params.push(fuel);
    lambda.results = vec![TypeId::ANY];
    (copy, steps)
}

/// The block, in the scope of a new join point.
fn within(name: Var, params: Vec<Var>, body: Block, mut block: Block) -> Block {
    block.stmts.insert(0, Stmt::Joins(vec![Join { name, params, body }]));
    block
}

/// A try at running some code at once.
#[derive(Clone, Copy)]
struct Attempt {
    give_up: Var,
    /// Where the result goes, unless it is returned.
    done: Option<Var>,
    fuel: Atom,
}

impl Attempt {
    fn giving_up(self) -> Block {
        Tail::Jump(self.give_up, Vec::new()).into()
    }

    fn finish(self, result: Atom) -> Tail {
        self.done.map_or(Tail::Return(vec![result]), |done| Tail::Jump(done, vec![result]))
    }

    /// Gives up if the atom is zero.
    fn provided(self, condition: Atom, block: Block) -> Block {
        let arms = vec![(Pattern::Int(0), self.giving_up())];
        Tail::Case(Box::new(Case { subject: condition, arms, default: Some(block) })).into()
    }
}

/// Its methods yield `None` for code that could only give up.
struct Hurry<'a> {
    vars: &'a mut VarTable,
    copies: &'a Copies,
    /// The join points that may be jumped to. A jump to any other would be a loop.
    joins: Vec<Var>,
    steps: usize,
}

impl Hurry<'_> {
    fn copy_for(&self, call: &Call) -> Option<Global> {
        let &(copy, arity) = self.copies.get(&call.callee.as_global()?)?;
        (arity == call.args.len()).then_some(copy)
    }

    /// Whether the statement delays a recursive step.
    fn is_step(&self, stmt: &Stmt) -> bool {
        let Stmt::Let(_, Op::Delay(delay)) = stmt else { return false };
        let mut recurs = false;
        each_block(&delay.body, &mut |it| {
            recurs |= matches!(&it.tail, Tail::Call(call) if self.copy_for(call).is_some())
        });
        recurs && !is_selector(&delay.body)
    }

    /// In ordinary code, tries each step of this block with full fuel.
    fn start_in(&mut self, block: &mut Block) {
        let steps: Vec<usize> = (0..block.stmts.len()).filter(|&at| self.is_step(&block.stmts[at])).collect();
        let fuel = Atom::Int(if steps.len() > 1 { knob("K_TREE", TREE_FUEL) } else { knob("K_FUEL", FUEL) });
        for at in steps.into_iter().rev() {
            let rest = Block::new(block.stmts.split_off(at + 1), std::mem::replace(&mut block.tail, Tail::Unreachable));
            let Some(step) = block.stmts.pop() else { return };
            let tried = self.step(step, fuel, rest);
            block.stmts.extend(tried.stmts);
            block.tail = tried.tail;
        }
    }

    /// Tries the body of a delay, or else allocates it, and goes on to `rest`.
    fn step(&mut self, stmt: Stmt, fuel: Atom, mut rest: Block) -> Block {
        let Stmt::Let(vars, thunk) = &stmt else { return rest };
        let mut copy = thunk.clone();
        Renumber::within(self.vars, &thunk.free_vars()).op(&mut copy);
        let [give_up, done] = [(); 2].map(|()| fresh(self.vars, TypeId::ANY));
        let attempt = Attempt { give_up, done: Some(done), fuel };
        let Some(tried) = (if let Op::Delay(delay) = copy { self.block(delay.body, attempt, MAX_STEP) } else { None })
        else {
            rest.stmts.insert(0, stmt);
            return rest;
        };
        self.steps += 1;
        let lazy = twin(self.vars, vars[0]);
        let fallback = Block::new(vec![Stmt::bind(lazy, thunk.clone())], attempt.finish(lazy.into()));
        within(done, vars.to_vec(), rest, within(give_up, Vec::new(), fallback, tried))
    }

    fn block(&mut self, mut block: Block, attempt: Attempt, budget: usize) -> Option<Block> {
        // What is forced only to be returned can be returned as it is.
        if let (Some(Stmt::Let(vars, Op::Force(lazy))), Tail::Return(results)) = (block.stmts.last(), &mut block.tail)
            && results[..] == [Atom::Var(vars[0])]
        {
            results[0] = *lazy;
            block.stmts.pop();
        }
        let budget = budget.checked_sub(block.stmts.len())?;
        if !block.stmts.iter().all(is_quick) {
            return None;
        }
        for stmt in &mut block.stmts {
            let Stmt::Joins(joins) = stmt else { continue };
            joins.retain_mut(|join| {
                let Some(body) = self.block(std::mem::take(&mut join.body), attempt, budget) else { return false };
                join.body = body;
                self.joins.push(join.name);
                true
            });
        }
        let mut rest = self.tail(block.tail, attempt, budget)?;
        for stmt in block.stmts.into_iter().rev() {
            rest = self.stmt(stmt, attempt, rest);
        }
        Some(rest)
    }

    fn stmt(&mut self, stmt: Stmt, attempt: Attempt, mut rest: Block) -> Block {
        match stmt {
            Stmt::Joins(ref joins) if joins.is_empty() => rest,
            Stmt::Let(_, Op::Force(lazy)) => {
                rest.stmts.insert(0, stmt);
                let is_ready = fresh(self.vars, TypeId::VALUE);
                let test = Stmt::bind(is_ready, Op::Prim(Prim::IsEvaluated, vec![lazy]));
                Block { stmts: vec![test], ..attempt.provided(is_ready.into(), rest) }
            }
            _ if attempt.done.is_none() && self.is_step(&stmt) => self.step(stmt, attempt.fuel, rest),
            _ => {
                rest.stmts.insert(0, stmt);
                rest
            }
        }
    }

    fn tail(&mut self, tail: Tail, attempt: Attempt, budget: usize) -> Option<Block> {
        match tail {
            Tail::Return(results) => Some(attempt.finish(results[0]).into()),
            Tail::Jump(join, _) => self.joins.contains(&join).then(|| tail.into()),
            Tail::Call(call) => self.call(call, attempt),
            Tail::Case(mut case) => {
                let mut succeeds = false;
                for body in case.blocks_mut() {
                    let tried = self.block(std::mem::take(body), attempt, budget);
                    succeeds |= tried.is_some();
                    *body = tried.unwrap_or_else(|| attempt.giving_up());
                }
                succeeds.then(|| Tail::Case(case).into())
            }
            _ => None,
        }
    }

    fn call(&mut self, mut call: Call, attempt: Attempt) -> Option<Block> {
        // The copy may return a thunk, which only a performed call may do.
        (call.callee, call.effect) = (self.copy_for(&call)?.into(), Effect::Perform);
        let mut block = Block::default();
        call.args.push(match attempt.fuel {
            Atom::Int(_) => attempt.fuel,
            fuel => {
                let less = fresh(self.vars, TypeId::VALUE);
                block.stmts.push(Stmt::bind(less, Op::Prim(Prim::IntSub, vec![fuel, Atom::Int(1)])));
                less.into()
            }
        });
        block.tail = if attempt.done.is_none() {
            Tail::Call(call)
        } else {
            let result = fresh(self.vars, TypeId::ANY);
            block.stmts.push(Stmt::bind(result, Op::Call(call)));
            attempt.finish(result.into())
        };
        Some(if attempt.fuel.is_literal() { block } else { attempt.provided(attempt.fuel, block) })
    }
}

/// Whether the statement takes little time and cannot fail, given that what it forces is evaluated.
fn is_quick(stmt: &Stmt) -> bool {
    match stmt {
        // A whole step is run, with the test that keeps this index within its literal.
        Stmt::Let(_, Op::Prim(Prim::TextIndex | Prim::IntegerAdd | Prim::IntegerSub, _)) => true,
        Stmt::Let(_, Op::Prim(prim, args)) => can_speculate(*prim, args),
        Stmt::Let(_, op) => op.is_allocation() || matches!(op, Op::Force(_) | Op::Field(..) | Op::Copy(_)),
        Stmt::Rec(_) | Stmt::Joins(_) => true,
    }
}
