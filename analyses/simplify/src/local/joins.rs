//! Join points: sharing a continuation among arms, and threading a jump through the case that it leads to.

use super::{Cont, Env, Fragment, Rest, Simplifier, Target, Value};
use crate::term::rename::substitute;
use crate::term::shape::{as_binding, can_speculate};
use crate::term::size::fits;
use crate::term::{atoms, fresh, twin};
use hsc_il::{Atom, Block, FreeVars, Join, Op, Stmt, Tail, TypeId, Var, Visit, VisitMut};
use rustc_hash::FxHashMap;

/// A join point up to this size is copied to every jump.
const SMALL_JOIN: u32 = 6;
/// One up to this size is copied to a jump that passes only globals, which makes more of its code constant.
const CONSTANT_JOIN: u32 = 16;
/// A jump is threaded through at most this many statements before a case.
const MAX_HEADER: usize = 8;

/// An output join point whose scope is still being written.
pub struct OpenJoin<'a> {
    join: Join,
    fragment: Option<&'a Fragment>,
    /// Copied to every jump, and not only to those that decide its case.
    is_small: bool,
    /// Its body is still being written.
    is_loop: bool,
    /// Join points made from the arms of its case.
    arms: Vec<Var>,
    /// For each parameter, whether every jump so far passed a value.
    gets_values: Vec<bool>,
}

