//! Parses declarations.

use super::ast::{
    Clause, Constant, Datatypes, Declaration, DeclarationKind, ExceptionBinding, Expr, ExprKind, Ident, Pattern,
    PatternKind, TypeBinding,
};
use super::lexer::Token;
use super::parser::{Dialect, Fixity, Parsed, Parser};
use super::pattern::tuple;
use hsc_diagnostics::Diagnostic;
use hsc_il::Name;
use std::mem::{replace, take};

impl Parser {
    /// Declarations up to a semicolon, or one expression, which is bound to `it`.
    pub(super) fn top_declaration(&mut self) -> Parsed<Vec<Declaration>> {
        let (start, mut declarations) = (self.span(), Vec::new());
        while self.declaration(&mut declarations)? {}
        if self.span() == start {
            let it = Pattern::new(PatternKind::Identifier(Name::from("it")), start);
            let kind = self.values(|this| Ok((vec![(it, this.expression()?)], Vec::new())))?;
            declarations.push(Declaration::new(kind, self.since(start)));
        }
        if *self.peek() == Token::End || self.eat(";") {
            Ok(declarations)
        } else {
            self.expected("a declaration or `;`")
        }
    }

    pub(super) fn declarations_before(&mut self, close: &str) -> Parsed<Vec<Declaration>> {
        let mut declarations = Vec::new();
        while self.eat(";") || self.declaration(&mut declarations)? {}
        if self.eat(close) { Ok(declarations) } else { self.expected(&format!("a declaration or `{close}`")) }
    }

    /// Whether there was one. A fixity declaration leaves nothing in the tree.
    fn declaration(&mut self, declarations: &mut Vec<Declaration>) -> Parsed<bool> {
        let (start, word) = (self.span(), self.reserved());
        let parse: fn(&mut Self) -> Parsed<DeclarationKind> = match word {
            "val" => |this| this.values(Self::value_bindings),
            "fun" => |this| this.values(|this| Ok((Vec::new(), this.separated("and", Self::function)?))),
            "type" => |this| Ok(DeclarationKind::Types(this.type_bindings(Self::ty)?)),
            "datatype" => Self::datatype,
            "abstype" => Self::abstype,
            "exception" => |this| Ok(DeclarationKind::Exceptions(this.separated("and", Self::exception)?)),
            "local" => Self::local,
            "open" => |this| Ok(DeclarationKind::Open(this.identifiers()?)),
            "structure" if self.dialect == Dialect::Basis => Self::structure,
            "structure" | "signature" | "functor" => {
                let error =
                    Diagnostic::error(start, format!("hsc compiles only core Standard ML, which has no `{word}`"));
                return Err(error.help("declare the contents at the top level, and hide helpers with `local`").into());
            }
            "infix" | "infixr" | "nonfix" => return self.fixity_declaration(word).map(|()| true),
            _ => return Ok(false),
        };
        self.advance();
        declarations.push(Declaration::new(self.nested(parse)?, self.since(start)));
        Ok(true)
    }

    fn identifiers(&mut self) -> Parsed<Vec<Ident>> {
        let mut names = vec![self.identifier()?];
        while let Token::Identifier(_) = self.peek() {
            names.push(self.identifier()?);
        }
        Ok(names)
    }

    fn fixity_declaration(&mut self, word: &str) -> Parsed<()> {
        self.advance();
        let precedence = match self.peek() {
            Token::Constant(Constant::Int(digit)) if word != "nonfix" => match u8::try_from(digit) {
                Ok(digit @ 0..=9) => self.constant().map_or(0, |_| digit),
                _ => return self.expected("a precedence from 0 to 9"),
            },
            _ => 0,
        };
        let fixity = (word != "nonfix").then_some(Fixity { precedence, is_right: word == "infixr" });
        if self.dialect == Dialect::Basis && self.eat("=") {
            self.fixities.push((Name::from("="), fixity));
        }
        let names = self.identifiers()?;
        self.fixities.extend(names.iter().map(|it| (it.name, fixity)));
        Ok(())
    }

    fn values(&mut self, bindings: impl FnOnce(&mut Self) -> Parsed<ValueBindings>) -> Parsed<DeclarationKind> {
        let explicit = self.type_parameters()?.iter().map(|it| it.name).collect();
        let outer = replace(&mut self.type_variables, explicit);
        let (plain, recursive) = bindings(self)?;
        Ok(DeclarationKind::Values { variables: replace(&mut self.type_variables, outer), plain, recursive })
    }

    /// `rec` reaches to the end of the declaration.
    fn value_bindings(&mut self) -> Parsed<ValueBindings> {
        let (mut plain, mut recursive, mut is_recursive) = (Vec::new(), Vec::new(), false);
        self.separated("and", |this| {
            while this.eat("rec") {
                is_recursive = true;
            }
            let binding = (this.pattern()?, this.expression_after("=")?);
            if is_recursive { &mut recursive } else { &mut plain }.push(binding);
            Ok(())
        })?;
        Ok((plain, recursive))
    }

