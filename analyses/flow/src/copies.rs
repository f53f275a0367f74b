//! Polyvariance: gives each use of a generic function a copy of its own, so that the uses' flows stay apart.
//!
//! A function is generic if it passes on some parameter or field without looking at it. Functions that call each
//! other are copied together, and callers before their callees, so that a copy's own calls are uses too.

use crate::solve::shapes::{Expected, VarNumbers, expectations};
use hsc_il::types::Type;
use hsc_il::{
    Atom, Block, Definition, EntityRef, Global, Inline, MapAtoms, Op, Program, SecondaryMap, Stmt, TypeId, Var,
    VarInfo, VarTable, Visit, VisitMut,
};
use indexmap::IndexMap;
use rustc_hash::FxHashMap;

/// How much the copies of one group of functions may add, in statements.
const GROUP_BUDGET: usize = 2500;
/// All copies together may add this much, and as much again as the program has.
const BASE_BUDGET: usize = 20_000;

/// For each function that has copies: itself, and then those.
pub type Families = Vec<Vec<Global>>;

pub fn make(program: &mut Program) -> Families {
    let numbers = VarNumbers::new(program);
    let expected = expectations(program, &numbers);
    let surveys: Vec<Survey> = program.globals.values().map(Survey::of).collect();
    let is_generic = |global: Global| {
        let is_opaque = |&var: &Var| expected[numbers.of(global, var)] == Expected::Unknown;
        surveys[global.index()].inputs.iter().any(is_opaque)
    };
    let mut budget = BASE_BUDGET + surveys.iter().map(|survey| survey.size).sum::<usize>();
    let mut copier = Copier { users: SecondaryMap::new(), program, families: IndexMap::new() };
    copier.program.globals.keys().for_each(|global| copier.note_uses(global));

    for group in copier.program.callees_first_among(|def| def.lambda().is_some()).into_iter().rev() {
        let is_cold = |&global: &Global| copier.program.globals[global].inline == Inline::Never;
        if group.iter().any(|&global| is_generic(global)) && !group.iter().any(is_cold) {
            let size: usize = group.iter().map(|global| surveys[global.index()].size).sum();
            let limit = GROUP_BUDGET.min(budget) / size;
            if limit > 0 {
                budget -= size * copier.copy_for_users(&group, limit);
            }
        }
    }
    copier.families.into_values().collect()
}

#[derive(Default)]
struct Survey {
    size: usize,
    /// The parameters and fields that are used.
    inputs: Vec<Var>,
}

impl Survey {
    fn of(def: &Definition) -> Survey {
        let mut survey = Survey { size: 1, inputs: Vec::new() };
        survey.op(&def.op);
        let uses = def.op.use_counts();
        survey.inputs.retain(|&var| uses[var] > 0);
        survey
    }
}

impl Visit for Survey {
    fn block(&mut self, block: &Block) {
        self.size += block.stmts.len() + 1;
        for stmt in &block.stmts {
            if let Stmt::Let(vars, Op::Field(..)) = stmt {
                self.inputs.extend(vars);
            }
        }
        self.walk_block(block);
    }

    fn op(&mut self, op: &Op) {
        if let Op::Lambda(lambda) = op {
            self.inputs.extend(&lambda.params);
        }
        self.walk_op(op);
    }
}

struct Copier<'a> {
    program: &'a mut Program,
    /// The definitions that mention each original global, once for each mention.
    users: SecondaryMap<Global, Vec<Global>>,
    families: IndexMap<Global, Vec<Global>>,
}

