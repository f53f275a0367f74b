//! The rules that hold at every stage and need no types: scopes, counts and the forms allowed.

use crate::stages::{self, Form};
use crate::{Fault, Node};
use hsc_il::{
    Atom, Block, Call, Case, Con, Convention, Definition, Foreign, ForeignTarget, Global, Join, Lambda, Op, Pattern,
    Program, SecondaryMap, Stage, Stmt, Tail, TypeId, Var,
};
use rustc_hash::FxHashSet;

type Checked<T = ()> = Result<T, Fault>;

pub fn check(program: &Program) -> Checked {
    check_tables(program).map_err(Fault::in_tables)?;
    for (global, def) in &program.globals {
        let (node, bindings, scope) = (Node::Op(&def.op), SecondaryMap::new(), Vec::new());
        Checker { program, global, def, node, bindings, scope, frame: Frame::default() }.definition()?;
    }
    Ok(())
}

fn check_tables(program: &Program) -> Result<(), String> {
    for (data, declared) in &program.datas {
        for (index, &con) in (0..).zip(&declared.cons) {
            let listed = program.cons.get(con).filter(|listed| (listed.data, listed.index) == (data, index));
            let listed = listed.ok_or_else(|| format!("constructor {index} of `{}` is misplaced", declared.name))?;
            if declared.is_enumeration && !listed.fields.is_empty() {
                return Err(format!("`{}` has fields, but belongs to an enumeration", listed.name));
            }
            if !listed.fields.iter().all(|&ty| program.types.nodes.is_valid(ty)) {
                return Err(format!("a field of `{}` has a type that is not in the table", listed.name));
            }
        }
    }
    let is_action = |def: &Definition| match &def.op {
        Op::Lambda(lambda) => lambda.params.len() == 1 && lambda.captures.is_empty(),
        _ => false,
    };
    match program.main {
        Some(main) if !program.globals.get(main).is_some_and(is_action) => {
            Err("the main global must be a lambda of one parameter".into())
        }
        _ => Ok(()),
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Binding {
    #[default]
    NotYet,
    Variable,
    Join {
        depth: u32,
        arity: usize,
    },
    Ended,
}

/// The body of a lambda, a delay or a nested block.
#[derive(Clone, Copy, Default)]
struct Frame {
    depth: u32,
    results: usize,
}

struct Checker<'a> {
    program: &'a Program,
    global: Global,
    def: &'a Definition,
    node: Node<'a>,
    bindings: SecondaryMap<Var, Binding>,
    scope: Vec<Var>,
    frame: Frame,
}

/// Whether only a call with exactly its arguments may mention this function.
fn is_worker(lambda: &Lambda) -> bool {
    lambda.params.is_empty() || lambda.results.len() != 1
}

fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl<'a> Checker<'a> {
    fn fail<T>(&self, message: impl Into<String>) -> Checked<T> {
        Err(Fault::new(self.program, self.global, self.node, message.into()))
    }

    fn require(&self, holds: bool, message: &str) -> Checked {
        if holds { Ok(()) } else { self.fail(message) }
    }

    fn takes(&self, what: &str, expected: usize, given: usize) -> Checked {
        if expected == given {
            return Ok(());
        }
        self.fail(format!("`{what}` takes {}, but is given {given}", plural(expected, "operand")))
    }

    fn allow(&self, form: Option<Form>) -> Checked {
        match form {
            Some((name, stages)) if !stages.contains(&self.program.stage) => {
                self.fail(format!("{name} cannot occur in the {} stage", self.program.stage))
            }
            _ => Ok(()),
        }
    }

    fn name(&self, var: Var) -> String {
        let named = self.def.vars.get(var).filter(|info| !info.name.is_empty());
        named.map_or_else(|| var.to_string(), |info| info.name.to_string())
    }

    fn definition(&mut self) -> Checked {
        let op = &self.def.op;
        self.allow(stages::of_global(op))?;
        self.known_type(self.def.ty)?;
        match op {
            Op::Import => self.require(self.program.main.is_none(), "a whole program cannot import"),
            _ if op.is_allocation() || matches!(op, Op::Copy(_)) => self.op(op, 1),
            _ => self.fail("a global must be a lambda, a delay, a constructor or a copy; put other work in a delay"),
        }
    }

    fn known_type(&self, ty: TypeId) -> Checked {
        self.require(self.program.types.nodes.is_valid(ty), "a type is not in the table")
    }

    fn bind_as(&mut self, var: Var, binding: Binding) -> Checked {
        let Some(info) = self.def.vars.get(var) else {
            return self.fail(format!("`{var}` is not in the definition's table of variables"));
        };
        self.known_type(info.ty)?;
        if std::mem::replace(&mut self.bindings[var], binding) != Binding::NotYet {
            return self.fail(format!("`{}` is bound twice", self.name(var)));
        }
        self.scope.push(var);
        Ok(())
    }

    fn bind(&mut self, vars: &[Var]) -> Checked {
        vars.iter().try_for_each(|&var| self.bind_as(var, Binding::Variable))
    }

    fn atom(&self, atom: Atom) -> Checked {
        match atom {
            Atom::Var(var) => match self.bindings[var] {
                Binding::Variable => Ok(()),
                Binding::Join { .. } => self.fail(format!("the join point `{}` is used as a value", self.name(var))),
                Binding::NotYet | Binding::Ended => self.fail(format!("`{}` is not in scope", self.name(var))),
            },
            Atom::Global(global) => {
                let def = self.global(global)?;
                if self.program.stage < Stage::Flow && def.lambda().is_some_and(is_worker) {
                    return self.fail(format!("`{}` may only be called, with exactly its arguments", def.name));
                }
                Ok(())
            }
            Atom::Con(con) => self.construct(con, &[]),
            _ => Ok(()),
        }
    }

    fn atoms(&self, atoms: &[Atom]) -> Checked {
        atoms.iter().try_for_each(|&atom| self.atom(atom))
    }

    fn global(&self, global: Global) -> Checked<&'a Definition> {
        self.program.globals.get(global).map_or_else(|| self.fail(format!("there is no global `{global}`")), Ok)
    }

    fn con(&self, con: Con) -> Checked<&'a hsc_il::Constructor> {
        self.program.cons.get(con).map_or_else(|| self.fail(format!("there is no constructor `{con}`")), Ok)
    }

    /// Checks a block in a scope that ends with it.
    fn block(&mut self, params: &[Var], block: &'a Block) -> Checked {
        let outer = self.scope.len();
        self.bind(params)?;
        block.stmts.iter().try_for_each(|stmt| self.stmt(stmt))?;
        self.tail(&block.tail)?;
        for var in self.scope.drain(outer..) {
            self.bindings[var] = Binding::Ended;
        }
        Ok(())
    }

    fn body(&mut self, params: &[Var], block: &'a Block, results: usize) -> Checked {
        let outer = self.frame;
        self.frame = Frame { depth: outer.depth + 1, results };
        self.block(params, block)?;
        self.frame = outer;
        Ok(())
    }

    fn stmt(&mut self, stmt: &'a Stmt) -> Checked {
        match stmt {
            Stmt::Let(vars, op) => {
                self.local(op, vars.len())?;
                self.node = Node::Op(op);
                self.bind(vars)
            }
            Stmt::Rec(bindings) => {
                for (var, op) in bindings {
                    self.node = Node::Op(op);
                    self.require(op.is_allocation(), "only an allocation may be recursive")?;
                    self.bind(&[*var])?;
                }
                bindings.iter().try_for_each(|(_, op)| self.local(op, 1))
            }
            Stmt::Joins(joins) => {
                for Join { name, params, .. } in joins {
                    self.bind_as(*name, Binding::Join { depth: self.frame.depth, arity: params.len() })?;
                }
                joins.iter().try_for_each(|join| self.block(&join.params, &join.body))
            }
        }
    }

    fn local(&mut self, op: &'a Op, bound: usize) -> Checked {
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

    fn op(&mut self, op: &'a Op, bound: usize) -> Checked {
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
        if let ForeignTarget::Function(name) | ForeignTarget::Address(name) = foreign.target {
            self.require(hsc_il::is_c_name(&name), "this is not a name in C")?;
        }
        if let ForeignTarget::Export(name, _) | ForeignTarget::Declared(name) | ForeignTarget::Value(name) =
            foreign.target
        {
            let is_export = matches!(foreign.target, ForeignTarget::Export(..));
            let leaves_folder = |header: &str| is_export && (header.starts_with('/') || header.contains(".."));
            self.require(hsc_il::is_c_name(&name), "this is not a name in C")?;
            let is_header = foreign.header.is_none_or(|it| hsc_il::is_header_name(&it) && !leaves_folder(&it));
            self.require(is_header, "this cannot be the name of a header")?;
        }
        self.takes("foreign", foreign.params.len(), args.len())?;
        self.atoms(args)
    }

    fn construct(&self, con: Con, args: &[Atom]) -> Checked {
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
    fn call(&self, call: &Call) -> Checked<Option<usize>> {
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

    fn returns(&self, results: usize) -> Checked {
        if results == self.frame.results {
            return Ok(());
        }
        self.fail(format!("this returns {}, but must return {}", plural(results, "result"), self.frame.results))
    }

    fn tail(&mut self, tail: &'a Tail) -> Checked {
        self.node = Node::Tail(tail);
        self.allow(stages::of_tail(tail))?;
        match tail {
            Tail::Return(atoms) => self.atoms(atoms).and_then(|()| self.returns(atoms.len())),
            Tail::Call(call) => self.call(call)?.map_or(Ok(()), |results| self.returns(results)),
            Tail::Jump(join, args) => self.jump(*join, args),
            Tail::Case(case) => {
                self.patterns(case)?;
                case.blocks().try_for_each(|body| self.block(&[], body))
            }
            Tail::Dispatch(subject, arms) => {
                self.atom(*subject)?;
                arms.iter().try_for_each(|(member, body)| self.block(&[*member], body))
            }
            Tail::Raise(_, atom) => self.atom(*atom),
            Tail::Unreachable => Ok(()),
        }
    }

    fn jump(&self, join: Var, args: &[Atom]) -> Checked {
        match self.bindings[join] {
            Binding::Join { depth, .. } if depth != self.frame.depth => {
                self.fail(format!("the jump to `{}` leaves a lambda, a delay or a block", self.name(join)))
            }
            Binding::Join { arity, .. } if arity == args.len() => self.atoms(args),
            Binding::Join { arity, .. } => self.takes(&self.name(join), arity, args.len()),
            _ => self.fail(format!("`{}` is not a join point in scope", self.name(join))),
        }
    }

    fn patterns(&self, case: &Case) -> Checked {
        self.atom(case.subject)?;
        let mut keys = FxHashSet::default();
        let mut subject = None;
        for &(pattern, _) in &case.arms {
            // Enumerations are ints, so their constructors mix with ints and with each other.
            let data = match pattern {
                Pattern::Con(con) => Some(self.con(con)?.data).filter(|&data| !self.program.datas[data].is_enumeration),
                Pattern::Int(_) => None,
            };
            self.require(*subject.get_or_insert(data) == data, "the arms of a case must be of one data type")?;
            self.require(keys.insert(self.program.pattern_key(pattern)), "two arms of a case match the same value")?;
        }
        Ok(())
    }
}
