//! `hsc trace`: answers questions from a record.

use super::{Call, Record, VERSION};
use crate::cli::TraceArguments;
use crate::session::{Session, print};
use anyhow::{Context, Result, bail};
use hsc_haskell_syntax::ast::prefix_form;
use std::collections::BTreeMap;
use std::path::Path;

pub fn show(session: &Session, given: &TraceArguments) -> Result<()> {
    let record = read(session, &given.file)?;
    print(&match &given.calls {
        Some(function) => record.calls_of(function)?,
        None if given.error => record.chain()?,
        None => record.summary(),
    })
}

fn read(session: &Session, path: &Path) -> Result<Record> {
    let refusal = || format!("{} is not a whole record of `hsc run --trace`", path.display());
    let json: serde_json::Value = serde_json::from_str(&session.read(path)?).with_context(refusal)?;
    match json["version"].as_u64() {
        Some(version) if version != u64::from(VERSION) => {
            bail!("{} is a record of version {version}, not {VERSION}", path.display())
        }
        _ => serde_json::from_value(json).with_context(refusal),
    }
}

impl Call {
    /// Without its module, its instance, or the function that it is local to.
    fn own_name(&self) -> &str {
        let mut name = self.function.rsplit(' ').next().unwrap_or_default();
        while let Some((_, rest)) = name.split_once('.').filter(|_| name.starts_with(char::is_uppercase)) {
            name = rest;
        }
        name.strip_prefix("$f").and_then(|instance| instance.split_once('$')).map_or(name, |(_, method)| method)
    }

    /// By name, or by the file and line where the function is defined.
    fn is_of(&self, wanted: &str) -> bool {
        let line = self.defined_at.rsplit_once(':').map_or("", |(line, _)| line);
        let is_there = |place: &str| wanted.contains(':') && Path::new(place).ends_with(wanted);
        wanted == self.function || wanted == self.own_name() || is_there(line) || is_there(&self.defined_at)
    }

    fn application(&self) -> String {
        self.arguments.iter().fold(prefix_form(self.own_name()), |text, argument| text + " " + argument)
    }
}

impl Record {
    fn note_of_bound(&self) -> String {
        let (kept, total) = (self.calls.len(), self.total);
        if total > kept as u64 { format!("(the record has the last {kept} of {total} calls)\n") } else { String::new() }
    }

    fn summary(&self) -> String {
        let mut counts = BTreeMap::new();
        self.calls.iter().for_each(|call| *counts.entry((&call.function, &call.defined_at)).or_insert(0) += 1);
        let lines = counts.iter().map(|((function, place), count)| format!("{count:>7}  {function}  {place}\n"));
        self.note_of_bound() + &String::from_iter(lines)
    }

    fn calls_of(&self, function: &str) -> Result<String> {
        let line = |call: &Call| {
            let from = if call.place.is_empty() { String::new() } else { format!("  -- from {}", call.place) };
            format!("{} = {}{from}\n", call.application(), call.result.as_deref().unwrap_or("_|_"))
        };
        let lines: String = self.calls.iter().filter(|call| call.is_of(function)).map(line).collect();
        if lines.is_empty() {
            bail!("{}", format!("the record has no call of `{function}` {}", self.note_of_bound()).trim_end());
        }
        Ok(self.note_of_bound() + &lines)
    }

    fn chain(&self) -> Result<String> {
        if self.failure.is_empty() {
            bail!("no traced call led to an exception");
        }
        let mut text = String::new();
        for link in &self.failure {
            let place = if link.call.place.is_empty() { &link.call.defined_at } else { &link.call.place };
            text += &format!("{place}: {}\n", link.call.application());
            if link.skipped > 0 {
                text += &format!("({} calls are left out)\n", link.skipped);
            }
        }
        Ok(text)
    }
}
