//! `hsc lsp`: the Language Server Protocol over standard input and output.
//!
//! One thread does all the analysis. It takes every waiting message before it checks a file, so a burst of keystrokes
//! costs one check, and the file that was edited last is checked first.

mod diagnostics;
mod documents;
mod hints;
mod navigation;
mod renewal;
mod symbols;
mod transport;

pub use hints::print_hints;

use crate::cli::Options;
use crate::session::tell;
use crate::workspace::Workspace;
use anyhow::{Result, anyhow};
use documents::{Document, path_of};
use gen_lsp_types as lsp;
use lsp_server::{ErrorCode, Message, Notification, Request, RequestId, Response};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json};
use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

const RENEWAL_RETRY: Duration = Duration::from_millis(50);

enum Event {
    Message(Message),
    /// A job, by its number, has printed this.
    Hints(u64, Vec<u8>),
    Closed,
}

#[derive(PartialEq)]
enum Phase {
    Starting,
    Running,
    ShutDown,
}

struct Server<'a> {
    workspace: Workspace<'a>,
    phase: Phase,
    documents: BTreeMap<PathBuf, Document>,
    /// The open files that await a check, the most urgent last.
    unchecked: Vec<PathBuf>,
    published: diagnostics::Published,
    hints: hints::Hints,
    events: Sender<Event>,
    /// How many types there were when it was first idle.
    needed_types: Option<usize>,
}

pub fn serve(options: &Options, most_types: usize) -> Result<ExitCode> {
    let (events, inbox) = mpsc::channel();
    transport::listen(events.clone())?;
    let (documents, unchecked, published, hints, needed_types) = Default::default();
    let (workspace, phase) = (Workspace::new(options), Phase::Starting);
    let mut server = Server { workspace, phase, documents, unchecked, published, hints, events, needed_types };
    server.resume()?;
    loop {
        match server.next_event(&inbox, most_types) {
            Ok(Event::Message(Message::Request(request))) => server.request(request),
            Ok(Event::Message(Message::Notification(notification))) if notification.method != "exit" => {
                let method = notification.method.clone();
                guarded(|| server.notification(notification))
                    .unwrap_or_else(|error| tell(format!("{method}: {error:#}")));
            }
            Ok(Event::Message(Message::Response(_))) => {}
            Ok(Event::Hints(job, output)) => server.finish_hints(job, &output),
            Err(RecvTimeoutError::Timeout) => match server.unchecked.pop() {
                Some(file) => server.check(&file),
                None => server.start_hints(),
            },
            _ => return Ok(if server.phase == Phase::ShutDown { ExitCode::SUCCESS } else { ExitCode::FAILURE }),
        }
    }
}

/// Turns a crash of the compiler into an error. The workspace keeps only finished results, so it stays usable.
fn guarded<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| Err(anyhow!("hsc crashed; its log has the details")))
}

fn respond(id: RequestId, outcome: Result<Value>) {
    match outcome {
        Ok(result) => transport::send(Response::new_ok(id, result)),
        Err(error) if error.is::<serde_json::Error>() => refuse(id, ErrorCode::InvalidParams, &error.to_string()),
        Err(error) => refuse(id, ErrorCode::RequestFailed, &format!("{error:#}")),
    }
}

fn refuse(id: RequestId, code: ErrorCode, message: &str) {
    transport::send(Response::new_err(id, code as i32, message.into()));
}

impl Server<'_> {
    /// Times out when it is time for work of the server's own.
    fn next_event(&mut self, inbox: &Receiver<Event>, most_types: usize) -> Result<Event, RecvTimeoutError> {
        if !self.is_due_for_renewal(most_types) {
            return inbox.recv_timeout(if self.unchecked.is_empty() { self.hints.patience() } else { Duration::ZERO });
        }
        let Some(_paused) = transport::pause() else { return inbox.recv_timeout(RENEWAL_RETRY) };
        inbox.try_recv().map_err(|_| {
            self.renew().unwrap_or_else(|error| tell(format!("cannot start afresh: {error:#}")));
            RecvTimeoutError::Timeout
        })
    }

    fn request(&mut self, Request { id, method, params }: Request) {
        let outcome = match (method.as_str(), &self.phase) {
            ("initialize", Phase::Starting) => Ok(self.initialize(&params)),
            (_, Phase::Starting) => return refuse(id, ErrorCode::ServerNotInitialized, "`initialize` must come first"),
            (_, Phase::ShutDown) => return refuse(id, ErrorCode::InvalidRequest, "the server has been shut down"),
            ("shutdown", _) => {
                self.phase = Phase::ShutDown;
                self.unchecked.clear();
                self.hints.abandon(|_| true);
                Ok(Value::Null)
            }
            ("textDocument/hover", _) => self.answer(params, Self::hover),
            ("textDocument/definition", _) => self.answer(params, Self::definition),
            ("textDocument/references", _) => self.answer(params, Self::references),
            ("textDocument/documentHighlight", _) => self.answer(params, Self::highlights),
            ("textDocument/prepareRename", _) => self.answer(params, Self::prepare_rename),
            ("textDocument/rename", _) => self.answer(params, Self::rename),
            ("textDocument/completion", _) => self.answer(params, Self::completion),
            ("textDocument/documentSymbol", _) => self.answer(params, Self::document_symbols),
            ("workspace/symbol", _) => self.answer(params, Self::workspace_symbols),
            ("textDocument/inlayHint", _) => match from_value(params) {
                Ok(params) => return self.ask_for_hints(id, params),
                Err(error) => Err(error.into()),
            },
            _ => return refuse(id, ErrorCode::MethodNotFound, &format!("hsc does not answer `{method}`")),
        };
        respond(id, outcome);
    }

    fn answer<P: DeserializeOwned, R: Serialize>(
        &mut self,
        params: Value,
        handle: fn(&mut Self, P) -> Result<R>,
    ) -> Result<Value> {
        guarded(|| Ok(serde_json::to_value(handle(self, from_value(params)?)?)?))
    }

    /// Reads only what it needs, so that a client's unusual capabilities cannot stop it.
    fn initialize(&mut self, params: &Value) -> Value {
        let folders = params["workspaceFolders"].as_array().into_iter().flatten().map(|folder| &folder["uri"]);
        self.workspace.roots = folders.chain([&params["rootUri"]]).filter_map(|uri| path_of(uri.as_str()?)).collect();
        self.phase = Phase::Running;
        json!({
            "serverInfo": { "name": "hsc", "version": env!("CARGO_PKG_VERSION") },
            "capabilities": {
                "textDocumentSync": { "openClose": true, "change": lsp::TextDocumentSyncKind::Incremental, "save": true },
                "hoverProvider": true,
                "definitionProvider": true,
                "referencesProvider": true,
                "documentHighlightProvider": true,
                "renameProvider": { "prepareProvider": true },
                "completionProvider": { "triggerCharacters": ["."] },
                "documentSymbolProvider": true,
                "workspaceSymbolProvider": true,
                "inlayHintProvider": true,
            },
        })
    }

    fn notification(&mut self, Notification { method, params }: Notification) -> Result<()> {
        match method.as_str() {
            _ if self.phase != Phase::Running => {}
            "textDocument/didOpen" => self.open(from_value(params)?),
            "textDocument/didChange" => self.change(from_value(params)?)?,
            "textDocument/didClose" => self.close(from_value(params)?),
            "textDocument/didSave" | "workspace/didChangeWatchedFiles" => self.invalidate(None),
            "$/cancelRequest" => self.hints.cancel(&from_value(params["id"].clone())?),
            _ => {}
        }
        Ok(())
    }
}
