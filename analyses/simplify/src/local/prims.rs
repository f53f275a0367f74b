//! Primitives: constant folding, identities, conversions that cancel, and common subexpressions.

use super::Simplifier;
use super::facts::{Origin, Question};
use hsc_il::{Atom, Atoms, Op, Prim, Purity, TypeId, VarInfo};

/// What an application of a primitive simplifies to.
enum Simpler {
    Atom(Atom),
    Prim(Prim, Atoms),
}

impl Simplifier<'_, '_> {
    /// Writes a primitive that has one result, unless that is known.
    pub(super) fn prim(&mut self, prim: Prim, args: Atoms, info: VarInfo) -> Atom {
        if let Some(simpler) = self.fold(prim, &args).map(Simpler::Atom).or_else(|| self.rewrite(prim, &args)) {
            self.progressed = true;
            return match simpler {
                Simpler::Atom(atom) => atom,
                Simpler::Prim(prim, args) => self.prim(prim, args, info),
            };
        }
        let question = (prim.info().purity <= Purity::Guarded).then(|| Question::Prim(prim, args[..].into()));
        if let Some(known) = question.as_ref().and_then(|question| self.facts.ask(question)) {
            return known;
        }
        let ty = if prim.info().results[0].is_value() { TypeId::VALUE } else { info.ty };
        let var = self.emit(VarInfo { ty, ..info }, Op::Prim(prim, args.clone()));
        if let Some(question) = question {
            self.facts.learn(question, var.into());
            self.facts.origins.insert(var, Origin::Prim(prim, args));
        }
        var.into()
    }

    pub(super) fn fold(&self, prim: Prim, args: &[Atom]) -> Option<Atom> {
        let literal = |&arg: &Atom| self.world.program().int_value(arg).map_or(arg, Atom::Int);
        args.iter().all(|arg| arg.is_literal()).then(|| prim.fold(&args.iter().map(literal).collect::<Vec<_>>()))?
    }

    fn made_by(&self, prim: Prim, atom: Atom) -> Option<&[Atom]> {
        match self.origin(atom) {
            Some(Origin::Prim(made, args)) if *made == prim => Some(args),
            _ => None,
        }
    }

    /// The int that an unbounded integer is known to equal.
    fn as_int(&self, integer: Atom) -> Option<Atom> {
        match integer {
            Atom::Integer(value) => Some(Atom::Int(value)),
            _ => self.made_by(Prim::IntToInteger, integer).map(|args| args[0]),
        }
    }

    fn rewrite(&self, prim: Prim, args: &[Atom]) -> Option<Simpler> {
        use Atom::{Int, Integer};
        use Prim::*;
        let on_ints =
            |prim| Some(Simpler::Prim(prim, args.iter().map(|&arg| self.as_int(arg)).collect::<Option<_>>()?));
        let undo = |inverse| Some(Simpler::Atom(self.made_by(inverse, args[0])?[0]));
        let fuse = |inner, fused| Some(Simpler::Prim(fused, self.made_by(inner, args[0])?.to_vec()));
        let is_power_of_two = |value: i64| value > 0 && value.count_ones() == 1;
        match (prim, args) {
            (IntAdd | IntOr | IntXor, &[Int(0), x]) | (IntMul, &[Int(1), x]) => Some(Simpler::Atom(x)),
            (IntAdd | IntSub | IntOr | IntXor | IntShl | IntShr | WordShr, &[x, Int(0)]) => Some(Simpler::Atom(x)),
            (IntMul | IntQuot | IntDiv, &[x, Int(1)]) | (IntAnd, &[x, Int(-1)]) => Some(Simpler::Atom(x)),
            (IntegerAdd | IntegerSub, &[x, Integer(0)]) | (IntegerAdd, &[Integer(0), x]) => Some(Simpler::Atom(x)),
            (IntegerMul, &[x, Integer(1)] | &[Integer(1), x]) => Some(Simpler::Atom(x)),
            (IntEq | IntLe | WordLe, [x, y]) if x == y => Some(Simpler::Atom(Int(1))),
            (IntNe | IntLt | WordLt, [x, y]) if x == y => Some(Simpler::Atom(Int(0))),
            (IntMod, &[x, Int(by)]) if is_power_of_two(by) => Some(Simpler::Prim(IntAnd, vec![x, Int(by - 1)])),
            (IntDiv, &[x, Int(by)]) if is_power_of_two(by) => {
                Some(Simpler::Prim(IntShr, vec![x, Int(by.trailing_zeros().into())]))
            }
            (IntegerToInt, _) => {
                undo(IntToInteger).or_else(|| undo(WordToInteger)).or_else(|| fuse(DoubleToInteger, DoubleToInt))
            }
            (IntegerToDouble, _) => fuse(IntToInteger, IntToDouble).or_else(|| fuse(WordToInteger, WordToDouble)),
            (IntegerEq, _) => on_ints(IntEq),
            (IntegerLt, _) => on_ints(IntLt),
            (IntegerLe, _) => on_ints(IntLe),
            (DoubleToBits, _) => undo(BitsToDouble),
            (BitsToDouble, _) => undo(DoubleToBits),
            (IsEvaluated, &[word]) if self.is_value(word) => Some(Simpler::Atom(Int(1))),
            _ => None,
        }
    }
}
