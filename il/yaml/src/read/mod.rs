//! Reads a program from YAML. Names are resolved here; everything else is left to the checker.

mod blocks;
mod ops;
mod scope;
mod tables;
mod tokens;
mod tree;

use crate::VERSION;
use crate::words::{INLINES, ROLES};
use blocks::DefinitionReader;
use hsc_il::{Atom, Definition, Global, Op, PrimaryMap, Program, Stage, TypeId};
use scope::{Tables, name_of};
use tokens::Tokens;
use tree::Node;
pub use tree::{Position, ReadError};

type Read<T> = Result<T, ReadError>;

/// Where each node of each definition is, in the order that the checker counts them.
pub type Positions = PrimaryMap<Global, Vec<Position>>;

const SECTIONS: [&str; 7] = ["version", "stage", "main", "data", "labels", "types", "globals"];

pub fn read(text: &str) -> Result<(Program, Positions), ReadError> {
    let root = tree::parse(text)?;
    let [version, stage, main, datas, labels, types, globals] = sections(&root)?;
    if let Some(version) = version.filter(|node| node.text().ok() != Some(&VERSION.to_string())) {
        return version.at.fail(format!("this hsc reads only version {VERSION} of the IL"));
    }
    let mut program = Program { stage: stage.map_or(Ok(Stage::Lowered), read_stage)?, ..Program::default() };
    let mut tables = Tables::default();
    tables::read_labels(&mut program.types, &mut tables, labels)?;
    tables::read(&mut program, &mut tables, datas, types)?;

    let Some(globals) = globals else { return root.at.fail("a program needs a list of `globals`") };
    let declare = |item| declare(&mut program, &mut tables, item);
    let rests: Vec<_> = globals.items()?.iter().map(declare).collect::<Read<_>>()?;
    let mut positions = Positions::new();
    for (def, (item, tokens)) in program.globals.values_mut().zip(globals.items()?.iter().zip(rests)) {
        positions.push(DefinitionReader::read(&tables, def, item, tokens)?);
    }
    program.main = match main {
        Some(main) => Some(Tokens::whole(main, |tokens| tables.global(tokens))?),
        None if program.globals.values().any(|def| def.op == Op::Import) => None,
        None => tables.atom_named("main").and_then(Atom::as_global),
    };
    Ok((program, positions))
}

fn sections<'a>(root: &'a Node<'a>) -> Read<[Option<&'a Node<'a>>; SECTIONS.len()]> {
    let mut found = [None; SECTIONS.len()];
    for (key, value) in root.entries()? {
        let name = key.text()?;
        let Some(index) = SECTIONS.iter().position(|&section| section == name) else {
            return key.at.fail(format!("there is no section `{name}`; the sections are {}", SECTIONS.join(", ")));
        };
        if found[index].replace(value).is_some() {
            return key.at.fail(format!("`{name}` is given twice"));
        }
    }
    Ok(found)
}

fn read_stage(node: &Node) -> Read<Stage> {
    let stages = Stage::ALL.map(Stage::name).join(", ");
    Stage::named(node.text()?).ok_or_else(|| node.at.error(format!("the stage must be one of {stages}")))
}

/// Reads a global's line as far as its `=`, and yields the rest.
fn declare<'a>(program: &mut Program, tables: &mut Tables, item: &'a Node<'a>) -> Read<Tokens<'a>> {
    let mut tokens = Tokens::new(item.head())?;
    let inline = tokens.eat_keyword(&INLINES).unwrap_or_default();
    let role = if tokens.eat("role") { Some(tokens.keyword(&ROLES, "a role")?) } else { None };
    let (spelling, at) = tokens.name()?;
    let ty = if tokens.eat(":") { tables.ty(&mut tokens)? } else { TypeId::ANY };
    tokens.expect("=")?;
    let global =
        program.globals.push(Definition { name: name_of(spelling), ty, inline, role, ..Definition::placeholder() });
    tables.declare_atom(spelling, Atom::Global(global), at)?;
    Ok(tokens)
}
