//! Every pass, analysis and strategy keeps a program's result, and every stage reads back from YAML.

use crate::generator::Library;
use crate::{generator, keep, on_deep_stack, outcome, seeds, settings};
use hsc_il::Program;
use hsc_il_eval::Ending;
use hsc_pipeline::{Control, Settings, describe_fault, numbered_passes};
use std::panic::{AssertUnwindSafe, catch_unwind};

/// The first thing that goes wrong on the way to the final stage.
fn first_failure(mut program: Program, settings: &Settings, control: &Control) -> Option<String> {
    let expected = outcome(&program);
    let mut failure = None;
    let mut observe = |pass: &str, program: &Program, _| {
        if failure.is_none() && hsc_il_check::check(program).is_ok() {
            failure = difference(program, &expected).map(|difference| format!("after `{pass}`, {difference}"));
        }
    };
    match catch_unwind(AssertUnwindSafe(|| hsc_pipeline::run(&mut program, settings, control, &mut observe))) {
        Ok(result) => failure.or(result.err().map(|error| error.to_string())),
        Err(_) => failure.or(Some("a pass panicked".into())),
    }
}

fn difference(program: &Program, expected: &(Ending, Vec<u8>)) -> Option<String> {
    match outcome(program) {
        (Ending::Faulted(fault) | Ending::Refuted(fault), _) => Some(describe_fault(program, &fault)),
        found => (found != *expected).then(|| format!("{found:?} is not {expected:?}")),
    }
}

fn command_line(settings: &Settings, control: &Control) -> String {
    let (Settings { level, analysis, representation: chosen }, disabled) = (settings, control.disabled.concat());
    let choices = format!("--closures={} --closure-layout={} --data={}", chosen.closures, chosen.layout, chosen.data);
    format!(
        "-O{level} --flow={analysis} {choices} {}{disabled}",
        if disabled.is_empty() { "" } else { "--disable-pass=" }
    )
}

#[test]
fn every_pass_keeps_the_result() {
    on_deep_stack(|| {
        let optional: Vec<_> = numbered_passes().filter(|(_, pass)| pass.level > 0).map(|(name, _)| name).collect();
        let (mut failures, mut finished) = (Vec::new(), 0);
        for seed in seeds(0..300) {
            let (program, settings) = (generator::program(seed, Library::Shared), settings(seed));
            hsc_il_check::check(&program).unwrap();
            match outcome(&program).0 {
                Ending::Exited(0) => finished += 1,
                Ending::UncaughtException => {}
                other => panic!("the generator made a bad program from the seed {seed}: {other:?}"),
            }
            let disabled = optional.get(seed as usize % (2 * optional.len())).into_iter().cloned().collect();
            let control = Control { check: true, disabled, ..Control::default() };
            if let Some(failure) = first_failure(program.clone(), &settings, &control) {
                let path = keep(&program, &format!("seed-{seed}"));
                failures.push(format!("hsc {path} {}\n{failure}", command_line(&settings, &control)));
            }
        }
        failures.sort_by_key(String::len);
        assert!(failures.is_empty(), "{} seeds failed:\n\n{}", failures.len(), failures.join("\n\n"));
        assert!(finished * 2 > seeds(0..300).count(), "only {finished} programs ran to their end");
    });
}

#[test]
fn every_stage_reads_back_to_the_same_dump() {
    on_deep_stack(|| {
        for seed in seeds(0..20) {
            let mut observe = |pass: &str, program: &Program, _| {
                let dump = hsc_il_yaml::write(program);
                let (read_back, _) = hsc_il_yaml::read(&dump).unwrap();
                assert!(hsc_il_yaml::write(&read_back) == dump, "seed {seed}, after `{pass}`");
                assert_eq!(hsc_il_check::check(&read_back), Ok(()), "seed {seed}, after `{pass}`");
                assert_eq!(outcome(&read_back), outcome(program), "seed {seed}, after `{pass}`");
            };
            hsc_pipeline::run(
                &mut generator::program(seed, Library::Shared),
                &settings(seed),
                &Control::default(),
                &mut observe,
            )
            .unwrap();
        }
    });
}
