//! Types, which also serve as kinds and as constraints.

use super::{InfixItem, Literal, Name};
use hsc_diagnostics::Span;
use ustr::Ustr;

#[derive(Clone, Debug)]
pub struct Type {
    pub kind: TypeKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum TypeKind {
    Var(Name),
    /// A type constructor, class or family; or, in the value namespace, a promoted data constructor.
    /// `*` is `Type`, and `()`, `[]`, `(,)`, `(->)` and `(~)` are globals of `Hsc.Prim`.
    Con(Name),
    App(Box<Type>, Box<Type>),
    /// `t @k`
    KindApp(Box<Type>, Box<Type>),
    Function(Box<Type>, Box<Type>),
    /// `[t]`
    List(Box<Type>),
    /// Two or more types, or constraints.
    Tuple(Vec<Type>),
    /// `'[a]`, `'[]` and `[a, b]`
    PromotedList(Vec<Type>),
    /// `'(a, b)`
    PromotedTuple(Vec<Type>),
    Forall(Vec<TypeBinder>, Box<Type>),
    /// `exists a. t`
    Exists(Vec<TypeBinder>, Box<Type>),
    /// `(c, d) => t`
    Qualified(Vec<Type>, Box<Type>),
    /// `t :: k`
    Annotated(Box<Type>, Box<Type>),
    /// A natural number, symbol or character.
    Literal(Literal),
    /// The constraint `?x :: t`, without the question mark.
    ImplicitParameter(Ustr, Box<Type>),
    /// `_` and `...`; with a name, `%a`.
    Wildcard(Option<Ustr>),
    /// Gone after renaming.
    Sugar(Box<TypeSugar>),
}

/// The forms of type that the renamer writes out.
#[derive(Clone, Debug)]
pub enum TypeSugar {
    /// A promoted operator's text starts with its tick.
    Infix(Vec<InfixItem<Type>>),
    /// `'C`
    Promoted(Name),
}

#[derive(Clone, Debug)]
pub struct TypeBinder {
    pub name: Name,
    pub kind: Option<Type>,
    pub visibility: Visibility,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visibility {
    /// `forall {a}.`
    Inferred,
    /// `forall a.`
    Specified,
    /// `forall k ->`, and the parameters of declarations.
    Required,
}

/// A type at a place where free variables are bound implicitly.
#[derive(Clone, Debug)]
pub struct Scheme {
    pub implicit: Vec<Name>,
    pub body: Type,
}

/// Visits a type and all the types within it, but not the kinds of its binders.
pub fn each_part(ty: &Type, visit: &mut impl FnMut(&Type)) {
    use TypeKind as T;
    visit(ty);
    let parts: Vec<&Type> = match &ty.kind {
        T::App(a, b) | T::KindApp(a, b) | T::Function(a, b) | T::Annotated(a, b) => vec![a, b],
        T::List(inner) | T::Forall(_, inner) | T::Exists(_, inner) | T::ImplicitParameter(_, inner) => vec![inner],
        T::Tuple(parts) | T::PromotedList(parts) | T::PromotedTuple(parts) => parts.iter().collect(),
        T::Qualified(context, body) => context.iter().chain([&**body]).collect(),
        T::Var(_) | T::Con(_) | T::Literal(_) | T::Wildcard(_) | T::Sugar(_) => return,
    };
    parts.into_iter().for_each(|part| each_part(part, visit));
}

/// Whether a signature leaves something to inference.
pub fn is_partial(scheme: &Scheme) -> bool {
    let mut found = false;
    each_part(&scheme.body, &mut |part| found |= matches!(part.kind, TypeKind::Wildcard(_)));
    found
}

impl Scheme {
    pub fn new(body: Type) -> Scheme {
        Scheme { implicit: Vec::new(), body }
    }
}

impl Type {
    pub fn new(kind: TypeKind, span: Span) -> Type {
        Type { kind, span }
    }

    pub fn con(name: Name) -> Type {
        Type::new(TypeKind::Con(name), name.span)
    }

    pub fn apply(function: Type, argument: Type) -> Type {
        let span = function.span.to(argument.span);
        Type::new(TypeKind::App(Box::new(function), Box::new(argument)), span)
    }

    /// The head of an application and its visible arguments.
    pub fn spine(&self) -> (&Type, Vec<&Type>) {
        let (mut head, mut arguments) = (self, Vec::new());
        loop {
            match &head.kind {
                TypeKind::App(function, argument) => {
                    arguments.push(&**argument);
                    head = function;
                }
                TypeKind::KindApp(function, _) => head = function,
                _ => break,
            }
        }
        arguments.reverse();
        (head, arguments)
    }
}
