//! `--pkg-build`: makes loose modules into a package that `--pkg-searchpath` finds.

use crate::cli::split_version;
use crate::haskell;
use crate::session::Session;
use anyhow::{Context, Result, ensure};
use hsc_haskell_packages::{Store, is_package_name};
use hsc_haskell_syntax::ast::written_name;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// The package exposes the modules of `files`, and also holds those of the user's that they import.
pub fn build(session: &Session, package: &str, files: &[PathBuf]) -> Result<()> {
    let (name, version) = split_version(package);
    ensure!(is_package_name(name), "`{name}` cannot be the name of a package");
    let folder = crate::scratch::Scratch::new().context("cannot make a temporary folder")?;
    let (mut exposed, mut dependencies) = (BTreeSet::new(), BTreeSet::from(["base".to_owned()]));
    for file in files {
        let session = Session::new(session.options);
        let (modules, _) = haskell::compile_only(&session, file)?;
        for (module, source) in modules.iter().flat_map(haskell::Module::members).filter(|it| !it.1.in_library) {
            let (module, path) = (written_name(module), Path::new(&source.path));
            let copy =
                folder.path().join(module.replace('.', "/")).with_extension(path.extension().unwrap_or_default());
            fs::create_dir_all(copy.parent().unwrap_or(folder.path()))?;
            // The package cannot see this command's macros or include folders, so it gets the text that they make.
            match hsc_haskell_syntax::preprocessed(&source.path, &source.text, &source.options) {
                Some(text) if !source.text.contains("__UHC_TARGET_") => fs::write(copy.with_extension("hs"), text)?,
                _ => fs::write(copy, source.text.as_bytes())?,
            }
            exposed.extend((path == file).then(|| module.to_string()));
        }
        dependencies.extend(session.used_units.get().into_iter().flatten().map(|unit| unit.package.clone()));
    }
    let list = |names: &mut dyn Iterator<Item = &String>| names.cloned().collect::<Vec<_>>().join(", ");
    let haskell = &session.options.haskell;
    let description = format!(
        "name: {name}\nversion: {}\n\nlibrary\n  default-language: GHC2021\n  default-extensions: {}\n  \
         cpp-options: {}\n  exposed-modules: {}\n  build-depends: {}\n",
        version.unwrap_or("0"),
        list(&mut haskell.extensions.iter()),
        haskell
            .defines
            .iter()
            .map(|definition| format!("{:?}", format!("-D{definition}")))
            .collect::<Vec<_>>()
            .join(" "),
        list(&mut exposed.iter()),
        list(&mut dependencies.iter().filter(|dependency| *dependency != name)),
    );
    fs::write(folder.path().join(format!("{name}.cabal")), description)?;
    let store = Store::at(session.options.uhc.odir.clone().unwrap_or_else(|| ".".into()));
    crate::packages::install(session.options, store.add(folder.path(), &[])?, true)
}
