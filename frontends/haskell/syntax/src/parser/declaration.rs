//! Top-level declarations.

use super::binding::ValueList;
use super::names::unqualified;
use super::{Kind, Parsed, Parser, Token, fail};
use crate::Extension;
use crate::ast::*;
use hsc_diagnostics::Span;

/// `T a (b :: k)` or `a :+: b`, at the start of a declaration.
pub struct Head {
    pub name: Name,
    pub parameters: Vec<TypeBinder>,
}

impl Head {
    pub fn declare(self, result_kind: Option<Type>, body: TypeBody, span: Span) -> TypeDeclaration {
        let Head { name, parameters } = self;
        let (implicit, kind_signature, roles) = (Vec::new(), None, None);
        TypeDeclaration { name, implicit, parameters, result_kind, kind_signature, roles, body, span }
    }

    fn of_type(ty: Type) -> Parsed<Head> {
        let misshapen = || fail(ty.span, "expected the name being declared, applied to type variables");
        match ty.kind {
            TypeKind::Con(name) if name.as_global().is_none() => {
                Ok(Head { name: unqualified(name)?, parameters: Vec::new() })
            }
            TypeKind::App(function, argument) => {
                let mut head = Head::of_type(*function)?;
                head.parameters.push(parameter(*argument)?);
                Ok(head)
            }
            TypeKind::Sugar(sugar) => {
                let TypeSugar::Infix(items) = *sugar else { return misshapen() };
                let Some((name, [left, right])) = InfixItem::single_operation(items) else { return misshapen() };
                Ok(Head { name: unqualified(name)?, parameters: vec![parameter(left)?, parameter(right)?] })
            }
            _ => misshapen(),
        }
    }
}

fn parameter(ty: Type) -> Parsed<TypeBinder> {
    let (variable, kind) = match ty.kind {
        TypeKind::Annotated(variable, kind) => (variable.kind, Some(*kind)),
        other => (other, None),
    };
    match variable {
        TypeKind::Var(name) => Ok(TypeBinder { name, kind, visibility: Visibility::Required }),
        _ => fail(ty.span, "a parameter of a declaration must be a type variable"),
    }
}

