//! `Data`, of Lämmel and Peyton Jones's "Scrap your boilerplate" (2003).

use super::writer::{Writer, vars};
use super::{Subject, Variant};
use hsc_haskell_syntax::ast::{Binding, ConstructorSyntax, Expr, ExprKind, Literal, PatternKind};

pub fn data(w: &Writer, subject: &Subject) -> Vec<Binding> {
    let descriptions = w.list(subject.constructors.iter().map(|variant| describe(w, variant)).collect());
    vec![
        w.function("gfoldl", |[step, start, x]| {
            let arm = |variant| {
                let (pattern, fields) = w.unpack(variant, "field");
                let first = w.apply(start.clone(), [w.construct(variant, [])]);
                (pattern, vars(&fields).fold(first, |earlier, field| w.apply(step.clone(), [earlier, field])))
            };
            w.case(x, subject.constructors.iter().map(arm))
        }),
        w.function("gunfold", |[step, start, constructor]| {
            let arm = |(variant, position): (&Variant, usize)| {
                let first = w.apply(start.clone(), [w.construct(variant, [])]);
                let body = variant.fields.iter().fold(first, |earlier, _| w.apply(step.clone(), [earlier]));
                (w.pattern(PatternKind::Literal(Literal::Integer(position.into()))), body)
            };
            w.case(w.call("constrIndex", [constructor]), subject.constructors.iter().zip(1..).map(arm))
        }),
        w.function("toConstr", |[x]| {
            let position = w.call("intAdd", [super::comparison::position(w, subject, x.clone()), w.int(1)]);
            w.call("indexConstr", [w.call("dataTypeOf", [x]), position])
        }),
        w.function("dataTypeOf", |[]| {
            w.call("const", [w.call("derivedDataType", [w.string(&subject.name), descriptions])])
        }),
    ]
}

fn describe(w: &Writer, variant: &Variant) -> Expr {
    let labels = w.list(variant.labels.iter().map(|label| w.string(label)).collect());
    let is_infix = w.library(if variant.syntax == ConstructorSyntax::Infix { "True" } else { "False" });
    w.expr(ExprKind::Tuple(vec![w.string(&variant.name.name), labels, is_infix]))
}
