//! Numbers the top-level thunks, and works out which of them each piece of code may still use.
//! See Note [Collectable constants] in the runtime's `program.h`.

use super::Globals;
use super::mentions::{EachMention, Mentions, Use};
use crate::graph::{Function, NodeId};
use hsc_graph::components;
use hsc_il::types::{Form, Type};
use hsc_il::{Atom, Block, Call, Convention, Global, Op, Program, SecondaryMap, Stmt, Tail, TypeId, Visit};
use rustc_hash::{FxHashMap, FxHashSet};

/// A set of collectable constants, by its number.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Set(pub usize);

impl Set {
    pub const EMPTY: Set = Set(0);
}

/// Sets up to this size are numbered by their members, so that the same one is not made twice.
const LARGEST_LISTED_SET: usize = 32;

#[derive(Clone, Default)]
pub struct Sets {
    /// The parts of each set that is neither empty nor a single constant.
    pub unions: Vec<(Set, Set)>,
    /// The members of each set, if it is small.
    members: Vec<Option<Vec<usize>>>,
    by_members: FxHashMap<Vec<usize>, Set>,
    by_parts: FxHashMap<(Set, Set), Set>,
}

impl Sets {
    fn new(constant_count: usize) -> Sets {
        let members: Vec<_> = [vec![]].into_iter().chain((0..constant_count).map(|index| vec![index])).collect();
        let by_members = members.iter().cloned().zip((0..).map(Set)).collect();
        Sets { members: members.into_iter().map(Some).collect(), by_members, ..Sets::default() }
    }

    fn union(&mut self, a: Set, b: Set) -> Set {
        let (a, b) = (a.min(b), a.max(b));
        if a == Set::EMPTY || a == b {
            return b;
        }
        let members = self.members[a.0].as_ref().zip(self.members[b.0].as_ref()).and_then(|(a, b)| {
            let mut both = [&a[..], b].concat();
            both.sort_unstable();
            both.dedup();
            (both.len() <= LARGEST_LISTED_SET).then_some(both)
        });
        let fresh = Set(self.members.len());
        let set = match &members {
            Some(members) => *self.by_members.entry(members.clone()).or_insert(fresh),
            None => *self.by_parts.entry((a, b)).or_insert(fresh),
        };
        if set == fresh {
            self.members.push(members);
            self.unions.push((a, b));
        }
        set
    }
}

pub struct Constants {
    /// The top-level thunks, the collectable ones first.
    pub thunks: Globals,
    pub collectable_count: usize,
    /// What each global's code or fields may use.
    pub within: SecondaryMap<Global, Set>,
    /// What a call through a bare code pointer may use. The collector cannot see such a pointer, so the call answers
    /// for every function that has one.
    through_pointers: Set,
    sets: Sets,
}

/// Extends the program's sets with those of the points within functions.
pub struct Reach<'a> {
    constants: &'a Constants,
    pub sets: Sets,
}

impl Constants {
    pub fn new(program: &Program, mentions: &Mentions, values: &Globals) -> Constants {
        let sharing = Sharing::new(program, mentions);
        let thunks = values.iter().copied().filter(|&global| is_thunk(program, global));
        let (collectable, permanent): (Vec<_>, Vec<_>) =
            thunks.partition(|&global| may_grow(program, global) && !sharing.is_widespread(global));
        let (collectable_count, thunks) = (collectable.len(), collectable.into_iter().chain(permanent).collect());
        let mut sets = Sets::new(collectable_count);
        let (within, through_pointers) = Default::default();
        let mut constants = Constants { thunks, collectable_count, within, through_pointers, sets: Sets::default() };
        let pointed = pointed_functions(program, values);
        let reached_by_pointer = |global| if calls_pointer(&program.globals[global].op) { &pointed[..] } else { &[] };
        // A constant keeps what its own code needs only until it has been evaluated, which the collector can see.
        let followed = |global| {
            let made = mentions.0[&global].iter();
            let named = made.filter(|it| it.usage != Use::Value || !constants.thunks.contains(&it.global));
            named.map(|it| it.global).chain(reached_by_pointer(global).iter().copied())
        };
        for group in components(mentions.0.keys().copied(), followed) {
            let made = group.iter().flat_map(|global| &mentions.0[global]);
            let set = made.fold(Set::EMPTY, |set, it| sets.union(set, constants.of_mention(it.global, it.usage)));
            let unnamed = group.iter().flat_map(|&global| reached_by_pointer(global));
            let set = unnamed.fold(set, |set, &function| sets.union(set, constants.within[function]));
            group.into_iter().for_each(|global| constants.within[global] = set);
        }
        constants.through_pointers = pointed.iter().fold(Set::EMPTY, |set, &it| sets.union(set, constants.within[it]));
        Constants { sets, ..constants }
    }

