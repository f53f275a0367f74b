//! Runs an outside tool, and says where to get it if it is missing.

use anyhow::{Result, anyhow};
use std::io::ErrorKind;
use std::process::{Command, Output, Stdio};

pub fn run_tool(command: &mut Command) -> Result<Output> {
    let output = command.stdin(Stdio::null()).output();
    output.map_err(|error| match debian_packages(&command.get_program().to_string_lossy()) {
        Some(packages) if error.kind() == ErrorKind::NotFound => {
            anyhow!("it is not installed; on Debian and Ubuntu, run `apt install {packages}`")
        }
        _ => error.into(),
    })
}

fn debian_packages(program: &str) -> Option<String> {
    Some(match program.rsplit_once('-') {
        None if matches!(program, "cc" | "gcc") => "gcc".into(),
        None if matches!(program, "clang" | "tcc") => program.into(),
        None if program == "ar" => "binutils".into(),
        None if program == "emcc" => "emscripten".into(),
        Some((triple, "gcc")) if !triple.contains('/') => format!("gcc-{}", triple.replace('_', "-")),
        _ => return None,
    })
}
