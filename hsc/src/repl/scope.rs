//! What is in scope at the prompt: the loaded file, the imports and the earlier inputs.

use super::{INPUT_NAME, Interpreter};
use crate::haskell::{self, Locator, Module};
use crate::language::is_haskell;
use crate::session::{canonical, complain, print};
use anyhow::{Result, ensure};
use hsc_diagnostics::{Sources, Span};
use hsc_haskell_library::Library;
use hsc_haskell_lower::Interface;
use hsc_haskell_names::InScope;
use hsc_haskell_query::prompt::SUPPORT;
use hsc_haskell_query::words::{self, Prefix};
use hsc_haskell_syntax::ast::{self, Import, written_name};
use rustc_hash::FxHashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use ustr::Ustr;

/// As in GHCi. They apply to the prompt, and not to files.
const PROMPT_EXTENSIONS: [&str; 2] = ["ExtendedDefaultRules", "NoMonomorphismRestriction"];
const POINTLESS_WARNINGS: [&str; 4] = ["missing-signatures", "name-shadowing", "type-defaults", "unused-top-binds"];

/// Its places were in a text that is gone.
fn unplaced(import: Import) -> Import {
    Import { span: Span::NOWHERE, module_span: Span::NOWHERE, ..import }
}

fn import_of(module: Ustr) -> Import {
    Import { module, ..Import::default() }
}

