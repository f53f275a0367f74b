//! `hsc build` and `hsc pkg`.

use crate::cli::{BuildArguments, Options, PackageCommand};
use crate::haskell::{bundled_packages, check_library, installed, planner};
use crate::session::{Project, Session, make_folder, print, tell};
use anyhow::{Result, bail};
use hsc_haskell_packages::{Package, Plan, Store};
use std::path::Path;

/// Where `hsc build` writes, within the package's folder.
const OUTPUT_FOLDER: &str = "dist";

fn plan(options: &Options, package: &Package, with_executables: bool) -> Result<(Plan, Vec<usize>)> {
    let (plan, units) = planner(options).package(package, with_executables)?;
    if units.is_empty() && !package.has_selection() {
        bail!("`{}` has no library{} to build", package.name, if with_executables { " or executable" } else { "" });
    }
    plan.warnings.iter().for_each(|warning| tell(format!("warning: {warning}")));
    Ok((plan, units))
}

fn session<'a>(options: &'a Options, plan: &Plan, unit: usize, is_installed: bool) -> Session<'a> {
    let product = Path::new(OUTPUT_FOLDER).join(format!("{}.hs", plan.units[unit].name));
    let mut session = Session::new(options);
    session.project = Some(Project { plan: plan.clone(), unit, is_installed, product });
    session
}

pub fn build(options: &Options, given: &BuildArguments) -> Result<()> {
    let mut package = Package::read(Path::new("."))?;
    package.set_flags(&given.cabal.flags)?;
    package.select(&given.executables);
    let (plan, mut units) = plan(options, &package, true)?;
    let is_executable = |unit: usize, name: &String| plan.units[unit].main.is_some() && plan.units[unit].name == *name;
    if let Some(name) = given.executables.iter().find(|name| !units.iter().any(|&unit| is_executable(unit, name))) {
        bail!("`{}` has no executable `{name}`", package.name);
    }
    units.retain(|&unit| given.executables.is_empty() || plan.units[unit].main.is_some());
    if options.output.is_some() && units.iter().filter(|&&unit| plan.units[unit].main.is_some()).count() > 1 {
        bail!("-o names one file, but `{}` has several executables; say which to build", package.name);
    }
    for index in units {
        let (session, unit) = (session(options, &plan, index, false), &plan.units[index]);
        let Some(main) = &unit.main else {
            check_library(&session)?;
            continue;
        };
        if options.output.is_none() {
            make_folder(Path::new(OUTPUT_FOLDER))?;
        }
        crate::build::build(&session, std::slice::from_ref(main))?;
        let place = options.output.clone().unwrap_or_else(|| Path::new(OUTPUT_FOLDER).join(&unit.name));
        tell(format!("built {}", place.display()));
    }
    Ok(())
}

/// Keeps a package in its store, if it can be planned and, when that is asked, compiled.
pub fn install(options: &Options, installation: hsc_haskell_packages::Installation, checks: bool) -> Result<()> {
    let (plan, units) = plan(options, &installation.package, false)?;
    for unit in units.into_iter().filter(|_| checks) {
        check_library(&session(options, &plan, unit, true))
            .inspect_err(|_| tell(format!("{} was not installed", installation.package)))?;
    }
    tell(format!("installed {}", installation.package));
    installation.keep();
    Ok(())
}

pub fn manage(options: &Options, command: &PackageCommand) -> Result<()> {
    let store = Store::from_environment();
    match command {
        PackageCommand::Add { source, cabal, no_check } => {
            install(options, store.add(source, &cabal.flags)?, !no_check)?
        }
        PackageCommand::List => {
            let (installed, bundled) = (installed(options), bundled_packages());
            let own = installed.iter().map(|package| format!("{package}\n"));
            let visible = bundled.iter().filter(|(name, _)| installed.iter().all(|package| package.name != *name));
            print(
                &own.chain(visible.map(|(name, version)| format!("{name}-{version} (bundled)\n"))).collect::<String>(),
            )?;
        }
        PackageCommand::Remove { name } => {
            if let Some(dependent) = planner(options).dependents(name).first() {
                bail!("`{}` depends on `{name}`; remove that first", dependent.name);
            }
            tell(format!("removed {}", store.remove(name)?));
        }
    }
    Ok(())
}
