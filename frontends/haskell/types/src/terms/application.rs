//! Applications, taken whole: the head's type is instantiated for all the arguments and meets the expected type
//! before any argument is checked, so that a mismatch is reported at the argument.

use super::placeholder;
use crate::elaborated::{Expr, Var};
use crate::state::{Call, Cause, Checker, Origin};
use crate::{Mode, Substitution, Type, ValueSort, generated_name};
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::{self, ExprKind, Namespace};
use smallvec::SmallVec;

#[derive(Clone, Copy)]
pub(super) enum Argument<'e> {
    Value(&'e ast::Expr),
    Type(&'e ast::Type),
}

/// What becomes of an application's result.
#[derive(Clone, Copy)]
enum Use {
    At(Type),
    /// Likewise, by `VariantSubsumption`.
    Adapted(Type),
    /// Likewise, within `check_deeply_skolemised`.
    Skolemised(Type),
    Uninstantiated,
}

/// Something that the head is applied to.
enum Step<'e> {
    Value(&'e ast::Expr, Type),
    /// An argument that was checked ahead of its turn.
    Checked(Expr),
    /// With their predicates.
    Dictionaries(Vec<(Type, Expr)>),
}

struct Spine<'e> {
    steps: SmallVec<[Step<'e>; 4]>,
    ty: Type,
    /// Of the head, which its constraints are blamed on.
    origin: Origin,
}

impl Spine<'_> {
    /// The type at which the head is used.
    fn instantiated(&self) -> Type {
        let parameter = |step: &Step| if let Step::Value(_, ty) = step { Some(*ty) } else { None };
        Type::functions(self.steps.iter().filter_map(parameter), self.ty)
    }
}

