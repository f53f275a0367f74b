//! Small tools for rewriting typed terms.

use hsc_il::types::Type;
use hsc_il::{
    Atom, Block, Con, Constructor, Data, DataKind, DataType, Definition, Global, Join, Name, Op, Program, Rep, Stmt,
    Tail, TypeId, Types, Var, VarInfo, VarTable, Vars, VisitMut,
};
use rustc_hash::FxHashMap;

pub fn fresh(vars: &mut VarTable, ty: TypeId) -> Var {
    vars.push(VarInfo { ty, ..VarInfo::default() })
}

/// Rewrites each definition that there now is, with the rest of the program at hand. Meanwhile the definition has
/// only its name and its type.
pub fn each_definition(program: &mut Program, mut rewrite: impl FnMut(&mut Program, Global, &mut VarTable, &mut Op)) {
    for global in program.globals.keys() {
        let def = &mut program.globals[global];
        let (mut vars, mut op) = (std::mem::take(&mut def.vars), std::mem::replace(&mut def.op, Op::Import));
        rewrite(program, global, &mut vars, &mut op);
        let def = &mut program.globals[global];
        (def.vars, def.op) = (vars, op);
    }
}

pub fn define(program: &mut Program, name: Name, ty: TypeId, vars: VarTable, op: Op) -> Global {
    program.globals.push(Definition { ty, ..Definition::new(name, vars, op) })
}

/// The type of a variable or global. A literal has none, as it takes that of its position.
pub fn type_of(program: &Program, vars: &VarTable, atom: Atom) -> Option<TypeId> {
    match atom {
        Atom::Var(var) => Some(vars[var].ty),
        Atom::Global(global) => Some(program.globals[global].ty),
        _ => None,
    }
}

/// Declares a data type whose values are words even if no constructor has fields.
pub fn declare_data(program: &mut Program, name: Name, cons: Vec<(Name, Vec<TypeId>)>) -> (Data, Vec<Con>) {
    let data = program.datas.next_key();
    let declare = |(index, (name, fields))| program.cons.push(Constructor { name, data, index, fields });
    let cons: Vec<Con> = (0..).zip(cons).map(declare).collect();
    program.datas.push(DataType { name, cons: cons.clone(), kind: DataKind::Plain, is_enumeration: false });
    (data, cons)
}

pub fn construct(con: Con, args: Vec<Atom>) -> Op {
    if args.is_empty() { Op::Copy(Atom::Con(con)) } else { Op::Construct(con, args) }
}

/// Finds or makes the types of boxed scalars.
#[derive(Default)]
pub struct Boxes(FxHashMap<TypeId, TypeId>);

impl Boxes {
    pub fn as_word(&mut self, types: &mut Types, ty: TypeId) -> TypeId {
        if matches!(types.rep(ty), Rep::Word | Rep::Code) {
            return ty;
        }
        *self.0.entry(ty).or_insert_with(|| {
            let boxed = Type::Word(vec![ty]);
            let known = types.nodes.iter().find_map(|(id, node)| (*node == boxed).then_some(id));
            known.unwrap_or_else(|| types.nodes.push(boxed))
        })
    }
}

/// Moves a term's variables to another table.
pub struct Rename<'a> {
    from: &'a VarTable,
    to: &'a mut VarTable,
    names: FxHashMap<Var, Var>,
    /// The old and new name of each variable that was used without being bound, in order of first use.
    pub free: Vec<(Var, Var)>,
}

impl<'a> Rename<'a> {
    pub fn new(from: &'a VarTable, to: &'a mut VarTable) -> Rename<'a> {
        Rename { from, to, names: FxHashMap::default(), free: Vec::new() }
    }
}

impl VisitMut for Rename<'_> {
    fn binder(&mut self, var: &mut Var) {
        let new = self.to.push(self.from[*var]);
        self.names.insert(std::mem::replace(var, new), new);
    }

    fn jump_target(&mut self, join: &mut Var) {
        *join = self.names[join];
    }

    fn atom(&mut self, atom: &mut Atom) {
        let Atom::Var(var) = atom else { return };
        let old = *var;
        match self.names.get(var) {
            Some(&new) => *var = new,
            None => {
                self.binder(var);
                self.free.push((old, *var));
            }
        }
    }
}

/// Builds a block from its end towards its start.
pub struct Backwards {
    reversed: Vec<Stmt>,
    tail: Tail,
}

impl Backwards {
    /// Takes a block apart: a builder that has its tail, and its statements from the last to the first.
    pub fn open(block: &mut Block) -> (Backwards, impl Iterator<Item = Stmt> + use<>) {
        let Block { stmts, tail } = std::mem::take(block);
        (Backwards { reversed: Vec::new(), tail }, stmts.into_iter().rev())
    }

    pub fn prepend(&mut self, stmt: Stmt) {
        self.reversed.push(stmt);
    }

    /// Prepends a statement. Each allocation for which `member` gives an index and a type gets a new variable of that
    /// type, and the old variable is bound to its injection.
    pub fn prepend_injected(
        &mut self,
        mut stmt: Stmt,
        vars: &mut VarTable,
        member: impl Fn(&VarTable, &mut Op) -> Option<(u32, TypeId)>,
    ) {
        let mut inject = |var: &mut Var, op: &mut Op| {
            let (index, ty) = member(vars, op)?;
            let inner = vars.push(VarInfo { ty, ..vars[*var] });
            Some((std::mem::replace(var, inner), Op::Inject(index, inner.into())))
        };
        match &mut stmt {
            Stmt::Let(bound, op) if op.is_allocation() => {
                self.reversed.extend(inject(&mut bound[0], op).map(|(var, op)| Stmt::bind(var, op)));
            }
            Stmt::Rec(bindings) => {
                let injections: Vec<_> = bindings.iter_mut().filter_map(|(var, op)| inject(var, op)).collect();
                bindings.extend(injections);
            }
            _ => {}
        }
        self.prepend(stmt);
    }

    /// Runs `body` first, and binds what it returns.
    pub fn prepend_block(&mut self, results: Vars, mut body: Block, vars: &mut VarTable) {
        let name = fresh(vars, TypeId::NEVER);
        ReturnTo { join: name, results: results.iter().map(|&var| vars[var].ty).collect(), vars }.block(&mut body);
        let after = std::mem::replace(self, Backwards { reversed: body.stmts, tail: body.tail }).finish();
        self.reversed.reverse();
        self.prepend(Stmt::Joins(vec![Join { name, params: results.into_vec(), body: after }]));
    }

    pub fn finish(mut self) -> Block {
        self.reversed.reverse();
        Block::new(self.reversed, self.tail)
    }
}

/// Makes a body jump to a join point instead of returning.
struct ReturnTo<'a> {
    join: Var,
    results: Vec<TypeId>,
    vars: &'a mut VarTable,
}

impl VisitMut for ReturnTo<'_> {
    fn op(&mut self, _: &mut Op) {}

    fn block(&mut self, block: &mut Block) {
        self.walk_block(block);
        block.tail = match std::mem::replace(&mut block.tail, Tail::Unreachable) {
            Tail::Return(atoms) => Tail::Jump(self.join, atoms),
            Tail::Call(call) => {
                let results: Vars = self.results.iter().map(|&ty| fresh(self.vars, ty)).collect();
                let atoms = results.iter().copied().map(Atom::Var).collect();
                block.stmts.push(Stmt::Let(results, Op::Call(call)));
                Tail::Jump(self.join, atoms)
            }
            other => other,
        };
    }
}
