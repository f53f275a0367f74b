//! Frames messages. The transport of `lsp-server` would stop at the first malformed one.

use super::Event;
use lsp_server::{ErrorCode, Message};
use serde_json::{Value, json};
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::os::fd::AsFd;
use std::sync::mpsc::Sender;
use std::sync::{Mutex, MutexGuard};

const LENGTH_HEADER: &str = "content-length:";

/// Held while some input has been read that is not an event yet.
static READING: Mutex<()> = Mutex::new(());

/// Turns standard input into events, on a thread of its own.
pub fn listen(events: Sender<Event>) -> io::Result<()> {
    let mut input = BufReader::new(File::from(io::stdin().as_fd().try_clone_to_owned()?));
    std::thread::spawn(move || {
        await_input();
        let mut reading = READING.lock();
        while let Some(body) = read_body(&mut input) {
            deliver(&body, &events);
            if input.buffer().is_empty() {
                drop(reading);
                await_input();
                reading = READING.lock();
            }
        }
        _ = events.send(Event::Closed);
    });
    Ok(())
}

fn deliver(body: &[u8], events: &Sender<Event>) {
    match serde_json::from_slice::<Value>(body) {
        Err(error) => reject(&Value::Null, ErrorCode::ParseError, &error),
        Ok(value) => match serde::Deserialize::deserialize(&value) {
            Ok(message) => _ = events.send(Event::Message(message)),
            Err(error) => reject(&value["id"], ErrorCode::InvalidRequest, &error),
        },
    }
}

/// Stops the reading, if it is between messages.
pub fn pause() -> Option<MutexGuard<'static, ()>> {
    READING.try_lock().ok()
}

fn await_input() {
    let mut request = libc::pollfd { fd: libc::STDIN_FILENO, events: libc::POLLIN, revents: 0 };
    // SAFETY: it is given one request. If it fails, the read that follows waits instead.
    unsafe { libc::poll(&mut request, 1, -1) };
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
