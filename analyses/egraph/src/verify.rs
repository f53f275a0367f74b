//! Proves rules over 64-bit vectors, or finds a counterexample.
//!
//! A rule is sound if, wherever its condition holds and its left side is defined, its right side is defined and
//! equal. A box has the value of its content.

use crate::Rule;
use crate::language::{Node, Operator};
use egg::{ENodeOrVar, Id, PatternAst, Var};
use hsc_il::Prim;
use hsc_solver::{Answer, Error, Query};

const EFFORT: u64 = 30_000_000;

#[derive(Debug, PartialEq)]
pub enum Verdict {
    Proved,
    /// With a value for each variable.
    Refuted(Vec<(String, i64)>),
    /// The solver gave up, which proves nothing.
    Unknown,
}

pub fn verify(rule: &Rule) -> Result<Verdict, Error> {
    let vars = rule.left.vars();
    let translate = |term| Translation::of(term, &vars);
    let (left, right) = (translate(&rule.left.ast), translate(&rule.right.ast));
    let mut assertions = left.guards;
    assertions.push(format!("(not (and true {} (= {} {})))", right.guards.join(" "), left.value, right.value));
    let cases = rule.condition.as_ref().map_or(Ok(vec!["true".into()]), |condition| cases(condition, &vars))?;
    let mut verdict = Verdict::Proved;
    for case in cases {
        match ask(&vars, [&assertions[..], &[case]].concat())? {
            Answer::No => {}
            Answer::Unknown => verdict = Verdict::Unknown,
            Answer::Yes(values) => {
                let pairs = vars.iter().zip(values).map(|(var, value)| Ok((var.to_string(), parse_vector(value)?)));
                return pairs.collect::<Result<_, _>>().map(Verdict::Refuted);
            }
        }
    }
    Ok(verdict)
}

fn ask(vars: &[Var], assertions: Vec<String>) -> Result<Answer, Error> {
    let unknowns = (0..vars.len()).map(|index| format!("v{index}")).collect();
    hsc_solver::solve(&Query { logic: "QF_BV", sort: "(_ BitVec 64)", unknowns, assertions, effort: EFFORT })
}

/// Assertions that between them cover a condition. Division by an unknown is beyond solvers, but by a constant it
/// is easy, so a condition that holds only for powers of two is tried on each.
fn cases(condition: &PatternAst<Node>, vars: &[Var]) -> Result<Vec<String>, Error> {
    let Translation { value, guards } = Translation::of(condition, vars);
    let holds = format!("(and true {} (distinct {value} {}))", guards.join(" "), int(0));
    for index in 0..vars.len() {
        let powers: Vec<_> = (0..64).map(|bit| format!("(= v{index} {})", int(1 << bit))).collect();
        if ask(vars, vec![holds.clone(), format!("(not (or {}))", powers.join(" "))])? == Answer::No {
            return Ok(powers.iter().map(|power| format!("(and {power} {holds})")).collect());
        }
    }
    Ok(vec![holds])
}

fn parse_vector(text: String) -> Result<i64, Error> {
    let digits = |prefix, radix| u64::from_str_radix(text.strip_prefix(prefix)?, radix).ok();
    digits("#x", 16).or(digits("#b", 2)).map(|bits| bits as i64).ok_or(Error::Failed(text))
}

fn int(value: i64) -> String {
    format!("#x{value:016x}")
}

struct Translation {
    value: String,
    /// What must hold for the term to be defined.
    guards: Vec<String>,
}

impl Translation {
    fn of(term: &PatternAst<Node>, vars: &[Var]) -> Translation {
        let mut guards = Vec::new();
        Translation { value: translate(term, term.root(), vars, &mut guards), guards }
    }
}

fn translate(term: &PatternAst<Node>, id: Id, vars: &[Var], guards: &mut Vec<String>) -> String {
    let node = match &term[id] {
        ENodeOrVar::Var(var) => return format!("v{}", vars.iter().take_while(|other| *other != var).count()),
        ENodeOrVar::ENode(node) => node,
    };
    let operands: Vec<_> = node.operands.iter().map(|&operand| translate(term, operand, vars, guards)).collect();
    match node.operator {
        Operator::Int(value) => int(value),
        Operator::Prim(prim) => {
            let bindings: String =
                ["a", "b"].iter().zip(&operands).map(|(name, it)| format!("({name} {it})")).collect();
            guards.extend(guard(prim).map(|guard| format!("(let ({bindings}) {guard})")));
            format!("(let ({bindings}) {})", meaning(prim))
        }
        _ => operands.concat(),
    }
}

/// When a primitive is defined on its operands `a` and `b`.
fn guard(prim: Prim) -> Option<String> {
    let has_divisor = format!("(distinct b {})", int(0));
    match prim {
        Prim::WordQuot | Prim::WordRem => Some(has_divisor),
        Prim::IntQuot | Prim::IntRem | Prim::IntDiv | Prim::IntMod => {
            Some(format!("(and {has_divisor} (not (and (= a {}) (= b {}))))", int(i64::MIN), int(-1)))
        }
        _ => None,
    }
}

