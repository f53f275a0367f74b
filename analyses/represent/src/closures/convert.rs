//! Closure conversion: every lambda and delay becomes a global that lists what it captures.
//!
//! Inner terms go first, so each statement is moved once, however deep the nest.

use super::Codes;
use super::environments::Environments;
use super::hoist::nested_name;
use crate::ClosureLayout;
use crate::edit::{Rename, declare_data, define, each_definition, fresh, type_of};
use hsc_il::types::{Form, Type};
use hsc_il::{Atom, Block, Call, Convention, Global, Name, Op, Program, Stmt, Var, VarTable, VisitMut};

pub fn convert(program: &mut Program, layout: ClosureLayout) {
    let mut environments = Environments::default();
    each_definition(program, |program, global, vars, op| {
        Convert { program, environments: &mut environments, layout, global, vars }.op(op);
    });
    environments.pass_as_arguments(program);
    let codes = Codes::of(program);
    each_definition(program, |program, _, vars, op| CallKnown { program, codes: &codes, vars }.op(op));
}

struct Convert<'a> {
    program: &'a mut Program,
    environments: &'a mut Environments,
    layout: ClosureLayout,
    global: Global,
    vars: &'a mut VarTable,
}

impl Convert<'_> {
    /// Converts the operation if it is a lambda or a delay. The result is an allocation that must come first.
    fn close(&mut self, var: Var, op: &mut Op) -> Option<(Var, Op)> {
        if !matches!(op, Op::Lambda(_) | Op::Delay(_)) {
            return None;
        }
        let (mut code, mut vars) = (std::mem::replace(op, Op::Import), VarTable::new());
        let mut rename = Rename::new(self.vars, &mut vars);
        rename.op(&mut code);
        let (mut args, mut captures): (Vec<Atom>, Vec<Var>) =
            rename.free.iter().map(|&(old, new)| (Atom::Var(old), new)).unzip();
        let info = self.vars[var];
        let name = nested_name(self.program.globals[self.global].name, info.name);
        let is_environment = self.program.types.fun(info.ty).is_some_and(|fun| fun.form == Form::Environment);

        let mut record = None;
        match &mut code {
            Op::Lambda(lambda) => {
                if self.layout == ClosureLayout::Separate && !is_environment && !args.is_empty() {
                    record = Some(self.gather(name, &mut args, &mut captures, &mut vars, &mut lambda.body));
                }
                lambda.captures = captures;
            }
            Op::Delay(delay) => delay.captures = captures,
            _ => {}
        }
        let is_closed_lambda = args.is_empty() && matches!(code, Op::Lambda(_));
        let code = define(self.program, name, info.ty, vars, code);
        *op = match () {
            () if is_environment => self.environments.declare(self.program, code, args),
            () if is_closed_lambda => Op::Copy(code.into()),
            () => Op::Close(code, args),
        };
        record
    }

    /// Replaces the captures by one record of them, which the body takes apart. Returns the record's allocation.
    fn gather(
        &mut self,
        name: Name,
        args: &mut Vec<Atom>,
        captures: &mut Vec<Var>,
        vars: &mut VarTable,
        body: &mut Block,
    ) -> (Var, Op) {
        let fields = captures.iter().map(|&var| vars[var].ty).collect();
        let (data, cons) = declare_data(self.program, name, vec![(Name::from("Environment"), fields)]);
        let ty = self.program.types.nodes.push(Type::Data(data));
        let (inside, outside) = (fresh(vars, ty), fresh(self.vars, ty));
        let loads = (0..).zip(std::mem::replace(captures, vec![inside]));
        body.stmts.splice(..0, loads.map(|(index, var)| Stmt::bind(var, Op::Field(cons[0], index, inside.into()))));
        (outside, Op::Construct(cons[0], std::mem::replace(args, vec![outside.into()])))
    }
}

impl VisitMut for Convert<'_> {
    fn block(&mut self, block: &mut Block) {
        self.walk_block(block);
        for mut stmt in std::mem::take(&mut block.stmts) {
            match &mut stmt {
                Stmt::Let(vars, op) if vars.len() == 1 => {
                    block.stmts.extend(self.close(vars[0], op).map(|(var, op)| Stmt::bind(var, op)));
                }
                Stmt::Rec(bindings) => {
                    let records: Vec<_> = bindings.iter_mut().filter_map(|(var, op)| self.close(*var, op)).collect();
                    bindings.extend(records);
                }
                _ => {}
            }
            block.stmts.push(stmt);
        }
    }
}

/// Names the code in each call whose type has one source.
struct CallKnown<'a> {
    program: &'a Program,
    codes: &'a Codes,
    vars: &'a VarTable,
}

impl VisitMut for CallKnown<'_> {
    fn call(&mut self, call: &mut Call) {
        let types = &self.program.types;
        let fun = type_of(self.program, self.vars, call.callee).and_then(|ty| types.fun(ty));
        if let Some((code, arity)) = fun.and_then(|fun| self.codes.only_target(types, fun))
            && matches!(call.convention, Convention::Closure | Convention::Curried)
            && arity == call.args.len()
        {
            call.convention = Convention::Known(code);
        }
    }
}
