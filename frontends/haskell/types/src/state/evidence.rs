//! How each dictionary is made, and where in the elaborated tree that happens.
//!
//! The solver only records a graph. When the module is solved, each dictionary that is used gets one binding, in the
//! innermost scope whose parameters it needs, or else at the top level. Equal dictionaries share a binding.

use super::Checker;
use crate::elaborated::{Binding, Clause, Expr, Group, Literal, Local, Match, Pattern, ScopeId, Var};
use crate::wired;
use cranelift_entity::entity_impl;
use hsc_haskell_syntax::ast::{Global, Namespace};
use num_bigint::BigInt;
use rustc_hash::{FxHashMap, FxHashSet};
use smallvec::SmallVec;
use ustr::Ustr;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ev(u32);
entity_impl!(Ev);

#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Evidence {
    Unsolved,
    Same(Ev),
    Parameter(ScopeId, Local),
    Global(Global),
    Con(Global),
    Int(i64),
    Integer(BigInt),
    Text(Ustr),
    /// An application to dictionaries.
    Apply(Ev, SmallVec<[Ev; 4]>),
    /// An application to ordinary values.
    Call(Ev, SmallVec<[Ev; 4]>),
    /// The evidence for a quantified constraint.
    Abstract(ScopeId, Ev),
    Component {
        tuple: Ev,
        index: usize,
        arity: usize,
    },
}

impl Evidence {
    fn map(&self, mut change: impl FnMut(Ev) -> Ev) -> Evidence {
        match *self {
            Evidence::Same(other) => Evidence::Same(change(other)),
            Evidence::Apply(head, ref rest) => {
                Evidence::Apply(change(head), rest.iter().copied().map(change).collect())
            }
            Evidence::Call(head, ref rest) => Evidence::Call(change(head), rest.iter().copied().map(change).collect()),
            Evidence::Abstract(scope, body) => Evidence::Abstract(scope, change(body)),
            Evidence::Component { tuple, index, arity } => Evidence::Component { tuple: change(tuple), index, arity },
            _ => self.clone(),
        }
    }

    fn parts(&self) -> SmallVec<[Ev; 4]> {
        let mut parts = SmallVec::new();
        self.map(|part| {
            parts.push(part);
            part
        });
        parts
    }

    fn is_compound(&self) -> bool {
        matches!(self, Evidence::Apply(..) | Evidence::Call(..) | Evidence::Abstract(..) | Evidence::Component { .. })
    }
}

impl Checker<'_> {
    pub fn applied_evidence(&mut self, head: Evidence, arguments: impl IntoIterator<Item = Ev>) -> Ev {
        let (head, arguments) = (self.evidence.push(head), SmallVec::from_iter(arguments));
        if arguments.is_empty() { head } else { self.evidence.push(Evidence::Apply(head, arguments)) }
    }

    pub fn called_evidence(&mut self, head: Evidence, arguments: impl IntoIterator<Item = Ev>) -> Ev {
        let (head, arguments) = (self.evidence.push(head), SmallVec::from_iter(arguments));
        if arguments.is_empty() { head } else { self.evidence.push(Evidence::Call(head, arguments)) }
    }

    /// The dictionary as an expression.
    pub fn use_evidence(&mut self, evidence: Ev) -> Expr {
        let slot = self.out.deferred.push(Expr::Con(wired::unit()));
        self.evidence_uses.push((slot, evidence));
        Expr::Deferred(slot)
    }

    pub fn place_evidence(&mut self) {
        let uses = std::mem::take(&mut self.evidence_uses);
        let mut placer = Placer {
            checker: self,
            visits: FxHashMap::default(),
            shared: FxHashMap::default(),
            homes: FxHashMap::default(),
            cyclic: Vec::new(),
        };
        for (slot, evidence) in uses {
            let evidence = placer.place(evidence);
            placer.checker.out.deferred[slot] = placer.atom(evidence);
        }
        for scope in placer.cyclic {
            let groups = &mut self.out.scopes[scope].bindings;
            let bindings = groups.drain(..).flat_map(|group| group.bindings).collect();
            groups.push(Group { recursive: true, bindings });
        }
    }
}

type Scopes = SmallVec<[ScopeId; 2]>;

struct Placer<'c, 'a> {
    checker: &'c mut Checker<'a>,
    /// The node that stands for each visited one; `None` while its parts are visited.
    visits: FxHashMap<Ev, Option<Ev>>,
    shared: FxHashMap<Evidence, Ev>,
    /// The variable of each compound node, and the scopes whose parameters it needs.
    homes: FxHashMap<Ev, (Var, Scopes)>,
    cyclic: Vec<ScopeId>,
}

