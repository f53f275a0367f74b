//! Compiles a match to a backtracking automaton (Augustsson, "Compiling pattern matching", 1985).
//!
//! Subjects are forced and tested exactly as if the clauses were tried from the top, each from the left. Every
//! pattern and right-hand side is emitted at most once, so the code is linear in the source; the price is that a
//! subject may be tested again after a failure.

use crate::pattern::{Columns, columns};
use crate::{Builder, Clause, Emit, Failure, Pat};
use hsc_il::{Atom, Case, Con, Pattern, Tail};
use indexmap::IndexMap;
use std::marker::PhantomData;

/// What a front end does for the match compiler.
pub trait Matcher<B, V>: Emit {
    /// Called just before the first view or right-hand side that may use the binder.
    fn bind(&mut self, binder: &B, subject: Atom);
    fn view(&mut self, view: &V, subject: Atom) -> Atom;
}

/// Matches the subjects, and ends in `right_side` of the index of the first clause that fits. That is given the
/// way on to the later clauses.
pub fn compile<B, V, M: Matcher<B, V>>(
    matcher: &mut M,
    subjects: &[Atom],
    clauses: &[Clause<B, V>],
    failure: Failure,
    right_side: &mut dyn FnMut(&mut M, usize, Failure) -> Tail,
) -> Tail {
    let rows = clauses.iter().enumerate().map(|(index, clause)| Row::new(index, clause)).collect();
    Compiler { right_side, patterns: PhantomData }.rows(
        matcher,
        subjects.iter().rev().copied().collect(),
        rows,
        failure,
    )
}

struct Row<'p, B, V> {
    clause: usize,
    columns: Columns<'p, B, V>,
    /// The pattern for the column being matched, beneath its binders.
    head: Option<&'p Pat<B, V>>,
    /// The order of the head's fields, if it has one of its own. Such a row is matched alone.
    order: Option<&'p [usize]>,
    unbound: Vec<(&'p B, Atom)>,
}

/// What a row does with the current subject. Neighbours that do the same are matched together.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Skip,
    Force,
    Switch,
    Apply,
}

impl<'p, B, V> Row<'p, B, V> {
    fn new(clause: usize, source: &'p Clause<B, V>) -> Self {
        Row { clause, columns: columns(&source.patterns), head: None, order: None, unbound: Vec::new() }
    }

    fn peel(&mut self, subject: Atom, is_value: bool) {
        loop {
            self.head = match self.head {
                Some(Pat::Bind(binder, inner)) => {
                    self.unbound.push((binder, subject));
                    Some(inner)
                }
                Some(Pat::Force(inner)) if is_value => Some(inner),
                Some(Pat::Ordered(order, inner)) => {
                    self.order = Some(order);
                    Some(inner)
                }
                Some(Pat::Any) => None,
                _ => return,
            }
        }
    }

    fn step(&self) -> Step {
        match self.head {
            None | Some(Pat::Any | Pat::Bind(..) | Pat::Ordered(..)) => Step::Skip,
            Some(Pat::Force(_)) => Step::Force,
            Some(Pat::Con(..) | Pat::Int(_)) => Step::Switch,
            Some(Pat::Literal(..) | Pat::View(..)) => Step::Apply,
        }
    }

    fn field(&self, index: usize) -> Option<&'p Pat<B, V>> {
        match self.head {
            Some(Pat::Con(_, fields)) => Some(&fields[index]).filter(|field| !matches!(field, Pat::Any)),
            _ => None,
        }
    }

    fn bind_all(&mut self, matcher: &mut impl Matcher<B, V>) {
        for (binder, subject) in self.unbound.drain(..) {
            matcher.bind(binder, subject);
        }
    }
}

type Rows<'p, B, V> = Vec<Row<'p, B, V>>;

/// In its methods, `subjects` are those of the rows' `columns`, in the same order.
struct Compiler<'a, M, B, V> {
    patterns: PhantomData<Pat<B, V>>,
    right_side: &'a mut dyn FnMut(&mut M, usize, Failure) -> Tail,
}

