//! Prints calls and returns.

use super::Printer;
use super::steps::After;
use crate::graph::known_callee;
use crate::layout::{LAST_TAG, REGISTER_ARGUMENTS, function_tag};
use crate::plan::{Signature, Update};
use crate::print::text::{c_type, from_bits, to_bits};
use hsc_il::{Atom, Call, Convention, Rep, Var};

/// A call whose arguments in memory are in place.
struct Prepared {
    code: String,
    /// Whether `code` is a pointer of no particular type.
    is_indirect: bool,
    /// Whether the callee pops an update frame that the caller has yet to push.
    needs_frame: bool,
    arguments: Vec<String>,
    signature: Signature,
}

impl Prepared {
    /// The call, as an expression for its first result.
    fn expression(&self) -> String {
        let Prepared { code, arguments, signature, .. } = self;
        let callee = if self.is_indirect { format!("((HsCode{}){code})", arguments.len()) } else { code.clone() };
        let call = format!("{callee}({})", arguments.join(", "));
        let call = if self.needs_frame { format!("(HS_PUSH_IDLE_FRAME(), {call})") } else { call };
        if signature.is_uniform { from_bits(call, first_result(signature)) } else { call }
    }
}

/// A function without results returns a meaningless word.
fn first_result(signature: &Signature) -> Rep {
    signature.results.first().copied().unwrap_or(Rep::Word)
}

impl Printer<'_, '_> {
    pub(super) fn call(&mut self, vars: &[Var], call: &Call, after: After) {
        let prepared = self.prepare(call);
        let (results, value) = (&prepared.signature.results, prepared.expression());
        let first = vars.first().copied().zip(results.first().copied());
        let is_direct = first.is_none_or(|(var, rep)| self.function.rep(var) == rep);
        let statement = match first {
            Some((var, _)) if is_direct => format!("{} = {value};", self.name(var)),
            Some((var, rep)) => format!("{} raw_{} = {value};", c_type(rep), self.name(var)),
            None => format!("(void){value};"),
        };
        if self.plan.may_collect(call) {
            let hides_update_frame = *results == [Rep::Word] && self.plan.may_leave_force(call);
            self.collecting_above(hides_update_frame.into(), &statement, after);
        } else {
            self.line(statement);
        }
        if self.plan.may_return_exception(call) {
            self.line(format_args!("if (HS_HAS_RAISED()) {{ {}return 0; }}", self.dropping_links()));
        }
        for (index, &var) in vars.iter().enumerate() {
            match (index, results.get(index)) {
                (0, Some(_)) if is_direct => drop(self.define(var)),
                (0, Some(&rep)) => self.assign(var, format!("raw_{}", self.name(var)), rep),
                (_, Some(&rep)) => {
                    let extra = self.extra(index - 1);
                    self.assign(var, from_bits(extra, rep), rep);
                }
                // The callee never returns.
                (_, None) => self.assign(var, "0".into(), self.function.rep(var)),
            }
        }
    }

    pub(super) fn tail_call(&mut self, call: &Call, returns: bool) {
        let prepared = self.prepare(call);
        let is_on_cycle = self.plan.conventions.is_on_cycle(self.function.global, call);
        if self.function.links_constructors {
            self.line(self.dropping_links());
        }
        // The callee may fail to return only by forcing a thunk, which must not be left to this function.
        if !returns && self.plan.may_leave_force(call) && !(is_on_cycle && prepared.needs_frame) {
            self.line("hs_hide_update_frame();");
        }
        if is_on_cycle {
            let Prepared { code, arguments, .. } = prepared;
            match arguments.len() {
                0 => self.line(format_args!("return HS_TAIL0({code});")),
                count => self.line(format_args!("return HS_TAIL({count}, {code}, {});", arguments.join(", "))),
            }
        } else if returns && prepared.needs_frame && self.update() == Update::Frame {
            self.line(format_args!("return {};", Prepared { needs_frame: false, ..prepared }.expression()));
        } else if returns && self.update() == Update::Frame && self.plan.may_leave_force(call) {
            self.line(format_args!("result = {};", prepared.expression()));
            self.line("if (HS_TAG(result)) goto update;");
            self.line("return hs_update(result);");
            self.has_update_exit = true;
        } else if returns {
            self.return_first(prepared.expression(), first_result(&prepared.signature));
        } else {
            let after = if self.plan.may_return_exception(call) { "return 0" } else { "HS_UNREACHABLE()" };
            self.line(format_args!("(void){}; {after};", prepared.expression()));
        }
    }

    pub(super) fn raise(&mut self, exception: Atom) {
        let exception = self.operand(exception, Rep::Word);
        if self.plan.raises_by_returning() {
            self.line(format_args!("{}hs_raised = {exception}; return 0;", self.dropping_links()));
        } else {
            self.line(format_args!("hs_raise({exception});"));
        }
    }

