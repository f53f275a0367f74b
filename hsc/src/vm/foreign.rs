//! Gives the VM the C that a program imports, beyond the runtime's own and the C library.

use crate::c::{CCompiler, with_loadable};
use crate::cli::RunArguments;
use crate::session::Session;
use anyhow::{Context, Result};
use hsc_emit_c::Stubs;
use std::env::consts::{DLL_PREFIX, DLL_SUFFIX};

/// They are parts of the C library, which is there already.
const LOADED: [&str; 5] = ["c", "m", "pthread", "dl", "rt"];

/// Those of `-l`.
pub fn open_libraries(session: &Session) -> Result<()> {
    let options = &session.options.c;
    for name in options.libraries.iter().filter(|name| !LOADED.contains(&name.as_str())) {
        let file = format!("{DLL_PREFIX}{name}{DLL_SUFFIX}");
        let beside = options.library_folders.iter().map(|folder| folder.join(&file)).find(|path| path.is_file());
        let path = beside.unwrap_or(file.into());
        hsc_vm::open_library(path.as_os_str(), &[]).with_context(|| format!("cannot load the library `{name}`"))?;
    }
    Ok(())
}

/// Compiles C files, and a stub for each `capi` import. Without a C compiler, those are taken for plain functions.
pub fn compile(session: &Session, given: &RunArguments, bytecode: &[u8]) -> Result<()> {
    let mut packages = session.used_units.get().into_iter().flatten();
    let has_c = !given.link.is_empty() || packages.any(|it| !it.c_files.is_empty() || !it.link_flags.is_empty());
    let mut stubs = Stubs::default();
    let declared = hsc_emit_bytecode::declared_imports(bytecode).into_iter();
    let aliases: Vec<_> = declared.map(|(name, foreign)| (name, stubs.name(&foreign))).collect();
    if !has_c && aliases.is_empty() {
        return Ok(());
    }
    let compiler = match CCompiler::find(session) {
        Err(_) if !has_c => return Ok(()),
        found => found?,
    };
    with_loadable(session, compiler, (&given.file, stubs.definitions().unwrap_or_default(), &given.link), |library| {
        hsc_vm::open_library(library.as_os_str(), &aliases).context("cannot load the program's C")
    })
}
