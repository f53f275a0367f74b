//! Stock deriving: writes an instance's methods as renamed syntax, which is then checked like any other.
//!
//! Contexts are the checker's business. The code is linear in the size of the data declaration, and leans on
//! helpers that the library defines beside each class.

mod comparison;
mod data;
mod enumeration;
mod functor;
mod generic;
mod subject;
mod text;
mod writer;

use crate::{DataType, Type};
use hsc_diagnostics::Span;
use hsc_haskell_names::KnownNames;
use hsc_haskell_syntax::ast::{Binding, Global};
use subject::{Occurrence, Subject, Treatment, Variant};
use writer::Writer;

pub struct Request<'a> {
    pub class: Global,
    pub data: &'a DataType,
    pub known: &'a KnownNames,
    /// New locals are numbered from here.
    pub local_count: &'a mut u32,
    pub span: Span,
    /// As UHC's generic `Bounded` does, take the first and the last constructor of any type.
    pub bounds_sums: bool,
}

/// The data types that a class can be derived for.
#[derive(Clone, Copy)]
enum Domain {
    All,
    Enumerations,
    EnumerationsAndProducts,
}

type Generator = fn(&Writer, &Subject) -> Vec<Binding>;

fn recipe(class: Global, known: &KnownNames) -> Option<(Generator, Domain, Treatment)> {
    let recipe: (Generator, _, _) = match class.name.as_str() {
        "Eq" => (comparison::equality, Domain::All, Treatment::Ignores),
        "Ord" => (comparison::ordering, Domain::All, Treatment::Ignores),
        "Show" => (text::show, Domain::All, Treatment::Ignores),
        "Read" => (text::read, Domain::All, Treatment::Ignores),
        "Enum" => (enumeration::enumerate, Domain::Enumerations, Treatment::Ignores),
        "Bounded" => (enumeration::bounded, Domain::EnumerationsAndProducts, Treatment::Ignores),
        "Ix" => (enumeration::index, Domain::EnumerationsAndProducts, Treatment::Ignores),
        "Functor" => (functor::functor, Domain::All, Treatment::Maps),
        "Foldable" => (functor::foldable, Domain::All, Treatment::Visits),
        "Traversable" => (functor::traversable, Domain::All, Treatment::Visits),
        "Generic" => (generic::generic, Domain::All, Treatment::Ignores),
        "Generic1" => (generic::generic1, Domain::All, Treatment::Represents),
        "Data" => (data::data, Domain::All, Treatment::Ignores),
        _ => return None,
    };
    (known.ty(&class.name) == Some(class)).then_some(recipe)
}

pub fn is_stock(class: Global, known: &KnownNames) -> bool {
    recipe(class, known).is_some()
}

/// The instance's methods, or why there can be none.
pub fn methods(request: Request) -> Result<Vec<Binding>, String> {
    let (generate, domain, treatment) = recipe(request.class, request.known).ok_or("it is not a stock class")?;
    let subject = Subject::new(request.data, treatment)?;
    let bounds_a_sum = request.bounds_sums && request.class.name == "Bounded" && !subject.constructors.is_empty();
    if !bounds_a_sum {
        domain.admit(&subject)?;
    }
    let writer = Writer::new(request.known, *request.local_count, request.span);
    let methods = generate(&writer, &subject);
    *request.local_count = writer.local_count();
    match writer.missing_name() {
        Some(name) => Err(format!("the derived code needs the library's `{name}`, which no import provides")),
        None => Ok(methods),
    }
}

/// For `Generic` and `Generic1`: the family `Rep` or `Rep1`, and what it is for this type.
pub fn representation(Request { class, data, known, .. }: Request) -> Option<(Global, Type)> {
    let (family, is_over_last_parameter) = match class.name.as_str() {
        "Generic" => ("Rep", false),
        "Generic1" => ("Rep1", true),
        _ => return None,
    };
    Some((known.ty(family)?, generic::Representation { known, data, is_over_last_parameter }.whole()?))
}

impl Domain {
    fn admit(self, subject: &Subject) -> Result<(), String> {
        let needed = match self {
            _ if subject.is_enumeration() => return Ok(()),
            Domain::Enumerations => "one or more constructors, all without fields",
            Domain::EnumerationsAndProducts if subject.constructors.len() != 1 => {
                "either exactly one constructor, or only constructors without fields"
            }
            Domain::All | Domain::EnumerationsAndProducts => return Ok(()),
        };
        Err(format!("`{}` must have {needed}", subject.name))
    }
}
