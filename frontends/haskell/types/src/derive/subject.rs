//! What deriving needs to know of a data type.

use crate::{Constructor, DataType, Shape, TyVar, Type};
use hsc_haskell_syntax::ast::{ConstructorSyntax, Global};
use ustr::Ustr;

/// The data type that an instance is derived for.
pub struct Subject {
    pub name: Ustr,
    pub constructors: Vec<Variant>,
}

pub struct Variant {
    pub name: Global,
    pub syntax: ConstructorSyntax,
    /// Of the constructor as an operator.
    pub precedence: u8,
    /// As written; empty unless the constructor is a record.
    pub labels: Vec<Ustr>,
    /// One for each field. All are `Absent` unless the class is over the last parameter.
    pub fields: Vec<Occurrence>,
}

/// Where a field's type mentions the data type's last parameter.
#[derive(Clone, PartialEq)]
pub enum Occurrence {
    Absent,
    Here,
    /// In the last argument of a type application, whose function needs an instance of the class.
    Under(Box<Occurrence>),
    Tuple(Vec<Occurrence>),
    Function(Box<Occurrence>, Box<Occurrence>),
}

/// What a class does with the data type's last parameter.
#[derive(Clone, Copy, PartialEq)]
pub enum Treatment {
    Ignores,
    Maps,
    Visits,
    /// Sees functions and tuples as applications like any other.
    Represents,
}

impl Subject {
    pub fn new(data: &DataType, treatment: Treatment) -> Result<Subject, String> {
        let name = data.applied.head().as_con().unwrap_or(data.name).name;
        let constructors = data.constructors.iter().map(|it| Variant::new(it, treatment)).collect::<Result<_, _>>()?;
        Ok(Subject { name, constructors })
    }

    pub fn is_enumeration(&self) -> bool {
        !self.constructors.is_empty() && self.constructors.iter().all(|variant| variant.fields.is_empty())
    }
}

impl Variant {
    fn new(constructor: &Constructor, treatment: Treatment) -> Result<Variant, String> {
        let parameter = constructor.last_parameter().filter(|_| treatment != Treatment::Ignores);
        let field = |ty| parameter.map_or(Ok(Occurrence::Absent), |it| occurrence(ty, it, treatment, true));
        let fields: Result<_, _> = constructor.field_types().map(field).collect();
        Ok(Variant {
            name: constructor.name,
            syntax: constructor.syntax,
            precedence: constructor.fixity.precedence,
            labels: constructor.fields.iter().filter_map(|field| Some(field.label?.text)).collect(),
            fields: fields
                .map_err(|place| format!("`{}` uses the last type parameter {place}", constructor.name.name))?,
        })
    }
}

/// An error says where the parameter is that the class cannot reach.
fn occurrence(ty: Type, parameter: TyVar, treatment: Treatment, covariant: bool) -> Result<Occurrence, &'static str> {
    let within = |ty, covariant| occurrence(ty, parameter, treatment, covariant);
    let under = || match ty.split_app() {
        Some((function, last)) if !function.mentions(parameter) => {
            Ok(Occurrence::Under(Box::new(within(last, covariant)?)))
        }
        _ => Err("other than as the last argument of a data type"),
    };

    match *ty.shape() {
        _ if !ty.mentions(parameter) => Ok(Occurrence::Absent),
        Shape::Var(_) if covariant => Ok(Occurrence::Here),
        Shape::Var(_) => Err("in the argument of a function"),
        _ if treatment == Treatment::Represents => under(),
        Shape::Forall(_, _, body) => within(body, covariant),
        Shape::Function(from, to) if treatment == Treatment::Maps => {
            Ok(Occurrence::Function(Box::new(within(from, !covariant)?), Box::new(within(to, covariant)?)))
        }
        Shape::Function(..) => Err("in a function type"),
        _ if let Some(components) = ty.as_tuple() => {
            components.iter().map(|&it| within(it, covariant)).collect::<Result<_, _>>().map(Occurrence::Tuple)
        }
        _ => under(),
    }
}
