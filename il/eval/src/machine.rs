//! Runs blocks, statement by statement.

use crate::frame::{Exit, Frame};
use crate::memory::Memory;
use crate::value::{Code, Eval, Kind, Progress, Stop, Value, end, refuted, stuck};
use crate::{Counts, Ending, Limits, Streams};
use hsc_il::{
    Atom, Block, Case, Con, DataKind, Global, Inline, Label, Op, Pattern, Place, Program, Rep, Scalar, SecondaryMap,
    Stmt, Tail, TypeId, Var,
};
use hsc_il_check::{Fault, Node};
use rustc_hash::{FxHashMap, FxHashSet};
use std::rc::Rc;

pub struct Machine<'p, 's> {
    pub program: &'p Program,
    pub streams: Streams<'s>,
    pub memory: Memory,
    pub counts: Counts,
    /// What remains of them.
    pub limits: Limits,
    /// It runs for the optimiser, and stops at all but arithmetic.
    pub is_confined: bool,
    pub entries: FxHashMap<Place, u64>,
    /// By handle, where the program has set it.
    pub chosen_buffering: FxHashMap<i64, i64>,
    /// Those that have had a thunk pass through a `narrow`.
    pub narrowed_delays: FxHashSet<Label>,
    globals: SecondaryMap<Global, Option<Value<'p>>>,
    free_vars: FxHashMap<*const Op, Rc<[Var]>>,
}

