//! Checks that a family's equations keep the promise of its annotation `= r | r -> a`.

use crate::state::Checker;
use crate::{Contents, Equation, Shape, Type, Unifier};
use hsc_diagnostics::{Diagnostic, Span};
use hsc_haskell_syntax::ast::Global;

impl Checker<'_> {
    /// `others` are the equations before it. In a closed family they take the arguments that they match.
    pub(super) fn check_injective(&mut self, family: Global, equation: &Equation, others: &[&Equation], span: Span) {
        let Some(declared) = self.env.family(family).filter(|it| !it.injective.is_empty()) else { return };
        let determined = |it: &Equation| declared.injective.iter().map(|&at| it.head.arguments[at]).collect::<Vec<_>>();
        let mut revealed = Vec::new();
        self.revealed(equation.rhs, &mut revealed);
        let lost = determined(equation).into_iter().flat_map(Type::free_vars).find(|var| !revealed.contains(var));
        let collides = |other: &&&Equation| {
            let mut unifier = Unifier::new(&|_| true);
            if [equation, other].iter().any(|it| it.rhs.has(Contents::FAMILY)) {
                return false;
            }
            let agree = unifier.unify_all(&[equation.rhs], &[other.rhs]);
            let applied = |types: &[Type]| types.iter().map(|&ty| unifier.apply(ty)).collect::<Vec<_>>();
            let arguments = applied(&equation.head.arguments);
            let is_taken = |it: &&Equation| crate::Substitution::matching(&it.head.arguments, &arguments).is_some();
            agree && applied(&determined(equation)) != applied(&determined(other)) && !others.iter().any(is_taken)
        };
        let why = match (equation.rhs.shape(), lost) {
            (Shape::Family(name, _), _) if !name.is_known("TypeError") => "its right side is a family".to_owned(),
            (Shape::Family(..), _) => return,
            (_, Some(var)) => format!("its right side does not determine `{}`", var.name),
            _ => match others.iter().find(collides) {
                Some(other) => format!("`{}` can give the same result", other.head.applied(family)),
                None => return,
            },
        };
        let message = format!("this equation breaks the injectivity of `{}`", family.name);
        self.report(Diagnostic::error(span, message).label(why));
    }
}
