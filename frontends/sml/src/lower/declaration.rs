//! Declarations.

use super::Lowerer;
use crate::typed::{Declaration, DeclarationKind, Expr, Match, Pattern, Var};
use hsc_il::{Atom, Op, Tail};
use hsc_matching::Emit;

impl<'p> Lowerer<'p> {
    pub(super) fn top_declaration(&mut self, declaration: &'p Declaration) {
        let is_known = |var: &Var| *var >= declaration.first_var || self.bound[var].as_var().is_none();
        let is_closed = self.program.uses[declaration.uses.clone()].iter().all(is_known);
        self.declaration(declaration, is_closed);
    }

    /// Functions are made global if the declaration `is_closed`.
    pub(super) fn declaration(&mut self, declaration: &'p Declaration, is_closed: bool) {
        self.at(declaration.span, |this| match &declaration.kind {
            DeclarationKind::Exception(tag, number) => {
                let parts = vec![this.value(number), Atom::text(this.program.vars[*tag].name.as_bytes())];
                let atom = this.tuple(parts);
                this.alias(*tag, atom);
            }
            DeclarationKind::Functions(functions) => this.functions(functions, is_closed),
            DeclarationKind::Value { pattern, vars, value } => match vars.first() {
                Some(&var) if !this.program.vars[var].equalities.is_empty() => {
                    this.value_with_equalities(pattern, vars, value, is_closed);
                }
                Some(&var) if is_closed && value.is_nonexpansive() && pattern.is_variable() => {
                    this.global_value(var, value)
                }
                _ => this.bind_value(pattern, vars, value),
            },
        });
    }

    /// A value that holds a string cannot be a constant, so it is computed at its first use.
    fn global_value(&mut self, var: Var, value: &'p Expr) {
        let global = self.il.private_global(self.program.vars[var].name);
        self.is_constant = true;
        let definition = self.define(global, |this| this.delay(|this| this.tail(value)));
        let constant = match &definition.op {
            Op::Delay(delay) if let (&[], Tail::Return(atoms)) = (&delay.body.stmts[..], &delay.body.tail) => {
                Some(atoms[0])
            }
            _ => None,
        };
        self.is_constant = false;
        self.thunks.extend(constant.is_none().then_some(var));
        self.bound.insert(var, constant.unwrap_or(global.into()));
    }

    /// A `fn` that is part of a top-level constant is a global.
    pub(super) fn closure(&mut self, clauses: &'p Match) -> Atom {
        if !std::mem::take(&mut self.is_constant) {
            let function = self.match_function(clauses);
            return self.il.bind(function);
        }
        let global = self.il.anonymous_global();
        self.define(global, |this| this.match_function(clauses));
        self.is_constant = true;
        global.into()
    }

    fn functions(&mut self, functions: &'p [(Var, Match)], is_closed: bool) {
        for (var, clauses) in functions {
            let atom = self.reserve(*var, is_closed);
            self.bound.insert(*var, atom);
            self.arities.insert(*var, clauses.clauses[0].patterns.len());
        }
        let mut local = Vec::new();
        for (var, clauses) in functions {
            let build = |this: &mut Self| match this.program.vars[*var].equalities.len() {
                0 => this.match_function(clauses),
                _ => this.over_equalities(*var, |this| {
                    let function = this.match_function(clauses);
                    this.yield_op(function)
                }),
            };
            local.extend(self.fill(self.bound[var], build));
        }
        self.il.bind_recursive(local);
    }

    fn reserve(&mut self, var: Var, is_closed: bool) -> Atom {
        let name = self.program.vars[var].name;
        if is_closed { self.il.private_global(name).into() } else { self.il.var(name).into() }
    }

    /// Defines a reserved global, or yields the binding of a reserved variable.
    fn fill(&mut self, reserved: Atom, build: impl FnOnce(&mut Self) -> Op) -> Option<(hsc_il::Var, Op)> {
        if let Atom::Global(global) = reserved {
            self.define(global, build);
            return None;
        }
        Some((reserved.as_var()?, build(self)))
    }

    fn over_equalities(&mut self, var: Var, body: impl FnOnce(&mut Self) -> Tail) -> Op {
        self.over_dictionaries(&self.program.vars[var].equalities, body)
    }

    /// The value has no effects, so each variable can compute it afresh from its dictionaries.
    fn value_with_equalities(&mut self, pattern: &'p Pattern, vars: &[Var], value: &'p Expr, is_closed: bool) {
        let mut functions = Vec::new();
        for &var in vars {
            let reserved = self.reserve(var, is_closed);
            let binding = self.fill(reserved, |this| {
                this.over_equalities(var, |this| {
                    this.bind_value(pattern, vars, value);
                    Tail::Return(vec![this.bound[&var]])
                })
            });
            self.il.bind_recursive(binding.into_iter().collect());
            functions.push((var, reserved));
        }
        self.bound.extend(functions);
    }
}
