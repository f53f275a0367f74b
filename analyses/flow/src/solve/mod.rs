//! Solves the flow constraints of a labelled program.

mod cheap;
mod constraints;
mod graph;
pub mod shapes;
mod sources;

pub use constraints::solve;
pub use graph::{Direction, Member, Node, Part, Web};
pub use sources::{Source, Sources};

use graph::Graph;
use hsc_il::types::Shape;
use hsc_il::{Atom, Case, EntityRef, Global, Label, Program, SecondaryMap, Var};
use rustc_hash::{FxHashMap, FxHashSet};
use shapes::VarNumbers;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Eagerness {
    /// Every delay makes a thunk.
    None,
    /// A cheap delay is taken to run at once, until something that it forces turns out to be a thunk.
    Cheap,
}

/// The solution. Code that the solver did not reach has no facts.
pub struct Facts {
    pub graph: Graph,
    numbers: VarNumbers,
    global_count: usize,
    /// Everything that is raised.
    pub exceptions: Node,
    pub lambdas: FxHashMap<Label, LambdaFacts>,
    /// The node of what each delay returns.
    pub delays: FxHashMap<Label, Node>,
    /// The lambdas that are called, and the delays that make thunks.
    pub active: FxHashSet<Label>,
    pub applications: Vec<Application>,
    pub direct_calls: SecondaryMap<Global, Vec<Label>>,
    /// Pairs of a lambda and what it calls in tail position.
    pub tail_calls: Vec<(Label, Callee)>,
    /// Each field that is read, with the node of the value that it is read from.
    pub reads: Vec<(Node, Shape, Part)>,
}

pub struct LambdaFacts {
    pub arity: usize,
    pub results: Vec<Node>,
    /// Absent for a global that is only called directly.
    pub web: Option<Web>,
}

/// The passing of one argument to an unknown function.
pub struct Application {
    pub callee: Node,
    /// How many arguments the call has, from this one on. It is 0 where the runtime calls, as that passes words.
    pub remaining: usize,
    pub sink: Option<Label>,
}

#[derive(Clone, Copy)]
pub enum Callee {
    Direct(Label),
    /// The node of the function that takes the last argument.
    Unknown(Node),
}

/// A source of functions: a lambda's own closures, or its partial applications.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FunSource {
    pub label: Label,
    pub is_partial: bool,
}

impl From<FunSource> for Source {
    fn from(source: FunSource) -> Source {
        source.label.as_u32() * 2 + Source::from(source.is_partial)
    }
}

impl From<Source> for FunSource {
    fn from(source: Source) -> FunSource {
        FunSource { label: Label::from_u32(source / 2), is_partial: source % 2 == 1 }
    }
}

impl Facts {
    pub fn global(&self, global: Global) -> Node {
        Node::new(global.index())
    }

    /// A join point's node has a member if anything jumps to it.
    pub fn var(&self, global: Global, var: Var) -> Node {
        Node::new(self.global_count + self.numbers.of(global, var))
    }

    pub fn atom(&self, global: Global, atom: Atom) -> Option<Node> {
        match atom {
            Atom::Var(var) => Some(self.var(global, var)),
            Atom::Global(other) => Some(self.global(other)),
            _ => None,
        }
    }

    pub fn is_empty(&self, node: Node) -> bool {
        self.graph.members(node).is_empty()
    }

    pub fn may_be_thunk(&self, node: Node) -> bool {
        self.graph.member(node, Shape::Thunk).is_some()
    }

    pub fn sources(&self, member: Member) -> Option<&[Source]> {
        self.graph.sets.list(member.sources)
    }

    /// Whether the code of this global runs, or its value is used.
    pub fn is_reached(&self, global: Global) -> bool {
        !self.is_empty(self.global(global)) || !self.direct_calls[global].is_empty()
    }

    /// For each block of the case, whether a subject that has this member may take it.
    pub fn live_blocks(&self, program: &Program, case: &Case, member: Member) -> Vec<bool> {
        let Some(sources) = self.sources(member) else { return case.blocks().map(|_| true).collect() };
        let arrives = |key| Source::try_from(key).is_ok_and(|key| sources.contains(&key));
        let mut live: Vec<bool> = case.arms.iter().map(|(pattern, _)| arrives(program.pattern_key(*pattern))).collect();
        if case.default.is_some() {
            live.push(live.iter().filter(|&&is_live| is_live).count() < sources.len());
        }
        live
    }
}
