//! The rules that hold at every stage and need no types: scopes, counts and the forms allowed.

mod operations;
mod tails;

use crate::stages::{self, Form};
use crate::{Fault, Node};
use hsc_il::{Atom, Block, Con, Definition, Global, Join, Lambda, Op, Program, SecondaryMap, Stage, Stmt, TypeId, Var};

type Checked<T = ()> = Result<T, Fault>;

pub fn check(program: &Program) -> Checked {
    for (global, def) in &program.globals {
        let (node, bindings, scope) = (Node::Op(&def.op), SecondaryMap::new(), Vec::new());
        Checker { program, global, def, node, bindings, scope, frame: Frame::default() }.definition()?;
    }
    Ok(())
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
}
