//! One function as a control-flow graph.

mod build;
mod links;
mod liveness;
mod loops;

pub use liveness::Liveness;
pub use loops::Loop;

use cranelift_entity::entity_impl;
use hsc_il::{Atom, Call, Convention, Definition, Global, Op, Pattern, PrimaryMap, Program, Rep, SecondaryMap};
use hsc_il::{Con, Prim, Var, Visit};
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(u32);
entity_impl!(NodeId, "join");

pub const ENTRY: NodeId = NodeId(0);

/// A global lambda or delay.
pub struct Function<'p> {
    pub program: &'p Program,
    pub global: Global,
    pub definition: &'p Definition,
    pub captures: &'p [Var],
    pub results: Vec<Rep>,
    /// The parameters are those of the entry node, to which a self tail call jumps.
    pub nodes: PrimaryMap<NodeId, Node<'p>>,
    /// The reachable nodes. Each comes after its predecessors, except by the back edges of loops.
    pub order: Vec<NodeId>,
    pub loops: FxHashMap<NodeId, Loop>,
    /// Whether it has a [`Step::Link`], and so returns the first cell that it linked.
    pub links_constructors: bool,
    /// Variables that only give another a new type. They do not exist in C.
    aliases: SecondaryMap<Var, Option<Var>>,
}

#[derive(Default)]
pub struct Node<'p> {
    pub params: &'p [Var],
    pub steps: Vec<Step<'p>>,
    pub exit: Exit<'p>,
    /// Whether the function may return from here. If not, what happens here cannot matter to its callers.
    pub returns: bool,
    /// Whether every path from here is pure and ends in an error.
    pub is_cold: bool,
}

pub enum Step<'p> {
    Let(&'p [Var], &'p Op),
    /// A force, with the unboxing of an int if that comes next.
    Force {
        value: Var,
        thunk: Atom,
        unboxed: Option<Var>,
    },
    /// Adjacent objects. Unless they are recursive, each refers only to earlier ones.
    Allocate {
        objects: Vec<(Var, &'p Op)>,
        are_recursive: bool,
    },
    /// Makes a new cell the function's result so far, and one of its fields the place for the rest.
    Link {
        cell: Atom,
        con: Con,
        field: usize,
    },
    /// Collects if the nursery is full.
    Poll,
}

#[derive(Default)]
pub enum Exit<'p> {
    Return(&'p [Atom]),
    Call {
        call: &'p Call,
        returns: bool,
    },
    Jump(NodeId, &'p [Atom]),
    /// The last arm is taken if no other is. Only it may lack a pattern.
    Case(Atom, Vec<(Option<Pattern>, NodeId)>),
    Raise {
        exception: Atom,
        is_pure: bool,
    },
    #[default]
    Unreachable,
}

impl<'p> Function<'p> {
    pub fn is_thunk(&self) -> bool {
        matches!(self.definition.op, Op::Delay(_))
    }

    pub fn params(&self) -> &'p [Var] {
        self.nodes[ENTRY].params
    }

    pub fn rep(&self, var: Var) -> Rep {
        self.program.types.rep(self.definition.vars[var].ty)
    }

    pub fn reps(&self, vars: &[Var]) -> Vec<Rep> {
        vars.iter().map(|&var| self.rep(var)).collect()
    }

    /// The variable that holds this one's value in C.
    pub fn resolve(&self, var: Var) -> Var {
        self.aliases[var].unwrap_or(var)
    }

    /// The thunk whose value a node returns, if forcing that is the last thing it does.
    pub fn tail_force(&self, node: &Node) -> Option<(Var, Atom)> {
        let Exit::Return(&[Atom::Var(result)]) = node.exit else { return None };
        let &Step::Force { value, thunk, unboxed: None } = node.steps.last()? else { return None };
        let is_last = self.resolve(result) == value && self.results == [Rep::Word] && !self.links_constructors;
        is_last.then_some((value, thunk))
    }

    pub fn ordered_nodes(&self) -> impl DoubleEndedIterator<Item = (NodeId, &Node<'p>)> {
        self.order.iter().map(|&id| (id, &self.nodes[id]))
    }
}

impl<'p> Node<'p> {
    pub fn successors(&self) -> impl Iterator<Item = NodeId> {
        let (target, arms) = match &self.exit {
            Exit::Jump(target, _) => (Some(*target), &[][..]),
            Exit::Case(_, arms) => (None, &arms[..]),
            _ => (None, &[][..]),
        };
        target.into_iter().chain(arms.iter().map(|&(_, arm)| arm))
    }

    pub fn calls(&self) -> impl Iterator<Item = &'p Call> {
        self.steps.iter().filter_map(Step::call).chain(self.exit.call())
    }

    pub fn visit_uses(&self, visitor: &mut impl Visit) {
        self.steps.iter().for_each(|step| step.visit_uses(visitor));
        self.exit.visit_uses(visitor);
    }
}

impl<'p> Step<'p> {
    pub fn call(&self) -> Option<&'p Call> {
        if let Step::Let(_, Op::Call(call)) = self { Some(call) } else { None }
    }

    pub fn prim(&self) -> Option<Prim> {
        if let Step::Let(_, Op::Prim(prim, _)) = self { Some(*prim) } else { None }
    }

    pub fn visit_uses(&self, visitor: &mut impl Visit) {
        match self {
            Step::Let(_, op) => visitor.op(op),
            Step::Force { thunk: atom, .. } | Step::Link { cell: atom, .. } => visitor.atom(atom),
            Step::Allocate { objects, .. } => objects.iter().for_each(|(_, op)| visitor.op(op)),
            Step::Poll => {}
        }
    }

    pub fn bound(&self) -> Vec<Var> {
        match self {
            Step::Let(vars, _) => vars.to_vec(),
            Step::Force { value, unboxed, .. } => [*value].into_iter().chain(*unboxed).collect(),
            Step::Allocate { objects, .. } => objects.iter().map(|&(var, _)| var).collect(),
            Step::Link { .. } | Step::Poll => Vec::new(),
        }
    }
}

impl<'p> Exit<'p> {
    pub fn call(&self) -> Option<&'p Call> {
        if let Exit::Call { call, .. } = self { Some(call) } else { None }
    }

    pub fn visit_uses(&self, visitor: &mut impl Visit) {
        match self {
            Exit::Return(atoms) | Exit::Jump(_, atoms) => visitor.atoms(atoms),
            Exit::Call { call, .. } => visitor.call(call),
            Exit::Case(atom, _) | Exit::Raise { exception: atom, .. } => visitor.atom(atom),
            Exit::Unreachable => {}
        }
    }
}

/// The function that a call goes to, if that is known.
pub fn known_callee(call: &Call) -> Option<Global> {
    match call.convention {
        Convention::Direct => call.callee.as_global(),
        Convention::Known(code) => Some(code),
        Convention::Curried | Convention::Closure | Convention::Pointer => None,
    }
}

/// Whether objects may move during a primitive. One that collects has no result.
pub fn prim_collects(prim: Prim) -> bool {
    matches!(prim, Prim::CollectGarbage | Prim::ThreadSwitch)
}
