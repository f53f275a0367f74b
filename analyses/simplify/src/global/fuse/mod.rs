//! List fusion, after Gill, Launchbury and Peyton Jones's "A short cut to deforestation":
//!
//! ```text
//! fold c n (build g)             = g c n
//! fold c n (fold (:) ys xs)      = fold c (fold c n ys) xs
//! fold c n [x, y]                = c x (c y n)
//! append (unpack text []) ys     = unpack text ys
//! ```
//!
//! Vectors fuse by one more rule, where a view is a description of the elements that has not been stored:
//!
//! ```text
//! toView g (fromView f s)        = s
//! ```
//!
//! Each applies where the producer runs just before the consumer, which is its only use.

mod arms;

use crate::term::fresh;
use crate::term::shape::{as_binding, is_cons, only_allocates};
use crate::term::sweep::Counts;
use hsc_il::{
    Atom, Block, Call, Con, Definition, Effect, Global, Op, Program, Role, Stmt, Tail, TypeId, Var, VarTable, Visit,
    VisitMut,
};
use rustc_hash::{FxHashMap, FxHashSet};

/// A fold over a list literal is unrolled up to this length.
const MAX_UNROLLED: usize = 6;

/// A consumer looks this many statements back for the thunk of its list.
const MAX_LOOKBACK: usize = 8;

#[derive(Clone, Copy)]
pub struct Lists {
    pub cons: Con,
    pub build: Global,
    pub fold: Global,
    pub append: Global,
    pub unpack: Global,
    from_view: Option<Global>,
    to_view: Option<Global>,
}

impl Lists {
    pub fn find(program: &Program) -> Option<Lists> {
        struct FirstField(Option<Con>);
        impl Visit for FirstField {
            fn op(&mut self, op: &Op) {
                if let Op::Field(con, ..) = op {
                    self.0 = Some(*con);
                }
                self.walk_op(op);
            }
        }
        let with = |role| program.globals.iter().find(|(_, def)| def.role == Some(role)).map(|(global, _)| global);
        let fold = with(Role::Fold)?;
        let mut cons = FirstField(None);
        cons.op(&program.globals[fold].op);
        Some(Lists {
            cons: cons.0?,
            fold,
            build: with(Role::Build)?,
            append: with(Role::Append)?,
            unpack: with(Role::Unpack)?,
            from_view: with(Role::FromView),
            to_view: with(Role::ToView),
        })
    }

    pub fn fuse(self, def: &mut Definition, counts: &Counts, are_folds_left: bool) -> bool {
        let (cells, conses) = Default::default();
        let mut fuser =
            Fuser { lists: self, vars: &mut def.vars, counts, are_folds_left, cells, conses, changed: false };
        if def.role.is_none() {
            fuser.op(&mut def.op);
        }
        fuser.changed
    }
}

/// Whether a list ends soon enough to be unrolled, given the tail of each cell that is known.
fn is_short(list: Atom, tail: impl FnMut(&Atom) -> Option<Atom>) -> bool {
    std::iter::successors(Some(list), tail).take(MAX_UNROLLED + 1).any(|tail| matches!(tail, Atom::Con(_)))
}

struct Fuser<'a> {
    lists: Lists,
    vars: &'a mut VarTable,
    counts: &'a Counts,
    are_folds_left: bool,
    /// The head and tail of each variable bound to a cons.
    cells: FxHashMap<Var, (Atom, Atom)>,
    /// The variables bound to `\x xs -> x : xs`.
    conses: FxHashSet<Var>,
    changed: bool,
}

impl VisitMut for Fuser<'_> {
    fn block(&mut self, block: &mut Block) {
        if self.are_folds_left {
            self.fold_into_arms(block);
        }
        let mut done = Vec::with_capacity(block.stmts.len());
        for mut stmt in std::mem::take(&mut block.stmts) {
            self.walk_stmt(&mut stmt);
            match &mut stmt {
                Stmt::Let(_, Op::Call(call)) => self.consumer(call, &mut done),
                Stmt::Let(vars, Op::Construct(con, fields)) if *con == self.lists.cons => {
                    self.cells.insert(vars[0], (fields[0], fields[1]));
                }
                Stmt::Let(vars, Op::Lambda(lambda)) if is_cons(&lambda.params, &lambda.body, self.lists.cons) => {
                    self.conses.insert(vars[0]);
                }
                _ => {}
            }
            done.push(stmt);
        }
        match &mut block.tail {
            Tail::Call(call) => self.consumer(call, &mut done),
            tail => self.walk_tail(tail),
        }
        block.stmts = done;
    }
}

