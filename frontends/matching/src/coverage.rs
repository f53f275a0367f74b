//! Finds the values that a match leaves out, and the clauses that no value reaches.
//!
//! It splits the space of values by constructor, as in Maranget's "Warnings for pattern matching" (2007), but once
//! for all the clauses. The problem is exponential at worst, so the search has a budget.

use crate::pattern::{Columns, columns};
use crate::{Clause, Pat};
use hsc_il::{Con, Name, Program};
use indexmap::IndexMap;

const MAX_WITNESSES: usize = 4;
const STEPS_PER_CLAUSE: usize = 5_000;

pub struct Coverage {
    /// A few examples of what no clause matches, each with a part for every subject.
    pub missing: Vec<Vec<Witness>>,
    /// The indices of the clauses that earlier ones hide.
    pub redundant: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Witness {
    /// Anything, or for a type with literals, any that the clauses do not name.
    Any,
    Con(Con, Vec<Witness>),
    Int(i64),
    Literal(Name),
}

/// `None` if the match is too intricate to tell.
pub fn coverage<B, V>(program: &Program, width: usize, clauses: &[Clause<B, V>]) -> Option<Coverage> {
    let row = |(index, clause): (usize, _)| Row::new(index, clause);
    let mut search = Search {
        program,
        path: Vec::new(),
        steps: STEPS_PER_CLAUSE * (clauses.len() + 1),
        reached: vec![false; clauses.len()],
        missing: Vec::new(),
    };
    search.split(clauses.iter().enumerate().map(row).collect(), width)?;
    let redundant = (0..clauses.len()).filter(|&index| !search.reached[index]).collect();
    Some(Coverage { missing: search.missing, redundant })
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Head {
    Any,
    Con(Con),
    Int(i64),
    Literal(Name),
}

struct Row<'p, B, V> {
    clause: usize,
    columns: Columns<'p, B, V>,
    can_fail: bool,
}

impl<'p, B, V> Row<'p, B, V> {
    fn new(index: usize, clause: &'p Clause<B, V>) -> Self {
        Row { clause: index, columns: columns(&clause.patterns), can_fail: clause.can_fall_through }
    }

    /// Removes the first column. A view that can fail counts as a guard.
    fn pop(&mut self, program: &Program) -> (Head, &'p [Pat<B, V>]) {
        let mut pattern = self.columns.pop().flatten();
        loop {
            match pattern {
                None | Some(Pat::Any) => return (Head::Any, &[]),
                Some(Pat::Bind(_, inner) | Pat::Force(inner) | Pat::Ordered(_, inner)) => pattern = Some(inner),
                Some(Pat::Con(con, fields)) => return (Head::Con(*con), fields),
                Some(Pat::Int(value)) => return (Head::Int(*value), &[]),
                Some(Pat::Literal(key, _)) => return (Head::Literal(*key), &[]),
                Some(Pat::View(_, inner)) => {
                    self.can_fail |= !inner.always_matches(program);
                    pattern = None;
                }
            }
        }
    }

    /// A copy, with `arity` more columns that hold `fields` or else match anything.
    fn widen(&self, arity: usize, fields: &'p [Pat<B, V>]) -> Self {
        let columns = self.columns.iter().copied().chain((0..arity).rev().map(|index| fields.get(index))).collect();
        Row { columns, ..*self }
    }

    fn catches_all(&self, program: &Program) -> bool {
        !self.can_fail && self.columns.iter().flatten().all(|pattern| pattern.always_matches(program))
    }
}

struct Search<'a> {
    program: &'a Program,
    /// The choices that lead to the current part of the space, in prefix order.
    path: Vec<Head>,
    steps: usize,
    reached: Vec<bool>,
    missing: Vec<Vec<Witness>>,
}

impl Search<'_> {
    fn split<B, V>(&mut self, mut rows: Vec<Row<B, V>>, width: usize) -> Option<()> {
        self.steps = self.steps.checked_sub(rows.len() + 1)?;
        if let Some(last) = rows.iter().position(|row| row.catches_all(self.program)) {
            rows.truncate(last + 1);
        }
        if width == 0 || rows.is_empty() {
            rows.iter().for_each(|row| self.reached[row.clause] = true);
            if rows.iter().all(|row| row.can_fail) {
                self.report_missing(width);
            }
            return Some(());
        }
        let heads: Vec<_> = rows.iter_mut().map(|row| row.pop(self.program)).collect();
        let mut parts: IndexMap<Head, Vec<usize>> = IndexMap::new();
        for (index, (head, _)) in heads.iter().enumerate() {
            parts.entry(*head).or_default().push(index);
        }
        let wild = parts.shift_remove(&Head::Any).unwrap_or_default();
        for head in self.absent_heads(&parts, wild.is_empty()) {
            parts.insert(head, Vec::new());
        }
        for (head, mut indices) in parts {
            indices.extend(&wild);
            indices.sort_unstable();
            let arity = self.arity(head);
            self.path.push(head);
            self.split(indices.iter().map(|&it| rows[it].widen(arity, heads[it].1)).collect(), width - 1 + arity)?;
            self.path.pop();
        }
        Some(())
    }

    /// Stand-ins for the values that no row names. They all behave alike, so more than one serves only as examples.
    fn absent_heads(&self, named: &IndexMap<Head, Vec<usize>>, are_missing: bool) -> Vec<Head> {
        let Some((Head::Con(con), _)) = named.first() else { return vec![Head::Any] };
        let all = self.program.data_of(*con).cons.iter().map(|&con| Head::Con(con));
        all.filter(|head| !named.contains_key(head)).take(if are_missing { MAX_WITNESSES } else { 1 }).collect()
    }

    fn arity(&self, head: Head) -> usize {
        if let Head::Con(con) = head { self.program.cons[con].fields.len() } else { 0 }
    }

    fn report_missing(&mut self, unsplit: usize) {
        if self.missing.len() == MAX_WITNESSES {
            return;
        }
        let mut stack = vec![Witness::Any; unsplit];
        for &head in self.path.iter().rev() {
            let fields = stack.drain(stack.len() - self.arity(head)..).rev().collect();
            stack.push(match head {
                Head::Any => Witness::Any,
                Head::Con(con) => Witness::Con(con, fields),
                Head::Int(value) => Witness::Int(value),
                Head::Literal(key) => Witness::Literal(key),
            });
        }
        stack.reverse();
        self.missing.push(stack);
    }
}
