//! Recognises the forms of terms that passes treat specially.

use super::are_vars;
use hsc_il::{
    Atom, Block, Call, Con, Definition, Effect, Global, Lambda, Op, Prim, Purity, Stmt, Tail, TypeId, Var, VarTable,
    Visit,
};

/// Visits a block, its arms and its join points: all that runs as part of it, and no lambda or delay.
pub fn each_block<'a>(block: &'a Block, visit: &mut impl FnMut(&'a Block)) {
    visit(block);
    for stmt in &block.stmts {
        if let Stmt::Joins(joins) = stmt {
            joins.iter().for_each(|join| each_block(&join.body, visit));
        }
    }
    if let Tail::Case(case) = &block.tail {
        case.blocks().for_each(|arm| each_block(arm, visit));
    }
}

/// Like [`each_block`], inner blocks first.
pub fn each_block_mut(block: &mut Block, visit: &mut impl FnMut(&mut Block)) {
    for stmt in &mut block.stmts {
        if let Stmt::Joins(joins) = stmt {
            joins.iter_mut().for_each(|join| each_block_mut(&mut join.body, visit));
        }
    }
    if let Tail::Case(case) = &mut block.tail {
        case.blocks_mut().for_each(|arm| each_block_mut(arm, visit));
    }
    visit(block);
}

/// Visits every call, also beneath lambdas and delays.
pub fn each_call(op: &Op, visit: impl FnMut(&Call)) {
    struct EachCall<F>(F);
    impl<F: FnMut(&Call)> Visit for EachCall<F> {
        fn call(&mut self, call: &Call) {
            (self.0)(call);
        }
    }
    EachCall(visit).op(op);
}

/// A block's own operations, with their variables.
pub fn lets(block: &Block) -> impl Iterator<Item = (&[Var], &Op)> {
    block.stmts.iter().filter_map(|stmt| if let Stmt::Let(vars, op) = stmt { Some((&vars[..], op)) } else { None })
}

pub fn as_binding(stmt: &Stmt) -> Option<(Var, &Op)> {
    match stmt {
        Stmt::Let(vars, op) if vars.len() == 1 => Some((vars[0], op)),
        _ => None,
    }
}

pub fn only_allocates(stmt: &Stmt) -> bool {
    match stmt {
        Stmt::Let(_, op) => op.is_allocation(),
        Stmt::Rec(_) => true,
        Stmt::Joins(_) => false,
    }
}

/// The bindings of statements that only allocate.
pub fn into_allocations(stmts: Vec<Stmt>) -> Vec<(Var, Op)> {
    let bindings = |stmt| match stmt {
        Stmt::Let(vars, op) => vec![(vars[0], op)],
        Stmt::Rec(bindings) => bindings,
        Stmt::Joins(_) => Vec::new(),
    };
    stmts.into_iter().flat_map(bindings).collect()
}

/// The operation that allocates a variable among these statements.
pub fn allocation_of(stmts: &[Stmt], wanted: Var) -> Option<&Op> {
    stmts.iter().rev().find_map(|stmt| match stmt {
        Stmt::Let(vars, op) => (vars[..] == [wanted] && op.is_allocation()).then_some(op),
        Stmt::Rec(bindings) => bindings.iter().find(|(var, _)| *var == wanted).map(|(_, op)| op),
        Stmt::Joins(_) => None,
    })
}

pub fn returned(block: &Block) -> Option<Atom> {
    match &block.tail {
        Tail::Return(atoms) if atoms.len() == 1 => Some(atoms[0]),
        _ => None,
    }
}

/// The last operation, if the block returns just its results.
pub fn final_op(block: &Block) -> Option<&Op> {
    match (block.stmts.last()?, &block.tail) {
        (Stmt::Let(vars, op), Tail::Return(atoms)) if are_vars(atoms, vars) => Some(op),
        _ => None,
    }
}

/// Whether the block runs straight into a failure or an exit.
pub fn is_dead_end(block: &Block) -> bool {
    matches!(block.tail, Tail::Raise(..) | Tail::Unreachable)
        && !block.stmts.iter().any(|it| matches!(it, Stmt::Joins(_)))
}

/// Whether the block only reports a failure. A program that acts and then exits is not cold.
pub fn is_cold(block: &Block) -> bool {
    let acts = |stmt: &Stmt| matches!(stmt, Stmt::Let(_, Op::Call(Call { effect: Effect::Perform, .. })));
    is_dead_end(block) && !block.stmts.iter().rev().skip(1).any(acts)
}

