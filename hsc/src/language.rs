//! Tells what a file holds by its name.

use crate::cli::is_script;
use anyhow::{Result, bail};
use std::path::Path;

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
