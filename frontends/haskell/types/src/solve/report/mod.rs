//! Words the constraints that could not be solved, leaving out those that only echo another.

mod classes;
mod holes;
mod mismatch;
mod show;

pub use show::Names;

use crate::state::{Cause, Checker, Constraints, Goal, Implication, Origin, Wanted};
use crate::{Contents, Shape, Type, wired};
use hsc_diagnostics::{Diagnostic, Span};
use rustc_hash::FxHashSet;

impl Checker<'_> {
    pub fn report_unsolved(&mut self, unsolved: &Constraints) {
        let mut problems: Vec<(Wanted, Vec<Type>)> = Vec::new();
        unsolved.each(&mut |wanted, around| {
            if !self.default_call_stack(wanted.goal) {
                let givens = around.iter().flat_map(|it: &&Implication| &it.givens).map(|given| given.predicate);
                problems.push((*wanted, givens.collect()));
            }
        });
        if self.has_errors() {
            // `Any` stands where a faulty type was written.
            problems.retain(|it| !self.zonk(it.0.predicate()).any(Contents::FAMILY, &mut |part| part == wired::any()));
        }
        problems.sort_by_key(|(wanted, _)| wanted.origin.span);
        if let Some(runaway) = self.reductions.runaway.take() {
            return self.report_runaway(runaway, &problems);
        }
        // An unknown type is most often the echo of another mistake.
        let mut is_vague = |wanted: &Wanted| match wanted.goal {
            Goal::Holds(predicate, _) => self.is_ambiguous(predicate),
            Goal::Equal(..) | Goal::HasKind(..) => false,
        };
        let (vague, definite): (Vec<_>, Vec<_>) = problems.into_iter().partition(|(wanted, _)| is_vague(wanted));
        let shown = if definite.is_empty() && self.holes.is_empty() && !self.has_errors() { vague } else { definite };
        let (mut places, mut unknowns) = (FxHashSet::default(), FxHashSet::default());
        for (wanted, givens) in shown {
            let diagnostic = match wanted.goal {
                _ if !places.insert(wanted.origin.span) => continue,
                Goal::HasKind(..) => continue,
                _ if let Some(error) = self.irregularity(wanted.predicate(), wanted.origin) => error,
                Goal::Equal(left, right) => self.mismatch(left, right, wanted.origin, &givens),
                Goal::Holds(predicate, _) if !self.is_ambiguous(predicate) => {
                    self.missing(predicate, wanted.origin, &givens)
                }
                Goal::Holds(predicate, _) if self.metas_of([predicate]).iter().all(|&meta| !unknowns.insert(meta)) => {
                    continue;
                }
                Goal::Holds(predicate, _) => self.ambiguous(predicate, wanted.origin),
            };
            self.report(diagnostic);
        }
    }

    fn report_runaway(&mut self, runaway: Type, problems: &[(Wanted, Vec<Type>)]) {
        let origins = || problems.iter().map(|(wanted, _)| wanted);
        let culprit = origins().find(|wanted| wanted.origin.root == Some(runaway));
        let culprit = culprit.or_else(|| origins().find(|wanted| wanted.predicate().has(Contents::FAMILY)));
        let Some(culprit) = culprit.or_else(|| origins().next()) else { return };
        let message = format!("simplifying {} does not end", self.show(runaway));
        self.report(
            Diagnostic::error(culprit.origin.span, message).note(format!("gave up after {} steps", super::DEEPEST)),
        );
    }

    pub(in crate::solve) fn needed_by(&mut self, origin: Origin, names: &mut Names) -> String {
        match origin.cause {
            Cause::Use(name) => format!("needed by this use of `{name}`"),
            Cause::Syntax(form) => format!("needed by {form}"),
            Cause::Superclass(instance) => format!("needed as a superclass of {}", self.show_with(instance, names)),
            Cause::Deriving(instance) => format!("needed to derive {}", self.show_with(instance, names)),
            _ => "needed here".into(),
        }
    }

    fn skolem_place(&self, ty: Type) -> Option<Span> {
        let Shape::Skolem(skolem) = *ty.shape() else { return None };
        Some(self.skolems[skolem].span).filter(|&span| span != Span::NOWHERE)
    }

    fn with_givens(&mut self, diagnostic: Diagnostic, givens: &[Type], names: &mut Names) -> Diagnostic {
        let shown: Vec<String> = givens.iter().map(|&given| self.show_with(given, names)).collect();
        if shown.is_empty() { diagnostic } else { diagnostic.note(format!("what is known here: {}", shown.join(", "))) }
    }
}
