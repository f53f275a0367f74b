//! Chooses a package's flags, finds its dependencies, and says how to compile each component.

use crate::cabal::{Component, Dependency};
use crate::{Bundled, Package, Version, generated};
use anyhow::{Context, Result, bail};
use hsc_haskell_syntax::{Extensions, Options};
use std::path::PathBuf;

/// Every combination of this many automatic flags is tried; any others keep their defaults.
const MOST_SEARCHED_FLAGS: usize = 10;

/// A library or executable, or the loose files that the command line names.
#[derive(Clone, Default)]
pub struct Unit {
    pub package: String,
    pub name: String,
    /// An executable's main file.
    pub main: Option<PathBuf>,
    pub source_folders: Vec<PathBuf>,
    pub exposed_modules: Vec<String>,
    pub other_modules: Vec<String>,
    /// Further exposed names, each with the name of the dependency's module that it stands for.
    pub reexports: Vec<(String, String)>,
    /// The names and texts of its `Paths_` and `PackageInfo_` modules.
    pub generated_modules: Vec<(String, String)>,
    pub options: Options,
    pub c_files: Vec<PathBuf>,
    /// `-I` and `-D` flags for the C compiler.
    pub c_flags: Vec<String>,
    /// `-L` and `-l` flags for the linker.
    pub link_flags: Vec<String>,
    /// Indices of the units whose exposed modules it may import, beside the bundled ones.
    pub dependencies: Vec<usize>,
}

#[derive(Clone, Default)]
pub struct Plan {
    /// Each comes after its dependencies.
    pub units: Vec<Unit>,
    /// Version bounds that the installed packages do not meet.
    pub warnings: Vec<String>,
}

pub struct Planner {
    installed: Vec<Package>,
    bundled: Bundled,
    plan: Plan,
    /// The libraries whose dependencies are being planned, as package and name.
    open: Vec<(String, String)>,
}

impl Planner {
    pub fn new(installed: Vec<Package>, bundled: Bundled) -> Planner {
        Planner { installed, bundled, plan: Plan::default(), open: Vec::new() }
    }

    /// Plans a package's libraries and, if asked, its executables. Gives their indices in the plan.
    pub fn package(mut self, package: &Package, with_executables: bool) -> Result<(Plan, Vec<usize>)> {
        self.installed.retain(|other| other.name != package.name);
        let components = self.configure(package, with_executables)?;
        let units = components.iter().map(|component| self.component(package, component, &components));
        let units = units.collect::<Result<_>>()?;
        Ok((self.plan, units))
    }

    /// Plans files outside any package, which see every installed library. They are the last unit.
    pub fn loose_files(mut self) -> Plan {
        let mut unit = Unit::default();
        unit.options.defines.extend(self.bundled.macros());
        for package in self.installed.clone() {
            // One that cannot be planned must not stop programs that do not import it.
            unit.dependencies.extend(self.library(&package, &package.name).ok());
            unit.options.defines.extend(generated::version_macros(&package.name, &package.version));
            self.open.clear();
        }
        self.plan.units.push(unit);
        Plan { warnings: Vec::new(), ..self.plan }
    }

    /// The installed packages that could not do without `name`.
    pub fn dependents(&self, name: &str) -> Vec<&Package> {
        let needs = |component: &Component| component.dependencies.iter().any(|dependency| dependency.package == name);
        let is_dependent = |package: &&Package| {
            package.name != name && self.configure(package, false).is_ok_and(|components| components.iter().any(needs))
        };
        self.installed.iter().filter(|_| self.bundled.version(name).is_none()).filter(is_dependent).collect()
    }

    fn installed(&self, name: &str) -> Option<&Package> {
        self.installed.iter().find(|package| package.name == name)
    }

    fn version(&self, name: &str) -> Option<&Version> {
        self.installed(name).map(|package| &package.version).or_else(|| self.bundled.version(name))
    }

