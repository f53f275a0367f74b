//! The C functions through which C calls the program back.
//!
//! All of them hand the runtime their own address and their arguments, in an array of words whose first then receives
//! the result. An export is one such function. C has no closures, so wrappers get a fixed pool for each signature.

use super::c_types::{named_params, param_list, param_types, rep, result_type};
use super::text::{from_bits, string_literal, to_bits};
use hsc_il::{CType, ENTRY_POINTS, Name, Rep, Signature};
use indexmap::{IndexMap, IndexSet};

/// The body of a function whose parameters are those of [`named_params`].
fn hand_over(address: &str, signature: Signature) -> String {
    let cell = |(index, ty): (usize, CType)| {
        format!(", {}", to_bits(format!("{}a{index}", if rep(ty) == Rep::Int { "(Word)" } else { "" }), rep(ty)))
    };
    let cells: String = signature.params().into_iter().enumerate().map(cell).collect();
    let answer = |ty| format!(" return ({}){};", result_type(Some(ty)), from_bits("cells[0]".into(), rep(ty)));
    let finish = signature.result().map(answer).unwrap_or_default();
    format!("{{ Word cells[] = {{{address}{cells}}}; hs_call_back(cells);{finish} }}")
}

/// Defines `name` as a function from an index to the address of that entry point.
pub fn entry_points(name: &str, signature: Signature) -> String {
    let (types, result) = (signature.params(), result_type(signature.result()));
    let params = named_params(&types);
    let leading = if types.is_empty() { String::new() } else { format!("{params}, ") };
    let mut text =
        format!("static inline {result} {name}_enter({leading}Word self) {}\n", hand_over("self", signature));
    let keyword = if signature.result().is_some() { "return " } else { "" };
    let arguments: String = (0..types.len()).map(|index| format!("a{index}, ")).collect();
    let entries: Vec<String> = (0..ENTRY_POINTS).map(|index| format!("{name}_{index}")).collect();
    for entry in &entries {
        text += &format!(
            "static inline {result} {entry}({params}) {{ {keyword}{name}_enter({arguments}(Word){entry}); }}\n"
        );
    }
    let table = format!("static {result} (*const entries[])({}) = {{{}}};", param_types(&types), entries.join(", "));
    text + &format!(
        "static inline Word {name}(int64_t index) {{ {table} return index < {ENTRY_POINTS} ? (Word)entries[index] : 0; }}\n"
    )
}

/// The signature and header of each export, by its name in C.
#[derive(Default)]
pub struct Exports(IndexMap<Name, (Signature, Option<Name>), rustc_hash::FxBuildHasher>);

impl Exports {
    /// The name by which the program knows an export.
    pub fn name(&mut self, symbol: Name, signature: Signature, header: Option<Name>) -> String {
        format!("hs_export{}", self.0.insert_full(symbol, (signature, header)).0)
    }

    fn each(&self, finish: impl Fn(usize, Name, Signature) -> String) -> String {
        let print = |(index, (&symbol, &(signature, _))): (usize, (&Name, &(Signature, _)))| {
            let (result, params) = (result_type(signature.result()), named_params(&signature.params()));
            format!("HS_EXPORTED {result} hs_export{index}({params}) {}\n", finish(index, symbol, signature))
        };
        self.0.iter().enumerate().map(print).collect()
    }

    pub fn declarations(&self) -> String {
        self.each(|_, symbol, _| format!("HS_SYMBOL({});", string_literal(&symbol)))
    }

    pub fn definitions(&self) -> String {
        self.each(|index, _, signature| hand_over(&format!("(Word)hs_export{index}"), signature))
    }

    /// The name and text of each header.
    pub fn headers(&self) -> Vec<(Name, String)> {
        let names: IndexSet<Name> = self.0.values().filter_map(|&(_, header)| header).collect();
        names.into_iter().map(|name| (name, self.header(name))).collect()
    }

    fn header(&self, name: Name) -> String {
        let declare = |(symbol, (signature, _)): (&Name, &(Signature, _))| {
            let params = param_list(signature.params().into_iter().map(|ty| public_type(ty).into()));
            format!("extern {} {symbol}({params});\n", signature.result().map_or("void", public_type))
        };
        let mut prototypes: Vec<_> = self.0.iter().filter(|(_, it)| it.1 == Some(name)).collect();
        prototypes.sort_by_key(|(symbol, _)| symbol.as_str());
        let prototypes: String = prototypes.into_iter().map(declare).collect();
        format!(
            "/* Written by hsc. */\n#include \"HsFFI.h\"\n#ifdef __cplusplus\nextern \"C\" {{\n#endif\n\
             {prototypes}#ifdef __cplusplus\n}}\n#endif\n"
        )
    }
}

/// A type's name in `HsFFI.h`.
fn public_type(ty: CType) -> &'static str {
    match ty {
        CType::I8 => "HsInt8",
        CType::I16 => "HsInt16",
        CType::I32 => "HsInt32",
        CType::I64 => "HsInt64",
        CType::U8 => "HsWord8",
        CType::U16 => "HsWord16",
        CType::U32 => "HsWord32",
        CType::U64 => "HsWord64",
        CType::Float => "HsFloat",
        CType::Double => "HsDouble",
        CType::Pointer | CType::Bytes => "HsPtr",
    }
}
