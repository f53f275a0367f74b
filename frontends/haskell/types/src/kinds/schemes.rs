//! Whole signatures: their implicit variables, the solving of their kinds, and the quantifying of what is left.

use crate::state::{Cause, Checker, Goal, Hole, Origin};
use crate::{Binder, Mode, Shape, Substitution, TyVar, Type, wired};
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast;

/// Moves each binder after those that its kind mentions, and otherwise keeps their order.
fn in_scoping_order(binders: &[Binder]) -> Vec<Binder> {
    let mut ordered: Vec<Binder> = Vec::new();
    for &binder in binders {
        let position = ordered.iter().position(|earlier| earlier.kind.mentions(binder.var));
        ordered.insert(position.unwrap_or(ordered.len()), binder);
    }
    ordered
}

impl Checker<'_> {
    /// Runs `work`, and then solves and reports the equalities of kinds that it left.
    pub fn solving_kinds<T>(&mut self, work: impl FnOnce(&mut Self) -> T) -> T {
        let (result, wanted) = self.capturing(work);
        let mut unsolved = self.solve(wanted);
        // A match may have refined a skolem in a kind, which the erased types cannot tell.
        unsolved.simple.retain(|wanted| match wanted.goal {
            Goal::Equal(left, right) => ![left, right].iter().any(|side| matches!(side.shape(), Shape::Skolem(_))),
            Goal::Holds(..) | Goal::HasKind(..) => true,
        });
        if !unsolved.is_empty() {
            self.report_unsolved(&unsolved);
        }
        result
    }

    /// Zonks a type whose kinds are solved. Kinds still unknown become variables, or else `Type`.
    pub fn settle_kinds(&mut self, ty: Type) -> Type {
        for meta in self.metas_of([ty]) {
            if self.is_kind_meta(meta) {
                let variable = self.has(Extension::PolyKinds).then(|| Type::var(self.fresh_type_var("k")));
                self.solve_meta(meta, variable.unwrap_or(wired::TYPES.star));
            }
        }
        self.zonk(ty)
    }

    /// Settles the kinds, and quantifies over every free variable but the `outer` ones.
    pub fn close_over(&mut self, ty: Type, outer: &[Binder]) -> Type {
        let ty = self.settle_kinds(ty);
        let (binders, context, body) = ty.split_forall();
        let inferred = |var: TyVar| Binder { var, kind: wired::TYPES.star, mode: Mode::Inferred };
        let free = ty.free_vars().into_iter().filter(|&var| outer.iter().all(|binder| binder.var != var));
        Type::forall(free.map(inferred).chain(in_scoping_order(binders)).collect(), context.to_vec(), body)
    }

    pub fn close(&mut self, ty: Type) -> Type {
        self.close_over(ty, &[])
    }

    /// Reads a scheme, leaving its kinds unsolved.
    pub fn read_scheme(&mut self, scheme: &ast::Scheme, kind: Type) -> Type {
        let binders = self.bind_implicit(&scheme.implicit);
        Type::forall(binders, Vec::new(), self.check_type(&scheme.body, kind))
    }

    /// The type that a signature gives a value.
    pub fn signature(&mut self, scheme: &ast::Scheme) -> Type {
        let ty = self.solving_kinds(|checker| checker.read_scheme(scheme, wired::TYPES.star));
        let ty = self.close(ty);
        if self.wildcards.is_empty() {
            self.check_unambiguous(ty, scheme.body.span);
        }
        self.note_wildcards();
        ty
    }

    /// The type of a binding with a partial signature while that binding is inferred. Its context is wanted, so
    /// that it is quantified over.
    pub fn partial_signature(&mut self, name: &ast::Name, scheme: &ast::Scheme) -> Type {
        let declared = self.signature(scheme);
        let (binders, context, body) = declared.split_forall();
        let substitution = self.fresh_in_scope(binders);
        if self.has(Extension::TypeWildcards) {
            self.utrecht.partial_signatures.insert(name.target, (declared, substitution.clone()));
        }
        for &predicate in context.iter().filter(|predicate| predicate.as_meta().is_none()) {
            self.want(substitution.apply(predicate), Origin::new(scheme.body.span, Cause::Syntax("this signature")));
        }
        substitution.apply(body)
    }

    /// Metas for the binders, which the source can then name.
    pub fn fresh_in_scope(&mut self, binders: &[Binder]) -> Substitution {
        let substitution = self.fresh_for(binders);
        for binder in binders {
            self.bring_into_scope(binder.var, substitution.apply(binder.ty()), substitution.apply(binder.kind));
        }
        substitution
    }

    /// Wildcards in a signature ask what they stand for, unless they are allowed.
    fn note_wildcards(&mut self) {
        let wildcards = std::mem::take(&mut self.wildcards);
        if !self.has(Extension::PartialTypeSignatures) {
            self.holes.extend(wildcards.into_iter().map(|(span, ty)| Hole {
                name: "_".into(),
                span,
                ty,
                is_type: true,
            }));
        }
    }

    pub fn forbid_wildcards(&mut self) {
        for (span, _) in std::mem::take(&mut self.wildcards) {
            self.error(span, "a wildcard is not allowed in this type");
        }
    }

    /// The type after `@`.
    pub fn type_argument(&mut self, source: &ast::Type, kind: Type) -> Type {
        let kind = if kind == wired::any() { self.fresh_kind() } else { kind };
        let ty = self.solving_kinds(|checker| checker.check_monotype(source, kind));
        self.wildcards.clear();
        self.zonk(ty)
    }

    /// A type in a pattern, whose new variables name the types that they meet.
    pub fn pattern_signature(&mut self, scheme: &ast::Scheme, kind: Type) -> Type {
        for name in &scheme.implicit {
            let meaning = (self.fresh(), self.fresh_kind());
            self.type_variables.insert(name.local(), meaning);
        }
        let ty = self.solving_kinds(|checker| checker.check_type(&scheme.body, kind));
        self.wildcards.clear();
        self.zonk(ty)
    }
}
