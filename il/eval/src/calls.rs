//! Enters functions and thunks.

use crate::Ending;
use crate::frame::{Application, Exit, Frame};
use crate::machine::Machine;
use crate::value::{Code, Eval, Kind, Object, Progress, Stop, Value, end, refuted, stuck};
use hsc_il::{Atom, Call, Convention, Effect, Global, Lambda, Stage};
use hsc_il_check::Node;

fn only<'p>(results: Vec<Value<'p>>) -> Eval<'p, Value<'p>> {
    <[Value; 1]>::try_from(results).map(|[result]| result).or_else(|_| stuck("exactly one result is needed here"))
}

impl<'p> Machine<'p, '_> {
    pub fn application(&mut self, frame: &Frame<'p>, call: &Call, node: Node<'p>) -> Eval<'p, Application<'p>> {
        let (callee, args) = (self.atom(frame, call.callee)?, self.atoms(frame, &call.args)?);
        self.check_call(self.type_of(frame, call.callee), &callee, call)?;
        let is_direct = match (call.convention, call.callee) {
            (Convention::Curried, Atom::Global(global)) => self.program.globals[global].lambda().is_some(),
            (convention, _) => matches!(convention, Convention::Direct | Convention::Known(_)),
        };
        *if is_direct { &mut self.counts.direct_calls } else { &mut self.counts.indirect_calls } += 1;
        // The code of a closure must first be read from it.
        self.counts.loads += u64::from(!is_direct && call.convention != Convention::Pointer);
        Ok(Application {
            callee,
            args,
            convention: call.convention,
            effect: call.effect,
            origin: Some((frame.home, node)),
        })
    }

    /// Performs an action, as `main` and `try` do.
    pub fn perform(&mut self, action: Value<'p>) -> Eval<'p, Value<'p>> {
        let (args, convention, effect) = (vec![Value::int(0)], Convention::Curried, Effect::Perform);
        let call = Application { callee: action, args, convention, effect, origin: None };
        let results = self.finish(Exit::Call(call))?;
        if results.is_empty() { Ok(Value::Absent) } else { only(results) }
    }

    /// Makes tail calls until something returns.
    pub fn finish(&mut self, mut exit: Exit<'p>) -> Eval<'p, Vec<Value<'p>>> {
        self.deeper(|machine| {
            let mut last_pure_call = None;
            loop {
                let call = match (exit, last_pure_call) {
                    (Exit::Return(results), Some((home, node))) if matches!(&results[..], [it] if it.is_thunk()) => {
                        return Err(machine.locate(Stop::Refuted("this pure call yields a thunk".into()), home, node));
                    }
                    (Exit::Return(results), _) => return Ok(results),
                    (Exit::Call(call), _) => call,
                };
                let origin = call.origin;
                if call.effect == Effect::Pure && machine.program.stage >= Stage::Flow {
                    last_pure_call = origin;
                }
                exit = machine.apply(call).map_err(|stop| match origin {
                    Some((home, node)) => machine.locate(stop, home, node),
                    None => stop,
                })?;
            }
        })
    }

    fn deeper<T>(&mut self, work: impl FnOnce(&mut Self) -> Eval<'p, T>) -> Eval<'p, T> {
        let Some(depth) = self.limits.depth.checked_sub(1) else { return end(Ending::ReachedLimit) };
        self.limits.depth = depth;
        let result = work(self);
        self.limits.depth += 1;
        result
    }

    fn apply(&mut self, mut call: Application<'p>) -> Eval<'p, Exit<'p>> {
        let is_curried = call.convention == Convention::Curried;
        let Value::Object(object) = call.callee.clone() else { return call.callee.unexpected("a function") };
        match &object.kind {
            Kind::Partial if is_curried => {
                let held = object.slots.borrow();
                call.callee = held[0].clone();
                call.args.splice(..0, held[1..].iter().cloned());
                Ok(Exit::Call(call))
            }
            Kind::Closure(code) => {
                self.check_convention(code, call.convention)?;
                let arity = code.source.params.len();
                if !is_curried || call.args.len() == arity {
                    self.enter(&object, code, call.args)
                } else if call.args.len() < arity {
                    self.counts.closures += 1;
                    call.args.insert(0, call.callee);
                    Ok(Exit::Return(vec![Value::object(Kind::Partial, call.args)]))
                } else {
                    let rest = call.args.split_off(arity);
                    let results =
                        self.deeper(|it| it.enter(&object, code, call.args).and_then(|exit| it.finish(exit)))?;
                    let callee = only(results)?;
                    if !matches!(callee.kind(), Some(Kind::Closure(_) | Kind::Partial)) {
                        return refuted(format!("the arguments that are left over go to {}", callee.description()));
                    }
                    Ok(Exit::Call(Application { callee, args: rest, ..call }))
                }
            }
            _ => call.callee.unexpected("a function"),
        }
    }

    fn check_convention(&self, code: &Code<Lambda>, convention: Convention) -> Eval<'p, ()> {
        match convention {
            Convention::Pointer if !code.captures.is_empty() => {
                stuck("this needs a code pointer, but is given a closure")
            }
            Convention::Known(known) if code.home != known => {
                let name = |global: Global| self.program.globals[global].name;
                stuck(format!("this needs a closure of `{}`, but is given one of `{}`", name(known), name(code.home)))
            }
            _ => Ok(()),
        }
    }

    fn frame<T>(&mut self, object: &Object<'p>, code: &Code<T>) -> Eval<'p, Frame<'p>> {
        self.counts.loads += code.captures.len() as u64;
        let mut frame = Frame::new(code.home);
        self.bind(&mut frame, &code.captures, object.slots.borrow().clone()).map(|()| frame)
    }

    fn enter(&mut self, closure: &Object<'p>, code: &Code<'p, Lambda>, args: Vec<Value<'p>>) -> Eval<'p, Exit<'p>> {
        *self.entries.entry(code.source.site.place).or_default() += 1;
        let mut frame = self.frame(closure, code)?;
        self.bind(&mut frame, &code.source.params, args)?;
        self.block(&mut frame, &code.source.body)
    }

    pub fn force(&mut self, value: Value<'p>) -> Eval<'p, Value<'p>> {
        self.counts.forces += 1;
        let Value::Object(thunk) = &value else { return Ok(value) };
        let Kind::Thunk(code, progress) = &thunk.kind else { return Ok(value) };
        match progress.get() {
            Progress::Done => return Ok(thunk.slots.borrow()[0].clone()),
            Progress::Running => return end(Ending::Looped),
            Progress::Waiting => progress.set(Progress::Running),
        }
        *self.entries.entry(code.source.site.place).or_default() += 1;
        let mut frame = self.frame(thunk, code)?;
        let results = self.deeper(|it| it.block(&mut frame, &code.source.body).and_then(|exit| it.finish(exit)));
        // A thunk that raises will do so again when it is next forced.
        progress.set(Progress::Waiting);
        let result = only(results?)?;
        if result.is_thunk() {
            return stuck("the thunk that this forces returns another thunk");
        }
        self.counts.updates += 1;
        progress.set(Progress::Done);
        thunk.slots.replace(vec![result.clone()]);
        Ok(result)
    }
}
