//! `Coercible`: whether two types have one representation (Breitner et al., "Safe zero-cost coercions", 2014).

use crate::state::{Checker, Ev, Evidence, Origin};
use crate::{DataType, Definition, Flavour, Shape, Substitution, Type, wired};
use hsc_haskell_syntax::ast::Role;
use std::sync::Arc;

impl Checker<'_> {
    /// The data type or data instance that a normal type, perhaps short of its last arguments, is an instance of.
    pub fn data_type_of(&mut self, ty: Type) -> Option<Arc<DataType>> {
        let (name, arguments) = ty.as_applied_con()?;
        match &self.env.type_con(name)?.definition {
            Definition::Data(data) => Some(data.clone()),
            Definition::DataFamily => self.equations_of(name).may_match(&arguments).iter().find_map(|instance| {
                let head = &instance.head;
                let substitution = Substitution::matching(head.arguments.get(..arguments.len())?, &arguments)?;
                let has_kind = |guard: &crate::Binder| {
                    let found = match substitution.get(guard.var) {
                        Some(ty) => {
                            ty.as_var().map(|var| self.kind_of_variable(var)).unwrap_or_else(|| self.kind_of(ty))
                        }
                        None => return true,
                    };
                    guard.kind.may_equal(self.zonk(found))
                };
                head.guards.iter().all(has_kind).then_some(())?;
                self.env.data_type(instance.rhs.as_con()?)
            }),
            _ => None,
        }
    }

    /// What a newtype wraps. Missing arguments are dropped from both, where the wrapped type ends in them.
    pub fn unwrap_newtype(&mut self, ty: Type) -> Option<Type> {
        let data = self.data_type_of(ty).filter(|data| data.flavour == Flavour::Newtype)?;
        let constructor = data.constructors.first()?;
        let (mut outer, mut inner) = (constructor.result, constructor.fields.first()?.ty);
        for _ in ty.spine().1.len()..outer.spine().1.len() {
            let ((shorter, parameter), (rest, last)) = (outer.split_app()?, inner.split_app()?);
            if parameter != last || rest.mentions(parameter.as_var()?) {
                return None;
            }
            (outer, inner) = (shorter, rest);
        }
        Some(Substitution::matching(&[outer], &[ty])?.apply(inner))
    }

    /// A module that hides a constructor hides the representation with it.
    fn unwrap_visible_newtype(&mut self, ty: Type) -> Option<Type> {
        let constructor = self.data_type_of(ty)?.constructors.first()?.name;
        self.unwrap_newtype(ty).filter(|_| self.constructors_in_scope.contains(&constructor))
    }

    /// What a given lets a variable be replaced by.
    fn given_representation(&mut self, ty: Type) -> Option<Type> {
        let rank = |ty: Type| match *ty.head().shape() {
            Shape::Skolem(skolem) => Some((ty.spine().1.len(), Some(skolem))),
            Shape::Family(..) => Some((usize::MAX, None)),
            _ => None,
        };
        let givens = self.givens_headed(wired::TYPES.coercible);
        let mut pairs = givens.iter().filter_map(|given| given.predicate.operands_of(wired::TYPES.coercible));
        let whole = pairs.find_map(|(a, b)| {
            let (from, to) = if rank(a) >= rank(b) { (a, b) } else { (b, a) };
            (from == ty && to != ty && rank(from).is_some()).then_some(to)
        });
        whole.or_else(|| {
            let (function, argument) = ty.split_app().filter(|_| !givens.is_empty())?;
            Some(self.given_representation(function)?.app(argument))
        })
    }

    /// The type and what it unwraps to, step by step, until a newtype comes up again.
    fn representations(&mut self, ty: Type) -> Vec<Type> {
        let (mut chain, mut last) = (vec![ty], ty);
        while let Some(inner) = self.unwrap_visible_newtype(last).or_else(|| self.given_representation(last)) {
            last = self.normalise(inner);
            let repeats = chain.iter().any(|earlier| earlier.head() == last.head());
            chain.push(last);
            if repeats {
                break;
            }
        }
        chain
    }

    pub(super) fn prove_coercible(&mut self, predicate: Type, goal: Ev, origin: Origin) -> Option<Ev> {
        let (left, right) = predicate.operands_of(wired::TYPES.coercible)?;
        let parts = self.coercion_parts(left, right, origin)?;
        self.assumptions.solved.insert(predicate, goal);
        for (role, left, right) in parts {
            match role {
                Role::Nominal => self.equate(left, right, &origin.serving(predicate)),
                Role::Representational => {
                    self.derive(wired::TYPES.coercible.apps([left, right]), origin.serving(predicate));
                }
                Role::Phantom => {}
            }
        }
        Some(self.evidence.push(Evidence::Con(wired::unit())))
    }

    fn coercion_parts(&mut self, left: Type, right: Type, origin: Origin) -> Option<Vec<(Role, Type, Type)>> {
        let same = Role::Representational;
        if left == right {
            return Some(Vec::new());
        }
        let (lefts, rights) = (self.representations(left), self.representations(right));
        if lefts.iter().any(|left| rights.contains(left)) {
            return Some(Vec::new());
        }
        if lefts.len() + rights.len() > 2 {
            return Some(vec![(same, *lefts.last()?, *rights.last()?)]);
        }
        if left.is_forall() && right.is_forall() {
            let pairs = self.open_together(left, right, origin.span)?;
            return Some(pairs.into_iter().map(|(left, right)| (same, left, right)).collect());
        }
        let ((head, lefts), (other, rights)) = (left.spine(), right.spine());
        if head != other || lefts.len() != rights.len() || head.as_meta().is_some() {
            let ((f, a), (g, b)) = (left.split_app()?, right.split_app()?);
            let is_rigid_variable = |head: Type| matches!(head.shape(), Shape::Skolem(_));
            return (is_rigid_variable(head) || is_rigid_variable(other))
                .then(|| vec![(same, f, g), (Role::Nominal, a, b)]);
        }
        let role = |position| self.role_of(head, position);
        Some(lefts.into_iter().zip(rights).enumerate().map(|(at, (left, right))| (role(at), left, right)).collect())
    }

    pub fn role_of(&self, head: Type, position: usize) -> Role {
        if head == wired::TYPES.arrow {
            return Role::Representational;
        }
        let data = head.as_con().and_then(|name| self.env.data_type(name));
        data.and_then(|data| data.roles.get(position).copied()).unwrap_or(Role::Nominal)
    }
}
