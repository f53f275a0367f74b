//! The time of each of the compiler's phases, on programs of the suite.

use criterion::{BatchSize, Criterion};
use hsc_diagnostics::Sources;
use hsc_il::Program;
use hsc_pipeline::Settings;

const HASKELL: &str = include_str!("../../benchmarks/haskell/alpha-beta.hs");
const SML: &str = include_str!("../../benchmarks/sml/life.sml");

fn parse_haskell() -> hsc_haskell_syntax::ast::Module {
    hsc_haskell_syntax::parse_module(&mut Sources::default(), "Main.hs", HASKELL, &Default::default()).0
}

fn lower_sml() -> Program {
    hsc_sml::compile(&mut Sources::default(), "life.sml", SML).0.expect("the program has no errors")
}

fn main() {
    let mut criterion = Criterion::default().sample_size(20).configure_from_args();
    criterion.bench_function("haskell/parse", |bencher| bencher.iter(parse_haskell));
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
