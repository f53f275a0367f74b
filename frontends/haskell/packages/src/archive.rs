//! Copies a package's source out of a folder or a tarball.

use anyhow::{Context, Result, bail};
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Component, Path};

/// Source packages are far smaller; a tarball that unpacks to more is a mistake.
const MOST_UNPACKED_BYTES: u64 = 1 << 30;

/// Version control and build products, at the top of a package.
const LEFT_BEHIND: [&str; 6] = [".git", ".hg", "_darcs", ".stack-work", "dist", "dist-newstyle"];

/// Fills the empty folder `target`.
pub fn unpack(source: &Path, target: &Path) -> Result<()> {
    let unpacked = if source.is_dir() {
        copy_folder(source, target, &target.canonicalize()?, true)
    } else {
        untar(source, target)
    };
    unpacked.with_context(|| format!("cannot take a package from {}", source.display()))
}

/// Links to files are copied as files. Links to folders are left out, as they could lead in circles.
fn copy_folder(source: &Path, target: &Path, root: &Path, is_top: bool) -> Result<()> {
    for entry in fs::read_dir(source)? {
        let entry = entry?;
        let (from, to) = (entry.path(), target.join(entry.file_name()));
        if from.is_file() {
            fs::copy(&from, &to)?;
        } else if entry.file_type()?.is_dir()
            && !(is_top && LEFT_BEHIND.iter().any(|name| entry.file_name() == *name))
            && !root.starts_with(from.canonicalize()?)
        {
            fs::create_dir(&to)?;
            copy_folder(&from, &to, root, false)?;
        }
    }
    Ok(())
}

/// Only plain files are written and no link is ever made, so a path that passes the check stays within `target`.
fn untar(source: &Path, target: &Path) -> Result<()> {
    let mut file = BufReader::new(File::open(source)?);
    let is_gzip = file.fill_buf()?.starts_with(&[0x1f, 0x8b]);
    let stream: Box<dyn Read> = if is_gzip { Box::new(flate2::bufread::GzDecoder::new(file)) } else { Box::new(file) };
    let (mut archive, mut total) = (tar::Archive::new(stream.take(MOST_UNPACKED_BYTES)), 0u64);
    for entry in archive.entries()? {
        let mut entry = entry.context("it is not a .tar or .tar.gz file")?;
        let path = entry.path()?.into_owned();
        if !path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir)) {
            bail!("its entry {} leads outside the package's folder", path.display());
        }
        total = total.saturating_add(entry.size());
        if total > MOST_UNPACKED_BYTES {
            bail!("it unpacks to more than {MOST_UNPACKED_BYTES} bytes");
        }
        if entry.header().entry_type().is_file() {
            let to = target.join(path);
            to.parent().map_or(Ok(()), fs::create_dir_all)?;
            io::copy(&mut entry, &mut File::create(to)?)?;
        }
    }
    Ok(())
}
