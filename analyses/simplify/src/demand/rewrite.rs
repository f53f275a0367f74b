//! Applies the decisions. A function's body moves to a worker that every exact call goes to, and its name stays on
//! a wrapper for other uses. Both ends only take products apart and put them together again; the simplifier then
//! cancels those pairs.

use super::boxity::{Callable, Params, Passing};
use super::results::Results;
use super::strictness::Strictness;
use crate::term::shape::{each_block_mut, is_evaluated, selected_from};
use crate::term::{atoms, fresh, twin};
use hsc_il::{
    Atom, Block, Call, Con, Constructor, Definition, Effect, Global, Inline, Lambda, Op, PrimaryMap, Program,
    SecondaryMap, Stmt, Tail, TypeId, Var, VarInfo, VarTable, Vars, VisitMut,
};
use rustc_hash::{FxHashMap, FxHashSet};

struct Worker {
    global: Global,
    arity: usize,
    results: Vec<TypeId>,
}

pub fn apply(
    program: &mut Program,
    strictness: &SecondaryMap<Global, Strictness>,
    params: &Params,
    results: &Results,
) -> FxHashSet<Global> {
    let is_split = |global: &Global| params.contains_key(&(*global, None)) || !results[*global].is_empty();
    let split: Vec<_> = program.globals.keys().filter(is_split).collect();
    let originals: Vec<_> = program.globals.keys().collect();
    let mut workers = FxHashMap::default();
    for &global in &split {
        let wrapper = wrapper_of(program, global);
        let lambda = wrapper.lambda().expect("only functions are split");
        let (arity, results) = (lambda.params.len(), lambda.results.clone());
        let body = std::mem::replace(&mut program.globals[global], wrapper);
        workers.insert(global, Worker { global: program.globals.push(body), arity, results });
    }
    let nothing = Strictness::default();
    let mut changed = FxHashSet::default();
    let bodies = originals.iter().map(|&it| (workers.get(&it).map_or(it, |worker| worker.global), Some(it)));
    for (global, origin) in bodies.chain(split.iter().map(|&wrapper| (wrapper, None))) {
        let Definition { vars, op, .. } = &mut program.globals[global];
        let strictness = origin.map_or(&nothing, |origin| &strictness[origin]);
        let mut rewrite = Rewrite {
            cons: &program.cons,
            vars,
            origin,
            strictness,
            params,
            results,
            workers: &workers,
            changed: false,
        };
        if let (Op::Lambda(lambda), Some(origin)) = (&mut *op, origin.filter(is_split)) {
            rewrite.make_worker(origin, lambda);
        }
        rewrite.op(op);
        if rewrite.changed {
            changed.insert(global);
        }
    }
    changed
}

/// `\params -> global(params)`, whose call is then rewritten like any other.
fn wrapper_of(program: &Program, global: Global) -> Definition {
    let def = &program.globals[global];
    let lambda = def.lambda().expect("only functions are split");
    let is_value = |global| is_evaluated(&program.globals[global]);
    let effect = crate::term::shape::effect_of(lambda, &def.vars, &is_value);
    let mut vars = VarTable::new();
    let params: Vec<_> = lambda.params.iter().map(|&param| vars.push(def.vars[param])).collect();
    let body = Tail::Call(Call::new(global.into(), atoms(&params), effect, lambda.site.place)).into();
    let lambda = Lambda {
        params,
        body,
        captures: Vec::new(),
        results: lambda.results.clone(),
        takes_dictionaries: false,
        ..*lambda
    };
    Definition { inline: Inline::Auto, ..Definition::new(def.name, vars, Op::Lambda(Box::new(lambda))) }
}

struct Rewrite<'a> {
    cons: &'a PrimaryMap<Con, Constructor>,
    vars: &'a mut VarTable,
    /// The global that this code was analysed as. None for a wrapper.
    origin: Option<Global>,
    strictness: &'a Strictness,
    params: &'a Params,
    results: &'a Results,
    workers: &'a FxHashMap<Global, Worker>,
    changed: bool,
}

