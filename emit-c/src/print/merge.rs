//! Gives functions one name and one id if their C is the same.
//!
//! Specialisation makes many copies that differ only in their types, and the C compiler's time is most of ours. The
//! functions are first printed anonymously. Those with equal text are then split by what they mention, as in
//! minimising an automaton, so that recursive groups merge too.

use super::text::function_name;
use crate::layout::FIRST_CODE_ID;
use crate::plan::Plan;
use hsc_il::Global;
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::hash::Hash;

/// How code refers to functions.
pub struct Names<'a> {
    plan: &'a Plan<'a>,
    /// For each of the plan's functions, the position in `kept` of the one that stands for it. Empty if anonymous.
    classes: Vec<usize>,
    pub kept: Vec<Global>,
    /// The kept functions that have ids, in order.
    pub coded: IndexSet<Global, FxBuildHasher>,
}

impl<'a> Names<'a> {
    /// Makes all functions and variables look alike.
    pub fn anonymous(plan: &'a Plan) -> Names<'a> {
        Names { plan, classes: Vec::new(), kept: Vec::new(), coded: IndexSet::default() }
    }

    /// Takes, for each of the plan's functions, its anonymous text and the functions that it mentions there.
    pub fn merged(plan: &'a Plan, drafts: &[(String, Vec<Global>)]) -> Names<'a> {
        let position = |global| plan.functions.get_index_of(global);
        let mentions: Vec<Vec<usize>> = drafts.iter().map(|(_, it)| it.iter().filter_map(position).collect()).collect();
        let classes = refine(number(drafts.iter().map(|(text, _)| text)), &mentions);
        let mut names = Names { classes, ..Names::anonymous(plan) };
        for (&global, &class) in plan.functions.keys().zip(&names.classes) {
            names.kept.extend((class == names.kept.len()).then_some(global));
        }
        names.coded = plan.coded.iter().map(|&code| names.kept[names.position(code)]).collect();
        names
    }

    pub fn are_anonymous(&self) -> bool {
        self.classes.is_empty()
    }

    /// The position in `kept` of a function's stand-in.
    pub fn position(&self, function: Global) -> usize {
        self.plan.functions.get_index_of(&function).and_then(|index| self.classes.get(index).copied()).unwrap_or(0)
    }

    pub fn function(&self, function: Global) -> String {
        self.kept.get(self.position(function)).map_or(String::new(), |&kept| function_name(self.plan.program, kept))
    }

    pub fn code_id(&self, code: Global) -> usize {
        FIRST_CODE_ID + self.kept.get(self.position(code)).and_then(|kept| self.coded.get_index_of(kept)).unwrap_or(0)
    }
}

/// Numbers the distinct items in order of first appearance.
fn number<T: Hash + Eq>(items: impl Iterator<Item = T>) -> Vec<usize> {
    let mut numbers = FxHashMap::default();
    let mut next = |item| {
        let fresh = numbers.len();
        *numbers.entry(item).or_insert(fresh)
    };
    items.map(&mut next).collect()
}

/// A long chain of look-alikes takes a round for each link. Past this many, only those that mention the very same functions are merged.
const MOST_ROUNDS: usize = 200;

/// Splits classes until their members mention functions of the same classes.
fn refine(mut classes: Vec<usize>, mentions: &[Vec<usize>]) -> Vec<usize> {
    for _ in 0..MOST_ROUNDS {
        let of = |mentioned: &Vec<usize>| mentioned.iter().map(|&it| classes[it]).collect::<Vec<_>>();
        let split = number(classes.iter().zip(mentions.iter().map(of)));
        if split == classes {
            return classes;
        }
        classes = split;
    }
    number(classes.iter().zip(mentions))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recursive_groups_merge_unless_they_lead_to_different_code() {
        let texts = vec![0, 1, 0, 1, 0, 2];
        let mentions = [vec![1], vec![0], vec![3], vec![2], vec![5], vec![4]];
        assert_eq!(refine(texts, &mentions), [0, 1, 0, 1, 2, 3]);
    }
}
