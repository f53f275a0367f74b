//! The definitions that the runtime's `program.h` declares.

use super::data::Statics;
use super::literals::constant;
use super::names::Names;
use super::text::initialiser;
use crate::layout::FIRST_CODE_ID;
use crate::plan::{Plan, Set, as_selector};
use hsc_il::{Atom, Global, Rep};

pub struct Tables<'a> {
    pub plan: &'a Plan<'a>,
    pub names: &'a Names<'a>,
    pub unions: &'a [(Set, Set)],
    /// How many words `hs_extra` must hold.
    pub extra_words: usize,
}

impl Tables<'_> {
    pub fn text(&self, main: Global, mut statics: Statics) -> String {
        let Tables { plan, names, unions, extra_words } = *self;
        let start = self.start(main, &mut statics);
        let pointer = |code: &Option<_>| code.map_or("0".into(), |code| format!("(HsCode){}", names.function(code)));
        let code = initialiser(["HS_RUNTIME_CODE".into()].into_iter().chain(names.coded.holders.iter().map(pointer)));
        let holders = [None; FIRST_CODE_ID].iter().chain(&names.coded.holders);
        let info = initialiser(holders.map(|code| code.map_or("{0}".into(), |code| self.code_info(code))));
        let collectable_count = names.collectable.holders.len();
        let counts = format!("{}, {collectable_count}", collectable_count + names.permanent.holders.len());
        format!(
            "{statics}\
             Word hs_extra[{extra_words}];\n\
             const HsCode hs_code[] = {code};\n\
             static const HsCodeInfo hs_code_info[] = {info};\n\
             static const uint32_t hs_unions[][2] = {union_parts};\n\
             static void hs_start(void) {{ hs_fill_tables(); {start}; }}\n\
             const HsProgram hs_program = {{hs_code_info, {counts}, hs_unions, {union_count}, {features}, hs_start}};\n",
            statics = statics.definitions(),
            union_parts = initialiser(unions.iter().map(|&(a, b)| format!("{{{}, {}}}", names.set(a), names.set(b)))),
            features = format_args!("{}, {}", u8::from(plan.has_restartable_thunks), u8::from(plan.has_callbacks)),
            union_count = unions.len(),
        )
    }

    fn start(&self, main: Global, statics: &mut Statics) -> String {
        let signature = self.plan.conventions.signature(main);
        let closure = signature.takes_closure.then(|| "0".to_string());
        let zero = |&rep: &Rep| constant(self.plan.program, Atom::Int(0), rep, |object| statics.spell(object));
        let arguments: Vec<String> = closure.into_iter().chain(signature.params.iter().map(zero)).collect();
        let uncaught = if self.plan.raises_by_returning() { "; if (hs_raised) hs_raise(hs_raised)" } else { "" };
        format!("{}({}){uncaught}", self.names.function(main), arguments.join(", "))
    }

    fn code_info(&self, code: Global) -> String {
        let CodeInfo { arity, reach, selection } = CodeInfo::of(self.plan, code);
        format!("{{{arity}, {}{selection}}}", self.names.set(reach))
    }
}

/// The runtime's `HsCodeInfo`.
#[derive(PartialEq, Eq, Hash)]
pub struct CodeInfo {
    arity: usize,
    reach: Set,
    selection: String,
}

impl CodeInfo {
    pub fn of(plan: &Plan, code: Global) -> CodeInfo {
        let function = &plan.functions[&code];
        let selection = as_selector(function).map_or(String::new(), |selector| {
            let (rep, position) = plan.constructor_layout(selector.con).fields[selector.field];
            format!(", {}, {position}, {}", plan.program.cons[selector.con].index, u8::from(rep != Rep::Word))
        });
        CodeInfo { arity: function.params().len(), reach: plan.constants.within[code], selection }
    }
}
