//! The typing rules of sources and sinks: lambdas, delays and calls.

use super::terms::{Checked, Checker};
use hsc_il::types::{Form, FunType, Labels, Shape};
use hsc_il::{Atom, Call, Convention, Delay, Effect, Global, Label, Lambda, Rep, Site, Stage, TypeId};

/// Parameters and results.
type Signature = (Vec<TypeId>, Vec<TypeId>);

impl<'a> Checker<'a, '_> {
    fn label(&mut self, site: &Site, what: &str) -> Checked<Label> {
        let Some(label) = site.label else { return self.fail(format!("{what} needs a label")) };
        // Later stages copy code.
        if self.program.stage == Stage::Flow && !self.context.labels.insert(label) {
            return self.fail(format!("the label `{label}` is used twice"));
        }
        Ok(label)
    }

    fn is_named(&self, label: Label, labels: Labels, role: &str) -> Checked {
        match self.types.labels[labels].binary_search(&label) {
            Ok(_) => Ok(()),
            Err(_) => self.fail(format!("`{label}` is not among the {role} of its type")),
        }
    }

    pub fn delay(&mut self, delay: &'a Delay, ty: TypeId) -> Checked {
        let label = self.label(&delay.site, "a delay")?;
        if !self.is_erased(ty) {
            let Some(sources) = self.types.thunks(ty) else { return self.fail("a delay needs a lazy type") };
            self.is_named(label, sources, "sources")?;
        }
        let value = self.types.forced(ty);
        let is_boxed = self.is_final() && self.types.rep(value) != Rep::Word;
        let result = if is_boxed { self.context.subtyping.boxed(value) } else { Some(value) };
        self.body(&delay.body, vec![result.unwrap_or(TypeId::ANY)])
    }

    pub fn lambda(&mut self, lambda: &'a Lambda, ty: TypeId, is_global: bool) -> Checked {
        let label = self.label(&lambda.site, "a lambda")?;
        let params = self.types_of(&lambda.params);
        if !self.is_erased(ty) {
            let Some(fun) = self.types.function_in(ty) else { return self.fail("a lambda needs a function type") };
            let is_closed = is_global && lambda.captures.is_empty();
            self.require(is_closed || fun.form != Form::Pointer, "only a closed global can be a code pointer")?;
            self.require(!self.is_final() || fun.form != Form::Environment, "an environment must by now be data")?;
            self.is_named(label, fun.sources, "sources")?;
            let (passed, expected) = self.signature_for(fun, label, params.len())?;
            self.require(expected.len() == lambda.results.len(), "the lambda and its type differ in their results")?;
            let flows = passed.into_iter().zip(params).map(|pair| ("a parameter", pair));
            for (what, (from, to)) in
                flows.chain(lambda.results.iter().copied().zip(expected).map(|it| ("a result", it)))
            {
                if !self.context.subtyping.matches(from, to) {
                    return self.mismatch(what, from, to);
                }
            }
        }
        self.body(&lambda.body, lambda.results.clone())
    }

    /// What a function type asks of a lambda of this arity.
    fn signature_for(&self, mut fun: &'a FunType, label: Label, arity: usize) -> Checked<Signature> {
        let mut params = fun.params.clone();
        while params.len() < arity && !fun.form.is_exact() {
            let Some(partial) = self.types.function_in(fun.results[0]).filter(|next| next.form == Form::Partial) else {
                return self.fail("the lambda's type leaves out its partial applications");
            };
            self.is_named(label, partial.sources, "sources")?;
            params.extend(&partial.params);
            fun = partial;
        }
        self.require(params.len() == arity, "the lambda and its type differ in their number of parameters")?;
        Ok((params, fun.results.clone()))
    }

    /// The runtime passes the word 0. Returns the type of the result.
    pub fn performed_by_runtime(&mut self, action: Atom) -> Checked<TypeId> {
        let Some(ty) = self.operand(action, Shape::Fun)? else { return Ok(TypeId::ANY) };
        let Some(fun) = self.types.fun(ty).filter(|fun| !fun.form.is_exact()) else {
            return self.fail("the runtime calls this function, so its type must be curried");
        };
        self.pass(Atom::Int(0), fun.params[0])?;
        Ok(fun.results[0])
    }

    pub fn call(&mut self, call: &Call, bound: &[TypeId], is_tail: bool) -> Checked {
        let (params, mut results) = self.signature(call)?;
        if params.len() != call.args.len() {
            return self.fail(format!(
                "the callee's type takes {} arguments, but is given {}",
                params.len(),
                call.args.len()
            ));
        }
        self.pass_all(&call.args, &params)?;
        if is_tail && !self.is_final() && results.contains(&TypeId::NEVER) {
            return Ok(());
        }
        self.require(results.len() == bound.len(), "the callee's type has another number of results")?;
        if let ([result], Effect::Pure) = (&mut results[..], call.effect)
            && self.types.thunks(*result).is_some()
        {
            return self.yields_word(self.types.forced(*result), bound[0]);
        }
        results.into_iter().zip(bound).try_for_each(|(result, &bound)| self.yields(result, bound))
    }

    fn code_signature(&self, code: Global) -> Signature {
        let def = &self.program.globals[code];
        let signature = |it: &Lambda| (it.params.iter().map(|&var| def.vars[var].ty).collect(), it.results.clone());
        def.lambda().map(signature).unwrap_or_default()
    }

    fn signature(&mut self, call: &Call) -> Checked<Signature> {
        if let (Convention::Direct, Atom::Global(code)) = (call.convention, call.callee) {
            return Ok(self.code_signature(code));
        }
        let Some(callee) = self.operand(call.callee, Shape::Fun)? else { return self.erased_signature(call) };
        let Some(fun) = self.types.fun(callee) else { return self.fail("a virtual form cannot be called") };
        if self.program.stage == Stage::Flow {
            let label = self.label(&call.site, "a call")?;
            self.is_named(label, fun.sinks, "sinks")?;
            return Ok(self.types.application(callee, call.args.len()));
        }
        call.site.label.map_or(Ok(()), |label| self.is_named(label, fun.sinks, "sinks"))?;
        match (call.convention, fun.form) {
            (Convention::Known(code), Form::Closure | Form::Curried) => {
                let label = self.program.globals[code].lambda().and_then(|lambda| lambda.site.label);
                let sources = &self.types.labels[fun.sources];
                self.require(sources.iter().all(|&it| Some(it) == label), "the callee may be another function")?;
                Ok(self.code_signature(code))
            }
            (Convention::Closure, Form::Closure | Form::Environment) | (Convention::Pointer, Form::Pointer) => {
                Ok((fun.params.clone(), fun.results.clone()))
            }
            (Convention::Curried, Form::Curried | Form::Partial) => self.curried_signature(fun, call.args.len()),
            _ => self.fail("the call's convention does not suit the form of its callee's type"),
        }
    }

    fn curried_signature(&self, mut fun: &'a FunType, count: usize) -> Checked<Signature> {
        let mut params = fun.params.clone();
        while params.len() < count {
            let Some(next) = self.types.function_in(fun.results[0]).filter(|next| !next.form.is_exact()) else {
                return self.fail("a curried call goes on to a result that is not a curried function");
            };
            params.extend(&next.params);
            fun = next;
        }
        Ok((params, fun.results.clone()))
    }

    fn erased_signature(&self, call: &Call) -> Checked<Signature> {
        match call.convention {
            Convention::Known(code) => Ok(self.code_signature(code)),
            Convention::Curried => Ok((vec![TypeId::ANY; call.args.len()], vec![TypeId::ANY])),
            _ => self.fail("this convention needs the callee's function type"),
        }
    }
}
