//! Pastes C files into one, with each local header in place of its first `#include`.

use std::collections::{BTreeMap, BTreeSet};

pub struct Paster<'a> {
    files: &'a BTreeMap<String, String>,
    pasted: BTreeSet<&'a str>,
    text: String,
}

impl<'a> Paster<'a> {
    pub fn new(files: &'a BTreeMap<String, String>) -> Paster<'a> {
        Paster { files, pasted: BTreeSet::new(), text: String::new() }
    }

    pub fn paste<'p>(mut self, paths: impl IntoIterator<Item = &'p str>) -> String {
        for path in paths {
            self.file(path);
        }
        self.text
    }

    /// Returns whether there is such a file.
    fn file(&mut self, path: &str) -> bool {
        let Some((path, text)) = self.files.get_key_value(path) else { return false };
        if self.pasted.insert(path) {
            for line in text.lines() {
                if !included_path(path, line).is_some_and(|header| self.file(&header)) {
                    self.text.push_str(line);
                    self.text.push('\n');
                }
            }
        }
        true
    }
}

fn included_path(includer: &str, line: &str) -> Option<String> {
    let (name, _) = line.strip_prefix("#include \"")?.split_once('"')?;
    let (folder, _) = includer.split_once('/')?;
    Some(name.strip_prefix("../").map_or_else(|| format!("{folder}/{name}"), String::from))
}
