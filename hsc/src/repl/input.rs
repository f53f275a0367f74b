//! Reads inputs, from a terminal with editing and history or from a pipe, and joins those of several lines.

use super::completion::Completions;
use super::{INPUT_NAME, Interpreter};
use anyhow::{Result, bail};
use hsc_diagnostics::Sources;
use hsc_haskell_query::prompt::SUPPORT;
use hsc_haskell_query::words;
use hsc_vm::{Ending, View};
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Editor};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::{env, fs};

const HISTORY_LENGTH: usize = 1000;
const CONTINUATION_PROMPT: &str = "   | ";

pub struct Reader<'r, 'a> {
    interpreter: &'r RefCell<Interpreter<'a>>,
    editor: Option<Editor<Completions<'r, 'a>, FileHistory>>,
    /// The rest of something pasted.
    pending: VecDeque<String>,
}

enum Line {
    Text(String),
    Interrupted,
    End,
}

fn history_file() -> Option<PathBuf> {
    let state = env::var_os("XDG_STATE_HOME").filter(|folder| !folder.is_empty()).map(PathBuf::from);
    let folder = state.or_else(|| Some(env::home_dir()?.join(".local/state")))?.join("hsc");
    fs::create_dir_all(&folder).ok().map(|()| folder.join("history"))
}

impl<'r, 'a> Reader<'r, 'a> {
    pub fn new(interpreter: &'r RefCell<Interpreter<'a>>) -> Result<Reader<'r, 'a>> {
        let mut reader = Reader { interpreter, editor: None, pending: VecDeque::new() };
        if io::stdin().is_terminal() {
            let config = Config::builder().max_history_size(HISTORY_LENGTH)?.completion_type(CompletionType::List);
            let editor = reader.editor.insert(Editor::with_config(config.auto_add_history(true).build())?);
            editor.set_helper(Some(Completions { interpreter }));
            // A session works without its history.
            _ = history_file().map(|file| editor.load_history(&file));
        }
        Ok(reader)
    }

    pub fn is_terminal(&self) -> bool {
        self.editor.is_some()
    }

    /// `None` at the end. Ctrl-C drops what has been typed.
    pub fn next_input(&mut self) -> Result<Option<String>> {
        let (mut lines, mut is_block) = (Vec::<String>::new(), false);
        loop {
            let is_first = lines.is_empty() && !is_block;
            let prompt =
                if is_first { self.interpreter.borrow().settings.prompt.clone() } else { CONTINUATION_PROMPT.into() };
            match self.line(&prompt)? {
                Line::End if is_block => bail!("the input ended before :}}"),
                Line::End => return Ok((!is_first).then(|| lines.join("\n"))),
                Line::Interrupted => (lines, is_block) = Default::default(),
                Line::Text(line) if is_first && line.trim() == ":{" => is_block = true,
                Line::Text(line) if is_first && line.trim().is_empty() => {}
                Line::Text(line) if is_first && !self.is_unfinished(&line) => return Ok(Some(line)),
                Line::Text(line) if line.trim() == if is_block { ":}" } else { "" } => {
                    return Ok(Some(lines.join("\n")));
                }
                Line::Text(line) => lines.push(line),
            }
        }
    }

    /// Under `:set +m`: whether a line opens a block or breaks off, so that the input goes on to an empty line.
    fn is_unfinished(&self, line: &str) -> bool {
        let mut interpreter = self.interpreter.borrow_mut();
        if !interpreter.settings.continues_lines || line.trim_start().starts_with(':') {
            return false;
        }
        let has = |keyword| words::all(line).any(|(_, word)| word == keyword);
        let syntax = interpreter.syntax().unwrap_or_default();
        let (_, errors) = hsc_haskell_syntax::parse_module(&mut Sources::default(), INPUT_NAME, line, &syntax);
        let is_statement =
            hsc_haskell_syntax::parse_statement(&mut Sources::default(), INPUT_NAME, line, &syntax).is_ok();
        ["do", "of", "where"].into_iter().any(has) || has("let") && !has("in") || !is_statement && !errors.is_empty()
    }

    fn line(&mut self, prompt: &str) -> Result<Line> {
        if let Some(line) = self.pending.pop_front() {
            return Ok(Line::Text(line));
        }
        let Some(editor) = &mut self.editor else { return self.piped_line() };
        let text = match editor.readline(prompt) {
            Err(ReadlineError::Interrupted) => return Ok(Line::Interrupted),
            Err(ReadlineError::Eof) => return Ok(Line::End),
            other => other?,
        };
        _ = history_file().map(|file| editor.append_history(&file));
        // Pasted lines are one input, unless there are commands among them.
        if text.lines().any(|line| line.starts_with(':')) {
            self.pending.extend(text.lines().map(String::from));
        }
        Ok(Line::Text(self.pending.pop_front().unwrap_or(text)))
    }

    fn piped_line(&self) -> Result<Line> {
        let mut interpreter = self.interpreter.borrow_mut();
        let vm = interpreter.loaded.vm();
        if vm.perform(&format!("{SUPPORT}.promptReadLine"))? == Ending::Raised {
            bail!("cannot read the input");
        }
        let first = vm.global(&format!("{SUPPORT}.promptLine")).and_then(|cell| cell.field(0));
        let codes = std::iter::successors(first, |cell| cell.field(1)).map_while(|cell| cell.field(0));
        let character = |view| if let View::Int(code) = view { char::from_u32(code as u32) } else { None };
        let line: String = codes.filter_map(|code| character(code.view())).collect();
        Ok(if line.is_empty() { Line::End } else { Line::Text(line.trim_end_matches(['\r', '\n']).into()) })
    }
}
