//! Expressions and literals.

use super::{Bindings, Clause, Guarded, InfixItem, Name, Pattern, Scheme, Statement, Type};
use hsc_diagnostics::Span;
use num_bigint::BigInt;
use serde::{Deserialize, Serialize};
use ustr::Ustr;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Literal {
    Integer(BigInt),
    /// Exactly `mantissa * 10^exponent`. The exponent may be huge.
    Fractional {
        mantissa: BigInt,
        exponent: i64,
    },
    /// A code point, which may be a surrogate.
    Char(u32),
    String(Vec<u32>),
    /// `"bytes"#`
    Address(Vec<u8>),
}

#[derive(Clone, Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum ExprKind {
    Var(Name),
    /// A data constructor or pattern synonym, `[]` and `()` included.
    Con(Name),
    Literal(Literal),
    /// `f a @t b`, and `a + b`. The function is an `App` only where the source has parentheses.
    App(Box<Expr>, Vec<Argument>),
    Negate(Box<Expr>),
    /// `(operand op)`
    LeftSection {
        operand: Box<Expr>,
        operator: Box<Expr>,
    },
    /// `(op operand)`
    RightSection {
        operator: Box<Expr>,
        operand: Box<Expr>,
    },
    /// `\p q -> e` has one clause; `\case` and `\cases` have any number. With none, it takes one argument.
    Lambda(Vec<Clause>),
    Let(Bindings, Box<Expr>),
    If(Box<Expr>, Box<Expr>, Box<Expr>),
    MultiIf(Vec<Guarded>),
    /// Each clause has one pattern.
    Case(Box<Expr>, Vec<Clause>),
    /// The statements, and the final expression.
    Do(Vec<Statement>, Box<Expr>),
    /// Two or more components.
    Tuple(Vec<Expr>),
    /// One or more elements, or none under `OverloadedLists`.
    List(Vec<Expr>),
    Range {
        from: Box<Expr>,
        then: Option<Box<Expr>>,
        to: Option<Box<Expr>>,
    },
    Comprehension(Box<Expr>, Vec<Statement>),
    /// `C { f = e }`
    Construct(Name, Vec<Field<Expr>>),
    /// `r { f = e }`. If several types have all these fields, the labels stay unresolved.
    Update(Box<Expr>, Vec<Field<Expr>>),
    /// `r.label`
    GetField(Box<Expr>, Ustr),
    /// `e :: t`
    Annotated(Box<Expr>, Box<Scheme>),
    /// `~e`, which keeps its quantifiers.
    Uninstantiated(Box<Expr>),
    /// `?x`, without the question mark.
    ImplicitParameter(Ustr),
    /// `let ?x = e in body`, which is not recursive.
    LetImplicit(Vec<ImplicitBinding>, Box<Expr>),
    /// `#label`
    Label(Ustr),
    /// `_`, or an unbound `_name`.
    Hole(Ustr),
    /// The body of a `polytypic` definition.
    FunctorCase(Box<super::FunctorCase>),
    /// `<[ e ]>`, `~~e` and `%%e`
    Staged(Box<super::Staged>),
    /// Gone after renaming.
    Sugar(Box<ExprSugar>),
}

#[derive(Clone, Debug)]
pub enum Argument {
    Value(Expr),
    Type(Type),
}

/// `label = value` in a record construction, update or pattern.
#[derive(Clone, Debug)]
pub struct Field<T> {
    /// Resolves to the field's selector.
    pub label: Name,
    pub value: T,
}

#[derive(Clone, Debug)]
pub struct ImplicitBinding {
    pub name: Ustr,
    pub value: Expr,
    pub span: Span,
}

/// The forms of expression that the renamer writes out.
#[derive(Clone, Debug)]
pub enum ExprSugar {
    Infix(Vec<InfixItem<Expr>>),
    /// An operator sequence that starts or ends with an operator.
    Section(Vec<InfixItem<Expr>>),
    TupleSection(Vec<Option<Expr>>),
    /// `C { f = e, .. }`
    ConstructWildcard(Name, Vec<Field<Expr>>),
    /// `mdo`
    RecursiveDo(Vec<Statement>, Expr),
    /// `[e | .. | ..]`
    ParallelComprehension(Expr, Vec<Vec<Statement>>),
    /// `(.a.b)`
    Projection(Vec<Ustr>),
}

impl Expr {
    pub fn new(kind: ExprKind, span: Span) -> Expr {
        Expr { kind, span }
    }

    /// A variable or a constructor, as the name is spelt.
    pub fn named(name: Name) -> Expr {
        let kind = if super::is_constructor(&name.text) { ExprKind::Con(name) } else { ExprKind::Var(name) };
        Expr::new(kind, name.span)
    }

    pub fn apply(function: Expr, arguments: impl IntoIterator<Item = Expr>, span: Span) -> Expr {
        Expr::new(ExprKind::App(Box::new(function), arguments.into_iter().map(Argument::Value).collect()), span)
    }

    pub fn lambda(patterns: Vec<Pattern>, body: Expr, span: Span) -> Expr {
        Expr::new(ExprKind::Lambda(vec![Clause { patterns, rhs: super::Rhs::plain(body), span }]), span)
    }
}

impl Literal {
    pub fn is_number(&self) -> bool {
        matches!(self, Literal::Integer(_) | Literal::Fractional { .. })
    }

    /// Characters and strings are left as they are.
    #[must_use]
    pub fn negated(self) -> Literal {
        match self {
            Literal::Integer(value) => Literal::Integer(-value),
            Literal::Fractional { mantissa, exponent } => Literal::Fractional { mantissa: -mantissa, exponent },
            text => text,
        }
    }
}
