//! The errors for two types that cannot be made equal.

use super::Names;
use crate::state::{Cause, Checker, Origin, Rigidity};
use crate::{Contents, Shape, Type, wired};
use hsc_diagnostics::{Diagnostic, plural};

impl Checker<'_> {
    pub(super) fn mismatch(&mut self, left: Type, right: Type, origin: Origin, givens: &[Type]) -> Diagnostic {
        let (left, right, names) = (self.zonk(left), self.zonk(right), &mut Names::default());
        if let Some(message) = self.custom_error(wired::equality(left, right)) {
            return Diagnostic::error(origin.span, message);
        }
        let mut diagnostic = self.mismatch_headline(left, right, origin, names);
        if let Cause::Expression { found, expected } | Cause::Pattern { found, expected } = origin.cause
            && (self.zonk(found), self.zonk(expected)) != (left, right)
        {
            let (left, right) = (self.show_with(left, names), self.show_with(right, names));
            diagnostic = diagnostic.note(format!("{left} is not {right}"));
        }
        diagnostic = diagnostic.maybe_help(self.overloading_hint(origin));
        for (one, other) in [(left, right), (right, left)] {
            diagnostic = self.explain(diagnostic, one, other, names);
        }
        let equalities: Vec<Type> = givens.iter().copied().filter(|it| it.head() == wired::TYPES.equal).collect();
        self.with_givens(diagnostic, &equalities, names)
    }

    fn mismatch_headline(&mut self, left: Type, right: Type, origin: Origin, names: &mut Names) -> Diagnostic {
        let lacking = |checker: &mut Self, found: Type, expected: Type| {
            let arity = |ty: Type| ty.split_functions().0.len();
            arity(checker.zonk(found)).saturating_sub(arity(checker.zonk(expected)))
        };
        let (message, label, missing) = match origin.cause {
            Cause::Expression { found, expected } => {
                let missing = lacking(self, found, expected) * usize::from(right.head().as_con().is_some());
                let (found, expected) = (self.show_with(found, names), self.show_with(expected, names));
                (format!("expected {expected}, but found {found}"), format!("this has type {found}"), missing)
            }
            Cause::Pattern { found, expected } => {
                let (found, expected) = (self.show_with(found, names), self.show_with(expected, names));
                (
                    format!("expected a pattern for {expected}, but found one for {found}"),
                    format!("this matches {found}"),
                    0,
                )
            }
            Cause::Kind { ty, found, expected } => {
                let (missing, ty) = (lacking(self, found, expected), self.show_with(ty, names));
                let (found, expected) = (self.show_with(found, names), self.show_with(expected, names));
                (format!("expected the kind {expected}, but {ty} has kind {found}"), String::new(), missing)
            }
            Cause::OpenCode(variable) => (
                format!("this code is open, so it cannot be run or flattened: it mentions `{variable}`"),
                format!("`{variable}` is bound in another bracket, whose classifier would escape"),
                0,
            ),
            Cause::Arity { function, arguments, is_definition } => {
                let has = plural(self.zonk(function).split_functions().0.len(), "argument");
                let (function, arguments) = (self.show_with(function, names), plural(arguments, "argument"));
                let this = if is_definition { "is defined with" } else { "is applied to" };
                (format!("this {this} {arguments}, but its type {function} takes {has}"), String::new(), 0)
            }
            _ => {
                let (left, right) = (self.show_with(left, names), self.show_with(right, names));
                (format!("{left} must be the same type as {right}"), self.needed_by(origin, names), 0)
            }
        };
        let help = (missing > 0).then(|| format!("it may be missing {}", plural(missing, "argument")));
        Diagnostic::error(origin.span, message).label(label).maybe_help(help)
    }

    /// Says why `one` cannot be made into `other`, where that is not plain to see.
    pub(super) fn explain(&mut self, diagnostic: Diagnostic, one: Type, other: Type, names: &mut Names) -> Diagnostic {
        let (shown, other_shown) = (self.show_with(one, names), self.show_with(other, names));
        match *one.shape() {
            Shape::Meta(meta) if self.metas_of([other]).contains(&meta) => {
                diagnostic.note(format!("the type would be infinite: {shown} would have to be {other_shown}"))
            }
            Shape::Meta(meta) if self.has_skolem_below(other, self.metas[meta].level) => {
                diagnostic.note(format!("a type variable of {other_shown} would escape its scope"))
            }
            Shape::Meta(_) if other.has(Contents::FORALL) => {
                diagnostic.note(format!("the type variable {shown} cannot stand for a type with `forall`"))
            }
            Shape::Meta(_) => diagnostic
                .note(format!("{shown} cannot be inferred from inside a match that refines types"))
                .help("give the enclosing function a type signature"),
            Shape::Skolem(skolem) if let Some(place) = self.skolem_place(one) => match self.skolems[skolem].rigidity {
                Rigidity::Opened => {
                    diagnostic.related(place, format!("{shown} is the type that an `exists` hides, opened here"))
                }
                Rigidity::Hidden => diagnostic.related(place, format!("{shown} is a type that this pattern hides")),
                _ => diagnostic.related(place, format!("{shown} must stand for any type here")),
            },
            _ if one.as_layer().is_some() => diagnostic
                .note(format!("{shown} is one layer of a datatype, whose functor is not known here"))
                .help("`out` gives the top layer of a value, and `cata` folds over all of them"),
            Shape::Family(..) => diagnostic.note(format!("{shown} does not reduce")),
            _ => diagnostic,
        }
    }

    /// For a string or a list that is written where another type that has such literals is expected.
    fn overloading_hint(&mut self, origin: Origin) -> Option<String> {
        let (Cause::Expression { expected, .. } | Cause::Pattern { expected, .. }) = origin.cause else { return None };
        let (class, extension) = match self.sources.text(origin.span).chars().next()? {
            '"' => ("IsString", "OverloadedStrings"),
            '[' => ("IsList", "OverloadedLists"),
            _ => return None,
        };
        let expected = self.zonk(expected);
        let is_other = expected.head().as_con().is_some() && expected.head() != wired::TYPES.list;
        let mut instances = self.env.instances(self.known.ty(class)?);
        (is_other && instances.any(|it| it.head.arguments[0].head() == expected.head()))
            .then(|| format!("writing a `{}` this way needs the extension `{extension}`", expected.head()))
    }

    /// Adds advice to the errors in a composition that is written like `record.field`.
    pub fn suggest_record_dots(&mut self) {
        for diagnostic in self.diagnostics.iter_mut().filter(|it| it.is_error()) {
            if self.dotted_fields.iter().any(|span| span.covers(diagnostic.span)) {
                diagnostic.help = vec!["`record.field` needs the extension `OverloadedRecordDot`".into()];
            }
        }
    }
}