impl<'a> Rewrite<'a> {
    fn make_worker(&mut self, origin: Global, lambda: &mut Lambda) {
        self.receive((origin, None), &mut lambda.params, &mut lambda.body);
        if lambda.params.is_empty() {
            lambda.params.push(fresh(self.vars, TypeId::ANY));
        }
        lambda.takes_dictionaries = false;
        self.changed = true;
        let pieces = &self.results[origin];
        if pieces.is_empty() {
            return;
        }
        let whole = std::mem::take(&mut lambda.results);
        lambda.results = self.piece_types(&whole, pieces);
        each_block_mut(&mut lambda.body, &mut |block| {
            self.name_results(block, &whole);
            if let Tail::Return(values) = &mut block.tail {
                let plan = pieces.iter().map(|con| con.map_or(Passing::Unchanged, Passing::Fields));
                *values = self.take_apart(values, plan, &mut block.stmts);
            }
        });
    }

    fn piece_types(&self, whole: &[TypeId], pieces: &[Option<Con>]) -> Vec<TypeId> {
        whole
            .iter()
            .zip(pieces)
            .flat_map(|(&ty, con)| con.map_or(vec![ty], |con| self.cons[con].fields.clone()))
            .collect()
    }

    /// Turns a tail call into a call and a return. Where nothing comes between them in the end, it is one again.
    fn name_results(&mut self, block: &mut Block, types: &[TypeId]) {
        if let Tail::Call(call) = &block.tail {
            let is_value = call.effect == Effect::Pure && types.len() == 1;
            let results: Vars =
                types.iter().map(|&ty| fresh(self.vars, if is_value { TypeId::VALUE } else { ty })).collect();
            let Tail::Call(call) = std::mem::replace(&mut block.tail, Tail::Return(atoms(&results))) else { return };
            block.stmts.push(Stmt::Let(results, Op::Call(call)));
        }
    }

    /// The caller's half.
    fn take_apart(&mut self, args: &[Atom], plan: impl Iterator<Item = Passing>, out: &mut Vec<Stmt>) -> Vec<Atom> {
        let mut passed = Vec::new();
        for (&arg, passing) in args.iter().zip(plan) {
            let mut bind = |ty, op| {
                let var = fresh(self.vars, ty);
                out.push(Stmt::bind(var, op));
                Atom::Var(var)
            };
            match passing {
                Passing::Absent => {}
                Passing::Unchanged => passed.push(arg),
                Passing::Evaluated => passed.push(bind(TypeId::VALUE, Op::Force(arg))),
                Passing::Fields(con) => {
                    let whole = bind(TypeId::VALUE, Op::Force(arg));
                    passed.extend(
                        (0..).zip(&self.cons[con].fields).map(|(index, &ty)| bind(ty, Op::Field(con, index, whole))),
                    );
                }
            }
        }
        self.changed = true;
        passed
    }

    /// The callee's half: the variables that arrive, and the statements that rebuild the original ones.
    fn put_together(&mut self, vars: &[Var], plan: impl Iterator<Item = Passing>) -> (Vec<Var>, Vec<Stmt>) {
        let (mut arriving, mut stmts) = (Vec::new(), Vec::new());
        for (&var, passing) in vars.iter().zip(plan) {
            match passing {
                // Its only mentions are arguments that are dropped too.
                Passing::Absent => stmts.push(Stmt::bind(var, Op::Copy(Atom::Int(0)))),
                Passing::Unchanged => arriving.push(var),
                Passing::Evaluated => {
                    self.vars[var].ty = TypeId::VALUE;
                    arriving.push(var);
                }
                Passing::Fields(con) => {
                    let like = self.vars[var];
                    let fields: Vec<_> =
                        self.cons[con].fields.iter().map(|&ty| self.vars.push(VarInfo { ty, ..like })).collect();
                    stmts.push(Stmt::bind(var, Op::Construct(con, atoms(&fields))));
                    arriving.extend(fields);
                }
            }
        }
        (arriving, stmts)
    }

