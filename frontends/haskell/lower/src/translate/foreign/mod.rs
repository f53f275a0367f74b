//! Foreign imports and exports, by their calling conventions.

mod ccall;
mod export;
mod jscript;
mod primitive;
mod wrapper;

pub use export::{EXPORTING_ENTRY, exporting_entry};

use super::{TOKEN, Translator};
use hsc_diagnostics::Diagnostic;
use hsc_haskell_syntax::ast::Convention;
use hsc_haskell_types::elaborated::{Foreign, ForeignSignature};
use hsc_il::{Atom, Effect, Inline, Op, Tail};
use hsc_matching::Emit;

impl<'m> Translator<'m> {
    pub(super) fn foreign(&mut self, foreign: &'m Foreign) {
        let outcome = self.at(foreign.span, |this| match foreign.convention {
            Convention::CCall | Convention::CApi if let Some(value) = &foreign.export => this.export(foreign, value),
            _ if foreign.export.is_some() => Err("only C can be exported to".to_owned()),
            Convention::Prim => this.primitive(foreign),
            Convention::JScript => this.jscript_import(foreign),
            Convention::CCall | Convention::CApi if foreign.entity.trim() == "wrapper" => this.wrapper(foreign),
            Convention::CCall | Convention::CApi => this.c_import(foreign),
        });
        self.diagnostics.extend(outcome.err().map(|message| Diagnostic::error(foreign.span, message)));
    }

    /// Defines an import, which ignores any dictionaries that its type has.
    fn define_foreign(&mut self, foreign: &Foreign, build: impl FnOnce(&mut Self) -> Op) {
        let definition = self.define_global(foreign.name, |this| match foreign.signature.dictionaries {
            0 => build(this),
            count => this.dictionary_function(count, |this, _| {
                let op = build(this);
                let inner = this.il.bind(op);
                this.il.yield_value(inner)
            }),
        });
        if definition.lambda().is_some() {
            definition.inline = Inline::Always;
        }
    }

    /// The function, action or constant that yields what `run` makes of the signature's parameters.
    fn operation(&mut self, signature: &ForeignSignature, run: impl FnOnce(&mut Self, &[Atom]) -> Atom) -> Op {
        let count = signature.parameters.len();
        let body = |this: &mut Self, args: &[Atom]| {
            let result = run(this, &args[..count]);
            if signature.is_io { Tail::Return(vec![result]) } else { this.il.yield_value(result) }
        };
        match count + usize::from(signature.is_io) {
            0 => self.delay(|this| body(this, &[])),
            arity => self.function(arity, body),
        }
    }

    fn run_operation(&mut self, op: Op, has_result: bool) -> Atom {
        if has_result {
            return self.il.bind(op);
        }
        self.il.effect(op);
        self.unit()
    }

    fn perform(&mut self, action: Atom, mut args: Vec<Atom>) -> Tail {
        args.push(TOKEN);
        Tail::Call(self.il.call(action, args, Effect::Perform))
    }
}
