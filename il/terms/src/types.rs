//! Flow types. Each is a named node in a table, and may be cyclic.
//!
//! Note [Members]
//! A type is read as a set of members, at most one of each [`Shape`]: a `Lazy` has its thunks and the members of its
//! value, a `Word` has those that it lists, and any other type is its own only member. Subtyping compares members
//! and is shallow: it may add members and sources, and drop sinks, while components must be the same node. Only the
//! final stage also asks that both sides have one [`Rep`].

use crate::{CType, Data, Label, Operand};
use cranelift_entity::{PrimaryMap, entity_impl};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct TypeId(u32);
entity_impl!(TypeId, "t");

/// A set of labels. Many types share one.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Labels(u32);
entity_impl!(Labels, "s");

impl TypeId {
    pub const ANY: TypeId = TypeId(0);
    pub const VALUE: TypeId = TypeId(1);
    pub const INT: TypeId = TypeId(2);
    pub const DOUBLE: TypeId = TypeId(3);
    pub const FLOAT: TypeId = TypeId(4);
    pub const INTEGER: TypeId = TypeId(5);
    pub const BYTES: TypeId = TypeId(6);
    /// The word with no members: nothing ever arrives.
    pub const NEVER: TypeId = TypeId(7);
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Type {
    /// A value or a thunk: before the flow stage, and in final code that serves several types at once.
    Any,
    /// Before the flow stage: not a thunk.
    Value,
    Int,
    Double,
    Float,
    Integer,
    Bytes,
    Fun(FunType),
    /// A word that holds the value, or a thunk made at one of the sources.
    Lazy {
        sources: Labels,
        value: TypeId,
    },
    Data(Data),
    Cell(TypeId),
    Array(TypeId),
    /// An untagged union: a word that holds any one of these, a scalar being boxed.
    Word(Vec<TypeId>),
    /// An intersection: the type of a virtual tuple.
    And(Vec<TypeId>),
    /// A tagged union: the type of a virtual variant.
    Or(Vec<TypeId>),
}

/// A function made at one of the sources, and called only at the sinks.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct FunType {
    pub form: Form,
    pub sources: Labels,
    pub sinks: Labels,
    pub params: Vec<TypeId>,
    pub results: Vec<TypeId>,
}

/// What a function value is, and so how it may be called.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Form {
    /// A closure of a lambda that has exactly these parameters and results.
    Closure,
    /// From the split stage on: the bare code pointer of such a lambda, which has no free variables.
    Pointer,
    /// Split stage: only the free variables of the one source, as the code is known.
    Environment,
    /// A closure of a lambda of any arity, which takes and returns words. The type shows one parameter at a time.
    Curried,
    /// As `Curried`, or a partial application of such a closure.
    Partial,
}

/// What tells the members of a type apart. See Note [Members].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Shape {
    Thunk,
    Int,
    Double,
    Float,
    Integer,
    Bytes,
    /// A function, or a virtual tuple or variant.
    Fun,
    Cell,
    Array,
    Data(Data),
}

/// How the machine holds a variable.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rep {
    /// A tagged pointer or an immediate, which the collector traces.
    Word,
    Int,
    Double,
    Float,
    Code,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Types {
    pub nodes: PrimaryMap<TypeId, Type>,
    /// Each is sorted.
    pub labels: PrimaryMap<Labels, Vec<Label>>,
}

impl Default for Types {
    fn default() -> Types {
        use Type::*;
        let nodes = [Any, Value, Int, Double, Float, Integer, Bytes, Word(Vec::new())].into_iter().collect();
        Types { nodes, labels: PrimaryMap::new() }
    }
}

impl Types {
    pub fn rep(&self, ty: TypeId) -> Rep {
        match self.nodes[ty] {
            Type::Int => Rep::Int,
            Type::Double => Rep::Double,
            Type::Float => Rep::Float,
            Type::Fun(FunType { form: Form::Pointer, .. }) => Rep::Code,
            _ => Rep::Word,
        }
    }

    pub fn add_labels(&mut self, mut labels: Vec<Label>) -> Labels {
        labels.sort_unstable();
        labels.dedup();
        self.labels.push(labels)
    }

