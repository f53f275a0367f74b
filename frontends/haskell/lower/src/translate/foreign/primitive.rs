//! `foreign import prim`: the IL's primitives, and the few functions that only the compiler can write.

use crate::translate::Translator;
use crate::translate::data::Constructor;
use hsc_haskell_syntax::ast::{Global, Namespace};
use hsc_haskell_types::Class;
use hsc_haskell_types::elaborated::Foreign;
use hsc_il::{Atom, Effect, Op, Prim, Tail};
use hsc_matching::{Builder, Emit};

type Body<'m> = fn(&mut Translator<'m>, &[Atom]) -> Tail;

impl<'m> Translator<'m> {
    pub(super) fn primitive(&mut self, foreign: &Foreign) -> Result<(), String> {
        let entity = foreign.entity.as_str();
        if let Some((module, name)) = entity.strip_prefix("link ").and_then(split_qualified) {
            let target = self.global(Global::new(module, name, Namespace::Value));
            self.define_global(foreign.name, |_| Op::Copy(target.into()));
        } else if let Some((module, name)) = entity.strip_prefix("with_dictionary ").and_then(|it| it.rsplit_once('.'))
        {
            self.with_dictionary(foreign, Global::new(module, name, Namespace::Type))?;
        } else if let Some((arity, body)) = built_in(entity) {
            self.define_foreign(foreign, |this| this.function(arity, body));
        } else {
            let prim = Prim::named(entity).ok_or_else(|| format!("there is no primitive called `{entity}`"))?;
            let (expected, found) = (prim.info().operands.len(), foreign.signature.parameters.len());
            if expected != found {
                return Err(format!("`{entity}` takes {expected} operands, but this type has {found}"));
            }
            let run = |this: &mut Self, args: &[Atom]| this.run_primitive(prim, args);
            self.define_foreign(foreign, |this| this.operation(&foreign.signature, run));
        }
        Ok(())
    }

    /// Applies a function to a dictionary that is made from the class's only method.
    fn with_dictionary(&mut self, foreign: &Foreign, class: Global) -> Result<(), String> {
        let has_one_field =
            self.environment.class(class).is_some_and(|it| it.methods.len() == 1 && it.superclasses.is_empty());
        let Some(Constructor::Data(con)) =
            has_one_field.then(|| self.constructor(Class::dictionary_constructor(class)))
        else {
            return Err(format!("`{class}` is not a class with one method and no superclass"));
        };
        let body = |this: &mut Self, args: &[Atom]| {
            let dictionary = this.il.construct(con, vec![args[1]]);
            this.pure_call(args[0], vec![dictionary])
        };
        self.define_foreign(foreign, |this| this.function(2, body));
        Ok(())
    }

    fn run_primitive(&mut self, prim: Prim, args: &[Atom]) -> Atom {
        let operands = prim.info().operands.iter().zip(args);
        let operands = operands.map(|(kind, &arg)| if kind.is_value() { self.il.force(arg) } else { arg }).collect();
        self.run_operation(Op::Prim(prim, operands), !prim.info().results.is_empty())
    }

    fn result_of(&mut self, action: Atom) -> Atom {
        let call = self.perform(action, Vec::new());
        self.il.run(call.into())
    }

    fn run_purely(&mut self, action: Atom) -> Tail {
        let result = self.result_of(action);
        self.il.yield_value(result)
    }

    /// The action is forced inside the `try`, since that may raise as well.
    fn catch(&mut self, action: Atom, handler: Atom) -> Tail {
        let guarded = self.function(1, |this, _| this.perform(action, Vec::new()));
        let guarded = self.il.bind(guarded);
        let (raised, result, exception) = self.il.attempt(guarded);
        let handle = self.block(|this| this.perform(handler, vec![exception]));
        Builder::branch(raised, handle, Tail::Return(vec![result]).into())
    }
}

/// The arity, with the token of an action, and the body.
fn built_in<'m>(name: &str) -> Option<(usize, Body<'m>)> {
    Some(match name {
        "identity" => (1, |this, args| this.il.yield_value(args[0])),
        "narrow" => (1, |this, args| {
            let value = this.il.force(args[0]);
            Tail::Return(vec![this.il.bind(Op::Narrow(value))])
        }),
        "seq" => (2, |this, args| {
            this.il.force(args[0]);
            this.il.yield_value(args[1])
        }),
        "return_io" => (2, |_, args| Tail::Return(vec![args[0]])),
        "bind_io" => (3, |this, args| {
            let result = this.result_of(args[0]);
            this.perform(args[1], vec![result])
        }),
        "run_io" => (1, |this, args| this.run_purely(args[0])),
        "unsafe_run_io" => (1, |this, args| {
            // An external effect in pure code is what keeps the optimiser from merging, moving or repeating it.
            this.il.effect(Op::Prim(Prim::Sequence, Vec::new()));
            this.run_purely(args[0])
        }),
        "catch" => (3, |this, args| this.catch(args[0], args[1])),
        "raise" => (1, |this, args| Tail::Raise(Effect::Pure, this.il.force(args[0]))),
        "raise_io" => (2, |this, args| Tail::Raise(Effect::Perform, this.il.force(args[0]))),
        _ => return None,
    })
}

/// Splits `A.B.name`, where the name may be an operator with dots in it.
fn split_qualified(text: &str) -> Option<(&str, &str)> {
    let components = text.split('.').take_while(|part| part.starts_with(char::is_uppercase));
    let length: usize = components.map(|part| part.len() + 1).sum();
    Some((text.get(..length.checked_sub(1)?)?, text.get(length..)?))
}
