//! The arguments of the commands that use the VM.

use clap::Args;
use std::ffi::OsString;
use std::io::Read;
use std::path::{Path, PathBuf};

#[derive(Args)]
pub struct RunArguments {
    /// The program: source, IL before the flow stage, or bytecode
    pub file: PathBuf,
    /// The program's own arguments; put `--` before any that start with a hyphen
    pub arguments: Vec<OsString>,
}

/// The first bytes of a file. Anything else, such as a pipe, is left unread.
pub fn first_bytes(path: &Path) -> Option<[u8; 4]> {
    let mut start = [0; 4];
    std::fs::File::open(Some(path).filter(|path| path.is_file())?).ok()?.read_exact(&mut start).ok()?;
    Some(start)
}

pub fn is_script(path: &Path) -> bool {
    first_bytes(path).is_some_and(|start| start.starts_with(b"#!"))
}

/// The system passes a script's arguments straight after its name, and all of them are the script's own.
pub fn mark_script_arguments(words: &mut Vec<OsString>) {
    let own = words.iter().position(|word| word == "--").unwrap_or(words.len());
    let after_run = words[..own].iter().enumerate().skip_while(|(_, word)| *word != "run").skip(1);
    if let Some(script) = after_run.filter(|(_, word)| is_script(word.as_ref())).map(|(index, _)| index).next()
        && script + 1 < own
    {
        words.insert(script + 1, "--".into());
    }
}
