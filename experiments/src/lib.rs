//! Runs programs under many settings of hsc, checks their output, and compares their counts and times.

mod calibration;
mod cli;
mod cost_model;
mod definition;
mod jobs;
mod launcher;
mod measure;
pub mod process;
mod record;
mod report;
mod standard_suite;
mod statistics;
pub mod suite;
mod sweep;

use anyhow::{Context, Result, ensure};
use clap::Parser;
use cli::{Command, Presentation, Selection};
use definition::Definition;
use record::Record;
use std::io::Write;
use std::process::ExitCode;
use sweep::Sweep;

/// Does what the process's arguments ask.
pub fn main() -> ExitCode {
    if measure::is_started_as_compiler() {
        return hsc::main();
    }
    run(Command::parse()).map_or_else(
        |error| {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}

fn run(command: Command) -> Result<()> {
    match command {
        Command::List => print(&Definition::list()?),
        Command::Run { selection, job: Some(job), .. } => Sweep::new(&selection)?.run_one(job),
        Command::Run { selection, presentation, job: None, jobs } => {
            Sweep::new(&selection)?.run(jobs)?;
            present(&selection, &presentation)
        }
        Command::Plan { selection, slurm } => print(&Sweep::new(&selection)?.plan(&selection, slurm)?),
        Command::Report { selection, presentation } => present(&selection, &presentation),
        Command::Compare { before, after, presentation } => {
            let weights = cost_model::Weights::load(presentation.weights.as_deref())?;
            let report = report::comparison(&Record::load_all(&before)?, &Record::load_all(&after)?, &weights);
            print(&report.render(presentation.format)?)
        }
        Command::Calibrate { results } => {
            let records: Vec<_> = results.iter().map(|folder| Record::load_all(folder)).collect::<Result<_>>()?;
            print(&calibration::calibrate(&records.concat())?)
        }
    }
}

fn present(selection: &Selection, presentation: &Presentation) -> Result<()> {
    let sweep = Sweep::new(selection)?;
    let weights = presentation.weights.as_deref().or(sweep.definition.weights.as_deref());
    let records = sweep.records();
    ensure!(!records.is_empty(), "{} has no results of these programs and settings yet", sweep.results.display());
    print(&report::of_sweep(&sweep, &records, &cost_model::Weights::load(weights)?).render(presentation.format)?)?;
    let failed = records.iter().filter(|record| record.failure.is_some()).count();
    ensure!(failed == 0, "{failed} of the runs failed; their records in {} say why", sweep.results.display());
    Ok(())
}

fn print(text: &str) -> Result<()> {
    std::io::stdout().write_all(text.as_bytes()).context("cannot write to standard output")
}
