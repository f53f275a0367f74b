//! The meaning of the scalar primitives, shared by constant folding and the reference evaluator.

use crate::{Atom, Prim};
use num_bigint::BigInt;
use num_integer::Integer as _;
use num_traits::{FromPrimitive, ToPrimitive, Zero};
use smallvec::SmallVec;

/// Folding leaves larger integers to run time, so that neither compile time nor the output can explode.
const MOST_FOLDED_BITS: u64 = 2048;

/// The width, with its sign, of an integer for which `integer_is_small` holds.
const SMALL_INTEGER_BITS: u32 = 61;

/// A number that a primitive takes or yields.
#[derive(Clone, Debug, PartialEq)]
pub enum Scalar {
    Int(i64),
    Double(f64),
    Float(f32),
    Integer(BigInt),
}

impl Scalar {
    pub fn of(atom: Atom) -> Option<Scalar> {
        Some(match atom {
            Atom::Int(value) => Scalar::Int(value),
            Atom::Double(bits) => Scalar::Double(f64::from_bits(bits)),
            Atom::Float(bits) => Scalar::Float(f32::from_bits(bits)),
            Atom::Integer(value) => Scalar::Integer(value.into()),
            Atom::BigInteger(digits) => Scalar::Integer(digits.parse().ok()?),
            Atom::Var(_) | Atom::Global(_) | Atom::Con(_) | Atom::Text(_) => return None,
        })
    }

    pub fn to_atom(&self) -> Atom {
        match self {
            Scalar::Int(value) => Atom::Int(*value),
            Scalar::Double(value) => Atom::double(*value),
            Scalar::Float(value) => Atom::float(*value),
            Scalar::Integer(value) => Atom::integer(value),
        }
    }
}

impl Prim {
    /// The result on constant operands, unless it is undefined or too large to write out. The caller has already
    /// turned constructors of enumerations into ints.
    pub fn fold(self, args: &[Atom]) -> Option<Atom> {
        match (self, args) {
            (Prim::TextIndex, [Atom::Text(text)]) => {
                return Some(Atom::Int(text.chars().next().map_or(0, |c| c as i64)));
            }
            (Prim::IntegerShl, &[_, Atom::Int(count)]) if count as u64 > MOST_FOLDED_BITS => return None,
            _ => {}
        }
        let scalars: SmallVec<[Scalar; 2]> = args.iter().map(|&arg| Scalar::of(arg)).collect::<Option<_>>()?;
        match self.apply(&scalars)? {
            Scalar::Integer(value) if value.bits() > MOST_FOLDED_BITS => None,
            result => Some(result.to_atom()),
        }
    }

    /// The result of a primitive from numbers to a number. There is none for other primitives, for operands of the
    /// wrong kind, and where the primitive's guard fails.
    pub fn apply(self, args: &[Scalar]) -> Option<Scalar> {
        use Scalar::*;
        match args {
            [Int(a)] => on_int(self, *a),
            [Int(a), Int(b)] => on_ints(self, *a, *b).map(Int),
            [Double(a)] => on_double(self, *a),
            [Double(a), Double(b)] => on_doubles(self, *a, *b),
            [Float(a)] => on_float(self, *a),
            [Float(a), Float(b)] => on_floats(self, *a, *b),
            [Integer(a)] => on_integer(self, a),
            [Integer(a), Integer(b)] => on_integers(self, a, b),
            [Integer(a), Int(count)] => shift_integer(self, a, u64::try_from(*count).ok()?).map(Integer),
            _ => None,
        }
    }
}

fn on_int(prim: Prim, a: i64) -> Option<Scalar> {
    Some(match prim {
        Prim::PopCount => Scalar::Int(a.count_ones().into()),
        Prim::LeadingZeros => Scalar::Int(a.leading_zeros().into()),
        Prim::TrailingZeros => Scalar::Int(a.trailing_zeros().into()),
        Prim::IntToDouble => Scalar::Double(a as f64),
        Prim::WordToDouble => Scalar::Double(a as u64 as f64),
        Prim::IntToFloat => Scalar::Float(a as f32),
        Prim::BitsToDouble => Scalar::Double(f64::from_bits(a as u64)),
        Prim::BitsToFloat => Scalar::Float(f32::from_bits(a as u32)),
        Prim::IntToInteger => Scalar::Integer(a.into()),
        Prim::WordToInteger => Scalar::Integer((a as u64).into()),
        _ => return None,
    })
}

