//! Stores a small evaluated record in the constructor that holds it, where that saves more than it costs.
//!
//! Storing the record now reads its fields, and loading it builds a copy. Most of those conversions cancel, as the
//! record was built just to be stored, or is loaded just to be taken apart. Only what is left is charged.

use crate::costs;
use crate::edit::{construct, each_definition, fresh};
use crate::frequency;
use hsc_il::types::Type;
use hsc_il::{Atom, Block, Con, Op, Program, SecondaryMap, Stmt, Tail, TypeId, Var, VarTable, Visit, VisitMut};
use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

const MAX_INNER_FIELDS: usize = 4;
const MAX_FIELDS: usize = 12;

/// A constructor, and the position of one of its fields.
type Slot = (Con, u32);

pub fn flatten(program: &mut Program) {
    let chosen = choose(program, price(program));
    if chosen.is_empty() {
        return;
    }
    let mut layouts = Layouts::default();
    for &(outer, _) in chosen.keys() {
        let inners =
            (0..).zip(&program.cons[outer].fields).map(|(position, _)| chosen.get(&(outer, position)).copied());
        layouts.0.insert(outer, inners.collect());
    }
    each_definition(program, |program, _, vars, op| {
        let mut rewrite = Flatten { program, layouts: &layouts, vars };
        rewrite.store(op, &mut Vec::new());
        rewrite.op(op);
    });
    for (&outer, inners) in &layouts.0 {
        let fields = program.cons[outer].fields.iter().zip(inners);
        let spread =
            |(&ty, inner): (&TypeId, &Option<Con>)| inner.map_or(vec![ty], |it| program.cons[it].fields.clone());
        program.cons[outer].fields = fields.flat_map(spread).collect();
    }
}

/// The only constructor of the record that the slot holds, if it holds a small one.
fn record_in(program: &Program, (outer, position): Slot) -> Option<Con> {
    let Type::Data(data) = program.types.nodes[program.cons[outer].fields[position as usize]] else { return None };
    let &[inner] = &program.datas[data].cons[..] else { return None };
    (inner != outer && program.cons[inner].fields.len() <= MAX_INNER_FIELDS).then_some(inner)
}

/// What flattening each slot would save.
fn price(program: &Program) -> IndexMap<Slot, i64> {
    let weights = frequency::weights(program);
    let mut gains = IndexMap::new();
    for (global, def) in &program.globals {
        let (loads, built, escapes) = (FxHashMap::default(), FxHashSet::default(), SecondaryMap::new());
        let mut price =
            Price { program, weight: weights[global], gains: &mut gains, loads, built, escapes, stores: Vec::new() };
        price.op(&def.op);
        price.settle();
    }
    gains
}

/// Takes the most gainful slots first. A record that is flattened into others keeps its own layout.
fn choose(program: &Program, mut gains: IndexMap<Slot, i64>) -> IndexMap<Slot, Con> {
    gains.retain(|_, gain| *gain > 0);
    gains.sort_by_cached_key(|_, gain| -*gain);
    let (mut chosen, mut inners, mut sizes) = (IndexMap::new(), FxHashSet::default(), FxHashMap::default());
    for (slot @ (outer, _), inner) in gains.keys().filter_map(|&slot| Some((slot, record_in(program, slot)?))) {
        let size =
            sizes.get(&outer).unwrap_or(&program.cons[outer].fields.len()) + program.cons[inner].fields.len() - 1;
        if size <= MAX_FIELDS && !inners.contains(&outer) && !sizes.contains_key(&inner) {
            sizes.insert(outer, size);
            inners.insert(inner);
            chosen.insert(slot, inner);
        }
    }
    chosen
}

struct Price<'a> {
    program: &'a Program,
    weight: u64,
    gains: &'a mut IndexMap<Slot, i64>,
    /// The variables that are loaded from a slot, with the weight of the load.
    loads: FxHashMap<Var, (Slot, u64)>,
    built: FxHashSet<Var>,
    /// How many uses need each variable as a whole.
    escapes: SecondaryMap<Var, u32>,
    stores: Vec<(Slot, Atom, u64)>,
}

impl Price<'_> {
    fn gain(&mut self, slot: Slot, weight: u64, gain: i64) {
        let total = self.gains.entry(slot).or_default();
        *total = total.saturating_add(gain * weight as i64);
    }

    fn size(&self, slot: Slot) -> i64 {
        record_in(self.program, slot).map_or(0, |inner| self.program.cons[inner].fields.len() as i64)
    }

    fn settle(mut self) {
        for (slot, atom, weight) in std::mem::take(&mut self.stores) {
            let is_built_for_it = atom.as_var().is_some_and(|var| self.built.contains(&var) && self.escapes[var] == 1);
            let copying = self.size(slot) * (costs::LOAD + costs::HEAP_WORD) - costs::HEAP_WORD;
            self.gain(slot, weight, if is_built_for_it { costs::allocation(1) } else { -copying });
        }
        let mut loads = Vec::from_iter(std::mem::take(&mut self.loads));
        loads.sort_unstable();
        for (var, (slot, weight)) in loads {
            let rebuilding = costs::allocation(self.size(slot)) + self.size(slot) * costs::LOAD;
            self.gain(slot, weight, if self.escapes[var] == 0 { costs::POINTER_CHASE } else { -rebuilding });
        }
    }
}

