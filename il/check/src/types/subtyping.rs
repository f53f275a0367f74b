//! Shallow subtyping. See Note [Members] in `hsc_il::types`.

use hsc_il::types::{Form, FunType, Labels, Type};
use hsc_il::{Program, Rep, Stage, TypeId, Types};
use rustc_hash::FxHashMap;

pub struct Subtyping<'a> {
    types: &'a Types,
    is_final: bool,
    boxes: FxHashMap<TypeId, TypeId>,
    known_types: FxHashMap<(TypeId, TypeId), bool>,
    known_labels: FxHashMap<(Labels, Labels), bool>,
}

impl<'a> Subtyping<'a> {
    pub fn new(program: &'a Program) -> Subtyping<'a> {
        let is_final = program.stage == Stage::Final;
        let as_box = |(id, node): (TypeId, &Type)| match node {
            Type::Word(members) if members.len() == 1 => Some((members[0], id)),
            _ => None,
        };
        let boxes = program.types.nodes.iter().filter_map(as_box).collect();
        Subtyping {
            types: &program.types,
            is_final,
            boxes,
            known_types: FxHashMap::default(),
            known_labels: FxHashMap::default(),
        }
    }

    /// Final code that serves several types calls their words `any`, and is trusted with them.
    pub fn is_erased(&self, ty: TypeId) -> bool {
        self.is_final && ty == TypeId::ANY
    }

    /// The word that holds just this scalar, if the table has it.
    pub fn boxed(&self, scalar: TypeId) -> Option<TypeId> {
        self.boxes.get(&scalar).copied()
    }

    /// Whether every value of one type is a value of the other, however each is held.
    pub fn includes(&mut self, from: TypeId, to: TypeId) -> bool {
        if from == to || self.is_erased(from) || self.is_erased(to) {
            return true;
        }
        if let Some(&known) = self.known_types.get(&(from, to)) {
            return known;
        }
        // Virtual types may contain themselves.
        self.known_types.insert((from, to), true);
        let holds = self.compare(from, to, false).is_some();
        self.known_types.insert((from, to), holds);
        holds
    }

    /// As `includes`, for a position that converts nothing.
    pub fn matches(&mut self, from: TypeId, to: TypeId) -> bool {
        self.types.rep(from) == self.types.rep(to) && self.includes(from, to)
    }

    /// As `includes`, for a position that converts only before the final stage.
    pub fn flows(&mut self, from: TypeId, to: TypeId) -> bool {
        if self.is_final { self.matches(from, to) } else { self.includes(from, to) }
    }

    /// Whether the types share some shape, and agree on all that they share. Only a `force` is rid of thunks.
    pub fn narrows(&mut self, from: TypeId, to: TypeId) -> bool {
        let is_code = |ty| self.types.rep(ty) == Rep::Code;
        is_code(from) == is_code(to)
            && (self.includes(from, to) || self.compare(from, to, true).is_some_and(|kept| kept > 0))
    }

    /// The number of members of `from` that `to` has, unless one disagrees or is missing without leave.
    fn compare(&mut self, from: TypeId, to: TypeId, may_drop: bool) -> Option<usize> {
        let types = self.types;
        let mut kept = 0;
        let mut note = |agrees: Option<bool>| {
            kept += usize::from(agrees.is_some());
            agrees.unwrap_or(may_drop).then_some(())
        };
        if let Some(thunks) = types.thunks(from) {
            note(Some(types.thunks(to).is_some_and(|others| self.labels(thunks, others))))?;
        }
        let others: FxHashMap<_, _> = types.values(to).map(|member| (types.shape(member), member)).collect();
        for member in types.values(from) {
            note(others.get(&types.shape(member)).map(|&other| self.member(member, other)))?;
        }
        Some(kept)
    }

    fn member(&mut self, from: TypeId, to: TypeId) -> bool {
        match (&self.types.nodes[from], &self.types.nodes[to]) {
            (Type::Fun(from), Type::Fun(to)) => {
                (from.form == to.form || (from.form, to.form) == (Form::Curried, Form::Partial))
                    && self.function(from, to)
            }
            (Type::Cell(from), Type::Cell(to)) | (Type::Array(from), Type::Array(to)) => self.same(&[*from], &[*to]),
            (Type::And(from), Type::And(to)) | (Type::Or(from), Type::Or(to)) => {
                from.len() == to.len() && from.iter().zip(to).all(|(&from, &to)| self.matches(from, to))
            }
            (from, to) => from == to,
        }
    }

    /// Compares all but the forms.
    pub fn function(&mut self, from: &FunType, to: &FunType) -> bool {
        self.labels(from.sources, to.sources)
            && self.labels(to.sinks, from.sinks)
            && self.same(&from.params, &to.params)
            && self.same(&from.results, &to.results)
    }

    fn same(&self, lefts: &[TypeId], rights: &[TypeId]) -> bool {
        lefts.iter().map(|&ty| &self.types.nodes[ty]).eq(rights.iter().map(|&ty| &self.types.nodes[ty]))
    }

    fn labels(&mut self, some: Labels, all: Labels) -> bool {
        let sets = &self.types.labels;
        let is_subset = || sets[some].iter().all(|label| sets[all].binary_search(label).is_ok());
        some == all || *self.known_labels.entry((some, all)).or_insert_with(is_subset)
    }
}
