//! Abstraction over dictionaries.
//!
//! Class dictionaries get a lambda of their own, which the specialiser removes. Implicit parameters, call stacks
//! among them, differ from call to call, so they come after the dictionaries as ordinary parameters.

use super::Translator;
use super::application::Form;
use super::binding::Level;
use hsc_haskell_types::elaborated::{Binding, Expr, Group, Local, ScopeId, Var};
use hsc_il::{Atom, Op, Tail};
use hsc_matching::Emit;

impl<'m> Translator<'m> {
    /// The class dictionaries of a scope, and its implicit parameters.
    fn parameters(&self, scope: ScopeId) -> (Vec<Local>, Vec<Local>) {
        self.module.scopes[scope].parameters.iter().partition(|parameter| !parameter.name.starts_with('?'))
    }

    pub(super) fn receive(&mut self, parameters: &[Local], args: &[Atom]) {
        parameters.iter().zip(args).for_each(|(&parameter, &arg)| self.alias(Var::Local(parameter), arg));
    }

    pub(super) fn enter(&mut self, scope: ScopeId) {
        self.groups(&self.module.scopes[scope].bindings);
    }

    pub(super) fn abstraction(&mut self, scope: ScopeId, body: &'m Expr) -> Op {
        let (dictionaries, implicit) = self.parameters(scope);
        match self.form(body) {
            Form::Other(Expr::Function(matches)) if !implicit.is_empty() => {
                self.under(&dictionaries, |this| this.match_function(&implicit, Some(scope), matches))
            }
            _ => self.abstract_over(scope, |this| this.tail(body)),
        }
    }

    fn abstract_over(&mut self, scope: ScopeId, body: impl FnOnce(&mut Self) -> Tail) -> Op {
        let (dictionaries, implicit) = self.parameters(scope);
        let inside = |this: &mut Self, parameters: &[Local], args: &[Atom]| {
            this.receive(parameters, args);
            this.enter(scope);
            body(this)
        };
        if implicit.is_empty() {
            return self.dictionary_function(dictionaries.len(), |this, args| inside(this, &dictionaries, args));
        }
        self.under(&dictionaries, |this| this.function(implicit.len(), |this, args| inside(this, &implicit, args)))
    }

    /// A function, beneath a lambda for the dictionaries if there are any.
    fn under(&mut self, dictionaries: &[Local], function: impl FnOnce(&mut Self) -> Op) -> Op {
        if dictionaries.is_empty() {
            return function(self);
        }
        self.dictionary_function(dictionaries.len(), |this, args| {
            this.receive(dictionaries, args);
            let function = function(this);
            Tail::Return(vec![this.il.bind(function)])
        })
    }

    /// Applies a function to the parameters of a scope that has been entered.
    fn pass_on(&mut self, function: Atom, scope: ScopeId) -> Tail {
        let (dictionaries, implicit) = self.parameters(scope);
        let mut atoms = |all: Vec<Local>| all.into_iter().map(|it| self.variable(Var::Local(it))).collect::<Vec<_>>();
        let (dictionaries, implicit) = (atoms(dictionaries), atoms(implicit));
        match (dictionaries.is_empty(), implicit.is_empty()) {
            (_, true) => self.pure_call(function, dictionaries),
            (true, _) => self.pure_call(function, implicit),
            _ => {
                let function = self.value_of(|this| this.pure_call(function, dictionaries));
                self.pure_call(function, implicit)
            }
        }
    }

    pub(super) fn at_own_dictionaries(&mut self, var: Var) -> Tail {
        let function = self.variable(var);
        self.pass_on(function, self.monomorphic[&var])
    }

    pub(super) fn overloaded(&mut self, scope: ScopeId, group: &'m Group, level: Level) {
        let vars: Vec<Var> = group.bindings.iter().flat_map(Binding::vars).collect();
        let mut is_function = |it: &'m Binding| matches!(it, Binding::Value { value, .. } if self.is_function(value));
        if level == Level::Top && (group.bindings.iter().all(&mut is_function) || is_one_variable(group)) {
            return self.overloaded_globals(scope, group, &vars);
        }
        if let [var] = vars[..] {
            return self.provide(var, level, |this| this.tie(scope, group, &vars, |_, atoms| atoms[0]));
        }
        let tuple = self.tuple(vars.len());
        let all =
            self.allocate(level, |this| this.tie(scope, group, &vars, |this, atoms| this.il.construct(tuple, atoms)));
        for (index, &var) in vars.iter().enumerate() {
            let select = |this: &mut Self| {
                let all = this.value_of(|this| this.pass_on(all, scope));
                this.select_lazily(tuple, index, all)
            };
            self.provide(var, level, |this| this.abstract_over(scope, select));
        }
    }

    /// Defines functions as if each had a signature: they pass the dictionaries on when they call each other.
    fn overloaded_globals(&mut self, scope: ScopeId, group: &'m Group, vars: &[Var]) {
        self.monomorphic.extend(vars.iter().map(|&var| (var, scope)));
        for binding in &group.bindings {
            if let Binding::Value { var, value, inlining, span } = binding {
                self.at(*span, |this| this.provide(*var, Level::Top, |this| this.abstraction(scope, value)));
                self.honour(*var, Level::Top, *inlining);
            }
        }
        self.monomorphic.clear();
    }

    /// A function of the dictionaries that binds the whole group, and returns something made of its variables.
    fn tie(
        &mut self,
        scope: ScopeId,
        group: &'m Group,
        vars: &[Var],
        pack: impl FnOnce(&mut Self, Vec<Atom>) -> Atom,
    ) -> Op {
        self.rebinding(vars, |this| {
            this.abstract_over(scope, |this| {
                this.group(group);
                let atoms = vars.iter().map(|&var| this.variable(var)).collect();
                let packed = pack(this, atoms);
                this.il.yield_value(packed)
            })
        })
    }
}

fn is_one_variable(group: &Group) -> bool {
    !group.recursive && matches!(group.bindings[..], [Binding::Value { .. }])
}
