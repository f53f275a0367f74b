//! The term language.
//!
//! Note [Values and thunks]
//! A variable holds a value or a thunk. Only `force` looks inside a thunk; every other consumer (a callee, the
//! subject of `case` or `field`, a primitive's operand other than stored contents) must be given a value. A value
//! may stand wherever a thunk may. A pure call, a `force` and a thunk's body yield values; a `perform` may yield a
//! thunk.
//!
//! Note [Scalars are values]
//! There are no boxes in the source of a program: the value of `1 + 2` is the integer 3, in a list as in a
//! register. Flow types say where a scalar is raw and where it is a word, and `coerce` converts. A constructor of
//! an enumeration is the integer of its index, so a comparison yields a `Bool` and `fromEnum` is free.

use crate::{Con, Foreign, Global, Name, Prim, TypeId};
use cranelift_entity::entity_impl;
use serde::{Deserialize, Serialize};
use smallvec::{SmallVec, smallvec};

/// A variable or join point. It belongs to one definition, which binds it exactly once.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Var(u32);
entity_impl!(Var, "v");

/// Names a source (a lambda or a delay) or a sink (a call) in flow types. Unique in a program.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Label(u32);
entity_impl!(Label, "l");

pub type Vars = SmallVec<[Var; 2]>;
pub type Atoms = Vec<Atom>;

/// A position in the source program. Line 0 means that there is none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Place {
    pub file: Name,
    pub line: u32,
    pub column: u32,
}

/// Where a source or sink came from and, from the flow stage on, its label.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Site {
    pub place: Place,
    pub label: Option<Label>,
}

/// An operand. A literal takes the representation of the position that it stands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Atom {
    Var(Var),
    Global(Global),
    /// A constructor without fields.
    Con(Con),
    /// Sixty-four bits: a signed or unsigned number, a character or an address.
    Int(i64),
    /// The bits of a double, so that atoms compare exactly.
    Double(u64),
    Float(u32),
    /// An unbounded integer that fits 64 bits.
    Integer(i64),
    /// Any other unbounded integer, in decimal.
    BigInteger(Name),
    /// The address, as an int, of constant bytes followed by a zero. Each character of the name is one byte.
    Text(Name),
}

/// Statements that run in order, then a transfer of control.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Block {
    pub stmts: Vec<Stmt>,
    pub tail: Tail,
}

