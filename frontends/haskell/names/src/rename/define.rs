//! Enters a module's own top-level entities into scope, before any use is resolved.

use super::Renamer;
use super::types::head_name;
use crate::{Entity, FieldLabel, Sort};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::*;
use rustc_hash::FxHashMap;
use ustr::{Ustr, ustr};

/// The types of `Hsc.Prim` that the type checker supplies, having no declaration.
const WIRED_TYPES: [&str; 6] = ["Type", "Constraint", "Symbol", "Nat", "Coercible", "~"];

impl Renamer<'_> {
    pub(super) fn define_top_level(&mut self, module: &mut Module) {
        let classes = module.types.iter().flatten().filter_map(|declaration| match &declaration.body {
            TypeBody::Class(class) => Some(&class.written),
            _ => None,
        });
        let fixities = self.fixity_declarations(classes.chain([&module.values.written]).flatten());
        self.fixities = fixities.iter().map(|(name, fixity)| (name.text, *fixity)).collect();

        module.types.iter_mut().flatten().for_each(|declaration| self.define_type(declaration, None));
        if self.module == PRIM_MODULE {
            for name in WIRED_TYPES {
                if self.top.entity(Global::prim(name, Namespace::Type)).is_none() {
                    self.define(&mut Name::unresolved(None, ustr(name), Span::NOWHERE), None, Sort::Type);
                }
            }
        }
        module.data_instances.iter_mut().for_each(|instance| self.define_data_instance(instance, None));
        for instance in module.instances.iter_mut().filter(|instance| !instance.data_instances.is_empty()) {
            let class = self.resolve_head(&mut instance.head.applied, None);
            instance.data_instances.iter_mut().for_each(|data| self.define_data_instance(data, class));
        }
        for foreign in module.foreigns.iter_mut().filter(|foreign| !foreign.is_export) {
            self.define(&mut foreign.name, None, Sort::Variable);
        }
        self.define_values(&mut module.values.written);

        let own = self.top.own().iter().filter_map(|&(global, _)| self.top.entity(global));
        module.fixities = own.filter_map(|entity| Some((entity.global, *self.fixities.get(&entity.label)?))).collect();
        let defined: FxHashMap<Ustr, Global> =
            module.fixities.iter().filter_map(|it| Some((self.top.entity(it.0)?.label, it.0))).collect();
        for (name, _) in fixities {
            match defined.get(&name.text) {
                Some(&global) => self.note_use(name, Target::Global(global)),
                None => self.lacks_definition(&name, "fixity declaration", std::iter::empty()),
            }
        }
    }

    pub(super) fn fixity_declarations<'d>(
        &mut self,
        declarations: impl Iterator<Item = &'d ValueDeclaration>,
    ) -> Vec<(Name, Fixity)> {
        let mut fixities = Vec::new();
        for declaration in declarations {
            if let ValueDeclaration::Fixity(names, fixity) = declaration {
                fixities.extend(names.iter().map(|name| (*name, *fixity)));
            }
        }
        self.check_distinct(fixities.iter().map(|(name, _)| name), "has two fixity declarations");
        fixities
    }

    fn define(&mut self, name: &mut Name, parent: Option<Global>, sort: Sort) {
        self.define_as(name, name.text, parent, sort);
    }

    fn define_as(&mut self, name: &mut Name, unique: Ustr, parent: Option<Global>, sort: Sort) {
        let namespace = if sort == Sort::Type { Namespace::Type } else { Namespace::Value };
        let mut global = Global { module: self.module, name: unique, namespace };
        while self.taken.contains(&global) {
            global.name = ustr(&format!("{}${}", global.name, self.top.module));
        }
        let fixity = self.fixities.get(&name.text).copied().unwrap_or_default();
        if name.text == ":" {
            self.error(name.span, "`:` is the constructor of lists, and cannot be defined again");
        }
        if let Err(first) = self.top.define(Entity { label: name.text, global, parent, fixity, sort }, name.span) {
            self.repeated(name, "is defined twice", first);
        }
        name.target = Target::Global(global);
        self.note(*name, true);
    }

    fn define_type(&mut self, declaration: &mut TypeDeclaration, class: Option<Global>) {
        self.define(&mut declaration.name, class, Sort::Type);
        let parent = declaration.name.as_global();
        match &mut declaration.body {
            TypeBody::Data(body) => self.define_constructors(body, parent),
            TypeBody::Class(class) => {
                class.families.iter_mut().for_each(|family| self.define_type(family, parent));
                for member in &mut class.written {
                    if let ValueDeclaration::Signature(names, _) = member {
                        names.iter_mut().for_each(|name| self.define(name, parent, Sort::Variable));
                    }
                }
            }
            TypeBody::Synonym(_) | TypeBody::TypeFamily { .. } | TypeBody::DataFamily => {}
        }
    }

    /// Resolves the name at the head of an instance early. Inside an instance of `class`, it is a member.
    pub(super) fn resolve_head(&mut self, applied: &mut Type, class: Option<Name>) -> Option<Name> {
        let name = head_name(applied)?;
        match class {
            Some(_) => self.resolve_member(name, Namespace::Type, class),
            None => self.resolve(name, Namespace::Type),
        }
        Some(*name)
    }

    fn define_data_instance(&mut self, instance: &mut DataInstance, class: Option<Name>) {
        let family = self.resolve_head(&mut instance.head.applied, class).and_then(|name| name.as_global());
        self.define_constructors(&mut instance.body, family);
    }

    fn define_constructors(&mut self, body: &mut DataBody, parent: Option<Global>) {
        let mut selectors = FxHashMap::default();
        for constructor in &mut body.constructors {
            let labels = constructor.fields.iter_mut().filter_map(|field| field.label.as_mut()).collect();
            let fields = self.define_fields(labels, constructor.name.text, parent, &mut selectors);
            self.define(&mut constructor.name, parent, Sort::Constructor(fields.into()));
        }
    }

    /// `selectors` holds the fields of the type's earlier constructors.
    fn define_fields(
        &mut self,
        labels: Vec<&mut Name>,
        constructor: Ustr,
        parent: Option<Global>,
        selectors: &mut FxHashMap<Ustr, Global>,
    ) -> Vec<FieldLabel> {
        self.check_distinct(labels.iter().map(|label| &**label), "is a field of this constructor twice");
        let is_function = self.has(Extension::FieldSelectors);
        let define = |label: &mut Name| {
            let selector = *selectors.entry(label.text).or_insert_with(|| {
                let plain = Global { module: self.module, name: label.text, namespace: Namespace::Value };
                let is_shared =
                    self.has(Extension::DuplicateRecordFields) && self.top.entity(plain).is_some_and(Entity::is_field);
                let unique =
                    if is_shared || !is_function { ustr(&format!("{label}${constructor}")) } else { label.text };
                self.define_as(label, unique, parent, Sort::Field { is_function });
                label.global()
            });
            label.target = Target::Global(selector);
            self.note(*label, false);
            FieldLabel { label: label.text, selector }
        };
        labels.into_iter().map(define).collect()
    }

    /// Pattern synonyms come first, as a pattern binding may take its variables from one's fields.
    fn define_values(&mut self, declarations: &mut [ValueDeclaration]) {
        for declaration in declarations.iter_mut() {
            if let ValueDeclaration::Binding(Binding { kind: BindingKind::Synonym(synonym), .. }) = declaration {
                let labels = synonym.fields.iter_mut().collect();
                let fields = self.define_fields(labels, synonym.name.text, None, &mut FxHashMap::default());
                self.define(&mut synonym.name, None, Sort::PatternSynonym(fields.into()));
            }
        }
        self.each_value_binder(declarations, &mut |renamer, name| renamer.define(name, None, Sort::Variable));
    }
}