    /// What comes before a way out that gives no result.
    fn dropping_links(&self) -> &'static str {
        if self.function.links_constructors { "HS_DROP_LINKS(); " } else { "" }
    }

    /// Binds whether an action raised, its result, and its exception.
    pub(super) fn attempt(&mut self, vars: &[Var], action: Atom, after: After) {
        let (action, outcome) = (self.operand(action, Rep::Word), format!("outcome_{}", self.name(vars[0])));
        if self.plan.raises_by_returning() {
            let call = format!("Word {outcome} = ((HsCode2)HS_CURRIED({action}, 1))({action}, HS_SMALL(0));");
            self.collecting_above(1, &call, after);
            self.assign(vars[0], "hs_raised != 0".into(), Rep::Int);
            // The one that does not apply must still be a word, as the collector may see it.
            vars[1..].iter().for_each(|&var| self.assign(var, format!("hs_raised ? hs_raised : {outcome}"), Rep::Word));
            self.line("hs_raised = 0;");
        } else {
            self.collecting(&format!("Word {outcome} = hs_try({action});"), after);
            self.assign(vars[0], outcome, Rep::Int);
            vars[1..].iter().for_each(|&var| self.assign(var, "hs_extra[0]".into(), Rep::Word));
        }
    }

    pub(super) fn tail_force(&mut self, value: Var, thunk: Atom) {
        let (thunk, value) = (self.operand(thunk, Rep::Word), self.define(value));
        let finish = if self.update() == Update::Nothing { "hs_force_last" } else { "hs_update" };
        self.line(format_args!("if (HS_PENDING({value}, {thunk})) return {finish}({thunk});"));
        self.return_first(value, Rep::Word);
    }

    pub(super) fn return_results(&mut self, atoms: &[Atom]) {
        let results = &self.signature.results;
        for (index, (&atom, &rep)) in atoms.iter().zip(results).skip(1).enumerate() {
            let (extra, value) = (self.extra(index), self.operand_bits(atom, rep));
            self.line(format_args!("{extra} = {value};"));
        }
        let rep = first_result(self.signature);
        let first = atoms.first().map_or("0".into(), |&atom| self.operand(atom, rep));
        self.return_first(first, rep);
    }

    fn return_first(&mut self, value: String, rep: Rep) {
        let value = if self.signature.is_uniform { to_bits(value, rep) } else { value };
        match self.update() {
            _ if self.function.links_constructors => self.line(format_args!("return hs_end_links(hole, {value});")),
            Update::Nothing => self.line(format_args!("return {value};")),
            Update::FrameSlowly => self.line(format_args!("return hs_update({value});")),
            Update::Itself | Update::Frame => {
                self.line(format_args!("result = {value}; goto update;"));
                self.has_update_exit = true;
            }
        }
    }

    pub(super) fn update(&self) -> Update {
        self.plan.updates[self.function.global]
    }

    /// The one way out of a function that updates a thunk in line.
    pub(super) fn update_exit(&mut self) {
        let thunk = if self.update() == Update::Itself { "self" } else { "HS_POP_UPDATE_FRAME()" };
        self.text = format!("  Word result;\n{}update:\n  HS_RETURN_UPDATING({thunk}, result);\n", self.text);
    }

    fn prepare(&mut self, call: &Call) -> Prepared {
        let count = call.args.len();
        let signature = self.callee_signature(call);
        let mut arguments = self.operands(&call.args, &signature.params);
        let is_bare = matches!(call.convention, Convention::Direct | Convention::Pointer);
        let closure =
            if is_bare || !signature.takes_closure { "0".into() } else { self.operand(call.callee, Rep::Word) };
        let code = match (known_callee(call), call.convention) {
            (Some(callee), _) => self.code_name(callee),
            (None, Convention::Pointer) => self.operand(call.callee, Rep::Code),
            (None, Convention::Closure) => format!("HS_CODE({closure}, {})", function_tag(count)),
            (None, _) if function_tag(count) < LAST_TAG => format!("HS_CURRIED({closure}, {count})"),
            (None, _) => {
                self.pass_in_memory(arguments);
                let arguments = vec![closure, count.to_string()];
                return Prepared {
                    code: "hs_apply".into(),
                    is_indirect: false,
                    needs_frame: false,
                    arguments,
                    signature,
                };
            }
        };
        if signature.is_uniform {
            let bits = arguments.into_iter().zip(&signature.params).map(|(value, &rep)| to_bits(value, rep));
            arguments = signature.takes_closure.then_some(closure).into_iter().chain(bits).collect();
            let in_memory = arguments.split_off(arguments.len().min(REGISTER_ARGUMENTS));
            self.pass_in_memory(in_memory);
        }
        let needs_frame = known_callee(call).is_some_and(|callee| self.plan.updates[callee] == Update::Frame);
        Prepared { code, is_indirect: known_callee(call).is_none(), needs_frame, arguments, signature }
    }

    fn pass_in_memory(&mut self, arguments: Vec<String>) {
        for (index, argument) in arguments.into_iter().enumerate() {
            let extra = self.extra(index);
            self.line(format_args!("{extra} = {argument};"));
        }
    }

    fn callee_signature(&self, call: &Call) -> Signature {
        if let Some(callee) = known_callee(call) {
            return self.plan.conventions.signature(callee).clone();
        }
        let program = self.plan.program;
        let types = &program.types;
        let ty = match call.callee {
            Atom::Var(var) => Some(self.function.definition.vars[var].ty),
            callee => callee.as_global().map(|global| program.globals[global].ty),
        };
        let fun = ty.and_then(|ty| types.values(ty).find_map(|member| types.fun(member)));
        let (params, results) = match fun.filter(|_| call.convention != Convention::Curried) {
            Some(fun) => [&fun.params, &fun.results].map(|it| it.iter().map(|&ty| types.rep(ty)).collect()).into(),
            None => (vec![Rep::Word; call.args.len()], vec![Rep::Word]),
        };
        Signature { takes_closure: true, is_uniform: true, params, results }
    }
}
