//! What a module's importers need to know about its names.

use hsc_haskell_syntax::ast::{Fixity, Global, Namespace};
use serde::{Deserialize, Serialize};
use std::sync::Arc;
use ustr::Ustr;

/// Finds the interface of a module that is imported, directly or not.
pub type Interfaces<'a> = dyn Fn(Ustr) -> Option<&'a Interface> + 'a;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Interface {
    pub module: Ustr,
    /// Sorted by label.
    pub exports: Vec<Entity>,
    /// Everything that an `Hsc.*` module defines, exported or not; empty for other modules.
    pub(crate) known: Vec<Global>,
    /// The `Hsc.*` modules among this one and all that it depends on, sorted.
    pub(crate) known_modules: Vec<Ustr>,
    /// The other members of its import cycle.
    pub(crate) partners: Vec<Interface>,
}

impl Interface {
    /// This interface, and those of the modules that were compiled with it as one cycle.
    pub fn members(&self) -> impl Iterator<Item = &Interface> {
        std::iter::once(self).chain(&self.partners)
    }

    /// The exports with a label. Only fields can share one.
    pub fn find(&self, label: Ustr, namespace: Namespace) -> impl Iterator<Item = &Entity> {
        self.exports[self.exports.partition_point(|entity| entity.label < label)..]
            .iter()
            .take_while(move |entity| entity.label == label)
            .filter(move |entity| entity.global.namespace == namespace)
    }
}

/// Something that a top-level name can mean.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entity {
    /// The name by which programs refer to it.
    pub label: Ustr,
    pub global: Global,
    /// The type or class under which `T(..)` finds it.
    pub parent: Option<Global>,
    pub fixity: Fixity,
    pub sort: Sort,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Sort {
    /// Methods too.
    Variable,
    /// Under `NoFieldSelectors` a field is not a function.
    Field {
        is_function: bool,
    },
    Constructor(Arc<[FieldLabel]>),
    PatternSynonym(Arc<[FieldLabel]>),
    /// Classes and families too.
    Type,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FieldLabel {
    pub label: Ustr,
    pub selector: Global,
}

impl Entity {
    pub fn is_field(&self) -> bool {
        matches!(self.sort, Sort::Field { .. })
    }

    /// Whether it is a field that no expression can name, as under `NoFieldSelectors`.
    pub fn is_only_a_field(&self) -> bool {
        self.sort == Sort::Field { is_function: false }
    }

    /// The labelled fields of a constructor or pattern synonym.
    pub fn fields(&self) -> Arc<[FieldLabel]> {
        match &self.sort {
            Sort::Constructor(fields) | Sort::PatternSynonym(fields) => fields.clone(),
            _ => Arc::default(),
        }
    }
}
