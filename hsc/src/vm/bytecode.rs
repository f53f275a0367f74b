//! Makes a program's bytecode, or finds it in the cache.
//!
//! At `-O0` each Haskell module becomes bytecode on its own, and the VM links them. Otherwise the whole program is
//! simplified first, which takes a tenth of a second or so and makes it several times as fast.

use crate::build::{self, Language};
use crate::cache::{Digest, Entry, digest};
use crate::haskell::{self, Module};
use crate::passes;
use crate::session::Session;
use anyhow::Result;
use hsc_emit_bytecode::emit;
use hsc_il::{Program, Stage};
use std::path::Path;
use std::time::SystemTime;

/// What this module offers needs the whole program's data types to be seen together.
const NEEDS_LINKING: &str = "Unsafe.Coerce";

pub fn program(session: &Session, file: &Path) -> Result<Vec<u8>> {
    match Language::of(file)? {
        Language::Haskell => {
            let graph = session.timed("find modules", || haskell::find_modules(session, file))?;
            if session.options.level == 0 && graph.iter().all(|module| module.name != NEEDS_LINKING) {
                return Ok(modules(session, &graph, true)?.concat());
            }
            let source = digest(&Vec::from_iter(graph.iter().map(|module| module.digest.as_bytes())));
            whole(session, Some(source), || haskell::link(session, &graph))
        }
        Language::StandardMl => {
            whole(session, Some(digest(&(file.to_str(), session.read(file)?))), || build::load_whole(session, file))
        }
        _ => whole(session, None, || build::load_whole(session, file)),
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
    key.into_iter().for_each(|key| session.cache.put(key, &entry));
    Ok(entry.content)
}

/// The bytecode of each module. If they are a program, the last has its `main`.
pub fn modules(session: &Session, graph: &[Module], is_program: bool) -> Result<Vec<Vec<u8>>> {
    let compiler = compiler();
    let key = |(index, module): (usize, &Module)| {
        let sources = Vec::from_iter(module.imports.iter().chain([&index]).map(|&it| graph[it].digest.as_bytes()));
        digest(&("module", compiler, sources, is_program && index + 1 == graph.len()))
    };
    let keys: Vec<Digest> = graph.iter().enumerate().map(key).collect();
    let get = |&key: &Digest| Some(session.cache.get(key)?.content).filter(|_| is_plain(session) && compiler.is_some());
    let cached: Vec<Option<Vec<u8>>> = keys.iter().map(get).collect();
    if cached.iter().all(Option::is_some) {
        return Ok(cached.into_iter().flatten().collect());
    }
    let lowered = if is_program { haskell::lower(session, graph) } else { haskell::lower_library(session, graph) }?;
    let complete = |((cached, program), key): ((Option<Vec<u8>>, &Program), Digest)| {
        let Some(bytecode) = cached else {
            let entry = Entry::new(emit(program)?);
            session.cache.put(key, &entry);
            return Ok(entry.content);
        };
        Ok(bytecode)
    };
    session.timed("emit bytecode", || cached.into_iter().zip(&lowered).zip(keys).map(complete).collect())
}
