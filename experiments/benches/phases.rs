//! The time of each of the compiler's phases, on programs of the suite.

use criterion::{BatchSize, Criterion};
use hsc_diagnostics::{Sources, has_errors};
use hsc_il::Program;
use hsc_pipeline::Settings;

const HASKELL: &str = include_str!("../../benchmarks/haskell/alpha-beta.hs");
const STANDALONE: &str = include_str!("Sample.hs");
const SML: &str = include_str!("../../benchmarks/sml/life.sml");

fn parse_haskell(sources: &mut Sources, text: &str) -> hsc_haskell_syntax::ast::Module {
    hsc_haskell_syntax::parse_module(sources, "Main.hs", text, &Default::default()).0
}

/// Each phase is given what those before it have made.
fn haskell_front_end(criterion: &mut Criterion) {
    criterion
        .bench_function("haskell/parse", |bencher| bencher.iter(|| parse_haskell(&mut Sources::default(), HASKELL)));

    let rename = |module: &mut _| hsc_haskell_names::rename(module, &|_| None);
    criterion.bench_function("haskell/rename", |bencher| {
        bencher.iter_batched_ref(|| parse_haskell(&mut Sources::default(), STANDALONE), rename, BatchSize::SmallInput);
    });
    let mut sources = Sources::default();
    let mut module = parse_haskell(&mut sources, STANDALONE);
    let renamed = rename(&mut module);

    let check = || hsc_haskell_types::check(&module, &renamed.known, &sources, &[], None);
    criterion.bench_function("haskell/type-check", |bencher| bencher.iter(check));
    let checked = check();
    assert!(!has_errors(&renamed.diagnostics) && !has_errors(&checked.diagnostics), "{:?}", checked.diagnostics);

    let lower = || hsc_haskell_lower::translate(&checked.module, &checked.environment, &sources);
    criterion.bench_function("haskell/lower", |bencher| bencher.iter(lower));
}

fn lower_sml() -> Program {
    hsc_sml::compile(&mut Sources::default(), "life.sml", SML).0.expect("the program has no errors")
}

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    haskell_front_end(&mut criterion);
    criterion.bench_function("sml/front-end", |bencher| bencher.iter(lower_sml));

    // Each pass is given what those before it have made.
    let (mut program, settings) = (lower_sml(), Settings { level: 2, ..Settings::default() });
    for (name, pass) in hsc_pipeline::numbered_passes().filter(|(_, pass)| pass.level <= settings.level) {
        let run = |program: &mut Program| (pass.run)(program, &settings);
        criterion.bench_function(&format!("pass/{name}"), |bencher| {
            bencher.iter_batched_ref(|| program.clone(), run, BatchSize::LargeInput);
        });
        run(&mut program);
    }
    criterion.bench_function("emit-c", |bencher| bencher.iter(|| hsc_emit_c::emit(&program).whole()));
    criterion.final_summary();
}
