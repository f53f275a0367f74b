//! The compiler's driver: the command line, module search, the cache and the C compiler.

mod build;
mod c;
mod cache;
mod cli;
mod dump;
mod eval;
mod exhaustion;
mod explain;
mod haskell;
mod language;
mod load;
mod lsp;
mod manual;
mod output;
mod packages;
mod passes;
mod repl;
mod rules;
mod scratch;
mod session;
mod threads;
mod utrecht;
mod vm;
mod workspace;

pub use hsc_pipeline::optional_passes;

use anyhow::Result;
use cli::{Cli, Command, RulesCommand};
use session::Session;
use std::path::Path;
use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: exhaustion::Allocator = exhaustion::Allocator;

/// Does what the process's arguments ask.
pub fn main() -> ExitCode {
    scratch::survive_oversized_files();
    let cli = Cli::from_environment();
    threads::on_deep_stack(|| run(&cli)).unwrap_or_else(|error| {
        session::complain(error);
        ExitCode::FAILURE
    })
}

fn run(cli: &Cli) -> Result<ExitCode> {
    utrecht::check_exposed_packages(&cli.options)?;
    let session = Session::new(&cli.options);
    let session_for = |file: &Path| {
        let mut session = Session::new(&cli.options);
        session.project = haskell::project_listing(&cli.options, file);
        session
    };
    match &cli.command {
        _ if cli.options.passes.list_passes => passes::list()?,
        None => utrecht::build(&session, &cli.inputs)?,
        Some(Command::Check { files, types }) => {
            let check = if *types { workspace::print_types } else { load::check };
            files.iter().try_for_each(|file| check(&session_for(file), file))?
        }
        Some(Command::Lsp(given)) => match &given.hints_for {
            Some(file) => lsp::print_hints(&cli.options, file)?,
            None => return lsp::serve(&cli.options, given.most_types),
        },
        Some(Command::Completions { shell }) => manual::completions(*shell)?,
        Some(Command::Man) => manual::man(cli.options.output.as_deref())?,
        Some(Command::Repl(given)) => repl::repl(&cli.options, given)?,
        Some(Command::Eval(given)) => return eval::eval(&session, given),
        Some(Command::Run(given)) => vm::run(&session_for(&given.file), given)?,
        Some(Command::Disassemble { file }) => vm::disassemble(&session, file)?,
        Some(Command::Trace(given)) => vm::trace::show(&session, given)?,
        Some(Command::Worker) => vm::worker::serve(&session)?,
        Some(Command::VmSource) => vm::write_source(&session)?,
        Some(Command::Rules(RulesCommand::List)) => session::print(hsc_egraph::STANDARD_RULES)?,
        Some(Command::Rules(RulesCommand::Verify { files })) => rules::verify(&session, files)?,
        Some(Command::Build(given)) => packages::build(&cli.options, given)?,
        Some(Command::Pkg(command)) => packages::manage(&cli.options, command)?,
        Some(Command::Explain(given)) => explain::explain(&session_for(&given.file), given)?,
        Some(Command::Schema) => session::print(hsc_il_yaml::SCHEMA)?,
    }
    Ok(ExitCode::SUCCESS)
}
