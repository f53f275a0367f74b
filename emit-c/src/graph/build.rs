//! Flattens a function's nested blocks into nodes.

use super::{ENTRY, Exit, Function, Node, NodeId, Step};
use hsc_il::{Atom, Block, Call, Case, Convention, Effect, Global, Op, PrimaryMap, Program, Rep, SecondaryMap};
use hsc_il::{Stmt, Tail, Var};
use rustc_hash::FxHashMap;

impl<'p> Function<'p> {
    /// The graph of a global, if it is a lambda or a delay.
    pub fn new(program: &'p Program, global: Global) -> Option<Function<'p>> {
        let definition = &program.globals[global];
        let (captures, params, results, body) = match &definition.op {
            Op::Lambda(lambda) => {
                let results = lambda.results.iter().map(|&ty| program.types.rep(ty)).collect();
                (&lambda.captures, &lambda.params[..], results, &lambda.body)
            }
            Op::Delay(delay) => (&delay.captures, &[][..], vec![Rep::Word], &delay.body),
            _ => return None,
        };
        let (nodes, loops, aliases) = (PrimaryMap::new(), FxHashMap::default(), SecondaryMap::new());
        let function = Function {
            program,
            global,
            definition,
            captures,
            results,
            nodes,
            order: vec![],
            loops,
            links_constructors: false,
            aliases,
        };
        let mut builder = Builder { function, joins: FxHashMap::default() };
        builder.function.nodes.push(Node { params, ..Node::default() });
        builder.fill(ENTRY, body);
        builder.function.link_constructors();
        builder.function.analyse_paths();
        Some(builder.function)
    }
}

struct Builder<'p> {
    function: Function<'p>,
    joins: FxHashMap<Var, NodeId>,
}

impl<'p> Builder<'p> {
    /// Appends a block to a node.
    fn fill(&mut self, node: NodeId, block: &'p Block) {
        for stmt in &block.stmts {
            self.stmt(node, stmt);
        }
        let exit = match &block.tail {
            Tail::Return(atoms) => Exit::Return(atoms),
            Tail::Call(call) => self.tail_call(call, true),
            Tail::Jump(join, args) => Exit::Jump(self.joins[join], args),
            Tail::Case(case) => return self.case(node, case),
            Tail::Raise(effect, exception) => Exit::Raise { exception: *exception, is_pure: *effect == Effect::Pure },
            // A call that never returns may be one of an endless loop, and so must not use up the stack.
            Tail::Unreachable => {
                let last = self.function.nodes[node].steps.pop_if(|step| step.call().is_some());
                last.and_then(|step| step.call()).map_or(Exit::Unreachable, |call| self.tail_call(call, false))
            }
            Tail::Dispatch(..) => unreachable!("a virtual case in the final stage"),
        };
        self.function.nodes[node].exit = exit;
    }

    fn stmt(&mut self, node: NodeId, stmt: &'p Stmt) {
        match stmt {
            Stmt::Let(vars, op) => self.bind(node, vars, op),
            Stmt::Rec(bindings) => {
                let objects = bindings.iter().map(|(var, op)| (*var, op)).collect();
                self.function.nodes[node].steps.push(Step::Allocate { objects, are_recursive: true });
            }
            Stmt::Joins(joins) => {
                for join in joins {
                    let id = self.function.nodes.push(Node { params: &join.params, ..Node::default() });
                    self.joins.insert(join.name, id);
                }
                for join in joins {
                    self.fill(self.joins[&join.name], &join.body);
                }
            }
        }
    }

    fn bind(&mut self, node: NodeId, vars: &'p [Var], op: &'p Op) {
        let function = &mut self.function;
        let mut unboxes = None;
        if let Op::Coerce(Atom::Var(from)) | Op::Copy(Atom::Var(from)) | Op::Narrow(Atom::Var(from)) = *op {
            let from = function.resolve(from);
            if function.rep(from) == function.rep(vars[0]) {
                function.aliases[vars[0]] = Some(from);
                return;
            }
            unboxes = (function.rep(vars[0]) == Rep::Int).then_some(from);
        }
        let steps = &mut function.nodes[node].steps;
        match (op, steps.last_mut()) {
            (_, Some(Step::Force { value, unboxed: unboxed @ None, .. })) if unboxes == Some(*value) => {
                *unboxed = Some(vars[0]);
            }
            (Op::Construct(..) | Op::Close(..), Some(Step::Allocate { objects, are_recursive: false })) => {
                objects.push((vars[0], op));
            }
            (Op::Construct(..) | Op::Close(..), _) => {
                steps.push(Step::Allocate { objects: vec![(vars[0], op)], are_recursive: false });
            }
            (Op::Force(thunk), _) => steps.push(Step::Force { value: vars[0], thunk: *thunk, unboxed: None }),
            _ => steps.push(Step::Let(vars, op)),
        }
    }

    fn tail_call(&self, call: &'p Call, returns: bool) -> Exit<'p> {
        let is_self_call = call.convention == Convention::Direct && call.callee == Atom::Global(self.function.global);
        if is_self_call { Exit::Jump(ENTRY, &call.args) } else { Exit::Call { call, returns } }
    }

    fn case(&mut self, node: NodeId, case: &'p Case) {
        let arms = case.arms.iter().map(|(pattern, body)| (Some(*pattern), body));
        let mut arms: Vec<_> = arms.chain(case.default.iter().map(|body| (None, body))).collect();
        arms.retain(|(_, body)| !body.stmts.is_empty() || !matches!(body.tail, Tail::Unreachable));
        match arms[..] {
            [] => {}
            [(_, body)] => self.fill(node, body),
            _ => {
                let arms = arms.into_iter().map(|(pattern, body)| {
                    let arm = self.function.nodes.push(Node::default());
                    self.fill(arm, body);
                    (pattern, arm)
                });
                self.function.nodes[node].exit = Exit::Case(case.subject, arms.collect());
            }
        }
    }
}
