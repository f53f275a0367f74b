//! `polytypic name :: type = case f of ..`, which becomes a signature and a function.

use super::binding::ValueList;
use super::layout::Block;
use super::{Kind, Parsed, Parser, fail};
use crate::Extension;
use crate::ast::*;

/// From the loosest. Each associates to the right.
const OPERATORS: [FunctorForm; 3] = [FunctorForm::Sum, FunctorForm::Product, FunctorForm::Compose];

/// Puts `Bifunctor functor` first in the context, where it tells the kind of `functor` to all that follows.
fn constrained(ty: Type, functor: Name) -> Type {
    let class = Type::con(Name::of_global(polytypic_entity("Bifunctor", Namespace::Type), functor.span));
    let constraint = Type::apply(class, Type::new(TypeKind::Var(functor), functor.span));
    let kind = match ty.kind {
        TypeKind::Forall(binders, body) => TypeKind::Forall(binders, Box::new(constrained(*body, functor))),
        TypeKind::Qualified(context, body) => TypeKind::Qualified([vec![constraint], context].concat(), body),
        kind => TypeKind::Qualified(vec![constraint], Box::new(Type::new(kind, ty.span))),
    };
    Type::new(kind, ty.span)
}

impl Parser<'_> {
    /// Without the extension too, since `polytypic f :: t = ..` is not Haskell.
    pub(super) fn at_polytypic(&self) -> bool {
        let after_name = match self.kind_ahead(1) {
            Kind::VarId => 2,
            Kind::OpenParen if self.kind_ahead(2).is_variable_symbol() => 4,
            _ => return false,
        };
        let is_keyword = self.has(Extension::Polytypic) || !self.has(Extension::ResultSignatures);
        self.at_word("polytypic") && self.kind_ahead(after_name) == Kind::DoubleColon && is_keyword
    }

    pub(super) fn polytypic(&mut self, values: &mut ValueList) -> Parsed<()> {
        let start = self.bump().span;
        self.require(Extension::Polytypic, start, "a polytypic definition");
        let name = self.variable_binder()?;
        self.bump();
        let ty = self.ty()?;
        self.expect(Kind::Equals, "`= case f of`")?;
        let mut patterns = Vec::new();
        while self.eat(Kind::Backslash) {
            patterns.extend(self.atomic_patterns()?);
            self.expect(Kind::RightArrow, "`->`")?;
        }
        let keyword = self.expect(Kind::Case, "`case` on the functor")?.span;
        let functor = self.type_variable()?;
        self.expect(Kind::Of, "`of`")?;
        let arms = self.block_of(Block::Plain, Self::functor_arm)?;
        let case = ExprKind::FunctorCase(Box::new(FunctorCase { owner: name, functor, arms }));
        let body = Expr::new(case, self.since(keyword));
        let (rhs, span) = (Rhs::plain(self.with_where(body)?), self.since(start));
        let function = BindingKind::Function { name, clauses: vec![Clause { patterns, rhs, span }] };
        values.declarations.push(ValueDeclaration::Signature(vec![name], Scheme::new(constrained(ty, functor))));
        values.declarations.push(ValueDeclaration::Binding(Binding::new(function, span)));
        Ok(())
    }

    /// `body where ..`, as a `let`.
    fn with_where(&mut self, body: Expr) -> Parsed<Expr> {
        let span = body.span;
        Ok(match self.after(Kind::Where, Self::local_bindings)? {
            Some(bindings) => Expr::new(bindings.around(body), span),
            None => body,
        })
    }

    fn functor_arm(&mut self) -> Parsed<(FunctorPattern, Expr)> {
        let pattern = self.functor_pattern(0)?;
        self.expect(Kind::RightArrow, "`->`")?;
        let body = self.expression()?;
        Ok((pattern, self.with_where(body)?))
    }

    fn functor_pattern(&mut self, level: usize) -> Parsed<FunctorPattern> {
        let Some(&form) = OPERATORS.get(level) else { return self.simple_functor_pattern() };
        let start = self.span();
        let left = self.functor_pattern(level + 1)?;
        if !self.bump_if(self.kind() == self.token().kind && self.token().text == form.spelling()) {
            return Ok(left);
        }
        if let (FunctorForm::Compose, FunctorPattern::Form(_, _, span)) = (form, &left) {
            return fail(*span, "expected a variable for the datatype on the left of `@`");
        }
        let right = self.nested(|parser| parser.functor_pattern(level))?;
        Ok(FunctorPattern::Form(form, vec![left, right], self.since(start)))
    }

    fn simple_functor_pattern(&mut self) -> Parsed<FunctorPattern> {
        let token = *self.token();
        let named = FunctorForm::ALL.into_iter().find(|form| token.text == form.spelling());
        match (self.kind(), named) {
            (Kind::VarId | Kind::Underscore, _) => self.functor_variable(),
            (Kind::ConId, Some(form)) => {
                self.bump();
                let parts = if form == FunctorForm::Const { vec![self.functor_variable()?] } else { Vec::new() };
                Ok(FunctorPattern::Form(form, parts, self.since(token.span)))
            }
            (Kind::OpenParen, _) => {
                self.bump();
                let inner = self.nested(|parser| parser.functor_pattern(0))?;
                self.close(token).map(|()| inner)
            }
            _ => self.unexpected("one of `g + h`, `g * h`, `Empty`, `Par`, `Rec`, `d @ g` and `Const t`"),
        }
    }

    fn functor_variable(&mut self) -> Parsed<FunctorPattern> {
        if self.eat(Kind::Underscore) {
            Ok(FunctorPattern::Wildcard)
        } else {
            self.type_variable().map(FunctorPattern::Var)
        }
    }
}
