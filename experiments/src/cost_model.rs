//! The cost of a run as a weighted sum of its counts.

use anyhow::{Context, Result, anyhow, ensure};
use indexmap::IndexMap;
use std::collections::BTreeMap;
use std::path::Path;

const STANDARD: &str = include_str!("../definitions/weights.yaml");

pub struct Weights(pub IndexMap<String, f64>);

impl Weights {
    /// Without a file, the standard weights.
    pub fn load(file: Option<&Path>) -> Result<Weights> {
        let Some(file) = file else { return Ok(Weights(serde_saphyr::from_str(STANDARD)?)) };
        let text = std::fs::read_to_string(file).with_context(|| format!("cannot read {}", file.display()))?;
        let weights = Weights(serde_saphyr::from_str(&text).map_err(|error| anyhow!("{}: {error}", file.display()))?);
        let standard = Weights::load(None)?;
        for name in weights.0.keys() {
            ensure!(standard.0.contains_key(name), "{}: nothing counts `{name}`", file.display());
        }
        Ok(weights)
    }

    pub fn cost(&self, counts: &BTreeMap<String, u64>) -> f64 {
        self.0.iter().map(|(name, weight)| weight * counts.get(name).map_or(0.0, |&count| count as f64)).sum()
    }
}
