//! Patterns.

use super::Renamer;
use super::fixity::take_outer_operator;
use super::locals::Origin;
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::*;
use std::mem::{replace, take};

pub type BinderAction<'f, 'a> = dyn FnMut(&mut Renamer<'a>, &mut Name) + 'f;

impl<'a> Renamer<'a> {
    /// Visits the variables that a pattern binds, without renaming the rest of it.
    pub(super) fn each_binder(&mut self, pattern: &mut Pattern, action: &mut BinderAction<'_, 'a>) {
        use PatternKind as P;
        self.expand_pattern_wildcard(pattern);
        match &mut pattern.kind {
            P::Wildcard | P::Literal(_) => {}
            P::Var(name) | P::NPlusK(name, _) => action(self, name),
            P::As(name, inner) => {
                action(self, name);
                self.each_binder(inner, action);
            }
            P::Con { arguments: parts, .. } | P::Tuple(parts) | P::List(parts) => {
                parts.iter_mut().for_each(|part| self.each_binder(part, action));
            }
            P::Record(_, fields) => fields.iter_mut().for_each(|field| self.each_binder(&mut field.value, action)),
            P::Lazy(inner) | P::Bang(inner) | P::Annotated(inner, _) | P::View(_, inner) => {
                self.each_binder(inner, action)
            }
            P::Sugar(sugar) => {
                let PatternSugar::Infix(items) = &mut **sugar else { return };
                for item in items {
                    if let InfixItem::Operand(operand) = item {
                        self.each_binder(operand, action);
                    }
                }
            }
        }
    }

    /// The patterns of a clause or statement, which `Strict` affects.
    pub(super) fn matching_patterns(&mut self, patterns: &mut [Pattern]) {
        self.patterns(patterns);
        if self.has(Extension::Strict) {
            patterns.iter_mut().for_each(make_strict);
        }
    }

    /// Binds, from left to right, the variables that are not bound already. They stay in scope.
    pub(super) fn patterns(&mut self, patterns: &mut [Pattern]) {
        let first_sibling = self.locals.count();
        patterns.iter_mut().for_each(|pattern| self.pattern(pattern, first_sibling));
    }

    fn pattern_variable(&mut self, name: &mut Name, first_sibling: u32) {
        if let Target::Unresolved { .. } = name.target {
            self.bind(name, Origin::Match, first_sibling);
        }
    }

    fn pattern(&mut self, pattern: &mut Pattern, first_sibling: u32) {
        use PatternKind as P;
        self.expand_pattern_wildcard(pattern);
        match &mut pattern.kind {
            P::Wildcard | P::Literal(_) => {}
            P::Var(name) | P::NPlusK(name, _) => self.pattern_variable(name, first_sibling),
            P::As(name, inner) => {
                self.pattern_variable(name, first_sibling);
                self.pattern(inner, first_sibling);
            }
            P::Con { name, types, arguments } => {
                self.resolve(name, Namespace::Value);
                types.iter_mut().for_each(|scheme| self.binding_type(scheme));
                arguments.iter_mut().for_each(|argument| self.pattern(argument, first_sibling));
            }
            P::Record(name, fields) => {
                self.constructor_fields(name, fields);
                fields.iter_mut().for_each(|field| self.pattern(&mut field.value, first_sibling));
            }
            P::Tuple(parts) | P::List(parts) => parts.iter_mut().for_each(|part| self.pattern(part, first_sibling)),
            P::Lazy(inner) | P::Bang(inner) => self.pattern(inner, first_sibling),
            P::Annotated(inner, scheme) => {
                self.binding_type(scheme);
                self.pattern(inner, first_sibling);
            }
            P::View(view, inner) => {
                self.expr(view);
                self.pattern(inner, first_sibling);
            }
            P::Sugar(sugar) => {
                let PatternSugar::Infix(items) = &mut **sugar else { return };
                pattern.kind = self.infix_pattern(take(items), first_sibling).kind;
            }
        }
    }

    fn infix_pattern(&mut self, mut items: Vec<InfixItem<Pattern>>, first_sibling: u32) -> Pattern {
        let defined = take_outer_operator(&mut items).map(|(name, is_left)| (self.without_use(name), is_left));
        for item in &mut items {
            match item {
                InfixItem::Operand(operand) => self.pattern(operand, first_sibling),
                InfixItem::Operator(name) => self.resolve(name, Namespace::Value),
                InfixItem::Negation(_) => {}
            }
        }
        let combine = |left: Option<Pattern>, name: Name, right: Pattern| {
            let span = left.as_ref().map_or(name.span, |left| left.span).to(right.span);
            Pattern::con(name, left.into_iter().chain([right]).collect(), span)
        };
        let (pattern, root) = self.associate(items, combine);
        if let Some((name, is_left)) = defined {
            self.check_applies_last(name, root, is_left);
        }
        pattern
    }
}

/// Under `Strict`, `p` means `!p`, and `~p` means an ordinary `p`.
pub fn make_strict(pattern: &mut Pattern) {
    pattern.kind = match replace(&mut pattern.kind, PatternKind::Wildcard) {
        PatternKind::Lazy(inner) => inner.kind,
        strict @ PatternKind::Bang(_) => strict,
        other => PatternKind::Bang(Box::new(Pattern::new(other, pattern.span))),
    };
}
