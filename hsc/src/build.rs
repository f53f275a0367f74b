//! From a source file to what `--emit` asks for.

use crate::cli::Emit;
use crate::language::{Language, source_named};
use crate::load::{load, require_main};
use crate::session::{Session, canonical, make_folder};
use crate::{c, haskell, passes, vm};
use anyhow::{Result, bail};
use hsc_il::Stage;
use std::path::{Path, PathBuf};

pub fn build(session: &Session, inputs: &[PathBuf]) -> Result<()> {
    let inputs = Vec::from_iter(inputs.iter().map(|input| source_named(input)));
    let (source, c_files) = sort_inputs(session, &inputs)?;
    c_files.iter().for_each(|file| session.note_input(file));
    let options = session.options;
    let emit = match (options.emit, &options.passes.stop_after) {
        (Emit::Executable | Emit::Il(None), Some(_)) => Emit::Il(Some(Stage::Final)),
        (Emit::Il(_), _) => options.emit,
        (_, Some(_)) => bail!("--stop-after writes IL, so it cannot go with another --emit"),
        (emit, _) => emit,
    };
    let namesake = session.project.as_ref().map_or(source, |project| &project.product);
    let output =
        options.output.clone().map_or_else(|| in_output_folder(session, default_output(namesake, emit)), Ok)?;

    if is_read_elsewhere(&output, emit) {
        session.note_input(&output);
    }
    if emit == Emit::JavaScript {
        return session.write(&output, &c::javascript::script(session, source, &vm::program(session, source)?)?);
    }
    if emit == Emit::Bytecode {
        return session.write(&output, &vm::program(session, source)?);
    }
    let mut program = load(session, source)?;
    vm::require_compilable(&program)?;
    session.guard_inputs(&output)?;
    let goal = if let Emit::Il(stage) = emit { stage.unwrap_or(program.stage.max(Stage::Flow)) } else { Stage::Final };
    if goal != program.stage || !matches!(emit, Emit::Il(_)) {
        require_main(&program, source)?;
    }
    passes::run(session, &mut program, goal)?;

    match emit {
        Emit::Il(_) => session.write(&output, &hsc_il_yaml::write_focused(&program, &options.passes.focus))?,
        _ => c::build(session, &program, source, &c_files, &output)?,
    }
    // Freeing it node by node would only delay the exit.
    std::mem::forget(program);
    Ok(())
}

/// The C compiler and the reader of packages do not say which files they open, so any of their kinds counts as an input.
fn is_read_elsewhere(output: &Path, emit: Emit) -> bool {
    canonical(output).extension().is_some_and(|kind| kind == "h" || kind == "cabal" || kind == "c" && emit != Emit::C)
}

fn sort_inputs<'i>(session: &Session, inputs: &'i [PathBuf]) -> Result<(&'i Path, Vec<&'i Path>)> {
    let (mut sources, mut c_files) = (Vec::new(), Vec::new());
    for input in inputs {
        if Language::of(input)? == Language::C { &mut c_files } else { &mut sources }.push(input.as_path());
    }
    match sources[..] {
        [source] => Ok((source, c_files)),
        [] => bail!("no program was given; see --help"),
        // As in `ghc *.hs`.
        _ if let [main] = haskell::main_modules(session, &sources)?[..] => Ok((main, c_files)),
        _ => bail!("give only the program's main file; hsc finds the modules that it imports"),
    }
}

fn library_named(source: &Path, extension: &str) -> PathBuf {
    source.with_file_name(format!("lib{}.{extension}", source.file_stem().unwrap_or_default().display()))
}

/// Moves a default output into the folder of `--odir`, which is made if need be.
fn in_output_folder(session: &Session, output: PathBuf) -> Result<PathBuf> {
    let (Some(folder), Some(name)) = (&session.options.uhc.odir, output.file_name().filter(|name| *name != "-")) else {
        return Ok(output);
    };
    make_folder(folder)?;
    Ok(folder.join(name))
}

fn default_output(source: &Path, emit: Emit) -> PathBuf {
    match emit {
        Emit::Executable => source.with_extension(""),
        Emit::C => source.with_extension("c"),
        Emit::Llvm => source.with_extension("ll"),
        Emit::JavaScript => source.with_extension("js"),
        Emit::StaticLibrary => library_named(source, "a"),
        Emit::SharedLibrary => library_named(source, std::env::consts::DLL_EXTENSION),
        Emit::Bytecode => source.with_extension(vm::EXTENSION),
        Emit::Il(_) => "-".into(),
    }
}
