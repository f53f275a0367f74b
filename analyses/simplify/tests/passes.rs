//! Runs each file in `passes/`. Its comments name the passes to run, and text that the result must or must not hold.

use hsc_il::Program;
use libtest_mimic::{Arguments, Failed, Trial};
use std::path::Path;

fn pass(name: &str) -> fn(&mut Program) {
    match name {
        "normalise" => hsc_simplify::normalise,
        "specialise" => hsc_simplify::specialise,
        "evaluate" => hsc_simplify::evaluate,
        "cache-invariants" => hsc_simplify::cache_invariants,
        "share-calls" => hsc_simplify::share_calls,
        "simplify" => hsc_simplify::simplify,
        "worker-wrapper" => hsc_simplify::worker_wrapper,
        "peel" => hsc_simplify::peel,
        "speculate" => hsc_simplify::speculate,
        "finish" => hsc_simplify::finish,
        _ => panic!("no pass is called {name}"),
    }
}

fn check(path: &Path) -> Result<(), Failed> {
    let text = std::fs::read_to_string(path)?;
    let directives = |prefix| text.lines().filter_map(move |line: &str| line.strip_prefix::<&str>(prefix));
    let (mut program, _) = hsc_il_yaml::read(&text).map_err(|error| format!("{error:?}"))?;
    for name in ["normalise"].into_iter().chain(directives("# passes: ").flat_map(str::split_whitespace)) {
        pass(name)(&mut program);
        hsc_il_check::check(&program)
            .map_err(|fault| format!("after {name}: {fault:?}\n{}", hsc_il_yaml::write(&program)))?;
    }
    let dump = hsc_il_yaml::write(&program);
    let (_, code) = dump.split_once("globals:").ok_or("no globals")?;
    let missing = directives("# expect: ").find(|wanted| !code.contains(wanted));
    match (missing, directives("# expect-not: ").find(|unwanted| code.contains(unwanted))) {
        (Some(wanted), _) => Err(format!("expected `{wanted}` in{code}").into()),
        (_, Some(unwanted)) => Err(format!("did not expect `{unwanted}` in{code}").into()),
        _ => Ok(()),
    }
}

fn main() -> std::io::Result<()> {
    let mut trials = Vec::new();
    for entry in std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/passes"))? {
        let path = entry?.path();
        trials.push(Trial::test(path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), move || {
            check(&path)
        }));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit()
}
