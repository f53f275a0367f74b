//! Names, what they resolve to, and their fixities.

use hsc_diagnostics::Span;
use serde::{Deserialize, Serialize};
use ustr::{Ustr, ustr};

/// The module that owns the primitive types and those with built-in syntax.
pub const PRIM_MODULE: &str = "Hsc.Prim";

/// The module that `UHCPrimitives` takes its functions from.
pub const UHC_PRIMITIVES_MODULE: &str = "UHC.Prims";

/// The most components that a tuple may have.
pub const MAX_TUPLE: usize = 62;

/// Whether a module is one of the library's `Hsc.*`, whose names the compiler refers to. A program's own module of
/// such a name is not: see [`super::written_name`].
pub fn is_internal_module(module: &str) -> bool {
    module.starts_with("Hsc.") && !module.contains('@')
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Namespace {
    /// Variables, fields, methods, data constructors and pattern synonyms.
    Value,
    /// Type constructors, classes, families and type variables.
    Type,
}

/// A top-level entity, named by the module that defines it. Ordered by text, so sorting is deterministic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Global {
    pub module: Ustr,
    /// As written, except that a field which shares its label with another entity is `label$Constructor`.
    pub name: Ustr,
    pub namespace: Namespace,
}

impl Global {
    pub fn new(module: &str, name: &str, namespace: Namespace) -> Global {
        Global { module: ustr(module), name: ustr(name), namespace }
    }

    /// An entity of [`PRIM_MODULE`]. Built-in syntax is the types `->`, `[]` and `~` and the values `[]` and `:`.
    pub fn prim(name: &str, namespace: Namespace) -> Global {
        Global::new(PRIM_MODULE, name, namespace)
    }

    /// The tuple type or constructor: `()`, `(,)`, `(,,)` and so on.
    pub fn tuple(arity: usize, namespace: Namespace) -> Global {
        Global::prim(&format!("({})", ",".repeat(arity.saturating_sub(1))), namespace)
    }

    /// The inverse of [`Global::tuple`].
    pub fn tuple_arity(self) -> Option<usize> {
        let commas = self.name.strip_prefix('(')?.len() - 1;
        Some(if commas == 0 { 0 } else { commas + 1 })
    }

    /// Whether this is the library's own entity of that name.
    pub fn is_known(self, name: &str) -> bool {
        self.name == name && is_internal_module(&self.module)
    }
}

impl std::fmt::Display for Global {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}.{}", self.module, self.name)
    }
}

/// A local variable or type variable, unique in its module and below [`super::Module::local_count`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct LocalId(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Target {
    Local(LocalId),
    Global(Global),
    /// Before renaming, and afterwards only for a field that types must tell apart (see `ExprKind::Update`).
    Unresolved {
        qualifier: Option<Ustr>,
    },
}

/// One occurrence of a name. Compare `target`s, not names.
#[derive(Clone, Copy, Debug)]
pub struct Name {
    /// As written, without qualifier, parentheses or backquotes.
    pub text: Ustr,
    pub target: Target,
    pub span: Span,
}

impl Name {
    pub fn unresolved(qualifier: Option<Ustr>, text: Ustr, span: Span) -> Name {
        Name { text, target: Target::Unresolved { qualifier }, span }
    }

    /// A name that the renamer looks up in the library, whatever is in scope.
    pub fn known(text: &str, span: Span) -> Name {
        Name::unresolved(Some(ustr(KNOWN_QUALIFIER)), ustr(text), span)
    }

    pub fn of_global(global: Global, span: Span) -> Name {
        Name { text: global.name, target: Target::Global(global), span }
    }

    pub fn of_local(text: Ustr, local: LocalId, span: Span) -> Name {
        Name { text, target: Target::Local(local), span }
    }

    pub fn as_global(&self) -> Option<Global> {
        if let Target::Global(global) = self.target { Some(global) } else { None }
    }

    pub fn as_local(&self) -> Option<LocalId> {
        if let Target::Local(local) = self.target { Some(local) } else { None }
    }

    /// For constructors, types, classes and top-level binders, which renaming always makes global.
    pub fn global(&self) -> Global {
        self.as_global().expect("the renamer makes this name global")
    }

    /// For type variables and other binders that renaming always makes local.
    pub fn local(&self) -> LocalId {
        self.as_local().expect("the renamer makes this name local")
    }

    pub fn qualifier(&self) -> Option<Ustr> {
        if let Target::Unresolved { qualifier } = self.target { qualifier } else { None }
    }
}

impl std::fmt::Display for Name {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.qualifier() {
            Some(qualifier) => write!(f, "{qualifier}.{}", self.text),
            None => write!(f, "{}", self.text),
        }
    }
}

/// Whether a name is made of symbols.
pub fn is_operator(text: &str) -> bool {
    text.starts_with(|c: char| !c.is_alphanumeric() && !matches!(c, '_' | '(' | '['))
}

/// A name as it is written before its arguments.
pub fn prefix_form(name: &str) -> String {
    if is_operator(name) { format!("({name})") } else { name.to_owned() }
}

/// Whether a name is spelt like a data constructor.
pub fn is_constructor(text: &str) -> bool {
    let is_title_case = |c: char| !c.is_ascii() && !c.is_lowercase() && c.to_lowercase().ne([c]);
    text.starts_with(|c: char| c.is_uppercase() || is_title_case(c) || matches!(c, ':' | '(' | '['))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Associativity {
    Left,
    Right,
    None,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixity {
    pub associativity: Associativity,
    pub precedence: u8,
}

impl Default for Fixity {
    fn default() -> Fixity {
        Fixity { associativity: Associativity::Left, precedence: 9 }
    }
}

impl std::fmt::Display for Fixity {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let keyword = match self.associativity {
            Associativity::Left => "infixl",
            Associativity::Right => "infixr",
            Associativity::None => "infix",
        };
        write!(f, "{keyword} {}", self.precedence)
    }
}

/// Operands and operators as the parser saw them, before fixities are known.
#[derive(Clone, Debug)]
pub enum InfixItem<T> {
    Operand(T),
    Operator(Name),
    /// A prefix minus, in expressions only.
    Negation(Span),
}

/// The qualifier, which no source can spell, of a name that stands for the library's entity of that name.
pub const KNOWN_QUALIFIER: &str = "?";

impl<T> InfixItem<T> {
    /// The operator and operands of a sequence that is exactly `a op b`.
    pub fn single_operation(items: Vec<Self>) -> Option<(Name, [T; 2])> {
        match <[Self; 3]>::try_from(items).ok()? {
            [Self::Operand(left), Self::Operator(name), Self::Operand(right)] => Some((name, [left, right])),
            _ => None,
        }
    }
}
