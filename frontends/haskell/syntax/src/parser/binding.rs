//! Value declarations: equations, signatures, fixities, inlining pragmas and pattern synonyms.

use super::layout::Block;
use super::names::unqualified;
use super::{Kind, Parsed, Parser, fail};
use crate::Extension;
use crate::ast::*;
use num_traits::ToPrimitive;

/// The value declarations of one block.
#[derive(Default)]
pub struct ValueList {
    pub declarations: Vec<ValueDeclaration>,
    /// The token after the latest equation. Only an equation that starts there can continue its function.
    equation_end: usize,
}

impl Parser<'_> {
    pub(super) fn value_declaration(&mut self, values: &mut ValueList) -> Parsed<()> {
        let declaration = match self.kind() {
            Kind::Infix => self.fixity()?,
            _ if self.at_polytypic() => return self.polytypic(values),
            Kind::OpenPragma => self.inlining_pragma()?,
            _ if self.at_variable() && matches!(self.kind_after_name(), Some(Kind::Comma | Kind::DoubleColon)) => {
                self.signature()?
            }
            _ => return self.equation(values),
        };
        values.declarations.push(declaration);
        Ok(())
    }

    fn fixity(&mut self) -> Parsed<ValueDeclaration> {
        let associativity = match self.bump().text.as_str() {
            "infixl" => Associativity::Left,
            "infixr" => Associativity::Right,
            _ => Associativity::None,
        };
        let precedence = match self.peek_literal() {
            Some(Literal::Integer(level)) => level.to_u8().filter(|level| *level <= 9),
            Some(_) => None,
            None => Some(9),
        };
        let Some(precedence) = precedence else { return fail(self.span(), "a precedence is a number from 0 to 9") };
        self.eat(Kind::Literal);
        let operators = self.separated(Kind::Comma, |parser| {
            unqualified(if parser.at_code_bracket() { parser.name()? } else { parser.operator()? })
        })?;
        Ok(ValueDeclaration::Fixity(operators, Fixity { associativity, precedence }))
    }

    fn inlining_pragma(&mut self) -> Parsed<ValueDeclaration> {
        let inlining = match self.token().text.as_str() {
            "INLINE" => Inlining::Always,
            "NOINLINE" | "NOTINLINE" | "OPAQUE" => Inlining::Never,
            _ => return self.unexpected("a declaration"),
        };
        let open = self.bump();
        self.with_indent(0, |parser| {
            parser.bump_if(parser.token().text.eq_ignore_ascii_case("CONLIKE"));
            parser.phases()?;
            parser.bump_if(parser.at_word("pattern") && parser.kind_ahead(1) != Kind::ClosePragma);
            let name = unqualified(parser.name()?)?;
            parser.close(open)?;
            Ok(ValueDeclaration::Inlining(name, inlining))
        })
    }

    /// In a pragma: `[1]` is from that phase on, `[~1]` is before it, and `[~]` is never.
    pub(super) fn phases(&mut self) -> Parsed<std::ops::Range<u8>> {
        if !self.at(Kind::OpenBracket) {
            return Ok(0..PHASES);
        }
        let (open, is_before) = (self.bump(), self.eat(Kind::Tilde));
        let number = if let Some(Literal::Integer(number)) = self.peek_literal() { number.to_u8() } else { None };
        self.eat(Kind::Literal);
        self.close(open)?;
        let boundary = number.map_or(PHASES, |number| number.min(PHASES - 2) + 1);
        Ok(if is_before { boundary..PHASES } else { 0..boundary })
    }

    /// `x, y :: t`, or the pattern binding `x :: t = e`.
    fn signature(&mut self) -> Parsed<ValueDeclaration> {
        let (names, scheme) = self.typed_names(Self::variable_binder)?;
        match names[..] {
            [name] if self.at(Kind::Equals) => {
                let pattern = self.annotate_pattern(Pattern::var(name), scheme);
                let kind = BindingKind::Pattern { pattern, rhs: self.rhs(Kind::Equals)? };
                Ok(ValueDeclaration::Binding(Binding::new(kind, self.since(name.span))))
            }
            _ => Ok(ValueDeclaration::Signature(names, scheme)),
        }
    }

    pub(super) fn typed_names(&mut self, name: fn(&mut Self) -> Parsed<Name>) -> Parsed<(Vec<Name>, Scheme)> {
        let names = self.separated(Kind::Comma, name)?;
        self.expect(Kind::DoubleColon, "`::`")?;
        Ok((names, self.scheme()?))
    }

    fn equation(&mut self, values: &mut ValueList) -> Parsed<()> {
        let (first_token, start) = (self.position, self.span());
        let (name, patterns) = match self.function_lhs()? {
            Some(lhs) => lhs,
            None => match self.annotated_pattern()? {
                Pattern { kind: PatternKind::Var(name), .. } => (name, Vec::new()),
                pattern => {
                    let kind = BindingKind::Pattern { pattern, rhs: self.rhs(Kind::Equals)? };
                    values.declarations.push(ValueDeclaration::Binding(Binding::new(kind, self.since(start))));
                    return Ok(());
                }
            },
        };
        if name.text == "pattern" && matches!(self.kind(), Kind::DoubleColon | Kind::LeftArrow) {
            self.require(Extension::PatternSynonyms, name.span, "a pattern synonym");
        }
        let clause = Clause { patterns, rhs: self.rhs_with_result()?, span: self.since(start) };
        let between = &self.tokens[values.equation_end..first_token];
        values.equation_end = self.position;
        if let Some(ValueDeclaration::Binding(previous)) = values.declarations.last_mut()
            && let BindingKind::Function { name: previous_name, clauses } = &mut previous.kind
            && previous_name.text == name.text
            && !clauses[0].patterns.is_empty()
            && between.iter().all(|token| token.kind == Kind::Semicolon)
        {
            previous.span = previous.span.to(clause.span);
            self.restated.push((name, previous_name.span));
            clauses.push(clause);
        } else {
            let kind = BindingKind::Function { name, clauses: vec![clause] };
            values.declarations.push(ValueDeclaration::Binding(Binding::new(kind, self.since(start))));
        }
        Ok(())
    }

    /// `f p q`, `p + q` or `(f p) q`. `None`, with nothing taken, if the left-hand side is a pattern.
    fn function_lhs(&mut self) -> Parsed<Option<(Name, Vec<Pattern>)>> {
        if self.sees_infix_definition() {
            return self.infix_lhs().map(Some);
        }
        if self.at_variable() {
            let is_pattern = matches!(self.kind_after_name(), Some(Kind::At | Kind::ConSym | Kind::Backquote));
            return if is_pattern { Ok(None) } else { Ok(Some((self.variable_binder()?, self.atomic_patterns()?))) };
        }
        let is_tuple_constructor = matches!(self.kind_ahead(1), Kind::Comma | Kind::CloseParen);
        if !self.at(Kind::OpenParen) || self.at_constructor() || is_tuple_constructor || !self.pattern_follows_bracket()
        {
            return Ok(None);
        }
        let open = self.bump();
        let Some((name, mut patterns)) = self.nested(Self::function_lhs)? else {
            return fail(open.span, "this pattern cannot be applied to arguments");
        };
        self.close(open)?;
        patterns.extend(self.atomic_patterns()?);
        Ok(Some((name, patterns)))
    }

    fn pattern_follows_bracket(&mut self) -> bool {
        let here = self.position;
        self.position = self.skip(here);
        let follows = self.at_atomic_pattern();
        self.position = here;
        follows
    }

    /// What follows the keyword `pattern`: a signature or a definition.
    pub(super) fn pattern_synonym(&mut self) -> Parsed<ValueDeclaration> {
        let start = self.previous_span();
        if matches!(self.kind_after_name(), Some(Kind::Comma | Kind::DoubleColon)) {
            let (names, scheme) = self.typed_names(Self::constructor_binder)?;
            return Ok(ValueDeclaration::Signature(names, scheme));
        }
        let (name, parameters, is_record) = self.synonym_lhs()?;
        let is_bidirectional = self.eat(Kind::Equals);
        if !is_bidirectional {
            self.expect(Kind::LeftArrow, "`=` or `<-`")?;
        }
        let pattern = self.annotated_pattern()?;
        // An empty builder asks the renamer to derive one from the pattern.
        let builder =
            if is_bidirectional { Some(Vec::new()) } else { self.after(Kind::Where, |parser| parser.builder(name))? };
        let fields = if is_record { parameters.clone() } else { Vec::new() };
        let synonym = PatternSynonym { name, parameters, fields, pattern, builder };
        Ok(ValueDeclaration::Binding(Binding::new(BindingKind::Synonym(Box::new(synonym)), self.since(start))))
    }

    fn synonym_lhs(&mut self) -> Parsed<(Name, Vec<Name>, bool)> {
        if self.at_variable() {
            let left = self.variable_binder()?;
            return Ok((self.constructor_operator_binder()?, vec![left, self.variable_binder()?], false));
        }
        let name = self.constructor_binder()?;
        if self.at(Kind::OpenBrace) {
            return Ok((name, self.bracketed(Self::variable_binder)?, true));
        }
        Ok((name, self.repeated(Self::at_variable, Self::variable_binder)?, false))
    }

    fn builder(&mut self, synonym: Name) -> Parsed<Vec<Clause>> {
        let mut clauses = Vec::new();
        self.block(Block::Plain, |parser| {
            let lhs = parser.pattern()?;
            let span = lhs.span;
            let Some((name, patterns)) = applied_constructor(lhs).filter(|(name, _)| name.text == synonym.text) else {
                return fail(span, format!("only `{synonym}` can be defined here"));
            };
            parser.restated.push((name, synonym.span));
            clauses.push(Clause { patterns, rhs: parser.rhs(Kind::Equals)?, span: parser.since(span) });
            Ok(())
        })?;
        if clauses.is_empty() { self.unexpected(&format!("an equation for `{synonym}`")) } else { Ok(clauses) }
    }
}

fn applied_constructor(pattern: Pattern) -> Option<(Name, Vec<Pattern>)> {
    match pattern.kind {
        PatternKind::Con { name, arguments, .. } => Some((name, arguments)),
        PatternKind::Sugar(sugar) => match *sugar {
            PatternSugar::Infix(items) => InfixItem::single_operation(items).map(|(name, pair)| (name, pair.into())),
            PatternSugar::RecordWildcard(..) => None,
        },
        _ => None,
    }
}
