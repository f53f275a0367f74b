//! Tail recursion modulo constructors. See Note [Constructors in tail position] in the runtime's `control.h`.

use super::{ENTRY, Exit, Function, Node, NodeId, Step};
use hsc_il::{Atom, Call, Con, Convention, EachAtom, Op, Purity, Rep, Var};

/// What a field holds until the next round of the loop fills it.
static HOLE: Op = Op::Copy(Atom::Int(0));

/// A node that returns a constructor, one of whose fields is the result of a call of the function itself.
struct Site<'p> {
    node: NodeId,
    /// The position of the call among the node's steps.
    at: usize,
    call: &'p Call,
    link: Step<'p>,
}

impl<'p> Function<'p> {
    /// Makes a loop of a recursion that only builds a constructor around its result.
    pub(super) fn link_constructors(&mut self) {
        // Such a call would no longer be the last thing that the function does.
        let calls_last = |node: &Node| matches!(node.exit, Exit::Call { returns: true, .. });
        if self.results != [Rep::Word] || !self.captures.is_empty() || self.nodes.values().any(calls_last) {
            return;
        }
        let sites: Vec<_> = self.nodes.keys().filter_map(|node| self.site(node)).collect();
        self.links_constructors = !sites.is_empty();
        for Site { node, at, call, link } in sites {
            let node = &mut self.nodes[node];
            if let Step::Let(_, op) = &mut node.steps[at] {
                *op = &HOLE;
            }
            node.steps.push(link);
            node.exit = Exit::Jump(ENTRY, &call.args);
        }
    }

    fn site(&self, id: NodeId) -> Option<Site<'p>> {
        let node = &self.nodes[id];
        let Exit::Return(&[Atom::Var(returned)]) = node.exit else { return None };
        let at = node.steps.iter().rposition(|step| !can_run_early(step))?;
        let Step::Let(&[result], Op::Call(call)) = node.steps[at] else { return None };
        let is_self_call = call.convention == Convention::Direct && call.callee == Atom::Global(self.global);
        let (cell, later) = (self.resolve(returned), &node.steps[at + 1..]);
        let is_result = |atom: &Atom| atom.as_var().map(|var| self.resolve(var)) == Some(result);
        let (con, fields) = construction(later, cell)?;
        let field = fields.iter().position(is_result)?;
        let mut uses = 0;
        later.iter().for_each(|step| {
            step.visit_uses(&mut EachAtom(|atom: Atom| {
                uses += usize::from(is_result(&atom) || atom.as_var().map(|var| self.resolve(var)) == Some(cell));
            }));
        });
        let holds_words = self.program.types.rep(self.program.cons[con].fields[field]) == Rep::Word;
        let link = Step::Link { cell: cell.into(), con, field };
        (is_self_call && uses == 1 && holds_words && self.rep(result) == Rep::Word).then_some(Site {
            node: id,
            at,
            call,
            link,
        })
    }
}

fn can_run_early(step: &Step) -> bool {
    match step {
        Step::Allocate { .. } | Step::Let(_, Op::Coerce(_) | Op::Field(..)) => true,
        _ => step.prim().is_some_and(|prim| prim.info().purity == Purity::Total),
    }
}

fn construction<'p>(steps: &[Step<'p>], wanted: Var) -> Option<(Con, &'p [Atom])> {
    let objects =
        steps.iter().flat_map(|step| if let Step::Allocate { objects, .. } = step { &objects[..] } else { &[] });
    objects.copied().find_map(|(var, op)| match op {
        Op::Construct(con, fields) if var == wanted => Some((*con, &fields[..])),
        _ => None,
    })
}
