//! Builds one module's IL a statement at a time.

use hsc_il::{
    Atom, Block, Call, Case, Con, Data, DataKind, Definition, Effect, Global, Name, Op, Pattern, Place, Prim, Program,
    SecondaryMap, Stmt, Tail, TypeId, Var, VarInfo, VarTable,
};
use rustc_hash::FxHashMap;

#[derive(Default)]
pub struct Builder {
    pub program: Program,
    /// Given to each variable, call, lambda and delay that is made.
    pub place: Place,
    /// The source language has no thunks, so every variable is typed as a value.
    strict: bool,
    globals: FxHashMap<Name, Global>,
    value_globals: SecondaryMap<Global, bool>,
    datas: FxHashMap<Name, Data>,
    pub(crate) open: OpenDefinition,
}

/// The definition being built.
#[derive(Default)]
pub(crate) struct OpenDefinition {
    /// The name of the globals that are split off from it.
    pub part_name: Name,
    pub vars: VarTable,
    /// The statements so far of the innermost block.
    pub stmts: Vec<Stmt>,
    values: SecondaryMap<Var, bool>,
    pub jumped_to: SecondaryMap<Var, bool>,
}

impl Builder {
    pub fn strict() -> Builder {
        Builder { strict: true, ..Builder::default() }
    }

    /// The global of this name, which is an import until it is defined.
    pub fn global(&mut self, name: Name) -> Global {
        let import = || self.program.globals.push(Definition::new(name, VarTable::new(), Op::Import));
        *self.globals.entry(name).or_insert_with(import)
    }

    /// A global that no other module can name, and that will be defined as a value.
    pub fn private_global(&mut self, name: Name) -> Global {
        let global = self.anonymous_global();
        self.program.globals[global].name = name;
        self.assume_value(global.into());
        global
    }

    /// A global to be defined, which is a part of the one being defined now.
    pub fn anonymous_global(&mut self) -> Global {
        self.program.globals.push(Definition::new(self.open.part_name, VarTable::new(), Op::Import))
    }

    pub fn find_data(&self, name: Name) -> Option<Data> {
        self.datas.get(&name).copied()
    }

    pub fn add_data(&mut self, name: Name, kind: DataKind, cons: Vec<(Name, Vec<TypeId>)>) -> Data {
        let data = self.program.add_data(name, kind, cons);
        self.datas.insert(name, data);
        data
    }

    /// The one constructor of a data type, which has the same name.
    pub fn product(&mut self, name: Name, kind: DataKind, fields: Vec<TypeId>) -> Con {
        let data = self.find_data(name).unwrap_or_else(|| self.add_data(name, kind, vec![(name, fields)]));
        self.con(data, 0)
    }

    pub fn con(&self, data: Data, index: usize) -> Con {
        self.program.datas[data].cons[index]
    }

    /// The type of a variable about which nothing more is known.
    pub fn plain_type(&self) -> TypeId {
        if self.strict { TypeId::VALUE } else { TypeId::ANY }
    }

    pub fn var(&mut self, name: Name) -> Var {
        self.open.vars.push(VarInfo { name, ty: self.plain_type(), place: self.place })
    }

    pub fn temporary(&mut self) -> Var {
        self.var(Name::default())
    }

    /// Names an atom after a source variable, unless it has a name.
    pub fn suggest_name(&mut self, atom: Atom, name: Name) {
        if let Some(info) = atom.as_var().map(|var| &mut self.open.vars[var]).filter(|info| info.name.is_empty()) {
            info.name = name;
        }
    }

    pub fn is_value(&self, atom: Atom) -> bool {
        match atom {
            Atom::Var(var) => self.strict || self.open.values[var],
            Atom::Global(global) => self.strict || self.value_globals[global],
            _ => true,
        }
    }

    /// Promises that a variable or global is bound, or will be, by an operation that yields a value.
    pub fn assume_value(&mut self, atom: Atom) {
        match atom {
            Atom::Var(var) => self.open.values[var] = true,
            Atom::Global(global) => self.value_globals[global] = true,
            _ => {}
        }
    }

    pub fn push(&mut self, stmt: Stmt) {
        self.open.stmts.push(stmt);
    }

    /// Runs an operation that has one result.
    pub fn bind(&mut self, op: Op) -> Atom {
        let var = self.temporary();
        self.bind_to(var, op);
        var.into()
    }

    pub fn bind_to(&mut self, var: Var, op: Op) {
        self.open.values[var] = self.yields_value(&op);
        self.push(Stmt::bind(var, op));
    }

    fn yields_value(&self, op: &Op) -> bool {
        match op {
            Op::Force(_) | Op::Construct(..) | Op::Lambda(_) | Op::Foreign(..) => true,
            Op::Copy(atom) | Op::Narrow(atom) => self.is_value(*atom),
            Op::Call(call) => call.effect == Effect::Pure,
            Op::Prim(prim, _) => prim.info().results.iter().all(|result| result.is_value()),
            Op::Field(con, index, _) => self.program.cons[*con].fields[*index as usize] == TypeId::VALUE,
            _ => false,
        }
    }

