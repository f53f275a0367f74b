//! The errors for a class constraint that is ambiguous, or that nothing provides.

use super::Names;
use crate::solve::instances::Choice;
use crate::solve::local_instances::matching_heads;
use crate::state::{Checker, Origin, Rigidity};
use crate::{Contents, Shape, Type, wired};
use hsc_diagnostics::Diagnostic;

impl Checker<'_> {
    /// Whether more knowledge of its metas could solve the constraint.
    pub(super) fn is_ambiguous(&mut self, predicate: Type) -> bool {
        let predicate = self.zonk(predicate);
        let Some((class, arguments)) = predicate.as_applied_con() else { return predicate.has(Contents::META) };
        predicate.has(Contents::META)
            && predicate.head() != wired::TYPES.implicit
            && (arguments.iter().all(|argument| argument.head().as_meta().is_some())
                || self
                    .instances_of(class)
                    .may_unify(&arguments)
                    .iter()
                    .any(|it| self.might_match(&it.head, &arguments)))
    }

    pub(super) fn ambiguous(&mut self, predicate: Type, origin: Origin) -> Diagnostic {
        let names = &mut Names::default();
        let shown = self.show_with(predicate, names);
        let unknown = self.metas_of([predicate]).first().map_or(predicate, |&meta| Type::new(Shape::Meta(meta)));
        let message = format!("the type {} in {shown} is ambiguous", self.show_with(unknown, names));
        Diagnostic::error(origin.span, message)
            .label(self.needed_by(origin, names))
            .help("add a type annotation that says which type is meant")
    }

    pub(super) fn missing(&mut self, predicate: Type, origin: Origin, givens: &[Type]) -> Diagnostic {
        let (predicate, names) = (self.zonk(predicate), &mut Names::default());
        if let Some(message) = self.custom_error(predicate) {
            return Diagnostic::error(origin.span, message).label(self.needed_by(origin, names));
        }
        let shown = self.show_with(predicate, names);
        let rivals = match predicate
            .as_applied_con()
            .map(|(class, arguments)| (class, self.choose_instance(class, &arguments)))
        {
            Some((class, Choice::Undecided(rivals))) => rivals.iter().map(|rival| rival.head.applied(class)).collect(),
            _ => Vec::new(),
        };
        let local = matching_heads(givens, predicate);
        let rivals = if local.len() > 1 { local } else { rivals };
        let message = match predicate.operands_of(wired::TYPES.coercible) {
            Some((from, to)) => {
                format!("cannot coerce {} to {}", self.show_with(from, names), self.show_with(to, names))
            }
            None if predicate.head() == wired::TYPES.implicit => format!("the implicit parameter {shown} is not bound"),
            None if rivals.is_empty() => format!("there is no instance {shown}"),
            None => format!("the instances for {shown} overlap"),
        };
        let mut diagnostic = Diagnostic::error(origin.span, message).label(self.needed_by(origin, names));
        diagnostic.notes.extend(rivals.iter().map(|rival| format!("`instance {rival}` might apply")));
        if let Some(root) = origin.root {
            diagnostic = diagnostic.note(format!("it is needed for {}", self.show_with(root, names)));
        }
        let arguments = predicate.spine().1;
        let opened = arguments.iter().find(|argument| matches!(*argument.head().shape(), Shape::Skolem(it) if self.skolems[it].rigidity == Rigidity::Opened));
        match arguments.iter().find_map(|argument| self.skolem_place(argument.head())) {
            _ if let Some(opened) = opened => self.explain(diagnostic, opened.head(), predicate, names),
            Some(place) if rivals.is_empty() => {
                self.with_givens(diagnostic, givens, names).related(place, format!("add {shown} to this context"))
            }
            _ if arguments.last().is_some_and(|last| last.head() == wired::TYPES.arrow) => {
                diagnostic.help("a function may be missing an argument")
            }
            _ => diagnostic,
        }
    }
}
