//! The command line: its commands, and their arguments.

mod ghc;
mod options;
mod running;
mod target;
mod utrecht;

pub use options::*;
pub use running::*;
pub use target::Target;
pub use utrecht::*;

use clap::error::ErrorKind;
use clap::{Args, CommandFactory, Parser, Subcommand};
use std::path::PathBuf;

/// Compiles a Haskell program, a Standard ML program or a dump of the IL to an executable.
#[derive(Parser)]
#[command(name = "hsc", version, arg_required_else_help = true, args_override_self = true)]
#[command(override_usage = "hsc [OPTIONS] FILE [C-FILES]...\n       hsc [OPTIONS] COMMAND ...")]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// The program (.hs, .lhs, .sml or .yaml), and any C files (.c, .o or .a) to link with it
    #[arg(value_name = "FILE")]
    pub inputs: Vec<PathBuf>,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Subcommand)]
pub enum Command {
    /// Reports a program's errors, and builds nothing
    Check {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
        /// Prints a Haskell module with its inferred types written in
        #[arg(long)]
        types: bool,
    },
    /// Serves an editor, by the Language Server Protocol on standard input and output
    Lsp(LspArguments),
    /// Evaluates Haskell as it is typed
    Repl(ReplArguments),
    /// Prints the value of an expression, or runs a program on the reference evaluator at any stage or pass
    Eval(EvalArguments),
    /// Runs a program at once on the bytecode VM, with no C compiler
    Run(RunArguments),
    /// Looks into the record of `hsc run --trace`; by default, counts each function's calls
    Trace(TraceArguments),
    /// Evaluates closures that a program sends to its standard input
    Worker,
    /// Shows bytecode as text: that in a file, or that of a program
    Disassemble { file: PathBuf },
    /// Prints the VM as one C file, which runs bytecode where there is no hsc
    VmSource,
    /// Says which representation each function and constructor got, and why
    Explain(ExplainArguments),
    /// Shows or proves the e-graph's rewrite rules
    #[command(subcommand)]
    Rules(RulesCommand),
    /// Builds the executables of the .cabal file in the current folder, into dist/
    Build(BuildArguments),
    /// Manages the installed Haskell libraries
    #[command(subcommand)]
    Pkg(PackageCommand),
    /// Prints the JSON Schema of the IL's YAML form
    Schema,
    /// Prints a script that makes a shell complete hsc's commands and options
    Completions { shell: clap_complete::Shell },
    /// Prints the manual page; with -o DIR, writes it and one for each command there
    Man,
}

#[derive(Args)]
pub struct LspArguments {
    /// Has no effect; some editors always pass it
    #[arg(long, hide = true)]
    pub stdio: bool,
    /// How the server starts the process that computes a file's inlay hints
    #[arg(long, hide = true, value_name = "FILE")]
    pub hints_for: Option<PathBuf>,
    /// After edits have made this many types, the server frees them by starting afresh
    #[arg(long, hide = true, value_name = "N", default_value_t = 1_000_000)]
    pub most_types: usize,
}

#[derive(Subcommand)]
pub enum RulesCommand {
    /// Prints the standard table
    List,
    /// Proves rules with z3 or cvc5: those in the files given, or else all that are in force
    Verify { files: Vec<PathBuf> },
}

#[derive(Args)]
pub struct BuildArguments {
    /// The executables, test suites or benchmarks to build [default: every executable]
    pub executables: Vec<String>,
    #[command(flatten)]
    pub cabal: CabalFlags,
}

#[derive(Args)]
pub struct CabalFlags {
    /// Turns one of the package's flags on, or off with -NAME
    #[arg(long = "flag", value_name = "NAME", allow_hyphen_values = true)]
    pub flags: Vec<String>,
}

#[derive(Subcommand)]
pub enum PackageCommand {
    /// Installs a library from a folder or a tarball of its source
    Add {
        source: PathBuf,
        #[command(flatten)]
        cabal: CabalFlags,
        /// Compiles its modules only when a program imports them
        #[arg(long)]
        no_check: bool,
    },
    /// Lists the installed and the bundled libraries
    List,
    /// Removes an installed library
    Remove { name: String },
}

#[derive(Args)]
pub struct ExplainArguments {
    pub file: PathBuf,
    /// Text lists the choices; the others draw the flow graph
    #[arg(long, value_enum, default_value_t = Format::Text)]
    pub format: Format,
    /// Includes the library's functions and constructors
    #[arg(long)]
    pub all: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Dot,
    Svg,
}

#[derive(Args)]
pub struct ReplArguments {
    /// A Haskell file to load first
    pub file: Option<PathBuf>,
    /// What getArgs gives
    #[arg(last = true)]
    pub arguments: Vec<String>,
}

#[derive(Args)]
pub struct EvalArguments {
    /// The program; with -e, a Haskell file whose top level is in scope
    #[arg(required_unless_present = "expressions")]
    pub file: Option<PathBuf>,
    /// Evaluates this on the VM, as the REPL would; several are taken in turn
    #[arg(short = 'e', value_name = "EXPR", allow_hyphen_values = true, conflicts_with_all = ["counts", "steps"])]
    pub expressions: Vec<String>,
    /// Evaluates the last expression only to its outermost constructor, and shows _ for what is left
    #[arg(long, requires = "expressions")]
    pub whnf: bool,
    /// Writes the counts of operations to this file, as JSON
    #[arg(long, value_name = "FILE")]
    pub counts: Option<PathBuf>,
    /// Stops after running this many blocks
    #[arg(long, value_name = "N")]
    pub steps: Option<u64>,
    /// The program's own arguments
    #[arg(last = true)]
    pub arguments: Vec<String>,
}

impl Cli {
    pub fn from_environment() -> Cli {
        let mut given = Vec::from_iter(std::env::args_os());
        mark_script_arguments(&mut given);
        let mut args = given.into_iter();
        let own: Vec<_> = args.by_ref().take_while(|word| word != "--").collect();
        let program = program_position(&own).unwrap_or(own.len());
        let mut words = ghc::respell(own, program)
            .unwrap_or_else(|refusal| Cli::command().error(ErrorKind::UnknownArgument, refusal).exit());
        if args.len() > 0 {
            words.extend(std::iter::once("--".into()).chain(args));
        }
        Cli::parse_from(words).with_uhc_flags_translated()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_definition_is_consistent() {
        <super::Cli as clap::CommandFactory>::command().debug_assert();
    }
}
