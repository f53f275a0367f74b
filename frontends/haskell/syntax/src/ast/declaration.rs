//! Declarations of types, classes, instances and foreign entities.

use super::{Binding, Expr, Name, Scheme, Signature, Type, TypeBinder, ValueDeclaration};
use hsc_diagnostics::Span;
use serde::{Deserialize, Serialize};
use ustr::Ustr;

#[derive(Clone, Debug)]
pub struct TypeDeclaration {
    pub name: Name,
    /// Kind variables that the parameters' kinds and the result kind mention.
    pub implicit: Vec<Name>,
    /// An associated family shares variables with its class: they have the same `LocalId`.
    pub parameters: Vec<TypeBinder>,
    /// `data T :: k`, `type family F a :: k`
    pub result_kind: Option<Type>,
    /// `type T :: k`, attached by the renamer.
    pub kind_signature: Option<Scheme>,
    /// `type role T ..`, attached by the renamer; `None` inside is `_`.
    pub roles: Option<Vec<Option<Role>>>,
    pub body: TypeBody,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub enum TypeBody {
    Data(DataBody),
    Synonym(Type),
    Class(Box<Class>),
    TypeFamily {
        /// `Some` for a closed family.
        equations: Option<Vec<Equation>>,
        /// The parameters that the result determines, from `= r | r -> a b`.
        injective: Vec<Name>,
    },
    DataFamily,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Role {
    Phantom,
    Representational,
    Nominal,
}

#[derive(Clone, Debug)]
pub struct DataBody {
    pub is_newtype: bool,
    /// `data Eq a => T a`
    pub context: Vec<Type>,
    pub constructors: Vec<Constructor>,
    /// One entry for each class.
    pub deriving: Vec<Deriving>,
}

#[derive(Clone, Debug)]
pub struct Constructor {
    pub name: Name,
    /// The free variables of a GADT signature.
    pub implicit: Vec<Name>,
    /// The variables of its `forall`.
    pub binders: Vec<TypeBinder>,
    pub context: Vec<Type>,
    pub fields: Vec<ConstructorField>,
    pub syntax: ConstructorSyntax,
    /// `Some` in GADT syntax, where the declaration's parameters are not in scope.
    pub result: Option<Type>,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ConstructorSyntax {
    Prefix,
    Infix,
    Record,
}

#[derive(Clone, Debug)]
pub struct ConstructorField {
    /// `text` is the label and `target` the selector, which constructors of one type may share.
    pub label: Option<Name>,
    pub strict: bool,
    pub ty: Type,
}

#[derive(Clone, Debug)]
pub struct Deriving {
    pub strategy: Option<Strategy>,
    /// The class without its last argument.
    pub class: Scheme,
}

#[derive(Clone, Debug)]
pub enum Strategy {
    Stock,
    Newtype,
    Anyclass,
    /// Its implicit variables are in scope in the class or instance head.
    Via(Scheme),
}

#[derive(Clone, Debug, Default)]
pub struct Class {
    pub superclasses: Vec<Type>,
    pub dependencies: Vec<FunctionalDependency>,
    /// The class's variables are not among the schemes' implicit ones.
    pub methods: Vec<Signature>,
    /// `default m :: t`
    pub default_signatures: Vec<Signature>,
    /// Function bindings, each named by its method.
    pub defaults: Vec<Binding>,
    pub families: Vec<TypeDeclaration>,
    pub family_defaults: Vec<Equation>,
    /// As parsed; the renamer moves these into the fields above.
    pub written: Vec<ValueDeclaration>,
}

#[derive(Clone, Debug)]
pub struct FunctionalDependency {
    pub from: Vec<Name>,
    pub to: Vec<Name>,
}

/// The left side of a family instance. Inside a class instance, that instance's variables are in scope.
#[derive(Clone, Debug)]
pub struct FamilyHead {
    pub implicit: Vec<Name>,
    pub binders: Vec<TypeBinder>,
    /// The family applied to patterns; see [`Type::spine`].
    pub applied: Type,
}

#[derive(Clone, Debug)]
pub struct Equation {
    pub head: FamilyHead,
    pub rhs: Type,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct DataInstance {
    pub head: FamilyHead,
    pub result_kind: Option<Type>,
    pub body: DataBody,
    pub span: Span,
}

/// `forall binders. context => applied`
#[derive(Clone, Debug)]
pub struct InstanceHead {
    pub overlap: Option<Overlap>,
    pub implicit: Vec<Name>,
    pub binders: Vec<TypeBinder>,
    pub context: Vec<Type>,
    /// A class applied to types; see [`Type::spine`].
    pub applied: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Overlap {
    Overlappable,
    Overlapping,
    Overlaps,
    Incoherent,
}

#[derive(Clone, Debug)]
pub struct Instance {
    pub head: InstanceHead,
    /// Function bindings, each named by its method. A signature is from `InstanceSigs`.
    pub methods: Vec<Binding>,
    pub type_instances: Vec<Equation>,
    pub data_instances: Vec<DataInstance>,
    /// As parsed; the renamer moves these into `methods`.
    pub written: Vec<ValueDeclaration>,
    pub span: Span,
}

/// `deriving instance ..`
#[derive(Clone, Debug)]
pub struct StandaloneDeriving {
    pub strategy: Option<Strategy>,
    pub head: InstanceHead,
    pub span: Span,
}

/// `{-# DERIVABLE class method function #-}`
#[derive(Clone, Debug)]
pub struct Derivable {
    pub class: Name,
    pub method: Name,
    pub function: Name,
}

/// `default (Int, Double)`
#[derive(Clone, Debug)]
pub struct DefaultDeclaration {
    pub types: Vec<Type>,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Foreign {
    /// An import binds `name`; an export uses it.
    pub is_export: bool,
    pub convention: Convention,
    /// The string, such as `math.h sin`; empty if there is none.
    pub entity: String,
    pub name: Name,
    pub scheme: Scheme,
    pub span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Convention {
    CCall,
    CApi,
    JScript,
    Prim,
}

/// One rewrite rule of a `RULES` pragma.
#[derive(Clone, Debug)]
pub struct Rule {
    pub name: Ustr,
    pub type_binders: Vec<TypeBinder>,
    /// Variables, some of them annotated.
    pub binders: Vec<super::Pattern>,
    pub lhs: Expr,
    pub rhs: Expr,
    /// After renaming: the module's own globals that the right side mentions.
    pub uses: Vec<super::Target>,
    /// Those in which it is active.
    pub phases: std::ops::Range<u8>,
    pub span: Span,
}

/// Rules fire in phases that count down to 0, from one before the 2 that pragmas can name.
pub const PHASES: u8 = 4;
