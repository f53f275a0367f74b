//! Calls to C. Each symbol is declared under a name of our own, so that no header's prototype can clash with it.

use super::c_types::{c_type, param_types, rep, result_type};
use super::callback::{Exports, entry_points};
use super::draft::Draft;
use super::stubs::Stubs;
use super::text::string_literal;
use hsc_il::{CType, Foreign, ForeignTarget, Name, Rep, Signature};
use indexmap::IndexSet;

#[derive(Default)]
pub struct Imports {
    entries: IndexSet<Signature, rustc_hash::FxBuildHasher>,
    pub symbols: Vec<Name>,
    pub exports: Exports,
    pub stubs: Stubs,
}

impl Imports {
    /// What every unit needs. Each function's draft declares its plain imports.
    pub fn declarations(&self) -> String {
        let define = |(index, &signature)| entry_points(&format!("hs_entry{index}"), signature);
        let entries = self.entries.iter().enumerate().map(define);
        entries.chain([self.exports.declarations(), self.stubs.declarations()]).collect()
    }

    /// One symbol may be imported at several types, so its name spells the type.
    fn name(&mut self, symbol: Name, params: &[CType], result: Option<CType>, draft: &mut Draft) -> String {
        let code = |types: &[CType]| types.iter().map(|&ty| format!("{:x}", ty as u8)).collect::<String>();
        let name = format!("hs_import{}x{}_{symbol}", code(result.as_slice()), code(params));
        let (result, params) = (result_type(result), param_types(params));
        draft.imports.push(format!("extern {result} {name}({params}) HS_SYMBOL({});\n", string_literal(&symbol)));
        if !self.symbols.contains(&symbol) {
            self.symbols.push(symbol);
        }
        name
    }

    /// The operation as an expression, given operands that have the representations of [`super::c_types::operand_reps`].
    pub fn call(&mut self, foreign: &Foreign, operands: &[String], draft: &mut Draft) -> String {
        let (mut params, mut operands) = (&foreign.params[..], operands);
        let callee = match foreign.target {
            ForeignTarget::Address(symbol) => return format!("(Word){}", self.name(symbol, &[], None, draft)),
            ForeignTarget::Function(symbol) => self.name(symbol, params, foreign.result, draft),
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
