//! `QuantifierInference`: a quantifier that a signature leaves out stands as far to the right as it can.
//!
//! Subsumption makes `forall a b. a -> b` and `forall a. a -> forall b. b` serve for each other, so types are stored in
//! the first form, which every importer understands. They are put in the second where a result is used without being
//! instantiated, which is the only place that can tell.

use crate::state::Checker;
use crate::{Binder, Shape, Type};
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::{self, PatternKind};

impl Checker<'_> {
    pub(in crate::terms) fn with_quantifiers_placed(&mut self, ty: Type) -> Type {
        if !self.has(Extension::QuantifierInference) {
            return ty;
        }
        let (binders, context, body) = self.zonk(ty).split_forall();
        let is_fixed = |binder: &Binder| {
            self.utrecht.written_quantifiers.contains(&binder.var)
                || context.iter().any(|predicate| predicate.mentions(binder.var))
                || binders.iter().any(|other| other.kind.mentions(binder.var))
        };
        let (fixed, free) = binders.iter().copied().partition(is_fixed);
        Type::forall(fixed, context.to_vec(), placed(free, body))
    }

    /// Whether a `case` only names its scrutinee, which may then stay polymorphic.
    pub(in crate::terms) fn only_names(&self, clauses: &[ast::Clause]) -> bool {
        self.has(Extension::QuantifierInference)
            && matches!(clauses, [only] if matches!(only.patterns[0].kind, PatternKind::Var(_)))
    }
}

fn placed(binders: Vec<Binder>, ty: Type) -> Type {
    let Shape::Function(parameter, result) = *ty.shape() else { return Type::forall(binders, Vec::new(), ty) };
    let (here, later) = binders.into_iter().partition(|binder| parameter.mentions(binder.var));
    Type::forall(here, Vec::new(), Type::function(parameter, placed(later, result)))
}
