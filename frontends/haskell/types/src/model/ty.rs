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
use smallvec::SmallVec;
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

pub type Arguments = SmallVec<[Type; 4]>;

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

    /// The outermost quantifier, which may be empty.
    pub fn split_forall(self) -> (&'static [Binder], &'static [Type], Type) {
        match self.shape() {
            Shape::Forall(binders, context, body) => (binders, context, *body),
            _ => (&[], &[], self),
        }
    }

    /// The inverse of [`Type::app`].
    pub fn split_app(self) -> Option<(Type, Type)> {
        match *self.shape() {
            Shape::App(function, argument) => Some((function, argument)),
            Shape::Function(argument, result) => Some((wired::TYPES.arrow.app(argument), result)),
            _ => None,
        }
    }

    /// The head of an application, and its arguments. A function type is an application of `(->)`.
    pub fn spine(self) -> (Type, Arguments) {
        let (mut head, mut arguments) = (self, Arguments::new());
        while let Shape::App(function, argument) = *head.shape() {
            arguments.push(argument);
            head = function;
        }
        if let Shape::Function(argument, result) = *head.shape() {
            arguments.extend([result, argument]);
            head = wired::TYPES.arrow;
        }
        arguments.reverse();
        (head, arguments)
    }

    pub fn head(self) -> Type {
        match *self.shape() {
            Shape::App(function, _) => function.head(),
            Shape::Function(..) => wired::TYPES.arrow,
            _ => self,
        }
    }

    pub fn as_con(self) -> Option<Global> {
        if let Shape::Con(name) = *self.shape() { Some(name) } else { None }
    }

    pub fn as_var(self) -> Option<TyVar> {
        if let Shape::Var(var) = *self.shape() { Some(var) } else { None }
    }

    pub fn as_meta(self) -> Option<Meta> {
        if let Shape::Meta(meta) = *self.shape() { Some(meta) } else { None }
    }

    pub fn is_forall(self) -> bool {
        matches!(self.shape(), Shape::Forall(..))
    }

    /// Rebuilds this node with new children.
    pub fn map(self, mut change: impl FnMut(Type) -> Type) -> Type {
        match self.shape() {
            &Shape::App(function, argument) => match (change(function), change(argument)) {
                parts if parts == (function, argument) => self,
                (function, argument) => function.app(argument),
            },
            &Shape::Function(argument, result) => match (change(argument), change(result)) {
                parts if parts == (argument, result) => self,
                (argument, result) => Type::function(argument, result),
            },
            Shape::Family(name, arguments) => {
                Type::new(Shape::Family(*name, arguments.iter().copied().map(change).collect()))
            }
            Shape::Forall(binders, context, body) => {
                let binders = binders.iter().map(|binder| Binder { kind: change(binder.kind), ..*binder }).collect();
                let context = context.iter().map(|&constraint| change(constraint)).collect();
                Type::new(Shape::Forall(binders, context, change(*body)))
            }
            _ => self,
        }
    }

    pub fn each_child(self, visit: impl FnMut(Type)) {
        self.shape().each_child(visit);
    }

    /// Whether a node passes the test. Only the parts that have some of `contents` are searched.
    pub fn any(self, contents: Contents, test: &mut impl FnMut(Type) -> bool) -> bool {
        if !self.has(contents) {
            return false;
        }
        let mut found = test(self);
        self.each_child(|child| found = found || child.any(contents, test));
        found
    }

    pub fn mentions(self, var: TyVar) -> bool {
        self.any(Contents::VAR, &mut |part| part.as_var() == Some(var))
    }

    /// The variables that no `forall` within the type binds, from left to right.
    pub fn free_vars(self) -> Vec<TyVar> {
        let mut free = Vec::new();
        self.collect_free_vars(&mut Vec::new(), &mut free);
        free
    }

    fn collect_free_vars(self, bound: &mut Vec<TyVar>, free: &mut Vec<TyVar>) {
        match self.as_var() {
            Some(var) if !bound.contains(&var) && !free.contains(&var) => free.push(var),
            None if self.has(Contents::VAR) => {
                let outer = bound.len();
                bound.extend(self.split_forall().0.iter().map(|binder| binder.var));
                self.each_child(|child| child.collect_free_vars(bound, free));
                bound.truncate(outer);
            }
            _ => {}
        }
    }

    /// The constructor at the head of an application, and its arguments.
    pub fn as_applied_con(self) -> Option<(Global, Arguments)> {
        let (head, arguments) = self.spine();
        Some((head.as_con()?, arguments))
    }

    /// The two arguments, if this is `head` applied to two.
    pub fn operands_of(self, head: Type) -> Option<(Type, Type)> {
        let Shape::App(function, right) = *self.shape() else { return None };
        let Shape::App(found, left) = *function.shape() else { return None };
        (found == head).then_some((left, right))
    }

    /// The components, if this is a tuple or the unit.
    pub fn as_tuple(self) -> Option<Arguments> {
        let (name, arguments) = self.as_applied_con()?;
        (name.tuple_arity() == Some(arguments.len())).then_some(arguments)
    }

    /// The hidden variables and the body, if this is an `exists`.
    pub fn as_exists(self) -> Option<(&'static [Binder], Type)> {
        let (binders, _, body) = self.operand_of(wired::TYPES.exists)?.split_forall();
        Some((binders, body))
    }

    /// The inverse of [`wired::local_instance`].
    pub fn as_local_instance(self) -> Option<Type> {
        self.operand_of(wired::TYPES.local_instance)
    }

    fn operand_of(self, head: Type) -> Option<Type> {
        match *self.shape() {
            Shape::App(function, operand) if function == head => Some(operand),
            _ => None,
        }
    }

    pub fn as_symbol(self) -> Option<Ustr> {
        if let Shape::Literal(TypeLiteral::Symbol(text)) = *self.shape() { Some(text) } else { None }
    }

    /// The arguments of a function type, and its final result.
    pub fn split_functions(self) -> (Vec<Type>, Type) {
        let (mut arguments, mut result) = (Vec::new(), self);
        while let Shape::Function(argument, rest) = *result.shape() {
            arguments.push(argument);
            result = rest;
        }
        (arguments, result)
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
