//! Declarations of values and exceptions, and those that only arrange scopes.

use super::Elaborator;
use super::pattern::Binders;
use super::scope::{Entries, Meaning, Namespace, Value};
use crate::syntax::ast::{self, Constant, DeclarationKind as Written, ExceptionBinding, Ident, PatternKind};
use crate::typed::{Constructor, Declaration, DeclarationKind, Expr, Pattern, Var};
use crate::types::{Bound, Ty, TyCon};
use cranelift_entity::EntityRef;
use hsc_diagnostics::{Diagnostic, Span};
use hsc_il::Name;
use std::rc::Rc;

type Binding = (ast::Pattern, ast::Expr);

impl Elaborator {
    pub(super) fn declarations(&mut self, written: &[ast::Declaration]) -> Vec<Declaration> {
        let mut checked = Vec::new();
        written.iter().for_each(|declaration| self.declaration(declaration, &mut checked));
        checked
    }

    fn declaration(&mut self, written: &ast::Declaration, out: &mut Vec<Declaration>) {
        match &*written.kind {
            Written::Values { variables, plain, recursive } => {
                out.extend(self.values(variables, plain, recursive, written.span));
            }
            Written::Exceptions(bindings) => out.extend(self.exceptions(bindings)),
            Written::Abstype(datatypes, body) => self.abstype(datatypes, body, out),
            Written::Local(hidden, visible) => {
                let mark = self.scope.mark();
                hidden.iter().for_each(|declaration| self.declaration(declaration, out));
                let entries = self.enclosed(visible, out);
                self.scope.leave(mark);
                self.scope.add_all(entries);
            }
            Written::Structure(Ident { name, .. }, body) => {
                let entries = self.enclosed(body, out);
                entries
                    .iter()
                    .for_each(|(member, it)| self.scope.add(Name::from(&format!("{name}.{member}")), it.clone()));
                self.scope.add(*name, Meaning::Structure(Rc::new(entries)));
            }
            Written::Types(bindings) => self.abbreviations(bindings),
            Written::Datatypes(datatypes) => self.datatypes(datatypes),
            Written::Replication(name, original) => self.replicate(*name, *original),
            Written::Open(structures) => structures.iter().for_each(|&structure| self.open(structure)),
        }
    }

    /// Checks declarations, and gives the names that they would add to the scope.
    pub(super) fn enclosed(&mut self, written: &[ast::Declaration], out: &mut Vec<Declaration>) -> Entries {
        let mark = self.scope.mark();
        written.iter().for_each(|declaration| self.declaration(declaration, out));
        self.scope.leave(mark)
    }

    fn open(&mut self, Ident { name, span }: Ident) {
        match self.scope.get(Namespace::Structure, name) {
            Some(Meaning::Structure(entries)) => self.scope.add_all(entries.to_vec()),
            _ => self.unbound(Namespace::Structure, name, span),
        }
    }

    fn recorded(&mut self, span: Span, check: impl FnOnce(&mut Self) -> DeclarationKind) -> Declaration {
        let (first_var, first_use) = (self.program.vars.next_key(), self.program.uses.len());
        Declaration { kind: check(self), first_var, uses: first_use..self.program.uses.len(), span }
    }

    fn values(&mut self, variables: &[Name], plain: &[Binding], recursive: &[Binding], span: Span) -> Vec<Declaration> {
        let (mark, first_undecided) = (self.scope.mark(), self.undecided.len());
        self.level += 1;
        let rigid = self.scope_type_variables(variables);
        let mut binders = Binders::default();
        let mut declarations: Vec<Declaration> = Vec::new();
        for binding in plain {
            declarations
                .push(self.recorded(binding.0.span.to(binding.1.span), |this| this.value(binding, &mut binders)));
        }
        if !recursive.is_empty() {
            declarations.push(self.recorded(span, |this| this.functions(recursive, &mut binders)));
        }
        self.level -= 1;
        self.scope.leave(mark);
        self.keep_undecided_monomorphic(first_undecided);
        self.generalise(&declarations);
        for (name, ty) in rigid {
            if self.program.types.as_variable(ty).is_some_and(|variable| variable.level <= self.level) {
                let error = Diagnostic::error(span, format!("the type variable `{name}` cannot be generalised here"));
                self.diagnostics
                    .push(error.note("only a value is polymorphic, and only in types that nothing outside it fixes"));
            }
        }
        self.enter(&binders.vars);
        self.scope.add_all(binders.aliases);
        declarations
    }

    /// Binds those that no outer declaration binds.
    fn scope_type_variables(&mut self, names: &[Name]) -> Vec<(Name, Ty)> {
        let mut rigid = Vec::new();
        for &name in names {
            if self.scope.ty(name).is_none() {
                let ty = self.program.types.variable(self.level, name.starts_with("''"), Bound::Rigid(name));
                self.add_type_variable(name, ty);
                rigid.push((name, ty));
            }
        }
        rigid
    }

