//! The flags with which hsc itself runs the C compiler.

/// The first gcc that knows all the flags of [`program_flags`].
const OLDEST_TUNED_GCC: u32 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Compiler {
    RecentGcc,
    Clang,
    Tcc,
    Other,
}

impl Compiler {
    /// Recognises a compiler by what `cc --version` prints.
    pub fn from_version(version: &str) -> Compiler {
        let after_vendor = version.lines().next().and_then(|line| line.split_once(") "));
        let major = after_vendor.and_then(|(_, number)| number.split('.').next()?.parse().ok());
        let is_recent_gcc = version.contains("Free Software Foundation") && major >= Some(OLDEST_TUNED_GCC);
        match () {
            () if is_recent_gcc => Compiler::RecentGcc,
            () if version.contains("clang version") => Compiler::Clang,
            () if version.starts_with("tcc") => Compiler::Tcc,
            () => Compiler::Other,
        }
    }
}

/// Code at a fixed address is faster, but only an executable for Linux may have it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Linkage {
    Fixed,
    Movable,
}

macro_rules! flags {
    ($($flag:literal)*) => {
        &[$($flag),*]
    };
}

/// For the program and the runtime alike.
pub fn common_flags(linkage: Linkage) -> impl Iterator<Item = &'static str> {
    let always = [
        "-DHS_TUNED",
        "-w",
        "-pipe",
        "-fno-tree-vectorize",
        "-ffp-contract=off",
        "-fno-math-errno",
        "-fno-stack-protector",
    ];
    let placement: &[&str] = if linkage == Linkage::Fixed { &["-fno-pie"] } else { &["-fPIC", "-fvisibility=hidden"] };
    always.into_iter().chain(placement.iter().copied())
}

/// For the files of [`crate::Runtime::library`], which must make tail calls in the same way as the program.
pub fn runtime_flags(optimise_program: bool) -> &'static [&'static str] {
    // The linker can then drop the functions that a program does not use.
    let all: &[&str] =
        &["-DHS_TRAMPOLINES", "-O2", "-ffunction-sections", "-fdata-sections", "-fno-asynchronous-unwind-tables"];
    &all[usize::from(optimise_program)..]
}

pub fn link_flags(compiler: Compiler, linkage: Linkage) -> &'static [&'static str] {
    if linkage == Linkage::Fixed && compiler != Compiler::Tcc {
        &["-no-pie", "-Wl,--gc-sections", "-lm"]
    } else {
        &["-lm"]
    }
}

/// For a program's own units.
pub fn program_flags(optimise: bool, compiler: Compiler) -> &'static [&'static str] {
    match (optimise, compiler) {
        (false, _) => flags!("-O0"),
        // The IL has been optimised already. Choosing registers and laying out code is nearly all that is left, and
        // this takes under half the time of -O2 for code that is as fast.
        (true, Compiler::RecentGcc) => flags!(
            "-O1" "-foptimize-sibling-calls" "-fcaller-saves" "-fipa-ra" "-fstrict-aliasing" "-fpeephole2"
            "-freorder-blocks-algorithm=stc" "-freorder-blocks-and-partition" "-falign-functions"
            "-fcf-protection=none" "-fno-asynchronous-unwind-tables"
            "-fno-inline" "-fno-thread-jumps" "-fno-dse" "-fno-branch-count-reg"
            "-fno-split-wide-types" "-fno-combine-stack-adjustments" "-fno-ssa-backprop"
            "-fno-move-loop-invariants" "-fno-move-loop-stores"
            "-fno-ipa-modref" "-fno-ipa-profile" "-fno-ipa-pure-const" "-fno-ipa-reference"
            "-fno-ipa-reference-addressable"
            "-fno-tree-bit-ccp" "-fno-tree-builtin-call-dce" "-fno-tree-ch" "-fno-tree-copy-prop"
            "-fno-tree-dominator-opts" "-fno-tree-dse" "-fno-tree-fre" "-fno-tree-loop-optimize" "-fno-tree-phiprop"
            "-fno-tree-pta" "-fno-tree-reassoc" "-fno-tree-slsr" "-fno-tree-sra"
        ),
        (true, _) => flags!("-O2"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_recent_gcc_gets_its_own_flags() {
        let gcc = |first_line| Compiler::from_version(&format!("{first_line}\nCopyright (C) Free Software Foundation"));
        assert_eq!(gcc("cc (Debian 12.2.0-14) 12.2.0"), Compiler::RecentGcc);
        assert_eq!(gcc("gcc (GCC) 14.2.1 20240912 (Red Hat 14.2.1-3)"), Compiler::RecentGcc);
        assert_eq!(gcc("gcc (Ubuntu 9.4.0-1ubuntu1) 9.4.0"), Compiler::Other);
        assert_eq!(Compiler::from_version("Debian clang version 14.0.6"), Compiler::Clang);
    }
}
