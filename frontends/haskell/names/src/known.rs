//! The library entities that the compiler itself refers to.
//!
//! They are found by bare name among the definitions of the `Hsc.*` modules that a module depends on,
//! so the library can move them between its internal modules without a change here.

use crate::Interfaces;
use hsc_haskell_syntax::ast::{Global, Module, Namespace, is_internal_module};
use rustc_hash::FxHashMap;
use ustr::{Ustr, ustr};

#[derive(Clone, Debug, Default)]
pub struct KnownNames {
    globals: FxHashMap<(&'static str, Namespace), Global>,
    pub(crate) modules: Vec<Ustr>,
}

impl KnownNames {
    /// A variable, method or data constructor.
    pub fn value(&self, name: &str) -> Option<Global> {
        self.find(name, Namespace::Value)
    }

    /// A type or class.
    pub fn ty(&self, name: &str) -> Option<Global> {
        self.find(name, Namespace::Type)
    }

    pub fn find(&self, name: &str, namespace: Namespace) -> Option<Global> {
        self.globals.get(&(ustr(name).as_str(), namespace)).copied()
    }

    /// What a module knows before its own definitions are added.
    pub(crate) fn imported(module: &Module, partners: &[Module], interfaces: &Interfaces) -> KnownNames {
        let prelude = (!is_internal_module(&module.name) && module.name != "Prelude").then(|| ustr("Prelude"));
        let imports = partners.iter().chain([module]).flat_map(|member| &member.imports);
        let imported = imports.map(|import| import.module).chain(prelude).filter_map(interfaces);
        let mut modules: Vec<Ustr> = imported.flat_map(|interface| &interface.known_modules).copied().collect();
        modules.extend(is_internal_module(&module.name).then_some(module.name));
        modules.sort_unstable();
        modules.dedup();
        let mut known = KnownNames::default();
        // The Prelude's come last, so that they win if another internal module reuses a name.
        let of_prelude = prelude.and_then(interfaces).map_or(&[][..], |prelude| &prelude.known_modules);
        let others = modules.iter().filter(|name| **name != module.name && of_prelude.binary_search(name).is_err());
        for interface in others.chain(of_prelude).copied().filter_map(interfaces) {
            known.add(&interface.known);
        }
        KnownNames { modules, ..known }
    }

    pub(crate) fn add(&mut self, globals: &[Global]) {
        self.globals.extend(globals.iter().map(|global| ((global.name.as_str(), global.namespace), *global)));
    }
}
