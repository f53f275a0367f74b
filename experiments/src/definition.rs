//! What an experiment is. `docs/experiments.md` describes the format.

use anyhow::{Context, Result, anyhow, ensure};
use indexmap::IndexMap;
use serde::Deserialize;
use std::path::{Path, PathBuf};

const BUILT_IN: [(&str, &str); 5] = [
    ("closure-repr", include_str!("../definitions/closure-repr.yaml")),
    ("data-repr", include_str!("../definitions/data-repr.yaml")),
    ("flow-precision", include_str!("../definitions/flow-precision.yaml")),
    ("ablation", include_str!("../definitions/ablation.yaml")),
    ("peers", include_str!("../definitions/peers.yaml")),
];

/// A choice that mentions this is repeated for each optional pass.
const EACH_PASS: &str = "{pass}";

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Definition {
    #[serde(default)]
    pub description: String,
    /// Empty for the whole suite.
    #[serde(default)]
    pub programs: Vec<String>,
    #[serde(default)]
    pub quick: Vec<String>,
    /// For each axis, the flags of each choice.
    settings: IndexMap<String, IndexMap<String, String>>,
    /// A setting is compared with the one that has these choices, and its own on the other axes.
    baseline: IndexMap<String, String>,
    #[serde(default = "usual_metrics")]
    pub metrics: Vec<String>,
    pub weights: Option<PathBuf>,
}

fn usual_metrics() -> Vec<String> {
    vec!["cost".into(), "time".into()]
}

/// One choice on each axis.
#[derive(Clone, Default)]
pub struct Setting {
    pub name: String,
    pub baseline: String,
    pub flags: Vec<String>,
}

impl Definition {
    pub fn list() -> Result<String> {
        BUILT_IN.iter().map(|(name, _)| Ok(format!("{name:<16}{}\n", Definition::load(name)?.description))).collect()
    }

    pub fn load(name: &str) -> Result<Definition> {
        let text = match BUILT_IN.iter().find(|(known, _)| *known == name) {
            Some(&(_, text)) => text.into(),
            None => std::fs::read_to_string(name)
                .with_context(|| format!("`{name}` is no built-in experiment, nor a file"))?,
        };
        let mut definition: Definition = serde_saphyr::from_str(&text).map_err(|error| anyhow!("{name}: {error}"))?;
        for (axis, choice) in &definition.baseline {
            let exists = definition.settings.get(axis).is_some_and(|choices| choices.contains_key(choice));
            ensure!(exists, "{name}: the baseline `{axis}: {choice}` is not among the settings");
        }
        definition.weights = definition.weights.map(|file| Path::new(name).with_file_name("").join(file));
        Ok(definition)
    }

    /// All the combinations of choices, the first axis changing fastest.
    pub fn settings(&self, optional_passes: &[&str]) -> Result<Vec<Setting>> {
        let mut settings = vec![Setting::default()];
        for (axis, choices) in &self.settings {
            let mut crossed = Vec::new();
            for (choice, flags) in choices {
                for pass in if choice.contains(EACH_PASS) { optional_passes } else { &[""] } {
                    let (choice, flags) = (choice.replace(EACH_PASS, pass), flags.replace(EACH_PASS, pass));
                    let flags = shlex::split(&flags).with_context(|| format!("`{flags}` has an open quote"))?;
                    let baseline = self.baseline.get(axis).unwrap_or(&choice);
                    crossed.extend(settings.iter().map(|setting| setting.with(&choice, baseline, &flags)));
                }
            }
            settings = crossed;
        }
        Ok(settings)
    }
}

impl Setting {
    fn with(&self, choice: &str, baseline: &str, flags: &[String]) -> Setting {
        let joined =
            |before: &str, last| if before.is_empty() { String::from(last) } else { format!("{before}, {last}") };
        Setting {
            name: joined(&self.name, choice),
            baseline: joined(&self.baseline, baseline),
            flags: [&self.flags, flags].concat(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_setting_is_compared_within_its_other_axes() {
        let settings = Definition::load("closure-repr").unwrap().settings(&[]).unwrap();
        let last = settings.last().unwrap();
        assert_eq!((settings.len(), &*last.name, &*last.baseline), (16, "auto, separate", "uniform, separate"));
        assert_eq!(last.flags, ["--closures=auto", "--closure-layout=separate"]);
    }

    #[test]
    fn a_choice_is_repeated_for_each_pass() {
        let settings = Definition::load("ablation").unwrap().settings(&["a", "b"]).unwrap();
        assert!(settings.iter().map(|setting| &setting.name).eq(["all", "no-a", "no-b"]));
    }
}
