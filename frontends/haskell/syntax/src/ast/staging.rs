//! The `ModalTypes` extension: code brackets, and the ways out of them.
//!
//! Note [Guest names]
//! The depth of an expression is the number of brackets around it, less the escapes and persistences. A variable is
//! in scope only at the depth of its binder. `<[ f ]> = ..` defines a variable of a code type, whose text is `<[f]>`;
//! one depth further in, the renamer gives that text to a use of `f`, which then stands for an escape to it.

use super::{Expr, Global, LocalId, Namespace};
use ustr::{Ustr, ustr};

/// The library module with the type of code, and what the translation of brackets calls.
pub const CODE_MODULE: &str = "Language.HetMet.Code";

/// The guest names that `ModalTypes` imports, as the Prelude is imported.
pub const GUEST_MODULE: &str = "Language.HetMet.Guest";

pub fn code_entity(name: &str, namespace: Namespace) -> Global {
    Global::new(CODE_MODULE, name, namespace)
}

#[derive(Clone, Debug)]
pub struct Staged {
    pub mark: StageMark,
    pub body: Expr,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StageMark {
    /// `<[ e ]>`. After renaming, the locals before this one are those that are bound outside it.
    Bracket { first_local: LocalId },
    /// `~~e`
    Escape,
    /// `%%e`
    Persist,
}

/// See Note [Guest names].
pub fn guest_name(text: &str) -> Ustr {
    ustr(&format!("<[{text}]>"))
}

/// The inverse of [`guest_name`].
pub fn within_guest_name(text: &str) -> Option<&str> {
    text.strip_prefix("<[")?.strip_suffix("]>")
}
