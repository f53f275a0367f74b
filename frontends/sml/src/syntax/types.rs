//! Parses types.

use super::ast::{Ident, Type, TypeKind, numbered};
use super::lexer::Token;
use super::parser::{Parsed, Parser};

impl Parser {
    pub(super) fn ty(&mut self) -> Parsed<Type> {
        self.nested(Self::function_type)
    }

    fn function_type(&mut self) -> Parsed<Type> {
        let start = self.span();
        let mut components = vec![self.applied_type()?];
        while matches!(self.peek(), Token::Identifier(name) if name == "*") {
            self.advance();
            components.push(self.applied_type()?);
        }
        let left = match components.len() {
            1 => components.remove(0),
            _ => Type::new(TypeKind::Record(numbered(components)), self.since(start)),
        };
        Ok(if self.eat("->") { Type::new(TypeKind::Function(left, self.ty()?), self.since(start)) } else { left })
    }

    fn applied_type(&mut self) -> Parsed<Type> {
        let start = self.span();
        let mut arguments = if let Some(variable) = self.type_variable() {
            self.type_variables.push(variable.name);
            vec![Type::new(TypeKind::Variable(variable.name), start)]
        } else if self.eat("{") {
            let (fields, _) = self.record(false, |this, _| this.expect(":").and_then(|()| this.ty()))?;
            vec![Type::new(TypeKind::Record(fields), self.since(start))]
        } else if self.eat("(") {
            let arguments = self.separated(",", Self::ty)?;
            self.expect(")")?;
            arguments
        } else {
            Vec::new()
        };
        while matches!(self.peek(), Token::Identifier(name) if name != "*") {
            self.deepen()?;
            arguments = vec![Type::new(TypeKind::Apply(arguments, self.identifier()?), self.since(start))];
        }
        if arguments.len() == 1 { Ok(arguments.remove(0)) } else { self.expected("a type") }
    }

    fn type_variable(&mut self) -> Option<Ident> {
        let Token::TypeVariable(name) = *self.peek() else { return None };
        Some(Ident { name, span: self.advance() })
    }

    /// Nothing, `'a` or `('a, 'b)`.
    pub(super) fn type_parameters(&mut self) -> Parsed<Vec<Ident>> {
        if matches!(self.peek_ahead(1), Token::TypeVariable(_)) && self.eat("(") {
            return self.until(")", |this| this.type_variable().map_or_else(|| this.expected("a type variable"), Ok));
        }
        Ok(self.type_variable().into_iter().collect())
    }

    /// A type, if `introducer` comes first.
    pub(super) fn type_after(&mut self, introducer: &str) -> Parsed<Option<Type>> {
        self.eat(introducer).then(|| self.ty()).transpose()
    }
}
