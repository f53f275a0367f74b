//! Literals, in expressions and patterns. A number at a primitive type becomes that value, without a conversion.

use super::placeholder;
use crate::elaborated::{Expr, Literal, Pattern, Var};
use crate::state::{Cause, Checker, Number, Origin};
use crate::{Type, wired};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast;
use num_bigint::{BigInt, Sign};
use num_integer::Integer;
use num_traits::{Signed, Zero};

/// A ratio is written out in full, so its power of ten is limited.
const LARGEST_EXPONENT: u64 = 100_000;

/// The value of a number, without its sign, at a primitive type.
fn primitive(literal: &ast::Literal, is_negated: bool, ty: Type) -> Option<Literal> {
    let types = &*wired::TYPES;
    let decimal = || match literal {
        ast::Literal::Fractional { mantissa, exponent } => {
            format!("{}{mantissa}e{exponent}", if is_negated { "-" } else { "" })
        }
        ast::Literal::Integer(value) => format!("{}{value}", if is_negated { "-" } else { "" }),
        _ => String::new(),
    };
    match literal {
        _ if ty == types.double => decimal().parse().ok().map(Literal::Double),
        _ if ty == types.float => decimal().parse().ok().map(Literal::Float),
        ast::Literal::Integer(value) if ty == types.integer => {
            Some(Literal::Integer(if is_negated { -value } else { value.clone() }))
        }
        ast::Literal::Integer(value) if ty == types.int || ty == types.word => {
            let bits = value.iter_u64_digits().next().unwrap_or(0) as i64;
            Some(Literal::Int(if is_negated { bits.wrapping_neg() } else { bits }))
        }
        _ => None,
    }
}

/// The number without its sign, and whether that was a minus.
fn magnitude(literal: &ast::Literal) -> (ast::Literal, bool) {
    match literal {
        ast::Literal::Integer(value) => (ast::Literal::Integer(value.abs()), value.sign() == Sign::Minus),
        ast::Literal::Fractional { mantissa, exponent } => {
            (ast::Literal::Fractional { mantissa: mantissa.abs(), exponent: *exponent }, mantissa.sign() == Sign::Minus)
        }
        other => (other.clone(), false),
    }
}

fn integer(value: BigInt) -> Expr {
    Expr::Literal(Literal::Integer(value))
}

