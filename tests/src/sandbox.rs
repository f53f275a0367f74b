//! Runs the compiler and its programs in a temporary folder, with a limit on their time.

use std::ffi::OsStr;
use std::fs::{self, File};
use std::io::{Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::{Duration, Instant};
use tempfile::TempDir;
use wait4::Wait4;

/// Only there to end a process that hangs.
const TIME_LIMIT: Duration = Duration::from_secs(300);

pub struct Sandbox {
    folder: TempDir,
    hsc: PathBuf,
    environment: Vec<(String, String)>,
}

pub struct Run {
    /// None if a signal ended the process.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
    pub peak_bytes: u64,
}

impl Run {
    #[track_caller]
    pub fn expect_status(self, status: i32) -> Run {
        assert_eq!(self.status, Some(status), "wrong exit status; standard error was:\n{}", self.stderr);
        self
    }

    #[track_caller]
    pub fn succeeds(self) -> Run {
        self.expect_status(0)
    }
}

impl Sandbox {
    /// `HSC_UNDER_TEST` may name another compiler, such as a release build.
    pub fn new(hsc: &str, cache: &str) -> Sandbox {
        let hsc = std::path::absolute(std::env::var_os("HSC_UNDER_TEST").unwrap_or(hsc.into())).unwrap();
        // Every test then shows that spaces in paths do no harm.
        let folder = TempDir::with_prefix("hsc test").unwrap();
        let packages = folder.path().join(".packages").display().to_string();
        Sandbox { folder, hsc, environment: Vec::new() }
            .with("HSC_CACHE", cache)
            .with("HSC_PACKAGES", &packages)
            .with("LC_ALL", "C.UTF-8")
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

    pub fn hsc(&self, args: impl IntoIterator<Item: AsRef<OsStr>>) -> Run {
        self.run(&self.hsc, args, b"")
    }

    pub fn run(&self, program: impl AsRef<OsStr>, args: impl IntoIterator<Item: AsRef<OsStr>>, input: &[u8]) -> Run {
        let [mut stdin, stdout, stderr] = [(); 3].map(|()| tempfile::tempfile().unwrap());
        stdin.write_all(input).and_then(|()| stdin.rewind()).unwrap();
        let mut command = Command::new(program);
        command.args(args).current_dir(&self.folder).envs(self.environment.iter().cloned());
        command.stdin(stdin).stdout(stdout.try_clone().unwrap()).stderr(stderr.try_clone().unwrap());
        let ended = wait(&mut command);
        Run {
            status: ended.status.code(),
            stdout: text_of(stdout),
            stderr: text_of(stderr),
            peak_bytes: ended.rusage.maxrss,
        }
    }
}

#[expect(clippy::zombie_processes, reason = "`try_wait4` reaps the child")]
fn wait(command: &mut Command) -> wait4::ResUse {
    let (mut child, start) = (command.spawn().unwrap(), Instant::now());
    loop {
        if let Some(ended) = child.try_wait4().unwrap() {
            return ended;
        }
        if start.elapsed() > TIME_LIMIT {
            child.kill().unwrap();
        }
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// Bytes that are not UTF-8 are kept apart, so that comparing texts compares the bytes.
pub(crate) fn text(bytes: &[u8]) -> String {
    bytes.utf8_chunks().map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

fn text_of(mut file: File) -> String {
    let mut bytes = Vec::new();
    file.rewind().and_then(|()| file.read_to_end(&mut bytes)).unwrap();
    text(&bytes)
}
