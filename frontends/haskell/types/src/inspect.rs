//! The types that checking found for the parts of a module. Only editors ask for them.

use crate::Type;
use crate::solve::Names;
use crate::state::{Checker, Notes};
use hsc_haskell_syntax::ast::Target;

impl Checker<'_> {
    /// Leaves no meta or skolem in the notes, so that they outlive the checker.
    pub(crate) fn finish_notes(&mut self) -> Notes {
        let mut notes = self.notes.take().unwrap_or_default();
        notes.variables.extend(self.variables.iter().map(|(&target, typing)| (target, typing.ty)));
        notes.variables.extend(self.type_variables.iter().map(|(&local, &(_, kind))| (Target::Local(local), kind)));
        let mut named = rustc_hash::FxHashMap::<Type, Type>::default();
        for ty in notes.places.iter_mut().map(|(_, ty)| ty).chain(notes.variables.values_mut()) {
            let zonked = self.zonk(*ty);
            *ty = *named.entry(zonked).or_insert_with(|| self.with_names(zonked, &mut Names::default()));
        }
        notes
    }
}
