//! Which warnings are shown, and which count as errors, under GHC's `-W` flags.

use crate::{Diagnostic, Severity};

/// Shown only on request. Every other warning is on by default.
const IN_EXTRA: &[&str] = &[
    "incomplete-patterns",
    "unused-imports",
    "unused-local-binds",
    "unused-matches",
    "unused-pattern-binds",
    "unused-top-binds",
];
const IN_ALL: &[&str] =
    &["incomplete-record-updates", "incomplete-uni-patterns", "missing-signatures", "name-shadowing", "type-defaults"];

/// The `-W` and `-w` flags in the order given; later ones override earlier ones.
#[derive(Clone, Copy)]
pub struct WarningFlags<'a>(pub &'a [String]);

impl WarningFlags<'_> {
    pub fn shows(self, warning: &str) -> bool {
        let decision = |flag: &String| match flag.strip_prefix("-W") {
            None => (flag == "-w").then_some(false),
            Some(name) => match name.strip_prefix("no-") {
                Some(name) => covers(name, warning).then_some(false),
                None => covers(name.strip_prefix("error=").unwrap_or(name), warning).then_some(true),
            },
        };
        self.0.iter().rev().find_map(decision).unwrap_or(covers("default", warning))
    }

    fn is_fatal(self, warning: &str) -> bool {
        let decision = |flag: &String| {
            let (name, group) = flag.split_once('=').unwrap_or((flag, "everything"));
            let is_decisive = matches!(name, "-Werror" | "-Wwarn" | "-Wno-error") && covers(group, warning);
            is_decisive.then_some(name == "-Werror")
        };
        self.0.iter().rev().find_map(decision).unwrap_or(false)
    }

    /// Drops the warnings that are off, and turns the fatal ones into errors.
    pub fn apply(self, diagnostics: &mut Vec<Diagnostic>) {
        diagnostics.retain_mut(|diagnostic| {
            let Severity::Warning(warning) = diagnostic.severity else { return true };
            if self.is_fatal(&warning) {
                diagnostic.severity = Severity::Error;
                diagnostic.notes.push(format!("`-Werror` makes the warning `-W{warning}` an error"));
            }
            self.shows(&warning)
        });
    }
}

fn covers(group: &str, warning: &str) -> bool {
    match group {
        "all" | "everything" => true,
        "" | "extra" => !IN_ALL.contains(&warning),
        "default" => !IN_ALL.contains(&warning) && !IN_EXTRA.contains(&warning),
        "unused-binds" => warning.starts_with("unused-") && warning.ends_with("-binds"),
        name => name == warning,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Span;

    fn outcome(flags: &str, warning: &str) -> Option<bool> {
        let flags: Vec<String> = flags.split_whitespace().map(String::from).collect();
        let mut diagnostics = vec![Diagnostic::warning(warning, Span::NOWHERE, "")];
        WarningFlags(&flags).apply(&mut diagnostics);
        diagnostics.first().map(Diagnostic::is_error)
    }

    #[test]
    fn later_flags_override_earlier_ones() {
        assert_eq!(outcome("", "overlapping-patterns"), Some(false));
        assert_eq!(outcome("-Werror", "unused-imports"), None);
        assert_eq!(outcome("-Wall -Werror", "unused-imports"), Some(true));
        assert_eq!(outcome("-Wall -Wno-unused-binds", "unused-top-binds"), None);
        assert_eq!(outcome("-Werror=name-shadowing", "name-shadowing"), Some(true));
        assert_eq!(outcome("-Wall -Werror -Wwarn=name-shadowing", "name-shadowing"), Some(false));
        assert_eq!(outcome("-Wall -w", "overlapping-patterns"), None);
    }
}
