//! What tests take from their surroundings: outside tools, besides a C compiler, and seeds.

use std::env;
use std::io::{self, Write};
use std::ops::Range;
use std::process::Command;

/// The seeds of a randomised test: those that `HSC_SEEDS` names, such as `100..5000`, or else the usual ones.
pub fn seeds(usual: Range<u64>) -> Range<u64> {
    let Ok(text) = env::var("HSC_SEEDS") else { return usual };
    let range = text.split_once("..").and_then(|(start, end)| Some(start.parse().ok()?..end.parse().ok()?));
    range.expect("HSC_SEEDS is a range, such as 0..100")
}

#[derive(Clone, Copy, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Tool {
    Clang,
    /// Debian's gcc for each of three other processors, and qemu to run what they make.
    Cross,
    Gmp,
    /// Emscripten, Node and Chromium.
    JavaScript,
    Neovim,
    Parallel,
    Solver,
    Tcc,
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
            Tool::Clang => runs("clang", &["--version"]),
            Tool::Cross => ["aarch64-linux-gnu-gcc", "i686-linux-gnu-gcc", "s390x-linux-gnu-gcc", "qemu-s390x"]
                .into_iter()
                .all(|program| runs(program, &["--version"])),
            Tool::JavaScript => ["emcc", "node", "chromium"].into_iter().all(|program| runs(program, &["--version"])),
            Tool::Tcc => runs("tcc", &["-v"]),
            Tool::Gmp => runs("cc", &["-E", "-include", "gmp.h", "-xc", "/dev/null"]),
            Tool::Neovim => runs("nvim", &["--version"]),
            Tool::Parallel => runs("parallel", &["--version"]),
            Tool::Solver => runs("z3", &["--version"]) || runs("cvc5", &["--version"]),
        }
    }
}
