//! Patterns.

use super::{Expr, Field, InfixItem, Literal, Name, Scheme};
use hsc_diagnostics::Span;
use num_bigint::BigInt;

#[derive(Clone, Debug)]
pub struct Pattern {
    pub kind: PatternKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum PatternKind {
    Wildcard,
    Var(Name),
    /// A number may be negative.
    Literal(Literal),
    /// `C @t p q` and `p : q`, for a data constructor or a pattern synonym. The `implicit` variables of the
    /// type arguments are bound here.
    Con {
        name: Name,
        types: Vec<Scheme>,
        arguments: Vec<Pattern>,
    },
    Record(Name, Vec<Field<Pattern>>),
    /// Two or more components.
    Tuple(Vec<Pattern>),
    /// One or more elements, or none under `OverloadedLists`.
    List(Vec<Pattern>),
    As(Name, Box<Pattern>),
    Lazy(Box<Pattern>),
    Bang(Box<Pattern>),
    /// `p :: t`. The scheme's `implicit` variables are not quantified: the pattern binds them.
    Annotated(Box<Pattern>, Box<Scheme>),
    View(Box<Expr>, Box<Pattern>),
    NPlusK(Name, BigInt),
    /// Gone after renaming.
    Sugar(Box<PatternSugar>),
}

/// The forms of pattern that the renamer writes out.
#[derive(Clone, Debug)]
pub enum PatternSugar {
    /// In `a : b ++ c = ..`, the left pattern is `a : b ++`: it keeps the defined operator for a check of fixities.
    Infix(Vec<InfixItem<Pattern>>),
    /// `C { f = p, .. }`
    RecordWildcard(Name, Vec<Field<Pattern>>),
}

impl Pattern {
    pub fn new(kind: PatternKind, span: Span) -> Pattern {
        Pattern { kind, span }
    }

    pub fn var(name: Name) -> Pattern {
        Pattern::new(PatternKind::Var(name), name.span)
    }

    pub fn con(name: Name, arguments: Vec<Pattern>, span: Span) -> Pattern {
        Pattern::new(PatternKind::Con { name, types: Vec::new(), arguments }, span)
    }

    /// The variables bound, from left to right. Those of a record wildcard appear only after renaming.
    pub fn binders(&self) -> Vec<Name> {
        let mut binders = Vec::new();
        self.collect_binders(&mut binders);
        binders
    }

    fn collect_binders(&self, out: &mut Vec<Name>) {
        use PatternKind as P;
        match &self.kind {
            P::Wildcard | P::Literal(_) => {}
            P::Var(name) | P::NPlusK(name, _) => out.push(*name),
            P::As(name, inner) => {
                out.push(*name);
                inner.collect_binders(out);
            }
            P::Con { arguments: parts, .. } | P::Tuple(parts) | P::List(parts) => {
                parts.iter().for_each(|part| part.collect_binders(out));
            }
            P::Record(_, fields) => fields.iter().for_each(|field| field.value.collect_binders(out)),
            P::Lazy(inner) | P::Bang(inner) | P::Annotated(inner, _) | P::View(_, inner) => inner.collect_binders(out),
            P::Sugar(sugar) => match &**sugar {
                PatternSugar::RecordWildcard(_, fields) => fields.iter().for_each(|f| f.value.collect_binders(out)),
                PatternSugar::Infix(items) => {
                    for item in items {
                        if let InfixItem::Operand(operand) = item {
                            operand.collect_binders(out);
                        }
                    }
                }
            },
        }
    }
}