/// Each statement's variables are in scope for the rest of its block.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stmt {
    /// Binds one variable for each result of the operation.
    Let(Vars, Op),
    /// Allocations (see [`Op::is_allocation`]) that may refer to each other.
    Rec(Vec<(Var, Op)>),
    /// Join points, which may jump to each other. No jump leaves a lambda, a delay or an [`Op::Block`].
    Joins(Vec<Join>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Join {
    pub name: Var,
    pub params: Vec<Var>,
    pub body: Block,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Op {
    Copy(Atom),
    Force(Atom),
    Call(Call),
    Prim(Prim, Atoms),
    Foreign(Box<Foreign>, Atoms),
    /// Builds a constructor that has fields.
    Construct(Con, Atoms),
    /// Reads a field of a value known to be this constructor. It never moves above the test that shows so.
    Field(Con, u32, Atom),
    Lambda(Box<Lambda>),
    Delay(Box<Delay>),
    /// Runs a nested block and binds what it returns. Only in the lowered stage; later ones use join points.
    Block(Box<Block>),
    /// The operand, at a use that only the source's types justify. Unboxing never looks through it.
    Narrow(Atom),
    /// Performs a function value on the argument 0. Its three results are whether that raised (0 or 1), what it
    /// returned, and what it raised; of the last two, only the one that applies may be used.
    Try(Atom),
    /// From the flow stage on: the operand at the type of the bound variable. Boxes or unboxes where they differ so.
    Coerce(Atom),
    /// Flow and split stages: a virtual tuple, whose parts are copies of one term. It has an intersection type.
    Bundle(Atoms),
    /// Flow and split stages: one part of a virtual tuple.
    Project(u32, Atom),
    /// Flow and split stages: enters a union as the member with this index.
    Inject(u32, Atom),
    /// Final stage: allocates a closure or thunk of a global lambda or delay, given the values of its `captures`.
    Close(Global, Atoms),
    /// Only as the whole definition of a global, before linking: another module defines this name.
    Import,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tail {
    Return(Atoms),
    Call(Call),
    Jump(Var, Atoms),
    Case(Box<Case>),
    /// Flow and split stages: a virtual case on a union, with one copy of the same term for each member.
    Dispatch(Atom, Vec<(Var, Block)>),
    /// With [`Effect::Pure`] this is a bottom, which may be exchanged for any other; otherwise it keeps its order.
    Raise(Effect, Atom),
    Unreachable,
}

/// Chooses on a constructor or an int. Without a default, no other value can arrive.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Case {
    pub subject: Atom,
    pub arms: Vec<(Pattern, Block)>,
    pub default: Option<Block>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pattern {
    Con(Con),
    Int(i64),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Effect {
    Pure,
    /// Never merged, dropped or reordered. A Haskell action is a function that is performed on the argument 0.
    Perform,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Call {
    pub callee: Atom,
    pub args: Atoms,
    pub effect: Effect,
    pub convention: Convention,
    pub site: Site,
}

/// How a call reaches its code. Before the split stage every call is `Curried`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Convention {
    /// Too few arguments make a partial application, and those left over go to the result. In the final stage the
    /// callee is a closure, and the arguments and the one result are words.
    Curried,
    /// The callee is a global lambda without captures. This and all below pass exactly the arguments it takes.
    Direct,
    /// The callee is a closure of this global lambda.
    Known(Global),
    /// The callee is a closure, whose code is read from it.
    Closure,
    /// The callee is the bare code pointer of a global lambda without captures.
    Pointer,
}

/// A function. One that has no parameters, has other than one result, or relies on a parameter being a value in a
/// lazy program, is a global that is only ever called with exactly its arguments.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lambda {
    /// Final stage: the variables loaded from the closure.
    pub captures: Vec<Var>,
    pub params: Vec<Var>,
    pub results: Vec<TypeId>,
    pub body: Block,
    /// The parameters are all class dictionaries, so a call on constants may be made once, while compiling.
    pub takes_dictionaries: bool,
    pub site: Site,
}

/// A thunk: its body runs at the first `force`, and returns one value.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Delay {
    /// Final stage: the variables loaded from the thunk.
    pub captures: Vec<Var>,
    pub body: Block,
    pub site: Site,
}

impl Atom {
    pub fn double(value: f64) -> Atom {
        Atom::Double(value.to_bits())
    }

    pub fn float(value: f32) -> Atom {
        Atom::Float(value.to_bits())
    }

    pub fn integer(value: &num_bigint::BigInt) -> Atom {
        i64::try_from(value).map_or_else(|_| Atom::BigInteger(Name::from(&value.to_string())), Atom::Integer)
    }

    pub fn text(bytes: &[u8]) -> Atom {
        Atom::Text(Name::from(&bytes.iter().map(|&byte| char::from(byte)).collect::<String>()))
    }

    pub fn as_var(self) -> Option<Var> {
        if let Atom::Var(var) = self { Some(var) } else { None }
    }

    pub fn as_global(self) -> Option<Global> {
        if let Atom::Global(global) = self { Some(global) } else { None }
    }

    pub fn is_literal(self) -> bool {
        !matches!(self, Atom::Var(_) | Atom::Global(_))
    }
}

impl From<Var> for Atom {
    fn from(var: Var) -> Atom {
        Atom::Var(var)
    }
}

impl From<Global> for Atom {
    fn from(global: Global) -> Atom {
        Atom::Global(global)
    }
}

impl From<Place> for Site {
    fn from(place: Place) -> Site {
        Site { place, label: None }
    }
}

impl Block {
    pub fn new(stmts: Vec<Stmt>, tail: Tail) -> Block {
        Block { stmts, tail }
    }

    pub fn returning(atom: Atom) -> Block {
        Tail::Return(vec![atom]).into()
    }
}

impl Default for Block {
    fn default() -> Block {
        Tail::Unreachable.into()
    }
}

impl From<Tail> for Block {
    fn from(tail: Tail) -> Block {
        Block { stmts: Vec::new(), tail }
    }
}

impl Stmt {
    pub fn bind(var: Var, op: Op) -> Stmt {
        Stmt::Let(smallvec![var], op)
    }
}

impl Op {
    pub fn lambda(params: Vec<Var>, body: Block, place: Place) -> Op {
        Op::Lambda(Box::new(Lambda::new(params, body, place)))
    }

    pub fn delay(body: Block, place: Place) -> Op {
        Op::Delay(Box::new(Delay { captures: Vec::new(), body, site: place.into() }))
    }

    /// Whether this only builds an object, and so may be recursive.
    pub fn is_allocation(&self) -> bool {
        matches!(
            self,
            Op::Construct(..) | Op::Lambda(_) | Op::Delay(_) | Op::Close(..) | Op::Bundle(_) | Op::Inject(..)
        )
    }
}

impl Call {
    pub fn new(callee: Atom, args: Atoms, effect: Effect, place: Place) -> Call {
        Call { callee, args, effect, convention: Convention::Curried, site: place.into() }
    }
}

impl Lambda {
    pub fn new(params: Vec<Var>, body: Block, place: Place) -> Lambda {
        let results = vec![TypeId::ANY];
        Lambda { captures: Vec::new(), params, results, body, takes_dictionaries: false, site: place.into() }
    }
}

impl std::fmt::Display for Place {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{}:{}:{}", self.file, self.line, self.column)
    }
}
