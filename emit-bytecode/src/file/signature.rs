//! How a file describes a C function.

use super::bytes::Reader;
use super::{HASH_BYTES, UNCHECKED_BYTES};
use hsc_il::{CType, Effect, Foreign, ForeignTarget, Name, Signature, is_c_name, is_header_name};

/// C functions whose names start so are the VM's own, and take any value as it is in place of a byte array.
const VM_FUNCTION: &str = "hs_vm_";

/// The letters of [`Signature`], with `y` for a byte array and `w` for any value.
pub fn signature(foreign: &Foreign, name: &str) -> String {
    let letter = |ty: &CType| match Signature::new(&[*ty], None).0.chars().find(char::is_ascii_alphabetic) {
        Some(letter) => letter,
        None if name.starts_with(VM_FUNCTION) => 'w',
        None => 'y',
    };
    foreign.params.iter().map(letter).chain([':']).chain(foreign.result.iter().map(letter)).collect()
}

/// Names a `capi` import, with all that a stub for it needs. `kind` is `call` or `value`.
pub fn declared_name(kind: &str, foreign: &Foreign, name: Name) -> String {
    format!("capi {kind} {} {} {name}", signature(foreign, &name), foreign.header.unwrap_or_default())
}

fn declared(text: &str) -> Option<Foreign> {
    let ["capi", kind, letters, header, name] = Vec::from_iter(text.split(' '))[..] else { return None };
    let target = if kind == "value" { ForeignTarget::Value } else { ForeignTarget::Declared }(name.into());
    let (signature, header) = (Signature(letters.replace('y', "p").into()), Some(header).filter(|it| !it.is_empty()));
    let (params, result, effect) = (signature.params(), signature.result(), Effect::Perform);
    let is_safe = is_c_name(name) && header.is_none_or(is_header_name);
    is_safe.then(|| Foreign { target, header: header.map(Name::from), params, result, effect })
}

/// The `capi` imports of the modules in a file, each with its name. A damaged file may seem to have none.
pub fn declared_imports(mut file: &[u8]) -> Vec<(String, Foreign)> {
    let mut found = Vec::new();
    let length = |file: &[u8]| Some(u32::from_le_bytes(*file.get(8..)?.first_chunk()?) as usize);
    while let Some(module) = length(file).and_then(|length| file.split_off(..length))
        && let Some(body) = module.get(UNCHECKED_BYTES + HASH_BYTES..)
    {
        let mut body = Reader(body);
        let names = body.list(Reader::bytes).and_then(|_| body.list(Reader::bytes)).unwrap_or_default();
        let texts = names.into_iter().filter_map(|name| str::from_utf8(name.strip_suffix(&[0])?).ok());
        found.extend(texts.filter(|it| it.starts_with("capi ")).filter_map(|it| Some((it.into(), declared(it)?))));
    }
    found
}
