//! Gives a record two layouts, which meet at its reads through a virtual variant.
//!
//! One thunk is enough to make a field a word, and then every double that goes there needs a box. If most are
//! evaluated, it is cheaper to build those records with a raw field, and to let each read dispatch.

use crate::edit::{Backwards, declare_data, define, each_definition, fresh};
use crate::frequency::Weights;
use crate::{Options, costs};
use hsc_il::types::{Shape, Type};
use hsc_il::{Atom, Block, Con, Op, Program, SecondaryMap, Stmt, Tail, TypeId, Var, VarTable, Visit, VisitMut};
use indexmap::IndexMap;
use rustc_hash::FxHashSet;

const RAW: usize = 0;
const GENERAL: usize = 1;
/// A delay with no more statements than this may be a selector, whose shape the collector must recognise.
const SELECTOR_SIZE: usize = 4;
/// The statements that a read gains.
const DISPATCH_SIZE: u64 = 5;

struct Layouts {
    /// The field that the first layout holds raw.
    position: usize,
    members: [(Con, TypeId); 2],
}

pub fn separate_layouts(program: &mut Program, options: &Options) {
    let mut layouts = IndexMap::new();
    for (con, position) in choose(program, options) {
        layouts.entry(con).or_insert_with(|| declare(program, con, position));
    }
    if layouts.is_empty() {
        return;
    }
    each_definition(program, |program, global, vars, op| {
        let uses = op.use_counts();
        if let Some((index, ty)) = choose_layout(&layouts, vars, op) {
            let record = define(program, program.globals[global].name, ty, VarTable::new(), op.clone());
            *op = Op::Inject(index, record.into());
        }
        Separate { layouts: &layouts, uses, vars }.op(op);
    });
}

fn declare(program: &mut Program, con: Con, position: usize) -> Layouts {
    let old = program.cons[con].clone();
    let mut raw = old.fields.clone();
    raw[position] = TypeId::DOUBLE;
    let members = [raw, old.fields].map(|fields| {
        let (data, cons) = declare_data(program, program.datas[old.data].name, vec![(old.name, fields)]);
        (cons[0], program.types.nodes.push(Type::Data(data)))
    });
    for node in program.types.nodes.values_mut().filter(|node| **node == Type::Data(old.data)) {
        *node = Type::Or(members.map(|(_, ty)| ty).to_vec());
    }
    Layouts { position, members }
}

/// The fields where the boxes saved outweigh the dispatches.
fn choose(program: &Program, options: &Options) -> Vec<(Con, usize)> {
    let weights = Weights::of(program, options);
    let mut tally = Tally::default();
    for (global, def) in &program.globals {
        Survey { program, vars: &def.vars, weight: weights.global(global), in_selector: false, tally: &mut tally }
            .op(&def.op);
    }
    // In an untagged union, a variant could not be told from a function.
    let unions =
        program.types.nodes.values().filter_map(|node| if let Type::Word(all) = node { Some(all) } else { None });
    let in_unions: FxHashSet<_> = unions.flatten().filter_map(|&member| program.types.shape(member)).collect();
    let pays = |&(&(con, _), &saved): &(&(Con, usize), &u64)| {
        saved > tally.dispatches.get(&con).copied().unwrap_or(0)
            && !tally.selected.contains(&con)
            && !in_unions.contains(&program.con_shape(con))
    };
    tally.boxes.iter().filter(pays).map(|(&slot, _)| slot).collect()
}

fn is_raw_double(vars: &VarTable, atom: Atom) -> bool {
    matches!(atom, Atom::Double(_)) || atom.as_var().is_some_and(|var| vars[var].ty == TypeId::DOUBLE)
}

#[derive(Default)]
struct Tally {
    boxes: IndexMap<(Con, usize), u64>,
    dispatches: IndexMap<Con, u64>,
    selected: FxHashSet<Con>,
}

struct Survey<'a> {
    program: &'a Program,
    vars: &'a VarTable,
    weight: u64,
    in_selector: bool,
    tally: &'a mut Tally,
}