    fn function(&mut self) -> Parsed<(Pattern, Expr)> {
        let start = self.span();
        let clauses = self.separated("|", Self::function_clause)?;
        let (first, arity) = (clauses[0].0, clauses[0].1.patterns.len());
        for (name, clause) in &clauses {
            let problem = match (name.name == first.name, clause.patterns.len() == arity) {
                (false, _) => format!("this clause defines `{}`, but the first defines `{}`", name.name, first.name),
                (_, false) => format!("the clauses of `{}` have different numbers of arguments", name.name),
                _ => continue,
            };
            return Err(Diagnostic::error(name.span, problem).related(first.span, "the first clause").into());
        }
        let function = ExprKind::Fn(clauses.into_iter().map(|(_, clause)| clause).collect());
        Ok((Pattern::new(PatternKind::Identifier(first.name), first.span), Expr::new(function, self.since(start))))
    }

    fn function_clause(&mut self) -> Parsed<(Ident, Clause)> {
        let (name, mut patterns) = self.function_head()?;
        while patterns.is_empty() || self.starts_atomic_pattern() {
            patterns.push(self.atomic_pattern()?);
        }
        let result = self.type_after(":")?;
        let mut body = self.expression_after("=")?;
        if let Some(result) = result {
            let span = body.span;
            body = Expr::new(ExprKind::Typed(body, result), span);
        }
        Ok((name, Clause { patterns, body }))
    }

    /// `f`, `a f b` or `(a f b)`: the name, and the first argument if that came with it.
    fn function_head(&mut self) -> Parsed<(Ident, Vec<Pattern>)> {
        let first = self.atomic_pattern()?;
        let start = first.span;
        if self.operator(false).is_some() {
            let (name, second) = (self.identifier()?, self.atomic_pattern()?);
            return Ok((name, vec![tuple(vec![first, second], self.since(start))]));
        }
        match *first.kind {
            PatternKind::Identifier(name) => Ok((Ident { name, span: start }, Vec::new())),
            PatternKind::Constructed(name, operands) if self.fixity(name.name).is_some() => Ok((name, vec![operands])),
            _ => Err(Diagnostic::error(start, "syntax error: expected the name of a function").into()),
        }
    }

    fn type_bindings<T>(&mut self, body: fn(&mut Self) -> Parsed<T>) -> Parsed<Vec<TypeBinding<T>>> {
        let outer = take(&mut self.type_variables);
        let bindings = self.separated("and", |this| {
            let (parameters, name) = (this.type_parameters()?, this.binder()?);
            this.expect("=")?;
            Ok(TypeBinding { parameters, name, body: body(this)? })
        });
        self.type_variables = outer;
        bindings
    }

    fn datatype(&mut self) -> Parsed<DeclarationKind> {
        if *self.peek_ahead(2) != Token::Reserved("datatype") {
            return Ok(DeclarationKind::Datatypes(self.datatypes()?));
        }
        let name = self.binder()?;
        self.expect("=")?;
        self.advance();
        Ok(DeclarationKind::Replication(name, self.identifier()?))
    }

    fn datatypes(&mut self) -> Parsed<Datatypes> {
        let bindings =
            self.type_bindings(|this| this.separated("|", |this| Ok((this.binder()?, this.type_after("of")?))))?;
        let with_types = if self.eat("withtype") { self.type_bindings(Self::ty)? } else { Vec::new() };
        Ok(Datatypes { bindings, with_types })
    }

    fn abstype(&mut self) -> Parsed<DeclarationKind> {
        let datatypes = self.datatypes()?;
        self.expect("with")?;
        Ok(DeclarationKind::Abstype(datatypes, self.declarations_before("end")?))
    }

    fn exception(&mut self) -> Parsed<(Ident, ExceptionBinding)> {
        let name = self.binder()?;
        if !self.eat("=") {
            return Ok((name, ExceptionBinding::New(self.type_after("of")?)));
        }
        self.eat("op");
        Ok((name, ExceptionBinding::Alias(self.identifier()?)))
    }

    fn local(&mut self) -> Parsed<DeclarationKind> {
        let outer = self.fixities.len();
        let hidden = self.declarations_before("in")?;
        let inner = self.fixities.len();
        let visible = self.declarations_before("end")?;
        self.fixities.drain(outer..inner);
        Ok(DeclarationKind::Local(hidden, visible))
    }

    fn structure(&mut self) -> Parsed<DeclarationKind> {
        let name = self.binder()?;
        self.expect("=")?;
        self.expect("struct")?;
        Ok(DeclarationKind::Structure(name, self.declarations_before("end")?))
    }
}

/// The plain bindings, and the recursive ones.
type ValueBindings = (Vec<(Pattern, Expr)>, Vec<(Pattern, Expr)>);