fn on_ints(prim: Prim, a: i64, b: i64) -> Option<i64> {
    let (word_a, word_b) = (a as u64, b as u64);
    Some(match prim {
        Prim::IntAdd => a.wrapping_add(b),
        Prim::IntSub => a.wrapping_sub(b),
        Prim::IntMul => a.wrapping_mul(b),
        Prim::IntAnd => a & b,
        Prim::IntOr => a | b,
        Prim::IntXor => a ^ b,
        Prim::IntShl => a.wrapping_shl(b as u32),
        Prim::IntShr => a.wrapping_shr(b as u32),
        Prim::WordShr => word_a.wrapping_shr(b as u32) as i64,
        Prim::WordMulHigh => ((u128::from(word_a) * u128::from(word_b)) >> 64) as i64,
        Prim::IntAddOverflows => a.checked_add(b).is_none().into(),
        Prim::IntSubOverflows => a.checked_sub(b).is_none().into(),
        Prim::IntMulOverflows => a.checked_mul(b).is_none().into(),
        Prim::IntEq => (a == b).into(),
        Prim::IntNe => (a != b).into(),
        Prim::IntLt => (a < b).into(),
        Prim::IntLe => (a <= b).into(),
        Prim::WordLt => (word_a < word_b).into(),
        Prim::WordLe => (word_a <= word_b).into(),
        Prim::IntQuot => a.checked_div(b)?,
        Prim::IntRem => a.checked_rem(b)?,
        Prim::IntDiv => a.checked_div(b).map(|_| num_integer::div_floor(a, b))?,
        Prim::IntMod => a.checked_div(b).map(|_| num_integer::mod_floor(a, b))?,
        Prim::WordQuot => word_a.checked_div(word_b)? as i64,
        Prim::WordRem => word_a.checked_rem(word_b)? as i64,
        _ => return None,
    })
}

fn on_double(prim: Prim, a: f64) -> Option<Scalar> {
    Some(match prim {
        Prim::DoubleNeg => Scalar::Double(-a),
        Prim::DoubleAbs => Scalar::Double(a.abs()),
        Prim::DoubleSqrt => Scalar::Double(a.sqrt()),
        Prim::DoubleFloor => Scalar::Double(a.floor()),
        Prim::DoubleCeiling => Scalar::Double(a.ceil()),
        Prim::DoubleRound => Scalar::Double(a.round_ties_even()),
        Prim::DoubleToInt => Scalar::Int(a.to_i64().unwrap_or(i64::MIN)),
        Prim::DoubleToFloat => Scalar::Float(a as f32),
        Prim::DoubleToBits => Scalar::Int(a.to_bits() as i64),
        Prim::DoubleToInteger => Scalar::Integer(BigInt::from_f64(a)?),
        _ => return None,
    })
}

fn on_doubles(prim: Prim, a: f64, b: f64) -> Option<Scalar> {
    Some(match prim {
        Prim::DoubleAdd => Scalar::Double(a + b),
        Prim::DoubleSub => Scalar::Double(a - b),
        Prim::DoubleMul => Scalar::Double(a * b),
        Prim::DoubleDiv => Scalar::Double(a / b),
        Prim::DoubleEq => truth(a == b),
        Prim::DoubleLt => truth(a < b),
        Prim::DoubleLe => truth(a <= b),
        _ => return None,
    })
}

fn on_float(prim: Prim, a: f32) -> Option<Scalar> {
    Some(match prim {
        Prim::FloatNeg => Scalar::Float(-a),
        Prim::FloatAbs => Scalar::Float(a.abs()),
        Prim::FloatSqrt => Scalar::Float(a.sqrt()),
        Prim::FloatToDouble => Scalar::Double(a.into()),
        Prim::FloatToBits => Scalar::Int(a.to_bits().into()),
        _ => return None,
    })
}

fn on_floats(prim: Prim, a: f32, b: f32) -> Option<Scalar> {
    Some(match prim {
        Prim::FloatAdd => Scalar::Float(a + b),
        Prim::FloatSub => Scalar::Float(a - b),
        Prim::FloatMul => Scalar::Float(a * b),
        Prim::FloatDiv => Scalar::Float(a / b),
        Prim::FloatEq => truth(a == b),
        Prim::FloatLt => truth(a < b),
        Prim::FloatLe => truth(a <= b),
        _ => return None,
    })
}

