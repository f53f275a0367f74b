//! Unification. What cannot be settled on the spot becomes a wanted equality, so errors are all found in one place.

use crate::state::{Cause, Checker, Goal, Origin, Rigidity};
use crate::{Binder, Contents, Meta, Mode, Shape, Substitution, Type};
use hsc_diagnostics::Span;

/// Breaking a cycle may only expose another; this many are tried.
const MOST_CYCLES: u32 = 4;

impl Checker<'_> {
    /// The expression at `span` has the type `found`, and must have the type `expected`.
    pub fn unify(&mut self, found: Type, expected: Type, span: Span) {
        self.equate(found, expected, &Origin::new(span, Cause::Expression { found, expected }));
    }

    pub fn equate(&mut self, left: Type, right: Type, origin: &Origin) {
        if left == right || self.equate_layers(left, right, origin) {
            return;
        }
        let (left, right) = (self.head_normal(left), self.head_normal(right));
        if left != right && !self.equate_heads(left, right, origin) && !self.is_assumed_contradiction(left, right) {
            self.emit(Goal::Equal(left, right), *origin);
        }
    }

    fn equate_heads(&mut self, left: Type, right: Type, origin: &Origin) -> bool {
        match (left.shape(), right.shape()) {
            (&Shape::Meta(a), &Shape::Meta(b)) => {
                let rank = |meta: Meta| (self.metas[meta].is_open, self.metas[meta].level, meta);
                let (first, second) = if rank(a) > rank(b) { ((a, right), (b, left)) } else { ((b, left), (a, right)) };
                self.bind(first.0, first.1) || self.bind(second.0, second.1)
            }
            (&Shape::Meta(meta), _) => self.bind(meta, right),
            (_, &Shape::Meta(meta)) => self.bind(meta, left),
            (&Shape::Function(a, r), &Shape::Function(b, s)) => {
                self.equate(a, b, origin);
                self.equate(r, s, origin);
                true
            }
            (Shape::Forall(..), Shape::Forall(..)) => match self.open_together(left, right, origin.span) {
                Some(pairs) => {
                    pairs.into_iter().for_each(|(left, right)| self.equate(left, right, origin));
                    true
                }
                None => false,
            },
            _ => {
                left.decompose(right).map(|parts| parts.map(|(left, right)| self.equate(left, right, origin))).is_some()
            }
        }
    }

    fn is_assumed_contradiction(&mut self, left: Type, right: Type) -> bool {
        !self.assumptions.contradictions.is_empty() && {
            let pair = (self.normalise(left), self.normalise(right));
            self.assumptions.contradictions.contains(&pair)
        }
    }

    /// Pairs the contexts and bodies of two quantified types, over the same new skolems.
    pub(super) fn open_together(&mut self, left: Type, right: Type, span: Span) -> Option<Vec<(Type, Type)>> {
        let written = |ty: Type| -> Vec<Binder> {
            ty.split_forall().0.iter().filter(|binder| binder.mode != Mode::Inferred).copied().collect()
        };
        let (left, right) = (self.zonk(left), self.zonk(right));
        let (left_binders, right_binders) = (written(left), written(right));
        if left_binders.len() != right_binders.len() || left.split_forall().1.len() != right.split_forall().1.len() {
            return None;
        }
        self.level += 1;
        let skolems: Vec<Type> =
            left_binders.iter().map(|b| self.fresh_skolem(b.var.name, b.kind, span, Rigidity::Signature)).collect();
        self.level -= 1;
        let parts = |ty: Type, binders: &[Binder]| {
            let (substitution, (_, context, body)) = (Substitution::of(binders, skolems.clone()), ty.split_forall());
            context.iter().copied().chain([body]).map(move |part| substitution.apply(part))
        };
        Some(parts(left, &left_binders).zip(parts(right, &right_binders)).collect())
    }

    /// Turns `t ~ T (F t)` into `t ~ T u` and `F t ~ u`, so that `t` can be solved and `F t` may then reduce.
    pub(super) fn break_cycle(&mut self, left: Type, right: Type, origin: Origin) -> (Type, Type) {
        let (left, right) = (self.head_normal(left), self.head_normal(right));
        let (meta, ty) = if left.as_meta().is_some() { (left, right) } else { (right, left) };
        if origin.depth >= MOST_CYCLES
            || !meta.as_meta().is_some_and(|it| self.is_touchable(it))
            || ty.split_app().is_none()
        {
            return (left, right);
        }
        let ty = self.normalise(ty);
        let ty = self.without_families_of(meta, ty, Origin { depth: origin.depth + 1, ..origin });
        if meta == left { (meta, ty) } else { (ty, meta) }
    }

    fn without_families_of(&mut self, meta: Type, ty: Type, origin: Origin) -> Type {
        match ty.shape() {
            _ if !ty.has(Contents::FAMILY) || !ty.any(Contents::META, &mut |part| part == meta) => ty,
            Shape::Family(..) => {
                let result = self.fresh();
                self.emit(Goal::Equal(ty, result), origin);
                result
            }
            _ => ty.map(|child| self.without_families_of(meta, child, origin)),
        }
    }

    fn is_touchable(&self, meta: Meta) -> bool {
        self.metas[meta].level >= self.equality_level
    }

    pub(super) fn bind(&mut self, meta: Meta, mut ty: Type) -> bool {
        if !self.is_touchable(meta) {
            return false;
        }
        self.size.start_traversal();
        if !self.admit(meta, ty) {
            // What is in the way may disappear when families reduce.
            ty = self.normalise(ty);
            self.size.start_traversal();
            if !self.admit(meta, ty) {
                return false;
            }
        }
        self.solve_meta(meta, if self.size.is_spent() { crate::wired::any() } else { ty });
        true
    }

    /// Whether `meta` may stand for `ty`, whose own metas then take on its restrictions. See Note [Levels].
    fn admit(&mut self, meta: Meta, ty: Type) -> bool {
        if !ty.has(Contents::META.with(Contents::SKOLEM).with(Contents::FORALL)) || !self.size.visit() {
            return true;
        }
        let (level, is_open) = (self.metas[meta].level, self.metas[meta].is_open);
        match *ty.shape() {
            Shape::Meta(other) if let Some(solution) = self.metas[other].solution => self.admit(meta, solution),
            Shape::Meta(other) => {
                self.promote(other, level);
                self.metas[other].is_open &= is_open;
                other != meta
            }
            Shape::Skolem(skolem) => self.skolems[skolem].level <= level,
            Shape::Forall(..) if !is_open => false,
            Shape::Forall(_, ref context, body) => context.iter().chain([&body]).all(|&part| self.admit(meta, part)),
            _ => {
                let mut admitted = true;
                ty.each_child(|child| admitted = admitted && self.admit(meta, child));
                admitted
            }
        }
    }
}
