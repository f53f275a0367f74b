//! The C compiler: the system's own, or one for another machine.

use super::tool::run_tool;
use crate::cache::{Entry, digest};
use crate::cli::{Emit, Target};
use crate::session::{Session, tell};
use anyhow::{Context, Result, bail};
use hsc_runtime_c::Compiler;
use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Output};
use std::time::SystemTime;
use std::{env, fs};

const GMP_PROBE: &str = "#include <gmp.h>
typedef char limbs_are_words[GMP_NUMB_BITS == 64 ? 1 : -1];
int main(void) { return !gmp_version; }
";

/// Whether GMP is installed is asked again after this long.
const PROBE_SECONDS: u64 = 3600;

#[derive(serde::Serialize)]
pub struct CCompiler {
    /// The program, then its own flags.
    words: Vec<String>,
    version: String,
    #[serde(skip)]
    shows_commands: bool,
}

impl CCompiler {
    pub fn find(session: &Session) -> Result<CCompiler> {
        let (options, needs_clang) = (&session.options.c, session.options.emit == Emit::Llvm);
        let target = options.target.as_ref();
        // `CC` is for everyday builds, so it gives way if it cannot do what the command line asks.
        let usual = env::var("CC").ok().filter(|it| it.contains("clang") || (target.is_none() && !needs_clang));
        let default = || if needs_clang { "clang".into() } else { target.map_or("cc".into(), |it| it.tool("gcc")) };
        let command = options.cc.clone().or(usual).filter(|command| !command.trim().is_empty()).unwrap_or_else(default);
        let is_path = command.contains('/') && Path::new(&command).is_file();
        let mut words = if is_path { vec![command] } else { command.split_whitespace().map(String::from).collect() };
        words.extend_from_slice(&options.cc_flags);
        let mut compiler =
            CCompiler { words, version: String::new(), shows_commands: session.options.uhc.verbose >= 4 };
        compiler.version = compiler.answer("--version")?;
        if needs_clang && compiler.family() != Compiler::Clang {
            bail!("LLVM IR is written by clang, and `{}` is another compiler", compiler.words[0]);
        }
        target.map_or(Ok(()), |target| compiler.aim_at(target)).map(|()| compiler)
    }

    pub fn family(&self) -> Compiler {
        Compiler::from_version(&self.version)
    }

    fn aim_at(&mut self, target: &Target) -> Result<()> {
        if self.family() == Compiler::Clang {
            self.words.push(format!("--target={target}"));
        } else if !self.answer("-dumpmachine")?.parse().is_ok_and(|own: Target| own.processor() == target.processor()) {
            bail!("the C compiler `{}` does not compile for {target}", self.words[0]);
        }
        Ok(())
    }

    fn answer(&self, question: &str) -> Result<String> {
        let Output { stdout, stderr, .. } = self.output([question])?;
        Ok(String::from_utf8_lossy(if stdout.is_empty() { &stderr } else { &stdout }).trim().into())
    }

    fn output(&self, args: impl IntoIterator<Item: AsRef<OsStr>>) -> Result<Output> {
        let program = &self.words[0];
        let mut command = Command::new(program);
        command.args(&self.words[1..]).args(args);
        if self.shows_commands {
            tell(format!("running {command:?}"));
        }
        let output = run_tool(&mut command);
        output.with_context(|| format!("cannot run the C compiler `{program}` (choose one with --cc or CC)"))
    }

    /// Runs the compiler, and passes on what it says.
    pub fn run(&self, doing: &str, args: impl IntoIterator<Item: AsRef<OsStr>>) -> Result<()> {
        let output = self.output(args)?;
        let said = String::from_utf8_lossy(&output.stderr);
        if !output.status.success() {
            bail!("the C compiler failed to {doing} ({})\n{}", output.status, said.trim_end());
        }
        if !said.is_empty() {
            tell(said.trim_end());
        }
        Ok(())
    }

    pub fn has_gmp(&self, session: &Session, scratch: &Path) -> Result<bool> {
        let period = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs() / PROBE_SECONDS;
        let key = digest(&(GMP_PROBE, self, period));
        if let Some(answer) = session.cache.get(key) {
            return Ok(answer.content == [1]);
        }
        let (source, executable) = (scratch.join("probe.c"), scratch.join("probe"));
        fs::write(&source, GMP_PROBE)?;
        let args = [source.as_os_str(), "-o".as_ref(), executable.as_os_str(), "-lgmp".as_ref()];
        let found = self.output(args)?.status.success();
        session.cache.put(key, &Entry::new(vec![found.into()]));
        Ok(found)
    }
}
