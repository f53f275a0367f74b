//! One program under one setting, its stored record, and the running of many side by side.

use crate::definition::Setting;
use crate::measure::{self, Compiler};
use crate::record::{Record, VERSION};
use crate::suite::Case;
use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

pub struct Job {
    case: Case,
    file: PathBuf,
    /// The record before any measurement.
    pub blank: Record,
}

impl Job {
    pub fn stored(&self) -> Option<Record> {
        Record::load(&self.file).ok().filter(|record| record.fingerprint == self.blank.fingerprint)
    }

    pub fn record(&self) -> Record {
        self.stored().unwrap_or_else(|| self.blank.clone())
    }

    /// Takes one step and stores the record. A step that fails is noted there, and yields nothing.
    pub fn measure<T>(
        &self,
        record: &mut Record,
        step: impl FnOnce(&Case, &mut Record) -> Result<T>,
    ) -> Result<Option<T>> {
        let outcome = step(&self.case, record);
        record.failure = outcome.as_ref().err().map(|error| format!("{error:#}"));
        record.save(&self.file).map(|()| outcome.ok())
    }
}

/// Leaves out the peers that are not installed, and those for another language.
pub fn jobs(programs: &[Case], settings: &[Setting], results: &Path) -> Vec<Job> {
    let (machine, mut versions, mut jobs) = (measure::machine(), HashMap::new(), Vec::new());
    for (case, digest) in programs.iter().map(|case| (case, case.digest())) {
        for Setting { name, flags, .. } in settings {
            let compiler = Compiler::of(flags);
            let version = versions.entry(compiler).or_insert_with(|| compiler.version());
            let Some(compiler) = version.clone().filter(|_| compiler.accepts(case)) else { continue };
            let fingerprint = blake3::hash(format!("{compiler:?}{flags:?}{digest}").as_bytes()).to_string();
            let file = results.join(format!("{}@{}.json", case.name(), name.replace(", ", ",").replace('/', "_")));
            let (program, setting, flags, machine) = (case.name(), name.clone(), flags.clone(), machine.clone());
            let blank = Record {
                version: VERSION,
                program,
                setting,
                flags,
                compiler,
                machine,
                fingerprint,
                ..Record::default()
            };
            jobs.push(Job { case: case.clone(), file, blank });
        }
    }
    jobs
}

pub fn run_batches(
    title: &'static str,
    batches: Vec<&[Job]>,
    workers: usize,
    run: impl Fn(&[Job]) -> Result<()> + Sync,
) -> Result<()> {
    let style = ProgressStyle::with_template("{prefix:9}{bar:30} {pos}/{len}, {eta} left  {wide_msg}")?;
    let bar = ProgressBar::new(batches.len() as u64).with_style(style).with_prefix(title);
    let next = AtomicUsize::new(0);
    let work = || {
        std::iter::from_fn(|| batches.get(next.fetch_add(1, Ordering::Relaxed))).try_for_each(|batch| {
            bar.set_message(batch[0].blank.program.clone());
            run(batch).map(|()| bar.inc(1))
        })
    };
    let outcome = thread::scope(|scope| {
        let threads: Vec<_> = (0..workers).map(|_| scope.spawn(work)).collect();
        threads.into_iter().try_for_each(|thread| thread.join().unwrap_or_else(|it| std::panic::resume_unwind(it)))
    });
    bar.finish_and_clear();
    outcome
}
