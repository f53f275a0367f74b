//! The rules that make instances consistent with each other, and the search among them finite.

use crate::state::Checker;
use crate::{Class, Contents, Equation, Head, Shape, Substitution, TyVar, Type, wired};
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::Global;

const UNDECIDABLE: &str = "to allow it, enable `UndecidableInstances`";

/// The number of constructors and variables.
fn size(types: &[Type]) -> usize {
    let of = |ty: &Type| match (ty.split_app(), ty.shape()) {
        (Some((function, argument)), _) => size(&[function, argument]),
        (_, Shape::Family(_, arguments)) => 1 + size(arguments),
        _ => 1,
    };
    types.iter().map(of).sum()
}

fn occurrences(var: TyVar, types: &[Type]) -> usize {
    let mut count = 0;
    for ty in types {
        ty.any(Contents::VAR, &mut |part| {
            count += usize::from(part.as_var() == Some(var));
            false
        });
    }
    count
}

/// Why going from `head` to `arguments` might go on for ever (Paterson's conditions).
fn might_not_end(head: &Head, head_size: usize, arguments: &[Type]) -> Option<String> {
    let repeated = head.binders.iter().find(|it| occurrences(it.var, arguments) > occurrences(it.var, &head.arguments));
    match repeated {
        _ if arguments.iter().any(|argument| argument.has(Contents::FAMILY)) => Some("applies a type family".into()),
        Some(binder) => Some(format!("has `{}` more often than the head", binder.var.name)),
        None => (size(arguments) >= head_size).then(|| "is no smaller than the head".into()),
    }
}

impl Checker<'_> {
    pub(super) fn check_patterns(&mut self, arguments: &[Type], span: Span) {
        if let Some(&bad) = arguments.iter().find(|it| it.has(Contents::FAMILY.with(Contents::FORALL))) {
            let message = format!("an instance cannot be for {}", self.show(bad));
            self.report(Diagnostic::error(span, message).note("its arguments may have no type family and no `forall`"));
        }
    }

    pub(super) fn check_consistent(&mut self, class: &Class, head: &Head, span: Span) {
        let index = self.instances_of(class.name);
        let by_first = class.dependencies.iter().all(|dependency| dependency.from.contains(&0));
        let others = if by_first { index.may_unify(&head.arguments) } else { index.all().into() };
        for other in &others {
            let (this, that) = (head.applied(class.name), other.head.applied(class.name));
            if self.covers(head, &other.head) && self.covers(&other.head, head) {
                let diagnostic = Diagnostic::error(span, format!("the instance `{this}` is declared twice"));
                return self.report(diagnostic.note(format!("the other one is in `{}`", other.name.module)));
            }
            let conflicts = class.dependencies.iter().any(|dependency| {
                let [(from, to), (other_from, other_to)] = [head, &other.head].map(|it| {
                    let (arguments, to) = dependency.sides(&it.arguments);
                    (Head { arguments, ..it.clone() }, wired::tuple(&to))
                });
                let results = self.overlap([&from, &other_from], [to, other_to]);
                results.is_some_and(|[one, other]| !one.may_equal(other))
            });
            if conflicts {
                return self.error(span, format!("`{this}` and `{that}` break a functional dependency"));
            }
        }
    }

    /// What a dependency determines must follow from what determines it.
    pub(super) fn check_dependencies_covered(&mut self, class: &Class, head: &Head, context: &[Type], span: Span) {
        let is_liberal = self.has(Extension::UndecidableInstances);
        for dependency in &class.dependencies {
            let (from, to) = dependency.sides(&head.arguments);
            let known = self.determined_by(&from, if is_liberal { context } else { &[] }, &head.binders);
            if let Some(free) = to.iter().flat_map(|ty| ty.free_vars()).find(|var| !known.contains(var)) {
                let message =
                    format!("the functional dependency of `{}` does not determine `{}`", class.name.name, free.name);
                let help = (!is_liberal).then(|| "if the context determines it, enable `UndecidableInstances`".into());
                return self.report(Diagnostic::error(span, message).maybe_help(help));
            }
        }
    }

    /// GHC counts the kind arguments of a head, so this does too.
    fn head_size(&mut self, owner: Global, head: &Head) -> usize {
        size(&head.arguments) + self.kind_arguments(head.applied(owner))
    }

    fn kind_arguments(&mut self, ty: Type) -> usize {
        let mut count = self.declared_kind(ty).map_or(0, |kind| kind.split_forall().0.len());
        ty.each_child(|child| count += self.kind_arguments(child));
        count
    }

    pub(super) fn check_context_shrinks(&mut self, class: Global, head: &Head, context: &[Type], span: Span) {
        let head_size = self.head_size(class, head);
        for &predicate in context {
            let Some((class, arguments)) = predicate.split_forall().2.as_applied_con() else { continue };
            let is_terminal = self.env.class(class).is_none() || arguments.is_empty() || class.is_known("Typeable");
            if predicate.head() == wired::TYPES.implicit {
                return self.error(span, "the context of an instance cannot have an implicit parameter");
            }
            if let Some(why) = might_not_end(head, head_size, &arguments)
                .filter(|_| !is_terminal && !self.has(Extension::UndecidableInstances))
            {
                let diagnostic = Diagnostic::error(span, "the search for this instance might not end");
                return self.report(diagnostic.label(format!("`{predicate}` {why}")).help(UNDECIDABLE));
            }
        }
    }

    pub(super) fn check_equation(&mut self, family: Global, Equation { head, rhs }: &Equation, span: Span) {
        if rhs.has(Contents::FORALL) {
            return self.error(span, format!("a type family cannot give the polymorphic type `{rhs}`"));
        }
        let (mut fault, head_size) = (None, self.head_size(family, head));
        rhs.any(Contents::FAMILY, &mut |part| {
            if let Shape::Family(_, arguments) = part.shape()
                && !arguments.is_empty()
            {
                fault = might_not_end(head, head_size, arguments).map(|why| format!("`{part}` {why}"));
            }
            fault.is_some()
        });
        if let Some(fault) = fault.filter(|_| !self.has(Extension::UndecidableInstances)) {
            self.report(
                Diagnostic::error(span, "reducing by this equation might not end").label(fault).help(UNDECIDABLE),
            );
        }
    }

    /// An associated instance must be for the types that its class instance is for.
    pub(super) fn check_associated(&mut self, class: &Class, instance: &Head, applied: (Global, &[Type]), span: Span) {
        let (family, arguments) = applied;
        let Some(associated) = class.families.iter().find(|it| it.name == family) else {
            return self.error(span, format!("`{}` is not an associated type of `{}`", family.name, class.name.name));
        };
        for (&found, position) in arguments.iter().zip(&associated.shared) {
            // A wildcard may stand for any part.
            let differs = |&expected: &Type| Substitution::matching(&[found], &[expected]).is_none();
            if let Some(expected) = position.map(|at| instance.arguments[at]).filter(differs) {
                self.error(span, format!("this is for `{found}`, but the class instance is for `{expected}`"));
            }
        }
    }
}
