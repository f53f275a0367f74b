//! The rules are true, and do what they are for.

use hsc_egraph::{Rules, Verdict, clean_up, price, verify};
use hsc_test_tools::Tool;

fn verdict(rule: &str) -> Verdict {
    let mut rules = Rules::none();
    rules.add(rule).unwrap();
    verify(&rules.all()[0]).unwrap()
}

/// A function of the ints `x` and `y` and the word `w`.
fn function(statements: &[&str]) -> hsc_il::Program {
    let tables = "stage: final\ndata:\n  Pair: Pair(int, int)\ntypes:\n  w: word {int}\n  p: data Pair\n";
    let body: String = statements.iter().map(|line| format!("  - {line}\n")).collect();
    let text = format!("{tables}globals:\n- f = lambda (x:int, y:int, w:w):\n{body}");
    hsc_il_yaml::read(&text).unwrap().0
}

fn cleaned(statements: &[&str]) -> String {
    let mut program = function(statements);
    clean_up(&mut program, &Rules::default());
    hsc_il_yaml::write(&program)
}

#[test]
fn every_standard_rule_is_proved() {
    if Tool::Solver.is_missing() {
        return;
    }
    for rule in Rules::default().all() {
        assert_eq!(verify(rule).unwrap(), Verdict::Proved, "{}", rule.name);
    }
}

#[test]
fn a_false_rule_gets_a_counterexample() {
    if Tool::Solver.is_missing() {
        return;
    }
    let overflow = Verdict::Refuted(vec![("?x".into(), i64::MAX)]);
    assert_eq!(verdict("grows: (int_lt ?x (int_add ?x 1)) => 1"), overflow);
    let undefined = Verdict::Refuted(vec![("?x".into(), 0)]);
    assert_eq!(verdict("divides: (int_and ?x 0) => (int_and (word_quot 1 ?x) 0)"), undefined);
}

#[test]
fn conversions_cancel() {
    let dump = cleaned(&[
        "b:w = coerce x",
        "u:int = coerce b",
        "pair:p = Pair(u, y)",
        "first:int = field Pair 0 pair",
        "raw:int = coerce w",
        "again:w = coerce raw",
        "return first, again",
    ]);
    assert!(
        dump.ends_with("):\n  - first:int = coerce x\n  - again:t8 = coerce w\n  - return first, again\n"),
        "{dump}"
    );
}

#[test]
fn only_what_does_not_cancel_is_charged() {
    let round_trip = |returned, rules: &Rules| {
        let program = function(&["b:w = coerce x", "u:int = coerce b", returned]);
        price(&program, program.globals.values().next().unwrap(), rules)
    };
    let standard = Rules::default();
    assert_eq!(round_trip("return u", &standard), 0);
    assert!(round_trip("return u, b", &standard) > 0);
    assert!(round_trip("return u", &Rules::none()) > round_trip("return u, b", &standard));
}

#[test]
fn arithmetic_gets_cheaper() {
    let dump = cleaned(&[
        "a:int = int_add(2, x)",
        "b:int = int_sub(a, 5)",
        "c:int = int_mod(y, 8)",
        "d:int = int_mod(y, 6)",
        "return b, c, d",
    ]);
    for line in ["b:int = int_add(x, -3)", "c:int = int_and(y, 7)", "d:int = int_mod(y, 6)"] {
        assert!(dump.contains(line), "{dump}");
    }
}

#[test]
fn nothing_is_taken_from_another_arm() {
    let arms = "case x:\n      0:\n      - a:int = int_mul(x, y)\n      - return a\n      _:\n      - b:int = int_mul(x, y)\n      - return b";
    assert!(cleaned(&[arms]).contains("b:int = int_mul(x, y)"));
}
