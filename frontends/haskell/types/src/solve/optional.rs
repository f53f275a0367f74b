//! `Optional c`, which always holds: its dictionary has that of `c`, or else a failure for whoever looks inside.
//!
//! It serves where only the run can tell whether an instance is needed: for the constants of a regular datatype, and
//! for what code that is assembled at run time asks of a guest.

use crate::state::{Checker, Constraints, Ev, Evidence, Origin};
use crate::{Class, Contents, Type};
use hsc_haskell_syntax::ast::{Global, Namespace};

impl Checker<'_> {
    pub(super) fn is_optional(&self, predicate: Type) -> bool {
        predicate.head().as_con().is_some_and(|class| class.is_known("Optional"))
    }

    pub(super) fn prove_optional(&mut self, class: Global, inner: Type, origin: Origin) -> Option<Ev> {
        let helper = |name| Global::new(&class.module, name, Namespace::Value);
        // While a binding is generalised, the solver does not see what the signatures around it give.
        let may_yet_hold = inner.has(Contents::META) || inner.has(Contents::SKOLEM) && !self.frames.is_empty();
        let dictionary = if self.holds(inner) {
            self.derive(inner, origin)
        } else if may_yet_hold && !self.optionals_are_due {
            return None;
        } else {
            let shown = self.show(inner);
            let shown = self.evidence.push(Evidence::Text(shown.into()));
            self.called_evidence(Evidence::Global(helper("lacking")), [shown])
        };
        let granted = self.applied_evidence(Evidence::Con(helper("Granted")), [dictionary]);
        Some(self.called_evidence(Evidence::Con(Class::dictionary_constructor(class)), [granted]))
    }

    /// Stops waiting for the types of optional constraints. Says whether any was waiting.
    pub(super) fn call_in_optionals(&mut self, unsolved: &Constraints) -> bool {
        let mut any = false;
        unsolved.each(&mut |wanted, _| any |= self.is_optional(wanted.predicate()));
        any && !std::mem::replace(&mut self.optionals_are_due, true)
    }
}
