//! Records how one definition uses its parameters and those of its join points.

use super::{Callable, Graph, Param};
use crate::demand::strictness::Strictness;
use crate::demand::{exact_callee, is_product};
use crate::term::shape::is_cold;
use hsc_il::{Atom, Block, Call, Con, Global, Op, Stmt, Tail, Var, Visit};
use rustc_hash::FxHashMap;

pub(super) fn record(graph: &mut Graph, global: Global, strictness: &Strictness) {
    let program = graph.program;
    let def = &program.globals[global];
    let (aliases, built, within) = Default::default();
    let mut usage = Usage { graph, global, strictness, aliases, built, within, is_cold: false, depth: 0 };
    if let Some(lambda) = def.lambda() {
        usage.enter((global, None), &lambda.params);
    }
    usage.op(&def.op);
}

struct Usage<'a, 'g> {
    graph: &'a mut Graph<'g>,
    global: Global,
    strictness: &'a Strictness,
    /// The parameter that a variable is, or is the forced value of.
    aliases: FxHashMap<Var, usize>,
    built: FxHashMap<Var, Con>,
    /// The function and join points whose bodies enclose the code in hand.
    within: Vec<Callable>,
    is_cold: bool,
    /// How many lambdas and delays enclose it, the definition's own included.
    depth: u32,
}

impl Usage<'_, '_> {
    fn enter(&mut self, callable: Callable, params: &[Var]) {
        self.aliases.extend(params.iter().copied().zip(self.graph.callables[&callable].clone()));
        self.within.push(callable);
    }

    fn param(&mut self, atom: Atom) -> Option<&mut Param> {
        Some(&mut self.graph.params[*self.aliases.get(&atom.as_var()?)?])
    }

    fn read(&mut self, subject: Atom, con: Con) {
        let product = is_product(self.graph.program, con).then_some(con);
        if let Some(param) = self.param(subject) {
            (param.is_used, param.product) = (true, product);
        }
    }

    fn note_built(&mut self, vars: &[Var], op: &Op) {
        match op {
            Op::Construct(con, _) => _ = self.built.insert(vars[0], *con),
            Op::Call(call) if let Some((callee, _)) = exact_callee(self.graph.program, call) => {
                let pieces = vars.iter().zip(&self.graph.results[callee]);
                self.built.extend(pieces.filter_map(|(&var, &con)| Some((var, con?))));
            }
            _ => {}
        }
    }

    fn pass(&mut self, callable: Callable, args: &[Atom]) {
        let is_recursive = self.within.contains(&callable);
        for (&arg, target) in args.iter().zip(self.graph.callables[&callable].clone()) {
            let source = arg.as_var().and_then(|var| self.aliases.get(&var)).copied();
            let built = arg.as_var().and_then(|var| self.built.get(&var)).copied();
            if self.is_cold && source != Some(target) {
                self.atom(&arg);
            }
            let param = &mut self.graph.params[target];
            param.sources.extend(source.filter(|_| !self.is_cold));
            param.calls += 1;
            param.builders += u32::from(built.is_some());
            param.built_with = param.built_with.or(built);
            param.is_rebuilt_by_recursion |= is_recursive && built.is_some();
        }
    }
}

impl Visit for Usage<'_, '_> {
    fn atom(&mut self, atom: &Atom) {
        let is_cold = self.is_cold;
        if let Some(param) = self.param(*atom) {
            param.is_used = true;
            param.is_needed_whole |= !is_cold;
        }
    }

    fn block(&mut self, block: &Block) {
        let was_cold = self.is_cold;
        self.is_cold |= is_cold(block);
        self.walk_block(block);
        self.is_cold = was_cold;
    }

    fn stmt(&mut self, stmt: &Stmt) {
        match stmt {
            Stmt::Let(vars, Op::Force(thunk)) => {
                if let Some(&param) = thunk.as_var().and_then(|var| self.aliases.get(&var)) {
                    self.graph.params[param].is_used = true;
                    self.aliases.insert(vars[0], param);
                }
            }
            Stmt::Let(_, Op::Field(con, _, subject)) => self.read(*subject, *con),
            Stmt::Joins(joins) => {
                for join in joins {
                    self.graph.declare((self.global, Some(join.name)), &join.params, self.strictness);
                }
                for join in joins {
                    self.enter((self.global, Some(join.name)), &join.params);
                    self.block(&join.body);
                    self.within.pop();
                }
            }
            Stmt::Let(vars, op) => {
                self.note_built(vars, op);
                self.op(op);
            }
            Stmt::Rec(_) => self.walk_stmt(stmt),
        }
    }

    fn op(&mut self, op: &Op) {
        self.depth += 1;
        self.walk_op(op);
        self.depth -= 1;
    }

    fn call(&mut self, call: &Call) {
        match exact_callee(self.graph.program, call) {
            Some((callee, _)) => self.pass((callee, None), &call.args),
            None => self.walk_call(call),
        }
    }

    fn tail(&mut self, tail: &Tail) {
        match tail {
            Tail::Jump(join, args) => self.pass((self.global, Some(*join)), args),
            Tail::Return(atoms) if self.depth == 1 && !self.graph.results[self.global].is_empty() => {
                for (atom, pieces) in atoms.iter().zip(&self.graph.results[self.global]) {
                    match *pieces {
                        Some(con) => self.read(*atom, con),
                        None => self.atom(atom),
                    }
                }
            }
            _ => self.walk_tail(tail),
        }
    }
}
