//! The top-level declarations of a module, and its types in particular.

use super::Renamer;
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::*;
use rustc_hash::FxHashMap;
use std::mem::take;
use ustr::Ustr;

impl Renamer<'_> {
    pub(super) fn declarations(&mut self, module: &mut Module) {
        let mut types: Vec<TypeDeclaration> = take(&mut module.types).into_iter().flatten().collect();
        self.attach(&mut types, take(&mut module.kind_signatures), "kind signature", |d| &mut d.kind_signature);
        self.attach(&mut types, take(&mut module.role_annotations), "role annotation", |d| &mut d.roles);
        types.into_iter().for_each(|declaration| self.top_level_type(declaration));
        module.instances.iter_mut().for_each(|instance| self.instance(instance));
        module.derivings.iter_mut().for_each(|deriving| self.standalone_deriving(deriving));
        module.type_instances.iter_mut().for_each(|equation| self.equation(equation));
        module.data_instances.iter_mut().for_each(|instance| self.data_instance(instance));
        self.types(module.default.iter_mut().flat_map(|default| &mut default.types));
        self.types(&mut module.class_defaults);
        for Derivable { class, method, function } in &mut module.derivables {
            self.resolve(class, Namespace::Type);
            self.resolve_member(method, Namespace::Value, Some(*class));
            self.resolve(function, Namespace::Value);
        }
        for foreign in &mut module.foreigns {
            if foreign.is_export {
                self.resolve(&mut foreign.name, Namespace::Value);
            }
            self.signature(&mut foreign.scheme);
        }
        self.top_level_bindings(&mut module.values, &module.foreigns);
        module.rules.iter_mut().for_each(|rule| self.rule(rule));
        module.complete_sets.iter_mut().flatten().for_each(|name| self.resolve(name, Namespace::Value));
    }

    /// Moves each annotation into the `slot` of the type that it names.
    fn attach<T>(
        &mut self,
        types: &mut [TypeDeclaration],
        annotations: Vec<(Name, T)>,
        what: &str,
        slot: fn(&mut TypeDeclaration) -> &mut Option<T>,
    ) {
        self.check_distinct(annotations.iter().map(|(name, _)| name), &format!("has a second {what}"));
        let indices: FxHashMap<Ustr, usize> = types.iter().map(|declaration| declaration.name.text).zip(0..).collect();
        for (name, annotation) in annotations {
            match indices.get(&name.text) {
                Some(&index) => {
                    self.note_use(name, types[index].name.target);
                    *slot(&mut types[index]) = Some(annotation);
                }
                None => self.lacks_definition(&name, what, indices.keys().map(Ustr::as_str)),
            }
        }
    }

    fn top_level_type(&mut self, mut declaration: TypeDeclaration) {
        let uses = self.uses_of(&[declaration.name], |renamer| renamer.type_declaration(&mut declaration));
        // An associated family or a promoted constructor stands for the declaration that holds it.
        let holder = |target| {
            let Target::Global(global) = target else { return None };
            Some(Target::Global(self.top.entity(global)?.parent.unwrap_or(global)))
        };
        let uses = uses.into_iter().filter_map(holder).collect();
        // Method bodies take no part in the order of types.
        self.default_methods(&mut declaration);
        self.types.push((declaration, uses));
    }

    pub(super) fn type_declaration(&mut self, declaration: &mut TypeDeclaration) {
        let TypeDeclaration { name, implicit, parameters, result_kind, kind_signature, body, .. } = declaration;
        kind_signature.iter_mut().for_each(|scheme| self.signature(scheme));
        self.scoped(|renamer| {
            *implicit = renamer.binding_implicitly(|renamer| {
                renamer.type_binders(parameters);
                renamer.types(result_kind);
                if let TypeBody::Synonym(Type { kind: TypeKind::Annotated(_, kind), .. }) = body {
                    renamer.ty(&mut kind.clone());
                }
            });
            match body {
                TypeBody::Data(data) => renamer.data_body(data),
                TypeBody::Synonym(rhs) => renamer.ty(rhs),
                TypeBody::Class(class) => renamer.class(class, *name),
                TypeBody::TypeFamily { injective, .. } => {
                    injective.iter_mut().for_each(|name| renamer.type_variable(name))
                }
                TypeBody::DataFamily => {}
            }
        });
        // These parts do not see the parameters.
        match body {
            TypeBody::Data(data) => self.gadt_constructors(data),
            TypeBody::Class(class) => self.member_equations(&mut class.family_defaults, Some(*name)),
            TypeBody::TypeFamily { equations: Some(equations), .. } => self.closed_equations(equations, name),
            _ => {}
        }
    }

    fn data_body(&mut self, data: &mut DataBody) {
        self.types(&mut data.context);
        for constructor in data.constructors.iter_mut().filter(|constructor| constructor.result.is_none()) {
            self.scoped(|renamer| {
                renamer.type_binders(&mut constructor.binders);
                renamer.types(constructor.context.iter_mut().chain(constructor.fields.iter_mut().map(|f| &mut f.ty)));
            });
        }
        for deriving in &mut data.deriving {
            self.scoped(|renamer| {
                renamer.strategy(&mut deriving.strategy);
                renamer.binding_type(&mut deriving.class);
            });
        }
    }

    pub(super) fn strategy(&mut self, strategy: &mut Option<Strategy>) {
        if let Some(Strategy::Via(via)) = strategy {
            self.binding_type(via);
        }
    }

    fn gadt_constructors(&mut self, data: &mut DataBody) {
        for constructor in data.constructors.iter_mut().filter(|constructor| constructor.result.is_some()) {
            let Constructor { name, implicit, binders, context, fields, result, syntax, .. } = constructor;
            // This decides how a derived `Show` instance writes it.
            if *syntax == ConstructorSyntax::Prefix
                && fields.len() == 2
                && is_operator(&name.text)
                && self.fixities.contains_key(&name.text)
            {
                *syntax = ConstructorSyntax::Infix;
            }
            let types = context.iter_mut().chain(fields.iter_mut().map(|field| &mut field.ty)).chain(result);
            *implicit = self.scoped(|renamer| renamer.quantified(binders, |renamer| renamer.types(types)));
        }
    }

    /// Leaves the head's variables in scope. Those that only a kind of the right side mentions count too.
    fn family_head(&mut self, head: &mut FamilyHead, kind: Option<&mut Type>) {
        head.implicit =
            self.quantified(&mut head.binders, |renamer| renamer.types([&mut head.applied].into_iter().chain(kind)));
        if !matches!(head.applied.spine().0.kind, TypeKind::Con(_)) {
            self.error(head.applied.span, "a family instance must start with the name of the family");
        }
    }

    fn equation(&mut self, equation: &mut Equation) {
        self.scoped(|renamer| {
            let mut kind =
                if let TypeKind::Annotated(_, kind) = &equation.rhs.kind { Some(kind.clone()) } else { None };
            renamer.family_head(&mut equation.head, kind.as_deref_mut());
            renamer.ty(&mut equation.rhs);
        });
    }

    pub(super) fn member_equations(&mut self, equations: &mut [Equation], class: Option<Name>) {
        for equation in equations {
            self.resolve_head(&mut equation.head.applied, class);
            self.equation(equation);
        }
    }

    fn closed_equations(&mut self, equations: &mut [Equation], family: &Name) {
        for equation in equations {
            self.equation(equation);
            if let TypeKind::Con(head) = equation.head.applied.spine().0.kind
                && head.target != family.target
            {
                self.error(head.span, format!("this equation is for `{head}`, but the family is `{family}`"));
            }
        }
    }

    pub(super) fn data_instance(&mut self, instance: &mut DataInstance) {
        self.scoped(|renamer| {
            renamer.family_head(&mut instance.head, instance.result_kind.as_mut());
            renamer.data_body(&mut instance.body);
        });
        self.gadt_constructors(&mut instance.body);
    }

    fn rule(&mut self, rule: &mut Rule) {
        let extensions = self.extensions;
        self.extensions.enable(Extension::ScopedTypeVariables);
        self.scoped(|renamer| {
            renamer.type_binders(&mut rule.type_binders);
            renamer.patterns(&mut rule.binders);
            renamer.expr(&mut rule.lhs);
            rule.uses = renamer.uses_of(&[], |renamer| renamer.expr(&mut rule.rhs));
        });
        self.extensions = extensions;
    }
}
