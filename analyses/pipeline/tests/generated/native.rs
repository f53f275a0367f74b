//! Builds a program with the C compiler, and runs it under the heap checker.

use hsc_il::Program;
use hsc_runtime_c::Runtime;
use std::process::{Command, Output};

/// The program is in the final stage. The heap is collected and verified at every chance.
pub fn run(program: &Program) -> Output {
    let (folder, code) = (tempfile::tempdir().unwrap(), hsc_emit_c::emit(program));
    let text = Runtime::embedded().standalone(&code.whole(), code.foreign_symbols());
    std::fs::write(folder.path().join("main.c"), text).unwrap();
    assert!(Command::new("cc").args(["main.c", "-o", "main", "-lm"]).current_dir(&folder).status().unwrap().success());
    Command::new(folder.path().join("main")).env("HSC_RTS", "--stress --verify").output().unwrap()
}
