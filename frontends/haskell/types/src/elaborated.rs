//! A checked module, free of types: classes are records, and dictionaries are ordinary values.
//!
//! Gone by now: instances, `do`, sections, ranges, tuples, record construction and update, overloaded literals,
//! pattern synonyms and implicit parameters. Still to be defined by lowering: each constructor of
//! [`Module::data_types`] as a function, and the selector of each of their labelled fields.
//!
//! Note [Decided later]
//! Dictionaries, and whether a literal is plain, are known only when the whole module is solved. The tree holds an
//! index for each, and the module holds the answers.

use crate::DataType;
use cranelift_entity::{PrimaryMap, entity_impl};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::ast::{Convention, Global, Inlining, LocalId, Name, Target};
use num_bigint::BigInt;
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use ustr::Ustr;

#[derive(Debug, Default)]
pub struct Module {
    pub name: Ustr,
    /// Declared and generated ones, dictionaries included.
    pub data_types: Vec<Arc<DataType>>,
    pub foreigns: Vec<Foreign>,
    /// Each may use any other. All that they bind is global.
    pub bindings: Vec<Binding>,
    /// The action that the program runs, if this is its main module.
    pub main: Option<Global>,
    pub deferred: PrimaryMap<DeferredExpr, Expr>,
    pub deferred_patterns: PrimaryMap<DeferredPattern, Pattern>,
    pub scopes: PrimaryMap<ScopeId, Scope>,
    /// The first unused `LocalId`.
    pub local_count: u32,
}

/// See Note [Decided later]. One index may occur in several places.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DeferredExpr(u32);
entity_impl!(DeferredExpr);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DeferredPattern(u32);
entity_impl!(DeferredPattern);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ScopeId(u32);
entity_impl!(ScopeId);

