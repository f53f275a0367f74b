//! Chooses types that nothing else determines (the Report's section 4.3.4, and GHC's extensions of it).

use crate::state::{Cause, Checker, Constraints, Evidence, Goal, Origin};
use crate::{Meta, Type, wired};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::{Global, is_internal_module};
use indexmap::IndexMap;
use rustc_hash::FxHashSet;

const NUMERIC: &[&str] = &["Num", "Real", "Integral", "Fractional", "Floating", "RealFrac", "RealFloat"];
const INTERACTIVE: &[&str] = &["Show", "Eq", "Ord", "Foldable", "Traversable"];

impl Checker<'_> {
    /// Says whether anything changed.
    pub(super) fn apply_defaults(&mut self, unsolved: &Constraints, declared: Option<&[Type]>) -> bool {
        let before = self.progress;
        let mut predicates = Vec::new();
        unsolved.each(&mut |wanted, _| predicates.push(wanted.predicate()));
        predicates.retain(|&predicate| !self.is_optional(predicate));
        let candidates = declared.map_or_else(|| self.standard_defaults(), <[Type]>::to_vec);
        for (meta, classes) in self.defaultable(&predicates) {
            let local = self.local_instances_around(unsolved, meta);
            let chosen = match self.declared_defaults_for(&classes, &local)[..] {
                [] if self.has(Extension::ClassDefaults) && !self.has_prelude_default(&classes) => None,
                [] => candidates.iter().copied().find(|&ty| self.suits(ty, &classes, &local)),
                [only] => Some(only),
                _ => None,
            };
            if let Some(ty) = chosen {
                self.solve_meta(meta, ty);
            }
        }
        if self.progress == before {
            // A coercion to an unknown type may as well do nothing.
            let coercions = predicates.iter().filter_map(|predicate| predicate.operands_of(wired::TYPES.coercible));
            for (left, right) in coercions {
                if self.resolve(left).head().as_meta().or(self.resolve(right).head().as_meta()).is_some() {
                    self.capturing(|checker| checker.unify(left, right, Span::NOWHERE));
                }
            }
        }
        if self.progress == before {
            self.default_functors(unsolved);
            self.default_wires(unsolved);
        }
        self.progress > before || self.call_in_optionals(unsolved)
    }

    /// Whether the type has an instance of each class, if only among the `local` ones.
    pub(super) fn suits(&mut self, ty: Type, classes: &[Global], local: &[Type]) -> bool {
        classes.iter().map(|&class| Type::con(class).app(ty)).all(|predicate| {
            self.holds(predicate) || !super::local_instances::matching_heads(local, predicate).is_empty()
        })
    }

    /// UHC's Prelude has a `default` for each numeric class and for `Enum`.
    fn has_prelude_default(&self, classes: &[Global]) -> bool {
        let among = |names: &[&str]| classes.iter().any(|&class| names.iter().any(|name| class.is_known(name)));
        among(NUMERIC)
            || among(&["Enum", "IsString"])
            || self.has(Extension::ExtendedDefaultRules) && among(INTERACTIVE)
    }

    fn standard_defaults(&self) -> Vec<Type> {
        let types = &*wired::TYPES;
        let mut defaults = vec![types.integer, types.double];
        defaults
            .extend((self.has(Extension::ClassDefaults) && self.has(Extension::OverloadedStrings)).then(wired::string));
        if self.has(Extension::ExtendedDefaultRules) {
            defaults.splice(..0, [types.unit, types.list]);
            defaults.extend(self.has(Extension::OverloadedStrings).then(wired::string));
        }
        defaults
    }

    /// The metas that the rules allow a default for, each with its classes.
    fn defaultable(&mut self, predicates: &[Type]) -> IndexMap<Meta, Vec<Global>> {
        let (mut groups, mut entangled) = (IndexMap::<Meta, Vec<Global>>::new(), FxHashSet::default());
        for &predicate in predicates {
            let predicate = self.zonk(predicate);
            match predicate.split_app().and_then(|(class, argument)| class.as_con().zip(argument.as_meta())) {
                Some((class, meta)) => {
                    let classes = groups.entry(meta).or_default();
                    classes.extend((!classes.contains(&class)).then_some(class));
                }
                None => entangled.extend(self.metas_of([predicate])),
            }
        }
        if self.has(Extension::ClassDefaults) {
            return groups;
        }
        // A constraint such as `Show [t]` may only be waiting to learn whether a local instance applies.
        if self.utrecht.has_local_instances {
            entangled.clear();
        }
        let among = |names: &[&str], class: Global| names.iter().any(|name| class.is_known(name));
        let strings = self.has(Extension::OverloadedStrings);
        let numeric = |&class: &Global| among(NUMERIC, class) || strings && class.is_known("IsString");
        let standard = |class: &Global| is_internal_module(&class.module) && class.name != "Typeable";
        groups.retain(|meta, classes| {
            if self.has(Extension::ExtendedDefaultRules) {
                classes.iter().any(|class| numeric(class) || among(INTERACTIVE, *class))
            } else {
                !entangled.contains(meta) && classes.iter().any(numeric) && classes.iter().all(standard)
            }
        });
        groups
    }

    /// Whether the instances alone solve a constraint.
    pub fn holds(&mut self, predicate: Type) -> bool {
        let origin = Origin::new(Span::NOWHERE, Cause::Syntax("a default"));
        let (_, wanted) = self.capturing(|checker| checker.want(predicate, origin));
        self.solve(wanted).is_empty()
    }

    pub fn is_call_stack(&self, predicate: Type) -> bool {
        predicate.operands_of(wired::TYPES.implicit).is_some_and(|(name, ty)| {
            name.as_symbol().is_some_and(|name| name == "callStack")
                && ty.as_con().is_some_and(|ty| ty.is_known("CallStack"))
        })
    }

    /// A call stack that nobody supplies is empty. Says whether that settles this goal.
    pub(super) fn default_call_stack(&mut self, goal: Goal) -> bool {
        let Goal::Holds(predicate, evidence) = goal else { return false };
        let predicate = self.zonk(predicate);
        let empty = self.known.value("emptyCallStack").filter(|_| self.is_call_stack(predicate));
        empty.map(|empty| self.evidence[evidence] = Evidence::Global(empty)).is_some()
    }
}
