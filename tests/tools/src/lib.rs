//! The outside tools, besides a C compiler, that some tests need.

use std::env;
use std::io::{self, Write};
use std::process::Command;

#[derive(Clone, Copy, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Tool {
    Gmp,
    Neovim,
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
        _ = writeln!(io::stderr(), "skipping a test that needs `{self}`, which is not installed");
        true
    }

    fn is_installed(self) -> bool {
        let runs =
            |program, args: &[&str]| Command::new(program).args(args).output().is_ok_and(|it| it.status.success());
        match self {
            Tool::Gmp => runs("cc", &["-E", "-include", "gmp.h", "-xc", "/dev/null"]),
            Tool::Neovim => runs("nvim", &["--version"]),
            Tool::Parallel => runs("parallel", &["--version"]),
            Tool::Solver => runs("z3", &["--version"]) || runs("cvc5", &["--version"]),
        }
    }
}
