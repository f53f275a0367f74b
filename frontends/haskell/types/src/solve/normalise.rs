//! Rewrites types by solved metas, assumed equalities and the equations of type families.

use super::DEEPEST;
use crate::state::Checker;
use crate::{Contents, Equation, Head, Mode, Shape, Substitution, Type, TypeLiteral, Unifier, unifiable, wired};
use hsc_haskell_syntax::ast::{Global, Namespace};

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
        if let Some(result) = self.reduce_built_in(name, arguments) {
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
        let blocks = |it: &Equation| self.might_match(&it.head, arguments) && !it.is_compatible_with(chosen);
        (!equations[..position].iter().any(blocks)).then(|| substitution.apply(chosen.rhs))
    }

    pub fn match_head(&mut self, head: &Head, arguments: &[Type]) -> Option<Substitution> {
        let mut substitution = Substitution::matching(&head.arguments, arguments)?;
        for &(position, kind) in &head.kinds {
            let found = self.kind_of(arguments[position]);
            let is_unknown = |ty: Type| !matches!(ty.shape(), Shape::Skolem(_));
            if !Unifier::new(&is_unknown).unify_all(&[kind], &[found]) {
                return None;
            }
            if !found.has(Contents::VAR) {
                substitution.matches(kind, found);
            }
        }
        Some(substitution)
    }

    /// Whether the head would match for some meaning of the variables in the arguments.
    pub(super) fn might_match(&mut self, head: &Head, arguments: &[Type]) -> bool {
        unifiable(&head.arguments, arguments)
            && head.kinds.iter().all(|&(position, kind)| unifiable(&[kind], &[self.kind_of(arguments[position])]))
    }

    /// As much of a normal type's kind as can be told; variables stand for the rest. See Note [Kinds are erased].
    pub fn kind_of(&mut self, ty: Type) -> Type {
        let (head, mut arguments) = ty.spine();
        let declared = match head.shape() {
            Shape::Con(name) if name.namespace == Namespace::Value => self.env.value(*name).and_then(|value| value.ty),
            Shape::Con(name) => self.env.type_con(*name).map(|con| con.kind),
            Shape::Family(name, own) => {
                arguments.insert_from_slice(0, own);
                self.env.type_con(*name).map(|con| con.kind)
            }
            Shape::Skolem(skolem) => Some(self.zonk(self.skolems[*skolem].kind)),
            Shape::Literal(TypeLiteral::Natural(_)) => Some(wired::TYPES.natural),
            Shape::Literal(TypeLiteral::Symbol(_)) => Some(wired::TYPES.symbol),
            Shape::Literal(TypeLiteral::Char(_)) => Some(wired::TYPES.char),
            _ => None,
        };
        let (mut kind, mut substitution) = (declared.unwrap_or_else(wired::any), Substitution::default());
        let mut arguments = arguments.into_iter();
        loop {
            let (binders, _, body) = kind.split_forall();
            let required = binders.iter().filter(|binder| binder.mode == Mode::Required);
            required.zip(&mut arguments).for_each(|(binder, argument)| substitution.insert(binder.var, argument));
            let Some(argument) = arguments.next() else { return substitution.apply(body) };
            let Shape::Function(parameter, result) = *body.shape() else { return wired::any() };
            if parameter.has(Contents::VAR) {
                substitution.matches(parameter, self.kind_of(argument));
            }
            kind = result;
        }
    }
}
