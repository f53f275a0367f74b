//! The methods of instances, and the default methods of classes.
//!
//! Each superclass and method of an instance becomes a top-level function of the instance's dictionaries, and the
//! instance only gathers them. So a method can be specialised without the others.

use super::instances::{Derivation, InstanceBody, Methods, Source};
use crate::derive;
use crate::elaborated::{Binding, Expr, Var};
use crate::state::{Cause, Checker, Origin, Rigidity};
use crate::{Class, Method, Substitution, Type, wired};
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::Extensions;
use hsc_haskell_syntax::ast::{self, BindingKind, Global, Namespace, TypeBody};
use rustc_hash::FxHashMap;

fn method_of(binding: &ast::Binding) -> Option<Global> {
    if let BindingKind::Function { name, .. } = &binding.kind { name.as_global() } else { None }
}

impl InstanceBody<'_> {
    pub(super) fn method_bindings(&self) -> FxHashMap<Global, &ast::Binding> {
        let bindings: &[ast::Binding] = match &self.methods {
            Methods::Written(bindings) => bindings,
            Methods::Derived(Derivation { source: Source::Bindings(bindings), .. }) => bindings,
            Methods::Derived(_) => &[],
        };
        bindings.iter().filter_map(|it| Some((method_of(it)?, it))).collect()
    }
}

