//! Cuts each call where its type says that one function ends and the next begins, and gives the pieces conventions.

use super::Codes;
use crate::edit::{each_definition, fresh, type_of};
use hsc_il::types::{FunType, Shape};
use hsc_il::{Atom, Block, Call, Convention, Effect, Op, Program, Stmt, TypeId, VarTable, VisitMut};

pub fn choose_conventions(program: &mut Program) {
    let codes = Codes::of(program);
    each_definition(program, |program, _, vars, op| Cut { program, codes: &codes, vars }.op(op));
}

struct Cut<'a> {
    program: &'a Program,
    codes: &'a Codes,
    vars: &'a mut VarTable,
}

impl Cut<'_> {
    /// How many of the arguments the first piece takes, how it calls, and the type of its result.
    fn first_piece(&self, fun: &FunType, count: usize) -> (usize, Convention, Option<TypeId>) {
        if fun.form.is_exact() {
            return (fun.params.len(), Convention::Closure, fun.results.first().copied());
        }
        let arity = self.codes.only_target(&self.program.types, fun).map(|(_, arity)| arity);
        let (mut taken, mut result) = (1, fun.results[0]);
        while taken < count && Some(taken) != arity {
            let Some(next) = self.program.types.function_in(result).filter(|next| !next.form.is_exact()) else { break };
            (taken, result) = (taken + 1, next.results[0]);
        }
        (taken, Convention::Curried, Some(result))
    }

    /// Emits all the pieces but the last, which `call` becomes.
    fn cut(&mut self, call: &mut Call, out: &mut Vec<Stmt>) {
        let types = &self.program.types;
        while let Some(fun) = type_of(self.program, self.vars, call.callee).and_then(|ty| types.function_in(ty)) {
            let (taken, convention, result) = self.first_piece(fun, call.args.len());
            call.convention = convention;
            if let Some((code, _)) = self.codes.only_target(types, fun).filter(|&(_, arity)| arity == taken) {
                (call.callee, call.convention) = (code.into(), Convention::Direct);
            }
            let Some(result) = result.filter(|_| taken < call.args.len()) else { return };
            let args = call.args.drain(..taken).collect();
            let mut next = fresh(self.vars, types.forced(result));
            out.push(Stmt::bind(next, Op::Call(Call { args, effect: Effect::Pure, ..*call })));
            if let Some(member) = types.member(result, Shape::Fun).filter(|&member| member != types.forced(result)) {
                let wide = std::mem::replace(&mut next, fresh(self.vars, member));
                out.push(Stmt::bind(next, Op::Narrow(wide.into())));
            }
            (call.callee, call.site.label) = (Atom::Var(next), None);
        }
    }
}

impl VisitMut for Cut<'_> {
    fn block(&mut self, block: &mut Block) {
        self.walk_block(block);
        block.insert_before_calls(|call, out| self.cut(call, out));
    }
}
