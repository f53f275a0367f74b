//! Writes the C text.

mod body;
mod c_types;
mod callback;
mod data;
mod foreign;
mod frame;
mod merge;
mod stubs;
mod text;
mod units;

pub use units::CProgram;

pub use stubs::Stubs;

use crate::graph::Function;
use crate::layout::FIRST_CODE_ID;
use crate::plan::{Plan, Reach, as_selector};
use data::Statics;
use foreign::Imports;
use hsc_il::{Atom, Global, Rep};
use merge::Names;
use text::initialiser;
use units::Item;

/// What printing the functions adds to.
struct Shared<'a> {
    plan: &'a Plan<'a>,
    names: &'a Names<'a>,
    statics: Statics<'a>,
    reach: Reach<'a>,
    imports: Imports,
    /// How many words `hs_extra` must hold.
    extra_words: usize,
}

/// The runtime puts this many arguments in `hs_extra` by itself.
const LEAST_EXTRA_WORDS: usize = 4;

pub fn print(plan: &Plan) -> CProgram {
    let anonymous = Names::anonymous(plan);
    let mut drafting = Shared::new(plan, &anonymous);
    let drafts: Vec<_> = plan.functions.values().map(|function| drafting.draft(function)).collect();
    let names = Names::merged(plan, &drafts);
    let mut shared = Shared::new(plan, &names);
    let functions = names.kept.iter().map(|kept| body::print(&mut shared, &plan.functions[kept]).0).collect();
    let tables = shared.tables();
    CProgram::new(functions, tables, shared.imports)
}

impl<'a> Shared<'a> {
    fn new(plan: &'a Plan, names: &'a Names) -> Shared<'a> {
        let (statics, reach) = (Statics::new(plan, names), Reach::new(&plan.constants));
        Shared { plan, names, statics, reach, imports: Imports::default(), extra_words: LEAST_EXTRA_WORDS }
    }

    /// All that the C says of a function, and the functions that it mentions.
    fn draft(&mut self, function: &'a Function) -> (String, Vec<Global>) {
        let (item, mentions) = body::print(self, function);
        (self.code_info(function.global) + &item.prototype + &item.text, mentions)
    }

    /// The definitions that the runtime's `program.h` declares.
    fn tables(&mut self) -> Item {
        let (plan, names) = (self.plan, self.names);
        let main = plan.program.main.expect("a whole program has a main");
        let start = self.start(main);
        let constants = self.statics.constants();
        let statics = self.statics.words();
        let code = names.coded.iter().map(|&code| format!("(HsCode){}", names.function(code)));
        let code = initialiser(["HS_RUNTIME_CODE".into()].into_iter().chain(code));
        let info = names.coded.iter().map(|&code| self.code_info(code));
        let info = initialiser(std::iter::repeat_n("{0}".into(), FIRST_CODE_ID).chain(info));
        let unions = &self.reach.sets.unions;
        let counts = format!("{}, {}", plan.constants.thunks.len(), plan.constants.collectable_count);
        let text = format!(
            "HS_BEGIN_TABLE(const, hs_statics, [{static_count}]) {statics} HS_END_TABLE(hs_statics)\n\
             HS_BEGIN_TABLE(, hs_constants, [{constant_count}][2]) {constants} HS_END_TABLE(hs_constants)\n\
             Word hs_extra[{extra}];\n\
             const HsCode hs_code[] = {code};\n\
             static const HsCodeInfo hs_code_info[] = {info};\n\
             static const uint32_t hs_unions[][2] = {union_parts};\n\
             static void hs_start(void) {{ {start}; }}\n\
             const HsProgram hs_program = {{hs_code_info, {counts}, hs_unions, {union_count}, {restartable}, hs_start}};\n",
            static_count = self.statics.word_count.max(1),
            constant_count = plan.constants.thunks.len().max(1),
            extra = self.extra_words,
            union_parts = initialiser(unions.iter().map(|(a, b)| format!("{{{}, {}}}", a.0, b.0))),
            restartable = u8::from(plan.has_restartable_thunks),
            union_count = unions.len(),
        );
        let uses = names.coded.iter().chain([&main]).map(|&used| names.position(used)).collect();
        Item { text, uses, ..Item::default() }
    }

    fn start(&mut self, main: Global) -> String {
        let signature = self.plan.conventions.signature(main);
        let closure = signature.takes_closure.then(|| "0".to_string());
        let arguments = signature.params.iter().map(|&rep| self.statics.atom(Atom::Int(0), rep));
        let arguments: Vec<String> = closure.into_iter().chain(arguments).collect();
        let uncaught = if self.plan.raises_by_returning() { "; if (hs_raised) hs_raise(hs_raised)" } else { "" };
        format!("{}({}){uncaught}", self.names.function(main), arguments.join(", "))
    }

    fn code_info(&self, code: Global) -> String {
        let (function, reach) = (&self.plan.functions[&code], self.plan.constants.within[code].0);
        let selection = as_selector(function).map_or(String::new(), |selector| {
            let (rep, position) = self.plan.constructor_layout(selector.con).fields[selector.field];
            format!(", {}, {position}, {}", self.plan.program.cons[selector.con].index, u8::from(rep != Rep::Word))
        });
        format!("{{{}, {reach}{selection}}}", function.params().len())
    }
}
