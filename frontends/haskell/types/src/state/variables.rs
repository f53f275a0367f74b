//! Metas and skolems.
//!
//! Note [Levels]
//! The level rises by one inside each signature, each match of an existential or GADT constructor, and each
//! binding that will be generalised. Every meta and skolem has the level at which it was made. Three rules follow
//! (Vytiniotis et al., "OutsideIn(X)", 2011; Rémy, 1992):
//! - A meta never stands for a type with a deeper skolem, which would escape. Deeper metas are moved out to it.
//! - A binding is generalised over the metas that are still deeper than its surroundings.
//! - Under an assumed equality, metas from outside are untouchable: their solution there might not hold elsewhere.

use super::{Checker, Level};
use crate::{Binder, Contents, Meta, Shape, Substitution, Type};
use hsc_diagnostics::Span;
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use ustr::Ustr;

pub struct MetaInfo {
    pub solution: Option<Type>,
    pub level: Level,
    /// It may stand for a type with a `forall`: it only receives the type that inference finds for something.
    pub is_open: bool,
}

pub struct SkolemInfo {
    pub name: Ustr,
    pub kind: Type,
    pub level: Level,
    /// The signature or pattern that made it rigid.
    pub span: Span,
    pub rigidity: Rigidity,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Rigidity {
    /// A caller may choose any type for it, so an instance for some particular type might yet apply.
    Signature,
    /// The instance was chosen, so no more specific one applies.
    Instance,
    /// The type of an existential never becomes known.
    Hidden,
    /// Nor does that of an `exists`.
    Opened,
}

pub type Metas = IndexSet<Meta, FxBuildHasher>;

/// Kinds are solved on the spot, so the rules about levels do not apply to their metas.
const KIND_LEVEL: Level = Level::MAX;

impl Checker<'_> {
    fn meta_with(&mut self, level: Level, is_open: bool) -> Type {
        Type::new(Shape::Meta(self.metas.push(MetaInfo { solution: None, level, is_open })))
    }

    pub fn fresh(&mut self) -> Type {
        self.meta_with(self.level, false)
    }

    pub fn fresh_open(&mut self) -> Type {
        self.meta_with(self.level, true)
    }

    pub fn fresh_kind(&mut self) -> Type {
        self.meta_with(KIND_LEVEL, false)
    }

    pub fn is_kind_meta(&self, meta: Meta) -> bool {
        self.metas[meta].level == KIND_LEVEL
    }

    pub fn fresh_for(&mut self, binders: &[Binder]) -> Substitution {
        Substitution::of(binders, binders.iter().map(|_| self.fresh()))
    }

    pub fn fresh_skolem(&mut self, name: Ustr, kind: Type, span: Span, rigidity: Rigidity) -> Type {
        Type::new(Shape::Skolem(self.skolems.push(SkolemInfo { name, kind, level: self.level, span, rigidity })))
    }

    /// Extends the substitution with a skolem for each binder, which the source can then name.
    pub fn make_rigid(&mut self, binders: &[Binder], substitution: &mut Substitution, span: Span, rigidity: Rigidity) {
        for binder in binders {
            let kind = substitution.apply(binder.kind);
            let skolem = self.fresh_skolem(binder.var.name, kind, span, rigidity);
            substitution.insert(binder.var, skolem);
            self.bring_into_scope(binder.var, skolem, kind);
        }
    }

    pub fn solve_meta(&mut self, meta: Meta, solution: Type) {
        self.metas[meta].solution = Some(solution);
        self.progress += 1;
    }

    pub fn promote(&mut self, meta: Meta, level: Level) {
        self.metas[meta].level = self.metas[meta].level.min(level);
    }

    /// Looks through solved metas at the top of a type.
    pub fn resolve(&mut self, ty: Type) -> Type {
        let Some(meta) = ty.as_meta() else { return ty };
        let Some(solution) = self.metas[meta].solution else { return ty };
        let resolved = self.resolve(solution);
        self.metas[meta].solution = Some(resolved);
        resolved
    }

    /// Replaces every solved meta by its solution.
    pub fn zonk(&mut self, ty: Type) -> Type {
        self.size.start_traversal();
        self.zonk_part(ty)
    }

    fn zonk_part(&mut self, ty: Type) -> Type {
        match ty.as_meta() {
            _ if !ty.has(Contents::META) => ty,
            _ if !self.size.visit() => crate::wired::any(),
            None => ty.map(|child| self.zonk_part(child)),
            Some(meta) if let Some(solution) = self.metas[meta].solution => {
                let zonked = self.zonk_part(solution);
                let zonked = if self.size.is_spent() { crate::wired::any() } else { zonked };
                self.metas[meta].solution = Some(zonked);
                zonked
            }
            _ => ty,
        }
    }

    pub fn zonk_binders(&mut self, binders: &[Binder]) -> Vec<Binder> {
        binders.iter().map(|binder| Binder { kind: self.zonk(binder.kind), ..*binder }).collect()
    }

    /// The unsolved metas of some types, from left to right.
    pub fn metas_of(&mut self, types: impl IntoIterator<Item = Type>) -> Metas {
        let mut metas = Metas::default();
        for ty in types {
            self.zonk(ty).any(Contents::META, &mut |part| {
                metas.extend(part.as_meta());
                false
            });
        }
        metas
    }

    /// Whether a zonked type has a skolem that was made deeper than `level`.
    pub fn has_skolem_below(&self, ty: Type, level: Level) -> bool {
        ty.any(Contents::SKOLEM, &mut |part| matches!(*part.shape(), Shape::Skolem(s) if self.skolems[s].level > level))
    }
}
