//! The constraints of operations on data, primitives and delays.
//!
//! Note [Evaluatedness and eagerness together]
//! In `from n = n : from (n + 1)`, the delay of `n + 1` may run at once only if `n` is never a thunk, and `n` is never
//! a thunk only if that delay runs at once. So the solver starts from the hope that every cheap delay does, and gives
//! one its thunk only when a thunk arrives at something that it forces.

use super::{Scope, Solver, Waiting};
use crate::prepare::label_of;
use crate::solve::cheap::forces_if_cheap;
use crate::solve::graph::{Filter, Reaction};
use crate::solve::{Eagerness, Node, Part};
use hsc_il::types::Shape;
use hsc_il::{Atom, Delay, Global, Label, Op, Operand, Prim};

impl<'p> Solver<'p> {
    pub(super) fn op(&mut self, global: Global, results: &[Node], op: &'p Op, eagerness: Eagerness) {
        match op {
            Op::Copy(atom) | Op::Narrow(atom) | Op::Force(atom) => self.pass(global, *atom, results[0]),
            Op::Call(call) => drop(self.call(global, call, results)),
            Op::Prim(Prim::IsEvaluated, args) => {
                self.add_scalar(results[0], Shape::Int, Some(1));
                let operand = self.operand(global, args[0]);
                self.wait(operand, Some(Shape::Thunk), Waiting::Unevaluated(results[0]));
            }
            Op::Prim(prim, args) => self.prim(global, *prim, args, results),
            Op::Foreign(foreign, args) => {
                self.mention(args);
                if let Some(result) = foreign.result {
                    self.add_scalar(results[0], result.shape(), None);
                }
            }
            Op::Construct(con, args) => {
                let index = self.program.cons[*con].index;
                let web = self.add_source(results[0], self.program.con_shape(*con), index).web;
                for (position, &arg) in (0..).zip(args) {
                    let field = self.facts.graph.part(web, Part(index, position));
                    self.pass(global, arg, field);
                }
            }
            Op::Field(con, position, subject) => {
                let subject = self.operand(global, *subject);
                let (shape, part) = (self.program.con_shape(*con), Part(self.program.cons[*con].index, *position));
                self.facts.graph.watch(subject, Some(shape), Reaction::Read(part, results[0]));
                self.facts.reads.push((subject, shape, part));
            }
            Op::Lambda(lambda) => self.closure(global, lambda, results[0]),
            Op::Delay(delay) => self.delay(global, delay, results[0], eagerness),
            Op::Try(action) => {
                self.add_scalar(results[0], Shape::Int, None);
                self.perform_in_runtime(global, *action, results[1]);
                self.facts.graph.flow(self.facts.exceptions, results[2]);
            }
            _ => unreachable!("a specialised program has no such operation"),
        }
    }

    fn mention(&mut self, atoms: &[Atom]) {
        for global in atoms.iter().filter_map(|atom| atom.as_global()) {
            self.use_global(global);
        }
    }

    fn prim(&mut self, global: Global, prim: Prim, args: &[Atom], results: &[Node]) {
        self.mention(args);
        let info = prim.info();
        if info.operands == [Operand::Action] {
            let ignored = self.temporary();
            self.perform_in_runtime(global, args[0], ignored);
        }
        let is_container = |operand: &Operand| matches!(operand, Operand::Cell | Operand::Array);
        let mut containers = Vec::new();
        for (&arg, &operand) in args.iter().zip(info.operands).filter(|(_, operand)| is_container(operand)) {
            containers.push((self.operand(global, arg), operand.shape()));
        }
        let mut content = None;
        for (&result, operand) in results.iter().zip(info.results) {
            match (operand.shape(), containers.first()) {
                (Some(_), Some(&(original, _))) if is_container(operand) => self.facts.graph.flow(original, result),
                (Some(shape), None) if is_container(operand) => {
                    self.add_source(result, shape, 0);
                    containers.push((result, Some(shape)));
                }
                (Some(shape), _) => self.add_scalar(result, shape, None),
                (None, _) => content = Some(Reaction::Read(Part::CONTENT, result)),
            }
        }
        if let Some(position) = info.operands.iter().position(|&operand| operand == Operand::Content) {
            content = Some(Reaction::Write(Part::CONTENT, self.operand(global, args[position])));
        }
        match (&containers[..], content) {
            (&[(container, shape)], Some(reaction)) => self.facts.graph.watch(container, shape, reaction),
            // Copying moves words as they are, so both containers must be of one web.
            (&[(from, _), (to, _)], _) => {
                let both = self.temporary();
                self.facts.graph.flow(from, both);
                self.facts.graph.flow(to, both);
            }
            _ => {}
        }
    }

    fn delay(&mut self, global: Global, delay: &'p Delay, node: Node, eagerness: Eagerness) {
        let owner = label_of(&delay.site);
        let result = self.facts.graph.node(Filter { only: None, evaluated: true });
        self.facts.delays.insert(owner, result);
        self.facts.graph.flow(result, node);
        self.reachable.push((Scope { global, owner }, &delay.body));
        // See Note [Evaluatedness and eagerness together].
        let hope = (eagerness == Eagerness::Cheap).then(|| forces_if_cheap(&delay.body)).flatten();
        let Some(forced) = hope else { return self.make_thunk(owner, node) };
        for atom in forced {
            let operand = self.operand(global, atom);
            self.wait(operand, Some(Shape::Thunk), Waiting::Thunk(owner, node));
        }
    }

    pub(super) fn make_thunk(&mut self, label: Label, node: Node) {
        if self.facts.active.insert(label) {
            self.add_source(node, Shape::Thunk, label.as_u32());
        }
    }
}