enum Transfer<'p> {
    Continue(&'p Block),
    Leave(Exit<'p>),
}

impl<'p, 's> Machine<'p, 's> {
    pub fn new(program: &'p Program, streams: Streams<'s>, limits: Limits) -> Machine<'p, 's> {
        let (memory, counts, entries, chosen_buffering, narrowed_delays, globals, free_vars) = Default::default();
        Machine {
            program,
            streams,
            memory,
            counts,
            limits,
            is_confined: false,
            entries,
            chosen_buffering,
            narrowed_delays,
            globals,
            free_vars,
        }
    }

    pub fn run_main(&mut self) -> Ending {
        let result = match self.program.main {
            Some(main) => self.global(main).and_then(|main| self.perform(main)),
            None => stuck("the program has no `main`"),
        };
        self.entries.drain().for_each(|(place, count)| self.counts.note_entries(place, count));
        match result {
            Ok(_) => Ending::Exited(0),
            Err(Stop::Raised(_)) => Ending::UncaughtException,
            Err(Stop::Stuck(message)) => Ending::Faulted(Fault::in_tables(message)),
            Err(Stop::Refuted(message)) => Ending::Refuted(Fault::in_tables(message)),
            Err(Stop::End(ending)) => *ending,
        }
    }

    pub fn locate(&self, stop: Stop<'p>, home: Global, node: Node) -> Stop<'p> {
        let fault = |message| Fault::new(self.program, home, node, message);
        match stop {
            Stop::Stuck(message) => Stop::End(Box::new(Ending::Faulted(fault(message)))),
            Stop::Refuted(message) => Stop::End(Box::new(Ending::Refuted(fault(message)))),
            other => other,
        }
    }

    pub fn bind(&self, frame: &mut Frame<'p>, vars: &[Var], values: Vec<Value<'p>>) -> Eval<'p, ()> {
        if vars.len() != values.len() {
            return stuck(format!("{} values arrive where {} are expected", values.len(), vars.len()));
        }
        for (&var, value) in vars.iter().zip(values) {
            self.check_member(self.type_of(frame, var.into()), &value)?;
            frame.vars.insert(var, value);
        }
        Ok(())
    }

    pub fn type_of(&self, frame: &Frame, atom: Atom) -> TypeId {
        match atom {
            Atom::Var(var) => self.program.globals[frame.home].vars[var].ty,
            Atom::Global(global) => self.program.globals[global].ty,
            _ => TypeId::ANY,
        }
    }

    pub fn atom(&mut self, frame: &Frame<'p>, atom: Atom) -> Eval<'p, Value<'p>> {
        match atom {
            Atom::Var(var) => frame.vars.get(&var).cloned().map_or_else(|| stuck("a variable has no value here"), Ok),
            Atom::Global(global) => self.global(global),
            Atom::Con(con) => {
                let object = || Value::object(Kind::Constructor(con), Vec::new());
                Ok(self.program.int_value(atom).map_or_else(object, Value::int))
            }
            Atom::Text(_) if self.is_confined => end(Ending::ReachedLimit),
            Atom::Text(text) => Ok(Value::int(self.memory.text_address(text))),
            _ => Scalar::of(atom).map(Value::Scalar).map_or_else(|| stuck("an integer is not in decimal"), Ok),
        }
    }

    pub fn atoms(&mut self, frame: &Frame<'p>, atoms: &[Atom]) -> Eval<'p, Vec<Value<'p>>> {
        atoms.iter().map(|&atom| self.atom(frame, atom)).collect()
    }

    /// A global's object is made at its first mention, and is not counted.
    pub fn global(&mut self, global: Global) -> Eval<'p, Value<'p>> {
        if let Some(value) = &self.globals[global] {
            return Ok(value.clone());
        }
        let (op, frame) = (&self.program.globals[global].op, Frame::new(global));
        if let Op::Copy(atom) = op {
            // A circle of copies has no value.
            self.globals[global] = Some(Value::Absent);
            let value = self.atom(&frame, *atom)?;
            return Ok(self.globals[global].insert(value).clone());
        }
        let object = Value::object(self.kind_of(global, op)?, Vec::new());
        self.globals[global] = Some(object.clone());
        // Code that lists captures gets them only from `close`.
        if !matches!(op, Op::Lambda(_) | Op::Delay(_)) {
            self.fill(&frame, &object, op)?;
        }
        Ok(object)
    }

    fn code<T>(&mut self, home: Global, op: &'p Op, source: &'p T, listed: &[Var]) -> Code<'p, T> {
        let find = || if listed.is_empty() { op.free_vars().into() } else { listed.into() };
        Code { source, home, captures: self.free_vars.entry(op).or_insert_with(find).clone() }
    }

    fn kind_of(&mut self, home: Global, op: &'p Op) -> Eval<'p, Kind<'p>> {
        Ok(match op {
            Op::Construct(con, _) => Kind::Constructor(*con),
            Op::Lambda(lambda) => Kind::Closure(self.code(home, op, &**lambda, &lambda.captures)),
            Op::Delay(delay) => Kind::Thunk(self.code(home, op, &**delay, &delay.captures), Progress::Waiting.into()),
            Op::Close(code, _) => self.kind_of(*code, &self.program.globals[*code].op)?,
            Op::Bundle(_) => Kind::Bundle,
            Op::Inject(index, _) => Kind::Injected(*index),
            _ => return stuck("an import has no value until the program is linked"),
        })
    }

    /// Makes an allocation's object, without its slots.
    fn allocate(&mut self, frame: &Frame<'p>, op: &'p Op) -> Eval<'p, Value<'p>> {
        let kind = self.kind_of(frame.home, op)?;
        if let Op::Construct(_, slots) | Op::Close(_, slots) = op {
            self.counts.words += 1 + slots.len().max(1) as u64;
        }
        match kind {
            Kind::Constructor(con) if self.program.data_of(con).kind == DataKind::Variant => {
                self.counts.injections += 1
            }
            Kind::Constructor(_) => self.counts.constructors += 1,
            Kind::Closure(_) => self.counts.closures += 1,
            Kind::Thunk(..) => self.counts.thunks += 1,
            Kind::Injected(_) => self.counts.injections += 1,
            _ => {}
        }
        Ok(Value::object(kind, Vec::new()))
    }

    fn fill(&mut self, frame: &Frame<'p>, object: &Value<'p>, op: &Op) -> Eval<'p, ()> {
        let slots = match (op, object.kind()) {
            (Op::Construct(_, atoms) | Op::Close(_, atoms) | Op::Bundle(atoms), _) => self.atoms(frame, atoms)?,
            (Op::Inject(_, member), _) => vec![self.atom(frame, *member)?],
            (_, Some(Kind::Closure(Code { captures, .. }) | Kind::Thunk(Code { captures, .. }, _))) => {
                captures.iter().map(|&var| self.atom(frame, var.into())).collect::<Eval<_>>()?
            }
            _ => Vec::new(),
        };
        object.slots("an object", |_| true)?.replace(slots);
        Ok(())
    }

    pub fn block(&mut self, frame: &mut Frame<'p>, mut block: &'p Block) -> Eval<'p, Exit<'p>> {
        if self.is_confined && self.program.globals[frame.home].inline == Inline::Never {
            return end(Ending::ReachedLimit);
        }
        loop {
            let Some(steps) = self.limits.steps.checked_sub(1) else { return end(Ending::ReachedLimit) };
            self.limits.steps = steps;
            for stmt in &block.stmts {
                self.stmt(frame, stmt)?;
            }
            match self
                .tail(frame, &block.tail)
                .map_err(|stop| self.locate(stop, frame.home, Node::Tail(&block.tail)))?
            {
                Transfer::Continue(next) => block = next,
                Transfer::Leave(exit) => return Ok(exit),
            }
        }
    }

    fn stmt(&mut self, frame: &mut Frame<'p>, stmt: &'p Stmt) -> Eval<'p, ()> {
        match stmt {
            Stmt::Let(vars, op) => {
                if self.is_confined {
                    self.confine(frame, op)?;
                }
                let bound = self.op(frame, vars, op).and_then(|values| self.bind(frame, vars, values));
                bound.map_err(|stop| self.locate(stop, frame.home, Node::Op(op)))
            }
            Stmt::Rec(bindings) => {
                for (var, op) in bindings {
                    let object = self.allocate(frame, op)?;
                    frame.vars.insert(*var, object);
                }
                bindings.iter().try_for_each(|(var, op)| self.fill(frame, &frame.vars[var], op))
            }
            Stmt::Joins(joins) => {
                frame.joins.extend(joins.iter().map(|join| (join.name, join)));
                Ok(())
            }
        }
    }

    fn op(&mut self, frame: &mut Frame<'p>, bound: &[Var], op: &'p Op) -> Eval<'p, Vec<Value<'p>>> {
        match op {
            Op::Call(call) => {
                let application = self.application(frame, call, Node::Op(op))?;
                self.finish(Exit::Call(application))
            }
            Op::Block(block) => self.block(frame, block).and_then(|exit| self.finish(exit)),
            Op::Prim(prim, args) => self.atoms(frame, args).and_then(|args| self.primitive(*prim, &args)),
            Op::Foreign(foreign, args) => self.atoms(frame, args).and_then(|args| self.foreign(foreign, &args)),
            Op::Try(action) => match self.atom(frame, *action).and_then(|action| self.perform(action)) {
                Ok(result) => Ok(vec![Value::int(0), result, Value::Absent]),
                Err(Stop::Raised(exception)) => Ok(vec![Value::int(1), Value::Absent, exception]),
                Err(other) => Err(other),
            },
            _ => Ok(vec![self.single_result(frame, bound[0], op)?]),
        }
    }

    fn single_result(&mut self, frame: &Frame<'p>, bound: Var, op: &'p Op) -> Eval<'p, Value<'p>> {
        match *op {
            Op::Copy(atom) => self.atom(frame, atom),
            Op::Narrow(atom) | Op::Coerce(atom) => {
                let ty = self.type_of(frame, bound.into());
                let (from, to) = (self.program.types.rep(self.type_of(frame, atom)), self.program.types.rep(ty));
                if matches!(op, Op::Coerce(_)) && from != Rep::Word && to == Rep::Word {
                    self.counts.boxings += 1;
                    self.counts.words += if from == Rep::Double { 2 } else { 0 };
                }
                let value = self.atom(frame, atom)?;
                self.check_narrow(ty, &value).map(|()| value)
            }
            Op::Force(atom) => {
                let operand = self.atom(frame, atom)?;
                self.check_force(self.type_of(frame, atom), &operand)?;
                let value = self.force(operand.clone())?;
                self.check_forced(self.type_of(frame, bound.into()), &operand, &value).map(|()| value)
            }
            Op::Field(con, index, atom) => self.atom(frame, atom).and_then(|it| self.field(con, index as usize, &it)),
            Op::Project(index, atom) => {
                self.counts.projections += 1;
                self.atom(frame, atom)?.slot(index as usize, "a virtual tuple", |kind| matches!(kind, Kind::Bundle))
            }
            _ => {
                let object = self.allocate(frame, op)?;
                self.fill(frame, &object, op).map(|()| object)
            }
        }
    }

    /// Constructors go by index, as a source data type has many flow types.
    fn field(&mut self, con: Con, index: usize, subject: &Value<'p>) -> Eval<'p, Value<'p>> {
        match self.program.data_of(con).kind {
            DataKind::Bundle | DataKind::Variant => self.counts.projections += 1,
            _ => self.counts.loads += 1,
        }
        let wanted = &self.program.cons[con];
        match subject.kind() {
            Some(&Kind::Constructor(found)) if self.program.cons[found].index != wanted.index => {
                refuted(format!("this needs `{}`, but is given `{}`", wanted.name, self.program.cons[found].name))
            }
            _ => subject.slot(index, "a constructor", |kind| matches!(kind, Kind::Constructor(_))),
        }
    }

    fn tail(&mut self, frame: &mut Frame<'p>, tail: &'p Tail) -> Eval<'p, Transfer<'p>> {
        Ok(match tail {
            Tail::Return(atoms) => Transfer::Leave(Exit::Return(self.atoms(frame, atoms)?)),
            Tail::Call(call) => Transfer::Leave(Exit::Call(self.application(frame, call, Node::Tail(tail))?)),
            Tail::Jump(join, args) => {
                let (join, args) = (frame.joins[join], self.atoms(frame, args)?);
                self.bind(frame, &join.params, args)?;
                Transfer::Continue(&join.body)
            }
            Tail::Case(case) => Transfer::Continue(self.choose(frame, case)?),
            Tail::Dispatch(subject, arms) => {
                self.counts.dispatches += 1;
                self.counts.projections += 1;
                let subject = self.atom(frame, *subject)?;
                let Some(&Kind::Injected(index)) = subject.kind() else {
                    return subject.unexpected("a virtual variant");
                };
                let Some((member, body)) = arms.get(index as usize) else { return stuck("no arm is for this member") };
                frame.vars.insert(*member, subject.slot(0, "a virtual variant", |_| true)?);
                Transfer::Continue(body)
            }
            Tail::Raise(_, exception) => return Err(Stop::Raised(self.atom(frame, *exception)?)),
            Tail::Unreachable => return refuted("this was said to be unreachable"),
        })
    }

    fn choose(&mut self, frame: &Frame<'p>, case: &'p Case) -> Eval<'p, &'p Block> {
        self.counts.dispatches += 1;
        let (program, subject) = (self.program, self.atom(frame, case.subject)?);
        let is_object = |pattern| matches!(pattern, Pattern::Con(con) if !program.data_of(con).is_enumeration);
        let key = match (case.arms.first(), subject.kind()) {
            (None, _) if subject.is_thunk() => return subject.unexpected("a value"),
            (None, _) => None,
            (Some(&(pattern, _)), _) if !is_object(pattern) => Some(subject.as_int()?),
            (_, Some(&Kind::Constructor(con))) => Some(program.pattern_key(Pattern::Con(con))),
            _ => return subject.unexpected("a constructor"),
        };
        let arm = case.arms.iter().find(|&&(pattern, _)| Some(program.pattern_key(pattern)) == key);
        arm.map(|(_, body)| body).or(case.default.as_ref()).map_or_else(|| refuted("no arm matches"), Ok)
    }
}
