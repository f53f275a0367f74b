//! Starts a program from a tiny parent, so that its peak memory is its own and not the harness's.

use crate::process::{self, TIME_LIMIT};
use anyhow::{Result, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

/// The unit of `ru_maxrss`.
const BYTES_PER_UNIT: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };

pub struct Launcher {
    folder: PathBuf,
}

impl Launcher {
    /// Builds it in the folder where programs are then to run.
    pub fn build(folder: &Path) -> Result<Launcher> {
        let mut command = Command::new("sh");
        command.args(["-c", "${CC:-cc} -x c - -o launcher"]).current_dir(folder);
        let run = process::run(&mut command, include_bytes!("launcher.c"))?;
        ensure!(run.status == Some(0), "cannot build the launcher\n{}", run.stderr);
        Ok(Launcher { folder: folder.into() })
    }

    pub fn command(&self, program: &Path) -> Command {
        let mut command = Command::new(self.folder.join("launcher"));
        command.args([&TIME_LIMIT.as_secs().to_string(), "peak"]).arg(program).current_dir(&self.folder);
        command
    }

    /// Of the program that ran last.
    pub fn peak_bytes(&self) -> Result<u64> {
        Ok(fs::read_to_string(self.folder.join("peak"))?.parse::<u64>()? * BYTES_PER_UNIT)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_program_keeps_its_ending_and_its_own_peak() {
        let ballast = std::hint::black_box(vec![1u8; 32 << 20]);
        let folder = tempfile::tempdir().unwrap();
        let launcher = Launcher::build(folder.path()).unwrap();
        let shell = |script| process::run(launcher.command(Path::new("/bin/sh")).args(["-c", script]), b"in").unwrap();

        let run = shell("cat; exit 3");
        assert_eq!((run.status, &*run.stdout), (Some(3), "in"));
        assert!((1..ballast.len() as u64 / 2).contains(&launcher.peak_bytes().unwrap()));
        assert_eq!(shell("kill $$").status, None);
    }
}