impl Placer<'_, '_> {
    /// Binds what the evidence needs, and returns the node that stands for all that equal it.
    fn place(&mut self, evidence: Ev) -> Ev {
        let node = match &self.checker.evidence[evidence] {
            &Evidence::Same(other) => return self.place(other),
            node if node.is_compound() => node.clone(),
            leaf => return *self.shared.entry(leaf.clone()).or_insert(evidence),
        };
        match self.visits.get(&evidence) {
            Some(&Some(done)) => return done,
            Some(None) => return self.tie_knot(evidence),
            None => self.visits.insert(evidence, None),
        };
        let node = node.map(|part| self.place(part));
        let chosen = match self.shared.get(&node) {
            Some(&equal) if !self.homes.contains_key(&evidence) => equal,
            _ => self.bind(evidence, node),
        };
        self.visits.insert(evidence, Some(chosen));
        chosen
    }

    /// Names a dictionary that is part of itself, before its parts are placed.
    fn tie_knot(&mut self, evidence: Ev) -> Ev {
        if !self.homes.contains_key(&evidence) {
            let (mut pending, mut seen) = (vec![evidence], FxHashSet::default());
            let (mut scopes, mut inner) = (Scopes::new(), Scopes::new());
            while let Some(next) = pending.pop() {
                match self.checker.evidence[next] {
                    Evidence::Parameter(scope, _) => scopes.push(scope),
                    Evidence::Abstract(scope, _) => inner.push(scope),
                    _ => {}
                }
                pending.extend(self.checker.evidence[next].parts().into_iter().filter(|&part| seen.insert(part)));
            }
            scopes.retain(|scope| !inner.contains(scope));
            self.cyclic.extend(self.innermost(&scopes));
            self.name(evidence, scopes);
        }
        evidence
    }

    fn innermost(&self, scopes: &Scopes) -> Option<ScopeId> {
        scopes.iter().copied().max_by_key(|&scope| self.checker.scope_levels[scope])
    }

    fn name(&mut self, evidence: Ev, scopes: Scopes) {
        let var = if scopes.is_empty() {
            Var::Global(Global::new(&self.checker.out.name, &format!("$d{}", self.homes.len()), Namespace::Value))
        } else {
            Var::Local(self.checker.fresh_local("dict"))
        };
        self.homes.insert(evidence, (var, scopes));
    }

    fn scopes_of(&self, node: &Evidence) -> Scopes {
        let mut scopes = Scopes::new();
        for part in node.parts() {
            match self.checker.evidence[part] {
                Evidence::Parameter(scope, _) => scopes.push(scope),
                _ => scopes.extend(self.homes.get(&part).into_iter().flat_map(|home| home.1.iter().copied())),
            }
        }
        scopes.sort_unstable();
        scopes.dedup();
        scopes.retain(|scope| !matches!(node, Evidence::Abstract(own, _) if own == scope));
        scopes
    }

    fn bind(&mut self, evidence: Ev, node: Evidence) -> Ev {
        if !self.homes.contains_key(&evidence) {
            self.name(evidence, self.scopes_of(&node));
        }
        let binding = Binding::plain(self.homes[&evidence].0, self.compound(&node));
        match self.innermost(&self.homes[&evidence].1) {
            Some(scope) => {
                self.checker.out.scopes[scope].bindings.push(Group { recursive: false, bindings: vec![binding] })
            }
            None => self.checker.out.bindings.push(binding),
        }
        self.shared.insert(node, evidence);
        evidence
    }

    fn compound(&mut self, node: &Evidence) -> Expr {
        match *node {
            Evidence::Apply(head, ref parts) => self.atom(head).instantiate(parts.iter().map(|&part| self.atom(part))),
            Evidence::Call(head, ref arguments) => self.atom(head).apply(arguments.iter().map(|&part| self.atom(part))),
            Evidence::Abstract(scope, body) => Expr::Abstract(scope, Box::new(self.atom(body))),
            Evidence::Component { tuple, index, arity } => {
                let var = Var::Local(self.checker.fresh_local("dict"));
                let parts = (0..arity).map(|at| if at == index { Pattern::var(var) } else { Pattern::Wildcard });
                let pattern = Pattern::con(Global::tuple(arity, Namespace::Value), parts.collect());
                Expr::Case(vec![self.atom(tuple)], Match::generated(vec![Clause::plain(vec![pattern], Expr::Var(var))]))
            }
            _ => unreachable!("only compound evidence is bound"),
        }
    }

    fn atom(&self, evidence: Ev) -> Expr {
        match &self.checker.evidence[evidence] {
            Evidence::Parameter(_, local) => Expr::Var(Var::Local(*local)),
            Evidence::Global(name) => Expr::global(*name),
            Evidence::Con(name) => Expr::Con(*name),
            Evidence::Int(value) => Expr::Literal(Literal::Int(*value)),
            Evidence::Integer(value) => Expr::Literal(Literal::Integer(value.clone())),
            Evidence::Text(text) => Expr::string(text),
            _ => Expr::Var(self.homes.get(&evidence).expect("a module without errors has all its evidence").0),
        }
    }
}