fn on_integer(prim: Prim, a: &BigInt) -> Option<Scalar> {
    Some(match prim {
        Prim::IntegerToInt => Scalar::Int((a & BigInt::from(u64::MAX)).to_u64()? as i64),
        Prim::IntegerToDouble => {
            let unit = BigInt::from(1) << if a.bits() > 64 { a.bits() - u64::from(f64::MANTISSA_DIGITS) } else { 0 };
            Scalar::Double((a / &unit * unit).to_f64()?)
        }
        Prim::IntegerIsSmall => truth(a.to_i64().is_some_and(|a| matches!(a >> (SMALL_INTEGER_BITS - 1), 0 | -1))),
        Prim::IntegerBitLength => Scalar::Int(a.bits() as i64),
        Prim::IntegerPopCount => Scalar::Int(a.to_biguint()?.count_ones() as i64),
        _ => return None,
    })
}

fn on_integers(prim: Prim, a: &BigInt, b: &BigInt) -> Option<Scalar> {
    let divisor = || Some(b).filter(|b| !b.is_zero());
    Some(Scalar::Integer(match prim {
        Prim::IntegerEq => return Some(truth(a == b)),
        Prim::IntegerLt => return Some(truth(a < b)),
        Prim::IntegerLe => return Some(truth(a <= b)),
        Prim::IntegerAdd => a + b,
        Prim::IntegerSub => a - b,
        Prim::IntegerMul => a * b,
        Prim::IntegerQuot => a / divisor()?,
        Prim::IntegerRem => a % divisor()?,
        Prim::IntegerDiv => a.div_floor(divisor()?),
        Prim::IntegerMod => a.mod_floor(divisor()?),
        Prim::IntegerGcd => a.gcd(b),
        Prim::IntegerAnd => a & b,
        Prim::IntegerOr => a | b,
        Prim::IntegerXor => a ^ b,
        _ => return None,
    }))
}

fn shift_integer(prim: Prim, a: &BigInt, count: u64) -> Option<BigInt> {
    match prim {
        Prim::IntegerShl => Some(a << u32::try_from(count).ok()?),
        Prim::IntegerShr => Some(a >> count),
        _ => None,
    }
}

fn truth(holds: bool) -> Scalar {
    Scalar::Int(holds.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Atom::{Int, Integer};
    use crate::Operand;

    #[test]
    fn every_primitive_on_numbers_has_a_meaning() {
        let sample = |operand: &Operand| match operand {
            Operand::Int => Some(Int(3)),
            Operand::Double => Some(Atom::double(3.0)),
            Operand::Float => Some(Atom::float(3.0)),
            Operand::Integer => Some(Integer(3)),
            _ => None,
        };
        for &prim in Prim::ALL.iter().filter(|&&prim| prim != Prim::TextIndex) {
            let info = prim.info();
            let args: Option<Vec<_>> = info.operands.iter().map(sample).collect();
            if let (Some(args), Some(expected)) = (args, info.results.first().and_then(sample)) {
                let kind = prim.fold(&args).as_ref().map(std::mem::discriminant);
                let is_pure = info.purity <= crate::Purity::Guarded;
                assert_eq!(kind, is_pure.then(|| std::mem::discriminant(&expected)), "{}", info.name);
            }
        }
    }

    #[test]
    fn edges_follow_the_primitive_table() {
        assert_eq!(Prim::IntDiv.fold(&[Int(-7), Int(2)]), Some(Int(-4)));
        assert_eq!(Prim::IntMod.fold(&[Int(-7), Int(2)]), Some(Int(1)));
        assert_eq!(Prim::IntShl.fold(&[Int(1), Int(65)]), Some(Int(2)));
        assert_eq!(Prim::DoubleToInt.fold(&[Atom::double(1e30)]), Some(Int(i64::MIN)));
        assert_eq!(
            Prim::IntegerToInt.fold(&[Atom::integer(&(BigInt::from(-1) << 64u8 | BigInt::from(5)))]),
            Some(Int(5))
        );
        assert_eq!(Prim::IntegerShr.fold(&[Integer(-5), Int(1)]), Some(Integer(-3)));
    }

    #[test]
    fn undefined_and_huge_results_are_left_alone() {
        assert_eq!(Prim::IntQuot.fold(&[Int(i64::MIN), Int(-1)]), None);
        assert_eq!(Prim::IntegerMod.fold(&[Integer(1), Integer(0)]), None);
        assert_eq!(Prim::IntegerShl.fold(&[Integer(1), Int(1 << 40)]), None);
        assert_eq!(Prim::DoubleToInteger.fold(&[Atom::double(f64::NAN)]), None);
    }
}
