//! The command line.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand};
use hsc_il::Stage;
use hsc_pipeline::{Analysis, ClosureLayout, Closures, DataLayout};
use std::ffi::OsString;
use std::path::PathBuf;
use std::str::FromStr;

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
    Check { file: PathBuf },
    /// Runs a program on the reference evaluator: as it is, or at the stage or pass that the options name
    Eval(EvalArguments),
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
    /// The executables to build [default: all]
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
pub struct EvalArguments {
    pub file: PathBuf,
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

#[derive(Args)]
pub struct Options {
    /// Where to write the result; `-` is standard output [default: named after the program]
    #[arg(short, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// What to write: exe, c, il, or il:STAGE (lowered, specialised, flow, split, final)
    #[arg(long, global = true, value_name = "KIND", default_value = "exe")]
    pub emit: Emit,
    /// How hard to optimise, from 0 to 3
    #[arg(short = 'O', global = true, value_name = "LEVEL", default_value_t = 2, value_parser = clap::value_parser!(u8).range(0..=3))]
    pub level: u8,
    /// Rebuilds the program's own modules and C; the library and the runtime stay cached
    #[arg(long, global = true)]
    pub no_recomp: bool,
    /// How many modules or C files to compile at once [default: one for each processor]
    #[arg(short, long, global = true, value_name = "N")]
    pub jobs: Option<std::num::NonZeroUsize>,
    #[command(flatten, next_help_heading = "Haskell")]
    pub haskell: HaskellOptions,
    #[command(flatten, next_help_heading = "C")]
    pub c: COptions,
    #[command(flatten, next_help_heading = "Representations")]
    pub representation: RepresentationOptions,
    #[command(flatten, next_help_heading = "Passes")]
    pub passes: PassOptions,
}

#[derive(Args)]
pub struct HaskellOptions {
    /// Looks for imported modules in these folders too, separated by colons
    #[arg(short = 'i', global = true, value_name = "DIR", value_delimiter = ':')]
    pub import_folders: Vec<PathBuf>,
    /// Switches on a language extension, or off with -XNoName; -cpp and -fglasgow-exts work as in GHC
    #[arg(short = 'X', global = true, value_name = "EXTENSION")]
    pub extensions: Vec<String>,
    /// Defines a macro for CPP and for C files
    #[arg(short = 'D', global = true, value_name = "NAME[=VALUE]")]
    pub defines: Vec<String>,
    /// Looks for included files and C headers in this folder too
    #[arg(short = 'I', global = true, value_name = "DIR")]
    pub include_folders: Vec<PathBuf>,
    /// Switches a warning on or off, as in GHC: -Wall, -Werror, -Wno-NAME
    #[arg(short = 'W', global = true, value_name = "WARNING")]
    pub warnings: Vec<String>,
    /// Shows no warnings
    #[arg(short = 'w', global = true)]
    pub no_warnings: bool,
}

#[derive(Args)]
pub struct COptions {
    /// The C compiler, with any flags of its own [default: $CC, or cc]
    #[arg(long, global = true, value_name = "COMMAND")]
    pub cc: Option<String>,
    /// Makes the program count its operations, and write them as JSON to $HSC_COUNTS or counts.json
    #[arg(long, global = true)]
    pub count_ops: bool,
    /// Links with a C library
    #[arg(short = 'l', global = true, value_name = "NAME")]
    pub libraries: Vec<String>,
    /// Looks for C libraries in this folder too
    #[arg(short = 'L', global = true, value_name = "DIR")]
    pub library_folders: Vec<PathBuf>,
    /// Uses the runtime's own big integers even if GMP is installed
    #[arg(long, global = true)]
    pub no_gmp: bool,
}

#[derive(Args)]
pub struct RepresentationOptions {
    /// The flow analysis
    #[arg(long, global = true, default_value_t, value_parser = one_of::<Analysis>(&Analysis::NAMES))]
    pub flow: Analysis,
    /// How function values are represented
    #[arg(long, global = true, default_value_t, value_parser = one_of::<Closures>(&Closures::NAMES))]
    pub closures: Closures,
    /// How a closure holds its free variables
    #[arg(long, global = true, value_name = "LAYOUT", default_value_t, value_parser = one_of::<ClosureLayout>(&ClosureLayout::NAMES))]
    pub closure_layout: ClosureLayout,
    /// How constructors are laid out
    #[arg(long, global = true, default_value_t, value_parser = one_of::<DataLayout>(&DataLayout::NAMES))]
    pub data: DataLayout,
    /// Adds the rewrite rules in this file to the e-graph's
    #[arg(long, global = true, value_name = "FILE")]
    pub rules: Vec<PathBuf>,
    /// Weights costs by the counts of a measured run, as `hsc eval --counts` writes them
    #[arg(long, global = true, value_name = "COUNTS.json")]
    pub profile: Option<PathBuf>,
}

#[derive(Args)]
pub struct PassOptions {
    /// Lists the passes in the order that they run
    #[arg(long, global = true)]
    pub list_passes: bool,
    /// Checks the IL after every pass
    #[arg(long, global = true)]
    pub check_il: bool,
    /// Skips optional passes
    #[arg(long, global = true, value_name = "PASS", value_delimiter = ',')]
    pub disable_pass: Vec<String>,
    /// Resumes a dump at this pass, not at the end of its stage
    #[arg(long, global = true, value_name = "PASS")]
    pub start_at: Option<String>,
    /// Writes the IL as it is after this pass
    #[arg(long, global = true, value_name = "PASS")]
    pub stop_after: Option<String>,
    /// Reports each phase's time on standard error
    #[arg(long, global = true)]
    pub time_passes: bool,
    /// Writes the IL after each pass to a numbered file in this folder
    #[arg(long, global = true, value_name = "DIR")]
    pub dump_passes: Option<PathBuf>,
    /// Shows only the globals that have this word in their names
    #[arg(long, global = true, value_name = "NAME")]
    pub focus: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Emit {
    Executable,
    C,
    /// Without a stage: the flow stage, unless `--stop-after` says otherwise.
    Il(Option<Stage>),
}

impl FromStr for Emit {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Emit, Self::Err> {
        match text {
            "exe" => Ok(Emit::Executable),
            "c" => Ok(Emit::C),
            "il" => Ok(Emit::Il(None)),
            _ => match text.strip_prefix("il:").and_then(Stage::named) {
                None => Err("expected exe, c, il, il:lowered, il:specialised, il:flow, il:split or il:final"),
                stage => Ok(Emit::Il(stage)),
            },
        }
    }
}

fn one_of<T: FromStr + Clone + Send + Sync + 'static>(
    names: &[&'static str],
) -> impl TypedValueParser<Value = T> + use<T> {
    PossibleValuesParser::new(names.iter().copied()).try_map(|name| name.parse().map_err(|_| "no such choice"))
}

impl Cli {
    pub fn from_environment() -> Cli {
        let mut args = std::env::args_os();
        let mut words: Vec<_> = args.by_ref().take_while(|word| word != "--").map(from_ghc_spelling).collect();
        if args.len() > 0 {
            words.extend(std::iter::once("--".into()).chain(args));
        }
        Cli::parse_from(words)
    }
}

fn from_ghc_spelling(word: OsString) -> OsString {
    match word.to_str() {
        Some("-O") => "-O1".into(),
        Some(flag) if let Some(extension) = hsc_haskell_syntax::extension_of_flag(flag) => {
            format!("-X{extension}").into()
        }
        _ => word,
    }
}

impl Options {
    pub fn jobs(&self) -> usize {
        self.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from)
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_definition_is_consistent() {
        <super::Cli as clap::CommandFactory>::command().debug_assert();
    }
}
