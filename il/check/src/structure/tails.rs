//! A block ends with the right number of results, a jump within its frame, or a case with distinct arms.

use super::{Binding, Checked, Checker, plural};
use crate::Node;
use crate::stages;
use hsc_il::{Atom, Case, Pattern, Tail, Var};
use rustc_hash::FxHashSet;

impl<'a> Checker<'a> {
    pub(super) fn tail(&mut self, tail: &'a Tail) -> Checked {
        self.node = Node::Tail(tail);
        self.allow(stages::of_tail(tail))?;
        match tail {
            Tail::Return(atoms) => self.atoms(atoms).and_then(|()| self.returns(atoms.len())),
            Tail::Call(call) => self.call(call)?.map_or(Ok(()), |results| self.returns(results)),
            Tail::Jump(join, args) => self.jump(*join, args),
            Tail::Case(case) => {
                self.patterns(case)?;
                case.blocks().try_for_each(|body| self.block(&[], body))
            }
            Tail::Dispatch(subject, arms) => {
                self.atom(*subject)?;
                arms.iter().try_for_each(|(member, body)| self.block(&[*member], body))
            }
            Tail::Raise(_, atom) => self.atom(*atom),
            Tail::Unreachable => Ok(()),
        }
    }

    fn returns(&self, results: usize) -> Checked {
        if results == self.frame.results {
            return Ok(());
        }
        self.fail(format!("this returns {}, but must return {}", plural(results, "result"), self.frame.results))
    }

    fn jump(&self, join: Var, args: &[Atom]) -> Checked {
        match self.bindings[join] {
            Binding::Join { depth, .. } if depth != self.frame.depth => {
                self.fail(format!("the jump to `{}` leaves a lambda, a delay or a block", self.name(join)))
            }
            Binding::Join { arity, .. } if arity == args.len() => self.atoms(args),
            Binding::Join { arity, .. } => self.takes(&self.name(join), arity, args.len()),
            _ => self.fail(format!("`{}` is not a join point in scope", self.name(join))),
        }
    }

    fn patterns(&self, case: &Case) -> Checked {
        self.atom(case.subject)?;
        let mut keys = FxHashSet::default();
        let mut subject = None;
        for &(pattern, _) in &case.arms {
            // Enumerations are ints, so their constructors mix with ints and with each other.
            let data = match pattern {
                Pattern::Con(con) => Some(self.con(con)?.data).filter(|&data| !self.program.datas[data].is_enumeration),
                Pattern::Int(_) => None,
            };
            self.require(*subject.get_or_insert(data) == data, "the arms of a case must be of one data type")?;
            self.require(keys.insert(self.program.pattern_key(pattern)), "two arms of a case match the same value")?;
        }
        Ok(())
    }
}
