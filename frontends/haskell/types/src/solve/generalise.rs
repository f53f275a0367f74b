//! Decides which metas and constraints an inferred type is quantified over. See Note [Levels].

use crate::elaborated::ScopeId;
use crate::state::{Checker, Constraints, Level, Metas, Rigidity, Sharing};
use crate::{Binder, Contents, Mode, Shape, Type, wired};
use hsc_diagnostics::Span;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

#[derive(Default)]
pub struct Generalisation {
    /// The binder for each skolem that a meta became.
    binders: FxHashMap<Type, Binder>,
    pub context: Vec<Type>,
    pub scope: Option<ScopeId>,
}

impl Generalisation {
    /// Lets this also abstract over a skolem that was there before.
    pub fn include(&mut self, skolem: Type, binder: Binder) {
        self.binders.insert(skolem, binder);
    }

    /// Replaces the skolems of a zonked type by variables, and notes their binders.
    pub fn abstracted(&self, ty: Type, used: &mut IndexSet<Binder>) -> Type {
        match self.binders.get(&ty) {
            Some(&binder) => {
                used.insert(binder);
                binder.ty()
            }
            None if ty.has(Contents::SKOLEM) => ty.map(|child| self.abstracted(child, used)),
            None => ty,
        }
    }

    pub fn scheme(&self, zonked: Type) -> Type {
        let mut used = IndexSet::new();
        let body = self.abstracted(zonked, &mut used);
        let context = self.context.iter().map(|&predicate| self.abstracted(predicate, &mut used)).collect();
        Type::forall(used.into_iter().collect(), context, body)
    }
}

type Predicates = IndexSet<Type, FxBuildHasher>;

