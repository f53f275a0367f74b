//! An experiment as jobs: one for each program under each setting.

use crate::cli::Selection;
use crate::cost_model::Weights;
use crate::definition::{Definition, Setting};
use crate::jobs::{Job, jobs, run_batches};
use crate::measure::{self, Compiler, Stopwatch};
use crate::record::Record;
use crate::suite::Case;
use anyhow::{Context, Result, ensure};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf, absolute};
use std::thread;

/// The metrics that need a plain build. The others need one that counts.
const TIMED_METRICS: [&str; 4] = ["time", "memory", "build-time", "size"];

/// How many programs `--quick` takes.
const QUICK_PROGRAMS: usize = 3;

pub struct Sweep {
    pub definition: Definition,
    pub programs: Vec<Case>,
    pub settings: Vec<Setting>,
    pub results: PathBuf,
    jobs: Vec<Job>,
    needs_counts: bool,
    runs: usize,
}

fn select_programs(selection: &Selection, definition: &Definition) -> Result<Vec<Case>> {
    let suite = absolute(selection.suite.clone().map_or_else(crate::standard_suite::folder, Ok)?)?;
    let mut programs = Case::find(&suite)?;
    let listed = if selection.quick && !definition.quick.is_empty() { &definition.quick } else { &definition.programs };
    if selection.suite.is_none() && !selection.all && !listed.is_empty() {
        let find =
            |name| programs.iter().find(|case| case.name() == name).context(format!("the suite has no `{name}`"));
        programs = listed.iter().map(|name| find(name.as_str()).cloned()).collect::<Result<_>>()?;
    }
    if selection.quick {
        programs.truncate(QUICK_PROGRAMS);
    }
    let mut names = std::collections::HashSet::new();
    ensure!(programs.iter().all(|case| names.insert(case.name())), "two programs in {} have one name", suite.display());
    ensure!(!programs.is_empty(), "there are no programs in {}", suite.display());
    Ok(programs)
}

impl Sweep {
    pub fn new(selection: &Selection) -> Result<Sweep> {
        let mut definition = Definition::load(&selection.experiment)?;
        let is_timed = |metric: &String| TIMED_METRICS.contains(&metric.as_str());
        let standard = Weights::load(None)?;
        for metric in &definition.metrics {
            ensure!(
                is_timed(metric) || metric == "cost" || standard.0.contains_key(metric),
                "there is no metric `{metric}`"
            );
        }
        let needs_counts = !definition.metrics.iter().all(is_timed);
        let runs = match (selection.quick, needs_counts) {
            (true, true) => 0,
            (true, false) => 1,
            _ if definition.metrics.iter().any(is_timed) => selection.runs,
            _ => 0,
        };
        definition.metrics.retain(|metric| runs > 0 || !is_timed(metric));

        let name = Path::new(&selection.experiment).file_stem().unwrap_or_default();
        let results = selection.results.clone().unwrap_or_else(|| Path::new("results").join(name));
        let (programs, settings) =
            (select_programs(selection, &definition)?, definition.settings(&hsc::optional_passes())?);
        let jobs = jobs(&programs, &settings, &results);
        Ok(Sweep { definition, programs, settings, results, jobs, needs_counts, runs })
    }

    /// The results that are stored and up to date.
    pub fn records(&self) -> Vec<Record> {
        self.jobs.iter().filter_map(Job::stored).collect()
    }

    /// Counts a job, unless its record shows that there is no need.
    fn count(&self, job: &Job) -> Result<()> {
        let mut record = job.record();
        let can_count = self.needs_counts && Compiler::of(&record.flags) == Compiler::Hsc;
        if can_count && record.failure.is_none() && record.counts.is_empty() {
            job.measure(&mut record, measure::count)?;
        }
        Ok(())
    }

    /// Builds the jobs that lack times, and then runs them in turn. A machine's speed drifts, and would otherwise seem
    /// to be the effect of whichever setting was being timed.
    fn time_in_turn(&self, jobs: &[Job]) -> Result<()> {
        let is_due = |record: &Record| record.failure.is_none() && record.seconds.len() < self.runs;
        let mut built = Vec::new();
        for (job, mut record) in jobs.iter().map(|job| (job, job.record())).filter(|(_, record)| is_due(record)) {
            built.extend(job.measure(&mut record, Stopwatch::build)?.map(|stopwatch| (job, stopwatch, record)));
        }
        for _ in 0..self.runs {
            for (job, stopwatch, record) in built.iter_mut().filter(|(.., record)| is_due(record)) {
                job.measure(record, |case, record| stopwatch.time_once(case, record))?;
            }
        }
        Ok(())
    }

    pub fn run_one(&self, number: usize) -> Result<()> {
        let job = self.jobs.get(number).with_context(|| format!("the plan has only {} jobs", self.jobs.len()))?;
        self.count(job).and_then(|()| self.time_in_turn(std::slice::from_ref(job)))
    }

    pub fn run(&self, workers: Option<NonZeroUsize>) -> Result<()> {
        let workers = workers.or(thread::available_parallelism().ok()).map_or(1, usize::from);
        run_batches("Counting", self.jobs.chunks(1).collect(), workers, |jobs| self.count(&jobs[0]))?;
        let by_program = self.jobs.chunk_by(|a, b| a.blank.program == b.blank.program);
        run_batches("Timing", by_program.collect(), 1, |jobs| self.time_in_turn(jobs))
    }

    /// Shell commands that between them do what [`Sweep::run`] does.
    pub fn plan(&self, selection: &Selection, for_slurm: bool) -> Result<String> {
        let path = |path: &Path| absolute(path).map(|path| path.display().to_string());
        let file = Path::new(&selection.experiment);
        let experiment = if file.is_file() { path(file)? } else { selection.experiment.clone() };
        let mut words = vec![path(&std::env::current_exe()?)?, "run".into(), experiment];
        words.extend(["--results".into(), path(&self.results)?, "--runs".into(), selection.runs.to_string()]);
        if let Some(suite) = &selection.suite {
            words.extend(["--suite".into(), path(suite)?]);
        }
        words.extend(selection.quick.then(|| "--quick".into()));
        words.extend(selection.all.then(|| "--all".into()));
        let command = shlex::try_join(words.iter().map(String::as_str))?;
        if for_slurm {
            let array = format!("#SBATCH --array=0-{}\n#SBATCH --exclusive", self.jobs.len().saturating_sub(1));
            return Ok(format!("#!/bin/sh\n{array}\n{command} --job \"$SLURM_ARRAY_TASK_ID\"\n"));
        }
        Ok((0..self.jobs.len()).map(|number| format!("{command} --job {number}\n")).collect())
    }
}
