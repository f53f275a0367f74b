//! Finds entities among the imported interfaces, the module's own definitions and the wired-in ones.

use super::interface::Stored;
use super::{Class, ConstructorRef, DataType, Definition, Equation, Family, Instance, Interface, TypeCon, Value};
use super::{ClassRule, Rule, ValueSort, wired};
use hsc_haskell_syntax::ast::Global;
use rustc_hash::FxHashMap;
use std::sync::Arc;
use ustr::Ustr;

pub struct Environment<'a> {
    /// In the order of their names.
    imports: Vec<&'a Interface>,
    by_name: FxHashMap<Ustr, &'a Interface>,
    own: Interface,
}

impl<'a> Environment<'a> {
    /// `imports` are all the modules that `module` imports, directly or not.
    pub fn new(module: Ustr, imports: impl IntoIterator<Item = &'a Interface>) -> Environment<'a> {
        let by_name: FxHashMap<_, _> = imports.into_iter().map(|import| (import.module, import)).collect();
        let mut imports: Vec<&Interface> = by_name.values().copied().collect();
        imports.sort_by_key(|import| import.module);
        Environment { imports, by_name, own: Interface { module, ..Interface::default() } }
    }

    pub fn into_interface(self) -> Interface {
        self.own
    }

    fn interface(&self, module: Ustr) -> Option<&Interface> {
        if module == self.own.module { Some(&self.own) } else { self.by_name.get(&module).copied() }
    }

    fn interfaces(&self) -> impl Iterator<Item = &Interface> {
        self.imports.iter().copied().chain([&self.own])
    }

    pub fn type_con(&self, name: Global) -> Option<Arc<TypeCon>> {
        let stored = self.interface(name.module).and_then(|interface| interface.types.get(&name.name));
        stored.map(|stored| stored.get().clone()).or_else(|| wired::type_con(name))
    }

    pub fn value(&self, name: Global) -> Option<Arc<Value>> {
        let stored = self.interface(name.module).and_then(|interface| interface.values.get(&name.name));
        stored.map(|stored| stored.get().clone()).or_else(|| wired::value(name))
    }

    pub fn data_type(&self, name: Global) -> Option<Arc<DataType>> {
        if let Definition::Data(data) = &self.type_con(name)?.definition { Some(data.clone()) } else { None }
    }

    pub fn class(&self, name: Global) -> Option<Arc<Class>> {
        if let Definition::Class(class) = &self.type_con(name)?.definition { Some(class.clone()) } else { None }
    }

    pub fn family(&self, name: Global) -> Option<Arc<Family>> {
        if let Definition::Family(family) = &self.type_con(name)?.definition { Some(family.clone()) } else { None }
    }

    /// Any data constructor: of a list, a tuple, a dictionary or a declared type.
    pub fn constructor(&self, name: Global) -> Option<ConstructorRef> {
        let ValueSort::Constructor { data, index } = self.value(name)?.sort else { return None };
        Some(ConstructorRef { data: self.data_type(data)?, index })
    }

    pub fn instances(&self, class: Global) -> impl Iterator<Item = &Arc<Instance>> {
        self.interfaces().filter_map(move |interface| interface.instances.get(&class)).flat_map(|all| all.get().iter())
    }

    /// The instances of every class, each with its class.
    pub fn all_instances(&self) -> impl Iterator<Item = (Global, &Arc<Instance>)> {
        let tables = self.interfaces().flat_map(|interface| &interface.instances);
        tables.flat_map(|(&class, all)| all.get().iter().map(move |instance| (class, instance)))
    }

    /// The instances of an open type family or a data family.
    pub fn equations(&self, family: Global) -> impl Iterator<Item = &Arc<Equation>> {
        self.interfaces().filter_map(move |interface| interface.equations.get(&family)).flat_map(|all| all.get().iter())
    }

    pub(crate) fn rules(&self) -> impl Iterator<Item = &Rule> {
        self.interfaces().flat_map(|interface| &interface.rules).map(|rule| &**rule.get())
    }

    pub(crate) fn complete_sets(&self) -> impl Iterator<Item = &Vec<Global>> {
        self.interfaces().flat_map(|interface| &interface.complete_sets)
    }

    pub(crate) fn define_complete_set(&mut self, members: Vec<Global>) {
        self.own.complete_sets.push(members);
    }

    /// The module's own come last.
    pub(crate) fn class_rules(&self, class: Global) -> impl Iterator<Item = &ClassRule> {
        self.interfaces()
            .filter_map(move |interface| interface.class_rules.get(&class))
            .flat_map(|all| all.get().iter())
    }

    pub(crate) fn define_class_rule(&mut self, class: Global, rule: ClassRule) {
        self.own.class_rules.entry(class).or_insert_with(|| Stored::new(Vec::new())).update(|all| all.push(rule));
    }

    pub(crate) fn define_rule(&mut self, rule: Rule) {
        self.own.rules.push(Stored::new(rule));
    }

    pub(crate) fn define_type(&mut self, name: Global, type_con: TypeCon) {
        self.own.types.insert(name.name, Stored::new(type_con));
    }

    pub(crate) fn define_value(&mut self, name: Global, value: Value) {
        self.own.values.insert(name.name, Stored::new(value));
    }

    pub(crate) fn define_instance(&mut self, class: Global, instance: Arc<Instance>) {
        self.own.instances.entry(class).or_insert_with(|| Stored::new(Vec::new())).update(|all| all.push(instance));
    }

    pub(crate) fn define_equation(&mut self, family: Global, equation: Arc<Equation>) {
        self.own.equations.entry(family).or_insert_with(|| Stored::new(Vec::new())).update(|all| all.push(equation));
    }
}
