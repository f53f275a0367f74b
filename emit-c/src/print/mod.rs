//! Writes the C text.

mod body;
mod c_types;
mod callback;
mod data;
mod draft;
mod foreign;
mod frame;
mod literals;
mod merge;
mod names;
mod object;
mod stable;
mod stubs;
mod tables;
mod text;
mod units;

pub use units::CProgram;

pub use stubs::Stubs;

use crate::plan::{Plan, Reach};
use data::Statics;
use draft::{Draft, Reference};
use foreign::Imports;
use hsc_il::Global;
use merge::Merged;
use names::Names;
use tables::{CodeInfo, Tables};
use units::Item;

/// What printing the functions adds to.
struct Shared<'a> {
    plan: &'a Plan<'a>,
    reach: Reach<'a>,
    imports: Imports,
    /// How many words `hs_extra` must hold.
    extra_words: usize,
}

/// The runtime puts this many arguments in `hs_extra` by itself.
const LEAST_EXTRA_WORDS: usize = 4;

pub fn print(plan: &Plan) -> CProgram {
    let reach = Reach::new(&plan.constants);
    let mut shared = Shared { plan, reach, imports: Imports::default(), extra_words: LEAST_EXTRA_WORDS };
    let drafts: Vec<Draft> = plan.functions.values().map(|function| body::print(&mut shared, function)).collect();
    let merged = Merged::new(plan, &drafts, |function| CodeInfo::of(plan, function));
    let kept: Vec<&Draft> = merged.kept.iter().filter_map(|it| drafts.get(plan.functions.get_index_of(it)?)).collect();
    let names = Names::new(plan, &merged, &kept);
    let mut statics = Statics::new(plan, &names);
    let finish = |(&function, draft): (&Global, &&Draft)| {
        let [head, body] = draft.finish(|reference| statics.spell(reference));
        let callee = |&it: &Reference| if let Reference::Function(it) = it { Some(merged.position(it)) } else { None };
        let objects = draft.references.iter().filter_map(|&object| statics.declaration(object));
        let externs = objects.chain(draft.imports.iter().cloned()).collect();
        let uses = draft.references.iter().filter_map(callee).filter(|&it| it != merged.position(function)).collect();
        Item { head, body, uses, externs, print: names.function_print(function) }
    };
    let functions = merged.kept.iter().zip(&kept).map(finish).collect();

    let main = plan.program.main.expect("a whole program has a main");
    let tables = Tables { plan, names: &names, unions: &shared.reach.sets.unions, extra_words: shared.extra_words };
    let uses = names.coded.holders.iter().flatten().chain([&main]).map(|&used| merged.position(used)).collect();
    CProgram::new(functions, Item { body: tables.text(main, statics), uses, ..Item::default() }, shared.imports)
}
