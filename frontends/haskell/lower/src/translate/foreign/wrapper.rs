//! `foreign import ccall "wrapper"`, which turns a function into one that C can call.

use super::ccall::c_signature;
use crate::translate::library::Known;
use crate::translate::{TOKEN, Translator};
use hsc_haskell_types::elaborated::{Foreign, ForeignSignature, ForeignType};
use hsc_il::{Atom, CType, Effect, ForeignTarget, Op, Prim, Signature, Tail};
use hsc_matching::Emit;

/// The size of each cell of a callback's array.
const CELL: i64 = 8;

pub(super) fn callback_signature(signature: &ForeignSignature) -> Result<(Vec<CType>, Option<CType>), String> {
    let (params, result) = c_signature(signature)?;
    if signature.dictionaries > 0 {
        return Err("C cannot call a function whose type has a context".to_owned());
    }
    if params.contains(&CType::Bytes) {
        Err("C cannot pass `Bytes` to Haskell".to_owned())
    } else {
        Ok((params, result))
    }
}

impl Translator<'_> {
    pub(super) fn wrapper(&mut self, foreign: &Foreign) -> Result<(), String> {
        let (outer, expected) = (&foreign.signature, "a `wrapper` import must have the type `f -> IO (FunPtr f)`");
        let ([ForeignType::Function(wrapped)], true) = (&outer.parameters[..], outer.is_io) else {
            return Err(expected.to_owned());
        };
        let (params, result) = callback_signature(wrapped)?;
        let target = ForeignTarget::Entry(Signature::new(&params, result));
        let entry = hsc_il::Foreign {
            target,
            header: None,
            params: vec![CType::I64],
            result: Some(CType::Pointer),
            effect: Effect::Pure,
        };
        let body = |this: &mut Self, args: &[Atom]| {
            let pool = this.function(1, |this, index| {
                let index = this.il.force(index[0]);
                Tail::Return(vec![this.il.bind(Op::Foreign(Box::new(entry), vec![index]))])
            });
            let action = this.function(2, |this, cells| this.answer(args[0], wrapped, (&params, result), cells[0]));
            let (new, args) = (this.known(Known::NewCallback), vec![this.il.bind(pool), this.il.bind(action)]);
            this.perform(new, args)
        };
        self.define_foreign(foreign, |this| this.function(2, body));
        Ok(())
    }

    /// Applies a function to the arguments in all the cells but the first, and puts its result in the first.
    pub(super) fn answer(
        &mut self,
        function: Atom,
        source: &ForeignSignature,
        (params, result): (&[CType], Option<CType>),
        cells: Atom,
    ) -> Tail {
        let cells = self.il.force(cells);
        let argument = |((&ty, source), index): ((&CType, &ForeignType), i64)| {
            let address = self.il.prim(Prim::IntAdd, vec![cells, Atom::Int(CELL * index)]);
            let bits = self.il.prim(Prim::Peek64, vec![address]);
            let value = self.convert(bits, ty, [Prim::BitsToFloat, Prim::BitsToDouble]);
            self.received(value, source)
        };
        let mut args: Vec<Atom> = params.iter().zip(&source.parameters).zip(1..).map(argument).collect();
        args.extend(source.is_io.then_some(TOKEN));
        let effect = if source.is_io { Effect::Perform } else { Effect::Pure };
        let call = (!args.is_empty()).then(|| self.il.call(function, args, effect));
        let answer = call.map_or(function, |call| self.il.bind(Op::Call(call)));
        if let Some(ty) = result {
            let value = self.il.force(answer);
            let bits = self.convert(value, ty, [Prim::FloatToBits, Prim::DoubleToBits]);
            self.il.effect(Op::Prim(Prim::Poke64, vec![cells, bits]));
        }
        Tail::Return(vec![self.unit()])
    }

    fn convert(&mut self, value: Atom, ty: CType, [for_float, for_double]: [Prim; 2]) -> Atom {
        match ty {
            CType::Float => self.il.prim(for_float, vec![value]),
            CType::Double => self.il.prim(for_double, vec![value]),
            _ => value,
        }
    }
}
