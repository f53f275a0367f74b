//! Types, and the binding of type variables.

use super::Renamer;
use super::locals::Origin;
use hsc_diagnostics::{Diagnostic, did_you_mean};
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::*;

impl Renamer<'_> {
    /// Runs `rename`, binding the type variables that it finds unbound. They stay in scope afterwards.
    pub(super) fn binding_implicitly(&mut self, rename: impl FnOnce(&mut Self)) -> Vec<Name> {
        let outer = self.implicit.replace(Vec::new());
        rename(self);
        let implicit = std::mem::replace(&mut self.implicit, outer).unwrap_or_default();
        implicit.iter().for_each(|name| self.locals.enter(name, Namespace::Type));
        implicit
    }

    /// Binds `binders`, and runs `rename`. Only without any does it bind variables implicitly.
    pub(super) fn quantified(&mut self, binders: &mut [TypeBinder], rename: impl FnOnce(&mut Self)) -> Vec<Name> {
        if binders.is_empty() {
            return self.binding_implicitly(rename);
        }
        let implicit = self.binding_implicitly(|renamer| renamer.type_binders(binders));
        rename(self);
        implicit
    }

    /// A type signature: an outermost `forall` must bind all its variables.
    pub(super) fn signature(&mut self, scheme: &mut Scheme) {
        scheme.implicit = self.scoped(|renamer| match &mut scheme.body.kind {
            TypeKind::Forall(binders, body) if binders.iter().all(|b| b.visibility != Visibility::Required) => {
                renamer.quantified(binders, |renamer| renamer.ty(body))
            }
            _ => renamer.binding_implicitly(|renamer| renamer.ty(&mut scheme.body)),
        });
    }

    /// A type whose unbound variables are bound by it, and stay in scope.
    pub(super) fn binding_type(&mut self, scheme: &mut Scheme) {
        scheme.implicit = self.binding_implicitly(|renamer| renamer.ty(&mut scheme.body));
    }

    /// Brings into scope the variables of a renamed signature's outermost `forall`.
    pub(super) fn enter_signature(&mut self, scheme: &Scheme) {
        if let TypeKind::Forall(binders, _) = &scheme.body.kind {
            self.enter_scoped(scheme.implicit.iter().chain(binders.iter().map(|binder| &binder.name)));
        }
    }

    pub(super) fn enter_scoped<'n>(&mut self, variables: impl Iterator<Item = &'n Name>) {
        if self.has(Extension::ScopedTypeVariables) {
            variables.for_each(|name| self.locals.enter(name, Namespace::Type));
        }
    }

    pub(super) fn type_binders(&mut self, binders: &mut [TypeBinder]) {
        let first_sibling = self.locals.count();
        for binder in binders {
            self.types(&mut binder.kind);
            if binder.name.as_local().is_none() {
                self.bind(&mut binder.name, Origin::TypeVariable, first_sibling);
            }
        }
    }

    pub(super) fn type_variable(&mut self, name: &mut Name) {
        if let Some(local) = self.locals.find(name.text, Namespace::Type) {
            name.target = Target::Local(local);
        } else if let Some(implicit) = &mut self.implicit {
            match implicit.iter().find(|earlier| earlier.text == name.text) {
                Some(earlier) => name.target = earlier.target,
                None => {
                    self.locals.create(name, Origin::TypeVariable);
                    implicit.push(*name);
                }
            }
        } else {
            let error = Diagnostic::error(name.span, format!("the type variable `{name}` is not in scope"));
            self.diagnostics
                .push(error.maybe_help(did_you_mean(&name.text, self.locals.visible_names(Namespace::Type))));
        }
        if name.as_local().is_some() {
            self.note(*name, false);
        }
    }

    pub(super) fn types<'t>(&mut self, types: impl IntoIterator<Item = &'t mut Type>) {
        types.into_iter().for_each(|ty| self.ty(ty));
    }

    pub(super) fn ty(&mut self, ty: &mut Type) {
        use TypeKind as T;
        match &mut ty.kind {
            T::Var(name) if self.is_named_wildcard(name) => ty.kind = T::Wildcard(None),
            T::Var(name) => self.type_variable(name),
            T::Con(name) => {
                if self.is_operator_type_variable(name) {
                    self.type_variable(name);
                    ty.kind = T::Var(*name);
                } else {
                    self.resolve_type_constructor(name);
                }
            }
            T::App(left, right) | T::KindApp(left, right) | T::Function(left, right) => {
                self.types([&mut **left, right])
            }
            // A kind's variables are quantified before those that it classifies.
            T::Annotated(inner, kind) => self.types([&mut **kind, inner]),
            T::List(inner) | T::ImplicitParameter(_, inner) => self.ty(inner),
            T::Tuple(parts) | T::PromotedList(parts) | T::PromotedTuple(parts) => self.types(parts),
            T::Qualified(context, body) => self.types(context.iter_mut().chain([&mut **body])),
            T::Forall(binders, body) | T::Exists(binders, body) => self.scoped(|renamer| {
                renamer.type_binders(binders);
                renamer.ty(body);
            }),
            T::Literal(_) | T::Wildcard(_) => {}
            T::Sugar(sugar) => match &mut **sugar {
                TypeSugar::Promoted(name) => {
                    self.resolve(name, Namespace::Value);
                    ty.kind = T::Con(*name);
                }
                TypeSugar::Infix(items) => ty.kind = self.infix_type(std::mem::take(items)).kind,
            },
        }
    }

    fn is_named_wildcard(&self, name: &Name) -> bool {
        name.text.starts_with('_') && self.has(Extension::PartialTypeSignatures) && self.has(Extension::NamedWildCards)
    }

    fn infix_type(&mut self, mut items: Vec<InfixItem<Type>>) -> Type {
        for item in &mut items {
            match item {
                InfixItem::Operand(operand) => self.ty(operand),
                InfixItem::Operator(name) => self.type_operator(name),
                InfixItem::Negation(_) => {}
            }
        }
        let combine = |left: Option<Type>, name: Name, right| {
            let kind = if name.as_local().is_some() { TypeKind::Var(name) } else { TypeKind::Con(name) };
            left.into_iter().chain([right]).fold(Type::new(kind, name.span), Type::apply)
        };
        self.associate(items, combine).0
    }

    fn type_operator(&mut self, name: &mut Name) {
        if name.text != "~" && name.text != "':" {
            self.diagnostics.extend(self.extensions.require(
                Extension::TypeOperators,
                name.span,
                "an operator in a type",
            ));
        }
        if let Some(promoted) = name.text.strip_prefix('\'') {
            name.text = promoted.into();
            self.resolve(name, Namespace::Value);
        } else if is_operator(&name.text) && !self.is_operator_type_variable(name) || is_constructor(&name.text) {
            self.resolve_type_constructor(name);
        } else {
            self.type_variable(name);
        }
    }
}

/// The name at the head of an application, before or after renaming.
pub fn head_name(ty: &mut Type) -> Option<&mut Name> {
    match &mut ty.kind {
        TypeKind::Con(name) => Some(name),
        TypeKind::App(function, _) | TypeKind::KindApp(function, _) => head_name(function),
        TypeKind::Sugar(sugar) => match &mut **sugar {
            TypeSugar::Infix(items) => match &mut items[..] {
                [_, InfixItem::Operator(name), _] => Some(name),
                _ => None,
            },
            TypeSugar::Promoted(_) => None,
        },
        _ => None,
    }
}
