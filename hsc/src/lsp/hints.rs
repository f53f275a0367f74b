//! Inlay hints: the representation that each function got.
//!
//! They take a whole-program compilation, so a child process computes them once the typing pauses. An edit ends it.

use super::documents::path_of;
use super::{Event, Server, refuse, respond};
use crate::cli::Options;
use crate::session::print;
use crate::workspace::{Hint, Workspace};
use anyhow::{Context, Result};
use gen_lsp_types as lsp;
use lsp_server::{ErrorCode, RequestId};
use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::time::Duration;

const PAUSE: Duration = Duration::from_millis(300);

#[derive(Default)]
pub struct Hints {
    /// Since the last edit.
    known: BTreeMap<PathBuf, Vec<Hint>>,
    waiting: Vec<(RequestId, PathBuf, lsp::Range)>,
    job: Option<Job>,
    jobs_started: u64,
}

struct Job {
    file: PathBuf,
    child: Child,
}

impl Drop for Job {
    fn drop(&mut self) {
        _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

impl Hints {
    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty() && self.job.is_none()
    }

    /// How long the server should wait for a message before it starts a job.
    pub fn patience(&self) -> Duration {
        if self.waiting.is_empty() || self.job.is_some() { Duration::MAX } else { PAUSE }
    }

    /// Forgets everything. The requests about an edited file fail, and the others wait for a new job.
    pub fn abandon(&mut self, is_edited: impl Fn(&Path) -> bool) {
        (self.known, self.job) = Default::default();
        for (id, ..) in self.waiting.extract_if(.., |(_, file, _)| is_edited(file)) {
            refuse(id, ErrorCode::ContentModified, "the document has changed");
        }
    }

    pub fn cancel(&mut self, cancelled: &RequestId) {
        for (id, ..) in self.waiting.extract_if(.., |(id, ..)| id == cancelled) {
            refuse(id, ErrorCode::RequestCanceled, "the request was cancelled");
        }
    }
}

impl Server<'_> {
    pub(super) fn ask_for_hints(&mut self, id: RequestId, params: lsp::InlayHintParams) {
        match path_of(&params.text_document.uri.0) {
            Some(file) => self.hints.waiting.push((id, file, params.range)),
            None => respond(id, Ok(serde_json::Value::Null)),
        }
        self.send_hints();
    }

    pub(super) fn start_hints(&mut self) {
        let Some((_, file, _)) = self.hints.waiting.first().cloned() else { return };
        self.hints.jobs_started += 1;
        match self.spawn(&file) {
            Ok(child) => self.hints.job = Some(Job { file, child }),
            Err(_) => _ = self.hints.known.insert(file, Vec::new()),
        }
        self.send_hints();
    }

    /// The child has this process's options, so the hints are for the build that they describe.
    fn spawn(&self, file: &Path) -> Result<Child> {
        let input = serde_json::to_vec(&(&*self.workspace.buffers, &self.workspace.roots))?;
        let mut command = Command::new(std::env::current_exe()?);
        command.args(std::env::args_os().skip(1)).arg("--hints-for").arg(file);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn()?;
        let (mut to_child, mut from_child) = child.stdin.take().zip(child.stdout.take()).context("no pipes")?;
        let (events, number) = (self.events.clone(), self.hints.jobs_started);
        std::thread::spawn(move || {
            let mut output = Vec::new();
            _ = to_child.write_all(&input).map(|()| drop(to_child)).and_then(|()| from_child.read_to_end(&mut output));
            _ = events.send(Event::Hints(number, output));
        });
        Ok(child)
    }

    /// A program that has errors gets no hints.
    pub(super) fn finish_hints(&mut self, number: u64, output: &[u8]) {
        if let Some(job) = self.hints.job.take_if(|_| number == self.hints.jobs_started) {
            self.hints.known.insert(job.file.clone(), serde_json::from_slice(output).unwrap_or_default());
            self.send_hints();
        }
    }

    fn send_hints(&mut self) {
        let known = &self.hints.known;
        let ready: Vec<_> = self.hints.waiting.extract_if(.., |(_, file, _)| known.contains_key(file)).collect();
        for (id, file, range) in ready {
            let lines = self.lines(&file, &self.workspace.text(&file).unwrap_or_default());
            let convert = |hint: &Hint| lsp::InlayHint {
                position: lines.position(hint.offset),
                label: lsp::Label::String(hint.label.clone()),
                tooltip: hint.reason.clone().map(lsp::Tooltip::String),
                padding_left: Some(true),
                padding_right: Some(true),
                kind: None,
                text_edits: None,
                data: None,
            };
            let hints = self.hints.known[&file].iter().map(convert);
            let hints: Vec<_> = hints.filter(|hint| (range.start..=range.end).contains(&hint.position)).collect();
            respond(id, serde_json::to_value(hints).map_err(Into::into));
        }
    }
}

/// The child's side.
pub fn print_hints(options: &Options, file: &Path) -> Result<()> {
    let (buffers, roots) = serde_json::from_reader(io::stdin().lock())?;
    let mut workspace = Workspace::new(options);
    (workspace.buffers, workspace.roots) = (Arc::new(buffers), roots);
    print(&serde_json::to_string(&workspace.hints(file)?)?)
}
