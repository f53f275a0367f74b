//! Tries each way through a match. There may be exponentially many, so the search has a budget.

use super::Coverage;
use super::facts::Facts;
use super::inhabit::{MOST_EXAMPLES, Values};
use super::rows::{Head, Match, Test};
use std::collections::BTreeSet;
use std::rc::Rc;

const STEPS_PER_ROW: usize = 5_000;

#[derive(Clone)]
pub struct Stage {
    pub matched: Rc<Match>,
    /// For an enclosing match: the row that the inner one is in, and how many of its tests have passed there.
    pub goal: Option<(usize, usize)>,
}

#[derive(Default)]
pub struct Verdict {
    /// A few examples of what no row matches.
    pub missing: Vec<String>,
    pub redundant: BTreeSet<usize>,
}

struct Search<'s, 'c, 'a> {
    coverage: &'s mut Coverage<'c, 'a>,
    stages: &'s [Stage],
    facts: Facts,
    steps: usize,
    /// Its rows are redundant until they are reached.
    verdict: Verdict,
    /// The first row that has no test.
    catch_all: Option<usize>,
    has_arrived: bool,
}

impl Coverage<'_, '_> {
    /// Judges the last of the stages.
    pub(super) fn search(&mut self, stages: &[Stage]) -> Verdict {
        let rows = &stages[stages.len() - 1].matched.rows;
        let mut search = Search {
            coverage: self,
            stages,
            facts: Facts::default(),
            steps: STEPS_PER_ROW * (rows.len() + 1),
            verdict: Verdict { missing: Vec::new(), redundant: (0..rows.len()).collect() },
            catch_all: rows.iter().position(|row| row.tests.is_empty()),
            has_arrived: false,
        };
        // Code that is never reached has been reported once, as a whole.
        if search.explore(0, 0, 0).is_none() || !search.has_arrived {
            search.verdict.redundant.clear();
        }
        search.verdict
    }
}

impl Search<'_, '_, '_> {
    /// Goes on from a test of a row. Nothing if the budget runs out.
    fn explore(&mut self, stage: usize, mut row: usize, mut passed: usize) -> Option<()> {
        let Stage { matched, goal } = &self.stages[stage];
        self.has_arrived |= goal.is_none();
        loop {
            self.steps = self.steps.checked_sub(1)?;
            match *goal {
                Some(goal) if goal == (row, passed) => return self.explore(stage + 1, 0, 0),
                Some((goal, _)) if row > goal => return Some(()),
                None if self.has_nothing_to_learn(row) => return Some(()),
                _ => {}
            }
            let Some(&test) = matched.rows.get(row).and_then(|it| it.tests.get(passed)) else {
                if goal.is_none() {
                    self.arrive(matched, row);
                }
                return Some(());
            };
            match self.outcome(test) {
                Some(true) => passed += 1,
                Some(false) => (row, passed) = (row + 1, 0),
                None => return self.try_both(test, stage, row, passed),
            }
        }
    }

    fn try_both(&mut self, test: Test, stage: usize, row: usize, passed: usize) -> Option<()> {
        let failure = (!self.facts.must_pass(test)).then_some((false, row + 1, 0));
        for (passes, row, passed) in [(true, row, passed + 1)].into_iter().chain(failure) {
            let before = self.facts.assume(test, passes);
            self.explore(stage, row, passed)?;
            self.facts.withdraw(test, before);
        }
        Some(())
    }

    fn outcome(&self, test: Test) -> Option<bool> {
        match (self.coverage.places.built.get(&test.place), test.head) {
            (Some(&built), Head::Constructor(name)) => Some(built == name),
            _ => self.facts.outcome(test.place, test.head),
        }
    }

    fn has_nothing_to_learn(&self, row: usize) -> bool {
        let last = self.catch_all.unwrap_or(usize::MAX);
        (self.catch_all.is_some() || self.verdict.missing.len() >= MOST_EXAMPLES)
            && self.verdict.redundant.range(row..).next().is_none_or(|&unreached| unreached > last)
    }

    /// At a right-hand side, or past the last one.
    fn arrive(&mut self, matched: &Match, row: usize) {
        if row < matched.rows.len() && !self.verdict.redundant.contains(&row) {
            return;
        }
        let Some(mut values) = Values::satisfying(self.coverage, &self.facts, matched) else { return };
        if self.verdict.redundant.remove(&row) {
            return;
        }
        for example in values.examples(matched) {
            if self.verdict.missing.len() < MOST_EXAMPLES && !self.verdict.missing.contains(&example) {
                self.verdict.missing.push(example);
            }
        }
    }
}
