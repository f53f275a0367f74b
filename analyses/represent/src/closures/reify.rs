//! Turns the virtual tuples and variants that are left into real ones.

use super::Codes;
use crate::edit::{construct, declare_data, each_definition, type_of};
use hsc_il::types::{Form, Type};
use hsc_il::{
    Atom, Block, Call, Case, Con, Convention, DataKind, Global, Name, Op, Pattern, Program, Stmt, Tail, TypeId, Var,
    VarTable, VisitMut,
};
use rustc_hash::FxHashMap;

pub fn reify(program: &mut Program) {
    let codes = Codes::of(program);
    let mut declared = FxHashMap::default();
    for ty in program.types.nodes.keys() {
        let node = program.types.nodes[ty].clone();
        let (name, kind, cons) = match &node {
            Type::And(parts) => ("Bundle", DataKind::Bundle, vec![(Name::from("Both"), parts.clone())]),
            Type::Or(members) => {
                let payload =
                    |member| Vec::from_iter(known_pointer(program, &codes, member).is_none().then_some(member));
                let con = |(index, &member)| (Name::from(&format!("Tag{index}")), payload(member));
                ("Variant", DataKind::Variant, members.iter().enumerate().map(con).collect())
            }
            _ => continue,
        };
        let (data, _) = declared.entry(node).or_insert_with(|| declare_data(program, Name::from(name), cons));
        program.datas[*data].kind = kind;
        program.types.nodes[ty] = Type::Data(*data);
    }
    each_definition(program, |program, global, vars, op| {
        let mut reify = Reify { program, codes: &codes, vars };
        reify.binding(program.globals[global].ty, op);
        reify.op(op);
    });
}

/// The only function that a member can be, if it is a closed one. Its tag then says all.
fn known_pointer(program: &Program, codes: &Codes, member: TypeId) -> Option<Global> {
    let fun = program.types.fun(member).filter(|fun| fun.form == Form::Pointer)?;
    Some(codes.only_target(&program.types, fun)?.0)
}

struct Reify<'a> {
    program: &'a Program,
    codes: &'a Codes,
    vars: &'a VarTable,
}

impl Reify<'_> {
    fn con(&self, ty: Option<TypeId>, index: u32) -> Con {
        match ty.map(|ty| &self.program.types.nodes[ty]) {
            Some(Type::Data(data)) => self.program.datas[*data].cons[index as usize],
            _ => unreachable!("a virtual form has an intersection or a union type"),
        }
    }

    fn binding(&self, ty: TypeId, op: &mut Op) {
        match op {
            Op::Bundle(parts) => *op = construct(self.con(Some(ty), 0), std::mem::take(parts)),
            Op::Project(index, tuple) => {
                *op = Op::Field(self.con(type_of(self.program, self.vars, *tuple), 0), *index, *tuple)
            }
            Op::Inject(index, member) => {
                let con = self.con(Some(ty), *index);
                *op = construct(con, vec![*member; self.program.cons[con].fields.len()]);
            }
            _ => {}
        }
    }

    fn arm(&self, subject: Atom, index: u32, member: Var, mut body: Block) -> (Pattern, Block) {
        let con = self.con(type_of(self.program, self.vars, subject), index);
        let known = known_pointer(self.program, self.codes, self.vars[member].ty);
        body.stmts.insert(0, Stmt::bind(member, known.map_or(Op::Field(con, 0, subject), |it| Op::Copy(it.into()))));
        (Pattern::Con(con), body)
    }
}

impl VisitMut for Reify<'_> {
    fn stmt(&mut self, stmt: &mut Stmt) {
        match stmt {
            Stmt::Let(vars, op) if vars.len() == 1 => self.binding(self.vars[vars[0]].ty, op),
            Stmt::Rec(bindings) => bindings.iter_mut().for_each(|(var, op)| self.binding(self.vars[*var].ty, op)),
            _ => {}
        }
        self.walk_stmt(stmt);
    }

    fn call(&mut self, call: &mut Call) {
        let ty = type_of(self.program, self.vars, call.callee);
        if let Some(code) = ty.and_then(|ty| known_pointer(self.program, self.codes, ty)) {
            (call.callee, call.convention) = (code.into(), Convention::Direct);
        }
    }

    fn tail(&mut self, tail: &mut Tail) {
        self.walk_tail(tail);
        if let Tail::Dispatch(subject, arms) = tail {
            let possible = (0..).zip(std::mem::take(arms)).filter(|(_, (_, body))| *body != Block::default());
            let arms = possible.map(|(index, (member, body))| self.arm(*subject, index, member, body)).collect();
            *tail = Tail::Case(Box::new(Case { subject: *subject, arms, default: None }));
        }
    }
}
