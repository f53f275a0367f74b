//! Gives a definition's variables their types, and its constructors their webs.
//!
//! Where a position admits fewer shapes than its operand has, a `narrow` comes between. Where it admits none of them,
//! the block can never get that far, and ends there: that is what `None` means in this file.

use super::table::{Fit, Table};
use crate::prepare::label_of;
use hsc_il::types::{Shape, Type};
use hsc_il::{
    Atom, Block, Call, Case, Con, Definition, Effect, Global, Lambda, Op, Operand, Pattern, Prim, SecondaryMap, Stmt,
    Tail, TypeId, Var, VarInfo, VarTable, Vars,
};

pub fn annotate(table: &mut Table, global_types: &SecondaryMap<Global, TypeId>, global: Global, def: &mut Definition) {
    for (var, info) in &mut def.vars {
        info.ty = table.of_node(table.facts.var(global, var));
    }
    let vars = &mut def.vars;
    let mut annotate =
        Annotate { table, global_types, vars, joins: SecondaryMap::new(), results: Vec::new(), out: Vec::new() };
    annotate.allocation(def.ty, &mut def.op);
}

struct Annotate<'a, 't> {
    table: &'a mut Table<'t>,
    global_types: &'a SecondaryMap<Global, TypeId>,
    vars: &'a mut VarTable,
    joins: SecondaryMap<Var, Vec<TypeId>>,
    /// Those of the enclosing lambda or delay.
    results: Vec<TypeId>,
    /// The statements so far of the current block.
    out: Vec<Stmt>,
}

impl Annotate<'_, '_> {
    fn temporary(&mut self, ty: TypeId) -> Var {
        self.vars.push(VarInfo { ty, ..VarInfo::default() })
    }

    /// The type of an atom, which must not have been through here before. A constructor gets its name in `position`.
    fn resolve(&mut self, atom: &mut Atom, position: TypeId) -> TypeId {
        match atom {
            Atom::Var(var) => self.vars[*var].ty,
            Atom::Global(global) => self.global_types[*global],
            Atom::Con(con) => {
                let ty;
                (*con, ty) = self.table.con_in(position, *con).unwrap_or_else(|| self.table.loose_con(*con));
                ty
            }
            _ => self.table.old.literal_shape(*atom).and_then(Shape::fixed_type).unwrap_or(TypeId::NEVER),
        }
    }

    /// An operand that is known to be a value may still have a lazy type. The checker would not take that on trust, so
    /// it is forced if its position holds no thunks. Returns its new type.
    fn evaluate_for(&mut self, atom: &mut Atom, from: TypeId, to: TypeId) -> TypeId {
        let types = self.table.types();
        if types.thunks(from).is_none() || types.thunks(to).is_some() {
            return from;
        }
        let value = self.temporary(types.forced(from));
        self.out.push(Stmt::bind(value, Op::Force(std::mem::replace(atom, value.into()))));
        self.vars[value].ty
    }

    fn narrow(&mut self, atom: &mut Atom, from: TypeId, to: TypeId) -> Option<()> {
        let from = self.evaluate_for(atom, from, to);
        match self.table.fit(from, to) {
            Fit::All => {}
            Fit::Some(narrower) => {
                let var = self.temporary(narrower);
                self.out.push(Stmt::bind(var, Op::Narrow(std::mem::replace(atom, var.into()))));
            }
            Fit::None => return None,
        }
        Some(())
    }

    fn pass(&mut self, atom: &mut Atom, position: TypeId) -> Option<()> {
        let ty = self.resolve(atom, position);
        self.narrow(atom, ty, position)
    }

    fn pass_all(&mut self, atoms: &mut [Atom], positions: &[TypeId]) -> Option<()> {
        atoms.iter_mut().zip(positions).try_for_each(|(atom, &position)| self.pass(atom, position))
    }

    /// Narrows an operand to the member that `choose` picks from its type.
    fn select(&mut self, atom: &mut Atom, choose: impl Fn(&Table, TypeId) -> Option<TypeId>) -> Option<TypeId> {
        let ty = self.resolve(atom, TypeId::NEVER);
        let member = choose(self.table, ty)?;
        self.narrow(atom, ty, member).map(|()| member)
    }

    fn select_shape(&mut self, atom: &mut Atom, shape: Shape) -> Option<TypeId> {
        self.select(atom, |table, ty| table.types().member(ty, shape))
    }

    fn select_data(&mut self, atom: &mut Atom, con: Con) -> Option<TypeId> {
        self.select(atom, |table, ty| table.data_in(ty, table.old.cons[con].data))
    }

