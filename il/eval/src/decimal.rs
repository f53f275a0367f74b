//! The shortest digits that identify a binary floating-point number (Steele and White, "How to print floating-point
//! numbers accurately", 1990). A decimal that lies exactly between two numbers identifies neither.

use num_bigint::BigUint;

/// The digits of the positive `significand * 2^power`, and how many stand before the point. At a power of two,
/// `is_nearer_below` says that the gap below is half the gap above.
pub fn shortest(significand: u64, power: i16, is_nearer_below: bool) -> (Vec<u8>, i64) {
    let widening = 1 + u32::from(is_nearer_below);
    let scaled = |factor: BigUint, twos: i16| factor << twos.max(0);
    // The number is value / one, and half the gap below it is margin / one.
    let mut value = scaled(BigUint::from(significand) * 2u32 * widening, power);
    let mut margin = scaled(1u32.into(), power);
    let mut one = scaled((2 * widening).into(), power.saturating_neg());
    let mut point = 0;
    while &value + &margin * widening > one {
        (one, point) = (one * 10u32, point + 1);
    }
    while (&value + &margin * widening) * 10u32 <= one {
        (value, margin, point) = (value * 10u32, margin * 10u32, point - 1);
    }
    let mut digits = Vec::new();
    loop {
        (value, margin) = (value * 10u32, margin * 10u32);
        let digit = b'0' + u8::try_from(&value / &one).unwrap_or_default();
        value %= &one;
        let (may_round_down, may_round_up) = (value < margin, &value + &margin * widening > one);
        digits.push(digit + u8::from(may_round_up && (!may_round_down || &value * 2u32 >= one)));
        if may_round_down || may_round_up {
            return (digits, point);
        }
    }
}
