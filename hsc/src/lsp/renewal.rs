//! Keeps a long session's memory bounded.
//!
//! The front end interns types for the life of the process, and each edit makes some new ones. So once they are many,
//! an idle server replaces its process with a fresh one, and hands that the open documents. The client sees nothing.

use super::documents::Document;
use super::{Phase, Server};
use crate::session::Buffers;
use anyhow::Result;
use std::collections::BTreeMap;
use std::os::unix::process::CommandExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;
use std::{env, fs};

/// Names the file that holds the [`State`].
const VARIABLE: &str = "HSC_LSP_STATE";

type State = (Vec<PathBuf>, BTreeMap<PathBuf, Document>, Buffers);

impl Server<'_> {
    /// Only the types made since the server was first idle count, as a successor would need the others too.
    pub(super) fn is_due_for_renewal(&mut self, most_types: usize) -> bool {
        let is_idle = self.phase == Phase::Running && self.unchecked.is_empty() && self.hints.is_idle();
        let count = hsc_haskell_types::interned_count();
        is_idle && count - *self.needed_types.get_or_insert(count) > most_types
    }

    /// Returns only if it fails. No message may have been read and left unanswered.
    pub(super) fn renew(&mut self) -> Result<()> {
        self.needed_types = None;
        let file = tempfile::NamedTempFile::new()?;
        fs::write(&file, serde_json::to_vec(&(&self.workspace.roots, &self.documents, &*self.workspace.buffers))?)?;
        Err(Command::new(env::current_exe()?).args(env::args_os().skip(1)).env(VARIABLE, file.path()).exec().into())
    }

    /// Takes over from a predecessor, if there is one.
    pub(super) fn resume(&mut self) -> Result<()> {
        let Some(file) = env::var_os(VARIABLE) else { return Ok(()) };
        let (roots, documents, buffers): State = serde_json::from_slice(&fs::read(&file)?)?;
        (self.workspace.roots, self.documents, self.workspace.buffers) = (roots, documents, Arc::new(buffers));
        self.phase = Phase::Running;
        self.invalidate(None);
        Ok(fs::remove_file(file)?)
    }
}