impl<'a> Simplifier<'a, '_> {
    /// Calls `write` with an equivalent continuation that is cheap to use many times.
    pub(super) fn with_shared(
        &mut self,
        cont: &'a Cont<'a>,
        write: &mut dyn FnMut(&mut Self, &'a Cont<'a>) -> Tail,
    ) -> Tail {
        match cont {
            Cont::Return | Cont::Jump(_) => write(self, cont),
            Cont::Apply { args, effect, site, next } => {
                let args: Vec<_> = self.write_all(args).into_iter().map(Value::Atom).collect();
                self.with_shared(next, &mut |this, next| {
                    write(this, this.cont(Cont::Apply { args: args.clone(), effect: *effect, site: *site, next }))
                })
            }
            Cont::Bind { vars, rest, next } => {
                let params = self.rebind(vars, rest.env);
                let body = self.nested(|this| this.rest(*rest, next));
                let name = self.open(params, body);
                self.scope(&[name], |this| write(this, this.cont(Cont::Jump(name))))
            }
        }
    }

    pub(super) fn join_points(&mut self, joins: &'a [Join], rest: Rest<'a>, cont: &'a Cont<'a>) -> Tail {
        let env = rest.env;
        self.with_shared(cont, &mut |this, cont| {
            if joins.iter().any(|join| env.uses.get(join.name).is_loop) {
                return this.loop_points(joins, rest, cont);
            }
            let mut written = Vec::new();
            for join in joins {
                let mut target = Target::Suspended(join, cont);
                if env.uses.get(join.name).count > 1 {
                    let params = this.rebind(&join.params, env);
                    let body = this.nested(|this| this.branch(&join.body, env, cont));
                    written.push(this.open(params, body));
                    target = Target::Written(written[written.len() - 1]);
                }
                env.targets.borrow_mut().insert(join.name, target);
            }
            this.scope(&written, |this| this.rest(rest, cont))
        })
    }

    fn loop_points(&mut self, joins: &'a [Join], rest: Rest<'a>, cont: &'a Cont<'a>) -> Tail {
        let env = rest.env;
        let mut names = Vec::new();
        for join in joins {
            let (name, params) = (self.vars.push(self.info(join.name, env)), self.rebind(&join.params, env));
            env.targets.borrow_mut().insert(join.name, Target::Written(name));
            let open = OpenJoin::new(Join { name, params, body: Block::default() }, None);
            self.joins.insert(name, OpenJoin { is_loop: true, ..open });
            names.push(name);
        }
        let bodies: Vec<_> = joins.iter().map(|join| self.nested(|this| this.block(&join.body, env, cont))).collect();
        let position = self.out.len();
        let tail = self.rest(rest, cont);
        let group = names.into_iter().zip(bodies).map(|(name, body)| Join { body, ..self.close(name).0 }).collect();
        self.out.insert(position, Stmt::Joins(group));
        tail
    }

    fn open(&mut self, params: Vec<Var>, body: Block) -> Var {
        let name = fresh(&mut self.vars, TypeId::ANY);
        let fragment = fits(&body, SMALL_JOIN).then(|| self.fragment(&params, &body));
        self.joins.insert(name, OpenJoin::new(Join { name, params, body }, fragment));
        name
    }

    fn close(&mut self, name: Var) -> (Join, Vec<Var>) {
        let OpenJoin { join, arms, gets_values, .. } = self.joins.remove(&name).expect("a join point closes once");
        for (&param, gets_values) in join.params.iter().zip(gets_values) {
            if gets_values && self.vars[param].ty == TypeId::ANY {
                self.vars[param].ty = TypeId::VALUE;
                self.progressed = true;
            }
        }
        (join, arms)
    }

    /// Writes the scope of open join points, and then puts them before it.
    fn scope(&mut self, names: &[Var], write: impl FnOnce(&mut Self) -> Tail) -> Tail {
        let position = self.out.len();
        let tail = write(self);
        let (mut pending, mut closed) = (names.to_vec(), Vec::new());
        while let Some(name) = pending.pop() {
            let (join, arms) = self.close(name);
            closed.push(Stmt::Joins(vec![join]));
            pending.extend(arms);
        }
        self.out.splice(position..position, closed.into_iter().rev());
        tail
    }

    pub(super) fn input_jump(&mut self, join: Var, args: Vec<Value<'a>>, env: &'a Env<'a>) -> Tail {
        let target = env.targets.borrow().get(&join).copied();
        match target.unwrap_or(Target::Written(join)) {
            Target::Written(join) => self.jump(join, args),
            Target::Suspended(join, cont) => self.enter_join(&join.params, &join.body, args, env, cont),
        }
    }

    fn enter_join(
        &mut self,
        params: &[Var],
        body: &'a Block,
        args: Vec<Value<'a>>,
        env: &'a Env<'a>,
        cont: &'a Cont<'a>,
    ) -> Tail {
        self.progressed = true;
        params.iter().zip(args).for_each(|(&param, arg)| self.bind(param, arg, env, cont.arguments()));
        self.block(body, env, cont)
    }

    pub(super) fn jump(&mut self, name: Var, mut args: Vec<Value<'a>>) -> Tail {
        if !self.joins[&name].is_small {
            let written = self.write_all(&args);
            let open = &self.joins[&name];
            let are_globals = !written.is_empty() && written.iter().all(|arg| arg.as_global().is_some());
            if are_globals && open.fragment.is_none() && !open.is_loop && fits(&open.join.body, CONSTANT_JOIN) {
                let fragment = self.fragment(&open.join.params, &open.join.body);
                return self.copy_join(fragment, written.into_iter().map(Value::Atom).collect());
            }
            if !self.decides_case(name, &written) {
                let are_values: Vec<_> = written.iter().map(|&arg| self.is_value(arg)).collect();
                let open = self.joins.get_mut(&name).expect("looked up above");
                open.gets_values.iter_mut().zip(are_values).for_each(|(all, this)| *all &= this);
                return Tail::Jump(name, written);
            }
            args = written.into_iter().map(Value::Atom).collect();
        }
        let fragment = self.joins[&name].fragment.unwrap_or_else(|| self.split_arms(name));
        self.copy_join(fragment, args)
    }

    fn copy_join(&mut self, fragment: &'a Fragment, args: Vec<Value<'a>>) -> Tail {
        let env = self.env(&fragment.uses, None, 0);
        self.enter_join(&fragment.params, &fragment.body, args, env, &Cont::Return)
    }

    /// Whether the join point begins with a case whose outcome these arguments fix.
    fn decides_case(&mut self, name: Var, args: &[Atom]) -> bool {
        let Join { params, body, .. } = &self.joins[&name].join;
        let (true, Tail::Case(case)) = (body.stmts.len() <= MAX_HEADER, &body.tail) else { return false };
        let mut known: FxHashMap<Var, Atom> = params.iter().copied().zip(args.iter().copied()).collect();
        for stmt in body.stmts.iter().filter(|stmt| as_lone_join(stmt).is_none()) {
            let Some((var, op)) = as_binding(stmt) else { return false };
            let get = |atom: &Atom| atom.as_var().map_or(Some(*atom), |var| known.get(&var).copied());
            let value = match op {
                Op::Force(thunk) => get(thunk),
                Op::Field(_, index, subject) => {
                    get(subject).and_then(|it| self.construction(it)?.1.get(*index as usize).copied())
                }
                Op::Prim(prim, args) if can_speculate(*prim, args) => {
                    args.iter().map(get).collect::<Option<Vec<_>>>().and_then(|args| self.fold(*prim, &args))
                }
                _ => return false,
            };
            known.extend(value.map(|value| (var, value)));
        }
        case.subject.as_var().and_then(|var| known.get(&var)).is_some_and(|&it| self.known_key(it).is_some())
            && inner_joins_can_leave(&self.joins[&name].join)
    }

    /// Moves the arms of a join point's case into join points of their own, and gives the small remainder.
    fn split_arms(&mut self, name: Var) -> &'a Fragment {
        let mut open = self.joins.remove(&name).expect("the join point is open");
        let Join { params, body: Block { stmts, tail: Tail::Case(case) }, .. } = &mut open.join else {
            unreachable!("only a case is split")
        };
        for stmt in stmts.extract_if(.., |stmt| as_lone_join(stmt).is_some()) {
            let Stmt::Joins(mut joins) = stmt else { unreachable!("matched above") };
            let mut inner = OpenJoin::new(joins.remove(0), None);
            // The jumps that it has already are not seen by `jump`.
            inner.gets_values.fill(false);
            open.arms.push(inner.join.name);
            self.joins.insert(inner.join.name, inner);
        }
        let header = [params.clone(), bound(stmts)].concat();
        for arm in case.blocks_mut().filter(|arm| !fits(arm, SMALL_JOIN)) {
            let fields = arm.stmts.iter().take_while(|stmt| matches!(stmt, Stmt::Let(_, Op::Field(..)))).count();
            let mut body = Block::new(arm.stmts.split_off(fields), std::mem::replace(&mut arm.tail, Tail::Unreachable));
            let mut used = FreeVars::default();
            used.block(&body);
            let own = bound(&arm.stmts);
            used.free.retain(|var| header.contains(var) || own.contains(var));
            let arm_params: Vec<_> = used.free.iter().map(|&var| twin(&mut self.vars, var)).collect();
            substitute(&used.free.iter().copied().zip(atoms(&arm_params)).collect()).block(&mut body);
            let arm_name = self.open(arm_params, body);
            // The remainder may stay, and its jump is not seen by `jump`.
            let passes_values = used.free.iter().map(|&var| self.vars[var].ty != TypeId::ANY).collect();
            self.joins.entry(arm_name).and_modify(|it| it.gets_values = passes_values);
            arm.tail = Tail::Jump(arm_name, atoms(&used.free));
            open.arms.push(arm_name);
        }
        let fragment = self.fragment(&open.join.params, &open.join.body);
        open.fragment = Some(fragment);
        self.joins.insert(name, open);
        fragment
    }
}

