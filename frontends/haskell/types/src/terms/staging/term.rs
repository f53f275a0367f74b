//! The syntax tree of a bracket: a lambda calculus with a few constants, as the library's `Term` is.

use super::{call, construct};
use crate::elaborated::{DeferredExpr, Expr, Pattern, Var};
use ustr::Ustr;

pub enum Term {
    Var(Var),
    Lambda(Var, Box<Term>),
    Apply(Box<Term>, Box<Term>),
    Operation(Operation),
    /// A value that the guest cannot look into, and how the source spells it.
    Host(Ustr, DeferredExpr),
    /// A function from these variables, as code, to code.
    Splice(Var, Vec<Var>),
    /// Named as in "the code has ..".
    Unsupported(&'static str),
}

/// Each is the constructor of the same name in the library, which describes them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operation {
    MakeUnit,
    MakePair,
    MakeLeft,
    MakeRight,
    TakeFirst,
    TakeSecond,
    TakeUnit,
    OnEither,
    OnBool,
    Feedback,
    UseArrow,
}

impl Operation {
    pub fn of(self, operands: impl IntoIterator<Item = Term>) -> Term {
        operands.into_iter().fold(Term::Operation(self), Term::apply)
    }
}

impl Term {
    pub fn lambda(parameter: Var, body: Term) -> Term {
        Term::Lambda(parameter, Box::new(body))
    }

    pub fn apply(self, argument: Term) -> Term {
        Term::Apply(Box::new(self), Box::new(argument))
    }

    /// `let variable = value in body`
    pub fn bind(variable: Var, value: Term, body: Term) -> Term {
        Term::lambda(variable, body).apply(value)
    }

    /// The expression that builds this tree at run time.
    pub fn expr(&self) -> Expr {
        match self {
            Term::Var(variable) => Expr::Var(*variable),
            Term::Lambda(parameter, body) => {
                construct("Lambda", [Expr::lambda(vec![Pattern::var(*parameter)], body.expr())])
            }
            Term::Apply(function, argument) => construct("Apply", [function.expr(), argument.expr()]),
            Term::Operation(operation) => construct("Operation", [construct(&format!("{operation:?}"), [])]),
            Term::Host(label, value) => construct("Host", [Expr::string(label), Expr::Deferred(*value)]),
            Term::Splice(function, variables) => {
                let quoted = variables.iter().map(|&variable| call("quoted", [Expr::Var(variable)]));
                call("termOf", [Expr::Var(*function).apply(quoted)])
            }
            Term::Unsupported(what) => construct("Unsupported", [Expr::string(what)]),
        }
    }
}
