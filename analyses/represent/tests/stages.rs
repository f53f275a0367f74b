//! Takes each file in `stages/` through the flow, split and final stages.
//!
//! Under every setting, each stage must pass the checker, read back from YAML, and print what the file itself does.
//! A comment `# STAGE SETTING...: TEXT` also asks for text in that stage's dump; `!TEXT` asks that it be absent.

use hsc_flow::Analysis;
use hsc_il::{Place, Program};
use hsc_il_eval::{Ending, Limits, Streams};
use hsc_represent::{ClosureLayout, Closures, DataLayout, Options};
use hsc_test_tools::Tool;
use libtest_mimic::{Arguments, Failed, Trial};
use std::path::Path;

const STAGES: [&str; 5] = ["refined", "flow", "split", "final", "shared"];

fn parse(settings: &[&str]) -> Result<(Analysis, Options), Failed> {
    let (mut analysis, mut options) = (Analysis::default(), Options::default());
    for setting in settings {
        match setting.split_once('=') {
            Some(("flow", value)) => analysis = value.parse()?,
            Some(("closures", value)) => options.closures = value.parse()?,
            Some(("layout", value)) => options.layout = value.parse()?,
            Some(("data", value)) => options.data = value.parse()?,
            Some(("hot", line)) => {
                options.profile.insert(Place { file: "a.hs".into(), line: line.parse()?, column: 1 }, 1_000_000);
            }
            _ => return Err(format!("unknown setting `{setting}`").into()),
        }
    }
    Ok((analysis, options))
}

fn output(program: &Program) -> Result<Vec<u8>, Failed> {
    let (mut output, mut errors) = (Vec::new(), Vec::new());
    let streams =
        Streams { input: &mut &b"A"[..], output: &mut output, errors: &mut errors, is_terminal: false, arguments: &[] };
    match hsc_il_eval::run(program, streams, Limits { steps: 100_000, depth: 200 }).0 {
        Ending::Exited(0) => Ok(output),
        ending => Err(format!("{ending:?}").into()),
    }
}

/// The dump of each of the `STAGES`, and then the explanation. The later stages do not build on `refined`.
fn dumps(source: &Program, settings: &[&str]) -> Result<Vec<String>, Failed> {
    let (analysis, options) = parse(settings)?;
    let (mut program, mut dumps, mut remarks) = (source.clone(), Vec::new(), Vec::new());
    for stage in STAGES {
        match stage {
            "refined" => hsc_flow::refine(&mut program, analysis),
            "flow" => {
                program = source.clone();
                hsc_flow::infer(&mut program, analysis);
                remarks = hsc_represent::explain(&program, &options);
            }
            "split" => hsc_represent::split(&mut program, &options),
            "final" => hsc_represent::finalise(&mut program, &options),
            _ => hsc_represent::share(&mut program),
        }
        let dump = hsc_il_yaml::write(&program);
        let fail = |problem: String| format!("{stage} {settings:?}: {problem}\n{dump}");
        hsc_il_check::check(&program).map_err(|fault| fail(format!("{fault:?}")))?;
        program = hsc_il_yaml::read(&dump).map_err(|error| fail(format!("{error:?}")))?.0;
        if output(&program).map_err(|error| fail(format!("{error:?}")))? != output(source)? {
            return Err(fail("the output has changed".into()).into());
        }
        dumps.push(dump);
    }
    let line = |it: &hsc_represent::Remark| format!("{}: {}; {:?}\n", it.name, it.representation, it.cause);
    dumps.push(remarks.iter().map(line).collect());
    Ok(dumps)
}

fn check(path: &Path) -> Result<(), Failed> {
    let text = std::fs::read_to_string(path)?;
    let (source, _) = hsc_il_yaml::read(&text).map_err(|error| format!("{error:?}"))?;
    let choices = [("flow", Analysis::NAMES), ("layout", ClosureLayout::NAMES), ("data", DataLayout::NAMES)];
    for (key, values) in choices {
        for (value, strategy) in values.iter().flat_map(|value| Closures::NAMES.iter().map(move |it| (value, it))) {
            if *strategy != "optimal" {
                dumps(&source, &[&format!("{key}={value}"), &format!("closures={strategy}")])?;
            }
        }
    }
    for (request, wanted) in text.lines().filter_map(|line| line.strip_prefix("# ")?.split_once(": ")) {
        let words: Vec<&str> = request.split(' ').collect();
        let Some(stage) = STAGES.iter().chain(&["explain"]).position(|&stage| stage == words[0]) else { continue };
        if words.contains(&"closures=optimal") && Tool::Solver.is_missing() {
            continue;
        }
        let dump = &dumps(&source, &words[1..])?[stage];
        if wanted.strip_prefix('!').map_or(!dump.contains(wanted), |unwanted| dump.contains(unwanted)) {
            return Err(format!("`{request}: {wanted}` does not hold of\n{dump}").into());
        }
    }
    Ok(())
}

fn main() -> std::io::Result<()> {
    let mut trials = Vec::new();
    for entry in std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stages"))? {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        trials.push(Trial::test(name, move || check(&path)));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}
