//! Estimates how often each definition runs, to weight costs by.

use crate::Options;
use hsc_il::{Global, Inline, Op, Program, SecondaryMap};

/// How many times a loop is taken to go round.
const TRIPS: u64 = 8;
const MAX_WEIGHT: u64 = TRIPS.pow(5);
/// Leaves room for sums of costs.
const MAX_MEASURED: u64 = 1 << 36;

pub type Weights = SecondaryMap<Global, u64>;

pub fn weights(program: &Program, options: &Options) -> Weights {
    if options.profile.is_empty() {
        return estimate(program);
    }
    let mut weights = Weights::new();
    for (global, def) in &program.globals {
        let place = match &def.op {
            Op::Lambda(lambda) => lambda.site.place,
            Op::Delay(delay) => delay.site.place,
            _ => continue,
        };
        weights[global] = options.profile.get(&place).map_or(0, |&entries| entries.min(MAX_MEASURED));
    }
    weights
}

/// A definition weighs as much as the heaviest that mentions it, and more if it is recursive.
fn estimate(program: &Program) -> Weights {
    let mut weights = SecondaryMap::with_default(1);
    for group in program.callees_first().into_iter().rev() {
        let mut mentioned = Vec::new();
        group.iter().for_each(|&global| program.globals[global].op.each_global(|other| mentioned.push(other)));
        let is_recursive = group.len() > 1 || mentioned.contains(&group[0]);
        let is_cold = group.iter().all(|&global| program.globals[global].inline == Inline::Never) && !is_recursive;
        let inherited = group.iter().map(|&global| weights[global]).max().filter(|_| !is_cold).unwrap_or(1);
        let weight = if is_recursive { MAX_WEIGHT.min(inherited * TRIPS) } else { inherited };
        for global in mentioned.into_iter().chain(group) {
            weights[global] = weights[global].max(weight);
        }
    }
    weights
}
