//! `Generic` and `Generic1`: a type as a balanced sum of balanced products, and the conversions to and from it.

use super::writer::{Writer, var};
use super::{Occurrence, Subject, Variant};
use crate::{Constructor, DataType, Field, Flavour, Shape, Substitution, TyVar, Type, wired};
use hsc_haskell_names::KnownNames;
use hsc_haskell_syntax::ast::{Associativity, Binding, ConstructorSyntax, Expr, Name, Pattern, is_internal_module};
use ustr::ustr;

/// Joins neighbours into a tree whose left half is never the larger. There is none without leaves.
fn balanced<T>(mut leaves: Vec<T>, join: &impl Fn(T, T) -> T) -> Option<T> {
    if leaves.len() < 2 {
        return leaves.pop();
    }
    let right = leaves.split_off(leaves.len() / 2);
    Some(join(balanced(leaves, join)?, balanced(right, join)?))
}

/// The injections that lead to each leaf of a balanced sum, from the leaf outwards.
fn injections(count: usize) -> Vec<Vec<&'static str>> {
    let under = |paths: Vec<Vec<_>>, side| paths.into_iter().map(move |path| [path, vec![side]].concat());
    let join = |left, right| under(left, "L1").chain(under(right, "R1")).collect();
    balanced(vec![vec![Vec::new()]; count], &join).unwrap_or_default()
}

pub fn generic(w: &Writer, subject: &Subject) -> Vec<Binding> {
    vec![from(w, subject, "from"), to(w, subject, "to")]
}

pub fn generic1(w: &Writer, subject: &Subject) -> Vec<Binding> {
    vec![from(w, subject, "from1"), to(w, subject, "to1")]
}

fn from(w: &Writer, subject: &Subject, method: &str) -> Binding {
    let arm = |(variant, path): (&Variant, Vec<&str>)| {
        let (pattern, fields) = w.unpack(variant, "field");
        let fields = fields.iter().zip(&variant.fields).map(|(&it, at)| w.call("M1", [wrap(w, at, var(it))])).collect();
        let product = balanced(fields, &|left, right| w.call(":*:", [left, right])).unwrap_or_else(|| w.library("U1"));
        (pattern, path.iter().fold(w.call("M1", [product]), |inner, side| w.call(side, [inner])))
    };
    let arms = subject.constructors.iter().zip(injections(subject.constructors.len())).map(arm);
    w.function(method, |[x]| w.call("M1", [w.case(x, arms)]))
}

fn to(w: &Writer, subject: &Subject, method: &str) -> Binding {
    let con = |name: &str, arguments| Pattern::con(w.library_name(name), arguments, w.span);
    let arm = |(variant, path): (&Variant, Vec<&str>)| {
        let fields: Vec<Name> = w.fresh_names("field", variant.fields.len());
        let patterns = fields.iter().map(|&field| con("M1", vec![Pattern::var(field)])).collect();
        let product =
            balanced(patterns, &|left, right| con(":*:", vec![left, right])).unwrap_or_else(|| con("U1", vec![]));
        let pattern = path.iter().fold(con("M1", vec![product]), |inner, side| con(side, vec![inner]));
        (pattern, w.construct(variant, fields.iter().zip(&variant.fields).map(|(&it, at)| unwrap(w, at, var(it)))))
    };
    let arms = subject.constructors.iter().zip(injections(subject.constructors.len())).map(arm);
    w.function(method, |[x]| w.case(w.call("unM1", [x]), arms))
}

fn wrap(w: &Writer, occurrence: &Occurrence, value: Expr) -> Expr {
    match occurrence {
        Occurrence::Here => w.call("Par1", [value]),
        Occurrence::Under(inner) if **inner == Occurrence::Here => w.call("Rec1", [value]),
        Occurrence::Under(inner) => w.call("Comp1", [w.call("fmap", [w.abstraction(|x| wrap(w, inner, x)), value])]),
        _ => w.call("K1", [value]),
    }
}

fn unwrap(w: &Writer, occurrence: &Occurrence, value: Expr) -> Expr {
    match occurrence {
        Occurrence::Here => w.call("unPar1", [value]),
        Occurrence::Under(inner) if **inner == Occurrence::Here => w.call("unRec1", [value]),
        Occurrence::Under(inner) => {
            w.call("fmap", [w.abstraction(|x| unwrap(w, inner, x)), w.call("unComp1", [value])])
        }
        _ => w.call("unK1", [value]),
    }
}

