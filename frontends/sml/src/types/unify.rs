//! Unification, which also enforces overloading, equality and the scopes of data types.

use super::{Bound, Equality, Node, Ty, TyCon, Types, Variable, sort_fields};
use cranelift_entity::EntityRef;
use hsc_il::Name;
use std::cell::Cell;

pub enum Mismatch {
    Differ,
    Circular,
    TooLarge,
    NoEquality(Ty),
    /// This type would be used outside the scope of its declaration.
    Escapes(Ty),
}

type Unified = Result<(), Mismatch>;

impl Types {
    pub fn unify(&mut self, left: Ty, right: Ty) -> Unified {
        let (left, right) = (self.resolve(left), self.resolve(right));
        let freedom = |ty| match self.as_variable(ty).map(|variable| &variable.bound) {
            Some(Bound::Any) => 2,
            Some(Bound::Overloaded(_) | Bound::Fields(_)) => 1,
            Some(Bound::Rigid(_)) | None => 0,
        };
        // The newer of two variables is bound, which keeps chains of links short.
        let (free, other) =
            if (freedom(left), left.index()) > (freedom(right), right.index()) { (left, right) } else { (right, left) };
        let are_alike = match (&self.nodes[free], &self.nodes[other]) {
            _ if left == right => return Ok(()),
            (Node::Variable(variable), _) => return self.bind(free, variable.clone(), other),
            (Node::Apply(one, _), Node::Apply(another, _)) => one == another,
            (Node::Record(one), Node::Record(another)) => one.iter().map(|it| it.0).eq(another.iter().map(|it| it.0)),
            (Node::Function(..), Node::Function(..)) => true,
            _ => false,
        };
        if !are_alike {
            return Err(Mismatch::Differ);
        }
        self.children(left).into_iter().zip(self.children(right)).try_for_each(|(left, right)| self.unify(left, right))
    }

    fn bind(&mut self, ty: Ty, variable: Variable, target: Ty) -> Unified {
        if self.is_too_large(target) {
            return Err(Mismatch::TooLarge);
        }
        self.adopt(ty, variable.level, target)?;
        self.keep_within(target, variable.horizon)?;
        match variable.bound {
            Bound::Any => {}
            Bound::Rigid(_) => return Err(Mismatch::Differ),
            Bound::Overloaded(choices) => self.restrict(target, |tycon| choices.contains(&tycon))?,
            Bound::Fields(fields) => {
                fields.into_iter().try_for_each(|(label, it)| self.require_field(target, label, it))?
            }
        }
        if variable.needs_equality {
            self.require_equality(target)?;
        }
        self.nodes[ty] = Node::Link(Cell::new(target));
        Ok(())
    }

    fn restrict(&mut self, ty: Ty, is_allowed: impl Fn(TyCon) -> bool) -> Unified {
        match &mut self.nodes[ty] {
            Node::Apply(tycon, _) if is_allowed(*tycon) => Ok(()),
            Node::Variable(Variable { bound: Bound::Overloaded(all), .. }) if all.iter().any(|&it| is_allowed(it)) => {
                all.retain(|&tycon| is_allowed(tycon));
                Ok(())
            }
            _ => Err(Mismatch::Differ),
        }
    }

    fn require_field(&mut self, record: Ty, label: Name, field: Ty) -> Unified {
        let record = self.resolve(record);
        let (Node::Record(fields) | Node::Variable(Variable { bound: Bound::Fields(fields), .. })) =
            &self.nodes[record]
        else {
            return Err(Mismatch::Differ);
        };
        if let Some(&(_, known)) = fields.iter().find(|(other, _)| *other == label) {
            return self.unify(known, field);
        }
        let Some(variable) = self.as_variable(record).cloned() else { return Err(Mismatch::Differ) };
        let mut fields = [&fields[..], &[(label, field)]].concat();
        sort_fields(&mut fields);
        self.adopt(record, variable.level, field)?;
        self.nodes[record] = Node::Variable(Variable { bound: Bound::Fields(fields), ..variable });
        if variable.needs_equality { self.require_equality(field) } else { Ok(()) }
    }

    fn require_equality(&mut self, ty: Ty) -> Unified {
        let ty = self.resolve(ty);
        match &mut self.nodes[ty] {
            Node::Variable(Variable { needs_equality: false, bound: Bound::Rigid(_), .. }) | Node::Function(..) => {
                return Err(Mismatch::NoEquality(ty));
            }
            Node::Variable(variable) => {
                variable.needs_equality = true;
                if matches!(variable.bound, Bound::Overloaded(_)) {
                    self.restrict(ty, |tycon| tycon != TyCon::REAL).or(Err(Mismatch::NoEquality(ty)))?;
                }
            }
            Node::Apply(tycon, _) => match self.tycons[*tycon].equality {
                Equality::Never => return Err(Mismatch::NoEquality(ty)),
                Equality::Always => return Ok(()),
                Equality::IfArguments => {}
            },
            Node::Record(_) | Node::Link(_) => {}
        }
        self.children(ty).into_iter().try_for_each(|child| self.require_equality(child))
    }

    fn keep_within(&mut self, ty: Ty, horizon: TyCon) -> Unified {
        let ty = self.resolve(ty);
        match &mut self.nodes[ty] {
            Node::Variable(variable) => variable.horizon = variable.horizon.min(horizon),
            Node::Apply(tycon, _) if *tycon >= horizon => return Err(Mismatch::Escapes(ty)),
            _ => {}
        }
        self.children(ty).into_iter().try_for_each(|child| self.keep_within(child, horizon))
    }

    /// Prepares for `ty` to become all or part of `variable`, which is at `level`.
    fn adopt(&mut self, variable: Ty, level: u32, ty: Ty) -> Unified {
        if self.any(ty, &|part| part == variable) {
            return Err(Mismatch::Circular);
        }
        self.keep_outside(ty, level);
        Ok(())
    }
}
