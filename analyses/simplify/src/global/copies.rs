//! Specialised copies of a function: for constant dictionaries, and for more arguments than it takes.
//!
//! Note [Arity by copying]
//! In `loop n = if n == 0 then return () else print n >> loop (n - 1)`, a call `loop 9 token` is given a copy of
//! `loop` with both parameters, whose recursive call finds the same copy. Whoever holds `loop 9` and runs it twice
//! keeps the original, so no work is repeated, no bottom is hidden from `seq`, and no guess about IO is needed.

use super::Optimiser;
use crate::local::{Widening, World};
use crate::term::rename::substitute;
use crate::term::shape::{only_allocates, returned};
use crate::term::{atoms, fresh};
use hsc_il::{
    Atom, Block, Call, Definition, Effect, Global, Inline, Name, Op, PrimaryMap, Stmt, Tail, TypeId, VisitMut,
};
use std::rc::Rc;

/// A function is not copied again within this many copies of itself, as polymorphic recursion would have it.
const MAX_NESTED_COPIES: usize = 3;
/// Nor for its arguments within this many copies of anything.
const MAX_ANCESTORS: usize = 60;
/// Copies for functions, made within this many others, stop when together they reach a size. Otherwise recursion in
/// continuation-passing style would make a copy for every chain of continuations.
const DERIVED_FROM: usize = 2;
const MAX_DERIVED_SIZE: u32 = 4000;
/// Nor for its arguments, if it is larger than this.
pub const MAX_COPIED_SIZE: u32 = 3000;

/// What a copy was made for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Request {
    Dictionaries(Global, Vec<Atom>),
    Arity(Global, usize, Effect),
    Functions(Global, Vec<Shape>),
}

/// What a copy assumes of one argument.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Shape {
    Unknown,
    Constant(Global),
    /// `\params -> code(captured.., params..)`, with which of the captured atoms are values.
    Closure {
        code: Global,
        captured: Vec<bool>,
        arity: usize,
        effect: Effect,
    },
}

impl Request {
    /// Keeps later passes, which know nothing of this one's copies, from carrying on where it gave up.
    pub fn bar(&self, globals: &mut PrimaryMap<Global, Definition>) {
        match *self {
            Request::Dictionaries(function, _) => {
                if let Op::Lambda(lambda) = &mut globals[function].op {
                    lambda.takes_dictionaries = false;
                }
            }
            Request::Functions(function, _) => globals[function].inline = Inline::Never,
            // The simplifier has hidden that call's further arguments.
            Request::Arity(..) => {}
        }
    }
}

/// The copies whose optimisation led to a global, latest first.
#[derive(Clone, Default)]
pub struct Ancestry(Option<Rc<Ancestor>>);

struct Ancestor {
    /// The name of the function that was copied; its copies share it up to an `@`.
    original: Name,
    /// How deeply nested the dictionaries that it was given are, or 0 for another kind of copy.
    depth: u32,
    is_for_functions: bool,
    earlier: Ancestry,
}

impl Ancestry {
    /// Whether this lies within several copies for functions.
    pub fn is_derived(&self) -> bool {
        self.iter().filter(|ancestor| ancestor.is_for_functions).count() >= DERIVED_FROM
    }

    fn iter(&self) -> impl Iterator<Item = &Ancestor> {
        std::iter::successors(self.0.as_deref(), |ancestor| ancestor.earlier.0.as_deref())
    }
}

fn original_name(name: Name) -> Name {
    name.split_once(" @").map_or(name, |(original, _)| original.into())
}

