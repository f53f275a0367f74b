//! What declarations define: data types, synonyms, classes, families and instances.
//!
//! Note [Classes are records]
//! A class `C` comes with a data type `$CC` of one constructor, whose labelled fields are the superclasses and then
//! the methods. A method is that field's selector, and an instance is a binding that builds the record. So after
//! elaboration there are only data types and bindings.

use super::{Binder, TyVar, Type};
use hsc_haskell_syntax::ast::{ConstructorSyntax, Fixity, Global, Namespace, Overlap, Role};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use ustr::Ustr;

/// The name of something that the compiler defines on behalf of `owner`. No source name starts with `$` and a letter.
pub fn generated_name(prefix: &str, owner: Global, namespace: Namespace) -> Global {
    Global::new(&owner.module, &format!("${prefix}{}", owner.name), namespace)
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TypeCon {
    pub kind: Type,
    pub definition: Definition,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Definition {
    /// Has no definition, or is still being checked.
    Abstract,
    Data(Arc<DataType>),
    Synonym {
        parameters: Vec<Binder>,
        body: Type,
    },
    Class(Arc<Class>),
    Family(Arc<Family>),
    /// Each instance is a [`DataType`] with a generated name.
    DataFamily,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct DataType {
    pub name: Global,
    pub flavour: Flavour,
    pub parameters: Vec<Binder>,
    /// The type applied to its parameters; for an instance of a data family, the instance's head.
    pub applied: Type,
    /// One for each argument of `applied`.
    pub roles: Vec<Role>,
    pub constructors: Vec<Constructor>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Flavour {
    Data,
    /// One constructor with one field and no dictionaries.
    Newtype,
    /// See Note [Classes are records].
    Dictionary,
}

/// `forall universals existentials. (equalities, context) => fields -> result`
///
/// At run time it holds one dictionary for each member of `context`, and then its fields.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Constructor {
    pub name: Global,
    pub syntax: ConstructorSyntax,
    pub fixity: Fixity,
    pub universals: Vec<Binder>,
    pub existentials: Vec<Binder>,
    /// What a GADT's result type says of the universals.
    pub equalities: Vec<(Type, Type)>,
    pub context: Vec<Type>,
    pub fields: Vec<Field>,
    /// Mentions only the universals.
    pub result: Type,
    /// Matching may tell something about other types, through `equalities` or `context`.
    pub refines: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Field {
    pub label: Option<Label>,
    pub strict: bool,
    pub ty: Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub text: Ustr,
    pub selector: Global,
}

/// A constructor within its data type.
#[derive(Clone, Debug)]
pub struct ConstructorRef {
    pub data: Arc<DataType>,
    pub index: usize,
}

impl std::ops::Deref for ConstructorRef {
    type Target = Constructor;

    fn deref(&self) -> &Constructor {
        &self.data.constructors[self.index]
    }
}

impl Constructor {
    /// A prefix constructor with lazy, unlabelled fields that hides nothing.
    pub fn plain(name: Global, universals: Vec<Binder>, fields: &[Type], result: Type) -> Constructor {
        Constructor {
            name,
            syntax: ConstructorSyntax::Prefix,
            fixity: Fixity::default(),
            universals,
            existentials: Vec::new(),
            equalities: Vec::new(),
            context: Vec::new(),
            fields: fields.iter().map(|&ty| Field { label: None, strict: false, ty }).collect(),
            result,
            refines: false,
        }
    }

    /// Whether Haskell 2010 could have declared it.
    pub fn is_plain(&self) -> bool {
        self.existentials.is_empty() && self.equalities.is_empty() && self.context.is_empty()
    }

    pub fn field_types(&self) -> impl DoubleEndedIterator<Item = Type> {
        self.fields.iter().map(|field| field.ty)
    }

    pub fn position_of(&self, selector: Global) -> Option<usize> {
        self.fields.iter().position(|field| field.label.is_some_and(|label| label.selector == selector))
    }

    /// The variable, universal or existential, that stands for the data type's last argument in the fields.
    pub fn last_parameter(&self) -> Option<TyVar> {
        self.result.split_app()?.1.as_var()
    }
}

/// Something in the value namespace.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Value {
    /// Its type in an expression, if it can be used in one.
    pub ty: Option<Type>,
    pub sort: ValueSort,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ValueSort {
    Variable,
    Constructor {
        data: Global,
        index: usize,
    },
    Selector {
        data: Global,
    },
    /// `shape` is the second constructor of the data type that the synonym's matcher returns.
    PatternSynonym {
        required: Vec<Type>,
        shape: Arc<Constructor>,
    },
    /// A field of a record pattern synonym.
    SynonymSelector {
        synonym: Global,
    },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Class {
    pub name: Global,
    pub parameters: Vec<Binder>,
    pub superclasses: Vec<Type>,
    pub dependencies: Vec<Dependency>,
    pub methods: Vec<Method>,
    pub families: Vec<AssociatedFamily>,
}

/// What a module may say about any class, for itself and all that import it.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum ClassRule {
    /// `default C T`
    Default(Type),
    /// A `DERIVABLE` pragma, with the function's type if it has a signature.
    Derivable { method: Global, function: Global, ty: Option<Type> },
}

/// A functional dependency, as positions among the class's parameters.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Dependency {
    pub from: Vec<usize>,
    pub to: Vec<usize>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Method {
    pub name: Global,
    /// The class's parameters are free in it.
    pub ty: Type,
    /// The type of the default definition, if there is one; likewise open.
    pub default: Option<Type>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct AssociatedFamily {
    pub name: Global,
    /// For each of the family's parameters, the position of the class parameter that it is.
    pub shared: Vec<Option<usize>>,
    pub default: Option<Equation>,
}

impl Class {
    pub fn applied(&self) -> Type {
        Type::con(self.name).apps(self.parameters.iter().map(Binder::ty))
    }

    pub fn dictionary_constructor(class: Global) -> Global {
        generated_name("C", class, Namespace::Value)
    }

    pub fn superclass_selector(class: Global, index: usize) -> Global {
        generated_name(&format!("p{index}"), class, Namespace::Value)
    }

    pub fn default_method(method: Global) -> Global {
        generated_name("dm", method, Namespace::Value)
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Family {
    pub arity: usize,
    /// The kind variables, if only the result kind has any. Their values follow the written arguments.
    pub kind_arguments: Vec<TyVar>,
    /// `Some` for a closed family.
    pub equations: Option<Vec<Equation>>,
    /// The positions of the arguments that the result determines.
    pub injective: Vec<usize>,
}

/// What an instance or an equation applies to.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Head {
    pub binders: Vec<Binder>,
    pub arguments: Vec<Type>,
    /// The binders that could have had other kinds, so that what they match must be checked.
    pub guards: Vec<Binder>,
}

impl Head {
    /// `owner` is the class or the family.
    pub fn applied(&self, owner: Global) -> Type {
        Type::con(owner).apps(self.arguments.iter().copied())
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Equation {
    pub head: Head,
    pub rhs: Type,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Instance {
    /// The binding that makes the dictionary from those of the context.
    pub name: Global,
    pub head: Head,
    pub context: Vec<Type>,
    pub overlap: Option<Overlap>,
}
