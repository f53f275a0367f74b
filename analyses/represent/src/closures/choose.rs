//! Picks a plan for each web, by its cost where the user has named no strategy.

use super::policy::{Plan, plan};
use super::webs::{Sink, Web};
use crate::{Closures, DataLayout, Options, costs};
use hsc_il::Types;
use hsc_il::types::Form;
use hsc_solver::{Choices, Cost};

/// In order of preference.
const CANDIDATES: [Closures; 4] =
    [Closures::Selective, Closures::SelectiveDefunc, Closures::SinkSplit, Closures::SourceSplit];

/// `auto` prices the candidates only for webs that have no more sources than this.
const FEW_SOURCES: usize = 4;

pub fn plans(types: &Types, webs: &[Web], options: &Options) -> Vec<Plan> {
    if !matches!(options.closures, Closures::Auto | Closures::Optimal) {
        return webs.iter().map(|web| plan(options.closures, web)).collect();
    }
    let prices = |web| CANDIDATES.map(|strategy| price(types, web, &plan(strategy, web), options));
    let greedy = |web| {
        let priced = has_few_sources(web).then(|| prices(web));
        priced.and_then(|prices| (0..prices.len()).min_by_key(|&index| prices[index])).unwrap_or(0)
    };
    let mut picks: Vec<usize> = webs.iter().map(greedy).collect();
    if options.closures == Closures::Optimal {
        let mut choices = Choices { options: vec![CANDIDATES.len(); webs.len()], costs: Vec::new() };
        for (choice, web) in webs.iter().enumerate() {
            let cost = |(option, amount)| Cost { amount, when: vec![(choice, option)] };
            choices.costs.extend(prices(web).into_iter().enumerate().map(cost));
        }
        // The driver has made sure of a solver. Should it fail now, the greedy picks are still correct.
        picks = choices.cheapest(picks.clone()).map_or(picks, |(cheapest, _)| cheapest);
    }
    webs.iter().zip(picks).map(|(web, pick)| plan(CANDIDATES[pick], web)).collect()
}

fn has_few_sources(web: &Web) -> bool {
    web.sources.len() <= FEW_SOURCES
}

/// The sum over the web's sources and sinks, leaving out what all plans pay alike.
fn price(types: &Types, web: &Web, plan: &Plan, options: &Options) -> u64 {
    let tagging = match plan {
        // Flattening fuses a tag with an environment, but not with a closure.
        Plan::Variant(groups)
            if options.data == DataLayout::Uniform || groups.iter().any(|it| it.form == Form::Closure) =>
        {
            costs::allocation(1)
        }
        Plan::Variant(_) => costs::HEAP_WORD,
        _ => 0,
    };
    let open = web.sources.iter().filter(|source| source.closed.is_none());
    open.map(|source| source.weight * tagging).chain(web.sinks.iter().map(|sink| sink_price(types, sink, plan))).sum()
}

fn sink_price(types: &Types, sink: &Sink, plan: &Plan) -> u64 {
    let reaching = types.fun(sink.callee).map_or(0, |fun| types.labels[fun.sources].len() as u64);
    let (time, arms) = match plan {
        Plan::Variant(groups) if groups.iter().all(|group| group.sources.len() == 1) => {
            (reaching * costs::BRANCH + costs::DIRECT_CALL, reaching)
        }
        Plan::Variant(groups) => (costs::BRANCH + costs::POINTER_CHASE + costs::INDIRECT_CALL, groups.len() as u64),
        _ if reaching == 1 => (costs::DIRECT_CALL, 1),
        Plan::Single(Form::Pointer) => (costs::INDIRECT_CALL, 1),
        Plan::Single(_) | Plan::Pairs => (costs::POINTER_CHASE + costs::INDIRECT_CALL, 1),
    };
    sink.weight * time + arms * costs::CALL_CODE
}
