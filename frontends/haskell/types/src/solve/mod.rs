//! The constraint solver, after Vytiniotis, Peyton Jones, Schrijvers and Sulzmann, "OutsideIn(X)" (2011).
//!
//! Each step either solves a constraint, perhaps by wanting simpler ones, or puts it back. Rounds go on for as long
//! as they solve metas.

mod arithmetic;
mod built_in;
mod class_defaults;
mod coercible;
mod defaulting;
mod generalise;
mod givens;
mod heads;
mod improve;
mod instances;
mod local_instances;
mod normalise;
mod optional;
mod polytypic;
mod report;
mod unify;
mod wires;

pub use generalise::Generalisation;
pub use report::Names;

use crate::state::{Checker, Constraints, Ev, Evidence, Goal, Implication, Origin, Rigidity, Wanted};
use crate::{Substitution, Type, wired};
use hsc_haskell_syntax::ast::{Global, Namespace};

/// How long a chain of instances or of family reductions may be.
const DEEPEST: u32 = 2000;

impl Checker<'_> {
    /// Returns what is left unsolved.
    pub fn solve(&mut self, mut constraints: Constraints) -> Constraints {
        let (level, solved) = (self.level, self.assumptions.solved.len());
        while !constraints.is_empty() {
            self.solve_simple(&mut constraints);
            let before = self.progress;
            constraints.implications.retain_mut(|implication| !self.solve_implication(implication));
            if self.progress == before {
                break;
            }
        }
        self.level = level;
        self.assumptions.solved.truncate(solved);
        constraints
    }

    fn solve_simple(&mut self, constraints: &mut Constraints) {
        while !constraints.simple.is_empty() {
            let (before, pending) = (self.progress, std::mem::take(&mut constraints.simple));
            let ((), stuck) = self.capturing(|checker| pending.into_iter().for_each(|wanted| checker.step(wanted)));
            constraints.append(stuck);
            if self.progress == before {
                self.improve_together(&constraints.simple);
            }
            if self.progress == before {
                break;
            }
        }
    }

    /// Returns whether nothing is left of it.
    fn solve_implication(&mut self, implication: &mut Implication) -> bool {
        let wanted = std::mem::take(&mut implication.wanted);
        implication.wanted = self.assuming(implication.level, &implication.givens, |checker| checker.solve(wanted));
        implication.wanted.is_empty()
    }

    fn step(&mut self, Wanted { goal, origin, level }: Wanted) {
        self.level = level;
        match goal {
            Goal::Equal(left, right) if self.equate_layers(left, right, &origin) => {}
            Goal::Equal(left, right) => {
                self.improve_by_injectivity(left, right);
                let (left, right) = self.break_cycle(left, right, origin);
                self.equate(left, right, &origin);
            }
            Goal::Holds(predicate, evidence) => self.prove(predicate, evidence, origin),
            Goal::HasKind(ty, kind) => self.improve_kind(ty, kind, origin),
        }
    }

    /// Solves a constraint as far as is possible now, and leaves the rest wanted.
    fn derive(&mut self, predicate: Type, origin: Origin) -> Ev {
        let evidence = self.evidence.push(Evidence::Unsolved);
        self.prove(predicate, evidence, origin);
        evidence
    }

    fn derive_all(&mut self, context: &[Type], substitution: &Substitution, origin: Origin) -> Vec<Ev> {
        context.iter().map(|&predicate| self.derive(substitution.apply(predicate), origin)).collect()
    }

    fn prove(&mut self, predicate: Type, evidence: Ev, origin: Origin) {
        if let Some((left, right)) = predicate.operands_of(wired::TYPES.equal) {
            self.equate(left, right, &origin);
            self.evidence[evidence] = Evidence::Con(wired::unit());
            return;
        }
        let mut normal = self.normalise(predicate);
        if normal.operands_of(wired::TYPES.equal).is_some() {
            return self.prove(normal, evidence, origin);
        }
        if origin.depth > DEEPEST {
            self.reductions.runaway = self.reductions.runaway.or(origin.root);
        }
        let mut found = self.find_evidence(normal, evidence, origin);
        if found.is_none() && self.improve(normal) {
            normal = self.normalise(normal);
            found = self.find_evidence(normal, evidence, origin);
        }
        match found {
            Some(found) => self.evidence[evidence] = Evidence::Same(found),
            None => self.emit(Goal::Holds(normal, evidence), origin),
        }
    }

    fn find_evidence(&mut self, predicate: Type, goal: Ev, origin: Origin) -> Option<Ev> {
        if self.reductions.runaway.is_some() {
            return None;
        }
        if self.utrecht.has_local_instances {
            match self.prove_by_local_instance(predicate, goal, origin) {
                local_instances::Local::Solves(found) => return Some(found),
                local_instances::Local::Undecided => return None,
                local_instances::Local::Absent => {}
            }
        }
        if let Some(found) = self.find_given(predicate, origin) {
            return Some(found);
        }
        if predicate.is_forall() {
            return Some(self.prove_quantified(predicate, origin));
        }
        let (class, arguments) = predicate.as_applied_con()?;
        if class.tuple_arity().is_some() {
            let components = self.derive_all(&arguments, &Substitution::default(), origin);
            let tuple = Global { namespace: Namespace::Value, ..class };
            return Some(self.called_evidence(Evidence::Con(tuple), components));
        }
        if let Some(&earlier) = self.assumptions.solved.get(&predicate) {
            return Some(earlier);
        }
        if predicate.head() == wired::TYPES.coercible {
            return self.prove_coercible(predicate, goal, origin);
        }
        if self.given_might_match(predicate) {
            return None;
        }
        self.prove_built_in(class, &arguments, origin.serving(predicate))
            .or_else(|| self.prove_by_instance(predicate, class, &arguments, goal, origin))
    }

    fn prove_quantified(&mut self, predicate: Type, origin: Origin) -> Ev {
        let (binders, context, head) = predicate.split_forall();
        let (scope, body) = self.scoped(|checker| {
            checker.open_frame();
            let mut substitution = Substitution::default();
            for binder in binders {
                substitution.insert(
                    binder.var,
                    checker.fresh_skolem(binder.var.name, binder.kind, origin.span, Rigidity::Hidden),
                );
            }
            let scope = checker.assume(&substitution.apply_all(context));
            let (head, origin) = (substitution.apply(head), origin.serving(predicate));
            (scope, if scope.is_some() { checker.want(head, origin) } else { checker.derive(head, origin) })
        });
        scope.map_or(body, |scope| self.evidence.push(Evidence::Abstract(scope, body)))
    }

    /// Solves what the whole module still wants, and reports what cannot be solved.
    pub fn solve_module(&mut self, defaults: Option<&[Type]>) {
        let wanted = std::mem::take(&mut self.wanted);
        let mut unsolved = self.solve(wanted);
        while self.apply_defaults(&unsolved, defaults) {
            unsolved = self.solve(unsolved);
        }
        let first = unsolved.simple.first().map(|wanted| wanted.origin.span);
        self.report_oversized_type(first.unwrap_or(hsc_diagnostics::Span::new(1, 1)));
        self.report_unsolved(&unsolved);
    }
}
