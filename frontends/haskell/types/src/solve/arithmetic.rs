//! The type families on literals that the compiler computes.

use crate::state::Checker;
use crate::{Shape, Type, TypeLiteral, wired};
use hsc_haskell_syntax::ast::{Global, Namespace};
use num_bigint::BigUint;
use num_traits::{CheckedSub, One, ToPrimitive, Zero};
use std::cmp::Ordering;
use ustr::ustr;

/// A power with more bits than this is left as it is written.
const LARGEST_POWER: u64 = 1 << 20;

pub(super) fn as_natural(ty: Type) -> Option<&'static BigUint> {
    if let Shape::Literal(TypeLiteral::Natural(value)) = ty.shape() { Some(value) } else { None }
}

pub(super) fn as_char(ty: Type) -> Option<u32> {
    if let Shape::Literal(TypeLiteral::Char(code)) = *ty.shape() { Some(code) } else { None }
}

fn character(code: u32) -> Type {
    Type::new(Shape::Literal(TypeLiteral::Char(code)))
}

fn ordering(ordering: Ordering) -> Type {
    let name = match ordering {
        Ordering::Less => "LT",
        Ordering::Equal => "EQ",
        Ordering::Greater => "GT",
    };
    Type::con(Global::prim(name, Namespace::Value))
}

fn on_naturals(family: &str, a: &BigUint, b: &BigUint) -> Option<Type> {
    Some(match family {
        "+" => Type::natural(a + b),
        "*" => Type::natural(a * b),
        "-" => Type::natural(a.checked_sub(b)?),
        "^" => Type::natural(a.pow(b.to_u32().filter(|&power| u64::from(power) * a.bits() <= LARGEST_POWER)?)),
        "Div" if !b.is_zero() => Type::natural(a / b),
        "Mod" if !b.is_zero() => Type::natural(a % b),
        "CmpNat" => ordering(a.cmp(b)),
        "<=?" => Type::con(wired::boolean(a <= b)),
        _ => return None,
    })
}

/// The laws that hold whatever one operand is.
fn by_identity(family: &str, left: Type, right: Type) -> Option<Type> {
    let zero = |ty| as_natural(ty).is_some_and(Zero::is_zero);
    let one = |ty| as_natural(ty).is_some_and(One::is_one);
    let empty = |ty: Type| ty.as_symbol().is_some_and(|text| text.is_empty());
    Some(match family {
        "+" | "-" if zero(right) => left,
        "+" if zero(left) => right,
        "*" | "^" | "Div" if one(right) => left,
        "*" if one(left) || zero(right) => right,
        "*" if zero(left) => left,
        "^" if zero(right) => Type::natural(1u8),
        "CmpNat" | "CmpSymbol" | "CmpChar" if left == right => ordering(Ordering::Equal),
        "<=?" if left == right || zero(left) => Type::con(wired::boolean(true)),
        "AppendSymbol" if empty(left) => right,
        "AppendSymbol" if empty(right) => left,
        _ => return None,
    })
}

impl Checker<'_> {
    pub(super) fn reduce_built_in(&self, family: Global, arguments: &[Type]) -> Option<Type> {
        let name = family.name.as_str();
        let result = match *arguments {
            [only] if name == "Log2" => Type::natural(as_natural(only)?.bits().checked_sub(1)?),
            [only] if name == "CharToNat" => Type::natural(as_char(only)?),
            [only] if name == "NatToChar" => {
                character(as_natural(only)?.to_u32().filter(|&it| it <= char::MAX.into())?)
            }
            [only] if name == "UnconsSymbol" => self.uncons_symbol(&only.as_symbol()?)?,
            [first, rest] if name == "ConsSymbol" => {
                Type::symbol(ustr(&format!("{}{}", char::from_u32(as_char(first)?)?, rest.as_symbol()?)))
            }
            [left, right] if let ("CmpChar", Some(a), Some(b)) = (name, as_char(left), as_char(right)) => {
                ordering(a.cmp(&b))
            }
            [left, right] => match (as_natural(left).zip(as_natural(right)), left.as_symbol().zip(right.as_symbol())) {
                (Some((a, b)), _) => on_naturals(name, a, b)?,
                (_, Some((a, b))) if name == "CmpSymbol" => ordering(a.cmp(&b)),
                (_, Some((a, b))) if name == "AppendSymbol" => Type::symbol(ustr(&format!("{a}{b}"))),
                _ => by_identity(name, left, right)?,
            },
            _ => return None,
        };
        family.is_known(name).then_some(result)
    }

    fn uncons_symbol(&self, text: &str) -> Option<Type> {
        let mut rest = text.chars();
        let Some(first) = rest.next() else { return self.known.value("Nothing").map(Type::con) };
        let pair = Type::con(Global::tuple(2, Namespace::Value));
        let pair = pair.apps([character(first.into()), Type::symbol(ustr(rest.as_str()))]);
        Some(Type::con(self.known.value("Just")?).app(pair))
    }

    /// What `family arguments ~ result` says about the arguments.
    pub(super) fn invert_built_in(&self, family: Global, arguments: &[Type], result: Type) -> Option<(Type, Type)> {
        let &[left, right] = arguments else { return None };
        if !family.is_known("+") {
            return None;
        }
        match result.shape() {
            Shape::Family(other, operands) if *other == family && operands[0] == left => Some((right, operands[1])),
            Shape::Family(other, operands) if *other == family && operands[1] == right => Some((left, operands[0])),
            _ => [(left, right), (right, left)].into_iter().find_map(|(known, unknown)| {
                Some((unknown, Type::natural(as_natural(result)?.checked_sub(as_natural(known)?)?)))
            }),
        }
    }
}
