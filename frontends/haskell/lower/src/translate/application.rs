//! Applications, of functions and of constructors.

use super::Translator;
use super::binding::Level;
use super::data::Constructor;
use hsc_haskell_types::elaborated::{Expr, Literal};
use hsc_il::{Atom, Con, Tail, TypeId};
use hsc_matching::Emit;

/// An expression with its deferred parts looked up, its newtypes removed and its arguments gathered.
pub(super) enum Form<'m> {
    /// A constructor with all its arguments.
    Construct(Con, Vec<&'m Expr>),
    /// A head, and the arguments of each of one or more calls.
    Apply(&'m Expr, Vec<Vec<&'m Expr>>),
    Other(&'m Expr),
}

/// Arguments, and whether they are the dictionaries of one context.
type Segment<'m> = (&'m [Expr], bool);

impl<'m> Translator<'m> {
    pub(super) fn form(&mut self, mut head: &'m Expr) -> Form<'m> {
        // The last to be applied comes first.
        let mut segments: Vec<Segment> = Vec::new();
        loop {
            head = match head {
                Expr::Deferred(index) => &self.module.deferred[*index],
                Expr::Implicit(inner) => inner,
                Expr::App(function, args) | Expr::Instantiate(function, args) => {
                    segments.extend((!args.is_empty()).then_some((&args[..], matches!(head, Expr::Instantiate(..)))));
                    function
                }
                Expr::Con(name) => match (self.constructor(*name), segments.pop()) {
                    (Constructor::Newtype, None) => break,
                    (Constructor::Newtype, Some((args, _))) => {
                        segments.extend((args.len() > 1).then_some((&args[1..], false)));
                        &args[0]
                    }
                    (Constructor::Data(con), first) => {
                        let all = segments.into_iter().chain(first).rev().flat_map(|(args, _)| args);
                        return self.constructor_form(head, con, all.collect());
                    }
                },
                _ => break,
            }
        }
        if segments.is_empty() { Form::Other(head) } else { Form::Apply(head, calls(segments)) }
    }

    fn constructor_form(&self, head: &'m Expr, con: Con, args: Vec<&'m Expr>) -> Form<'m> {
        match args.len() {
            given if given == self.field_types(con).len() => Form::Construct(con, args),
            0 => Form::Other(head),
            _ => Form::Apply(head, vec![args]),
        }
    }

    pub(super) fn apply(&mut self, head: &'m Expr, calls: &[Vec<&'m Expr>]) -> Tail {
        let Some((last, earlier)) = calls.split_last() else {
            let head = self.unfolded(head);
            return self.tail(head);
        };
        let callee = self.value_of(|this| this.apply(head, earlier));
        let args = last.iter().map(|arg| self.lazy(arg, Level::Local)).collect();
        self.pure_call(callee, args)
    }

    /// Whether building this constructor evaluates nothing.
    pub(super) fn is_inert(&mut self, con: Con, args: &[&'m Expr]) -> bool {
        (0..args.len()).all(|index| self.field_types(con)[index] != TypeId::VALUE || self.is_constant_atom(args[index]))
    }

    fn is_constant_atom(&mut self, expr: &'m Expr) -> bool {
        match self.form(expr) {
            Form::Construct(_, args) => args.is_empty(),
            Form::Other(Expr::Literal(literal)) => self.literal(literal).is_some(),
            _ => false,
        }
    }

    pub(super) fn fields(&mut self, con: Con, args: &[&'m Expr], level: Level) -> Vec<Atom> {
        let field = |(index, &arg): (usize, &&'m Expr)| {
            if self.field_types(con)[index] == TypeId::VALUE { self.strict(arg) } else { self.component(arg, level) }
        };
        args.iter().enumerate().map(field).collect()
    }

    /// A lazy field. A string is shared, so that data made of literals is constant.
    pub(super) fn component(&mut self, expr: &'m Expr, level: Level) -> Atom {
        match self.form(expr) {
            Form::Other(Expr::Literal(Literal::String(text))) if !text.is_empty() => self.shared_string(text),
            _ => self.lazy(expr, level),
        }
    }
}

/// Class dictionaries get a call of their own. Implicit parameters join the ordinary arguments that follow.
fn calls(segments: Vec<Segment<'_>>) -> Vec<Vec<&Expr>> {
    let (mut calls, mut ordinary) = (Vec::new(), Vec::new());
    for (args, are_dictionaries) in segments.into_iter().rev() {
        let (dictionaries, rest): (Vec<_>, Vec<_>) =
            args.iter().partition(|arg| are_dictionaries && !matches!(arg, Expr::Implicit(_)));
        if !dictionaries.is_empty() {
            calls.extend([std::mem::take(&mut ordinary), dictionaries]);
        }
        ordinary.extend(rest);
    }
    calls.push(ordinary);
    calls.retain(|args| !args.is_empty());
    calls
}
