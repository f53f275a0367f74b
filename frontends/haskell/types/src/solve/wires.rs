//! The family `Wires tensor unit t`: the type `t` of guest code, with a generalised arrow's pairs for Haskell's.

use crate::state::{Checker, Constraints, Goal};
use crate::{Contents, Shape, Type, wired};
use hsc_haskell_syntax::ast::{CODE_MODULE, Global, Namespace, code_entity};

fn is_wires(family: Global) -> bool {
    family.name == "Wires" && family.module == CODE_MODULE
}

/// `Opaque t` is a guest type whose wires are `t`.
fn opaque() -> Type {
    Type::con(code_entity("Opaque", Namespace::Type))
}

impl Checker<'_> {
    pub(super) fn reduce_wires(&self, family: Global, arguments: &[Type]) -> Option<Type> {
        let (&[tensor, unit, ty], true) = (arguments, is_wires(family)) else { return None };
        let pair = Type::con(Global::tuple(2, Namespace::Type));
        let wires = |part| Type::new(Shape::Family(family, vec![tensor, unit, part]));
        let (head, parts) = ty.spine();
        Some(match head.as_con() {
            _ if head == opaque() => *parts.first()?,
            _ if tensor == pair && unit == wired::TYPES.unit => ty,
            _ if tensor.has(Contents::META) || unit.has(Contents::META) => return None,
            _ if head == wired::TYPES.unit => unit,
            _ if head == pair => tensor.apps(parts.into_iter().map(wires)),
            Some(name) if Some(name) == self.known.ty("Either") => head.apps(parts.into_iter().map(wires)),
            Some(_) => ty,
            None => return None,
        })
    }

    /// Code that is polymorphic in a type can have any wires for it.
    pub(super) fn default_wires(&mut self, unsolved: &Constraints) {
        unsolved.each(&mut |wanted, _| {
            let Goal::Equal(left, right) = wanted.goal else { return };
            for (one, wires) in [(left, right), (right, left)] {
                let wires = self.zonk(wires);
                if let Shape::Family(family, arguments) = self.zonk(one).shape()
                    && is_wires(*family)
                    && let Some(meta) = arguments[2].as_meta()
                    && !matches!(wires.shape(), Shape::Family(..))
                {
                    let is_plain = self.reduce_wires(*family, &[arguments[0], arguments[1], wires]) == Some(wires);
                    self.bind(meta, if is_plain { wires } else { opaque().app(wires) });
                }
            }
        });
    }
}
