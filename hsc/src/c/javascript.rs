//! `-t js`: one script that holds a program's bytecode, and the VM as emscripten compiles it.

use super::tool::run_to_success;
use crate::cache::{Entry, digest};
use crate::session::Session;
use anyhow::{Context, Result};
use hsc_runtime_c::Runtime;
use std::fmt::Write;
use std::fs;
use std::path::Path;
use std::process::Command;

/// Emscripten lacks a few of POSIX's functions, which then fail only if they are called.
const FLAGS: &str = "-O1 -w -lnodefs.js -sSINGLE_FILE -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME -sFORCE_FILESYSTEM \
    -sINITIAL_MEMORY=64MB -sWASM_ASYNC_COMPILATION=0 -sASSERTIONS=0 \
    -sERROR_ON_UNDEFINED_SYMBOLS=0 -sWARN_ON_UNDEFINED_SYMBOLS=0";

pub fn script(session: &Session, source: &Path, bytecode: &[u8]) -> Result<Vec<u8>> {
    let name = serde_json::to_string(&source.file_stem().unwrap_or_default().to_string_lossy())?;
    let mut script = format!("(() => {{\nconst haskellProgram = {{ name: {name}, bytecode: \"");
    bytecode.iter().try_for_each(|byte| write!(script, "{byte:02x}"))?;
    Ok([script.as_bytes(), b"\" };\n", &machine(session)?, b"\n})();\n"].concat())
}

/// It is the same for every program, and slow to make.
fn machine(session: &Session) -> Result<Vec<u8>> {
    let runtime = Runtime::load().context("cannot read the C runtime")?;
    let (vm, host) = (runtime.standalone_vm(), runtime.javascript_host());
    let key = digest(&(run_to_success(Command::new("emcc").arg("--version"))?.stdout, FLAGS, &vm, host));
    if let Some(entry) = session.cache.get(key) {
        return Ok(entry.content);
    }
    let scratch = super::scratch_with(&[("vm.c".into(), vm), ("host.js".into(), host.into())])?;
    let mut command = Command::new("emcc");
    command
        .current_dir(scratch.path())
        .args(["vm.c", "--pre-js", "host.js", "-o", "vm.js"])
        .args(FLAGS.split_whitespace());
    session.timed("compile C", || run_to_success(&mut command))?;
    let entry = Entry::new(fs::read(scratch.path().join("vm.js"))?);
    session.cache.put(key, &entry);
    Ok(entry.content)
}
