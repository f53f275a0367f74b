//! Which files lie around a file, and where a library's sources can be seen.

use super::{View, Workspace};
use crate::cache::Cache;
use crate::haskell::{Locator, package_folder};
use crate::language::is_haskell;
use crate::session::canonical;
use hsc_haskell_library::Library;
use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

/// These hold what tools have made, not sources.
const SKIPPED_FOLDERS: [&str; 4] = ["dist", "dist-newstyle", "node_modules", "target"];

/// Links to folders are not followed, so that the walk ends.
fn collect_sources(folder: &Path, found: &mut BTreeSet<PathBuf>) {
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let (path, name) = (entry.path(), entry.file_name().display().to_string());
        if name.starts_with('.') || SKIPPED_FOLDERS.contains(&name.as_str()) {
            continue;
        } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            collect_sources(&path, found);
        } else if is_haskell(&path) && path.is_file() {
            found.insert(canonical(&path));
        }
    }
}

impl Workspace<'_> {
    /// The Haskell files whose text passes a test: in the open folders and buffers, and in the project of `around`.
    pub fn files_where(&self, around: Option<(&Path, &View)>, test: impl Fn(&str) -> bool) -> Vec<PathBuf> {
        let mut folders = self.roots.clone();
        if let Some((file, view)) = around {
            let depth = view.modules.last().map_or(1, |own| own.name.split('.').count());
            let in_hierarchy = file.ancestors().nth(depth).filter(|root| root.parent().is_some());
            folders.extend(package_folder(file).or(in_hierarchy).map(PathBuf::from));
        }
        folders.extend_from_slice(&self.options.haskell.import_folders);
        folders.sort();
        folders.dedup_by(|inner, outer| inner.starts_with(outer));
        let mut files: BTreeSet<PathBuf> = self.buffers.keys().filter(|file| is_haskell(file)).cloned().collect();
        folders.iter().for_each(|folder| collect_sources(folder, &mut files));
        let passes = |file: &PathBuf| match self.buffers.get(file) {
            Some(text) => test(text),
            None => fs::read(file).is_ok_and(|bytes| test(&String::from_utf8_lossy(&bytes))),
        };
        files.into_iter().filter(passes).collect()
    }

    /// The modules that a file could import.
    pub fn importable(&self, file: &Path, view: &View) -> Vec<String> {
        let session = self.session(file);
        let mut locator = Locator::new(&session);
        if let Some(own) = view.modules.last() {
            locator.search_around(file, &own.name);
        }
        let mut names: BTreeSet<String> = locator.public_modules(locator.root).into_iter().collect();
        for folder in locator.units[locator.root].source_folders.iter().map(|folder| canonical(folder)) {
            let mut files = BTreeSet::new();
            collect_sources(&folder, &mut files);
            let others = files.iter().filter(|other| *other != file).filter_map(|it| it.strip_prefix(&folder).ok());
            let spelt = others.map(|it| it.with_extension("").display().to_string().replace('/', "."));
            names.extend(spelt.filter(|name| name.split('.').all(|part| part.starts_with(char::is_uppercase))));
        }
        names.into_iter().collect()
    }
}

/// The file that a path in a message stands for. One of the bundled library is first copied out of hsc.
pub fn on_disk(path: &str) -> Option<PathBuf> {
    let library = Library::from_environment();
    match (library.file(path).filter(|_| Path::new(path).is_relative()), library) {
        (None, _) => Some(canonical(Path::new(path))),
        (Some(file), Library::Folder(root)) => Some(canonical(&root.join(file.path))),
        (Some(file), Library::Embedded) => Some(canonical(&Cache::from_environment().show(&file.path, &file.text)?)),
    }
}
