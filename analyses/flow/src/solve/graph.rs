//! The constraint graph and its propagation. It knows nothing of terms.
//!
//! Note [Webs]
//! Each allocation starts a web, whose parts (fields, contents, a parameter and a result) are nodes. A node holds at
//! most one member of each shape, so two webs of one shape that meet at a node are unified, and their parts with
//! them. All else travels by inclusion: which shapes arrive, and from which sources. A variable therefore learns
//! nothing from where it flows to, and values of unlike shapes share a node without sharing a web. This is close to
//! Das, "Unification-based pointer analysis with directional assignments" (2000).
//!
//! Note [The crowd]
//! A generic function that is not copied may meet every data type of a large program, and pass them all on to as many
//! nodes. So the nodes that have very many shapes share one set of values, the crowd's. Only their thunks stay apart.

use super::sources::{Source, SourceSets, Sources};
use cranelift_entity::{PrimaryMap, entity_impl};
use hsc_il::EntityRef;
use hsc_il::types::Shape;
use petgraph::unionfind::UnionFind;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::collections::VecDeque;
use std::mem::take;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Node(u32);
entity_impl!(Node, "n");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Web(u32);
entity_impl!(Web, "w");

/// A component of the values of a web: a constructor's index, and a position.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Part(pub u32, pub u32);

impl Part {
    pub const CONTENT: Part = Part(0, 0);
    pub const PARAM: Part = Part(0, 0);
    pub const RESULT: Part = Part(0, 1);
}

/// The values of one shape that reach a node.
#[derive(Clone, Copy)]
pub struct Member {
    pub shape: Shape,
    pub web: Web,
    pub sources: Sources,
}

/// What a node is known not to hold, whatever flows towards it.
#[derive(Clone, Copy, Default)]
pub struct Filter {
    pub only: Option<Shape>,
    pub evaluated: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Both,
}

/// What to do when a member arrives at a node.
#[derive(Clone, Copy)]
pub enum Reaction {
    Read(Part, Node),
    Write(Part, Node),
    /// Report this number to the client, and again whenever the member gains sources.
    Report(usize),
}

#[derive(Default)]
struct NodeData {
    /// Sorted by shape.
    members: SmallVec<[Member; 1]>,
    targets: SmallVec<[Node; 4]>,
    watchers: Vec<(Option<Shape>, Reaction)>,
    filter: Filter,
    /// See Note [The crowd].
    is_crowded: bool,
}

/// What crowded nodes do with their values of one shape.
#[derive(Default)]
struct Followers {
    targets: Vec<Node>,
    reactions: Vec<Reaction>,
}

/// A node with more shapes than this joins the crowd.
const MOST_SHAPES: usize = 32;

enum Work {
    Crowd(Node),
    /// From a node, or else from the crowd.
    Spread {
        node: Option<Node>,
        shape: Shape,
        is_new: bool,
    },
    React(Reaction, Member),
    Equate(Node, Node),
}

pub struct Graph {
    direction: Direction,
    nodes: PrimaryMap<Node, NodeData>,
    classes: UnionFind<u32>,
    /// Which parts each representative web has.
    part_names: PrimaryMap<Web, SmallVec<[Part; 2]>>,
    parts: FxHashMap<(Web, Part), Node>,
    /// The shape and the one source that each web began with.
    pub origins: PrimaryMap<Web, (Shape, Source)>,
    pub sets: SourceSets,
    work: VecDeque<Work>,
    crowd: SmallVec<[Member; 1]>,
    followers: FxHashMap<Shape, Followers>,
}

impl Filter {
    fn admits(self, shape: Shape) -> bool {
        if shape == Shape::Thunk { !self.evaluated } else { self.only.is_none_or(|only| only == shape) }
    }
}

fn find(members: &[Member], shape: Shape) -> Option<Member> {
    members.binary_search_by_key(&shape, |member| member.shape).ok().map(|index| members[index])
}

/// How many sources a member lists before it stands for all those of its web.
fn source_limit(shape: Shape) -> usize {
    match shape {
        Shape::Data(_) => 24,
        Shape::Fun => 8,
        _ => 3,
    }
}

impl Graph {
    /// All scalars, which have no parts, share this web.
    const SCALARS: Web = Web(0);

