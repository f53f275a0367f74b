//! The files of `--keep-intermediate-files`.

use crate::haskell;
use crate::language::Language;
use crate::session::Session;
use anyhow::Result;
use std::path::Path;

/// Writes the program's C, and what CPP makes of its main file, beside the output.
pub fn keep(session: &Session, c: &str, source: &Path, output: &Path) -> Result<()> {
    let beside = |extension: &str| output.with_added_extension(extension);
    session.write(&beside("c"), c)?;
    if Language::of(source)? == Language::Haskell {
        let locator = haskell::Locator::new(session);
        let file = locator.file_source(locator.root, source)?;
        if let Some(text) = hsc_haskell_syntax::preprocessed(&file.path, &file.text, &file.options) {
            session.write(&beside("hs-cpp"), &text)?;
        }
    }
    Ok(())
}
