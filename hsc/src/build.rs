//! From a source file to what `--emit` asks for.

use crate::cli::{Emit, is_script};
use crate::session::{Reported, Session};
use crate::{c, dump, haskell, passes};
use anyhow::{Context, Result, bail};
use hsc_diagnostics::Sources;
use hsc_il::{Program, Stage};
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq)]
pub enum Language {
    Haskell,
    StandardMl,
    Il,
    C,
}

impl Language {
    pub fn of(path: &Path) -> Result<Language> {
        Ok(match path.extension().and_then(|extension| extension.to_str()) {
            Some("hs" | "lhs") => Language::Haskell,
            Some("sml") => Language::StandardMl,
            Some("yaml" | "yml") => Language::Il,
            Some("c" | "o" | "a") => Language::C,
            _ if is_script(path) => Language::Haskell,
            _ => bail!("{} is not a command, nor a .hs, .lhs, .sml, .yaml or C file; see --help", path.display()),
        })
    }
}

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

fn require_main(program: &Program, file: &Path) -> Result<()> {
    program.main.map(drop).with_context(|| format!("{} has no `main`", file.display()))
}

pub fn build(session: &Session, inputs: &[PathBuf]) -> Result<()> {
    let (source, c_files) = sort_inputs(inputs)?;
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

    if emit == Emit::JavaScript {
        return session.write(&output, &c::javascript::script(session, source, &crate::vm::program(session, source)?)?);
    }
    if emit == Emit::Bytecode {
        return session.write(&output, &crate::vm::program(session, source)?);
    }
    let mut program = load(session, source)?;
    crate::vm::require_compilable(&program)?;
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

fn sort_inputs(inputs: &[PathBuf]) -> Result<(&Path, Vec<&Path>)> {
    let (mut sources, mut c_files) = (Vec::new(), Vec::new());
    for input in inputs {
        if Language::of(input)? == Language::C { &mut c_files } else { &mut sources }.push(input.as_path());
    }
    match sources[..] {
        [source] => Ok((source, c_files)),
        [] => bail!("no program was given; see --help"),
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
    std::fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))?;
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
        Emit::Bytecode => source.with_extension(crate::vm::EXTENSION),
        Emit::Il(_) => "-".into(),
    }
}
