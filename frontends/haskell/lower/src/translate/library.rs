//! The names by which globals are linked, and the library functions that translated code calls.

use super::Translator;
use hsc_haskell_syntax::ast::Global;
use hsc_il::{Atom, Name, Role};

/// These are linked as `Hsc.name`, whichever internal module defines them, so even that module's imports may use them.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Known {
    Append,
    Build,
    FoldrList,
    FromView,
    ToView,
    UnpackAppend,
    EqString,
    PatError,
    RecSelError,
    RecConError,
    NoMethodError,
    RunMain,
    NewCallback,
    RegisterCallback,
}

const NAMES: [(Known, &str); 14] = [
    (Known::Append, "append"),
    (Known::Build, "build"),
    (Known::FoldrList, "foldrList"),
    (Known::FromView, "fromView"),
    (Known::ToView, "toView"),
    (Known::UnpackAppend, "unpackAppend"),
    (Known::EqString, "eqString"),
    (Known::PatError, "patError"),
    (Known::RecSelError, "recSelError"),
    (Known::RecConError, "recConError"),
    (Known::NoMethodError, "noMethodError"),
    (Known::RunMain, "runMain"),
    (Known::NewCallback, "newCallback"),
    (Known::RegisterCallback, "registerCallback"),
];

impl Known {
    pub fn of(global: Global) -> Option<Known> {
        let is_internal = global.module.starts_with("Hsc.");
        NAMES.iter().find(|(_, name)| is_internal && global.name == *name).map(|(known, _)| *known)
    }

    pub fn role(self) -> Option<Role> {
        match self {
            Known::Append => Some(Role::Append),
            Known::Build => Some(Role::Build),
            Known::FoldrList => Some(Role::Fold),
            Known::FromView => Some(Role::FromView),
            Known::ToView => Some(Role::ToView),
            Known::UnpackAppend => Some(Role::Unpack),
            _ => None,
        }
    }

    fn link_name(self) -> Name {
        Name::from(&format!("Hsc.{}", NAMES[self as usize].1))
    }
}

/// Whether this is the library's value of that name.
pub(super) fn is_library(global: Global, name: &str) -> bool {
    global.name == name && global.module.starts_with("Hsc.")
}

impl Translator<'_> {
    pub(super) fn global(&mut self, name: Global) -> hsc_il::Global {
        self.il.global(Known::of(name).map_or_else(|| Name::from(&name.to_string()), Known::link_name))
    }

    pub(super) fn known(&mut self, known: Known) -> Atom {
        self.il.global(known.link_name()).into()
    }
}
