//! Test cases as files. `docs/testing.md` describes their layout.

use crate::sandbox::{Run, Sandbox, text};
use std::fs;
use std::path::{Path, PathBuf};

const SOURCE_KINDS: [&str; 4] = ["hs", "lhs", "sml", "yaml"];

#[derive(Clone)]
pub struct Case {
    pub source: PathBuf,
    /// The path of the files beside the case, without their extensions.
    stem: PathBuf,
}

impl Case {
    /// The cases at or beneath a path, in order.
    pub fn find(path: &Path) -> Vec<Case> {
        if path.is_file() {
            let is_source = SOURCE_KINDS.iter().any(|&kind| path.extension() == Some(kind.as_ref()));
            return Vec::from_iter(is_source.then(|| Case { source: path.into(), stem: path.with_extension("") }));
        }
        if let Some(main) = ["Main.hs", "Main.lhs"].map(|main| path.join(main)).into_iter().find(|main| main.exists()) {
            return vec![Case { source: main, stem: path.into() }];
        }
        let mut children: Vec<_> = fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()).collect();
        children.sort();
        children.iter().flat_map(|child| Case::find(child)).collect()
    }

    pub fn group(&self) -> &str {
        self.stem.parent().and_then(Path::file_name).and_then(|name| name.to_str()).unwrap()
    }

    pub fn name(&self) -> String {
        format!("{}/{}", self.group(), self.stem.file_name().unwrap().display())
    }

    /// The content of a file beside the case, such as its `stdout`.
    pub fn beside(&self, extension: &str) -> Option<Vec<u8>> {
        fs::read(self.stem.with_added_extension(extension)).ok()
    }

    /// The words of a file beside the case. Quotes keep spaces within a word.
    pub fn words(&self, extension: &str) -> Vec<String> {
        let text = String::from_utf8(self.beside(extension).unwrap_or_default()).unwrap();
        shlex::split(&text).expect("quotes come in pairs")
    }

    /// Runs a command as the case says, and checks its output and exit status.
    pub fn expect(&self, sandbox: &Sandbox, program: &Path, leading_args: &[&str]) -> Run {
        let args = leading_args.iter().map(|&arg| arg.into()).chain(self.words("args"));
        let status = self.words("exit").first().map_or(0, |status| status.parse().unwrap());
        let run = sandbox.run(program, args, &self.beside("stdin").unwrap_or_default()).expect_status(status);
        let expected = text(&self.beside("stdout").expect("a case has a .stdout file"));
        let mut lines = run.stdout.lines().zip(expected.lines()).zip(1..);
        if let Some(((found, expected), line)) = lines.find(|((found, expected), _)| found != expected) {
            panic!("line {line} of the output differs\n   found: {found}\nexpected: {expected}");
        }
        assert!(run.stdout == expected, "the output has {} bytes, not {}", run.stdout.len(), expected.len());
        for part in text(&self.beside("stderr").unwrap_or_default()).lines() {
            assert!(run.stderr.contains(part), "`{part}` is missing from standard error:\n{}", run.stderr);
        }
        run
    }
}
