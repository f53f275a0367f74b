//! The calls that a rewrite rule may apply to, kept with their types until the module is solved.

use crate::Type;
use crate::elaborated::DeferredExpr;
use hsc_diagnostics::Span;
use hsc_haskell_syntax::ast::Global;
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashSet};

#[derive(Default)]
pub struct Calls {
    /// The names on the left sides of rules.
    pub watched: FxHashSet<Global>,
    /// By the slot that holds the whole application; inner calls come before outer ones.
    pub seen: IndexMap<DeferredExpr, Call, FxBuildHasher>,
}

#[derive(Clone)]
pub struct Call {
    pub head: Global,
    /// Of the head, as it is instantiated here.
    pub ty: Type,
    pub dictionaries: Vec<(Type, DeferredExpr)>,
    pub span: Span,
}

impl Call {
    /// All that tells one instantiation from another.
    pub fn types(&self) -> impl Iterator<Item = Type> {
        std::iter::once(self.ty).chain(self.dictionaries.iter().map(|dictionary| dictionary.0))
    }
}