impl Interpreter<'_> {
    /// `:load`. Without a file, unloads.
    pub(super) fn load(&mut self, file: Option<&Path>) -> Result<()> {
        self.target = file.map(PathBuf::from);
        let outcome = self.reload();
        let count = self.loaded.modules().flat_map(Module::sources).filter(|source| !source.in_library).count();
        let modules = match count {
            0 => "no modules".into(),
            1 => "one module".into(),
            _ => format!("{count} modules"),
        };
        let verdict = if outcome.is_ok() { "Ok" } else { "Failed" };
        outcome.unwrap_or_else(complain);
        print(&format!("{verdict}, {modules} loaded.\n"))
    }

    /// Forgets the inputs, and keeps those imports that still work.
    pub(super) fn reload(&mut self) -> Result<()> {
        let imports = std::mem::take(&mut self.imports);
        (self.home, self.inputs, self.default) = Default::default();
        self.loaded.clear();
        self.session.project = None;
        self.find_imports(&format!("import {SUPPORT}"))?;
        if self.settings.runner == super::PROMPT_RUNNER {
            self.loaded.prepare_for_prompt()?;
        }
        let outcome = self.target.clone().map_or(Ok(()), |file| self.load_file(&file));
        imports.iter().for_each(|(text, _)| self.import(text).unwrap_or_else(complain));
        outcome
    }

    pub(super) fn load_file(&mut self, file: &Path) -> Result<()> {
        self.target = Some(file.into());
        ensure!(is_haskell(file), "{} is not a .hs or .lhs file, nor a module in this folder", file.display());
        self.session.project = haskell::project_of(self.session.options, &canonical(file))?;
        let graph = haskell::find_modules(&self.session, file)?;
        let mut module = graph[graph.len() - 1].parse(&mut Sources::default()).0;
        self.loaded.add(&self.session, graph)?;

        // Without its export list, a module's interface has all that it defines.
        module.exports = None;
        let by_name = self.names();
        let names = hsc_haskell_names::rename(&mut module, &|name| by_name.get(&name).copied()).interface;
        let types = self.loaded.interfaces[&module.name].types.clone();
        self.loaded.interfaces.insert(module.name, Arc::new(Interface { names, types }));
        self.home = Some((module.name, module.imports.into_iter().map(unplaced).collect()));
        Ok(())
    }

    /// A file that need not exist, from which imports find what the loaded file's do.
    fn stand_in(&mut self, text: &str) -> PathBuf {
        let root = match (&self.target, &self.home) {
            (Some(file), Some((name, _))) => haskell::hierarchy_root(file, name).or(file.parent()),
            _ => None,
        };
        let file = root.unwrap_or(Path::new("")).join(INPUT_NAME);
        self.session.buffers = Arc::new([(canonical(&file), text.to_owned())].into_iter().collect());
        file
    }

    /// Loads what some import declarations name.
    pub(super) fn find_imports(&mut self, text: &str) -> Result<Vec<Import>> {
        let file = self.stand_in(text);
        let mut graph = haskell::find_modules(&self.session, &file)?;
        let mut sources = Sources::default();
        let Some((mut module, diagnostics)) = graph.pop().map(|own| own.parse(&mut sources)) else {
            return Ok(Vec::new());
        };
        self.session.report(&diagnostics, &sources)?;
        self.loaded.add(&self.session, graph)?;
        let by_name = self.names();
        let mut diagnostics = hsc_haskell_names::rename(&mut module, &|name| by_name.get(&name).copied()).diagnostics;
        diagnostics.retain(|diagnostic| diagnostic.is_error());
        self.session.report(&diagnostics, &sources)?;
        Ok(module.imports.into_iter().filter(|import| import.span != Span::NOWHERE).map(unplaced).collect())
    }

    /// `text` is one declaration.
    pub(super) fn import(&mut self, text: &str) -> Result<()> {
        for import in self.find_imports(text)? {
            self.imports.retain(|(known, _)| known != text);
            self.imports.push((text.into(), import));
        }
        Ok(())
    }

    /// As in GHCi, `Data.List.sort` needs no import.
    pub(super) fn implicit_imports(&mut self, text: &str) -> Result<Vec<Import>> {
        let ends = words::all(text).filter(|(_, word)| word.starts_with('.')).map(|(start, _)| start + 1);
        let (library, explicit) = (Library::from_environment(), self.scope_imports());
        let mut qualifiers: Vec<&str> = ends.filter_map(|end| Prefix::before(text, end).qualifier).collect();
        qualifiers.retain(|&name| {
            let exists = library.module(name).is_some() || self.names().contains_key(&name.into());
            exists && explicit.iter().all(|import| import.qualifier() != name || import.items.is_some())
        });
        if qualifiers.is_empty() {
            return Ok(Vec::new());
        }
        self.find_imports(&qualifiers.iter().map(|name| format!("import qualified {name}\n")).collect::<String>())
    }

    fn scope_imports(&self) -> Vec<Import> {
        let names_prelude = self.imports.iter().any(|(_, import)| import.module == "Prelude" && !import.qualified);
        let mut imports = match &self.home {
            Some((name, imports)) => imports.iter().cloned().chain([import_of(*name)]).collect(),
            None => Vec::from_iter((!names_prelude).then(|| import_of("Prelude".into()))),
        };
        imports.push(Import { items: Some(Vec::new()), ..import_of(SUPPORT.into()) });
        imports.extend(self.imports.iter().map(|(_, import)| import.clone()));
        imports.extend(self.inputs.iter().map(|input| import_of(input.interface.names.module)));
        imports
    }

    pub(super) fn interfaces(&self) -> impl Iterator<Item = &Arc<Interface>> {
        self.loaded.interfaces.values().chain(self.inputs.iter().map(|input| &input.interface))
    }

    pub(super) fn names(&self) -> FxHashMap<Ustr, &hsc_haskell_names::Interface> {
        self.interfaces().flat_map(|interface| interface.names.members()).map(|names| (names.module, names)).collect()
    }

    pub(super) fn syntax(&mut self) -> Result<hsc_haskell_syntax::Options> {
        let file = self.stand_in("");
        let locator = Locator::new(&self.session);
        let mut options = locator.file_source(locator.root, &file)?.options;
        options.extensions.splice(..0, PROMPT_EXTENSIONS.map(String::from));
        options.warning_flags.extend(POINTLESS_WARNINGS.map(|name| format!("-Wno-{name}")));
        Ok(options)
    }

    /// Puts a module's declarations in the scope of the prompt, as the next input.
    pub(super) fn enclose(&mut self, module: ast::Module, implicit: &[Import]) -> ast::Module {
        self.input_count += 1;
        let imports = [self.scope_imports(), implicit.to_vec()].concat();
        let default = module.default.or_else(|| self.default.clone());
        ast::Module { name: ast::input_module(self.input_count), exports: None, imports, default, ..module }
    }

    /// The names that a module would define as the next input.
    pub(super) fn defined_by(&mut self, module: ast::Module, implicit: &[Import]) -> Vec<Ustr> {
        let mut module = self.enclose(module, implicit);
        let by_name = self.names();
        let names = hsc_haskell_names::rename(&mut module, &|name| by_name.get(&name).copied()).interface;
        names.exports.iter().map(|entity| entity.label).collect()
    }

    /// Later inputs come later, and hide what is before them.
    pub(super) fn everything_in_scope(&mut self, implicit: &[Import]) -> Vec<InScope> {
        let mut module = self.enclose(ast::Module::default(), implicit);
        let by_name = self.names();
        let mut scope = hsc_haskell_names::rename_and_index(&mut module, &|name| by_name.get(&name).copied()).1.scope;
        let inputs = self.inputs.iter().map(|input| written_name(input.interface.names.module));
        let ranks: FxHashMap<Ustr, usize> = inputs.zip(0..).collect();
        scope.sort_by_key(|it| (ranks.get(&it.qualifier), it.entity.global));
        scope
    }
}
