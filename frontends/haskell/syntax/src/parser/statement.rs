//! Statements, guards and right-hand sides.

use super::binding::ValueList;
use super::layout::Block;
use super::{Kind, Parsed, Parser, fail};
use crate::ast::*;
use hsc_diagnostics::Span;

pub enum LocalBindings {
    Values(Bindings),
    Implicit(Vec<ImplicitBinding>),
}

impl LocalBindings {
    /// `let .. in body`
    pub fn around(self, body: Expr) -> ExprKind {
        match self {
            LocalBindings::Values(bindings) => ExprKind::Let(bindings, Box::new(body)),
            LocalBindings::Implicit(bindings) => ExprKind::LetImplicit(bindings, Box::new(body)),
        }
    }
}

impl Parser<'_> {
    /// The statements of a `do` block, and the expression that ends it.
    pub(super) fn do_block(&mut self, keyword: Span) -> Parsed<(Vec<Statement>, Expr)> {
        let mut statements = self.block_of(Block::Statements, Self::statement)?;
        self.check_chain(statements.len(), "statements")?;
        let problem = match statements.pop() {
            Some(Statement { kind: StatementKind::Expr(last), .. }) => return Ok((statements, last)),
            Some(last) => (last.span, "the last statement of a `do` block must be an expression"),
            None => (keyword, "this `do` block is empty; its statements must be indented"),
        };
        // The block may have been cut short by a token that is the real mistake.
        let is_cut_short = !matches!(self.kind(), Kind::NewItem | Kind::Dedent | Kind::End | Kind::Where);
        if is_cut_short && !self.kind().closes_bracket() && self.token_at(self.position - 1).kind != Kind::CloseBrace {
            return self.unexpected("another statement");
        }
        fail(problem.0, problem.1)
    }

    fn statement(&mut self) -> Parsed<Statement> {
        let start = self.span();
        if !self.eat(Kind::Rec) {
            return self.qualifier();
        }
        let statements = self.nested(|parser| parser.block_of(Block::Plain, Self::statement))?;
        Ok(Statement { kind: StatementKind::Sugar(statements), span: self.since(start) })
    }

    pub(super) fn qualifiers(&mut self) -> Parsed<Vec<Statement>> {
        let qualifiers = self.separated(Kind::Comma, Self::qualifier)?;
        self.check_chain(qualifiers.len(), "qualifiers").map(|()| qualifiers)
    }

    pub fn qualifier(&mut self) -> Parsed<Statement> {
        let start = self.span();
        let kind = if self.eat(Kind::Let) {
            match self.local_bindings()? {
                bindings if self.at(Kind::In) => {
                    StatementKind::Expr(Expr::new(self.let_body(bindings)?, self.since(start)))
                }
                LocalBindings::Values(bindings) => StatementKind::Let(bindings),
                LocalBindings::Implicit(bindings) => StatementKind::LetImplicit(bindings),
            }
        } else if self.sees_bind() {
            let pattern = self.pattern_or_n_plus_k()?;
            self.expect(Kind::LeftArrow, "`<-`")?;
            StatementKind::Bind(pattern, self.expression()?)
        } else {
            StatementKind::Expr(self.expression()?)
        };
        Ok(Statement { kind, span: self.since(start) })
    }

    /// The block after `let` or `where`.
    pub(super) fn local_bindings(&mut self) -> Parsed<LocalBindings> {
        let first = self.position + usize::from(self.token().kind == Kind::OpenBrace);
        if self.token_at(first).kind == Kind::ImplicitParameter {
            return self.block_of(Block::Plain, Self::implicit_binding).map(LocalBindings::Implicit);
        }
        let (mut values, mut instances) = (ValueList::default(), Vec::new());
        self.nested(|parser| {
            parser.block(Block::Plain, |parser| match parser.kind() {
                Kind::Instance => parser.local_instance().map(|instance| instances.push(instance)),
                _ => parser.value_declaration(&mut values),
            })
        })?;
        Ok(LocalBindings::Values(Bindings { groups: Vec::new(), written: values.declarations, instances }))
    }

    fn implicit_binding(&mut self) -> Parsed<ImplicitBinding> {
        let name = self.expect(Kind::ImplicitParameter, "an implicit parameter")?;
        self.expect(Kind::Equals, "`=`")?;
        Ok(ImplicitBinding { name: name.text, value: self.expression()?, span: self.since(name.span) })
    }

    /// `= e` or guarded bodies, then any `where`. In a `case`, `equals` is the arrow.
    pub(super) fn rhs(&mut self, equals: Kind) -> Parsed<Rhs> {
        let mut alternatives = if self.at(Kind::Bar) {
            self.guarded_bodies(equals)?
        } else {
            vec![Guarded { guards: Vec::new(), body: self.body(equals)? }]
        };
        let keyword = self.span();
        let bindings = match self.after(Kind::Where, Self::local_bindings)? {
            None => Bindings::default(),
            Some(LocalBindings::Values(bindings)) => bindings,
            Some(LocalBindings::Implicit(bindings)) => {
                for alternative in &mut alternatives {
                    let kind = StatementKind::LetImplicit(bindings.clone());
                    alternative.guards.insert(0, Statement { kind, span: keyword });
                }
                Bindings::default()
            }
        };
        Ok(Rhs { alternatives, bindings, result: None })
    }

    /// One or more of `| guards = e`.
    pub(super) fn guarded_bodies(&mut self, equals: Kind) -> Parsed<Vec<Guarded>> {
        self.expect(Kind::Bar, "`|`")?;
        self.separated(Kind::Bar, |parser| Ok(Guarded { guards: parser.qualifiers()?, body: parser.body(equals)? }))
    }

    fn body(&mut self, equals: Kind) -> Parsed<Expr> {
        self.expect(equals, if equals == Kind::Equals { "`=`" } else { "`->`" })?;
        self.expression()
    }
}
