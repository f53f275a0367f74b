//! Makes a program count its own operations, as the reference evaluator does.
//!
//! Code is cut into stretches that control cannot leave before their last statement. Each starts with a call to
//! `hs_count`, in the runtime's `support/counts.c`, which is given a text that lists the stretch's operations. This also
//! hides selector thunks from the collector, whose help would make the counts depend on when it ran.

use crate::graph::known_callee;
use hsc_il::Purity;
use hsc_il::{Atom, Block, CType, Call, Convention, DataKind, Effect, Foreign, ForeignTarget, Op, Place, Program};
use hsc_il::{Rep, Stmt, Tail, Var, VarInfo, VarTable, VisitMut};
use indexmap::{IndexMap, IndexSet};

/// In the order of the names in `counts.c`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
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
    let mut tables = Tables::default();
    for definition in counting.globals.values_mut() {
        let is_thunk = matches!(definition.op, Op::Delay(_));
        let (captures, body, place) = match &mut definition.op {
            Op::Lambda(lambda) => (lambda.captures.len(), &mut lambda.body, lambda.site.place),
            Op::Delay(delay) => (delay.captures.len(), &mut delay.body, delay.site.place),
            _ => continue,
        };
        let mut counter = Counter { program, vars: &mut definition.vars, tables: &mut tables, place, is_thunk };
        counter.add(place, &[(Kind::Entries, 1), (Kind::Loads, captures)]);
        counter.block(body);
    }
    counting
}

#[derive(Default)]
struct Tables {
    places: IndexSet<Place>,
    /// Stretches that have the same text share a counter.
    texts: IndexSet<String>,
    /// The operations of the stretch in hand.
    pending: IndexMap<(Place, Kind), usize>,
}

struct Counter<'a> {
    program: &'a Program,
    vars: &'a mut VarTable,
    tables: &'a mut Tables,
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
        let mut stretch = Vec::new();
        for stmt in std::mem::take(&mut block.stmts) {
            match &stmt {
                Stmt::Let(vars, op) => self.operation(vars.first().copied(), op),
                Stmt::Rec(bindings) => bindings.iter().for_each(|(var, op)| self.operation(Some(*var), op)),
                Stmt::Joins(_) => {}
            }
            let is_last = matches!(&stmt, Stmt::Let(_, op) if may_leave(op));
            stretch.push(stmt);
            if is_last {
                block.stmts.extend(self.count_pending().into_iter().chain(stretch.drain(..)));
            }
        }
        match &block.tail {
            Tail::Call(call) => self.add_call(call),
            Tail::Case(_) => self.add(self.place, &[(Kind::Dispatches, 1)]),
            Tail::Return(_) if self.is_thunk => self.add(self.place, &[(Kind::Updates, 1)]),
            _ => {}
        }
        block.stmts.extend(self.count_pending().into_iter().chain(stretch));
        self.walk_block(block);
    }
}

fn may_leave(op: &Op) -> bool {
    match op {
        Op::Prim(prim, _) => prim.info().purity > Purity::Reads,
        _ => matches!(op, Op::Call(_) | Op::Force(_) | Op::Try(_) | Op::Foreign(..)),
    }
}

impl Counter<'_> {
    fn operation(&mut self, bound: Option<Var>, op: &Op) {
        let rep = |var: Var| self.program.types.rep(self.vars[var].ty);
        let object = |kind, fields: &[Atom]| vec![(kind, 1), (Kind::Words, 1 + fields.len().max(1))];
        let kind_of = |con| self.program.data_of(con).kind;
        let amounts = match op {
            Op::Call(call) => return self.add_call(call),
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
        self.add(bound.map(|var| self.vars[var].place).unwrap_or_default(), &amounts)
    }

    fn add_call(&mut self, call: &Call) {
        let names_lambda = call.callee.as_global().is_some_and(|it| self.program.globals[it].lambda().is_some());
        if known_callee(call).is_some() || names_lambda {
            return self.add(call.site.place, &[(Kind::DirectCalls, 1)]);
        }
        let code_loads = usize::from(call.convention != Convention::Pointer);
        self.add(call.site.place, &[(Kind::IndirectCalls, 1), (Kind::Loads, code_loads)])
    }

    fn add(&mut self, place: Place, amounts: &[(Kind, usize)]) {
        let place = if place.line == 0 { self.place } else { place };
        for &(kind, amount) in amounts.iter().filter(|(_, amount)| *amount > 0) {
            *self.tables.pending.entry((place, kind)).or_default() += amount;
        }
    }

    /// For each kind of operation at each place, the text has `KIND AMOUNT PLACE LENGTH:NAME`.
    fn count_pending(&mut self) -> Option<Stmt> {
        let Tables { places, texts, pending } = &mut *self.tables;
        let entry = |((place, kind), amount): ((Place, Kind), usize)| {
            let name = if place.line == 0 { String::new() } else { place.to_string() };
            format!("{} {amount} {} {}:{name}", kind as u8, places.insert_full(place).0, name.len())
        };
        let text = Some(String::from_iter(pending.drain(..).map(entry))).filter(|text| !text.is_empty())?;
        let args = vec![Atom::text(text.as_bytes()), Atom::Int(texts.insert_full(text).0 as i64)];
        let (target, params) = (ForeignTarget::Function("hs_count".into()), vec![CType::Pointer, CType::I64]);
        let foreign = Foreign { target, header: None, params, result: None, effect: Effect::Perform };
        Some(Stmt::Let([].into_iter().collect(), Op::Foreign(Box::new(foreign), args)))
    }
}
