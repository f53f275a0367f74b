//! Which type nodes are well formed.

use super::describe::describe;
use hsc_il::types::{Form, Shape, Type};
use hsc_il::{Program, Rep, Stage, TypeId};
use rustc_hash::FxHashSet;

pub fn check(program: &Program) -> Result<(), String> {
    let types = &program.types;
    if !types.labels.values().all(|labels| labels.is_sorted_by(|left, right| left < right)) {
        return Err("a set of labels is not sorted".into());
    }
    if let Some(ty) = types.nodes.keys().find(|&ty| !refers_to_entries(program, ty)) {
        return Err(format!("the type `{ty}` refers to something that is not in the tables"));
    }
    for ty in types.nodes.keys() {
        node(program, ty).map_err(|rule| format!("{} is ill-formed: {rule}", describe(program, ty)))?;
    }
    Ok(())
}

fn refers_to_entries(program: &Program, ty: TypeId) -> bool {
    let types = &program.types;
    let exist = |parts: &[TypeId]| parts.iter().all(|&part| types.nodes.is_valid(part));
    match &types.nodes[ty] {
        Type::Fun(fun) => {
            exist(&fun.params)
                && exist(&fun.results)
                && [fun.sources, fun.sinks].iter().all(|&it| types.labels.is_valid(it))
        }
        Type::Lazy { sources, value } => types.labels.is_valid(*sources) && exist(&[*value]),
        Type::Data(data) => program.datas.is_valid(*data),
        Type::Cell(content) | Type::Array(content) => exist(&[*content]),
        Type::Word(parts) | Type::And(parts) | Type::Or(parts) => exist(parts),
        _ => true,
    }
}

fn node(program: &Program, ty: TypeId) -> Result<(), &'static str> {
    let types = &program.types;
    let require = |holds, rule| if holds { Ok(()) } else { Err(rule) };
    let is_word = |&ty: &TypeId| types.rep(ty) == Rep::Word;
    match &types.nodes[ty] {
        Type::Lazy { .. } | Type::Word(_) => {
            let mut shapes = FxHashSet::default();
            for member in types.values(ty) {
                let shape = types.shape(member).filter(|&shape| shape != Shape::Thunk);
                require(shape.is_some(), "each member must be a single kind of value")?;
                require(shapes.insert(shape), "two members have one shape, so nothing would tell them apart")?;
                require(types.rep(member) != Rep::Code, "a code pointer cannot be held in a word")?;
            }
            Ok(())
        }
        Type::Cell(content) | Type::Array(content) => require(is_word(content), "its contents must be words"),
        Type::Fun(fun) if !fun.form.is_exact() => {
            require(fun.params.len() == 1 && fun.results.len() == 1, "it must have one parameter and one result")?;
            require(fun.params.iter().chain(&fun.results).all(is_word), "it must take and return words")
        }
        Type::Fun(fun) if fun.form != Form::Closure => {
            require(program.stage > Stage::Flow, "forms are chosen only in the split stage")
        }
        Type::Data(data) => require(!program.datas[*data].is_enumeration, "an enumeration's type is `int`"),
        _ => Ok(()),
    }
}