impl Fuser<'_> {
    fn consumer(&mut self, call: &mut Call, before: &mut Vec<Stmt>) {
        if call.callee == self.lists.fold.into() && call.args.len() >= 3 && self.are_folds_left {
            self.fold(call, before);
        } else if Some(call.callee) == self.lists.to_view.map(Atom::from) && call.args.len() == 2 {
            self.view(call, before);
        } else if call.callee == self.lists.append.into()
            && call.args.len() == 2
            && !self.force_first(&mut call.args[0], before)
        {
            let is_literal =
                |it: &Call| it.callee == self.lists.unpack.into() && matches!(it.args[..], [_, Atom::Con(_)]);
            if let Some(unpack) = self.take_producer(call.args[0], before, is_literal) {
                (call.callee, call.args[0]) = (unpack.callee, unpack.args[0]);
                self.changed = true;
            }
        }
    }

    fn view(&mut self, call: &mut Call, before: &mut Vec<Stmt>) {
        let from_view = self.lists.from_view.map(Atom::from);
        let stores_view = |it: &Call| Some(it.callee) == from_view && it.args.len() == 2;
        if !self.force_first(&mut call.args[1], before)
            && let Some(producer) = self.take_producer(call.args[1], before, stores_view)
        {
            self.replace_by(producer.args[1], call, before);
        }
    }

    /// Forces a list before the call that would force it, so that its thunk can be inlined there.
    fn force_first(&mut self, list: &mut Atom, before: &mut Vec<Stmt>) -> bool {
        let is_thunk = |var: Var| {
            let mut recent = before.iter().rev().take(MAX_LOOKBACK).filter_map(as_binding);
            recent.any(|it| matches!(it, (bound, Op::Delay(_)) if bound == var))
        };
        if !list.as_var().is_some_and(|var| self.counts.of(var) == 1 && is_thunk(var)) {
            return false;
        }
        let value = fresh(self.vars, TypeId::VALUE);
        before.push(Stmt::bind(value, Op::Force(std::mem::replace(list, value.into()))));
        self.changed = true;
        true
    }

    /// Removes the call that makes the list, if only allocations follow it.
    fn take_producer(&self, list: Atom, before: &mut Vec<Stmt>, fits: impl Fn(&Call) -> bool) -> Option<Call> {
        let list = list.as_var().filter(|&var| self.counts.of(var) == 1)?;
        let at = before.iter().rposition(|stmt| !only_allocates(stmt))?;
        if !matches!(as_binding(&before[at]), Some((var, Op::Call(call))) if var == list && fits(call)) {
            return None;
        }
        let Stmt::Let(_, Op::Call(call)) = before.remove(at) else { unreachable!("matched above") };
        Some(call)
    }

    fn fold(&mut self, call: &mut Call, before: &mut Vec<Stmt>) {
        if self.force_first(&mut call.args[2], before) {
            return;
        }
        let [step, end, list] = [call.args[0], call.args[1], call.args[2]];
        let is_build = |it: &Call| it.callee == self.lists.build.into() && it.args.len() == 1;
        let is_append = |it: &Call| {
            it.callee == self.lists.fold.into()
                && it.args.len() == 3
                && it.args[0].as_var().is_some_and(|var| self.conses.contains(&var))
        };
        if let Some(build) = self.take_producer(list, before, is_build) {
            call.callee = self.forced(build.args[0], before);
            call.args.remove(2);
        } else if let Some(append) = self.take_producer(list, before, is_append) {
            call.args[1] = self.delayed_fold(call, append.args[1], before);
            call.args[2] = append.args[2];
        } else if matches!(list, Atom::Con(_)) {
            if call.args.len() == 3 {
                return self.replace_by(end, call, before);
            }
            call.callee = self.forced(end, before);
            call.args.drain(..3);
        } else if let Some((head, tail)) = self.short_literal(list) {
            let rest = self.delayed_fold(call, tail, before);
            call.callee = self.forced(step, before);
            call.args.splice(..3, [head, rest]);
        } else {
            return;
        }
        self.changed = true;
    }

    /// Leaves the result in the call's place, by a call of the identity.
    fn replace_by(&mut self, result: Atom, call: &mut Call, before: &mut Vec<Stmt>) {
        let [param, value, identity] = [TypeId::ANY, TypeId::VALUE, TypeId::VALUE].map(|ty| fresh(self.vars, ty));
        let body = Block::new(vec![Stmt::bind(value, Op::Force(param.into()))], Tail::Return(vec![value.into()]));
        before.push(Stmt::bind(identity, Op::lambda(vec![param], body, call.site.place)));
        (call.callee, call.args) = (identity.into(), vec![result]);
        self.changed = true;
    }

    fn short_literal(&self, list: Atom) -> Option<(Atom, Atom)> {
        let cell = |atom: Atom| self.cells.get(&atom.as_var()?).copied();
        is_short(list, |&atom| Some(cell(atom)?.1)).then(|| cell(list))?
    }

    fn forced(&mut self, atom: Atom, before: &mut Vec<Stmt>) -> Atom {
        let value = fresh(self.vars, TypeId::VALUE);
        before.push(Stmt::bind(value, Op::Force(atom)));
        value.into()
    }

    /// A thunk of the same fold over another list.
    fn delayed_fold(&mut self, fold: &Call, list: Atom, before: &mut Vec<Stmt>) -> Atom {
        let mut inner = Call::new(fold.callee, vec![fold.args[0], fold.args[1], list], Effect::Pure, fold.site.place);
        let mut stmts = Vec::new();
        if self.short_literal(list).is_some() || matches!(list, Atom::Con(_)) {
            self.fold(&mut inner, &mut stmts);
        }
        let thunk = fresh(self.vars, TypeId::ANY);
        before.push(Stmt::bind(thunk, Op::delay(Block::new(stmts, Tail::Call(inner)), fold.site.place)));
        thunk.into()
    }
}
