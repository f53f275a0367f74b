//! Which top-level thunks are worth collecting.

use crate::plan::Globals;
use crate::plan::mentions::Mentions;
use hsc_graph::components;
use hsc_il::types::Type;
use hsc_il::{Atom, Block, Global, Op, Program, SecondaryMap, Stmt, Tail, TypeId};
use rustc_hash::{FxHashMap, FxHashSet};

/// A constant that recursive code uses is kept whole for as long as that runs, so it is no stream to be freed piece by
/// piece. If more than this many globals reach it too, tracking it would cost more than it is likely to save.
const MOST_TRACKED_USERS: usize = 12;

pub struct Sharing {
    /// The globals that mention each one. A constant uses nothing, as far as its own users are concerned.
    users: SecondaryMap<Global, Vec<Global>>,
    recursive: FxHashSet<Global>,
}

impl Sharing {
    pub fn new(program: &Program, mentions: &Mentions) -> Sharing {
        let mut users = SecondaryMap::<Global, Vec<Global>>::new();
        for (&user, made) in &mentions.0 {
            let is_constant = is_thunk(program, user) && program.globals[user].captures().is_empty();
            made.iter().filter(|_| !is_constant).for_each(|mention| users[mention.global].push(user));
        }
        let mut groups = components(mentions.0.keys().copied(), |global| users[global].iter().copied());
        groups.retain(|group| group.len() > 1 || users[group[0]].contains(&group[0]));
        Sharing { users, recursive: groups.into_iter().flatten().collect() }
    }

    pub fn is_widespread(&self, constant: Global) -> bool {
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

pub fn is_thunk(program: &Program, global: Global) -> bool {
    match program.globals[global].op {
        Op::Delay(_) => true,
        Op::Close(code, _) => is_thunk(program, code),
        _ => false,
    }
}

/// Whether a constant may come to hold ever more data, as a stream does. Keeping any other for good costs little.
pub fn may_grow(program: &Program, global: Global) -> bool {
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
