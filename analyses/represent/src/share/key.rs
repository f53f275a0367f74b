//! Spells out a definition so that two have the same spelling only if one can stand for the other.

use hsc_il::{
    Atom, Block, Call, Con, Convention, Data, Definition, Global, Op, Pattern, Program, Rep, SecondaryMap, Stage, Stmt,
    Tail, TypeId, Var, Visit,
};
use rustc_hash::FxHashMap;
use std::hash::{Hash, Hasher};
use std::mem::discriminant;

/// What a definition binds and mentions, in the order of its spelling.
pub struct Key {
    pub global: Global,
    pub vars: Vec<Var>,
    pub datas: Vec<Data>,
}

pub struct Keys {
    /// A number for each data type, which is the same where the layouts are.
    layouts: SecondaryMap<Data, usize>,
}

/// Words are all alike, but a code pointer's type says how to call it.
fn machine_type(program: &Program, ty: TypeId) -> (Rep, Option<TypeId>) {
    let rep = program.types.rep(ty);
    (rep, (rep == Rep::Code).then_some(ty))
}

impl Keys {
    pub fn new(program: &Program) -> Keys {
        let (mut numbers, mut layouts) = (FxHashMap::default(), SecondaryMap::new());
        for (data, declared) in &program.datas {
            let layout =
                |&con: &Con| Vec::from_iter(program.cons[con].fields.iter().map(|&ty| machine_type(program, ty)));
            let identity = (program.stage != Stage::Final || declared.is_enumeration).then_some(data);
            let next = numbers.len();
            layouts[data] = *numbers
                .entry((identity, declared.name, Vec::from_iter(declared.cons.iter().map(layout))))
                .or_insert(next);
        }
        Keys { layouts }
    }

    /// Spells a recursive group, in an order that its copies are likely to share.
    pub fn of_group(
        &self,
        program: &Program,
        mut group: Vec<Global>,
        merged: &SecondaryMap<Global, Option<Global>>,
    ) -> Vec<(Vec<u8>, Key)> {
        let spell = |global, positions: &_| self.spell(program, global, &program.globals[global], merged, positions);
        if group.len() > 1 {
            let unordered = group.iter().map(|&global| (global, 0)).collect();
            group.sort_by_cached_key(|&global| spell(global, &unordered).0);
        }
        let positions = group.iter().copied().zip(0..).collect();
        group.into_iter().map(|global| spell(global, &positions)).collect()
    }

    /// Spells a definition that might replace this global's.
    pub fn of_code(&self, program: &Program, global: Global, def: &Definition) -> Vec<u8> {
        self.spell(program, global, def, &SecondaryMap::new(), &FxHashMap::default()).0
    }

    fn spell(
        &self,
        program: &Program,
        global: Global,
        def: &Definition,
        merged: &SecondaryMap<Global, Option<Global>>,
        positions: &FxHashMap<Global, usize>,
    ) -> (Vec<u8>, Key) {
        let key = Key { global, vars: Vec::new(), datas: Vec::new() };
        let (layouts, numbers, text) = (&self.layouts, SecondaryMap::new(), Text::default());
        let mut spelling = Spelling { program, def, layouts, merged, positions, numbers, key, text };
        spelling.write((def.inline as u8, machine_type(program, def.ty)));
        spelling.op(&def.op);
        (spelling.text.0, spelling.key)
    }
}

/// A hasher that keeps all that it is given.
#[derive(Default)]
struct Text(Vec<u8>);

impl Hasher for Text {
    fn finish(&self) -> u64 {
        0
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }
}

struct Spelling<'a> {
    program: &'a Program,
    def: &'a Definition,
    layouts: &'a SecondaryMap<Data, usize>,
    merged: &'a SecondaryMap<Global, Option<Global>>,
    positions: &'a FxHashMap<Global, usize>,
    numbers: SecondaryMap<Var, u32>,
    key: Key,
    text: Text,
}

impl Spelling<'_> {
    fn write(&mut self, item: impl Hash) {
        item.hash(&mut self.text);
    }

    fn ty(&mut self, ty: TypeId) {
        // Before the flow stage, what is known to be a value is worth keeping.
        if self.program.stage == Stage::Final { self.write(machine_type(self.program, ty)) } else { self.write(ty) }
    }
}

impl Visit for Spelling<'_> {
    fn atom(&mut self, atom: &Atom) {
        self.write(discriminant(atom));
        match atom {
            Atom::Var(var) => self.jump_target(var),
            Atom::Global(global) => self.code(global),
            Atom::Con(con) => self.con(con),
            Atom::Text(text) | Atom::BigInteger(text) => self.write(text.as_str()),
            literal => self.write(literal),
        }
    }

    fn atoms(&mut self, atoms: &[Atom]) {
        self.write(atoms.len() as u32);
        atoms.iter().for_each(|atom| self.atom(atom));
    }

    fn binder(&mut self, var: &Var) {
        self.numbers[*var] = self.key.vars.len() as u32;
        self.key.vars.push(*var);
        self.ty(self.def.vars[*var].ty);
    }

    fn binders(&mut self, vars: &[Var]) {
        self.write(vars.len() as u32);
        vars.iter().for_each(|var| self.binder(var));
    }

    fn jump_target(&mut self, var: &Var) {
        self.write(self.numbers[*var]);
    }

    fn con(&mut self, con: &Con) {
        let con = &self.program.cons[*con];
        self.key.datas.push(con.data);
        self.write((self.layouts[con.data], con.index));
    }

    fn code(&mut self, global: &Global) {
        self.write(self.positions.get(global).ok_or(self.merged[*global].unwrap_or(*global)));
    }

    fn block(&mut self, block: &Block) {
        self.write(block.stmts.len() as u32);
        self.walk_block(block);
    }

    fn stmt(&mut self, stmt: &Stmt) {
        match stmt {
            Stmt::Let(..) => self.write(0u8),
            Stmt::Rec(bindings) => self.write((1u8, bindings.len())),
            Stmt::Joins(joins) => self.write((2u8, joins.len())),
        }
        self.walk_stmt(stmt);
    }

    fn op(&mut self, op: &Op) {
        self.write(discriminant(op));
        match op {
            Op::Prim(prim, _) => self.write(prim),
            Op::Foreign(foreign, _) => self.write(foreign),
            Op::Field(_, index, _) | Op::Project(index, _) | Op::Inject(index, _) => self.write(index),
            Op::Lambda(lambda) => {
                self.write((lambda.takes_dictionaries, lambda.results.len()));
                lambda.results.iter().for_each(|&ty| self.ty(ty));
            }
            _ => {}
        }
        self.walk_op(op);
    }

    fn call(&mut self, call: &Call) {
        self.write((call.effect, discriminant(&call.convention)));
        if let (Convention::Closure, Atom::Var(callee)) = (call.convention, call.callee) {
            self.write(self.def.vars[callee].ty);
        }
        self.walk_call(call);
    }

    fn tail(&mut self, tail: &Tail) {
        self.write(discriminant(tail));
        match tail {
            Tail::Raise(effect, _) => self.write(effect),
            Tail::Case(case) => {
                let int = |(pattern, _): &(Pattern, Block)| {
                    if let Pattern::Int(value) = *pattern { Some(value) } else { None }
                };
                self.write((Vec::from_iter(case.arms.iter().map(int)), case.default.is_some()));
            }
            _ => {}
        }
        self.walk_tail(tail);
    }
}
