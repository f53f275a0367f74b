//! Turns code into constraints, as the solution shows it to be reachable.

mod functions;
mod operations;

use super::graph::{Filter, Graph, Reaction};
use super::shapes::{Expected, VarNumbers, expectations, subject_shape};
use super::{Direction, Eagerness, Facts, Member, Node, Source};
use hsc_il::types::Shape;
use hsc_il::{
    Atom, Block, Call, Case, Effect, Global, Join, Label, Lambda, Op, Program, SecondaryMap, Stmt, Tail, TypeId, Var,
};
use rustc_hash::FxHashMap;

pub fn solve(program: &Program, direction: Direction, eagerness: Eagerness) -> Facts {
    let mut solver = Solver {
        program,
        direction,
        eagerness,
        facts: empty_facts(program, direction),
        waiting: Vec::new(),
        reachable: Vec::new(),
        used_globals: SecondaryMap::new(),
        new_globals: Vec::new(),
        joins: FxHashMap::default(),
    };
    // The runtime raises an int when a thunk needs its own value.
    solver.add_scalar(solver.facts.exceptions, Shape::Int, None);
    if let Some(main) = program.main {
        let result = solver.temporary();
        solver.perform_in_runtime(main, main.into(), result);
    }
    solver.run();
    solver.facts
}

fn empty_facts(program: &Program, direction: Direction) -> Facts {
    let mut graph = Graph::new(direction);
    let numbers = VarNumbers::new(program);
    for _ in program.globals.keys() {
        graph.node(Filter::default());
    }
    let infos = program.globals.values().flat_map(|def| def.vars.values());
    for (expected, info) in expectations(program, &numbers).into_iter().zip(infos) {
        let evaluated = info.ty != TypeId::ANY && info.ty < TypeId::NEVER;
        graph.node(match expected {
            Expected::Made(shape) => Filter { only: Some(shape), evaluated: true },
            Expected::Used(shape) => Filter { only: Some(shape), evaluated },
            Expected::Unknown => Filter { only: None, evaluated },
            Expected::Anything => Filter::default(),
        });
    }
    Facts {
        exceptions: graph.node(Filter::default()),
        graph,
        numbers,
        global_count: program.globals.len(),
        lambdas: Default::default(),
        delays: Default::default(),
        active: Default::default(),
        applications: Vec::new(),
        direct_calls: SecondaryMap::new(),
        tail_calls: Vec::new(),
        reads: Vec::new(),
    }
}

/// Where a block is: in which definition, and in which lambda or delay.
#[derive(Clone, Copy)]
struct Scope {
    global: Global,
    owner: Label,
}

/// Something to do once the graph reports a member.
enum Waiting<'p> {
    Lambda(Global, &'p Lambda),
    /// The blocks of a case that are not yet reachable.
    Case(Scope, &'p Case, Vec<Option<&'p Block>>),
    Thunk(Label, Node),
    /// The result of `is_evaluated`, which may be 0 only if its operand may be a thunk.
    Unevaluated(Node),
    Done,
}

struct Solver<'p> {
    program: &'p Program,
    direction: Direction,
    eagerness: Eagerness,
    facts: Facts,
    waiting: Vec<Waiting<'p>>,
    reachable: Vec<(Scope, &'p Block)>,
    used_globals: SecondaryMap<Global, bool>,
    new_globals: Vec<Global>,
    joins: FxHashMap<Node, &'p Join>,
}

impl<'p> Solver<'p> {
    fn run(&mut self) {
        loop {
            if let Some(global) = self.new_globals.pop() {
                self.op(global, &[self.facts.global(global)], &self.program.globals[global].op, Eagerness::None);
            } else if let Some((scope, block)) = self.reachable.pop() {
                self.block(scope, block);
            } else if let Some((number, member)) = self.facts.graph.next_report() {
                self.resume(number, member);
            } else {
                return;
            }
        }
    }

    fn wait(&mut self, node: Node, shape: Option<Shape>, waiting: Waiting<'p>) {
        self.facts.graph.watch(node, shape, Reaction::Report(self.waiting.len()));
        self.waiting.push(waiting);
    }

    fn resume(&mut self, number: usize, member: Member) {
        match std::mem::replace(&mut self.waiting[number], Waiting::Done) {
            Waiting::Lambda(global, lambda) => self.enter(global, lambda),
            Waiting::Thunk(label, node) => self.make_thunk(label, node),
            Waiting::Case(scope, case, mut blocks) => {
                for (block, is_live) in blocks.iter_mut().zip(self.facts.live_blocks(self.program, case, member)) {
                    self.reachable.extend(block.take_if(|_| is_live).map(|block| (scope, block)));
                }
                if blocks.iter().any(Option::is_some) {
                    self.waiting[number] = Waiting::Case(scope, case, blocks);
                }
            }
            Waiting::Unevaluated(node) => self.add_scalar(node, Shape::Int, Some(0)),
            Waiting::Done => {}
        }
    }

