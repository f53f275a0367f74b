//! Makes files whole or not at all.

use crate::scratch::Scratch;
use anyhow::{Context, Result, ensure};
use std::fs;
use std::path::Path;

/// `make` writes a draft, which then takes the file's place. A device or a pipe has no place to take, and is written
/// itself.
pub fn produce(path: &Path, make: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    ensure!(!path.is_dir(), "cannot write {}, which is a folder; choose another name with -o", path.display());
    let real = fs::canonicalize(path).unwrap_or_else(|_| Path::new(".").join(path));
    let is_special = fs::metadata(path).is_ok_and(|existing| !existing.is_file());
    let (Some(folder), Some(name), false) = (real.parent(), real.file_name(), is_special) else {
        return make(path);
    };
    let failure = || format!("cannot write {}", path.display());
    ensure!(folder.is_dir(), "{}: its folder does not exist", failure());
    let drafts = Scratch::within(folder).with_context(failure)?;
    make(&drafts.path().join(name))?;
    fs::rename(drafts.path().join(name), &real).with_context(failure)
}

pub fn write(path: &Path, content: &[u8]) -> Result<()> {
    produce(path, |draft| fs::write(draft, content).with_context(|| format!("cannot write {}", path.display())))
}