pub fn never_returns(body: &Block) -> bool {
    let mut returns = false;
    each_block(body, &mut |block| returns |= matches!(block.tail, Tail::Return(_) | Tail::Call(_)));
    !returns
}

/// Whether a thunk's body only picks a field of another thunk's value.
///
/// Note [Selectors stay put]
/// In `let (a, b) = span p xs`, the collector turns `b` into the field as soon as the pair is evaluated, which
/// frees `a`. Merged into other code or allocated later, `b` would hold the whole pair instead. So it moves only to
/// a use that comes before any call or force.
pub fn is_selector(body: &Block) -> bool {
    selected_from(body).is_some()
}

/// The thunk whose field this body picks, if that is all that it does.
pub fn selected_from(body: &Block) -> Option<Var> {
    final_op(body)?;
    let mut ops = body.stmts.iter().map(|stmt| as_binding(stmt).map(|(_, op)| op));
    match (ops.next()??, ops.next()??, ops.next(), ops.next()) {
        (Op::Force(subject), Op::Field(..), None | Some(Some(Op::Force(_))), None) => subject.as_var(),
        _ => None,
    }
}

/// The call in a lambda of the form `\params -> code(extra.., params..)`, with its code and extra arguments.
pub fn as_partial_application(lambda: &Lambda) -> Option<(&Call, Global, &[Atom])> {
    let (true, Tail::Call(call)) = (lambda.body.stmts.is_empty(), &lambda.body.tail) else { return None };
    let (extra, own) = call.args.split_at(call.args.len().checked_sub(lambda.params.len())?);
    let is_param = |atom: &Atom| atom.as_var().is_some_and(|var| lambda.params.contains(&var));
    (are_vars(own, &lambda.params) && !extra.iter().any(is_param)).then_some((call, call.callee.as_global()?, extra))
}

/// An effect that is true of every full call of the lambda.
pub fn effect_of(lambda: &Lambda, vars: &VarTable, is_value: &dyn Fn(Global) -> bool) -> Effect {
    let may_be_thunk = |atom: &Atom| match *atom {
        Atom::Var(var) => vars[var].ty == TypeId::ANY,
        Atom::Global(global) => !is_value(global),
        _ => false,
    };
    let mut performs = false;
    each_block(&lambda.body, &mut |block| {
        performs |= lets(block).any(|(_, op)| match op {
            Op::Call(call) => call.effect == Effect::Perform,
            Op::Foreign(foreign, _) => foreign.effect == Effect::Perform,
            Op::Prim(prim, _) => prim.info().purity >= Purity::Reads,
            Op::Try(_) | Op::Block(_) => true,
            _ => false,
        });
        performs |= match &block.tail {
            Tail::Call(Call { effect, .. }) | Tail::Raise(effect, _) => *effect == Effect::Perform,
            Tail::Return(atoms) => atoms.iter().any(may_be_thunk),
            _ => false,
        };
    });
    if performs { Effect::Perform } else { Effect::Pure }
}

/// Whether a primitive may run earlier than the program asked, or in vain.
pub fn can_speculate(prim: Prim, args: &[Atom]) -> bool {
    use Prim::*;
    match prim {
        IntQuot | IntRem | IntDiv | IntMod | WordQuot | WordRem => matches!(args[1], Atom::Int(by) if by > 0),
        _ => prim.info().purity == Purity::Total,
    }
}

/// Whether a lambda is `\x xs -> cons x xs`.
pub fn is_cons(params: &[Var], body: &Block, cons: Con) -> bool {
    body.stmts.len() == 1
        && matches!(final_op(body), Some(Op::Construct(con, fields)) if *con == cons && are_vars(fields, params))
}

/// Whether a statement may run earlier than the program asked, or in vain.
pub fn is_cheap(stmt: &Stmt) -> bool {
    match stmt {
        Stmt::Let(_, Op::Field(..) | Op::Narrow(_)) => true,
        Stmt::Let(_, Op::Prim(prim, args)) => can_speculate(*prim, args),
        _ => only_allocates(stmt),
    }
}

/// Whether a global needs no force.
pub fn is_evaluated(def: &Definition) -> bool {
    !matches!(def.op, Op::Delay(_))
}

pub fn is_number(atom: Atom) -> bool {
    atom.is_literal() && !matches!(atom, Atom::Con(_) | Atom::Text(_))
}
