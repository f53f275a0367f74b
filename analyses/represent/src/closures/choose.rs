//! Picks a plan for each web, by its cost where the user has named no strategy.
//!
//! Webs compete for one budget of new code, so the cheapest plan for a web depends on those of the others.

use super::inline::size_limit;
use super::policy::{Plan, plan};
use super::webs::{Sink, Web};
use crate::{Closures, DataLayout, Options, costs};
use hsc_il::types::Form;
use hsc_il::{Label, Types};
use hsc_solver::{Choices, Picks, Price};
use rustc_hash::FxHashMap;

/// In order of preference. The first adds no code.
const CANDIDATES: [Closures; 4] = [Closures::Selective, Closures::Inline, Closures::SinkSplit, Closures::SourceSplit];

/// How many statements the plans of all webs may add.
const CODE_BUDGET: u64 = 8000;
const SOLVER_EFFORT: u64 = 3_000_000;

pub fn plans(types: &Types, webs: &[Web], options: &Options) -> Vec<Plan> {
    if !options.closures.is_by_cost() {
        return webs.iter().map(|web| plan(options.closures, web)).collect();
    }
    let prices = |web| CANDIDATES.map(|strategy| price(types, web, &plan(strategy, web), options)).to_vec();
    let choices = Choices { options: webs.iter().map(prices).collect(), budget: CODE_BUDGET, effort: SOLVER_EFFORT };
    let picks = if options.closures == Closures::Optimal { solved(&choices, options) } else { choices.greedy() };
    webs.iter().zip(picks).map(|(web, pick)| plan(CANDIDATES[pick], web)).collect()
}

/// Any picks are correct, so a solver that fails or gives up is worth only a warning.
fn solved(choices: &Choices, options: &Options) -> Picks {
    let (picks, reason) = match choices.cheapest(choices.greedy()) {
        Ok((picks, true)) => return picks,
        Ok((picks, false)) => (picks, "the SMT solver reached its bound".into()),
        Err(error) => (choices.greedy(), error.to_string()),
    };
    if let Some(warn) = options.warn {
        warn(&format!("the choice of closures is not proved to be optimal, as {reason}"));
    }
    picks
}

/// The sum over the web's sources and sinks, leaving out what all plans pay alike.
fn price(types: &Types, web: &Web, plan: &Plan, options: &Options) -> Price {
    let tagging = match plan {
        // Flattening fuses a tag with an environment, but not with a closure. The tag takes the place of the code.
        Plan::Variant(groups)
            if options.data == DataLayout::Uniform || groups.iter().any(|it| it.form == Form::Closure) =>
        {
            costs::allocation(1)
        }
        _ => 0,
    };
    let open = web.sources.iter().filter(|source| source.closed.is_none());
    let mut total = Price { cost: open.map(|source| source.weight * tagging).sum(), size: 0 };
    let sizes: FxHashMap<Label, usize> = web.sources.iter().map(|source| (source.label, source.size)).collect();
    for sink in &web.sinks {
        let Price { cost, size } = call_price(types, sink, plan, &sizes);
        total.cost += sink.weight * cost + size * costs::STATEMENT_CODE;
        total.size += size;
        // The sinks of a huge web would otherwise each be priced against all its sources.
        if total.size > CODE_BUDGET {
            break;
        }
    }
    total
}

/// The time of making the call once, and the statements that the plan adds to it.
fn call_price(types: &Types, sink: &Sink, plan: &Plan, sizes: &FxHashMap<Label, usize>) -> Price {
    let reaching = types.fun(sink.callee).map_or(&[][..], |fun| &types.labels[fun.sources]);
    let (cost, size) = match plan {
        Plan::Variant(groups) if groups.iter().all(|group| group.form != Form::Closure) => {
            let is_inlined = |size: &&usize| Some(**size) <= size_limit(Closures::Auto);
            let inlined = Vec::from_iter(reaching.iter().filter_map(|it| sizes.get(it)).filter(is_inlined));
            let (arms, calls) = (reaching.len() as u64, (reaching.len() - inlined.len()) as u64);
            let cost = costs::dispatch(arms) + (calls * costs::DIRECT_CALL).div_ceil(arms.max(1));
            (cost, arms + calls + inlined.into_iter().sum::<usize>() as u64)
        }
        Plan::Variant(groups) => (costs::BRANCH + costs::POINTER_CHASE + costs::INDIRECT_CALL, 2 * groups.len() as u64),
        _ if reaching.len() == 1 => (costs::DIRECT_CALL, 0),
        Plan::Single(Form::Pointer) => (costs::INDIRECT_CALL, 0),
        Plan::Single(_) | Plan::Pairs => (costs::POINTER_CHASE + costs::INDIRECT_CALL, 0),
    };
    Price { cost, size }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::sync::OnceLock;

    #[test]
    fn a_choice_that_is_not_proved_is_kept_with_a_warning() {
        static WARNING: OnceLock<String> = OnceLock::new();
        let options = Options { warn: Some(|message| WARNING.set(message.into()).unwrap()), ..Options::default() };
        let choice = |size| vec![Price { cost: 100 * size, size: 0 }, Price { cost: size, size }];
        let choices = Choices { options: (10..30).map(choice).collect(), budget: 100, effort: 200 };
        assert_eq!(solved(&choices, &options).len(), 20);
        assert!(WARNING.get().unwrap().contains("not proved to be optimal"));
    }
}
