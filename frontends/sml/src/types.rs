//! Types, with unification and generalisation by levels (Rémy, 1992).

use cranelift_entity::{EntityRef, PrimaryMap, entity_impl};
use hsc_il::Name;
use rustc_hash::FxHashMap;
use std::cell::Cell;

/// How many parts a type may have. Each line of a program can square the size of the type before.
pub const LARGEST_TYPE: usize = 1_000_000;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ty(u32);
entity_impl!(Ty);

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct TyCon(u32);
entity_impl!(TyCon);

impl TyCon {
    pub const INT: TyCon = TyCon(0);
    pub const INT_INF: TyCon = TyCon(1);
    pub const WORD: TyCon = TyCon(2);
    pub const REAL: TyCon = TyCon(3);
    pub const CHAR: TyCon = TyCon(4);
    pub const STRING: TyCon = TyCon(5);
    pub const EXN: TyCon = TyCon(6);
    pub const REF: TyCon = TyCon(7);
    pub const ARRAY: TyCon = TyCon(8);
    pub const VECTOR: TyCon = TyCon(9);
    /// The first two data types that the Basis declares.
    pub const BOOL: TyCon = TyCon(10);
    pub const LIST: TyCon = TyCon(11);
}

/// The name, arity and equality of the primitive types, in the order of their constants.
const PRIMITIVES: [(&str, usize, Equality); 10] = [
    ("int", 0, Equality::Always),
    ("IntInf.int", 0, Equality::Always),
    ("word", 0, Equality::Always),
    ("real", 0, Equality::Never),
    ("char", 0, Equality::Always),
    ("string", 0, Equality::Always),
    ("exn", 0, Equality::Never),
    ("ref", 1, Equality::Always),
    ("array", 1, Equality::Always),
    ("vector", 1, Equality::IfArguments),
];

/// The level of a variable that has been generalised.
pub const GENERIC: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq)]
pub enum Equality {
    Never,
    IfArguments,
    Always,
}

pub struct TyConInfo {
    pub name: Name,
    pub equality: Equality,
    /// Generic variables.
    pub parameters: Vec<Ty>,
    /// Each with the type of its argument.
    pub constructors: Vec<(Name, Option<Ty>)>,
}

#[derive(Clone)]
pub enum Node {
    Variable(Variable),
    /// Following it shortens it.
    Link(Cell<Ty>),
    Apply(TyCon, Vec<Ty>),
    /// In the order of [`sort_fields`].
    Record(Vec<(Name, Ty)>),
    Function(Ty, Ty),
}

#[derive(Clone)]
pub struct Variable {
    pub level: u32,
    /// It cannot stand for this data type or a later one, as those are not declared where it arose.
    pub horizon: TyCon,
    pub needs_equality: bool,
    pub bound: Bound,
}

/// What a variable may stand for.
#[derive(Clone)]
pub enum Bound {
    Any,
    /// Only itself: the source names it.
    Rigid(Name),
    /// One of these types without arguments; the first by default.
    Overloaded(Vec<TyCon>),
    /// A record with at least these fields.
    Fields(Vec<(Name, Ty)>),
}

pub enum Mismatch {
    Differ,
    Circular,
    TooLarge,
    NoEquality(Ty),
    /// This type would be used outside the scope of its declaration.
    Escapes(Ty),
}

type Unified = Result<(), Mismatch>;

/// Numbers come first and in order, so that a tuple's components keep their places.
pub fn sort_fields<T>(fields: &mut [(Name, T)]) {
    let is_number = |label: Name| label.starts_with(|first: char| first.is_ascii_digit());
    fields.sort_by_key(|&(label, _)| (if is_number(label) { label.len() } else { usize::MAX }, label));
}

pub struct Types {
    nodes: PrimaryMap<Ty, Node>,
    pub tycons: PrimaryMap<TyCon, TyConInfo>,
}

impl Types {
    pub fn new() -> Types {
        let mut types = Types { nodes: PrimaryMap::new(), tycons: PrimaryMap::new() };
        for (name, arity, equality) in PRIMITIVES {
            let parameters = (0..arity).map(|_| types.variable(GENERIC, false, Bound::Any)).collect();
            types.tycons.push(TyConInfo { name: Name::from(name), equality, parameters, constructors: Vec::new() });
        }
        types
    }

    pub fn add(&mut self, node: Node) -> Ty {
        self.nodes.push(node)
    }

    pub fn variable(&mut self, level: u32, needs_equality: bool, bound: Bound) -> Ty {
        self.add(Node::Variable(Variable { level, horizon: self.tycons.next_key(), needs_equality, bound }))
    }

    pub fn record(&mut self, mut fields: Vec<(Name, Ty)>) -> Ty {
        sort_fields(&mut fields);
        self.add(Node::Record(fields))
    }

