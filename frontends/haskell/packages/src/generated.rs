//! What Cabal generates for a package: version macros, and the `Paths_` and `PackageInfo_` modules.

use crate::{Package, Version};

fn identifier(package: &str) -> String {
    package.replace('-', "_")
}

pub fn version_macros(package: &str, version: &Version) -> [(String, String); 2] {
    let (name, [major, minor, patch]) = (identifier(package), [0, 1, 2].map(|index| version.part(index)));
    let at_least = format!("((a) < {major} || (a) == {major} && ((b) < {minor} || (b) == {minor} && (c) <= {patch}))");
    [(format!("VERSION_{name}"), format!("\"{version}\"")), (format!("MIN_VERSION_{name}(a,b,c)"), at_least)]
}

/// Each with its name.
pub fn modules(package: &Package) -> Vec<(String, String)> {
    let name = identifier(&package.name);
    vec![(format!("Paths_{name}"), paths_module(package)), (format!("PackageInfo_{name}"), info_module(package))]
}

fn info_module(package: &Package) -> String {
    let (name, parts) = (identifier(&package.name), &package.version.0);
    let mut text = format!(
        "module PackageInfo_{name} where\n\n\
         import Data.Version (Version, makeVersion)\n\n\
         version :: Version\n\
         version = makeVersion {parts:?}\n"
    );
    for field in ["name", "synopsis", "copyright", "homepage"] {
        let literal = haskell_string(if field == "name" { &name } else { package.field(field) });
        text += &format!("\n{field} :: String\n{field} = {literal}\n");
    }
    text
}

/// Every folder is the package's own, unless a variable such as `NAME_datadir` says otherwise.
fn paths_module(package: &Package) -> String {
    let (name, parts) = (identifier(&package.name), &package.version.0);
    let mut text = format!(
        "module Paths_{name} where\n\n\
         import Data.Version (Version, makeVersion)\n\
         import System.Environment (lookupEnv)\n\n\
         version :: Version\n\
         version = makeVersion {parts:?}\n\n\
         getDataFileName :: FilePath -> IO FilePath\n\
         getDataFileName file = fmap (++ '/' : file) getDataDir\n"
    );
    for kind in ["Bin", "Lib", "DynLib", "Data", "Libexec", "Sysconf"] {
        let folder = std::path::Path::new(".").join(if kind == "Data" {
            package.data_folder()
        } else {
            package.folder().into()
        });
        let folder = std::path::absolute(&folder).unwrap_or(folder);
        let literal = haskell_string(folder.to_string_lossy().trim_end_matches('/'));
        let variable = format!("{name}_{}dir", kind.to_lowercase());
        text += &format!(
            "\nget{kind}Dir :: IO FilePath\nget{kind}Dir = fmap (maybe {literal} id) (lookupEnv \"{variable}\")\n"
        );
    }
    text
}

fn haskell_string(text: &str) -> String {
    let escaped = |c: char| {
        if c.is_ascii_alphanumeric() || "/._- ".contains(c) { c.into() } else { format!("\\{}\\&", c as u32) }
    };
    format!("\"{}\"", text.chars().map(escaped).collect::<String>())
}
