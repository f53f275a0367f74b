//! Types, kinds and contexts.

use super::names::{check_tuple_size, name_of, unqualified};
use super::{Kind, Parsed, Parser};
use crate::Extension;
use crate::ast::*;
use hsc_diagnostics::Span;

fn prim_type(name: &str, span: Span) -> Type {
    Type::con(Name::of_global(Global::prim(name, Namespace::Type), span))
}

fn sugar(sugar: TypeSugar) -> TypeKind {
    TypeKind::Sugar(Box::new(sugar))
}

/// The constraints of what was parsed as a type and turned out to precede `=>`.
fn context_of(ty: Type) -> Vec<Type> {
    match ty.kind {
        TypeKind::Tuple(constraints) => constraints,
        TypeKind::Con(name) if name.text == "()" => Vec::new(),
        _ => vec![ty],
    }
}

impl Parser<'_> {
    pub fn scheme(&mut self) -> Parsed<Scheme> {
        self.ty().map(Scheme::new)
    }

    pub(super) fn ty(&mut self) -> Parsed<Type> {
        self.nested(|parser| {
            let start = parser.span();
            let kind = if let Some(binders) = parser.forall()? {
                TypeKind::Forall(binders, Box::new(parser.ty()?))
            } else if parser.at_exists() {
                parser.exists()?
            } else if parser.at(Kind::ImplicitParameter) {
                let name = parser.bump().text;
                parser.expect(Kind::DoubleColon, "`::`")?;
                TypeKind::ImplicitParameter(name, Box::new(parser.ty()?))
            } else {
                let left = parser.operator_type()?;
                if parser.eat(Kind::RightArrow) {
                    TypeKind::Function(Box::new(left), Box::new(parser.ty()?))
                } else if parser.eat(Kind::FatArrow) {
                    TypeKind::Qualified(context_of(left), Box::new(parser.ty()?))
                } else {
                    return Ok(left);
                }
            };
            Ok(Type::new(kind, parser.since(start)))
        })
    }

    /// A type with an optional `:: kind`.
    pub(super) fn kinded_type(&mut self) -> Parsed<Type> {
        let ty = self.ty()?;
        let Some(kind) = self.kind_annotation()? else { return Ok(ty) };
        let span = self.since(ty.span);
        Ok(Type::new(TypeKind::Annotated(Box::new(ty), Box::new(kind)), span))
    }

    pub(super) fn kind_annotation(&mut self) -> Parsed<Option<Type>> {
        if self.at(Kind::DoubleColon) {
            self.require(Extension::KindSignatures, self.span(), "a kind signature");
        }
        self.after(Kind::DoubleColon, Self::ty)
    }

    /// `forall a b.`, if it comes next.
    pub(super) fn forall(&mut self) -> Parsed<Option<Vec<TypeBinder>>> {
        if !self.eat_word("forall") {
            return Ok(None);
        }
        self.require(Extension::ExplicitForAll, self.previous_span(), "`forall`");
        let at_binder = |parser: &Self| matches!(parser.kind(), Kind::VarId | Kind::OpenParen | Kind::OpenBrace);
        let mut binders = self.repeated(at_binder, Self::type_binder)?;
        if self.eat(Kind::RightArrow) {
            binders.iter_mut().for_each(|binder| binder.visibility = Visibility::Required);
        } else {
            self.expect(Kind::Dot, "`.` after the variables of `forall`")?;
        }
        Ok(Some(binders))
    }

    pub(super) fn type_binder(&mut self) -> Parsed<TypeBinder> {
        if let Some(operator) = self.operator_type_binder()? {
            return Ok(operator);
        }
        let open = self.kind().opens_bracket().then(|| self.bump());
        let name = self.type_variable()?;
        let Some(open) = open else { return Ok(TypeBinder { name, kind: None, visibility: Visibility::Specified }) };
        let kind = self.kind_annotation()?;
        self.close(open)?;
        let visibility = if open.kind == Kind::OpenBrace { Visibility::Inferred } else { Visibility::Specified };
        Ok(TypeBinder { name, kind, visibility })
    }

    pub(super) fn type_variable(&mut self) -> Parsed<Name> {
        unqualified(name_of(self.expect(Kind::VarId, "a type variable")?))
    }

    pub(super) fn type_variables(&mut self) -> Parsed<Vec<Name>> {
        self.repeated(|parser| parser.at(Kind::VarId), Self::type_variable)
    }

    /// `context =>`, if it comes before any of `stops`.
    pub(super) fn context_before(&mut self, stops: &[Kind]) -> Parsed<Vec<Type>> {
        let mut context = Vec::new();
        while self.sees(Kind::FatArrow, stops) {
            context.extend(context_of(self.operator_type()?));
            self.expect(Kind::FatArrow, "`=>`")?;
        }
        Ok(context)
    }

    /// Applications joined by operators other than the arrows.
    pub(super) fn operator_type(&mut self) -> Parsed<Type> {
        let start = self.span();
        let first = self.applied_type()?;
        if !self.at_type_operator() {
            return Ok(first);
        }
        let mut items = vec![InfixItem::Operand(first)];
        while self.at_type_operator() {
            let is_promoted = self.eat(Kind::Tick);
            let mut operator = self.operator()?;
            if is_promoted {
                operator.text = format!("'{}", operator.text).into();
            }
            items.extend([InfixItem::Operator(operator), InfixItem::Operand(self.applied_type()?)]);
            self.check_chain(items.len() / 2, "operators")?;
        }
        Ok(Type::new(sugar(TypeSugar::Infix(items)), self.since(start)))
    }

    fn at_type_operator(&self) -> bool {
        match self.kind() {
            Kind::Tick => matches!(self.kind_ahead(1), Kind::ConSym | Kind::Backquote),
            Kind::Bang => !self.token().is_prefix(),
            _ => self.at_operator() && !self.wildcard_is_ahead(0),
        }
    }

    pub(super) fn applied_type(&mut self) -> Parsed<Type> {
        let start = self.span();
        let (mut ty, mut count) = (self.atomic_type()?, 0);
        loop {
            self.check_chain(count, "arguments")?;
            count += 1;
            let application = if self.at_type_argument() {
                self.bump();
                TypeKind::KindApp
            } else if self.at_atomic_type() {
                TypeKind::App
            } else {
                return Ok(ty);
            };
            ty = Type::new(application(Box::new(ty), Box::new(self.atomic_type()?)), self.since(start));
        }
    }

    /// At the `@` of `f @t`.
    pub(super) fn at_type_argument(&self) -> bool {
        let token = self.token();
        self.at(Kind::At) && (token.is_prefix() || !token.touches_left && self.kind_ahead(1) == Kind::Star)
    }

    pub(super) fn at_atomic_type(&self) -> bool {
        match self.kind() {
            Kind::VarId => !(self.at_word("forall") || self.has(Extension::DerivingVia) && self.at_word("via")),
            Kind::ConId | Kind::OpenParen | Kind::OpenBracket | Kind::Literal | Kind::Underscore => true,
            Kind::Star => self.has(Extension::StarIsType),
            Kind::Tick => !self.at_type_operator(),
            Kind::VarSym => self.wildcard_is_ahead(0),
            _ => false,
        }
    }

    pub(super) fn atomic_type(&mut self) -> Parsed<Type> {
        let start = self.span();
        let kind = match self.kind() {
            Kind::VarId => TypeKind::Var(self.type_variable()?),
            Kind::ConId => TypeKind::Con(self.name()?),
            Kind::Underscore if self.eat(Kind::Underscore) => TypeKind::Wildcard(None),
            Kind::VarSym if self.wildcard_is_ahead(0) => self.wildcard()?,
            Kind::Star if self.has(Extension::StarIsType) => return Ok(prim_type("Type", self.bump().span)),
            Kind::Literal => {
                self.require(Extension::DataKinds, start, "a literal in a type");
                TypeKind::Literal(self.literal()?)
            }
            Kind::Tick => self.promoted_type()?,
            Kind::OpenParen if let Some(sum) = self.enclosed_sum(Self::sum_type)? => sum.kind,
            Kind::OpenParen => return self.parenthesised_type(),
            Kind::OpenBracket if self.at_code_bracket() => return self.code_type(),
            Kind::OpenBracket => match <[Type; 1]>::try_from(self.bracketed(Self::kinded_type)?) {
                Ok([element]) => TypeKind::List(Box::new(element)),
                Err(elements) if elements.is_empty() => return Ok(prim_type("[]", self.since(start))),
                Err(elements) => {
                    self.require(Extension::DataKinds, self.since(start), "a list of types");
                    TypeKind::PromotedList(elements)
                }
            },
            _ => return self.unexpected("a type"),
        };
        Ok(Type::new(kind, self.since(start)))
    }

    fn promoted_type(&mut self) -> Parsed<TypeKind> {
        let tick = self.bump().span;
        self.require(Extension::DataKinds, tick, "a promoted constructor");
        if let Some(tuple) = self.eat_tuple_constructor(Namespace::Value)? {
            return Ok(TypeKind::Con(tuple));
        }
        match self.kind() {
            _ if self.at_constructor() => Ok(sugar(TypeSugar::Promoted(self.name()?))),
            Kind::OpenBracket => Ok(TypeKind::PromotedList(self.bracketed(Self::kinded_type)?)),
            Kind::OpenParen => {
                let components = self.bracketed(Self::kinded_type)?;
                check_tuple_size(components.len(), self.since(tick))?;
                match components.len() {
                    1 => super::fail(self.since(tick), "a promoted tuple has two or more components"),
                    _ => Ok(TypeKind::PromotedTuple(components)),
                }
            }
            _ => self.unexpected("a constructor after `'`"),
        }
    }

    fn parenthesised_type(&mut self) -> Parsed<Type> {
        let open = *self.token();
        if let Some(tuple) = self.eat_tuple_constructor(Namespace::Type)? {
            return Ok(Type::con(tuple));
        }
        if self.kind_ahead(1) == Kind::RightArrow && self.kind_ahead(2) == Kind::CloseParen {
            self.position += 3;
            return Ok(prim_type("->", self.since(open.span)));
        }
        if self.at_name()
            && !self.wildcard_is_ahead(1)
            && !(self.kind_ahead(1) == Kind::Star && self.has(Extension::StarIsType))
        {
            return Ok(Type::con(self.name()?));
        }
        let components = self.bracketed(Self::kinded_type)?;
        let span = self.since(open.span);
        check_tuple_size(components.len(), span)?;
        Ok(match <[Type; 1]>::try_from(components) {
            Ok([only]) if open.text == "(#" => Type::apply(Type::con(Name::known("Solo", span)), only),
            Ok([only]) => only,
            Err(components) => Type::new(TypeKind::Tuple(components), span),
        })
    }
}
