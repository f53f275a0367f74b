//! Call by name where it equals call by need: a thunk that is only forced, and at most once, becomes a function.
//! That is then lifted or made a join point, so nothing is allocated or updated.

use crate::term::fresh;
use crate::term::shape::is_selector;
use crate::term::sweep::Counts;
use crate::term::uses::Uses;
use hsc_il::{Atom, Call, Definition, Effect, Op, Place, Stmt, TypeId, Var, VarTable, VisitMut};
use rustc_hash::FxHashMap;

pub fn replace_thunks(def: &mut Definition, counts: &Counts) -> bool {
    let uses = Uses::of_op(&def.op, counts, None);
    let mut by_name = ByName { uses: &uses, vars: &mut def.vars, functions: FxHashMap::default() };
    by_name.op(&mut def.op);
    !by_name.functions.is_empty()
}

struct ByName<'a> {
    uses: &'a Uses,
    vars: &'a mut VarTable,
    functions: FxHashMap<Var, Place>,
}

impl VisitMut for ByName<'_> {
    fn stmt(&mut self, stmt: &mut Stmt) {
        self.walk_stmt(stmt);
        let Stmt::Let(vars, op) = stmt else { return };
        match op {
            Op::Delay(delay) if !is_selector(&delay.body) => {
                let uses = self.uses.get(vars[0]);
                if uses.runs_once(0) && uses.forces == uses.count {
                    let place = delay.site.place;
                    *op = Op::lambda(vec![fresh(self.vars, TypeId::ANY)], std::mem::take(&mut delay.body), place);
                    self.functions.insert(vars[0], place);
                }
            }
            Op::Force(Atom::Var(thunk)) => {
                if let Some(&place) = self.functions.get(thunk) {
                    *op = Op::Call(Call::new((*thunk).into(), vec![Atom::Int(0)], Effect::Pure, place));
                }
            }
            _ => {}
        }
    }
}
