//! The Basis's `_prim "name" (operands)`. The name is one of:
//!
//! - a primitive of the IL;
//! - `identity`, between types that are represented alike, or `narrow`, between any;
//! - `[header.h] function parameters:result`, a C function whose types are `i` (a 64-bit int), `d` (a double),
//!   `p` (a pointer) or `b` (bytes). Those of `math.h` are pure.

use super::Lowerer;
use crate::typed::Expr;
use hsc_diagnostics::{Diagnostic, Span};
use hsc_il::{Atom, CType, Effect, Foreign, ForeignTarget, Name, Op, Prim};

impl<'p> Lowerer<'p> {
    pub(super) fn primitive(&mut self, name: &str, operands: &'p [Expr], span: Span) -> Atom {
        let operands: Vec<Atom> = operands.iter().map(|operand| self.value(operand)).collect();
        let (op, has_result) = match (name, &operands[..], Prim::named(name), c_function(name)) {
            ("identity", &[operand], ..) => return operand,
            ("narrow", &[operand], ..) => (Op::Narrow(operand), true),
            (.., Some(prim), _) if prim.info().operands.len() == operands.len() => {
                (Op::Prim(prim, operands), !prim.info().results.is_empty())
            }
            (.., Some(function)) if function.params.len() == operands.len() => {
                let has_result = function.result.is_some();
                (Op::Foreign(Box::new(function), operands), has_result)
            }
            _ => {
                self.diagnostics.push(Diagnostic::error(span, format!("no primitive `{name}` takes these operands")));
                return self.unit();
            }
        };
        if has_result {
            return self.il.bind(op);
        }
        self.il.effect(op);
        self.unit()
    }
}

fn c_function(description: &str) -> Option<Foreign> {
    let mut words = description.rsplit(' ');
    let (params, result) = words.next()?.split_once(':')?;
    let (target, header) = (ForeignTarget::Function(Name::from(words.next()?)), words.next());
    let c_type =
        |letter| "idpb".find(letter).map(|index| [CType::I64, CType::Double, CType::Pointer, CType::Bytes][index]);
    Some(Foreign {
        target,
        header: header.map(Name::from),
        params: params.chars().map(c_type).collect::<Option<_>>()?,
        result: result.chars().next().and_then(c_type),
        effect: if header == Some("math.h") { Effect::Pure } else { Effect::Perform },
    })
}
