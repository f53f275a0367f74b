//! Makes static lists of the short string literals in functions, which would otherwise be unpacked at every call.

use super::Optimiser;
use super::fuse::Lists;
use crate::term::shape::is_cold;
use hsc_il::{Atom, Block, Call, Definition, Name, Op, Tail, VarTable, VisitMut};

/// A cell is three words of data, so longer literals stay as text.
const MAX_LENGTH: usize = 12;
/// So do all that come after this many cells.
const MAX_CELLS: usize = 2000;

impl Optimiser<'_> {
    pub(super) fn unpack_literals(&mut self, def: &mut Definition) -> bool {
        let Some(lists) = self.lists else { return false };
        let cells = self.literal_cells;
        Unpacker { optimiser: self, lists, name: def.name, is_in_function: false }.op(&mut def.op);
        self.literal_cells > cells
    }
}

struct Unpacker<'a, 'p> {
    optimiser: &'a mut Optimiser<'p>,
    lists: Lists,
    name: Name,
    is_in_function: bool,
}

impl Unpacker<'_, '_> {
    fn list(&mut self, call: &Call) -> Option<Atom> {
        let &[Atom::Text(text), nil @ Atom::Con(_)] = &call.args[..] else { return None };
        let is_short = text.is_ascii() && text.len() <= MAX_LENGTH && self.optimiser.literal_cells < MAX_CELLS;
        if call.callee != self.lists.unpack.into() || !is_short || !self.is_in_function {
            return None;
        }
        self.optimiser.literal_cells += text.len();
        Some(text.bytes().rfold(nil, |rest, code| {
            let cell = Op::Construct(self.lists.cons, vec![Atom::Int(code.into()), rest]);
            self.optimiser.add(Definition::new(self.name, VarTable::new(), cell)).into()
        }))
    }
}

impl VisitMut for Unpacker<'_, '_> {
    fn block(&mut self, block: &mut Block) {
        if is_cold(block) {
            return;
        }
        self.walk_block(block);
        if let Tail::Call(call) = &block.tail
            && let Some(list) = self.list(call)
        {
            block.tail = Tail::Return(vec![list]);
        }
    }

    fn op(&mut self, op: &mut Op) {
        if let Op::Call(call) = op
            && let Some(list) = self.list(call)
        {
            *op = Op::Copy(list);
        }
        let outer = self.is_in_function;
        self.is_in_function |= matches!(op, Op::Lambda(_));
        self.walk_op(op);
        self.is_in_function = outer;
    }
}