    /// The components under the flags that leave the fewest dependencies missing, and then out of range.
    fn configure(&self, package: &Package, with_executables: bool) -> Result<Vec<Component>> {
        let searched = &package.automatic_flags[..package.automatic_flags.len().min(MOST_SEARCHED_FLAGS)];
        let defaults = package.flags_avoiding("template-haskell", with_executables)?;
        let mut best = ((usize::MAX, usize::MAX, usize::MAX), Vec::new());
        for flipped in 0..1 << searched.len() {
            let mut flags = defaults.clone();
            for (bit, name) in searched.iter().enumerate() {
                flags.entry(name.clone()).and_modify(|value| *value ^= flipped >> bit & 1 == 1);
            }
            let components = package.components(&flags, with_executables)?;
            let (missing, out_of_range) = self.unmet(package, &components);
            // Making everything unbuildable is no way to meet its dependencies.
            let cost = (usize::from(components.is_empty()), missing.len(), out_of_range.len());
            if cost < best.0 {
                best = (cost, components);
            }
            if cost == (0, 0, 0) {
                break;
            }
        }
        Ok(best.1)
    }

    /// The dependencies that are missing, and those whose version is out of range.
    fn unmet<'c>(&self, package: &Package, components: &'c [Component]) -> (Vec<&'c Dependency>, Vec<&'c Dependency>) {
        let is_met =
            |it: &Dependency| self.version(&it.package).is_some_and(|known| known.is_within(&it.range) == Some(true));
        let dependencies = components.iter().flat_map(|component| &component.dependencies);
        let unmet = dependencies.filter(|dependency| dependency.package != package.name && !is_met(dependency));
        unmet.partition(|dependency| self.version(&dependency.package).is_none())
    }

    fn library(&mut self, package: &Package, name: &str) -> Result<usize> {
        match self.planned(&package.name, name) {
            Some(index) => Ok(index),
            None => self.sibling(package, name, &self.configure(package, false)?),
        }
    }

    fn planned(&self, package: &str, library: &str) -> Option<usize> {
        self.plan.units.iter().position(|unit| unit.package == package && unit.name == library && unit.main.is_none())
    }

    fn sibling(&mut self, package: &Package, name: &str, components: &[Component]) -> Result<usize> {
        let found = components.iter().find(|component| !component.is_executable && component.name == name);
        self.component(
            package,
            found.with_context(|| format!("`{}` has no library `{name}`", package.name))?,
            components,
        )
    }

    fn component(&mut self, package: &Package, component: &Component, siblings: &[Component]) -> Result<usize> {
        let key = (package.name.clone(), component.name.clone());
        if !component.is_executable {
            if let Some(index) = self.planned(&key.0, &key.1) {
                return Ok(index);
            }
            if self.open.contains(&key) {
                bail!("the library `{}` depends on itself", component.name);
            }
        }
        self.check_dependencies(package, component)?;
        let depth = self.open.len();
        self.open.extend((!component.is_executable).then_some(key));
        let mut unit = describe(package, component)?;
        for Dependency { package: name, library, .. } in &component.dependencies {
            let index = match self.installed(name).cloned() {
                _ if *name == package.name => Some(self.sibling(package, library, siblings)?),
                other => other.map(|other| self.library(&other, library)).transpose()?,
            };
            unit.dependencies.extend(index);
            unit.options
                .include_dirs
                .extend(index.iter().flat_map(|&it| self.plan.units[it].options.include_dirs.clone()));
            unit.options
                .defines
                .extend(self.version(name).into_iter().flat_map(|it| generated::version_macros(name, it)));
        }
        self.open.truncate(depth);
        self.plan.units.push(unit);
        Ok(self.plan.units.len() - 1)
    }

    /// Bounds on bundled packages are not held against anyone: there is only the one version to offer.
    fn check_dependencies(&mut self, package: &Package, component: &Component) -> Result<()> {
        let (missing, out_of_range) = self.unmet(package, std::slice::from_ref(component));
        let mut names: Vec<String> = missing.iter().map(|dependency| format!("`{}`", dependency.package)).collect();
        names.sort();
        names.dedup();
        if !names.is_empty() {
            let (verb, names) = (if names.len() == 1 { "is" } else { "are" }, names.join(", "));
            bail!("`{}` depends on {names}, which {verb} not installed; see `hsc pkg add`", package.name);
        }
        for Dependency { package: name, range, .. } in out_of_range {
            let warning = self
                .installed(name)
                .map(|found| format!("`{}` asks for `{name} {range}`, but gets {found}", package.name));
            self.plan.warnings.extend(warning);
        }
        Ok(())
    }
}

