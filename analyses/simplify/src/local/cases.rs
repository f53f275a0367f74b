//! Cases: on a known value, on another case's result, and with arms that agree.

use super::facts::Question;
use super::{Cont, Env, Simplifier};
use crate::term::shape::is_dead_end;
use hsc_il::{Atom, Block, Case, DataKind, Pattern, Tail};

impl<'a> Simplifier<'a, '_> {
    pub(super) fn case(&mut self, case: &'a Case, env: &'a Env<'a>, cont: &'a Cont<'a>) -> Tail {
        let subject = self.atom(case.subject, env);
        if let Some(key) = self.known_key(subject) {
            self.progressed = true;
            let arm = case.arms.iter().find(|(pattern, _)| self.world.program().pattern_key(*pattern) == key);
            let taken = arm.map(|(_, body)| body).or(case.default.as_ref());
            return taken.map_or(Tail::Unreachable, |body| self.block(body, env, cont));
        }
        if let Some(default) = case.default.as_ref().filter(|_| self.is_excluded(subject, case)) {
            self.progressed = true;
            return self.block(default, env, cont);
        }
        if case.blocks().filter(|arm| !is_dead_end(arm)).count() <= 1 {
            return self.arms(subject, case, env, cont);
        }
        self.with_shared(cont, &mut |this, cont| this.arms(subject, case, env, cont))
    }

    fn arms(&mut self, subject: Atom, case: &'a Case, env: &'a Env<'a>, cont: &'a Cont<'a>) -> Tail {
        let last = case.default.as_ref().zip(self.only_other_pattern(case));
        let mut written = Case { subject, arms: Vec::with_capacity(case.arms.len()), default: None };
        for (body, pattern) in case.arms.iter().map(|(pattern, body)| (body, *pattern)).chain(last) {
            let body = self.nested(|this| {
                this.assume(subject, pattern);
                this.branch(body, env, cont)
            });
            written.arms.push((pattern, body));
        }
        if let (Some(default), None) = (&case.default, last) {
            written.default = Some(self.nested(|this| {
                for (pattern, _) in &case.arms {
                    this.facts.learn(this.exclusion(subject, *pattern), subject);
                }
                this.branch(default, env, cont)
            }));
        }
        self.tidy(written)
    }

    fn exclusion(&self, subject: Atom, pattern: Pattern) -> Question {
        Question::IsNot(subject, self.world.program().pattern_key(pattern))
    }

    /// Whether enclosing cases have ruled out every arm.
    fn is_excluded(&self, subject: Atom, case: &Case) -> bool {
        let is_ruled_out =
            |(pattern, _): &(Pattern, Block)| self.facts.ask(&self.exclusion(subject, *pattern)).is_some();
        !case.arms.is_empty() && case.arms.iter().all(is_ruled_out)
    }

    /// The one constructor that the arms leave for the default.
    fn only_other_pattern(&self, case: &Case) -> Option<Pattern> {
        let &(Pattern::Con(first), _) = case.arms.first()? else { return None };
        let cons = &self.world.program().data_of(first).cons;
        let is_missing = |pattern: &Pattern| case.arms.iter().all(|(matched, _)| matched != pattern);
        (cons.len() == case.arms.len() + 1).then(|| cons.iter().copied().map(Pattern::Con).find(is_missing))?
    }

    fn assume(&mut self, subject: Atom, pattern: Pattern) {
        match pattern {
            Pattern::Con(con) if !self.world.program().cons[con].fields.is_empty() => {
                self.facts.learn(Question::Constructor(subject), Atom::Con(con));
            }
            Pattern::Con(con) => self.facts.learn(Question::Value(subject), Atom::Con(con)),
            Pattern::Int(value) => self.facts.learn(Question::Value(subject), Atom::Int(value)),
        }
    }

    fn tidy(&mut self, mut case: Case) -> Tail {
        let program = self.world.program();
        let refines = |(pattern, _): &(Pattern, Block)| matches!(*pattern, Pattern::Con(con) if program.data_of(con).kind == DataKind::Refining);
        if case.arms.iter().any(refines) {
            return Tail::Case(Box::new(case));
        }
        // A further test of the subject joins this one.
        if let Some(Block { stmts, tail: Tail::Case(inner) }) = &mut case.default
            && stmts.is_empty()
            && inner.subject == case.subject
        {
            let decided: rustc_hash::FxHashSet<_> = case.arms.iter().map(|arm| program.pattern_key(arm.0)).collect();
            let same_kind = |pattern: &Pattern| std::mem::discriminant(pattern);
            if inner.arms.first().map(|arm| same_kind(&arm.0)) == case.arms.first().map(|arm| same_kind(&arm.0)) {
                case.arms.extend(inner.arms.drain(..).filter(|arm| !decided.contains(&program.pattern_key(arm.0))));
                case.default = inner.default.take();
            }
        }
        let impossible = Block::default();
        case.default.take_if(|default| *default == impossible);
        if case.default.is_none() {
            case.arms.retain(|(_, body)| *body != impossible);
        }
        let returns_subject = |(pattern, body): &(Pattern, Block)| {
            let matched = match *pattern {
                Pattern::Con(con) => Atom::Con(con),
                Pattern::Int(value) => Atom::Int(value),
            };
            *body == Block::returning(matched)
        };
        if case.default.is_none() && !case.arms.is_empty() && case.arms.iter().all(returns_subject) {
            return Tail::Return(vec![case.subject]);
        }
        let Some(first) = case.blocks().next() else { return Tail::Unreachable };
        if first.stmts.is_empty() && case.blocks().skip(1).all(|other| other == first) {
            return case.blocks_mut().next().map_or(Tail::Unreachable, |only| std::mem::take(only).tail);
        }
        Tail::Case(Box::new(case))
    }
}
