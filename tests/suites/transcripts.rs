//! Runs the shell sessions in `tests/transcripts` and in the manual, and compares what they print.
//!
//! `docs/testing.md` describes the format.

use hsc_test_tools::Tool;
use hsc_tests::{Sandbox, project, sandbox};
use libtest_mimic::{Arguments, Trial};
use std::path::{Path, PathBuf};
use std::{env, fs};

const MANUAL_PAGES: &[&str] = &[
    "docs/bytecode.md",
    "docs/calling-c.md",
    "docs/closures.md",
    "docs/tracing.md",
    "docs/editors.md",
    "docs/repl.md",
    "docs/diagnostics.md",
    "docs/packages.md",
    "docs/polytypic.md",
    "docs/rules.md",
    "docs/staging.md",
    "docs/uhc.md",
    "docs/usage.md",
    "docs/passes.md",
    "docs/il.md",
    "docs/tutorial.md",
];

/// These need tools that are too big to install for every change, and are run only on request.
const SLOW_PAGES: &[&str] = &["docs/javascript.md", "docs/targets.md"];

/// Stands for any text within a line, and alone on a line for any number of lines.
const ELLIPSIS: &str = "...";

fn main() {
    let transcripts = fs::read_dir(project().join("tests/transcripts")).unwrap().map(|entry| entry.unwrap().path());
    let mut pages: Vec<PathBuf> = transcripts.chain(MANUAL_PAGES.iter().map(|page| project().join(page))).collect();
    pages.sort();
    let trial = |page: PathBuf| {
        Trial::test(page.strip_prefix(project()).unwrap().display().to_string(), move || {
            replay(&page);
            Ok(())
        })
    };
    let slow = SLOW_PAGES.iter().map(|page| trial(project().join(page)).with_ignored_flag(true));
    libtest_mimic::run(&Arguments::from_args(), pages.into_iter().map(trial).chain(slow).collect()).exit();
}

fn replay(page: &Path) {
    let sandbox = sandbox!();
    let programs = sandbox.path(".bin");
    fs::create_dir(&programs).unwrap();
    std::os::unix::fs::symlink(sandbox.compiler(), programs.join("hsc")).unwrap();
    std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_experiments-under-test"), programs.join("experiments")).unwrap();
    let sandbox = sandbox.with("PATH", &format!("{}:{}", programs.display(), env::var("PATH").unwrap()));

    let (text, mut commands) = (fs::read_to_string(page).unwrap(), 0);
    for fenced in text.split("\n```").skip(1).step_by(2) {
        let (info, content) = fenced.split_once('\n').unwrap_or((fenced, ""));
        if let Some((_, file)) = info.split_once(" file=") {
            sandbox.write(file, format!("{content}\n"));
        } else if let Some(options) = info.strip_prefix("console") {
            let session = format!("\n{content}");
            let exchanges: Vec<_> = session.split("\n$ ").skip(1).collect();
            commands += exchanges.len();
            if !options.strip_prefix(" needs=").is_some_and(|tool| tool.parse::<Tool>().unwrap().is_missing()) {
                exchanges.iter().for_each(|exchange| check(&sandbox, exchange));
            }
        }
    }
    assert!(commands > 0, "the page has no commands");
}

/// Runs an exchange's first line, and expects the others. A status other than 0 is a last line such as `[1]`.
fn check(sandbox: &Sandbox, exchange: &str) {
    let (command, expected) = exchange.split_once('\n').unwrap_or((exchange, ""));
    let run = sandbox.run("sh", ["-c", &format!("exec 2>&1; {command}")]);
    let mut expected: Vec<_> = expected.trim_end().lines().collect();
    let status_in = |line: &str| line.strip_prefix('[')?.strip_suffix(']')?.parse().ok();
    let status = expected.last().and_then(|last| status_in(last)).inspect(|_| expected.truncate(expected.len() - 1));
    let found: Vec<_> = run.stdout.trim_end().lines().collect();
    let is_right = run.status == status.or(Some(0)) && lines_match(&expected, &found);
    assert!(is_right, "expected:\n$ {exchange}\n\nfound, with status {:?}:\n{}", run.status, run.stdout);
}

fn lines_match(expected: &[&str], found: &[&str]) -> bool {
    match (expected, found) {
        ([], _) => found.is_empty(),
        ([any, rest @ ..], _) if any.trim() == ELLIPSIS => {
            (0..=found.len()).any(|skip| lines_match(rest, &found[skip..]))
        }
        ([pattern, rest @ ..], [line, later @ ..]) => line_matches(pattern, line) && lines_match(rest, later),
        _ => false,
    }
}

fn line_matches(pattern: &str, line: &str) -> bool {
    let Some((start, rest)) = pattern.split_once(ELLIPSIS) else { return pattern == line };
    let is_matched_from = |line: &str, at| line.get(at..).is_some_and(|end| line_matches(rest, end));
    line.strip_prefix(start).is_some_and(|line| (0..=line.len()).any(|at| is_matched_from(line, at)))
}
