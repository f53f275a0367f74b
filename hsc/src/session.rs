//! What every part of one run of hsc shares: its options, its cache, and how it speaks to the user.

use crate::cache::Cache;
use crate::cli::Options;
use crate::output;
use anyhow::{Context, Result, anyhow, bail, ensure};
use hsc_diagnostics::{Colour, Diagnostic, Sources};
use hsc_haskell_packages::{Plan, Unit};
use std::io::{self, IsTerminal, Write};
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::{Duration, Instant};
use std::{env, fmt, fs};

/// For one module.
const MOST_MESSAGES: usize = 200;

/// The build failed, and its errors have been shown.
#[derive(Debug)]
pub struct Reported;

impl fmt::Display for Reported {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("the program has errors")
    }
}

impl std::error::Error for Reported {}

/// The component of a package that is being built.
pub struct Project {
    pub plan: Plan,
    /// Its index in the plan.
    pub unit: usize,
    /// It is being installed, so neither the command line's options nor warnings apply to it.
    pub is_installed: bool,
    /// What the output is named after, in place of the main file.
    pub product: PathBuf,
}

/// Texts that take the place of files, by [`canonical`] path. The files need not exist.
pub type Buffers = rustc_hash::FxHashMap<PathBuf, String>;

/// One name for a file, however it is reached, even if it has not been written yet.
pub fn canonical(path: &Path) -> PathBuf {
    let path = std::path::absolute(Path::new(".").join(path)).unwrap_or_else(|_| path.into());
    let unwritten = || Some(canonical(path.parent()?).join(path.file_name()?));
    fs::canonicalize(&path).ok().or_else(unwritten).unwrap_or_else(|| path.clone())
}

pub struct Session<'a> {
    pub options: &'a Options,
    pub cache: Cache,
    /// `None` for files outside any package.
    pub project: Option<Project>,
    /// The libraries and executable whose modules the program uses, known once they are found.
    pub used_units: OnceLock<Vec<Unit>>,
    /// GHC's flags that were set after the command line's.
    pub flags: Vec<String>,
    pub buffers: Arc<Buffers>,
    /// The search for modules goes on after errors in headers and imports, and leaves them to each module's parse.
    pub is_tolerant: bool,
    /// The user's files that this run has read.
    inputs: Mutex<Vec<PathBuf>>,
}

/// Writes a line to standard error. If that is closed, there is nobody to tell.
pub fn tell(message: impl fmt::Display) {
    let _ = writeln!(io::stderr(), "{message}");
}

/// Shows an error, unless it has been shown.
pub fn complain(error: anyhow::Error) {
    if !error.is::<Reported>() {
        tell(format!("error: {error:#}"));
    }
}

pub fn make_folder(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder).with_context(|| format!("cannot make the folder {}", folder.display()))
}

/// Writes to standard output. A reader that stops early, such as `head`, is not an error.
pub fn print(text: &(impl AsRef<[u8]> + ?Sized)) -> Result<()> {
    match io::stdout().write_all(text.as_ref()).and_then(|()| io::stdout().flush()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result.context("cannot write to standard output"),
    }
}

impl Session<'_> {
    pub fn new(options: &Options) -> Session<'_> {
        Session {
            options,
            cache: Cache::from_environment(),
            project: None,
            used_units: OnceLock::new(),
            flags: Vec::new(),
            buffers: Arc::default(),
            is_tolerant: false,
            inputs: Mutex::default(),
        }
    }

    pub fn note_input(&self, path: impl Into<PathBuf>) {
        self.inputs.lock().expect("pushing never panics").push(path.into());
    }

    fn buffer(&self, path: &Path) -> Option<&String> {
        if self.buffers.is_empty() { None } else { self.buffers.get(&canonical(path)) }
    }

    pub fn has_file(&self, path: &Path) -> bool {
        path.is_file() || self.buffer(path).is_some()
    }

    /// Reads a source file. As in GHC, bytes that are not UTF-8 are harmless within comments.
    pub fn read(&self, path: &Path) -> Result<String> {
        if let Some(text) = self.buffer(path) {
            return Ok(text.clone());
        }
        let bytes = fs::read(path).with_context(|| format!("cannot read {}", path.display()))?;
        self.note_input(path);
        let is_utf16 = matches!(bytes[..], [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
        ensure!(!is_utf16, "{} is in UTF-16; save it as UTF-8", path.display());
        Ok(hsc_diagnostics::decode(&bytes))
    }

    /// Fails if a path leads, by whatever name, to a file that this run has read.
    pub fn guard_inputs(&self, output: &Path) -> Result<()> {
        let identity = |path: &Path| fs::metadata(path).ok().filter(|it| it.is_file()).map(|it| (it.dev(), it.ino()));
        let inputs = self.inputs.lock().map_err(|_| anyhow!("a thread failed"))?;
        match identity(output).and_then(|output| inputs.iter().find(|input| identity(input) == Some(output))) {
            Some(input) => bail!("the output would overwrite the input {}; choose another with -o", input.display()),
            None => Ok(()),
        }
    }

    /// Writes a file, or standard output for the path `-`.
    pub fn write(&self, path: &Path, text: &(impl AsRef<[u8]> + ?Sized)) -> Result<()> {
        if path == Path::new("-") {
            return print(text);
        }
        self.guard_inputs(path)?;
        output::write(path, text.as_ref())
    }

    /// As [`output::produce`], but never in place of an input.
    pub fn produce(&self, path: &Path, make: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        self.guard_inputs(path)?;
        output::produce(path, make)
    }

    /// The diagnostics that the user wants to see, ready to show.
    pub fn render(&self, diagnostics: &[Diagnostic], sources: &Sources) -> Vec<String> {
        let in_colour = io::stderr().is_terminal() && env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
        let colour = if in_colour { Colour::Ansi } else { Colour::Plain };
        // Warnings would only hide the errors.
        let errors_only = self.options.haskell.no_warnings || hsc_diagnostics::has_errors(diagnostics);
        let mut wanted = diagnostics.iter().filter(|diagnostic| diagnostic.is_error() || !errors_only);
        let mut shown = Vec::from_iter(wanted.by_ref().take(MOST_MESSAGES).map(|it| it.render(sources, colour) + "\n"));
        shown.extend(Some(wanted.count()).filter(|&rest| rest > 0).map(|rest| format!("and {rest} more")));
        shown
    }

    /// Shows diagnostics, and fails if one is an error.
    pub fn report(&self, diagnostics: &[Diagnostic], sources: &Sources) -> Result<()> {
        self.render(diagnostics, sources).iter().for_each(tell);
        if hsc_diagnostics::has_errors(diagnostics) { Err(Reported.into()) } else { Ok(()) }
    }

    /// Shows an error that ends the build.
    pub fn failure(&self, error: Diagnostic, sources: &Sources) -> anyhow::Error {
        self.render(&[error], sources).iter().for_each(tell);
        Reported.into()
    }

    pub fn report_time(&self, phase: &str, time: Duration, detail: &str) {
        if self.options.passes.time_passes {
            tell(format!("{phase:<18}{:>9.1} ms  {detail}", time.as_secs_f64() * 1000.0).trim_end());
        }
    }

    pub fn timed<T>(&self, phase: &str, work: impl FnOnce() -> T) -> T {
        let start = Instant::now();
        let result = work();
        self.report_time(phase, start.elapsed(), "");
        result
    }
}
