//! The C functions through which C calls the program back.
//!
//! C has no closures, so each signature gets a fixed pool of entry points. All of them hand the runtime their own
//! address and their arguments, in an array of words whose first then receives the result.

use super::c_types::{c_type, param_types, rep, result_type};
use super::text::{from_bits, to_bits};
use hsc_il::{CType, ENTRY_POINTS, Rep, Signature};

/// Defines `name` as a function from an index to the address of that entry point.
pub fn entry_points(name: &str, signature: Signature) -> String {
    let (types, result) = (signature.params(), result_type(signature.result()));
    let each = |show: &dyn Fn(usize, CType) -> String| -> String {
        types.iter().enumerate().map(|(index, &ty)| format!(", {}", show(index, ty))).collect()
    };
    let params = each(&|index, ty| format!("{} a{index}", c_type(ty)));
    let cells =
        each(&|index, ty| to_bits(format!("{}a{index}", if rep(ty) == Rep::Int { "(Word)" } else { "" }), rep(ty)));
    let (keyword, finish) = match signature.result() {
        Some(ty) => ("return ", format!(" return ({result}){};", from_bits("cells[0]".into(), rep(ty)))),
        None => ("", String::new()),
    };
    let mut text = format!(
        "static inline {result} {name}_enter(Word self{params}) {{ Word cells[] = {{self{cells}}}; hs_call_back(cells);{finish} }}\n"
    );
    let (params, arguments) = (params.strip_prefix(", ").unwrap_or("void"), each(&|index, _| format!("a{index}")));
    let entries: Vec<String> = (0..ENTRY_POINTS).map(|index| format!("{name}_{index}")).collect();
    for entry in &entries {
        text += &format!(
            "static inline {result} {entry}({params}) {{ {keyword}{name}_enter((Word){entry}{arguments}); }}\n"
        );
    }
    let table = format!("static {result} (*const entries[])({}) = {{{}}};", param_types(&types), entries.join(", "));
    text + &format!(
        "static inline Word {name}(int64_t index) {{ {table} return index < {ENTRY_POINTS} ? (Word)entries[index] : 0; }}\n"
    )
}
