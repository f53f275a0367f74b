//! Moves a fold into the arms of the case that makes its list, so that it fuses with each:
//!
//! ```text
//! fold c n (if b then [x] else [])  =  if b then fold c n [x] else fold c n []
//! ```

use super::{Fuser, is_short};
use crate::term::shape::{allocation_of, as_binding, each_block, each_block_mut, only_allocates};
use crate::term::{atoms, twin};
use hsc_il::{Atom, Block, Call, Join, Op, Stmt, Tail, Var};

/// The fold's step is called by each arm that has elements, and is inlined only if they are few.
const MAX_PRODUCERS: usize = 2;

impl Fuser<'_> {
    pub(super) fn fold_into_arms(&mut self, block: &mut Block) {
        let Some(at) = block.stmts.iter().rposition(|stmt| self.folding_join(stmt).is_some()) else { return };
        let mut arms = Block::new(block.stmts.split_off(at + 1), std::mem::replace(&mut block.tail, Tail::Unreachable));
        if self.folding_join(&block.stmts[at]).is_some_and(|join| self.all_jumps_fuse(join, &arms))
            && let Some(Stmt::Joins(mut joins)) = block.stmts.pop()
        {
            let join = &mut joins[0];
            let allocations = join.body.stmts.iter().take_while(|stmt| only_allocates(stmt)).count();
            block.stmts.extend(join.body.stmts.drain(..allocations));
            self.move_fold(join, &mut arms);
            block.stmts.push(Stmt::Joins(joins));
            self.changed = true;
        }
        block.stmts.append(&mut arms.stmts);
        block.tail = arms.tail;
    }

    /// A join point that starts by folding over its one parameter, and has no other use for that.
    fn folding_join(&self, stmt: &Stmt) -> Option<Var> {
        let Stmt::Joins(joins) = stmt else { return None };
        let [Join { name, params, body }] = &joins[..] else { return None };
        let call = match (body.stmts.iter().find(|stmt| !only_allocates(stmt)), &body.tail) {
            (Some(Stmt::Let(_, Op::Call(call))), _) | (None, Tail::Call(call)) => call,
            _ => return None,
        };
        let is_fold = call.callee == self.lists.fold.into() && call.args.get(2..3) == Some(&atoms(params));
        (is_fold && self.counts.of(params[0]) == 1 && !self.counts.is_loop(joins)).then_some(*name)
    }

    fn all_jumps_fuse(&self, join: Var, arms: &Block) -> bool {
        let (mut all_fuse, mut producers) = (true, 0);
        each_block(arms, &mut |block| match &block.tail {
            Tail::Jump(target, args) if *target == join && !matches!(args[0], Atom::Con(_)) => {
                all_fuse &= self.is_built(args[0], block) || self.is_literal(args[0], block);
                producers += 1;
            }
            _ => {}
        });
        all_fuse && producers <= MAX_PRODUCERS
    }

    fn is_built(&self, list: Atom, block: &Block) -> bool {
        let last = block.stmts.last().and_then(as_binding);
        matches!(last, Some((var, Op::Call(call))) if list == var.into() && call.callee == self.lists.build.into())
    }

    fn is_literal(&self, list: Atom, block: &Block) -> bool {
        is_short(list, |list| match allocation_of(&block.stmts, list.as_var()?)? {
            Op::Construct(con, fields) if *con == self.lists.cons => Some(fields[1]),
            _ => None,
        })
    }

    /// Each jump makes the join point's first call itself. The join point then takes that call's results.
    fn move_fold(&mut self, join: &mut Join, arms: &mut Block) {
        let (call, results) = match (join.body.stmts.first(), &join.body.tail) {
            (Some(Stmt::Let(results, Op::Call(call))), _) => (call.clone(), Some(results.to_vec())),
            (_, Tail::Call(call)) => (call.clone(), None),
            _ => unreachable!("it starts with a fold"),
        };
        each_block_mut(arms, &mut |block| {
            let Tail::Jump(target, args) = &block.tail else { return };
            if *target != join.name {
                return;
            }
            let call = Call { args: [&call.args[..2], &args[..], &call.args[3..]].concat(), ..call.clone() };
            let Some(results) = &results else { return block.tail = Tail::Call(call) };
            let results: Vec<_> = results.iter().map(|&result| twin(self.vars, result)).collect();
            block.tail = Tail::Jump(join.name, atoms(&results));
            block.stmts.push(Stmt::Let(results.into(), Op::Call(call)));
        });
        match results {
            Some(results) => (join.params, _) = (results, join.body.stmts.remove(0)),
            None => join.body = Block::default(),
        }
    }
}