    fn value(&mut self, (pattern, value): &Binding, binders: &mut Binders) -> DeclarationKind {
        let (ty, earlier) = (self.fresh(), binders.vars.len());
        let pattern = self.pattern(pattern, ty, binders);
        match (pattern, self.check(value, ty)) {
            (Pattern::Bind(var, inner), Expr::Fn(clauses)) if matches!(*inner, Pattern::Wildcard) => {
                DeclarationKind::Functions(vec![(var, clauses)])
            }
            (pattern, value) => DeclarationKind::Value { pattern, vars: binders.vars[earlier..].to_vec(), value },
        }
    }

    fn functions(&mut self, bindings: &[Binding], binders: &mut Binders) -> DeclarationKind {
        let vars: Vec<Var> = bindings.iter().map(|(pattern, _)| self.function_name(pattern, binders)).collect();
        self.enter(&vars);
        self.scope.add_all(binders.aliases.clone());
        let function = |((_, value), var): (&Binding, Var)| match self.check(value, self.program.vars[var].ty) {
            Expr::Fn(clauses) => Some((var, clauses)),
            _ => {
                self.error(value.span, "the right side of `val rec` must be a `fn`".into());
                None
            }
        };
        DeclarationKind::Functions(bindings.iter().zip(vars).filter_map(function).collect())
    }

    fn function_name(&mut self, pattern: &ast::Pattern, binders: &mut Binders) -> Var {
        let (span, ty) = (pattern.span, self.fresh());
        match &*pattern.kind {
            &PatternKind::Identifier(name) => self.binder(Ident { name, span }, ty, binders),
            PatternKind::Typed(inner, written) => {
                let (var, written) = (self.function_name(inner, binders), self.ty(written));
                self.expect(span, self.program.vars[var].ty, written);
                var
            }
            PatternKind::Layered(alias, inner) => {
                let var = self.function_name(inner, binders);
                binders.aliases.push((alias.name, Meaning::Value(Value::Var(var))));
                var
            }
            PatternKind::Wildcard => self.new_var(Name::default(), ty),
            _ => {
                self.error(span, "the left side of `val rec` must be a variable".into());
                self.new_var(Name::default(), ty)
            }
        }
    }

    fn keep_undecided_monomorphic(&mut self, first: usize) {
        let mut recent = self.undecided.split_off(first);
        recent.retain(|&(ty, _)| self.program.types.as_variable(ty).is_some());
        recent.iter().for_each(|&(ty, _)| self.program.types.keep_outside(ty, self.level));
        self.undecided.extend(recent);
    }

    fn generalise(&mut self, declarations: &[Declaration]) {
        let (types, infos) = (&mut self.program.types, &mut self.program.vars);
        for declaration in declarations {
            let (vars, is_value) = match &declaration.kind {
                DeclarationKind::Value { vars, value, .. } => (vars.clone(), value.is_nonexpansive()),
                DeclarationKind::Functions(functions) => (functions.iter().map(|(var, _)| *var).collect(), true),
                DeclarationKind::Exception(..) => continue,
            };
            let mut equalities = Vec::new();
            for ty in vars.iter().map(|&var| infos[var].ty) {
                if is_value {
                    types.generalise(ty, self.level, &mut equalities)
                } else {
                    types.keep_outside(ty, self.level)
                }
            }
            vars.iter().for_each(|&var| infos[var].equalities = equalities.clone());
        }
    }

    fn exceptions(&mut self, bindings: &[(Ident, ExceptionBinding)]) -> Vec<Declaration> {
        let (mut declarations, mut entries) = (Vec::new(), Entries::new());
        self.check_constructor_names(bindings.iter().map(|(name, _)| *name).collect());
        for (Ident { name, span }, binding) in bindings {
            match binding {
                ExceptionBinding::New(argument) => {
                    let argument = argument.as_ref().map(|argument| self.ty(argument));
                    let exception = self.named(TyCon::EXN);
                    let ty = argument.map_or(exception, |argument| self.function(argument, exception));
                    let tag = self.new_var(*name, ty);
                    declarations.push(
                        self.recorded(*span, |this| DeclarationKind::Exception(tag, this.tag_number(tag, *span))),
                    );
                    let constructor = Constructor::Exception { tag, has_argument: argument.is_some() };
                    entries.push((*name, Meaning::Value(Value::Constructor(constructor, ty))));
                }
                ExceptionBinding::Alias(original) => match self.scope.value(original.name) {
                    Some(it @ Value::Constructor(Constructor::Exception { .. }, _)) => {
                        entries.push((*name, Meaning::Value(it)))
                    }
                    _ => self.error(original.span, format!("`{}` is not an exception", original.name)),
                },
            }
        }
        self.scope.add_all(entries);
        declarations
    }

    /// A declaration inside a value may run many times, and makes a new exception each time.
    fn tag_number(&mut self, tag: Var, span: Span) -> Expr {
        if self.level == 0 {
            return Expr::Constant(Constant::Int(tag.index().into()), self.named(TyCon::INT), span);
        }
        let (fresh, _) = self.identifier(Name::from("Runtime.freshTag"), span);
        Expr::Apply(Box::new(fresh), Box::new(Expr::Record(Vec::new())), span)
    }
}
