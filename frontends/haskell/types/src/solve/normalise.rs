//! Rewrites types by solved metas, assumed equalities and the equations of type families.

use super::DEEPEST;
use crate::state::Checker;
use crate::{Contents, Equation, Shape, Type};
use hsc_haskell_syntax::ast::Global;

impl Checker<'_> {
    fn rewrite(&self, ty: Type) -> Option<Type> {
        self.assumptions.rewrites.iter().find(|rewrite| rewrite.0 == ty).map(|rewrite| rewrite.1)
    }

    /// Rewrites until the top of the type is settled.
    pub fn head_normal(&mut self, ty: Type) -> Type {
        let ty = self.resolve(ty);
        match ty.shape() {
            Shape::Meta(_) | Shape::Skolem(_) => self.rewrite(ty).map_or(ty, |equal| self.head_normal(equal)),
            Shape::Family(..) => self.normalise(ty),
            _ => ty,
        }
    }

    pub fn normalise(&mut self, ty: Type) -> Type {
        let assumed = !self.assumptions.rewrites.is_empty() && ty.has(Contents::SKOLEM);
        if !assumed && !ty.has(Contents::META.with(Contents::FAMILY)) {
            return ty;
        }
        match ty.shape() {
            Shape::Meta(_) | Shape::Skolem(_) => match self.zonk(ty) {
                same if same == ty => self.rewrite(ty).map_or(ty, |equal| self.normalise(equal)),
                solution => self.normalise(solution),
            },
            Shape::Family(..) => {
                let application = ty.map(|argument| self.normalise(argument));
                self.reduce(application)
            }
            _ => ty.map(|child| self.normalise(child)),
        }
    }

    /// The normal form of a family applied to normal arguments.
    fn reduce(&mut self, application: Type) -> Type {
        let Shape::Family(family, arguments) = application.shape() else { return application };
        if self.reductions.depth > DEEPEST {
            self.reductions.runaway.get_or_insert(application);
        }
        if self.reductions.runaway.is_some() {
            return application;
        }
        let next = match self.reductions.known.get(&application) {
            Some(&known) => Some(known),
            None => self.rewrite(application).or_else(|| self.reduce_once(*family, arguments)),
        };
        let Some(next) = next else { return application };
        self.reductions.depth += 1;
        let normal = self.normalise(next);
        self.reductions.depth -= 1;
        if self.assumptions.rewrites.is_empty() {
            self.reductions.known.insert(application, normal);
        }
        normal
    }

    fn reduce_once(&mut self, name: Global, arguments: &[Type]) -> Option<Type> {
        let built_in = self.reduce_built_in(name, arguments).or_else(|| self.reduce_wires(name, arguments));
        if let Some(result) = built_in.or_else(|| self.reduce_polytypic(name, arguments)) {
            return Some(result);
        }
        let family = self.env.family(name)?;
        let Some(equations) = &family.equations else {
            let equations = self.equations_of(name).may_match(arguments);
            return equations.iter().find_map(|it| Some(self.match_head(&it.head, arguments)?.apply(it.rhs)));
        };
        let (position, substitution) =
            equations.iter().enumerate().find_map(|(at, it)| Some((at, self.match_head(&it.head, arguments)?)))?;
        let chosen = &equations[position];
        let blocks = |it: &Equation| self.might_match(&it.head, arguments) && !self.are_compatible(it, chosen);
        (!equations[..position].iter().any(blocks)).then(|| substitution.apply(chosen.rhs))
    }
}