impl Checker<'_> {
    /// A variable or constructor, and its type.
    pub fn variable(&mut self, name: &ast::Name) -> (Expr, Type) {
        if let Some(typing) = self.variables.get(&name.target).filter(|_| !ast::is_constructor(&name.text)) {
            return (Expr::Var(Var::of(name)), typing.ty);
        }
        let value = name.as_global().and_then(|global| self.env.value(global));
        let why = match value.as_ref().map(|value| (&value.sort, value.ty)) {
            Some((ValueSort::Constructor { .. }, Some(ty))) => return (Expr::Con(name.global()), ty),
            Some((ValueSort::PatternSynonym { .. }, Some(ty))) => {
                return (Expr::global(generated_name("b", name.global(), Namespace::Value)), ty);
            }
            Some((_, Some(ty))) => return (Expr::global(name.global()), ty),
            Some((ValueSort::PatternSynonym { .. }, None)) => "it is a pattern synonym that only matches",
            Some((_, None)) => "its type has a hidden variable; match on the constructor instead",
            None => "its type is not known here; give it a signature",
        };
        self.report(Diagnostic::error(name.span, format!("`{name}` cannot be used in an expression")).label(why));
        (placeholder(), self.fresh())
    }

    pub(super) fn apply_known(&mut self, name: &str, arguments: Vec<Argument>, expected: Type, span: Span) -> Expr {
        let Some(function) = self.known_value(name, span) else { return placeholder() };
        self.check_application(&ast::Expr::named(ast::Name::of_global(function, span)), arguments, expected, span)
    }

    /// The head of an application and all its arguments. `f $ x` is `f x`, so `x` may be polymorphic.
    pub(super) fn flatten<'e>(
        &self,
        head: &'e ast::Expr,
        mut arguments: Vec<Argument<'e>>,
    ) -> (&'e ast::Expr, Vec<Argument<'e>>) {
        match (&head.kind, &arguments[..]) {
            (ExprKind::App(function, inner), _) => {
                let borrowed = |argument: &'e ast::Argument| match argument {
                    ast::Argument::Value(value) => Argument::Value(value),
                    ast::Argument::Type(ty) => Argument::Type(ty),
                };
                arguments.splice(..0, inner.iter().map(borrowed));
                self.flatten(function, arguments)
            }
            (ExprKind::Var(name), &[Argument::Value(function), Argument::Value(_), ..])
                if name.text == "$" && name.as_global().is_some_and(|it| self.known.value("$") == Some(it)) =>
            {
                arguments.remove(0);
                self.flatten(function, arguments)
            }
            _ => (head, arguments),
        }
    }

    fn looks_like_field_access(&self, head: &ast::Expr, arguments: &[Argument]) -> bool {
        let (ExprKind::Var(dot), [Argument::Value(left), Argument::Value(right)]) = (&head.kind, arguments) else {
            return false;
        };
        let ExprKind::Var(field) = &right.kind else { return false };
        let is_selector = |it: std::sync::Arc<crate::Value>| matches!(it.sort, ValueSort::Selector { .. });
        dot.text == "."
            && left.span.end + 1 == right.span.start
            && field.as_global().and_then(|global| self.env.value(global)).is_some_and(is_selector)
    }

    fn infer_head(&mut self, head: &ast::Expr) -> (Expr, Type, Cause) {
        match &head.kind {
            ExprKind::Var(name) if let Some(bracket) = self.brackets.current => {
                let (value, ty) = self.guest_variable(name, bracket);
                (value, ty, Cause::Use(name.text))
            }
            ExprKind::Var(name) | ExprKind::Con(name) => {
                let (value, ty) = self.variable(name);
                (value, ty, Cause::Use(name.text))
            }
            ExprKind::Annotated(inner, scheme) => {
                let ty = self.signature(scheme);
                let value = self.check_polymorphic(ty, scheme.body.span, |checker, ty| checker.check_rho(inner, ty));
                (value, ty, Cause::Syntax("this annotation"))
            }
            _ => {
                let (value, ty) = self.infer_expr(head);
                (value, ty, Cause::Syntax("this application"))
            }
        }
    }

    pub(super) fn check_application(
        &mut self,
        head: &ast::Expr,
        arguments: Vec<Argument>,
        expected: Type,
        span: Span,
    ) -> Expr {
        if let Some(calls) = self.composition_as_calls(head, &arguments, span) {
            return self.check_rho(&calls, expected);
        }
        if !self.has(Extension::VariantSubsumption) {
            return self.check_spine(head, arguments, Use::At(expected), span).0;
        }
        if !self.hides_generality(expected) {
            return self.check_spine(head, arguments, Use::Adapted(expected), span).0;
        }
        self.check_deeply_skolemised(expected, span, |checker, expected| {
            checker.check_spine(head, arguments, Use::Skolemised(expected), span).0
        })
    }

    /// The type keeps the quantifiers that come after the last argument.
    pub(super) fn infer_uninstantiated(&mut self, expr: &ast::Expr) -> (Expr, Type) {
        self.check_spine(expr, Vec::new(), Use::Uninstantiated, expr.span)
    }

    /// Likewise, but takes the dictionaries, so that a variable can stand for the value and it is computed once.
    pub(super) fn infer_named(&mut self, expr: &ast::Expr) -> (Expr, Type) {
        let (value, ty) = self.infer_uninstantiated(expr);
        if self.resolve(ty).split_forall().1.is_empty() {
            return (value, ty);
        }
        self.instantiate(value, ty, Origin::new(expr.span, Cause::Syntax("this expression")))
    }

    fn check_spine(&mut self, head: &ast::Expr, arguments: Vec<Argument>, usage: Use, span: Span) -> (Expr, Type) {
        let (head, mut arguments) = self.flatten(head, arguments);
        if self.looks_like_field_access(head, &arguments) {
            self.dotted_fields.push(span);
        }
        let flattened = self.flattened_bracket(head, &mut arguments);
        let (value, mut function, cause) = flattened.unwrap_or_else(|| self.infer_head(head));
        match usage {
            Use::Uninstantiated if arguments.iter().all(|it| matches!(it, Argument::Value(_))) => {
                function = self.with_quantifiers_placed(function)
            }
            Use::Adapted(expected) if arguments.is_empty() => {
                function = self.packed_if_leaving(head, function, expected)
            }
            _ => {}
        }
        let mut spine = Spine { steps: SmallVec::new(), ty: function, origin: Origin::new(head.span, cause) };
        let value = self.extend_spine(value, &mut spine, &arguments, usage, span);
        if let Some(notes) = self.notes() {
            notes.places.push((head.span, spine.instantiated()));
        }
        let origin = Origin { span, ..spine.origin };
        let (mut adaptation, mut deep) = (None, None);
        match usage {
            Use::At(expected) if self.needs_deep_subsumption(spine.ty, expected) => deep = Some(expected),
            Use::At(expected) => self.unify(spine.ty, expected, span),
            Use::Adapted(expected) => adaptation = Some(self.adaptation(spine.ty, expected, origin)),
            Use::Skolemised(expected) => {
                let expected = self.open_parameters(spine.ty, expected, span);
                adaptation = Some(self.adaptation(spine.ty, expected, origin));
            }
            Use::Uninstantiated => {}
        }
        let call = self.watched_call(&value, &spine, span);
        let mut value = self.take_steps(value, &mut spine);
        if let Some(call) = call {
            let slot = self.out.deferred.push(value);
            self.calls.seen.insert(slot, call);
            value = Expr::Deferred(slot);
        }
        let value = match (adaptation, deep) {
            (Some(adaptation), _) => adaptation.apply(value),
            (None, Some(expected)) => self.subsume(value, spine.ty, expected, origin),
            (None, None) => value,
        };
        (value, spine.ty)
    }

    /// Gives each argument its step, and leaves the spine at the type of the result.
    fn extend_spine<'e>(
        &mut self,
        mut value: Expr,
        spine: &mut Spine<'e>,
        arguments: &[Argument<'e>],
        usage: Use,
        span: Span,
    ) -> Expr {
        let function = spine.ty;
        let count = arguments.iter().filter(|argument| matches!(argument, Argument::Value(_))).count();
        let arity = Origin::new(span, Cause::Arity { function, arguments: count, is_definition: false });
        let mut rest = arguments;
        loop {
            // The arguments so far may tell that the result is polymorphic.
            if self.has(Extension::ImpredicativeTypes)
                && self.resolve(spine.ty).as_meta().is_some()
                && !matches!(usage, Use::Adapted(expected) if rest.is_empty() && self.has_quantifier(expected))
            {
                value = self.take_steps(value, spine);
            }
            if rest.is_empty() && matches!(usage, Use::Uninstantiated) {
                break;
            }
            self.instantiate_spine(spine, &mut rest);
            let Some((&argument, after)) = rest.split_first() else { break };
            rest = after;
            match argument {
                Argument::Value(argument) => {
                    let (parameter, result) = self.split_function(spine.ty, &arity);
                    self.make_monomorphic(parameter);
                    spine.steps.push(Step::Value(argument, parameter));
                    spine.ty = result;
                }
                Argument::Type(argument) => self.report_unwanted_type(function, argument.span),
            }
        }
        value
    }

    /// Describes a call that a rule may be about, if all its dictionaries come before its arguments.
    fn watched_call(&self, head: &Expr, spine: &Spine, span: Span) -> Option<Call> {
        let (Expr::Var(Var::Global(head)) | Expr::Con(head)) = head else { return None };
        let mut call = Call { head: *self.calls.watched.get(head)?, ty: spine.ty, dictionaries: Vec::new(), span };
        for step in spine.steps.iter().rev() {
            match step {
                Step::Value(_, parameter) if call.dictionaries.is_empty() => {
                    call.ty = Type::function(*parameter, call.ty)
                }
                Step::Value(..) | Step::Checked(_) => return None,
                Step::Dictionaries(dictionaries) => {
                    for (predicate, dictionary) in dictionaries {
                        call.dictionaries.push((*predicate, dictionary.as_deferred()?));
                    }
                }
            }
        }
        Some(call)
    }

    fn take_steps(&mut self, value: Expr, spine: &mut Spine) -> Expr {
        if self.has(Extension::VariantSubsumption) && spine.steps.len() > 1 {
            for step in &mut spine.steps {
                if let Step::Value(argument, ty) = *step
                    && self.may_reveal_quantifier(argument)
                {
                    *step = Step::Checked(self.check_expr(argument, ty));
                }
            }
        }
        spine.steps.drain(..).fold(value, |value, step| match step {
            Step::Checked(argument) => value.apply([argument]),
            Step::Value(argument, ty) => value.apply([self.check_expr(argument, ty)]),
            Step::Dictionaries(dictionaries) => value.instantiate(dictionaries.into_iter().map(|it| it.1)),
        })
    }

    /// Removes the quantifiers at the top of the type, using up the type arguments that come next.
    fn instantiate_spine(&mut self, spine: &mut Spine, rest: &mut &[Argument]) {
        while self.resolve(spine.ty).is_forall() {
            let (binders, context, body) = self.resolve(spine.ty).split_forall();
            let mut substitution = Substitution::default();
            for binder in binders {
                let ty = match rest.split_first() {
                    Some((Argument::Type(source), after)) if binder.mode != Mode::Inferred => {
                        *rest = after;
                        self.type_argument(source, substitution.apply(binder.kind))
                    }
                    _ => self.fresh_for_instantiation(),
                };
                substitution.insert(binder.var, ty);
            }
            let scheme = self.resolve(spine.ty);
            self.relate_kinds(scheme, &substitution, spine.origin);
            if !context.is_empty() {
                let dictionaries =
                    context.iter().map(|&it| substitution.apply(it)).map(|it| (it, self.dictionary(it, spine.origin)));
                spine.steps.push(Step::Dictionaries(dictionaries.collect()));
            }
            spine.ty = substitution.apply(body);
        }
        if !rest.is_empty() && self.is_exists(spine.ty) {
            spine.ty = self.open_existentials(spine.ty, spine.origin.span);
            self.instantiate_spine(spine, rest);
        }
    }

    fn report_unwanted_type(&mut self, function: Type, span: Span) {
        let message = format!("a value of type {} takes no type argument here", self.show(function));
        self.report(
            Diagnostic::error(span, message).note("only the variables of a written signature can be given with `@`"),
        );
    }
}
