//! Chooses among the instances of a class, by GHC's rules for overlap.

use crate::state::{Checker, Ev, Evidence, Origin, Rigidity};
use crate::{Binder, Contents, Instance, Shape, Substitution, Type, Unifier};
use hsc_haskell_syntax::ast::{Global, Overlap};
use std::sync::Arc;

pub(super) enum Choice {
    One(Arc<Instance>, Substitution),
    None,
    /// Several match, or another might once more is known.
    Undecided(Vec<Arc<Instance>>),
}

impl Instance {
    fn is_incoherent(&self) -> bool {
        self.overlap == Some(Overlap::Incoherent)
    }
}

impl Checker<'_> {
    fn yields(&mut self, instance: &Instance, other: &Instance) -> bool {
        let permitted = !matches!(instance.overlap, None | Some(Overlap::Overlapping))
            || !matches!(other.overlap, None | Some(Overlap::Overlappable));
        permitted
            && instance.name != other.name
            && self.covers(&instance.head, &other.head)
            && !self.covers(&other.head, &instance.head)
    }

    pub(super) fn choose_instance(&mut self, class: Global, arguments: &[Type]) -> Choice {
        let mut matching = Vec::new();
        for instance in self.instances_of(class).may_match(arguments) {
            matching.extend(self.match_head(&instance.head, arguments).map(|substitution| (instance, substitution)));
        }
        let mut best: Vec<_> =
            matching.iter().filter(|it| !matching.iter().any(|by| self.yields(&it.0, &by.0))).collect();
        if best.iter().all(|it| it.0.is_incoherent()) {
            best.truncate(1);
        } else {
            best.retain(|it| !it.0.is_incoherent());
        }
        let (chosen, substitution) = match best[..] {
            [] => return Choice::None,
            [only] => only.clone(),
            _ => return Choice::Undecided(best.iter().map(|it| it.0.clone()).collect()),
        };
        let may_vary = Contents::META.with(Contents::SKOLEM).with(Contents::FAMILY);
        if !chosen.is_incoherent() && arguments.iter().any(|argument| argument.has(may_vary)) {
            for rival in self.instances_of(class).may_unify(arguments) {
                let is_other = !rival.is_incoherent() && matching.iter().all(|it| it.0.name != rival.name);
                if is_other && self.could_apply(&rival, arguments) {
                    return Choice::Undecided(vec![chosen, rival]);
                }
            }
        }
        Choice::One(chosen, substitution)
    }

    fn could_apply(&mut self, instance: &Instance, arguments: &[Type]) -> bool {
        let mut sealed = Vec::new();
        for argument in arguments {
            argument.any(Contents::SKOLEM, &mut |part| {
                let is_sealed =
                    matches!(*part.shape(), Shape::Skolem(it) if self.skolems[it].rigidity != Rigidity::Signature);
                sealed.extend(is_sealed.then_some(part));
                false
            });
        }
        self.unify_head(&mut Unifier::new(&|ty| !sealed.contains(&ty)), &instance.head, arguments)
    }

    pub fn complete_with_metas(&mut self, binders: &[Binder], substitution: &mut Substitution) {
        for binder in binders {
            if substitution.get(binder.var).is_none() {
                substitution.insert(binder.var, self.fresh());
            }
        }
    }

    pub(super) fn prove_by_instance(
        &mut self,
        predicate: Type,
        class: Global,
        arguments: &[Type],
        goal: Ev,
        origin: Origin,
    ) -> Option<Ev> {
        let Choice::One(instance, mut substitution) = self.choose_instance(class, arguments) else { return None };
        if !instance.context.is_empty() {
            self.complete_with_metas(&instance.head.binders, &mut substitution);
            self.assumptions.solved.insert(predicate, goal);
        }
        let dictionaries = self.derive_all(&instance.context, &substitution, origin.serving(predicate));
        Some(self.applied_evidence(Evidence::Global(instance.name), dictionaries))
    }
}
