//! Runs the pipeline as the command line asks, with its dumps and timings.

use crate::session::{Session, make_folder, print};
use anyhow::{Context, Result};
use hsc_il::{Op, Program, Stage, Tail, Visit};
use hsc_il_eval::Counts;
use hsc_pipeline::{Closures, Control, Failure, Settings};
use std::time::Duration;

pub fn list() -> Result<()> {
    let line = |(name, pass): (String, &hsc_pipeline::Pass)| {
        let when = if pass.level == 0 { "required".into() } else { format!("from -O{}", pass.level) };
        format!("{name:<19} {:<13}{when:<10}{}\n", pass.stage.name(), pass.summary)
    };
    print(&hsc_pipeline::numbered_passes().map(line).collect::<String>())
}

pub fn settings(session: &Session) -> Result<Settings> {
    let chosen = &session.options.representation;
    let mut settings = Settings { level: session.options.level, analysis: chosen.flow, ..Settings::default() };
    if chosen.closures == Closures::Optimal {
        hsc_solver::require().context("cannot use --closures=optimal")?;
    }
    let options = &mut settings.representation;
    (options.closures, options.layout, options.data) = (chosen.closures, chosen.closure_layout, chosen.data);
    if settings.level == 0 && options.closures == Closures::Auto {
        options.closures = Closures::Selective;
    }
    options.warn = Some(|message| crate::session::tell(format!("warning: {message}")));
    options.rules = crate::rules::load(session, options.rules.clone(), &chosen.rules)?;
    if let Some(path) = &chosen.profile {
        let parsed = serde_json::from_str(&session.read(path)?);
        let counts: Counts = parsed.with_context(|| format!("{} does not hold counts", path.display()))?;
        options.profile = counts.entries_by_place().collect();
    }
    Ok(settings)
}

/// Checks what a front end has made.
pub fn check_lowered(program: &Program) -> Result<()> {
    hsc_il_check::check(program).map_err(|fault| {
        Failure::IllFormed { pass: "lower".into(), report: hsc_pipeline::describe_fault(program, &fault) }.into()
    })
}

pub fn run(session: &Session, program: &mut Program, goal: Stage) -> Result<()> {
    let options = &session.options.passes;
    let control = Control {
        check: options.check_il,
        disabled: options.disable_pass.clone(),
        start_at: options.start_at.clone(),
        stop_after: options.stop_after.clone(),
        goal: Some(goal),
    };
    let mut dumped = Ok(dump(session, 0, "input", program)?);
    let mut count = 0;
    let mut observe = |name: &str, program: &Program, time: Duration| {
        count += 1;
        if options.time_passes {
            session.report_time(name, time, &format!("{} globals, {} nodes", program.globals.len(), size(program)));
        }
        if dumped.is_ok() {
            dumped = dump(session, count, name, program);
        }
    };
    hsc_pipeline::run(program, &settings(session)?, &control, &mut observe)?;
    dumped
}

fn dump(session: &Session, number: usize, pass: &str, program: &Program) -> Result<()> {
    let options = &session.options.passes;
    let Some(folder) = &options.dump_passes else { return Ok(()) };
    make_folder(folder)?;
    session
        .write(&folder.join(format!("{number:02}-{pass}.yaml")), &hsc_il_yaml::write_focused(program, &options.focus))
}

fn size(program: &Program) -> usize {
    struct Count(usize);
    impl Visit for Count {
        fn op(&mut self, op: &Op) {
            self.0 += 1;
            self.walk_op(op);
        }

        fn tail(&mut self, tail: &Tail) {
            self.0 += 1;
            self.walk_tail(tail);
        }
    }
    let mut count = Count(0);
    program.globals.values().for_each(|def| count.op(&def.op));
    count.0
}
