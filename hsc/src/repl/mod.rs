//! `hsc repl` and `hsc eval -e`: each input becomes a small module, which is added to one running VM.

mod commands;
mod completion;
mod describe;
mod evaluate;
mod input;
mod loaded;
mod scope;

use crate::cli::{EvalArguments, Options, ReplArguments};
use crate::language::source_named;
use crate::session::{Session, complain, print};
use anyhow::{Result, anyhow};
use hsc_haskell_lower::Interface;
use hsc_haskell_syntax::ast;
use hsc_il::Program;
use input::Reader;
use loaded::Loaded;
use std::cell::RefCell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Instant;
use ustr::Ustr;

/// How messages name what was typed.
const INPUT_NAME: &str = "<interactive>";

/// The library functions that perform an input. One reports an exception, and the other ends the process for it.
const PROMPT_RUNNER: &str = "promptRun";
const PROGRAM_RUNNER: &str = "runMain";

struct Interpreter<'a> {
    session: Session<'a>,
    loaded: Loaded,
    /// What `:reload` loads, even if that failed last time.
    target: Option<PathBuf>,
    /// The module whose whole top level is in scope, and its imports.
    home: Option<(Ustr, Vec<ast::Import>)>,
    /// Those typed at the prompt, each with its text.
    imports: Vec<(String, ast::Import)>,
    inputs: Vec<Input>,
    default: Option<ast::DefaultDeclaration>,
    /// How many have been compiled, whatever became of them.
    input_count: usize,
    settings: Settings,
}

/// What one line, or one block, has defined.
struct Input {
    interface: Arc<Interface>,
    code: Program,
}

struct Settings {
    prompt: String,
    shows_types: bool,
    shows_times: bool,
    continues_lines: bool,
    runner: &'static str,
}

impl<'a> Interpreter<'a> {
    fn start(options: &'a Options, arguments: &[String], runner: &'static str) -> Result<Interpreter<'a>> {
        let session = Session::new(options);
        crate::vm::open_libraries(&session)?;
        let loaded = Loaded::new([INPUT_NAME].into_iter().chain(arguments.iter().map(String::as_str)));
        let settings =
            Settings { prompt: "hsc> ".into(), shows_types: false, shows_times: false, continues_lines: false, runner };
        let (target, home, imports, inputs, default, input_count) = Default::default();
        let mut interpreter =
            Interpreter { session, loaded, target, home, imports, inputs, default, input_count, settings };
        interpreter.reload().map(|()| interpreter)
    }
}

pub fn repl(options: &Options, given: &ReplArguments) -> Result<()> {
    let interpreter = RefCell::new(Interpreter::start(options, &given.arguments, PROMPT_RUNNER)?);
    let mut reader = Reader::new(&interpreter)?;
    if reader.is_terminal() {
        print(concat!("hsc ", env!("CARGO_PKG_VERSION"), "; :help lists the commands.\n"))?;
    }
    if let Some(file) = &given.file {
        interpreter.borrow_mut().load(Some(&source_named(file))).unwrap_or_else(complain);
    }
    while let Some(text) = reader.next_input()?.filter(|text| !commands::is_quit(text)) {
        let start = Instant::now();
        let outcome = catch_unwind(AssertUnwindSafe(|| interpreter.borrow_mut().interpret(&text)));
        outcome.unwrap_or_else(|_| Err(anyhow!("hsc crashed on this input"))).unwrap_or_else(complain);
        if interpreter.borrow().settings.shows_times && !text.trim_start().starts_with(':') {
            print(&format!("({:.2} secs)\n", start.elapsed().as_secs_f64()))?;
        }
    }
    Ok(())
}

/// Takes the inputs in turn, and stops at the first that fails. An exception ends the process as in a program.
pub fn evaluate(options: &Options, given: &EvalArguments) -> Result<()> {
    let mut interpreter = Interpreter::start(options, &given.arguments, PROGRAM_RUNNER)?;
    if let Some(file) = &given.file {
        interpreter.load_file(file)?;
    }
    let Some((last, earlier)) = given.expressions.split_last() else { return Ok(()) };
    earlier.iter().try_for_each(|text| interpreter.interpret(text))?;
    if given.whnf { interpreter.show_head_normal_form(last) } else { interpreter.interpret(last) }
}