/// Dictionaries that come into scope together, and those that are made from them.
///
/// A dictionary may be a thunk. That of an equality is `()`, and that of an implicit parameter is its value.
#[derive(Debug, Default)]
pub struct Scope {
    pub parameters: Vec<Local>,
    pub bindings: Vec<Group>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Local {
    pub id: LocalId,
    pub name: Ustr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Var {
    Local(Local),
    Global(Global),
}

/// Bindings in scope in the groups after them and, if recursive, in each other.
#[derive(Debug)]
pub struct Group {
    pub recursive: bool,
    pub bindings: Vec<Binding>,
}

#[derive(Debug)]
pub enum Binding {
    Value {
        var: Var,
        value: Expr,
        inlining: Option<Inlining>,
        span: Span,
    },
    /// Lazy, unless it is local and the pattern is a bang. `vars` are the variables of the pattern.
    Pattern {
        pattern: Pattern,
        vars: Vec<Var>,
        value: Expr,
        span: Span,
    },
    /// Bindings whose inferred types have a context. Outside, each variable that they bind is a function of the
    /// scope's parameters. Inside `group` the same `Var`, even a global one, is the value for those dictionaries.
    Overloaded {
        scope: ScopeId,
        group: Group,
    },
    /// The bindings of a scope whose parameters the enclosing recursive group binds: its local instances.
    Dictionaries(ScopeId),
}

#[derive(Debug)]
pub enum Expr {
    Var(Var),
    /// A data constructor, as a curried function of its dictionaries and then its fields.
    Con(Global),
    Literal(Literal),
    /// The function may itself be an application.
    App(Box<Expr>, Vec<Expr>),
    /// An application to all the dictionaries of one context.
    Instantiate(Box<Expr>, Vec<Expr>),
    /// Marks an argument of `Instantiate` that is for an implicit parameter. The name of such a parameter of a
    /// [`Scope`] starts with `?`.
    Implicit(Box<Expr>),
    /// A function of the scope's parameters, of which there is at least one.
    Abstract(ScopeId, Box<Expr>),
    /// A function of as many arguments as each clause has patterns: at least one, and one if there is no clause.
    Function(Match),
    /// Each clause has one pattern for each scrutinee. With no scrutinee, this is just guards and `where`.
    Case(Vec<Expr>, Match),
    Let(Vec<Group>, Box<Expr>),
    If(Box<Expr>, Box<Expr>, Box<Expr>),
    List(Vec<Expr>),
    /// `[e | ..]`, where a `Qualifier::Bind` draws from a list.
    Comprehension(Box<Expr>, Vec<Qualifier>),
    /// A field that a record construction leaves out; the label is absent for a constructor that has none.
    MissingField {
        label: Option<Ustr>,
        span: Span,
    },
    /// A method that an instance leaves out.
    MissingMethod {
        method: Ustr,
        span: Span,
    },
    Deferred(DeferredExpr),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Literal {
    /// An `Int`, or the bits of a `Word`.
    Int(i64),
    Char(u32),
    Integer(BigInt),
    Float(f32),
    Double(f64),
    String(Vec<u32>),
    /// The address, as an `Int`, of these bytes and a zero after them.
    Address(Vec<u8>),
}

#[derive(Debug)]
pub struct Match {
    pub clauses: Vec<Clause>,
    pub site: Site,
    pub span: Span,
}

/// What a match was in the source, for failures and warnings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// The equations of a function, or the guards of a variable.
    Function(Ustr),
    Lambda,
    Case,
    MultiIf,
    PatternBinding,
    RecordUpdate,
    /// Written by the compiler: never worth a warning.
    Generated,
}

#[derive(Debug)]
pub struct Clause {
    pub patterns: Vec<Pattern>,
    /// `where`
    pub bindings: Vec<Group>,
    /// If the guards of all fail, matching goes on with the next clause.
    pub alternatives: Vec<Guarded>,
    pub span: Span,
}

#[derive(Debug)]
pub struct Guarded {
    pub guards: Vec<Qualifier>,
    pub body: Expr,
}

#[derive(Debug)]
pub enum Qualifier {
    Condition(Expr),
    Bind(Pattern, Expr),
    Let(Vec<Group>),
}

/// What a pattern binds is in scope in the view patterns to its right.
#[derive(Debug)]
pub enum Pattern {
    Wildcard,
    /// `x@p`; a plain variable is `x@_`.
    Bind(Var, Box<Pattern>),
    Literal(Literal),
    /// One argument for each field. There is a scope, whose parameters are the constructor's dictionaries, exactly
    /// when it has some.
    Con {
        name: Global,
        scope: Option<ScopeId>,
        arguments: Vec<Pattern>,
    },
    /// A `Con` written with labels, and the positions of its fields in the order that they are matched.
    Ordered(Vec<usize>, Box<Pattern>),
    Lazy(Box<Pattern>),
    Bang(Box<Pattern>),
    /// Matches the function's result.
    View(Box<Expr>, Box<Pattern>),
    Deferred(DeferredPattern),
}

#[derive(Debug)]
pub struct Foreign {
    pub name: Global,
    /// For an export, the function at the exported type.
    pub export: Option<Expr>,
    pub convention: Convention,
    pub entity: String,
    pub signature: ForeignSignature,
    pub span: Span,
}

/// A foreign type, seen through its newtypes.
#[derive(Clone, Debug)]
pub struct ForeignSignature {
    /// How many dictionaries come before the parameters.
    pub dictionaries: usize,
    pub parameters: Vec<ForeignType>,
    /// Inside `IO`, if the type ends in that.
    pub result: ForeignType,
    pub is_io: bool,
}

#[derive(Clone, Debug)]
pub enum ForeignType {
    /// The newtypes from the outermost in, and last the type that they wrap: `CInt`, `Int32`, `Int`.
    Named(Vec<Global>),
    /// A function or an action.
    Function(Box<ForeignSignature>),
    Variable,
}

impl Var {
    /// The variable that a renamed binder or use stands for.
    pub fn of(name: &Name) -> Var {
        match name.target {
            Target::Local(id) => Var::Local(Local { id, name: name.text }),
            _ => Var::Global(name.global()),
        }
    }

    pub fn name(self) -> Ustr {
        match self {
            Var::Local(local) => local.name,
            Var::Global(global) => global.name,
        }
    }
}

impl Foreign {
    /// Without an entity, the Haskell name serves.
    pub fn entity_or_name(&self) -> &str {
        if self.entity.trim().is_empty() { self.name.name.as_str() } else { self.entity.trim() }
    }
}

impl Binding {
    pub fn plain(var: Var, value: Expr) -> Binding {
        Binding::Value { var, value, inlining: None, span: Span::NOWHERE }
    }

    pub fn vars(&self) -> Vec<Var> {
        match self {
            Binding::Value { var, .. } => vec![*var],
            Binding::Pattern { vars, .. } => vars.clone(),
            Binding::Dictionaries(_) => Vec::new(),
            Binding::Overloaded { group, .. } => group.bindings.iter().flat_map(Binding::vars).collect(),
        }
    }
}

impl Expr {
    pub fn global(name: Global) -> Expr {
        Expr::Var(Var::Global(name))
    }

    pub fn string(text: &str) -> Expr {
        Expr::Literal(Literal::String(text.chars().map(u32::from).collect()))
    }

    pub(crate) fn as_deferred(&self) -> Option<DeferredExpr> {
        if let Expr::Deferred(slot) = self { Some(*slot) } else { None }
    }

    pub(crate) fn arguments(&self) -> &[Expr] {
        if let Expr::App(_, arguments) = self { arguments } else { &[] }
    }

    pub fn apply(self, arguments: impl IntoIterator<Item = Expr>) -> Expr {
        let mut arguments = arguments.into_iter().peekable();
        match self {
            _ if arguments.peek().is_none() => self,
            Expr::App(function, mut earlier) => {
                earlier.extend(arguments);
                Expr::App(function, earlier)
            }
            _ => Expr::App(Box::new(self), arguments.collect()),
        }
    }

    pub fn instantiate(self, dictionaries: impl IntoIterator<Item = Expr>) -> Expr {
        let dictionaries = Vec::from_iter(dictionaries);
        if dictionaries.is_empty() { self } else { Expr::Instantiate(Box::new(self), dictionaries) }
    }

    pub fn abstracted(self, scope: Option<ScopeId>) -> Expr {
        scope.into_iter().fold(self, |body, scope| Expr::Abstract(scope, Box::new(body)))
    }

    /// A function whose patterns cannot fail.
    pub fn lambda(patterns: Vec<Pattern>, body: Expr) -> Expr {
        Expr::Function(Match::generated(vec![Clause::plain(patterns, body)]))
    }

    /// `let var = value in body`, not recursive.
    pub fn bind(var: Var, value: Expr, body: Expr) -> Expr {
        Expr::Let(vec![Group { recursive: false, bindings: vec![Binding::plain(var, value)] }], Box::new(body))
    }
}

impl Match {
    pub fn generated(clauses: Vec<Clause>) -> Match {
        Match { clauses, site: Site::Generated, span: Span::NOWHERE }
    }
}

impl Clause {
    pub fn plain(patterns: Vec<Pattern>, body: Expr) -> Clause {
        let alternatives = vec![Guarded { guards: Vec::new(), body }];
        Clause { patterns, bindings: Vec::new(), alternatives, span: Span::NOWHERE }
    }
}

impl Pattern {
    pub fn var(var: Var) -> Pattern {
        Pattern::Bind(var, Box::new(Pattern::Wildcard))
    }

    /// A constructor without dictionaries.
    pub fn con(name: Global, arguments: Vec<Pattern>) -> Pattern {
        Pattern::Con { name, scope: None, arguments }
    }
}
