//! Pattern bindings and lazy patterns.
//!
//! Each variable is a thunk that selects a field from one shared record, in the form that the collector resolves
//! (Wadler, "Fixing some space leaks with a garbage collector", 1987). The record is the subject itself where the
//! pattern is a flat product, and otherwise a tuple of the variables that the whole match makes.

use super::Translator;
use super::binding::Level;
use super::pattern::{Binder, Pat};
use hsc_haskell_types::elaborated::{Expr, Pattern, Site, Var};
use hsc_il::{Atom, Con, Tail};
use hsc_matching::Emit;

impl<'m> Translator<'m> {
    pub(super) fn pattern_binding(&mut self, pattern: &'m Pattern, vars: &[Var], value: &'m Expr, level: Level) {
        let is_strict = matches!(pattern, Pattern::Bang(_));
        let pattern = self.pattern(pattern);
        if is_strict && level == Level::Local {
            return self.bind_now(pattern, vars, value);
        }
        if is_strict && level == Level::Recursive {
            let record = self.bind_through_tuple(pattern, vars, level, |this, it| this.subject(value, Some(it)));
            self.il.force(record);
            return;
        }
        match self.flat_product(&pattern) {
            Some((con, fields)) => {
                let record = self.lazy(value, level);
                self.bind_selectors(con, fields, record, level);
            }
            None => self.bind_nested(pattern, vars, level, |this, pattern| this.subject(value, Some(pattern))),
        }
    }

    pub(super) fn lazy_pattern(&mut self, source: &'m Pattern, subject: Atom) {
        let mut vars = Vec::new();
        self.pattern_vars(source, &mut vars);
        let pattern = self.pattern(source);
        match (self.flat_product(&pattern), pattern.as_binder()) {
            (Some((con, fields)), _) => self.bind_selectors(con, fields, subject, Level::Local),
            (_, Some(&Binder::Var(var))) => self.alias(var, subject),
            _ => self.bind_nested(pattern, &vars, Level::Local, |_, _| subject),
        }
    }

    /// The constructor, and the variable of each field that has one.
    fn flat_product(&self, pattern: &Pat<'m>) -> Option<(Con, Vec<(usize, Var)>)> {
        let Pat::Con(con, fields) = pattern else { return None };
        let named = fields.iter().enumerate().filter(|(_, field)| !matches!(field, Pat::Any));
        let var = |(index, field): (usize, &Pat)| match field.as_binder()? {
            Binder::Var(var) => Some((index, *var)),
            _ => None,
        };
        Some((*con, named.map(var).collect::<Option<_>>()?)).filter(|_| self.il.needs_no_test(*con))
    }

    fn bind_nested(
        &mut self,
        pattern: Pat<'m>,
        vars: &[Var],
        level: Level,
        subject: impl FnOnce(&mut Self, &Pat<'m>) -> Atom,
    ) {
        match *vars {
            [] => {}
            [var] => self.provide(var, level, |this| {
                this.delay(|this| {
                    let subject = subject(this, &pattern);
                    this.match_and_pack(subject, pattern, vars, |this, atoms| this.il.yield_value(atoms[0]))
                })
            }),
            _ => {
                self.bind_through_tuple(pattern, vars, level, subject);
            }
        }
    }

    /// Yields the thunk of the tuple.
    fn bind_through_tuple(
        &mut self,
        pattern: Pat<'m>,
        vars: &[Var],
        level: Level,
        subject: impl FnOnce(&mut Self, &Pat<'m>) -> Atom,
    ) -> Atom {
        let record = self.allocate(level, |this| {
            this.delay(|this| {
                let subject = subject(this, &pattern);
                this.match_to_tuple(subject, pattern, vars)
            })
        });
        let tuple = self.variables_tuple(vars);
        self.bind_selectors(tuple, vars.iter().copied().enumerate().collect(), record, level);
        record
    }

    fn bind_selectors(&mut self, con: Con, fields: Vec<(usize, Var)>, record: Atom, level: Level) {
        for (index, var) in fields {
            self.provide(var, level, |this| this.delay(|this| this.select_lazily(con, index, record)));
        }
    }

    pub(super) fn select_lazily(&mut self, con: Con, index: usize, record: Atom) -> Tail {
        let record = self.il.force(record);
        let field = self.il.field(con, index, record);
        self.il.yield_value(field)
    }

    /// `let !p = e`, where `e` does not use the variables of `p`.
    fn bind_now(&mut self, pattern: Pat<'m>, vars: &[Var], value: &'m Expr) {
        let subject = self.strict(value);
        if let Pat::Force(inner) = &pattern
            && let Some(&Binder::Var(var)) = inner.as_binder()
        {
            return self.alias(var, subject);
        }
        let record = self.value_of(|this| this.match_to_tuple(subject, pattern, vars));
        let tuple = self.variables_tuple(vars);
        for (index, &var) in vars.iter().enumerate() {
            let field = self.il.field(tuple, index, record);
            self.alias(var, field);
        }
    }

    /// There is no tuple of one component, so a lone variable gets a pair.
    fn variables_tuple(&mut self, vars: &[Var]) -> Con {
        self.tuple(if vars.len() == 1 { 2 } else { vars.len() })
    }

    fn match_to_tuple(&mut self, subject: Atom, pattern: Pat<'m>, vars: &[Var]) -> Tail {
        let (tuple, unit) = (self.variables_tuple(vars), self.unit());
        self.match_and_pack(subject, pattern, vars, |this, mut atoms| {
            atoms.resize(this.field_types(tuple).len(), unit);
            Tail::Return(vec![this.il.construct(tuple, atoms)])
        })
    }

    fn match_and_pack(
        &mut self,
        subject: Atom,
        pattern: Pat<'m>,
        vars: &[Var],
        pack: impl FnOnce(&mut Self, Vec<Atom>) -> Tail,
    ) -> Tail {
        let success = |this: &mut Self| {
            let atoms = vars.iter().map(|&var| this.variable(var)).collect();
            pack(this, atoms)
        };
        self.rebinding(vars, |this| {
            this.or_else(
                |this, failure| this.match_one(subject, pattern, failure, success),
                |this| this.match_failure(Site::PatternBinding),
            )
        })
    }
}
