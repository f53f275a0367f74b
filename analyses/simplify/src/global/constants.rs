//! Top-level thunks: splitting one that only allocates into its parts, and moving one into its only user.

use super::Optimiser;
use super::mentions::Mentions;
use crate::term::fresh;
use crate::term::rename::{Renumber, extract, part_name, substitute};
use crate::term::shape::{allocation_of, final_op, into_allocations, only_allocates, returned};
use crate::term::sweep::sweep;
use crate::term::uses::Uses;
use hsc_il::{
    Atom, Block, DataKind, Definition, EntityRef, Global, Inline, MapAtoms, Op, Program, Stmt, TypeId, Var, VisitMut,
};
use rustc_hash::FxHashMap;

impl Optimiser<'_> {
    /// Splits a dictionary before it is simplified, so that only the methods in use ever are.
    pub(super) fn float_dictionary(&mut self, global: Global) {
        let template = self.entries[global].template.clone();
        if let Op::Delay(delay) = &template.def.op
            && let Some(Atom::Var(result)) = returned(&delay.body)
            && let Some(Op::Construct(con, _)) = allocation_of(&delay.body.stmts, result)
            && self.program.data_of(*con).kind == DataKind::Dictionary
        {
            self.float_now(global);
        }
    }

    pub(super) fn float_now(&mut self, global: Global) {
        let mut def = self.entries[global].template.def.clone();
        if self.float_allocations(global, &mut def) {
            self.update(global, def);
        }
    }

    /// Turns a thunk whose body only allocates into one global for each allocation.
    pub(super) fn float_allocations(&mut self, global: Global, def: &mut Definition) -> bool {
        let Op::Delay(delay) = &mut def.op else { return false };
        if let (1, Some(&Op::Force(Atom::Global(other)))) = (delay.body.stmts.len(), final_op(&delay.body))
            && !self.is_copy_of(other, global)
        {
            def.op = Op::Copy(other.into());
            return true;
        }
        let Some(result) = returned(&delay.body).filter(|_| delay.body.stmts.iter().all(only_allocates)) else {
            return false;
        };
        let parts = into_allocations(std::mem::take(&mut delay.body.stmts));
        let mut ids = (self.entries.len()..).map(Global::new);
        let mut place = |var: Var| if result == var.into() { global } else { ids.next().expect("endless") };
        let places: FxHashMap<Var, Atom> = parts.iter().map(|(var, _)| (*var, place(*var).into())).collect();
        let mut own = Op::Copy(result);
        for (var, mut op) in parts {
            substitute(&places).op(&mut op);
            if result == var.into() {
                own = op;
            } else {
                self.add(extract(part_name(def.name, def.vars[var].name), &def.vars, op));
            }
        }
        def.op = own;
        true
    }

    fn is_copy_of(&self, mut global: Global, original: Global) -> bool {
        while let Op::Copy(Atom::Global(next)) = self.entries[global].template.def.op {
            global = next;
        }
        global == original
    }
}

/// Moves each thunk that is used at most once, by code that runs at most once, into that code.
///
/// Most of a `main` is such thunks. Inside it they can be inlined, and the actions among them become loops.
pub fn localise(program: &mut Program) {
    let mentions = Mentions::count(program);
    let mut runs_once: Vec<_> =
        program.globals.iter().filter(|(_, def)| matches!(def.op, Op::Delay(_))).map(|it| it.0).collect();
    runs_once.extend(program.main);
    while let Some(host) = runs_once.pop() {
        let mut candidates = Vec::new();
        program.globals[host].op.each_global(|used| {
            candidates.extend((used != host && mentions.only_user(used) == Some(host)).then_some(used));
        });
        let mut guests = Vec::new();
        for used in used_once(&program.globals[host], &candidates) {
            let def = &program.globals[used];
            if matches!(def.op, Op::Delay(_)) && def.inline != Inline::Never {
                guests.push((used, def.clone()));
            } else if is_fully_called(mentions.arguments(used), def) {
                runs_once.push(used);
            }
        }
        move_into(&mut program.globals[host], guests);
    }
}

/// Those of the globals whose mention runs at most once for each run of the definition.
fn used_once(def: &Definition, globals: &[Global]) -> Vec<Global> {
    if globals.is_empty() {
        return Vec::new();
    }
    let (mut vars, mut op) = (def.vars.clone(), def.op.clone());
    let stand_ins: FxHashMap<_, _> = globals.iter().map(|&global| (global, fresh(&mut vars, TypeId::ANY))).collect();
    replace_globals(&stand_ins).op(&mut op);
    let counts = sweep(&mut op);
    let Some(body) = body_of(&mut op) else { return Vec::new() };
    let uses = Uses::of_body(&stand_ins.values().copied().collect::<Vec<_>>(), body, &counts);
    globals.iter().copied().filter(|global| uses.get(stand_ins[global]).runs_once(0)).collect()
}

fn is_fully_called(arguments: usize, callee: &Definition) -> bool {
    callee.lambda().is_some_and(|lambda| arguments >= lambda.params.len() && !lambda.takes_dictionaries)
}

fn body_of(op: &mut Op) -> Option<&mut Block> {
    match op {
        Op::Lambda(lambda) => Some(&mut lambda.body),
        Op::Delay(delay) => Some(&mut delay.body),
        _ => None,
    }
}

fn move_into(host: &mut Definition, guests: Vec<(Global, Definition)>) {
    let (mut places, mut bindings) = (FxHashMap::default(), Vec::new());
    for (global, mut guest) in guests {
        Renumber::new(&guest.vars, &mut host.vars).op(&mut guest.op);
        let var = fresh(&mut host.vars, TypeId::ANY);
        places.insert(global, var);
        bindings.push(Stmt::bind(var, guest.op));
    }
    if let (false, Some(body)) = (places.is_empty(), body_of(&mut host.op)) {
        replace_globals(&places).block(body);
        body.stmts.splice(0..0, bindings);
    }
}

fn replace_globals(by: &FxHashMap<Global, Var>) -> MapAtoms<impl FnMut(Atom) -> Atom> {
    MapAtoms(|atom: Atom| atom.as_global().and_then(|global| by.get(&global)).map_or(atom, |&var| var.into()))
}
