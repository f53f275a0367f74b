//! Instances or equations, found by the constructor at the head of their first argument.

use super::Checker;
use crate::{Equation, Head, Instance, Shape, Type};
use hsc_haskell_syntax::ast::Global;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::sync::Arc;

pub struct Index<T> {
    all: Vec<Arc<T>>,
    by_key: FxHashMap<Type, Vec<usize>>,
    /// Those with a variable where the key would be.
    general: Vec<usize>,
}

fn key(arguments: &[Type]) -> Option<Type> {
    arguments.first().map(|first| first.head()).filter(|head| matches!(head.shape(), Shape::Con(_) | Shape::Literal(_)))
}

impl<T> Index<T> {
    fn of<'e>(items: impl Iterator<Item = &'e Arc<T>>, head: fn(&T) -> &Head) -> Index<T>
    where
        T: 'e,
    {
        let mut index = Index { all: Vec::new(), by_key: FxHashMap::default(), general: Vec::new() };
        for item in items {
            index.insert(head(item), item.clone());
        }
        index
    }

    /// Returns the item's position.
    pub fn insert(&mut self, head: &Head, item: Arc<T>) -> usize {
        key(&head.arguments).map_or(&mut self.general, |key| self.by_key.entry(key).or_default()).push(self.all.len());
        self.all.push(item);
        self.all.len() - 1
    }

    /// The new item must have the head of the old.
    pub fn replace(&mut self, position: usize, item: Arc<T>) {
        self.all[position] = item;
    }

    pub fn all(&self) -> &[Arc<T>] {
        &self.all
    }

    /// Includes all that match these normal arguments.
    pub fn may_match(&self, arguments: &[Type]) -> SmallVec<[Arc<T>; 2]> {
        let keyed = key(arguments).and_then(|key| self.by_key.get(&key));
        keyed.into_iter().flatten().chain(&self.general).map(|&position| self.all[position].clone()).collect()
    }

    /// Includes all that unify with these normal arguments.
    pub fn may_unify(&self, arguments: &[Type]) -> SmallVec<[Arc<T>; 2]> {
        if key(arguments).is_some() { self.may_match(arguments) } else { self.all.iter().cloned().collect() }
    }
}

impl Checker<'_> {
    pub fn instances_of(&mut self, class: Global) -> &mut Index<Instance> {
        self.instances.entry(class).or_insert_with(|| Index::of(self.env.instances(class), |instance| &instance.head))
    }

    pub fn equations_of(&mut self, family: Global) -> &mut Index<Equation> {
        self.equations.entry(family).or_insert_with(|| Index::of(self.env.equations(family), |equation| &equation.head))
    }
}
