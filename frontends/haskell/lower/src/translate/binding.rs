//! Bindings of variables, at the top level and in `let`.

use super::Translator;
use hsc_haskell_syntax::ast::Inlining;
use hsc_haskell_types::elaborated::{Binding, Expr, Group, Var};
use hsc_il::{Atom, Inline, Op, Stmt};
use hsc_matching::Emit;

/// A local function marked `INLINE` is copied this often at most, as copies within copies multiply.
const MOST_COPIES: u32 = 100;

/// Where a binding is, which decides how its variables are given their values.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Level {
    Top,
    Local,
    /// In a recursive local group: its variables exist already, and everything must be an allocation.
    Recursive,
}

impl<'m> Translator<'m> {
    pub(super) fn groups(&mut self, groups: &'m [Group]) {
        groups.iter().for_each(|group| self.group(group));
    }

    pub(super) fn group(&mut self, group: &'m Group) {
        if !group.recursive {
            return group.bindings.iter().for_each(|binding| self.binding(binding, Level::Local));
        }
        let bindings = self.members(group);
        for &binding in &bindings {
            for var in binding.vars() {
                let reserved = self.il.var(var.name());
                self.bound.insert(var, reserved.into());
            }
            self.announce(binding);
        }
        let each = |this: &mut Self| bindings.iter().for_each(|binding| this.binding(binding, Level::Recursive));
        let (allocations, forces): (Vec<_>, Vec<_>) =
            self.collect(each).0.into_iter().partition(|stmt| matches!(stmt, Stmt::Let(_, op) if op.is_allocation()));
        let pair = |stmt| if let Stmt::Let(vars, op) = stmt { Some((vars[0], op)) } else { None };
        self.il.bind_recursive(allocations.into_iter().filter_map(pair).collect());
        forces.into_iter().for_each(|stmt| self.il.push(stmt));
    }

    /// The bindings of a recursive group, with the dictionaries that are made from its local instances.
    fn members(&self, group: &'m Group) -> Vec<&'m Binding> {
        let mut members = Vec::new();
        for binding in &group.bindings {
            match *binding {
                Binding::Dictionaries(scope) => {
                    members.extend(self.module.scopes[scope].bindings.iter().flat_map(|it| &it.bindings))
                }
                _ => members.push(binding),
            }
        }
        members
    }

    /// Notes the functions among bindings that are not yet translated, so that calls need not force them.
    pub(super) fn announce(&mut self, binding: &'m Binding) {
        if let Binding::Value { var, value, .. } = binding
            && self.is_function(value)
        {
            let atom = self.variable(*var);
            self.il.assume_value(atom);
        }
    }

    pub(super) fn binding(&mut self, binding: &'m Binding, level: Level) {
        match binding {
            Binding::Value { var, value, inlining, span } => self.at(*span, |this| {
                this.provide(*var, level, |this| this.suspend(value, level));
                this.honour(*var, level, *inlining);
                if level == Level::Local && *inlining == Some(Inlining::Always) && this.is_function(value) {
                    this.unfoldings.insert(*var, (value, MOST_COPIES));
                }
            }),
            Binding::Pattern { pattern, vars, value, span } => {
                self.at(*span, |this| this.pattern_binding(pattern, vars, value, level));
            }
            Binding::Overloaded { scope, group } => self.overloaded(*scope, group, level),
            Binding::Dictionaries(_) => unreachable!("its group stands in for it"),
        }
    }

    /// What to call in place of `head`. The optimiser always inlines a function that has one use.
    pub(super) fn unfolded(&mut self, head: &'m Expr) -> &'m Expr {
        let Expr::Var(var) = head else { return head };
        let Some((value, copies @ 1..)) = self.unfoldings.get_mut(var) else { return head };
        *copies -= 1;
        value
    }

    /// Only globals carry pragmas in the IL.
    pub(super) fn honour(&mut self, var: Var, level: Level, inlining: Option<Inlining>) {
        if let (Var::Global(name), Level::Top, Some(inlining)) = (var, level, inlining) {
            let global = self.global(name);
            self.il.program.globals[global].inline = match inlining {
                Inlining::Always => Inline::Always,
                Inlining::Never => Inline::Never,
            };
        }
    }

    /// Gives a variable its value: a copy or an allocation.
    pub(super) fn provide(&mut self, var: Var, level: Level, build: impl FnOnce(&mut Self) -> Op) {
        match (level, var, self.bound.get(&var).copied()) {
            (Level::Top, Var::Global(name), _) => {
                self.define_global(name, build);
            }
            (Level::Recursive, _, Some(Atom::Var(reserved))) => {
                let op = match build(self) {
                    Op::Copy(atom) => self.delay(|this| this.il.yield_value(atom)),
                    op => op,
                };
                self.il.bind_to(reserved, op);
            }
            _ => {
                let atom = self.allocate(Level::Local, build);
                self.alias(var, atom);
            }
        }
    }

    pub(super) fn alias(&mut self, var: Var, atom: Atom) {
        self.il.suggest_name(atom, var.name());
        self.bound.insert(var, atom);
    }

    /// Names a copy or an allocation.
    pub(super) fn allocate(&mut self, level: Level, build: impl FnOnce(&mut Self) -> Op) -> Atom {
        if level == Level::Top {
            let global = self.il.anonymous_global();
            self.define(global, build);
            return global.into();
        }
        match build(self) {
            Op::Copy(atom) => atom,
            Op::Construct(con, fields) => self.il.construct(con, fields),
            op => self.il.bind(op),
        }
    }

    /// Lets `translate` bind these variables to other atoms for a while.
    pub(super) fn rebinding<T>(&mut self, vars: &[Var], translate: impl FnOnce(&mut Self) -> T) -> T {
        let outer: Vec<_> = vars.iter().map(|var| self.bound.get(var).copied()).collect();
        let result = translate(self);
        for (&var, atom) in vars.iter().zip(outer) {
            match atom {
                Some(atom) => self.bound.insert(var, atom),
                None => self.bound.remove(&var),
            };
        }
        result
    }
}
