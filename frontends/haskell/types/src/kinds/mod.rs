//! Reads the types of the source: infers and checks their kinds, and expands synonyms. See Note [Kinds are erased].

mod ambiguity;
mod application;
mod layers;
mod schemes;
mod utrecht;

use crate::state::{Cause, Checker, Origin};
use crate::{Binder, Mode, Shape, Type, TypeLiteral, wired};
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::{self, Global, Literal, Namespace, TypeKind};
use ustr::Ustr;

impl Checker<'_> {
    pub fn check_type(&mut self, source: &ast::Type, expected: Type) -> Type {
        let types = &*wired::TYPES;
        let (ty, kind) = match &source.kind {
            TypeKind::Function(argument, result) => {
                (Type::function(self.check_type(argument, types.star), self.check_type(result, types.star)), types.star)
            }
            TypeKind::List(element) => (wired::list(self.check_monotype(element, types.star)), types.star),
            TypeKind::Tuple(components) => self.tuple_type(components, expected),
            TypeKind::Con(name) if name.global() == Global::tuple(0, Namespace::Type) => self.tuple_type(&[], expected),
            TypeKind::PromotedList(elements) => self.promoted_list(elements),
            TypeKind::PromotedTuple(components) => {
                let (parts, kinds): (Vec<_>, Vec<_>) = components.iter().map(|part| self.infer_type(part)).unzip();
                (Type::con(Global::tuple(parts.len(), Namespace::Value)).apps(parts), wired::tuple(&kinds))
            }
            TypeKind::Forall(binders, body) => {
                let binders = self.bind_explicit(binders);
                if self.has(Extension::QuantifierInference) {
                    self.utrecht.written_quantifiers.extend(binders.iter().map(|binder| binder.var));
                }
                return Type::forall(binders, Vec::new(), self.check_type(body, expected));
            }
            TypeKind::Qualified(context, body) => {
                let context = self.check_context(context);
                return Type::forall(Vec::new(), context, self.check_type(body, expected));
            }
            TypeKind::Annotated(inner, kind) => {
                let kind = self.check_kind(kind);
                (self.check_type(inner, kind), kind)
            }
            TypeKind::Literal(literal) => self.type_literal(literal, source.span),
            TypeKind::ImplicitParameter(name, ty) => {
                (implicit_parameter(*name, self.check_type(ty, types.star)), types.constraint)
            }
            TypeKind::Wildcard(name) => return self.wildcard(*name, source.span),
            TypeKind::Exists(binders, body) => (self.existential_type(binders, body), types.star),
            TypeKind::Var(_) | TypeKind::Con(_) | TypeKind::App(..) | TypeKind::KindApp(..) => {
                self.type_application(source)
            }
            TypeKind::Sugar(_) => unreachable!("the renamer writes sugar out"),
        };
        self.expect_kind(ty, kind, expected, source.span);
        ty
    }

    pub fn infer_type(&mut self, source: &ast::Type) -> (Type, Type) {
        let kind = self.fresh_kind();
        (self.check_type(source, kind), kind)
    }

    pub fn check_kind(&mut self, source: &ast::Type) -> Type {
        self.check_type(source, wired::TYPES.star)
    }

    pub fn expect_kind(&mut self, ty: Type, found: Type, expected: Type, span: Span) {
        if found != expected {
            let (found, expected) = (self.instantiate_kind(found), self.instantiate_kind(expected));
            self.equate(found, expected, &Origin::new(span, Cause::Kind { ty, found, expected }));
        }
    }

    /// A type where only a constraint may have a `forall`.
    fn check_monotype(&mut self, source: &ast::Type, kind: Type) -> Type {
        let ty = self.check_type(source, kind);
        let is_polymorphic =
            ty.split_functions().0.iter().chain([&ty.split_functions().1]).any(|part| part.is_forall());
        if is_polymorphic && !self.has(Extension::ImpredicativeTypes) && self.resolve(kind) != wired::TYPES.constraint {
            let message = format!("the polymorphic type {} cannot be the argument of another type", self.show(ty));
            self.report(
                Diagnostic::error(source.span, message).help("wrap it in a newtype, or enable `ImpredicativeTypes`"),
            );
            return wired::any();
        }
        ty
    }

    /// Tuples of constraints, also from synonyms, are taken apart.
    pub fn check_context(&mut self, sources: &[ast::Type]) -> Vec<Type> {
        fn flatten(predicate: Type, context: &mut Vec<Type>) {
            match predicate.as_tuple() {
                Some(components) => components.into_iter().for_each(|component| flatten(component, context)),
                None => context.push(predicate),
            }
        }
        let mut context = Vec::new();
        for source in sources {
            let predicate = self.check_type(source, wired::TYPES.constraint);
            if matches!(source.kind, TypeKind::Forall(..) | TypeKind::Qualified(..)) {
                self.diagnostics.extend(self.extensions.require(
                    Extension::QuantifiedConstraints,
                    source.span,
                    "this constraint",
                ));
            }
            flatten(predicate, &mut context);
        }
        context
    }

    /// The components are all types or all constraints, and types if nothing says which.
    fn tuple_type(&mut self, components: &[ast::Type], expected: Type) -> (Type, Type) {
        let sorts = [wired::TYPES.star, wired::TYPES.constraint];
        let expected = self.resolve(expected);
        if sorts.contains(&expected) {
            let parts: Vec<Type> = components.iter().map(|part| self.check_monotype(part, expected)).collect();
            return (wired::tuple(&parts), expected);
        }
        let (parts, kinds): (Vec<Type>, Vec<Type>) = components.iter().map(|part| self.infer_type(part)).unzip();
        let sort = kinds.iter().map(|&kind| self.resolve(kind)).find(|kind| sorts.contains(kind)).unwrap_or(sorts[0]);
        for ((&part, kind), source) in parts.iter().zip(kinds).zip(components) {
            self.expect_kind(part, kind, sort, source.span);
        }
        (wired::tuple(&parts), sort)
    }

    fn promoted_list(&mut self, elements: &[ast::Type]) -> (Type, Type) {
        let kind = self.fresh_kind();
        let elements: Vec<Type> = elements.iter().map(|element| self.check_monotype(element, kind)).collect();
        let cons = |rest, element| Type::con(wired::cons()).apps([element, rest]);
        (elements.into_iter().rfold(Type::con(wired::nil()), cons), wired::list(kind))
    }

    fn type_literal(&mut self, literal: &Literal, span: Span) -> (Type, Type) {
        match literal {
            Literal::Integer(value) if let Some(value) = value.to_biguint() => {
                (Type::natural(value), wired::TYPES.natural)
            }
            Literal::Char(code) => (Type::new(Shape::Literal(TypeLiteral::Char(*code))), wired::TYPES.char),
            Literal::String(codes) => {
                let text: String = codes.iter().filter_map(|&code| char::from_u32(code)).collect();
                (Type::symbol(text.into()), wired::TYPES.symbol)
            }
            _ => {
                self.error(span, "a number in a type must be a natural number");
                (wired::any(), self.fresh_kind())
            }
        }
    }

    pub fn bind_type_variable(&mut self, name: &ast::Name, kind: Type, mode: Mode) -> Binder {
        let binder = Binder { var: self.type_var_of(name.text, name.local()), kind, mode };
        self.type_variables.insert(name.local(), (binder.ty(), kind));
        binder
    }

    pub fn bind_implicit(&mut self, names: &[ast::Name]) -> Vec<Binder> {
        let bind = |name| {
            let kind = self.fresh_kind();
            self.bind_type_variable(name, kind, Mode::Specified)
        };
        names.iter().map(bind).collect()
    }

    pub fn bind_explicit(&mut self, binders: &[ast::TypeBinder]) -> Vec<Binder> {
        let bind = |binder: &ast::TypeBinder| {
            let kind = binder.kind.as_ref().map(|kind| self.check_kind(kind)).unwrap_or_else(|| self.fresh_kind());
            self.bind_type_variable(&binder.name, kind, binder.visibility.into())
        };
        binders.iter().map(bind).collect()
    }

    /// Binds the implicit variables and then the explicit ones.
    pub fn bind_all(&mut self, implicit: &[ast::Name], explicit: &[ast::TypeBinder]) -> Vec<Binder> {
        [self.bind_implicit(implicit), self.bind_explicit(explicit)].concat()
    }
}

pub fn implicit_parameter(name: Ustr, ty: Type) -> Type {
    wired::TYPES.implicit.apps([Type::symbol(name), ty])
}
