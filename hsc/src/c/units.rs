//! Compiles the program's C, the runtime and the user's C files, side by side and through the cache.

use super::compiler::CCompiler;
use crate::cache::{Entry, digest};
use crate::cli::Emit;
use crate::session::Session;
use crate::threads::map_in_parallel;
use anyhow::{Context, Result};
use hsc_emit_c::CProgram;
use hsc_runtime_c::{Compiler, Linkage, Runtime, common_flags, program_flags, runtime_flags};
use std::cmp::Reverse;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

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

pub struct Workshop<'a> {
    pub session: &'a Session<'a>,
    pub compiler: CCompiler,
    pub linkage: Linkage,
    scratch: &'a Path,
    /// Where the user's headers are.
    pub header_folders: Vec<PathBuf>,
}

pub struct Objects {
    pub paths: Vec<PathBuf>,
    pub use_gmp: bool,
}

/// A path that no C compiler takes for a flag.
pub fn as_operand(path: &Path) -> PathBuf {
    Path::new(".").join(path)
}

impl<'a> Workshop<'a> {
    pub fn new(session: &'a Session, compiler: CCompiler, scratch: &'a Path, source: &Path, linkage: Linkage) -> Self {
        let packages = session.used_units.get().into_iter().flatten();
        let own = session.options.haskell.include_folders.iter();
        let included = own.chain(packages.flat_map(|it| &it.options.include_dirs)).map(PathBuf::as_path);
        let header_folders = [scratch].into_iter().chain(source.parent()).chain(included).map(as_operand).collect();
        Workshop { session, compiler, linkage, scratch, header_folders }
    }

    pub fn objects(&self, runtime: &Runtime, emitted: &CProgram, extra: &[&Path]) -> Result<Objects> {
        let (session, header) = (self.session, runtime.header());
        fs::write(self.scratch.join("hsc.h"), &header).context("cannot write to the temporary folder")?;
        // Whoever links an archive should need no other library.
        let wants_gmp = !session.options.c.no_gmp && session.options.emit != Emit::StaticLibrary;
        let use_gmp = wants_gmp && self.compiler.has_gmp(session, self.scratch)?;
        let mut units = self.own_units(runtime, emitted, use_gmp);
        let (c_files, built): (Vec<&Path>, Vec<_>) = extra.iter().partition(|it| it.extension() == Some("c".as_ref()));
        units.extend(c_files.into_iter().map(|file| self.users_file(file, &[])));
        for package in session.used_units.get().into_iter().flatten() {
            units.extend(package.c_files.iter().map(|file| self.users_file(file, &package.c_flags)));
        }
        let mut paths = session.timed("compile C", || self.compile_all(&units, &header))?;
        paths.extend(built.into_iter().map(as_operand));
        Ok(Objects { paths, use_gmp })
    }

    /// The largest start first, so that the jobs end together.
    fn compile_all(&self, units: &[Unit], header: &str) -> Result<Vec<PathBuf>> {
        let mut order = Vec::from_iter(0..units.len());
        order.sort_by_key(|&index| Reverse(units[index].text().map_or(usize::MAX, str::len)));
        let compile = |&index: &usize| (index, self.object(index, &units[index], header));
        let mut objects = map_in_parallel(self.session.options.jobs(), &order, compile);
        objects.sort_by_key(|&(index, _)| index);
        objects.into_iter().map(|(_, object)| object).collect()
    }

    /// Of a file that holds the program and its runtime.
    pub fn llvm_ir(&self, single_file: &str) -> Result<Vec<u8>> {
        let level = if self.session.options.level > 0 { "-O2" } else { "-O0" };
        let flags = [level, "-w", "-fPIC", "-S", "-emit-llvm", "-Xclang", "-main-file-name", "-Xclang", "program.c"];
        let flags = flags.map(String::from).into();
        let unit = Unit { name: "program.c".into(), input: Input::Fresh(single_file.into()), flags };
        let result = self.scratch.join("program.ll");
        self.compile(&unit, &result)?;
        Ok(fs::read_to_string(result)?.replace(&self.scratch.join(&unit.name).display().to_string(), &unit.name).into())
    }

