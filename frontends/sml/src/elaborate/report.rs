//! The wording of errors about types and names.

use super::Elaborator;
use super::scope::Namespace;
use crate::types::{Bound, Mismatch, Node, Ty, Types};
use hsc_diagnostics::{Diagnostic, Span, did_you_mean};
use hsc_il::Name;

impl Elaborator {
    pub(super) fn expect(&mut self, span: Span, expected: Ty, found: Ty) {
        let Err(mismatch) = self.program.types.unify(expected, found) else { return };
        if [expected, found].iter().any(|&ty| self.program.types.is_too_large(ty)) {
            return self.too_large(span);
        }
        let mut printer = Printer { types: &self.program.types, variables: Vec::new() };
        let label = format!("expected `{}`, found `{}`", printer.show(expected, 0), printer.show(found, 0));
        let message = match mismatch {
            Mismatch::TooLarge => return self.too_large(span),
            Mismatch::Differ => "mismatched types".to_owned(),
            Mismatch::Circular => "this would need an infinite type".to_owned(),
            Mismatch::Escapes(ty) => {
                format!("the type `{}` would escape the scope of its declaration", printer.show(ty, 0))
            }
            Mismatch::NoEquality(ty) => format!("the type `{}` does not admit equality", printer.show(ty, 0)),
        };
        self.diagnostics.push(Diagnostic::error(span, message).label(label));
    }

    pub(super) fn too_large(&mut self, span: Span) {
        let note = format!("a type may have at most {} parts", crate::types::LARGEST_TYPE);
        self.diagnostics.push(Diagnostic::error(span, "this has a type that is too large").note(note));
    }

    pub(super) fn unbound(&mut self, namespace: Namespace, name: Name, span: Span) {
        let what = match namespace {
            Namespace::Value => "",
            Namespace::Type => "the type ",
            Namespace::Structure => "the structure ",
        };
        let near = did_you_mean(&name, self.scope.names(namespace));
        self.diagnostics.push(Diagnostic::error(span, format!("{what}`{name}` is not in scope")).maybe_help(near));
    }
}

struct Printer<'a> {
    types: &'a Types,
    /// Those named so far.
    variables: Vec<Ty>,
}

impl Printer<'_> {
    /// The context is 0 at the top, 1 to the left of an arrow, and 2 in a tuple or an application.
    fn show(&mut self, ty: Ty, context: u8) -> String {
        let (precedence, text) = match self.types.node(ty) {
            Node::Function(from, to) => (0, format!("{} -> {}", self.show(*from, 1), self.show(*to, 0))),
            Node::Record(fields) if fields.is_empty() => (2, "unit".to_owned()),
            Node::Record(fields) if is_tuple(fields) => (1, self.joined(&self.types.children(ty), " * ", 2)),
            Node::Record(fields) => (2, format!("{{{}}}", self.fields(fields))),
            Node::Apply(tycon, arguments) => {
                let name = self.types.tycons[*tycon].name;
                match arguments[..] {
                    [] => (2, name.to_string()),
                    [only] => (2, format!("{} {name}", self.show(only, 2))),
                    _ => (2, format!("({}) {name}", self.joined(arguments, ", ", 0))),
                }
            }
            Node::Variable(variable) => {
                (2, self.variable(self.types.resolve(ty), &variable.bound, variable.needs_equality))
            }
            Node::Link(next) => return self.show(next.get(), context),
        };
        if precedence < context { format!("({text})") } else { text }
    }

    fn variable(&mut self, ty: Ty, bound: &Bound, needs_equality: bool) -> String {
        match bound {
            Bound::Rigid(name) => name.to_string(),
            Bound::Overloaded(choices) => self.types.tycons[choices[0]].name.to_string(),
            Bound::Fields(fields) => format!("{{{}, ...}}", self.fields(fields)),
            Bound::Any => {
                let index = self.variables.iter().position(|&known| known == ty).unwrap_or(self.variables.len());
                self.variables.extend((index == self.variables.len()).then_some(ty));
                // From the end of the alphabet, away from the source's own.
                let letter = char::from(b'z' - (index % 26) as u8);
                format!("{}{}", if needs_equality { "''" } else { "'" }, letter.to_string().repeat(index / 26 + 1))
            }
        }
    }

    fn joined(&mut self, all: &[Ty], separator: &str, context: u8) -> String {
        all.iter().map(|&ty| self.show(ty, context)).collect::<Vec<_>>().join(separator)
    }

    fn fields(&mut self, fields: &[(Name, Ty)]) -> String {
        fields.iter().map(|(label, ty)| format!("{label} : {}", self.show(*ty, 0))).collect::<Vec<_>>().join(", ")
    }
}

fn is_tuple(fields: &[(Name, Ty)]) -> bool {
    fields.len() > 1 && fields.iter().zip(1..).all(|((label, _), index)| label.parse() == Ok(index))
}
