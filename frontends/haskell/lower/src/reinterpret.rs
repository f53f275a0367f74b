//! Gives `unsafeCoerce` what GHC's layouts let programs assume, once the whole program is linked.
//!
//! The optimiser takes a value of one data type never to be matched as another. That is not so in a program that
//! reaches the public `unsafeCoerce`, so there the data types of one shape become one type, and a dictionary of one
//! field becomes that field. The library's own casts keep a value's type, and do not set this off.

use hsc_il::{
    Atom, Block, Con, Data, DataKind, Op, Place, Program, SecondaryMap, Stmt, Tail, TypeId, Var, VarInfo, VarTable,
    VisitMut,
};
use rustc_hash::{FxHashMap, FxHashSet};

const PUBLIC_COERCION: &str = "Unsafe.Coerce.unsafeCoerce";

pub fn allow_reinterpretation(program: &mut Program) {
    if program.globals.values().any(|def| def.name == PUBLIC_COERCION) {
        unwrap_dictionaries(program);
        merge_shapes(program);
    }
}

/// Rewrites each definition, with the rest of the program at hand.
fn each_definition(program: &mut Program, mut rewrite: impl FnMut(&Program, &mut VarTable, &mut Op)) {
    let mut globals = std::mem::take(&mut program.globals);
    globals.values_mut().for_each(|def| rewrite(program, &mut def.vars, &mut def.op));
    program.globals = globals;
}

fn merge_shapes(program: &mut Program) {
    let declared = program.cons.clone();
    let (mut first_of_shape, mut merged) = (FxHashMap::<_, Data>::default(), FxHashMap::default());
    for data in program.datas.keys() {
        let own = program.datas[data].clone();
        if own.is_enumeration {
            continue;
        }
        let arities = Vec::from_iter(own.cons.iter().map(|&con| declared[con].fields.len()));
        let kept =
            &mut program.datas[*first_of_shape.entry((own.kind == DataKind::Dictionary, arities)).or_insert(data)];
        if own.kind == DataKind::Refining {
            kept.kind = DataKind::Refining;
        }
        for (&con, &twin) in own.cons.iter().zip(&kept.cons) {
            merged.insert(con, twin);
            let fields = program.cons[twin].fields.iter_mut().zip(&declared[con].fields);
            fields.filter(|(_, own)| **own == TypeId::ANY).for_each(|(ty, _)| *ty = TypeId::ANY);
        }
    }
    let is_strict = |con: Con, index: u32| declared[con].fields[index as usize] == TypeId::VALUE;
    each_definition(program, |_, vars, op| Merge { merged: &merged, is_strict: &is_strict, vars }.op(op));
}

struct Merge<'a> {
    merged: &'a FxHashMap<Con, Con>,
    /// As the field was declared.
    is_strict: &'a dyn Fn(Con, u32) -> bool,
    vars: &'a mut VarTable,
}

impl VisitMut for Merge<'_> {
    fn atom(&mut self, atom: &mut Atom) {
        if let Atom::Con(con) = atom {
            self.con(con);
        }
    }

    fn con(&mut self, con: &mut Con) {
        *con = self.merged.get(con).copied().unwrap_or(*con);
    }

    /// A strict field may now have been filled as a lazy one.
    fn block(&mut self, block: &mut Block) {
        for stmt in std::mem::take(&mut block.stmts) {
            match stmt {
                Stmt::Let(bound, op @ Op::Field(con, index, _)) if (self.is_strict)(con, index) => {
                    let lazy = self.vars.push(VarInfo::default());
                    block.stmts.extend([Stmt::bind(lazy, op), Stmt::Let(bound, Op::Force(lazy.into()))]);
                }
                other => block.stmts.push(other),
            }
        }
        self.walk_block(block);
    }
}

fn is_wrapper(program: &Program, con: Con) -> bool {
    program.data_of(con).kind == DataKind::Dictionary && program.cons[con].fields.len() == 1
}

fn unwrap_dictionaries(program: &mut Program) {
    let is_wrapping = |op: &Op| matches!(op, Op::Construct(con, _) if is_wrapper(program, *con));
    let globals: FxHashSet<Atom> =
        program.globals.iter().filter(|(_, def)| is_wrapping(&def.op)).map(|(global, _)| global.into()).collect();
    for global in globals.iter().filter_map(|atom| atom.as_global()) {
        program.globals[global].ty = TypeId::ANY;
    }
    each_definition(program, |program, vars, op| {
        let mut unwrap = Unwrap { program, globals: &globals, locals: SecondaryMap::new(), vars };
        unwrap.delay(op);
        unwrap.op(op);
    });
}

/// A method is lazy, so what was a dictionary, and therefore a value, is now a thunk.
struct Unwrap<'a> {
    program: &'a Program,
    globals: &'a FxHashSet<Atom>,
    locals: SecondaryMap<Var, bool>,
    vars: &'a mut VarTable,
}

impl Unwrap<'_> {
    fn has_become_lazy(&self, atom: Atom) -> bool {
        atom.as_var().map_or_else(|| self.globals.contains(&atom), |var| self.locals[var])
    }

    fn forcing(&mut self, atom: Atom) -> Block {
        let value = self.vars.push(VarInfo::default());
        Block::new(vec![Stmt::bind(value, Op::Force(atom))], Tail::Return(vec![value.into()]))
    }

    /// Replaces the building of a dictionary, and says whether this was one.
    fn delay(&mut self, op: &mut Op) -> bool {
        let method = match op {
            Op::Construct(con, fields) if is_wrapper(self.program, *con) => fields[0],
            _ => return false,
        };
        *op = Op::delay(self.forcing(method), Place::default());
        true
    }

    fn binding(&mut self, var: Var, op: &mut Op) {
        if let Op::Field(con, _, dictionary) = *op
            && is_wrapper(self.program, con)
        {
            *op = Op::Copy(dictionary);
        }
        if self.delay(op) || matches!(*op, Op::Copy(atom) if self.has_become_lazy(atom)) {
            self.locals[var] = true;
            self.vars[var].ty = TypeId::ANY;
        }
    }
}

impl VisitMut for Unwrap<'_> {
    fn stmt(&mut self, stmt: &mut Stmt) {
        match stmt {
            Stmt::Let(vars, op) if vars.len() == 1 => self.binding(vars[0], op),
            Stmt::Rec(bindings) => bindings.iter_mut().for_each(|(var, op)| self.binding(*var, op)),
            _ => {}
        }
        self.walk_stmt(stmt);
    }

    fn block(&mut self, block: &mut Block) {
        self.walk_block(block);
        if let Tail::Return(atoms) = &block.tail
            && let [atom] = atoms[..]
            && self.has_become_lazy(atom)
        {
            let forcing = self.forcing(atom);
            block.stmts.extend(forcing.stmts);
            block.tail = forcing.tail;
        }
    }
}
