//! Matching and unification that change nothing: the questions that choosing an instance or an equation asks.

use super::{Contents, Shape, Substitution, Type};
use rustc_hash::FxHashMap;

impl Type {
    /// The pairs that are equal if these two applications are; nothing if they have different constructors.
    pub(crate) fn decompose(self, other: Type) -> Option<[(Type, Type); 2]> {
        let ((f, a), (g, b)) = (self.split_app()?, other.split_app()?);
        let clash = f.head().as_con().zip(g.head().as_con()).is_some_and(|(one, other)| one != other);
        (!clash).then_some([(f, g), (a, b)])
    }

    /// Whether the two are equal for some meaning of their variables and families.
    pub(crate) fn may_equal(self, other: Type) -> bool {
        Unifier::new(&|_| true).unify(self, other)
    }
}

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
