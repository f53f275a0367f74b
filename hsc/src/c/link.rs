//! Joins objects into an executable or a library.

use super::tool::run_to_success;
use super::units::{Objects, Workshop, as_operand};
use crate::cli::Emit;
use anyhow::{Result, bail};
use hsc_runtime_c::link_flags;
use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

/// Makes `draft`, which is to become `output`.
pub fn link(workshop: &Workshop, objects: &Objects, draft: &Path, output: &Path) -> Result<()> {
    let session = workshop.session;
    if session.options.emit == Emit::StaticLibrary {
        return archive(objects, draft);
    }
    let options = &session.options.c;
    let mut args: Vec<OsString> = objects.paths.iter().map(OsString::from).collect();
    args.extend(["-o".into(), as_operand(draft).into()]);
    args.extend(options.library_folders.iter().flat_map(|folder| ["-L".into(), folder.into()]));
    let mut libraries: Vec<OsString> = options.libraries.iter().map(|name| format!("-l{name}").into()).collect();
    let packages = session.used_units.get().into_iter().flatten();
    libraries.extend(packages.flat_map(|package| &package.link_flags).map(OsString::from));
    if session.options.emit == Emit::SharedLibrary {
        args.push("-shared".into());
    } else if libraries.is_empty() && options.target.as_ref().is_some_and(|target| target.is_linux()) {
        // It then runs on that machine, or under an emulator, whatever C library is there.
        args.push("-static".into());
    }
    args.extend(libraries);
    let own = link_flags(workshop.compiler.family(), workshop.linkage);
    args.extend(objects.use_gmp.then_some("-lgmp").iter().chain(own).map(OsString::from));
    workshop.compiler.run(&format!("link {}", output.display()), args)
}

fn archive(objects: &Objects, archive: &Path) -> Result<()> {
    if let Some(inner) = objects.paths.iter().find(|path| path.extension() == Some("a".as_ref())) {
        bail!("an archive cannot hold the archive {}; give it to the final link instead", inner.display());
    }
    run_to_success(Command::new("ar").arg("qcs").arg(as_operand(archive)).args(&objects.paths)).map(drop)
}
