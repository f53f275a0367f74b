//! The syntax tree. A qualified name is one [`Name`] with dots in it, and a tuple is a record.

use hsc_diagnostics::Span;
use hsc_il::Name;
use num_bigint::BigInt;

#[derive(Clone, Copy)]
pub struct Ident {
    pub name: Name,
    pub span: Span,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Constant {
    Int(BigInt),
    Word(u64),
    Real(f64),
    Char(u8),
    String(Vec<u8>),
}

pub type Fields<T> = Vec<(Name, T)>;

pub fn numbered<T>(components: impl IntoIterator<Item = T>) -> Fields<T> {
    components.into_iter().zip(1..).map(|(component, index)| (Name::from(&index.to_string()), component)).collect()
}

pub struct Located<T> {
    pub kind: Box<T>,
    pub span: Span,
}

impl<T> Located<T> {
    pub fn new(kind: T, span: Span) -> Self {
        Located { kind: Box::new(kind), span }
    }
}

pub type Expr = Located<ExprKind>;
pub type Pattern = Located<PatternKind>;
pub type Type = Located<TypeKind>;
pub type Declaration = Located<DeclarationKind>;

pub enum ExprKind {
    Constant(Constant),
    Identifier(Name),
    Record(Fields<Expr>),
    Selector(Name),
    List(Vec<Expr>),
    /// Two or more.
    Sequence(Vec<Expr>),
    Let(Vec<Declaration>, Expr),
    Apply(Expr, Expr),
    Typed(Expr, Type),
    AndAlso(Expr, Expr),
    OrElse(Expr, Expr),
    Handle(Expr, Vec<Clause>),
    Raise(Expr),
    If(Expr, Expr, Expr),
    While(Expr, Expr),
    Case(Expr, Vec<Clause>),
    /// The clauses of a `fun` have several patterns if it is curried.
    Fn(Vec<Clause>),
    /// `_prim "name" (operands)`, in the Basis only. Its operands and result may have any types.
    Primitive(Name, Vec<Expr>),
}

pub struct Clause {
    pub patterns: Vec<Pattern>,
    pub body: Expr,
}

pub enum PatternKind {
    Wildcard,
    Constant(Constant),
    /// A variable, or a constructor without argument.
    Identifier(Name),
    Constructed(Ident, Pattern),
    Record {
        fields: Fields<Pattern>,
        is_flexible: bool,
    },
    List(Vec<Pattern>),
    Typed(Pattern, Type),
    Layered(Ident, Pattern),
}

pub enum TypeKind {
    Variable(Name),
    Record(Fields<Type>),
    Apply(Vec<Type>, Ident),
    Function(Type, Type),
}

pub enum DeclarationKind {
    /// `val` and `fun`, with the type variables that occur in them outside any inner one.
    Values {
        variables: Vec<Name>,
        plain: Vec<(Pattern, Expr)>,
        recursive: Vec<(Pattern, Expr)>,
    },
    Types(Vec<TypeBinding<Type>>),
    Datatypes(Datatypes),
    Replication(Ident, Ident),
    Abstype(Datatypes, Vec<Declaration>),
    Exceptions(Vec<(Ident, ExceptionBinding)>),
    Local(Vec<Declaration>, Vec<Declaration>),
    Open(Vec<Ident>),
    /// In the Basis only.
    Structure(Ident, Vec<Declaration>),
}

pub struct TypeBinding<T> {
    pub parameters: Vec<Ident>,
    pub name: Ident,
    pub body: T,
}

/// A name, and the type after `of`.
pub type Constructor = (Ident, Option<Type>);

pub struct Datatypes {
    pub bindings: Vec<TypeBinding<Vec<Constructor>>>,
    pub with_types: Vec<TypeBinding<Type>>,
}

pub enum ExceptionBinding {
    New(Option<Type>),
    Alias(Ident),
}
