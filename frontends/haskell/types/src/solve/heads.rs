//! When an instance or an equation applies, by its arguments and by their kinds. See Note [Kinds are erased].

use crate::state::{Checker, Rigidity};
use crate::{Binder, Contents, Equation, Head, Mode, Shape, Substitution, Type, TypeLiteral, Unifier, wired};
use hsc_diagnostics::Span;
use hsc_haskell_syntax::ast::Namespace;

impl Checker<'_> {
    /// The kind that the head of an application was declared with.
    pub fn declared_kind(&mut self, head: Type) -> Option<Type> {
        match head.shape() {
            Shape::Con(name) if name.namespace == Namespace::Value => self.env.value(*name)?.ty,
            Shape::Con(name) | Shape::Family(name, _) => Some(self.env.type_con(*name)?.kind),
            Shape::Skolem(skolem) => Some(self.zonk(self.skolems[*skolem].kind)),
            Shape::Literal(TypeLiteral::Natural(_)) => Some(wired::TYPES.natural),
            Shape::Literal(TypeLiteral::Symbol(_)) => Some(wired::TYPES.symbol),
            Shape::Literal(TypeLiteral::Char(_)) => Some(wired::TYPES.char),
            _ => None,
        }
    }

    /// As much of a normal type's kind as can be told; variables and `Any` stand for the rest.
    pub fn kind_of(&mut self, ty: Type) -> Type {
        let (head, mut arguments) = ty.spine();
        if let Shape::Family(name, own) = head.shape() {
            let kinds = self.env.family(*name).map_or(0, |family| family.kind_arguments.len());
            arguments.insert_from_slice(0, &own[..own.len() - kinds]);
        }
        let mut kind = self.declared_kind(head).unwrap_or_else(wired::any);
        let (mut arguments, mut substitution) = (arguments.into_iter(), Substitution::default());
        loop {
            let (binders, _, body) = kind.split_forall();
            let required = binders.iter().filter(|binder| binder.mode == Mode::Required);
            required.zip(&mut arguments).for_each(|(binder, argument)| substitution.insert(binder.var, argument));
            let Some(argument) = arguments.next() else { return substitution.apply(body) };
            let Shape::Function(parameter, result) = *body.shape() else { return wired::any() };
            if parameter.free_vars().iter().any(|&var| substitution.get(var).is_none() && result.mentions(var)) {
                substitution.matches(parameter, self.kind_of(argument));
            }
            kind = result;
        }
    }

    /// The binders whose kinds do not follow from where they stand in `applied`.
    pub fn kind_guards(&mut self, applied: Type, binders: &[Binder], guards: &mut Vec<Binder>) {
        let (head, arguments) = applied.spine();
        let parameters = self.declared_kind(head).map(|kind| kind.split_forall().2.split_functions().0);
        for (position, argument) in arguments.into_iter().enumerate() {
            let is_fixed =
                parameters.as_ref().and_then(|all| all.get(position)).is_some_and(|it| !it.has(Contents::VAR));
            let binder = binders.iter().find(|binder| binder.ty() == argument.head() && !guards.contains(binder));
            guards.extend(binder.filter(|_| !is_fixed && parameters.is_some()));
            if argument.has(Contents::VAR) {
                self.kind_guards(argument, binders, guards);
            }
        }
    }

    pub(super) fn match_head(&mut self, head: &Head, arguments: &[Type]) -> Option<Substitution> {
        let mut substitution = Substitution::matching(&head.arguments, arguments)?;
        for guard in &head.guards {
            let found = self.kind_of(substitution.apply(guard.ty()));
            if !guard.kind.may_equal(found) {
                return None;
            }
            if !found.has(Contents::VAR.with(Contents::FAMILY)) {
                substitution.matches(guard.kind, found);
            }
        }
        Some(substitution)
    }

    /// Extends the unifier so that the head applies to the arguments, if it can.
    pub(super) fn unify_head(&mut self, unifier: &mut Unifier, head: &Head, arguments: &[Type]) -> bool {
        unifier.unify_all(&head.arguments, arguments)
            && self.kinds_agree(unifier, head.guards.iter().map(|it| (it.ty(), it.kind)))
    }

    fn kinds_agree(&mut self, unifier: &Unifier, mut kinded: impl Iterator<Item = (Type, Type)>) -> bool {
        kinded.all(|(ty, kind)| kind.may_equal(self.kind_of(unifier.apply(ty))))
    }

    /// Whether the head would match for some meaning of the variables in the arguments.
    pub(super) fn might_match(&mut self, head: &Head, arguments: &[Type]) -> bool {
        self.unify_head(&mut Unifier::new(&|_| true), head, arguments)
    }

    /// Skolems for the variables of a head, so that their kinds can be asked for.
    fn kinded(&mut self, head: &Head) -> Substitution {
        let skolem = |it: &Binder| self.fresh_skolem(it.var.name, it.kind, Span::NOWHERE, Rigidity::Signature);
        Substitution::of(&head.binders, head.binders.iter().map(skolem))
    }

    /// If both heads can apply to the same arguments: what `parts`, one of each, then are.
    pub fn overlap(&mut self, heads: [&Head; 2], parts: [Type; 2]) -> Option<[Type; 2]> {
        let is_variable = |ty: Type| !matches!(ty.shape(), Shape::Family(..));
        if !Unifier::new(&is_variable).unify_all(&heads[0].arguments, &heads[1].arguments) {
            return None;
        }
        let (rigid, mut unifier) = (heads.map(|head| self.kinded(head)), Unifier::new(&is_variable));
        unifier.unify_all(&rigid[0].apply_all(&heads[0].arguments), &rigid[1].apply_all(&heads[1].arguments));
        let guards = heads
            .iter()
            .zip(&rigid)
            .flat_map(|(head, rigid)| head.guards.iter().map(|it| (rigid.apply(it.ty()), it.kind)));
        self.kinds_agree(&unifier, guards).then(|| [0, 1].map(|side| unifier.apply(rigid[side].apply(parts[side]))))
    }

    /// Whether the two agree wherever both apply.
    pub fn are_compatible(&mut self, one: &Equation, other: &Equation) -> bool {
        self.overlap([&one.head, &other.head], [one.rhs, other.rhs]).is_none_or(|[one, other]| one == other)
    }

    /// Whether `general` matches all that `specific` does.
    pub fn covers(&mut self, general: &Head, specific: &Head) -> bool {
        if Substitution::matching(&general.arguments, &specific.arguments).is_none() {
            return false;
        }
        let rigid = self.kinded(specific);
        let Some(mut substitution) = Substitution::matching(&general.arguments, &rigid.apply_all(&specific.arguments))
        else {
            return false;
        };
        general.guards.iter().all(|guard| {
            let found = self.kind_of(substitution.apply(guard.ty()));
            found.has(Contents::FAMILY) || substitution.matches(guard.kind, found)
        })
    }
}
