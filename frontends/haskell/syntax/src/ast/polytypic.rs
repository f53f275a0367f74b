//! The `Polytypic` extension: definitions by cases on a pattern functor.

use super::{Expr, Global, Name, Namespace};
use hsc_diagnostics::Span;

/// The library module with the classes and types that polytypic code is checked against.
pub const POLYTYPIC_MODULE: &str = "Data.Polytypic.Regular";

pub fn polytypic_entity(name: &str, namespace: Namespace) -> Global {
    Global::new(POLYTYPIC_MODULE, name, namespace)
}

/// `case f of ..` in a `polytypic` declaration, whose signature has gained the constraint `Bifunctor f`.
#[derive(Clone, Debug)]
pub struct FunctorCase {
    /// The function being defined, for messages.
    pub owner: Name,
    /// A type variable of the signature.
    pub functor: Name,
    pub arms: Vec<(FunctorPattern, Expr)>,
}

#[derive(Clone, Debug)]
pub enum FunctorPattern {
    Wildcard,
    /// Binds a type variable.
    Var(Name),
    Form(FunctorForm, Vec<FunctorPattern>, Span),
}

/// The ways to build a pattern functor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FunctorForm {
    Sum,
    Product,
    Empty,
    Par,
    Rec,
    Compose,
    Const,
}

impl FunctorForm {
    pub const ALL: [FunctorForm; 7] =
        [Self::Sum, Self::Product, Self::Empty, Self::Par, Self::Rec, Self::Compose, Self::Const];

    /// Its operator or keyword in the source.
    pub fn spelling(self) -> &'static str {
        ["+", "*", "Empty", "Par", "Rec", "@", "Const"][self as usize]
    }

    /// The arm that matches all functors of this form.
    pub fn general_arm(self) -> &'static str {
        ["g + h", "g * h", "Empty", "Par", "Rec", "d @ g", "Const t"][self as usize]
    }

    /// The name of its promoted constructor in the library.
    pub fn type_name(self) -> &'static str {
        ["SumF", "ProductF", "EmptyF", "ParF", "RecF", "ComposeF", "ConstF"][self as usize]
    }

    /// The constructor of the library's `Structure` that reveals this form.
    pub fn witness(self) -> Global {
        polytypic_entity(&format!("Is{}", self.type_name()), Namespace::Value)
    }
}
