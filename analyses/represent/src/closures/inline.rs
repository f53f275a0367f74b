//! Puts the bodies of defunctionalised functions into the arms that would call them.

use crate::Closures;
use crate::edit::{Backwards, Rename, each_definition};
use hsc_il::types::Type;
use hsc_il::{
    Block, Call, Convention, Definition, Effect, Global, Label, Lambda, Op, Program, Stmt, Tail, Types, VarTable,
    Visit, VisitMut,
};
use rustc_hash::{FxHashMap, FxHashSet};

/// The most statements in a body that is inlined. By cost, it is few enough that the saved call matters.
pub fn size_limit(strategy: Closures) -> Option<usize> {
    if strategy.is_by_cost() { Some(12) } else { (strategy == Closures::Inline).then_some(60) }
}

/// The lambdas that are members of virtual variants, in a split program.
pub fn tagged_functions(program: &Program) -> FxHashSet<Label> {
    let types = &program.types;
    let members = types.nodes.values().flat_map(|node| if let Type::Or(members) = node { &members[..] } else { &[] });
    members.filter_map(|&member| types.fun(member)).flat_map(|fun| &types.labels[fun.sources]).copied().collect()
}

/// Inlines one level of the direct calls to these lambdas, in a first-order program.
pub fn inline(program: &mut Program, functions: &FxHashSet<Label>, limit: usize) {
    let is_wanted = |def: &Definition| {
        size(&def.op) <= limit && def.lambda().and_then(|it| it.site.label).is_some_and(|it| functions.contains(&it))
    };
    let bodies = program.globals.iter().filter(|(_, def)| is_wanted(def)).map(|(it, def)| (it, def.clone())).collect();
    each_definition(program, |program, _, vars, op| Inline { types: &program.types, bodies: &bodies, vars }.op(op));
}

/// The number of statements and tails.
pub fn size(op: &Op) -> usize {
    let mut size = Size(0);
    size.op(op);
    size.0
}

struct Size(usize);

impl Visit for Size {
    fn block(&mut self, block: &Block) {
        self.0 += block.stmts.len() + 1;
        self.walk_block(block);
    }
}

struct Inline<'a> {
    types: &'a Types,
    bodies: &'a FxHashMap<Global, Definition>,
    vars: &'a mut VarTable,
}

impl Inline<'_> {
    fn body_of(&mut self, call: &Call) -> Option<Block> {
        let def = self.bodies.get(&call.callee.as_global()?).filter(|_| call.convention == Convention::Direct)?;
        // Only the call says that such a result is a value here.
        let is_lazy = |lambda: &Lambda| matches!(lambda.results[..], [only] if self.types.thunks(only).is_some());
        let mut lambda = def.lambda().filter(|it| call.effect == Effect::Perform || !is_lazy(it))?.clone();
        let mut rename = Rename::new(&def.vars, self.vars);
        rename.binders(&mut lambda.params);
        rename.block(&mut lambda.body);
        let bindings = lambda.params.iter().zip(&call.args).map(|(&param, &arg)| Stmt::bind(param, Op::Copy(arg)));
        lambda.body.stmts.splice(..0, bindings);
        Some(lambda.body)
    }
}

impl VisitMut for Inline<'_> {
    fn block(&mut self, block: &mut Block) {
        self.walk_block(block);
        if let Tail::Call(call) = &block.tail
            && let Some(body) = self.body_of(call)
        {
            block.stmts.extend(body.stmts);
            block.tail = body.tail;
        }
        let (mut built, stmts) = Backwards::open(block);
        for stmt in stmts {
            match &stmt {
                Stmt::Let(results, Op::Call(call)) if let Some(body) = self.body_of(call) => {
                    built.prepend_block(results.clone(), body, self.vars);
                }
                _ => built.prepend(stmt),
            }
        }
        *block = built.finish();
    }
}
