//! The options that every command takes.

use super::target::Target;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use hsc_il::Stage;
use hsc_pipeline::{Analysis, ClosureLayout, Closures, DataLayout};
use std::path::{Path, PathBuf};
use std::str::FromStr;

#[derive(Args)]
pub struct Options {
    /// Where to write the result; `-` is standard output [default: named after the program]
    #[arg(short, global = true, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// What to write: exe, lib (an archive for C), shared (a shared library), c, llvm, js, bc (bytecode), il,
    /// or il:STAGE (lowered, specialised, flow, split, final)
    #[arg(
        short = 't',
        long,
        visible_alias = "target-format",
        global = true,
        value_name = "KIND",
        default_value = "exe"
    )]
    pub emit: Emit,
    /// How hard to optimise, from 0 to 3
    #[arg(short = 'O', global = true, value_name = "LEVEL", default_value_t = 2)]
    #[arg(value_parser = clap::value_parser!(u8).range(0..=3))]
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
    #[command(flatten, next_help_heading = "As in UHC")]
    pub uhc: super::UhcOptions,
}

#[derive(Args)]
pub struct HaskellOptions {
    /// Looks for imported modules in these folders too, separated by colons
    #[arg(short = 'i', global = true, value_name = "DIR", value_delimiter = ':')]
    pub import_folders: Vec<PathBuf>,
    /// Switches on a language extension, or off with -XNoName; -cpp and -fglasgow-exts work as in GHC
    #[arg(short = 'X', global = true, value_name = "EXTENSION")]
    #[arg(value_parser = |name: &str| hsc_haskell_syntax::Extensions::check_name(name).map(|()| name.to_owned()))]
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
    /// The action that the program runs [default: main]
    #[arg(long, global = true, value_name = "NAME")]
    pub main_is: Option<String>,
}

#[derive(Args)]
pub struct COptions {
    /// The C compiler, with any flags of its own [default: $CC, or cc]
    #[arg(long, global = true, value_name = "COMMAND")]
    pub cc: Option<String>,
    /// Gives the C compiler a flag, both to compile and to link
    #[arg(long = "cc-flag", global = true, value_name = "FLAG", allow_hyphen_values = true)]
    pub cc_flags: Vec<String>,
    /// Cross-compiles for a machine such as aarch64-linux-gnu, with that triple's gcc or with clang
    #[arg(long, global = true, value_name = "TRIPLE")]
    pub target: Option<Target>,
    /// The program's `main` is in C, and calls hs_init and Haskell's exports
    #[arg(long, global = true)]
    pub no_hs_main: bool,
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
    #[arg(long, global = true, value_name = "LAYOUT", default_value_t)]
    #[arg(value_parser = one_of::<ClosureLayout>(&ClosureLayout::NAMES))]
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
    StaticLibrary,
    SharedLibrary,
    C,
    Llvm,
    JavaScript,
    Bytecode,
    /// Without a stage: the flow stage, unless `--stop-after` says otherwise.
    Il(Option<Stage>),
}

impl Emit {
    /// As in UHC, `C` is an executable that is made through C.
    const NAMED: &[(&str, Emit)] = &[
        ("exe", Emit::Executable),
        ("C", Emit::Executable),
        ("lib", Emit::StaticLibrary),
        ("shared", Emit::SharedLibrary),
        ("c", Emit::C),
        ("llvm", Emit::Llvm),
        ("js", Emit::JavaScript),
        ("bc", Emit::Bytecode),
        ("il", Emit::Il(None)),
    ];

    pub fn names() -> Vec<&'static str> {
        Emit::NAMED.iter().map(|named| named.0).collect()
    }
}

impl FromStr for Emit {
    type Err = String;

    fn from_str(text: &str) -> Result<Emit, String> {
        let named = Emit::NAMED.iter().find(|named| named.0 == text).map(|named| named.1);
        let staged = || Some(Emit::Il(Some(Stage::named(text.strip_prefix("il:")?)?)));
        let stages = "il:lowered, il:specialised, il:flow, il:split or il:final";
        named.or_else(staged).ok_or_else(|| format!("expected {}, {stages}", Emit::names().join(", ")))
    }
}

fn one_of<T: FromStr + Clone + Send + Sync + 'static>(
    names: &[&'static str],
) -> impl TypedValueParser<Value = T> + use<T> {
    PossibleValuesParser::new(names.iter().copied()).try_map(|name| name.parse().map_err(|_| "no such choice"))
}

impl Options {
    /// Whether addresses, and C's `long`, have 32 bits where the program is to run.
    pub fn has_narrow_addresses(&self) -> bool {
        self.emit == Emit::JavaScript
            || self.c.target.as_ref().map_or(cfg!(target_pointer_width = "32"), Target::is_narrow)
    }

    /// Whether the program starts in its own `main`, rather than being a library for C.
    pub fn has_main(&self) -> bool {
        !self.c.no_hs_main && !matches!(self.emit, Emit::StaticLibrary | Emit::SharedLibrary)
    }

    /// Where a command that writes text puts it: the file of `-o`, or else standard output.
    pub fn text_output(&self) -> &Path {
        self.output.as_deref().unwrap_or(Path::new("-"))
    }

    pub fn jobs(&self) -> usize {
        self.jobs.or_else(|| std::thread::available_parallelism().ok()).map_or(1, usize::from)
    }
}
