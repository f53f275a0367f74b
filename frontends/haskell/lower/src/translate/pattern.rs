//! Haskell's patterns as the match compiler's.

use super::Translator;
use super::binding::Level;
use super::data::Constructor;
use super::library::Known;
use super::literal::quoted;
use hsc_haskell_types::elaborated::{Expr, Literal, Pattern, ScopeId, Var};
use hsc_il::{Atom, Name, Prim};
use hsc_matching::{Emit, Matcher};

pub(super) type Pat<'m> = hsc_matching::Pat<Binder<'m>, View<'m>>;

pub(super) enum Binder<'m> {
    Var(Var),
    /// The dictionaries that are made from those of a constructor, which are bound by now.
    Scope(ScopeId),
    Lazy(&'m Pattern),
}

pub(super) enum View<'m> {
    Function(&'m Expr),
    EqualsNumber(Prim, Atom),
    EqualsString(&'m [u32]),
}

impl<'m> Translator<'m> {
    pub(super) fn pattern(&mut self, pattern: &'m Pattern) -> Pat<'m> {
        match pattern {
            Pattern::Wildcard => Pat::Any,
            Pattern::Bind(var, inner) => Pat::Bind(Binder::Var(*var), Box::new(self.pattern(inner))),
            Pattern::Literal(literal) => self.literal_pattern(literal),
            Pattern::Con { name, scope, arguments } => match self.constructor(*name) {
                Constructor::Newtype => self.pattern(&arguments[0]),
                Constructor::Data(con) => {
                    let mut fields = scope.map(|scope| self.dictionary_patterns(scope)).unwrap_or_default();
                    fields.extend(arguments.iter().map(|argument| self.pattern(argument)));
                    Pat::Con(con, fields)
                }
            },
            Pattern::Ordered(order, inner) => self.ordered_pattern(order, inner),
            Pattern::Lazy(inner) => Pat::var(Binder::Lazy(inner)),
            Pattern::Bang(inner) => Pat::Force(Box::new(self.pattern(inner))),
            Pattern::View(function, inner) => Pat::view(View::Function(function), self.pattern(inner)),
            Pattern::Deferred(index) => self.pattern(&self.module.deferred_patterns[*index]),
        }
    }

    fn ordered_pattern(&mut self, order: &[usize], inner: &'m Pattern) -> Pat<'m> {
        let pattern = self.pattern(inner);
        let (Pat::Con(_, fields), Pattern::Con { arguments, .. }) = (&pattern, inner) else { return pattern };
        if fields.iter().all(|field| matches!(field, Pat::Any) || field.as_binder().is_some()) {
            return pattern;
        }
        let dictionaries = fields.len() - arguments.len();
        Pat::Ordered((0..dictionaries).chain(order.iter().map(|at| dictionaries + at)).collect(), Box::new(pattern))
    }

    fn dictionary_patterns(&self, scope: ScopeId) -> Vec<Pat<'m>> {
        let parameters = &self.module.scopes[scope].parameters;
        let pattern = |(index, &parameter)| {
            let rest = if index + 1 == parameters.len() { Pat::var(Binder::Scope(scope)) } else { Pat::Any };
            Pat::Bind(Binder::Var(Var::Local(parameter)), Box::new(rest))
        };
        parameters.iter().enumerate().map(pattern).collect()
    }

    fn literal_pattern(&mut self, literal: &'m Literal) -> Pat<'m> {
        let number = |prim, atom, text: String| Pat::Literal(Name::from(&text), View::EqualsNumber(prim, atom));
        let test = match literal {
            Literal::Int(value) => return Pat::Int(*value),
            Literal::Char(code) => return Pat::Int((*code).into()),
            Literal::Address(_) => unreachable!("the checker refuses this pattern"),
            Literal::String(text) if text.is_empty() => return Pat::Con(self.nil(), Vec::new()),
            Literal::String(text) => Pat::Literal(quoted(text), View::EqualsString(text)),
            Literal::Integer(value) => number(Prim::IntegerEq, Atom::integer(value), value.to_string()),
            // Adding zero gives the two zeros, which are equal, one name.
            Literal::Float(value) => number(Prim::FloatEq, Atom::float(*value), format!("{:?}", value + 0.0)),
            Literal::Double(value) => number(Prim::DoubleEq, Atom::double(*value), format!("{:?}", value + 0.0)),
        };
        Pat::Force(Box::new(test))
    }

    /// The variables of a pattern, with the dictionaries that it brings into scope left out.
    pub(super) fn pattern_vars(&self, pattern: &Pattern, vars: &mut Vec<Var>) {
        match pattern {
            Pattern::Wildcard | Pattern::Literal(_) => {}
            Pattern::Bind(var, inner) => {
                vars.push(*var);
                self.pattern_vars(inner, vars);
            }
            Pattern::Con { arguments, .. } => arguments.iter().for_each(|argument| self.pattern_vars(argument, vars)),
            Pattern::Ordered(_, inner) | Pattern::Lazy(inner) | Pattern::Bang(inner) | Pattern::View(_, inner) => {
                self.pattern_vars(inner, vars)
            }
            Pattern::Deferred(index) => self.pattern_vars(&self.module.deferred_patterns[*index], vars),
        }
    }

    /// What to match a pattern against: a thunk would be of no use where the match starts by forcing it.
    pub(super) fn subject(&mut self, expr: &'m Expr, pattern: Option<&Pat<'m>>) -> Atom {
        if pattern.is_some_and(Pat::is_strict) { self.strict(expr) } else { self.lazy(expr, Level::Local) }
    }
}

impl<'m> Matcher<Binder<'m>, View<'m>> for Translator<'m> {
    fn bind(&mut self, binder: &Binder<'m>, subject: Atom) {
        match *binder {
            Binder::Var(var) => self.alias(var, subject),
            Binder::Scope(scope) => self.enter(scope),
            Binder::Lazy(pattern) => self.lazy_pattern(pattern, subject),
        }
    }

    fn view(&mut self, view: &View<'m>, subject: Atom) -> Atom {
        match *view {
            View::Function(function) => self.allocate(Level::Local, |this| {
                this.delay(|this| {
                    let function = this.strict(function);
                    this.pure_call(function, vec![subject])
                })
            }),
            View::EqualsNumber(prim, number) => self.il.prim(prim, vec![subject, number]),
            View::EqualsString(text) => {
                let (equals, string) = (self.known(Known::EqString), self.shared_string(text));
                self.value_of(|this| this.pure_call(equals, vec![subject, string]))
            }
        }
    }
}
