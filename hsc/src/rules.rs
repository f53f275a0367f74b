//! The e-graph's rules: loading a researcher's own, and `hsc rules`.

use crate::session::{Session, print};
use crate::threads::map_in_parallel;
use anyhow::{Result, anyhow, ensure};
use hsc_egraph::{RuleError, Rules, Verdict};
use std::path::PathBuf;

/// Adds the rules in these files.
pub fn load(session: &Session, mut rules: Rules, files: &[PathBuf]) -> Result<Rules> {
    for file in files {
        let located = |RuleError { line, message }| anyhow!("{}:{line}: {message}", file.display());
        rules.add(&session.read(file)?).map_err(located)?;
    }
    Ok(rules)
}

/// Proves the rules in these files or, without any, all those that a build with the same options would use.
pub fn verify(session: &Session, files: &[PathBuf]) -> Result<()> {
    let rules = match files {
        [] => load(session, Rules::default(), &session.options.representation.rules)?,
        _ => load(session, Rules::none(), files)?,
    };
    let mut proved = 0;
    let verdicts = map_in_parallel(session.options.jobs(), rules.all(), hsc_egraph::verify);
    for (rule, verdict) in rules.all().iter().zip(verdicts) {
        let words = match verdict? {
            Verdict::Proved => {
                proved += 1;
                "proved".into()
            }
            Verdict::Unknown => "unknown: the solver gave up".into(),
            Verdict::Refuted(values) => {
                values.iter().fold("false".to_string(), |text, (var, value)| format!("{text}, {var} = {value}"))
            }
        };
        print(&format!("{}: {words}\n", rule.name))?;
    }
    ensure!(proved == rules.all().len(), "only {proved} of {} rules were proved", rules.all().len());
    Ok(())
}
