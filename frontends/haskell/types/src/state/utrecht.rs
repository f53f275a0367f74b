//! What the checker remembers for UHC's extensions. All of it stays empty without them.

use crate::{Substitution, TyVar, Type};
use hsc_haskell_syntax::ast::Target;
use rustc_hash::{FxHashMap, FxHashSet};
use ustr::Ustr;

#[derive(Default)]
pub struct Utrecht {
    /// The `exists` that each variable's type was opened from.
    pub packed: FxHashMap<Target, Type>,
    /// The variables whose `forall` the source writes.
    pub written_quantifiers: FxHashSet<TyVar>,
    /// The partial signatures of the bindings being inferred, with the metas that their variables stand for.
    pub partial_signatures: FxHashMap<Target, (Type, Substitution)>,
    /// What each `%a` has stood for. Only those that are still among the checker's wildcards count.
    pub named_wildcards: FxHashMap<Ustr, Type>,
    pub has_local_instances: bool,
}

/// See Note [How far an opened type reaches].
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sharing {
    None,
    /// The frame is that of a binding, which is evaluated as often as its surroundings are.
    Evaluation,
    /// And an `exists` has been opened in it.
    OpenedType,
}
