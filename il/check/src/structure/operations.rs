//! Operations and calls get as many operands as they take, and yield as many results as are bound.

use super::{Checked, Checker, is_worker, plural};
use crate::Node;
use crate::stages;
use hsc_il::{Atom, Call, Con, Convention, Foreign, ForeignTarget, Global, Op, Stage};

impl<'a> Checker<'a> {
    pub(super) fn local(&mut self, op: &'a Op, bound: usize) -> Checked {
        self.node = Node::Op(op);
        self.allow(stages::of_local(op))?;
        match op {
            Op::Import => self.fail("only a global may be an import"),
            Op::Lambda(lambda) if self.program.stage < Stage::Flow && is_worker(lambda) => {
                self.fail("a local lambda must have a parameter, and one result")
            }
            Op::Lambda(lambda) if !lambda.captures.is_empty() => self.fail("only a global may list captures"),
            Op::Delay(delay) if !delay.captures.is_empty() => self.fail("only a global may list captures"),
            _ => self.op(op, bound),
        }
    }

    pub(super) fn op(&mut self, op: &'a Op, bound: usize) -> Checked {
        let results = match op {
            Op::Call(call) => self.call(call)?.unwrap_or(bound),
            Op::Prim(prim, _) => prim.info().results.len(),
            Op::Foreign(foreign, _) => foreign.result.iter().len(),
            Op::Try(_) => 3,
            Op::Block(_) => bound,
            _ => 1,
        };
        if results != bound {
            return self.fail(format!("this yields {}, but binds {bound}", plural(results, "result")));
        }
        self.operands(op, results)
    }

    fn operands(&mut self, op: &'a Op, results: usize) -> Checked {
        match op {
            Op::Copy(atom)
            | Op::Force(atom)
            | Op::Narrow(atom)
            | Op::Try(atom)
            | Op::Coerce(atom)
            | Op::Project(_, atom)
            | Op::Inject(_, atom) => self.atom(*atom),
            Op::Prim(prim, args) => {
                self.takes(prim.info().name, prim.info().operands.len(), args.len())?;
                self.atoms(args)
            }
            Op::Foreign(foreign, args) => self.foreign(foreign, args),
            Op::Construct(con, args) => {
                self.require(!args.is_empty(), "a constructor without fields is written without parentheses")?;
                self.construct(*con, args)
            }
            Op::Field(con, index, subject) => self.field(*con, *index as usize, *subject),
            Op::Lambda(lambda) => {
                lambda.results.iter().try_for_each(|&ty| self.known_type(ty))?;
                self.bind(&lambda.captures)?;
                self.body(&lambda.params, &lambda.body, lambda.results.len())
            }
            Op::Delay(delay) => self.body(&delay.captures, &delay.body, 1),
            Op::Block(block) => self.body(&[], block, results),
            Op::Bundle(parts) => self.atoms(parts),
            Op::Close(code, captured) => self.close(*code, captured),
            Op::Call(_) | Op::Import => Ok(()),
        }
    }

    fn foreign(&self, foreign: &Foreign, args: &[Atom]) -> Checked {
        let lacks_address = foreign.target == ForeignTarget::Dynamic && args.is_empty();
        self.require(!lacks_address, "a dynamic call needs the function's address as its first operand")?;
        let is_misused = matches!(foreign.target, ForeignTarget::Entry(_)) && foreign.params != [hsc_il::CType::I64];
        self.require(!is_misused, "an entry takes one i64, its index")?;
        self.names_in_c(foreign)?;
        self.takes("foreign", foreign.params.len(), args.len())?;
        self.atoms(args)
    }

    fn names_in_c(&self, foreign: &Foreign) -> Checked {
        let (name, header) = match foreign.target {
            ForeignTarget::Dynamic | ForeignTarget::Entry(_) => return Ok(()),
            ForeignTarget::Function(name) | ForeignTarget::Address(name) => (name, None),
            ForeignTarget::Export(name, _) | ForeignTarget::Declared(name) | ForeignTarget::Value(name) => {
                (name, foreign.header)
            }
        };
        self.require(hsc_il::is_c_name(&name), "this is not a name in C")?;
        let is_export = matches!(foreign.target, ForeignTarget::Export(..));
        let leaves_folder = |header: &str| is_export && (header.starts_with('/') || header.contains(".."));
        let is_header = header.is_none_or(|it| hsc_il::is_header_name(&it) && !leaves_folder(&it));
        self.require(is_header, "this cannot be the name of a header")
    }

    pub(super) fn construct(&self, con: Con, args: &[Atom]) -> Checked {
        let con = self.con(con)?;
        self.takes(&con.name, con.fields.len(), args.len())?;
        self.atoms(args)
    }

    fn field(&self, con: Con, index: usize, subject: Atom) -> Checked {
        let con = self.con(con)?;
        if index >= con.fields.len() {
            let fields = plural(con.fields.len(), "field");
            return self.fail(format!("`{}` has {fields}, counted from 0, so there is no field {index}", con.name));
        }
        self.atom(subject)
    }

    fn close(&self, code: Global, captured: &[Atom]) -> Checked {
        let def = self.global(code)?;
        let captures = match &def.op {
            Op::Lambda(lambda) => &lambda.captures,
            Op::Delay(delay) => &delay.captures,
            _ => return self.fail(format!("`{}` is not a lambda or a delay", def.name)),
        };
        self.takes(&def.name, captures.len(), captured.len())?;
        self.atoms(captured)
    }

    /// Yields the number of results, unless only the callee's type can say.
    pub(super) fn call(&self, call: &Call) -> Checked<Option<usize>> {
        self.allow(stages::of_convention(call.convention))?;
        self.atoms(&call.args)?;
        let callee = match call.callee {
            Atom::Global(global) => Some(self.global(global)?),
            other => self.atom(other).map(|()| None)?,
        };
        let code = match (call.convention, callee) {
            (Convention::Known(code), _) => self.global(code)?,
            (Convention::Direct, Some(def)) if def.lambda().is_some_and(|lambda| lambda.captures.is_empty()) => def,
            (Convention::Direct, _) => return self.fail("a direct call needs a global lambda without captures"),
            (Convention::Curried, Some(def)) if def.lambda().is_some_and(is_worker) => def,
            (Convention::Curried, _) => {
                self.require(!call.args.is_empty(), "a curried call needs an argument")?;
                return Ok((self.program.stage != Stage::Flow).then_some(1));
            }
            _ => return Ok(None),
        };
        let Some(lambda) = code.lambda() else { return self.fail(format!("`{}` is not a lambda", code.name)) };
        self.takes(&code.name, lambda.params.len(), call.args.len())?;
        Ok(Some(lambda.results.len()))
    }
}
