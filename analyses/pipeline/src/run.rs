//! Runs the passes, so that each can be checked, watched, skipped or stopped at by name.

use crate::{PASSES, Pass, Settings};
use hsc_il::{Program, Stage};
use hsc_il_check::Fault;
use std::fmt;

/// Which passes run. A pass that runs several times is `simplify.1`, `simplify.2` and so on; the name without a
/// number disables all of them, and otherwise means the first.
#[derive(Clone, Default)]
pub struct Control {
    /// Check the program after every pass.
    pub check: bool,
    pub disabled: Vec<String>,
    /// Without one, start with the first pass that leaves the program's stage.
    pub start_at: Option<String>,
    pub stop_after: Option<String>,
    /// Stop when this stage is complete.
    pub goal: Option<Stage>,
}

/// Is shown the program after each pass, before it is checked.
pub type Observer<'a> = dyn FnMut(&str, &Program, std::time::Duration) + 'a;

#[derive(Debug)]
pub enum Failure {
    /// The passes that were asked for cannot run.
    Request(String),
    /// A pass made an ill-formed program, which is a bug in that pass.
    IllFormed { pass: String, report: String },
}

impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Failure::Request(message) => f.write_str(message),
            Failure::IllFormed { pass, report } => write!(f, "the pass `{pass}` made ill-formed IL: {report}"),
        }
    }
}

impl std::error::Error for Failure {}

/// A fault, with the lines of the dump around it.
pub fn describe_fault(program: &Program, fault: &Fault) -> String {
    match fault.at {
        Some((global, node)) => {
            format!("{}\n{}", fault.message, hsc_il_yaml::excerpt(program, global, node).trim_end())
        }
        None => fault.message.clone(),
    }
}

/// Each pass with a name that no other has.
pub fn numbered_passes() -> impl Iterator<Item = (String, &'static Pass)> {
    let runs = |passes: &[Pass], name| passes.iter().filter(|pass| pass.name == name).count();
    PASSES.iter().enumerate().map(move |(index, pass)| match runs(PASSES, pass.name) {
        1 => (pass.name.to_string(), pass),
        _ => (format!("{}.{}", pass.name, runs(&PASSES[..=index], pass.name)), pass),
    })
}

pub fn run(
    program: &mut Program,
    settings: &Settings,
    control: &Control,
    observe: &mut Observer,
) -> Result<(), Failure> {
    for (name, pass) in plan(program.stage, settings.level, control).map_err(Failure::Request)? {
        let start = std::time::Instant::now();
        (pass.run)(program, settings);
        observe(&name, program, start.elapsed());
        if control.check
            && let Err(fault) = hsc_il_check::check(program)
        {
            return Err(Failure::IllFormed { pass: name, report: describe_fault(program, &fault) });
        }
    }
    Ok(())
}

/// The positions of the passes that a name means. There is at least one.
fn positions(wanted: &str) -> Result<Vec<usize>, String> {
    let matching = numbered_passes().enumerate().filter(|(_, (name, pass))| name == wanted || pass.name == wanted);
    let found: Vec<_> = matching.map(|(index, _)| index).collect();
    if found.is_empty() { Err(format!("there is no pass `{wanted}`; see --list-passes")) } else { Ok(found) }
}

fn plan(stage: Stage, level: u8, control: &Control) -> Result<Vec<(String, &'static Pass)>, String> {
    let after = |stage| PASSES.partition_point(|pass| pass.stage <= stage);
    let start = control.start_at.as_deref().map_or(Ok(after(stage)), |name| starting_point(name, stage))?;
    let stop = control.stop_after.as_deref().map_or(Ok(PASSES.len()), |name| positions(name).map(|at| at[0] + 1))?;
    let goal = control.goal.unwrap_or(Stage::Final);
    if goal < stage {
        return Err(format!("the program is in the {stage} stage, which comes after {goal}"));
    }
    let mut disabled = Vec::new();
    for name in &control.disabled {
        disabled.extend(positions(name)?);
        if disabled.iter().any(|&index| PASSES[index].level == 0) {
            return Err(format!("the pass `{name}` is required"));
        }
    }
    let wanted = numbered_passes().enumerate().take(stop.min(after(goal))).skip(start);
    Ok(wanted.filter(|(index, (_, pass))| pass.level <= level && !disabled.contains(index)).map(|it| it.1).collect())
}

fn starting_point(name: &str, stage: Stage) -> Result<usize, String> {
    let index = positions(name)?[0];
    let needed = index.checked_sub(1).map_or(Stage::Lowered, |before| PASSES[before].stage);
    if needed == stage { Ok(index) } else { Err(format!("`{name}` needs the {needed} stage, not {stage}")) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(stage: Stage, level: u8, control: Control) -> Result<Vec<String>, String> {
        Ok(plan(stage, level, &control)?.into_iter().map(|(name, _)| name).collect())
    }

    #[test]
    fn the_list_never_goes_back_a_stage() {
        assert!(PASSES.is_sorted_by_key(|pass| pass.stage));
    }

    #[test]
    fn level_zero_runs_only_the_required_passes() {
        let required = ["normalise", "infer", "split", "finalise", "outline"];
        assert_eq!(names(Stage::Lowered, 0, Control::default()).unwrap(), required);
    }

    #[test]
    fn a_dump_resumes_after_its_stage_or_where_asked() {
        assert_eq!(names(Stage::Specialised, 2, Control::default()).unwrap()[0], "infer");
        let control = Control { start_at: Some("simplify.2".into()), ..Control::default() };
        assert_eq!(names(Stage::Specialised, 2, control.clone()).unwrap()[0], "simplify.2");
        assert!(names(Stage::Flow, 2, control).is_err());
    }

    #[test]
    fn only_optional_passes_can_be_disabled() {
        let without =
            |name: &str| names(Stage::Lowered, 2, Control { disabled: vec![name.into()], ..Control::default() });
        assert!(!without("simplify").unwrap().iter().any(|name| name.starts_with("simplify")));
        assert!(without("simplify.1").unwrap().contains(&"simplify.2".into()));
        assert!(without("infer").unwrap_err().contains("required"));
        assert!(without("nothing").unwrap_err().contains("no pass"));
    }
}
