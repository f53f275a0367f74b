//! `LocalInstances`: chooses among the instances of `let` and `where`, the givens around them, and the global ones.
//!
//! A local instance is a given whose predicate is marked by [`wired::local_instance`]. So it has its place among the
//! ordinary givens, and whichever is innermost wins.

use crate::state::{Checker, Constraints, Ev, Evidence, Given, Origin};
use crate::{Class, Dependency, Meta, Shape, Substitution, Type, Unifier, wired};

pub(super) enum Local {
    Solves(Ev),
    /// One may apply once more is known, or several of one block do.
    Undecided,
    Absent,
}

fn might_become(general: Type, predicate: Type) -> bool {
    let flexible = |ty: Type| matches!(ty.shape(), Shape::Meta(_) | Shape::Var(_));
    Unifier::new(&flexible).unify_all(&[general], &[predicate])
}

/// The head of the local instance that a given is, if it is one.
fn head_of(given: Type) -> Option<Type> {
    Some(given.as_local_instance()?.split_forall().2)
}

/// The heads of the local instances among some givens that are for this constraint.
pub(super) fn matching_heads(givens: &[Type], predicate: Type) -> Vec<Type> {
    let heads = givens.iter().filter_map(|&given| head_of(given));
    heads.filter(|&head| Substitution::matching(&[head], &[predicate]).is_some()).collect()
}

impl Checker<'_> {
    pub(super) fn prove_by_local_instance(&mut self, predicate: Type, goal: Ev, origin: Origin) -> Local {
        let givens = self.givens_for(predicate, self.assumptions.dictionaries.clone());
        if givens.iter().all(|given| head_of(given.predicate).is_none()) {
            return self.await_surroundings(predicate);
        }
        let innermost = givens[0];
        if innermost.predicate == predicate {
            return Local::Solves(innermost.evidence);
        }
        let has_rival = givens.get(1).is_some_and(|&next| self.are_of_one_block(innermost, next));
        match head_of(innermost.predicate).and_then(|head| Substitution::matching(&[head], &[predicate])) {
            Some(substitution) if !has_rival => {
                Local::Solves(self.apply_local(innermost, substitution, (predicate, goal), origin))
            }
            _ => Local::Undecided,
        }
    }

    /// Lets the innermost local instance for the determining types say what they determine. Tells whether there is one,
    /// or may be.
    pub(super) fn improve_by_local_instance(
        &mut self,
        class: &Class,
        dependency: &Dependency,
        arguments: &[Type],
    ) -> bool {
        let (from, to) = dependency.sides(arguments);
        let around = self.frames.iter().flat_map(|frame| &frame.givens).chain(&self.assumptions.dictionaries);
        let schemes: Vec<Type> = around.filter_map(|given| given.predicate.as_local_instance()).collect();
        for scheme in schemes.into_iter().rev().filter(|scheme| scheme.split_forall().2.head() == Type::con(class.name))
        {
            let (binders, _, head) = self.normalise(scheme).split_forall();
            let (pattern, result) = dependency.sides(&head.spine().1);
            if let Some(mut substitution) = Substitution::matching(&pattern, &from) {
                self.complete_with_metas(binders, &mut substitution);
                self.suggest(&[&to[..], &from].concat(), &substitution.apply_all(&result));
                return true;
            }
            if might_become(wired::tuple(&pattern), wired::tuple(&from)) {
                return true;
            }
        }
        false
    }

    /// The givens around the constraints on a meta.
    pub(super) fn local_instances_around(&mut self, unsolved: &Constraints, meta: Meta) -> Vec<Type> {
        let mut givens = Vec::new();
        if self.utrecht.has_local_instances {
            unsolved.each(&mut |wanted, around| {
                if self.metas_of([wanted.predicate()]).contains(&meta) {
                    givens
                        .extend(around.iter().flat_map(|implication| &implication.givens).map(|given| given.predicate));
                }
            });
        }
        givens
    }

    /// Those of the givens that might solve the constraint, normalised and innermost first.
    fn givens_for(&mut self, predicate: Type, mut givens: Vec<Given>) -> Vec<Given> {
        givens.reverse();
        givens.retain_mut(|given| {
            head_of(given.predicate).unwrap_or(given.predicate).head() == predicate.head() && {
                given.predicate = self.normalise(given.predicate);
                might_become(head_of(given.predicate).unwrap_or(given.predicate), predicate)
            }
        });
        givens
    }

    fn are_of_one_block(&self, one: Given, other: Given) -> bool {
        let evidence = (&self.evidence[one.evidence], &self.evidence[other.evidence]);
        matches!(evidence, (Evidence::Parameter(one, _), Evidence::Parameter(other, _)) if one == other)
    }

    fn apply_local(&mut self, given: Given, mut substitution: Substitution, goal: (Type, Ev), origin: Origin) -> Ev {
        let (binders, context, _) = given.predicate.as_local_instance().unwrap_or(given.predicate).split_forall();
        self.complete_with_metas(binders, &mut substitution);
        self.assumptions.solved.insert(goal.0, goal.1);
        let dictionaries = self.derive_all(context, &substitution, origin.serving(goal.0));
        self.applied_evidence(Evidence::Same(given.evidence), dictionaries)
    }

    /// While a binding is generalised the instances around it are not assumed, and no global one may take their place.
    fn await_surroundings(&mut self, predicate: Type) -> Local {
        let around = self.frames.iter().flat_map(|frame| &frame.givens).filter(|it| head_of(it.predicate).is_some());
        if self.givens_for(predicate, around.copied().collect()).is_empty() { Local::Absent } else { Local::Undecided }
    }
}
