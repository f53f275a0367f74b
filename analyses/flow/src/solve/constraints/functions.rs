//! The constraints of lambdas and calls.

use super::{Scope, Solver, Waiting};
use crate::prepare::label_of;
use crate::solve::graph::{Filter, Reaction};
use crate::solve::{Application, Callee, FunSource, LambdaFacts, Node, Part};
use hsc_il::types::Shape;
use hsc_il::{Atom, Call, Global, Lambda};

impl<'p> Solver<'p> {
    fn declare(&mut self, lambda: &Lambda) -> &mut LambdaFacts {
        self.facts.lambdas.entry(label_of(&lambda.site)).or_insert_with(|| {
            let results = lambda.results.iter().map(|_| self.facts.graph.node(Filter::default())).collect();
            LambdaFacts { arity: lambda.params.len(), results, web: None }
        })
    }

    pub(super) fn enter(&mut self, global: Global, lambda: &'p Lambda) {
        let owner = label_of(&lambda.site);
        if self.facts.active.insert(owner) {
            self.reachable.push((Scope { global, owner }, &lambda.body));
        }
    }

    /// A function value takes one argument at a time, and each partial application is a source in a web of its own.
    pub(super) fn closure(&mut self, global: Global, lambda: &'p Lambda, mut node: Node) {
        let label = label_of(&lambda.site);
        let result = self.declare(lambda).results[0];
        for (position, &param) in lambda.params.iter().enumerate() {
            let web = self.add_source(node, Shape::Fun, FunSource { label, is_partial: position > 0 }.into()).web;
            self.declare(lambda).web.get_or_insert(web);
            let argument = self.facts.graph.part(web, Part::PARAM);
            self.facts.graph.flow(argument, self.facts.var(global, param));
            if position + 1 == lambda.params.len() {
                self.wait(argument, None, Waiting::Lambda(global, lambda));
            }
            node = self.facts.graph.part(web, Part::RESULT);
        }
        self.facts.graph.flow(result, node);
    }

    pub(super) fn call(&mut self, global: Global, call: &Call, results: &[Node]) -> Callee {
        let known = call.callee.as_global().and_then(|it| Some((it, self.program.globals[it].lambda()?)));
        let Some((callee, lambda)) = known.filter(|(_, lambda)| lambda.params.len() <= call.args.len()) else {
            let callee = self.operand(global, call.callee);
            return self.call_unknown(global, callee, call, 0, results);
        };
        let own_results = self.declare(lambda).results.clone();
        self.pass_to_vars(global, &call.args, callee, &lambda.params);
        self.enter(callee, lambda);
        self.facts.direct_calls[callee].push(label_of(&call.site));
        if lambda.params.len() < call.args.len() {
            return self.call_unknown(global, own_results[0], call, lambda.params.len(), results);
        }
        own_results.into_iter().zip(results).for_each(|(from, &to)| self.facts.graph.flow(from, to));
        Callee::Direct(label_of(&lambda.site))
    }

    /// Applies the function at a node to the call's arguments, from the `first` on.
    fn call_unknown(
        &mut self,
        global: Global,
        mut callee: Node,
        call: &Call,
        first: usize,
        results: &[Node],
    ) -> Callee {
        for (position, &arg) in call.args.iter().enumerate().skip(first) {
            let remaining = call.args.len() - position;
            let result = results.first().copied().filter(|_| remaining == 1).unwrap_or_else(|| self.temporary());
            self.apply(global, Application { callee, remaining, sink: call.site.label }, arg, result);
            if remaining > 1 {
                callee = result;
            }
        }
        Callee::Unknown(callee)
    }

    pub(super) fn perform_in_runtime(&mut self, global: Global, action: Atom, result: Node) {
        let callee = self.operand(global, action);
        self.apply(global, Application { callee, remaining: 0, sink: None }, Atom::Int(0), result);
    }

    fn apply(&mut self, global: Global, application: Application, arg: Atom, result: Node) {
        let arg = self.operand(global, arg);
        self.facts.graph.watch(application.callee, Some(Shape::Fun), Reaction::Write(Part::PARAM, arg));
        self.facts.graph.watch(application.callee, Some(Shape::Fun), Reaction::Read(Part::RESULT, result));
        self.facts.applications.push(application);
    }
}
