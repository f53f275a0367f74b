//! An estimate of how much code a term makes, in units of about one machine instruction on its fast path.

use hsc_il::{Block, Call, Op, Tail, Visit};

pub fn size(op: &Op) -> u32 {
    let mut size = Size { total: 0, limit: u32::MAX };
    size.op(op);
    size.total
}

/// Takes time in proportion to the limit, however large the block.
pub fn fits(block: &Block, limit: u32) -> bool {
    let mut size = Size { total: 0, limit };
    size.block(block);
    size.total <= limit
}

struct Size {
    total: u32,
    limit: u32,
}

impl Visit for Size {
    fn block(&mut self, block: &Block) {
        for stmt in &block.stmts {
            if self.total > self.limit {
                return;
            }
            self.stmt(stmt);
        }
        if self.total <= self.limit {
            self.tail(&block.tail);
        }
    }

    fn op(&mut self, op: &Op) {
        self.total += match op {
            Op::Copy(_) | Op::Narrow(_) | Op::Block(_) | Op::Call(_) => 0,
            Op::Force(_) => 2,
            Op::Construct(_, args) | Op::Foreign(_, args) => 1 + args.len() as u32,
            Op::Lambda(_) | Op::Delay(_) | Op::Try(_) => 5,
            _ => 1,
        };
        self.walk_op(op);
    }

    fn call(&mut self, call: &Call) {
        self.total += 2 + call.args.len() as u32;
    }

    fn tail(&mut self, tail: &Tail) {
        self.total += match tail {
            Tail::Case(case) => case.blocks().count() as u32,
            Tail::Jump(..) | Tail::Raise(..) => 1,
            _ => 0,
        };
        self.walk_tail(tail);
    }
}
