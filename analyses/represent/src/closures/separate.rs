//! Flow separation: carries out each web's plan, in the types and in the terms (Dimock et al., "Strongly typed
//! flow-directed representation transformations", 1997).

use super::policy::{Group, Plan};
use super::webs::Web;
use crate::Options;
use crate::edit::{Backwards, define, each_definition, fresh, type_of};
use crate::positions::{Conversions, convert_all};
use hsc_il::types::{Form, FunType, Labels, Type};
use hsc_il::{
    Atom, Block, Call, Convention, Global, Label, Op, Program, Stmt, Tail, TypeId, Types, VarTable, VisitMut,
};
use rustc_hash::{FxHashMap, FxHashSet};

const POINTER_PART: u32 = 0;
const CLOSURE_PART: u32 = 1;

pub fn separate(program: &mut Program, options: &Options) {
    let mut changes = Changes::default();
    let (webs, plans) = super::plan_webs(program, options);
    for (web, plan) in webs.iter().zip(plans) {
        match plan {
            Plan::Single(form) => web.types.iter().for_each(|&ty| set_form(&mut program.types, ty, form)),
            Plan::Variant(groups) => changes.make_variant(program, web, &groups),
            Plan::Pairs => changes.make_pairs(program, web),
        }
    }
    each_definition(program, |program, global, vars, op| {
        if !changes.virtual_globals.contains(&global) {
            Separate { program, changes: &changes, vars }.op(op);
        }
    });
    if changes.has_pairs {
        convert_all(program, &PairToClosure);
    }
}

fn set_form(types: &mut Types, ty: TypeId, form: Form) {
    if let Type::Fun(fun) = &mut types.nodes[ty] {
        fun.form = form;
    }
}

/// A new type that is like `model`, but for its form and sources.
fn add_like(types: &mut Types, model: TypeId, form: Form, sources: Labels) -> TypeId {
    let node = types.fun(model).map_or(Type::Any, |fun| Type::Fun(FunType { form, sources, ..fun.clone() }));
    types.nodes.push(node)
}

#[derive(Default)]
struct Changes {
    /// For each lambda that enters a variant: its member's index and type.
    members: FxHashMap<Label, (u32, TypeId)>,
    /// The sources that each variant's type named when it was a function's.
    reaching: FxHashMap<TypeId, Labels>,
    /// What stands for each closed function, other than in a direct call.
    stand_ins: FxHashMap<Global, Global>,
    virtual_globals: FxHashSet<Global>,
    has_pairs: bool,
}

impl Changes {
    fn member(&self, op: &Op) -> Option<(u32, TypeId)> {
        let Op::Lambda(lambda) = op else { return None };
        self.members.get(&lambda.site.label?).copied()
    }

    fn stand_in(&mut self, program: &mut Program, function: Global, own_type: TypeId, op: Op) {
        let def = &mut program.globals[function];
        let (name, ty) = (def.name, std::mem::replace(&mut def.ty, own_type));
        let stand_in = define(program, name, ty, VarTable::new(), op);
        self.stand_ins.insert(function, stand_in);
        self.virtual_globals.insert(stand_in);
    }

    fn make_variant(&mut self, program: &mut Program, web: &Web, groups: &[Group]) {
        let mut members = Vec::new();
        for (index, group) in (0..).zip(groups) {
            let sources = program.types.add_labels(group.sources.clone());
            let ty = add_like(&mut program.types, web.types[0], group.form, sources);
            self.members.extend(group.sources.iter().map(|&label| (label, (index, ty))));
            members.push(ty);
        }
        for &ty in &web.types {
            if let Type::Fun(old) = std::mem::replace(&mut program.types.nodes[ty], Type::Or(members.clone())) {
                self.reaching.insert(ty, old.sources);
            }
        }
        for source in &web.sources {
            if let Some(function) = source.closed {
                let (index, ty) = self.members[&source.label];
                self.stand_in(program, function, ty, Op::Inject(index, function.into()));
            }
        }
    }

