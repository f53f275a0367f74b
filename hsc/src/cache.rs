//! A store of build products, keyed by the content that made them.
//!
//! The cache only ever saves time: if it is missing, read-only, full or damaged, the build goes on without it.
//! An entry is a seal and then its content, and is renamed into place whole, so builds can share the cache.

use serde::Serialize;
use std::io::{Read, Write};
use std::os::unix::fs::{DirBuilderExt, MetadataExt, PermissionsExt};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::{Duration, SystemTime};
use std::{env, fs, io};

pub use blake3::Hash as Digest;

const MOST_BYTES: u64 = 1 << 30;

/// How often the size is checked, and how exactly the time of an entry's last use is kept.
const UPKEEP_PERIOD: Duration = Duration::from_secs(600);

/// The file whose age is the time since the size was checked.
const TRIMMED: &str = "trimmed";

pub fn digest(parts: &impl Serialize) -> Digest {
    blake3::hash(&postcard::to_stdvec(parts).expect("keys are plain data"))
}

pub struct Entry {
    pub content: Vec<u8>,
    pub checksum: Digest,
}

impl Entry {
    pub fn new(content: Vec<u8>) -> Entry {
        Entry { checksum: blake3::hash(&content), content }
    }

    /// It covers the key too, so that a sound entry under another's name is not trusted.
    fn seal(&self, key: Digest) -> Digest {
        blake3::keyed_hash(key.as_bytes(), self.checksum.as_bytes())
    }
}

pub struct Cache {
    folder: Option<PathBuf>,
    trim: Once,
}

impl Cache {
    /// The cache in `$HSC_CACHE`, `$XDG_CACHE_HOME/hsc` or `~/.cache/hsc`.
    pub fn from_environment() -> Cache {
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        let shared = || variable("XDG_CACHE_HOME").or_else(|| Some(env::home_dir()?.join(".cache")));
        Cache::at(variable("HSC_CACHE").or_else(|| Some(shared()?.join("hsc"))))
    }

    fn at(root: Option<PathBuf>) -> Cache {
        let folder = root.map(|root| root.join("entries")).filter(|folder| make_private(folder).is_ok());
        Cache { folder, trim: Once::new() }
    }

    pub fn get(&self, key: Digest) -> Option<Entry> {
        let mut file = fs::File::open(self.folder.as_ref()?.join(key.to_string())).ok()?;
        let status = file.metadata().ok().filter(is_own)?;
        let (mut seal, mut content) = ([0; blake3::OUT_LEN], Vec::new());
        file.read_exact(&mut seal).and_then(|()| file.read_to_end(&mut content)).ok()?;
        if is_due(&status) {
            let _ = file.set_modified(SystemTime::now());
        }
        Some(Entry::new(content)).filter(|entry| entry.seal(key) == seal)
    }

    /// Keeps a read-only copy of a file that is inside hsc, for an editor to show.
    pub fn show(&self, name: &str, text: &str) -> Option<PathBuf> {
        let path = self.folder.as_ref()?.with_file_name("sources").join(name);
        if fs::read(&path).ok().is_none_or(|known| known != text.as_bytes()) {
            let folder = path.parent().filter(|folder| make_private(folder).is_ok())?;
            let mut file =
                tempfile::Builder::new().permissions(fs::Permissions::from_mode(0o444)).tempfile_in(folder).ok()?;
            file.write_all(text.as_bytes()).ok()?;
            file.persist(&path).ok()?;
        }
        Some(path)
    }

    pub fn put(&self, key: Digest, entry: &Entry) {
        let Some(folder) = &self.folder else { return };
        self.trim.call_once(|| {
            if fs::metadata(folder.join(TRIMMED)).ok().as_ref().is_none_or(is_due) {
                let _ = fs::write(folder.join(TRIMMED), "hsc").and_then(|()| trim(folder, MOST_BYTES));
            }
        });
        let _ = write_whole(folder, key, entry);
    }
}

fn is_own(status: &fs::Metadata) -> bool {
    // SAFETY: it takes nothing, and cannot fail.
    status.uid() == unsafe { libc::geteuid() }
}

