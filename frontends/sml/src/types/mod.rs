//! Types, as a graph whose variables are linked to their solutions.

mod levels;
mod unify;

pub use unify::Mismatch;

use cranelift_entity::{PrimaryMap, entity_impl};
use hsc_il::Name;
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

    /// Whether a type would admit equality if its variables did.
    pub fn admits_equality(&self, ty: Ty) -> bool {
        match (self.node(ty), self.head(ty).map(|tycon| self.tycons[tycon].equality)) {
            (Node::Function(..), _) | (_, Some(Equality::Never)) => false,
            (_, Some(Equality::Always)) => true,
            _ => self.children(ty).into_iter().all(|child| self.admits_equality(child)),
        }
    }

    /// Whether a type or any part of it passes a test.
    pub fn any(&self, ty: Ty, test: &impl Fn(Ty) -> bool) -> bool {
        test(self.resolve(ty)) || self.children(ty).into_iter().any(|child| self.any(child, test))
    }
}
