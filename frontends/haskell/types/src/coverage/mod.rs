//! Warns of the values that a match leaves out, and of the clauses that no value reaches.
//!
//! It follows Graf, Peyton Jones and Scott, "Lower your guards" (2020): patterns and guards alike become tests of
//! *places*, and a search tries each outcome of each test that what it has assumed so far leaves open.

mod facts;
mod inhabit;
mod rows;
mod search;
mod walk;

use crate::elaborated::Site;
use crate::state::{Checker, MatchTypes};
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::ast::{self, Global};
use rows::{Match, Places, Row};
use search::{Stage, Verdict};
use std::rc::Rc;

/// A match is checked knowing the outcome of at most this many of those around it.
const MOST_ENCLOSING: usize = 16;

struct Coverage<'c, 'a> {
    checker: &'c mut Checker<'a>,
    places: Places,
    /// The sets of `COMPLETE` pragmas.
    complete: Vec<Vec<Global>>,
    /// See [`rows::Test::is_subtle`].
    subtle_types: rustc_hash::FxHashMap<Global, bool>,
    /// How matching got to the expression in hand, from the outside in.
    enclosing: Vec<Stage>,
}

impl Checker<'_> {
    /// The module must be solved.
    pub fn check_coverage_of_matches(&mut self, module: &ast::Module) {
        for set in &module.complete_sets {
            self.env.define_complete_set(set.iter().map(ast::Name::global).collect());
        }
        let complete = self.env.complete_sets().cloned().collect();
        let (places, subtle_types, enclosing) = Default::default();
        Coverage { checker: self, places, complete, subtle_types, enclosing }.module(module);
    }
}

impl Coverage<'_, '_> {
    fn types_of_match(&mut self, span: Span) -> MatchTypes {
        self.checker.matched.matches.remove(&span).unwrap_or_default()
    }

    fn check(&mut self, matched: &Rc<Match>, site: Site, span: Span) {
        if matches!(&matched.rows[..], [only] if only.tests.is_empty()) {
            return;
        }
        let enclosing = self.enclosing.iter().rev().take(MOST_ENCLOSING).rev();
        let mut stages: Vec<Stage> = enclosing.filter(|it| it.matched.shares_a_place_with(matched)).cloned().collect();
        stages.push(Stage { matched: matched.clone(), goal: None });
        let verdict = self.search(&stages);
        // A pattern binding that cannot match is not redundant: it still binds its variables.
        if site != Site::PatternBinding || matched.subjects.is_empty() {
            self.warn_of_redundant(&matched.rows, &verdict);
        }
        self.warn_of_missing(&verdict.missing, site, span);
    }

    fn warn_of_redundant(&mut self, rows: &[Row], verdict: &Verdict) {
        let rows: Vec<(&Row, bool)> =
            rows.iter().enumerate().map(|(index, row)| (row, verdict.redundant.contains(&index))).collect();
        for clause in rows.chunk_by(|one, other| one.0.clause == other.0.clause) {
            let warning = |span, what| Diagnostic::warning("overlapping-patterns", span, format!("redundant {what}"));
            if clause.iter().all(|it| it.1) {
                let warning = warning(clause[0].0.clause, "clause");
                self.checker.report(warning.label("no value that gets this far can match it"));
                continue;
            }
            for (row, _) in clause.iter().filter(|it| it.1) {
                self.checker.report(warning(row.guards, "guard").label("this is never reached, or never holds"));
            }
        }
    }

    fn warn_of_missing(&mut self, examples: &[String], site: Site, span: Span) {
        let Some(first) = examples.first() else { return };
        let (flag, what) = match site {
            Site::Generated | Site::RecordUpdate => return,
            Site::Function(name) => ("incomplete-patterns", format!("the definition of `{name}`")),
            Site::Case => ("incomplete-patterns", "this `case`".to_owned()),
            Site::MultiIf => ("incomplete-patterns", "this `if`".to_owned()),
            Site::Lambda => ("incomplete-uni-patterns", "this lambda".to_owned()),
            Site::PatternBinding => ("incomplete-uni-patterns", "this pattern".to_owned()),
        };
        let label = if first.is_empty() {
            "all the guards may fail".to_owned()
        } else {
            format!("not matched: `{}`", examples.join("`, `"))
        };
        self.checker.report(Diagnostic::warning(flag, span, format!("{what} is incomplete")).label(label));
    }
}
