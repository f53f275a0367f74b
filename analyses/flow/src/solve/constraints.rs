//! Turns code into constraints, as the solution shows it to be reachable.
//!
//! Note [Evaluatedness and eagerness together]
//! In `from n = n : from (n + 1)`, the delay of `n + 1` may run at once only if `n` is never a thunk, and `n` is never
//! a thunk only if that delay runs at once. So the solver starts from the hope that every cheap delay does, and gives
//! one its thunk only when a thunk arrives at something that it forces.

use super::graph::{Filter, Graph, Reaction};
use super::shapes::{Expected, VarNumbers, expectations, subject_shape};
use super::{Application, Callee, Direction, Eagerness, Facts, FunSource, LambdaFacts, Member, Node, Part, Source};
use crate::prepare::label_of;
use hsc_il::types::Shape;
use hsc_il::{
    Atom, Block, Call, Case, Delay, Effect, Global, Join, Label, Lambda, Op, Operand, Prim, Program, SecondaryMap,
    Stmt, Tail, TypeId, Var,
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

    fn op(&mut self, global: Global, results: &[Node], op: &'p Op, eagerness: Eagerness) {
        match op {
            Op::Copy(atom) | Op::Narrow(atom) | Op::Force(atom) => self.pass(global, *atom, results[0]),
            Op::Call(call) => drop(self.call(global, call, results)),
            Op::Prim(Prim::IsEvaluated, args) => {
                self.add_scalar(results[0], Shape::Int, Some(1));
                let operand = self.operand(global, args[0]);
                self.wait(operand, Some(Shape::Thunk), Waiting::Unevaluated(results[0]));
            }
            Op::Prim(prim, args) => self.prim(global, *prim, args, results),
            Op::Foreign(foreign, args) => {
                self.mention(args);
                if let Some(result) = foreign.result {
                    self.add_scalar(results[0], result.shape(), None);
                }
            }
            Op::Construct(con, args) => {
                let index = self.program.cons[*con].index;
                let web = self.add_source(results[0], self.program.con_shape(*con), index).web;
                for (position, &arg) in (0..).zip(args) {
                    let field = self.facts.graph.part(web, Part(index, position));
                    self.pass(global, arg, field);
                }
            }
            Op::Field(con, position, subject) => {
                let subject = self.operand(global, *subject);
                let (shape, part) = (self.program.con_shape(*con), Part(self.program.cons[*con].index, *position));
                self.facts.graph.watch(subject, Some(shape), Reaction::Read(part, results[0]));
                self.facts.reads.push((subject, shape, part));
            }
            Op::Lambda(lambda) => self.closure(global, lambda, results[0]),
            Op::Delay(delay) => self.delay(global, delay, results[0], eagerness),
            Op::Try(action) => {
                self.add_scalar(results[0], Shape::Int, None);
                self.perform_in_runtime(global, *action, results[1]);
                self.facts.graph.flow(self.facts.exceptions, results[2]);
            }
            _ => unreachable!("a specialised program has no such operation"),
        }
    }

    fn mention(&mut self, atoms: &[Atom]) {
        for global in atoms.iter().filter_map(|atom| atom.as_global()) {
            self.use_global(global);
        }
    }

    fn prim(&mut self, global: Global, prim: Prim, args: &[Atom], results: &[Node]) {
        self.mention(args);
        let info = prim.info();
        if info.operands == [Operand::Action] {
            let ignored = self.temporary();
            self.perform_in_runtime(global, args[0], ignored);
        }
        let is_container = |operand: &Operand| matches!(operand, Operand::Cell | Operand::Array);
        let mut containers = Vec::new();
        for (&arg, &operand) in args.iter().zip(info.operands).filter(|(_, operand)| is_container(operand)) {
            containers.push((self.operand(global, arg), operand.shape()));
        }
        let mut content = None;
        for (&result, operand) in results.iter().zip(info.results) {
            match (operand.shape(), containers.first()) {
                (Some(_), Some(&(original, _))) if is_container(operand) => self.facts.graph.flow(original, result),
                (Some(shape), None) if is_container(operand) => {
                    self.add_source(result, shape, 0);
                    containers.push((result, Some(shape)));
                }
                (Some(shape), _) => self.add_scalar(result, shape, None),
                (None, _) => content = Some(Reaction::Read(Part::CONTENT, result)),
            }
        }
        if let Some(position) = info.operands.iter().position(|&operand| operand == Operand::Content) {
            content = Some(Reaction::Write(Part::CONTENT, self.operand(global, args[position])));
        }
        match (&containers[..], content) {
            (&[(container, shape)], Some(reaction)) => self.facts.graph.watch(container, shape, reaction),
            // Copying moves words as they are, so both containers must be of one web.
            (&[(from, _), (to, _)], _) => {
                let both = self.temporary();
                self.facts.graph.flow(from, both);
                self.facts.graph.flow(to, both);
            }
            _ => {}
        }
    }

    fn delay(&mut self, global: Global, delay: &'p Delay, node: Node, eagerness: Eagerness) {
        let owner = label_of(&delay.site);
        let result = self.facts.graph.node(Filter { only: None, evaluated: true });
        self.facts.delays.insert(owner, result);
        self.facts.graph.flow(result, node);
        self.reachable.push((Scope { global, owner }, &delay.body));
        // See Note [Evaluatedness and eagerness together].
        let hope = (eagerness == Eagerness::Cheap).then(|| super::cheap::forces_if_cheap(&delay.body)).flatten();
        let Some(forced) = hope else { return self.make_thunk(owner, node) };
        for atom in forced {
            let operand = self.operand(global, atom);
            self.wait(operand, Some(Shape::Thunk), Waiting::Thunk(owner, node));
        }
    }

    fn make_thunk(&mut self, label: Label, node: Node) {
        if self.facts.active.insert(label) {
            self.add_source(node, Shape::Thunk, label.as_u32());
        }
    }

    fn declare(&mut self, lambda: &Lambda) -> &mut LambdaFacts {
        self.facts.lambdas.entry(label_of(&lambda.site)).or_insert_with(|| {
            let results = lambda.results.iter().map(|_| self.facts.graph.node(Filter::default())).collect();
            LambdaFacts { arity: lambda.params.len(), results, web: None }
        })
    }

    fn enter(&mut self, global: Global, lambda: &'p Lambda) {
        let owner = label_of(&lambda.site);
        if self.facts.active.insert(owner) {
            self.reachable.push((Scope { global, owner }, &lambda.body));
        }
    }

    /// A function value takes one argument at a time, and each partial application is a source in a web of its own.
    fn closure(&mut self, global: Global, lambda: &'p Lambda, mut node: Node) {
        let label = label_of(&lambda.site);
        let result = self.declare(lambda).results[0];
        for (position, &param) in lambda.params.iter().enumerate() {
            let web = self.add_source(node, Shape::Fun, FunSource { label, is_partial: position > 0 }.into()).web;
            self.declare(lambda).web.get_or_insert(web);
            let argument = self.facts.graph.part(web, Part::PARAM);
            self.facts.graph.flow(argument, self.facts.var(global, param));
            if position + 1 == lambda.params.len() {
                self.wait(argument, None, Waiting::Lambda(global, lambda));
            }
            node = self.facts.graph.part(web, Part::RESULT);
        }
        self.facts.graph.flow(result, node);
    }

    fn call(&mut self, global: Global, call: &Call, results: &[Node]) -> Callee {
        let known = call.callee.as_global().and_then(|it| Some((it, self.program.globals[it].lambda()?)));
        let Some((callee, lambda)) = known.filter(|(_, lambda)| lambda.params.len() <= call.args.len()) else {
            let callee = self.operand(global, call.callee);
            return self.call_unknown(global, callee, call, 0, results);
        };
        let own_results = self.declare(lambda).results.clone();
        self.pass_to_vars(global, &call.args, callee, &lambda.params);
        self.enter(callee, lambda);
        self.facts.direct_calls[callee].push(label_of(&call.site));
        if lambda.params.len() < call.args.len() {
            return self.call_unknown(global, own_results[0], call, lambda.params.len(), results);
        }
        own_results.into_iter().zip(results).for_each(|(from, &to)| self.facts.graph.flow(from, to));
        Callee::Direct(label_of(&lambda.site))
    }

    /// Applies the function at a node to the call's arguments, from the `first` on.
    fn call_unknown(
        &mut self,
        global: Global,
        mut callee: Node,
        call: &Call,
        first: usize,
        results: &[Node],
    ) -> Callee {
        for (position, &arg) in call.args.iter().enumerate().skip(first) {
            let remaining = call.args.len() - position;
            let result = results.first().copied().filter(|_| remaining == 1).unwrap_or_else(|| self.temporary());
            self.apply(global, Application { callee, remaining, sink: call.site.label }, arg, result);
            if remaining > 1 {
                callee = result;
            }
        }
        Callee::Unknown(callee)
    }

    fn perform_in_runtime(&mut self, global: Global, action: Atom, result: Node) {
        let callee = self.operand(global, action);
        self.apply(global, Application { callee, remaining: 0, sink: None }, Atom::Int(0), result);
    }

    fn apply(&mut self, global: Global, application: Application, arg: Atom, result: Node) {
        let arg = self.operand(global, arg);
        self.facts.graph.watch(application.callee, Some(Shape::Fun), Reaction::Write(Part::PARAM, arg));
        self.facts.graph.watch(application.callee, Some(Shape::Fun), Reaction::Read(Part::RESULT, result));
        self.facts.applications.push(application);
    }
}

fn yields_values(op: &Op) -> bool {
    matches!(op, Op::Force(_) | Op::Call(Call { effect: Effect::Pure, .. }))
}
