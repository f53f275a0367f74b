//! A client of the language server, for tests and the benchmark.

use crate::Sandbox;
use lsp_server::{Message, Notification, Request};
use serde_json::{Value, json};
use std::collections::{BTreeMap, VecDeque};
use std::io::{BufReader, Write};
use std::process::{Child, ChildStdin, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

/// Only a server that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(300);

pub struct Editor {
    pub sandbox: Sandbox,
    pub server: Child,
    input: ChildStdin,
    output: Receiver<Message>,
    published: VecDeque<Value>,
    /// The text and version of each open file.
    open: BTreeMap<String, (String, i32)>,
    requests: i32,
}

impl Editor {
    pub fn start(sandbox: Sandbox, options: &[&str]) -> Editor {
        let mut command = sandbox.command(sandbox.compiler());
        let mut server = command.arg("lsp").args(options).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (input, mut reader) = (server.stdin.take().unwrap(), BufReader::new(server.stdout.take().unwrap()));
        let (sender, output) = mpsc::channel();
        // A response whose `id` is null does not decode, and is skipped.
        let messages = std::iter::from_fn(move || Message::read(&mut reader).transpose()).flatten();
        std::thread::spawn(move || messages.for_each(|message| _ = sender.send(message)));
        let (published, open, requests) = Default::default();
        let mut editor = Editor { sandbox, server, input, output, published, open, requests };
        editor.request("initialize", json!({ "rootUri": editor.uri(""), "capabilities": {} })).unwrap();
        editor.notify("initialized", json!({}));
        editor
    }

    pub fn uri(&self, file: &str) -> String {
        format!("file://{}/{file}", self.sandbox.path("").canonicalize().unwrap().display()).replace(' ', "%20")
    }

    pub fn send_raw(&mut self, bytes: &[u8]) {
        self.input.write_all(bytes).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        Message::from(Notification::new(method.into(), params)).write(&mut self.input).unwrap();
    }

    /// The result, or the message of the error.
    pub fn request(&mut self, method: &str, params: Value) -> Result<Value, String> {
        self.requests += 1;
        Message::from(Request::new(self.requests.into(), method.into(), params)).write(&mut self.input).unwrap();
        loop {
            if let Some(response) = self.receive().filter(|response| response.id == self.requests.into()) {
                return response.response_result.map_err(|error| error.message);
            }
        }
    }

    fn receive(&mut self) -> Option<lsp_server::Response> {
        match self.output.recv_timeout(PATIENCE).expect("the server answers") {
            Message::Response(response) => return Some(response),
            Message::Notification(notification) => self.published.push_back(notification.params),
            Message::Request(request) => panic!("the server asked for {}", request.method),
        }
        None
    }

    /// Opens a file with this text, or replaces its text. The disk is left alone.
    pub fn set(&mut self, file: &str, text: &str) {
        if self.open.contains_key(file) {
            return self.change(file, text, json!({ "text": text }));
        }
        self.open.insert(file.into(), (text.into(), 0));
        let document = json!({ "uri": self.uri(file), "languageId": "haskell", "version": 0, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
    }

    /// Replaces the first occurrence of some text, and sends only the difference.
    pub fn replace(&mut self, file: &str, old: &str, new: &str) {
        let range =
            json!({ "start": self.position(file, &format!("‸{old}")), "end": self.position(file, &format!("{old}‸")) });
        let text = self.text(file).replacen(old, new, 1);
        self.change(file, &text, json!({ "range": range, "text": new }));
    }

    fn change(&mut self, file: &str, text: &str, change: Value) {
        let version = self.open[file].1 + 1;
        self.open.insert(file.into(), (text.into(), version));
        let document = json!({ "uri": self.uri(file), "version": version });
        self.notify("textDocument/didChange", json!({ "textDocument": document, "contentChanges": [change] }));
    }

    pub fn text(&self, file: &str) -> String {
        self.open.get(file).map_or_else(|| self.sandbox.read(file), |(text, _)| text.clone())
    }

    /// The place of `‸` in the first occurrence of an excerpt.
    pub fn position(&self, file: &str, excerpt: &str) -> Value {
        let text = self.text(file);
        let start = text.find(&excerpt.replace('‸', "")).unwrap_or_else(|| panic!("{file} lacks {excerpt}"));
        let lines: Vec<&str> = text[..start + excerpt.find('‸').unwrap()].split('\n').collect();
        json!({ "line": lines.len() - 1, "character": lines[lines.len() - 1].encode_utf16().count() })
    }

    /// Makes a `textDocument` request about a [`Editor::position`], with any further parameters.
    pub fn ask(&mut self, method: &str, file: &str, excerpt: &str, mut params: Value) -> Result<Value, String> {
        params["textDocument"] = json!({ "uri": self.uri(file) });
        params["position"] = self.position(file, excerpt);
        self.request(&format!("textDocument/{method}"), params)
    }

    /// Waits for the next diagnostics that are about the file's present version.
    pub fn diagnostics(&mut self, file: &str) -> Vec<Value> {
        let (uri, version) = (self.uri(file), json!(self.open.get(file).map(|(_, version)| version)));
        loop {
            let found = self.published.iter().position(|it| it["uri"] == uri && it["version"] == version);
            if let Some(params) = found.and_then(|found| self.published.remove(found)) {
                return params["diagnostics"].as_array().unwrap().clone();
            }
            self.receive();
        }
    }
}

impl Drop for Editor {
    fn drop(&mut self) {
        _ = self.server.kill().and_then(|()| self.server.wait());
    }
}
