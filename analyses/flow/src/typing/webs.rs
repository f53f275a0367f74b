//! Settles, for each web, its sources and sinks and how its functions are called.
//!
//! Note [Tail calls stay tail calls]
//! Converting a result after a call makes the call use stack. So a function that tail-calls one whose result is a
//! word returns a word too, even if it is always an int. The converse is harmless: a function with a raw result then
//! never tail-calls its way back, so no loop runs through the conversion.

use crate::solve::{Callee, Facts, FunSource, Node, Part, Source, Web};
use fixedbitset::FixedBitSet;
use hsc_il::types::Shape;
use hsc_il::{EntityRef, Label, SecondaryMap};
use rustc_hash::{FxHashMap, FxHashSet};

/// All maps are by representative web.
pub struct Webs<'a> {
    facts: &'a Facts,
    pub sources: SecondaryMap<Web, Vec<Source>>,
    pub sinks: SecondaryMap<Web, Vec<Label>>,
    /// The arity, where all the sources have one and no call gives fewer arguments.
    pub exact_arity: SecondaryMap<Web, Option<usize>>,
    /// The nodes that hold words, even if only scalars reach them.
    words: FixedBitSet,
}

impl<'a> Webs<'a> {
    pub fn new(facts: &'a Facts) -> Webs<'a> {
        let graph = &facts.graph;
        let mut sources = SecondaryMap::<Web, Vec<Source>>::new();
        for (web, &(_, source)) in &graph.origins {
            sources[graph.representative(web)].push(source);
        }
        for list in sources.values_mut() {
            list.sort_unstable();
            list.dedup();
        }
        let words = FixedBitSet::with_capacity(graph.node_count());
        let mut webs = Webs { facts, sources, sinks: SecondaryMap::new(), exact_arity: SecondaryMap::new(), words };
        let is_function = |&web: &Web| graph.origins[web].0 == Shape::Fun && graph.representative(web) == web;
        let functions: Vec<Web> = graph.origins.keys().filter(is_function).collect();
        webs.find_arities(&functions);
        webs.find_words(&functions);
        webs
    }

    pub fn is_word(&self, node: Node) -> bool {
        self.words.contains(node.index())
    }

    fn function_web(&self, node: Node) -> Option<Web> {
        self.facts.graph.web_at(node, Shape::Fun)
    }

    pub fn part(&self, web: Web, part: Part) -> Node {
        self.facts.graph.existing_part(web, part).expect("a function's web has a parameter and a result")
    }

    /// The web that takes each argument in turn, starting with this one.
    pub fn stages(&self, web: Web) -> impl Iterator<Item = Web> {
        std::iter::successors(Some(web), |&web| self.function_web(self.part(web, Part::RESULT)))
    }

    /// The nodes that decide how a lambda's results are held: its web's, if it has one.
    fn results(&self, label: Label) -> Vec<Node> {
        let Some(lambda) = self.facts.lambdas.get(&label) else { return Vec::new() };
        let last = lambda.web.and_then(|web| self.stages(web).nth(lambda.arity - 1));
        last.map_or_else(|| lambda.results.clone(), |web| vec![self.part(web, Part::RESULT)])
    }

    fn find_arities(&mut self, functions: &[Web]) {
        for &web in functions {
            let arity = |source: FunSource| (!source.is_partial).then(|| self.facts.lambdas[&source.label].arity);
            let mut arities = self.sources[web].iter().map(|&source| arity(source.into()));
            let first = arities.next().flatten();
            self.exact_arity[web] = first.filter(|_| arities.all(|other| other == first));
        }
        for application in &self.facts.applications {
            let Some(web) = self.function_web(application.callee) else { continue };
            self.exact_arity[web].take_if(|&mut arity| application.remaining < arity);
            self.sinks[web].extend(application.sink);
        }
    }

    fn find_words(&mut self, functions: &[Web]) {
        let exact_stages = |&web: &Web| self.stages(web).take(self.exact_arity[web].unwrap_or(0));
        let exact: FxHashSet<Web> = functions.iter().flat_map(exact_stages).collect();
        let curried = functions.iter().filter(|web| !exact.contains(web));
        let mut pending: Vec<Node> =
            curried.flat_map(|&web| [self.part(web, Part::PARAM), self.part(web, Part::RESULT)]).collect();

        // See Note [Tail calls stay tail calls].
        let mut callers = FxHashMap::<Node, Vec<Node>>::default();
        for &(caller, callee) in &self.facts.tail_calls {
            let results = match callee {
                Callee::Direct(label) => self.results(label),
                Callee::Unknown(node) => {
                    Vec::from_iter(self.function_web(node).map(|web| self.part(web, Part::RESULT)))
                }
            };
            for (result, callers_result) in results.into_iter().zip(self.results(caller)) {
                callers.entry(result).or_default().push(callers_result);
            }
        }
        while let Some(node) = pending.pop() {
            if !self.words.put(node.index()) && !self.facts.is_empty(node) {
                pending.extend(callers.remove(&node).unwrap_or_default());
            }
        }
    }
}
