//! Programs: global definitions and the data types that they use.

use crate::types::Shape;
use crate::{Atom, Lambda, Name, Op, Pattern, Place, TypeId, Types, Var};
use cranelift_entity::{PrimaryMap, entity_impl};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Global(u32);
entity_impl!(Global, "g");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Data(u32);
entity_impl!(Data, "data");

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Con(u32);
entity_impl!(Con, "con");

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Stage {
    /// As a front end leaves it. Types say only what is known to be a value.
    #[default]
    Lowered,
    /// The reachable program, specialised and simplified, with no nested blocks.
    Specialised,
    /// Every variable has a flow type, and every source and sink a label.
    Flow,
    /// Every path from a source to a sink has a representation.
    Split,
    /// First-order: lambdas and delays are globals, virtual forms are gone, and layouts are fixed.
    Final,
}

/// A whole program or, before linking, one module.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Program {
    pub stage: Stage,
    pub globals: PrimaryMap<Global, Definition>,
    pub datas: PrimaryMap<Data, DataType>,
    pub cons: PrimaryMap<Con, Constructor>,
    pub types: Types,
    /// A lambda of one parameter; running the program performs it on 0. A module has none.
    pub main: Option<Global>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Definition {
    /// Linking goes by name. After it, names are only for people and may repeat.
    pub name: Name,
    pub ty: TypeId,
    pub vars: VarTable,
    /// An allocation, a copy of an atom (before the flow stage), or an import. It has no free variables. A delay
    /// without captures is a constant, computed at most once.
    pub op: Op,
    pub inline: Inline,
    pub role: Option<Role>,
}

pub type VarTable = PrimaryMap<Var, VarInfo>;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct VarInfo {
    /// The source's name, or empty. It need not be unique.
    pub name: Name,
    pub ty: TypeId,
    pub place: Place,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Inline {
    #[default]
    Auto,
    Always,
    Never,
}

/// A library function whose meaning list fusion relies on. Linking keeps these even where nothing uses them yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Role {
    /// `build g = g cons nil`
    Build,
    /// `fold c n xs` replaces the conses of `xs` by `c`, and its nil by `n`.
    Fold,
    /// `append xs ys = fold cons ys xs`
    Append,
    /// `unpack text rest` is the characters of a literal, followed by `rest`.
    Unpack,
    /// `from_view f s = f s` makes a container from a stream of its elements.
    FromView,
    /// `to_view g v = g v` is the inverse, so `to_view g (from_view f s)` is `s`.
    ToView,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DataType {
    /// Linking goes by name; each module repeats the data types that it mentions.
    pub name: Name,
    pub cons: Vec<Con>,
    pub kind: DataKind,
    /// No constructor has fields, so each is the int of its index.
    pub is_enumeration: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum DataKind {
    #[default]
    Plain,
    Dictionary,
    /// Matching tells the source language something about the types of other variables, as with a GADT. The match
    /// stays even if it has one arm, and what an arm assumes of a variable's shape is not assumed outside it.
    Refining,
    /// Final stage: what a virtual tuple became. Reading its field counts as a projection.
    Bundle,
    /// Final stage: what a virtual variant became. Building it counts as an injection, and reading it as a projection.
    Variant,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Constructor {
    pub name: Name,
    pub data: Data,
    /// The position among its data type's constructors.
    pub index: u32,
    /// Before the flow stage, `VALUE` for a field that is only ever given values, and otherwise `ANY`.
    pub fields: Vec<TypeId>,
}

impl Definition {
    pub fn new(name: Name, vars: VarTable, op: Op) -> Definition {
        Definition { name, ty: TypeId::ANY, vars, op, inline: Inline::Auto, role: None }
    }

    pub fn lambda(&self) -> Option<&Lambda> {
        if let Op::Lambda(lambda) = &self.op { Some(lambda) } else { None }
    }

    pub fn captures(&self) -> &[Var] {
        match &self.op {
            Op::Lambda(lambda) => &lambda.captures,
            Op::Delay(delay) => &delay.captures,
            _ => &[],
        }
    }
}

impl Program {
    /// Declares a data type, given each constructor's name and fields.
    pub fn add_data(&mut self, name: Name, kind: DataKind, cons: Vec<(Name, Vec<TypeId>)>) -> Data {
        let data = self.datas.next_key();
        let is_enumeration = cons.iter().all(|(_, fields)| fields.is_empty());
        let declare = |(index, (name, fields))| self.cons.push(Constructor { name, data, index, fields });
        let cons = (0..).zip(cons).map(declare).collect();
        self.datas.push(DataType { name, cons, kind, is_enumeration })
    }

    /// The recursive groups of globals, each after those that it mentions.
    pub fn callees_first(&self) -> Vec<Vec<Global>> {
        self.callees_first_among(|_| true)
    }

    /// As [`Program::callees_first`], as if the program had only these definitions.
    pub fn callees_first_among(&self, is_wanted: impl Fn(&Definition) -> bool) -> Vec<Vec<Global>> {
        let mentions = |global: Global| {
            let mut found = Vec::new();
            self.globals[global].op.each_global(|other| found.push(other));
            found
        };
        hsc_graph::components(self.globals.keys().filter(|&global| is_wanted(&self.globals[global])), mentions)
    }

    pub fn data_of(&self, con: Con) -> &DataType {
        &self.datas[self.cons[con].data]
    }

    /// The int that an atom is, if it is a constant one.
    pub fn int_value(&self, atom: Atom) -> Option<i64> {
        match atom {
            Atom::Int(value) => Some(value),
            Atom::Con(con) if self.data_of(con).is_enumeration => Some(self.cons[con].index.into()),
            _ => None,
        }
    }

    pub fn con_shape(&self, con: Con) -> Shape {
        if self.data_of(con).is_enumeration { Shape::Int } else { Shape::Data(self.cons[con].data) }
    }

    pub fn pattern_shape(&self, pattern: Pattern) -> Shape {
        if let Pattern::Con(con) = pattern { self.con_shape(con) } else { Shape::Int }
    }

    pub fn literal_shape(&self, atom: Atom) -> Option<Shape> {
        Some(match atom {
            Atom::Var(_) | Atom::Global(_) => return None,
            Atom::Con(con) => self.con_shape(con),
            Atom::Int(_) | Atom::Text(_) => Shape::Int,
            Atom::Double(_) => Shape::Double,
            Atom::Float(_) => Shape::Float,
            Atom::Integer(_) | Atom::BigInteger(_) => Shape::Integer,
        })
    }

    /// The int or constructor index that a pattern matches.
    pub fn pattern_key(&self, pattern: Pattern) -> i64 {
        match pattern {
            Pattern::Int(value) => value,
            Pattern::Con(con) => self.cons[con].index.into(),
        }
    }
}

impl Stage {
    pub const ALL: [Stage; 5] = [Stage::Lowered, Stage::Specialised, Stage::Flow, Stage::Split, Stage::Final];

    pub fn name(self) -> &'static str {
        ["lowered", "specialised", "flow", "split", "final"][self as usize]
    }

    pub fn named(name: &str) -> Option<Stage> {
        Stage::ALL.into_iter().find(|stage| stage.name() == name)
    }
}

impl std::fmt::Display for Stage {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(self.name())
    }
}