    /// Binds allocations that may refer to each other, in groups that are as small as possible.
    pub fn bind_recursive(&mut self, bindings: Vec<(Var, Op)>) {
        let positions: FxHashMap<Var, usize> = bindings.iter().map(|(var, _)| *var).zip(0..).collect();
        let used_by = |op: &Op| Vec::from_iter(op.free_vars().iter().filter_map(|used| positions.get(used).copied()));
        let uses = Vec::from_iter(bindings.iter().map(|(_, op)| used_by(op)));
        let mut bindings: Vec<_> = bindings.into_iter().map(Some).collect();
        for component in hsc_graph::components(0..uses.len(), |member| uses[member].iter().copied()) {
            let is_cyclic = component.len() > 1 || uses[component[0]].contains(&component[0]);
            let group: Vec<_> = component.iter().filter_map(|&member| bindings[member].take()).collect();
            for (var, op) in &group {
                self.open.values[*var] = self.yields_value(op);
            }
            if is_cyclic {
                self.push(Stmt::Rec(group));
            } else {
                self.open.stmts.extend(group.into_iter().map(|(var, op)| Stmt::bind(var, op)));
            }
        }
    }

    pub fn force(&mut self, atom: Atom) -> Atom {
        if self.is_value(atom) { atom } else { self.bind(Op::Force(atom)) }
    }

    pub fn prim(&mut self, prim: Prim, args: Vec<Atom>) -> Atom {
        self.bind(Op::Prim(prim, args))
    }

    /// Runs an operation that has no result.
    pub fn effect(&mut self, op: Op) {
        self.push(Stmt::Let(Default::default(), op));
    }

    /// Performs a function, and yields whether that raised, what it returned and what it raised.
    pub fn attempt(&mut self, function: Atom) -> (Atom, Atom, Atom) {
        let [raised, result, exception] = [(); 3].map(|()| self.temporary());
        self.push(Stmt::Let([raised, result, exception].into_iter().collect(), Op::Try(function)));
        self.assume_value(raised.into());
        (raised.into(), result.into(), exception.into())
    }

    /// Data that holds no variable is built once, as a global.
    pub fn construct(&mut self, con: Con, args: Vec<Atom>) -> Atom {
        if args.is_empty() {
            return Atom::Con(con);
        }
        if args.iter().any(|arg| arg.as_var().is_some()) {
            return self.bind(Op::Construct(con, args));
        }
        let global = self.anonymous_global();
        self.program.globals[global].op = Op::Construct(con, args);
        self.assume_value(global.into());
        global.into()
    }

    /// Whether the fields of a value can be read without a `case`.
    pub fn needs_no_test(&self, con: Con) -> bool {
        let data = self.program.data_of(con);
        data.cons.len() == 1 && data.kind != DataKind::Refining
    }

    pub fn field(&mut self, con: Con, index: usize, subject: Atom) -> Atom {
        self.bind(Op::Field(con, index as u32, subject))
    }

    /// A call, whose callee is forced first.
    pub fn call(&mut self, callee: Atom, args: Vec<Atom>, effect: Effect) -> Call {
        Call::new(self.force(callee), args, effect, self.place)
    }

    /// Ends a block with the value of an atom.
    pub fn yield_value(&mut self, atom: Atom) -> Tail {
        Tail::Return(vec![self.force(atom)])
    }

    /// Chooses on an int that is 0 or 1.
    pub fn branch(condition: Atom, if_true: Block, if_false: Block) -> Tail {
        let arms = vec![(Pattern::Int(0), if_false)];
        Tail::Case(Box::new(Case { subject: condition, arms, default: Some(if_true) }))
    }

    /// Continues the current block with another.
    pub fn splice(&mut self, block: Block) -> Tail {
        self.open.stmts.extend(block.stmts);
        block.tail
    }

    /// Runs a block in the middle of the current one, and yields what it returns.
    pub fn run(&mut self, block: Block) -> Atom {
        // A join point is bound only if something jumps to it, so a block that has any ends in a case or a jump.
        match block.tail {
            Tail::Return(atoms) => {
                self.append(block.stmts);
                atoms[0]
            }
            Tail::Call(call) => {
                self.append(block.stmts);
                self.bind(Op::Call(call))
            }
            _ => self.bind(Op::Block(Box::new(block))),
        }
    }

    /// In `a + b + c + ..` each level comes first in the next, and so is not copied again.
    fn append(&mut self, stmts: Vec<Stmt>) {
        if self.open.stmts.is_empty() {
            self.open.stmts = stmts;
        } else {
            self.open.stmts.extend(stmts);
        }
    }
}
