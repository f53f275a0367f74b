//! Random Haskell programs print the same, however they are built.
//!
//! `HSC_SEEDS=0..10000` tries other programs. A failure names its seed, and leaves a shrunk program in a file.

mod expression;
mod generator;

use expression::Expr;
use hsc_tests::{Sandbox, sandbox};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::process::Command;

const PROGRAMS_PER_FILE: usize = 40;

#[derive(Clone, Copy, Debug)]
enum Way {
    /// `hsc FILE`, with these flags.
    Compiled(&'static str),
    /// The same from the file's optimised IL, which halves the work.
    Represented(&'static str),
    /// A command of hsc that runs the file.
    Direct(&'static str),
    Ghc,
}

/// It has no optimiser, and shares only the front end and the runtime with the others.
const REFERENCE: Way = Way::Direct("run -O0");

const WAYS: &[Way] = &[
    Way::Direct("run"),
    Way::Compiled("-O0"),
    Way::Compiled("-O2"),
    Way::Represented("--closures=uniform --data=uniform"),
    Way::Represented("--closures=selective --flow=unify"),
    Way::Represented("--closures=sink-split --flow=subset"),
    Way::Represented("--closures=source-split"),
    Way::Represented("--closures=defunc --closure-layout=separate"),
    Way::Represented("--closures=selective-defunc"),
    Way::Represented("--closures=inline"),
];

fn source(programs: &[Expr]) -> String {
    let mut text = format!("{}\nmain :: IO ()\nmain = do\n", include_str!("Support.hs"));
    text.extend((0..programs.len()).map(|index| format!("  p{index}\n")));
    for (index, program) in programs.iter().enumerate() {
        text += &format!("\n{{-# NOINLINE p{index} #-}}\np{index} :: IO ()\np{index} = program {program}\n");
    }
    text
}

/// A line for each program, or else why there are not that many.
fn outputs(sandbox: &Sandbox, way: Way, programs: &[Expr]) -> Result<Vec<String>, String> {
    let text = source(programs);
    let dump = format!("{:x}.yaml", BuildHasherDefault::<DefaultHasher>::new().hash_one(&text));
    sandbox.write("Main.hs", text);
    let hsc = |words: &str, file| sandbox.run(sandbox.compiler(), words.split(' ').chain(["--check-il", file]));
    let build_and_run = |flags, file| match hsc(&format!("{flags} -o main"), file) {
        build if build.status == Some(0) => sandbox.run(sandbox.path("main"), [""; 0]),
        failure => failure,
    };
    let run = match way {
        Way::Compiled(flags) => build_and_run(flags, "Main.hs"),
        Way::Represented(flags) => {
            if !sandbox.path(&dump).exists() {
                hsc(&format!("--emit=il:specialised -o {dump}"), "Main.hs");
            }
            build_and_run(flags, &dump)
        }
        Way::Direct(command) => hsc(command, "Main.hs"),
        Way::Ghc => sandbox.run("runghc", ["-w", "Main.hs"]),
    };
    let lines = Vec::from_iter(run.stdout.lines().map(String::from));
    let is_complete = run.status == Some(0) && lines.len() == programs.len();
    if is_complete { Ok(lines) } else { Err(format!("status {:?}\n{}", run.status, run.stderr)) }
}

/// The first of the programs that goes wrong in this way. If their file fails as a whole, it is halved.
fn first_wrong(sandbox: &Sandbox, way: Way, programs: &[Expr]) -> Option<usize> {
    match (outputs(sandbox, REFERENCE, programs), outputs(sandbox, way, programs)) {
        (Ok(expected), Ok(found)) => expected.iter().zip(found).position(|(expected, found)| *expected != found),
        _ if programs.len() == 1 => Some(0),
        _ => {
            let (front, back) = programs.split_at(programs.len() / 2);
            first_wrong(sandbox, way, front).or_else(|| Some(front.len() + first_wrong(sandbox, way, back)?))
        }
    }
}

/// Tries a file of them at a time.
fn first_wrong_among(sandbox: &Sandbox, way: Way, programs: &[Expr]) -> Option<Expr> {
    programs.chunks(PROGRAMS_PER_FILE).find_map(|file| Some(file[first_wrong(sandbox, way, file)?].clone()))
}

/// Tries the smallest candidates first.
fn shrink(sandbox: &Sandbox, way: Way, mut program: Expr) -> Expr {
    loop {
        let mut candidates = program.shrunk();
        candidates.sort_by_cached_key(Expr::size);
        let Some(smaller) = first_wrong_among(sandbox, way, &candidates) else { return program };
        program = smaller;
    }
}

/// Leaves the smallest file that shows the failure where it can be looked at, and says what it is.
fn report(sandbox: &Sandbox, way: Way, seeds: &[u64], programs: &[Expr]) -> String {
    let (seed, kept) = match first_wrong(sandbox, way, programs) {
        Some(index) if first_wrong(sandbox, way, &programs[index..=index]).is_some() => {
            (seeds[index], vec![shrink(sandbox, way, programs[index].clone())])
        }
        _ => (seeds[0], programs.to_vec()),
    };
    let path = format!("{}/miscompiled-{seed}.hs", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, source(&kept)).unwrap();
    let [expected, found] = [REFERENCE, way].map(|way| outputs(sandbox, way, &kept));
    format!("{path}\n  {REFERENCE:?}: {expected:?}\n  {way:?}: {found:?}")
}

#[test]
fn every_way_prints_the_same() {
    let has_ghc = Command::new("runghc").arg("--version").output().is_ok();
    let ways = Vec::from_iter(WAYS.iter().copied().chain(has_ghc.then_some(Way::Ghc)));
    let mut failures = Vec::new();
    for seeds in Vec::from_iter(hsc_test_tools::seeds(0..8)).chunks(PROGRAMS_PER_FILE) {
        let sandbox = sandbox!();
        let programs = Vec::from_iter(seeds.iter().copied().map(generator::program));
        let expected = outputs(&sandbox, REFERENCE, &programs);
        let wrong = ways.iter().find(|&&way| expected.is_err() || outputs(&sandbox, way, &programs) != expected);
        failures.extend(wrong.map(|&way| report(&sandbox, way, seeds, &programs)).inspect(|it| println!("{it}")));
        println!("{} programs from the seed {} on, in {} ways", seeds.len(), seeds[0], ways.len() + 1);
    }
    assert!(failures.is_empty(), "{} files went wrong:\n{}", failures.len(), failures.join("\n"));
}

/// The pass `egraph` trusts its rules, so a false one is a fault in that pass.
#[test]
fn a_planted_fault_is_found_and_shrunk() {
    let (sandbox, faulty) = (sandbox!(), Way::Direct("eval --emit=il:final --rules planted.rules"));
    sandbox.write("planted.rules", "planted: (int_mul ?x 7) => ?x\n");
    let is_quick_to_shrink = |program: &Expr| (13..25).contains(&program.size());
    let programs = Vec::from_iter((0..).map(generator::program).filter(is_quick_to_shrink).take(200));
    let found = first_wrong_among(&sandbox, faulty, &programs).expect("the fault goes unnoticed");
    let small = shrink(&sandbox, faulty, found.clone());
    println!("shrunk from {} parts to {small}", found.size());
    assert!(small.size() <= 12 && small.size() < found.size(), "{small}");
    assert_eq!(first_wrong(&sandbox, Way::Direct("eval --emit=il:final"), &[small]), None);
}