    pub fn fun(&self, ty: TypeId) -> Option<&FunType> {
        if let Type::Fun(fun) = &self.nodes[ty] { Some(fun) } else { None }
    }

    /// The function among the values of this type.
    pub fn function_in(&self, ty: TypeId) -> Option<&FunType> {
        self.fun(self.member(ty, Shape::Fun)?)
    }

    /// The delays whose thunks a variable of this type may hold.
    pub fn thunks(&self, ty: TypeId) -> Option<Labels> {
        if let Type::Lazy { sources, .. } = self.nodes[ty] { Some(sources) } else { None }
    }

    /// The type after a `force`.
    pub fn forced(&self, ty: TypeId) -> TypeId {
        if let Type::Lazy { value, .. } = self.nodes[ty] { value } else { ty }
    }

    /// The members other than thunks.
    pub fn values(&self, ty: TypeId) -> impl Iterator<Item = TypeId> + '_ {
        let value = self.forced(ty);
        let (alone, listed) = match &self.nodes[value] {
            Type::Word(members) => (None, &members[..]),
            _ => (Some(value), &[][..]),
        };
        alone.into_iter().chain(listed.iter().copied())
    }

    /// The shape of a member.
    pub fn shape(&self, member: TypeId) -> Option<Shape> {
        Some(match self.nodes[member] {
            Type::Any | Type::Value | Type::Word(_) => return None,
            Type::Int => Shape::Int,
            Type::Double => Shape::Double,
            Type::Float => Shape::Float,
            Type::Integer => Shape::Integer,
            Type::Bytes => Shape::Bytes,
            Type::Fun(_) | Type::And(_) | Type::Or(_) => Shape::Fun,
            Type::Lazy { .. } => Shape::Thunk,
            Type::Data(data) => Shape::Data(data),
            Type::Cell(_) => Shape::Cell,
            Type::Array(_) => Shape::Array,
        })
    }

    /// The value member that has this shape.
    pub fn member(&self, ty: TypeId, shape: Shape) -> Option<TypeId> {
        self.values(ty).find(|&member| self.shape(member) == Some(shape))
    }

    /// The parameters and results of applying a function to this many arguments, passing those left over to each
    /// result in turn. There are fewer parameters if a result is no function, and more if the last call falls short.
    pub fn application(&self, callee: TypeId, count: usize) -> (Vec<TypeId>, Vec<TypeId>) {
        let (mut params, mut results) = (Vec::new(), &[][..]);
        let mut next = self.fun(callee);
        while let Some(fun) = next {
            params.extend(&fun.params);
            results = &fun.results;
            let result = results.first().filter(|_| params.len() < count && !fun.params.is_empty());
            next = result.and_then(|&result| self.function_in(result));
        }
        (params, results.to_vec())
    }
}

impl Shape {
    /// The one type of this shape, if it has no components.
    pub fn fixed_type(self) -> Option<TypeId> {
        match self {
            Shape::Int => Some(TypeId::INT),
            Shape::Double => Some(TypeId::DOUBLE),
            Shape::Float => Some(TypeId::FLOAT),
            Shape::Integer => Some(TypeId::INTEGER),
            Shape::Bytes => Some(TypeId::BYTES),
            _ => None,
        }
    }
}

impl Form {
    /// Whether calls pass exactly the parameters that the type lists.
    pub fn is_exact(self) -> bool {
        !matches!(self, Form::Curried | Form::Partial)
    }
}

impl Operand {
    pub fn shape(self) -> Option<Shape> {
        Some(match self {
            Operand::Int => Shape::Int,
            Operand::Double => Shape::Double,
            Operand::Float => Shape::Float,
            Operand::Integer => Shape::Integer,
            Operand::Bytes => Shape::Bytes,
            Operand::Cell => Shape::Cell,
            Operand::Array => Shape::Array,
            Operand::Action => Shape::Fun,
            Operand::Content | Operand::Opaque => return None,
        })
    }
}

impl CType {
    pub fn shape(self) -> Shape {
        match self {
            CType::Float => Shape::Float,
            CType::Double => Shape::Double,
            CType::Bytes => Shape::Bytes,
            _ => Shape::Int,
        }
    }
}
