//! The pattern functor of a datatype, or the reason why it has none.

use crate::state::Checker;
use crate::{Constructor, DataType, Definition, Shape, Substitution, TyVar, Type};
use hsc_haskell_syntax::ast::{FunctorForm, Global};
use rustc_hash::FxHashSet;

/// Reads the fields of one constructor as functors.
struct Reader<'c> {
    either: Option<Global>,
    /// The constructor's result, which each recursive field must equal.
    whole: Type,
    parameter: TyVar,
    /// The type constructors named on the left of an `@`.
    containers: &'c mut Vec<Global>,
}

fn constructors_in(ty: Type) -> Vec<Global> {
    let mut found = Vec::from_iter(ty.as_con());
    ty.each_child(|child| found.extend(constructors_in(child)));
    found
}

/// Nested to the right.
fn joined(form: FunctorForm, parts: Vec<Type>) -> Option<Type> {
    parts.into_iter().rev().reduce(|right, left| Type::functor(form, [left, right]))
}

impl Reader<'_> {
    fn is_constant(&self, ty: Type) -> bool {
        !ty.mentions(self.parameter) && !constructors_in(ty).iter().any(|&it| Type::con(it) == self.whole.head())
    }

    /// An error says what the constructor does that it must not.
    fn field(&mut self, ty: Type) -> Result<Type, String> {
        let ((head, parts), parameter) = (ty.spine(), self.parameter.name);
        let form = match *ty.shape() {
            _ if ty == self.whole => return Ok(Type::functor(FunctorForm::Rec, [])),
            _ if self.is_constant(ty) => return Ok(Type::functor(FunctorForm::Const, [ty])),
            _ if head == self.whole.head() => {
                return Err(format!("recurses at `{ty}`, with other arguments than `{}` has", self.whole));
            }
            Shape::Var(_) => return Ok(Type::functor(FunctorForm::Par, [])),
            Shape::Function(..) => return Err(format!("holds the function `{ty}`, which is not of a constant type")),
            Shape::App(..) if parts.len() == 2 && ty.as_tuple().is_some() => FunctorForm::Product,
            Shape::App(..) if parts.len() == 2 && head.as_con() == self.either => FunctorForm::Sum,
            Shape::App(container, element) if self.is_constant(container) => {
                self.containers.extend(constructors_in(container));
                return Ok(Type::functor(FunctorForm::Compose, [container, self.field(element)?]));
            }
            _ => {
                let whole = self.whole;
                return Err(format!(
                    "holds `{ty}`, where `{parameter}` or `{whole}` is not a datatype's last argument"
                ));
            }
        };
        Ok(Type::functor(form, [self.field(parts[0])?, self.field(parts[1])?]))
    }
}

impl Checker<'_> {
    /// For a normal type that lacks its last argument: its functor, or why it is not regular. `None` if more must be
    /// known of it first.
    pub(super) fn pattern_functor(&mut self, datatype: Type) -> Option<Result<Type, String>> {
        let name = datatype.head().as_con()?;
        let applied = datatype.app(Type::var(self.fresh_type_var("a")));
        let Some(data) = self.data_type_of(applied) else {
            let is_family = matches!(self.env.type_con(name)?.definition, Definition::DataFamily);
            return (!is_family).then(|| Err("it is not defined by constructors".into()));
        };
        let mut containers = Vec::new();
        let alternative = |constructor: &Constructor| {
            let functor = self.constructor_functor(constructor, &mut containers)?;
            Ok(Substitution::matching(&[constructor.result], &[applied]).unwrap_or_default().apply(functor))
        };
        let alternatives: Result<Vec<Type>, String> = data.constructors.iter().map(alternative).collect();
        Some(alternatives.and_then(|alternatives| match self.leading_back(&data, &containers) {
            Some(other) => Err(format!("it is mutually recursive with `{}`", other.name)),
            None => joined(FunctorForm::Sum, alternatives).ok_or_else(|| "it has no constructors".into()),
        }))
    }

    fn constructor_functor(&self, constructor: &Constructor, containers: &mut Vec<Global>) -> Result<Type, String> {
        let fault = |what: String| format!("its constructor `{}` {what}", constructor.name.name);
        let Some(parameter) = constructor.last_parameter().filter(|_| constructor.is_plain()) else {
            return Err(fault("has a context, a hidden type or a refined result".into()));
        };
        let mut reader = Reader { either: self.known.ty("Either"), whole: constructor.result, parameter, containers };
        let fields = constructor.field_types().map(|ty| reader.field(ty)).collect::<Result<_, _>>().map_err(fault)?;
        Ok(joined(FunctorForm::Product, fields).unwrap_or_else(|| Type::functor(FunctorForm::Empty, [])))
    }

    /// The first of a datatype's containers that is itself defined through that datatype.
    fn leading_back(&self, data: &DataType, containers: &[Global]) -> Option<Global> {
        let mut seen = FxHashSet::default();
        containers.iter().copied().find(|&container| {
            let mut pending = vec![container];
            while let Some(next) = pending.pop() {
                if let Some(inner) = self.env.data_type(next).filter(|_| seen.insert(next)) {
                    inner.constructors.iter().for_each(|it| _ = self.constructor_functor(it, &mut pending));
                }
            }
            seen.contains(&data.name)
        })
    }
}
