//! Moves terms between definitions, whose variables are numbered apart.

use hsc_il::{Atom, Definition, MapAtoms, Name, Op, Var, VarTable, VisitMut};
use rustc_hash::FxHashMap;

/// Gives each variable that it meets a new number in another table.
pub struct Renumber<'a> {
    /// None if it is the same table.
    from: Option<&'a VarTable>,
    to: &'a mut VarTable,
    renamed: FxHashMap<Var, Var>,
}

impl<'a> Renumber<'a> {
    pub fn new(from: &'a VarTable, to: &'a mut VarTable) -> Self {
        Renumber { from: Some(from), to, renamed: FxHashMap::default() }
    }

    /// For a second copy of a term in the same definition. What the term does not bind keeps its number.
    pub fn within(vars: &'a mut VarTable) -> Self {
        Renumber { from: None, to: vars, renamed: FxHashMap::default() }
    }
}

impl VisitMut for Renumber<'_> {
    fn atom(&mut self, atom: &mut Atom) {
        if let Atom::Var(var) = atom {
            self.jump_target(var);
        }
    }

    fn binder(&mut self, var: &mut Var) {
        *var = *self.renamed.entry(*var).or_insert_with(|| self.to.push(self.from.unwrap_or(self.to)[*var]));
    }

    fn jump_target(&mut self, join: &mut Var) {
        if self.from.is_some() || self.renamed.contains_key(join) {
            self.binder(join);
        }
    }
}

/// Makes a definition of a closed operation from another one.
pub fn extract(name: Name, from: &VarTable, mut op: Op) -> Definition {
    let mut vars = VarTable::new();
    Renumber::new(from, &mut vars).op(&mut op);
    Definition::new(name, vars, op)
}

/// The name of a part of a definition, after its variable.
pub fn part_name(whole: Name, part: Name) -> Name {
    if part.is_empty() { whole } else { Name::from(&format!("{whole}.{part}")) }
}

/// A visitor that replaces variables by atoms.
pub fn substitute(by: &FxHashMap<Var, Atom>) -> MapAtoms<impl FnMut(Atom) -> Atom> {
    MapAtoms(|atom: Atom| atom.as_var().and_then(|var| by.get(&var).copied()).unwrap_or(atom))
}
