//! Rewrite rules, as importers see them.

use super::Type;
use crate::elaborated::Literal;
use hsc_haskell_syntax::ast::Global;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rule {
    pub left: Template,
    /// Present if it is as simple as a left side, and passes no dictionaries.
    pub right: Option<Template>,
    pub phases: std::ops::Range<u8>,
    /// The right side, which takes a dictionary for each predicate of the context, and then the variables.
    pub function: Global,
    pub context: Vec<Type>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Template {
    Variable(usize),
    Literal(Literal),
    /// `types` are the head's type and its predicates.
    Call {
        head: Global,
        types: Vec<Type>,
        arguments: Vec<Template>,
    },
}

impl Template {
    pub fn takes_dictionaries(&self) -> bool {
        matches!(self, Template::Call { types, arguments, .. }
            if types.len() > 1 || arguments.iter().any(Template::takes_dictionaries))
    }

    pub fn heads(&self) -> Vec<Global> {
        let Template::Call { head, arguments, .. } = self else { return Vec::new() };
        arguments.iter().flat_map(Template::heads).chain([*head]).collect()
    }
}