    /// Types a block whose first statements bind each variable to a new one, of the type that is paired with it.
    fn block_after(&mut self, block: &mut Block, copies: &[(Var, Var)]) {
        let outer = std::mem::take(&mut self.out);
        let copied = copies.iter().try_for_each(|&(var, original)| self.copy(var, original.into(), Op::Copy));
        let stmts = std::mem::take(&mut block.stmts);
        let reached_tail = copied.and_then(|()| stmts.into_iter().try_for_each(|stmt| self.stmt(stmt)));
        if reached_tail.and_then(|()| self.tail(&mut block.tail)).is_none() {
            block.tail = Tail::Unreachable;
        }
        block.stmts = std::mem::replace(&mut self.out, outer);
    }

    fn block(&mut self, block: &mut Block) {
        self.block_after(block, &[]);
    }

    fn body(&mut self, body: &mut Block, copies: &[(Var, Var)], results: Vec<TypeId>) {
        let outer = std::mem::replace(&mut self.results, results);
        self.block_after(body, copies);
        self.results = outer;
    }

    fn copy(&mut self, var: Var, mut atom: Atom, plain: fn(Atom) -> Op) -> Option<()> {
        let to = self.vars[var].ty;
        let from = self.resolve(&mut atom, to);
        let from = self.evaluate_for(&mut atom, from, to);
        let op = match self.table.fit(from, to) {
            Fit::All => plain(atom),
            Fit::Some(_) => Op::Narrow(atom),
            Fit::None => return None,
        };
        self.out.push(Stmt::bind(var, op));
        Some(())
    }

    /// Emits a statement whose operation yields these types.
    fn bind(&mut self, mut vars: Vars, op: Op, yielded: &[TypeId]) -> Option<()> {
        let mut copies = Vec::new();
        for (var, &ty) in vars.iter_mut().zip(yielded) {
            if !matches!(self.table.fit(ty, self.vars[*var].ty), Fit::All) {
                let wide = self.temporary(ty);
                copies.push((std::mem::replace(var, wide), wide));
            }
        }
        self.out.push(Stmt::Let(vars, op));
        copies.into_iter().try_for_each(|(var, wide)| self.copy(var, wide.into(), Op::Copy))
    }

    fn stmt(&mut self, stmt: Stmt) -> Option<()> {
        match stmt {
            Stmt::Let(vars, Op::Copy(atom)) => return self.copy(vars[0], atom, Op::Copy),
            Stmt::Let(vars, Op::Narrow(atom)) => return self.copy(vars[0], atom, Op::Narrow),
            Stmt::Let(vars, mut op) => {
                let yielded = self.op(&vars, &mut op)?;
                return self.bind(vars, op, &yielded);
            }
            Stmt::Rec(mut bindings) => {
                bindings.iter_mut().try_for_each(|(var, op)| self.allocation(self.vars[*var].ty, op))?;
                self.out.push(Stmt::Rec(bindings));
            }
            Stmt::Joins(mut joins) => {
                for join in &joins {
                    self.joins[join.name] = join.params.iter().map(|&param| self.vars[param].ty).collect();
                    self.vars[join.name].ty = TypeId::NEVER;
                }
                joins.iter_mut().for_each(|join| self.block(&mut join.body));
                self.out.push(Stmt::Joins(joins));
            }
        }
        Some(())
    }

    /// Returns the types that the operation yields, where they may be wider than those of its variables.
    fn op(&mut self, vars: &[Var], op: &mut Op) -> Option<Vec<TypeId>> {
        let first = vars.first().map_or(TypeId::NEVER, |&var| self.vars[var].ty);
        match op {
            Op::Force(atom) => {
                let ty = self.resolve(atom, first);
                (ty != TypeId::NEVER).then(|| vec![self.table.types().forced(ty)])
            }
            Op::Call(call) => self.call(call),
            Op::Prim(prim, args) => self.prim(*prim, args, first),
            Op::Foreign(foreign, args) => {
                let mut operands = args.iter_mut().zip(&foreign.params);
                operands.try_for_each(|(arg, &ty)| self.select_shape(arg, ty.shape()).map(drop))?;
                Some(Vec::new())
            }
            Op::Field(con, position, subject) => {
                let data = self.select_data(subject, *con)?;
                *con = self.table.con_in(data, *con)?.0;
                Some(vec![self.table.new.cons[*con].fields[*position as usize]])
            }
            Op::Try(action) => {
                self.select_shape(action, Shape::Fun)?;
                // One of the two holds nothing that could be unboxed.
                for &var in &vars[1..] {
                    self.vars[var].ty = self.table.as_word(self.vars[var].ty);
                }
                Some(Vec::new())
            }
            _ => self.allocation(first, op).map(|()| Vec::new()),
        }
    }

