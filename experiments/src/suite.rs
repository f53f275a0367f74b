//! Programs with their expected behaviour, as files. `docs/testing.md` describes their layout.

use crate::process::{self, Run, text};
use anyhow::{Context, Result, bail, ensure};
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

const SOURCE_KINDS: [&str; 4] = ["hs", "lhs", "sml", "yaml"];

/// Marks a folder whose programs have a driver of their own.
const NO_CASES: &str = ".no-cases";

#[derive(Clone)]
pub struct Case {
    pub source: PathBuf,
    /// The path of the files beside the case, without their extensions.
    stem: PathBuf,
}

fn last_name(path: Option<&Path>) -> String {
    path.and_then(Path::file_name).unwrap_or_default().display().to_string()
}

impl Case {
    /// The cases at or beneath a path, in order.
    pub fn find(path: &Path) -> Result<Vec<Case>> {
        if path.is_file() {
            let is_source = SOURCE_KINDS.iter().any(|&kind| path.extension() == Some(kind.as_ref()));
            return Ok(Vec::from_iter(is_source.then(|| Case { source: path.into(), stem: path.with_extension("") })));
        }
        if path.join(NO_CASES).exists() {
            return Ok(Vec::new());
        }
        if let Some(main) = ["Main.hs", "Main.lhs"].map(|main| path.join(main)).into_iter().find(|main| main.exists()) {
            return Ok(vec![Case { source: main, stem: path.into() }]);
        }
        let entries = fs::read_dir(path).with_context(|| format!("cannot read {}", path.display()))?;
        let mut children: Vec<_> = entries.map(|entry| Ok(entry?.path())).collect::<Result<_>>()?;
        children.sort();
        Ok(children.iter().map(|child| Case::find(child)).collect::<Result<Vec<_>>>()?.concat())
    }

    /// The name of the folder that the case is in.
    pub fn group(&self) -> String {
        last_name(self.stem.parent())
    }

    pub fn name(&self) -> String {
        last_name(Some(&self.stem))
    }

    pub fn is_sml(&self) -> bool {
        self.source.extension() == Some("sml".as_ref())
    }

    pub fn is_haskell(&self) -> bool {
        self.source.extension().is_some_and(|kind| kind == "hs" || kind == "lhs")
    }

    /// The content of a file beside the case, such as its `stdin`. It is empty if there is none.
    pub fn beside(&self, extension: &str) -> Vec<u8> {
        fs::read(self.stem.with_added_extension(extension)).unwrap_or_default()
    }

    /// The words of a file beside the case. Quotes keep spaces within a word.
    pub fn words(&self, extension: &str) -> Result<Vec<String>> {
        shlex::split(&text(&self.beside(extension))).with_context(|| format!("the .{extension} file has an open quote"))
    }

    /// Changes when the program, its input or its expected output does.
    pub fn digest(&self) -> blake3::Hash {
        let mut hasher = blake3::Hasher::new();
        hash_tree(if self.stem.is_dir() { &self.stem } else { &self.source }, &mut hasher);
        for extension in ["args", "flags", "stdin", "stdout"] {
            hasher.update(blake3::hash(&self.beside(extension)).as_bytes());
        }
        hasher.finalize()
    }

    /// Runs a build of the case on its input. Fails unless it behaves as expected.
    pub fn run(&self, executable: &mut Command) -> Result<Run> {
        ensure!(self.stem.with_added_extension("stdout").exists(), "the case has no .stdout file");
        let run = process::run(executable.args(self.words("args")?), &self.beside("stdin"))?;
        let status = self.words("exit")?.first().map_or(Ok(0), |status| status.parse())?;
        ensure!(run.status == Some(status), "wrong exit status {:?}\n{}", run.status, run.stderr);
        let expected = text(&self.beside("stdout"));
        let mut lines = run.stdout.lines().zip(expected.lines()).zip(1..);
        if let Some(((found, expected), line)) = lines.find(|((found, expected), _)| found != expected) {
            bail!("wrong output\non line {line}\n   found: {found}\nexpected: {expected}");
        }
        ensure!(run.stdout == expected, "wrong output\nit has {} bytes, not {}", run.stdout.len(), expected.len());
        for part in text(&self.beside("stderr")).lines() {
            ensure!(
                run.stderr.contains(part),
                "wrong output\n`{part}` is missing from standard error:\n{}",
                run.stderr
            );
        }
        Ok(run)
    }
}

fn hash_tree(path: &Path, hasher: &mut blake3::Hasher) {
    let mut children: Vec<_> = fs::read_dir(path).into_iter().flatten().flatten().map(|entry| entry.path()).collect();
    children.sort();
    children.iter().for_each(|child| hash_tree(child, hasher));
    hasher.update(&fs::read(path).unwrap_or_default());
}
