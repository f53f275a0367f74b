//! The everyday flags of the Utrecht Haskell Compiler.

use super::{Cli, Command, Emit};
use clap::{Args, ValueEnum};
use std::path::PathBuf;
use std::str::FromStr;

/// UHC's names for its optimisations, with the passes that do their jobs here.
const OPTIMISATIONS: [(&str, &str); 2] = [("GrinLocal", "simplify"), ("StrictnessAnalysis", "worker-wrapper")];

#[derive(Args)]
pub struct UhcOptions {
    /// Reports the program's modules (1), the library's too (2, or -v alone), passes (3) and C commands (4)
    #[arg(short, long, global = true, value_name = "LEVEL", default_value_t = 0, value_parser = clap::value_parser!(u8).range(0..=4))]
    pub verbose: u8,
    /// Compiles the given modules into the cache, and links nothing
    #[arg(short, long)]
    pub compile_only: bool,
    /// Writes the results into this folder, and not beside the source
    #[arg(long, value_name = "DIR")]
    pub odir: Option<PathBuf>,
    /// Runs CPP on the program's modules, with UHC's macros
    #[arg(long, global = true)]
    cpp: bool,
    /// Gives CPP a -D, -U or -I flag
    #[arg(long = "optP", global = true, value_name = "FLAG", allow_hyphen_values = true)]
    cpp_flags: Vec<String>,
    /// Does not import the Prelude unasked
    #[arg(long, global = true)]
    no_prelude: bool,
    /// Prints the main module before building it
    #[arg(short, long, value_enum, value_name = "FORM", num_args = 0..=1, require_equals = true, default_missing_value = "hs")]
    pub pretty: Option<Form>,
    /// Leaves the program's C, and the output of CPP, beside the executable
    #[arg(long)]
    pub keep_intermediate_files: bool,
    /// As -O, which also takes PASS=off and PASS=on
    #[arg(long, global = true, value_name = "LEVEL|PASS=off")]
    optimise: Vec<Optimisation>,
    /// Makes a package of the given modules, in the folder of --odir
    #[arg(long, value_name = "NAME[-VERSION]")]
    pub pkg_build: Option<String>,
    /// Looks for packages in these folders first, separated by colons
    #[arg(long, global = true, value_name = "DIR", value_delimiter = ':')]
    pub pkg_searchpath: Vec<PathBuf>,
    /// Keeps the program from importing a package's modules
    #[arg(long, global = true, value_name = "PACKAGE")]
    pub pkg_hide: Vec<String>,
    /// Hides every package
    #[arg(long, global = true)]
    pub pkg_hide_all: bool,
    /// Makes a package visible even if it is hidden
    #[arg(long, global = true, value_name = "PACKAGE")]
    pub pkg_expose: Vec<String>,
    /// Lists the targets of -t
    #[arg(long)]
    pub meta_targets: bool,
    /// Lists the passes that -OPASS=off can skip
    #[arg(long)]
    pub meta_optimizations: bool,
    /// Prints the version as a bare number
    #[arg(long, alias = "version-dotted")]
    pub numeric_version: bool,
    /// As `__UHC_TARGET_X__` and `EXCLUDE_IF_TARGET` name it, if it is not `C`.
    #[arg(skip)]
    pub target: Option<&'static str>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Form {
    /// Haskell, with its inferred types written in
    Hs,
    /// The module's own IL
    #[value(alias = "ast", alias = "core")]
    Eh,
    /// The whole program's final IL
    Grin,
    /// Nothing
    #[value(name = "-")]
    Off,
}

#[derive(Clone)]
enum Optimisation {
    Level(u8),
    Pass { name: String, is_on: bool },
}

impl FromStr for Optimisation {
    type Err = String;

