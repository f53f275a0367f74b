//! `Functor`, `Foldable` and `Traversable`.

use super::writer::{Writer, binders, var};
use super::{Occurrence, Subject, Variant};
use hsc_haskell_syntax::ast::{Binding, Expr, ExprKind, Name, Pattern, PatternKind};

/// The variables for the parts of a constructor or tuple, each with where its type has the parameter.
type Parts<'a> = Vec<(Name, &'a Occurrence)>;

fn by_variant(w: &Writer, subject: &Subject, value: Expr, body: impl Fn(&Variant, Parts) -> Expr) -> Expr {
    let arm = |variant| {
        let (pattern, fields) = w.unpack(variant, "field");
        (pattern, body(variant, fields.into_iter().zip(&variant.fields).collect()))
    };
    w.case(value, subject.constructors.iter().map(arm))
}

fn by_component(w: &Writer, components: &[Occurrence], value: Expr, body: impl FnOnce(Parts) -> Expr) -> Expr {
    let names = w.fresh_names("part", components.len());
    let pattern: Pattern = w.pattern(PatternKind::Tuple(binders(&names)));
    w.case(value, [(pattern, body(names.into_iter().zip(components).collect()))])
}

/// The function to pass down one level. Where it is `f` itself, a recursive call keeps its argument unchanged.
fn step(w: &Writer, f: &Expr, inner: &Occurrence, body: impl FnOnce(Expr) -> Expr) -> Expr {
    if *inner == Occurrence::Here { f.clone() } else { w.abstraction(body) }
}

pub fn functor(w: &Writer, subject: &Subject) -> Vec<Binding> {
    vec![w.function("fmap", |[f, x]| {
        by_variant(w, subject, x, |variant, parts| w.construct(variant, map_parts(w, &f, parts)))
    })]
}

fn map_parts(w: &Writer, f: &Expr, parts: Parts) -> Vec<Expr> {
    parts.into_iter().map(|(part, occurrence)| map(w, f, occurrence, var(part))).collect()
}

fn map(w: &Writer, f: &Expr, occurrence: &Occurrence, value: Expr) -> Expr {
    match occurrence {
        Occurrence::Absent => value,
        Occurrence::Here => w.apply(f.clone(), [value]),
        Occurrence::Under(inner) => w.call("fmap", [step(w, f, inner, |x| map(w, f, inner, x)), value]),
        Occurrence::Tuple(all) => by_component(w, all, value, |parts| w.expr(ExprKind::Tuple(map_parts(w, f, parts)))),
        Occurrence::Function(from, to) => w.abstraction(|x| map(w, f, to, w.apply(value, [map(w, f, from, x)]))),
    }
}

pub fn foldable(w: &Writer, subject: &Subject) -> Vec<Binding> {
    vec![
        w.function("foldr", |[f, z, x]| by_variant(w, subject, x, |_, parts| fold_parts(w, &f, parts, z.clone()))),
        w.function("foldMap", |[f, x]| by_variant(w, subject, x, |_, parts| summarise_parts(w, &f, parts))),
    ]
}

fn fold_parts(w: &Writer, f: &Expr, parts: Parts, rest: Expr) -> Expr {
    parts.into_iter().rfold(rest, |rest, (part, occurrence)| fold(w, f, occurrence, var(part), rest))
}

fn fold(w: &Writer, f: &Expr, occurrence: &Occurrence, value: Expr, rest: Expr) -> Expr {
    match occurrence {
        Occurrence::Absent | Occurrence::Function(..) => rest,
        Occurrence::Here => w.apply(f.clone(), [value, rest]),
        Occurrence::Under(inner) => {
            let each = step(w, f, inner, |x| w.abstraction(|rest| fold(w, f, inner, x, rest)));
            w.call("foldr", [each, rest, value])
        }
        Occurrence::Tuple(all) => by_component(w, all, value, |parts| fold_parts(w, f, parts, rest)),
    }
}

fn summarise_parts(w: &Writer, f: &Expr, parts: Parts) -> Expr {
    let present = parts.into_iter().filter(|(_, occurrence)| **occurrence != Occurrence::Absent);
    w.chain("mappend", present.map(|(part, occurrence)| summarise(w, f, occurrence, var(part))), "mempty")
}

fn summarise(w: &Writer, f: &Expr, occurrence: &Occurrence, value: Expr) -> Expr {
    match occurrence {
        Occurrence::Absent | Occurrence::Function(..) => w.library("mempty"),
        Occurrence::Here => w.apply(f.clone(), [value]),
        Occurrence::Under(inner) => w.call("foldMap", [step(w, f, inner, |x| summarise(w, f, inner, x)), value]),
        Occurrence::Tuple(all) => by_component(w, all, value, |parts| summarise_parts(w, f, parts)),
    }
}

pub fn traversable(w: &Writer, subject: &Subject) -> Vec<Binding> {
    vec![w.function("traverse", |[f, x]| {
        by_variant(w, subject, x, |variant, parts| traverse_parts(w, &f, parts, |all| w.construct(variant, all)))
    })]
}

fn traverse_parts(w: &Writer, f: &Expr, parts: Parts, rebuild: impl FnOnce(Vec<Expr>) -> Expr) -> Expr {
    let (mut results, mut actions, mut rebuilt) = (Vec::new(), Vec::new(), Vec::new());
    for (mut part, occurrence) in parts {
        if *occurrence != Occurrence::Absent {
            actions.push(traverse(w, f, occurrence, var(part)));
            part = w.fresh("result");
            results.push(part);
        }
        rebuilt.push(var(part));
    }
    if results.is_empty() {
        return w.call("pure", [rebuild(rebuilt)]);
    }
    let mut actions = actions.into_iter();
    let first = [w.lambda(&results, rebuild(rebuilt))].into_iter().chain(actions.by_ref().take(2));
    let start = w.call(if results.len() == 1 { "fmap" } else { "liftA2" }, first);
    actions.fold(start, |function, action| w.call("<*>", [function, action]))
}

fn traverse(w: &Writer, f: &Expr, occurrence: &Occurrence, value: Expr) -> Expr {
    match occurrence {
        Occurrence::Absent | Occurrence::Function(..) => w.call("pure", [value]),
        Occurrence::Here => w.apply(f.clone(), [value]),
        Occurrence::Under(inner) => w.call("traverse", [step(w, f, inner, |x| traverse(w, f, inner, x)), value]),
        Occurrence::Tuple(all) => {
            by_component(w, all, value, |parts| traverse_parts(w, f, parts, |all| w.expr(ExprKind::Tuple(all))))
        }
    }
}