    fn make_pairs(&mut self, program: &mut Program, web: &Web) {
        self.has_pairs = true;
        let open: FxHashSet<Label> = web.sources.iter().filter(|it| it.closed.is_none()).map(|it| it.label).collect();
        let types = &mut program.types;
        let sources = |ty| types.fun(ty).map_or(&[][..], |fun| &types.labels[fun.sources]);
        let is_closed = |&ty: &TypeId| !sources(ty).iter().any(|label| open.contains(label));
        let paired: Vec<TypeId> = web.types.iter().copied().filter(is_closed).collect();
        let closed = paired.iter().flat_map(|&ty| sources(ty)).copied().collect();
        let closed = types.add_labels(closed);
        let pair = [Form::Pointer, Form::Closure].map(|form| add_like(types, web.types[0], form, closed));
        paired.iter().for_each(|&ty| types.nodes[ty] = Type::And(pair.to_vec()));
        for function in web.sources.iter().filter_map(|source| source.closed) {
            if paired.contains(&program.globals[function].ty) {
                self.stand_in(program, function, pair[CLOSURE_PART as usize], Op::Bundle(vec![function.into(); 2]));
            }
        }
        // A closure that is taken from a pair may be of any closed function.
        for &ty in &web.types {
            let Some(fun) = program.types.fun(ty) else { continue };
            let all = [fun.sources, closed].iter().flat_map(|&it| &program.types.labels[it]).copied().collect();
            let all = program.types.add_labels(all);
            if let Type::Fun(fun) = &mut program.types.nodes[ty] {
                fun.sources = all;
            }
        }
    }
}

struct PairToClosure;

impl Conversions for PairToClosure {
    fn convert(&self, types: &Types, atom: Atom, from: TypeId, to: TypeId) -> Option<Op> {
        matches!((&types.nodes[from], &types.nodes[to]), (Type::And(_), Type::Fun(_)))
            .then_some(Op::Project(CLOSURE_PART, atom))
    }

    fn keep(&self, copy: Op) -> Op {
        copy
    }
}

struct Separate<'a> {
    program: &'a Program,
    changes: &'a Changes,
    vars: &'a mut VarTable,
}

impl Separate<'_> {
    fn call_as(&self, call: &Call, callee: Atom, ty: TypeId) -> Call {
        let is_pointer = self.program.types.fun(ty).is_some_and(|fun| fun.form == Form::Pointer);
        Call { callee, convention: if is_pointer { Convention::Pointer } else { Convention::Closure }, ..call.clone() }
    }

    /// The block that does the work of a call through a virtual form. Any other call is adjusted in place.
    fn expand(&mut self, call: &mut Call) -> Option<Block> {
        let ty = type_of(self.program, self.vars, call.callee).filter(|_| call.convention == Convention::Closure)?;
        match &self.program.types.nodes[ty] {
            Type::Or(members) => {
                let sources = &self.program.types.labels[self.changes.reaching[&ty]];
                let reaching: FxHashSet<u32> =
                    sources.iter().filter_map(|it| Some(self.changes.members.get(it)?.0)).collect();
                let arm = |(index, &member)| {
                    let var = fresh(self.vars, member);
                    let call = reaching.contains(&index).then(|| self.call_as(call, var.into(), member));
                    (var, call.map_or(Tail::Unreachable, Tail::Call).into())
                };
                Some(Tail::Dispatch(call.callee, (0..).zip(members).map(arm).collect()).into())
            }
            Type::And(parts) => {
                let ty = parts[POINTER_PART as usize];
                let pointer = fresh(self.vars, ty);
                let project = Stmt::bind(pointer, Op::Project(POINTER_PART, call.callee));
                Some(Block::new(vec![project], Tail::Call(self.call_as(call, pointer.into(), ty))))
            }
            _ => {
                *call = self.call_as(call, call.callee, ty);
                None
            }
        }
    }
}

impl VisitMut for Separate<'_> {
    fn atom(&mut self, atom: &mut Atom) {
        if let Some(&stand_in) = atom.as_global().and_then(|global| self.changes.stand_ins.get(&global)) {
            *atom = stand_in.into();
        }
    }

    fn call(&mut self, call: &mut Call) {
        if call.convention == Convention::Direct { self.atoms(&mut call.args) } else { self.walk_call(call) }
    }

    fn block(&mut self, block: &mut Block) {
        self.walk_block(block);
        if let Tail::Call(call) = &mut block.tail
            && let Some(expanded) = self.expand(call)
        {
            block.stmts.extend(expanded.stmts);
            block.tail = expanded.tail;
        }
        let (mut built, stmts) = Backwards::open(block);
        for mut stmt in stmts {
            if let Stmt::Let(results, Op::Call(call)) = &mut stmt
                && let Some(expanded) = self.expand(call)
            {
                built.prepend_block(std::mem::take(results), expanded, self.vars);
            } else {
                built.prepend_injected(stmt, self.vars, |_, op| self.changes.member(op));
            }
        }
        *block = built.finish();
    }
}