    pub fn resolve(&self, mut ty: Ty) -> Ty {
        while let Node::Link(next) = &self.nodes[ty] {
            if let Node::Link(after) = &self.nodes[next.get()] {
                next.set(after.get());
            }
            ty = next.get();
        }
        ty
    }

    pub fn is_too_large(&self, ty: Ty) -> bool {
        let visited = Cell::new(0);
        self.any(ty, &|_| visited.replace(visited.get() + 1) >= LARGEST_TYPE)
    }

    /// Never a link.
    pub fn node(&self, ty: Ty) -> &Node {
        &self.nodes[self.resolve(ty)]
    }

    pub fn as_variable(&self, ty: Ty) -> Option<&Variable> {
        if let Node::Variable(variable) = self.node(ty) { Some(variable) } else { None }
    }

    pub fn head(&self, ty: Ty) -> Option<TyCon> {
        if let Node::Apply(tycon, _) = self.node(ty) { Some(*tycon) } else { None }
    }

    /// The fields of a record type; other types have none.
    pub fn fields(&self, ty: Ty) -> &[(Name, Ty)] {
        if let Node::Record(fields) = self.node(ty) { fields } else { &[] }
    }

    pub fn children(&self, ty: Ty) -> Vec<Ty> {
        match self.node(ty) {
            Node::Record(fields) | Node::Variable(Variable { bound: Bound::Fields(fields), .. }) => {
                fields.iter().map(|(_, field)| *field).collect()
            }
            Node::Apply(_, arguments) => arguments.clone(),
            Node::Function(from, to) => vec![*from, *to],
            Node::Variable(_) | Node::Link(_) => Vec::new(),
        }
    }

    pub fn unify(&mut self, left: Ty, right: Ty) -> Unified {
        let (left, right) = (self.resolve(left), self.resolve(right));
        let freedom = |ty| match self.as_variable(ty).map(|variable| &variable.bound) {
            Some(Bound::Any) => 2,
            Some(Bound::Overloaded(_) | Bound::Fields(_)) => 1,
            Some(Bound::Rigid(_)) | None => 0,
        };
        // The newer of two variables is bound, which keeps chains of links short.
        let (free, other) =
            if (freedom(left), left.index()) > (freedom(right), right.index()) { (left, right) } else { (right, left) };
        let are_alike = match (&self.nodes[free], &self.nodes[other]) {
            _ if left == right => return Ok(()),
            (Node::Variable(variable), _) => return self.bind(free, variable.clone(), other),
            (Node::Apply(one, _), Node::Apply(another, _)) => one == another,
            (Node::Record(one), Node::Record(another)) => one.iter().map(|it| it.0).eq(another.iter().map(|it| it.0)),
            (Node::Function(..), Node::Function(..)) => true,
            _ => false,
        };
        if !are_alike {
            return Err(Mismatch::Differ);
        }
        self.children(left).into_iter().zip(self.children(right)).try_for_each(|(left, right)| self.unify(left, right))
    }

    fn bind(&mut self, ty: Ty, variable: Variable, target: Ty) -> Unified {
        if self.is_too_large(target) {
            return Err(Mismatch::TooLarge);
        }
        self.adopt(ty, variable.level, target)?;
        self.keep_within(target, variable.horizon)?;
        match variable.bound {
            Bound::Any => {}
            Bound::Rigid(_) => return Err(Mismatch::Differ),
            Bound::Overloaded(choices) => self.restrict(target, |tycon| choices.contains(&tycon))?,
            Bound::Fields(fields) => {
                fields.into_iter().try_for_each(|(label, it)| self.require_field(target, label, it))?
            }
        }
        if variable.needs_equality {
            self.require_equality(target)?;
        }
        self.nodes[ty] = Node::Link(Cell::new(target));
        Ok(())
    }

    fn restrict(&mut self, ty: Ty, is_allowed: impl Fn(TyCon) -> bool) -> Unified {
        match &mut self.nodes[ty] {
            Node::Apply(tycon, _) if is_allowed(*tycon) => Ok(()),
            Node::Variable(Variable { bound: Bound::Overloaded(all), .. }) if all.iter().any(|&it| is_allowed(it)) => {
                all.retain(|&tycon| is_allowed(tycon));
                Ok(())
            }
            _ => Err(Mismatch::Differ),
        }
    }

    fn require_field(&mut self, record: Ty, label: Name, field: Ty) -> Unified {
        let record = self.resolve(record);
        let (Node::Record(fields) | Node::Variable(Variable { bound: Bound::Fields(fields), .. })) =
            &self.nodes[record]
        else {
            return Err(Mismatch::Differ);
        };
        if let Some(&(_, known)) = fields.iter().find(|(other, _)| *other == label) {
            return self.unify(known, field);
        }
        let Some(variable) = self.as_variable(record).cloned() else { return Err(Mismatch::Differ) };
        let mut fields = [&fields[..], &[(label, field)]].concat();
        sort_fields(&mut fields);
        self.adopt(record, variable.level, field)?;
        self.nodes[record] = Node::Variable(Variable { bound: Bound::Fields(fields), ..variable });
        if variable.needs_equality { self.require_equality(field) } else { Ok(()) }
    }