impl Visit for Survey<'_> {
    fn op(&mut self, op: &Op) {
        match op {
            Op::Construct(con, args) if self.program.data_of(*con).cons.len() == 1 => {
                for (position, (&arg, &ty)) in args.iter().zip(&self.program.cons[*con].fields).enumerate() {
                    let may_be_thunk = self.program.types.thunks(ty).and(self.program.types.member(ty, Shape::Double));
                    if may_be_thunk.is_some() && arg.as_var().is_some() && is_raw_double(self.vars, arg) {
                        *self.tally.boxes.entry((*con, position)).or_default() += self.weight * costs::allocation(1);
                    }
                }
            }
            Op::Field(con, ..) => {
                *self.tally.dispatches.entry(*con).or_default() +=
                    self.weight * costs::BRANCH + DISPATCH_SIZE * costs::STATEMENT_CODE;
                self.tally.selected.extend(self.in_selector.then_some(*con));
            }
            _ => {
                let is_selector = matches!(op, Op::Delay(delay) if delay.body.stmts.len() <= SELECTOR_SIZE);
                let outer = std::mem::replace(&mut self.in_selector, is_selector);
                self.walk_op(op);
                self.in_selector = outer;
            }
        }
    }
}

/// Makes a record's allocation that of one layout. Returns that member's index and type.
fn choose_layout(all: &IndexMap<Con, Layouts>, vars: &VarTable, op: &mut Op) -> Option<(u32, TypeId)> {
    let Op::Construct(con, args) = op else { return None };
    let layouts = all.get(con)?;
    let index = if is_raw_double(vars, args[layouts.position]) { RAW } else { GENERAL };
    *con = layouts.members[index].0;
    Some((index as u32, layouts.members[index].1))
}

struct Separate<'a> {
    layouts: &'a IndexMap<Con, Layouts>,
    uses: SecondaryMap<Var, u32>,
    vars: &'a mut VarTable,
}

impl Separate<'_> {
    /// A dispatch that returns the field or, given a variable for that, its value.
    fn read(&mut self, field: Var, op: &Op, forced: Option<Var>) -> Option<Block> {
        let &Op::Field(con, position, subject) = op else { return None };
        let layouts = self.layouts.get(&con)?;
        let arm = |(index, (con, ty))| {
            let is_raw = (index, position as usize) == (RAW, layouts.position);
            let [record, field] =
                [ty, if is_raw { TypeId::DOUBLE } else { self.vars[field].ty }].map(|ty| fresh(self.vars, ty));
            let mut stmts = vec![Stmt::bind(field, Op::Field(con, position, record.into()))];
            let value = forced.map(|forced| self.vars.push(self.vars[forced]));
            stmts.extend(value.map(|value| Stmt::bind(value, Op::Force(field.into()))));
            (record, Block::new(stmts, Tail::Return(vec![value.unwrap_or(field).into()])))
        };
        Some(Tail::Dispatch(subject, layouts.members.into_iter().enumerate().map(arm).collect()).into())
    }
}

impl VisitMut for Separate<'_> {
    fn block(&mut self, block: &mut Block) {
        self.walk_block(block);
        let (mut built, stmts) = Backwards::open(block);
        let mut stmts = stmts.peekable();
        while let Some(stmt) = stmts.next() {
            // A field that is only forced is forced in each arm, so that the raw layout needs no box.
            if let (Stmt::Let(forced, Op::Force(lazy)), Some(Stmt::Let(field, op))) = (&stmt, stmts.peek())
                && field.first().is_some_and(|&field| *lazy == Atom::Var(field) && self.uses[field] == 1)
                && let Some(dispatch) = self.read(field[0], op, Some(forced[0]))
            {
                built.prepend_block(forced.clone(), dispatch, self.vars);
                stmts.next();
                continue;
            }
            match &stmt {
                Stmt::Let(vars, op @ Op::Field(..)) if let Some(dispatch) = self.read(vars[0], op, None) => {
                    built.prepend_block(vars.clone(), dispatch, self.vars);
                }
                _ => built.prepend_injected(stmt, self.vars, |vars, op| choose_layout(self.layouts, vars, op)),
            }
        }
        *block = built.finish();
    }
}
