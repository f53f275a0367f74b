//! Warnings about matches that leave out values or have rules that are never reached.

use super::Lowerer;
use crate::typed::Match;
use hsc_diagnostics::Diagnostic;
use hsc_il::Program;
use hsc_matching::{Coverage, Witness};

impl Lowerer<'_> {
    /// A handler passes on what it does not match, so it need not be exhaustive.
    pub(super) fn warn_about(&mut self, clauses: &Match, coverage: &Coverage, must_be_exhaustive: bool) {
        for &index in &coverage.redundant {
            let warning = Diagnostic::warning("redundant-match", clauses.clauses[index].span, "redundant rule");
            self.diagnostics.push(warning.label("the rules above match everything that this one does"));
        }
        if must_be_exhaustive && !coverage.missing.is_empty() {
            let example = |parts: &Vec<Witness>| joined(&self.il.program, parts, " ", parts.len() > 1);
            let examples: Vec<String> = coverage.missing.iter().map(example).collect();
            let warning = Diagnostic::warning("nonexhaustive-match", clauses.span, "this match is not exhaustive");
            self.diagnostics.push(warning.label(format!("not matched: `{}`", examples.join("`, `"))));
        }
    }
}

fn joined(program: &Program, parts: &[Witness], separator: &str, are_arguments: bool) -> String {
    parts.iter().map(|part| show(program, part, are_arguments)).collect::<Vec<_>>().join(separator)
}

fn show(program: &Program, witness: &Witness, is_argument: bool) -> String {
    let (con, fields) = match witness {
        Witness::Any => return "_".to_owned(),
        Witness::Int(value) => return value.to_string().replace('-', "~"),
        Witness::Literal(text) => return text.to_string(),
        Witness::Con(con, fields) => (*con, fields),
    };
    let name = program.cons[con].name;
    let text = match &fields[..] {
        // Only a tuple has the name of its type.
        _ if name == program.data_of(con).name => return format!("({})", joined(program, fields, ", ", false)),
        [] => return name.to_string(),
        [only] => format!("{name} {}", show(program, only, true)),
        [head, rest] if name == "::" => format!("{} :: {}", show(program, head, true), show(program, rest, false)),
        _ => format!("{name} ({})", joined(program, fields, ", ", false)),
    };
    if is_argument { format!("({text})") } else { text }
}
