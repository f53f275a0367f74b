//! From final IL to C, and on to an executable, a library or LLVM IR.

mod compiler;
mod intermediate;
pub mod javascript;
mod link;
mod loadable;
mod tool;
mod units;

pub use compiler::CCompiler;
pub use loadable::with_loadable;

use crate::cli::{Emit, Target};
use crate::scratch::Scratch;
use crate::session::Session;
use anyhow::{Context, Result};

use hsc_emit_c::CProgram;
use hsc_il::Program;
use hsc_runtime_c::{Linkage, Runtime};
use std::fs;
use std::path::{Path, PathBuf};
use units::Workshop;

/// Writes what `--emit` asks for. `extra` are the user's C files, objects and archives.
pub fn build(session: &Session, program: &Program, source: &Path, extra: &[&Path], output: &Path) -> Result<()> {
    let (mut runtime, emitted) = (Runtime::load().context("cannot read the C runtime")?, emit(session, program));
    runtime.is_library = !session.options.has_main();
    let (options, headers) = (session.options, public_headers(&runtime, &emitted));
    let single_file = || runtime.standalone(&emitted.whole(), emitted.foreign_symbols());
    if options.emit == Emit::C {
        session.write(output, &single_file())?;
    } else {
        if options.uhc.keep_intermediate_files {
            intermediate::keep(session, &single_file(), source, output)?;
        }
        let scratch = scratch_with(&headers)?;
        let workshop = Workshop::new(session, CCompiler::find(session)?, scratch.path(), source, linkage(session));
        if options.emit == Emit::Llvm {
            session.write(output, &workshop.llvm_ir(&single_file())?)?;
        } else {
            let objects = workshop.objects(&runtime, &emitted, extra)?;
            session
                .timed("link", || session.produce(output, |draft| link::link(&workshop, &objects, draft, output)))?;
        }
    }
    // A C program that is built elsewhere needs them.
    let is_for_c = options.emit != Emit::Executable && (!options.has_main() || headers.len() > 1);
    match output.parent().filter(|_| is_for_c && output.is_file()) {
        Some(folder) => headers.iter().try_for_each(|(name, text)| session.write(&make_way(folder, name)?, text)),
        None => Ok(()),
    }
}

fn emit(session: &Session, program: &Program) -> CProgram {
    let counting = session.options.c.count_ops.then(|| hsc_emit_c::with_counts(program));
    session.timed("emit C", || hsc_emit_c::emit(counting.as_ref().unwrap_or(program)))
}

fn linkage(session: &Session) -> Linkage {
    let options = session.options;
    let is_linux = options.c.target.as_ref().map_or(cfg!(target_os = "linux"), Target::is_linux);
    if is_linux && options.emit == Emit::Executable { Linkage::Fixed } else { Linkage::Movable }
}

/// The name and text of `HsFFI.h`, and of the header of each module that has exports.
fn public_headers(runtime: &Runtime, emitted: &CProgram) -> Vec<(String, String)> {
    let stubs = emitted.export_headers().into_iter().map(|(name, text)| (name.to_string(), text));
    [("HsFFI.h".into(), runtime.foreign_header())].into_iter().chain(stubs).collect()
}

fn scratch_with(headers: &[(String, String)]) -> Result<Scratch> {
    let scratch = Scratch::new().context("cannot make a temporary folder")?;
    let of_ghc = hsc_haskell_syntax::BUILT_IN_HEADERS.iter().copied();
    for (name, text) in of_ghc.chain(headers.iter().map(|(name, text)| (name.as_str(), text.as_str()))) {
        fs::write(make_way(scratch.path(), name)?, text).context("cannot write to the temporary folder")?;
    }
    Ok(scratch)
}

/// The path of a header, whose own folders now exist.
fn make_way(folder: &Path, header: &str) -> Result<PathBuf> {
    let path = folder.join(header);
    path.parent().map_or(Ok(()), fs::create_dir_all).with_context(|| format!("cannot write {}", path.display()))?;
    Ok(path)
}
