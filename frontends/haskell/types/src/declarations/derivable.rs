//! `GenericDeriving`, after Magalhães, Dijkstra, Jeuring and Löh, "A generic deriving mechanism for Haskell" (2010).
//!
//! The library makes every `Generic` type `Representable0`, and every `Generic1` type `Representable1`. So what is left
//! to do here is to derive those two unasked, and to define each `DERIVABLE` method as its function applied to a
//! stand-in for the representation.

use super::instances::{Derivation, InstanceBody, Source};
use crate::state::Checker;
use crate::{Class, ClassRule, Contents, DataType, Shape, Substitution, Type, wired};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::{self, Global, Namespace};
use indexmap::IndexMap;

/// UHC's classes, each with the class and the family that it stands on.
const REPRESENTABLE: [(&str, &str, &str); 2] =
    [("Representable0", "Generic", "Rep"), ("Representable1", "Generic1", "Rep1")];

fn representable(name: &str) -> Global {
    Global::new("UHC.Generics", name, Namespace::Type)
}

impl Checker<'_> {
    /// The function for each method that has one, with its type if that is known yet.
    fn derivable_methods(&self, class: Global) -> IndexMap<Global, (Global, Option<Type>)> {
        let rules = self.env.class_rules(class).filter(|_| self.has(Extension::GenericDeriving));
        rules
            .filter_map(|rule| match *rule {
                ClassRule::Derivable { method, function, ty } => Some((method, (function, ty))),
                ClassRule::Default(_) => None,
            })
            .collect()
    }

    pub(super) fn generic_derivation(&mut self, class: &Class, applied: Type, span: Span) -> Option<Derivation> {
        let functions = Some(self.derivable_methods(class.name)).filter(|functions| !functions.is_empty())?;
        let (undefined, parameters) =
            (self.known.value("undefined")?, Substitution::of(&class.parameters, applied.spine().1));
        let named = |global| ast::Expr::named(ast::Name::of_global(global, span));
        let (mut bindings, mut needs) = (Vec::new(), Vec::new());
        for method in &class.methods {
            let Some(&(function, ty)) = functions.get(&method.name) else { continue };
            let rhs = ast::Rhs::plain(ast::Expr::apply(named(function), [named(undefined)], span));
            let (name, clause) = (ast::Name::of_global(method.name, span), ast::Clause { patterns: vec![], rhs, span });
            bindings.push(ast::Binding::new(ast::BindingKind::Function { name, clauses: vec![clause] }, span));
            needs.extend(ty.into_iter().flat_map(|ty| self.needs_of(ty, parameters.apply(method.ty))));
        }
        let own = applied.free_vars();
        needs.retain(|need| need.free_vars().iter().all(|var| own.contains(var)));
        Some(Derivation { source: Source::Bindings(bindings), needs })
    }

    /// The context of a generic function where, after its first argument, it has a method's type.
    fn needs_of(&self, function: Type, method: Type) -> Vec<Type> {
        let (_, context, body) = function.split_forall();
        let Shape::Function(_, rest) = *body.shape() else { return Vec::new() };
        let mut substitution = Substitution::default();
        substitution.matches(rest, method.split_forall().2);
        for (class, _, family) in REPRESENTABLE {
            let pairs = context.iter().filter_map(|predicate| predicate.operands_of(Type::con(representable(class))));
            for ((subject, representation), family) in pairs.filter_map(|it| Some((it, self.known.ty(family)?))) {
                let applied = Type::new(Shape::Family(family, vec![substitution.apply(subject)]));
                substitution.matches(representation, applied);
            }
        }
        substitution.apply_all(context)
    }

    /// Derives what representations are missing: those of the module's own data types, and of imported ones that it
    /// derives a generic class for.
    pub(super) fn derive_representations(
        &mut self,
        module: &ast::Module,
        instances: &[InstanceBody],
    ) -> Vec<InstanceBody<'static>> {
        if !self.has(Extension::GenericDeriving) || self.env.class(representable(REPRESENTABLE[0].0)).is_none() {
            return Vec::new();
        }
        let mut subjects: Vec<_> = module.types.iter().flatten().map(|it| (it.name.global(), it.name.span)).collect();
        for body in
            instances.iter().filter(|body| body.is_derived() && !self.derivable_methods(body.class.name).is_empty())
        {
            subjects.extend(body.instance.head.arguments.last().and_then(|ty| Some((ty.head().as_con()?, body.span))));
        }
        let mut derived = Vec::new();
        for (name, span) in subjects {
            let Some(data) = self.env.data_type(name).filter(|data| has_representation(data)) else { continue };
            derived.extend(self.derive_if_missing("Generic", &data, span));
            if self.is_container(&data) {
                derived.extend(self.derive_if_missing("Generic1", &data, span));
            }
        }
        derived
    }

    fn has_instance_for(&mut self, class: &str, ty: Type) -> bool {
        let class = self.known.ty(class).filter(|_| ty.head().as_con().is_some());
        class.is_some_and(|class| !self.instances_of(class).may_match(&[ty]).is_empty())
    }

    /// A type that turns out to have no such instance is no error until one is wanted.
    fn derive_if_missing(&mut self, class: &str, data: &DataType, span: Span) -> Option<InstanceBody<'static>> {
        if self.has_instance_for(class, data.applied) {
            return None;
        }
        let class = ast::Scheme::new(ast::Type::con(ast::Name::of_global(self.known.ty(class)?, span)));
        let reported = self.diagnostics.len();
        let body = self.declare_derived(data.name, &ast::Deriving { strategy: Some(ast::Strategy::Stock), class });
        self.diagnostics.truncate(reported);
        body
    }

    /// Whether its last parameter is for values, and each type that holds them indirectly is a known functor.
    fn is_container(&mut self, data: &DataType) -> bool {
        let Some(last) = data.parameters.last() else { return false };
        if last.kind != wired::TYPES.star && last.kind.as_var().is_none() {
            return false;
        }
        for constructor in &data.constructors {
            let Some(element) = constructor.last_parameter() else { return false };
            for mut field in constructor.field_types() {
                while let Some((outer, inner)) = field.split_app().filter(|it| it.1.mentions(element)) {
                    if inner.as_var().is_none() && !self.has_instance_for("Functor", outer) {
                        return false;
                    }
                    field = inner;
                }
            }
        }
        true
    }
}

fn has_representation(data: &DataType) -> bool {
    data.constructors.iter().all(|it| it.is_plain() && !it.field_types().any(|field| field.has(Contents::FORALL)))
}
