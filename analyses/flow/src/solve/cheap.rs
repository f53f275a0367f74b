//! Recognises delays that cost less to run than to allocate (Faxén, "Cheap eagerness", 2000).

use hsc_il::{Atom, Block, Join, Op, Prim, Purity, Stmt, Tail, Var};

/// About what a thunk costs to allocate, enter and update.
const BUDGET: u32 = 40;
const ALLOCATION: u32 = 7;

/// If the body surely ends soon and without failing, provided that what it forces is no thunk: what it forces.
pub fn forces_if_cheap(body: &Block) -> Option<Vec<Atom>> {
    let mut meter = Meter { left: BUDGET, forced: Vec::new(), joins: Vec::new() };
    meter.block(body)?;
    Some(meter.forced)
}

struct Meter {
    left: u32,
    forced: Vec<Atom>,
    /// The join points that have been paid for. A jump to any other would be a loop.
    joins: Vec<Var>,
}

impl Meter {
    fn spend(&mut self, cost: u32) -> Option<()> {
        self.left = self.left.checked_sub(cost)?;
        Some(())
    }

    fn block(&mut self, block: &Block) -> Option<()> {
        for stmt in &block.stmts {
            match stmt {
                Stmt::Let(_, op) => self.op(op)?,
                Stmt::Joins(joins) => joins.iter().try_for_each(|join| self.join(join))?,
                Stmt::Rec(_) => return None,
            }
        }
        match &block.tail {
            Tail::Return(_) => Some(()),
            Tail::Jump(join, _) => self.joins.contains(join).then_some(()),
            Tail::Case(case) => case.blocks().try_for_each(|body| self.spend(1).and_then(|()| self.block(body))),
            _ => None,
        }
    }

    fn join(&mut self, join: &Join) -> Option<()> {
        self.spend(1)?;
        self.block(&join.body)?;
        self.joins.push(join.name);
        Some(())
    }

    fn op(&mut self, op: &Op) -> Option<()> {
        match op {
            Op::Force(atom) => {
                self.forced.push(*atom);
                Some(())
            }
            Op::Copy(_) | Op::Field(..) => self.spend(1),
            Op::Prim(prim, args) => self.spend(prim_cost(*prim, args)?),
            Op::Construct(..) | Op::Lambda(_) | Op::Delay(_) => self.spend(ALLOCATION),
            _ => None,
        }
    }
}

fn prim_cost(prim: Prim, args: &[Atom]) -> Option<u32> {
    use Prim::*;
    match (prim, args) {
        (IntQuot | IntRem | IntDiv | IntMod | WordQuot | WordRem, [_, Atom::Int(1..)]) => Some(2),
        (IntegerQuot | IntegerRem | IntegerDiv | IntegerMod, [_, Atom::Integer(1..)]) => Some(4),
        // A sum is hardly larger than its operands, whereas a chain of products that nobody wants could explode.
        (IntegerAdd | IntegerSub, _) => Some(3),
        _ => (prim.info().purity == Purity::Total).then_some(1),
    }
}
