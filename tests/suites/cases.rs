//! Builds and runs every case in `tests/cases` and `examples`. Each way of building a case is a test of its own.
//!
//! Every case is built at `-O2`. The other ways take most of a suite's time, so each gets a share of the cases, and
//! is ignored for the rest: `--include-ignored` runs every case in every way, and the benchmarks too.

use hsc_experiments::suite::Case;
use hsc_test_tools::Tool;
use hsc_tests::{ExpectStatus, Sandbox, project, sandbox};
use libtest_mimic::{Arguments, Trial};
use std::fs;

const SPACE_LIMIT_BYTES: u64 = 64 << 20;
const IN_EVERY_WAY: &str = "examples/closures";
/// Cases, and how the names of the ways begin.
const KNOWN_TO_DIFFER: [(&str, &str); 2] = [
    // That C library rounds the last digit of some transcendental functions differently.
    ("base/numbers", "cross-i686"),
    // Under qemu, `posix_spawn` cannot report that the program is missing.
    ("packages/system", "cross"),
];
/// Merged code is used as a code pointer there, which no other case shows.
const ALWAYS_RUN: (&str, &str) = ("optimiser/nan-and-negative-zero", "closures-source-split");
const ERROR_MARKERS: [&str; 3] = ["-- error:", "(* error:", "# error:"];

