//! What each spelling stands for: in the whole program, and at one point of a definition.

use super::Read;
use super::tokens::Tokens;
use super::tree::Position;
use crate::words::{BASIC_TYPES, undecorated};
use hsc_il::types::Labels;
use hsc_il::{Atom, Con, Data, Global, Name, TypeId, Var, VarInfo, VarTable};
use rustc_hash::FxHashMap;

pub fn name_of(spelling: Name) -> Name {
    Name::from(undecorated(&spelling))
}

fn declare<T>(table: &mut FxHashMap<Name, T>, spelling: Name, value: T, at: Position) -> Read<()> {
    table.insert(spelling, value).map_or(Ok(()), |_| at.fail(format!("`{spelling}` is defined twice")))
}

fn resolve<T>(tokens: &mut Tokens, what: &str, find: impl FnOnce(&Name) -> Option<T>) -> Read<T> {
    let (spelling, at) = tokens.name()?;
    find(&spelling).ok_or_else(|| at.error(format!("there is no {what} `{spelling}`")))
}

#[derive(Default)]
pub struct Tables {
    /// Globals and constructors.
    atoms: FxHashMap<Name, Atom>,
    datas: FxHashMap<Name, Data>,
    types: FxHashMap<Name, TypeId>,
    labels: FxHashMap<Name, Labels>,
}

impl Tables {
    pub fn declare_atom(&mut self, spelling: Name, atom: Atom, at: Position) -> Read<()> {
        declare(&mut self.atoms, spelling, atom, at)
    }

    pub fn declare_data(&mut self, spelling: Name, data: Data, at: Position) -> Read<()> {
        declare(&mut self.datas, spelling, data, at)
    }

    pub fn declare_type(&mut self, spelling: Name, ty: TypeId, at: Position) -> Read<()> {
        if BASIC_TYPES.value(&spelling).is_some() {
            return at.fail(format!("the type `{spelling}` is built in"));
        }
        declare(&mut self.types, spelling, ty, at)
    }

    pub fn declare_labels(&mut self, spelling: Name, labels: Labels, at: Position) -> Read<()> {
        declare(&mut self.labels, spelling, labels, at)
    }

    pub fn labels(&self, tokens: &mut Tokens) -> Read<Labels> {
        resolve(tokens, "set of labels", |spelling| self.labels.get(spelling).copied())
    }

    pub fn atom_named(&self, spelling: &str) -> Option<Atom> {
        self.atoms.get(&Name::from(spelling)).copied()
    }

    pub fn global(&self, tokens: &mut Tokens) -> Read<Global> {
        resolve(tokens, "global", |spelling| self.atoms.get(spelling)?.as_global())
    }

    pub fn con(&self, tokens: &mut Tokens, what: &str) -> Read<Con> {
        resolve(tokens, what, |spelling| if let Atom::Con(con) = self.atoms.get(spelling)? { Some(*con) } else { None })
    }

    pub fn data(&self, tokens: &mut Tokens) -> Read<Data> {
        resolve(tokens, "data type", |spelling| self.datas.get(spelling).copied())
    }

    pub fn ty(&self, tokens: &mut Tokens) -> Read<TypeId> {
        resolve(tokens, "type", |spelling| BASIC_TYPES.value(spelling).or_else(|| self.types.get(spelling).copied()))
    }
}

/// A variable that has been read but may not be in scope yet.
#[derive(Clone, Copy)]
pub struct Binder {
    pub var: Var,
    spelling: Name,
}

/// Scoping is lexical, so a hand-written program may use one name for several variables.
pub struct Scope<'a> {
    pub tables: &'a Tables,
    pub vars: VarTable,
    visible: FxHashMap<Name, Var>,
    /// For each variable in scope, the one that it hides.
    hidden: Vec<(Name, Option<Var>)>,
}

impl<'a> Scope<'a> {
    pub fn new(tables: &'a Tables) -> Scope<'a> {
        Scope { tables, vars: VarTable::new(), visible: FxHashMap::default(), hidden: Vec::new() }
    }

    pub fn binder(&mut self, tokens: &mut Tokens) -> Read<Binder> {
        let (spelling, _) = tokens.name()?;
        let ty = if tokens.eat(":") { self.tables.ty(tokens)? } else { TypeId::ANY };
        Ok(Binder { var: self.vars.push(VarInfo { name: name_of(spelling), ty, ..VarInfo::default() }), spelling })
    }

    pub fn reveal(&mut self, binder: Binder) -> Var {
        self.hidden.push((binder.spelling, self.visible.insert(binder.spelling, binder.var)));
        binder.var
    }

    /// Reads a variable that is in scope at once.
    pub fn bind(&mut self, tokens: &mut Tokens) -> Read<Var> {
        self.binder(tokens).map(|binder| self.reveal(binder))
    }

    pub fn depth(&self) -> usize {
        self.hidden.len()
    }

    /// Ends the scope of the variables revealed since the depth was this.
    pub fn leave(&mut self, depth: usize) {
        for (spelling, hidden) in self.hidden.drain(depth..).rev() {
            match hidden {
                Some(var) => self.visible.insert(spelling, var),
                None => self.visible.remove(&spelling),
            };
        }
    }

    pub fn join(&self, tokens: &mut Tokens) -> Read<Var> {
        resolve(tokens, "join point in scope called", |spelling| self.visible.get(spelling).copied())
    }

    pub fn atom(&self, tokens: &mut Tokens) -> Read<Atom> {
        if let Some(literal) = tokens.literal()? {
            return Ok(literal);
        }
        let (spelling, at) = tokens.name()?;
        let found = self.visible.get(&spelling).map(|&var| var.into()).or(self.tables.atoms.get(&spelling).copied());
        found.ok_or_else(|| at.error(format!("`{spelling}` is not in scope")))
    }

    pub fn args(&self, tokens: &mut Tokens) -> Read<Vec<Atom>> {
        tokens.list("()", |tokens| self.atom(tokens))
    }
}