impl Copier<'_> {
    fn note_uses(&mut self, user: Global) {
        self.program.globals[user].op.each_global(|global| self.users[global].push(user));
    }

    /// Gives each outside mention of the group a copy, or else each user one, as far as `limit` copies go. What is
    /// left keeps the original. Returns the number of copies made.
    fn copy_for_users(&mut self, group: &[Global], limit: usize) -> usize {
        let outside = |&user: &Global| !group.contains(&user);
        let mut users: Vec<Global> = group.iter().flat_map(|&it| &self.users[it]).copied().filter(outside).collect();
        let mentions = users.len();
        let by_mention = mentions <= limit + 1;
        users.sort_unstable();
        users.dedup();
        let count = limit.min(if by_mention { mentions } else { users.len() }.saturating_sub(1));
        let mut copies = (0..count).map(|_| self.copy_group(group)).collect::<Vec<_>>().into_iter();
        for user in users.into_iter().take(count) {
            let mut copy = if by_mention { None } else { copies.next() };
            let mut redirect = MapAtoms(|atom: Atom| {
                let Some(position) = group.iter().position(|&global| atom == global.into()) else { return atom };
                if by_mention {
                    copy = copies.next();
                }
                copy.as_ref().map_or(atom, |copy| copy[position].into())
            });
            redirect.op(&mut self.program.globals[user].op);
        }
        count
    }

    fn copy_group(&mut self, group: &[Global]) -> Vec<Global> {
        let copies: Vec<Global> =
            group.iter().map(|&it| self.program.globals.push(self.program.globals[it].clone())).collect();
        let renamed: FxHashMap<Atom, Atom> =
            group.iter().zip(&copies).map(|(&old, &new)| (old.into(), new.into())).collect();
        for (&original, &copy) in group.iter().zip(&copies) {
            MapAtoms(|atom| renamed.get(&atom).copied().unwrap_or(atom)).op(&mut self.program.globals[copy].op);
            self.note_uses(copy);
            self.families.entry(original).or_insert_with(|| vec![original]).push(copy);
        }
        copies
    }
}

/// Makes the typed copies of each function into one virtual tuple, from which each use projects its own.
pub fn bundle(program: &mut Program, families: &Families) {
    let mut parts = FxHashMap::default();
    for family in families {
        let live: Vec<Global> = family.iter().copied().filter(|&it| program.globals[it].lambda().is_some()).collect();
        if live.len() < 2 {
            continue;
        }
        let types: Vec<TypeId> = live.iter().map(|&copy| program.globals[copy].ty).collect();
        let op = Op::Bundle(live.iter().copied().map(Atom::Global).collect());
        let ty = program.types.nodes.push(Type::And(types.clone()));
        let def = Definition { ty, ..Definition::new(program.globals[live[0]].name, VarTable::new(), op) };
        let tuple = program.globals.push(def);
        parts.extend((0..).zip(live).zip(types).map(|((index, copy), ty)| (copy, (tuple, index, ty))));
    }
    for def in program.globals.values_mut().filter(|def| matches!(def.op, Op::Lambda(_) | Op::Delay(_))) {
        Project { parts: &parts, vars: &mut def.vars, out: Vec::new() }.op(&mut def.op);
    }
}

struct Project<'a> {
    /// Each copy's tuple, its index there and its type.
    parts: &'a FxHashMap<Global, (Global, u32, TypeId)>,
    vars: &'a mut VarTable,
    /// The statements so far of the current block.
    out: Vec<Stmt>,
}

impl VisitMut for Project<'_> {
    fn atom(&mut self, atom: &mut Atom) {
        if let Some(&(tuple, index, ty)) = atom.as_global().and_then(|global| self.parts.get(&global)) {
            let part = self.vars.push(VarInfo { ty, ..VarInfo::default() });
            self.out.push(Stmt::bind(part, Op::Project(index, tuple.into())));
            *atom = part.into();
        }
    }

    fn block(&mut self, block: &mut Block) {
        let outer = std::mem::take(&mut self.out);
        for mut stmt in std::mem::take(&mut block.stmts) {
            self.stmt(&mut stmt);
            self.out.push(stmt);
        }
        self.tail(&mut block.tail);
        block.stmts = std::mem::replace(&mut self.out, outer);
    }
}
