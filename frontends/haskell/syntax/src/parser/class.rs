//! Classes, instances and the families that they may hold.

use super::binding::ValueList;
use super::layout::Block;
use super::{Kind, Parsed, Parser};
use crate::Extension;
use crate::ast::*;

impl Parser<'_> {
    pub(super) fn class(&mut self) -> Parsed<TypeDeclaration> {
        let start = self.bump().span;
        let mut class = Class { superclasses: self.context_before(&[Kind::Where, Kind::Bar])?, ..Class::default() };
        let head = self.declaration_head()?;
        if head.parameters.len() != 1 {
            self.require(Extension::MultiParamTypeClasses, head.name.span, "a class without exactly one parameter");
        }
        if self.eat(Kind::Bar) {
            self.require(Extension::FunctionalDependencies, self.previous_span(), "a functional dependency");
            class.dependencies = self.separated(Kind::Comma, Self::functional_dependency)?;
        }
        let mut values = ValueList::default();
        if self.eat(Kind::Where) {
            self.block(Block::Recovering, |parser| parser.class_member(&mut class, &mut values))?;
        }
        class.written = values.declarations;
        Ok(head.declare(None, TypeBody::Class(Box::new(class)), self.since(start)))
    }

    fn functional_dependency(&mut self) -> Parsed<FunctionalDependency> {
        let from = self.type_variables()?;
        self.expect(Kind::RightArrow, "`->`")?;
        Ok(FunctionalDependency { from, to: self.type_variables()? })
    }

    fn class_member(&mut self, class: &mut Class, values: &mut ValueList) -> Parsed<()> {
        match self.kind() {
            Kind::Type | Kind::Data => {
                let keyword = self.bump();
                let is_default = self.eat(Kind::Instance) || self.sees(Kind::Equals, &[]) && !self.sees(Kind::Bar, &[]);
                if keyword.kind == Kind::Type && is_default {
                    class.family_defaults.push(self.family_equation()?);
                } else {
                    self.eat_word("family");
                    class.families.push(self.family(keyword)?);
                }
            }
            Kind::Default => {
                let keyword = self.bump().span;
                self.require(Extension::DefaultSignatures, keyword, "a `default` signature");
                let (names, scheme) = self.typed_names(Self::variable_binder)?;
                values.declarations.push(ValueDeclaration::DefaultSignature(names, scheme));
            }
            _ => self.value_declaration(values)?,
        }
        Ok(())
    }

    pub(super) fn instance(&mut self, members: Block) -> Parsed<Instance> {
        let start = self.span();
        let head = self.instance_head()?;
        let (mut values, mut type_instances, mut data_instances) = (ValueList::default(), Vec::new(), Vec::new());
        if self.eat(Kind::Where) {
            self.block(members, |parser| {
                if !matches!(parser.kind(), Kind::Type | Kind::Data | Kind::Newtype) {
                    return parser.value_declaration(&mut values);
                }
                let keyword = parser.bump();
                parser.eat(Kind::Instance);
                match keyword.kind {
                    Kind::Type => type_instances.push(parser.family_equation()?),
                    _ => data_instances.push(parser.data_instance(keyword)?),
                }
                Ok(())
            })?;
        }
        let (written, span) = (values.declarations, self.since(start));
        Ok(Instance { head, methods: Vec::new(), type_instances, data_instances, written, span })
    }

    pub(super) fn standalone_deriving(&mut self) -> Parsed<StandaloneDeriving> {
        let start = self.bump().span;
        self.require(Extension::StandaloneDeriving, start, "a `deriving` declaration");
        Ok(StandaloneDeriving { strategy: self.strategy()?, head: self.instance_head()?, span: self.since(start) })
    }

    fn instance_head(&mut self) -> Parsed<InstanceHead> {
        self.expect(Kind::Instance, "`instance`")?;
        let overlap = self.overlap_pragma()?;
        let binders = self.forall()?.unwrap_or_default();
        let context = self.context_before(&[Kind::Where])?;
        Ok(InstanceHead { overlap, implicit: Vec::new(), binders, context, applied: self.operator_type()? })
    }

    fn overlap_pragma(&mut self) -> Parsed<Option<Overlap>> {
        let overlap = match self.token().text.as_str() {
            _ if !self.at(Kind::OpenPragma) => return Ok(None),
            "OVERLAPPING" => Overlap::Overlapping,
            "OVERLAPPABLE" => Overlap::Overlappable,
            "OVERLAPS" => Overlap::Overlaps,
            "INCOHERENT" => Overlap::Incoherent,
            _ => return Ok(None),
        };
        let open = self.bump();
        self.close(open)?;
        Ok(Some(overlap))
    }

    /// The declaration of a family, after its keywords.
    pub(super) fn family(&mut self, keyword: super::Token) -> Parsed<TypeDeclaration> {
        self.require(Extension::TypeFamilies, keyword.span, "a family");
        let head = self.declaration_head()?;
        let mut result_kind = self.kind_annotation()?;
        if keyword.kind == Kind::Data {
            return Ok(head.declare(result_kind, TypeBody::DataFamily, self.since(keyword.span)));
        }
        let mut injective = Vec::new();
        if self.eat(Kind::Equals) {
            self.require(Extension::TypeFamilyDependencies, self.previous_span(), "naming a family's result");
            result_kind = self.type_binder()?.kind;
            injective = self.after(Kind::Bar, Self::functional_dependency)?.map(|d| d.to).unwrap_or_default();
        }
        let equations = self.after(Kind::Where, |parser| parser.block_of(Block::Plain, Self::family_equation))?;
        Ok(head.declare(result_kind, TypeBody::TypeFamily { equations, injective }, self.since(keyword.span)))
    }

    pub(super) fn family_equation(&mut self) -> Parsed<Equation> {
        let start = self.span();
        let binders = self.forall()?.unwrap_or_default();
        let head = self.family_head(binders)?;
        self.expect(Kind::Equals, "`=`")?;
        Ok(Equation { head, rhs: self.kinded_type()?, span: self.since(start) })
    }

    pub(super) fn data_instance(&mut self, keyword: super::Token) -> Parsed<DataInstance> {
        let binders = self.forall()?.unwrap_or_default();
        let context = self.datatype_context()?;
        let head = self.family_head(binders)?;
        let result_kind = self.kind_annotation()?;
        let body = self.data_body(keyword.kind == Kind::Newtype, context, head.applied.span)?;
        Ok(DataInstance { head, result_kind, body, span: self.since(keyword.span) })
    }

    fn family_head(&mut self, binders: Vec<TypeBinder>) -> Parsed<FamilyHead> {
        let applied = self.operator_type()?;
        self.require(Extension::TypeFamilies, applied.span, "a family instance");
        Ok(FamilyHead { implicit: Vec::new(), binders, applied })
    }
}