    fn require_equality(&mut self, ty: Ty) -> Unified {
        let ty = self.resolve(ty);
        match &mut self.nodes[ty] {
            Node::Variable(Variable { needs_equality: false, bound: Bound::Rigid(_), .. }) | Node::Function(..) => {
                return Err(Mismatch::NoEquality(ty));
            }
            Node::Variable(variable) => {
                variable.needs_equality = true;
                if matches!(variable.bound, Bound::Overloaded(_)) {
                    self.restrict(ty, |tycon| tycon != TyCon::REAL).or(Err(Mismatch::NoEquality(ty)))?;
                }
            }
            Node::Apply(tycon, _) => match self.tycons[*tycon].equality {
                Equality::Never => return Err(Mismatch::NoEquality(ty)),
                Equality::Always => return Ok(()),
                Equality::IfArguments => {}
            },
            Node::Record(_) | Node::Link(_) => {}
        }
        self.children(ty).into_iter().try_for_each(|child| self.require_equality(child))
    }

    /// Whether a type would admit equality if its variables did.
    pub fn admits_equality(&self, ty: Ty) -> bool {
        match (self.node(ty), self.head(ty).map(|tycon| self.tycons[tycon].equality)) {
            (Node::Function(..), _) | (_, Some(Equality::Never)) => false,
            (_, Some(Equality::Always)) => true,
            _ => self.children(ty).into_iter().all(|child| self.admits_equality(child)),
        }
    }

    /// Keeps a type's variables from being generalised by a declaration inside `level`.
    pub fn keep_outside(&mut self, ty: Ty, level: u32) {
        let ty = self.resolve(ty);
        if let Node::Variable(variable) = &mut self.nodes[ty] {
            variable.level = variable.level.min(level);
        }
        self.children(ty).into_iter().for_each(|child| self.keep_outside(child, level));
    }

    fn keep_within(&mut self, ty: Ty, horizon: TyCon) -> Unified {
        let ty = self.resolve(ty);
        match &mut self.nodes[ty] {
            Node::Variable(variable) => variable.horizon = variable.horizon.min(horizon),
            Node::Apply(tycon, _) if *tycon >= horizon => return Err(Mismatch::Escapes(ty)),
            _ => {}
        }
        self.children(ty).into_iter().try_for_each(|child| self.keep_within(child, horizon))
    }

    /// Prepares for `ty` to become all or part of `variable`, which is at `level`.
    fn adopt(&mut self, variable: Ty, level: u32, ty: Ty) -> Unified {
        if self.any(ty, &|part| part == variable) {
            return Err(Mismatch::Circular);
        }
        self.keep_outside(ty, level);
        Ok(())
    }

    /// Makes the variables deeper than `level` generic, and collects those that need equality.
    pub fn generalise(&mut self, ty: Ty, level: u32, with_equality: &mut Vec<Ty>) {
        let ty = self.resolve(ty);
        match &mut self.nodes[ty] {
            Node::Variable(variable) if variable.level > level && variable.level != GENERIC => {
                variable.level = GENERIC;
                with_equality.extend(variable.needs_equality.then_some(ty));
            }
            _ => self.children(ty).into_iter().for_each(|child| self.generalise(child, level, with_equality)),
        }
    }

    /// Replaces generic variables as `copies` says, and those that it lacks by new ones at `level`.
    pub fn instantiate(&mut self, ty: Ty, level: u32, copies: &mut FxHashMap<Ty, Ty>) -> Ty {
        let ty = self.resolve(ty);
        if let Some(&copy) = copies.get(&ty) {
            return copy;
        }
        let (original, horizon) = (self.nodes[ty].clone(), self.tycons.next_key());
        let mut copy = |ty| self.instantiate(ty, level, copies);
        let node = match original {
            Node::Variable(Variable { level: GENERIC, needs_equality, .. }) => {
                Node::Variable(Variable { level, horizon, needs_equality, bound: Bound::Any })
            }
            Node::Apply(tycon, arguments) if !arguments.is_empty() => {
                Node::Apply(tycon, arguments.into_iter().map(copy).collect())
            }
            Node::Record(fields) => Node::Record(fields.into_iter().map(|(label, it)| (label, copy(it))).collect()),
            Node::Function(from, to) => Node::Function(copy(from), copy(to)),
            _ => return ty,
        };
        let copy = self.add(node);
        copies.insert(ty, copy);
        copy
    }

    /// Whether a type or any part of it passes a test.
    pub fn any(&self, ty: Ty, test: &impl Fn(Ty) -> bool) -> bool {
        test(self.resolve(ty)) || self.children(ty).into_iter().any(|child| self.any(child, test))
    }
}
