//! Makes several choices at once, so that their sizes fit a budget and the sum of their costs is least.

use crate::{Answer, Error, Query, solve};
use std::cmp::Reverse;

#[derive(Clone, Debug)]
pub struct Choices {
    /// The options of each choice. Its first has no size, so that some picks always fit.
    pub options: Vec<Vec<Price>>,
    /// What the sizes of the picks may add up to.
    pub budget: u64,
    /// What the solver may spend on each query, in its own steps.
    pub effort: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Price {
    pub cost: u64,
    pub size: u64,
}

/// The index of an option for each choice.
pub type Picks = Vec<usize>;

impl Choices {
    /// Takes the options that save most for their size first, as long as they fit. It needs no solver.
    pub fn greedy(&self) -> Picks {
        let mut offers: Vec<_> =
            self.options.iter().enumerate().flat_map(|(choice, options)| offers(choice, options)).collect();
        offers.sort_by_key(|&(.., saving_by_size)| Reverse(saving_by_size));
        let (mut picks, mut left) = (vec![0; self.options.len()], self.budget);
        for (choice, option, _) in offers {
            let (old, new) = (self.options[choice][picks[choice]], self.options[choice][option]);
            if let Some(rest) = (left + old.size).checked_sub(new.size).filter(|_| new.cost < old.cost) {
                (picks[choice], left) = (option, rest);
            }
        }
        picks
    }

    /// Improves on some picks that fit, by bisecting the cost. Also says whether the result is proved to be the
    /// cheapest; it is not if the solver's effort runs out.
    pub fn cheapest(&self, mut picks: Picks) -> Result<(Picks, bool), Error> {
        // Good picks are often the best already, which one query shows.
        let (mut least_possible, mut bound) = (0, self.excess(&picks).saturating_sub(1));
        while least_possible < self.excess(&picks) {
            match solve(&self.within(bound))? {
                Answer::Yes(values) => {
                    let parsed = values.iter().map(|value| value.parse().map_err(|_| Error::Failed(value.clone())));
                    picks = parsed.collect::<Result<_, _>>()?;
                }
                Answer::No => least_possible = bound + 1,
                Answer::Unknown => return Ok((picks, false)),
            }
            bound = least_possible.midpoint(self.excess(&picks));
        }
        Ok((picks, true))
    }

    /// The cost beyond that of each choice's cheapest option. Solvers are very slow to find that bound for themselves.
    fn excess(&self, picks: &[usize]) -> u64 {
        self.options.iter().zip(picks).map(|(options, &pick)| options[pick].cost - least_cost(options)).sum()
    }

    fn within(&self, excess: u64) -> Query {
        let unknowns: Vec<_> = (0..self.options.len()).map(|choice| format!("c{choice}")).collect();
        let (mut assertions, mut costs, mut sizes) = (Vec::new(), String::new(), String::new());
        for (unknown, options) in unknowns.iter().zip(&self.options) {
            assertions.push(format!("(and (<= 0 {unknown}) (< {unknown} {}))", options.len()));
            for (option, price) in options.iter().enumerate() {
                costs += &format!(" (ite (= {unknown} {option}) {} 0)", price.cost - least_cost(options));
                sizes += &format!(" (ite (= {unknown} {option}) {} 0)", price.size);
            }
        }
        assertions.extend([format!("(<= (+ 0 0{costs}) {excess})"), format!("(<= (+ 0 0{sizes}) {})", self.budget)]);
        Query { logic: "QF_LIA", sort: "Int", unknowns, assertions, effort: self.effort }
    }
}

fn least_cost(options: &[Price]) -> u64 {
    options.iter().map(|price| price.cost).min().unwrap_or(0)
}

/// Each option of a choice, with what it saves over the first for each unit of its size.
fn offers(choice: usize, options: &[Price]) -> impl Iterator<Item = (usize, usize, u64)> {
    let offer = move |(option, price): (usize, &Price)| {
        (choice, option, options[0].cost.saturating_sub(price.cost) / price.size.max(1))
    };
    options.iter().enumerate().map(offer)
}

#[cfg(test)]
mod tests {
    use super::*;
    use hsc_test_tools::Tool;

    #[test]
    fn the_solver_fills_a_budget_that_greed_wastes() {
        let choice = |saving: u64, size| vec![Price { cost: 1000, size: 0 }, Price { cost: 1000 - saving, size }];
        let choices =
            Choices { options: vec![choice(700, 6), choice(500, 5), choice(500, 5)], budget: 10, effort: 100_000 };
        assert_eq!(choices.greedy(), [1, 0, 0]);
        if !Tool::Solver.is_missing() {
            assert_eq!(choices.cheapest(choices.greedy()).unwrap(), (vec![0, 1, 1], true));
        }
    }
}
