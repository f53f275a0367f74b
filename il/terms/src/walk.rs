//! Generic traversals, so that a pass spells out only the forms that it treats specially.

use crate::{Atom, Block, Con, Convention, Global, Op, Pattern, SecondaryMap, Site, Stmt, Tail, Var};
use rustc_hash::FxHashSet;

/// Defines a visitor trait twice, over shared and over mutable references.
macro_rules! visitor {
    ($(#[$doc:meta])* $name:ident $($mut:ident)?) => {
        $(#[$doc])*
        ///
        /// Override a method to see that kind of node, and call its `walk_` twin to go on beneath it. A binder is
        /// visited before any of its uses.
        pub trait $name {
            fn atom(&mut self, _atom: &$($mut)? Atom) {}
            fn binder(&mut self, _var: &$($mut)? Var) {}
            fn jump_target(&mut self, _join: &$($mut)? Var) {}
            /// A constructor named other than as an atom.
            fn con(&mut self, _con: &$($mut)? Con) {}
            /// A global named as the code of a closure.
            fn code(&mut self, _code: &$($mut)? Global) {}

            fn block(&mut self, block: &$($mut)? Block) {
                self.walk_block(block);
            }

            fn stmt(&mut self, stmt: &$($mut)? Stmt) {
                self.walk_stmt(stmt);
            }

            fn op(&mut self, op: &$($mut)? Op) {
                self.walk_op(op);
            }

            fn tail(&mut self, tail: &$($mut)? Tail) {
                self.walk_tail(tail);
            }

            fn call(&mut self, call: &$($mut)? crate::Call) {
                self.walk_call(call);
            }

            fn atoms(&mut self, atoms: &$($mut)? [Atom]) {
                for atom in atoms {
                    self.atom(atom);
                }
            }

            fn binders(&mut self, vars: &$($mut)? [Var]) {
                for var in vars {
                    self.binder(var);
                }
            }

            fn walk_block(&mut self, block: &$($mut)? Block) {
                for stmt in &$($mut)? block.stmts {
                    self.stmt(stmt);
                }
                self.tail(&$($mut)? block.tail);
            }

            fn walk_stmt(&mut self, stmt: &$($mut)? Stmt) {
                match stmt {
                    Stmt::Let(vars, op) => {
                        self.op(op);
                        self.binders(vars);
                    }
                    Stmt::Rec(bindings) => {
                        for (var, _) in &$($mut)? *bindings {
                            self.binder(var);
                        }
                        for (_, op) in bindings {
                            self.op(op);
                        }
                    }
                    Stmt::Joins(joins) => {
                        for join in &$($mut)? *joins {
                            self.binder(&$($mut)? join.name);
                        }
                        for join in joins {
                            self.binders(&$($mut)? join.params);
                            self.block(&$($mut)? join.body);
                        }
                    }
                }
            }

            fn walk_op(&mut self, op: &$($mut)? Op) {
                match op {
                    Op::Copy(atom)
                    | Op::Force(atom)
                    | Op::Narrow(atom)
                    | Op::Try(atom)
                    | Op::Coerce(atom)
                    | Op::Project(_, atom)
                    | Op::Inject(_, atom) => self.atom(atom),
                    Op::Call(call) => self.call(call),
                    Op::Prim(_, args) | Op::Foreign(_, args) | Op::Bundle(args) => self.atoms(args),
                    Op::Construct(con, args) => {
                        self.con(con);
                        self.atoms(args);
                    }
                    Op::Field(con, _, atom) => {
                        self.con(con);
                        self.atom(atom);
                    }
                    Op::Lambda(lambda) => {
                        self.binders(&$($mut)? lambda.captures);
                        self.binders(&$($mut)? lambda.params);
                        self.block(&$($mut)? lambda.body);
                    }
                    Op::Delay(delay) => {
                        self.binders(&$($mut)? delay.captures);
                        self.block(&$($mut)? delay.body);
                    }
                    Op::Block(block) => self.block(block),
                    Op::Close(code, args) => {
                        self.code(code);
                        self.atoms(args);
                    }
                    Op::Import => {}
                }
            }

            fn walk_call(&mut self, call: &$($mut)? crate::Call) {
                if let Convention::Known(code) = &$($mut)? call.convention {
                    self.code(code);
                }
                self.atom(&$($mut)? call.callee);
                self.atoms(&$($mut)? call.args);
            }

            fn walk_tail(&mut self, tail: &$($mut)? Tail) {
                match tail {
                    Tail::Return(atoms) => self.atoms(atoms),
                    Tail::Call(call) => self.call(call),
                    Tail::Jump(join, args) => {
                        self.jump_target(join);
                        self.atoms(args);
                    }
                    Tail::Case(case) => {
                        self.atom(&$($mut)? case.subject);
                        for (pattern, body) in &$($mut)? case.arms {
                            if let Pattern::Con(con) = pattern {
                                self.con(con);
                            }
                            self.block(body);
                        }
                        if let Some(default) = &$($mut)? case.default {
                            self.block(default);
                        }
                    }
                    Tail::Dispatch(subject, arms) => {
                        self.atom(subject);
                        for (var, body) in arms {
                            self.binder(var);
                            self.block(body);
                        }
                    }
                    Tail::Raise(_, atom) => self.atom(atom),
                    Tail::Unreachable => {}
                }
            }
        }
    };
}

visitor!(
    /// Reads a term.
    Visit
);
visitor!(
    /// Changes a term in place.
    VisitMut mut
);

/// Adapts a closure to visit every atom.
pub struct EachAtom<F>(pub F);

impl<F: FnMut(Atom)> Visit for EachAtom<F> {
    fn atom(&mut self, atom: &Atom) {
        (self.0)(*atom);
    }
}

/// Adapts a closure to replace every atom.
pub struct MapAtoms<F>(pub F);

impl<F: FnMut(Atom) -> Atom> VisitMut for MapAtoms<F> {
    fn atom(&mut self, atom: &mut Atom) {
        *atom = (self.0)(*atom);
    }
}

/// Collects the variables that the visited terms use without binding, in order of first use.
#[derive(Default)]
pub struct FreeVars {
    seen: FxHashSet<Var>,
    pub free: Vec<Var>,
}

impl Visit for FreeVars {
    fn atom(&mut self, atom: &Atom) {
        self.free.extend(atom.as_var().filter(|&var| self.seen.insert(var)));
    }

    fn binder(&mut self, var: &Var) {
        self.seen.insert(*var);
    }
}

struct EachGlobal<F>(F);

impl<F: FnMut(Global)> Visit for EachGlobal<F> {
    fn atom(&mut self, atom: &Atom) {
        if let Atom::Global(global) = atom {
            (self.0)(*global);
        }
    }

    fn code(&mut self, code: &Global) {
        (self.0)(*code);
    }
}

impl Op {
    pub fn free_vars(&self) -> Vec<Var> {
        let mut vars = FreeVars::default();
        vars.op(self);
        vars.free
    }

    /// How often each variable is an operand.
    pub fn use_counts(&self) -> SecondaryMap<Var, u32> {
        let mut counts = SecondaryMap::<Var, u32>::new();
        let count = |atom: Atom| {
            if let Atom::Var(var) = atom {
                counts[var] += 1;
            }
        };
        EachAtom(count).op(self);
        counts
    }

    /// The site of a lambda or a delay.
    pub fn site(&self) -> Option<Site> {
        match self {
            Op::Lambda(lambda) => Some(lambda.site),
            Op::Delay(delay) => Some(delay.site),
            _ => None,
        }
    }

    /// Visits each mention of a global, as an atom or as code.
    pub fn each_global(&self, visit: impl FnMut(Global)) {
        EachGlobal(visit).op(self);
    }
}

impl crate::Case {
    pub fn blocks(&self) -> impl Iterator<Item = &Block> {
        self.arms.iter().map(|(_, body)| body).chain(&self.default)
    }

    pub fn blocks_mut(&mut self) -> impl Iterator<Item = &mut Block> {
        self.arms.iter_mut().map(|(_, body)| body).chain(&mut self.default)
    }
}

impl Block {
    /// Offers each of this block's own calls to `prepare`, with the statements before it, to add to.
    pub fn insert_before_calls(&mut self, mut prepare: impl FnMut(&mut crate::Call, &mut Vec<Stmt>)) {
        for mut stmt in std::mem::take(&mut self.stmts) {
            if let Stmt::Let(_, Op::Call(call)) = &mut stmt {
                prepare(call, &mut self.stmts);
            }
            self.stmts.push(stmt);
        }
        if let Tail::Call(call) = &mut self.tail {
            prepare(call, &mut self.stmts);
        }
    }
}