    pub fn new(direction: Direction) -> Graph {
        let mut graph = Graph {
            direction,
            nodes: PrimaryMap::new(),
            classes: UnionFind::new_empty(),
            part_names: PrimaryMap::new(),
            parts: FxHashMap::default(),
            origins: PrimaryMap::new(),
            sets: SourceSets::default(),
            work: VecDeque::new(),
            crowd: SmallVec::new(),
            followers: FxHashMap::default(),
        };
        graph.source(Shape::Int, 0);
        graph
    }

    pub fn node(&mut self, filter: Filter) -> Node {
        self.nodes.push(NodeData { filter, ..NodeData::default() })
    }

    /// Call this before anything flows to the node.
    pub fn exclude_thunks(&mut self, node: Node) {
        self.nodes[node].filter.evaluated = true;
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The member that one allocation makes, in a new web.
    pub fn source(&mut self, shape: Shape, source: Source) -> Member {
        self.classes.new_set();
        self.part_names.push(SmallVec::new());
        Member { shape, web: self.origins.push((shape, source)), sources: self.sets.single(source) }
    }

    pub fn scalar(&mut self, shape: Shape, constant: Option<Source>) -> Member {
        Member { shape, web: Self::SCALARS, sources: constant.map_or(Sources::ALL, |it| self.sets.single(it)) }
    }

    pub fn representative(&self, web: Web) -> Web {
        Web(self.classes.find(web.0))
    }

    pub fn is_crowded(&self, node: Node) -> bool {
        self.nodes[node].is_crowded
    }

    /// Those of a crowded node lack its thunks.
    pub fn members(&self, node: Node) -> &[Member] {
        if self.is_crowded(node) { &self.crowd } else { &self.nodes[node].members }
    }

    pub fn member(&self, node: Node, shape: Shape) -> Option<Member> {
        find(if shape == Shape::Thunk { &self.nodes[node].members } else { self.members(node) }, shape)
    }

    /// The representative web of the values of this shape that reach a node.
    pub fn web_at(&self, node: Node, shape: Shape) -> Option<Web> {
        Some(self.representative(self.member(node, shape)?.web))
    }

    pub fn existing_part(&self, web: Web, part: Part) -> Option<Node> {
        self.parts.get(&(self.representative(web), part)).copied()
    }

    pub fn part(&mut self, web: Web, part: Part) -> Node {
        let web = self.representative(web);
        *self.parts.entry((web, part)).or_insert_with(|| {
            self.part_names[web].push(part);
            self.nodes.push(NodeData::default())
        })
    }

    pub fn add(&mut self, node: Node, member: Member) {
        let shape = member.shape;
        let data = &mut self.nodes[node];
        if !data.filter.admits(shape) {
            return;
        }
        let node = (!data.is_crowded || shape == Shape::Thunk).then_some(node);
        let members = if node.is_some() { &mut data.members } else { &mut self.crowd };
        match members.binary_search_by_key(&shape, |member| member.shape) {
            Err(index) => {
                members.insert(index, member);
                if let Some(node) = node.filter(|_| members.len() == MOST_SHAPES + 1) {
                    self.work.push_front(Work::Crowd(node));
                }
                self.work.push_back(Work::Spread { node, shape, is_new: true });
            }
            Ok(index) => {
                let old = members[index];
                let sources = self.sets.join(old.sources, member.sources, source_limit(shape));
                if sources != old.sources {
                    members[index].sources = sources;
                    self.work.push_back(Work::Spread { node, shape, is_new: false });
                }
                if old.web != member.web {
                    self.unify(old.web, member.web);
                }
            }
        }
    }

    /// Values flow from one node to the other, in the graph's direction.
    pub fn flow(&mut self, from: Node, to: Node) {
        self.include(from, to);
        if self.direction == Direction::Both {
            self.include(to, from);
        }
    }

    /// Values flow from one node to the other, and never back.
    pub fn include(&mut self, from: Node, to: Node) {
        self.nodes[from].targets.push(to);
        for index in 0..self.nodes[from].members.len() {
            self.add(to, self.nodes[from].members[index]);
        }
        if self.is_crowded(from) {
            self.follow_crowd(to);
        }
    }

    fn join_crowd(&mut self, node: Node) {
        let data = &mut self.nodes[node];
        if std::mem::replace(&mut data.is_crowded, true) {
            return;
        }
        let (members, targets, watchers) = (take(&mut data.members), data.targets.clone(), take(&mut data.watchers));
        data.members.extend(find(&members, Shape::Thunk));
        members.into_iter().for_each(|member| self.add(node, member));
        targets.into_iter().for_each(|target| self.follow_crowd(target));
        watchers.into_iter().for_each(|(shape, reaction)| self.watch(node, shape, reaction));
    }

    fn follow_crowd(&mut self, target: Node) {
        let Some(shape) = self.nodes[target].filter.only else { return self.work.push_front(Work::Crowd(target)) };
        self.followers.entry(shape).or_default().targets.push(target);
        if let Some(member) = find(&self.crowd, shape) {
            self.add(target, member);
        }
    }

    /// Reacts to the node's member of this shape, or to each of its members.
    pub fn watch(&mut self, node: Node, shape: Option<Shape>, reaction: Reaction) {
        match shape.filter(|&shape| self.is_crowded(node) && shape != Shape::Thunk) {
            Some(shape) => self.followers.entry(shape).or_default().reactions.push(reaction),
            None => self.nodes[node].watchers.push((shape, reaction)),
        }
        let present = shape.map_or(self.members(node).first().copied(), |shape| self.member(node, shape));
        self.work.extend(present.map(|member| Work::React(reaction, member)));
    }

    /// Propagates until there is something to report, or nothing left to do.
    pub fn next_report(&mut self) -> Option<(usize, Member)> {
        loop {
            match self.work.pop_front()? {
                Work::Crowd(node) => self.join_crowd(node),
                Work::Spread { node: Some(node), shape, is_new } => self.spread(node, shape, is_new),
                Work::Spread { node: None, shape, is_new } => self.spread_from_crowd(shape, is_new),
                Work::React(Reaction::Report(number), member) => return Some((number, member)),
                Work::React(Reaction::Read(part, into), member) => {
                    let part = self.part(member.web, part);
                    self.flow(part, into);
                }
                Work::React(Reaction::Write(part, from), member) => {
                    let part = self.part(member.web, part);
                    self.flow(from, part);
                }
                Work::Equate(left, right) => {
                    self.include(left, right);
                    self.include(right, left);
                }
            }
        }
    }

    fn spread(&mut self, node: Node, shape: Shape, is_new: bool) {
        let Some(member) = self.member(node, shape) else { return };
        for index in 0..self.nodes[node].targets.len() {
            self.add(self.nodes[node].targets[index], member);
        }
        for &(wanted, reaction) in &self.nodes[node].watchers {
            if wanted.is_none_or(|wanted| wanted == shape) && (is_new || matches!(reaction, Reaction::Report(_))) {
                self.work.push_back(Work::React(reaction, member));
            }
        }
    }

    fn spread_from_crowd(&mut self, shape: Shape, is_new: bool) {
        let Some((member, followers)) = find(&self.crowd, shape).zip(self.followers.remove(&shape)) else { return };
        followers.targets.iter().for_each(|&target| self.add(target, member));
        let reactions = followers.reactions.iter().filter(|reaction| is_new || matches!(reaction, Reaction::Report(_)));
        self.work.extend(reactions.map(|&reaction| Work::React(reaction, member)));
        self.followers.insert(shape, followers);
    }

    fn unify(&mut self, left: Web, right: Web) {
        let (left, right) = (self.classes.find_mut(left.0), self.classes.find_mut(right.0));
        if !self.classes.union(left, right) {
            return;
        }
        let kept = self.representative(Web(left));
        let lost = Web(if kept.index() == left as usize { right } else { left });
        for part in take(&mut self.part_names[lost]) {
            let Some(node) = self.parts.remove(&(lost, part)) else { continue };
            match self.parts.get(&(kept, part)) {
                Some(&twin) => self.work.push_back(Work::Equate(node, twin)),
                None => {
                    self.parts.insert((kept, part), node);
                    self.part_names[kept].push(part);
                }
            }
        }
    }
}
