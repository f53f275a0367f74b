//! Names that yield silently, so that programs written for older and newer libraries both compile.

use crate::Entity;
use hsc_haskell_syntax::ast::Import;

/// What modules, and those below them in the hierarchy, gained after the libraries of GHC 9.0.
const NEWER_NAMES: &[(&str, &str)] = &[
    ("Prelude", "foldl' liftA2"),
    ("Data.List", "!? unsnoc List"),
    ("Data.Array", "!? genArray newGenArray modifyArray modifyArray'"),
    ("Data.Bits", ".^. .>>. .<<. !>>. !<<. oneBits And Ior Xor Iff getAnd getIor getXor getIff"),
    ("Data.Function", "applyWhen"),
    ("Data.Functor", "unzip"),
    ("Data.Traversable", "mapAccumM forAccumM"),
    ("Data.Tuple", "Solo MkSolo getSolo"),
    ("Control.Monad.Cont", "label label_ evalCont evalContT"),
    ("Control.Monad.Except", "tryError withError handleError mapError modifyError"),
    ("Control.Monad.Error", "tryError withError handleError mapError modifyError"),
    ("Numeric", "showBin readBin"),
    ("Debug.Trace", "traceWith traceShowWith traceEventWith"),
];

/// hsc's own libraries have many short names, and no program was written against a list of them.
const OWN_LIBRARIES: &[&str] = &["Data.Polytypic", "Language.HetMet", "Control.GArrow"];

/// mtl 2.3 stopped re-exporting parts of base from these.
const MTL_MODULES: &[&str] = &["State", "Reader", "Writer", "RWS", "Except", "Cont", "Identity"];
const MTL_HOMES: &[&str] = &["Control.Monad.", "Data.Functor.Identity"];

/// Whether an entity, coming through this import, gives way to any other of the same name.
pub fn yields(import: &Import, entity: &Entity) -> bool {
    if import.items.is_some() && !import.hiding {
        return false;
    }
    let is_within = |module: &str, root: &str| {
        module.strip_prefix(root).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
    };
    let is_newer = |(root, names): &(&str, &str)| {
        is_within(&import.module, root) && names.split(' ').any(|name| entity.label == name)
    };
    let is_mtl = import
        .module
        .strip_prefix("Control.Monad.")
        .is_some_and(|rest| MTL_MODULES.iter().any(|root| is_within(rest, root)));
    let home = entity.global.module;
    let is_mtls_own = home != "Control.Monad.Fix" && MTL_HOMES.iter().any(|prefix| home.starts_with(prefix));
    let is_hscs_own = OWN_LIBRARIES.iter().any(|root| is_within(&import.module, root));
    is_hscs_own || NEWER_NAMES.iter().any(is_newer) || is_mtl && !is_mtls_own
}
