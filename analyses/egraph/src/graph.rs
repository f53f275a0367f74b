//! The e-graph, with constant folding, and its saturation.

use crate::Rules;
use crate::language::{Node, Operator};
use egg::{Analysis, Applier, CostFunction, DidMerge, EGraph, Id, Searcher};

/// Limits count rounds and nodes, never time, so that the result is the same on every machine.
const MOST_ROUNDS: usize = 6;
const MOST_GROWTH: usize = 8;

pub type Graph = EGraph<Node, Constants>;

#[derive(Default)]
pub struct Constants;

impl Analysis<Node> for Constants {
    type Data = Option<i64>;

    fn make(graph: &mut Graph, node: &Node, _: Id) -> Option<i64> {
        node.fold(|operand| graph[operand].data)
    }

    /// Two different constants meet only in code that never runs, or through a false rule.
    fn merge(&mut self, to: &mut Option<i64>, from: Option<i64>) -> DidMerge {
        egg::merge_max(to, from)
    }

    fn modify(graph: &mut Graph, class: Id) {
        if let Some(value) = graph[class].data {
            let constant = graph.add(Node::new(Operator::Int(value), []));
            graph.union(class, constant);
        }
    }
}

/// Prices a term as a tree.
pub struct TreeCost;

impl CostFunction<Node> for TreeCost {
    type Cost = u64;

    fn cost<C: FnMut(Id) -> u64>(&mut self, node: &Node, mut cost_of: C) -> u64 {
        node.operands.iter().fold(node.operator.cost(), |sum, &operand| sum.saturating_add(cost_of(operand)))
    }
}

pub fn saturate(graph: &mut Graph, rules: &Rules) {
    let most_nodes = (graph.total_size() + 8) * MOST_GROWTH;
    let name = egg::Symbol::from("rule");
    graph.rebuild();
    for _ in 0..MOST_ROUNDS {
        let matches: Vec<_> = rules.all().iter().map(|rule| rule.left.search_with_limit(graph, most_nodes)).collect();
        let mut changed = cancel_packing(graph);
        for (rule, matches) in rules.all().iter().zip(&matches) {
            for (class, found) in matches.iter().flat_map(|it| it.substs.iter().map(|found| (it.eclass, found))) {
                if graph.total_size() < most_nodes && rule.admits(graph, found) {
                    changed |= !rule.right.apply_one(graph, class, found, None, name).is_empty();
                }
            }
        }
        graph.rebuild();
        if !changed {
            return;
        }
    }
}

/// The two rules that hold for any number of parts, and so are not in the table: a part of a pack is what went into
/// it, and a pack of all of something's parts is that thing.
fn cancel_packing(graph: &mut Graph) -> bool {
    let mut equal = Vec::new();
    for (class, node) in graph.classes().flat_map(|class| class.nodes.iter().map(|node| (class.id, node))) {
        let same = match node.operator {
            Operator::Part(layout, index) => operands_of(graph, node.operands[0], Operator::Pack(layout))
                .find_map(|it| it.get(index as usize).copied()),
            Operator::Pack(layout) => whole_of(graph, layout, &node.operands),
            _ => None,
        };
        equal.extend(same.map(|same| (class, same)));
    }
    equal.into_iter().filter(|&(a, b)| graph.union(a, b)).count() > 0
}

/// The operands of each node of a class that has this operator.
pub fn operands_of(graph: &Graph, class: Id, operator: Operator) -> impl Iterator<Item = &[Id]> {
    graph[class].nodes.iter().filter(move |node| node.operator == operator).map(|node| &node.operands[..])
}

fn whole_of(graph: &Graph, layout: u32, parts: &[Id]) -> Option<Id> {
    let wholes = |index: usize| operands_of(graph, parts[index], Operator::Part(layout, index as u32)).map(|it| it[0]);
    parts.first()?;
    wholes(0).find(|&whole| (1..parts.len()).all(|index| wholes(index).any(|other| other == whole)))
}
