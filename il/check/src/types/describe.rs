//! Says what a type is, briefly, for a message.

use hsc_il::types::{Labels, Shape, Type};
use hsc_il::{Program, TypeId};

/// How many labels or members a description lists.
const LISTED: usize = 4;

pub fn describe(program: &Program, ty: TypeId) -> String {
    let text = phrase(program, ty, 2);
    if ty <= TypeId::NEVER { text } else { format!("{text} (`{ty}`)") }
}

pub fn describe_shape(program: &Program, shape: Shape) -> String {
    match shape {
        Shape::Data(data) => format!("data `{}`", program.datas[data].name),
        Shape::Fun => "a function".into(),
        Shape::Int | Shape::Integer | Shape::Array => format!("an {shape:?}").to_lowercase(),
        Shape::Bytes => "bytes".into(),
        _ => format!("a {shape:?}").to_lowercase(),
    }
}

fn phrase(program: &Program, ty: TypeId, depth: usize) -> String {
    let types = &program.types;
    let labels = |labels: Labels| list(types.labels[labels].iter().map(ToString::to_string), ", ");
    match &types.nodes[ty] {
        Type::Word(members) if members.is_empty() => "nothing".into(),
        Type::Word(members) if depth > 0 => {
            format!("a word holding {}", list(members.iter().map(|&it| phrase(program, it, depth - 1)), " or "))
        }
        Type::Lazy { sources, value } if depth > 0 => {
            format!("a thunk from {{{}}} or {}", labels(*sources), phrase(program, *value, depth - 1))
        }
        Type::Fun(fun) => format!("a function from {{{}}}", labels(fun.sources)),
        Type::And(_) => "an intersection".into(),
        Type::Or(_) => "a tagged union".into(),
        _ => types.shape(ty).map_or_else(|| "any word".into(), |shape| describe_shape(program, shape)),
    }
}

fn list(items: impl ExactSizeIterator<Item = String>, separator: &str) -> String {
    let more = (items.len() > LISTED).then(|| "...".to_string());
    items.take(LISTED).chain(more).collect::<Vec<_>>().join(separator)
}