impl Visit for Price<'_> {
    fn atom(&mut self, atom: &Atom) {
        if let Atom::Var(var) = *atom {
            self.escapes[var] += 1;
        }
    }

    fn block(&mut self, block: &Block) {
        let weight = frequency::of_block(block, self.weight);
        let outer = std::mem::replace(&mut self.weight, weight);
        self.walk_block(block);
        self.weight = outer;
    }

    fn stmt(&mut self, stmt: &Stmt) {
        let first_store = self.stores.len();
        self.walk_stmt(stmt);
        match stmt {
            Stmt::Let(vars, Op::Construct(..)) => drop(self.built.insert(vars[0])),
            Stmt::Let(vars, Op::Field(con, position, _)) if record_in(self.program, (*con, *position)).is_some() => {
                self.loads.insert(vars[0], ((*con, *position), self.weight));
            }
            // A record that is still being built has no fields to read.
            Stmt::Rec(bindings) => {
                let group: FxHashSet<Atom> = bindings.iter().map(|&(var, _)| var.into()).collect();
                for (slot, ..) in self.stores[first_store..].iter().filter(|(_, atom, _)| group.contains(atom)) {
                    self.gains.insert(*slot, i64::MIN / 2);
                }
            }
            _ => {}
        }
    }

    fn op(&mut self, op: &Op) {
        match op {
            Op::Field(..) => {}
            Op::Construct(con, args) => {
                for (slot, arg) in (0..).map(|position| (*con, position)).zip(args) {
                    if record_in(self.program, slot).is_some() {
                        self.stores.push((slot, *arg, self.weight));
                    }
                    let source = arg.as_var().and_then(|var| self.loads.get(&var));
                    if source.is_none_or(|&(source, _)| source != slot) {
                        self.atom(arg);
                    }
                }
            }
            _ => self.walk_op(op),
        }
    }

    fn tail(&mut self, tail: &Tail) {
        match tail {
            Tail::Case(case) => case.blocks().for_each(|body| self.block(body)),
            _ => self.walk_tail(tail),
        }
    }
}

/// For each constructor that changes: the record, if any, that each of its old fields is replaced by.
#[derive(Default)]
struct Layouts(IndexMap<Con, Vec<Option<Con>>>);

struct Flatten<'a> {
    program: &'a Program,
    layouts: &'a Layouts,
    vars: &'a mut VarTable,
}

impl Flatten<'_> {
    /// Reads as many fields as `inner` has, from this position on.
    fn read(&mut self, inner: Con, (con, first): Slot, subject: Atom, out: &mut Vec<Stmt>) -> Vec<Atom> {
        let read = |(position, &ty)| {
            let field = fresh(self.vars, ty);
            out.push(Stmt::bind(field, Op::Field(con, position, subject)));
            Atom::Var(field)
        };
        (first..).zip(&self.program.cons[inner].fields).map(read).collect()
    }

    fn store(&mut self, op: &mut Op, out: &mut Vec<Stmt>) {
        let Op::Construct(con, args) = op else { return };
        let Some(inners) = self.layouts.0.get(con) else { return };
        let mut spread = Vec::new();
        for (&arg, inner) in args.iter().zip(inners) {
            match (inner, arg.as_global().map(|global| &self.program.globals[global].op)) {
                (None, _) => spread.push(arg),
                (Some(_), Some(Op::Construct(_, fields))) => spread.extend(fields),
                (Some(inner), _) => spread.extend(self.read(*inner, (*inner, 0), arg, out)),
            }
        }
        *op = construct(*con, spread);
    }

    fn load(&mut self, op: &mut Op, out: &mut Vec<Stmt>) {
        let Op::Field(con, position, subject) = *op else { return };
        let Some(inners) = self.layouts.0.get(&con) else { return };
        let width = |inner: &Option<Con>| inner.map_or(1, |inner| self.program.cons[inner].fields.len() as u32);
        let first = inners[..position as usize].iter().map(width).sum();
        *op = match inners[position as usize] {
            Some(inner) => construct(inner, self.read(inner, (con, first), subject, out)),
            None => Op::Field(con, first, subject),
        };
    }
}

impl VisitMut for Flatten<'_> {
    fn block(&mut self, block: &mut Block) {
        self.walk_block(block);
        for mut stmt in std::mem::take(&mut block.stmts) {
            match &mut stmt {
                Stmt::Let(_, op @ Op::Field(..)) => self.load(op, &mut block.stmts),
                Stmt::Let(_, op) => self.store(op, &mut block.stmts),
                Stmt::Rec(bindings) => bindings.iter_mut().for_each(|(_, op)| self.store(op, &mut block.stmts)),
                Stmt::Joins(_) => {}
            }
            block.stmts.push(stmt);
        }
    }
}
