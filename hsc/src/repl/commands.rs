//! The commands that start with a colon.

use super::Interpreter;
use crate::language::source_named;
use crate::session::print;
use anyhow::{Context, Result, anyhow, bail};
use hsc_haskell_query::Catalogue;
use hsc_haskell_syntax::ast::written_name;
use hsc_haskell_syntax::{Extensions, extension_of_flag};

/// The name, arguments and purpose of each. An abbreviation means the first that it starts.
pub const COMMANDS: &[(&str, &str, &str)] = &[
    ("load", "[FILE]", "load a file or a module, and forget what was defined at the prompt"),
    ("reload", "", "load it again"),
    ("type", "[+d] EXPR", "show the type of an expression; with +d, after defaulting"),
    ("kind", "TYPE", "show the kind of a type"),
    ("info", "NAME...", "show a declaration, its fixity and its instances"),
    ("browse", "[MODULE]", "list what a module exports"),
    ("il", "EXPR", "show the lowered IL of a definition or an expression"),
    ("module", "[+|-] MODULE...", "set, add or remove imports"),
    ("main", "ARG...", "run main with these arguments"),
    ("set", "OPTION...", "take -XName, -WName, -DNAME, +t (types), +s (times), +m (long inputs) or prompt TEXT"),
    ("unset", "OPTION...", "undo -XName, +t, +s or +m"),
    ("show", "imports|bindings", "list the imports, or what was defined at the prompt"),
    ("sprint", "NAME", "show a variable without evaluating it"),
    ("help", "", "show this list"),
    ("quit", "", "leave; so does Ctrl-D"),
];

/// The command's full name, and its argument.
pub fn parse(command: &str) -> (Option<&'static str>, &str) {
    let (word, argument) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
    let names = COMMANDS.iter().map(|&(name, ..)| name);
    let found = names.into_iter().find(|name| !word.is_empty() && name.starts_with(word));
    (found.or((word == "?").then_some("help")), argument.trim())
}

pub fn is_quit(text: &str) -> bool {
    text.trim_start().strip_prefix(':').is_some_and(|command| parse(command).0 == Some("quit"))
}

fn help() -> String {
    let others = [("{", "", "start an input of several lines, which :} ends"), ("!", "COMMAND", "run a shell command")];
    let line = |(name, arguments, purpose): &(&str, &str, &str)| {
        format!("  {:<26}{purpose}\n", format!(":{name} {arguments}"))
    };
    let lines: String = COMMANDS.iter().chain(&others).map(line).collect();
    format!(
        "Type an expression, a statement, a declaration, an import, or a command (its first letters will do):\n{lines}"
    )
}

impl Interpreter<'_> {
    pub(super) fn command(&mut self, command: &str) -> Result<()> {
        if let Some(line) = command.strip_prefix('!') {
            return std::process::Command::new("sh").args(["-c", line]).status().map(drop).context("cannot start sh");
        }
        let ((name, argument), word) = (parse(command), command.split_whitespace().next().unwrap_or_default());
        let answer = match name.with_context(|| format!("there is no command :{word}; :help lists them"))? {
            "load" if argument.is_empty() => return self.load(None),
            "load" => return self.load(Some(&source_named(argument.trim_matches('"').as_ref()))),
            "reload" => return self.load(self.target.clone().as_deref()),
            "module" => return self.change_imports(argument),
            "main" => return self.run_main(argument),
            "set" => return self.set(argument, true),
            "unset" => return self.set(argument, false),
            "type" => self.type_of(argument)?,
            "kind" => self.kind_of(argument)?,
            "info" => self.info(argument)?,
            "browse" => self.browse(argument)?,
            "il" => self.il(argument)?,
            "sprint" => self.sprint(argument)?,
            "show" => self.show(argument)?,
            "help" => help(),
            _ => String::new(),
        };
        print(&answer)
    }

    fn change_imports(&mut self, argument: &str) -> Result<()> {
        let modules: Vec<&str> = argument.trim_start_matches(['+', '-']).split_whitespace().collect();
        if argument.starts_with('-') {
            self.imports.retain(|(_, import)| !modules.contains(&written_name(import.module).as_str()));
            return Ok(());
        }
        self.imports.retain(|_| argument.starts_with('+'));
        modules.iter().try_for_each(|module| self.import(&format!("import {}", module.trim_start_matches('*'))))
    }

    fn run_main(&mut self, arguments: &str) -> Result<()> {
        let escaped = |word: &String| word.chars().map(|c| format!("\\{}", u32::from(c))).collect::<String>();
        let words = shlex::split(arguments).context("a quotation is not closed")?;
        let list: Vec<String> = words.iter().map(|word| format!("\"{}\"", escaped(word))).collect();
        self.interpret(&format!("_ <- System.Environment.withArgs [{}] main", list.join(", ")))
    }

    fn set(&mut self, options: &str, is_on: bool) -> Result<()> {
        if let Some(prompt) = options.strip_prefix("prompt ").map(str::trim) {
            self.settings.prompt = serde_json::from_str(prompt).unwrap_or_else(|_| prompt.into());
            return Ok(());
        }
        for option in options.split_whitespace() {
            match (option, extension_of_flag(option)) {
                ("+t", _) => self.settings.shows_types = is_on,
                ("+s", _) => self.settings.shows_times = is_on,
                ("+m", _) => self.settings.continues_lines = is_on,
                (_, Some(extension)) => {
                    let name = if is_on { extension.to_owned() } else { format!("No{extension}") };
                    Extensions::check_name(&name).map_err(|reason| anyhow!(reason))?;
                    self.session.flags.push(format!("-X{name}"));
                }
                _ if is_on && ["-W", "-w", "-D"].iter().any(|start| option.starts_with(start)) => {
                    self.session.flags.push(option.into());
                }
                _ => bail!("cannot {} `{option}`; :help lists the options", if is_on { "set" } else { "unset" }),
            }
        }
        Ok(())
    }

    fn show(&mut self, what: &str) -> Result<String> {
        let catalogue = Catalogue::new(self.interfaces());
        Ok(match what {
            "imports" => self.imports.iter().map(|(text, _)| format!("{text}\n")).collect(),
            "bindings" => {
                let mut names = hsc_haskell_names::Interface::default();
                for entity in self.inputs.iter().flat_map(|input| &input.interface.names.exports) {
                    names
                        .exports
                        .retain(|it| (it.label, it.global.namespace) != (entity.label, entity.global.namespace));
                    names.exports.push(entity.clone());
                }
                catalogue.browse(&names)
            }
            _ => bail!(":show takes `imports` or `bindings`"),
        })
    }
}
