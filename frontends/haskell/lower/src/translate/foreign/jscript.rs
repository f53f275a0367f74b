//! `foreign import jscript`, whose entity is a JavaScript expression, as in UHC. `%1` stands for the first argument, and
//! `%*` for those that no number names. Without a `%*`, these are passed to the whole expression.
//!
//! It becomes calls of the runtime's `javascript.c`.

use super::ccall::{c_type, is_named};
use crate::translate::Translator;
use hsc_haskell_syntax::ast::is_internal_module;
use hsc_haskell_types::elaborated::{Foreign, ForeignType};
use hsc_il::{Atom, CType, Effect, ForeignTarget, Name, Op, Prim};

/// What a value is in JavaScript.
#[derive(Clone, Copy)]
enum Kind {
    Integer,
    Float,
    Double,
    Boolean,
    /// Any other named type, such as an empty one, stands for objects.
    Object,
}

impl Kind {
    fn of(ty: &ForeignType) -> Result<Kind, String> {
        Ok(match (ty, c_type(ty)) {
            _ if is_named(ty, "Bool") => Kind::Boolean,
            (_, Some(CType::Float)) => Kind::Float,
            (_, Some(CType::Double)) => Kind::Double,
            (_, Some(scalar)) if scalar != CType::Bytes => Kind::Integer,
            (ForeignType::Named(names), _) if names.last().is_some_and(|it| is_abstract(&it.module)) => Kind::Object,
            _ => {
                return Err(
                    "JavaScript takes and yields only numbers, `Bool` and types that stand for its objects".into()
                );
            }
        })
    }

    /// The end of the names of the functions that push and take it, and its type for them.
    fn transfer(self) -> (&'static str, CType) {
        match self {
            Kind::Integer | Kind::Float | Kind::Double => ("number", CType::Double),
            Kind::Boolean => ("boolean", CType::I64),
            Kind::Object => ("object", CType::I64),
        }
    }
}

/// Lists, tuples and the Prelude's other types have a structure that JavaScript cannot see.
fn is_abstract(module: &str) -> bool {
    !module.is_empty() && !is_internal_module(module)
}

impl Translator<'_> {
    pub(super) fn jscript_import(&mut self, foreign: &Foreign) -> Result<(), String> {
        let signature = &foreign.signature;
        let code = expression(foreign.entity_or_name(), signature.parameters.len())?;
        let params = signature.parameters.iter().map(Kind::of).collect::<Result<Vec<_>, _>>()?;
        let result = (!is_named(&signature.result, "()")).then(|| Kind::of(&signature.result)).transpose()?;
        let run = |this: &mut Self, args: &[Atom]| {
            let values: Vec<Atom> = args.iter().map(|&arg| this.il.force(arg)).collect();
            values.into_iter().zip(params).for_each(|(value, kind)| this.push_to_javascript(value, kind));

            this.il.effect(runtime_call("apply", Some((CType::Pointer, Atom::text(code.as_bytes()))), None));
            match result {
                Some(kind) => this.take_from_javascript(kind),
                None => this.unit(),
            }
        };
        self.define_foreign(foreign, |this| this.operation(signature, run));
        Ok(())
    }

    fn push_to_javascript(&mut self, value: Atom, kind: Kind) {
        let (name, ty) = kind.transfer();
        let value = self.as_kind(value, kind, [Prim::IntToDouble, Prim::FloatToDouble]);
        self.il.effect(runtime_call(&format!("push_{name}"), Some((ty, value)), None));
    }

    fn take_from_javascript(&mut self, kind: Kind) -> Atom {
        let (name, ty) = kind.transfer();
        let value = self.il.bind(runtime_call(&format!("take_{name}"), None, Some(ty)));
        self.as_kind(value, kind, [Prim::DoubleToInt, Prim::DoubleToFloat])
    }

    fn as_kind(&mut self, value: Atom, kind: Kind, [for_integer, for_float]: [Prim; 2]) -> Atom {
        match kind {
            Kind::Integer => self.il.prim(for_integer, vec![value]),
            Kind::Float => self.il.prim(for_float, vec![value]),
            _ => value,
        }
    }
}

fn runtime_call(name: &str, argument: Option<(CType, Atom)>, result: Option<CType>) -> Op {
    let (params, args) = argument.into_iter().unzip();
    let target = ForeignTarget::Function(Name::from(&format!("hs_js_{name}")));
    Op::Foreign(Box::new(hsc_il::Foreign { target, header: None, params, result, effect: Effect::Perform }), args)
}

/// The entity, with the elements of the array `$` in place of its arguments.
fn expression(entity: &str, count: usize) -> Result<String, String> {
    let (mut unnamed, mut parts) = (Vec::from_iter(0..count), entity.split('%'));
    let (mut before_stars, mut text) = (Vec::new(), parts.next().unwrap_or_default().to_owned());
    for part in parts {
        let rest = part.trim_start_matches(|c: char| c.is_ascii_digit());
        match (part[..part.len() - rest.len()].parse::<usize>(), part.strip_prefix('*')) {
            (Ok(number), _) if (1..=count).contains(&number) => {
                unnamed.retain(|&index| index != number - 1);
                text += &format!("$[{}]{rest}", number - 1);
            }
            (Ok(number), _) => return Err(format!("this import has no argument for `%{number}`")),
            (_, Some(rest)) => before_stars.push(std::mem::replace(&mut text, rest.to_owned())),
            (_, None) => text += &format!("%{part}"),
        }
    }
    let others = Vec::from_iter(unnamed.iter().map(|index| format!("$[{index}]"))).join(", ");
    if before_stars.is_empty() && !unnamed.is_empty() {
        return Ok(format!("{text}({others})"));
    }
    before_stars.push(text);
    Ok(before_stars.join(&others))
}
