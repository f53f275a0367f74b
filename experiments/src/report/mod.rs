//! Turns records into tables of ratios. A failed run shows as such, and never enters a mean.

mod html;
mod text;

use crate::cli::Format;
use crate::cost_model::Weights;
use crate::record::Record;
use crate::statistics::{Estimate, Pair, estimate};
use crate::sweep::Sweep;
use anyhow::Result;
use indexmap::IndexSet;
use serde::Serialize;

#[derive(Serialize)]
pub struct Report {
    title: String,
    /// The compilers and machines that the records name.
    provenance: IndexSet<String>,
    tables: Vec<Table>,
}

#[derive(Serialize)]
struct Table {
    metric: String,
    /// Programs, then means.
    columns: Vec<String>,
    /// How many of the columns are means.
    means: usize,
    rows: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    setting: String,
    cells: Vec<Cell>,
}

#[derive(Default, Serialize)]
struct Cell {
    #[serde(flatten)]
    estimate: Option<Estimate>,
    /// Why there is no estimate, or how many programs a mean lacks.
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

/// A name, and the programs of which it is the mean.
type Group = (&'static str, Vec<String>);

/// A program's record under a setting, and the record that it is compared with.
type Lookup<'a> = dyn Fn(&str, &str) -> [Option<&'a Record>; 2] + 'a;

fn find<'a>(records: &'a [Record], program: &str, setting: &str) -> Option<&'a Record> {
    records.iter().find(|record| record.program == program && record.setting == setting)
}

fn provenance<'a>(records: impl Iterator<Item = &'a Record>) -> IndexSet<String> {
    records.flat_map(|record| [record.compiler.clone(), record.machine.clone()]).collect()
}

pub fn of_sweep(sweep: &Sweep, records: &[Record], weights: &Weights) -> Report {
    let names = |is_sml| Vec::from_iter(sweep.programs.iter().filter(|it| it.is_sml() == is_sml).map(|it| it.name()));
    let groups = [("Haskell mean", names(false)), ("SML mean", names(true))];
    let settings: Vec<_> = sweep.settings.iter().map(|setting| setting.name.as_str()).collect();
    let lookup = |program: &str, name: &str| {
        let baseline = sweep.settings.iter().find(|setting| setting.name == name).map_or("", |it| &it.baseline);
        [name, baseline].map(|setting| find(records, program, setting))
    };
    let tables = sweep.definition.metrics.iter().map(|metric| table(metric, &groups, &settings, &lookup, weights));
    Report {
        title: sweep.definition.description.clone(),
        provenance: provenance(records.iter()),
        tables: tables.collect(),
    }
}

pub fn comparison(before: &[Record], after: &[Record], weights: &Weights) -> Report {
    let all = || before.iter().chain(after);
    let programs: IndexSet<_> = all().map(|record| record.program.clone()).collect();
    let settings = Vec::from_iter(all().map(|record| record.setting.as_str()).collect::<IndexSet<_>>());
    let groups = [("mean", Vec::from_iter(programs))];
    let lookup = |program: &str, setting: &str| [after, before].map(|records| find(records, program, setting));
    let is_measured = |metric: &&str| all().any(|record| !record.samples(metric, weights).is_empty());
    let metrics = ["cost", "time", "memory", "build-time", "size"].into_iter().filter(is_measured);
    let tables = metrics.map(|metric| table(metric, &groups, &settings, &lookup, weights)).collect();
    Report { title: "The second run against the first.".into(), provenance: provenance(all()), tables }
}

fn table(metric: &str, groups: &[Group], settings: &[&str], lookup: &Lookup, weights: &Weights) -> Table {
    let groups = || groups.iter().filter(|(_, programs)| !programs.is_empty());
    let programs = || groups().flat_map(|(_, programs)| programs);
    let row = |&setting: &&str| {
        let pair = |program: &String| pair(lookup(program, setting), metric, weights);
        let single = |program| match pair(program) {
            Ok(pair) => Cell { estimate: estimate(&[pair]), note: None },
            Err(note) => Cell { estimate: None, note },
        };
        let mean = |(_, programs): &Group| {
            let usable = |pair: &Pair| estimate(std::slice::from_ref(pair)).is_some();
            let pairs: Vec<_> = programs.iter().flat_map(pair).filter(usable).collect();
            let is_partial = !pairs.is_empty() && pairs.len() < programs.len();
            Cell {
                estimate: estimate(&pairs),
                note: is_partial.then(|| format!("({} of {})", pairs.len(), programs.len())),
            }
        };
        Row { setting: setting.into(), cells: programs().map(single).chain(groups().map(mean)).collect() }
    };
    let columns = programs().cloned().chain(groups().map(|&(name, _)| name.into())).collect();
    Table { metric: metric.into(), columns, means: groups().count(), rows: settings.iter().map(row).collect() }
}

/// The measurements to compare, or else the failure that prevents it, if any.
fn pair([own, baseline]: [Option<&Record>; 2], metric: &str, weights: &Weights) -> Result<Pair, Option<String>> {
    if let Some(failure) = own.and_then(|record| record.failure.as_ref()) {
        return Err(failure.lines().next().map(str::to_uppercase));
    }
    let samples = |record: Option<&Record>| record.map(|it| it.samples(metric, weights)).filter(|it| !it.is_empty());
    Ok((samples(own).ok_or(None)?, samples(baseline).ok_or(Some("no baseline".into()))?))
}

impl Cell {
    fn text(&self) -> String {
        let figure = self.estimate.map(|Estimate { ratio, interval }| match interval {
            Some((low, high)) => format!("{ratio:.2} [{low:.2}, {high:.2}]"),
            None => format!("{ratio:.3}"),
        });
        let parts: Vec<_> = figure.into_iter().chain(self.note.clone()).collect();
        if parts.is_empty() { "-".into() } else { parts.join(" ") }
    }
}

impl Table {
    fn caption(&self) -> String {
        format!("{}, relative to the baseline (lower is better)", self.metric)
    }

    /// The heading, then the rows.
    fn grid(&self) -> Vec<Vec<String>> {
        let row = |row: &Row| [row.setting.clone()].into_iter().chain(row.cells.iter().map(Cell::text)).collect();
        [[&["setting".into()], &self.columns[..]].concat()].into_iter().chain(self.rows.iter().map(row)).collect()
    }
}

impl Report {
    pub fn render(&self, format: Format) -> Result<String> {
        Ok(match format {
            Format::Table => text::aligned(self, comfy_table::presets::NOTHING),
            Format::Markdown => text::aligned(self, comfy_table::presets::ASCII_MARKDOWN),
            Format::Csv => text::csv(self),
            Format::Json => serde_json::to_string_pretty(self)? + "\n",
            Format::Latex => text::latex(self),
            Format::Html => html::page(self),
        })
    }
}
