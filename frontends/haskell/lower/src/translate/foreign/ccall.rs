//! `foreign import ccall` and `capi`.

use crate::translate::Translator;
use hsc_haskell_syntax::ast::{Convention, is_internal_module};
use hsc_haskell_types::elaborated::{Foreign, ForeignSignature, ForeignType};
use hsc_il::{Atom, CType, Effect, ForeignTarget, Name, Op, Prim, is_c_name, is_header_name};

impl Translator<'_> {
    pub(super) fn c_import(&mut self, foreign: &Foreign) -> Result<(), String> {
        let signature = &foreign.signature;
        let (header, target) =
            parse_entity(&foreign.entity, &foreign.name.name, matches!(foreign.convention, Convention::CApi))?;
        let (params, result) = c_signature(signature)?;
        match target {
            ForeignTarget::Address(_) if !params.is_empty() || signature.is_io || result != Some(CType::Pointer) => {
                return Err("an imported address must have the type `Ptr a` or `FunPtr a`".to_owned());
            }
            ForeignTarget::Value(_) if !params.is_empty() => {
                return Err("an imported `value` cannot have arguments".to_owned());
            }
            ForeignTarget::Dynamic if params.first() != Some(&CType::Pointer) => {
                return Err("the first argument of a `dynamic` import must be a `FunPtr`".to_owned());
            }
            _ => {}
        }
        let effect = if signature.is_io { Effect::Perform } else { Effect::Pure };
        let call = Box::new(hsc_il::Foreign { target, header, params, result, effect });
        let run = |this: &mut Self, args: &[Atom]| {
            let operands = args.iter().map(|&arg| this.il.force(arg)).collect();
            let value = this.run_operation(Op::Foreign(call, operands), result.is_some());
            this.received(value, &signature.result)
        };
        self.define_foreign(foreign, |this| this.operation(signature, run));
        Ok(())
    }

    /// A value that comes from C, where any number but 0 is true.
    pub(super) fn received(&mut self, value: Atom, ty: &ForeignType) -> Atom {
        if is_named(ty, "Bool") { self.il.prim(Prim::IntNe, vec![value, Atom::Int(0)]) } else { value }
    }
}

pub(super) fn c_signature(signature: &ForeignSignature) -> Result<(Vec<CType>, Option<CType>), String> {
    let params = signature.parameters.iter().map(|ty| c_type(ty).ok_or_else(|| refusal(ty, "an argument")));
    let result = match c_type(&signature.result).filter(|&ty| ty != CType::Bytes) {
        None if is_named(&signature.result, "()") => None,
        None => return Err(refusal(&signature.result, "the result")),
        result => result,
    };
    Ok((params.collect::<Result<_, _>>()?, result))
}

pub(super) fn is_named(ty: &ForeignType, name: &str) -> bool {
    matches!(ty, ForeignType::Named(names) if names.last().is_some_and(|last| last.name == name))
}

/// The outermost of the library's types that C has an equivalent of decides.
pub(super) fn c_type(ty: &ForeignType) -> Option<CType> {
    let ForeignType::Named(names) = ty else { return None };
    names.iter().filter(|name| is_internal_module(&name.module)).find_map(|name| {
        Some(match name.name.as_str() {
            "Int8" => CType::I8,
            "Int16" => CType::I16,
            "Int32" | "Bool" => CType::I32,
            "Int64" | "Int" => CType::I64,
            "Word8" => CType::U8,
            "Word16" => CType::U16,
            "Word32" | "Char" => CType::U32,
            "Word64" | "Word" => CType::U64,
            "Float" => CType::Float,
            "Double" => CType::Double,
            "Ptr" | "FunPtr" | "StablePtr" => CType::Pointer,
            "Bytes" => CType::Bytes,
            _ => return None,
        })
    })
}

fn refusal(ty: &ForeignType, position: &str) -> String {
    let what = match ty {
        ForeignType::Named(names) => names.first().map_or("this type".to_owned(), |name| format!("`{}`", name.name)),
        ForeignType::Function(_) => "a function or an action".to_owned(),
        ForeignType::Variable => "a type variable".to_owned(),
    };
    format!("{what} cannot be {position} of a C function")
}

/// Reads `[static] [header.h] [&] [name]` or `dynamic`. With `capi`, `value` may stand in place of `&`.
fn parse_entity(entity: &str, default_name: &str, is_capi: bool) -> Result<(Option<Name>, ForeignTarget), String> {
    let spaced = entity.replace('&', " & ");
    let mut words = spaced.split_whitespace().peekable();
    if entity.trim() == "dynamic" {
        return Ok((None, ForeignTarget::Dynamic));
    }
    words.next_if_eq(&"static");
    let header = words.next_if(|word| is_header_name(word)).map(Name::from);
    let target = match words.next_if(|&word| word == "&" || (is_capi && word == "value")) {
        Some("&") => ForeignTarget::Address,
        Some(_) => ForeignTarget::Value,
        None if is_capi && header.is_some() => ForeignTarget::Declared,
        None => ForeignTarget::Function,
    };
    let name = words.next().unwrap_or(default_name);
    if !is_c_name(name) || words.next().is_some() {
        return Err(format!("{entity:?} does not name a C function; the form is \"header.h name\""));
    }
    Ok((header, target(name.into())))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entities_follow_the_report() {
        let (name, parse_entity) = (Name::from, |entity, default| parse_entity(entity, default, true));
        assert_eq!(parse_entity("a.h value X", "x"), Ok((Some(name("a.h")), ForeignTarget::Value(name("X")))));
        assert_eq!(parse_entity("", "sin"), Ok((None, ForeignTarget::Function(name("sin")))));
        assert_eq!(parse_entity("static a/b.h &x", "y"), Ok((Some(name("a/b.h")), ForeignTarget::Address(name("x")))));
        assert_eq!(parse_entity("dynamic", "f"), Ok((None, ForeignTarget::Dynamic)));
    }

    #[test]
    fn an_entity_cannot_carry_c_code() {
        for entity in ["f()", "a b", "x>;.h f", "1f"] {
            assert!(parse_entity(entity, "f", true).is_err(), "{entity}");
        }
        assert!(parse_entity("math.h", "sin'", false).is_err());
    }
}