    fn allocation(&mut self, ty: TypeId, op: &mut Op) -> Option<()> {
        match op {
            Op::Construct(con, args) => {
                *con = self.table.con_in(ty, *con)?.0;
                self.pass_all(args, &self.table.new.cons[*con].fields.clone())
            }
            Op::Lambda(lambda) => self.lambda(ty, lambda),
            Op::Delay(delay) => {
                let result = self.table.of_node(self.table.facts.delays[&label_of(&delay.site)]);
                self.body(&mut delay.body, &[], vec![result]);
                Some(())
            }
            _ => unreachable!("a specialised program has no such operation"),
        }
    }

    /// A lambda's signature is that of its web. Its own parameters may be known better, and are copied from those.
    fn lambda(&mut self, ty: TypeId, lambda: &mut Lambda) -> Option<()> {
        let types = self.table.types();
        let (params, results) = types.application(types.member(ty, Shape::Fun)?, lambda.params.len());
        let mut copies = Vec::new();
        for (param, ty) in lambda.params.iter_mut().zip(params) {
            if self.vars[*param].ty != ty {
                let passed = self.vars.push(VarInfo { ty, ..self.vars[*param] });
                copies.push((std::mem::replace(param, passed), passed));
            }
        }
        lambda.results = results.clone();
        self.body(&mut lambda.body, &copies, results);
        Some(())
    }

    fn prim(&mut self, prim: Prim, args: &mut [Atom], result: TypeId) -> Option<Vec<TypeId>> {
        let info = prim.info();
        let content_of = |table: &Table, ty| match table.types().nodes[ty] {
            Type::Cell(content) | Type::Array(content) => Some(content),
            _ => None,
        };
        let mut content = content_of(self.table, result);
        for (arg, &operand) in args.iter_mut().zip(info.operands) {
            match operand.shape() {
                Some(shape) => {
                    let ty = self.select_shape(arg, shape)?;
                    content = content_of(self.table, ty).or(content);
                }
                None if operand == Operand::Content => self.pass(arg, content?)?,
                None => drop(self.resolve(arg, TypeId::NEVER)),
            }
        }
        Some(Vec::from_iter(content.filter(|_| info.results == [Operand::Content])))
    }

    fn call(&mut self, call: &mut Call) -> Option<Vec<TypeId>> {
        let callee = self.select_shape(&mut call.callee, Shape::Fun)?;
        let (params, mut results) = self.table.types().application(callee, call.args.len());
        if params.len() < call.args.len() {
            // No function comes back to take the other arguments.
            call.args.truncate(params.len());
            self.pass_all(&mut call.args, &params)?;
            let vars = results.iter().map(|&ty| self.temporary(ty)).collect();
            self.out.push(Stmt::Let(vars, Op::Call(call.clone())));
            return None;
        }
        self.pass_all(&mut call.args, &params)?;
        if let ([result], Effect::Pure) = (&mut results[..], call.effect) {
            *result = self.table.types().forced(*result);
        }
        Some(results)
    }

    fn tail(&mut self, tail: &mut Tail) -> Option<()> {
        match tail {
            Tail::Return(atoms) => self.pass_all(atoms, &self.results.clone()),
            Tail::Call(call) => {
                // A delay yields a value, even if it is by performing an action.
                let is_lazy =
                    |table: &Table, types: &[TypeId]| types.iter().any(|&it| table.types().thunks(it).is_some());
                let yielded = self.call(call)?;
                if is_lazy(self.table, &yielded) && !is_lazy(self.table, &self.results) {
                    call.effect = Effect::Pure;
                }
                Some(())
            }
            Tail::Jump(join, args) => self.pass_all(args, &self.joins[*join].clone()),
            Tail::Case(case) => self.case(case),
            Tail::Raise(_, atom) => {
                let exceptions = self.table.of_node(self.table.facts.exceptions);
                self.pass(atom, exceptions)
            }
            Tail::Unreachable => Some(()),
            Tail::Dispatch(..) => unreachable!("a specialised program has no virtual forms"),
        }
    }

    fn case(&mut self, case: &mut Case) -> Option<()> {
        let subject = match case.arms.first() {
            Some(&(Pattern::Con(con), _)) if !self.table.old.data_of(con).is_enumeration => {
                self.select_data(&mut case.subject, con)?
            }
            Some(_) => self.select_shape(&mut case.subject, Shape::Int)?,
            None => self.resolve(&mut case.subject, TypeId::NEVER),
        };
        case.arms.retain_mut(|(pattern, _)| {
            let Pattern::Con(con) = pattern else { return true };
            let new = if subject == TypeId::INT {
                Some(self.table.loose_con(*con))
            } else {
                self.table.con_in(subject, *con)
            };
            new.map(|(new, _)| *con = new).is_some()
        });
        if let Type::Data(data) = self.table.types().nodes[subject] {
            case.default.take_if(|_| case.arms.len() == self.table.new.datas[data].cons.len());
        }
        case.blocks_mut().for_each(|body| self.block(body));
        case.blocks().next().map(drop)
    }
}
