//! `foreign export`. Each becomes a global action that tells the library what its C function does, and a program that
//! has any starts by performing them all.

use super::wrapper::callback_signature;
use crate::translate::library::Known;
use crate::translate::{ENTRY, Level, TOKEN, Translator};
use hsc_haskell_syntax::ast::is_internal_module;
use hsc_haskell_types::elaborated::{Expr, Foreign};
use hsc_il::{CType, Effect, ForeignTarget, Name, Op, Program, Signature, Tail, is_c_name};
use hsc_matching::{Builder, Emit};
use rustc_hash::FxHashSet;

/// These start the names of those actions: for the program's own exports, and for the functions of `HsFFI.h`.
const OWN: &str = "$export ";
const STANDARD: &str = "$standard ";

/// The name of the global that runs a program that has exports.
pub const EXPORTING_ENTRY: &str = "$exports";

impl<'m> Translator<'m> {
    pub(super) fn export(&mut self, foreign: &Foreign, value: &'m Expr) -> Result<(), String> {
        let symbol = Name::from(foreign.entity_or_name());
        if !is_c_name(&symbol) {
            return Err(format!("{:?} cannot be the name of a C function", symbol.as_str()));
        }
        let (params, result) = callback_signature(&foreign.signature)?;
        let is_standard = is_internal_module(&self.module.name);
        let address = hsc_il::Foreign {
            target: ForeignTarget::Export(symbol, Signature::new(&params, result)),
            header: (!is_standard)
                .then(|| Name::from(&format!("{}_stub.h", self.module.name.replace('.', "/").replace('\'', "_")))),
            params: Vec::new(),
            result: Some(CType::Pointer),
            effect: Effect::Pure,
        };
        let action = self.il.global(Name::from(&format!("{}{symbol}", if is_standard { STANDARD } else { OWN })));
        if !matches!(self.il.program.globals[action].op, Op::Import) {
            return Err(exported_twice(&symbol));
        }
        let register = |this: &mut Self, _: &[_]| {
            let function = this.lazy(value, Level::Local);
            let answer =
                this.function(2, |this, cells| this.answer(function, &foreign.signature, (&params, result), cells[0]));
            let args = vec![this.il.bind(Op::Foreign(Box::new(address), Vec::new())), this.il.bind(answer)];
            let register = this.known(Known::RegisterCallback);
            this.perform(register, args)
        };
        self.define(action, |this| this.function(1, register));
        Ok(())
    }
}

fn exported_twice(symbol: &str) -> String {
    format!("two functions are exported to C as `{symbol}`")
}

struct Starter(Builder);

impl Emit for Starter {
    fn builder(&mut self) -> &mut Builder {
        &mut self.0
    }
}

/// A module that defines [`EXPORTING_ENTRY`], unless these are a program that has a `main` and exports nothing.
pub fn exporting_entry(modules: &[Program], has_main: bool) -> Result<Option<Program>, String> {
    let names = modules.iter().flat_map(|module| module.globals.values()).map(|definition| definition.name);
    let actions: Vec<Name> = names.filter(|name| name.starts_with(OWN) || name.starts_with(STANDARD)).collect();
    let mut own = FxHashSet::default();
    if let Some(symbol) = actions.iter().filter_map(|name| name.strip_prefix(OWN)).find(|&symbol| !own.insert(symbol)) {
        return Err(exported_twice(symbol));
    }
    if has_main && own.is_empty() {
        return Ok(None);
    }
    let mut starter = Starter(Builder::default());
    let entry = starter.0.global(EXPORTING_ENTRY.into());
    let perform_all = |Starter(il): &mut Starter, _: &[_]| {
        for &name in actions.iter().chain(&has_main.then(|| ENTRY.into())) {
            let action = il.global(name).into();
            let call = il.call(action, vec![TOKEN], Effect::Perform);
            il.bind(Op::Call(call));
        }
        Tail::Return(vec![TOKEN])
    };
    starter.define(entry, |starter| starter.function(1, perform_all));
    Ok(Some(starter.0.program))
}
