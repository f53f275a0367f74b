//! Patterns. A constructor that hides types or holds dictionaries opens a frame, which stays open for the patterns
//! to its right and for what they guard; the caller closes it.

use crate::elaborated::{Expr, Pattern, ScopeId, Var};
use crate::state::{Cause, Checker, Origin, Rigidity, Typing};
use crate::{Constructor, Mode, Substitution, Type, ValueSort, generated_name, wired};
use hsc_diagnostics::{Diagnostic, Span, plural};
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::{self, Global, Namespace, PatternKind, Target};
use rustc_hash::FxHashMap;

/// The types that the variables of a pattern binding already have. Other patterns give their variables types.
pub(super) type Binders<'b> = Option<&'b FxHashMap<Target, Type>>;

#[derive(Clone, Copy)]
enum Arguments<'p> {
    Positional(&'p [ast::Scheme], &'p [ast::Pattern]),
    Labelled(&'p [ast::Field<ast::Pattern>]),
}

impl Checker<'_> {
    pub(super) fn check_pattern(&mut self, pattern: &ast::Pattern, ty: Type) -> Pattern {
        self.pattern(pattern, ty, None)
    }

    pub(super) fn pattern(&mut self, pattern: &ast::Pattern, ty: Type, binders: Binders) -> Pattern {
        let span = pattern.span;
        let ty = match &pattern.kind {
            _ if !self.is_exists(ty) => ty,
            PatternKind::Var(name) | PatternKind::As(name, _) => self.open_for(name, ty),
            PatternKind::Wildcard | PatternKind::Annotated(..) | PatternKind::Bang(_) | PatternKind::View(..) => ty,
            _ => self.open_existentials(ty, span),
        };
        self.note_type(span, ty);
        self.matched.patterns.insert(span, ty);
        match &pattern.kind {
            PatternKind::Wildcard => Pattern::Wildcard,
            PatternKind::Var(name) => Pattern::var(self.bind_variable(name, ty, binders)),
            PatternKind::As(name, inner) => {
                let inner = Box::new(self.pattern(inner, ty, binders));
                Pattern::Bind(self.bind_variable(name, ty, binders), inner)
            }
            PatternKind::Bang(inner) => Pattern::Bang(Box::new(self.pattern(inner, ty, binders))),
            PatternKind::Lazy(inner) => self.lazy_pattern(inner, ty, binders, span),
            PatternKind::Annotated(inner, scheme) => self.annotated_pattern(inner, scheme, ty, binders, span),
            _ if self.resolve(ty).is_forall() => {
                let matched = Var::Local(self.fresh_local("x"));
                let (value, ty) =
                    self.instantiate(Expr::Var(matched), ty, Origin::new(span, Cause::Syntax("this pattern")));
                converted(matched, value, self.pattern(pattern, ty, binders))
            }
            PatternKind::Literal(literal) => self.check_literal_pattern(literal, ty, span),
            PatternKind::NPlusK(name, k) => {
                let variable = Pattern::var(self.bind_variable(name, ty, binders));
                self.check_successor_pattern(variable, k, ty, span)
            }
            PatternKind::Con { name, types, arguments } => {
                self.constructor_pattern(name.global(), Arguments::Positional(types, arguments), ty, binders, span)
            }
            PatternKind::Record(name, fields) => {
                self.constructor_pattern(name.global(), Arguments::Labelled(fields), ty, binders, span)
            }
            PatternKind::Tuple(components) => {
                let name = Global::tuple(components.len(), Namespace::Value);
                self.constructor_pattern(name, Arguments::Positional(&[], components), ty, binders, span)
            }
            PatternKind::List(elements) if self.has(Extension::OverloadedLists) => {
                let list = self.fresh();
                let view = self.list_conversion("toList", Type::function(ty, list), span);
                Pattern::View(Box::new(view), Box::new(self.list_pattern(elements, list, binders, span)))
            }
            PatternKind::List(elements) => self.list_pattern(elements, ty, binders, span),
            PatternKind::View(view, inner) => {
                let result = self.fresh_open();
                let view = self.check_rho(view, Type::function(ty, result));
                Pattern::View(Box::new(view), Box::new(self.pattern(inner, result, binders)))
            }
            PatternKind::Sugar(_) => unreachable!("the renamer writes sugar out"),
        }
    }

    fn expect_pattern(&mut self, found: Type, expected: Type, span: Span) {
        self.equate(found, expected, &Origin::new(span, Cause::Pattern { found, expected }));
    }

    fn bind_variable(&mut self, name: &ast::Name, ty: Type, binders: Binders) -> Var {
        self.make_monomorphic(ty);
        match binders.and_then(|binders| binders.get(&name.target)) {
            Some(&own) => {
                let own = self.choose_witnesses(own);
                let keeps_forall = self.resolve(own).as_meta().is_some_and(|meta| self.metas[meta].is_open);
                let (quantified, context, body) = self.resolve(ty).split_forall();
                let ty = if keeps_forall || !context.is_empty() { ty } else { self.fresh_for(quantified).apply(body) };
                self.expect_pattern(own, ty, name.span);
            }
            None => _ = self.variables.insert(name.target, Typing { ty, closed: false }),
        }
        Var::of(name)
    }

    fn lazy_pattern(&mut self, inner: &ast::Pattern, ty: Type, binders: Binders, span: Span) -> Pattern {
        self.scoped(|checker| {
            let outer = checker.frames.len();
            let inner = checker.pattern(inner, ty, binders);
            if checker.frames.len() > outer && binders.is_none() {
                checker.error(span, "a lazy pattern cannot match a constructor with hidden types or a context");
            }
            Pattern::Lazy(Box::new(inner))
        })
    }

    fn annotated_pattern(
        &mut self,
        inner: &ast::Pattern,
        scheme: &ast::Scheme,
        ty: Type,
        binders: Binders,
        span: Span,
    ) -> Pattern {
        let declared = self.pattern_signature(scheme, wired::TYPES.star);
        let is_deep =
            self.has(Extension::VariantSubsumption) && (self.has_quantifier(ty) || self.has_quantifier(declared));
        if !self.resolve(ty).is_forall() && !is_deep {
            self.expect_pattern(declared, ty, span);
            return self.pattern(inner, declared, binders);
        }
        let matched = Var::Local(self.fresh_local("x"));
        let value = self.subsume(Expr::Var(matched), ty, declared, Origin::new(span, Cause::Syntax("this pattern")));
        converted(matched, value, self.pattern(inner, declared, binders))
    }

    fn list_pattern(&mut self, elements: &[ast::Pattern], ty: Type, binders: Binders, span: Span) -> Pattern {
        let element = self.fresh_for_instantiation();
        self.expect_pattern(wired::list(element), ty, span);
        let elements: Vec<Pattern> = elements.iter().map(|it| self.pattern(it, element, binders)).collect();
        let cons = |rest, element| Pattern::con(wired::cons(), vec![element, rest]);
        elements.into_iter().rfold(Pattern::con(wired::nil(), Vec::new()), cons)
    }

    fn constructor_pattern(
        &mut self,
        name: Global,
        arguments: Arguments,
        ty: Type,
        binders: Binders,
        span: Span,
    ) -> Pattern {
        if let Some(constructor) = self.env.constructor(name) {
            let substitution = self.match_result(&constructor, ty, span);
            return self.match_fields(name, &constructor, substitution, arguments, binders, span);
        }
        let value = self.env.value(name);
        let Some(ValueSort::PatternSynonym { required, shape }) = value.as_ref().map(|value| &value.sort) else {
            self.error(span, format!("the pattern `{}` is defined in terms of itself", name.name));
            return self.skip_arguments(arguments, binders);
        };
        let substitution = self.match_result(shape, ty, span);
        let matcher = Expr::global(generated_name("m", name, Namespace::Value));
        let matcher =
            self.pass_dictionaries(matcher, required, &substitution, Origin::new(span, Cause::Use(name.name)));
        Pattern::View(
            Box::new(matcher),
            Box::new(self.match_fields(name, shape, substitution, arguments, binders, span)),
        )
    }

    /// What the constructor's universal variables are, if it makes a `ty`.
    pub(super) fn match_result(&mut self, constructor: &Constructor, ty: Type, span: Span) -> Substitution {
        let mut known = Substitution::default();
        if !known.matches(constructor.result, self.resolve(ty)) {
            known = Substitution::of(
                &constructor.universals,
                constructor.universals.iter().map(|_| self.fresh_for_instantiation()),
            );
            self.expect_pattern(known.apply(constructor.result), ty, span);
        }
        self.complete_with_metas(&constructor.universals, &mut known);
        known
    }

    /// Opens a frame for what matching the constructor reveals, if anything.
    pub(super) fn reveal(
        &mut self,
        constructor: &Constructor,
        substitution: &mut Substitution,
        span: Span,
    ) -> Option<ScopeId> {
        if constructor.is_plain() {
            return None;
        }
        self.open_frame();
        self.make_rigid(&constructor.existentials, substitution, span, Rigidity::Hidden);
        let existentials = constructor.existentials.iter().map(|binder| substitution.apply(binder.ty())).collect();
        self.frames.last_mut()?.existentials = existentials;
        for &(left, right) in &constructor.equalities {
            self.assume_equal(substitution.apply(left), substitution.apply(right));
        }
        self.assume(&substitution.apply_all(&constructor.context))
    }

    /// `name` is what the source matches: the constructor, or the synonym whose shape it is.
    fn match_fields(
        &mut self,
        name: Global,
        constructor: &Constructor,
        mut substitution: Substitution,
        arguments: Arguments,
        binders: Binders,
        span: Span,
    ) -> Pattern {
        let scope = self.reveal(constructor, &mut substitution, span);
        let types: Vec<Type> = constructor.field_types().map(|field| substitution.apply(field)).collect();
        let mut order = Vec::new();
        let arguments = match arguments {
            Arguments::Positional(_, patterns) if patterns.len() != types.len() => {
                let (has, given) = (plural(types.len(), "field"), plural(patterns.len(), "pattern"));
                let diagnostic = Diagnostic::error(span, format!("the constructor `{}` has {has}", name.name));
                self.report(diagnostic.label(format!("but it is given {given}")));
                return self.skip_arguments(arguments, binders);
            }
            Arguments::Positional(type_arguments, patterns) => {
                self.match_type_arguments(name, type_arguments, &substitution);
                patterns.iter().zip(types).map(|(pattern, ty)| self.pattern(pattern, ty, binders)).collect()
            }
            Arguments::Labelled(fields) => {
                let mut patterns: Vec<Pattern> = types.iter().map(|_| Pattern::Wildcard).collect();
                for (field, at) in
                    fields.iter().filter_map(|it| Some((it, constructor.position_of(it.label.as_global()?)?)))
                {
                    patterns[at] = self.pattern(&field.value, types[at], binders);
                    order.push(at);
                }
                patterns
            }
        };
        let pattern = Pattern::Con { name: constructor.name, scope, arguments };
        if order.is_sorted() { pattern } else { Pattern::Ordered(order, Box::new(pattern)) }
    }

    fn match_type_arguments(&mut self, name: Global, arguments: &[ast::Scheme], substitution: &Substitution) {
        let declared = (!arguments.is_empty()).then(|| self.env.value(name)?.ty).flatten();
        let mut binders = declared.iter().flat_map(|ty| ty.split_forall().0).filter(|it| it.mode != Mode::Inferred);
        for argument in arguments {
            let kind = self.fresh_kind();
            let written = self.pattern_signature(argument, kind);
            match binders.next().and_then(|binder| substitution.get(binder.var)) {
                Some(actual) => self.expect_pattern(written, actual, argument.body.span),
                None => self.error(argument.body.span, format!("`{}` takes no type argument here", name.name)),
            }
        }
    }

    /// After an error, still gives types to the variables.
    fn skip_arguments(&mut self, arguments: Arguments, binders: Binders) -> Pattern {
        let patterns: Vec<&ast::Pattern> = match arguments {
            Arguments::Positional(_, patterns) => patterns.iter().collect(),
            Arguments::Labelled(fields) => fields.iter().map(|field| &field.value).collect(),
        };
        for pattern in patterns {
            let ty = self.fresh();
            self.pattern(pattern, ty, binders);
        }
        Pattern::Wildcard
    }
}

/// Matches `value`, an expression of the variable `matched`.
fn converted(matched: Var, value: Expr, pattern: Pattern) -> Pattern {
    match value {
        Expr::Var(_) => pattern,
        _ => Pattern::View(Box::new(Expr::lambda(vec![Pattern::var(matched)], value)), Box::new(pattern)),
    }
}
