//! Runs one process to its end, and finds what it used.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::Command;
use std::time::{Duration, Instant};
use wait4::Wait4;

/// Only there to end a process that hangs.
pub const TIME_LIMIT: Duration = Duration::from_secs(600);

pub struct Run {
    /// None if a signal ended the process.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
    /// Of the processor, for the process and its children.
    pub seconds: f64,
    /// Never less than the peak of this process, from which the system starts counting.
    pub peak_bytes: u64,
}

pub fn run(command: &mut Command, input: &[u8]) -> io::Result<Run> {
    let (mut stdin, stdout, stderr) = (tempfile::tempfile()?, tempfile::tempfile()?, tempfile::tempfile()?);
    stdin.write_all(input).and_then(|()| stdin.rewind())?;
    command.env("LC_ALL", "C.UTF-8").stdin(stdin).stdout(stdout.try_clone()?).stderr(stderr.try_clone()?);
    let (mut child, start) = (command.spawn()?, Instant::now());
    let wait4::ResUse { status, rusage } = loop {
        match child.try_wait4()? {
            Some(ended) => break ended,
            None if start.elapsed() > TIME_LIMIT => child.kill()?,
            None => std::thread::sleep(Duration::from_millis(5)),
        }
    };
    let seconds = (rusage.utime + rusage.stime).as_secs_f64();
    Ok(Run {
        status: status.code(),
        stdout: text_of(stdout)?,
        stderr: text_of(stderr)?,
        seconds,
        peak_bytes: rusage.maxrss,
    })
}

/// Bytes that are not UTF-8 are spelled out, so that comparing texts compares them too.
pub fn text(bytes: &[u8]) -> String {
    bytes.utf8_chunks().map(|chunk| format!("{}{}", chunk.valid(), chunk.invalid().escape_ascii())).collect()
}

fn text_of(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind().and_then(|()| file.read_to_end(&mut bytes)).map(|_| text(&bytes))
}
