//! The C that a program on the VM cannot do without, as a library for the VM to load.

use super::compiler::CCompiler;
use super::scratch_with;
use super::units::{Workshop, as_operand};
use crate::session::Session;
use anyhow::{Context, Result};
use hsc_runtime_c::{Linkage, Runtime};
use std::ffi::OsString;
use std::path::{Path, PathBuf};

const STUBS: &str = "stubs.c";

/// Compiles some stubs, the user's C files and those of the packages. The library is gone once `load` returns.
pub fn with_loadable<T>(
    session: &Session,
    compiler: CCompiler,
    (source, stubs, files): (&Path, String, &[PathBuf]),
    load: impl FnOnce(&Path) -> Result<T>,
) -> Result<T> {
    let header = Runtime::load().context("cannot read the C runtime")?.foreign_header();
    let scratch = scratch_with(&[(STUBS.into(), stubs), ("HsFFI.h".into(), header)])?;
    let (workshop, options) =
        (Workshop::new(session, compiler, scratch.path(), source, Linkage::Movable), session.options);
    let (packages, library) = (session.used_units.get().map_or(&[][..], Vec::as_slice), scratch.path().join("c.so"));

    let mut args: Vec<OsString> = ["-shared", "-fPIC", "-O2", "-o"].map(OsString::from).into();
    args.extend([library.clone().into(), scratch.path().join(STUBS).into()]);
    args.extend(files.iter().chain(packages.iter().flat_map(|it| &it.c_files)).map(|file| as_operand(file).into()));
    args.extend(workshop.header_folders.iter().flat_map(|folder| ["-I".into(), folder.into()]));
    args.extend(options.haskell.defines.iter().map(|define| format!("-D{define}").into()));
    args.extend(packages.iter().flat_map(|it| it.c_flags.iter().chain(&it.link_flags)).map(OsString::from));
    args.push("-lm".into());
    workshop.compiler.run("compile the program's C for the VM", args)?;
    load(&library)
}
