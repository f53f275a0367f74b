//! The least that makes a lowered program `specialised`: nested blocks become join points, copies go, and so do
//! forces of what is plainly a value. Evaluation is exactly as the front end wrote it.

use crate::term::shape::{each_block_mut, is_evaluated};
use crate::term::{atoms, fresh};
use hsc_il::{
    Atom, Block, Effect, Global, Join, MapAtoms, Op, Place, Program, SecondaryMap, Stage, Stmt, Tail, TypeId, Var,
    VarTable, VisitMut,
};
use rustc_hash::{FxHashMap, FxHashSet};

pub fn normalise(program: &mut Program) {
    resolve_global_copies(program);
    let mut is_value = SecondaryMap::new();
    for (global, def) in &program.globals {
        is_value[global] = is_evaluated(def);
    }
    for def in program.globals.values_mut() {
        Normalise { vars: &mut def.vars, is_value: &is_value, copies: FxHashMap::default() }.op(&mut def.op);
    }
    program.stage = Stage::Specialised;
}

/// Replaces each global that is a copy by its original, and drops what is then unreachable.
pub fn resolve_global_copies(program: &mut Program) {
    let mut originals = FxHashMap::default();
    for global in program.globals.keys() {
        let mut seen = FxHashSet::default();
        let mut atom = Atom::Global(global);
        while let Atom::Global(link) = atom
            && let Op::Copy(next) = program.globals[link].op
        {
            if seen.insert(link) {
                atom = originals.get(&link).copied().unwrap_or(next);
            } else {
                make_black_hole(program, link);
            }
        }
        if atom != global.into() {
            originals.insert(global, atom);
        }
    }
    let original = |atom: Atom| atom.as_global().and_then(|global| originals.get(&global).copied()).unwrap_or(atom);
    program.main = program.main.and_then(|main| original(main.into()).as_global());
    if !originals.is_empty() {
        program.globals.values_mut().for_each(|def| MapAtoms(original).op(&mut def.op));
    }
    program.drop_unreachable();
}

/// Gives `x = x` its meaning.
fn make_black_hole(program: &mut Program, global: Global) {
    let def = &mut program.globals[global];
    let value = fresh(&mut def.vars, TypeId::VALUE);
    let body = Block::new(vec![Stmt::bind(value, Op::Force(global.into()))], Tail::Return(vec![value.into()]));
    def.op = Op::delay(body, Place::default());
}

struct Normalise<'a> {
    vars: &'a mut VarTable,
    is_value: &'a SecondaryMap<Global, bool>,
    copies: FxHashMap<Var, Atom>,
}

impl VisitMut for Normalise<'_> {
    fn atom(&mut self, atom: &mut Atom) {
        if let Some(original) = atom.as_var().and_then(|var| self.copies.get(&var)) {
            *atom = *original;
        }
    }

    fn block(&mut self, block: &mut Block) {
        let mut stmts = Vec::with_capacity(block.stmts.len());
        for stmt in std::mem::take(&mut block.stmts) {
            self.push(stmt, &mut stmts);
        }
        self.tail(&mut block.tail);
        // From the last nested block to the first, what follows each becomes a join point.
        while let Some(at) = stmts.iter().rposition(|stmt| matches!(stmt, Stmt::Let(_, Op::Block(_)))) {
            let rest = Block::new(stmts.split_off(at + 1), std::mem::replace(&mut block.tail, Tail::Unreachable));
            let Some(Stmt::Let(results, Op::Block(mut nested))) = stmts.pop() else { unreachable!("found above") };
            let name = fresh(self.vars, TypeId::ANY);
            redirect_returns(&mut nested, name, &results, self.vars);
            stmts.push(Stmt::Joins(vec![Join { name, params: results.into_vec(), body: rest }]));
            stmts.append(&mut nested.stmts);
            block.tail = nested.tail;
        }
        block.stmts = stmts;
    }
}

impl Normalise<'_> {
    fn is_value(&self, atom: Atom) -> bool {
        match atom {
            Atom::Var(var) => self.vars[var].ty != TypeId::ANY,
            Atom::Global(global) => self.is_value[global],
            _ => true,
        }
    }

    fn push(&mut self, mut stmt: Stmt, stmts: &mut Vec<Stmt>) {
        if let Stmt::Rec(bindings) = &stmt {
            bindings.iter().for_each(|(var, op)| self.mark_values(&[*var], op));
        }
        self.stmt(&mut stmt);
        match stmt {
            Stmt::Let(vars, Op::Copy(atom)) => _ = self.copies.insert(vars[0], atom),
            Stmt::Let(vars, Op::Force(atom)) if self.is_value(atom) => _ = self.copies.insert(vars[0], atom),
            Stmt::Let(ref vars, ref op) => {
                self.mark_values(vars, op);
                stmts.push(stmt);
            }
            _ => stmts.push(stmt),
        }
    }

    fn mark_values(&mut self, results: &[Var], op: &Op) {
        let is_value = match op {
            Op::Force(_) | Op::Construct(..) | Op::Lambda(_) | Op::Foreign(..) => true,
            Op::Call(call) => call.effect == Effect::Pure && results.len() == 1,
            Op::Prim(prim, _) => prim.info().results.iter().all(|result| result.is_value()),
            _ => false,
        };
        if is_value {
            results.iter().for_each(|&var| self.vars[var].ty = TypeId::VALUE);
        }
    }
}

/// Makes a block jump with its results where it would return them. They are like `results`.
fn redirect_returns(block: &mut Block, join: Var, results: &[Var], vars: &mut VarTable) {
    each_block_mut(block, &mut |exit| match std::mem::replace(&mut exit.tail, Tail::Unreachable) {
        Tail::Return(values) => exit.tail = Tail::Jump(join, values),
        Tail::Call(call) => {
            let is_value = call.effect == Effect::Pure && results.len() == 1;
            let like = |&result: &Var| fresh(vars, if is_value { TypeId::VALUE } else { vars[result].ty });
            let received: hsc_il::Vars = results.iter().map(like).collect();
            exit.tail = Tail::Jump(join, atoms(&received));
            exit.stmts.push(Stmt::Let(received, Op::Call(call)));
        }
        other => exit.tail = other,
    });
}
