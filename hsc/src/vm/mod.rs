//! The commands that use the VM.

mod bytecode;
mod foreign;
pub mod heap;
pub mod trace;
pub mod worker;

pub use bytecode::{Purpose, modules, program, require_compilable};
pub use foreign::open_libraries;

use crate::cli::{RunArguments, first_bytes};
use crate::session::Session;
use anyhow::{Context, Result, bail};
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
    let bytecode = match given.trace {
        true if is_bytecode(&given.file) => bail!("--trace needs the program's source, not its bytecode"),
        true => bytecode::traced(session, &given.file)?,
        false => bytecode_of(session, &given.file)?,
    };
    open_libraries(session)?;
    foreign::compile(session, given, &bytecode)?;
    let name = OsString::from(given.file.file_stem().unwrap_or_default());
    let mut vm = Vm::start(&[&[name], &given.arguments[..]].concat());
    let loaded = if is_bytecode(&given.file) { vm.load_verified(bytecode) } else { vm.load(bytecode) };
    loaded.with_context(|| format!("cannot run {}", given.file.display()))?;
    if given.trace {
        trace::start_recording(session, given, &mut vm)?;
    }
    vm.run_main()
}

pub fn disassemble(session: &Session, file: &Path) -> Result<()> {
    let text = hsc_emit_bytecode::disassemble(&bytecode_of(session, file)?);
    session
        .write(session.options.text_output(), &text.with_context(|| format!("cannot disassemble {}", file.display()))?)
}

pub fn write_source(session: &Session) -> Result<()> {
    let runtime = hsc_runtime_c::Runtime::load().context("cannot read the C runtime")?;
    session.write(session.options.text_output(), &runtime.standalone_vm())
}
