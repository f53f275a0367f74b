//! Nested terms. A front end's state holds a [`Builder`], and the closures here get that whole state back.
//!
//! A closure pushes statements onto a fresh block and returns the block's tail.

use crate::Builder;
use hsc_il::{Atom, Block, Definition, Global, Join, Lambda, Name, Op, Place, Stmt, Tail, Var};
use std::mem::{replace, take};

/// Where control goes when a pattern or guard fails: a join point without parameters.
#[derive(Clone, Copy)]
pub struct Failure(Var);

pub trait Emit: Sized {
    fn builder(&mut self) -> &mut Builder;

    /// The statements that `build` pushes, kept out of the current block.
    fn collect<T>(&mut self, build: impl FnOnce(&mut Self) -> T) -> (Vec<Stmt>, T) {
        let outer = take(&mut self.builder().open.stmts);
        let result = build(self);
        (replace(&mut self.builder().open.stmts, outer), result)
    }

    fn block(&mut self, build: impl FnOnce(&mut Self) -> Tail) -> Block {
        let (stmts, tail) = self.collect(build);
        Block::new(stmts, tail)
    }

    fn delay(&mut self, build: impl FnOnce(&mut Self) -> Tail) -> Op {
        let place = self.builder().place;
        Op::delay(self.block(build), place)
    }

    fn function(&mut self, arity: usize, build: impl FnOnce(&mut Self, &[Atom]) -> Tail) -> Op {
        Op::Lambda(Box::new(lambda(self, arity, build)))
    }

    fn dictionary_function(&mut self, arity: usize, build: impl FnOnce(&mut Self, &[Atom]) -> Tail) -> Op {
        Op::Lambda(Box::new(Lambda { takes_dictionaries: true, ..lambda(self, arity, build) }))
    }

    /// The value that a tail would end a block with.
    fn value_of(&mut self, build: impl FnOnce(&mut Self) -> Tail) -> Atom {
        let block = self.block(build);
        let result = self.builder().run(block);
        self.builder().force(result)
    }

    fn placed<T>(&mut self, place: Place, build: impl FnOnce(&mut Self) -> T) -> T {
        let outer = replace(&mut self.builder().place, place);
        let result = build(self);
        self.builder().place = outer;
        result
    }

    /// Defines a global by an operation that needs no statement before it. Another definition may be under way.
    fn define(&mut self, global: Global, build: impl FnOnce(&mut Self) -> Op) -> &mut Definition {
        let outer = take(&mut self.builder().open);
        let name = self.builder().program.globals[global].name;
        self.builder().open.part_name =
            if name.ends_with("$part") { name } else { Name::from(&format!("{name}$part")) };
        let op = build(self);
        let builder = self.builder();
        let inner = replace(&mut builder.open, outer);
        debug_assert!(inner.stmts.is_empty(), "a global has no statements");
        let definition = &mut builder.program.globals[global];
        (definition.vars, definition.op) = (inner.vars, op);
        definition
    }

    fn fail(&mut self, failure: Failure) -> Tail {
        self.builder().open.jumped_to[failure.0] = true;
        Tail::Jump(failure.0, Vec::new())
    }

    /// Runs `second` if `first` fails. It is built only if that can happen.
    fn or_else(
        &mut self,
        first: impl FnOnce(&mut Self, Failure) -> Tail,
        second: impl FnOnce(&mut Self) -> Tail,
    ) -> Tail {
        let (block, failure) = attempt(self, first);
        if let Some(name) = failure {
            let body = self.block(second);
            self.builder().push(Stmt::Joins(vec![Join { name, params: Vec::new(), body }]));
        }
        self.builder().splice(block)
    }

    /// Tries each alternative in turn, and fails if all do. Those that cannot be reached are not built.
    fn first_of<T>(
        &mut self,
        alternatives: impl IntoIterator<Item = T>,
        failure: Failure,
        mut build: impl FnMut(&mut Self, T, Failure) -> Tail,
    ) -> Tail {
        let mut alternatives = alternatives.into_iter().peekable();
        let mut attempts = Vec::new();
        let mut last = loop {
            let Some(alternative) = alternatives.next() else { return self.fail(failure) };
            if alternatives.peek().is_none() {
                break self.block(|this| build(this, alternative, failure));
            }
            match attempt(self, |this, next| build(this, alternative, next)) {
                (block, Some(next)) => attempts.push((block, next)),
                (block, None) => break block,
            }
        };
        // Each alternative jumps to the next, so they are bound from the last to the first.
        for (block, name) in attempts.into_iter().rev() {
            let body = replace(&mut last, block);
            self.builder().push(Stmt::Joins(vec![Join { name, params: Vec::new(), body }]));
        }
        self.builder().splice(last)
    }
}

fn lambda<E: Emit>(emitter: &mut E, arity: usize, build: impl FnOnce(&mut E, &[Atom]) -> Tail) -> Lambda {
    let place = emitter.builder().place;
    let params: Vec<Var> = (0..arity).map(|_| emitter.builder().temporary()).collect();
    let args: Vec<Atom> = params.iter().map(|&param| param.into()).collect();
    let body = emitter.block(|this| build(this, &args));
    Lambda { results: vec![emitter.builder().plain_type()], ..Lambda::new(params, body, place) }
}

/// A block, and the join point that it jumps to on failure if it can fail.
fn attempt<E: Emit>(emitter: &mut E, build: impl FnOnce(&mut E, Failure) -> Tail) -> (Block, Option<Var>) {
    let join = emitter.builder().var(Name::from("next"));
    let block = emitter.block(|this| build(this, Failure(join)));
    (block, emitter.builder().open.jumped_to[join].then_some(join))
}

impl Emit for Builder {
    fn builder(&mut self) -> &mut Builder {
        self
    }
}