#[derive(Clone, Copy)]
enum Way {
    Flags(&'static str),
    /// Through `--emit=c`, and the C compiler with these flags.
    ViaC(&'static str),
    ViaIl(&'static str),
    /// With these options for the runtime. A tiny nursery makes collections come at many points.
    Stressed(&'static str),
    /// With these flags, which need a tool; and run by this emulator, if any.
    Elsewhere(&'static str, Tool, Option<&'static str>),
    /// With `hsc run` and these flags, and these options for the runtime.
    Vm(&'static str, &'static str),
}

/// Each way's name, and that it is run for one case in so many. With 0, it is run only on request.
const WAYS: &[(&str, Way, usize)] = &[
    ("O2", Way::Flags("-O2"), 1),
    ("O0", Way::Flags("-O0"), 4),
    ("vm", Way::Vm("-O2", ""), 1),
    ("vm-modules", Way::Vm("-O0", "-A16k"), 8),
    ("via-c", Way::ViaC("-O2"), 80),
    ("via-c-ubsan", Way::ViaC("-O1 -fsanitize=undefined -fno-sanitize-recover=all"), 80),
    ("via-lowered", Way::ViaIl("lowered"), 80),
    ("via-specialised", Way::ViaIl("specialised"), 80),
    ("via-flow", Way::ViaIl("flow"), 80),
    ("via-split", Way::ViaIl("split"), 80),
    ("via-final", Way::ViaIl("final"), 80),
    ("stressed", Way::Stressed("-A4k"), 6),
    ("verified", Way::Stressed("-A32k --verify"), 40),
    ("via-c-asan", Way::ViaC("-O0 -fsanitize=address,undefined -fno-sanitize-recover=all"), 400),
    ("clang-O2", Way::Elsewhere("--cc=clang -O2", Tool::Clang, None), 400),
    ("clang-O0", Way::Elsewhere("--cc=clang -O0", Tool::Clang, None), 0),
    ("tcc-O2", Way::Elsewhere("--cc=tcc -O2", Tool::Tcc, None), 40),
    ("tcc-O0", Way::Elsewhere("--cc=tcc -O0", Tool::Tcc, None), 100),
    ("cross-aarch64", Way::Elsewhere("--target=aarch64", Tool::Cross, Some("qemu-aarch64")), 0),
    ("cross-i686", Way::Elsewhere("--target=i686", Tool::Cross, Some("qemu-i386")), 0),
    ("cross-s390x", Way::Elsewhere("--target=s390x", Tool::Cross, Some("qemu-s390x")), 0),
    ("flow-unify", Way::Flags("--flow=unify"), 80),
    ("flow-subset", Way::Flags("--flow=subset"), 80),
    ("data-uniform", Way::Flags("--data=uniform"), 80),
    ("closures-uniform", Way::Flags("--closures=uniform"), 100),
    ("closures-selective", Way::Flags("--closures=selective"), 100),
    ("closures-sink-split", Way::Flags("--closures=sink-split"), 100),
    ("closures-source-split", Way::Flags("--closures=source-split"), 100),
    ("closures-defunc", Way::Flags("--closures=defunc"), 100),
    ("closures-selective-defunc", Way::Flags("--closures=selective-defunc"), 100),
    ("closures-inline", Way::Flags("--closures=inline"), 100),
];

fn main() {
    let cases = ["tests/cases", "examples"].into_iter().flat_map(|folder| Case::find(&project().join(folder)).unwrap());
    let mut trials: Vec<_> = cases.flat_map(trials).collect();
    let benchmarks = Case::find(&project().join("benchmarks")).unwrap();
    trials.extend(benchmarks.iter().map(|case| trial(case, "benchmark", Way::Flags("-O2")).with_ignored_flag(true)));
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

fn trials(case: Case) -> Vec<Trial> {
    match case.group().as_str() {
        "reject" => vec![test(full_name(&case), move || rejects(&case))],
        // Only optimised programs promise to run in little space.
        "space" => vec![trial(&case, "O2", Way::Flags("-O2"))],
        _ => {
            let is_sampled = |way, share| {
                let name = full_name(&case);
                let is_chosen = name == IN_EVERY_WAY || (name.as_str(), way) == ALWAYS_RUN;
                share > 0 && (hash(&format!("{name}{way}")).is_multiple_of(share) || is_chosen)
            };
            let differs =
                |way: &str| KNOWN_TO_DIFFER.iter().any(|it| it.0 == full_name(&case) && way.starts_with(it.1));
            let ways = WAYS.iter().filter(|way| !differs(way.0));
            let each = ways.map(|&(name, way, share)| (trial(&case, name, way), is_sampled(name, share)));
            each.map(|(trial, is_sampled)| trial.with_ignored_flag(!is_sampled)).collect()
        }
    }
}

fn full_name(case: &Case) -> String {
    format!("{}/{}", case.group(), case.name())
}

/// Depends on nothing but the text, so adding a case does not change which others are sampled.
fn hash(text: &str) -> usize {
    text.bytes().fold(0, |hash, byte| (hash * 31 + usize::from(byte)) % 1_000_003)
}

fn test(name: String, body: impl FnOnce() + Send + 'static) -> Trial {
    Trial::test(name, || {
        body();
        Ok(())
    })
}

fn trial(case: &Case, name: &str, way: Way) -> Trial {
    let case = case.clone();
    test(format!("{}::{name}", full_name(&case)), move || runs(&case, way))
}

fn runs(case: &Case, way: Way) {
    if let Way::Vm(flag, runtime_options) = way {
        let sandbox = sandbox!().with("HSC_RTS", runtime_options).with("CC", "false");
        let mut command = sandbox.command(sandbox.compiler());
        command.args(["run", flag]).args(case.words("flags").unwrap()).arg(&case.source).arg("--");
        return case.run(&mut command).map(drop).unwrap_or_else(|error| panic!("{error:#}"));
    }
    let (sandbox, emulator) = match way {
        Way::Stressed(options) => (sandbox!().with("HSC_RTS", options), None),
        Way::Elsewhere(_, tool, _) if tool.is_missing() => return,
        Way::Elsewhere(.., emulator) => (sandbox!(), emulator),
        _ => (sandbox!(), None),
    };
    build(&sandbox, case, way);
    let mut command = sandbox.command(emulator.map_or(sandbox.path("main"), Into::into));
    let run =
        case.run(command.args(emulator.map(|_| sandbox.path("main")))).unwrap_or_else(|error| panic!("{error:#}"));
    if case.group() == "space" {
        assert!(run.peak_bytes <= SPACE_LIMIT_BYTES, "the peak was {} MB", run.peak_bytes >> 20);
    }
}

fn build(sandbox: &Sandbox, case: &Case, way: Way) {
    let (source, flags) = (case.source.to_str().unwrap(), case.words("flags").unwrap());
    let hsc = |args: &[&str]| {
        sandbox.run(sandbox.compiler(), flags.iter().map(String::as_str).chain(["--check-il"]).chain(args.to_vec()))
    };
    match way {
        Way::Flags(flag) => hsc(&[flag, source, "-o", "main"]),
        Way::Elsewhere(flags, ..) => hsc(&Vec::from_iter(flags.split(' ').chain([source, "-o", "main"]))),
        Way::Stressed(_) | Way::Vm(..) => hsc(&[source, "-o", "main"]),
        Way::ViaC(c_flags) => {
            hsc(&["--emit=c", source, "-o", "main.c"]).expect_status(0);
            sandbox.run("cc", c_flags.split(' ').chain(["main.c", "-o", "main", "-lm"]))
        }
        Way::ViaIl(stage) => {
            let emit = format!("--emit=il:{stage}");
            hsc(&[&emit, source, "-o", "main.yaml"]).expect_status(0);
            let again = hsc(&[&emit, "main.yaml"]).expect_status(0).stdout;
            assert!(again == sandbox.read("main.yaml"), "the dump reads back to another dump");
            hsc(&["main.yaml", "-o", "main"])
        }
    }
    .expect_status(0);
}

/// The first error must be on the line that has the marker, and mention the word after it.
fn rejects(case: &Case) {
    let (sandbox, text) = (sandbox!(), fs::read_to_string(&case.source).unwrap());
    let marker = ERROR_MARKERS.iter().find(|&marker| text.contains(marker)).expect("a marker on the faulty line");
    let (before, after) = text.split_once(marker).unwrap();
    let (remark, rest) = after.split_once('\n').unwrap_or((after, ""));
    let name = case.source.file_name().unwrap().to_str().unwrap();
    sandbox.write(name, format!("{before}\n{rest}"));

    let stderr = sandbox
        .run(sandbox.compiler(), case.words("flags").unwrap().iter().map(String::as_str).chain(["check", name]))
        .expect_status(1)
        .stderr;
    let is_quotation =
        |line: &&str| line.split_once('|').is_some_and(|(number, _)| number.trim().parse::<u32>().is_ok());
    let message = stderr.lines().filter(|line| !is_quotation(line)).collect::<Vec<_>>().join("\n");
    let (line, word) = (before.split('\n').count(), remark.split_whitespace().next().unwrap_or(""));
    let place = message.split_once(&format!("{name}:")).map_or("", |(_, place)| place);
    assert!(
        place.starts_with(&format!("{line}:")) && message.contains(word),
        "expected line {line} and `{word}`:\n{stderr}"
    );
}
