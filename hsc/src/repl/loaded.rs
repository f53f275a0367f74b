//! The VM, and the modules of files and libraries that are in it.

use crate::haskell::{self, Module};
use crate::session::Session;
use crate::vm;
use anyhow::{Context, Result, bail};
use hsc_haskell_lower::Interface;
use hsc_haskell_query::prompt::SUPPORT;
use hsc_il::Program;
use hsc_vm::Vm;
use rustc_hash::FxHashMap;
use std::ffi::OsString;
use std::sync::Arc;
use ustr::Ustr;

pub struct Loaded {
    /// The program's name, and its arguments.
    arguments: Vec<OsString>,
    vm: Option<Vm>,
    /// Each is some modules with all that they import.
    graphs: Vec<Vec<Module>>,
    pub interfaces: FxHashMap<Ustr, Arc<Interface>>,
}

impl Loaded {
    pub fn new<'a>(arguments: impl Iterator<Item = &'a str>) -> Loaded {
        let (vm, graphs, interfaces) = Default::default();
        Loaded { arguments: arguments.map(OsString::from).collect(), vm, graphs, interfaces }
    }

    pub fn clear(&mut self) {
        (self.vm, self.graphs, self.interfaces) = Default::default();
    }

    pub fn vm(&mut self) -> &mut Vm {
        self.vm.get_or_insert_with(|| Vm::start(&self.arguments))
    }

    pub fn modules(&self) -> impl Iterator<Item = &Module> {
        self.graphs.iter().flatten()
    }

    /// Adds those that are new.
    pub fn add(&mut self, session: &Session, graph: Vec<Module>) -> Result<()> {
        let digests: FxHashMap<Ustr, _> = self.modules().map(|module| (module.name, module.digest)).collect();
        if let Some(stale) = graph.iter().find(|it| digests.get(&it.name).is_some_and(|known| *known != it.digest)) {
            bail!("`{}` has changed since it was loaded; use :reload", stale.name);
        }
        if graph.iter().all(|module| digests.contains_key(&module.name)) {
            return Ok(());
        }
        let bytecode = vm::modules(session, &graph, vm::Purpose::Library)?;
        let interfaces = haskell::interfaces(session, &graph, |_| true)?.into_iter().flatten();
        for ((module, bytecode), interface) in graph.iter().zip(bytecode).zip(interfaces) {
            if !digests.contains_key(&module.name) {
                self.vm().load(bytecode)?;
                self.interfaces.insert(module.name, interface);
            }
        }
        self.graphs.push(graph);
        Ok(())
    }

    /// Makes Ctrl-C and a stack overflow end the evaluation, and not the process.
    pub fn prepare_for_prompt(&mut self) -> Result<()> {
        self.vm().perform(&format!("{SUPPORT}.promptStart"))?;
        self.vm().survive_interrupts();
        Ok(())
    }

    /// A module's lowered IL.
    pub fn code(&self, session: &Session, name: Ustr) -> Result<Program> {
        let up_to_it = self.graphs.iter().find_map(|graph| graph.get(..=graph.iter().position(|it| it.name == name)?));
        haskell::lower_library(session, up_to_it.unwrap_or_default())?.pop().context("its module is not loaded")
    }
}
