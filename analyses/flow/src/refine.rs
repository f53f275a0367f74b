//! Writes flow facts back as ordinary code.

use crate::prepare::label_of;
use crate::solve::{Facts, FunSource, Member, Node, Part, Web};
use hsc_il::types::Shape;
use hsc_il::{
    Atom, Block, Call, Con, Global, Join, Label, Op, Program, Stmt, Tail, TypeId, Var, VarInfo, VarTable, VisitMut,
};
use rustc_hash::{FxHashMap, FxHashSet};

pub fn run(program: &mut Program, facts: &Facts) {
    let web_read = |&(node, shape, part)| Some((facts.graph.web_at(node, shape)?, part));
    let read_fields = facts.reads.iter().filter_map(web_read).collect();
    let global_lambdas = (program.globals.iter())
        .filter_map(|(global, def)| def.lambda().map(|it| (label_of(&it.site), (global, it.params.clone()))))
        .collect();
    for global in program.globals.keys().filter(|&global| facts.is_reached(global)) {
        let def = &mut program.globals[global];
        let (mut op, mut vars) = (std::mem::replace(&mut def.op, Op::Import), std::mem::take(&mut def.vars));
        let (read_fields, global_lambdas) = (&read_fields, &global_lambdas);
        let mut refine = Refine { program, facts, read_fields, global_lambdas, global, vars: &mut vars };
        refine.binding(facts.global(global), &mut op);
        let def = &mut program.globals[global];
        (def.op, def.vars) = (op, vars);
    }
}

struct Refine<'a> {
    program: &'a Program,
    facts: &'a Facts,
    read_fields: &'a FxHashSet<(Web, Part)>,
    global_lambdas: &'a FxHashMap<Label, (Global, Vec<Var>)>,
    global: Global,
    vars: &'a mut VarTable,
}

impl Refine<'_> {
    fn node(&self, var: Var) -> Node {
        self.facts.var(self.global, var)
    }

    fn only_source(&self, atom: Atom) -> Option<(Shape, u32)> {
        let &[member] = self.facts.graph.members(self.node(atom.as_var()?)) else { return None };
        let &[source] = self.facts.sources(member)? else { return None };
        Some((member.shape, source))
    }

    /// The int or nullary constructor that is the atom's only value.
    fn constant(&self, atom: Atom) -> Option<Atom> {
        match self.only_source(atom)? {
            (Shape::Int, value) => Some(Atom::Int(value.into())),
            (Shape::Data(data), index) => {
                let con = self.program.datas[data].cons[index as usize];
                self.program.cons[con].fields.is_empty().then_some(Atom::Con(con))
            }
            _ => None,
        }
    }

    /// The global lambda that is the only function that the call can reach.
    fn only_target(&self, call: &Call) -> Option<Global> {
        let (Shape::Fun, source) = self.only_source(call.callee)? else { return None };
        let source = FunSource::from(source);
        let (target, params) = self.global_lambdas.get(&source.label).filter(|_| !source.is_partial)?;
        let fits = |(&arg, &param): (&Atom, &Var)| self.suits(arg, self.facts.var(*target, param));
        call.args.iter().zip(params).all(fits).then_some(*target)
    }

    /// Whether the argument would still be well typed if its parameter's uses were taken to be its own. A generic
    /// caller may hold values of other shapes, on paths that do not make the call.
    fn suits(&self, arg: Atom, param: Node) -> bool {
        let Some(arg) = arg.as_var() else { return true };
        let is_value = |member: &&Member| member.shape != Shape::Thunk;
        let mut values = self.facts.graph.members(self.node(arg)).iter().filter(is_value);
        values.next().is_none_or(|it| self.facts.graph.member(param, it.shape).is_some()) && values.next().is_none()
    }

    fn is_evaluated(&self, atom: Atom) -> bool {
        self.facts.atom(self.global, atom).is_none_or(|node| !self.facts.may_be_thunk(node))
    }

    fn binding(&mut self, node: Node, op: &mut Op) {
        match op {
            Op::Force(atom) if self.is_evaluated(*atom) => *op = Op::Copy(*atom),
            Op::Construct(con, args) => self.blank_unread_fields(node, *con, args),
            _ => {}
        }
        self.walk_op(op);
    }

    fn blank_unread_fields(&self, node: Node, con: Con, args: &mut [Atom]) {
        let Some(web) = self.facts.graph.web_at(node, self.program.con_shape(con)) else { return };
        for (position, arg) in (0..).zip(args) {
            if !self.read_fields.contains(&(web, Part(self.program.cons[con].index, position))) {
                *arg = Atom::Int(0);
            }
        }
    }

    fn is_eager(&self, stmt: &Stmt) -> bool {
        matches!(stmt, Stmt::Let(_, Op::Delay(delay)) if !self.facts.active.contains(&label_of(&delay.site)))
    }

    /// Puts the body of a delay in front of `rest`, whose statements are in reverse order.
    fn run_now(&mut self, var: Var, mut body: Block, rest: &mut Block) {
        if let Tail::Return(atoms) = &body.tail {
            rest.stmts.push(Stmt::bind(var, Op::Copy(atoms[0])));
        } else {
            let name = self.vars.push(VarInfo::default());
            ReturnTo(name).block(&mut body);
            rest.stmts.reverse();
            let after = std::mem::replace(rest, std::mem::replace(&mut body.tail, Tail::Unreachable).into());
            body.stmts.insert(0, Stmt::Joins(vec![Join { name, params: vec![var], body: after }]));
        }
        rest.stmts.extend(body.stmts.into_iter().rev());
    }
}

