//! Frames messages. The transport of `lsp-server` would stop at the first malformed one.

use super::Event;
use lsp_server::{ErrorCode, Message};
use serde_json::{Value, json};
use std::io::{self, BufRead, Read, Write};
use std::sync::mpsc::Sender;

const LENGTH_HEADER: &str = "content-length:";

/// Turns standard input into events, on a thread of its own.
pub fn listen(events: Sender<Event>) {
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        while let Some(body) = read_body(&mut input) {
            match serde_json::from_slice::<Value>(&body) {
                Err(error) => reject(&Value::Null, ErrorCode::ParseError, &error),
                Ok(value) => match serde::Deserialize::deserialize(&value) {
                    Ok(message) => _ = events.send(Event::Message(message)),
                    Err(error) => reject(&value["id"], ErrorCode::InvalidRequest, &error),
                },
            }
        }
        _ = events.send(Event::Closed);
    });
}

/// Skips whatever comes before a header that gives a length.
fn read_body(input: &mut impl BufRead) -> Option<Vec<u8>> {
    let (mut length, mut bytes) = (None, Vec::new());
    loop {
        input.read_until(b'\n', &mut bytes).ok().filter(|&count| count > 0)?;
        let line = String::from_utf8_lossy(&std::mem::take(&mut bytes)).to_lowercase();
        match (line.rsplit_once(LENGTH_HEADER), length) {
            (Some((_, number)), _) => length = number.trim().parse().ok(),
            (None, Some(length)) if line.trim().is_empty() => {
                return input.by_ref().take(length).read_to_end(&mut bytes).ok().map(|_| bytes);
            }
            (None, _) => {}
        }
    }
}

fn reject(id: &Value, code: ErrorCode, error: &serde_json::Error) {
    let body = json!({ "jsonrpc": "2.0", "id": id, "error": { "code": code as i32, "message": error.to_string() } });
    let (body, mut output) = (body.to_string(), io::stdout().lock());
    _ = write!(output, "Content-Length: {}\r\n\r\n{body}", body.len()).and_then(|()| output.flush());
}

/// If the client has gone, the input ends too, and that stops the server.
pub fn send(message: impl Into<Message>) {
    _ = message.into().write(&mut io::stdout().lock());
}
