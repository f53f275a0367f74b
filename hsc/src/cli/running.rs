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
    /// A C file or object to compile and link with it, which does need a C compiler
    #[arg(long, value_name = "FILE")]
    pub link: Vec<PathBuf>,
    /// Records the calls of the program's own functions, in NAME.trace or the file of -o
    #[arg(long)]
    pub trace: bool,
    /// How many calls the record keeps: the latest
    #[arg(long, value_name = "N", default_value_t = 10_000, requires = "trace", value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    pub trace_calls: u32,
}

#[derive(Args)]
pub struct TraceArguments {
    /// The record
    pub file: PathBuf,
    /// Lists the calls of the function that has this name, or is defined at this FILE:LINE
    #[arg(long, value_name = "FUNCTION")]
    pub calls: Option<String>,
    /// Shows the chain of calls behind the last exception, innermost first
    #[arg(long, conflicts_with = "calls")]
    pub error: bool,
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

fn position_after_run(words: &[OsString], test: impl Fn(&Path) -> bool) -> Option<usize> {
    let mut after_run = words.iter().enumerate().skip_while(|(_, word)| *word != "run").skip(1);
    after_run.find(|(_, word)| test(word.as_ref())).map(|(index, _)| index)
}

/// Where the command line names the file for `hsc run`.
pub(super) fn program_position(words: &[OsString]) -> Option<usize> {
    position_after_run(words, Path::is_file)
}

/// The system passes a script's arguments straight after its name, and all of them are the script's own.
pub fn mark_script_arguments(words: &mut Vec<OsString>) {
    let own = words.iter().position(|word| word == "--").unwrap_or(words.len());
    if let Some(script) = position_after_run(&words[..own], is_script)
        && script + 1 < own
    {
        words.insert(script + 1, "--".into());
    }
}
