//! The declarations that stand for an expression or a statement at a prompt.
//!
//! What they bind gets a [`hidden`] name, so that `it + 1` or `x <- f x` still means the earlier variable. The
//! functions that they call are those of the library's `Hsc.Interactive`.

use hsc_diagnostics::Span;
use hsc_haskell_names::Interface;
use hsc_haskell_syntax::ast::{
    Binding, BindingKind, Clause, Expr, ExprKind, Global, Name, Namespace, Pattern, PatternKind, Rhs,
    STATEMENT_OUTCOME, Statement, StatementKind, Type, TypeBody, TypeDeclaration, ValueDeclaration,
};
use ustr::Ustr;

/// The library's module that must be imported.
pub const SUPPORT: &str = "Hsc.Interactive";
/// The action that carries out the input.
pub const RUN: &str = "$run";
/// The action that then shows the result of an action.
pub const PRINT: &str = "$print";
pub const IT: &str = "it";

const SUFFIX: &str = "$new";

pub fn hidden(name: &str) -> Ustr {
    format!("{name}{SUFFIX}").into()
}

/// Gives the hidden variables their real names, and drops the other generated ones.
pub fn reveal(interface: &mut Interface) {
    interface.exports.retain(|entity| ![RUN, PRINT, STATEMENT_OUTCOME].contains(&entity.label.as_str()));
    for entity in &mut interface.exports {
        entity.label = entity.label.strip_suffix(SUFFIX).map_or(entity.label, Ustr::from);
    }
    interface.exports.sort_by_key(|entity| entity.label);
}

/// Writes declarations. An error in what it adds is reported at `span`.
pub struct Writer {
    pub span: Span,
    /// The library function that each action is passed to, which deals with exceptions.
    pub runner: &'static str,
}

impl Writer {
    fn name(&self, text: &str) -> Name {
        Name::unresolved(None, text.into(), self.span)
    }

    fn call(&self, function: &str, argument: Expr) -> Expr {
        Expr::apply(Expr::named(Name::known(function, self.span)), [argument], self.span)
    }

    fn define(&self, name: &str, value: Expr) -> ValueDeclaration {
        let clauses = vec![Clause { patterns: Vec::new(), rhs: Rhs::plain(value), span: self.span }];
        ValueDeclaration::Binding(Binding::new(BindingKind::Function { name: self.name(name), clauses }, self.span))
    }

    fn action(&self, name: &str, function: &str, variable: &str) -> ValueDeclaration {
        self.define(name, self.call(self.runner, self.call(function, Expr::named(self.name(variable)))))
    }

    /// `it = value`
    pub fn bind_it(&self, value: Expr) -> ValueDeclaration {
        self.define(&hidden(IT), value)
    }

    pub fn print_it(&self, action: &str) -> ValueDeclaration {
        self.action(action, "print", &hidden(IT))
    }

    pub fn force_it(&self) -> ValueDeclaration {
        self.action(RUN, "promptForce", &hidden(IT))
    }

    /// `it <- action`
    pub fn perform_it(&self, action: Expr) -> Vec<ValueDeclaration> {
        self.perform(StatementKind::Bind(Pattern::var(self.name(IT)), action), &[IT.into()])
    }

    /// Declarations of the variables that a statement binds. Only renaming these tells what a record wildcard stands for.
    pub fn declare(&self, statement: &StatementKind) -> Vec<ValueDeclaration> {
        match statement.clone() {
            StatementKind::Bind(pattern, action) => vec![self.bind(pattern, action)],
            StatementKind::Let(bindings) => bindings.written,
            _ => Vec::new(),
        }
    }

    fn bind(&self, pattern: Pattern, value: Expr) -> ValueDeclaration {
        ValueDeclaration::Binding(Binding::new(BindingKind::Pattern { pattern, rhs: Rhs::plain(value) }, self.span))
    }

    /// A `let` becomes top-level bindings, unless one is strict and so must be performed.
    pub fn statement(&self, statement: StatementKind, variables: &[Ustr]) -> Vec<ValueDeclaration> {
        let is_strict = |declaration: &ValueDeclaration| {
            let ValueDeclaration::Binding(Binding { kind, .. }) = declaration else { return false };
            matches!(kind, BindingKind::Pattern { pattern: Pattern { kind: PatternKind::Bang(_), .. }, .. })
        };
        match statement {
            StatementKind::Let(bindings) if !bindings.written.iter().any(is_strict) => bindings.written,
            other => self.perform(other, variables),
        }
    }

    /// A statement that binds `x` is `(outcome, (x, ..)) = promptPerform (do statement; return ((), (x, ..)))`.
    fn perform(&self, kind: StatementKind, variables: &[Ustr]) -> Vec<ValueDeclaration> {
        let span = self.span;
        let unit = || Expr::named(Name::of_global(Global::tuple(0, Namespace::Value), span));
        let pair = |left, right| Expr::new(ExprKind::Tuple(vec![left, right]), span);
        let pair_pattern =
            |name: &str, rest| Pattern::new(PatternKind::Tuple(vec![Pattern::var(self.name(name)), rest]), span);
        let (mut results, mut receiver) = (unit(), Pattern::new(PatternKind::Wildcard, span));
        for variable in variables {
            (results, receiver) =
                (pair(Expr::named(self.name(variable)), results), pair_pattern(&hidden(variable), receiver));
        }
        let statement = Statement { kind, span };
        let block = ExprKind::Do(vec![statement], Box::new(self.call("promptReturn", pair(unit(), results))));
        let performed = self.call("promptPerform", Expr::new(block, span));
        let binding = self.bind(pair_pattern(STATEMENT_OUTCOME, receiver), performed);
        vec![binding, self.action(RUN, "promptForce", STATEMENT_OUTCOME)]
    }

    /// `type it = body`, which has the kind of the body.
    pub fn name_type(&self, body: Type) -> TypeDeclaration {
        let (name, body, span) = (self.name(&hidden(IT)), TypeBody::Synonym(body), self.span);
        let (implicit, parameters, result_kind, kind_signature, roles) = Default::default();
        TypeDeclaration { name, implicit, parameters, result_kind, kind_signature, roles, body, span }
    }
}
