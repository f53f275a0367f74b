//! Recognises the thunks that only select a field, which the collector can evaluate.

use hsc_il::{Atom, Block, Con, Op, Stmt, Tail, Var};

/// The shape is: force a record; perhaps test it; read a field; force that if need be; return it.
pub fn as_selector(body: &Block) -> Option<(Var, Con, u32)> {
    let [Stmt::Let(value, Op::Force(Atom::Var(record))), rest @ ..] = &body.stmts[..] else { return None };
    let (con, index) = match &body.tail {
        Tail::Case(case) if rest.is_empty() && case.subject == value[0].into() => {
            case.blocks().find_map(|arm| as_selection(value[0], &arm.stmts, &arm.tail))
        }
        tail => as_selection(value[0], rest, tail),
    }?;
    Some((*record, con, index))
}

fn as_selection(record: Var, stmts: &[Stmt], tail: &Tail) -> Option<(Con, u32)> {
    let [Stmt::Let(field, Op::Field(con, index, from)), rest @ ..] = stmts else { return None };
    let selected = match rest {
        [] => field[0],
        [Stmt::Let(value, Op::Force(thunk))] if *thunk == field[0].into() => value[0],
        _ => return None,
    };
    (*from == record.into() && *tail == Tail::Return(vec![selected.into()])).then_some((*con, *index))
}
