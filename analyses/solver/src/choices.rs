//! Makes several choices at once, so that the sum of their costs is least.

use crate::{Answer, Error, Query, solve};

const EFFORT: u64 = 3_000_000;

/// Choices, and the costs that combinations of their options bring.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    /// How many options each choice has. None may have zero.
    pub options: Vec<usize>,
    pub costs: Vec<Cost>,
}

#[derive(Clone, Debug)]
pub struct Cost {
    pub amount: u64,
    /// It is paid if each of these choices takes the option beside it.
    pub when: Vec<(usize, usize)>,
}

impl Choices {
    pub fn total(&self, picks: &[usize]) -> u64 {
        let paid = self.costs.iter().filter(|cost| cost.when.iter().all(|&(choice, option)| picks[choice] == option));
        paid.fold(0, |sum, cost| sum.saturating_add(cost.amount))
    }

    /// Improves on some picks, by bisecting the total. Also says whether the result is proved to be the cheapest; it
    /// is not if the solver's effort runs out.
    pub fn cheapest(&self, picks: Vec<usize>) -> Result<(Vec<usize>, bool), Error> {
        self.without_unavoidable_costs().bisect(picks)
    }

    /// Takes from each choice what all its options cost. Solvers are very slow to find that bound for themselves.
    fn without_unavoidable_costs(&self) -> Choices {
        let mut own: Vec<_> = self.options.iter().map(|&count| vec![0u64; count]).collect();
        let mut costs = Vec::new();
        for cost in &self.costs {
            match cost.when[..] {
                [(choice, option)] => own[choice][option] = own[choice][option].saturating_add(cost.amount),
                _ => costs.push(cost.clone()),
            }
        }
        for (choice, amounts) in own.iter().enumerate() {
            let least = amounts.iter().min().unwrap_or(&0);
            let extra = |(option, amount)| Cost { amount: amount - least, when: vec![(choice, option)] };
            costs.extend(amounts.iter().enumerate().map(extra).filter(|cost| cost.amount > 0));
        }
        Choices { options: self.options.clone(), costs }
    }

    fn bisect(&self, mut picks: Vec<usize>) -> Result<(Vec<usize>, bool), Error> {
        // Good picks are often the best already, which one query shows.
        let (mut least_possible, mut bound) = (0, self.total(&picks).saturating_sub(1));
        while least_possible < self.total(&picks) {
            match solve(&self.within(bound))? {
                Answer::Yes(values) => {
                    let parsed = values.iter().map(|value| value.parse().map_err(|_| Error::Failed(value.clone())));
                    picks = parsed.collect::<Result<_, _>>()?;
                }
                Answer::No => least_possible = bound + 1,
                Answer::Unknown => return Ok((picks, false)),
            }
            bound = least_possible.midpoint(self.total(&picks));
        }
        Ok((picks, true))
    }

    fn within(&self, bound: u64) -> Query {
        let unknowns: Vec<_> = (0..self.options.len()).map(|choice| format!("c{choice}")).collect();
        let ranges =
            unknowns.iter().zip(&self.options).map(|(it, count)| format!("(and (<= 0 {it}) (< {it} {count}))"));
        let mut sum = String::new();
        for cost in &self.costs {
            let tests: String = cost.when.iter().map(|(choice, option)| format!(" (= c{choice} {option})")).collect();
            sum += &format!(" (ite (and true true{tests}) {} 0)", cost.amount);
        }
        let assertions = ranges.chain([format!("(<= (+ 0 0{sum}) {bound})")]).collect();
        Query { logic: "QF_LIA", sort: "Int", unknowns, assertions, effort: EFFORT }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use hsc_test_tools::Tool;

    #[test]
    fn two_choices_change_together_where_neither_would_alone() {
        if Tool::Solver.is_missing() {
            return;
        }
        let cost = |amount, when: &[_]| Cost { amount, when: when.to_vec() };
        let conversions = [cost(100, &[(0, 0), (1, 1)]), cost(100, &[(0, 1), (1, 0)])];
        let own = [cost(10, &[(0, 0)]), cost(10, &[(1, 0)]), cost(3, &[(0, 1)]), cost(500, &[(1, 2)]), cost(1, &[])];
        let choices = Choices { options: vec![2, 3], costs: [&conversions[..], &own].concat() };
        assert_eq!(choices.cheapest(vec![0, 0]).unwrap(), (vec![1, 1], true));
    }
}
