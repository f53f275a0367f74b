//! The command line.

use clap::{Args, Parser, ValueEnum};
use std::num::NonZeroUsize;
use std::path::PathBuf;

/// Runs programs under many settings of hsc, checks their output, and compares their counts and times.
#[derive(Parser)]
#[command(name = "experiments", version)]
pub enum Command {
    /// Lists the built-in experiments
    List,
    /// Measures whatever has no result yet, and reports
    Run {
        #[command(flatten)]
        selection: Selection,
        #[command(flatten)]
        presentation: Presentation,
        /// Runs only this job of the plan, and reports nothing
        #[arg(long, value_name = "NUMBER")]
        job: Option<usize>,
        /// How many programs to count at once; timing is always one at a time [default: one for each processor]
        #[arg(short, long, value_name = "N")]
        jobs: Option<NonZeroUsize>,
    },
    /// Prints the experiment as independent jobs, one to a line, for GNU parallel
    Plan {
        #[command(flatten)]
        selection: Selection,
        /// Prints a Slurm array script instead
        #[arg(long)]
        slurm: bool,
    },
    /// Reports the results that are stored, and runs nothing
    Report {
        #[command(flatten)]
        selection: Selection,
        #[command(flatten)]
        presentation: Presentation,
    },
    /// Sets two folders of results side by side
    Compare {
        before: PathBuf,
        after: PathBuf,
        #[command(flatten)]
        presentation: Presentation,
    },
    /// Fits the cost model's weights to the times in folders of results, and prints them
    Calibrate {
        #[arg(required = true)]
        results: Vec<PathBuf>,
    },
}

#[derive(Args)]
pub struct Selection {
    /// A built-in experiment's name, or a YAML file
    pub experiment: String,
    /// Takes all the programs in this folder
    #[arg(long, value_name = "DIR")]
    pub suite: Option<PathBuf>,
    /// Takes three programs, and counts without timing
    #[arg(long, conflicts_with = "all")]
    pub quick: bool,
    /// Takes the whole suite
    #[arg(long)]
    pub all: bool,
    /// How many times to time each program
    #[arg(long, value_name = "N", default_value_t = 3)]
    pub runs: usize,
    /// Where results are stored [default: results/EXPERIMENT]
    #[arg(long, value_name = "DIR")]
    pub results: Option<PathBuf>,
}

#[derive(Args)]
pub struct Presentation {
    #[arg(long, value_enum, default_value_t = Format::Table)]
    pub format: Format,
    /// The cost model, as `calibrate` prints it
    #[arg(long, value_name = "FILE")]
    pub weights: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Table,
    Markdown,
    Csv,
    Json,
    Latex,
    Html,
}
