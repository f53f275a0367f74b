//! Runs an outside tool, and says where to get it if it is missing.

use anyhow::{Context, Result, anyhow, bail};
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

/// The same for a tool that must succeed.
pub fn run_to_success(command: &mut Command) -> Result<Output> {
    let name = command.get_program().to_string_lossy().into_owned();
    let output = run_tool(command).with_context(|| format!("cannot run `{name}`"))?;
    if !output.status.success() {
        bail!("`{name}` failed ({})\n{}", output.status, String::from_utf8_lossy(&output.stderr).trim_end());
    }
    Ok(output)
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
