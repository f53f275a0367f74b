//! The packages that need no installing.

use crate::{Version, generated};

/// The releases whose interfaces the bundled packages follow.
const VERSIONS: &str = "hetmet 0.1, polytypic 0.1, \
    haskell98 2.0.0.3, old-locale 1.0.0.7, old-time 1.1.0.4, unix 2.8.5.1, \
    array 0.5.7.0, base 4.20.0.0, bytestring 0.12.1.0, closures 0.1, containers 0.7, deepseq 1.5.0.0, \
    directory 1.3.8.3, filepath 1.5.2.0, mtl 2.3.1, parsec 3.1.17.0, pretty 1.1.3.6, process 1.6.19.0, \
    random 1.2.1.2, split 0.2.5, splitmix 0.1.0.5, stm 2.5.3.1, text 2.1.1, time 1.12.2, transformers 0.6.1.1, vector 0.13.1.0";

/// Packages whose modules, as far as hsc has them, are among those of the packages above.
const SHIMS: &str = "fail 4.9.0.0, ghc-bignum 1.3, ghc-prim 0.11.0, nats 1.1.2, semigroups 0.20, \
    template-haskell 2.22.0.0, transformers-compat 0.7.2, void 0.7.3";

#[derive(Clone, Debug)]
pub struct Bundled(Vec<(String, Version)>);

impl Bundled {
    /// `present` names the packages of hsc's library.
    pub fn new(present: &[String]) -> Bundled {
        let table = |text: &'static str| text.split(", ").filter_map(|entry| entry.split_once(' '));
        let own = table(VERSIONS).filter(|(name, _)| present.iter().any(|it| it == name));
        let versioned = |(name, version): (&str, &str)| Some((name.to_owned(), Version::parse(version)?));
        let mut packages: Vec<_> = own.chain(table(SHIMS)).filter_map(versioned).collect();
        packages.sort();
        Bundled(packages)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &Version)> {
        self.0.iter().map(|(name, version)| (name.as_str(), version))
    }

    pub fn version(&self, package: &str) -> Option<&Version> {
        self.iter().find(|(name, _)| *name == package).map(|(_, version)| version)
    }

    /// Their `VERSION_` and `MIN_VERSION_` macros.
    pub(crate) fn macros(&self) -> impl Iterator<Item = (String, String)> {
        self.iter().flat_map(|(name, version)| generated::version_macros(name, version))
    }
}
