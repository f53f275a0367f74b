//! Value bindings, right-hand sides and statements.

use super::{Expr, Fixity, ImplicitBinding, Instance, LocalId, Name, Pattern, Scheme};
use hsc_diagnostics::Span;

/// The bindings of a module, `let` or `where`.
#[derive(Clone, Debug, Default)]
pub struct Bindings {
    /// After renaming: the strongly connected components, each using only itself and those before it.
    pub groups: Vec<BindingGroup>,
    /// Before renaming: the declarations as written. Empty afterwards.
    pub written: Vec<ValueDeclaration>,
    /// Local instances, which apply wherever the bindings are in scope.
    pub instances: Vec<Instance>,
}

#[derive(Clone, Debug)]
pub struct BindingGroup {
    pub recursive: bool,
    /// The group split again in dependency order, ignoring uses of variables that have a signature.
    /// Each component is generalised on its own.
    pub components: Vec<Vec<Binding>>,
}

#[derive(Clone, Debug)]
pub struct Binding {
    pub kind: BindingKind,
    /// The signatures of its binders: at most one for a function or a pattern synonym.
    pub signatures: Vec<Signature>,
    pub inlining: Option<Inlining>,
    /// The local term variables that it uses and does not itself enclose, sorted; for `MonoLocalBinds`.
    pub free_locals: Vec<LocalId>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum BindingKind {
    /// `f p q = e`, and also `x = e`, which is one clause without patterns.
    Function { name: Name, clauses: Vec<Clause> },
    /// Any pattern but a bare variable; `!x = e` is one.
    Pattern { pattern: Pattern, rhs: Rhs },
    /// At the top level only. As in GHC, the group's dependencies are those of the matcher: check all
    /// builders after all the module's other bindings.
    Synonym(Box<PatternSynonym>),
}

#[derive(Clone, Debug)]
pub struct Signature {
    pub name: Name,
    pub scheme: Scheme,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Inlining {
    Always,
    /// `NOINLINE` and `OPAQUE`
    Never,
}

#[derive(Clone, Debug)]
pub struct PatternSynonym {
    pub name: Name,
    /// Locals that `pattern` binds.
    pub parameters: Vec<Name>,
    /// A record synonym's selectors, one for each parameter; otherwise empty. The renamer adds their bindings.
    pub fields: Vec<Name>,
    pub pattern: Pattern,
    /// `None` for `pattern P <- p`. For `pattern P = p` the renamer writes the one clause.
    pub builder: Option<Vec<Clause>>,
}

/// One equation of a function, or one alternative of a `case`.
#[derive(Clone, Debug)]
pub struct Clause {
    pub patterns: Vec<Pattern>,
    pub rhs: Rhs,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Rhs {
    /// At least one. A right-hand side without guards is one alternative with an empty list of them.
    pub alternatives: Vec<Guarded>,
    /// The `where` bindings, in scope in all the alternatives.
    pub bindings: Bindings,
    /// The type in `f x :: t = e`. As in a pattern, its `implicit` variables are not quantified but bound.
    pub result: Option<Box<Scheme>>,
}

#[derive(Clone, Debug)]
pub struct Guarded {
    pub guards: Vec<Statement>,
    pub body: Expr,
}

/// A statement of a `do` block, a qualifier of a comprehension, or a guard.
#[derive(Clone, Debug)]
pub struct Statement {
    pub kind: StatementKind,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum StatementKind {
    Bind(Pattern, Expr),
    Let(Bindings),
    LetImplicit(Vec<ImplicitBinding>),
    Expr(Expr),
    /// `rec`, which is gone after renaming.
    Sugar(Vec<Statement>),
}

/// A declaration among value bindings, as parsed.
#[derive(Clone, Debug)]
pub enum ValueDeclaration {
    /// The adjacent equations of a function are already joined.
    Binding(Binding),
    Signature(Vec<Name>, Scheme),
    /// `default m :: t` in a class.
    DefaultSignature(Vec<Name>, Scheme),
    Fixity(Vec<Name>, Fixity),
    Inlining(Name, Inlining),
}

impl Bindings {
    pub fn is_empty(&self) -> bool {
        self.groups.is_empty() && self.written.is_empty() && self.instances.is_empty()
    }

    /// Every binding, after renaming.
    pub fn iter(&self) -> impl Iterator<Item = &Binding> {
        self.groups.iter().flat_map(|group| group.components.iter().flatten())
    }
}

impl Binding {
    pub fn new(kind: BindingKind, span: Span) -> Binding {
        Binding { kind, signatures: Vec::new(), inlining: None, free_locals: Vec::new(), span }
    }

    pub fn binders(&self) -> Vec<Name> {
        match &self.kind {
            BindingKind::Function { name, .. } => vec![*name],
            BindingKind::Pattern { pattern, .. } => pattern.binders(),
            BindingKind::Synonym(synonym) => vec![synonym.name],
        }
    }
}

impl Rhs {
    pub fn plain(body: Expr) -> Rhs {
        Rhs { alternatives: vec![Guarded { guards: Vec::new(), body }], bindings: Bindings::default(), result: None }
    }
}