impl Optimiser<'_> {
    /// The copy for a request, made by `make` if it is new. None if copying has gone too deep.
    pub(super) fn copy(
        &mut self,
        request: Request,
        depth: u32,
        make: impl FnOnce(&Self, Definition) -> Definition,
    ) -> Option<Global> {
        if let Some(&copy) = self.copies.get(&request) {
            return Some(copy);
        }
        let (Request::Dictionaries(function, _) | Request::Arity(function, ..) | Request::Functions(function, _)) =
            request;
        let original = original_name(self.entries[function].template.def.name);
        let earlier = self.active.last().map(|&parent| self.entries[parent].ancestry.clone()).unwrap_or_default();
        let is_for_functions = matches!(request, Request::Functions(..));
        // Recursion that takes a dictionary apart ends by itself.
        let is_repeat = |it: &&Ancestor| {
            it.original == original
                && it.is_for_functions == is_for_functions
                && (it.depth < depth || (it.depth, depth) == (0, 0))
        };
        let limit = if is_for_functions { 2 * MAX_NESTED_COPIES } else { MAX_NESTED_COPIES };
        if earlier.iter().filter(is_repeat).count() >= limit
            || depth == 0 && earlier.iter().count() >= MAX_ANCESTORS
            || is_for_functions && self.derived_size > MAX_DERIVED_SIZE && earlier.is_derived()
        {
            self.refused.push(request);
            return None;
        }
        let copy = self.add(Definition { role: None, ..make(self, self.entries[function].template.def.clone()) });
        self.entries[copy].ancestry = Ancestry(Some(Rc::new(Ancestor { original, depth, is_for_functions, earlier })));
        self.entries[copy].has_one_use = std::mem::take(&mut self.entries[function].has_one_use);
        self.entries[copy].copied_from = Some(function);
        self.copies.insert(request, copy);
        Some(copy)
    }

    pub(super) fn instance_for(&mut self, function: Global, dictionaries: &[Atom]) -> Option<Global> {
        // The instance is a constant, computed once. Effects in an overloaded constant happen at each use.
        let body = &self.template(function).def.lambda()?.body;
        if self.summaries[function].has_effects && (returned(body).is_none() || !body.stmts.iter().all(only_allocates))
        {
            return None;
        }
        let request = Request::Dictionaries(function, dictionaries.to_vec());
        let is_new = !self.copies.contains_key(&request);
        let globals = || dictionaries.iter().filter_map(|atom| atom.as_global());
        let depth_of = |global| self.entries[global].ancestry.iter().next().map_or(0, |it: &Ancestor| it.depth);
        let depth = 1 + globals().map(depth_of).max().unwrap_or(0);
        let instance = self.copy(request, depth, |this, mut def| {
            let Op::Lambda(mut lambda) = def.op else { unreachable!("only a lambda takes dictionaries") };
            substitute(&lambda.params.iter().copied().zip(dictionaries.iter().copied()).collect())
                .block(&mut lambda.body);
            def.op = Op::delay(lambda.body, lambda.site.place);
            def.name = copy_name(def.name, globals().next().map_or("", |first| short(this.template(first).def.name)));
            def
        })?;
        if is_new {
            // Its arity must be known before its recursive calls are simplified.
            self.entries[instance].has_one_use = false;
            self.active.push(instance);
            self.float_now(instance);
            self.active.pop();
        }
        Some(instance)
    }

    /// See Note [Arity by copying].
    pub(super) fn widened(&mut self, function: Global, arity: usize, effect: Effect) -> Widening {
        let template = self.template(function);
        let is_plain = template.def.lambda().is_some_and(|it| it.results.len() == 1 && !it.takes_dictionaries);
        if !is_plain || template.def.role.is_some() || !template.may_return_function || template.size > MAX_COPIED_SIZE
        {
            return Widening::Useless;
        }
        let copy = self.copy(Request::Arity(function, arity, effect), 0, |_, mut def| {
            let Op::Lambda(lambda) = &mut def.op else { unreachable!("matched above") };
            let extra: Vec<_> = (lambda.params.len()..arity).map(|_| fresh(&mut def.vars, TypeId::ANY)).collect();
            let result = fresh(&mut def.vars, TypeId::VALUE);
            let old = Stmt::bind(result, Op::Block(Box::new(std::mem::take(&mut lambda.body))));
            let call = Call::new(result.into(), atoms(&extra), effect, lambda.site.place);
            (lambda.body, lambda.results) = (Block::new(vec![old], Tail::Call(call)), vec![TypeId::ANY]);
            lambda.params.extend(extra);
            def.name = copy_name(def.name, &arity.to_string());
            def
        });
        copy.map_or(Widening::Endless, Widening::Copy)
    }
}

pub fn copy_name(name: Name, reason: &str) -> Name {
    const MAX_LENGTH: usize = 100;
    if name.len() > MAX_LENGTH { name } else { Name::from(&format!("{name} @{reason}")) }
}

/// A name without its module or the reasons for copying it.
pub fn short(name: Name) -> &'static str {
    let name = original_name(name).as_str();
    name.rsplit_once('.').map_or(name, |(_, last)| last)
}
