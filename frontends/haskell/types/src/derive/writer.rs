//! Shorthands for writing renamed syntax.

use super::Variant;
use hsc_diagnostics::Span;
use hsc_haskell_names::KnownNames;
use hsc_haskell_syntax::ast::{
    Binding, BindingKind, Clause, Expr, ExprKind, Global, Literal, LocalId, Name, Namespace, Pattern, PatternKind, Rhs,
    Scheme, Type,
};
use std::cell::Cell;
use ustr::{Ustr, ustr};

/// Its state is in cells, so that calls can nest as the syntax does.
pub struct Writer<'a> {
    known: &'a KnownNames,
    local_count: Cell<u32>,
    missing_name: Cell<Option<Ustr>>,
    pub span: Span,
}

impl<'a> Writer<'a> {
    pub fn new(known: &'a KnownNames, local_count: u32, span: Span) -> Self {
        Writer { known, local_count: Cell::new(local_count), missing_name: Cell::new(None), span }
    }

    pub fn local_count(&self) -> u32 {
        self.local_count.get()
    }

    pub fn missing_name(&self) -> Option<Ustr> {
        self.missing_name.get()
    }

    pub fn fresh(&self, text: &str) -> Name {
        Name::of_local(ustr(text), LocalId(self.local_count.replace(self.local_count() + 1)), self.span)
    }

    pub fn library_name(&self, text: &str) -> Name {
        let global = self.known.value(text).unwrap_or_else(|| {
            self.missing_name.set(Some(ustr(text)));
            Global::prim(text, Namespace::Value)
        });
        Name::of_global(global, self.span)
    }

    pub fn expr(&self, kind: ExprKind) -> Expr {
        Expr::new(kind, self.span)
    }

    pub fn library(&self, text: &str) -> Expr {
        Expr::named(self.library_name(text))
    }

    pub fn apply(&self, function: Expr, arguments: impl IntoIterator<Item = Expr>) -> Expr {
        let arguments: Vec<Expr> = arguments.into_iter().collect();
        if arguments.is_empty() { function } else { Expr::apply(function, arguments, self.span) }
    }

    pub fn call(&self, function: &str, arguments: impl IntoIterator<Item = Expr>) -> Expr {
        self.apply(self.library(function), arguments)
    }

    pub fn construct(&self, variant: &Variant, fields: impl IntoIterator<Item = Expr>) -> Expr {
        self.apply(self.expr(ExprKind::Con(Name::of_global(variant.name, self.span))), fields)
    }

    pub fn int(&self, value: usize) -> Expr {
        self.expr(ExprKind::Literal(Literal::Integer(value.into())))
    }

    pub fn annotated_as_int(&self, expr: Expr) -> Expr {
        let int = Type::con(Name::of_global(Global::prim("Int", Namespace::Type), self.span));
        self.expr(ExprKind::Annotated(Box::new(expr), Box::new(Scheme::new(int))))
    }

    pub fn string(&self, text: &str) -> Expr {
        self.expr(ExprKind::Literal(Literal::String(text.chars().map(u32::from).collect())))
    }

    pub fn lambda(&self, parameters: &[Name], body: Expr) -> Expr {
        Expr::lambda(binders(parameters), body, self.span)
    }

    pub fn abstraction(&self, body: impl FnOnce(Expr) -> Expr) -> Expr {
        let parameter = self.fresh("x");
        self.lambda(&[parameter], body(var(parameter)))
    }

    pub fn list(&self, elements: Vec<Expr>) -> Expr {
        let nil = ExprKind::Con(Name::of_global(crate::wired::nil(), self.span));
        self.expr(if elements.is_empty() { nil } else { ExprKind::List(elements) })
    }

    pub fn case(&self, subject: Expr, arms: impl IntoIterator<Item = (Pattern, Expr)>) -> Expr {
        let clauses = arms.into_iter().map(|(pattern, body)| self.clause(vec![pattern], body)).collect();
        self.expr(ExprKind::Case(Box::new(subject), clauses))
    }

    /// Joins expressions from the right with a library operator, or is `empty`.
    pub fn chain(&self, operator: &str, parts: impl DoubleEndedIterator<Item = Expr>, empty: &str) -> Expr {
        parts.rev().reduce(|rest, part| self.call(operator, [part, rest])).unwrap_or_else(|| self.library(empty))
    }

    pub fn pattern(&self, kind: PatternKind) -> Pattern {
        Pattern::new(kind, self.span)
    }

    pub fn wildcard(&self) -> Pattern {
        self.pattern(PatternKind::Wildcard)
    }

    pub fn library_pattern(&self, constructor: &str) -> Pattern {
        Pattern::con(self.library_name(constructor), Vec::new(), self.span)
    }

    pub fn fresh_names(&self, text: &str, count: usize) -> Vec<Name> {
        (0..count).map(|_| self.fresh(text)).collect()
    }

    /// A pattern for a constructor, and the variables that it binds to the fields.
    pub fn unpack(&self, variant: &Variant, text: &str) -> (Pattern, Vec<Name>) {
        let fields = self.fresh_names(text, variant.fields.len());
        (Pattern::con(Name::of_global(variant.name, self.span), binders(&fields), self.span), fields)
    }

    pub fn clause(&self, patterns: Vec<Pattern>, body: Expr) -> Clause {
        Clause { patterns, rhs: Rhs::plain(body), span: self.span }
    }

    pub fn method(&self, name: &str, clauses: Vec<Clause>) -> Binding {
        Binding::new(BindingKind::Function { name: self.library_name(name), clauses }, self.span)
    }

    /// A method of one clause, whose parameters are variables.
    pub fn function<const N: usize>(&self, name: &str, body: impl FnOnce([Expr; N]) -> Expr) -> Binding {
        let parameters: [Name; N] = std::array::from_fn(|_| self.fresh("x"));
        self.method(name, vec![self.clause(binders(&parameters), body(parameters.map(var)))])
    }
}

pub fn var(name: Name) -> Expr {
    Expr::new(ExprKind::Var(name), name.span)
}

pub fn vars(names: &[Name]) -> impl DoubleEndedIterator<Item = Expr> {
    names.iter().copied().map(var)
}

pub fn binders(names: &[Name]) -> Vec<Pattern> {
    names.iter().copied().map(Pattern::var).collect()
}
