//! Temporary folders that are removed even if a signal ends hsc.

use std::ffi::c_int;
use std::io::{self, Read};
use std::os::fd::IntoRawFd;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicI32, Ordering::SeqCst};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};
use std::{env, fs, ptr, thread};

const ENDING_SIGNALS: [c_int; 3] = [libc::SIGINT, libc::SIGTERM, libc::SIGHUP];

static FOLDERS: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

/// The handler may do very little, so it notes the signal, and wakes a thread through a pipe.
static RECEIVED: AtomicI32 = AtomicI32::new(0);
static PIPE: AtomicI32 = AtomicI32::new(-1);

pub struct Scratch(PathBuf);

impl Scratch {
    pub fn new() -> io::Result<Scratch> {
        Scratch::within(&env::temp_dir())
    }

    pub fn within(parent: &Path) -> io::Result<Scratch> {
        static WATCH: Once = Once::new();
        // Without the thread, the folders still serve.
        WATCH.call_once(|| drop(watch_signals()));
        let mut folders = folders();
        let private = fs::Permissions::from_mode(0o700);
        let made = tempfile::Builder::new().prefix(".hsc").permissions(private).tempdir_in(parent);
        // The random name would only confuse a message.
        let folder = made.map_err(|error| io::Error::from(error.kind()))?.keep();
        folders.push(folder.clone());
        Ok(Scratch(folder))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        // Ctrl-C has then ended the C compiler too, which is no failure to report.
        end_if_signalled();
        let mut folders = folders();
        remove(&self.0);
        folders.retain(|folder| *folder != self.0);
    }
}

fn folders() -> MutexGuard<'static, Vec<PathBuf>> {
    FOLDERS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Other threads and the C compiler may still be adding files.
fn remove(folder: &Path) {
    const ATTEMPTS: usize = 100;
    let _ = (0..ATTEMPTS).find(|_| fs::remove_dir_all(folder).is_ok() || !folder.exists());
}

fn end_if_signalled() {
    let number = RECEIVED.load(SeqCst);
    if number != 0 {
        let folders = folders();
        folders.iter().for_each(|folder| remove(folder));
        // SAFETY: these take only a signal's number.
        unsafe {
            libc::signal(number, libc::SIG_DFL);
            libc::raise(number);
        }
    }
}

extern "C" fn on_ending_signal(number: c_int) {
    RECEIVED.store(number, SeqCst);
    // SAFETY: the pipe is never closed.
    unsafe { libc::write(PIPE.load(SeqCst), b"!".as_ptr().cast(), 1) };
}

/// A signal that is ignored, or that the VM handles, is left so.
fn handle_if_default(number: c_int, handler: extern "C" fn(c_int)) {
    // SAFETY: an action of zeros is valid, and the handlers here do only what is allowed in one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        if libc::sigaction(number, ptr::null(), &mut action) == 0 && action.sa_sigaction == libc::SIG_DFL {
            libc::signal(number, handler as usize);
        }
    }
}

fn watch_signals() -> io::Result<()> {
    let (mut reader, writer) = io::pipe()?;
    PIPE.store(writer.into_raw_fd(), SeqCst);
    thread::Builder::new().spawn(move || {
        // The VM's signals must reach its own thread, and this one needs to raise only these.
        hsc_vm::leave_signals_to_other_threads();
        if reader.read_exact(&mut [0]).is_ok() {
            unblock(RECEIVED.load(SeqCst));
            end_if_signalled();
        }
    })?;
    ENDING_SIGNALS.into_iter().for_each(|number| handle_if_default(number, on_ending_signal));
    Ok(())
}

fn unblock(number: c_int) {
    let mut set = std::mem::MaybeUninit::uninit();
    // SAFETY: the set is emptied before it is read.
    unsafe {
        libc::sigemptyset(set.as_mut_ptr());
        libc::sigaddset(set.as_mut_ptr(), number);
        libc::pthread_sigmask(libc::SIG_UNBLOCK, set.as_ptr(), ptr::null_mut());
    }
}

/// Writing past `ulimit -f` is then an error like any other. Unlike ignoring the signal, this is not inherited.
pub fn survive_oversized_files() {
    extern "C" fn pass_over(_: c_int) {}
    handle_if_default(libc::SIGXFSZ, pass_over);
}