impl Parser<'_> {
    pub(super) fn top_declaration(&mut self, module: &mut Module, values: &mut ValueList) -> Parsed<()> {
        match self.kind() {
            Kind::Data | Kind::Newtype | Kind::Type => self.type_level_declaration(module)?,
            Kind::Class => module.types.push(vec![self.class()?]),
            Kind::Instance => module.instances.push(self.instance(super::layout::Block::Recovering)?),
            Kind::Deriving => module.derivings.push(self.standalone_deriving()?),
            Kind::Foreign => module.foreigns.push(self.foreign()?),
            Kind::Default if self.kind_ahead(1) == Kind::ConId && self.eat(Kind::Default) => {
                module.class_defaults.push(self.class_default()?)
            }
            Kind::Default => self.default_declaration(module)?,
            Kind::Import => return fail(self.span(), "imports must come before all other declarations"),
            _ if self.at_pragma("DERIVABLE") => module.derivables.push(self.derivable()?),
            _ if self.at_bare_kind_signature() => self.bare_kind_signature(module)?,
            _ if self.at_pragma("RULES") => self.rules(&mut module.rules)?,
            _ if self.at_pragma("COMPLETE") => module.complete_sets.push(self.complete_set()?),
            _ if self.has(Extension::PatternSynonyms) && self.eat_word("pattern") => {
                values.declarations.push(self.pattern_synonym()?);
            }
            _ => self.value_declaration(values)?,
        }
        Ok(())
    }

    pub(super) fn declaration_head(&mut self) -> Parsed<Head> {
        let head = Head::of_type(self.operator_type()?)?;
        if is_operator(&head.name.text) {
            self.require(Extension::TypeOperators, head.name.span, "declaring an operator as a type");
        }
        Ok(head)
    }

    fn type_level_declaration(&mut self, module: &mut Module) -> Parsed<()> {
        let keyword = self.bump();
        let is_type = keyword.kind == Kind::Type;
        if keyword.kind != Kind::Newtype && self.eat_word("family") {
            module.types.push(vec![self.family(keyword)?]);
        } else if self.eat(Kind::Instance) {
            match keyword.kind {
                Kind::Type => module.type_instances.push(self.family_equation()?),
                _ => module.data_instances.push(self.data_instance(keyword)?),
            }
        } else if is_type && self.eat_word("role") {
            self.require(Extension::RoleAnnotations, self.previous_span(), "a role annotation");
            let at_role = |parser: &Self| matches!(parser.kind(), Kind::VarId | Kind::Underscore);
            module.role_annotations.push((unqualified(self.name()?)?, self.repeated(at_role, Self::role)?));
        } else if is_type && self.kind_after_name() == Some(Kind::DoubleColon) {
            self.require(Extension::StandaloneKindSignatures, keyword.span, "a standalone kind signature");
            let name = unqualified(self.name()?)?;
            self.bump();
            module.kind_signatures.push((name, self.scheme()?));
        } else {
            module.types.push(vec![if is_type { self.synonym(keyword)? } else { self.data(keyword)? }]);
        }
        Ok(())
    }

    fn synonym(&mut self, keyword: Token) -> Parsed<TypeDeclaration> {
        let head = self.declaration_head()?;
        self.expect(Kind::Equals, "`=`")?;
        Ok(head.declare(None, TypeBody::Synonym(self.kinded_type()?), self.since(keyword.span)))
    }

    fn data(&mut self, keyword: Token) -> Parsed<TypeDeclaration> {
        let context = self.datatype_context()?;
        let head = self.declaration_head()?;
        let result_kind = self.kind_annotation()?;
        let body = self.data_body(keyword.kind == Kind::Newtype, context, head.name.span)?;
        Ok(head.declare(result_kind, TypeBody::Data(body), self.since(keyword.span)))
    }

    pub(super) fn datatype_context(&mut self) -> Parsed<Vec<Type>> {
        let context = self.context_before(&[Kind::Equals, Kind::Where, Kind::DoubleColon, Kind::Deriving])?;
        if let Some(first) = context.first() {
            self.require(Extension::DatatypeContexts, first.span, "a context on a data declaration");
        }
        Ok(context)
    }

    fn role(&mut self) -> Parsed<Option<Role>> {
        let role = match self.token().text.as_str() {
            "_" => None,
            "phantom" => Some(Role::Phantom),
            "representational" => Some(Role::Representational),
            "nominal" => Some(Role::Nominal),
            _ => return self.unexpected("`nominal`, `representational`, `phantom` or `_`"),
        };
        self.bump();
        Ok(role)
    }

    fn default_declaration(&mut self, module: &mut Module) -> Parsed<()> {
        let start = self.bump().span;
        let types = if self.at(Kind::OpenParen) { self.bracketed(Self::ty)? } else { self.unexpected("`(`")? };
        match module.default.replace(DefaultDeclaration { types, span: self.since(start) }) {
            Some(_) => fail(self.since(start), "a module can have only one `default` declaration"),
            None => Ok(()),
        }
    }

    fn foreign(&mut self) -> Parsed<Foreign> {
        let start = self.bump().span;
        let is_export = self.eat_word("export");
        if !is_export {
            self.expect(Kind::Import, "`import` or `export`")?;
        }
        let convention = match self.token().text.as_str() {
            "ccall" | "stdcall" => Convention::CCall,
            "capi" => Convention::CApi,
            "jscript" | "js" => Convention::JScript,
            "prim" => Convention::Prim,
            _ => return self.unexpected("the calling convention `ccall` or `capi`"),
        };
        self.bump();
        let is_safety = ["safe", "unsafe", "interruptible"].iter().any(|word| self.at_word(word));
        self.bump_if(is_safety && self.kind_ahead(1) != Kind::DoubleColon);
        let entity = self.eat_string().unwrap_or_default();
        let name = self.variable_binder()?;
        self.expect(Kind::DoubleColon, "`::`")?;
        Ok(Foreign { is_export, convention, entity, name, scheme: self.scheme()?, span: self.since(start) })
    }

    fn complete_set(&mut self) -> Parsed<Vec<Name>> {
        let open = self.bump();
        self.with_indent(0, |parser| {
            let names = parser.separated(Kind::Comma, |parser| match parser.atom()?.kind {
                ExprKind::Con(name) => Ok(name),
                _ => fail(parser.previous_span(), "expected a constructor or a pattern synonym"),
            })?;
            parser.after(Kind::DoubleColon, Self::ty)?;
            parser.close(open)?;
            Ok(names)
        })
    }

    fn rules(&mut self, rules: &mut Vec<Rule>) -> Parsed<()> {
        let (open, extensions) = (self.bump(), self.extensions);
        self.extensions.enable(Extension::ScopedTypeVariables);
        let result = loop {
            while self.eat_separator() {}
            let start = self.span();
            let Some(name) = self.eat_string() else { break self.close(open) };
            match self.rule(&name, start) {
                Ok(rule) => rules.push(rule),
                Err(error) => break Err(error),
            }
        };
        self.extensions = extensions;
        result
    }

    fn rule(&mut self, name: &str, start: Span) -> Parsed<Rule> {
        let phases = self.phases()?;
        let (mut type_binders, mut binders) = (Vec::new(), Vec::new());
        // Of two `forall`s, the first binds type variables.
        if self.token_at(self.skip_binders(self.position) + 1).is_word("forall") {
            type_binders = self.forall()?.unwrap_or_default();
        }
        if self.eat_word("forall") {
            binders = self.atomic_patterns()?;
            self.expect(Kind::Dot, "`.`")?;
        }
        let lhs = self.expression()?;
        self.expect(Kind::Equals, "`=`")?;
        let rhs = self.expression()?;
        Ok(Rule {
            name: name.into(),
            type_binders,
            binders,
            lhs,
            rhs,
            uses: Vec::new(),
            phases,
            span: self.since(start),
        })
    }
}