impl Checker<'_> {
    /// Solves what the innermost frame wants, and makes it assume what `types` are quantified over.
    /// The monomorphism restriction, if it applies, keeps constrained metas as they are.
    pub fn generalise(&mut self, types: &[Type], restricted: bool, span: Span) -> Generalisation {
        let (wanted, outer) = (std::mem::take(&mut self.wanted), self.level - 1);
        let unsolved = self.solve(wanted);
        let mut candidates = self.candidates(&unsolved, outer);
        self.wanted = unsolved;
        // See Note [How far an opened type reaches].
        let has_opened = self.frames.last().is_some_and(|frame| frame.sharing == Sharing::OpenedType);
        if has_opened {
            self.make_outer(types.iter().copied(), outer);
        }
        if restricted || has_opened {
            self.make_outer(std::mem::take(&mut candidates), outer);
        }
        self.fix_determined(&candidates, outer);
        let mut quantified = self.deeper_metas(types.iter().copied(), outer);
        let context = self.connected(candidates, &mut quantified, outer);

        let mut generalisation = Generalisation::default();
        let applied = if quantified.is_empty() { Metas::default() } else { self.applied_metas(types) };
        let (mut plain_names, mut applied_names) = (variable_names("abcdeijk"), variable_names("fgh"));
        for meta in quantified {
            let name = if applied.contains(&meta) { applied_names.next() } else { plain_names.next() };
            let var = self.fresh_type_var(&name.expect("the names never end"));
            let skolem = self.fresh_skolem(var.name, wired::any(), span, Rigidity::Signature);
            self.solve_meta(meta, skolem);
            generalisation.include(skolem, Binder { var, kind: wired::any(), mode: Mode::Inferred });
        }
        generalisation.context = self.without_implied(context).into_iter().map(|it| self.zonk(it)).collect();
        generalisation.scope = self.assume(&generalisation.context);
        generalisation
    }

    /// The metas that have an argument, like the `f` of `f a`.
    fn applied_metas(&mut self, types: &[Type]) -> Metas {
        let mut metas = Metas::default();
        for &ty in types {
            self.zonk(ty).any(Contents::META, &mut |part| {
                if let Shape::App(head, _) = *part.shape() {
                    metas.extend(head.as_meta());
                }
                false
            });
        }
        metas
    }

    /// Keeps the metas of these types from being quantified over.
    fn make_outer(&mut self, types: impl IntoIterator<Item = Type>, outer: Level) {
        self.metas_of(types).into_iter().for_each(|meta| self.promote(meta, outer));
    }

    fn deeper_metas(&mut self, types: impl IntoIterator<Item = Type>, outer: Level) -> Metas {
        let mut metas = self.metas_of(types);
        metas.retain(|&meta| self.metas[meta].level > outer && !self.is_kind_meta(meta));
        metas
    }

    /// The unsolved constraints that would mean the same outside the implications that they are in.
    fn candidates(&mut self, unsolved: &Constraints, outer: Level) -> Predicates {
        let mut candidates = Predicates::default();
        unsolved.each(&mut |wanted, around| {
            let predicate = self.zonk(wanted.predicate());
            let mut givens = around.iter().flat_map(|implication| &implication.givens);
            let refined = givens.any(|given| self.may_imply_equality(given.predicate));
            if is_plain_equality(predicate) {
                self.make_outer([predicate], outer);
            } else if !refined && !self.has_skolem_below(predicate, outer) && !self.is_call_stack(predicate) {
                candidates.insert(predicate);
            }
        });
        candidates
    }

    /// A meta that outer types determine through a dependency belongs outside too.
    fn fix_determined(&mut self, candidates: &Predicates, outer: Level) {
        let mut dependencies = Vec::new();
        for (predicate, class) in candidates.iter().flat_map(|&predicate| self.determining(predicate)) {
            let arguments = predicate.spine().1;
            dependencies.extend(class.iter().flat_map(|class| &class.dependencies).map(|it| it.sides(&arguments)));
        }
        let mut count = usize::MAX;
        while dependencies.len() < std::mem::replace(&mut count, dependencies.len()) {
            dependencies.retain(|(from, to)| {
                let varies = !self.deeper_metas(from.iter().copied(), outer).is_empty();
                if !varies {
                    self.make_outer(to.iter().copied(), outer);
                }
                varies
            });
        }
    }

    /// The candidates that mention a quantified meta, whose other metas are then quantified too.
    fn connected(&mut self, candidates: Predicates, quantified: &mut Metas, outer: Level) -> Vec<Type> {
        let mut pending: Vec<_> = candidates.into_iter().map(|it| (it, self.deeper_metas([it], outer))).collect();
        let (mut context, mut count) = (Vec::new(), usize::MAX);
        while pending.len() < std::mem::replace(&mut count, pending.len()) {
            pending.retain(|(predicate, metas)| {
                let joins = predicate.head() == wired::TYPES.implicit || !metas.is_disjoint(quantified);
                if joins {
                    quantified.extend(metas);
                    context.push(*predicate);
                }
                !joins
            });
        }
        context
    }

    /// Drops the constraints that are superclasses of others.
    pub fn without_implied(&self, mut context: Vec<Type>) -> Vec<Type> {
        const MOST: usize = 1000;
        let (mut implied, mut pending) = (FxHashSet::default(), context.clone());
        while let Some(predicate) = pending.pop().filter(|_| context.len() > 1 && implied.len() < MOST) {
            pending.extend(self.superclasses(predicate).into_iter().map(|it| it.0).filter(|&it| implied.insert(it)));
        }
        context.retain(|predicate| !implied.contains(predicate));
        context
    }
}

/// The letters alone, then with 1, with 2 and so on.
fn variable_names(letters: &'static str) -> impl Iterator<Item = String> {
    let suffixes = std::iter::once(String::new()).chain((1..).map(|round: usize| round.to_string()));
    suffixes.flat_map(move |suffix| letters.chars().map(move |letter| format!("{letter}{suffix}")))
}

/// An equality that waits for no family: it is an error, or needs the assumptions around the binding.
fn is_plain_equality(predicate: Type) -> bool {
    let is_family = |ty: Type| matches!(ty.shape(), Shape::Family(..));
    predicate.operands_of(wired::TYPES.equal).is_some_and(|(left, right)| !is_family(left) && !is_family(right))
}