    fn temporary(&mut self) -> Node {
        self.facts.graph.node(Filter::default())
    }

    fn add_scalar(&mut self, node: Node, shape: Shape, constant: Option<i64>) {
        let member = self.facts.graph.scalar(shape, constant.and_then(|it| Source::try_from(it).ok()));
        self.facts.graph.add(node, member);
    }

    fn add_source(&mut self, node: Node, shape: Shape, source: Source) -> Member {
        let member = self.facts.graph.source(shape, source);
        self.facts.graph.add(node, member);
        member
    }

    fn use_global(&mut self, global: Global) -> Node {
        if !std::mem::replace(&mut self.used_globals[global], true) {
            self.new_globals.push(global);
        }
        self.facts.global(global)
    }

    /// The atom flows to the node. Constants are typed afresh at each use, so nothing flows back to them.
    fn pass(&mut self, global: Global, atom: Atom, to: Node) {
        match (atom, self.program.literal_shape(atom)) {
            (Atom::Con(con), Some(shape @ Shape::Data(_))) => {
                self.add_source(to, shape, self.program.cons[con].index);
            }
            (_, Some(shape)) => self.add_scalar(to, shape, self.program.int_value(atom)),
            (Atom::Global(other), _) => {
                let from = self.use_global(other);
                self.facts.graph.include(from, to);
            }
            _ => {
                let from = self.operand(global, atom);
                self.facts.graph.flow(from, to);
            }
        }
    }

    fn operand(&mut self, global: Global, atom: Atom) -> Node {
        match atom {
            Atom::Var(var) => self.facts.var(global, var),
            Atom::Global(other) if self.direction == Direction::Forward => self.use_global(other),
            _ => {
                let node = self.temporary();
                self.pass(global, atom, node);
                node
            }
        }
    }

    fn pass_to_vars(&mut self, global: Global, atoms: &[Atom], home: Global, vars: &[Var]) {
        for (&atom, &var) in atoms.iter().zip(vars) {
            self.pass(global, atom, self.facts.var(home, var));
        }
    }

    fn block(&mut self, scope: Scope, block: &'p Block) {
        let global = scope.global;
        for stmt in &block.stmts {
            match stmt {
                Stmt::Let(vars, op) => {
                    let results: smallvec::SmallVec<[Node; 2]> =
                        vars.iter().map(|&var| self.facts.var(global, var)).collect();
                    if let ([result], true) = (&results[..], yields_values(op)) {
                        self.facts.graph.exclude_thunks(*result);
                    }
                    self.op(global, &results, op, self.eagerness);
                }
                Stmt::Rec(bindings) => {
                    for (var, op) in bindings {
                        self.op(global, &[self.facts.var(global, *var)], op, Eagerness::None);
                    }
                }
                Stmt::Joins(joins) => {
                    self.joins.extend(joins.iter().map(|join| (self.facts.var(global, join.name), join)));
                }
            }
        }
        self.tail(scope, &block.tail);
    }

    fn results(&self, owner: Label) -> Vec<Node> {
        self.facts.lambdas.get(&owner).map_or_else(|| vec![self.facts.delays[&owner]], |it| it.results.clone())
    }

    fn tail(&mut self, scope: Scope, tail: &'p Tail) {
        let global = scope.global;
        match tail {
            Tail::Return(atoms) => {
                atoms.iter().zip(self.results(scope.owner)).for_each(|(&atom, to)| self.pass(global, atom, to));
            }
            Tail::Call(call) => {
                let callee = self.call(global, call, &self.results(scope.owner));
                self.facts.tail_calls.push((scope.owner, callee));
            }
            Tail::Jump(name, args) => {
                let node = self.facts.var(global, *name);
                let join = self.joins[&node];
                if self.facts.is_empty(node) {
                    self.add_scalar(node, Shape::Int, None);
                    self.reachable.push((scope, &join.body));
                }
                self.pass_to_vars(global, args, global, &join.params);
            }
            Tail::Case(case) => {
                let subject = self.operand(global, case.subject);
                let waiting = Waiting::Case(scope, case, case.blocks().map(Some).collect());
                self.wait(subject, subject_shape(self.program, case), waiting);
            }
            Tail::Raise(_, atom) => self.pass(global, *atom, self.facts.exceptions),
            Tail::Unreachable => {}
            Tail::Dispatch(..) => unreachable!("a specialised program has no virtual forms"),
        }
    }
}

fn yields_values(op: &Op) -> bool {
    matches!(op, Op::Force(_) | Op::Call(Call { effect: Effect::Pure, .. }))
}