    fn of_mention(&self, global: Global, usage: Use) -> Set {
        match self.thunks.get_index_of(&global).filter(|_| usage == Use::Value) {
            Some(index) if index < self.collectable_count => Set(1 + index),
            Some(_) => Set::EMPTY,
            None => self.within[global],
        }
    }
}

impl<'a> Reach<'a> {
    pub fn new(constants: &'a Constants) -> Reach<'a> {
        Reach { constants, sets: constants.sets.clone() }
    }

    /// For each step of each node, what the function may use after it. A node with no entries uses nothing.
    pub fn after_steps(&mut self, function: &Function) -> SecondaryMap<NodeId, Vec<Set>> {
        let (mut after_steps, mut at_start) = (SecondaryMap::new(), SecondaryMap::<NodeId, Set>::new());
        if self.constants.within[function.global] == Set::EMPTY {
            return after_steps;
        }
        for group in components(function.order.iter().copied(), |id| function.nodes[id].successors()) {
            let mut set = Set::EMPTY;
            for node in group.iter().map(|&id| &function.nodes[id]) {
                set = node.successors().fold(set, |set, next| self.sets.union(set, at_start[next]));
                node.exit.visit_uses(&mut self.adding_to(&mut set));
                if group.len() > 1 || function.loops.contains_key(&group[0]) {
                    node.visit_uses(&mut self.adding_to(&mut set));
                }
            }
            for id in group {
                let (mut set, steps) = (set, &function.nodes[id].steps);
                after_steps[id] = vec![Set::EMPTY; steps.len()];
                for (index, step) in steps.iter().enumerate().rev() {
                    after_steps[id][index] = set;
                    step.visit_uses(&mut self.adding_to(&mut set));
                }
                at_start[id] = set;
            }
        }
        after_steps
    }

    fn adding_to(&mut self, set: &mut Set) -> impl Visit {
        let constants = self.constants;
        EachSet { constants, found: move |found| *set = self.sets.union(*set, found) }
    }
}

/// Visits the set that each mention, and each call through a code pointer, stands for.
struct EachSet<'a, F> {
    constants: &'a Constants,
    found: F,
}

impl<F: FnMut(Set)> EachSet<'_, F> {
    fn mentions(&mut self) -> impl Visit {
        EachMention(|global, usage| (self.found)(self.constants.of_mention(global, usage)))
    }
}

impl<F: FnMut(Set)> Visit for EachSet<'_, F> {
    fn atom(&mut self, atom: &Atom) {
        self.mentions().atom(atom);
    }

    fn code(&mut self, code: &Global) {
        self.mentions().code(code);
    }

    fn call(&mut self, call: &Call) {
        if call.convention == Convention::Pointer {
            (self.found)(self.constants.through_pointers);
        }
        self.mentions().call(call);
    }
}

/// The functions that may be held as bare code pointers.
fn pointed_functions(program: &Program, values: &Globals) -> Vec<Global> {
    let types = &program.types;
    let pointers = types.nodes.keys().filter_map(|ty| types.fun(ty)).filter(|fun| fun.form == Form::Pointer);
    let sources: FxHashSet<_> = pointers.flat_map(|fun| &types.labels[fun.sources]).collect();
    let label = |global: Global| program.globals[global].lambda()?.site.label;
    values.iter().copied().filter(|&global| label(global).is_some_and(|label| sources.contains(&label))).collect()
}

