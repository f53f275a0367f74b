//! Fingerprints the code that decides what a cached module holds. A change to the optimiser or the back end then
//! leaves the library's entries valid.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::Path;
use std::{fs, io};

const FRONT_END: [&str; 8] = [
    "src/haskell",
    "../il/terms/src",
    "../frontends/diagnostics/src",
    "../frontends/matching/src",
    "../frontends/haskell/syntax/src",
    "../frontends/haskell/names/src",
    "../frontends/haskell/types/src",
    "../frontends/haskell/lower/src",
];

fn hash_tree(path: &Path, hasher: &mut DefaultHasher) -> io::Result<()> {
    if !path.is_dir() {
        return fs::read(path).map(|content| content.hash(hasher));
    }
    let mut children = fs::read_dir(path)?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    children.sort();
    children.iter().try_for_each(|child| hash_tree(child, hasher))
}

fn main() -> io::Result<()> {
    let mut hasher = DefaultHasher::new();
    // A published crate does not have the others beside it, so each build of it gets a fingerprint of its own.
    let (present, absent): (Vec<_>, Vec<_>) = FRONT_END.into_iter().partition(|folder| Path::new(folder).is_dir());
    (!absent.is_empty()).then(std::time::SystemTime::now).hash(&mut hasher);
    for folder in present {
        println!("cargo::rerun-if-changed={folder}");
        hash_tree(Path::new(folder), &mut hasher)?;
    }
    println!("cargo::rustc-env=HSC_FRONT_END_FINGERPRINT={:016x}", hasher.finish());
    Ok(())
}