/// The cache holds object code, so nobody else may write to it. One that is read-only stays so.
fn make_private(folder: &Path) -> io::Result<()> {
    fs::DirBuilder::new().recursive(true).mode(0o700).create(folder)?;
    match fs::metadata(folder)? {
        status if !is_own(&status) => Err(io::ErrorKind::PermissionDenied.into()),
        status if status.mode() & 0o077 == 0 => Ok(()),
        status => fs::set_permissions(folder, fs::Permissions::from_mode(status.mode() & 0o700)),
    }
}

fn is_due(status: &fs::Metadata) -> bool {
    let age = status.modified().ok().and_then(|time| time.elapsed().ok());
    age.is_none_or(|age| age > UPKEEP_PERIOD)
}

fn write_whole(folder: &Path, key: Digest, entry: &Entry) -> io::Result<()> {
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(entry.seal(key).as_bytes())?;
    file.write_all(&entry.content)?;
    file.persist(folder.join(key.to_string()))?;
    Ok(())
}

/// Keeps the most recently used entries that fit. A file that hsc did not make is never removed.
fn trim(folder: &Path, most_bytes: u64) -> io::Result<()> {
    let is_ours = |name: &str| Digest::from_hex(name).is_ok() || name.starts_with(".tmp");
    let entries = fs::read_dir(folder)?.flatten().filter(|entry| entry.file_name().to_str().is_some_and(is_ours));
    let described = entries.filter_map(|entry| Some((entry.metadata().ok()?, entry.path())));
    let mut files: Vec<_> = described.collect();
    files.sort_by_key(|(file, _)| std::cmp::Reverse(file.modified().ok()));
    let mut total = 0;
    for (file, path) in files {
        total += file.len();
        if total > most_bytes {
            let _ = fs::remove_file(path);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn filled(root: &Path, keys: &[&str]) -> Cache {
        let cache = Cache::at(Some(root.into()));
        keys.iter().for_each(|key| cache.put(digest(key), &Entry::new(vec![7; 1000])));
        cache
    }

    #[test]
    fn a_damaged_entry_is_a_miss() {
        let root = tempfile::tempdir().unwrap();
        let cache = filled(root.path(), &["a"]);
        assert_eq!(cache.get(digest(&"a")).unwrap().content, [7; 1000]);
        let path = root.path().join("entries").join(digest(&"a").to_string());
        let stored = fs::read(&path).unwrap();
        for length in [0, 10, 500] {
            fs::write(&path, &stored[..length]).unwrap();
            assert!(cache.get(digest(&"a")).is_none());
        }
    }

    #[test]
    fn an_entry_under_another_name_is_a_miss() {
        let root = tempfile::tempdir().unwrap();
        let cache = filled(root.path(), &["a"]);
        let [from, to] = ["a", "b"].map(|key| root.path().join("entries").join(digest(&key).to_string()));
        fs::rename(from, to).unwrap();
        assert!(cache.get(digest(&"b")).is_none());
    }

    #[test]
    fn a_folder_is_closed_to_others_and_never_made_writable() {
        let root = tempfile::tempdir().unwrap();
        let folder = filled(root.path(), &["a"]).folder.unwrap();
        for (before, after) in [(0o555, 0o500), (0o777, 0o700)] {
            fs::set_permissions(&folder, fs::Permissions::from_mode(before)).unwrap();
            assert!(filled(root.path(), &[]).get(digest(&"a")).is_some());
            assert_eq!(fs::metadata(&folder).unwrap().mode() & 0o777, after);
        }
    }

    #[test]
    fn trimming_removes_the_oldest_entry_and_nothing_foreign() {
        let root = tempfile::tempdir().unwrap();
        let (cache, folder) = (filled(root.path(), &["old", "new"]), root.path().join("entries"));
        fs::File::open(folder.join(digest(&"old").to_string())).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        fs::write(folder.join("notes"), [0; 5000]).unwrap();
        trim(&folder, 1500).unwrap();
        assert!(cache.get(digest(&"old")).is_none() && cache.get(digest(&"new")).is_some());
        assert!(folder.join("notes").exists());
        assert_eq!(fs::metadata(folder).unwrap().permissions().mode() & 0o777, 0o700);
    }

    #[test]
    fn an_unusable_folder_means_no_cache() {
        let file = tempfile::NamedTempFile::new().unwrap();
        assert!(filled(file.path(), &["a"]).get(digest(&"a")).is_none());
    }
}
