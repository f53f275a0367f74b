//! Builds one program under one setting, and counts or times it.

use crate::launcher::Launcher;
use crate::process::{self, text};
use crate::record::Record;
use crate::suite::Case;
use anyhow::{Context, Result, ensure};
use std::collections::BTreeMap;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;
use std::{env, fs};

/// This executable holds the compiler too, and is that when started under this name. So the two never differ.
const COMPILER_NAME: &str = "hsc";

pub fn is_started_as_compiler() -> bool {
    env::args_os().next().is_some_and(|name| name == COMPILER_NAME)
}

/// A setting is for a peer if its first word is the peer's command.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Compiler {
    Hsc,
    Ghc,
    PolyMl,
}

impl Compiler {
    pub fn of(flags: &[String]) -> Compiler {
        match flags.first().map(String::as_str) {
            Some("ghc") => Compiler::Ghc,
            Some("polyc") => Compiler::PolyMl,
            _ => Compiler::Hsc,
        }
    }

    pub fn accepts(self, case: &Case) -> bool {
        match self {
            Compiler::Hsc => true,
            Compiler::Ghc => case.is_haskell(),
            Compiler::PolyMl => case.is_sml(),
        }
    }

    /// None if it is not installed.
    pub fn version(self) -> Option<String> {
        match self {
            Compiler::Hsc => {
                let build = blake3::Hasher::new()
                    .update_reader(fs::File::open(env::current_exe().ok()?).ok()?)
                    .ok()?
                    .finalize();
                let c_compiler = first_line(&env::var("CC").unwrap_or("cc".into()), "--version").unwrap_or_default();
                Some(format!("hsc {} (build {:.12}) with {c_compiler}", env!("CARGO_PKG_VERSION"), build.to_hex()))
            }
            Compiler::Ghc => first_line("ghc", "--version"),
            Compiler::PolyMl => first_line("poly", "-v"),
        }
    }
}

fn first_line(program: &str, argument: &str) -> Option<String> {
    Some(text(&Command::new(program).arg(argument).output().ok()?.stdout).lines().next()?.trim().into())
}

pub fn machine() -> String {
    let information = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let model = information.lines().find_map(|line| line.strip_prefix("model name")?.split_once(": "));
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    format!("{}, {cores} cores, {}", model.map_or(env::consts::ARCH, |(_, name)| name), env::consts::OS)
}

/// Builds `main` in a folder, and yields the time that took.
fn build(case: &Case, flags: &[String], folder: &Path) -> Result<f64> {
    let mut command;
    match Compiler::of(flags) {
        Compiler::Hsc => {
            command = Command::new(env::current_exe()?);
            command.arg0(COMPILER_NAME).arg("--no-recomp").args(case.words("flags")?).args(flags).arg(&case.source);
        }
        Compiler::Ghc => {
            command = Command::new("ghc");
            let imports = format!("-i{}", case.source.with_file_name("").display());
            command.args(&flags[1..]).args([&imports, "-outputdir", "objects"]).arg(&case.source);
        }
        Compiler::PolyMl => {
            // polyc runs top-level code while it compiles, so the program becomes the body of `main`.
            let program = fs::read_to_string(&case.source)?;
            fs::write(folder.join("main.sml"), format!("fun main () = let\n{program}\nin () end;\n"))?;
            command = Command::new("polyc");
            command.args(&flags[1..]).arg("main.sml");
        }
    }
    let run = process::run(command.args(["-o", "main"]).current_dir(folder), b"")?;
    ensure!(run.status == Some(0), "build failed\n{}", run.stderr);
    Ok(run.seconds)
}

pub fn count(case: &Case, record: &mut Record) -> Result<()> {
    let folder = tempfile::tempdir()?;
    build(case, &[&record.flags[..], &["--count-ops".into()]].concat(), folder.path())?;
    let counts = folder.path().join("counts.json");
    case.run(Command::new(folder.path().join("main")).current_dir(&folder).env("HSC_COUNTS", &counts))?;
    let members: BTreeMap<String, serde_json::Value> = serde_json::from_slice(&fs::read(counts).context("no counts")?)?;
    record.counts = members.into_iter().filter_map(|(name, total)| Some((name, total.as_u64()?))).collect();
    Ok(())
}

/// A plain build, ready to be timed.
pub struct Stopwatch {
    folder: tempfile::TempDir,
    launcher: Launcher,
}

impl Stopwatch {
    pub fn build(case: &Case, record: &mut Record) -> Result<Stopwatch> {
        let folder = tempfile::tempdir()?;
        record.build_seconds = Some(build(case, &record.flags, folder.path())?);
        record.size_bytes = Some(fs::metadata(folder.path().join("main"))?.len());
        Ok(Stopwatch { launcher: Launcher::build(folder.path())?, folder })
    }

    pub fn time_once(&self, case: &Case, record: &mut Record) -> Result<()> {
        let run = case.run(&mut self.launcher.command(&self.folder.path().join("main")))?;
        record.seconds.push(run.seconds);
        record.peak_bytes = record.peak_bytes.max(Some(self.launcher.peak_bytes()?));
        Ok(())
    }
}
