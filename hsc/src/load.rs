//! From a source file in any language to its IL.

use crate::language::Language;
use crate::session::{Reported, Session};
use crate::{dump, haskell, passes};
use anyhow::{Context, Result, bail};
use hsc_diagnostics::Sources;
use hsc_il::Program;
use std::path::Path;

pub fn check(session: &Session, file: &Path) -> Result<()> {
    match Language::of(file)? {
        Language::Haskell => haskell::check(session, file),
        _ => load(session, file).map(drop),
    }
}

/// The whole program that starts in this file.
pub fn load(session: &Session, file: &Path) -> Result<Program> {
    let program = match Language::of(file)? {
        Language::Haskell => haskell::compile(session, file)?,
        Language::StandardMl => compile_sml(session, file)?,
        Language::Il => return session.timed("read", || dump::load(session, file)),
        Language::C => bail!("{} is C, and can only be linked with a program", file.display()),
    };
    if session.options.passes.check_il {
        passes::check_lowered(&program)?;
    }
    Ok(program)
}

fn compile_sml(session: &Session, file: &Path) -> Result<Program> {
    let (text, mut sources) = (session.read(file)?, Sources::default());
    let path = file.display().to_string();
    let (program, diagnostics) = session.timed("front end", || hsc_sml::compile(&mut sources, &path, &text));
    session.report(&diagnostics, &sources)?;
    program.ok_or_else(|| Reported.into())
}

/// As [`load`], for a program that is to go through passes or to run.
pub fn load_whole(session: &Session, file: &Path) -> Result<Program> {
    let program = load(session, file)?;
    require_main(&program, file).map(|()| program)
}

pub fn require_main(program: &Program, file: &Path) -> Result<()> {
    program.main.map(drop).with_context(|| format!("{} has no `main`", file.display()))
}
