//! `ClassDefaults`: an ambiguous type is chosen by the `default` declarations of its classes.

use crate::state::Checker;
use crate::{ClassRule, Type};
use hsc_haskell_syntax::Extension;
use hsc_haskell_syntax::ast::Global;

impl Checker<'_> {
    /// A module's own declaration hides an imported one.
    fn default_of(&self, class: Global) -> Option<Type> {
        let declared = self.env.class_rules(class).filter_map(|rule| match *rule {
            ClassRule::Default(ty) => Some(ty),
            ClassRule::Derivable { .. } => None,
        });
        declared.last().filter(|_| self.has(Extension::ClassDefaults))
    }

    /// The declared defaults that suit all the classes. There is a choice only if they agree.
    pub(super) fn declared_defaults_for(&mut self, classes: &[Global], local: &[Type]) -> Vec<Type> {
        let mut suitable = Vec::new();
        for ty in classes.iter().filter_map(|&class| self.default_of(class)).collect::<Vec<_>>() {
            if !suitable.contains(&ty) && self.suits(ty, classes, local) {
                suitable.push(ty);
            }
        }
        suitable
    }
}
