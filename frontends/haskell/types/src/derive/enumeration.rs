//! `Enum`, `Bounded` and `Ix`. An enumeration is an int, so one library helper serves all of them.

use super::writer::{Writer, var, vars};
use super::{Subject, Variant};
use hsc_haskell_syntax::ast::{Binding, Expr, ExprKind, Name, Pattern, PatternKind, Statement, StatementKind};

pub fn enumerate(w: &Writer, subject: &Subject) -> Vec<Binding> {
    let name = || w.string(&subject.name);
    let last = || w.int(subject.constructors.len() - 1);
    vec![
        w.function("fromEnum", |[x]| w.call("enumIndex", [x])),
        w.function("toEnum", |[index]| w.call("derivedToEnum", [name(), last(), index])),
        w.function("succ", |[x]| w.call("derivedSucc", [name(), last(), x])),
        w.function("pred", |[x]| w.call("derivedPred", [name(), x])),
        w.function("enumFrom", |[x]| w.call("derivedEnumFrom", [last(), x])),
        w.function("enumFromTo", |[x, z]| w.call("derivedEnumFromTo", [x, z])),
        w.function("enumFromThen", |[x, y]| w.call("derivedEnumFromThen", [last(), x, y])),
    ]
}

pub fn bounded(w: &Writer, subject: &Subject) -> Vec<Binding> {
    let bound = |method, variant: &Variant| {
        w.function(method, |[]| w.construct(variant, variant.fields.iter().map(|_| w.library(method))))
    };
    let all = &subject.constructors;
    vec![bound("minBound", &all[0]), bound("maxBound", &all[all.len() - 1])]
}

pub fn index(w: &Writer, subject: &Subject) -> Vec<Binding> {
    if subject.is_enumeration() {
        return vec![
            w.function("range", |[bounds]| w.call("derivedRange", [bounds])),
            w.function("unsafeIndex", |[bounds, x]| w.call("derivedUnsafeIndex", [bounds, x])),
            w.function("inRange", |[bounds, x]| w.call("derivedInRange", [bounds, x])),
        ];
    }
    let variant = &subject.constructors[0];
    let in_range = by_dimension(w, variant, "inRange", |dimensions| {
        w.chain("&&", dimensions.into_iter().map(|(bounds, x)| w.call("inRange", [bounds, var(x)])), "True")
    });
    let unsafe_index = by_dimension(w, variant, "unsafeIndex", |dimensions| {
        let offset = |outer: Option<Expr>, (bounds, x): (Expr, Name)| {
            let inner = w.call("unsafeIndex", [bounds.clone(), var(x)]);
            let Some(outer) = outer else { return Some(inner) };
            Some(w.call("+", [w.call("*", [outer, w.call("unsafeRangeSize", [bounds])]), inner]))
        };
        dimensions.into_iter().fold(None, offset).unwrap_or_else(|| w.int(0))
    });
    vec![product_range(w, variant), unsafe_index, in_range]
}

/// A pattern for a pair of bounds, and the pair of bounds of each field.
fn unpack_bounds(w: &Writer, variant: &Variant) -> (Pattern, Vec<Expr>) {
    let ((lower, lows), (upper, highs)) = (w.unpack(variant, "low"), w.unpack(variant, "high"));
    let pairs = vars(&lows).zip(vars(&highs)).map(|(low, high)| w.expr(ExprKind::Tuple(vec![low, high]))).collect();
    (w.pattern(PatternKind::Tuple(vec![lower, upper])), pairs)
}

fn by_dimension(w: &Writer, variant: &Variant, method: &str, body: impl Fn(Vec<(Expr, Name)>) -> Expr) -> Binding {
    let ((bounds, pairs), (point, xs)) = (unpack_bounds(w, variant), w.unpack(variant, "i"));
    w.method(method, vec![w.clause(vec![bounds, point], body(pairs.into_iter().zip(xs).collect()))])
}

fn product_range(w: &Writer, variant: &Variant) -> Binding {
    let (bounds, pairs) = unpack_bounds(w, variant);
    let xs = w.fresh_names("i", pairs.len());
    let draw =
        |(&x, pair)| Statement { kind: StatementKind::Bind(Pattern::var(x), w.call("range", [pair])), span: w.span };
    let draws = xs.iter().zip(pairs).map(draw).collect();
    let all = w.expr(ExprKind::Comprehension(Box::new(w.construct(variant, vars(&xs))), draws));
    w.method("range", vec![w.clause(vec![bounds], all)])
}
