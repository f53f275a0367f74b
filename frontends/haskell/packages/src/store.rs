//! The installed packages: a folder of source for each, one version to a name.

use crate::cabal::is_package_name;
use crate::{Package, archive};
use anyhow::{Context, Result, bail};
use std::path::{Path, PathBuf};
use std::{env, fs};
use tempfile::TempDir;

/// In an installed package's folder: the flags that the user chose, one to a line.
const CHOSEN_FLAGS: &str = "hsc-flags";

pub struct Store {
    folder: Option<PathBuf>,
}

/// A package that is in the store on trial. Unless it is kept, dropping it restores what was there before.
pub struct Installation {
    pub package: Package,
    folder: PathBuf,
    /// Holds the version that was replaced, if any, in [`Installation::REPLACED`].
    scratch: TempDir,
    is_kept: bool,
}

impl Store {
    /// The store in `$HSC_PACKAGES`, `$XDG_DATA_HOME/hsc/packages` or `~/.local/share/hsc/packages`.
    pub fn from_environment() -> Store {
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        let data = || variable("XDG_DATA_HOME").or_else(|| Some(env::home_dir()?.join(".local/share")));
        Store { folder: variable("HSC_PACKAGES").or_else(|| Some(data()?.join("hsc/packages"))) }
    }

    pub fn at(folder: impl Into<PathBuf>) -> Store {
        Store { folder: Some(folder.into()) }
    }

    fn folder(&self) -> Result<&Path> {
        self.folder.as_deref().context("there is no home folder to keep packages in; set HSC_PACKAGES")
    }

    /// Sorted by name. Anything else in the store's folder is passed over.
    pub fn installed(&self) -> Vec<Package> {
        let entries = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut packages: Vec<Package> = entries.filter_map(|entry| read_installed(&entry.path()).ok()).collect();
        packages.sort_by(|a, b| a.name.cmp(&b.name));
        packages
    }

    /// Copies in the package of a folder or tarball. `flags` are as for [`Package::set_flags`].
    pub fn add(&self, source: &Path, flags: &[String]) -> Result<Installation> {
        if source.is_dir() {
            Package::read(source)?;
        }
        let root = self.folder()?;
        fs::create_dir_all(root).with_context(|| format!("cannot make the folder {}", root.display()))?;
        let scratch =
            TempDir::with_prefix_in(".adding-", root).with_context(|| format!("cannot write in {}", root.display()))?;
        let unpacked = scratch.path().join("new");
        fs::create_dir(&unpacked)?;
        archive::unpack(source, &unpacked)?;
        let unpacked = sole_subfolder(&unpacked).unwrap_or(unpacked);
        let mut package =
            Package::read(&unpacked).with_context(|| format!("{} holds no usable package", source.display()))?;
        package.set_flags(flags)?;
        if package.name == "base" {
            bail!("`base` is part of hsc, and cannot be replaced");
        }
        fs::write(unpacked.join(CHOSEN_FLAGS), flags.join("\n"))?;

        let folder = root.join(&package.name);
        if folder.exists() {
            read_installed(&folder).with_context(|| format!("{} is in the way", folder.display()))?;
            fs::rename(&folder, scratch.path().join(Installation::REPLACED))?;
        }
        let mut installation = Installation { package, folder, scratch, is_kept: false };
        fs::rename(&unpacked, &installation.folder)?;
        installation.package = read_installed(&installation.folder)?;
        Ok(installation)
    }

    pub fn remove(&self, name: &str) -> Result<Package> {
        let folder = self.folder()?.join(name);
        let package = is_package_name(name).then(|| read_installed(&folder).ok()).flatten();
        let package = package.with_context(|| format!("the package `{name}` is not installed"))?;
        fs::remove_dir_all(&folder).with_context(|| format!("cannot remove {}", folder.display()))?;
        Ok(package)
    }
}

impl Installation {
    const REPLACED: &str = "old";

    pub fn keep(mut self) {
        self.is_kept = true;
    }
}

impl Drop for Installation {
    fn drop(&mut self) {
        if !self.is_kept {
            // The failure that led here is the one to report.
            let _ = fs::remove_dir_all(&self.folder);
            let _ = fs::rename(self.scratch.path().join(Installation::REPLACED), &self.folder);
        }
    }
}

fn read_installed(folder: &Path) -> Result<Package> {
    let chosen = fs::read_to_string(folder.join(CHOSEN_FLAGS)).context("hsc did not install it")?;
    let mut package = Package::read(folder)?;
    package.set_flags(&chosen.lines().map(String::from).collect::<Vec<_>>())?;
    Ok(package)
}

/// A tarball usually wraps its package in one folder.
fn sole_subfolder(folder: &Path) -> Option<PathBuf> {
    let mut entries = fs::read_dir(folder).ok()?.flatten();
    entries.next().map(|entry| entry.path()).filter(|path| path.is_dir() && entries.next().is_none())
}
