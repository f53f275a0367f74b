//! The system's C compiler.

use crate::cache::{Entry, digest};
use crate::session::{Session, tell};
use anyhow::{Context, Result, bail};
use std::ffi::OsStr;
use std::path::Path;
use std::process::{Command, Output, Stdio};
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
    pub version: String,
}

impl CCompiler {
    pub fn find(session: &Session) -> Result<CCompiler> {
        let named = session.options.c.cc.clone().or_else(|| env::var("CC").ok());
        let command = named.filter(|command| !command.trim().is_empty()).unwrap_or_else(|| "cc".into());
        let is_path = command.contains('/') && Path::new(&command).is_file();
        let words = if is_path { vec![command] } else { command.split_whitespace().map(String::from).collect() };
        let mut compiler = CCompiler { words, version: String::new() };
        compiler.version = String::from_utf8_lossy(&compiler.output(["--version"])?.stdout).into();
        Ok(compiler)
    }

    fn output(&self, args: impl IntoIterator<Item: AsRef<OsStr>>) -> Result<Output> {
        let program = &self.words[0];
        let output = Command::new(program).args(&self.words[1..]).args(args).stdin(Stdio::null()).output();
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
