//! The types of foreign calls: how C spells them, and how the program holds them.

use hsc_il::{CType, Foreign, Rep};

pub fn operand_reps(foreign: &Foreign) -> Vec<Rep> {
    foreign.params.iter().copied().map(rep).collect()
}

pub fn rep(ty: CType) -> Rep {
    match ty {
        CType::Float => Rep::Float,
        CType::Double => Rep::Double,
        CType::Bytes => Rep::Word,
        _ => Rep::Int,
    }
}

pub fn c_type(ty: CType) -> &'static str {
    match ty {
        CType::I8 => "int8_t",
        CType::I16 => "int16_t",
        CType::I32 => "int32_t",
        CType::I64 => "int64_t",
        CType::U8 => "uint8_t",
        CType::U16 => "uint16_t",
        CType::U32 => "uint32_t",
        CType::U64 => "uint64_t",
        CType::Float => "float",
        CType::Double => "double",
        CType::Pointer | CType::Bytes => "void *",
    }
}

pub fn result_type(result: Option<CType>) -> &'static str {
    result.map_or("void", c_type)
}

/// The parameters of a prototype, where C spells none as `void`.
pub fn param_list(params: impl Iterator<Item = String>) -> String {
    let params = Vec::from_iter(params);
    if params.is_empty() { "void".into() } else { params.join(", ") }
}

pub fn param_types(params: &[CType]) -> String {
    param_list(params.iter().map(|&ty| c_type(ty).into()))
}

/// Parameters called `a0`, `a1` and so on.
pub fn named_params(params: &[CType]) -> String {
    param_list(params.iter().enumerate().map(|(index, &ty)| format!("{} a{index}", c_type(ty))))
}
