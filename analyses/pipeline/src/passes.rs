//! The passes, in the order that they run.

use hsc_flow::Analysis;
use hsc_il::Program;
use hsc_il::Stage::{self, Final, Flow, Specialised, Split};

/// The choices that change what passes do.
#[derive(Clone, Default)]
pub struct Settings {
    /// As in `-O2`.
    pub level: u8,
    pub analysis: Analysis,
    pub representation: hsc_represent::Options,
}

pub struct Pass {
    pub name: &'static str,
    pub summary: &'static str,
    /// The stage that the program is in afterwards.
    pub stage: Stage,
    /// The lowest level of optimisation that runs it. A pass of level 0 is required.
    pub level: u8,
    pub run: fn(&mut Program, &Settings),
}

const fn pass(
    name: &'static str,
    stage: Stage,
    level: u8,
    summary: &'static str,
    run: fn(&mut Program, &Settings),
) -> Pass {
    Pass { name, summary, stage, level, run }
}

const SIMPLIFY: Pass = pass("simplify", Specialised, 1, "inline, fold and fuse", |p, _| hsc_simplify::simplify(p));

const WORKER_WRAPPER: Pass =
    pass("worker-wrapper", Specialised, 1, "find strictness, and unpack arguments and results", |p, _| {
        hsc_simplify::worker_wrapper(p)
    });

/// Copies made for different uses often end up the same.
const SHARE: Pass = pass("share", Final, 1, "merge identical definitions", |p, _| hsc_represent::share(p));

const CACHE_INVARIANTS: Pass =
    pass("cache-invariants", Specialised, 2, "remember the results of calls that never change", |p, _| {
        hsc_simplify::cache_invariants(p)
    });

pub const PASSES: &[Pass] = &[
    pass("normalise", Specialised, 0, "turn nested blocks into join points", |p, _| hsc_simplify::normalise(p)),
    pass("specialise", Specialised, 1, "clone functions for their dictionaries", |p, _| hsc_simplify::specialise(p)),
    pass("evaluate", Specialised, 1, "compute short calls on numbers", |p, _| hsc_simplify::evaluate(p)),
    // Before lifting, which hides what a local recursion leaves unchanged.
    CACHE_INVARIANTS,
    SIMPLIFY,
    WORKER_WRAPPER,
    // Strictness has turned thunks into calls, some of them repeated or on constants.
    pass("share-calls", Specialised, 2, "reuse the result of an equal, earlier call", |p, _| {
        hsc_simplify::share_calls(p)
    }),
    CACHE_INVARIANTS,
    SIMPLIFY,
    pass("refine", Specialised, 1, "remove the delays and forces that flow shows needless", |p, settings| {
        hsc_flow::refine(p, settings.analysis)
    }),
    Pass { stage: Specialised, ..SHARE },
    // What is now known to be evaluated can be unpacked too.
    WORKER_WRAPPER,
    SIMPLIFY,
    pass("peel", Specialised, 2, "test for the base case of a tree recursion before each call", |p, _| {
        hsc_simplify::peel(p)
    }),
    pass("speculate", Specialised, 1, "run cheap thunks at once", |p, _| hsc_simplify::speculate(p)),
    pass("finish", Specialised, 1, "tidy up after the last inlining", |p, _| hsc_simplify::finish(p)),
    pass("infer", Flow, 0, "give every variable its flow type", |p, settings| hsc_flow::infer(p, settings.analysis)),
    pass("split", Split, 0, "choose a representation for each flow path", |p, settings| {
        hsc_represent::split(p, &settings.representation)
    }),
    pass("finalise", Final, 0, "convert closures and fix layouts", |p, settings| {
        hsc_represent::finalise(p, &settings.representation)
    }),
    // Before the e-graph, whose time also grows faster than a function's length.
    pass("outline", Final, 0, "cut very long functions into pieces", |p, _| hsc_represent::outline(p)),
    pass("egraph", Final, 2, "cancel conversions and rewrite arithmetic by rule", |p, settings| {
        hsc_egraph::clean_up(p, &settings.representation.rules)
    }),
    SHARE,
];

/// The names of the passes that may be skipped, each once.
pub fn optional_passes() -> Vec<&'static str> {
    let mut names = Vec::new();
    for pass in PASSES.iter().filter(|pass| pass.level > 0) {
        if !names.contains(&pass.name) {
            names.push(pass.name);
        }
    }
    names
}
