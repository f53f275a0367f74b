//! Which component of which `.cabal` package a file belongs to.

use super::packages::planner;
use crate::cli::Options;
use crate::session::{Project, canonical};
use anyhow::Result;
use hsc_haskell_packages::{Package, Plan, Unit};
use std::fs;
use std::path::Path;

/// The nearest folder above a file that has a `.cabal` file.
pub fn package_folder(file: &Path) -> Option<&Path> {
    let is_description = |entry: fs::DirEntry| entry.path().extension().is_some_and(|it| it == "cabal");
    file.ancestors()
        .skip(1)
        .find(|folder| fs::read_dir(folder).is_ok_and(|entries| entries.flatten().any(is_description)))
}

/// The component whose source folders hold a file, given by its [`canonical`] path. It need not be listed there yet.
pub fn project_of(options: &Options, file: &Path) -> Result<Option<Project>> {
    package_folder(file).map_or(Ok(None), |folder| component_of(options, folder, file))
}

/// The component that lists a file. A script that merely lies in a package has none.
pub fn project_listing(options: &Options, file: &Path) -> Option<Project> {
    let file = canonical(file);
    let folder = package_folder(&file)?;
    // Messages then name the other modules as `hsc build` does.
    let folder = Path::new(".").join(folder.strip_prefix(canonical(Path::new("."))).unwrap_or(folder));
    component_of(options, &folder, &file).ok()?.filter(|project| lists(&project.plan.units[project.unit], &file))
}

fn component_of(options: &Options, folder: &Path, file: &Path) -> Result<Option<Project>> {
    let package = Package::read(folder)?;
    let fittest = |package: &Package, with_executables| {
        planner(options).package(package, with_executables).map(|(plan, units)| fittest(plan, &units, file))
    };
    // A fault in an executable need not spoil the library.
    let (usual, fault) = match fittest(&package, true) {
        Ok(usual) => (usual, None),
        Err(fault) => (fittest(&package, false)?, Some(fault)),
    };
    let is_listed = |project: &Project| lists(&project.plan.units[project.unit], file);
    if usual.as_ref().is_some_and(is_listed) {
        return Ok(usual);
    }
    let mut tests = package.each_test().filter_map(|test| fittest(&test, true).ok()?);
    match tests.find(|test| usual.is_none() || is_listed(test)).or(usual) {
        None => fault.map_or(Ok(None), Err),
        found => Ok(found),
    }
}

fn fittest(plan: Plan, units: &[usize], file: &Path) -> Option<Project> {
    let fitness = |unit: &Unit| {
        let folders = unit.source_folders.iter().map(|folder| canonical(folder));
        let depth = folders.filter(|folder| file.starts_with(folder)).map(|folder| folder.components().count()).max();
        let is_listed = lists(unit, file);
        (is_listed || depth.is_some()).then_some((is_listed, depth, unit.main.is_none()))
    };
    let (_, unit) = units.iter().filter_map(|&unit| Some((fitness(&plan.units[unit])?, unit))).max()?;
    Some(Project { plan, unit, is_installed: false, product: file.into() })
}

/// Whether a file is a unit's `main-is`, or one of its exposed or other modules.
fn lists(unit: &Unit, file: &Path) -> bool {
    let stem = file.with_extension("");
    let mut within = unit.source_folders.iter().filter_map(|folder| stem.strip_prefix(canonical(folder)).ok());
    let modules = || unit.exposed_modules.iter().chain(&unit.other_modules);
    unit.main.as_ref().is_some_and(|main| canonical(main) == file)
        || within.any(|path| modules().any(|name| path == Path::new(&name.replace('.', "/"))))
}
