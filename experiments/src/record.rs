//! The stored result of one program under one setting. Each is a file, so jobs need not know of each other.

use crate::cost_model::Weights;
use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

/// Changes when a member changes its meaning.
pub const VERSION: u32 = 1;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Record {
    #[serde(default)]
    pub version: u32,
    pub program: String,
    pub setting: String,
    pub flags: Vec<String>,
    pub compiler: String,
    pub machine: String,
    /// Of the compiler, the flags and the program. A record with another fingerprint is out of date.
    pub fingerprint: String,
    /// The first line says what went wrong, in a few words.
    pub failure: Option<String>,
    pub counts: BTreeMap<String, u64>,
    pub seconds: Vec<f64>,
    pub peak_bytes: Option<u64>,
    pub build_seconds: Option<f64>,
    pub size_bytes: Option<u64>,
}

impl Record {
    pub fn load(path: &Path) -> Result<Record> {
        let parsed = serde_json::from_slice(&fs::read(path)?);
        let record: Record = parsed.with_context(|| format!("{} is not a result", path.display()))?;
        ensure!(record.version <= VERSION, "{} was written by a later version of this program", path.display());
        Ok(record)
    }

    pub fn load_all(folder: &Path) -> Result<Vec<Record>> {
        let entries = fs::read_dir(folder).with_context(|| format!("cannot read {}", folder.display()))?;
        let mut paths: Vec<_> = entries.flatten().map(|entry| entry.path()).collect();
        paths.sort();
        paths.iter().filter(|path| path.extension() == Some("json".as_ref())).map(|path| Record::load(path)).collect()
    }

    /// Writes the file whole or not at all, so that a run may be interrupted at any time.
    pub fn save(&self, path: &Path) -> Result<()> {
        let folder = path.with_file_name("");
        let write = || -> Result<()> {
            fs::create_dir_all(&folder)?;
            let file = tempfile::NamedTempFile::new_in(&folder)?;
            serde_json::to_writer_pretty(&file, self)?;
            Ok(file.persist(path).map(drop)?)
        };
        write().with_context(|| format!("cannot write {}", path.display()))
    }

    /// The measurements of a metric, or of one kind of counted operation. A failed run has none.
    pub fn samples(&self, metric: &str, weights: &Weights) -> Vec<f64> {
        Vec::from_iter(match metric {
            _ if self.failure.is_some() => None,
            "time" => return self.seconds.clone(),
            "cost" => (!self.counts.is_empty()).then(|| weights.cost(&self.counts)),
            "memory" => self.peak_bytes.map(|bytes| bytes as f64),
            "build-time" => self.build_seconds,
            "size" => self.size_bytes.map(|bytes| bytes as f64),
            operation => self.counts.get(operation).map(|&count| count as f64),
        })
    }
}