    fn own_units(&self, runtime: &Runtime, emitted: &CProgram, use_gmp: bool) -> Vec<Unit> {
        let options = self.session.options;
        // gcc's own flags were chosen on x86-64, and some fail elsewhere.
        let is_tuned = options.c.target.as_ref().map_or(cfg!(target_arch = "x86_64"), |it| it.processor() == "x86_64");
        let family = if is_tuned { self.compiler.family() } else { Compiler::Other };
        let flags = |own: &[&'static str]| {
            let defines = use_gmp.then_some("-DHSC_GMP");
            own.iter().copied().chain(common_flags(self.linkage)).chain(defines).map(String::from).collect()
        };
        // In one unit, a library's functions are all private.
        let texts = if options.has_main() { emitted.units(options.jobs()) } else { emitted.one_unit() };
        let program = texts.into_iter().enumerate().map(|(index, text)| Unit {
            name: format!("program{index}.c"),
            input: self.program_input(text),
            flags: flags(program_flags(options.level > 0, family)),
        });
        let library = runtime.library(emitted.foreign_symbols()).into_iter().map(|file| Unit {
            name: file.name,
            input: Input::Cached(file.text),
            flags: flags(runtime_flags(options.level > 0)),
        });
        program.chain(library).collect()
    }

    /// The cache cannot see other headers change, so a unit that includes one is always compiled.
    fn program_input(&self, text: String) -> Input {
        let has_header = text.lines().any(|line| line.starts_with("#include ") && line != "#include \"hsc.h\"");
        if self.session.options.no_recomp || has_header { Input::Fresh(text) } else { Input::Cached(text) }
    }

    fn users_file(&self, file: &Path, own_flags: &[String]) -> Unit {
        let movable = (self.linkage == Linkage::Movable).then(|| "-fPIC".into());
        let flags = own_flags.iter().cloned().chain(["-O2".into()]).chain(movable).collect();
        Unit { name: file.display().to_string(), input: Input::File(as_operand(file)), flags }
    }

    fn object(&self, index: usize, unit: &Unit, header: &str) -> Result<PathBuf> {
        let object = self.scratch.join(format!("{index}.o"));
        let cache = &self.session.cache;
        let key = match &unit.input {
            Input::Cached(text) => Some(digest(&(&self.compiler, &unit.flags, header, text))),
            _ => None,
        };
        if let Some(entry) = key.and_then(|key| cache.get(key)) {
            fs::write(&object, entry.content).context("cannot write to the temporary folder")?;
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
                let path = self.scratch.join(&unit.name);
                fs::write(&path, text).map(|()| path).context("cannot write to the temporary folder")?
            }
        };
        let mut args: Vec<OsString> = vec!["-c".into()];
        if !matches!(unit.input, Input::Cached(_)) {
            if unit.takes_macros() {
                args.extend(self.session.options.haskell.defines.iter().map(|define| format!("-D{define}").into()));
            }
            args.extend(self.header_folders.iter().flat_map(|folder| ["-I".into(), folder.into()]));
        }
        args.extend(unit.flags.iter().map(OsString::from));
        args.extend([source.into(), "-o".into(), object.into()]);
        self.compiler.run(&format!("compile {}", unit.name), args)
    }
}

impl Unit {
    fn text(&self) -> Option<&str> {
        match &self.input {
            Input::File(_) => None,
            Input::Cached(text) | Input::Fresh(text) => Some(text),
        }
    }

    /// Whether the macros of `-D` apply. They might clash with the names in the program or its runtime.
    fn takes_macros(&self) -> bool {
        self.text().is_none_or(|text| text.starts_with("#include <"))
    }
}
