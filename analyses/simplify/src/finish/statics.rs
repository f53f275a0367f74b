//! Makes each constructor application whose fields are all constants a global, built by the C compiler. So too each
//! closed thunk that can only fail, which holds nothing however long it lives.

use crate::term::rename::{extract, part_name};
use crate::term::shape::is_cold;
use crate::term::summary::{Summaries, Summary, summarise};
use hsc_il::{Atom, Block, Definition, EntityRef, Global, Name, Op, Program, Stmt, Var, VarTable, VisitMut};
use rustc_hash::FxHashMap;

pub fn make_static(program: &mut Program) {
    let (first, mut added, summaries) = (program.globals.len(), Vec::new(), &summarise(program));
    for def in program.globals.values_mut() {
        Statics { name: def.name, vars: &def.vars, summaries, first, added: &mut added, moved: FxHashMap::default() }
            .op(&mut def.op);
    }
    added.into_iter().for_each(|def| _ = program.globals.push(def));
}

struct Statics<'a> {
    name: Name,
    vars: &'a VarTable,
    summaries: &'a Summaries,
    first: usize,
    added: &'a mut Vec<Definition>,
    moved: FxHashMap<Var, Global>,
}

impl VisitMut for Statics<'_> {
    fn atom(&mut self, atom: &mut Atom) {
        if let Some(&global) = atom.as_var().and_then(|var| self.moved.get(&var)) {
            *atom = global.into();
        }
    }

    fn block(&mut self, block: &mut Block) {
        block.stmts.retain_mut(|stmt| {
            self.stmt(stmt);
            let Stmt::Let(vars, op) = stmt else { return true };
            let may_be_shared = match &*op {
                Op::Delay(delay) => is_cold(&delay.body) && !Summary::of(op, self.summaries).has_effects,
                _ => matches!(op, Op::Construct(..)),
            };
            if !may_be_shared || !op.free_vars().is_empty() {
                return true;
            }
            self.moved.insert(vars[0], Global::new(self.first + self.added.len()));
            self.added.push(extract(part_name(self.name, self.vars[vars[0]].name), self.vars, op.clone()));
            false
        });
        self.tail(&mut block.tail);
    }
}
