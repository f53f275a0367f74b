//! Pattern functors as types.
//!
//! Note [Layers]
//! A pattern functor is a type of the library's kind `PatternFunctor`, built from one constructor for each
//! [`FunctorForm`]. The source applies it, `f a b`, and that is read as the family application `Layer f a b`. A layer
//! of `g + h` reduces to an `Either` and one of `g * h` to a pair, so the values of layers are ordinary ones.

use super::{Arguments, Shape, Type};
use hsc_haskell_syntax::ast::{FunctorForm, Global, Namespace, POLYTYPIC_MODULE, polytypic_entity};

/// Whether `name` is this entity of the polytypic library.
pub fn is_polytypic(name: Global, entity: &str) -> bool {
    name.name == entity && name.module == POLYTYPIC_MODULE
}

pub fn polytypic_type(name: &str) -> Type {
    Type::con(polytypic_entity(name, Namespace::Type))
}

/// `functor parameter recursive`
#[derive(Clone, Copy)]
pub struct Layer {
    pub functor: Type,
    pub parameter: Type,
    pub recursive: Type,
}

impl Layer {
    pub fn ty(self) -> Type {
        let arguments = vec![self.functor, self.parameter, self.recursive];
        Type::new(Shape::Family(polytypic_entity("Layer", Namespace::Type), arguments))
    }
}

impl Type {
    pub(crate) fn functor(form: FunctorForm, parts: impl IntoIterator<Item = Type>) -> Type {
        Type::con(polytypic_entity(form.type_name(), Namespace::Value)).apps(parts)
    }

    pub(crate) fn as_functor(self) -> Option<(FunctorForm, Arguments)> {
        let (name, parts) = self.as_applied_con()?;
        Some((FunctorForm::ALL.into_iter().find(|form| is_polytypic(name, form.type_name()))?, parts))
    }

    pub(crate) fn as_layer(self) -> Option<Layer> {
        match self.shape() {
            Shape::Family(name, parts) if is_polytypic(*name, "Layer") => {
                Some(Layer { functor: parts[0], parameter: parts[1], recursive: parts[2] })
            }
            _ => None,
        }
    }

    /// The `d` of `FunctorOf d`.
    pub(crate) fn as_functor_of(self) -> Option<Type> {
        match self.shape() {
            Shape::Family(name, parts) if is_polytypic(*name, "FunctorOf") => parts.first().copied(),
            _ => None,
        }
    }
}
