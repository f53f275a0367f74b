//! `hsc eval`: runs a program on the reference evaluator.

use crate::cli::{Emit, EvalArguments};
use crate::session::{Session, tell};
use crate::{load, passes};
use anyhow::{Result, bail};
use hsc_il_eval::{Ending, Limits, Streams};
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

/// Fits the compiler's stack with room to spare.
const DEEPEST_RECURSION: usize = if cfg!(target_pointer_width = "64") { 500_000 } else { 50_000 };

pub fn eval(session: &Session, given: &EvalArguments) -> Result<ExitCode> {
    let Some(file) = given.file.as_ref().filter(|_| given.expressions.is_empty()) else {
        return crate::repl::evaluate(session.options, given).map(|()| ExitCode::SUCCESS);
    };
    let mut program = load::load_whole(session, file)?;
    match session.options.emit {
        Emit::Il(Some(stage)) => passes::run(session, &mut program, stage)?,
        _ if session.options.passes.stop_after.is_some() => passes::run(session, &mut program, hsc_il::Stage::Final)?,
        _ => {}
    }
    let name = file.file_stem().unwrap_or_default().display().to_string();
    let arguments = [&[name], &given.arguments[..]].concat();
    let mut output = io::stdout().lock();
    let streams = Streams {
        input: &mut io::stdin().lock(),
        output: &mut output,
        errors: &mut io::stderr(),
        is_terminal: io::stdout().is_terminal(),
        arguments: &arguments,
    };
    let limits = Limits { steps: given.steps.unwrap_or(u64::MAX), depth: DEEPEST_RECURSION };
    let (ending, counts) = hsc_il_eval::run(&program, streams, limits);
    output.flush()?;
    if let Some(path) = &given.counts {
        session.write(path, &(serde_json::to_string_pretty(&counts)? + "\n"))?;
    }
    match ending {
        Ending::Exited(status) => Ok(u8::try_from(status).unwrap_or(u8::MAX).into()),
        Ending::Looped => {
            tell(format!("{}: <<loop>>", arguments[0]));
            Ok(ExitCode::FAILURE)
        }
        Ending::UncaughtException => bail!("the program raised an exception that nothing catches"),
        Ending::ReachedLimit => bail!("the program took too many steps, or recursed over {DEEPEST_RECURSION} deep"),
        Ending::Refuted(fault) => {
            bail!("an assumption does not hold: {}", hsc_pipeline::describe_fault(&program, &fault))
        }
        Ending::Faulted(fault) => bail!("the program went wrong: {}", hsc_pipeline::describe_fault(&program, &fault)),
    }
}
