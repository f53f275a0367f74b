//! The C sources of hsc's runtime, and the ways to put them together.
//!
//! `c/include` is what emitted code sees. Every program has the folders of [`CORE`]. `c/support` holds the libraries' C
//! files, of which a program gets only those that it calls. `c/vm` is the bytecode VM.

mod flags;
mod paste;
mod prototypes;
mod vm;

pub use flags::*;

use include_dir::{Dir, include_dir};
use paste::Paster;
use prototypes::{defined_functions, is_identifier_part};
use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::{env, fs, io};

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/c");
/// The operating system, the collector, big integers, and calls, exceptions and threads. Each uses only those before.
const CORE: &[&str] = &["system", "heap", "numbers", "control"];
const HEADER: &str = "include/hsc.h";

/// A C file that includes only system headers.
pub struct Source {
    pub name: String,
    pub text: String,
}

pub struct Runtime {
    /// The text of each file, by its path from `c/`.
    files: BTreeMap<String, String>,
    /// Whether it is started by a C program's call of `hs_init`, and has no `main`.
    pub is_library: bool,
}

impl Runtime {
    /// The sources in the folder that `HSC_RUNTIME` names, or else those inside this binary.
    pub fn load() -> io::Result<Runtime> {
        env::var_os("HSC_RUNTIME").map_or_else(|| Ok(Runtime::embedded()), |folder| Runtime::read(Path::new(&folder)))
    }

    pub fn embedded() -> Runtime {
        let files = EMBEDDED.dirs().flat_map(Dir::files);
        let entry = |file: &include_dir::File| Some((file.path().to_str()?.into(), file.contents_utf8()?.into()));
        Runtime { files: files.filter_map(entry).collect(), is_library: false }
    }

    fn read(root: &Path) -> io::Result<Runtime> {
        let mut files = BTreeMap::new();
        for folder in CORE.iter().chain(&["include", "support", "vm"]) {
            for entry in fs::read_dir(root.join(folder))? {
                let entry = entry?;
                files.insert(format!("{folder}/{}", entry.file_name().display()), fs::read_to_string(entry.path())?);
            }
        }
        Ok(Runtime { files, is_library: false })
    }

    /// `HsFFI.h`, for C that calls Haskell.
    pub fn foreign_header(&self) -> String {
        Paster::new(&self.files).paste(["include/HsFFI.h"])
    }

    fn settings(&self) -> &'static str {
        if self.is_library { "#define HS_LIBRARY 1\n" } else { "" }
    }

    /// The `hsc.h` that a program's units include.
    pub fn header(&self) -> String {
        Paster::new(&self.files).paste([HEADER])
    }

    /// What to link with the units of a program that calls these C symbols.
    pub fn library(&self, symbols: &[impl AsRef<str>]) -> Vec<Source> {
        let text = String::from(self.settings()) + &Paster::new(&self.files).paste(self.c_files(CORE));
        let core = Source { name: "runtime.c".into(), text };
        let support = self.support_for(symbols).into_iter().map(|path| Source {
            name: path.replace('/', "-"),
            text: Paster::new(&self.files).paste(["include/platform.h", path]),
        });
        [core].into_iter().chain(support).collect()
    }

    /// One file that holds the runtime and a whole program, which calls these C symbols.
    pub fn standalone(&self, program: &str, symbols: &[impl AsRef<str>]) -> String {
        let files = [HEADER].into_iter().chain(self.c_files(CORE)).chain(self.support_for(symbols));
        let runtime = Paster::new(&self.files).paste(files);
        let settings = format!("#define HS_STANDALONE 1\n{}", self.settings());
        format!("/* Emitted by hsc. Build it with: cc -O2 FILE.c -lm */\n{settings}{runtime}\n{program}")
    }

    fn c_files(&self, folders: &'static [&str]) -> impl Iterator<Item = &str> {
        let sources = || self.files.keys().map(String::as_str).filter(|path| path.ends_with(".c"));
        folders.iter().flat_map(move |folder| sources().filter(move |path| path.starts_with(folder)))
    }

    /// The support files that define these symbols, and those that they call in turn.
    fn support_for(&self, symbols: &[impl AsRef<str>]) -> BTreeSet<&str> {
        let defined_in = |path| defined_functions(&self.files[path]).map(move |function| (function.name, path));
        let homes: BTreeMap<&str, &str> = self.c_files(&["support"]).flat_map(defined_in).collect();
        let mut needed = BTreeSet::new();
        let mut pending: Vec<&str> = symbols.iter().map(AsRef::as_ref).collect();
        while let Some(symbol) = pending.pop() {
            if let Some(&path) = homes.get(symbol).filter(|&&path| needed.insert(path)) {
                pending.extend(self.files[path].split(|c| !is_identifier_part(c)));
            }
        }
        needed
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn links_only_the_support_files_that_are_called() {
        let files = [
            ("support/a.c", "\nint hs_b(void);\nint hs_a(int x,\n  int y) {\n  return hs_b();\n}\n"),
            ("support/b.c", "\nint hs_b(void) { return 1; }\n"),
            ("support/c.c", "\nint hs_a(int, int);\nchar *hs_c(void) { return 0; }\n"),
        ];
        let files = files.into_iter().map(|(path, text)| (path.into(), text.into())).collect();
        let runtime = Runtime { files, is_library: false };
        assert_eq!(Vec::from_iter(runtime.support_for(&["hs_a", "sin"])), ["support/a.c", "support/b.c"]);
        assert_eq!(Vec::from_iter(runtime.support_for(&["hs_b"])), ["support/b.c"]);
    }
}
