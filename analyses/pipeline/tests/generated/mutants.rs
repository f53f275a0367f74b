//! The checker earns trust: a damaged program is either rejected, or runs without going wrong.

use crate::generator::Library;
use crate::{generator, keep, on_deep_stack, outcome, seeds, settings};
use fastrand::Rng;
use hsc_il::types::Type;
use hsc_il::{Atom, Call, Global, MapAtoms, Op, Program, Stage, TypeId, VisitMut};
use hsc_il_eval::Ending;
use hsc_pipeline::{Control, describe_fault};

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

/// Where unlike values share a type, the checker takes the source's word for which of them arrives.
fn has_untagged_union(program: &Program) -> bool {
    program.types.nodes.values().any(|node| matches!(node, Type::Word(members) if members.len() > 1))
}

#[test]
fn each_mutant_is_rejected_or_harmless() {
    on_deep_stack(|| {
        let (mut tried, mut rejected, mut failures) = ([0; MUTATIONS.len()], [0; MUTATIONS.len()], Vec::new());
        for seed in seeds(0..80) {
            let (mut program, mut rng) = (generator::program(seed, Library::CopiedForEachType), Rng::with_seed(seed));
            for stage in [Stage::Flow, Stage::Split, Stage::Final] {
                let control = Control { check: true, goal: Some(stage), ..Control::default() };
                hsc_pipeline::run(&mut program, &settings(seed), &control, &mut |_, _, _| {}).unwrap();
                if has_untagged_union(&program) {
                    break;
                }
                for (kind, (name, mutate)) in MUTATIONS.iter().enumerate().cycle().take(4 * MUTATIONS.len()) {
                    let mut mutant = program.clone();
                    let Some(()) = mutate(&mut mutant, &mut rng) else { continue };
                    tried[kind] += 1;
                    if hsc_il_check::check(&mutant).is_err() {
                        rejected[kind] += 1;
                    } else if let Ending::Faulted(fault) = outcome(&mutant).0 {
                        let path = keep(&mutant, &format!("mutant-{seed}-{}", failures.len()));
                        failures.push(format!("{name}: hsc eval {path}\n{}", describe_fault(&mutant, &fault)));
                    }
                }
            }
        }
        assert!(failures.is_empty(), "the checker let {} through:\n\n{}", failures.len(), failures.join("\n\n"));
        assert!(tried.iter().sum::<usize>() >= 1000, "too few mutants: {tried:?}");
        assert!(!rejected.contains(&0), "some mutation is never rejected: {rejected:?} of {tried:?}");
    });
}
