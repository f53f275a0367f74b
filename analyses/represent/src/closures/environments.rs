//! Functions that travel as their environments alone. The environment becomes a record, and its fields become the
//! first parameters of the code, which every call knows.

use crate::edit::{construct, declare_data, each_definition, fresh, type_of};
use hsc_il::types::{Form, FunType, Type};
use hsc_il::{Atom, Block, Call, Con, Convention, Global, Name, Op, Program, Stmt, TypeId, VarTable, VisitMut};
use indexmap::IndexMap;

/// The code and the record of each type of the form `Environment`.
#[derive(Default)]
pub struct Environments(IndexMap<TypeId, (Global, Con)>);

impl Environments {
    /// Declares the record for a converted lambda, and builds one from these values of its captures.
    pub fn declare(&mut self, program: &mut Program, code: Global, args: Vec<Atom>) -> Op {
        let def = &program.globals[code];
        let (name, ty) = (def.name, def.ty);
        let fields = def.captures().iter().map(|&var| def.vars[var].ty).collect();
        let (_, cons) = declare_data(program, name, vec![(Name::from("Environment"), fields)]);
        self.0.insert(ty, (code, cons[0]));
        construct(cons[0], args)
    }

    pub fn pass_as_arguments(mut self, program: &mut Program) {
        for global in program.globals.keys() {
            let def = &program.globals[global];
            let is_environment = program.types.fun(def.ty).is_some_and(|fun| fun.form == Form::Environment);
            if is_environment && def.lambda().is_some() && !self.0.contains_key(&def.ty) {
                self.declare(program, global, Vec::new());
            }
        }
        each_definition(program, |program, _, vars, op| Unpack { program, environments: &self, vars }.op(op));
        for (ty, (code, con)) in self.0 {
            let old = std::mem::replace(&mut program.types.nodes[ty], Type::Data(program.cons[con].data));
            let def = &mut program.globals[code];
            let (Type::Fun(fun), Op::Lambda(lambda)) = (old, &mut def.op) else { continue };
            lambda.params.splice(..0, std::mem::take(&mut lambda.captures));
            let params = lambda.params.iter().map(|&param| def.vars[param].ty).collect();
            def.ty = program.types.nodes.push(Type::Fun(FunType { form: Form::Closure, params, ..fun }));
        }
    }
}

struct Unpack<'a> {
    program: &'a Program,
    environments: &'a Environments,
    vars: &'a mut VarTable,
}

impl Unpack<'_> {
    fn environment(&self, atom: Atom) -> Option<(Global, Con)> {
        self.environments.0.get(&type_of(self.program, self.vars, atom)?).copied()
    }

    fn unpack(&mut self, call: &mut Call, out: &mut Vec<Stmt>) {
        let Some((code, con)) = self.environment(call.callee) else { return };
        let mut fields = Vec::new();
        for (index, &ty) in (0..).zip(&self.program.cons[con].fields) {
            let field = fresh(self.vars, ty);
            out.push(Stmt::bind(field, Op::Field(con, index, call.callee)));
            fields.push(Atom::Var(field));
        }
        call.args.splice(..0, fields);
        (call.callee, call.convention) = (code.into(), Convention::Direct);
    }
}

impl VisitMut for Unpack<'_> {
    fn atom(&mut self, atom: &mut Atom) {
        if let (Atom::Global(_), Some((_, empty))) = (*atom, self.environment(*atom)) {
            *atom = Atom::Con(empty);
        }
    }

    fn call(&mut self, call: &mut Call) {
        self.atoms(&mut call.args);
    }

    fn block(&mut self, block: &mut Block) {
        self.walk_block(block);
        block.insert_before_calls(|call, out| self.unpack(call, out));
    }
}
