//! What the checker reports, and how it says where.

use hsc_il::{Global, Op, Program, Tail, Visit};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The definition at fault, and the position of the node among its operations and tails, in the order of
    /// [`Visit`]. A fault in the program's tables has none.
    pub at: Option<(Global, usize)>,
    pub message: String,
}

/// A part of a definition that a dump shows on a line of its own.
#[derive(Clone, Copy)]
pub enum Node<'a> {
    Op(&'a Op),
    Tail(&'a Tail),
}

impl Fault {
    /// The node must be borrowed from that definition of that program.
    pub fn new(program: &Program, global: Global, node: Node, message: String) -> Fault {
        let mut search = Search { node, passed: 0, found: 0 };
        search.op(&program.globals[global].op);
        Fault { at: Some((global, search.found)), message }
    }

    pub fn in_tables(message: String) -> Fault {
        Fault { at: None, message }
    }
}

struct Search<'a> {
    node: Node<'a>,
    passed: usize,
    found: usize,
}

impl Search<'_> {
    fn pass(&mut self, is_wanted: bool) {
        if is_wanted {
            self.found = self.passed;
        }
        self.passed += 1;
    }
}

impl Visit for Search<'_> {
    fn op(&mut self, op: &Op) {
        self.pass(matches!(self.node, Node::Op(wanted) if std::ptr::eq(wanted, op)));
        self.walk_op(op);
    }

    fn tail(&mut self, tail: &Tail) {
        self.pass(matches!(self.node, Node::Tail(wanted) if std::ptr::eq(wanted, tail)));
        self.walk_tail(tail);
    }
}
