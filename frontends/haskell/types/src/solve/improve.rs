//! Improvement: equalities that functional dependencies and injective families force. They solve metas and need no
//! evidence, so one that fails is dropped, and the constraint that suggested it is reported instead.

use crate::state::{Cause, Checker, Goal, Origin, Wanted};
use crate::{Class, Contents, Dependency, Shape, Substitution, Type, wired};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::ast::Global;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// How many superclasses deep a dependency is looked for.
const DEEPEST_SUPERCLASS: u32 = 8;

fn pick(positions: &[usize], arguments: &[Type]) -> Vec<Type> {
    positions.iter().map(|&position| arguments[position]).collect()
}

impl Dependency {
    pub(crate) fn sides(&self, arguments: &[Type]) -> (Vec<Type>, Vec<Type>) {
        (pick(&self.from, arguments), pick(&self.to, arguments))
    }
}

impl Checker<'_> {
    /// Unifies `known` with `suggested`, whose metas may be new. That counts as progress only if it tells more
    /// about `known`.
    pub(super) fn suggest(&mut self, known: &[Type], suggested: &[Type]) {
        let (metas, progress) = (self.metas_of(known.iter().chain(suggested).copied()), self.progress);
        let older = self.metas_of(known.iter().copied()).len();
        let origin = Origin::new(Span::NOWHERE, Cause::Syntax("a dependency"));
        self.capturing(|checker| known.iter().zip(suggested).for_each(|(&a, &b)| checker.equate(a, b, &origin)));
        let solved = |meta: &crate::Meta| self.metas[*meta].solution;
        let learnt = metas.iter().take(older).filter_map(solved).any(|solution| {
            solution.as_meta().is_none_or(|other| metas.get_index_of(&other).is_some_and(|index| index < older))
        });
        self.progress = progress + u64::from(learnt);
    }

    /// Unifies types that both come from constraints.
    fn identify(&mut self, left: &[Type], right: &[Type]) {
        let origin = Origin::new(Span::NOWHERE, Cause::Syntax("a dependency"));
        self.capturing(|checker| left.iter().zip(right).for_each(|(&a, &b)| checker.equate(a, b, &origin)));
    }

    /// Whether a superclass, however distant, relates several types.
    fn has_relation_above(&mut self, class: Global) -> bool {
        if let Some(&known) = self.relations_above.get(&class) {
            return known;
        }
        self.relations_above.insert(class, false);
        let superclasses = self.env.class(class).map(|class| class.superclasses.clone()).unwrap_or_default();
        let mut applied = superclasses.iter().filter_map(|superclass| superclass.as_applied_con());
        let found = applied.any(|(name, arguments)| arguments.len() > 1 || self.has_relation_above(name));
        self.relations_above.insert(class, found);
        found
    }

    /// A constraint and its superclasses, as far as they are equalities or have dependencies.
    pub fn determining(&mut self, predicate: Type) -> Vec<(Type, Option<Arc<Class>>)> {
        let (mut found, mut pending) = (Vec::new(), vec![(predicate, 0)]);
        while let Some((predicate, depth)) = pending.pop() {
            let Some((name, arguments)) = predicate.as_applied_con() else { continue };
            if arguments.len() < 2 && !self.has_relation_above(name) {
                continue;
            }
            match self.env.class(name).filter(|class| class.parameters.len() == arguments.len()) {
                Some(class) if !class.dependencies.is_empty() => found.push((predicate, Some(class))),
                None if predicate.head() == wired::TYPES.equal => found.push((predicate, None)),
                _ => {}
            }
            if depth < DEEPEST_SUPERCLASS {
                pending.extend(self.superclasses(predicate).into_iter().map(|it| (it.0, depth + 1)));
            }
        }
        found
    }

    /// Improves a normal constraint from givens and instances, and says whether that solved a meta.
    pub(super) fn improve(&mut self, predicate: Type) -> bool {
        let before = self.progress;
        if predicate.has(Contents::META) {
            for (predicate, class) in self.determining(predicate) {
                let arguments = predicate.spine().1;
                match class {
                    Some(class) => class.dependencies.iter().for_each(|it| self.improve_by(&class, it, &arguments)),
                    None => self.identify(&arguments[..1], &arguments[1..]),
                }
            }
        }
        self.progress > before
    }

    fn improve_by(&mut self, class: &Class, dependency: &Dependency, arguments: &[Type]) {
        let (from, to) = dependency.sides(arguments);
        for given in self.givens_headed(Type::con(class.name)) {
            let (given_from, given_to) = dependency.sides(&given.predicate.spine().1);
            if given_from == from {
                return self.identify(&to, &given_to);
            }
        }
        let index = self.instances_of(class.name);
        let instances = if dependency.from.contains(&0) { index.may_match(arguments) } else { index.all().into() };
        if self.utrecht.has_local_instances && self.improve_by_local_instance(class, dependency, arguments) {
            return;
        }
        for instance in instances {
            let (pattern, result) = dependency.sides(&instance.head.arguments);
            let Some(mut substitution) = Substitution::matching(&pattern, &from) else { continue };
            if !substitution.clone().matches_all(&result, &to) {
                self.complete_with_metas(&instance.head.binders, &mut substitution);
                self.suggest(&[&to[..], &from].concat(), &substitution.apply_all(&result));
            }
        }
    }

    /// Improves stuck constraints from each other.
    pub(super) fn improve_together(&mut self, stuck: &[Wanted]) {
        let mut results: FxHashMap<(Type, usize, Vec<Type>), Vec<Type>> = FxHashMap::default();
        let mut meet = |checker: &mut Self, key, result: Vec<Type>| {
            checker.identify(results.entry(key).or_insert_with(|| result.clone()), &result);
        };
        for wanted in stuck {
            match wanted.goal {
                Goal::Equal(left, right) => {
                    let is_family = |it: &(Type, Type)| matches!(it.0.shape(), Shape::Family(..));
                    if let Some((application, result)) = [(left, right), (right, left)].into_iter().find(is_family) {
                        meet(self, (application, 0, Vec::new()), vec![result]);
                    }
                }
                Goal::Holds(predicate, _) if let Some((name, ty)) = predicate.operands_of(wired::TYPES.implicit) => {
                    meet(self, (name, 0, Vec::new()), vec![ty]);
                }
                Goal::HasKind(..) => {}
                Goal::Holds(predicate, _) => {
                    for (predicate, class) in self.determining(predicate) {
                        for (index, dependency) in class.iter().flat_map(|class| &class.dependencies).enumerate() {
                            let (from, to) = dependency.sides(&predicate.spine().1);
                            meet(self, (predicate.head(), index, from), to);
                        }
                    }
                }
            }
        }
    }

    pub(super) fn improve_kind(&mut self, ty: Type, kind: Type, origin: Origin) {
        let ty = self.normalise(ty);
        let found = self.kind_of(ty);
        let found = self.with_families_as_variables(found);
        let mut unknown = Substitution::default();
        found.free_vars().into_iter().for_each(|var| unknown.insert(var, self.fresh()));
        self.suggest(&[kind], &[unknown.apply(found)]);
        if found.has(Contents::VAR) && ty.has(Contents::META) {
            self.emit(Goal::HasKind(ty, kind), origin);
        }
    }

    pub(super) fn improve_by_injectivity(&mut self, left: Type, right: Type) {
        let (left, right) = (self.head_normal(left), self.head_normal(right));
        for (application, result) in [(left, right), (right, left)] {
            if let Shape::Family(..) = application.shape() {
                let result = self.normalise(result);
                self.invert(application, result);
            }
        }
    }

    fn invert(&mut self, application: Type, result: Type) {
        let Shape::Family(name, arguments) = application.shape() else { return };
        if let Some((argument, value)) = self.invert_built_in(*name, arguments, result) {
            return self.identify(&[argument], &[value]);
        }
        let Some(family) = self.env.family(*name).filter(|family| !family.injective.is_empty()) else { return };
        let determined = pick(&family.injective, arguments);
        let assumed = self.assumptions.rewrites.iter().filter(|rewrite| rewrite.1 == result).map(|rewrite| rewrite.0);
        for other in assumed.chain([result]).collect::<Vec<_>>() {
            if let Shape::Family(other, arguments) = other.shape()
                && other == name
            {
                return self.identify(&determined, &pick(&family.injective, arguments));
            }
        }
        let open = || self.equations_of(*name).all().iter().map(|equation| (**equation).clone()).collect();
        for equation in family.equations.clone().unwrap_or_else(open) {
            let rhs = self.with_families_as_variables(equation.rhs);
            let Some(mut substitution) = Substitution::matching(&[rhs], &[result]) else { continue };
            self.complete_with_metas(&equation.head.binders, &mut substitution);
            let suggested = substitution.apply_all(&pick(&family.injective, &equation.head.arguments));
            return self.suggest(&[&determined[..], &[result]].concat(), &suggested);
        }
    }

    fn with_families_as_variables(&mut self, ty: Type) -> Type {
        match ty.shape() {
            Shape::Family(..) => Type::var(self.fresh_type_var("t")),
            _ => ty.map(|child| self.with_families_as_variables(child)),
        }
    }
}
