//! Types, which also serve as kinds and as constraints.
//!
//! Types are interned for the life of the process, as names are, so they are copied and compared as pointers.
//! Synonyms are already expanded.
//!
//! Note [Kinds are erased]
//! Kinds are inferred and checked on the types that the source writes. The result carries no kind arguments:
//! `Proxy Maybe` is one application. Binders keep their kinds, and where an instance or an equation chooses by
//! kind, the solver works the kind out from the type. Only a family keeps the kinds that its arguments cannot tell.

use super::wired;
use hsc_haskell_syntax::ast::{Global, Visibility};
use num_bigint::BigUint;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};
use std::hash::{Hash, Hasher};
use std::sync::{LazyLock, Mutex, PoisonError};
use ustr::Ustr;

#[derive(Clone, Copy)]
pub struct Type(&'static Node);

struct Node {
    shape: Shape,
    contents: Contents,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Shape {
    /// A data type, data family or class; or, in the value namespace, a promoted constructor.
    Con(Global),
    /// Never a saturated `(->)`: see [`Type::app`].
    App(Type, Type),
    Function(Type, Type),
    /// A type family with exactly as many arguments as it has parameters.
    Family(Global, Vec<Type>),
    /// `forall binders. context => body`. Each member of the context is passed as one dictionary.
    Forall(Vec<Binder>, Vec<Type>, Type),
    /// A variable that a `forall` or a declaration binds.
    Var(TyVar),
    /// A rigid variable of the module being checked.
    Skolem(Skolem),
    /// A type that inference has yet to find.
    Meta(Meta),
    Literal(TypeLiteral),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum TypeLiteral {
    Natural(BigUint),
    Symbol(Ustr),
    Char(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TyVar {
    pub name: Ustr,
    /// Differs between any two variables, also of different modules, so substitution never captures.
    pub unique: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Skolem(u32);
cranelift_entity::entity_impl!(Skolem);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Meta(u32);
cranelift_entity::entity_impl!(Meta);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Binder {
    pub var: TyVar,
    pub kind: Type,
    pub mode: Mode,
}

/// How the argument for a binder is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Mode {
    /// Never in the source.
    Inferred,
    /// With `@`, if at all.
    Specified,
    /// As an ordinary argument; in kinds only.
    Required,
}

impl From<Visibility> for Mode {
    fn from(visibility: Visibility) -> Mode {
        match visibility {
            Visibility::Inferred => Mode::Inferred,
            Visibility::Specified => Mode::Specified,
            Visibility::Required => Mode::Required,
        }
    }
}

/// The sorts of node that occur somewhere in a type, so that a traversal can skip the parts it would not change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contents(u8);

impl Contents {
    const NONE: Contents = Contents(0);
    pub const VAR: Contents = Contents(1);
    pub const SKOLEM: Contents = Contents(2);
    pub const META: Contents = Contents(4);
    pub const FAMILY: Contents = Contents(8);
    pub const FORALL: Contents = Contents(16);

    pub const fn with(self, other: Contents) -> Contents {
        Contents(self.0 | other.0)
    }
}

static INTERNED: LazyLock<Mutex<FxHashMap<&'static Shape, Type>>> = LazyLock::new(Mutex::default);

/// How many types the process has made.
pub fn interned_count() -> usize {
    INTERNED.lock().unwrap_or_else(PoisonError::into_inner).len()
}

impl Shape {
    fn each_child(&self, mut visit: impl FnMut(Type)) {
        match self {
            Shape::App(left, right) | Shape::Function(left, right) => [*left, *right].into_iter().for_each(visit),
            Shape::Family(_, arguments) => arguments.iter().copied().for_each(visit),
            Shape::Forall(binders, context, body) => {
                binders.iter().for_each(|binder| visit(binder.kind));
                context.iter().chain([body]).copied().for_each(visit);
            }
            _ => {}
        }
    }

    fn contents(&self) -> Contents {
        let mut contents = match self {
            Shape::Var(_) => Contents::VAR,
            Shape::Skolem(_) => Contents::SKOLEM,
            Shape::Meta(_) => Contents::META,
            Shape::Family(..) => Contents::FAMILY,
            Shape::Forall(..) => Contents::FORALL,
            _ => Contents::NONE,
        };
        self.each_child(|child| contents = contents.with(child.0.contents));
        contents
    }
}

impl Type {
    pub fn new(shape: Shape) -> Type {
        let mut interned = INTERNED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(&known) = interned.get(&shape) {
            return known;
        }
        let node: &'static Node = Box::leak(Box::new(Node { contents: shape.contents(), shape }));
        interned.insert(&node.shape, Type(node));
        Type(node)
    }

    pub fn shape(self) -> &'static Shape {
        &self.0.shape
    }

    /// Whether any of these sorts of node occurs.
    pub fn has(self, contents: Contents) -> bool {
        self.0.contents.0 & contents.0 != 0
    }

    pub fn con(name: Global) -> Type {
        Type::new(Shape::Con(name))
    }

    pub fn var(var: TyVar) -> Type {
        Type::new(Shape::Var(var))
    }

    pub fn symbol(text: Ustr) -> Type {
        Type::new(Shape::Literal(TypeLiteral::Symbol(text)))
    }

    pub fn natural(value: impl Into<BigUint>) -> Type {
        Type::new(Shape::Literal(TypeLiteral::Natural(value.into())))
    }

    pub fn function(argument: Type, result: Type) -> Type {
        Type::new(Shape::Function(argument, result))
    }

    pub fn functions(arguments: impl IntoIterator<Item = Type, IntoIter: DoubleEndedIterator>, result: Type) -> Type {
        arguments.into_iter().rfold(result, |result, argument| Type::function(argument, result))
    }

    /// An application, with `(->) a b` made into `a -> b`.
    pub fn app(self, argument: Type) -> Type {
        match *self.shape() {
            Shape::App(head, first) if head == wired::TYPES.arrow => Type::function(first, argument),
            _ => Type::new(Shape::App(self, argument)),
        }
    }

    pub fn apps(self, arguments: impl IntoIterator<Item = Type>) -> Type {
        arguments.into_iter().fold(self, Type::app)
    }

    /// Quantifies, joining a quantifier at the top of the body where that does not change the meaning.
    pub fn forall(mut binders: Vec<Binder>, mut context: Vec<Type>, body: Type) -> Type {
        match body.shape() {
            _ if binders.is_empty() && context.is_empty() => body,
            Shape::Forall(more, further, inner) if context.is_empty() || more.is_empty() => {
                binders.extend(more);
                context.extend(further);
                Type::new(Shape::Forall(binders, context, *inner))
            }
            _ => Type::new(Shape::Forall(binders, context, body)),
        }
    }

    pub fn each_child(self, visit: impl FnMut(Type)) {
        self.shape().each_child(visit);
    }
}

impl Binder {
    pub fn ty(&self) -> Type {
        Type::var(self.var)
    }
}

impl PartialEq for Type {
    fn eq(&self, other: &Type) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Eq for Type {}

/// By address: nothing that reaches the output may depend on the order of a hash table of types.
impl Hash for Type {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}
