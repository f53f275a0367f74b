//! Call by name where it equals call by need: a thunk that is only forced, and at most once, becomes a function.
//! That is then lifted or made a join point, so nothing is allocated or updated. If other paths store the thunk
//! instead, they get a small one that calls the function.

use crate::local::SMALL_THUNK;
use crate::term::shape::is_selector;
use crate::term::size::fits;
use crate::term::sweep::Counts;
use crate::term::uses::Uses;
use crate::term::{fresh, twin};
use hsc_il::{Atom, Block, Call, Definition, Effect, Op, Stmt, Tail, TypeId, Var, VarTable, VisitMut};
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
    /// The call that takes the place of each thunk's forces.
    functions: FxHashMap<Var, Call>,
}

impl ByName<'_> {
    /// Turns a thunk's body into a function, which is to be bound before it.
    fn function_for(&mut self, stmt: &mut Stmt) -> Option<Stmt> {
        let Stmt::Let(vars, Op::Delay(delay)) = stmt else { return None };
        let (uses, place) = (self.uses.get(vars[0]), delay.site.place);
        // The simplifier copies a small thunk to its uses by itself.
        let pays = uses.forces == uses.count || uses.forces > 0 && !fits(&delay.body, SMALL_THUNK);
        if !uses.runs_once(0) || !pays || is_selector(&delay.body) {
            return None;
        }
        let function = twin(self.vars, vars[0]);
        let call = Call::new(function.into(), vec![Atom::Int(0)], Effect::Pure, place);
        let body = std::mem::replace(&mut delay.body, Tail::Call(call.clone()).into());
        self.functions.insert(vars[0], call);
        Some(Stmt::bind(function, Op::lambda(vec![fresh(self.vars, TypeId::ANY)], body, place)))
    }
}

impl VisitMut for ByName<'_> {
    fn block(&mut self, block: &mut Block) {
        for mut stmt in std::mem::take(&mut block.stmts) {
            self.walk_stmt(&mut stmt);
            block.stmts.extend(self.function_for(&mut stmt));
            block.stmts.push(stmt);
        }
        self.tail(&mut block.tail);
    }

    fn op(&mut self, op: &mut Op) {
        match op {
            Op::Force(Atom::Var(thunk)) if self.functions.contains_key(thunk) => {
                *op = Op::Call(self.functions[thunk].clone());
            }
            _ => self.walk_op(op),
        }
    }
}
