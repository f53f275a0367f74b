//! Parses patterns.

use super::ast::{Ident, Pattern, PatternKind, numbered};
use super::lexer::Token;
use super::parser::{Parsed, Parser};
use hsc_diagnostics::{Diagnostic, Span};

pub(super) fn tuple(components: Vec<Pattern>, span: Span) -> Pattern {
    Pattern::new(PatternKind::Record { fields: numbered(components), is_flexible: false }, span)
}

fn combine(left: Pattern, constructor: Ident, right: Pattern) -> Pattern {
    let span = left.span.to(right.span);
    Pattern::new(PatternKind::Constructed(constructor, tuple(vec![left, right], span)), span)
}

impl Parser {
    pub(super) fn pattern(&mut self) -> Parsed<Pattern> {
        self.nested(|this| {
            let pattern = this.infix(false, Self::constructed_pattern, combine)?;
            this.pattern_suffixes(pattern)
        })
    }

    /// Any `: ty` and `as pat`.
    fn pattern_suffixes(&mut self, mut pattern: Pattern) -> Parsed<Pattern> {
        let start = pattern.span;
        let variable = if let PatternKind::Identifier(name) = *pattern.kind { Some(name) } else { None };
        let mut types = Vec::new();
        while let Some(ty) = self.type_after(":")? {
            self.deepen()?;
            types.push(ty);
        }
        if self.eat("as") {
            let name = variable.ok_or_else(|| Diagnostic::error(start, "only a variable may come before `as`"))?;
            pattern =
                Pattern::new(PatternKind::Layered(Ident { name, span: start }, self.pattern()?), self.since(start));
        }
        Ok(types.into_iter().fold(pattern, |inner, ty| Pattern::new(PatternKind::Typed(inner, ty), self.since(start))))
    }

    fn constructed_pattern(&mut self) -> Parsed<Pattern> {
        let head = self.atomic_pattern()?;
        match *head.kind {
            PatternKind::Identifier(name) if self.starts_atomic_pattern() => {
                let kind = PatternKind::Constructed(Ident { name, span: head.span }, self.atomic_pattern()?);
                Ok(Pattern::new(kind, self.since(head.span)))
            }
            _ => Ok(head),
        }
    }

    pub(super) fn starts_atomic_pattern(&self) -> bool {
        match self.peek() {
            Token::Identifier(name) => self.fixity(*name).is_none(),
            Token::Constant(_) => true,
            _ => matches!(self.reserved(), "_" | "op" | "(" | "[" | "{"),
        }
    }

    pub(super) fn atomic_pattern(&mut self) -> Parsed<Pattern> {
        let start = self.span();
        let kind = if !self.starts_atomic_pattern() {
            return self.expected("a pattern");
        } else if let Some(constant) = self.constant() {
            PatternKind::Constant(constant)
        } else if self.eat("_") {
            PatternKind::Wildcard
        } else if self.eat("[") {
            PatternKind::List(self.until("]", Self::pattern)?)
        } else if self.eat("{") {
            let (fields, is_flexible) = self.record(true, Self::field_pattern)?;
            PatternKind::Record { fields, is_flexible }
        } else if self.eat("(") {
            let mut components = self.until(")", Self::pattern)?;
            return Ok(if components.len() == 1 { components.remove(0) } else { tuple(components, self.since(start)) });
        } else {
            self.eat("op");
            PatternKind::Identifier(self.identifier()?.name)
        };
        Ok(Pattern::new(kind, self.since(start)))
    }

    fn field_pattern(&mut self, label: Ident) -> Parsed<Pattern> {
        if label.name.starts_with(|first: char| first.is_ascii_digit()) || self.reserved() == "=" {
            return self.expect("=").and_then(|()| self.pattern());
        }
        self.pattern_suffixes(Pattern::new(PatternKind::Identifier(label.name), label.span))
    }
}
