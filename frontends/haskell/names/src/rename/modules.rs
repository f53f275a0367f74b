//! Renames a module, or a cycle of modules that import one another.
//!
//! Note [Cycles become one module]
//! Each member of a cycle is renamed in its own scope, and their declarations are then joined, so later
//! passes see one module. Every global belongs to the first member; if two members define `x`, the later
//! one's is `x$Member`. What the members export is found beforehand, as a least fixed point (Diatchki,
//! Jones and Hallgren, "A formal specification of the Haskell 98 module system", 2002).

use super::order::{binding_groups, synonym_cycle, type_groups};
use super::{Renamer, Shared};
use crate::{Entity, Index, Interface, Interfaces, KnownNames};
use hsc_diagnostics::{Diagnostic, Span, WarningFlags};
use hsc_haskell_syntax::ast::{Global, Module, Name, Namespace, is_internal_module};
use std::mem::take;
use ustr::Ustr;

pub struct Renamed {
    pub interface: Interface,
    pub known: KnownNames,
    /// What `main` means in the module, or why the module cannot start a program.
    pub main: Result<Global, Box<Diagnostic>>,
    /// After an error some names are still unresolved, and the tree must go no further.
    pub diagnostics: Vec<Diagnostic>,
}

/// Afterwards `module` holds its partners' declarations too.
pub fn rename(module: &mut Module, interfaces: &Interfaces) -> Renamed {
    rename_cycle(module, interfaces, None)
}

pub fn rename_and_index(module: &mut Module, interfaces: &Interfaces) -> (Renamed, Index) {
    let mut index = Index::default();
    (rename_cycle(module, interfaces, Some(&mut index)), index)
}

fn rename_cycle(module: &mut Module, interfaces: &Interfaces, mut index: Option<&mut Index>) -> Renamed {
    let mut partners = take(&mut module.partners);
    let (home, known) = (module.name, KnownNames::imported(module, &partners, interfaces));
    let mut members: Vec<&mut Module> = std::iter::once(&mut *module).chain(&mut partners).collect();
    let cycle = if members.len() > 1 { exports_of_cycle(&members, interfaces) } else { Vec::new() };

    let (mut shared, mut diagnostics, mut exported) = (Shared { known, ..Shared::default() }, Vec::new(), Vec::new());
    shared.mentions = index.is_some().then(Vec::new);
    let mut mains = Vec::new();
    for member in &mut members {
        let mut renamer = Renamer::enter(member, home, shared, &|name| find(name, &cycle, interfaces));
        let own = renamer.top.own().iter().map(|&(global, _)| global);
        let known = if is_internal_module(&home) { own.collect() } else { Vec::new() };
        renamer.known.add(&known);
        renamer.declarations(member);
        let exports = renamer.top.exports(member.exports.as_deref(), &mut renamer.diagnostics);
        member.constructors_in_scope = renamer.top.constructors().collect();
        renamer.note_the_rest(member, &exports, &|name| find(name, &cycle, interfaces));
        if let Some(index) = index.as_mut().filter(|_| member.name == home) {
            index.scope = renamer.top.everything();
        }
        mains.push(renamer.main(member, &exports));
        renamer.warn_of_unused(member, &exports);
        WarningFlags(&member.warning_flags).apply(&mut renamer.diagnostics);
        diagnostics.append(&mut renamer.diagnostics);
        let known_modules = renamer.known.modules.clone();
        exported.push(Interface { module: member.name, exports, known, known_modules, partners: Vec::new() });
        shared = renamer.leave();
    }

    partners.into_iter().for_each(|partner| absorb(module, partner));
    module.types = type_groups(shared.types);
    module.values.groups = binding_groups(shared.values);
    module.local_count = shared.locals.count();
    module.locals_at_holes = std::mem::take(&mut shared.locals.at_holes);
    if let Some(index) = index {
        (index.mentions, index.locals) = (shared.mentions.unwrap_or_default(), shared.locals.binders());
    }
    diagnostics.extend(module.values.groups.iter().filter_map(synonym_cycle));
    hsc_diagnostics::sort_by_place(&mut diagnostics);
    let partners = exported.split_off(1);
    Renamed {
        interface: Interface { partners, ..exported.remove(0) },
        known: shared.known,
        main: mains.remove(0),
        diagnostics,
    }
}

impl Renamer<'_> {
    fn main(&mut self, module: &Module, exports: &[Entity]) -> Result<Global, Box<Diagnostic>> {
        let span = if module.name_span == Span::NOWHERE { Span::new(1, 1) } else { module.name_span };
        let name = module.main_name.unwrap_or_else(|| "main".into());
        let refuse = |verb| Diagnostic::error(span, format!("the module `{}` does not {verb} `{name}`", module.name));
        let found = self.top.resolve(&Name::unresolved(None, name, span), Namespace::Value);
        let main = found?.ok_or_else(|| refuse("define"))?;
        let is_hidden = module.name == "Main" && module.exports.is_some() && exports.iter().all(|it| it.global != main);
        if is_hidden { Err(refuse("export").into()) } else { Ok(main) }
    }
}

fn find<'c, 'a: 'c>(name: Ustr, cycle: &'c [Interface], others: &Interfaces<'a>) -> Option<&'c Interface> {
    cycle.iter().find(|member| member.module == name).or_else(|| others(name))
}

fn exports_of_cycle(members: &[&mut Module], interfaces: &Interfaces) -> Vec<Interface> {
    let mut cycle: Vec<Interface> =
        members.iter().map(|it| Interface { module: it.name, ..Default::default() }).collect();
    // A name passes through each member at most once, and so do the fields that it brings into a wildcard.
    for _ in 0..2 * members.len() {
        let (mut shared, mut is_settled) = (Shared::default(), true);
        for (index, member) in members.iter().enumerate() {
            let mut copy = Module::clone(member);
            let mut renamer =
                Renamer::enter(&mut copy, members[0].name, shared, &|name| find(name, &cycle, interfaces));
            let exports = renamer.top.exports(copy.exports.as_deref(), &mut Vec::new());
            shared = renamer.leave();
            is_settled &= cycle[index].exports == exports;
            cycle[index].exports = exports;
        }
        if is_settled {
            break;
        }
    }
    cycle
}

/// Types and values are joined as they are sorted.
fn absorb(module: &mut Module, partner: Module) {
    module.extensions = module.extensions.union(partner.extensions);
    module.instances.extend(partner.instances);
    module.derivings.extend(partner.derivings);
    module.type_instances.extend(partner.type_instances);
    module.data_instances.extend(partner.data_instances);
    module.default = module.default.take().or(partner.default);
    module.class_defaults.extend(partner.class_defaults);
    module.derivables.extend(partner.derivables);
    module.foreigns.extend(partner.foreigns);
    module.rules.extend(partner.rules);
    module.complete_sets.extend(partner.complete_sets);
    module.fixities.extend(partner.fixities);
    module.constructors_in_scope.extend(partner.constructors_in_scope);
}
