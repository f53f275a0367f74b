//! What names mean. A structure's members are entered under their qualified names.

use super::Operator;
use crate::typed::{Constructor, Var};
use crate::types::{Ty, TyCon};
use hsc_il::Name;
use rustc_hash::FxHashMap;
use std::rc::Rc;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Namespace {
    Value,
    Type,
    Structure,
}

#[derive(Clone)]
pub enum Meaning {
    Value(Value),
    /// Also a type variable, which has no parameters.
    Type(TypeMeaning),
    Structure(Rc<Entries>),
}

#[derive(Clone, Copy)]
pub enum Value {
    Var(Var),
    Constructor(Constructor, Ty),
    Overloaded(Operator, &'static [TyCon]),
    Equals { is_negated: bool },
}

#[derive(Clone)]
pub struct TypeMeaning {
    pub parameters: Vec<Ty>,
    pub body: Ty,
    pub constructors: Entries,
}

pub type Entries = Vec<(Name, Meaning)>;

#[derive(Default)]
pub struct Scope {
    /// The innermost meaning is last.
    meanings: FxHashMap<(Namespace, Name), Vec<Meaning>>,
    order: Vec<(Namespace, Name)>,
}

impl Scope {
    pub fn add(&mut self, name: Name, meaning: Meaning) {
        let namespace = match meaning {
            Meaning::Value(_) => Namespace::Value,
            Meaning::Type(_) => Namespace::Type,
            Meaning::Structure(_) => Namespace::Structure,
        };
        self.order.push((namespace, name));
        self.meanings.entry((namespace, name)).or_default().push(meaning);
    }

    pub fn add_all(&mut self, entries: Entries) {
        entries.into_iter().for_each(|(name, meaning)| self.add(name, meaning));
    }

    pub fn get(&self, namespace: Namespace, name: Name) -> Option<&Meaning> {
        self.meanings.get(&(namespace, name))?.last()
    }

    pub fn value(&self, name: Name) -> Option<Value> {
        if let Meaning::Value(value) = self.get(Namespace::Value, name)? { Some(*value) } else { None }
    }

    pub fn ty(&self, name: Name) -> Option<&TypeMeaning> {
        if let Meaning::Type(ty) = self.get(Namespace::Type, name)? { Some(ty) } else { None }
    }

    pub fn names(&self, namespace: Namespace) -> impl Iterator<Item = &str> {
        self.order.iter().filter(move |(other, _)| *other == namespace).map(|(_, name)| name.as_str())
    }

    pub fn mark(&self) -> usize {
        self.order.len()
    }

    /// Removes what was added since a mark, and returns it.
    pub fn leave(&mut self, mark: usize) -> Entries {
        let added = self.order.drain(mark..).rev();
        let mut entries: Entries = added.filter_map(|key| Some((key.1, self.meanings.get_mut(&key)?.pop()?))).collect();
        entries.reverse();
        entries
    }

    pub fn first_variables(&self) -> FxHashMap<Name, Var> {
        let variable = |(&(_, name), meanings): (_, &Vec<Meaning>)| match meanings.first()? {
            Meaning::Value(Value::Var(var) | Value::Constructor(Constructor::Exception { tag: var, .. }, _)) => {
                Some((name, *var))
            }
            _ => None,
        };
        self.meanings.iter().filter_map(variable).collect()
    }
}
