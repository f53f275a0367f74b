//! Checks each file of `programs/` against the real library.
//!
//! A line that ends in `-- error: TEXT` must get an error whose message has that text, and no other line may get one.

use hsc_diagnostics::{Colour, Diagnostic, Sources, WarningFlags};
use hsc_haskell_library::Library;
use hsc_haskell_syntax::{Options, ReadFile, parse_module};
use libtest_mimic::{Arguments, Failed, Trial};
use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{Arc, Mutex, PoisonError};

const MARKER: &str = "-- error: ";

type Interfaces = (hsc_haskell_names::Interface, hsc_haskell_types::Interface);

/// The line and the message of each.
type Errors = Vec<(u32, String)>;

/// The library modules checked so far, with the names of all that each imports.
#[derive(Default)]
struct Session(BTreeMap<String, (Interfaces, Vec<String>)>);

impl Session {
    fn load(&mut self, name: &str) -> Vec<String> {
        if !self.0.contains_key(name) {
            let file = Library::from_environment().module(name).unwrap_or_else(|| panic!("the library has no {name}"));
            let checked = self.check(&file.path, &file.text).unwrap_or_else(|errors| panic!("{}", errors[0].1));
            self.0.insert(name.into(), checked);
        }
        self.0[name].1.iter().cloned().chain([name.into()]).collect()
    }

    fn check(&mut self, path: &str, text: &str) -> Result<(Interfaces, Vec<String>), Errors> {
        let mut sources = Sources::default();
        let read_file: ReadFile = Arc::new(|path| Library::from_environment().included_text(path));
        let options = Options { read_file: Some(read_file), ..Options::default() };
        let (mut module, diagnostics) = parse_module(&mut sources, path, text, &options);
        errors(&diagnostics, &sources)?;
        let mut imports: Vec<String> = module.imports.iter().flat_map(|import| self.load(&import.module)).collect();
        imports.sort();
        imports.dedup();
        let renamed = hsc_haskell_names::rename(&mut module, &|name| self.0.get(name.as_str()).map(|it| &it.0.0));
        errors(&renamed.diagnostics, &sources)?;
        let interfaces: Vec<_> = imports.iter().map(|name| &self.0[name].0.1).collect();
        let mut checked = hsc_haskell_types::check(&module, &renamed.known, &sources, &interfaces, None);
        WarningFlags(&module.warning_flags).apply(&mut checked.diagnostics);
        errors(&checked.diagnostics, &sources)?;
        // Importers see an interface as it comes back from the cache.
        let stored = postcard::to_stdvec(&checked.environment.into_interface()).unwrap();
        Ok(((renamed.interface, postcard::from_bytes(&stored).unwrap()), imports))
    }
}

fn errors(diagnostics: &[Diagnostic], sources: &Sources) -> Result<(), Errors> {
    let located = |it: &Diagnostic| (sources.location(it.span).line, it.render(sources, Colour::Plain));
    let errors: Vec<_> = diagnostics.iter().filter(|it| it.is_error()).map(located).collect();
    if errors.is_empty() { Ok(()) } else { Err(errors) }
}

fn run(session: &Mutex<Session>, path: &Path) -> Result<(), Failed> {
    let text = std::fs::read_to_string(path)?;
    let lines = || (1..).zip(text.lines());
    let unmarked: Vec<&str> = text.lines().map(|line| line.split(MARKER).next().unwrap_or(line)).collect();
    let mut session = session.lock().unwrap_or_else(PoisonError::into_inner);
    let found = session.check("Test.hs", &unmarked.join("\n")).err().unwrap_or_default();
    let expected: BTreeMap<u32, &str> =
        lines().filter_map(|(at, line)| Some((at, line.split_once(MARKER)?.1))).collect();
    let is_met = |line: u32, text: &str| found.iter().any(|error| error.0 == line && error.1.contains(text));
    let unmet: BTreeMap<_, _> = expected.iter().filter(|(line, text)| !is_met(**line, text)).collect();
    let unexpected = found.iter().filter(|error| !expected.contains_key(&error.0) || unmet.contains_key(&error.0));
    let mut faults: Vec<String> = unexpected.map(|error| error.1.clone()).collect();
    faults.extend(unmet.iter().map(|(line, text)| format!("line {line} has no error with: {text}")));
    if faults.is_empty() { Ok(()) } else { Err(faults.join("\n").into()) }
}

fn main() {
    let session: &Mutex<Session> = Box::leak(Box::default());
    let folder = std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/programs")).unwrap();
    let trial = |path: std::path::PathBuf| {
        Trial::test(path.file_stem().unwrap().to_string_lossy().into_owned(), move || {
            // The checker recurses as deeply as the compiler's own stack allows.
            let thread = std::thread::Builder::new().stack_size(1 << 28).spawn(move || run(session, &path))?;
            thread.join().map_err(|_| "the checker panicked")?
        })
    };
    let mut trials: Vec<Trial> = folder.map(|entry| trial(entry.unwrap().path())).collect();
    trials.sort_by(|a, b| a.name().cmp(b.name()));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}
