//! Patterns.

use super::names::{check_tuple_size, unqualified};
use super::{Kind, Parsed, Parser, fail};
use crate::Extension;
use crate::ast::*;

impl Parser<'_> {
    /// A pattern with an optional `:: type`.
    pub(super) fn annotated_pattern(&mut self) -> Parsed<Pattern> {
        let pattern = self.pattern()?;
        let Some(scheme) = self.after(Kind::DoubleColon, Self::scheme)? else { return Ok(pattern) };
        Ok(self.annotate_pattern(pattern, scheme))
    }

    /// The pattern of a `case` alternative, where an arrow ends any signature.
    pub(super) fn alternative_pattern(&mut self) -> Parsed<Pattern> {
        let pattern = if self.kind_ahead(1) == Kind::VarSym { self.pattern_or_n_plus_k()? } else { self.pattern()? };
        let Some(ty) = self.after(Kind::DoubleColon, Self::operator_type)? else { return Ok(pattern) };
        Ok(self.annotate_pattern(pattern, Scheme::new(ty)))
    }

    pub(super) fn annotate_pattern(&mut self, pattern: Pattern, scheme: Scheme) -> Pattern {
        let span = self.since(pattern.span);
        self.require(Extension::ScopedTypeVariables, span, "a type signature in a pattern");
        Pattern::new(PatternKind::Annotated(Box::new(pattern), Box::new(scheme)), span)
    }

    /// A pattern inside brackets, where it may be a view or `n+k`.
    fn enclosed_pattern(&mut self) -> Parsed<Pattern> {
        let start = self.span();
        if self.sees_view() {
            let view = self.expression()?;
            self.expect(Kind::RightArrow, "`->`")?;
            let kind = PatternKind::View(Box::new(view), Box::new(self.nested(Self::enclosed_pattern)?));
            self.require(Extension::ViewPatterns, self.since(start), "a view pattern");
            return Ok(Pattern::new(kind, self.since(start)));
        }
        self.pattern_or_n_plus_k()
    }

    pub(super) fn pattern_or_n_plus_k(&mut self) -> Parsed<Pattern> {
        let is_plus = self.kind_ahead(1) == Kind::VarSym && self.token_at(self.position + 1).text == "+";
        if !(self.at(Kind::VarId) && is_plus && self.kind_ahead(2) == Kind::Literal) {
            return self.annotated_pattern();
        }
        let name = self.variable_binder()?;
        self.bump();
        let (literal, span) = (self.literal()?, self.since(name.span));
        self.require(Extension::NPlusKPatterns, span, "an `n+k` pattern");
        match literal {
            Literal::Integer(k) => Ok(Pattern::new(PatternKind::NPlusK(name, k), span)),
            _ => fail(span, "an `n+k` pattern needs a whole number"),
        }
    }

    /// Constructor applications joined by constructor operators.
    pub(super) fn pattern(&mut self) -> Parsed<Pattern> {
        self.operator_pattern().map(|(pattern, _)| pattern)
    }

    /// Also says whether there were operators outside all parentheses.
    fn operator_pattern(&mut self) -> Parsed<(Pattern, bool)> {
        let start = self.span();
        let first = self.applied_pattern()?;
        if !self.at_constructor_operator() {
            return Ok((first, false));
        }
        let mut items = vec![InfixItem::Operand(first)];
        while self.at_constructor_operator() {
            items.extend([InfixItem::Operator(self.operator()?), InfixItem::Operand(self.applied_pattern()?)]);
            self.check_chain(items.len() / 2, "operators")?;
        }
        Ok((Pattern::new(PatternKind::Sugar(Box::new(PatternSugar::Infix(items))), self.since(start)), true))
    }

    /// The left-hand side `p op q`.
    pub(super) fn infix_lhs(&mut self) -> Parsed<(Name, Vec<Pattern>)> {
        let (left, name, right) = (self.operator_pattern()?, unqualified(self.operator()?)?, self.operator_pattern()?);
        let beside_operator = |(mut pattern, has_operators): (Pattern, bool), is_left| {
            if let PatternKind::Sugar(sugar) = &mut pattern.kind
                && let PatternSugar::Infix(items) = &mut **sugar
                && has_operators
            {
                items.insert(if is_left { items.len() } else { 0 }, InfixItem::Operator(name));
            }
            pattern
        };
        Ok((name, vec![beside_operator(left, true), beside_operator(right, false)]))
    }

    fn applied_pattern(&mut self) -> Parsed<Pattern> {
        let start = self.span();
        if self.eat(Kind::Minus) {
            if !self.peek_literal().is_some_and(Literal::is_number) {
                return self.unexpected("a number after `-` in a pattern");
            }
            return Ok(Pattern::new(PatternKind::Literal(self.literal()?.negated()), self.since(start)));
        }
        let name = match self.eat_tuple_constructor(Namespace::Value)? {
            Some(tuple) => tuple,
            None if self.at_constructor() && self.kind_after_name() != Some(Kind::OpenBrace) => self.name()?,
            None => return self.atomic_pattern(),
        };
        let types = self.repeated(Self::at_type_argument, |parser| {
            parser.bump();
            parser.atomic_type().map(Scheme::new)
        })?;
        let arguments = self.atomic_patterns()?;
        Ok(Pattern::new(PatternKind::Con { name, types, arguments }, self.since(start)))
    }

    pub(super) fn atomic_patterns(&mut self) -> Parsed<Vec<Pattern>> {
        self.repeated(Self::at_atomic_pattern, Self::atomic_pattern)
    }

    pub(super) fn at_atomic_pattern(&self) -> bool {
        match self.kind() {
            Kind::VarId | Kind::ConId | Kind::Literal | Kind::Underscore | Kind::OpenParen | Kind::OpenBracket => true,
            Kind::Bang | Kind::Tilde => self.marks_pattern(self.position),
            _ => false,
        }
    }

    pub(super) fn atomic_pattern(&mut self) -> Parsed<Pattern> {
        self.nested(|parser| {
            let start = parser.span();
            let kind = parser.atomic_pattern_kind()?;
            Ok(Pattern::new(kind, parser.since(start)))
        })
    }

    fn atomic_pattern_kind(&mut self) -> Parsed<PatternKind> {
        let start = self.span();
        let nullary = |name| PatternKind::Con { name, types: Vec::new(), arguments: Vec::new() };
        if let Some(tuple) = self.eat_tuple_constructor(Namespace::Value)? {
            return Ok(nullary(tuple));
        }
        Ok(match self.kind() {
            _ if self.at_variable() => self.variable_pattern()?,
            _ if self.at_constructor() => match self.name()? {
                name if self.at(Kind::OpenBrace) => self.record_pattern(name)?,
                name => nullary(name),
            },
            Kind::Literal => PatternKind::Literal(self.literal()?),
            Kind::Underscore if self.eat(Kind::Underscore) => PatternKind::Wildcard,
            Kind::Tilde if self.eat(Kind::Tilde) => PatternKind::Lazy(Box::new(self.atomic_pattern()?)),
            Kind::Bang if self.eat(Kind::Bang) => {
                self.require(Extension::BangPatterns, start, "a bang pattern");
                PatternKind::Bang(Box::new(self.atomic_pattern()?))
            }
            Kind::OpenParen if let Some(sum) = self.enclosed_sum(Self::sum_pattern)? => sum.kind,
            Kind::OpenParen => self.parenthesised_pattern()?,
            _ if self.at_code_bracket() => return fail(start, "code cannot be taken apart by a pattern"),
            Kind::OpenBracket => match self.bracketed(Self::enclosed_pattern)? {
                elements if elements.is_empty() && !self.has(Extension::OverloadedLists) => {
                    nullary(Name::of_global(Global::prim("[]", Namespace::Value), self.since(start)))
                }
                elements => PatternKind::List(elements),
            },
            _ => return self.unexpected("a pattern"),
        })
    }

    fn variable_pattern(&mut self) -> Parsed<PatternKind> {
        let name = unqualified(self.name()?)?;
        if !self.at(Kind::At) {
            return Ok(PatternKind::Var(name));
        }
        let at = self.bump();
        let is_marked = at.touches_left && matches!(self.kind(), Kind::Tilde | Kind::Bang);
        if !(at.is_tight() || is_marked || self.extensions.report_edition) {
            let error = hsc_diagnostics::Diagnostic::error(at.span, "an as-pattern has no spaces around its `@`");
            self.diagnostics.push(error.help("remove them, or compile with `-XHaskell2010`"));
        }
        Ok(PatternKind::As(name, Box::new(self.atomic_pattern()?)))
    }

    fn record_pattern(&mut self, name: Name) -> Parsed<PatternKind> {
        Ok(match self.record_fields(Self::enclosed_pattern, Pattern::var)? {
            (fields, true) => PatternKind::Sugar(Box::new(PatternSugar::RecordWildcard(name, fields))),
            (fields, false) => PatternKind::Record(name, fields),
        })
    }

    fn parenthesised_pattern(&mut self) -> Parsed<PatternKind> {
        let open = *self.token();
        let components = self.bracketed(Self::enclosed_pattern)?;
        let span = self.since(open.span);
        check_tuple_size(components.len(), span)?;
        Ok(match <[Pattern; 1]>::try_from(components) {
            Ok([only]) if open.text == "(#" => Pattern::con(Name::known("MkSolo", span), vec![only], span).kind,
            Ok([only]) => only.kind,
            Err(components) => PatternKind::Tuple(components),
        })
    }

    /// The fields in braces, with puns written out by `pun`, and whether they end in `..`.
    pub(super) fn record_fields<T>(
        &mut self,
        value: fn(&mut Self) -> Parsed<T>,
        pun: fn(Name) -> T,
    ) -> Parsed<(Vec<Field<T>>, bool)> {
        let fields = self.bracketed(|parser| {
            if parser.at(Kind::DotDot) && parser.kind_ahead(1) == Kind::CloseBrace {
                let dots = parser.bump().span;
                parser.require(Extension::RecordWildCards, dots, "`..` in a record");
                return Ok(None);
            }
            let label = parser.variable()?;
            let value = parser.after(Kind::Equals, value)?.unwrap_or_else(|| {
                parser.require(Extension::NamedFieldPuns, label.span, "a field without `=`");
                pun(Name::unresolved(None, label.text, label.span))
            });
            Ok(Some(Field { label, value }))
        })?;
        let has_wildcard = fields.last().is_some_and(Option::is_none);
        Ok((fields.into_iter().flatten().collect(), has_wildcard))
    }
}
