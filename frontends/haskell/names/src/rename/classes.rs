//! Classes and instances.

use super::Renamer;
use super::types::head_name;
use hsc_haskell_syntax::ast::*;
use std::mem::take;

impl Renamer<'_> {
    /// Everything but the default methods, with the class's variables in scope.
    pub(super) fn class(&mut self, class: &mut Class, name: Name) {
        self.types(&mut class.superclasses);
        for dependency in &mut class.dependencies {
            dependency.from.iter_mut().chain(&mut dependency.to).for_each(|variable| self.type_variable(variable));
        }
        for family in &mut class.families {
            for parameter in &mut family.parameters {
                let shared = self.locals.find(parameter.name.text, Namespace::Type);
                parameter.name.target = shared.map_or(parameter.name.target, Target::Local);
                if shared.is_some() {
                    self.note(parameter.name, false);
                }
            }
            self.type_declaration(family);
        }
        for member in take(&mut class.written) {
            match member {
                ValueDeclaration::Signature(names, scheme) => class.methods.extend(self.signatures(names, &scheme)),
                ValueDeclaration::DefaultSignature(mut names, scheme) => {
                    names.iter_mut().for_each(|method| self.resolve_member(method, Namespace::Value, Some(name)));
                    class.default_signatures.extend(self.signatures(names, &scheme));
                }
                ValueDeclaration::Fixity(..) => {}
                other => class.written.push(other),
            }
        }
        self.check_distinct(
            class.default_signatures.iter().map(|signature| &signature.name),
            "has two default signatures",
        );
    }

    pub(super) fn default_methods(&mut self, declaration: &mut TypeDeclaration) {
        let TypeBody::Class(class) = &mut declaration.body else { return };
        self.scoped(|renamer| {
            renamer.enter_scoped(declaration.implicit.iter().chain(declaration.parameters.iter().map(|p| &p.name)));
            class.defaults = renamer.method_bindings(take(&mut class.written), Some(declaration.name));
            for binding in &mut class.defaults {
                let method = binding.binders()[0].text;
                let signature = class.default_signatures.iter().chain(&class.methods).find(|s| s.name.text == method);
                renamer.scoped(|renamer| {
                    signature.inspect(|signature| renamer.enter_signature(&signature.scheme));
                    renamer.binding(binding);
                });
            }
        });
    }

    /// The bindings of methods with their signatures and pragmas attached, but their bodies not yet renamed.
    fn method_bindings(&mut self, mut members: Vec<ValueDeclaration>, class: Option<Name>) -> Vec<Binding> {
        members.retain_mut(|member| {
            let (span, complaint) = match member {
                ValueDeclaration::Binding(Binding { kind: BindingKind::Function { name, .. }, .. }) => {
                    self.resolve_member(name, Namespace::Value, class);
                    return true;
                }
                ValueDeclaration::Binding(binding) => (binding.span, "a method cannot be defined by a pattern binding"),
                ValueDeclaration::Fixity(names, _) => (names[0].span, "an instance cannot declare a fixity"),
                _ => return true,
            };
            self.error(span, complaint);
            false
        });
        let bindings = self.annotated_bindings(members);
        let names: Vec<Name> = bindings.iter().flat_map(Binding::binders).collect();
        self.check_distinct(&names, "is defined twice");
        bindings
    }

    /// Leaves the head's variables in scope, and gives the class.
    fn instance_head(&mut self, head: &mut InstanceHead) -> Option<Name> {
        let types = head.context.iter_mut().chain([&mut head.applied]);
        head.implicit = self.quantified(&mut head.binders, |renamer| renamer.types(types));
        let class = head_name(&mut head.applied).copied();
        if class.is_none() {
            self.error(head.applied.span, "an instance must start with the name of a class");
        }
        class
    }

    pub(super) fn instance(&mut self, instance: &mut Instance) {
        let class = self.scoped(|renamer| {
            let class = renamer.instance_head(&mut instance.head);
            renamer.member_equations(&mut instance.type_instances, class);
            instance.data_instances.iter_mut().for_each(|data| renamer.data_instance(data));
            class
        });
        self.scoped(|renamer| {
            renamer.enter_scoped(instance.head.implicit.iter().chain(instance.head.binders.iter().map(|b| &b.name)));
            instance.methods = renamer.method_bindings(take(&mut instance.written), class);
            for method in &mut instance.methods {
                if let Some(signature) = method.signatures.first() {
                    let (extension, span) = (hsc_haskell_syntax::Extension::InstanceSigs, signature.name.span);
                    renamer.diagnostics.extend(renamer.extensions.require(
                        extension,
                        span,
                        "a signature in an instance",
                    ));
                }
                renamer.binding(method);
            }
        });
    }

    pub(super) fn standalone_deriving(&mut self, deriving: &mut StandaloneDeriving) {
        self.scoped(|renamer| {
            renamer.strategy(&mut deriving.strategy);
            renamer.instance_head(&mut deriving.head);
        });
    }
}
