//! Input that is damaged, enormous, hostile or merely unusual. hsc must answer it, within a cap on time and memory.

mod forms;
mod limits;
mod mutants;
mod scaling;

use hsc_experiments::process::Run;
use hsc_tests::Sandbox;

const MOST_SECONDS: u32 = 30;
const MOST_BYTES: u64 = 2 << 30;

/// More than [`MOST_BYTES`], since hsc reserves much that it does not use.
const ADDRESS_MEGABYTES: u32 = 8000;

/// Runs hsc, which must end by itself with a verdict.
#[track_caller]
fn capped(sandbox: &Sandbox, arguments: &[&str], what: &str) -> Run {
    capped_at(ADDRESS_MEGABYTES, sandbox, arguments, what)
}

#[track_caller]
fn capped_at(megabytes: u32, sandbox: &Sandbox, arguments: &[&str], what: &str) -> Run {
    let script = format!("ulimit -t {MOST_SECONDS} && ulimit -v {} && exec \"$0\" \"$@\"", megabytes << 10);
    let compiler = sandbox.compiler().to_str().unwrap();
    let run = sandbox.run("sh", ["-c", &script, compiler].iter().chain(arguments));
    let said: String = run.stderr.chars().take(2000).collect();
    assert!(matches!(run.status, Some(0 | 1)), "{what}: hsc crashed or ran out of time, and said\n{said}");
    assert!(run.peak_bytes < MOST_BYTES, "{what}: hsc took {} bytes", run.peak_bytes);
    assert!(run.status == Some(0) || run.stderr.contains("error"), "{what}: hsc failed without saying why");
    run
}