fn calls_pointer(op: &Op) -> bool {
    struct Finder(bool);
    impl Visit for Finder {
        fn call(&mut self, call: &Call) {
            self.0 |= call.convention == Convention::Pointer;
        }
    }
    let mut finder = Finder(false);
    finder.op(op);
    finder.0
}

/// A constant that recursive code uses is kept whole for as long as that runs, so it is no stream to be freed piece by
/// piece. If more than this many globals reach it too, tracking it would cost more than it is likely to save.
const MOST_TRACKED_USERS: usize = 12;

struct Sharing {
    /// The globals that mention each one. A constant uses nothing, as far as its own users are concerned.
    users: SecondaryMap<Global, Vec<Global>>,
    recursive: FxHashSet<Global>,
}

impl Sharing {
    fn new(program: &Program, mentions: &Mentions) -> Sharing {
        let mut users = SecondaryMap::<Global, Vec<Global>>::new();
        for (&user, made) in &mentions.0 {
            let is_constant = is_thunk(program, user) && program.globals[user].captures().is_empty();
            made.iter().filter(|_| !is_constant).for_each(|mention| users[mention.global].push(user));
        }
        let mut groups = components(mentions.0.keys().copied(), |global| users[global].iter().copied());
        groups.retain(|group| group.len() > 1 || users[group[0]].contains(&group[0]));
        Sharing { users, recursive: groups.into_iter().flatten().collect() }
    }

    fn is_widespread(&self, constant: Global) -> bool {
        let mut found = Globals::from_iter([constant]);
        let (mut done, mut is_repeated) = (0, false);
        while let Some(&global) = found.get_index(done) {
            is_repeated |= self.recursive.contains(&global);
            if is_repeated && found.len() > MOST_TRACKED_USERS {
                return true;
            }
            found.extend(&self.users[global]);
            done += 1;
        }
        false
    }
}

fn is_thunk(program: &Program, global: Global) -> bool {
    match program.globals[global].op {
        Op::Delay(_) => true,
        Op::Close(code, _) => is_thunk(program, code),
        _ => false,
    }
}

/// Whether a constant may come to hold ever more data, as a stream does. Keeping any other for good costs little.
fn may_grow(program: &Program, global: Global) -> bool {
    let definition = &program.globals[global];
    let is_literal = match &definition.op {
        Op::Delay(delay) => unpacks_text(&delay.body),
        op => matches!(op, Op::Close(_, captures) if matches!(captures[..], [Atom::Text(_)])),
    };
    !is_literal && is_unbounded(program, definition.ty, &mut FxHashMap::default())
}

fn unpacks_text(body: &Block) -> bool {
    let call = match (&body.stmts[..], &body.tail) {
        ([], Tail::Call(call)) | ([Stmt::Let(_, Op::Call(call)), ..], Tail::Return(_)) => call,
        _ => return false,
    };
    matches!(call.args.first(), Some(Atom::Text(_)))
}

/// Whether a type holds recursive data, other than in a mutable object or a closure. `seen` says of each data type met
/// so far whether its fields are still being searched.
fn is_unbounded(program: &Program, ty: TypeId, seen: &mut FxHashMap<hsc_il::Data, bool>) -> bool {
    program.types.values(ty).any(|member| match program.types.nodes[member] {
        Type::Any | Type::Value => true,
        Type::Data(data) => seen.get(&data).copied().unwrap_or_else(|| {
            seen.insert(data, true);
            let cons = program.datas[data].cons.iter();
            let fields: FxHashSet<TypeId> = cons.flat_map(|&con| &program.cons[con].fields).copied().collect();
            let found = fields.into_iter().any(|field| is_unbounded(program, field, seen));
            seen.insert(data, false);
            found
        }),
        _ => false,
    })
}
