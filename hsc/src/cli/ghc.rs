//! GHC's flags, as makefiles and habit pass them, in the words that hsc's own parser reads.
//!
//! That parser would take `-threaded` for `-t hreaded`, and `-optc-O2` for the name of the output.

use super::Command;
use clap::Subcommand;
use std::ffi::OsString;

/// These choose among GHC's runtimes, or concern files that hsc does not write.
const IGNORED: &str = "--make -debug -dynamic -eventlog -g -g0 -g1 -g2 -g3 -haddock -hide-all-packages \
    -no-keep-hi-files -no-keep-o-files -rtsopts -split-sections -static -threaded";

/// Likewise, with a value.
const IGNORED_WITH_VALUE: [&str; 6] = ["-hidir", "-odir", "-outputdir", "-stubdir", "-tmpdir", "-with-rtsopts"];

/// Each with hsc's flag, which takes the same value.
const RENAMED: [(&str, &str); 3] = [("-main-is", "--main-is"), ("-package", "--pkg-expose"), ("-pgmc", "--cc")];

/// The value of one of these may look like a flag.
const FOLLOWED_BY_ANYTHING: [&str; 4] = ["-e", "--cc-flag", "--flag", "--optP"];

/// Each with the command that does its work.
const MODES: [(&str, &str); 3] = [("--interactive", "repl"), ("-e", "eval"), ("-fno-code", "check")];

enum Meaning {
    Same,
    Respelt(String),
    Ignored,
    IgnoredWithNextWord,
}

/// `words` start with hsc's own name. From `program` on they may be meant for the program, so none of those is dropped.
pub(super) fn respell(words: Vec<OsString>, program: usize) -> Result<Vec<OsString>, String> {
    let has_command = words.iter().filter_map(|word| word.to_str()).skip(1).any(Command::has_subcommand);
    let mode = MODES.iter().find(|mode| !has_command && words.iter().any(|word| word == mode.0));
    let (mut respelt, mut rest) = (Vec::new(), words.into_iter().enumerate().peekable());
    respelt.extend(rest.next().map(|(_, name)| name).into_iter().chain(mode.map(|mode| mode.1.into())));
    while let Some((index, word)) = rest.next() {
        let (flag, next) = (word.to_str().unwrap_or_default(), rest.peek().and_then(|(_, next)| next.to_str()));
        let own = match meaning(flag, next)? {
            Meaning::Respelt(own) => own.into(),
            Meaning::Ignored if index < program => continue,
            Meaning::IgnoredWithNextWord if index < program => {
                rest.next();
                continue;
            }
            _ => word,
        };
        let takes_anything = FOLLOWED_BY_ANYTHING.iter().any(|flag| own == *flag);
        respelt.push(own);
        respelt.extend(rest.next_if(|_| takes_anything).map(|(_, value)| value));
    }
    Ok(respelt)
}

fn meaning(flag: &str, next: Option<&str>) -> Result<Meaning, String> {
    let name = flag.split('=').next().unwrap_or(flag);
    Ok(match flag {
        _ if let Some(own) = own_spelling(flag, name) => Meaning::Respelt(own),
        "-prof" => return Err("there is no profiling build; --count-ops counts what each place does".into()),
        _ if flag.starts_with("-ddump-") => return Err(format!("there is no {flag}; --emit=il shows the program")),
        "-j" if next.is_none_or(|count| count.parse::<usize>().is_err()) => Meaning::Ignored,
        "--interactive" => Meaning::Ignored,
        _ if IGNORED_WITH_VALUE.contains(&flag) => Meaning::IgnoredWithNextWord,
        _ if IGNORED.split(' ').chain(IGNORED_WITH_VALUE).any(|ignored| ignored == name) => Meaning::Ignored,
        _ if flag.starts_with("-f") || flag.starts_with("-H") => Meaning::Ignored,
        _ => Meaning::Same,
    })
}

/// `name` is the part of the flag before any `=`.
fn own_spelling(flag: &str, name: &str) -> Option<String> {
    Some(match flag {
        "-O" => "-O1".into(),
        "-W" => "-Wextra".into(),
        "-dcore-lint" => "--check-il".into(),
        "-fforce-recomp" => "--no-recomp".into(),
        "-no-hs-main" => "--no-hs-main".into(),
        "-shared" => "--emit=shared".into(),
        "-staticlib" => "--emit=lib".into(),
        _ if let Some((_, own)) = RENAMED.iter().find(|it| it.0 == name) => flag.replacen(name, own, 1),
        _ if let Some(passed) = flag.strip_prefix("-optP") => passing("--optP", passed),
        // A library must follow the objects that need it.
        _ if let Some(library) = flag.strip_prefix("-optl-l") => format!("-l{library}"),
        _ if let Some(passed) = flag.strip_prefix("-optc").or(flag.strip_prefix("-optl")) => {
            passing("--cc-flag", passed)
        }
        _ if let Some(extension) = hsc_haskell_syntax::extension_of_flag(flag) => format!("-X{extension}"),
        _ if flag.starts_with("-f") => {
            let mut options = hsc_haskell_syntax::Options::default();
            options.take_flag(flag);
            options.warning_flags.pop()?
        }
        _ => return super::utrecht::respelt(flag),
    })
}

/// An option with its value attached, unless that is the next word.
fn passing(option: &str, value: &str) -> String {
    format!("{option}={}", value.trim_start_matches('=')).trim_end_matches('=').into()
}