/// Builds `Rep` or `Rep1` of a data type. Its methods yield `None` if the library lacks a name.
pub struct Representation<'a> {
    pub known: &'a KnownNames,
    pub data: &'a DataType,
    pub is_over_last_parameter: bool,
}

impl Representation<'_> {
    fn ty<const N: usize>(&self, name: &str, arguments: [Type; N]) -> Option<Type> {
        Some(Type::con(self.known.ty(name)?).apps(arguments))
    }

    fn promoted<const N: usize>(&self, name: &str, arguments: [Type; N]) -> Option<Type> {
        Some(Type::con(self.known.value(name)?).apps(arguments))
    }

    fn described(&self, sort: &str, meta: Type, inner: Type) -> Option<Type> {
        self.ty("M1", [self.ty(sort, [])?, meta, inner])
    }

    fn joined(&self, operator: &str, parts: Vec<Type>, empty: &str) -> Option<Type> {
        let operator = self.ty(operator, [])?;
        balanced(parts, &|left, right| operator.apps([left, right])).or_else(|| self.ty(empty, []))
    }

    pub fn whole(&self) -> Option<Type> {
        let name = self.data.applied.head().as_con()?;
        let package = if is_internal_module(&name.module) { "base" } else { "main" };
        let [name, module, package] = [name.name, name.module, ustr(package)].map(Type::symbol);
        let is_newtype = Type::con(wired::boolean(self.data.flavour == Flavour::Newtype));
        let variants = self.data.constructors.iter().map(|it| self.constructor(it)).collect::<Option<_>>()?;
        self.described(
            "D",
            self.promoted("MetaData", [name, module, package, is_newtype])?,
            self.joined(":+:", variants, "V1")?,
        )
    }

    fn constructor(&self, constructor: &Constructor) -> Option<Type> {
        let associativity = match constructor.fixity.associativity {
            Associativity::Left => "LeftAssociative",
            Associativity::Right => "RightAssociative",
            Associativity::None => "NotAssociative",
        };
        let fixity = match constructor.syntax {
            ConstructorSyntax::Infix => self
                .promoted("InfixI", [self.promoted(associativity, [])?, Type::natural(constructor.fixity.precedence)]),
            _ => self.promoted("PrefixI", []),
        };
        let is_record = Type::con(wired::boolean(constructor.syntax == ConstructorSyntax::Record));
        let meta = self.promoted("MetaCons", [Type::symbol(constructor.name.name), fixity?, is_record])?;
        let parameter = constructor.last_parameter().filter(|_| self.is_over_last_parameter);
        let fields = constructor.fields.iter().map(|field| self.field(field, parameter)).collect::<Option<_>>()?;
        // In GADT syntax a constructor has variables of its own.
        let mut renaming = Substitution::default();
        for (own, declared) in constructor.result.spine().1.into_iter().zip(self.data.applied.spine().1) {
            if let Some(own) = own.as_var() {
                renaming.insert(own, declared);
            }
        }
        self.described("C", meta, renaming.apply(self.joined(":*:", fields, "U1")?))
    }

    fn field(&self, field: &Field, parameter: Option<TyVar>) -> Option<Type> {
        let label = match field.label {
            Some(label) => self.promoted("Just", [Type::symbol(label.text)]),
            None => self.promoted("Nothing", []),
        };
        let [written, decided] =
            if field.strict { ["SourceStrict", "DecidedStrict"] } else { ["NoSourceStrictness", "DecidedLazy"] };
        let [unpacking, written, decided] =
            ["NoSourceUnpackedness", written, decided].map(|name| self.promoted(name, []));
        self.described(
            "S",
            self.promoted("MetaSel", [label?, unpacking?, written?, decided?])?,
            self.contents(field.ty, parameter)?,
        )
    }

    fn contents(&self, ty: Type, parameter: Option<TyVar>) -> Option<Type> {
        if !parameter.is_some_and(|parameter| ty.mentions(parameter)) {
            return self.ty("K1", [self.ty("R", [])?, ty]);
        }
        match ty.split_app() {
            None => self.ty("Par1", []),
            Some((function, last)) if matches!(last.shape(), Shape::Var(_)) => self.ty("Rec1", [function]),
            Some((function, last)) => self.ty(":.:", [function, self.contents(last, parameter)?]),
        }
    }
}
