//! The flags with which hsc itself runs the C compiler.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compiler {
    Gcc,
    Other,
}

impl Compiler {
    /// Recognises a compiler by what `cc --version` prints.
    pub fn from_version(version: &str) -> Compiler {
        if version.contains("Free Software Foundation") { Compiler::Gcc } else { Compiler::Other }
    }
}

/// For the files of [`crate::Runtime::library`].
pub const RUNTIME_FLAGS: &[&str] =
    &["-O2", "-DHS_TUNED", "-fno-pie", "-fno-tree-vectorize", "-ffp-contract=off", "-fno-stack-protector"];

pub const LINK_FLAGS: &[&str] = &["-no-pie", "-lm"];

/// For a program's own units.
pub fn program_flags(optimise: bool, compiler: Compiler) -> &'static [&'static str] {
    macro_rules! flags {
        ($($flag:literal)*) => {
            &[
                $($flag,)* "-DHS_TUNED", "-w", "-pipe", "-fno-pie", "-fno-tree-vectorize", "-ffp-contract=off",
                "-fno-math-errno", "-fno-stack-protector", "-fno-asynchronous-unwind-tables",
            ]
        };
    }
    match (optimise, compiler) {
        (false, _) => flags!("-O0"),
        (true, Compiler::Gcc) => flags!("-O2" "-fcf-protection=none"),
        (true, Compiler::Other) => flags!("-O2"),
    }
}
