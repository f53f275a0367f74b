//! Class declarations. See Note [Classes are records].

use super::families::RawEquation;
use super::headers::Header;
use crate::state::Checker;
use crate::{AssociatedFamily, Class, Constructor, Dependency, Field, Flavour, Label, Method, Type};
use crate::{Value, ValueSort, generated_name, wired};
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::{self, Global, Namespace, TypeBody};
use rustc_hash::FxHashSet;

pub(super) struct RawClass {
    superclasses: Vec<Type>,
    /// Each method's type, and that of its default signature.
    methods: Vec<(Type, Option<Type>)>,
    family_defaults: Vec<RawEquation>,
}

impl Checker<'_> {
    pub(super) fn read_class(&mut self, class: &ast::Class) -> RawClass {
        let superclasses = self.check_context(&class.superclasses);
        let method = |method: &ast::Signature| {
            let default = class.default_signatures.iter().find(|it| it.name.target == method.name.target);
            let mut read = |signature: &ast::Signature| self.read_scheme(&signature.scheme, wired::TYPES.star);
            (read(method), default.map(read))
        };
        let methods = class.methods.iter().map(method).collect();
        let family_defaults = class.family_defaults.iter().filter_map(|it| self.read_equation(it, None)).collect();
        RawClass { superclasses, methods, family_defaults }
    }

    pub(super) fn finish_class(&mut self, header: &Header, raw: RawClass) -> Class {
        let TypeBody::Class(source) = &header.source.body else { unreachable!("only a class is read as one") };
        let positions = |names: &[ast::Name]| names.iter().filter_map(|name| header.position_of(name)).collect();
        let dependency =
            |it: &ast::FunctionalDependency| Dependency { from: positions(&it.from), to: positions(&it.to) };
        let defaults: Vec<_> =
            raw.family_defaults.into_iter().map(|it| (it.family, self.finish_equation(it))).collect();
        let family = |family: &ast::TypeDeclaration| AssociatedFamily {
            name: family.name.global(),
            shared: family.parameters.iter().map(|parameter| header.position_of(&parameter.name)).collect(),
            default: defaults.iter().find(|it| it.0 == family.name.global()).map(|it| it.1.clone()),
        };
        let class = Class {
            name: header.name(),
            parameters: self.zonk_binders(&header.parameters),
            superclasses: raw.superclasses.into_iter().map(|superclass| self.settle_kinds(superclass)).collect(),
            dependencies: source.dependencies.iter().map(dependency).collect(),
            methods: source
                .methods
                .iter()
                .zip(raw.methods)
                .map(|(it, types)| self.method(header, source, it, types))
                .collect(),
            families: source.families.iter().map(family).collect(),
        };
        self.define_dictionary(&class);
        class
    }

    fn method(
        &mut self,
        header: &Header,
        class: &ast::Class,
        source: &ast::Signature,
        types: (Type, Option<Type>),
    ) -> Method {
        let (name, outer) = (source.name.global(), [&header.implicit[..], &header.parameters].concat());
        let ty = self.close_over(types.0, &outer);
        let selector = self.close(Type::forall(outer.clone(), vec![header.applied()], ty));
        self.env.define_value(name, Value { ty: Some(selector), sort: ValueSort::Variable });
        let has_default = class.defaults.iter().any(|binding| binding.binders()[0].target == source.name.target);
        Method {
            name,
            ty,
            default: has_default.then(|| types.1.map_or(ty, |default| self.close_over(default, &outer))),
        }
    }

    fn define_dictionary(&mut self, class: &Class) {
        let superclasses = class.superclasses.iter().enumerate();
        let superclasses = superclasses.map(|(index, &ty)| (Class::superclass_selector(class.name, index), ty));
        let members = superclasses.chain(class.methods.iter().map(|method| (method.name, method.ty)));
        let field = |(selector, ty): (Global, _)| Field {
            label: Some(Label { text: selector.name, selector }),
            strict: false,
            ty,
        };
        let constructor = Constructor {
            fields: members.map(field).collect(),
            ..Constructor::plain(
                Class::dictionary_constructor(class.name),
                class.parameters.clone(),
                &[],
                class.applied(),
            )
        };
        self.define_generated_data(
            generated_name("C", class.name, Namespace::Type),
            Flavour::Dictionary,
            vec![constructor],
        );
    }

    /// The checks that need every class to be defined.
    pub fn check_class(&mut self, declaration: &ast::TypeDeclaration) {
        let TypeBody::Class(class) = &declaration.body else { return };
        self.check_superclass_cycle(declaration);
        for method in &class.methods {
            if let Some(ty) = self.env.value(method.name.global()).and_then(|value| value.ty) {
                self.check_unambiguous(ty, method.scheme.body.span);
            }
        }
    }

    fn check_superclass_cycle(&mut self, declaration: &ast::TypeDeclaration) {
        let name = declaration.name.global();
        let (mut pending, mut seen) = (vec![name], FxHashSet::default());
        while let Some(next) = pending.pop() {
            let superclasses = self.env.class(next).map(|class| class.superclasses.clone()).unwrap_or_default();
            pending.extend(superclasses.iter().filter_map(|it| it.head().as_con()).filter(|&it| seen.insert(it)));
        }
        if seen.contains(&name) && !self.has(Extension::UndecidableSuperClasses) {
            self.error(declaration.name.span, format!("the class `{}` is its own superclass", name.name));
        }
    }
}