impl VisitMut for Refine<'_> {
    fn atom(&mut self, atom: &mut Atom) {
        *atom = self.constant(*atom).unwrap_or(*atom);
    }

    fn binder(&mut self, var: &mut Var) {
        if self.vars[*var].ty == TypeId::ANY && self.is_evaluated((*var).into()) {
            self.vars[*var].ty = TypeId::VALUE;
        }
    }

    fn call(&mut self, call: &mut Call) {
        call.callee = self.only_target(call).map_or(call.callee, Atom::Global);
        self.atoms(&mut call.args);
    }

    fn stmt(&mut self, stmt: &mut Stmt) {
        match stmt {
            Stmt::Let(vars, op) if vars.len() == 1 => {
                self.binding(self.node(vars[0]), op);
                self.binders(vars);
            }
            Stmt::Rec(bindings) => {
                for (var, op) in bindings {
                    self.binding(self.node(*var), op);
                    self.binder(var);
                }
            }
            Stmt::Joins(joins) => {
                for join in joins {
                    self.binders(&mut join.params);
                    self.block(&mut join.body);
                }
            }
            Stmt::Let(..) => self.walk_stmt(stmt),
        }
    }

    fn block(&mut self, block: &mut Block) {
        // Returning a constant instead would spoil a selector thunk, or make a force in tail position use stack.
        let ends_in_read = matches!(
            (block.stmts.last(), &block.tail),
            (Some(Stmt::Let(vars, Op::Force(_) | Op::Field(..))), Tail::Return(atoms)) if atoms[..] == [vars[0].into()]
        );
        let kept = ends_in_read.then(|| block.tail.clone());
        self.walk_block(block);
        block.tail = kept.unwrap_or(std::mem::replace(&mut block.tail, Tail::Unreachable));
        for stmt in std::mem::take(&mut block.stmts).into_iter().rev() {
            match (self.is_eager(&stmt), stmt) {
                (true, Stmt::Let(vars, Op::Delay(delay))) => self.run_now(vars[0], delay.body, block),
                (_, stmt) => block.stmts.push(stmt),
            }
        }
        block.stmts.reverse();
    }
}

/// Makes a body's returns into jumps.
struct ReturnTo(Var);

impl VisitMut for ReturnTo {
    fn op(&mut self, _: &mut Op) {}

    fn tail(&mut self, tail: &mut Tail) {
        match tail {
            Tail::Return(atoms) => *tail = Tail::Jump(self.0, std::mem::take(atoms)),
            _ => self.walk_tail(tail),
        }
    }
}
