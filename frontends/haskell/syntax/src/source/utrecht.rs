//! UHC's macros, and the flags of its `OPTIONS_UHC` pragma.

use crate::{Extension, Extensions, Options};

/// The release of UHC whose language this is, without its dots.
const VERSION: &str = "1194";

/// The extensions that one of UHC's flags turns on or off.
pub fn extensions_of_uhc_flag(flag: &str) -> &'static [&'static str] {
    match flag {
        "--cpp" => &["CPP", "UHCMacros"],
        "--no-prelude" => &["NoImplicitPrelude"],
        _ => &[],
    }
}

pub fn macros(extensions: Extensions, options: &Options) -> Vec<(String, String)> {
    if !extensions.has(Extension::UHCMacros) {
        return Vec::new();
    }
    let target = format!("__UHC_TARGET_{}__", options.target().to_uppercase());
    let macros = [("__UHC__", VERSION), ("__UHC_BUILDS_CPP__", "1"), (&target, "1")];
    macros.map(|(name, value)| (name.to_owned(), value.to_owned())).into()
}
