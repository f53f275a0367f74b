//! What the command line says about reading a source file.

use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Gives the text of a file, if there is one.
pub type ReadFile = Arc<dyn Fn(&Path) -> Option<String> + Send + Sync>;

#[derive(Clone, Default)]
pub struct Options {
    /// The names of extensions and editions, as after `-X`.
    pub extensions: Vec<String>,
    /// CPP macros and their values. A name may have parameters: `MAX(a,b)`.
    pub defines: Vec<(String, String)>,
    /// Where `#include` looks after the including file's own folder.
    pub include_dirs: Vec<PathBuf>,
    /// The `-W` and `-w` flags, whole.
    pub warning_flags: Vec<String>,
    /// The action that the program runs, if `-main-is` names one.
    pub main_name: Option<String>,
    /// Supplies included files. Without it, only the built-in headers are found.
    pub read_file: Option<ReadFile>,
    /// What the code is compiled to, in UHC's words, if that is not `C`.
    pub target: Option<&'static str>,
}

impl Options {
    /// Takes one of GHC's flags for extensions, macros or warnings, and ignores any other.
    pub fn take_flag(&mut self, flag: &str) {
        if let Some(extension) = extension_of_flag(flag) {
            self.extensions.push(extension.to_owned());
        } else if let Some(definition) = flag.strip_prefix("-D") {
            let (name, value) = definition.split_once('=').unwrap_or((definition, "1"));
            self.defines.push((name.to_owned(), value.to_owned()));
        } else if flag.starts_with("-W") || flag == "-w" {
            self.warning_flags.push(flag.to_owned());
        } else if let Some(warning) = flag.strip_prefix("-fno-warn-") {
            self.warning_flags.push(format!("-Wno-{warning}"));
        } else if let Some(warning) = flag.strip_prefix("-fwarn-") {
            self.warning_flags.push(format!("-W{warning}"));
        }
    }

    pub fn target(&self) -> &'static str {
        self.target.unwrap_or("C")
    }

    pub(crate) fn read_include(&self, path: &Path) -> Option<String> {
        self.read_file.as_ref()?(path)
    }
}

/// The entry of [`Options::extensions`] that one of GHC's flags stands for.
pub fn extension_of_flag(flag: &str) -> Option<&str> {
    match flag {
        "-cpp" => Some("CPP"),
        "-fglasgow-exts" => Some("GlasgowExts"),
        _ => flag.strip_prefix("-X"),
    }
}
