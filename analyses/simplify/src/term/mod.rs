//! Questions about one term, and small changes to it, that several passes share.

pub mod rename;
pub mod shape;
pub mod size;
pub mod summary;
pub mod sweep;
pub mod template;
pub mod uses;

use hsc_il::{Atom, TypeId, Var, VarInfo, VarTable};

/// A new nameless variable.
pub fn fresh(vars: &mut VarTable, ty: TypeId) -> Var {
    vars.push(VarInfo { ty, ..VarInfo::default() })
}

/// A new variable with another's name and type.
pub fn twin(vars: &mut VarTable, of: Var) -> Var {
    vars.push(vars[of])
}

pub fn atoms(vars: &[Var]) -> Vec<Atom> {
    vars.iter().map(|&var| Atom::Var(var)).collect()
}

/// Whether the atoms are exactly these variables.
pub fn are_vars(atoms: &[Atom], vars: &[Var]) -> bool {
    atoms.iter().map(|atom| atom.as_var()).eq(vars.iter().copied().map(Some))
}