impl Checker<'_> {
    pub fn check_default_methods(&mut self, declaration: &ast::TypeDeclaration) {
        let (TypeBody::Class(source), Some(class)) = (&declaration.body, self.env.class(declaration.name.global()))
        else {
            return;
        };
        for binding in &source.defaults {
            let Some(method) = class.methods.iter().find(|method| Some(method.name) == method_of(binding)) else {
                continue;
            };
            let value = self.scoped(|checker| {
                checker.open_frame();
                let mut rigid = Substitution::default();
                checker.make_rigid(&class.parameters, &mut rigid, declaration.name.span, Rigidity::Signature);
                let scope = checker.assume(&[rigid.apply(class.applied())]);
                checker.check_method(binding, rigid.apply(method.default.unwrap_or(method.ty))).abstracted(scope)
            });
            let var = Var::Global(Class::default_method(method.name));
            self.out.bindings.push(Binding::Value { var, value, inlining: binding.inlining, span: binding.span });
        }
    }

    fn check_method(&mut self, binding: &ast::Binding, ty: Type) -> Expr {
        let Some(signature) = binding.signatures.first() else {
            return self.check_function_binding(binding, ty, binding.span);
        };
        let (declared, span) = (self.signature(&signature.scheme), signature.scheme.body.span);
        let value = self.check_function_binding(binding, declared, span);
        self.subsume(value, declared, ty, Origin::new(span, Cause::Use(signature.name.text)))
    }

    pub fn check_instance(&mut self, body: &InstanceBody) {
        let extensions = self.extensions;
        if let Methods::Derived(derivation) = &body.methods {
            (self.extensions, self.blame) = (Extensions::default(), Some(Cause::Deriving(body.applied())));
            self.check_representation(body, derivation);
        }
        let mut fields = Vec::new();
        for index in 0..body.class.superclasses.len() {
            let value = self.within_instance(body, |checker, applied, _| {
                let origin = Origin::new(body.span, Cause::Superclass(applied));
                checker.dictionary(checker.superclasses(applied)[index].0, origin)
            });
            fields.push(self.define_member(body, &format!("p{index}"), value, None));
        }
        let bindings = body.method_bindings();
        for method in &body.class.methods {
            let binding = bindings.get(&method.name).copied();
            let value = self.instance_method(body, method, binding);
            fields.push(self.define_member(body, &method.name.name, value, binding));
        }
        (self.extensions, self.blame) = (extensions, None);

        let scope = self.new_scope(&body.instance.context);
        let fields: Vec<Expr> =
            fields.into_iter().map(|it| Expr::global(it).instantiate(self.dictionaries_of(scope))).collect();
        let dictionary = Expr::Con(Class::dictionary_constructor(body.class.name)).apply(fields);
        self.define_global(body.instance.name, dictionary.abstracted(scope));
    }

    /// A reused method must have the representation of the one that it stands for.
    fn check_method_representation(
        &mut self,
        class: &Class,
        method: &Method,
        (own, reused): (Type, Type),
        origin: Origin,
    ) {
        let [own, reused] = [own, reused].map(|applied| Substitution::of(&class.parameters, applied.spine().1));
        let (binders, context, body) = method.ty.split_forall();
        self.scoped(|checker| {
            checker.open_frame();
            let mut rigid = Substitution::default();
            checker.make_rigid(binders, &mut rigid, Span::NOWHERE, Rigidity::Signature);
            checker.assume(&rigid.apply_all(&own.apply_all(context)));
            checker.want(wired::TYPES.coercible.apps([reused, own].map(|it| rigid.apply(it.apply(body)))), origin);
        });
    }

    /// `deriving via` needs the two types to have one representation.
    fn check_representation(&mut self, body: &InstanceBody, derivation: &Derivation) {
        let (Source::Via(via), Some(&subject)) = (&derivation.source, body.instance.head.arguments.last()) else {
            return;
        };
        if self.unwrap_newtype(subject) != Some(*via) {
            self.within_instance(body, |checker, _, rigid| {
                let parameters = checker.kind_of(subject).split_functions().0;
                let missing: Vec<Type> = parameters
                    .iter()
                    .map(|&kind| checker.fresh_skolem("a".into(), kind, body.span, Rigidity::Signature))
                    .collect();
                let types = [subject, *via].map(|ty| rigid.apply(ty).apps(missing.clone()));
                checker.dictionary(wired::TYPES.coercible.apps(types), Origin::new(body.span, Cause::Deriving(subject)))
            });
        }
    }

    fn define_member(
        &mut self,
        body: &InstanceBody,
        member: &str,
        value: Expr,
        source: Option<&ast::Binding>,
    ) -> Global {
        let name = Global::new(&self.out.name, &format!("{}${member}", body.instance.name.name), Namespace::Value);
        let (inlining, span) = source.map_or((None, body.span), |source| (source.inlining, source.span));
        self.out.bindings.push(Binding::Value { var: Var::Global(name), value, inlining, span });
        name
    }

    /// Runs `work` on the instance's constraint with its variables rigid, and abstracts over its context.
    pub(super) fn within_instance(
        &mut self,
        body: &InstanceBody,
        work: impl FnOnce(&mut Self, Type, &Substitution) -> Expr,
    ) -> Expr {
        self.scoped(|checker| {
            checker.open_frame();
            let mut rigid = Substitution::default();
            let place = if let Methods::Written(_) = body.methods { body.span } else { Span::NOWHERE };
            checker.make_rigid(&body.instance.head.binders, &mut rigid, place, Rigidity::Instance);
            let scope = checker.assume(&rigid.apply_all(&body.instance.context));
            work(checker, rigid.apply(body.applied()), &rigid).abstracted(scope)
        })
    }

    fn instance_method(&mut self, body: &InstanceBody, method: &Method, binding: Option<&ast::Binding>) -> Expr {
        let origin = Origin::new(body.span, Cause::Use(method.name.name));
        if let Methods::Derived(Derivation { source: Source::Via(via), .. }) = body.methods {
            return self.within_instance(body, |checker, applied, rigid| {
                let reused = applied.split_app().map_or(applied, |(class, _)| class.app(rigid.apply(via)));
                if !derive::is_stock(body.class.name, checker.known) {
                    checker.check_method_representation(&body.class, method, (applied, reused), origin);
                }
                Expr::global(method.name).instantiate([checker.dictionary(reused, origin)])
            });
        }
        if binding.is_none() && method.default == Some(method.ty) {
            let scope = self.new_scope(&body.instance.context);
            let own = Expr::global(body.instance.name).instantiate(self.dictionaries_of(scope));
            return Expr::global(Class::default_method(method.name)).instantiate([own]).abstracted(scope);
        }
        self.within_instance(body, |checker, applied, _| {
            checker.method_at(body, applied, (method, binding), |checker| checker.dictionary(applied, origin))
        })
    }

    /// A written, default or missing method. `applied` is the instance's constraint with its variables rigid, and
    /// `own` gives its dictionary.
    pub(super) fn method_at(
        &mut self,
        body: &InstanceBody,
        applied: Type,
        (method, binding): (&Method, Option<&ast::Binding>),
        own: impl FnOnce(&mut Self) -> Expr,
    ) -> Expr {
        let origin = Origin::new(body.span, Cause::Use(method.name.name));
        let parameters = Substitution::of(&body.class.parameters, applied.spine().1);
        let ty = parameters.apply(method.ty);
        match (binding, method.default) {
            (Some(binding), _) => self.check_method(binding, ty),
            (None, Some(default)) => {
                let value = Expr::global(Class::default_method(method.name)).instantiate([own(self)]);
                self.subsume(value, parameters.apply(default), ty, origin)
            }
            (None, None) => self.missing_method(body, method),
        }
    }

    fn missing_method(&mut self, body: &InstanceBody, method: &Method) -> Expr {
        let method = method.name.name;
        if !method.starts_with('_') {
            let message = format!("the instance `{}` does not define `{method}`", body.applied());
            self.report(Diagnostic::warning("missing-methods", body.span, message));
        }
        Expr::MissingMethod { method, span: body.span }
    }
}
