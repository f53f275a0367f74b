//! Brackets and escapes, which change the namespace of variables. See Note [Guest names].

use super::Renamer;
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::*;

impl Renamer<'_> {
    pub(super) fn staged(&mut self, staged: &mut Staged, span: Span) {
        let outer = self.locals.depth;
        match &mut staged.mark {
            StageMark::Bracket { first_local } => {
                *first_local = LocalId(self.locals.count());
                self.locals.depth += 1;
            }
            StageMark::Escape if outer == 0 => self.error(span, "the escape `~~` belongs inside code brackets"),
            StageMark::Persist if outer == 0 => self.error(span, "the persistence `%%` belongs inside code brackets"),
            StageMark::Escape | StageMark::Persist => self.locals.depth -= 1,
        }
        self.expr(&mut staged.body);
        self.locals.depth = outer;
    }

    /// Whether this is a variable inside brackets. Constructors and types are the same at every depth.
    pub(super) fn is_guest_variable(&self, name: &Name, namespace: Namespace) -> bool {
        self.locals.depth > 0 && namespace == Namespace::Value && !is_constructor(&name.text)
    }

    /// What a variable inside brackets means. If that is a guest name, the variable takes its text.
    pub(super) fn resolve_guest(&mut self, name: &mut Name) -> Result<Option<Target>, Box<Diagnostic>> {
        let (guest, depth) = (Name { text: guest_name(&name.text), ..*name }, self.locals.depth);
        let local = |text, depth| self.locals.find_at(text, depth).filter(|_| name.qualifier().is_none());
        let (plain, bracketed) = (local(name.text, depth), local(guest.text, depth - 1));
        // Of two locals in scope, the later is the inner.
        if plain > bracketed {
            return Ok(plain.map(Target::Local));
        }
        let found = match bracketed {
            Some(local) => Some(Target::Local(local)),
            None => self.top.resolve(&guest, Namespace::Value)?.map(Target::Global),
        };
        if found.is_some() {
            name.text = guest.text;
        }
        Ok(found)
    }

    /// The error for a variable that is in scope only at another depth.
    pub(super) fn at_wrong_depth(&self, name: &Name) -> Option<Diagnostic> {
        if !self.has(Extension::ModalTypes) {
            return None;
        }
        let here = self.locals.depth;
        let local = self.locals.find_at_any_depth(name.text).filter(|_| name.qualifier().is_none());
        let (depth, binder) = match local {
            Some((depth, local)) => (depth, self.locals.get(local).name.span),
            None if self.top.has_variable(name) => (0, Span::NOWHERE),
            None if self.top.has_variable(&Name { text: guest_name(&name.text), ..*name }) => (1, Span::NOWHERE),
            None => return None,
        };
        let written = if is_operator(&name.text) { format!("({name})") } else { name.to_string() };
        let help = match depth.abs_diff(here) as usize {
            steps if depth < here => {
                let marks = "%%".repeat(steps);
                format!("write `{marks}{written}` for its value, or `~~{written}` if it is code")
            }
            steps => {
                format!("write `{}{written}{}` for code that mentions it", "<[ ".repeat(steps), " ]>".repeat(steps))
            }
        };
        let error = Diagnostic::error(name.span, format!("the variable `{name}` is not in scope at this depth"))
            .label(format!("this is at depth {here}, and `{name}` is bound at depth {depth}"));
        Some(error.related(binder, "it is bound here").help(help))
    }

    /// Generalised arrows call their tensor `(**)`. So an operator that is no type in scope is a type variable.
    pub(super) fn is_operator_type_variable(&mut self, name: &Name) -> bool {
        self.has(Extension::ModalTypes)
            && name.target == Target::Unresolved { qualifier: None }
            && !is_constructor(&name.text)
            && name.text != "~"
            && matches!(self.top.resolve(name, Namespace::Type), Ok(None))
    }
}
