//! Solves what polytypic programs want, after Jansson and Jeuring, "PolyP: a polytypic programming language
//! extension" (1997). See Note [Layers].
//!
//! Note [Layers meet before they unfold]
//! In `cata (\layer -> deepest layer) tree`, only `f a Int ~ FunctorOf Tree e Int` tells which functor `deepest` is
//! for. Once the right side has become `Either () (Int, (e, Int))`, that is lost. So two layers are compared as they
//! stand, a meta takes a layer as it stands, and a layer unfolds only as far as the other side needs.

mod defaults;
mod instance;
mod regular;

use crate::state::{Checker, Origin};
use crate::{Layer, Type, is_polytypic, wired};
use hsc_haskell_syntax::ast::{FunctorForm, Global};

impl Checker<'_> {
    pub(super) fn reduce_polytypic(&mut self, family: Global, arguments: &[Type]) -> Option<Type> {
        match *arguments {
            [datatype] if is_polytypic(family, "FunctorOf") => self.pattern_functor(datatype)?.ok(),
            [functor, parameter, recursive] if is_polytypic(family, "Layer") => {
                self.unfold(Layer { functor, parameter, recursive })
            }
            _ => None,
        }
    }

    /// One step of a layer's reduction, if its functor is known.
    fn unfold(&mut self, layer: Layer) -> Option<Type> {
        let (form, parts) = self.normalise(layer.functor).as_functor()?;
        let of = |functor| Layer { functor, ..layer }.ty();
        Some(match (form, &parts[..]) {
            (FunctorForm::Sum, &[left, right]) => Type::con(self.known.ty("Either")?).apps([of(left), of(right)]),
            (FunctorForm::Product, &[left, right]) => wired::tuple(&[of(left), of(right)]),
            (FunctorForm::Empty, []) => wired::TYPES.unit,
            (FunctorForm::Par, []) => layer.parameter,
            (FunctorForm::Rec, []) => layer.recursive,
            (FunctorForm::Compose, &[datatype, inner]) => datatype.app(of(inner)),
            (FunctorForm::Const, &[constant]) => constant,
            _ => return None,
        })
    }

    /// A type as a message shows it: a layer whose functor is known is the sums and pairs that it stands for.
    pub(super) fn with_layers_unfolded(&mut self, ty: Type) -> Type {
        match ty.as_layer().and_then(|layer| self.unfold(layer)) {
            Some(unfolded) => self.with_layers_unfolded(unfolded),
            None if ty.has(crate::Contents::FAMILY) => ty.map(|child| self.with_layers_unfolded(child)),
            None => ty,
        }
    }

    /// Deals with an equality if a side is a layer, and says whether it did. See Note [Layers meet before they unfold].
    pub(super) fn equate_layers(&mut self, left: Type, right: Type, origin: &Origin) -> bool {
        let sides = [self.resolve(left), self.resolve(right)];
        let layers = sides.map(Type::as_layer);
        match (sides.map(Type::as_meta), layers) {
            (_, [None, None]) => return false,
            ([Some(meta), _], _) => return self.bind(meta, sides[1]),
            ([_, Some(meta)], _) => return self.bind(meta, sides[0]),
            _ => {}
        }
        let unfolded = layers.map(|layer| self.unfold(layer?));
        if let [Some(one), Some(other)] = layers {
            let functors = [self.resolve(one.functor), self.resolve(other.functor)];
            if let [Some(one), Some(other)] = functors.map(Type::as_functor_of) {
                self.kindred_datatypes.push((one, other));
            }
            if unfolded == [None, None] || functors.iter().any(|functor| functor.as_meta().is_some()) {
                self.equate_functors(functors, origin);
                self.equate(one.parameter, other.parameter, origin);
                self.equate(one.recursive, other.recursive, origin);
                return true;
            }
        }
        if unfolded != [None, None] {
            self.equate(unfolded[0].unwrap_or(sides[0]), unfolded[1].unwrap_or(sides[1]), origin);
        }
        unfolded != [None, None]
    }

    /// A meta takes `FunctorOf d` unreduced, so that it still tells which datatype it came from.
    fn equate_functors(&mut self, [one, other]: [Type; 2], origin: &Origin) {
        let mut binds = |meta: Type, to: Type| meta != to && meta.as_meta().is_some_and(|meta| self.bind(meta, to));
        if !binds(one, other) && !binds(other, one) {
            self.equate(one, other, origin);
        }
    }
}
