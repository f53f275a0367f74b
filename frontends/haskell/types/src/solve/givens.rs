//! Takes given constraints apart into rewrites and dictionaries, and finds wanted ones among them.

use crate::state::{Checker, Ev, Evidence, Given, Level, Origin, QuantifiedGiven, Rigidity};
use crate::{Class, Contents, Shape, Substitution, Type, Unifier, wired};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::ast::Global;
use ustr::ustr;

/// `UndecidableSuperClasses` allows endless chains of superclasses; this many of each are followed.
const LONGEST_CHAIN: u32 = 24;

/// The name of a skolem that stands for a family application; no source variable has it.
const CYCLE: &str = "_";

fn occurs(part: Type, ty: Type) -> bool {
    ty.any(Contents::SKOLEM.with(Contents::META).with(Contents::FAMILY), &mut |found| found == part)
}

impl Checker<'_> {
    pub(super) fn assuming<T>(&mut self, level: Level, givens: &[Given], work: impl FnOnce(&mut Self) -> T) -> T {
        let (outer_level, outer_equality_level) = (self.level, self.equality_level);
        let (dictionaries, quantified) = (self.assumptions.dictionaries.len(), self.assumptions.quantified.len());
        let (rewrites, contradictions) = (self.assumptions.rewrites.len(), self.assumptions.contradictions.len());
        self.level = level;
        givens.iter().for_each(|&given| self.add_given(given, dictionaries, 0));
        if self.assumptions.rewrites.len() > rewrites {
            self.reconsider_stuck_givens();
        }
        // What was solved outside a local instance may have another solution inside.
        let has_instances = givens.iter().any(|given| given.predicate.as_local_instance().is_some());
        let solved = has_instances.then(|| std::mem::take(&mut self.assumptions.solved));
        let result = work(self);
        if let Some(solved) = solved {
            self.assumptions.solved = solved;
        }
        self.assumptions.dictionaries.truncate(dictionaries);
        self.assumptions.quantified.truncate(quantified);
        self.assumptions.rewrites.truncate(rewrites);
        self.assumptions.contradictions.truncate(contradictions);
        (self.level, self.equality_level) = (outer_level, outer_equality_level);
        result
    }

    /// New equalities may tell what a given such as `All c ts` stands for.
    fn reconsider_stuck_givens(&mut self) {
        let count = self.assumptions.dictionaries.len();
        for position in 0..count {
            let given = self.assumptions.dictionaries[position];
            if given.predicate.head().as_con().is_none() && self.normalise(given.predicate) != given.predicate {
                self.add_given(given, count, 0);
            }
        }
    }

    /// The immediate superclasses of a class constraint, each with its selector.
    pub fn superclasses(&self, predicate: Type) -> Vec<(Type, Global)> {
        let Some((name, arguments)) = predicate.as_applied_con() else { return Vec::new() };
        let Some(class) = self.env.class(name) else { return Vec::new() };
        let substitution = Substitution::of(&class.parameters, arguments);
        let selected = |(index, &superclass)| (substitution.apply(superclass), Class::superclass_selector(name, index));
        class.superclasses.iter().enumerate().map(selected).collect()
    }

    /// `own` is where this implication's dictionaries start.
    fn add_given(&mut self, Given { predicate, evidence }: Given, own: usize, chain: u32) {
        let predicate = self.normalise(predicate);
        let given = Given { predicate, evidence };
        if let Some((left, right)) = predicate.operands_of(wired::TYPES.equal) {
            return self.add_equality(left, right);
        }
        if predicate.is_forall() {
            return self.add_quantified(given, Vec::new());
        }
        if let Some(components) = predicate.as_tuple() {
            for (index, &predicate) in components.iter().enumerate() {
                let component = Evidence::Component { tuple: evidence, index, arity: components.len() };
                let evidence = self.evidence.push(component);
                self.add_given(Given { predicate, evidence }, own, chain);
            }
            return;
        }
        if chain > LONGEST_CHAIN || self.assumptions.dictionaries[own..].iter().any(|it| it.predicate == predicate) {
            return;
        }
        self.assumptions.dictionaries.push(given);
        for (predicate, selector) in self.superclasses(predicate) {
            let evidence = self.applied_evidence(Evidence::Global(selector), [evidence]);
            self.add_given(Given { predicate, evidence }, own, chain + 1);
        }
    }

    fn add_quantified(&mut self, given: Given, path: Vec<Global>) {
        let (binders, context, head) = given.predicate.split_forall();
        if path.len() < LONGEST_CHAIN as usize {
            for (superclass, selector) in self.superclasses(head).into_iter().filter(|it| !it.0.is_forall()) {
                let predicate = Type::forall(binders.to_vec(), context.to_vec(), superclass);
                self.add_quantified(Given { predicate, ..given }, [&path[..], &[selector]].concat());
            }
        }
        self.assumptions.quantified.push(QuantifiedGiven { given, path });
    }

    /// Of two sides that can both be rewritten, the one with the greater rank is.
    fn rewrite_rank(&self, ty: Type) -> Option<(u8, Level)> {
        match *ty.shape() {
            Shape::Family(..) => Some((2, 0)),
            Shape::Skolem(skolem) => Some((1, self.skolems[skolem].level)),
            Shape::Meta(meta) => Some((0, self.metas[meta].level)),
            _ => None,
        }
    }

    fn add_equality(&mut self, left: Type, right: Type) {
        let (left, right) = (self.normalise(left), self.normalise(right));
        let ranks = (self.rewrite_rank(left), self.rewrite_rank(right));
        if left == right {
            return;
        }
        if ranks == (None, None) {
            match left.decompose(right) {
                Some(parts) => parts.into_iter().for_each(|(left, right)| self.add_equality(left, right)),
                None => self.assumptions.contradictions.extend([(left, right), (right, left)]),
            }
            return;
        }
        let (from, to) = if ranks.0 > ranks.1 { (left, right) } else { (right, left) };
        let both_rewritable = ranks.0.is_some() && ranks.1.is_some();
        let (from, to) = if both_rewritable && occurs(from, to) { (to, from) } else { (from, to) };
        let mut named = Vec::new();
        let to = self.name_cycles(from, to, &mut named);
        // Naming may expose the same cycle one step further on, without end.
        let is_named = |ty: Type| matches!(*ty.shape(), Shape::Skolem(it) if self.skolems[it].name == CYCLE);
        if !named.is_empty() && is_named(from) {
            return;
        }
        if !occurs(from, to) {
            self.add_rewrite(from, to);
            named.into_iter().for_each(|(application, name)| self.add_equality(application, name));
        }
    }

    /// In `a ~ [F a]`, replaces `F a` by a skolem, so that rewriting ends.
    fn name_cycles(&mut self, from: Type, ty: Type, named: &mut Vec<(Type, Type)>) -> Type {
        match ty.shape() {
            _ if ty == from || !occurs(from, ty) => ty,
            Shape::Family(..) => {
                let name = self.fresh_skolem(ustr(CYCLE), wired::any(), Span::NOWHERE, Rigidity::Signature);
                named.push((ty, name));
                name
            }
            _ => ty.map(|child| self.name_cycles(from, child, named)),
        }
    }

    fn add_rewrite(&mut self, from: Type, to: Type) {
        // An equality that only defines one of the implication's own skolems says nothing about the types outside.
        if !matches!(*from.shape(), Shape::Skolem(skolem) if self.skolems[skolem].level == self.level) {
            self.equality_level = self.level;
        }
        let stale: Vec<_> = self.assumptions.rewrites.iter().filter(|it| occurs(from, it.0)).copied().collect();
        self.assumptions.rewrites.push((from, to));
        stale.into_iter().for_each(|(application, equal)| self.add_equality(application, equal));
    }

    /// The given dictionaries with this head, normalised and innermost first.
    pub(super) fn givens_headed(&mut self, head: Type) -> Vec<Given> {
        let might_be = |given: &&Given| given.predicate.head() == head || given.predicate.head().as_con().is_none();
        let mut givens: Vec<Given> = self.assumptions.dictionaries.iter().rev().filter(might_be).copied().collect();
        givens.iter_mut().for_each(|given| given.predicate = self.normalise(given.predicate));
        givens.retain(|given| given.predicate.head() == head);
        givens
    }

    pub(super) fn find_given(&mut self, predicate: Type, origin: Origin) -> Option<Ev> {
        let givens = self.givens_headed(predicate.head());
        if let Some((name, wanted)) = predicate.operands_of(wired::TYPES.implicit) {
            let (evidence, bound) = givens.iter().find_map(|given| {
                let (bound_name, bound) = given.predicate.operands_of(wired::TYPES.implicit)?;
                (bound_name == name).then_some((given.evidence, bound))
            })?;
            self.equate(bound, wanted, &origin);
            return Some(evidence);
        }
        let exact = givens.iter().find(|given| given.predicate == predicate);
        exact.map(|given| given.evidence).or_else(|| self.find_quantified(predicate, origin))
    }

    fn find_quantified(&mut self, predicate: Type, origin: Origin) -> Option<Ev> {
        for position in (0..self.assumptions.quantified.len()).rev() {
            let QuantifiedGiven { given, path } = self.assumptions.quantified[position].clone();
            let (binders, context, head) = self.normalise(given.predicate).split_forall();
            let Some(mut substitution) = Substitution::matching(&[head], &[predicate]) else { continue };
            self.complete_with_metas(binders, &mut substitution);
            let arguments = self.derive_all(context, &substitution, origin.serving(predicate));
            let made = self.applied_evidence(Evidence::Same(given.evidence), arguments);
            return Some(
                path.iter().fold(made, |it, &selector| self.applied_evidence(Evidence::Global(selector), [it])),
            );
        }
        None
    }

    /// Whether a given could serve once more is known, or once the binding being generalised is put back among its
    /// surroundings. An instance must then wait.
    pub(super) fn given_might_match(&mut self, predicate: Type) -> bool {
        let mut surrounding = self.frames.iter().flat_map(|frame| &frame.givens);
        if predicate.has(Contents::SKOLEM) && surrounding.any(|given| given.predicate == predicate) {
            return true;
        }
        let flexible = |ty: Type| ty.has(Contents::META);
        predicate.has(Contents::META)
            && (self.givens_headed(predicate.head()).iter())
                .any(|given| Unifier::new(&flexible).unify_all(&[given.predicate], &[predicate]))
    }
}
