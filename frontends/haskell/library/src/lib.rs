//! The Haskell libraries that travel inside hsc, found by module name.
//!
//! The sources are `packages/<package>/<Module/Path>.hs`, and the files that they `#include` are beside
//! them or in `packages/<package>/include`. All packages share one name space.

use include_dir::{Dir, DirEntry, include_dir};
use std::borrow::Cow;
use std::fs;
use std::path::{Path, PathBuf};

static PACKAGES: Dir = include_dir!("$CARGO_MANIFEST_DIR/packages");

/// Names a folder to read the packages from, so that they can be changed without rebuilding hsc.
const OVERRIDE_VARIABLE: &str = "HSC_LIBRARY";

#[derive(Clone, Debug)]
pub enum Library {
    Embedded,
    Folder(PathBuf),
}

#[derive(Clone, Debug)]
pub struct LibraryFile {
    pub package: String,
    /// Relative to the packages' folder, such as `base/Data/List.hs`: the same wherever the library is.
    pub path: String,
    pub text: Cow<'static, str>,
}

impl Library {
    pub fn from_environment() -> Library {
        match std::env::var_os(OVERRIDE_VARIABLE) {
            Some(folder) if !folder.is_empty() => Library::Folder(folder.into()),
            _ => Library::Embedded,
        }
    }

    /// The source of a module such as `Data.List`.
    pub fn module(&self, name: &str) -> Option<LibraryFile> {
        self.find(&format!("{}.hs", name.replace('.', "/")))
    }

    /// The file that `#include "name"` means.
    pub fn include(&self, name: &str) -> Option<LibraryFile> {
        self.find(&format!("include/{name}"))
    }

    /// The text that an `#include` finds at `path`, beside a library file or among the shared ones.
    pub fn included_text(&self, path: &Path) -> Option<String> {
        let name = path.file_name()?.to_str()?;
        Some(self.file(path.to_str()?).or_else(|| self.include(name))?.text.into())
    }

    /// The file at a path relative to the packages' folder, which may contain `.` and `..`.
    pub fn file(&self, path: &str) -> Option<LibraryFile> {
        let mut parts = Vec::new();
        for part in path.split('/') {
            match part {
                "" | "." => {}
                ".." => parts.truncate(parts.len().checked_sub(1)?),
                _ => parts.push(part),
            }
        }
        let path = parts.join("/");
        Some(LibraryFile { package: (*parts.first()?).to_owned(), text: self.read(&path)?, path })
    }

    pub fn package_names(&self) -> Vec<String> {
        self.entries("")
    }

    /// The names of all modules, internal ones too, in order.
    pub fn module_names(&self) -> Vec<String> {
        let mut names = Vec::new();
        for package in self.entries("") {
            self.collect_modules(&package, "", &mut names);
        }
        names.sort();
        names
    }

    fn collect_modules(&self, folder: &str, prefix: &str, names: &mut Vec<String>) {
        for entry in self.entries(folder) {
            match entry.strip_suffix(".hs") {
                Some(stem) => names.push(format!("{prefix}{stem}")),
                None => self.collect_modules(&format!("{folder}/{entry}"), &format!("{prefix}{entry}."), names),
            }
        }
    }

    fn find(&self, path_in_package: &str) -> Option<LibraryFile> {
        self.entries("").into_iter().find_map(|package| self.file(&format!("{package}/{path_in_package}")))
    }

    fn read(&self, path: &str) -> Option<Cow<'static, str>> {
        match self {
            Library::Embedded => embedded(path)?.as_file()?.contents_utf8().map(Cow::Borrowed),
            Library::Folder(root) => fs::read_to_string(root.join(path)).ok().map(Cow::Owned),
        }
    }

    /// The names in a folder, in order. Anything but a folder has none.
    fn entries(&self, folder: &str) -> Vec<String> {
        let mut names: Vec<String> = match self {
            Library::Embedded => {
                let found =
                    if folder.is_empty() { Some(&PACKAGES) } else { embedded(folder).and_then(DirEntry::as_dir) };
                found.into_iter().flat_map(Dir::entries).filter_map(|entry| last_name(entry.path())).collect()
            }
            Library::Folder(root) => {
                let found = fs::read_dir(root.join(folder)).into_iter().flatten().flatten();
                found.filter_map(|entry| last_name(&entry.path())).collect()
            }
        };
        names.sort();
        names
    }
}

/// Goes down one folder at a time. `Dir::get_entry` compares the path with every file's, which slows each build.
fn embedded(path: &str) -> Option<&'static DirEntry<'static>> {
    let mut prefixes = path.match_indices('/').map(|(end, _)| &path[..end]);
    let child = |folder: &'static Dir, path: &str| folder.entries().iter().find(|it| it.path().as_os_str() == path);
    child(prefixes.try_fold(&PACKAGES, |folder, prefix| child(folder, prefix)?.as_dir())?, path)
}

fn last_name(path: &Path) -> Option<String> {
    Some(path.file_name()?.to_str()?.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_embedded_modules_by_name() {
        let file = Library::Embedded.module("Hsc.Prim").unwrap();
        assert_eq!((file.package.as_str(), file.path.as_str()), ("base", "base/Hsc/Prim.hs"));
        assert!(Library::Embedded.module("No.Such.Module").is_none());
    }

    #[test]
    fn every_module_is_in_one_package_and_declares_its_name() {
        let names = Library::Embedded.module_names();
        assert!(names.windows(2).all(|pair| pair[0] != pair[1]));
        for name in names {
            let text = Library::Embedded.module(&name).unwrap().text;
            assert!(text.contains(&format!("module {name}")), "{name} declares another name");
        }
    }

    #[test]
    fn a_folder_replaces_the_embedded_packages() {
        let root = tempfile::tempdir().unwrap();
        for (path, text) in [("extra/A/B.hs", "module A.B where"), ("extra/include/c.h", "#define C")] {
            let path = root.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, text).unwrap();
        }
        let library = Library::Folder(root.path().into());
        assert_eq!(library.module_names(), ["A.B"]);
        assert_eq!(library.module("A.B").unwrap().text, "module A.B where");
        assert_eq!(library.include("c.h").unwrap().text, "#define C");
        assert_eq!(library.file("extra/A/../include/c.h").unwrap().path, "extra/include/c.h");
        assert!(library.file("../extra/A/B.hs").is_none());
        assert!(library.module("Hsc.Prim").is_none());
    }
}
