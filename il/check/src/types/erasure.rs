//! Tests that two terms erase to the same untyped one.
//!
//! Erasure forgets types, labels, conventions, the webs of constructors, forces, and whatever only changes a type.
//! Code that one copy cannot reach is left out of it, and agrees with anything.

use hsc_il::{Atom, Block, Call, Case, Con, Global, Join, Name, Op, Pattern, Program, Stmt, Tail, Var};
use rustc_hash::FxHashMap;

pub struct Erasure<'a> {
    program: &'a Program,
    /// The global virtual tuple that each copy is part of.
    tuples: FxHashMap<Global, Global>,
}

impl<'a> Erasure<'a> {
    pub fn new(program: &'a Program) -> Erasure<'a> {
        let mut tuples = FxHashMap::default();
        for (tuple, def) in &program.globals {
            if let Op::Bundle(parts) = &def.op {
                tuples.extend(parts.iter().filter_map(|part| Some((part.as_global()?, tuple))));
            }
        }
        Erasure { program, tuples }
    }

    pub fn same_parts(&self, left: Atom, right: Atom, allocations: &FxHashMap<Var, &'a Op>) -> bool {
        let definition = |atom| match atom {
            Atom::Global(global) => Some(&self.program.globals[global].op),
            Atom::Var(var) => allocations.get(&var).copied(),
            _ => None,
        };
        left == right || definition(left).zip(definition(right)).is_some_and(|(l, r)| self.comparison().op(l, r))
    }

    pub fn same_arms(&self, left: &'a (Var, Block), right: &'a (Var, Block)) -> bool {
        self.comparison().body(&[left.0], &left.1, &[right.0], &right.1)
    }

    fn comparison(&self) -> Comparison<'_, 'a> {
        Comparison { erasure: self, sides: Default::default(), bound: 0 }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Erased {
    Atom(Atom),
    Con(Name),
    Bound(u32),
}

#[derive(Default)]
struct Side<'a> {
    vars: FxHashMap<Var, Erased>,
    /// The join points that nothing has jumped to yet.
    joins: FxHashMap<Var, &'a Join>,
}

const LEFT: usize = 0;
const RIGHT: usize = 1;

struct Comparison<'e, 'a> {
    erasure: &'e Erasure<'a>,
    sides: [Side<'a>; 2],
    bound: u32,
}

impl<'a> Comparison<'_, 'a> {
    fn erase(&self, side: usize, atom: Atom) -> Erased {
        match atom {
            Atom::Var(var) => self.sides[side].vars.get(&var).copied().unwrap_or(Erased::Atom(atom)),
            Atom::Global(global) => Erased::Atom(self.erasure.tuples.get(&global).map_or(atom, |&it| it.into())),
            Atom::Con(con) => Erased::Con(self.erasure.program.cons[con].name),
            _ => Erased::Atom(atom),
        }
    }

    fn atom(&self, left: Atom, right: Atom) -> bool {
        self.erase(LEFT, left) == self.erase(RIGHT, right)
    }

    fn atoms(&self, lefts: &[Atom], rights: &[Atom]) -> bool {
        lefts.len() == rights.len() && lefts.iter().zip(rights).all(|(&left, &right)| self.atom(left, right))
    }

    fn con(&self, left: Con, right: Con) -> bool {
        self.atom(Atom::Con(left), Atom::Con(right))
    }

    fn bind(&mut self, lefts: &[Var], rights: &[Var]) -> bool {
        for (&left, &right) in lefts.iter().zip(rights) {
            self.bound += 1;
            self.sides[LEFT].vars.insert(left, Erased::Bound(self.bound));
            self.sides[RIGHT].vars.insert(right, Erased::Bound(self.bound));
        }
        lefts.len() == rights.len()
    }

    fn body(&mut self, left_params: &[Var], left: &'a Block, right_params: &[Var], right: &'a Block) -> bool {
        self.bind(left_params, right_params) && self.block(left, right)
    }

    /// The next statement that erasure keeps.
    fn next(&mut self, side: usize, stmts: &mut std::slice::Iter<'a, Stmt>) -> Option<&'a Stmt> {
        loop {
            match stmts.next()? {
                Stmt::Let(
                    vars,
                    Op::Copy(atom)
                    | Op::Force(atom)
                    | Op::Narrow(atom)
                    | Op::Coerce(atom)
                    | Op::Project(_, atom)
                    | Op::Inject(_, atom),
                ) => {
                    let erased = self.erase(side, *atom);
                    self.sides[side].vars.insert(vars[0], erased);
                }
                Stmt::Joins(joins) => self.sides[side].joins.extend(joins.iter().map(|join| (join.name, join))),
                kept => return Some(kept),
            }
        }
    }

    fn block(&mut self, left: &'a Block, right: &'a Block) -> bool {
        let (mut lefts, mut rights) = (left.stmts.iter(), right.stmts.iter());
        loop {
            let ends = |block: &Block| block.tail == Tail::Unreachable;
            let agree = match (self.next(LEFT, &mut lefts), self.next(RIGHT, &mut rights)) {
                (None, _) if ends(left) => return true,
                (_, None) if ends(right) => return true,
                (None, None) => return self.tail(&left.tail, &right.tail),
                (Some(Stmt::Let(_, Op::Call(call))), None) => {
                    return ends(left) && matches!(&right.tail, Tail::Call(other) if self.call(call, other, true));
                }
                (None, Some(Stmt::Let(_, Op::Call(call)))) => {
                    return ends(right) && matches!(&left.tail, Tail::Call(other) if self.call(other, call, true));
                }
                (Some(Stmt::Let(left_vars, Op::Call(one))), Some(Stmt::Let(right_vars, Op::Call(other)))) => {
                    self.call(one, other, ends(left) || ends(right)) && self.bind(left_vars, right_vars)
                }
                (Some(Stmt::Let(left_vars, one)), Some(Stmt::Let(right_vars, other))) => {
                    self.op(one, other) && self.bind(left_vars, right_vars)
                }
                (Some(Stmt::Rec(ones)), Some(Stmt::Rec(others))) => {
                    let vars = |bindings: &[(Var, Op)]| bindings.iter().map(|(var, _)| *var).collect::<Vec<_>>();
                    self.bind(&vars(ones), &vars(others)) && ones.iter().zip(others).all(|(l, r)| self.op(&l.1, &r.1))
                }
                _ => false,
            };
            if !agree {
                return false;
            }
        }
    }

    /// A call that never returns may have lost the arguments that its result would have taken.
    fn call(&self, left: &Call, right: &Call, may_be_cut: bool) -> bool {
        let shared = left.args.len().min(right.args.len());
        (may_be_cut || left.args.len() == right.args.len())
            && self.atom(left.callee, right.callee)
            && self.atoms(&left.args[..shared], &right.args[..shared])
    }

    fn op(&mut self, left: &'a Op, right: &'a Op) -> bool {
        match (left, right) {
            (Op::Try(l), Op::Try(r)) => self.atom(*l, *r),
            (Op::Prim(l, ls), Op::Prim(r, rs)) => l == r && self.atoms(ls, rs),
            (Op::Foreign(l, ls), Op::Foreign(r, rs)) => l == r && self.atoms(ls, rs),
            (Op::Construct(l, ls), Op::Construct(r, rs)) => self.con(*l, *r) && self.atoms(ls, rs),
            (Op::Field(l, i, x), Op::Field(r, j, y)) => self.con(*l, *r) && i == j && self.atom(*x, *y),
            (Op::Lambda(l), Op::Lambda(r)) => self.body(&l.params, &l.body, &r.params, &r.body),
            (Op::Delay(l), Op::Delay(r)) => self.block(&l.body, &r.body),
            (Op::Bundle(_), Op::Bundle(_)) => true,
            _ => false,
        }
    }

    fn tail(&mut self, left: &'a Tail, right: &'a Tail) -> bool {
        match (left, right) {
            (Tail::Return(ls), Tail::Return(rs)) => self.atoms(ls, rs),
            (Tail::Call(l), Tail::Call(r)) => self.call(l, r, false),
            (Tail::Raise(_, l), Tail::Raise(_, r)) => self.atom(*l, *r),
            (Tail::Jump(l, ls), Tail::Jump(r, rs)) => self.atoms(ls, rs) && self.jump(*l, *r),
            (Tail::Case(l), Tail::Case(r)) => self.case(l, r),
            (Tail::Dispatch(l, ls), Tail::Dispatch(r, rs)) => {
                self.atom(*l, *r) && ls.iter().zip(rs).all(|(l, r)| self.body(&[l.0], &l.1, &[r.0], &r.1))
            }
            _ => false,
        }
    }

    /// Join points are compared at the first jump to them.
    fn jump(&mut self, left: Var, right: Var) -> bool {
        match (self.sides[LEFT].joins.remove(&left), self.sides[RIGHT].joins.remove(&right)) {
            (Some(l), Some(r)) => self.bind(&[left], &[right]) && self.body(&l.params, &l.body, &r.params, &r.body),
            _ => self.atom(left.into(), right.into()),
        }
    }

    fn case(&mut self, left: &'a Case, right: &'a Case) -> bool {
        let key = |pattern: Pattern| match pattern {
            Pattern::Con(con) => Ok(self.erasure.program.cons[con].name),
            Pattern::Int(value) => Err(value),
        };
        let others: FxHashMap<_, _> = right.arms.iter().map(|(pattern, body)| (key(*pattern), body)).collect();
        let arms = left.arms.iter().filter_map(|(pattern, body)| Some((body, *others.get(&key(*pattern))?)));
        let pairs: Vec<_> = arms.chain(left.default.as_ref().zip(right.default.as_ref())).collect();
        self.atom(left.subject, right.subject) && pairs.into_iter().all(|(left, right)| self.block(left, right))
    }
}
