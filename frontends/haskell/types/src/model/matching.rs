//! Matching and unification that change nothing: the questions that choosing an instance or an equation asks.

use super::{Contents, Equation, Head, Shape, Substitution, Type};
use rustc_hash::FxHashMap;

impl Substitution {
    /// Extends the substitution so that it turns `pattern` into `target`, if it can.
    pub fn matches(&mut self, pattern: Type, target: Type) -> bool {
        if !pattern.has(Contents::VAR) {
            return pattern == target;
        }
        match (pattern.shape(), target.shape()) {
            (&Shape::Var(var), _) => match self.get(var) {
                Some(known) => known == target,
                None => {
                    self.insert(var, target);
                    true
                }
            },
            (Shape::Family(name, patterns), Shape::Family(other, targets)) => {
                name == other && self.matches_all(patterns, targets)
            }
            _ => match (pattern.split_app(), target.split_app()) {
                (Some((f, a)), Some((g, b))) => self.matches(f, g) && self.matches(a, b),
                _ => false,
            },
        }
    }

    pub fn matches_all(&mut self, patterns: &[Type], targets: &[Type]) -> bool {
        patterns.len() == targets.len() && patterns.iter().zip(targets).all(|(&p, &t)| self.matches(p, t))
    }

    pub fn matching(patterns: &[Type], targets: &[Type]) -> Option<Substitution> {
        let mut substitution = Substitution::default();
        substitution.matches_all(patterns, targets).then_some(substitution)
    }
}

/// Whether two lists of types could be equal for some meaning of their variables and family applications.
pub fn unifiable(left: &[Type], right: &[Type]) -> bool {
    Unifier::new(&|_| true).unify_all(left, right)
}

pub struct Unifier<'a> {
    /// Which variables and family applications may stand for something else.
    flexible: &'a dyn Fn(Type) -> bool,
    bound: FxHashMap<Type, Type>,
}

const VARIABLE: Contents = Contents::VAR.with(Contents::SKOLEM).with(Contents::META).with(Contents::FAMILY);

impl<'a> Unifier<'a> {
    pub fn new(flexible: &'a dyn Fn(Type) -> bool) -> Unifier<'a> {
        Unifier { flexible, bound: FxHashMap::default() }
    }

    fn follow(&self, ty: Type) -> Type {
        self.bound.get(&ty).map_or(ty, |&next| self.follow(next))
    }

    pub fn apply(&self, ty: Type) -> Type {
        if ty.has(VARIABLE) { self.follow(ty).map(|child| self.apply(child)) } else { ty }
    }

    fn is_flexible(&self, ty: Type) -> bool {
        matches!(ty.shape(), Shape::Var(_) | Shape::Skolem(_) | Shape::Meta(_) | Shape::Family(..))
            && (self.flexible)(ty)
    }

    /// An infinite solution counts as a solution, since a family may loop.
    fn unify(&mut self, left: Type, right: Type) -> bool {
        let (left, right) = (self.follow(left), self.follow(right));
        if left == right {
            return true;
        }
        if let Some((variable, ty)) = [(left, right), (right, left)].into_iter().find(|&(v, _)| self.is_flexible(v)) {
            if !self.apply(ty).any(VARIABLE, &mut |part| part == variable) {
                self.bound.insert(variable, ty);
            }
            return true;
        }
        match (left.split_app(), right.split_app()) {
            (Some((f, a)), Some((g, b))) => self.unify(f, g) && self.unify(a, b),
            _ => false,
        }
    }

    pub fn unify_all(&mut self, left: &[Type], right: &[Type]) -> bool {
        left.iter().zip(right).all(|(&left, &right)| self.unify(left, right))
    }
}

impl Equation {
    /// Whether the two agree wherever both apply.
    pub(crate) fn is_compatible_with(&self, other: &Equation) -> bool {
        let mut unifier = Unifier::new(&|ty| ty.as_var().is_some());
        !self.head.has_kinds_of(&other.head)
            || !unifier.unify_all(&self.head.arguments, &other.head.arguments)
            || unifier.apply(self.rhs) == unifier.apply(other.rhs)
    }
}

impl Head {
    /// Whether this matches all that the other does.
    pub(crate) fn covers(&self, other: &Head) -> bool {
        Substitution::matching(&self.arguments, &other.arguments).is_some()
    }

    /// Whether some arguments could have the kinds that both ask for.
    pub(crate) fn has_kinds_of(&self, other: &Head) -> bool {
        self.kinds.iter().all(|&(at, kind)| other.kinds.iter().all(|it| it.0 != at || unifiable(&[kind], &[it.1])))
    }
}
