//! What the C calls each function, static object and top-level thunk. See Note [Stable C].

use super::draft::{Draft, Reference};
use super::merge::Merged;
use super::stable::{Fingerprint, Slots, tell_apart};
use super::text::function_name;
use crate::layout::FIRST_CODE_ID;
use crate::plan::{Plan, Set};
use hsc_il::{Atom, Global, Op, Program};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

pub struct Names<'a> {
    plan: &'a Plan<'a>,
    merged: &'a Merged<'a>,
    /// The kept functions, in order; then the top-level thunks; then the objects that code refers to.
    named: IndexSet<Reference, FxBuildHasher>,
    prints: Vec<Fingerprint>,
    /// The kept functions that have ids.
    pub coded: Slots<Global>,
    /// The two parts of `hs_constants`.
    pub collectable: Slots<Global>,
    pub permanent: Slots<Global>,
}

impl<'a> Names<'a> {
    /// Takes the draft of each kept function.
    pub fn new(plan: &'a Plan, merged: &'a Merged, drafts: &[&Draft]) -> Names<'a> {
        let node =
            |reference: Reference| reference.code().map_or(reference, |it| Reference::Function(merged.stand_in(it)));
        let thunks = plan.constants.thunks.iter().map(|&thunk| Reference::Object(thunk.into()));
        let mut named: IndexSet<_, _> = merged.kept.iter().copied().map(Reference::Function).chain(thunks).collect();
        let mut number = |reference: &Reference| named.insert_full(node(*reference)).0;
        let mut mentions: Vec<Vec<usize>> =
            drafts.iter().map(|it| it.references.iter().map(&mut number).collect()).collect();
        let code = |&object| code_of(plan, object).and_then(|it| named.get_index_of(&node(Reference::Function(it))));
        mentions.extend(named[drafts.len()..].iter().map(|object| Vec::from_iter(code(object))));

        let names = Vec::from_iter(named.iter().map(|&reference| name_print(plan.program, reference)));
        let content = |node: usize| match drafts.get(node) {
            Some(draft) => Fingerprint::of(&draft.body),
            None => fields_print(plan.program, named[node]),
        };
        let prints = tell_apart(&names, content, &mentions);

        let print = |reference| prints[named.get_index_of(&reference).expect("it is named")];
        let coded: IndexSet<_, FxBuildHasher> = plan.coded.iter().map(|&code| merged.stand_in(code)).collect();
        let coded = Slots::new(coded.into_iter().map(|code| (print(Reference::Function(code)), code)));
        let (collectable, permanent) = plan.constants.thunks.as_slice().split_at(plan.constants.collectable_count);
        let [collectable, permanent] = [collectable, permanent]
            .map(|thunks| Slots::new(thunks.iter().map(|&thunk| (print(Reference::Object(thunk.into())), thunk))));
        Names { plan, merged, named, prints, coded, collectable, permanent }
    }

    pub fn function_print(&self, function: Global) -> Fingerprint {
        self.prints[self.merged.position(function)]
    }

    pub fn function(&self, function: Global) -> String {
        function_name(&self.plan.program.globals[self.merged.stand_in(function)].name, self.function_print(function))
    }

    pub fn code_id(&self, code: Global) -> usize {
        FIRST_CODE_ID + self.coded.slot(self.merged.stand_in(code)).expect("it has closures or thunks")
    }

    /// The index of a top-level thunk in `hs_constants`.
    pub fn constant(&self, global: Global) -> Option<usize> {
        self.collectable.slot(global).or_else(|| Some(self.collectable.holders.len() + self.permanent.slot(global)?))
    }

    /// The runtime's number for a set, where there is a set for each slot of a collectable constant.
    pub fn set(&self, set: Set) -> usize {
        let constants = &self.plan.constants;
        match set.0.checked_sub(1) {
            None => 0,
            Some(index) if index < constants.collectable_count => {
                1 + self.constant(constants.thunks[index]).expect("it is a constant")
            }
            Some(_) => set.0 - constants.collectable_count + self.collectable.holders.len(),
        }
    }

    /// The static objects that code refers to, each with the name of the array that holds it.
    pub fn arrays(&self) -> impl Iterator<Item = (Reference, String)> {
        let all = self.named.iter().zip(&self.prints).skip(self.merged.kept.len() + self.plan.constants.thunks.len());
        all.map(|(&object, print)| (object, format!("hs_object_{print}")))
    }
}

fn code_of(plan: &Plan, object: Reference) -> Option<Global> {
    let Reference::Object(Atom::Global(global)) = object else { return None };
    match plan.program.globals[global].op {
        Op::Close(code, _) => Some(code),
        _ => plan.functions.contains_key(&global).then_some(global),
    }
}

fn name_print(program: &Program, reference: Reference) -> Fingerprint {
    match reference {
        Reference::Function(code) | Reference::CodeId(code) => atom_print(program, code.into()),
        Reference::Object(atom) => Fingerprint::of(atom_print(program, atom)),
        Reference::Keeper(_) => Fingerprint::default(),
    }
}

/// Of all that can be seen without following a pointer.
fn fields_print(program: &Program, object: Reference) -> Fingerprint {
    let Reference::Object(atom) = object else { return Fingerprint::default() };
    let fields = match atom.as_global().map(|global| &program.globals[global].op) {
        Some(Op::Construct(_, fields) | Op::Close(_, fields)) => &fields[..],
        _ => &[],
    };
    Fingerprint::of(Vec::from_iter(fields.iter().map(|&atom| atom_print(program, atom))))
}

/// Indices, and the numbers of interned names, differ from build to build.
fn atom_print(program: &Program, atom: Atom) -> Fingerprint {
    match atom {
        Atom::Global(global) => Fingerprint::of(program.globals[global].name.as_str()),
        Atom::Con(con) => Fingerprint::of(program.cons[con].name.as_str()),
        Atom::Text(text) | Atom::BigInteger(text) => Fingerprint::of(text.as_str()),
        number => Fingerprint::of(number),
    }
}
