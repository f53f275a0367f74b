//! Generalisation by levels (Rémy, 1992), and instantiation.

use super::{Bound, GENERIC, Node, Ty, Types, Variable};
use rustc_hash::FxHashMap;

impl Types {
    /// Keeps a type's variables from being generalised by a declaration inside `level`.
    pub fn keep_outside(&mut self, ty: Ty, level: u32) {
        let ty = self.resolve(ty);
        if let Node::Variable(variable) = &mut self.nodes[ty] {
            variable.level = variable.level.min(level);
        }
        self.children(ty).into_iter().for_each(|child| self.keep_outside(child, level));
    }

    /// Makes the variables deeper than `level` generic, and collects those that need equality.
    pub fn generalise(&mut self, ty: Ty, level: u32, with_equality: &mut Vec<Ty>) {
        let ty = self.resolve(ty);
        match &mut self.nodes[ty] {
            Node::Variable(variable) if variable.level > level && variable.level != GENERIC => {
                variable.level = GENERIC;
                with_equality.extend(variable.needs_equality.then_some(ty));
            }
            _ => self.children(ty).into_iter().for_each(|child| self.generalise(child, level, with_equality)),
        }
    }

    /// Replaces generic variables as `copies` says, and those that it lacks by new ones at `level`.
    pub fn instantiate(&mut self, ty: Ty, level: u32, copies: &mut FxHashMap<Ty, Ty>) -> Ty {
        let ty = self.resolve(ty);
        if let Some(&copy) = copies.get(&ty) {
            return copy;
        }
        let (original, horizon) = (self.nodes[ty].clone(), self.tycons.next_key());
        let mut copy = |ty| self.instantiate(ty, level, copies);
        let node = match original {
            Node::Variable(Variable { level: GENERIC, needs_equality, .. }) => {
                Node::Variable(Variable { level, horizon, needs_equality, bound: Bound::Any })
            }
            Node::Apply(tycon, arguments) if !arguments.is_empty() => {
                Node::Apply(tycon, arguments.into_iter().map(copy).collect())
            }
            Node::Record(fields) => Node::Record(fields.into_iter().map(|(label, it)| (label, copy(it))).collect()),
            Node::Function(from, to) => Node::Function(copy(from), copy(to)),
            _ => return ty,
        };
        let copy = self.add(node);
        copies.insert(ty, copy);
        copy
    }
}
