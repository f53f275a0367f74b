//! Makes a program's bytecode, or finds it in the cache.
//!
//! At `-O0` each Haskell module becomes bytecode on its own, and the VM links them. Otherwise the whole program is
//! simplified first, which takes a tenth of a second or so and makes it several times as fast.

use crate::cache::{Digest, Entry, digest};
use crate::haskell::{self, Module};
use crate::language::Language;
use crate::load;
use crate::passes;
use crate::session::Session;
use anyhow::{Result, bail};
use hsc_emit_bytecode::emit;
use hsc_emit_bytecode::trace::instrument;
use hsc_il::{Place, Program, Stage};
use serde::Serialize;
use std::path::Path;
use std::time::SystemTime;

/// What this module offers needs the whole program's data types to be seen together.
const NEEDS_LINKING: &str = "Unsafe.Coerce";

/// This sends code by the module, and makes values that the optimiser would not see coming.
const NEEDS_MODULES: &str = "Data.Closure.Internal";

pub fn require_compilable(program: &Program) -> Result<()> {
    if program.globals.values().any(|def| def.name.starts_with(NEEDS_MODULES)) {
        bail!("this program serialises closures, which works only on the VM; use `hsc run` or `-t bc`");
    }
    Ok(())
}

/// The functions of the user's own files are traced.
pub fn traced(session: &Session, file: &Path) -> Result<Vec<u8>> {
    if Language::of(file)? == Language::Haskell {
        return Ok(modules(session, &haskell::find_modules(session, file)?, Purpose::Tracing)?.concat());
    }
    let (mut program, path) = (load::load_whole(session, file)?, file.display().to_string());
    let is_dump = Language::of(file)? == Language::Il;
    instrument(&mut program, &|place: Place| is_dump || place.file == path);
    Ok(emit(&program)?)
}

pub fn program(session: &Session, file: &Path) -> Result<Vec<u8>> {
    match Language::of(file)? {
        Language::Haskell => {
            let graph = session.timed("find modules", || haskell::find_modules(session, file))?;
            let has = |name| graph.iter().any(|module| module.name == name);
            if has(NEEDS_MODULES) || session.options.level == 0 && !has(NEEDS_LINKING) {
                return Ok(modules(session, &graph, Purpose::Program)?.concat());
            }
            let source = digest(&Vec::from_iter(graph.iter().map(|module| module.digest.as_bytes())));
            whole(session, Some(source), || haskell::link(session, &graph))
        }
        Language::StandardMl => {
            whole(session, Some(digest(&(file.to_str(), session.read(file)?))), || load::load_whole(session, file))
        }
        _ => whole(session, None, || load::load_whole(session, file)),
    }
}

/// Any part of hsc may change what a program becomes, so this stands for all of it.
fn compiler() -> Option<(u64, SystemTime)> {
    let file = std::env::current_exe().ok()?.metadata().ok()?;
    Some((file.len(), file.modified().ok()?))
}

/// Only plain runs use the cache, since the other options ask to see or steer the work.
fn is_plain(session: &Session) -> bool {
    let passes = &session.options.passes;
    let is_watched = passes.check_il || passes.dump_passes.is_some() || session.options.no_recomp;
    !is_watched && passes.disable_pass.is_empty() && passes.start_at.is_none() && passes.stop_after.is_none()
}

fn whole(session: &Session, source: Option<Digest>, load: impl FnOnce() -> Result<Program>) -> Result<Vec<u8>> {
    let settings = (session.options.level, session.options.representation.flow.to_string());
    let key = source.zip(compiler()).filter(|_| is_plain(session));
    let key = key.map(|(source, compiler)| digest(&("program", source.as_bytes(), compiler, settings)));
    if let Some(entry) = key.and_then(|key| session.cache.get(key)) {
        return Ok(entry.content);
    }
    let mut program = load()?;
    if program.stage <= Stage::Specialised {
        passes::run(session, &mut program, Stage::Specialised)?;
    }
    let entry = Entry::new(session.timed("emit bytecode", || emit(&program))?);
    if let Some(key) = key {
        session.cache.put(key, &entry);
    }
    Ok(entry.content)
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub enum Purpose {
    Library,
    /// The last module has the program's `main`.
    Program,
    /// A program whose own modules are traced.
    Tracing,
}

/// The bytecode of each module.
pub fn modules(session: &Session, graph: &[Module], purpose: Purpose) -> Result<Vec<Vec<u8>>> {
    let compiler = compiler();
    let is_traced = |index: usize| (purpose == Purpose::Tracing).then(|| !graph[index].source().in_library);
    let key = |index: usize| {
        let sources =
            Vec::from_iter(graph[index].imports.iter().chain([&index]).map(|&it| graph[it].digest.as_bytes()));
        digest(&(
            "module",
            compiler,
            sources,
            purpose != Purpose::Library && index + 1 == graph.len(),
            is_traced(index),
        ))
    };
    let get = |index| Some(session.cache.get(key(index))?.content).filter(|_| is_plain(session) && compiler.is_some());
    let cached: Vec<Option<Vec<u8>>> = (0..graph.len()).map(get).collect();
    if cached.iter().all(Option::is_some) {
        return Ok(cached.into_iter().flatten().collect());
    }
    let lowered = if purpose == Purpose::Library { haskell::lower_library } else { haskell::lower }(session, graph)?;
    let make = |index: usize, mut program: Program| {
        if let Some(is_traced) = is_traced(index) {
            instrument(&mut program, &|place| is_traced && place.line > 0);
        }
        let entry = Entry::new(emit(&program)?);
        session.cache.put(key(index), &entry);
        Ok(entry.content)
    };
    let each = cached.into_iter().zip(lowered).enumerate();
    session.timed("emit bytecode", || {
        each.map(|(index, (cached, it))| cached.map_or_else(|| make(index, it), Ok)).collect()
    })
}
