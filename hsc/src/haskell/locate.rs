//! Which file an import means: the importer's own, one that a package exposes, or the library's.

use crate::session::Session;
use anyhow::Result;
use hsc_diagnostics::{Diagnostic, did_you_mean};
use hsc_haskell_library::Library;
use hsc_haskell_packages::Unit;
use hsc_haskell_syntax::ast::{Import, is_internal_module};
use hsc_haskell_syntax::{Options, ReadFile};
use std::borrow::Cow;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use ustr::Ustr;

pub struct Source {
    /// As messages show it.
    pub path: String,
    pub text: Cow<'static, str>,
    pub options: Options,
    /// Bundled or installed, and so not the user's to mend.
    pub in_library: bool,
}

/// A module, told apart from others of its name.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Place {
    /// `None` for the bundled library.
    pub unit: Option<usize>,
    pub name: Ustr,
}

pub struct Locator<'a> {
    session: &'a Session<'a>,
    pub library: Library,
    pub units: Vec<Unit>,
    /// The unit being built.
    pub root: usize,
}

fn hidden(import: &Import, package: &str) -> Diagnostic {
    let message = format!("the module `{}` is in the hidden package `{package}`", import.module);
    Diagnostic::error(import.module_span, message).help(format!("add --pkg-expose={package}"))
}

/// The module `A.B` in `root/A/B.hs` has its neighbours under that root.
pub fn hierarchy_root<'f>(file: &'f Path, module: &str) -> Option<&'f Path> {
    let is_in_hierarchy = module.contains('.') && file.with_extension("").ends_with(module.replace('.', "/"));
    file.ancestors().nth(module.split('.').count()).filter(|_| is_in_hierarchy)
}

/// An included file is read from disk or, if nothing is there, from the library.
fn includes(library: Library) -> ReadFile {
    Arc::new(move |path| match std::fs::metadata(path) {
        Ok(found) if found.is_file() => Some(hsc_diagnostics::decode(&std::fs::read(path).ok()?)),
        Ok(_) => None,
        Err(_) => library.included_text(path),
    })
}

