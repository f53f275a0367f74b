//! Talks to z3 or cvc5. This is the only module that knows `rsmt2`.

use rsmt2::parse::{ExprParser, ValueParser};
use rsmt2::{SmtConf, SmtRes, Solver};
use std::fmt;

/// Is there a value for each unknown that makes all the assertions hold? Terms are SMT-LIB text.
pub struct Query {
    pub logic: &'static str,
    /// The sort of all the unknowns.
    pub sort: &'static str,
    pub unknowns: Vec<String>,
    pub assertions: Vec<String>,
    /// In the solver's own steps, so that the answer does not depend on the machine's speed.
    pub effort: u64,
}

#[derive(Debug, PartialEq)]
pub enum Answer {
    /// A value for each unknown, as the solver prints it.
    Yes(Vec<String>),
    No,
    Unknown,
}

#[derive(Debug)]
pub enum Error {
    NotInstalled,
    Failed(String),
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Error::NotInstalled => f.write_str("this needs an SMT solver, but neither z3 nor cvc5 is on the PATH"),
            Error::Failed(message) => write!(f, "the SMT solver failed: {message}"),
        }
    }
}

impl std::error::Error for Error {}

#[derive(Clone, Copy)]
struct AsText;

impl ExprParser<(), (), &str> for AsText {
    fn parse_expr(self, _: &str, _: ()) -> SmtRes<()> {
        Ok(())
    }
}

impl ValueParser<String, &str> for AsText {
    fn parse_value(self, text: &str) -> SmtRes<String> {
        Ok(text.trim().into())
    }
}

/// Fails unless there is a solver that answers.
pub fn require() -> Result<(), Error> {
    solve(&Query { logic: "QF_LIA", sort: "Int", unknowns: Vec::new(), assertions: Vec::new(), effort: 1000 }).map(drop)
}

/// Each query has a process of its own, as `rsmt2` loses step with the solver after any error.
pub fn solve(query: &Query) -> Result<Answer, Error> {
    let mut z3 = SmtConf::z3("z3");
    z3.option(format!("rlimit={}", query.effort));
    let mut cvc5 = SmtConf::cvc4("cvc5");
    cvc5.option(format!("--rlimit-per={}", query.effort));
    let started = [z3, cvc5].into_iter().find_map(|mut conf| {
        conf.models();
        conf.check_success();
        conf.spawn(AsText).ok()
    });
    ask(&mut started.ok_or(Error::NotInstalled)?, query).map_err(|error| Error::Failed(error.to_string()))
}

fn ask(solver: &mut Solver<AsText>, query: &Query) -> SmtRes<Answer> {
    solver.set_custom_logic(query.logic)?;
    query.unknowns.iter().try_for_each(|unknown| solver.declare_const(unknown, query.sort))?;
    query.assertions.iter().try_for_each(|assertion| solver.assert(assertion))?;
    Ok(match solver.check_sat_or_unk()? {
        None => Answer::Unknown,
        Some(false) => Answer::No,
        Some(true) if query.unknowns.is_empty() => Answer::Yes(Vec::new()),
        Some(true) => Answer::Yes(solver.get_values(&query.unknowns)?.into_iter().map(|((), value)| value).collect()),
    })
}
