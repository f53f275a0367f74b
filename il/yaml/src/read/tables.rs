//! Reads the tables of data types and flow types, which may refer to each other in any order.

use super::Read;
use super::scope::{Tables, name_of};
use super::tokens::Tokens;
use super::tree::Node;
use crate::words::{BASIC_TYPES, DATA_KINDS, FORMS};
use hsc_il::types::{FunType, Type};
use hsc_il::{Atom, Program, Types};

pub fn read_labels(types: &mut Types, tables: &mut Tables, sets: Option<&Node>) -> Read<()> {
    for (key, value) in sets.map_or(Ok(&[][..]), Node::entries)? {
        let (spelling, at) = Tokens::whole(key, Tokens::name)?;
        let labels = Tokens::whole(value, |tokens| tokens.commas(Tokens::label))?;
        tables.declare_labels(spelling, types.add_labels(labels), at)?;
    }
    Ok(())
}

pub fn read(program: &mut Program, tables: &mut Tables, datas: Option<&Node>, types: Option<&Node>) -> Read<()> {
    let mut declared = Vec::new();
    for (key, value) in types.map_or(Ok(&[][..]), Node::entries)? {
        let (spelling, at) = Tokens::whole(key, Tokens::name)?;
        let ty = program.types.nodes.push(Type::Any);
        tables.declare_type(spelling, ty, at)?;
        declared.push((ty, value));
    }
    for (key, value) in datas.map_or(Ok(&[][..]), Node::entries)? {
        data_type(program, tables, key, value)?;
    }
    for (ty, value) in declared {
        program.types.nodes[ty] = Tokens::whole(value, |tokens| flow_type(&mut program.types, tables, tokens))?;
    }
    Ok(())
}

fn data_type(program: &mut Program, tables: &mut Tables, key: &Node, value: &Node) -> Read<()> {
    let (kind, is_boxed, (spelling, at)) = Tokens::whole(key, |tokens| {
        Ok((tokens.eat_keyword(&DATA_KINDS).unwrap_or_default(), tokens.eat("boxed"), tokens.name()?))
    })?;
    let (mut cons, mut spellings) = (Vec::new(), Vec::new());
    for line in value.items()? {
        let mut tokens = Tokens::new(line)?;
        loop {
            let (spelling, at) = tokens.name()?;
            let fields = if tokens.peek(0) == "(" { tokens.list("()", |it| tables.ty(it))? } else { Vec::new() };
            cons.push((name_of(spelling), fields));
            spellings.push((spelling, at));
            if !tokens.eat("|") {
                break tokens.finish()?;
            }
        }
    }
    let data = program.add_data(name_of(spelling), kind, cons);
    program.datas[data].is_enumeration &= !is_boxed;
    tables.declare_data(spelling, data, at)?;
    let mut cons = program.datas[data].cons.iter().zip(spellings);
    cons.try_for_each(|(&con, (spelling, at))| tables.declare_atom(spelling, Atom::Con(con), at))
}

fn flow_type(table: &mut Types, tables: &Tables, tokens: &mut Tokens) -> Read<Type> {
    if let Some(basic) = tokens.eat_keyword(&BASIC_TYPES) {
        return Ok(table.nodes[basic].clone());
    }
    let mut labels = |tokens: &mut Tokens| match tokens.peek(0) {
        "{" => Ok(table.add_labels(tokens.list("{}", Tokens::label)?)),
        _ => tables.labels(tokens),
    };
    let types = |tokens: &mut Tokens, brackets| tokens.list(brackets, |tokens| tables.ty(tokens));
    let (keyword, at) = tokens.name()?;
    Ok(match keyword.as_str() {
        "fun" => {
            let form = tokens.keyword(&FORMS, "a form such as `closure`")?;
            let (sources, sinks, params) = (labels(tokens)?, labels(tokens)?, types(tokens, "()")?);
            tokens.expect("->")?;
            Type::Fun(FunType { form, sources, sinks, params, results: types(tokens, "()")? })
        }
        "word" => Type::Word(types(tokens, "{}")?),
        "lazy" => Type::Lazy { sources: labels(tokens)?, value: tables.ty(tokens)? },
        "data" => Type::Data(tables.data(tokens)?),
        "cell" => Type::Cell(tables.ty(tokens)?),
        "array" => Type::Array(tables.ty(tokens)?),
        "and" => Type::And(types(tokens, "{}")?),
        "or" => Type::Or(types(tokens, "{}")?),
        _ => return at.fail(format!("`{keyword}` does not start a type")),
    })
}
