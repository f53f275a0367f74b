//! Builds Haskell programs: finds their modules, compiles those that the cache lacks, and links them.

mod locate;
mod modules;
mod packages;
mod project;
mod search;

pub use locate::{Locator, hierarchy_root};
pub use modules::{interfaces, lower_library, program_interfaces};
pub use packages::{bundled_packages, installed, planner};
pub use project::{package_folder, project_listing, project_of};
pub use search::{Module, find_modules};

use crate::session::Session;
use anyhow::{Result, anyhow};
use hsc_diagnostics::Sources;
use hsc_haskell_lower::{ENTRY, Mode};
use hsc_haskell_syntax::parse_header;
use hsc_il::{Program, Undefined};
use std::path::Path;

pub fn check(session: &Session, file: &Path) -> Result<()> {
    let graph = session.timed("find modules", || search::find_modules(session, file))?;
    let is_main = graph.last().is_some_and(|root| root.name == "Main");
    let mode = if session.options.passes.check_il { Mode::Lower } else { Mode::Check };
    let goal = modules::Goal { mode, is_main, recheck_root: true };
    let code = session.timed("front end", || modules::build(session, &graph, goal))?;
    code.last().map_or(Ok(()), crate::passes::check_lowered)
}

/// Those of some files that hold a Haskell module called `Main`.
pub fn main_modules<'f>(session: &Session, files: &[&'f Path]) -> Result<Vec<&'f Path>> {
    let (locator, mut found) = (Locator::new(session), Vec::new());
    for &file in files.iter().filter(|file| crate::language::is_haskell(file)) {
        let source = locator.file_source(locator.root, file)?;
        let (module, _) = parse_header(&mut Sources::default(), &source.path, &source.text, &source.options);
        found.extend((module.name == "Main").then_some(file));
    }
    Ok(found)
}

/// Compiles a module that need not be a program. Gives all that it imports, and its own code.
pub fn compile_only(session: &Session, file: &Path) -> Result<(Vec<Module>, Program)> {
    let graph = session.timed("find modules", || search::find_modules(session, file))?;
    let is_main = graph.last().is_some_and(|root| root.name == "Main");
    let goal = modules::Goal { mode: Mode::Lower, is_main, recheck_root: false };
    let code = session.timed("front end", || modules::build(session, &graph, goal))?.pop();
    Ok((graph, code.ok_or_else(|| anyhow!("{} has no code", file.display()))?))
}

/// Compiles the exposed modules of the library that is the session's project.
pub fn check_library(session: &Session) -> Result<()> {
    let goal = modules::Goal { mode: Mode::Lower, is_main: false, recheck_root: false };
    modules::build(session, &search::find_exposed_modules(session)?, goal).map(drop)
}

pub fn compile(session: &Session, file: &Path) -> Result<Program> {
    link(session, &session.timed("find modules", || search::find_modules(session, file))?)
}

/// The code of each module of a program.
pub fn lower(session: &Session, graph: &[Module]) -> Result<Vec<Program>> {
    let goal = modules::Goal { mode: Mode::Lower, is_main: session.options.has_main(), recheck_root: false };
    session.timed("front end", || modules::build(session, graph, goal))
}

pub fn link(session: &Session, graph: &[Module]) -> Result<Program> {
    let code = lower(session, graph)?;
    let starter = hsc_haskell_lower::exporting_entry(&code, session.options.has_main()).map_err(|it| anyhow!(it))?;
    let entry = if starter.is_some() { hsc_haskell_lower::EXPORTING_ENTRY } else { ENTRY };
    let linked = session.timed("link IL", || hsc_il::link(&Vec::from_iter(code.iter().chain(&starter)), entry.into()));
    // Freeing the modules node by node would take longer than linking them.
    std::mem::forget(code);
    let mut program = linked.map_err(|Undefined(name)| anyhow!("no module of the program defines `{name}`"))?;
    hsc_haskell_lower::allow_reinterpretation(&mut program);
    Ok(program)
}
