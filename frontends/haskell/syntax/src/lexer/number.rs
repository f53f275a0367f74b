//! The values of numeric literals, whose shape the lexemes have already checked.

use crate::ast::Literal;
use num_bigint::BigInt;

/// Past this, a power of two or ten is not worth writing out in full.
const LARGEST_EXPANDED_POWER: i64 = 100_000;

pub fn integer(text: &str) -> Literal {
    Literal::Integer(match text.as_bytes().get(1) {
        Some(b'x' | b'X') => digits(&text[2..], 16),
        Some(b'o' | b'O') => digits(&text[2..], 8),
        Some(b'b' | b'B') => digits(&text[2..], 2),
        _ => digits(text, 10),
    })
}

pub fn decimal(text: &str) -> Literal {
    let (mantissa, places, exponent) = scientific(text, 10, ['e', 'E']);
    Literal::Fractional { mantissa, exponent: exponent - places }
}

/// `None` if the exponent is out of all proportion.
pub fn hex_float(text: &str) -> Option<Literal> {
    let (mantissa, places, exponent) = scientific(&text[2..], 16, ['p', 'P']);
    match exponent - 4 * places {
        twos if twos.abs() > LARGEST_EXPANDED_POWER => None,
        twos @ 0.. => Some(Literal::Fractional { mantissa: mantissa << twos, exponent: 0 }),
        twos => Some(Literal::Fractional { mantissa: mantissa * BigInt::from(5).pow(-twos as u32), exponent: twos }),
    }
}

/// For `NumDecimals`: a fractional literal with a whole value becomes an integer.
pub fn whole_if_possible(literal: Literal) -> Literal {
    match &literal {
        Literal::Fractional { mantissa, exponent } if exponent.abs() <= LARGEST_EXPANDED_POWER => {
            let power = BigInt::from(10).pow(exponent.unsigned_abs() as u32);
            match exponent {
                0.. => Literal::Integer(mantissa * power),
                _ if mantissa % &power == BigInt::ZERO => Literal::Integer(mantissa / power),
                _ => literal,
            }
        }
        _ => literal,
    }
}

/// All the digits as one number, how many of them follow the point, and the written exponent.
fn scientific(text: &str, radix: u32, markers: [char; 2]) -> (BigInt, i64, i64) {
    let text = text.replace('_', "");
    let (number, exponent) = text.split_once(markers).unwrap_or((&text, "0"));
    let places = number.split_once('.').map_or(0, |(_, fraction)| fraction.len());
    let saturated = if exponent.starts_with('-') { i32::MIN } else { i32::MAX };
    (digits(number, radix), places as i64, exponent.parse().unwrap_or(saturated).into())
}

fn digits(text: &str, radix: u32) -> BigInt {
    let digits: Vec<u8> = text.chars().filter_map(|c| c.to_digit(radix)).map(|digit| digit as u8).collect();
    BigInt::from_radix_be(num_bigint::Sign::Plus, &digits, radix).unwrap_or_default()
}
