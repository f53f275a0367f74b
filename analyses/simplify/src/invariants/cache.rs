//! The code that makes, fills and consults a cache. See Note [Full laziness that cannot leak].

use crate::term::fresh;
use hsc_il::{Atom, Block, Case, Op, Pattern, Prim, Stmt, Tail, TypeId, Var, VarTable, smallvec};

pub fn new(cache: Var) -> Stmt {
    Stmt::bind(cache, Op::Prim(Prim::CacheNew, Vec::new()))
}

pub fn write(cache: Var, content: Var) -> Stmt {
    Stmt::Let(smallvec![], Op::Prim(Prim::CacheWrite, vec![cache.into(), content.into()]))
}

/// Returns what the cache holds, and runs `miss` if it is empty.
pub fn consult(vars: &mut VarTable, cache: Var, miss: Block) -> Block {
    let [is_full, content] = [(); 2].map(|()| fresh(vars, TypeId::VALUE));
    let on_cache = |var, prim| Stmt::bind(var, Op::Prim(prim, vec![cache.into()]));
    let hit = Block::new(vec![on_cache(content, Prim::CellRead)], Tail::Return(vec![content.into()]));
    let case = Case { subject: is_full.into(), arms: vec![(Pattern::Int(0), miss)], default: Some(hit) };
    Block::new(vec![on_cache(is_full, Prim::CacheIsFull)], Tail::Case(Box::new(case)))
}

/// Runs `work` only if the cache, which may be a thunk, is empty, and then fills it.
pub fn around(vars: &mut VarTable, cache: Atom, work: Block) -> Block {
    let [cell, result] = [(); 2].map(|()| fresh(vars, TypeId::VALUE));
    let stmts = vec![Stmt::bind(result, Op::Block(Box::new(work))), write(cell, result)];
    let mut block = consult(vars, cell, Block::new(stmts, Tail::Return(vec![result.into()])));
    block.stmts.insert(0, Stmt::bind(cell, Op::Force(cache)));
    block
}

/// Whether a block ends by consulting a cache, so that its first arm is the miss.
pub fn is_consulted_by(block: &Block) -> bool {
    let last = block.stmts.iter().rfind(|stmt| !matches!(stmt, Stmt::Joins(_)));
    matches!(last, Some(Stmt::Let(_, Op::Prim(Prim::CacheIsFull, _))))
}
