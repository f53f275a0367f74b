//! From final IL to C, and on to an executable.

mod compiler;

use crate::cache::{Entry, digest};
use crate::session::Session;
use crate::threads::map_in_parallel;
use anyhow::{Context, Result};
use compiler::CCompiler;
use hsc_il::Program;
use hsc_runtime_c::{Compiler, LINK_FLAGS, Runtime, program_flags, runtime_flags};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

/// The program and its runtime, as one file.
pub fn single_file(session: &Session, program: &Program) -> Result<String> {
    let emitted = emit(session, program);
    Ok(runtime()?.standalone(&emitted.whole(), emitted.foreign_symbols()))
}

fn emit(session: &Session, program: &Program) -> hsc_emit_c::CProgram {
    let counting = session.options.c.count_ops.then(|| hsc_emit_c::with_counts(program));
    session.timed("emit C", || hsc_emit_c::emit(counting.as_ref().unwrap_or(program)))
}

fn runtime() -> Result<Runtime> {
    Runtime::load().context("cannot read the C runtime")
}

/// One run of the C compiler.
struct Unit {
    name: String,
    input: Input,
    flags: Vec<String>,
}

enum Input {
    /// Text that, with the runtime's header and the flags, decides the object. The cache may answer.
    Cached(String),
    Fresh(String),
    File(PathBuf),
}

struct Workshop<'a> {
    session: &'a Session<'a>,
    compiler: CCompiler,
    scratch: &'a Path,
    header: String,
    /// Where the user's headers are.
    header_folders: Vec<PathBuf>,
}

pub fn build_executable(
    session: &Session,
    program: &Program,
    source: &Path,
    extra: &[&Path],
    output: &Path,
) -> Result<()> {
    let options = session.options;
    let (runtime, emitted) = (runtime()?, emit(session, program));
    let scratch = tempfile::Builder::new().prefix("hsc").tempdir().context("cannot make a temporary folder")?;
    let packages = session.used_units.get().map_or(&[][..], Vec::as_slice);
    let included =
        options.haskell.include_folders.iter().chain(packages.iter().flat_map(|it| &it.options.include_dirs));
    let folders = source.parent().into_iter().chain(included.map(PathBuf::as_path));
    let (compiler, header_folders) = (CCompiler::find(session)?, folders.map(as_operand).collect());
    let workshop = Workshop { session, compiler, scratch: scratch.path(), header: runtime.header(), header_folders };
    fs::write(workshop.scratch.join("hsc.h"), &workshop.header)?;

    let has_gmp = !options.c.no_gmp && workshop.compiler.has_gmp(session, workshop.scratch)?;
    let flags =
        |flags: &[&str]| flags.iter().copied().chain(has_gmp.then_some("-DHSC_GMP")).map(String::from).collect();
    let own_flags = program_flags(options.level > 0, Compiler::from_version(&workshop.compiler.version));
    let mut units = Vec::new();
    for (index, text) in emitted.units(options.jobs()).into_iter().enumerate() {
        units.push(Unit {
            name: format!("program{index}.c"),
            input: workshop.program_input(text),
            flags: flags(own_flags),
        });
    }
    for file in runtime.library(emitted.foreign_symbols()) {
        units.push(Unit {
            name: file.name.to_string(),
            input: Input::Cached(file.text.to_string()),
            flags: flags(runtime_flags(options.level > 0)),
        });
    }
    let (c_files, built): (Vec<&Path>, Vec<_>) = extra.iter().partition(|file| file.extension() == Some("c".as_ref()));
    units.extend(c_files.into_iter().map(|file| workshop.users_file(file, &[])));
    for package in packages {
        units.extend(package.c_files.iter().map(|file| workshop.users_file(file, &package.c_flags)));
    }

    let numbered: Vec<_> = units.iter().enumerate().collect();
    let compile = || map_in_parallel(options.jobs(), &numbered, |&(index, unit)| workshop.object(index, unit));
    let mut objects = session.timed("compile C", compile).into_iter().collect::<Result<Vec<_>>>()?;
    objects.extend(built.into_iter().map(as_operand));
    session.timed("link", || workshop.link(objects, has_gmp, output))
}

/// A path that no C compiler takes for a flag.
fn as_operand(path: &Path) -> PathBuf {
    Path::new(".").join(path)
}

impl Workshop<'_> {
    /// The cache cannot see the user's headers change, so a unit that includes one is always compiled.
    fn program_input(&self, text: String) -> Input {
        let mut included =
            text.lines().filter_map(|line| line.strip_prefix("#include ")?.split(['"', '<', '>']).nth(1));
        let is_users = |name| self.header_folders.iter().any(|folder| folder.join(name).exists());
        if self.session.options.no_recomp || included.any(is_users) { Input::Fresh(text) } else { Input::Cached(text) }
    }

    fn users_file(&self, file: &Path, own_flags: &[String]) -> Unit {
        let defines = self.session.options.haskell.defines.iter().map(|define| format!("-D{define}"));
        let flags = defines.chain(own_flags.iter().cloned()).chain(["-O2".into()]).collect();
        Unit { name: file.display().to_string(), input: Input::File(as_operand(file)), flags }
    }

    fn object(&self, index: usize, unit: &Unit) -> Result<PathBuf> {
        let object = self.scratch.join(format!("{index}.o"));
        let cache = &self.session.cache;
        let key = match &unit.input {
            Input::Cached(text) => Some(digest(&(&self.compiler, &unit.flags, &self.header, text))),
            _ => None,
        };
        if let Some(entry) = key.and_then(|key| cache.get(key)) {
            fs::write(&object, entry.content)?;
            return Ok(object);
        }
        self.compile(unit, &object)?;
        if let Some(key) = key {
            cache.put(key, &Entry::new(fs::read(&object)?));
        }
        Ok(object)
    }

    fn compile(&self, unit: &Unit, object: &Path) -> Result<()> {
        let source = match &unit.input {
            Input::File(path) => path.clone(),
            Input::Cached(text) | Input::Fresh(text) => {
                let path = self.scratch.join(unit.name.replace('/', "-")).with_extension("c");
                fs::write(&path, text).map(|()| path)?
            }
        };
        let mut args: Vec<OsString> = unit.flags.iter().map(OsString::from).collect();
        if !matches!(unit.input, Input::Cached(_)) {
            args.extend(self.header_folders.iter().flat_map(|folder| ["-I".into(), folder.into()]));
        }
        args.extend(["-c".into(), source.into(), "-o".into(), object.into()]);
        self.compiler.run(&format!("compile {}", unit.name), args)
    }

    fn link(&self, objects: Vec<PathBuf>, has_gmp: bool, output: &Path) -> Result<()> {
        let options = &self.session.options.c;
        let mut args: Vec<OsString> = objects.into_iter().map(OsString::from).collect();
        args.extend(["-o".into(), as_operand(output).into()]);
        args.extend(options.library_folders.iter().flat_map(|folder| ["-L".into(), folder.into()]));
        args.extend(options.libraries.iter().map(|name| format!("-l{name}").into()));
        let packages = self.session.used_units.get().into_iter().flatten();
        args.extend(packages.flat_map(|package| &package.link_flags).map(OsString::from));
        args.extend(has_gmp.then_some("-lgmp").iter().chain(LINK_FLAGS).map(OsString::from));
        self.compiler.run(&format!("link {}", output.display()), args)
    }
}
