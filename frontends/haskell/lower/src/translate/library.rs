//! The names by which globals are linked, and the library functions that translated code calls.

use super::Translator;
use hsc_haskell_syntax::ast::{Global, is_internal_module};
use hsc_il::{Atom, Name, Role};

/// These are linked as `Hsc.name`, whichever internal module defines them, so even that module's imports may use them.
#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "camelCase")]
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

impl Known {
    pub fn of(global: Global) -> Option<Known> {
        global.name.as_str().parse().ok().filter(|_| is_internal_module(&global.module))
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
        Name::from(&format!("Hsc.{self}"))
    }
}

impl Translator<'_> {
    pub(super) fn global(&mut self, name: Global) -> hsc_il::Global {
        self.il.global(Known::of(name).map_or_else(|| Name::from(&name.to_string()), Known::link_name))
    }

    pub(super) fn known(&mut self, known: Known) -> Atom {
        self.il.global(known.link_name()).into()
    }
}
