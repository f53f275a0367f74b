//! Substitution for bound variables.

use super::{Binder, Contents, Shape, TyVar, Type};
use smallvec::SmallVec;

#[derive(Clone, Debug, Default)]
pub struct Substitution(SmallVec<[(TyVar, Type); 4]>);

impl Substitution {
    pub fn of(binders: &[Binder], types: impl IntoIterator<Item = Type>) -> Substitution {
        Substitution(binders.iter().map(|binder| binder.var).zip(types).collect())
    }

    pub fn insert(&mut self, var: TyVar, ty: Type) {
        self.0.push((var, ty));
    }

    pub fn get(&self, var: TyVar) -> Option<Type> {
        self.0.iter().rev().find(|(known, _)| known.unique == var.unique).map(|&(_, ty)| ty)
    }

    pub fn apply(&self, ty: Type) -> Type {
        if !ty.has(Contents::VAR) || self.0.is_empty() {
            return ty;
        }
        let binds = |binders: &[Binder], var| binders.iter().any(|binder| binder.var == var);
        match ty.shape() {
            Shape::Var(var) => self.get(*var).unwrap_or(ty),
            // A synonym that is expanded inside itself repeats its binders.
            Shape::Forall(binders, ..) if self.0.iter().any(|&(var, _)| binds(binders, var)) => {
                let free = Substitution(self.0.iter().copied().filter(|&(var, _)| !binds(binders, var)).collect());
                free.apply(ty)
            }
            _ => ty.map(|child| self.apply(child)),
        }
    }

    pub fn apply_all(&self, types: &[Type]) -> Vec<Type> {
        types.iter().map(|&ty| self.apply(ty)).collect()
    }
}