/// All that can be said of a component without its dependencies.
fn describe(package: &Package, component: &Component) -> Result<Unit> {
    let place = format!("{}: `{}`", package.file.display(), component.name);
    if let Some(field) =
        ["mixins", "signatures", "cxx-sources", "cmm-sources"].iter().find(|it| !component.list(it).is_empty())
    {
        bail!("{place} has the field `{field}`, which is not supported");
    }
    let paths = |field| component.list(field).iter().map(|path| package.folder().join(path)).collect::<Vec<_>>();
    let mut source_folders = [paths("hs-source-dirs"), paths("hs-source-dir")].concat();
    source_folders.extend(source_folders.is_empty().then(|| package.folder().into()));
    let find_main = || {
        let file = component.list("main-is").pop().with_context(|| format!("{place} has no `main-is` field"))?;
        let found = source_folders.iter().map(|folder| folder.join(&file)).find(|path| path.is_file());
        found.with_context(|| format!("{place} has no file {file} in its source folders"))
    };
    let flagged = |flag, field| paths(field).into_iter().map(move |path| format!("{flag}{}", path.display()));
    let c_defines = component.flags("cc-options").into_iter().filter(|flag| flag.starts_with("-D"));
    let libraries = component.list("extra-libraries").into_iter().map(|name| format!("-l{name}"));
    let options = Options { include_dirs: paths("include-dirs"), ..language(package, component) };
    for name in &options.extensions {
        Extensions::check_name(name).map_err(|refusal| anyhow::anyhow!("{place}: {refusal}"))?;
    }
    Ok(Unit {
        package: package.name.clone(),
        name: component.name.clone(),
        main: component.is_executable.then(find_main).transpose()?,
        exposed_modules: component.list("exposed-modules"),
        other_modules: component.list("other-modules"),
        reexports: component.reexports(),
        generated_modules: generated::modules(package),
        options,
        c_files: paths("c-sources"),
        c_flags: flagged("-I", "include-dirs").chain(c_defines).collect(),
        link_flags: flagged("-L", "extra-lib-dirs").chain(libraries).collect(),
        dependencies: Vec::new(),
        source_folders,
    })
}

fn language(package: &Package, component: &Component) -> Options {
    let edition = component.list("default-language").pop().unwrap_or_else(|| "Haskell98".into());
    let extensions = [vec![edition], component.list("default-extensions"), component.list("extensions")].concat();
    let mut options = Options { extensions, ..Options::default() };
    options.defines.extend(generated::version_macros(&package.name, &package.version));
    options.defines.push(("CURRENT_PACKAGE_VERSION".into(), format!("\"{}\"", package.version)));
    let flags = [component.flags("cpp-options"), component.flags("ghc-options")].concat();
    flags.iter().for_each(|flag| options.take_flag(flag));
    options.main_name = flags.iter().skip_while(|flag| *flag != "-main-is").nth(1).and_then(|it| main_function(it));
    options
}

/// GHC's `-main-is` takes `Module`, `function` or `Module.function`. The module is the main file's in any case.
pub fn main_function(entry: &str) -> Option<String> {
    entry.rsplit('.').next().filter(|name| !name.starts_with(char::is_uppercase)).map(String::from)
}
