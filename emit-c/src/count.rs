//! Makes a program count its own operations, as the reference evaluator does.
//!
//! Each operation is preceded by a call to `hs_count`, in the runtime's `support/counts.c`. This also hides selector
//! thunks from the collector, whose help would make the counts depend on when it ran.

use crate::graph::known_callee;
use hsc_il::{Atom, Block, CType, Call, Convention, DataKind, Effect, Foreign, ForeignTarget, Op, Place, Program};
use hsc_il::{Rep, Stmt, Tail, Var, VarInfo, VarTable, VisitMut};
use indexmap::IndexSet;

/// In the order of the names in `counts.c`.
#[derive(Clone, Copy)]
enum Kind {
    DirectCalls,
    IndirectCalls,
    Dispatches,
    Closures,
    Thunks,
    Constructors,
    Words,
    Loads,
    Forces,
    Updates,
    Boxings,
    Injections,
    Projections,
    Primitives,
    Entries,
}

/// The same final-stage program, but writing its counts as JSON when it ends.
pub fn with_counts(program: &Program) -> Program {
    let mut counting = program.clone();
    let mut places = IndexSet::new();
    for definition in counting.globals.values_mut() {
        let is_thunk = matches!(definition.op, Op::Delay(_));
        let (captures, body, place) = match &mut definition.op {
            Op::Lambda(lambda) => (lambda.captures.len(), &mut lambda.body, lambda.site.place),
            Op::Delay(delay) => (delay.captures.len(), &mut delay.body, delay.site.place),
            _ => continue,
        };
        let mut counter = Counter { program, vars: &mut definition.vars, places: &mut places, place, is_thunk };
        counter.block(body);
        body.stmts.splice(..0, counter.counts(place, &[(Kind::Entries, 1), (Kind::Loads, captures)]));
    }
    counting
}

struct Counter<'a> {
    program: &'a Program,
    vars: &'a mut VarTable,
    places: &'a mut IndexSet<Place>,
    /// The function's own, for operations that have none.
    place: Place,
    is_thunk: bool,
}

impl VisitMut for Counter<'_> {
    fn block(&mut self, block: &mut Block) {
        // A thunk is updated only once its last call has returned.
        if let (Tail::Call(call), true) = (&block.tail, self.is_thunk) {
            let result = self.vars.push(VarInfo::default());
            block.stmts.push(Stmt::bind(result, Op::Call(call.clone())));
            block.tail = Tail::Return(vec![result.into()]);
        }
        self.walk_block(block);
        for stmt in std::mem::take(&mut block.stmts) {
            match &stmt {
                Stmt::Let(vars, op) => block.stmts.extend(self.operation(vars.first().copied(), op)),
                Stmt::Rec(all) => block.stmts.extend(all.iter().flat_map(|(var, op)| self.operation(Some(*var), op))),
                Stmt::Joins(_) => {}
            }
            block.stmts.push(stmt);
        }
        block.stmts.extend(match &block.tail {
            Tail::Call(call) => self.call_counts(call),
            Tail::Case(_) => self.counts(self.place, &[(Kind::Dispatches, 1)]),
            Tail::Return(_) if self.is_thunk => self.counts(self.place, &[(Kind::Updates, 1)]),
            _ => Vec::new(),
        });
    }
}

impl Counter<'_> {
    fn operation(&mut self, bound: Option<Var>, op: &Op) -> Vec<Stmt> {
        let rep = |var: Var| self.program.types.rep(self.vars[var].ty);
        let object = |kind, fields: &[Atom]| vec![(kind, 1), (Kind::Words, 1 + fields.len().max(1))];
        let kind_of = |con| self.program.data_of(con).kind;
        let amounts = match op {
            Op::Call(call) => return self.call_counts(call),
            Op::Construct(con, fields) if kind_of(*con) == DataKind::Variant => object(Kind::Injections, fields),
            Op::Construct(_, fields) => object(Kind::Constructors, fields),
            Op::Close(code, fields) => match self.program.globals[*code].op {
                Op::Delay(_) => object(Kind::Thunks, fields),
                _ => object(Kind::Closures, fields),
            },
            Op::Coerce(Atom::Var(raw)) if rep(*raw) != Rep::Word && bound.map(rep) == Some(Rep::Word) => {
                vec![(Kind::Boxings, 1), (Kind::Words, if rep(*raw) == Rep::Double { 2 } else { 0 })]
            }
            Op::Field(con, ..) => match kind_of(*con) {
                DataKind::Bundle | DataKind::Variant => vec![(Kind::Projections, 1)],
                _ => vec![(Kind::Loads, 1)],
            },
            Op::Force(_) => vec![(Kind::Forces, 1)],
            Op::Prim(..) => vec![(Kind::Primitives, 1)],
            _ => Vec::new(),
        };
        self.counts(bound.map(|var| self.vars[var].place).unwrap_or_default(), &amounts)
    }

    fn call_counts(&mut self, call: &Call) -> Vec<Stmt> {
        let names_lambda = call.callee.as_global().is_some_and(|it| self.program.globals[it].lambda().is_some());
        if known_callee(call).is_some() || names_lambda {
            return self.counts(call.site.place, &[(Kind::DirectCalls, 1)]);
        }
        let code_loads = usize::from(call.convention != Convention::Pointer);
        self.counts(call.site.place, &[(Kind::IndirectCalls, 1), (Kind::Loads, code_loads)])
    }

    fn counts(&mut self, place: Place, amounts: &[(Kind, usize)]) -> Vec<Stmt> {
        let place = if place.line == 0 { self.place } else { place };
        let (index, _) = self.places.insert_full(place);
        let name = Atom::text(if place.line == 0 { String::new() } else { place.to_string() }.as_bytes());
        let count = |&(kind, amount): &(Kind, usize)| {
            let (target, params) = (ForeignTarget::Function("hs_count".into()), COUNT_PARAMS.to_vec());
            let foreign = Foreign { target, header: None, params, result: None, effect: Effect::Perform };
            let args = vec![Atom::Int(index as i64), name, Atom::Int(kind as i64), Atom::Int(amount as i64)];
            Stmt::Let([].into_iter().collect(), Op::Foreign(Box::new(foreign), args))
        };
        amounts.iter().filter(|(_, amount)| *amount > 0).map(count).collect()
    }
}

const COUNT_PARAMS: [CType; 4] = [CType::I64, CType::Pointer, CType::I64, CType::I64];
