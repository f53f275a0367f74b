//! Writes the tables of data types and flow types.

use super::layout::{key, scalar};
use super::lines::keyword;
use super::names::{Names, commas};
use crate::words::{BASIC_TYPES, DATA_KINDS, FORMS};
use hsc_il::types::{FunType, Labels, Type};
use hsc_il::{Con, Data, Label, TypeId};
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;

/// A data type that is longer than this has a line for each constructor.
const LONGEST_LINE: usize = 100;

/// A set with more labels than this is named in a table, as many types may share it.
const MOST_INLINE_LABELS: usize = 8;

/// Writes all entries, or only those that the globals written so far mention, directly or not.
pub fn write(names: &mut Names, everything: bool) -> String {
    let program = names.program;
    if everything {
        names.mentioned_datas.extend(program.datas.keys());
        names.mentioned_types.extend(program.types.nodes.keys().filter(|&ty| BASIC_TYPES.word(ty).is_none()));
    }
    let (mut datas, mut types) = (BTreeMap::new(), BTreeMap::new());
    let mut sets = LabelSets::default();
    while !(names.mentioned_datas.is_empty() && names.mentioned_types.is_empty()) {
        for data in std::mem::take(&mut names.mentioned_datas).into_iter().filter(|&it| program.datas.is_valid(it)) {
            datas.entry(data).or_insert_with(|| data_entry(names, data));
        }
        let mut mentioned: Vec<_> =
            names.mentioned_types.drain().filter(|&ty| program.types.nodes.is_valid(ty)).collect();
        mentioned.sort_unstable();
        for ty in mentioned {
            types.entry(ty).or_insert_with(|| format!("  {ty}: {}\n", scalar(&flow_type(names, &mut sets, ty))));
        }
    }
    let types = section("types", types.into_values().collect());
    section("data", datas.into_values().collect()) + &section("labels", sets.entries) + &types
}

fn section(name: &str, entries: String) -> String {
    if entries.is_empty() { entries } else { format!("{name}:\n{entries}") }
}

fn data_entry(names: &mut Names, data: Data) -> String {
    let program = names.program;
    let declared = &program.datas[data];
    let mut head = DATA_KINDS.word(declared.kind).map_or_else(String::new, |kind| format!("{kind} "));
    let has_fields = declared.cons.iter().filter_map(|&con| program.cons.get(con)).any(|con| !con.fields.is_empty());
    if !has_fields && !declared.is_enumeration {
        head += "boxed ";
    }
    let head = key(&(head + &names.data(data)), 2);
    let cons: Vec<_> = declared.cons.iter().map(|&con| constructor(names, con)).collect();
    match cons.join(" | ") {
        line if line.is_empty() => format!("  {head} []\n"),
        line if line.len() <= LONGEST_LINE || cons.len() == 1 => format!("  {head} {}\n", scalar(&line)),
        _ => cons.iter().fold(format!("  {head}\n"), |out, con| out + "  - " + &scalar(con) + "\n"),
    }
}

fn constructor(names: &mut Names, con: Con) -> String {
    match names.program.cons.get(con) {
        Some(it) if !it.fields.is_empty() => format!("{}({})", names.con(con), names.types(&it.fields)),
        _ => names.con(con),
    }
}

#[derive(Default)]
struct LabelSets<'a> {
    numbers: FxHashMap<&'a [Label], usize>,
    entries: String,
}

impl<'a> LabelSets<'a> {
    fn mention(&mut self, labels: &'a [Label]) -> String {
        let listed = || commas(labels.iter().map(Label::to_string));
        if labels.len() <= MOST_INLINE_LABELS {
            return format!("{{{}}}", listed());
        }
        let next = self.numbers.len() + 1;
        let number = *self.numbers.entry(labels).or_insert(next);
        if number == next {
            self.entries += &format!("  s{number}: {}\n", listed());
        }
        format!("s{number}")
    }
}

fn flow_type<'a>(names: &mut Names<'a>, sets: &mut LabelSets<'a>, ty: TypeId) -> String {
    let types = &names.program.types;
    let mut labels = |set: &Labels| types.labels.get(*set).map_or_else(|| format!("?{set}"), |set| sets.mention(set));
    match &types.nodes[ty] {
        Type::Any => "any".into(),
        Type::Value => "value".into(),
        Type::Int => "int".into(),
        Type::Double => "double".into(),
        Type::Float => "float".into(),
        Type::Integer => "integer".into(),
        Type::Bytes => "bytes".into(),
        Type::Fun(FunType { form, sources, sinks, params, results }) => {
            let (form, params, results) = (keyword(&FORMS, *form), names.types(params), names.types(results));
            format!("fun {form} {} {} ({params}) -> ({results})", labels(sources), labels(sinks))
        }
        Type::Lazy { sources, value } => format!("lazy {} {}", labels(sources), names.ty(*value)),
        Type::Data(data) => format!("data {}", names.data(*data)),
        Type::Cell(content) => format!("cell {}", names.ty(*content)),
        Type::Array(content) => format!("array {}", names.ty(*content)),
        Type::Word(members) => format!("word {{{}}}", names.types(members)),
        Type::And(parts) => format!("and {{{}}}", names.types(parts)),
        Type::Or(members) => format!("or {{{}}}", names.types(members)),
    }
}
