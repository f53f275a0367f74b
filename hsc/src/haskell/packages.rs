//! The packages that programs may use.

use crate::cli::Options;
use hsc_haskell_library::Library;
use hsc_haskell_packages::{Bundled, Package, Planner, Store};

pub fn bundled_packages() -> Bundled {
    Bundled::new(&Library::from_environment().package_names())
}

/// The packages of `--pkg-searchpath` and of the user's store. The first of each name counts.
pub fn installed(options: &Options) -> Vec<Package> {
    let stores = options.uhc.pkg_searchpath.iter().map(Store::at).chain([Store::from_environment()]);
    let mut packages: Vec<Package> = stores.flat_map(|store| store.installed()).collect();
    packages.sort_by(|a, b| a.name.cmp(&b.name));
    packages.dedup_by(|a, b| a.name == b.name);
    packages
}

pub fn planner(options: &Options) -> Planner {
    Planner::new(installed(options), bundled_packages())
}