impl Checker<'_> {
    /// The literal as it is, if that is all it needs at this type.
    fn plain_literal(
        &mut self,
        literal: &ast::Literal,
        is_negated: bool,
        ty: Type,
        origin: impl FnOnce(Type) -> Origin,
    ) -> Option<Literal> {
        let (value, found) = match literal {
            ast::Literal::Char(code) => (Literal::Char(*code), wired::TYPES.char),
            ast::Literal::Address(bytes) => (Literal::Address(bytes.clone()), wired::TYPES.int),
            ast::Literal::String(_) if self.has(Extension::OverloadedStrings) && self.zonk(ty) != wired::string() => {
                return None;
            }
            ast::Literal::String(codes) => (Literal::String(codes.clone()), wired::string()),
            // The modules below `Num` have only `Int`.
            ast::Literal::Integer(_) if self.resolve(ty).as_meta().is_some() && self.known.ty("Num").is_none() => {
                (primitive(literal, is_negated, wired::TYPES.int)?, wired::TYPES.int)
            }
            _ => return primitive(literal, is_negated, self.resolve(ty)),
        };
        self.equate(found, ty, &origin(found));
        Some(value)
    }

    pub(super) fn check_literal(
        &mut self,
        literal: &ast::Literal,
        is_negated: bool,
        expected: Type,
        span: Span,
    ) -> Expr {
        let (literal, is_negative) = magnitude(literal);
        let origin = |found| Origin::new(span, Cause::Expression { found, expected });
        match self.plain_literal(&literal, is_negated != is_negative, expected, origin) {
            Some(plain) => Expr::Literal(plain),
            None => self.overloaded_literal(literal, is_negated != is_negative, expected, span),
        }
    }

    fn overloaded_literal(&mut self, literal: ast::Literal, is_negated: bool, ty: Type, span: Span) -> Expr {
        let mut method = |class, name| self.known_method(class, name, &[ty], span, "this literal");
        let convert = match literal {
            ast::Literal::String(codes) => {
                return method("IsString", "fromString").apply([Expr::Literal(Literal::String(codes))]);
            }
            ast::Literal::Integer(_) => method("Num", "fromInteger"),
            _ => method("Fractional", "fromRational"),
        };
        let negate = is_negated.then(|| method("Num", "negate"));
        let slot = self.out.deferred.push(placeholder());
        self.numbers.push(Number { literal, ty, span, convert, negate, slot, pattern: None });
        Expr::Deferred(slot)
    }

    pub(super) fn check_literal_pattern(&mut self, literal: &ast::Literal, expected: Type, span: Span) -> Pattern {
        if matches!(literal, ast::Literal::Address(_)) {
            self.error(span, "an address cannot be a pattern");
        }
        let (literal, is_negated) = magnitude(literal);
        let origin = |found| Origin::new(span, Cause::Pattern { found, expected });
        if let Some(plain) = self.plain_literal(&literal, is_negated, expected, origin) {
            return Pattern::Literal(plain);
        }
        let is_number = !matches!(literal, ast::Literal::String(_));
        let value = self.overloaded_literal(literal, is_negated, expected, span);
        let equal = self.known_method("Eq", "==", &[expected], span, "this literal pattern");
        let test = self.comparing(equal, value);
        let Some(number) = self.numbers.last_mut().filter(|_| is_number) else { return test };
        Pattern::Deferred(*number.pattern.insert(self.out.deferred_patterns.push(test)))
    }

    /// Matches an `x` for which `operator x value` holds.
    fn comparing(&mut self, operator: Expr, value: Expr) -> Pattern {
        self.viewing(operator, value, Pattern::con(wired::boolean(true), Vec::new()))
    }

    fn viewing(&mut self, operator: Expr, value: Expr, result: Pattern) -> Pattern {
        let matched = Var::Local(self.fresh_local("x"));
        let view = Expr::lambda(vec![Pattern::var(matched)], operator.apply([Expr::Var(matched), value]));
        Pattern::View(Box::new(view), Box::new(result))
    }

    /// `n + k`, given the pattern for `n`.
    pub(super) fn check_successor_pattern(&mut self, variable: Pattern, k: &BigInt, ty: Type, span: Span) -> Pattern {
        let form = "this `n + k` pattern";
        self.known_method("Integral", "toInteger", &[ty], span, form);
        let [at_least, minus] =
            [("Ord", ">="), ("Num", "-")].map(|it| self.known_method(it.0, it.1, &[ty], span, form));
        let [bound, step] = [(); 2].map(|()| self.check_literal(&ast::Literal::Integer(k.clone()), false, ty, span));
        let both = vec![self.comparing(at_least, bound), self.viewing(minus, step, variable)];
        let (matched, pair) = (Var::Local(self.fresh_local("x")), ast::Global::tuple(2, ast::Namespace::Value));
        let twice =
            Expr::lambda(vec![Pattern::var(matched)], Expr::Con(pair).apply([Expr::Var(matched), Expr::Var(matched)]));
        Pattern::View(Box::new(twice), Box::new(Pattern::con(pair, both)))
    }

    /// Decides each number whose type was unknown where it stands.
    pub fn settle_numbers(&mut self) {
        for number in std::mem::take(&mut self.numbers) {
            let ty = self.head_normal(number.ty);
            self.out.deferred[number.slot] = match primitive(&number.literal, number.negate.is_some(), ty) {
                Some(plain) => {
                    if let Some(pattern) = number.pattern {
                        self.out.deferred_patterns[pattern] = Pattern::Literal(plain.clone());
                    }
                    Expr::Literal(plain)
                }
                None => {
                    let value = number.convert.apply([self.exact_value(number.literal, number.span)]);
                    number.negate.into_iter().fold(value, |value, negate| negate.apply([value]))
                }
            };
        }
    }

    /// An `Integer`, or a `Rational` in lowest terms.
    fn exact_value(&mut self, literal: ast::Literal, span: Span) -> Expr {
        let (mantissa, exponent) = match literal {
            ast::Literal::Fractional { mantissa, .. } if mantissa.is_zero() => (mantissa, 0),
            ast::Literal::Fractional { mantissa, exponent } => (mantissa, exponent),
            ast::Literal::Integer(value) => return integer(value),
            _ => unreachable!("only numbers are deferred"),
        };
        if exponent.unsigned_abs() > LARGEST_EXPONENT {
            self.error(span, "this exponent is too large for a number that is not a `Double` or a `Float`");
            return placeholder();
        }
        let power = BigInt::from(10).pow(exponent.unsigned_abs() as u32);
        let (numerator, denominator) = if exponent < 0 { (mantissa, power) } else { (mantissa * power, 1.into()) };
        let common = numerator.gcd(&denominator);
        let Some(ratio) = self.known_value(":%", span) else { return placeholder() };
        Expr::Con(ratio).apply([integer(numerator / &common), integer(denominator / common)])
    }
}
