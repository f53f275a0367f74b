//! Mutates the project's own files of each format that hsc reads. `HSC_SEEDS=1000..5000` tries other seeds.

use crate::capped;
use fastrand::Rng;
use hsc_test_tools::seeds;
use hsc_tests::{ExpectStatus, Sandbox, project, sandbox};
use std::fs;
use std::ops::Range;
use std::path::{Path, PathBuf};

const SEEDS: Range<u64> = 0..40;

/// A program that is small in every format.
const SML_PROGRAM: &str = "datatype t = A | B of int * t\n\
    fun sum A = 0 | sum (B (n, t)) = n + sum t\n\
    val () = print (Int.toString (sum (B (1, A)) handle Div => 0))\n";

const MACROS: &str = "{-# LANGUAGE CPP #-}\n#define TWICE(x) x + x\n#define NAME(a, b) a/**/b\n#include \"MachDeps.h\"\n\
    #if defined(TWICE) && (WORD_SIZE_IN_BITS >> 3 == 8 || !0) /* wide */\nmain = print (TWICE(TWICE(__LINE__)))\n\
    #elif MIN_VERSION_base(4, 9, 0)\n#error old \\\n base\n#else\n#undef TWICE\n#endif\nNAME(ot, her) = __FILE__\n";

const DESCRIPTION: &str = "cabal-version: 2.2\nname: demo\nversion: 1.2\nflag fast\n  default: False\n\
    common shared\n  build-depends: base >=4 && <5, containers ^>=0.7\nlibrary\n  import: shared\n  \
    exposed-modules: Demo\n  default-extensions: CPP\n  if flag(fast) || !os(windows) && impl(ghc >= 9)\n    \
    cpp-options: -DFAST \"-DX=a b\"\n  else\n    hs-source-dirs: ., slow\n";

fn files(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    let within = |path: PathBuf| match path.extension() {
        _ if path.is_dir() => files(&path, extension),
        found => Vec::from_iter((found == Some(extension.as_ref())).then_some(path)),
    };
    paths.into_iter().flat_map(within).collect()
}

fn cases(extension: &str) -> Vec<Vec<u8>> {
    files(&project().join("tests/cases"), extension).iter().map(|path| fs::read(path).unwrap()).collect()
}

/// The word or the line around a random place.
fn unit(bytes: &[u8], separators: &[u8], random: &mut Rng) -> Range<usize> {
    let place = random.usize(..=bytes.len());
    let start = bytes[..place].iter().rposition(|byte| separators.contains(byte)).map_or(0, |before| before + 1);
    start..bytes[place..].iter().position(|byte| separators.contains(byte)).map_or(bytes.len(), |after| place + after)
}

/// Most changes put a word or line in the place of another that starts alike, so that many mutants get past the parser.
fn mutate(original: &[u8], random: &mut Rng) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..random.choice([1, 1, 3]).unwrap() {
        let separators: &[u8] = random.choice([&b"\n"[..], b" \n", b" \n(),[]:", b" \n(),[]:"]).unwrap();
        let target = unit(&bytes, separators, random);
        let sort = |unit: &Range<usize>| bytes[unit.clone()].first().map(|byte| byte >> 4 & 6);
        let source =
            (0..20).map(|_| unit(&bytes, separators, random)).find(|it| sort(it) == sort(&target)).unwrap_or_default();
        let replacement = match random.u8(..12) {
            0 => Vec::new(),
            1 => vec![random.u8(..)],
            4 if !target.is_empty() => {
                let mut changed = bytes[target.clone()].to_vec();
                changed[random.usize(..target.len())] ^= 1 << random.u8(..8);
                changed
            }
            2 => random.choice(["0", "-1", "4294967296", "99999999999999999999", "é", "\"", "\t"]).unwrap().into(),
            3 if random.bool() => return bytes[..target.start].to_vec(),
            _ => bytes[source].to_vec(),
        };
        bytes.splice(target, replacement);
    }
    bytes
}

/// Writes each mutant to `file` and runs hsc. Some must be refused, or the mutations missed.
fn fuzz(sandbox: &Sandbox, samples: &[Vec<u8>], file: &str, arguments: &[&str]) {
    fuzz_within(sandbox, samples, |mutant| mutant, file, arguments);
}

fn fuzz_within(
    sandbox: &Sandbox,
    samples: &[Vec<u8>],
    wrap: impl Fn(Vec<u8>) -> Vec<u8>,
    file: &str,
    arguments: &[&str],
) {
    let mut refused = 0;
    for seed in seeds(SEEDS) {
        let mut random = Rng::with_seed(seed);
        let mutant = wrap(mutate(&samples[random.usize(..samples.len())], &mut random));
        sandbox.write(file, &mutant);
        let what = format!("seed {seed} made\n{}", String::from_utf8_lossy(&mutant));
        refused += u32::from(capped(sandbox, arguments, &what).status == Some(1));
    }
    println!("{file}: {refused} of {} mutants were refused", seeds(SEEDS).count());
    assert!(refused > 0);
}

fn compiled(sandbox: &Sandbox, target: &str) -> Vec<u8> {
    sandbox.write("sample.sml", SML_PROGRAM);
    sandbox.run(sandbox.compiler(), ["-t", target, "-o", "sample.out", "sample.sml"]).expect_status(0);
    fs::read(sandbox.path("sample.out")).unwrap()
}

#[test]
fn haskell() {
    fuzz(&sandbox!(), &cases("hs"), "Main.hs", &["check", "--check-il", "Main.hs"]);
}

#[test]
fn macros() {
    fuzz(&sandbox!(), &[MACROS.into()], "Main.hs", &["check", "-cpp", "Main.hs"]);
}

#[test]
fn standard_ml() {
    fuzz(&sandbox!(), &cases("sml"), "main.sml", &["check", "--check-il", "main.sml"]);
}

#[test]
fn package_descriptions() {
    let sandbox = sandbox!();
    sandbox.write("Demo.hs", "module Demo where");
    fuzz(&sandbox, &[DESCRIPTION.into()], "demo.cabal", &["build"]);
}

#[test]
fn intermediate_language() {
    let sandbox = sandbox!();
    let samples = ["il:specialised", "il:flow", "il:split", "il:final"].map(|stage| compiled(&sandbox, stage));
    fuzz(&sandbox, &samples, "main.yaml", &["--emit=c", "-o", "main.c", "main.yaml"]);
}

#[test]
fn bytecode() {
    let sandbox = sandbox!();
    fuzz(&sandbox, &[compiled(&sandbox, "bc")], "main.hsb", &["run", "main.hsb"]);
}

/// Gets past the checksums, to the reader of the tables.
#[test]
fn resealed_bytecode() {
    const HEADER: usize = 16;
    let sandbox = sandbox!();
    let module = compiled(&sandbox, "bc");
    let seal = |body: Vec<u8>| {
        let checked = [blake3::hash(&body).as_bytes(), &body[..]].concat();
        let numbers = [(HEADER + checked.len()) as u32, crc32fast::hash(&checked)].map(u32::to_le_bytes);
        [&module[..HEADER / 2], numbers.as_flattened(), &checked].concat()
    };
    let body = module[HEADER + blake3::OUT_LEN..].to_vec();
    assert_eq!(seal(body.clone()), module);
    fuzz_within(&sandbox, &[body], seal, "main.hsb", &["disassemble", "main.hsb"]);
}
