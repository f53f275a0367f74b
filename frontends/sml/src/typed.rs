//! A checked program. Names are resolved, and types remain only where the code depends on them.

use crate::syntax::ast::Constant;
use crate::types::{Ty, TyCon, Types};
use cranelift_entity::{PrimaryMap, entity_impl};
use hsc_diagnostics::Span;
use hsc_il::Name;
use rustc_hash::FxHashMap;
use std::ops::Range;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Var(u32);
entity_impl!(Var);

pub struct Program {
    pub declarations: Vec<Declaration>,
    pub types: Types,
    pub vars: PrimaryMap<Var, VarInfo>,
    /// Every use of a variable, in the order of the source.
    pub uses: Vec<Var>,
    /// The variable or exception that each name first meant, which for the Basis's names is the Basis's.
    pub first_meanings: FxHashMap<Name, Var>,
}

pub struct VarInfo {
    pub name: Name,
    pub ty: Ty,
    /// The generic variables that need equality. The value is a function of a dictionary for each.
    pub equalities: Vec<Ty>,
}

pub struct Declaration {
    pub kind: DeclarationKind,
    /// The variables from this one on are bound here or later.
    pub first_var: Var,
    /// Its part of [`Program::uses`].
    pub uses: Range<usize>,
    pub span: Span,
}

pub enum DeclarationKind {
    Value {
        pattern: Pattern,
        vars: Vec<Var>,
        value: Expr,
    },
    /// They may use each other.
    Functions(Vec<(Var, Match)>),
    /// Binds an exception's tag, given a number that no other tag has.
    Exception(Var, Expr),
}

#[derive(Clone, Copy)]
pub enum Constructor {
    Data(TyCon, usize),
    Ref,
    Exception { tag: Var, has_argument: bool },
}

pub enum Expr {
    Constant(Constant, Ty, Span),
    /// With a type for each of the variable's equalities, unless it is used inside its own declaration.
    Var(Var, Vec<Ty>),
    /// The function of this name in the structure of this type.
    Overloaded(Name, Ty),
    Equals {
        operand: Ty,
        is_negated: bool,
    },
    Constructor(Constructor),
    /// In the order of evaluation.
    Record(Vec<(Name, Expr)>),
    /// A label, and the type of the record.
    Selector(Name, Ty),
    List(Vec<Expr>),
    Sequence(Vec<Expr>),
    Let(Vec<Declaration>, Box<Expr>),
    Apply(Box<Expr>, Box<Expr>, Span),
    Handle(Box<Expr>, Match),
    Raise(Box<Expr>),
    If(Box<[Expr; 3]>),
    While(Box<[Expr; 2]>),
    Case(Box<Expr>, Match),
    Fn(Match),
    Primitive(Name, Vec<Expr>, Span),
}

pub struct Match {
    pub clauses: Vec<Clause>,
    pub span: Span,
}

pub struct Clause {
    pub patterns: Vec<Pattern>,
    pub body: Expr,
    pub span: Span,
}

pub enum Pattern {
    Wildcard,
    Bind(Var, Box<Pattern>),
    Constant(Constant, Ty, Span),
    /// The argument of a constructor that has none is a wildcard.
    Constructed(Constructor, Box<Pattern>),
    /// Some of the fields of a record of this type.
    Record(Vec<(Name, Pattern)>, Ty),
    List(Vec<Pattern>),
}

impl Pattern {
    pub fn is_variable(&self) -> bool {
        matches!(self, Pattern::Bind(_, inner) if matches!(**inner, Pattern::Wildcard))
    }
}

impl Expr {
    pub fn boolean(value: bool) -> Expr {
        Expr::Constructor(Constructor::Data(TyCon::BOOL, value.into()))
    }

    /// Whether evaluating it can have no effect, so that its type may be generalised.
    pub fn is_nonexpansive(&self) -> bool {
        match self {
            Expr::Constant(..) | Expr::Var(..) | Expr::Overloaded(..) | Expr::Equals { .. } => true,
            Expr::Constructor(_) | Expr::Selector(..) | Expr::Fn(_) => true,
            Expr::Record(fields) => fields.iter().all(|(_, field)| field.is_nonexpansive()),
            Expr::List(elements) => elements.iter().all(Expr::is_nonexpansive),
            Expr::Apply(function, argument, _) => {
                matches!(**function, Expr::Constructor(Constructor::Data(..) | Constructor::Exception { .. }))
                    && argument.is_nonexpansive()
            }
            _ => false,
        }
    }
}
