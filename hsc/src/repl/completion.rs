//! What Tab offers: commands, files after `:load`, modules after `import`, and otherwise the names in scope.

use super::Interpreter;
use super::commands::{self, COMMANDS};
use crate::haskell::Locator;
use hsc_haskell_query::words::Prefix;
use hsc_haskell_query::{Catalogue, completions_in_scope};
use rustyline::completion::{Completer, FilenameCompleter};
use rustyline::{Context, Helper, highlight, hint, validate};
use std::cell::RefCell;

pub struct Completions<'r, 'a> {
    pub interpreter: &'r RefCell<Interpreter<'a>>,
}

impl Completer for Completions<'_, '_> {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context) -> rustyline::Result<(usize, Vec<String>)> {
        let (before, mut interpreter) = (&line[..cursor], self.interpreter.borrow_mut());
        let word = before.rsplit([' ', '+']).next().unwrap_or_default();
        let starting =
            |names: Vec<String>| (cursor - word.len(), names.into_iter().filter(|it| it.starts_with(word)).collect());
        let command = before.strip_prefix(':').and_then(|command| commands::parse(command).0);
        let wants_module =
            matches!(command, Some("browse" | "module")) || before.starts_with("import ") && !before.contains('(');
        Ok(if before.starts_with(':') && word == before {
            starting(COMMANDS.iter().map(|(name, ..)| format!(":{name}")).collect())
        } else if command == Some("load") {
            let (start, files) = FilenameCompleter::new().complete_path(line, cursor)?;
            (start, files.into_iter().map(|file| file.replacement).collect())
        } else if wants_module {
            let locator = Locator::new(&interpreter.session);
            starting(locator.public_modules(locator.root))
        } else {
            let (prefix, implicit) =
                (Prefix::before(line, cursor), interpreter.implicit_imports(word).unwrap_or_default());
            let scope = interpreter.everything_in_scope(&implicit);
            let found = completions_in_scope(&scope, &Catalogue::new(interpreter.interfaces()), &prefix);
            let mut labels: Vec<String> = found.into_iter().map(|completion| completion.label).collect();
            labels.dedup();
            (prefix.range.start, labels)
        })
    }
}

impl Helper for Completions<'_, '_> {}
impl highlight::Highlighter for Completions<'_, '_> {}
impl validate::Validator for Completions<'_, '_> {}

impl hint::Hinter for Completions<'_, '_> {
    type Hint = String;
}
