//! The constructors and deriving clauses of `data` and `newtype` declarations.

use super::layout::Block;
use super::{Kind, Parsed, Parser};
use crate::Extension;
use crate::ast::*;
use hsc_diagnostics::Span;

impl Parser<'_> {
    /// Everything after the head and its kind.
    pub(super) fn data_body(&mut self, is_newtype: bool, context: Vec<Type>, head: Span) -> Parsed<DataBody> {
        let constructors = if self.eat(Kind::Equals) {
            self.separated(Kind::Bar, Self::constructor)?
        } else if self.eat(Kind::Where) {
            self.require(Extension::GADTSyntax, self.previous_span(), "`where` in a data declaration");
            self.block_of(Block::Plain, Self::gadt_constructors)?.into_iter().flatten().collect()
        } else {
            self.require(Extension::EmptyDataDecls, head, "a type without constructors");
            Vec::new()
        };
        if is_newtype {
            self.check_newtype(&constructors, head);
        }
        let deriving = self.repeated(|parser| parser.at(Kind::Deriving), Self::deriving_clause)?;
        Ok(DataBody { is_newtype, context, constructors, deriving: deriving.into_iter().flatten().collect() })
    }

    fn check_newtype(&mut self, constructors: &[Constructor], head: Span) {
        match constructors {
            [only] if only.fields.len() != 1 => {
                self.error(only.span, format!("the newtype constructor `{}` must have exactly one field", only.name));
            }
            [only] if only.fields[0].strict && !self.has(Extension::StrictData) => {
                self.error(only.span, format!("the field of the newtype constructor `{}` cannot be strict", only.name));
            }
            [only] if only.result.is_none() && !(only.binders.is_empty() && only.context.is_empty()) => {
                self.error(only.span, format!("the newtype constructor `{}` cannot be existential", only.name));
            }
            [_] => {}
            _ => self.error(head, "a newtype must have exactly one constructor"),
        }
    }

    fn constructor(&mut self) -> Parsed<Constructor> {
        let start = self.span();
        let binders = self.forall()?.unwrap_or_default();
        let context = self.context_before(&[Kind::Bar, Kind::Deriving])?;
        if !(binders.is_empty() && context.is_empty() || self.has(Extension::GADTs)) {
            self.require(Extension::ExistentialQuantification, self.since(start), "an existential constructor");
        }
        let (name, fields, syntax) = if self.sees_infix_constructor() {
            let left = self.field(Self::applied_type)?;
            let name = self.constructor_operator_binder()?;
            (name, vec![left, self.field(Self::applied_type)?], ConstructorSyntax::Infix)
        } else {
            let name = self.constructor_binder()?;
            if self.at(Kind::OpenBrace) {
                (name, self.labelled_fields()?, ConstructorSyntax::Record)
            } else {
                let at_field =
                    |parser: &Self| parser.at_atomic_type() || matches!(parser.kind(), Kind::Bang | Kind::Tilde);
                (name, self.repeated(at_field, |parser| parser.field(Self::atomic_type))?, ConstructorSyntax::Prefix)
            }
        };
        let span = self.since(start);
        Ok(Constructor { name, implicit: Vec::new(), binders, context, fields, syntax, result: None, span })
    }

    /// A type with an optional strictness mark.
    fn field(&mut self, ty: fn(&mut Self) -> Parsed<Type>) -> Parsed<ConstructorField> {
        let strict = if self.eat(Kind::Tilde) {
            self.require(Extension::StrictData, self.previous_span(), "`~` on a field");
            false
        } else {
            self.eat(Kind::Bang) || self.has(Extension::StrictData)
        };
        Ok(ConstructorField { label: None, strict, ty: ty(self)? })
    }

    fn labelled_fields(&mut self) -> Parsed<Vec<ConstructorField>> {
        let groups = self.bracketed(|parser| {
            let labels = parser.separated(Kind::Comma, Self::variable_binder)?;
            parser.expect(Kind::DoubleColon, "`::`")?;
            let field = parser.field(Self::ty)?;
            Ok(labels.into_iter().map(move |label| ConstructorField { label: Some(label), ..field.clone() }))
        })?;
        Ok(groups.into_iter().flatten().collect())
    }

    /// `A, B :: forall a. C a => a -> T a`
    fn gadt_constructors(&mut self) -> Parsed<Vec<Constructor>> {
        if self.at(Kind::Deriving) {
            return Ok(Vec::new());
        }
        let start = self.span();
        let names = self.separated(Kind::Comma, Self::constructor_binder)?;
        self.expect(Kind::DoubleColon, "`::`")?;
        let binders = self.forall()?.unwrap_or_default();
        let context = self.context_before(&[Kind::RightArrow, Kind::Deriving])?;
        let (mut fields, mut syntax) = (Vec::new(), ConstructorSyntax::Prefix);
        if self.at(Kind::OpenBrace) {
            (fields, syntax) = (self.labelled_fields()?, ConstructorSyntax::Record);
            self.expect(Kind::RightArrow, "`->`")?;
        }
        while syntax == ConstructorSyntax::Prefix && self.sees(Kind::RightArrow, &[Kind::Deriving]) {
            fields.push(self.field(Self::operator_type)?);
            self.expect(Kind::RightArrow, "`->`")?;
        }
        let (result, span) = (Some(self.operator_type()?), self.since(start));
        let first =
            Constructor { name: names[0], implicit: Vec::new(), binders, context, fields, syntax, result, span };
        Ok(names.into_iter().map(|name| Constructor { name, ..first.clone() }).collect())
    }

    fn deriving_clause(&mut self) -> Parsed<Vec<Deriving>> {
        self.bump();
        let strategy = self.strategy()?;
        let classes = match self.kind() {
            Kind::OpenParen => self.bracketed(Self::ty)?,
            Kind::ConId => vec![self.atomic_type()?],
            _ => return self.unexpected("a class to derive"),
        };
        let strategy = if strategy.is_none() && self.at_word("via") { self.strategy()? } else { strategy };
        Ok(classes
            .into_iter()
            .map(|class| Deriving { strategy: strategy.clone(), class: Scheme::new(class) })
            .collect())
    }

    pub(super) fn strategy(&mut self) -> Parsed<Option<Strategy>> {
        let start = self.span();
        let strategy = if self.eat_word("via") {
            self.require(Extension::DerivingVia, start, "`via`");
            return Ok(Some(Strategy::Via(Scheme::new(self.kinded_type()?))));
        } else if self.eat_word("stock") {
            Strategy::Stock
        } else if self.eat_word("anyclass") {
            Strategy::Anyclass
        } else if self.eat(Kind::Newtype) {
            Strategy::Newtype
        } else {
            return Ok(None);
        };
        self.require(Extension::DerivingStrategies, start, "a deriving strategy");
        Ok(Some(strategy))
    }
}
