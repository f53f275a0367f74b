//! Tells what a file holds by its name.

use crate::cli::is_script;
use anyhow::{Result, bail};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Haskell,
    StandardMl,
    Il,
    C,
}

impl Language {
    pub fn of(path: &Path) -> Result<Language> {
        Ok(match path.extension().and_then(|extension| extension.to_str()) {
            Some("hs" | "lhs") => Language::Haskell,
            Some("sml") => Language::StandardMl,
            Some("yaml" | "yml") => Language::Il,
            Some("c" | "o" | "a") => Language::C,
            _ if is_script(path) => Language::Haskell,
            _ => bail!("{} is not a command, nor a .hs, .lhs, .sml, .yaml or C file; see --help", path.display()),
        })
    }
}

/// As in GHC, `A.B` and `A/B` stand for `A/B.hs`.
pub fn source_named(given: &Path) -> PathBuf {
    let Some(name) = given.to_str().filter(|_| Language::of(given).is_err()) else { return given.into() };
    let stems = [name.to_owned(), name.replace('.', "/")];
    let mut guesses = stems.iter().flat_map(|stem| ["hs", "lhs"].map(|kind| PathBuf::from(format!("{stem}.{kind}"))));
    guesses.find(|file| file.is_file()).unwrap_or(given.into())
}

pub fn is_haskell(file: &Path) -> bool {
    Language::of(file).is_ok_and(|language| language == Language::Haskell)
}
