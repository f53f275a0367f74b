//! Functions, `case`, and guards.

use super::Translator;
use super::application::Form;
use super::pattern::{Binder, Pat, View};
use hsc_haskell_types::elaborated::{Clause, Expr, Local, Match, Qualifier, ScopeId, Var};
use hsc_il::{Atom, Op, Tail};
use hsc_matching::{Builder, Emit, Failure, compile, coverage};

type Row<'m> = hsc_matching::Clause<Binder<'m>, View<'m>>;

impl<'m> Translator<'m> {
    /// A function that takes `implicit`, which complete the parameters of `scope`, and then what the clauses match.
    pub(super) fn match_function(&mut self, implicit: &[Local], scope: Option<ScopeId>, matches: &'m Match) -> Op {
        let arity = matches.clauses.first().map_or(1, |clause| clause.patterns.len());
        self.at(matches.span, |this| {
            this.function(implicit.len() + arity, |this, args| {
                this.receive(implicit, args);
                if let Some(scope) = scope {
                    this.enter(scope);
                }
                let rows = this.rows(matches);
                this.match_rows(&args[implicit.len()..], &rows, matches)
            })
        })
    }

    pub(super) fn case(&mut self, scrutinees: &'m [Expr], matches: &'m Match) -> Tail {
        self.at(matches.span, |this| {
            let rows = this.rows(matches);
            let mut first = rows.first().and_then(|row| row.patterns.first());
            let subjects: Vec<Atom> = scrutinees.iter().map(|it| this.subject(it, first.take())).collect();
            this.match_rows(&subjects, &rows, matches)
        })
    }

    fn rows(&mut self, matches: &'m Match) -> Vec<Row<'m>> {
        let row = |clause: &'m Clause| Row {
            patterns: clause.patterns.iter().map(|pattern| self.pattern(pattern)).collect(),
            can_fall_through: clause.alternatives.iter().all(|it| it.guards.iter().any(|guard| self.can_fail(guard))),
        };
        matches.clauses.iter().map(row).collect()
    }

    fn match_rows(&mut self, subjects: &[Atom], rows: &[Row<'m>], matches: &'m Match) -> Tail {
        if rows.is_empty() {
            self.il.force(subjects[0]);
            return self.match_failure(matches.site);
        }
        let coverage = coverage(&self.il.program, subjects.len(), rows);

        let is_exhaustive = coverage.is_some_and(|coverage| coverage.missing.is_empty());
        let mut right_side = |this: &mut Self, index: usize, next| this.right_side(&matches.clauses[index], next);
        self.or_else(
            |this, failure| compile(this, subjects, rows, failure, &mut right_side),
            |this| if is_exhaustive { Tail::Unreachable } else { this.match_failure(matches.site) },
        )
    }

    pub(super) fn match_one(
        &mut self,
        subject: Atom,
        pattern: Pat<'m>,
        failure: Failure,
        success: impl FnOnce(&mut Self) -> Tail,
    ) -> Tail {
        let mut success = Some(success);
        let mut right_side = |this: &mut Self, _, _| success.take().map_or(Tail::Unreachable, |success| success(this));
        compile(self, &[subject], &[Row::unguarded(vec![pattern])], failure, &mut right_side)
    }

    fn right_side(&mut self, clause: &'m Clause, failure: Failure) -> Tail {
        self.at(clause.span, |this| {
            this.groups(&clause.bindings);
            this.first_of(&clause.alternatives, failure, |this, it, next| this.guarded(&it.guards, &it.body, next))
        })
    }

    fn guarded(&mut self, guards: &'m [Qualifier], body: &'m Expr, failure: Failure) -> Tail {
        let Some((first, others)) = guards.split_first() else { return self.tail(body) };
        let rest = |this: &mut Self| this.guarded(others, body, failure);
        match first {
            Qualifier::Let(groups) => {
                self.groups(groups);
                rest(self)
            }
            Qualifier::Condition(condition) if self.is_true(condition) => rest(self),
            Qualifier::Condition(condition) => {
                let condition = self.strict(condition);
                Builder::branch(condition, self.block(rest), self.fail(failure).into())
            }
            Qualifier::Bind(pattern, value) => {
                let pattern = self.pattern(pattern);
                let subject = self.subject(value, Some(&pattern));
                self.match_one(subject, pattern, failure, rest)
            }
        }
    }

    fn can_fail(&mut self, guard: &'m Qualifier) -> bool {
        match guard {
            Qualifier::Let(_) => false,
            Qualifier::Condition(condition) => !self.is_true(condition),
            Qualifier::Bind(pattern, _) => !self.pattern(pattern).always_matches(&self.il.program),
        }
    }

    fn is_true(&mut self, condition: &'m Expr) -> bool {
        match self.form(condition) {
            Form::Construct(con, _) => self.il.program.int_value(Atom::Con(con)) == Some(1),
            Form::Other(Expr::Var(Var::Global(name))) => name.is_known("otherwise"),
            _ => false,
        }
    }
}