    fn from_str(text: &str) -> Result<Optimisation, String> {
        // UHC's scope follows a comma. Here it is always the whole program.
        let (name, setting) = text.split_once('=').unwrap_or((text.split(',').next().unwrap_or(text), "on"));
        if let Ok(level @ 0..=3) = name.parse() {
            return Ok(Optimisation::Level(level));
        }
        let name = OPTIMISATIONS.iter().find(|known| known.0 == name).map_or(name, |known| known.1);
        if !hsc_pipeline::optional_passes().iter().any(|&pass| name.split('.').next() == Some(pass)) {
            return Err("expected a level from 0 to 3, or a pass that --meta-optimizations lists".into());
        }
        match setting {
            "1" | "yes" | "on" | "+" => Ok(Optimisation::Pass { name: name.into(), is_on: true }),
            "0" | "no" | "off" | "-" => Ok(Optimisation::Pass { name: name.into(), is_on: false }),
            _ => Err("expected `on` or `off` after `=`".into()),
        }
    }
}

/// The spelling that clap can read, for a flag whose value is optional or not of one type.
pub(super) fn respelt(word: &str) -> Option<String> {
    match word {
        "-v" | "--verbose" => Some("-v2".into()),
        "--target=C" | "--target=bc" => Some(word.replace("--target", "--emit")),
        _ if let Some(form) = word.strip_prefix("-p") => {
            Form::from_str(form, false).is_ok().then(|| format!("--pretty={form}"))
        }
        _ => {
            word.strip_prefix("-O").filter(|rest| rest.parse::<u8>().is_err()).map(|rest| format!("--optimise={rest}"))
        }
    }
}

impl Cli {
    /// Turns those of UHC's flags that hsc also has in its own words into these.
    pub(super) fn with_uhc_flags_translated(mut self) -> Cli {
        let options = &mut self.options;
        let (uhc, haskell) = (&mut options.uhc, &mut options.haskell);
        uhc.target = match options.emit {
            _ if matches!(self.command, Some(Command::Run(_) | Command::Disassemble { .. })) => Some("bc"),
            Emit::Bytecode => Some("bc"),
            Emit::Llvm => Some("llvm"),
            Emit::JavaScript => Some("js"),
            _ => None,
        };
        let flags = [(uhc.cpp, "--cpp"), (uhc.no_prelude, "--no-prelude")].into_iter().filter(|it| it.0);
        let implied = flags.flat_map(|it| hsc_haskell_syntax::extensions_of_uhc_flag(it.1));
        haskell.extensions.extend(implied.map(|&name| name.to_owned()));
        for flag in &uhc.cpp_flags {
            match flag.split_at_checked(2) {
                Some(("-D", definition)) => haskell.defines.push(definition.into()),
                Some(("-U", name)) => haskell.defines.retain(|it| it.split(['=', '(']).next() != Some(name)),
                Some(("-I", folder)) => haskell.include_folders.push(folder.into()),
                _ => {}
            }
        }
        for optimisation in &uhc.optimise {
            match optimisation {
                &Optimisation::Level(level) => options.level = level,
                Optimisation::Pass { name, is_on: true } => options.passes.disable_pass.retain(|it| it != name),
                Optimisation::Pass { name, is_on: false } => options.passes.disable_pass.push(name.clone()),
            }
        }
        options.passes.time_passes |= uhc.verbose >= 3;
        self
    }
}

impl UhcOptions {
    /// Whether `--pkg-hide` or `--pkg-hide-all` applies to a package.
    pub fn hides(&self, package: &str) -> bool {
        let names = |given: &[String]| given.iter().any(|it| split_version(it).0 == package);
        (self.pkg_hide_all || names(&self.pkg_hide)) && !names(&self.pkg_expose)
    }
}

/// `name-1.2` as its name and version.
pub fn split_version(package: &str) -> (&str, Option<&str>) {
    match package.rsplit_once('-') {
        Some((name, version)) if hsc_haskell_packages::Version::parse(version).is_some() => (name, Some(version)),
        _ => (package, None),
    }
}
