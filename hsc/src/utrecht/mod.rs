//! What UHC's flags ask for that is not an ordinary build.

mod package;

use crate::cli::{Emit, Form, Options, split_version};
use crate::language::Language;
use crate::session::{Session, print};
use crate::{build, haskell, load, passes, workspace};
use anyhow::{Result, bail, ensure};
use hsc_il::Stage;
use std::path::{Path, PathBuf};

/// hsc without a command.
pub fn build(session: &Session, inputs: &[PathBuf]) -> Result<()> {
    let uhc = &session.options.uhc;
    if let Some(answer) = question(session.options) {
        return print(&(answer + "\n"));
    }
    if let Some(form) = uhc.pretty {
        for input in inputs.iter().filter(|input| Language::of(input).is_ok_and(|it| it != Language::C)) {
            print_form(&Session::new(session.options), input, form)?;
        }
    }
    match &uhc.pkg_build {
        Some(name) => package::build(session, name, require_haskell(inputs, "--pkg-build")?),
        None if uhc.compile_only => {
            require_haskell(inputs, "-c")?.iter().try_for_each(|file| haskell::compile_only(session, file).map(drop))
        }
        None => build::build(session, inputs),
    }
}

fn question(options: &Options) -> Option<String> {
    match &options.uhc {
        uhc if uhc.numeric_version => Some(env!("CARGO_PKG_VERSION").into()),
        uhc if uhc.meta_targets => Some(Emit::names().join(" ")),
        uhc if uhc.meta_optimizations => Some(hsc_pipeline::optional_passes().join(" ")),
        _ => None,
    }
}

fn require_haskell<'i>(inputs: &'i [PathBuf], flag: &str) -> Result<&'i [PathBuf]> {
    ensure!(!inputs.is_empty(), "{flag} needs the files of one or more modules");
    for input in inputs {
        ensure!(Language::of(input)? == Language::Haskell, "{flag} is for Haskell, and {} is not", input.display());
    }
    Ok(inputs)
}

fn print_form(session: &Session, file: &Path, form: Form) -> Result<()> {
    let program = match form {
        Form::Off => return Ok(()),
        Form::Hs => return workspace::print_types(session, file),
        Form::Eh if Language::of(file)? == Language::Haskell => haskell::compile_only(session, file)?.1,
        Form::Eh => load::load(session, file)?,
        Form::Grin => {
            let mut program = load::load_whole(session, file)?;
            passes::run(session, &mut program, Stage::Final).map(|()| program)?
        }
    };
    print(&hsc_il_yaml::write_focused(&program, &session.options.passes.focus))
}

/// Refuses to expose a package that there is none of.
pub fn check_exposed_packages(options: &Options) -> Result<()> {
    for wanted in &options.uhc.pkg_expose {
        let (name, version) = split_version(wanted);
        let installed = haskell::installed(options).into_iter().find(|package| package.name == name);
        let is_bundled = haskell::bundled_packages().version(name).is_some();
        match (installed, version) {
            (None, _) if !is_bundled => bail!("there is no package `{name}` to expose; see `hsc pkg list`"),
            (Some(found), Some(version)) if found.version.to_string() != version => {
                bail!("there is no package `{wanted}` to expose, only {found}")
            }
            _ => {}
        }
    }
    Ok(())
}