/// A primitive's result on its operands `a` and `b`.
fn meaning(prim: Prim) -> String {
    let truth = |test: &str| format!("(ite {test} {} {})", int(1), int(0));
    let shift = |operator| format!("({operator} a (bvand b {}))", int(63));
    let overflows = |it| truth(&format!("(distinct ((_ sign_extend 64) ({it} a b)) ({it} {}))", widened("sign")));
    let bit = |index| format!("((_ extract {index} {index}) a)");
    let first_one = |position: fn(i64) -> i64| {
        (0..64)
            .rev()
            .fold(int(64), |rest, zeros| format!("(ite (= {} #b1) {} {rest})", bit(position(zeros)), int(zeros)))
    };
    match prim {
        Prim::IntAdd => "(bvadd a b)".into(),
        Prim::IntSub => "(bvsub a b)".into(),
        Prim::IntMul => "(bvmul a b)".into(),
        Prim::IntAnd => "(bvand a b)".into(),
        Prim::IntOr => "(bvor a b)".into(),
        Prim::IntXor => "(bvxor a b)".into(),
        Prim::IntShl => shift("bvshl"),
        Prim::IntShr => shift("bvashr"),
        Prim::WordShr => shift("bvlshr"),
        Prim::WordMulHigh => format!("((_ extract 127 64) (bvmul {}))", widened("zero")),
        Prim::IntAddOverflows => overflows("bvadd"),
        Prim::IntSubOverflows => overflows("bvsub"),
        Prim::IntMulOverflows => overflows("bvmul"),
        Prim::PopCount => {
            let bits: String = (0..64).map(|index| format!(" ((_ zero_extend 6) {})", bit(index))).collect();
            format!("((_ zero_extend 57) (bvadd{bits}))")
        }
        Prim::LeadingZeros => first_one(|zeros| 63 - zeros),
        Prim::TrailingZeros => first_one(|zeros| zeros),
        Prim::IntEq => truth("(= a b)"),
        Prim::IntNe => truth("(distinct a b)"),
        Prim::IntLt => truth("(bvslt a b)"),
        Prim::IntLe => truth("(bvsle a b)"),
        Prim::WordLt => truth("(bvult a b)"),
        Prim::WordLe => truth("(bvule a b)"),
        Prim::IntQuot => "(bvsdiv a b)".into(),
        Prim::IntRem => "(bvsrem a b)".into(),
        // For a positive divisor these use unsigned division, which solvers know how to turn into shifts.
        Prim::IntDiv => {
            let adjusted = format!("(bvsub (bvsdiv a b) {})", truth("(distinct (bvsrem a b) (bvsmod a b))"));
            by_sign(&adjusted, "(bvnot (bvudiv (bvnot a) b))", "(bvudiv a b)")
        }
        Prim::IntMod => by_sign("(bvsmod a b)", "(bvadd b (bvnot (bvurem (bvnot a) b)))", "(bvurem a b)"),
        Prim::WordQuot => "(bvudiv a b)".into(),
        Prim::WordRem => "(bvurem a b)".into(),
        // The solver rejects the unknown name, so a new primitive is never silently taken as proved.
        _ => prim.info().name.into(),
    }
}

fn by_sign(negative_b: &str, negative_a: &str, otherwise: &str) -> String {
    format!("(ite (bvslt b {zero}) {negative_b} (ite (bvslt a {zero}) {negative_a} {otherwise}))", zero = int(0))
}

/// Both operands, extended to 128 bits.
fn widened(extension: &str) -> String {
    format!("((_ {extension}_extend 64) a) ((_ {extension}_extend 64) b)")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::is_arithmetic;
    use hsc_il::Atom;
    use hsc_test_tools::Tool;

    #[test]
    fn the_solver_and_the_folder_agree_on_every_primitive() {
        if Tool::Solver.is_missing() {
            return;
        }
        const SAMPLES: [i64; 8] = [0, 1, -1, 7, -12, 65, i64::MIN, i64::MAX];
        let mut agreements = String::new();
        for &prim in Prim::ALL.iter().filter(|&&prim| is_arithmetic(prim)) {
            for (a, b) in SAMPLES.iter().flat_map(|&a| SAMPLES.map(|b| (a, b))) {
                let defined = guard(prim).unwrap_or("true".into());
                let claim = match prim.fold(&[Atom::Int(a), Atom::Int(b)][..prim.info().operands.len()]) {
                    Some(Atom::Int(result)) => format!("(and {defined} (= {} {}))", meaning(prim), int(result)),
                    _ => format!("(not {defined})"),
                };
                agreements += &format!(" (let ((a {}) (b {})) {claim})", int(a), int(b));
            }
        }
        let assertions = vec![format!("(not (and{agreements}))")];
        let query = Query { logic: "QF_BV", sort: "Bool", unknowns: Vec::new(), assertions, effort: EFFORT };
        assert_eq!(hsc_solver::solve(&query).unwrap(), Answer::No);
    }
}
