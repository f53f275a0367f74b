//! The Integer primitives agree with `num-bigint`, with each set of limb routines.

use hsc_runtime_c::Runtime;
use hsc_test_tools::Tool;
use num_bigint::{BigInt, BigUint};
use num_integer::Integer;
use num_traits::{FromPrimitive, ToPrimitive, Zero};
use std::fs::{self, File};
use std::process::Command;

/// Numbers around each boundary, and long ones made of the limbs that provoke carries and bad quotient estimates.
fn operands() -> Vec<BigInt> {
    let mut seed = 1u64;
    let mut random = || {
        seed = seed.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        seed ^ (seed >> 29)
    };
    let near = |bits: u32| (-1..=1).map(move |step| (BigInt::from(1) << bits) + step);
    let mut numbers: Vec<BigInt> = [0, 30, 60, 63, 64, 128].into_iter().flat_map(near).collect();
    for limbs in [1, 2, 2, 3, 3, 3, 4, 4, 5, 9, 33, 40, 70, 150] {
        let mut limb = || [0, 1, u64::MAX, 1 << 63, random(), random()][random() as usize % 6];
        let bytes: Vec<u8> = (0..limbs).flat_map(|_| limb().to_le_bytes()).collect();
        numbers.push(BigUint::from_bytes_le(&bytes).into());
    }
    let last = numbers.len() - 1;
    numbers.extend([&numbers[last - 2] * &numbers[last - 4], &numbers[last - 3] * &numbers[last - 4]]);
    numbers.push(BigInt::from(10).pow(19 * 32));
    numbers.iter().flat_map(|number| [number.clone(), -number]).collect()
}

/// A magnitude of up to 64 bits is rounded to nearest, and a larger one towards zero.
fn to_double(n: &BigInt) -> f64 {
    let dropped = if n.bits() > 64 { n.bits() - u64::from(f64::MANTISSA_DIGITS) } else { 0 };
    BigInt::from_biguint(n.sign(), n.magnitude() >> dropped << dropped).to_string().parse().unwrap()
}

fn expected(a: &BigInt, b: &BigInt) -> String {
    let low = |n: &BigInt| (n & BigInt::from(u64::MAX)).to_u64().unwrap();
    let rounded = Some(to_double(a)).filter(|x| x.abs() < 1e308).and_then(BigInt::from_f64);
    let mut results =
        vec![a + b, a - b, a * b, a.gcd(b), a & b, a | b, a ^ b, a << (low(b) & 255), a >> (low(b) & 255)];
    results.extend([a < b, a <= b, a == b].map(BigInt::from));
    results.extend([a.bits().into(), low(a).cast_signed().into(), rounded.unwrap_or_default()]);
    if !b.is_zero() {
        results.extend((0..2).flat_map(|_| [a / b, a % b, a.div_floor(b), a.mod_floor(b)]));
    }
    let is_small = |n: &BigInt| n.to_i64().is_some_and(|n| n << 3 >> 3 == n);
    results.iter().map(|n| format!("{n}{} ", if is_small(n) { "" } else { "L" })).collect()
}

fn check(flags: &[&str]) {
    let folder = tempfile::tempdir().unwrap();
    let path = |name| folder.path().join(name);
    fs::write(path("test.c"), Runtime::embedded().standalone(include_str!("integers.c"), &[""; 0])).unwrap();
    let mut cc = Command::new("cc");
    cc.args(["-std=c99", "-Wall", "-Wextra", "-Werror", "test.c", "-o", "test", "-lm"]).args(flags);
    assert!(cc.current_dir(&folder).status().unwrap().success());

    let operands = operands();
    let pairs = || operands.iter().flat_map(|a| operands.iter().map(move |b| (a, b)));
    fs::write(path("input"), pairs().map(|(a, b)| format!("{a} {b}\n")).collect::<String>()).unwrap();
    let output = Command::new(path("test")).stdin(File::open(path("input")).unwrap()).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let output = String::from_utf8(output.stdout).unwrap();
    assert_eq!(output.lines().count(), pairs().count());
    for ((a, b), line) in pairs().zip(output.lines()) {
        assert_eq!(line, expected(a, b), "on {a} and {b}");
    }
}

#[test]
fn portable_limbs() {
    check(&["-O1", "-fsanitize=undefined", "-fno-sanitize-recover=all"]);
}

#[test]
fn limbs_without_wide_integers() {
    check(&["-O1", "-U__SIZEOF_INT128__"]);
}

#[test]
fn gmp_where_installed() {
    if !Tool::Gmp.is_missing() {
        check(&["-DHSC_GMP", "-lgmp"]);
    }
}
