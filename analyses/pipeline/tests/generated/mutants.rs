//! The checker earns trust: a damaged program is rejected, or runs without going wrong, or stops in the evaluator at
//! one of the assumptions that `docs/il.md` lists.

use crate::generator::Library;
use crate::{generator, keep, native, on_deep_stack, outcome, seeds, settings};
use fastrand::Rng;
use hsc_il::types::Type;
use hsc_il::{Atom, Call, Global, MapAtoms, Op, Program, Stage, TypeId, VisitMut};
use hsc_il_eval::Ending;
use hsc_pipeline::{Control, describe_fault};

/// How many mutants of each kind are compiled to C, and how many seeds lie between them.
const NATIVE_RUNS: usize = 2;
const NATIVE_SPACING: usize = 25;

/// Yields nothing if the program offers no place for it.
type Mutation = fn(&mut Program, &mut Rng) -> Option<()>;

const MUTATIONS: [(&str, Mutation); 5] = [
    ("drop a source label", drop_source),
    ("swap a layout", swap_layout),
    ("change one copy in an intersection", change_copy),
    ("use a variable out of scope", escape_scope),
    ("call with the wrong arity", change_arity),
];

fn drop_source(program: &mut Program, rng: &mut Rng) -> Option<()> {
    let types = &mut program.types;
    let sources = types.nodes.values_mut().filter_map(|node| match node {
        Type::Fun(fun) => Some(&mut fun.sources),
        Type::Lazy { sources, .. } => Some(sources),
        _ => None,
    });
    let set = rng.choice(sources.filter(|set| !types.labels[**set].is_empty()).collect::<Vec<_>>())?;
    let mut fewer = types.labels[*set].clone();
    fewer.remove(rng.usize(..fewer.len()));
    *set = types.labels.push(fewer);
    Some(())
}

fn replace_type(ty: &mut TypeId, known: Vec<TypeId>, rng: &mut Rng) -> Option<()> {
    let others: Vec<_> = known.into_iter().chain([TypeId::INT, TypeId::DOUBLE]).filter(|other| other != ty).collect();
    rng.choice(others).map(|other| *ty = other)
}

fn swap_layout(program: &mut Program, rng: &mut Rng) -> Option<()> {
    let fields = rng
        .choice(program.cons.values_mut().map(|con| &mut con.fields).filter(|it| !it.is_empty()).collect::<Vec<_>>())?;
    let (known, index) = (fields.clone(), rng.usize(..fields.len()));
    replace_type(&mut fields[index], known, rng)
}

/// Replaces one of a definition's atoms by what a function makes of it.
fn replace_atom(
    program: &mut Program,
    global: Global,
    rng: &mut Rng,
    change: impl Fn(Atom) -> Option<Atom>,
) -> Option<()> {
    let op = &mut program.globals[global].op;
    let mut candidates = 0;
    MapAtoms(|atom| {
        candidates += usize::from(change(atom).is_some());
        atom
    })
    .op(op);
    let mut is_chosen = {
        let chosen = rng.choice(0..candidates)?;
        (0..).map(move |index| index == chosen)
    };
    MapAtoms(|atom| change(atom).filter(|_| is_chosen.next() == Some(true)).unwrap_or(atom)).op(op);
    Some(())
}

fn change_copy(program: &mut Program, rng: &mut Rng) -> Option<()> {
    let bundles =
        program.globals.values().filter_map(|def| if let Op::Bundle(parts) = &def.op { Some(parts) } else { None });
    let copy = rng.choice(bundles.flatten().filter_map(|part| part.as_global()).collect::<Vec<_>>())?;
    replace_atom(program, copy, rng, |atom| atom.as_var().map(|_| Atom::Int(1)))
}

/// Takes the variable that is bound last, which is out of scope nearly everywhere.
fn escape_scope(program: &mut Program, rng: &mut Rng) -> Option<()> {
    struct Last(Option<Atom>);
    impl VisitMut for Last {
        fn binder(&mut self, var: &mut hsc_il::Var) {
            self.0 = Some((*var).into());
        }
    }
    let (global, mut last) = (rng.choice(program.globals.keys())?, Last(None));
    last.op(&mut program.globals[global].op);
    let stray = last.0?;
    replace_atom(program, global, rng, |atom| (atom != stray).then_some(stray))
}

fn change_arity(program: &mut Program, rng: &mut Rng) -> Option<()> {
    struct OneCall<'a>(&'a mut Rng, Option<()>);
    impl VisitMut for OneCall<'_> {
        fn call(&mut self, call: &mut Call) {
            if self.1.is_none() && self.0.usize(..3) == 0 {
                let length = if self.0.bool() { call.args.len() + 1 } else { call.args.len().abs_diff(1) };
                call.args.resize(length, Atom::Int(0));
                self.1 = Some(());
            }
        }
    }
    let def = rng.choice(program.globals.values_mut())?;
    let mut visitor = OneCall(rng, None);
    visitor.op(&mut def.op);
    visitor.1
}

