//! Gives functions one name and one id if their C is the same.
//!
//! Specialisation makes many copies that differ only in their types, and the C compiler's time is most of ours. The
//! functions whose drafts are equal are split by what they mention, as in minimising an automaton, so that recursive
//! groups merge too.

use super::draft::Draft;
use crate::plan::Plan;
use hsc_il::Global;
use rustc_hash::FxHashMap;
use std::hash::Hash;

pub struct Merged<'a> {
    plan: &'a Plan<'a>,
    /// For each of the plan's functions, the position in `kept` of the one that stands for it.
    classes: Vec<usize>,
    pub kept: Vec<Global>,
}

impl<'a> Merged<'a> {
    /// Takes the draft of each of the plan's functions, and whatever else the C says of one.
    pub fn new<T: Hash + Eq>(plan: &'a Plan, drafts: &[Draft], more: impl Fn(Global) -> T) -> Merged<'a> {
        let functions = |draft: &Draft| -> Vec<usize> {
            draft.references.iter().filter_map(|it| plan.functions.get_index_of(&it.code()?)).collect()
        };
        let looks = plan.functions.keys().zip(drafts).map(|(&function, draft)| {
            let objects = Vec::from_iter(draft.references.iter().map(|it| it.code().is_none().then_some(it)));
            (&draft.head, &draft.body, objects, more(function))
        });
        let classes = refine(number(looks), &Vec::from_iter(drafts.iter().map(functions)));
        // The least name stands for a class, as that does not depend on the order of its members.
        let name = |function: &Global| plan.program.globals[*function].name.as_str();
        let mut kept = Vec::new();
        for (&function, &class) in plan.functions.keys().zip(&classes) {
            kept.extend((class == kept.len()).then_some(function));
            kept[class] = std::cmp::min_by_key(kept[class], function, name);
        }
        Merged { plan, classes, kept }
    }

    /// The position in `kept` of a function's stand-in.
    pub fn position(&self, function: Global) -> usize {
        self.classes[self.plan.functions.get_index_of(&function).expect("main reaches it")]
    }

    pub fn stand_in(&self, function: Global) -> Global {
        self.kept[self.position(function)]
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
