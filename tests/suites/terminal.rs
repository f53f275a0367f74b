//! Drives the REPL through a pseudo-terminal, as a person would.

use hsc_tests::{Sandbox, sandbox};
use nix::pty::{Winsize, openpty};
use std::fs::File;
use std::io::{Read, Write};
use std::os::unix::process::CommandExt;
use std::process::Child;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

/// Only a REPL that hangs takes this long.
const PATIENCE: Duration = Duration::from_secs(200);

const PROMPT: &str = "hsc> ";
const CONTROL_C: &str = "\x03";
const CONTROL_D: &str = "\x04";
const UP: &str = "\x1b[A";

struct Terminal {
    repl: Child,
    keyboard: File,
    screen: Receiver<Vec<u8>>,
    unread: String,
}

impl Terminal {
    fn start(sandbox: &Sandbox) -> Terminal {
        let pty = openpty(&Winsize { ws_row: 24, ws_col: 200, ws_xpixel: 0, ws_ypixel: 0 }, None).unwrap();
        let (mut command, device) = (sandbox.command(sandbox.compiler()), || pty.slave.try_clone().unwrap());
        command.arg("repl").env("TERM", "xterm").env("XDG_STATE_HOME", sandbox.path("state"));
        // It must be the controlling terminal for Ctrl-C to become a signal.
        let take_control = || {
            nix::unistd::setsid()?;
            // SAFETY: this request has no pointer argument.
            Ok(nix::errno::Errno::result(unsafe { nix::libc::ioctl(0, nix::libc::TIOCSCTTY as _, 0) }).map(drop)?)
        };
        // SAFETY: both calls are safe between `fork` and `exec`.
        let repl = unsafe { command.pre_exec(take_control) }
            .stdin(device())
            .stdout(device())
            .stderr(device())
            .spawn()
            .unwrap();
        let (keyboard, (sender, screen)) = (File::from(pty.master), mpsc::channel());
        let (mut display, mut buffer) = (keyboard.try_clone().unwrap(), [0; 4096]);
        std::thread::spawn(move || {
            while let Ok(count @ 1..) = display.read(&mut buffer) {
                _ = sender.send(buffer[..count].to_vec());
            }
        });
        let mut terminal = Terminal { repl, keyboard, screen, unread: String::new() };
        terminal.press("", &[PROMPT]);
        terminal
    }

    /// Types some keys, and waits for these texts in turn.
    #[track_caller]
    fn press(&mut self, keys: &str, expected: &[&str]) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        for text in expected {
            while !self.unread.contains(text) {
                let Ok(more) = self.screen.recv_timeout(PATIENCE) else { panic!("no {text:?} in {:?}", self.unread) };
                self.unread += &String::from_utf8_lossy(&more);
            }
            self.unread = self.unread.split_once(text).unwrap().1.to_owned();
        }
    }

    /// Enters a line, and waits for its answer and the next prompt.
    #[track_caller]
    fn enter(&mut self, keys: &str, answer: &str) {
        self.press(&format!("{keys}\r"), &["\r\n", answer, PROMPT]);
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.repl.kill().and_then(|()| self.repl.wait());
    }
}

#[test]
fn editing_completion_history_and_interrupts() {
    let sandbox = sandbox!();
    sandbox.write("Answer.hs", "theAnswer = 6 * 7\n");
    let mut terminal = Terminal::start(&sandbox);
    terminal.enter(":lo\t Ans\t", "Ok, one module loaded.");
    terminal.enter("kept <- return theAns\t", "");
    terminal.enter("import Data.Rati\t", "");
    terminal.press(":{\r", &["   | "]);
    terminal.press("half x =\r", &["\r\n", "   | "]);
    terminal.press("  x % 2\r", &["\r\n", "   | "]);
    terminal.enter(":}", "");
    terminal.enter("half kept", "21 % 1");
    terminal.enter(UP, "21 % 1");

    // The same thunk is interrupted twice, then a read is, and then a line that is being typed.
    terminal.enter("endless = let spin n = spin $! n + 1 in spin 0 :: Int", "");
    for _ in 0..2 {
        terminal.press("putStr (reverse \"og\") >> print endless\r", &["go"]);
        terminal.press(CONTROL_C, &["Interrupted.", PROMPT]);
    }
    terminal.press("putStr (reverse \"og\") >> getLine\r", &["go"]);
    terminal.press(CONTROL_C, &["Interrupted.", PROMPT]);
    terminal.press("nonsense", &["e"]);
    terminal.press(CONTROL_C, &["\r\n", PROMPT]);
    terminal.enter("kept + 1", "43");
    terminal.enter("6 * 111", "666");
    terminal.press(CONTROL_D, &[]);
    assert!(terminal.repl.wait().unwrap().success());

    Terminal::start(&sandbox).enter(UP, "666");
}
