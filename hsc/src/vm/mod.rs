//! The commands that use the VM.

mod bytecode;

pub use bytecode::{modules, program};

use crate::cli::{RunArguments, first_bytes};
use crate::session::Session;
use anyhow::{Context, Result};
use hsc_vm::Vm;
use std::ffi::OsString;
use std::fs;
use std::path::Path;

pub const EXTENSION: &str = "hsb";

fn is_bytecode(file: &Path) -> bool {
    file.extension() == Some(EXTENSION.as_ref())
        || first_bytes(file).is_some_and(|start| hsc_emit_bytecode::is_bytecode(&start))
}

fn bytecode_of(session: &Session, file: &Path) -> Result<Vec<u8>> {
    if !is_bytecode(file) {
        return program(session, file);
    }
    session.note_input(file);
    fs::read(file).with_context(|| format!("cannot read {}", file.display()))
}

/// Ends the process, unless the program cannot be started.
pub fn run(session: &Session, given: &RunArguments) -> Result<()> {
    let bytecode = bytecode_of(session, &given.file)?;
    open_libraries(session)?;
    let name = OsString::from(given.file.file_stem().unwrap_or_default());
    let mut vm = Vm::start(&[&[name], &given.arguments[..]].concat());
    let loaded = if is_bytecode(&given.file) { vm.load_verified(bytecode) } else { vm.load(bytecode) };
    loaded.with_context(|| format!("cannot run {}", given.file.display()))?;
    vm.run_main()
}

/// Those of `-l`. The C library and its mathematics are there already.
pub fn open_libraries(session: &Session) -> Result<()> {
    let options = &session.options.c;
    for name in options.libraries.iter().filter(|name| !["c", "m", "pthread", "dl", "rt"].contains(&name.as_str())) {
        let file = format!("{}{name}{}", std::env::consts::DLL_PREFIX, std::env::consts::DLL_SUFFIX);
        let beside = options.library_folders.iter().map(|folder| folder.join(&file)).find(|path| path.is_file());
        let path = beside.unwrap_or(file.into());
        hsc_vm::open_library(path.as_os_str()).with_context(|| format!("cannot load the library `{name}`"))?;
    }
    Ok(())
}

pub fn disassemble(session: &Session, file: &Path) -> Result<()> {
    let text = hsc_emit_bytecode::disassemble(&bytecode_of(session, file)?);
    session.write(output(session), &text.with_context(|| format!("cannot disassemble {}", file.display()))?)
}

pub fn write_source(session: &Session) -> Result<()> {
    let runtime = hsc_runtime_c::Runtime::load().context("cannot read the C runtime")?;
    session.write(output(session), &runtime.standalone_vm())
}

fn output<'a>(session: &'a Session) -> &'a Path {
    session.options.output.as_deref().unwrap_or("-".as_ref())
}