impl<'a> Locator<'a> {
    pub fn new(session: &'a Session<'a>) -> Locator<'a> {
        let loose = || super::packages::planner(session.options).loose_files();
        let units = session.project.as_ref().map_or_else(loose, |project| project.plan.clone()).units;
        let root = session.project.as_ref().map_or(units.len() - 1, |project| project.unit);
        Locator { session, library: Library::from_environment(), units, root }
    }

    /// Lets the main file of the module `name` import what is beside it, and in the folders of `-i`.
    pub fn search_around(&mut self, file: &Path, name: &str) {
        let folders = &mut self.units[self.root].source_folders;
        if self.session.project.is_none() {
            folders.extend(hierarchy_root(file, name).into_iter().chain(file.parent()).map(PathBuf::from));
        }
        folders.extend_from_slice(&self.session.options.haskell.import_folders);
    }

    /// `importer` is the unit of the importing module.
    pub fn resolve(&self, importer: Option<usize>, import: &Import) -> Result<Place, Box<Diagnostic>> {
        let (name, package) = (import.module, import.package.map(|package| package.as_str()));
        if let Some(unit) = importer {
            if package.is_none_or(|package| package == "this") && self.has_own(unit, &name) {
                return Ok(Place { unit: importer, name });
            }
            let package_of = |place: &Place| place.unit.map_or("base", |unit| &self.units[unit].package);
            let (unseen, visible): (Vec<_>, Vec<_>) = self
                .exposed_to(unit, name, package)
                .into_iter()
                .partition(|place| self.is_hidden(importer, import, package_of(place)));
            match visible[..] {
                [] if let Some(place) = unseen.first().filter(|_| self.library.module(&name).is_none()) => {
                    return Err(hidden(import, package_of(place)).into());
                }
                [] => {}
                [only] => return Ok(only),
                [first, second, ..] => {
                    let [first, second] = [&first, &second].map(package_of);
                    let message = format!("the packages `{first}` and `{second}` both have a module `{name}`");
                    let help = format!("choose one: `import \"{first}\" {name}`");
                    return Err(Diagnostic::error(import.module_span, message).help(help).into());
                }
            }
        }
        match self.library.module(&name) {
            Some(file) if self.is_hidden(importer, import, &file.package) => Err(hidden(import, &file.package).into()),
            Some(_) => Ok(Place { unit: None, name }),
            None => Err(self.not_found(importer, import).into()),
        }
    }

    /// `--pkg-hide` concerns only the imports that the user writes.
    fn is_hidden(&self, importer: Option<usize>, import: &Import, package: &str) -> bool {
        importer == Some(self.root)
            && import.module_span != hsc_diagnostics::Span::NOWHERE
            && self.session.options.uhc.hides(package)
    }

    /// The file of a unit's own module. One that is excluded for the target is passed over.
    fn own_file(&self, unit: usize, name: &str) -> Option<PathBuf> {
        let is_excluded = |file: Source| hsc_haskell_syntax::is_excluded(&file.path, &file.text, &file.options);
        self.candidates(unit, name)
            .find(|path| self.session.has_file(path) && !self.file_source(unit, path).is_ok_and(is_excluded))
    }

    fn exposed_to(&self, unit: usize, name: Ustr, package: Option<&str>) -> Vec<Place> {
        let mut places = Vec::new();
        for &index in &self.units[unit].dependencies {
            let dependency = &self.units[index];
            let place = match dependency.reexports.iter().find(|(exposed, _)| name == *exposed) {
                _ if package.is_some_and(|package| package != dependency.package) => None,
                Some((_, original)) => {
                    self.resolve(Some(index), &Import { module: original.into(), ..Import::default() }).ok()
                }
                None => {
                    dependency.exposed_modules.iter().any(|it| name == *it).then_some(Place { unit: Some(index), name })
                }
            };
            places.extend(place.filter(|place| !places.contains(place)));
        }
        places
    }

    fn candidates(&self, unit: usize, name: &str) -> impl Iterator<Item = PathBuf> {
        let stem = name.replace('.', "/");
        let folders = self.units[unit].source_folders.iter();
        folders.flat_map(move |folder| ["hs", "lhs"].map(|kind| folder.join(format!("{stem}.{kind}"))))
    }

    fn generated(&self, unit: usize, name: &str) -> Option<&String> {
        self.units[unit].generated_modules.iter().find(|(generated, _)| generated == name).map(|(_, text)| text)
    }

    fn has_own(&self, unit: usize, name: &str) -> bool {
        self.generated(unit, name).is_some() || self.own_file(unit, name).is_some()
    }

    fn not_found(&self, importer: Option<usize>, import: &Import) -> Diagnostic {
        let name = import.module.as_str();
        let error = Diagnostic::error(import.module_span, format!("cannot find the module `{name}`"));
        let Some(unit) = importer else { return error };
        if let Some(path) = self.candidates(unit, name).find(|path| self.session.has_file(path))
            && !self.has_own(unit, name)
        {
            return error.note(format!("{} is excluded for this target", path.display()));
        }
        let dependencies = || self.units[unit].dependencies.iter().copied();
        if let Some(owner) = dependencies().find(|&dependency| self.has_own(dependency, name)) {
            return error.note(format!("the package `{}` has it, but does not expose it", self.units[owner].package));
        }
        let public = self.public_modules(unit);
        let paths: Vec<_> = self.candidates(unit, name).step_by(2).map(|path| path.display().to_string()).collect();
        let packages =
            if self.session.project.is_some() { "a package of `build-depends`" } else { "an installed package" };
        error
            .note(format!("it is not in the library or {packages}, nor at {}", paths.join(" or ")))
            .maybe_help(did_you_mean(name, public.iter().map(String::as_str)))
    }

    /// The modules that a unit may import from the library and from its dependencies.
    pub fn public_modules(&self, unit: usize) -> Vec<String> {
        let exposed = self.units[unit].dependencies.iter().flat_map(|&it| self.units[it].exposed_modules.clone());
        self.library.module_names().into_iter().chain(exposed).filter(|it| !is_internal_module(it)).collect()
    }

    pub fn source(&self, place: Place) -> Result<Source> {
        let Some(unit) = place.unit else {
            let file = self.library.module(&place.name);
            let file = file.ok_or_else(|| anyhow::anyhow!("the library has no module `{}`", place.name))?;
            return Ok(self.library_source(file.path, file.text));
        };
        match (self.own_file(unit, &place.name), self.generated(unit, &place.name)) {
            (Some(path), _) => self.file_source(unit, &path),
            (None, Some(text)) => Ok(self.library_source(format!("{}.hs", place.name), text.clone().into())),
            (None, None) => {
                anyhow::bail!("`{}` exposes `{}`, but has no source for it", self.units[unit].package, place.name)
            }
        }
    }

    pub fn library_source(&self, path: String, text: Cow<'static, str>) -> Source {
        let mut options = Options { read_file: Some(includes(self.library.clone())), ..Options::default() };
        if self.session.options.has_narrow_addresses() {
            options.take_flag("-DHSC_NARROW_ADDRESSES");
        }
        Source { path, text, options, in_library: true }
    }

    pub fn file_source(&self, unit: usize, path: &Path) -> Result<Source> {
        let mut options =
            Options { read_file: Some(includes(self.library.clone())), ..self.units[unit].options.clone() };
        options.target = self.session.options.uhc.target;
        let is_installing = self.session.project.as_ref().is_some_and(|project| project.is_installed);
        let in_library = is_installing || self.units[unit].package != self.units[self.root].package;
        if in_library {
            options.warning_flags.clear();
        } else {
            let given = &self.session.options.haskell;
            options.extensions.extend_from_slice(&given.extensions);
            options.include_dirs.extend_from_slice(&given.include_folders);
            given.defines.iter().for_each(|definition| options.take_flag(&format!("-D{definition}")));
            options.warning_flags.extend(given.warnings.iter().map(|name| format!("-W{name}")));
            options.warning_flags.extend(given.no_warnings.then(|| "-w".into()));
            if let Some(entry) = &given.main_is {
                options.main_name = hsc_haskell_packages::main_function(entry);
            }
            self.session.flags.iter().for_each(|flag| options.take_flag(flag));
        }
        Ok(Source { path: path.display().to_string(), text: self.session.read(path)?.into(), options, in_library })
    }
}
