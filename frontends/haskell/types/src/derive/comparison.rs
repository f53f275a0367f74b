//! `Eq` and `Ord`.

use super::Subject;
use super::writer::{Writer, binders, var};
use hsc_haskell_syntax::ast::{Binding, Clause, Expr};

pub fn equality(w: &Writer, subject: &Subject) -> Vec<Binding> {
    if subject.is_enumeration() {
        return vec![on_indices(w, "==")];
    }
    let mut clauses = Vec::new();
    for variant in &subject.constructors {
        let ((left, xs), (right, ys)) = (w.unpack(variant, "a"), w.unpack(variant, "b"));
        let tests = xs.iter().zip(&ys).map(|(&x, &y)| w.call("==", [var(x), var(y)]));
        clauses.push(w.clause(vec![left, right], w.chain("&&", tests, "True")));
    }
    if clauses.len() != 1 {
        let otherwise = w.library(if clauses.is_empty() { "True" } else { "False" });
        clauses.push(w.clause(vec![w.wildcard(), w.wildcard()], otherwise));
    }
    vec![w.method("==", clauses)]
}

pub fn ordering(w: &Writer, subject: &Subject) -> Vec<Binding> {
    if subject.is_enumeration() {
        return ["compare", "<", "<=", ">", ">="].map(|method| on_indices(w, method)).into();
    }
    if subject.constructors.is_empty() {
        return vec![w.function("compare", |[_, _]| w.library("EQ"))];
    }
    vec![
        lexicographic(w, subject, "compare", ["LT", "GT"]),
        lexicographic(w, subject, "<", ["True", "False"]),
        w.function("<=", |[x, y]| w.call("not", [w.call("<", [y, x])])),
        w.function(">", |[x, y]| w.call("<", [y, x])),
        w.function(">=", |[x, y]| w.call("not", [w.call("<", [x, y])])),
    ]
}

fn on_indices(w: &Writer, method: &str) -> Binding {
    w.function(method, |operands: [Expr; 2]| w.call(method, operands.map(|it| w.call("enumIndex", [it]))))
}

/// A method that is decided by the first fields that differ, as one of `outcomes`, or else by the last fields.
fn lexicographic(w: &Writer, subject: &Subject, method: &str, outcomes: [&str; 2]) -> Binding {
    let mut clauses: Vec<Clause> = Vec::new();
    for variant in &subject.constructors {
        let ((left, xs), (right, ys)) = (w.unpack(variant, "a"), w.unpack(variant, "b"));
        let mut pairs = xs.iter().zip(&ys).rev().map(|(&x, &y)| [var(x), var(y)]);
        let Some(last) = pairs.next() else { continue };
        let body = pairs.fold(w.call(method, last), |rest, pair| {
            let arms = [("LT", w.library(outcomes[0])), ("EQ", rest), ("GT", w.library(outcomes[1]))];
            w.case(w.call("compare", pair), arms.map(|(order, body)| (w.library_pattern(order), body)))
        });
        clauses.push(w.clause(vec![left, right], body));
    }
    if subject.constructors.len() > 1 {
        let operands = [w.fresh("a"), w.fresh("b")];
        clauses.push(w.clause(binders(&operands), w.call(method, operands.map(|it| position(w, subject, var(it))))));
    }
    w.method(method, clauses)
}

/// The index of a value's constructor.
pub fn position(w: &Writer, subject: &Subject, value: Expr) -> Expr {
    let arms = subject.constructors.iter().enumerate();
    let position = w.case(value, arms.map(|(index, variant)| (w.unpack(variant, "_").0, w.int(index))));
    w.annotated_as_int(position)
}