impl<B, V, M: Matcher<B, V>> Compiler<'_, M, B, V> {
    fn rows(&mut self, m: &mut M, mut subjects: Vec<Atom>, mut rows: Rows<B, V>, failure: Failure) -> Tail {
        let Some(subject) = subjects.pop() else {
            return m.first_of(rows, failure, |m, mut row, next| {
                row.bind_all(m);
                (self.right_side)(m, row.clause, next)
            });
        };
        for row in &mut rows {
            row.head = row.columns.pop().flatten();
        }
        self.column(m, subject, subjects, rows, failure)
    }

    /// Matches the rows' heads against `subject`.
    fn column(
        &mut self,
        m: &mut M,
        subject: Atom,
        subjects: Vec<Atom>,
        mut rows: Rows<B, V>,
        failure: Failure,
    ) -> Tail {
        let is_value = m.builder().is_value(subject);
        rows.iter_mut().for_each(|row| row.peel(subject, is_value));
        let Some(first) = rows.first() else { return m.fail(failure) };
        if !is_value && matches!(first.step(), Step::Force | Step::Switch) {
            // Forced before any join point is bound, so that all the later rows share the value.
            let value = m.builder().force(subject);
            let bound = rows.iter_mut().flat_map(|row| row.unbound.iter_mut().rev().take_while(|it| it.1 == subject));
            bound.for_each(|it| it.1 = value);
            return self.column(m, value, subjects, rows, failure);
        }
        let mut groups = group(m.builder(), rows);
        if groups.len() > 1 {
            return m.first_of(groups, failure, |m, rows, next| self.column(m, subject, subjects.clone(), rows, next));
        }
        let mut rows = groups.remove(0);
        match rows[0].step() {
            Step::Skip => self.rows(m, subjects, rows, failure),
            Step::Force | Step::Switch => self.switch(m, subject, subjects, rows, failure),
            Step::Apply => self.apply(m, subject, subjects, rows.remove(0), failure),
        }
    }

    fn switch(&mut self, m: &mut M, subject: Atom, subjects: Vec<Atom>, rows: Rows<B, V>, failure: Failure) -> Tail {
        let mut arms: IndexMap<Pattern, Rows<B, V>> = IndexMap::new();
        for row in rows {
            match row.head {
                Some(Pat::Con(con, _)) => arms.entry(Pattern::Con(*con)).or_default().push(row),
                Some(Pat::Int(value)) => arms.entry(Pattern::Int(*value)).or_default().push(row),
                _ => arms[0].push(row),
            }
        }
        let data = match arms.first() {
            Some((Pattern::Con(con), _)) => Some(m.builder().program.data_of(*con)),
            _ => None,
        };
        let is_complete = data.is_some_and(|data| data.cons.len() == arms.len());
        let needs_no_test = matches!(arms.first(), Some((Pattern::Con(con), _)) if m.builder().needs_no_test(*con));
        let mut arm = |m: &mut M, pattern, mut rows| {
            let mut subjects = subjects.clone();
            if let Pattern::Con(con) = pattern {
                read_fields(m.builder(), con, subject, &mut subjects, &mut rows);
            }
            self.rows(m, subjects, rows, failure)
        };
        if needs_no_test && let Some((pattern, rows)) = arms.pop() {
            return arm(m, pattern, rows);
        }
        let arms = arms.into_iter().map(|(pattern, rows)| (pattern, m.block(|m| arm(m, pattern, rows)))).collect();
        let default = (!is_complete).then(|| m.fail(failure).into());
        Tail::Case(Box::new(Case { subject, arms, default }))
    }

    fn apply(&mut self, m: &mut M, subject: Atom, subjects: Vec<Atom>, mut row: Row<B, V>, failure: Failure) -> Tail {
        row.bind_all(m);
        match row.head {
            Some(Pat::View(view, inner)) => {
                let viewed = m.view(view, subject);
                row.head = Some(inner);
                self.column(m, viewed, subjects, vec![row], failure)
            }
            Some(Pat::Literal(_, test)) => {
                let is_equal = m.view(test, subject);
                let is_equal = m.builder().force(is_equal);
                let rest = m.block(|m| self.rows(m, subjects, vec![row], failure));
                Builder::branch(is_equal, rest, m.fail(failure).into())
            }
            _ => self.rows(m, subjects, vec![row], failure),
        }
    }
}

/// Splits rows into runs that can be matched at once.
fn group<'p, B, V>(builder: &Builder, rows: Rows<'p, B, V>) -> Vec<Rows<'p, B, V>> {
    let mut groups: Vec<Rows<B, V>> = Vec::new();
    for row in rows {
        let joins = |first: &Row<B, V>| match (first.step(), row.step(), first.head) {
            _ if first.order.is_some() || row.order.is_some() => false,
            // Where there is one constructor there is one arm, so a row that ignores the subject can enter it.
            (_, Step::Skip, Some(Pat::Con(con, _))) => builder.program.data_of(*con).cons.len() == 1,
            (first, next, _) => first == next && first != Step::Apply,
        };
        match groups.last_mut().filter(|group| joins(&group[0])) {
            Some(group) => group.push(row),
            None => groups.push(vec![row]),
        }
    }
    groups
}

/// Makes a column of each field that some row looks at.
fn read_fields<B, V>(builder: &mut Builder, con: Con, subject: Atom, subjects: &mut Vec<Atom>, rows: &mut Rows<B, V>) {
    let all = || (0..builder.program.cons[con].fields.len()).collect();
    let mut used: Vec<usize> = rows[0].order.take().map_or_else(all, <[usize]>::to_vec);
    used.retain(|&index| rows.iter().any(|row| row.field(index).is_some()));
    let fields: Vec<Atom> = used.iter().map(|&index| builder.field(con, index, subject)).collect();
    subjects.extend(fields.into_iter().rev());
    for row in rows {
        for &index in used.iter().rev() {
            row.columns.push(row.field(index));
        }
    }
}
