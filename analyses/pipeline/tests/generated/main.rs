//! Tests over seeded random programs, with the reference evaluator as the oracle.
//!
//! `HSC_SEEDS=100..5000` tries other seeds. A failure names its seed, and leaves the program in a file.

mod generator;
mod mutants;
mod native;
mod passes;

use hsc_il::Program;
use hsc_il_eval::{Ending, Limits, Streams};
use hsc_test_tools::seeds;

fn outcome(program: &Program) -> (Ending, Vec<u8>) {
    let mut output = Vec::new();
    let streams = Streams {
        input: &mut &b""[..],
        output: &mut output,
        errors: &mut Vec::new(),
        is_terminal: false,
        arguments: &[],
    };
    (hsc_il_eval::run(program, streams, Limits { steps: 1_000_000, depth: 5_000 }).0, output)
}

/// Writes a program where it can be looked at, and yields the path.
fn keep(program: &Program, name: &str) -> String {
    let path = format!("{}/{name}.yaml", env!("CARGO_TARGET_TMPDIR"));
    std::fs::write(&path, hsc_il_yaml::write(program)).unwrap();
    path
}

fn on_deep_stack(test: impl FnOnce() + Send + 'static) {
    std::thread::Builder::new().stack_size(256 << 20).spawn(test).unwrap().join().unwrap();
}

/// All the values of an option, given their names.
fn every<T: std::str::FromStr>(names: &[&str]) -> Vec<T> {
    names.iter().filter_map(|name| name.parse().ok()).collect()
}

/// Settings that depend on the seed, so that a range of seeds covers their combinations.
fn settings(seed: u64) -> hsc_pipeline::Settings {
    use hsc_pipeline::{Analysis, ClosureLayout, Closures, DataLayout};
    let mut rng = fastrand::Rng::with_seed(!seed);
    let (level, analysis) = (rng.choice([0, 2]).unwrap(), rng.choice(every(Analysis::NAMES)).unwrap());
    let mut settings = hsc_pipeline::Settings { level, analysis, ..Default::default() };
    settings.representation.closures = rng.choice(every(Closures::NAMES)).unwrap();
    settings.representation.layout = rng.choice(every(ClosureLayout::NAMES)).unwrap();
    settings.representation.data = rng.choice(every(DataLayout::NAMES)).unwrap();
    settings
}
