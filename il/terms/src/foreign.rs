//! Calls to C.

use crate::{Effect, Name};
use serde::{Deserialize, Serialize};

/// A C function. It does not collect, unless it [calls back](Foreign::may_call_back).
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Foreign {
    pub target: ForeignTarget,
    pub header: Option<Name>,
    pub params: Vec<CType>,
    /// Without one, the operation has no result.
    pub result: Option<CType>,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ForeignTarget {
    Function(Name),
    /// No call: the result is the symbol's address.
    Address(Name),
    /// The first operand is the function's address.
    Dynamic,
    /// No call: the operand is an index, and the result is the address of a C function that performs the action of
    /// `set_callback`. From [`ENTRY_POINTS`] on, it is 0.
    Entry(Signature),
    /// No call: defines a C function of this name that performs the action of `set_callback`, and the result is its
    /// address. The header is the one that is to declare it.
    Export(Name, Signature),
    /// A call as C source that includes the header would make it, so the name may be a macro's or take any arguments.
    Declared(Name),
    /// No call: the result is what the name means in C source that includes the header.
    Value(Name),
}

/// How many entry points there are for each signature.
pub const ENTRY_POINTS: usize = 256;

/// The type of a C function, as a letter for each parameter, a colon, and a letter for any result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Signature(pub Name);

impl Signature {
    const LETTERS: [(char, CType); 11] = {
        use CType::*;
        [
            ('b', I8),
            ('h', I16),
            ('i', I32),
            ('q', I64),
            ('B', U8),
            ('H', U16),
            ('I', U32),
            ('Q', U64),
            ('f', Float),
            ('d', Double),
            ('p', Pointer),
        ]
    };

    pub fn new(params: &[CType], result: Option<CType>) -> Signature {
        let letter = |ty: &CType| Self::LETTERS.iter().find(|it| it.1 == *ty).map(|it| it.0);
        let letters = params.iter().filter_map(letter).chain([':']).chain(result.iter().filter_map(letter));
        Signature(Name::from(&letters.collect::<String>()))
    }

    fn part(self, index: usize) -> impl Iterator<Item = CType> {
        let letters = self.0.as_str().split(':').nth(index).unwrap_or_default().chars();
        letters.filter_map(|letter| Self::LETTERS.iter().find(|it| it.0 == letter).map(|it| it.1))
    }

    pub fn params(self) -> Vec<CType> {
        self.part(0).collect()
    }

    pub fn result(self) -> Option<CType> {
        self.part(1).next()
    }
}

impl Foreign {
    /// In a program that has `set_callback`. The runtime's functions never do, nor those that point into the heap.
    pub fn may_call_back(&self) -> bool {
        let is_outside = match self.target {
            ForeignTarget::Function(name) | ForeignTarget::Declared(name) => {
                !name.starts_with("hs_") && self.header.is_none_or(|it| it != "math.h")
            }
            ForeignTarget::Dynamic => true,
            ForeignTarget::Address(_)
            | ForeignTarget::Entry(_)
            | ForeignTarget::Export(..)
            | ForeignTarget::Value(_) => false,
        };
        is_outside && !self.params.contains(&CType::Bytes)
    }
}

/// In the IL, the integral types and `Pointer` are all ints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum CType {
    I8,
    I16,
    I32,
    I64,
    U8,
    U16,
    U32,
    U64,
    Float,
    Double,
    Pointer,
    /// A byte array, passed as the address of its contents.
    Bytes,
}

/// Whether C can take this for a name, and for nothing more.
pub fn is_c_name(name: &str) -> bool {
    name.starts_with(|it: char| !it.is_ascii_digit()) && name.chars().all(|it| it.is_ascii_alphanumeric() || it == '_')
}

/// Whether this can stand between the quotes of an `#include`.
pub fn is_header_name(name: &str) -> bool {
    name.ends_with(".h") && name.chars().all(|it| it.is_alphanumeric() || "_-+./".contains(it))
}