fn bound(stmts: &[Stmt]) -> Vec<Var> {
    stmts.iter().filter_map(as_binding).map(|(var, _)| var).collect()
}

fn as_lone_join(stmt: &Stmt) -> Option<&Join> {
    match stmt {
        Stmt::Joins(joins) if joins.len() == 1 => joins.first(),
        _ => None,
    }
}

/// Whether the join points that this one declares before its case are no loops, and need none of its variables.
fn inner_joins_can_leave(outer: &Join) -> bool {
    struct Finder(Vec<Var>, bool);
    impl Visit for Finder {
        fn atom(&mut self, atom: &Atom) {
            self.1 |= atom.as_var().is_some_and(|var| self.0.contains(&var));
        }

        fn jump_target(&mut self, join: &Var) {
            self.1 |= self.0.contains(join);
        }
    }
    outer.body.stmts.iter().filter_map(as_lone_join).all(|inner| {
        let mut finder = Finder([&outer.params[..], &bound(&outer.body.stmts), &[inner.name]].concat(), false);
        finder.block(&inner.body);
        !finder.1
    })
}

impl<'a> OpenJoin<'a> {
    fn new(join: Join, fragment: Option<&'a Fragment>) -> Self {
        let gets_values = vec![true; join.params.len()];
        OpenJoin { join, fragment, is_small: fragment.is_some(), is_loop: false, arms: Vec::new(), gets_values }
    }
}