fn any_type(program: &Program, test: impl Fn(&Type) -> bool) -> bool {
    let of_variables = program.globals.values().flat_map(|def| def.vars.values().map(|info| info.ty).chain([def.ty]));
    let of_fields = program.cons.values().flat_map(|con| con.fields.iter().copied());
    of_variables.chain(of_fields).any(|ty| test(&program.types.nodes[program.types.forced(ty)]))
}

/// What became of the mutants of one kind.
#[derive(Clone, Copy, Debug, Default)]
struct Tally {
    rejected: usize,
    /// The evaluator stopped at an assumption.
    refuted: usize,
    harmless: usize,
    /// Those of the harmless ones that were also compiled to C and run.
    native: usize,
}

#[derive(Default)]
struct Trial {
    tallies: [Tally; MUTATIONS.len()],
    with_unions: usize,
    failures: Vec<String>,
}

impl Trial {
    fn mutate(&mut self, program: &Program, seed: u64, rng: &mut Rng) {
        let has_unions = any_type(program, |ty| matches!(ty, Type::Word(members) if members.len() > 1));
        for (kind, (name, mutate)) in MUTATIONS.iter().enumerate().cycle().take(4 * MUTATIONS.len()) {
            let mut mutant = program.clone();
            let Some(()) = mutate(&mut mutant, rng) else { continue };
            self.with_unions += usize::from(has_unions);
            if let Err(problem) = judge(&mutant, seed, &mut self.tallies[kind]) {
                let path = keep(&mutant, &format!("mutant-{seed}-{}", self.failures.len()));
                self.failures.push(format!("{name}: {path}\n{problem}"));
            }
        }
    }
}

fn judge(mutant: &Program, seed: u64, tally: &mut Tally) -> Result<(), String> {
    if hsc_il_check::check(mutant).is_err() {
        tally.rejected += 1;
        return Ok(());
    }
    match outcome(mutant) {
        (Ending::Faulted(fault), _) if !any_type(mutant, |ty| *ty == Type::Any) => {
            return Err(describe_fault(mutant, &fault));
        }
        (Ending::Faulted(_) | Ending::Refuted(_), _) => tally.refuted += 1,
        (ending, output) => {
            tally.harmless += 1;
            // Spread over the seeds, and so over the stages and settings.
            if ending == Ending::Exited(0)
                && tally.native < NATIVE_RUNS
                && tally.native * NATIVE_SPACING <= seed as usize
            {
                tally.native += 1;
                runs_natively(mutant.clone(), seed, &output)?;
            }
        }
    }
    Ok(())
}

fn runs_natively(mut mutant: Program, seed: u64, expected: &[u8]) -> Result<(), String> {
    let control = Control { check: true, ..Control::default() };
    hsc_pipeline::run(&mut mutant, &settings(seed), &control, &mut |_, _, _| {}).map_err(|it| it.to_string())?;
    let run = native::run(&mutant);
    if run.status.success() && run.stdout == expected { Ok(()) } else { Err(format!("compiled, it gives {run:?}")) }
}

#[test]
fn each_mutant_is_rejected_or_refuted_or_harmless() {
    on_deep_stack(|| {
        let mut trial = Trial::default();
        for seed in seeds(0..60) {
            let library = if seed % 2 == 0 { Library::Shared } else { Library::CopiedForEachType };
            let (mut program, mut rng) = (generator::program(seed, library), Rng::with_seed(seed));
            let mut observe = |_: &str, program: &Program, _| {
                if program.stage >= Stage::Flow {
                    trial.mutate(program, seed, &mut rng);
                }
            };
            hsc_pipeline::run(&mut program, &settings(seed), &Control::default(), &mut observe).unwrap();
        }
        let Trial { tallies, with_unions, failures } = trial;
        println!("{with_unions} mutants had untagged unions: {tallies:#?}");
        assert!(failures.is_empty(), "the checker let {} through:\n\n{}", failures.len(), failures.join("\n\n"));
        assert!(tallies.iter().map(|it| it.rejected + it.refuted + it.harmless).sum::<usize>() >= 1000);
        assert!(with_unions >= 200 && tallies.iter().map(|it| it.native).sum::<usize>() >= 5);
        assert!(tallies.iter().all(|it| it.rejected > it.refuted), "the evaluator catches more than the checker");
    });
}