    fn receive(&mut self, callable: Callable, params: &mut Vec<Var>, body: &mut Block) {
        if let Some(plan) = self.params.get(&callable) {
            let (arriving, rebuild) = self.put_together(params, plan.iter().copied());
            *params = arriving;
            body.stmts.splice(0..0, rebuild);
        }
    }

    fn worker_for(&self, call: &Call) -> Option<(Global, &'a Worker)> {
        let callee = call.callee.as_global()?;
        self.workers.get(&callee).filter(|worker| worker.arity == call.args.len()).map(|worker| (callee, worker))
    }

    fn redirect(&mut self, call: &mut Call, out: &mut Vec<Stmt>) {
        let Some((callee, worker)) = self.worker_for(call) else { return };
        if let Some(plan) = self.params.get(&(callee, None)) {
            call.args = self.take_apart(&call.args, plan.iter().copied(), out);
        }
        if call.args.is_empty() {
            call.args.push(Atom::Int(0));
        }
        call.callee = worker.global.into();
        self.changed = true;
    }

    fn statement(&mut self, mut stmt: Stmt, out: &mut Vec<Stmt>) {
        self.walk_stmt(&mut stmt);
        match stmt {
            Stmt::Let(vars, Op::Delay(delay)) if self.strictness.thunks.contains(&vars[0]) => {
                self.changed = true;
                if let Some(subject) = selected_from(&delay.body) {
                    // Once its subject is evaluated a selector is a field, forced where the program forced it.
                    out.push(Stmt::bind(fresh(self.vars, TypeId::VALUE), Op::Force(subject.into())));
                    out.push(Stmt::Let(vars, Op::Delay(delay)));
                } else {
                    self.vars[vars[0]].ty = TypeId::VALUE;
                    out.push(Stmt::Let(vars, Op::Block(Box::new(delay.body))));
                }
            }
            Stmt::Let(vars, Op::Call(mut call)) => {
                let pieces = self.worker_for(&call).map_or(&[][..], |(callee, _)| &self.results[callee]);
                self.redirect(&mut call, out);
                let plan = pieces.iter().map(|con| con.map_or(Passing::Unchanged, Passing::Fields));
                let (arriving, rebuild) = self.put_together(&vars, plan.chain(std::iter::repeat(Passing::Unchanged)));
                out.push(Stmt::Let(arriving.into(), Op::Call(call)));
                out.extend(rebuild);
            }
            Stmt::Joins(mut joins) => {
                for &var in self.strictness.loops.get(&joins[0].name).into_iter().flatten() {
                    if self.vars[var].ty == TypeId::ANY {
                        let value = twin(self.vars, var);
                        out.push(Stmt::bind(value, Op::Force(var.into())));
                        self.changed = true;
                    }
                }
                for (join, origin) in joins.iter_mut().zip(self.origin.into_iter().cycle()) {
                    self.receive((origin, Some(join.name)), &mut join.params, &mut join.body);
                }
                out.push(Stmt::Joins(joins));
            }
            _ => out.push(stmt),
        }
    }
}

impl VisitMut for Rewrite<'_> {
    fn block(&mut self, block: &mut Block) {
        if let Tail::Call(call) = &block.tail
            && let Some((_, worker)) = self.worker_for(call).filter(|(callee, _)| !self.results[*callee].is_empty())
        {
            self.name_results(block, &worker.results);
        }
        let mut out = Vec::with_capacity(block.stmts.len());
        std::mem::take(&mut block.stmts).into_iter().for_each(|stmt| self.statement(stmt, &mut out));
        match &mut block.tail {
            Tail::Call(call) => self.redirect(call, &mut out),
            Tail::Jump(join, args) => {
                if let Some(plan) = self.origin.and_then(|origin| self.params.get(&(origin, Some(*join)))) {
                    *args = self.take_apart(args, plan.iter().copied(), &mut out);
                }
            }
            tail => self.walk_tail(tail),
        }
        block.stmts = out;
    }
}
