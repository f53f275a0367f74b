//! Calls to C. Each symbol is declared under a name of our own, so that no header's prototype can clash with it.

use super::c_types::{c_type, param_types, rep, result_type};
use super::callback::{Exports, entry_points};
use super::stubs::Stubs;
use super::text::string_literal;
use hsc_il::{CType, Foreign, ForeignTarget, Name, Rep, Signature};
use indexmap::IndexSet;

#[derive(PartialEq, Eq, Hash)]
struct Import {
    symbol: Name,
    params: Vec<CType>,
    result: Option<CType>,
}

#[derive(Default)]
pub struct Imports {
    functions: IndexSet<Import, rustc_hash::FxBuildHasher>,
    entries: IndexSet<Signature, rustc_hash::FxBuildHasher>,
    pub symbols: Vec<Name>,
    pub exports: Exports,
    pub stubs: Stubs,
}

impl Imports {
    pub fn declarations(&self) -> String {
        let declare = |(index, import): (usize, &Import)| {
            let (result, params) = (result_type(import.result), param_types(&import.params));
            format!("extern {result} hs_import{index}({params}) HS_SYMBOL({});\n", string_literal(&import.symbol))
        };
        let define = |(index, &signature)| entry_points(&format!("hs_entry{index}"), signature);
        let own = self.functions.iter().enumerate().map(declare).chain(self.entries.iter().enumerate().map(define));
        own.chain([self.exports.declarations(), self.stubs.declarations()]).collect()
    }

    fn name(&mut self, symbol: Name, params: &[CType], result: Option<CType>) -> String {
        let (index, is_new) = self.functions.insert_full(Import { symbol, params: params.to_vec(), result });
        self.symbols.extend(is_new.then_some(symbol));
        format!("hs_import{index}")
    }

    /// The operation as an expression, given operands that have the representations of [`super::c_types::operand_reps`].
    pub fn call(&mut self, foreign: &Foreign, operands: &[String]) -> String {
        let (mut params, mut operands) = (&foreign.params[..], operands);
        let callee = match foreign.target {
            ForeignTarget::Address(symbol) => return format!("(Word){}", self.name(symbol, &[], None)),
            ForeignTarget::Function(symbol) => self.name(symbol, params, foreign.result),
            ForeignTarget::Entry(signature) => format!("hs_entry{}", self.entries.insert_full(signature).0),
            ForeignTarget::Export(name, signature) => {
                return format!("(Word){}", self.exports.name(name, signature, foreign.header));
            }
            ForeignTarget::Declared(_) | ForeignTarget::Value(_) => self.stubs.name(foreign),
            ForeignTarget::Dynamic => {
                let address = &operands[0];
                (params, operands) = (&params[1..], &operands[1..]);
                format!("(({} (*)({}))(Word){address})", result_type(foreign.result), param_types(params))
            }
        };
        let pass = |(&ty, operand)| match ty {
            CType::Bytes => format!("HS_BYTES_AT({operand}, 0)"),
            CType::Pointer => format!("(void *)(Word){operand}"),
            _ => format!("({}){operand}", c_type(ty)),
        };
        let arguments: Vec<String> = params.iter().zip(operands).map(pass).collect();
        let cast = if foreign.result.map(rep) == Some(Rep::Int) { "(Word)" } else { "" };
        format!("{cast}{callee}({})", arguments.join(", "))
    }
}
