//! The outside tools, besides a C compiler, that some tests need.

use std::io::{self, Write};
use std::process::Command;
use std::{env, thread};

#[derive(Clone, Copy, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Tool {
    Gmp,
    Parallel,
    Solver,
}

impl Tool {
    /// Whether the calling test must be skipped, which is then announced. When `CI` is `true`, it fails instead.
    pub fn is_missing(self) -> bool {
        if self.is_installed() {
            return false;
        }
        assert!(env::var("CI").as_deref() != Ok("true"), "CI skips no test, but `{self}` is not installed");
        // The harness would hide what `eprintln!` prints in a test that passes.
        let test = thread::current();
        _ = writeln!(io::stderr(), "skipped in {}: what needs `{self}`", test.name().unwrap_or("a test"));
        true
    }

    fn is_installed(self) -> bool {
        let runs =
            |program, args: &[&str]| Command::new(program).args(args).output().is_ok_and(|it| it.status.success());
        match self {
            Tool::Gmp => runs("cc", &["-E", "-include", "gmp.h", "-xc", "/dev/null"]),
            Tool::Parallel => runs("parallel", &["--version"]),
            Tool::Solver => runs("z3", &["--version"]) || runs("cvc5", &["--version"]),
        }
    }
}
