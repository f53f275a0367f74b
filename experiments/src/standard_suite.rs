//! The project's own benchmarks, which travel inside the binary for when the checkout is not at hand.

use anyhow::{Context, Result};
use include_dir::{Dir, include_dir};
use std::fs;
use std::path::{Path, PathBuf};

const IN_CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../benchmarks");
const UNPACKED: &str = "hsc-benchmarks";

/// The folder holds links to the benchmarks, which `cargo package` follows.
static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/suite");

/// Without the checkout, they are unpacked in the current folder, once.
pub fn folder() -> Result<PathBuf> {
    if Path::new(IN_CHECKOUT).is_dir() {
        return Ok(IN_CHECKOUT.into());
    }
    if !Path::new(UNPACKED).exists() {
        let draft = tempfile::tempdir_in(".").context("cannot unpack the benchmarks here")?;
        let placed = EMBEDDED.extract(&draft).and_then(|()| fs::rename(&draft, UNPACKED));
        // Another run may have been quicker.
        if !Path::new(UNPACKED).exists() {
            placed.context("cannot unpack the benchmarks here")?;
        }
    }
    Ok(UNPACKED.into())
}
