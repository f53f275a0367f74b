//! Whether a data type only gives or only takes values of a parameter.

use crate::state::Checker;
use crate::{Shape, TyVar, Type, wired};
use hsc_haskell_syntax::ast::{Global, Role};
use rustc_hash::FxHashSet;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Variance {
    Covariant,
    Contravariant,
}

impl Variance {
    fn opposite(self) -> Variance {
        if self == Variance::Covariant { Variance::Contravariant } else { Variance::Covariant }
    }
}

/// The questions that are being answered, which a recursive type may take as answered.
type Assumed = FxHashSet<(Global, usize, Variance)>;

impl Checker<'_> {
    /// `None` for a parameter that is used both ways, or whose use cannot be seen.
    pub(super) fn variance(&self, name: Global, position: usize) -> Option<Variance> {
        let holds = |&variance: &Variance| self.varies(name, position, variance, &mut Assumed::default());
        [Variance::Covariant, Variance::Contravariant].into_iter().find(holds)
    }

    fn varies(&self, name: Global, position: usize, variance: Variance, assumed: &mut Assumed) -> bool {
        if Type::con(name) == wired::TYPES.io {
            return variance == Variance::Covariant;
        }
        let Some(data) = self.env.data_type(name) else { return false };
        // With any other role the fields do not tell what the parameter means, as in `Set` and `Ptr`.
        if data.roles.get(position) != Some(&Role::Representational) {
            return false;
        }
        if !assumed.insert((name, position, variance)) {
            return true;
        }
        let mut is_used = false;
        let holds = data.constructors.iter().all(|constructor| {
            let parameter = constructor.result.spine().1.get(position).and_then(|argument| argument.as_var());
            parameter.filter(|_| constructor.is_plain()).is_some_and(|parameter| {
                is_used |= constructor.field_types().any(|field| field.mentions(parameter));
                constructor.field_types().all(|field| self.occurs_only(parameter, field, variance, assumed))
            })
        });
        assumed.remove(&(name, position, variance));
        holds && is_used
    }

    fn occurs_only(&self, var: TyVar, ty: Type, variance: Variance, assumed: &mut Assumed) -> bool {
        match ty.shape() {
            _ if !ty.mentions(var) => true,
            _ if let Some((_, body)) = ty.as_exists() => self.occurs_only(var, body, variance, assumed),
            Shape::Var(_) => variance == Variance::Covariant,
            &Shape::Function(argument, result) => {
                self.occurs_only(var, argument, variance.opposite(), assumed)
                    && self.occurs_only(var, result, variance, assumed)
            }
            Shape::Forall(_, context, body) => {
                !context.iter().any(|it| it.mentions(var)) && self.occurs_only(var, *body, variance, assumed)
            }
            _ => ty.as_applied_con().is_some_and(|(name, arguments)| {
                arguments.iter().enumerate().filter(|it| it.1.mentions(var)).all(|(position, &argument)| {
                    [(Variance::Covariant, variance), (Variance::Contravariant, variance.opposite())].into_iter().any(
                        |(outer, inner)| {
                            self.occurs_only(var, argument, inner, assumed)
                                && self.varies(name, position, outer, assumed)
                        },
                    )
                })
            }),
        }
    }
}
