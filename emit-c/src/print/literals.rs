//! Literals and globals as C expressions.

use super::draft::Reference;
use super::text::{from_bits, int_literal, string_literal};
use crate::layout::fits_immediate;
use hsc_il::{Atom, Program, Rep};
use num_bigint::{BigInt, Sign};

/// A literal or global, as an expression of this representation.
pub fn constant(program: &Program, atom: Atom, rep: Rep, spell: impl FnOnce(Reference) -> String) -> String {
    match (atom, rep) {
        (Atom::Double(bits), Rep::Double) if f64::from_bits(bits).is_finite() => {
            format!("({:e})", f64::from_bits(bits))
        }
        _ => from_bits(constant_bits(program, atom, rep, spell), rep),
    }
}

/// The same as a constant expression for the word in which it is stored.
pub fn constant_bits(program: &Program, atom: Atom, rep: Rep, spell: impl FnOnce(Reference) -> String) -> String {
    match atom {
        Atom::Global(code) if rep == Rep::Code => format!("(Word){}", spell(Reference::Function(code))),
        Atom::Int(value) if fits_immediate(value) => small(value, rep),
        Atom::Integer(value) if fits_immediate(value) => small(value, Rep::Word),
        Atom::Con(con) => small(program.cons[con].index.into(), rep),
        Atom::Float(bits) => small(bits.into(), rep),
        Atom::Int(_) | Atom::Double(_) | Atom::Text(_) if rep != Rep::Word => raw(atom),
        _ => spell(Reference::Object(atom)),
    }
}

/// The words of the object for a literal that is no immediate.
pub fn boxed(literal: Atom) -> Vec<String> {
    match literal {
        Atom::Integer(value) => integer(&value.into()),
        Atom::BigInteger(digits) => integer(&digits.parse().unwrap_or_default()),
        _ => vec!["HS_BOX_HEADER".into(), raw(literal)],
    }
}

fn small(value: i64, rep: Rep) -> String {
    if rep == Rep::Word { format!("HS_SMALL({value})") } else { int_literal(value) }
}

fn raw(literal: Atom) -> String {
    match literal {
        Atom::Text(text) => format!("(Word){}", string_literal(&text)),
        Atom::Double(bits) => format!("{bits:#x}u"),
        Atom::Int(value) => int_literal(value),
        _ => unreachable!("no other atom has a box"),
    }
}

fn integer(value: &BigInt) -> Vec<String> {
    let (sign, limbs) = value.to_u64_digits();
    let count = if sign == Sign::Minus { -(limbs.len() as i64) } else { limbs.len() as i64 };
    let limbs = limbs.into_iter().map(|limb| format!("{limb:#x}u"));
    ["HS_INTEGER_HEADER".into(), int_literal(count)].into_iter().chain(limbs).collect()
}
