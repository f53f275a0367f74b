//! Runs the compiler and its programs in a temporary folder.

use hsc_experiments::process::{self, Run};
use std::ffi::OsStr;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

pub struct Sandbox {
    folder: TempDir,
    hsc: PathBuf,
    environment: Vec<(String, String)>,
}

pub trait ExpectStatus {
    fn expect_status(self, status: i32) -> Self;
}

impl ExpectStatus for Run {
    #[track_caller]
    fn expect_status(self, status: i32) -> Run {
        assert_eq!(self.status, Some(status), "wrong exit status; standard error was:\n{}", self.stderr);
        self
    }
}

impl Sandbox {
    /// `HSC_UNDER_TEST` may name another compiler, such as a release build.
    pub fn new(hsc: &str, cache: &str) -> Sandbox {
        let hsc = std::path::absolute(std::env::var_os("HSC_UNDER_TEST").unwrap_or(hsc.into())).unwrap();
        // Every test then shows that spaces in paths do no harm.
        let folder = TempDir::with_prefix("hsc test").unwrap();
        let packages = folder.path().join(".packages").display().to_string();
        Sandbox { folder, hsc, environment: Vec::new() }.with("HSC_CACHE", cache).with("HSC_PACKAGES", &packages)
    }

    /// Sets a variable of the environment for all later runs.
    pub fn with(mut self, name: &str, value: &str) -> Sandbox {
        self.environment.push((name.into(), value.into()));
        self
    }

    pub fn compiler(&self) -> &Path {
        &self.hsc
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.folder).envs(self.environment.iter().cloned());
        command
    }

    pub fn run(&self, program: impl AsRef<OsStr>, args: impl IntoIterator<Item: AsRef<OsStr>>) -> Run {
        process::run(self.command(program).args(args), b"").unwrap()
    }
}
