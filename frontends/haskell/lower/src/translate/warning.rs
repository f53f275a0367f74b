//! Warnings about matches that leave out values or have clauses that are never reached.

use super::Translator;
use hsc_diagnostics::Diagnostic;
use hsc_haskell_syntax::ast::is_operator;
use hsc_haskell_types::elaborated::{Match, Site};
use hsc_il::{DataKind, Program};
use hsc_matching::{Coverage, Witness};

impl Translator<'_> {
    pub(super) fn warn_about(&mut self, matches: &Match, coverage: &Coverage) {
        let (flag, what) = match matches.site {
            Site::Generated => return,
            Site::Function(name) => ("incomplete-patterns", format!("the definition of `{name}`")),
            Site::Case => ("incomplete-patterns", "this `case`".to_owned()),
            Site::MultiIf => ("incomplete-patterns", "this `if`".to_owned()),
            Site::Lambda => ("incomplete-uni-patterns", "this lambda".to_owned()),
            Site::PatternBinding => ("incomplete-uni-patterns", "this binding".to_owned()),
            Site::RecordUpdate => ("incomplete-record-updates", "this update".to_owned()),
        };
        for &index in coverage.redundant.iter().filter(|_| matches.site != Site::RecordUpdate) {
            let warning = Diagnostic::warning("overlapping-patterns", matches.clauses[index].span, "redundant clause");
            self.diagnostics.push(warning.label("the clauses above match everything that this one does"));
        }
        let program = &self.il.program;
        let possible =
            coverage.missing.iter().filter(|parts| !parts.iter().any(|part| may_be_ill_typed(program, part)));
        let examples: Vec<String> = possible.map(|parts| row(program, parts, parts.len() > 1)).collect();
        if let Some(first) = examples.first() {
            let label = match first.is_empty() {
                true => "all the guards may fail".to_owned(),
                false => format!("not matched: `{}`", examples.join("`, `")),
            };
            self.diagnostics
                .push(Diagnostic::warning(flag, matches.span, format!("{what} is incomplete")).label(label));
        }
    }
}

/// Types are gone by now, and they may rule out a constructor of a GADT.
fn may_be_ill_typed(program: &Program, witness: &Witness) -> bool {
    let Witness::Con(con, fields) = witness else { return false };
    program.data_of(*con).kind == DataKind::Refining || fields.iter().any(|field| may_be_ill_typed(program, field))
}

fn row(program: &Program, parts: &[Witness], are_arguments: bool) -> String {
    parts.iter().map(|part| show(program, part, are_arguments)).collect::<Vec<_>>().join(" ")
}

fn show(program: &Program, witness: &Witness, is_argument: bool) -> String {
    let (name, fields) = match witness {
        Witness::Any => return "_".to_owned(),
        Witness::Int(value) => return value.to_string(),
        Witness::Literal(text) => return text.to_string(),
        Witness::Con(con, fields) => (program.cons[*con].name, fields),
    };
    let text = match &fields[..] {
        [] => return name.to_string(),
        _ if name.starts_with("(,") => {
            return format!("({})", fields.iter().map(|it| show(program, it, false)).collect::<Vec<_>>().join(", "));
        }
        [left, right] if is_operator(&name) => {
            format!("{} {name} {}", show(program, left, true), show(program, right, name != ":"))
        }
        _ => format!("{name} {}", row(program, fields, true)),
    };
    if is_argument { format!("({text})") } else { text }
}
