//! `hsc completions` and `hsc man`, both made from the definition of the command line.

use crate::cli::Cli;
use crate::session::print;
use anyhow::{Context, Result};
use clap::CommandFactory;
use std::path::Path;

pub fn completions(shell: clap_complete::Shell) -> Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "hsc", &mut script);
    print(&String::from_utf8(script)?)
}

/// Prints the main page, or writes it and one for each command into a folder.
pub fn man(folder: Option<&Path>) -> Result<()> {
    let Some(folder) = folder.filter(|folder| *folder != Path::new("-")) else {
        let mut page = Vec::new();
        clap_mangen::Man::new(Cli::command().disable_help_subcommand(true)).render(&mut page)?;
        return print(&String::from_utf8(page)?);
    };
    let written = std::fs::create_dir_all(folder).and_then(|()| clap_mangen::generate_to(Cli::command(), folder));
    written.with_context(|| format!("cannot write the pages into {}", folder.display()))
}
