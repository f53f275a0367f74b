//! What is known of output variables, and the forces and field reads that it saves.

use super::{Fragment, Simplifier, Value};
use crate::term::shape::is_evaluated;
use hsc_il::{Atom, Atoms, Con, Effect, Op, Prim, TypeId, Var, VarInfo};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// How an output variable was made.
#[derive(Clone)]
pub enum Origin<'a> {
    Construct(Con, Atoms),
    Field(Con, u32, Atom),
    Prim(Prim, Atoms),
    Function(LocalFunction<'a>),
}

#[derive(Clone, Copy)]
pub struct LocalFunction<'a> {
    pub arity: usize,
    pub effect: Effect,
    pub(super) fragment: Option<&'a Fragment>,
}

/// A question whose answer holds in part of the output.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Question {
    /// A better atom for this one: its forced value, or the constant that a case found it to be.
    Value(Atom),
    /// The constructor that a case found, as an atom.
    Constructor(Atom),
    /// Whether a case found it not to have this key. The answer is the atom itself.
    IsNot(Atom, i64),
    Field(Atom, u32),
    Prim(Prim, SmallVec<[Atom; 2]>),
}

#[derive(Default)]
pub struct Facts<'a> {
    pub origins: FxHashMap<Var, Origin<'a>>,
    answers: FxHashMap<Question, Atom>,
    learnt: Vec<Question>,
}

impl Facts<'_> {
    pub fn mark(&self) -> usize {
        self.learnt.len()
    }

    pub fn forget_since(&mut self, mark: usize) {
        for question in self.learnt.drain(mark..) {
            self.answers.remove(&question);
        }
    }

    pub fn learn(&mut self, question: Question, answer: Atom) {
        if self.answers.insert(question.clone(), answer).is_none() {
            self.learnt.push(question);
        }
    }

    pub fn ask(&self, question: &Question) -> Option<Atom> {
        self.answers.get(question).copied()
    }
}

impl<'a> Simplifier<'a, '_> {
    /// The best atom known here for an output atom.
    pub(super) fn best(&mut self, mut atom: Atom) -> Atom {
        if let Atom::Global(global) = atom {
            atom = self.world.resolve(global);
        }
        while !atom.is_literal()
            && let Some(better) = self.facts.ask(&Question::Value(atom))
        {
            atom = better;
        }
        atom
    }

    pub(super) fn origin(&self, atom: Atom) -> Option<&Origin<'a>> {
        self.facts.origins.get(&atom.as_var()?)
    }

    pub(super) fn is_value(&self, atom: Atom) -> bool {
        match atom {
            Atom::Var(var) => self.vars[var].ty != TypeId::ANY,
            Atom::Global(global) => is_evaluated(&self.world.template(global).def),
            _ => true,
        }
    }

    /// The constructor and fields that the atom was built from.
    pub(super) fn construction(&self, atom: Atom) -> Option<(Con, &[Atom])> {
        match (atom, self.origin(atom)) {
            (Atom::Con(con), _) => Some((con, &[])),
            (_, Some(Origin::Construct(con, fields))) => Some((*con, fields)),
            (Atom::Global(global), _) => match &self.world.template(global).def.op {
                Op::Construct(con, fields) => Some((*con, fields)),
                _ => None,
            },
            _ => None,
        }
    }

    /// The int or constructor index that a case on the atom would find.
    pub(super) fn known_key(&self, atom: Atom) -> Option<i64> {
        let index = |con: Con| self.world.program().cons[con].index.into();
        match self.facts.ask(&Question::Constructor(atom)).unwrap_or(atom) {
            Atom::Int(value) => Some(value),
            atom => self.construction(atom).map(|(con, _)| index(con)),
        }
    }

    /// Forces anything but a suspended delay. None means that the force never returns.
    pub(super) fn force(&mut self, thunk: Value<'a>, info: VarInfo) -> Option<Value<'a>> {
        let Value::Atom(thunk) = thunk else { return Some(thunk) };
        let thunk = self.best(thunk);
        if self.is_value(thunk) {
            return Some(Value::Atom(thunk));
        }
        let name = thunk.as_var().map_or(info.name, |var| self.vars[var].name);
        let value = self.emit(VarInfo { name, ty: TypeId::VALUE, ..info }, Op::Force(thunk));
        self.facts.learn(Question::Value(thunk), value.into());
        let fails = thunk.as_global().is_some_and(|global| self.world.template(global).never_returns);
        (!fails).then_some(Value::Atom(value.into()))
    }

    /// None means that the subject is known to have another shape, so this code cannot run.
    pub(super) fn field(&mut self, con: Con, index: u32, subject: Atom, info: VarInfo) -> Option<Atom> {
        if let Some((built, fields)) = self.construction(subject) {
            let field = (built == con).then(|| fields[index as usize]);
            self.progressed = true;
            return field;
        }
        if subject.is_literal() {
            return None;
        }
        let question = Question::Field(subject, index);
        if let Some(known) = self.facts.ask(&question) {
            return Some(known);
        }
        let is_strict = self.world.program().cons[con].fields[index as usize] != TypeId::ANY;
        let ty = if is_strict { TypeId::VALUE } else { info.ty };
        let var = self.emit(VarInfo { ty, ..info }, Op::Field(con, index, subject));
        self.facts.origins.insert(var, Origin::Field(con, index, subject));
        self.facts.learn(question, var.into());
        Some(var.into())
    }

    /// The value that these are all the fields of, in order.
    pub(super) fn taken_apart(&self, con: Con, fields: &[Atom]) -> Option<Atom> {
        let source = |(position, &field): (u32, &Atom)| match self.origin(field) {
            Some(&Origin::Field(read, index, subject)) if (read, index) == (con, position) => Some(subject),
            _ => None,
        };
        let mut sources = (0..).zip(fields).map(source);
        let first = sources.next()??;
        sources.all(|source| source == Some(first)).then_some(first)
    }
}
