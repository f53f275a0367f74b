//! The bytecode VM, whose C sources are in `runtime-c/c/vm`. A process has one at a time.

mod foreign;
mod hosting;
mod raw;
mod value;

pub use foreign::open_library;
pub use hosting::{Link, Store, Trace};
pub use value::{Integer, Value, View};

use std::ffi::{CStr, CString, OsString, c_int};
use std::marker::PhantomData;
use std::os::unix::ffi::OsStrExt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fmt, ptr};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

/// Why the VM would not load or link something. It can still be used.
#[derive(Debug)]
pub struct Refusal(String);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Returned,
    Raised,
}

pub struct Vm {
    /// The VM reads these where they lie.
    modules: Vec<Vec<u8>>,
    stays_on_its_thread: PhantomData<*mut ()>,
}

/// A zero would end the text for C, so it is left out.
fn c_string(bytes: &[u8]) -> CString {
    CString::new(Vec::from_iter(bytes.iter().copied().filter(|&byte| byte != 0))).unwrap_or_default()
}

fn refusal() -> Refusal {
    // SAFETY: the VM keeps its latest reason in a static, terminated string.
    Refusal(unsafe { CStr::from_ptr(raw::hs_vm_problem()) }.to_string_lossy().into())
}

fn succeeded(result: c_int) -> Result<(), Refusal> {
    if result == 0 { Err(refusal()) } else { Ok(()) }
}

/// Blocks signals on this thread, so that they reach, and wake, the one that runs the VM.
pub fn leave_signals_to_other_threads() {
    let mut all = std::mem::MaybeUninit::uninit();
    // SAFETY: the set is filled before it is read.
    unsafe {
        libc::sigfillset(all.as_mut_ptr());
        libc::pthread_sigmask(libc::SIG_BLOCK, all.as_ptr(), ptr::null_mut());
    }
}

// SAFETY, for every call below: there is one `Vm`, it stays on its thread, and whatever runs code borrows it
// mutably, so no `Value` outlives a collection.
impl Vm {
    /// `arguments` start with the program's name, and may have options for the runtime among them.
    ///
    /// # Panics
    /// If another `Vm` is alive.
    pub fn start(arguments: &[OsString]) -> Vm {
        assert!(!IS_TAKEN.swap(true, Ordering::Acquire), "a process has one VM at a time");
        // Code that runs at exit may still read them.
        let words = arguments.iter().map(|argument| c_string(argument.as_bytes()).into_raw());
        let argv = Vec::from_iter(words.chain([ptr::null_mut()])).leak();
        unsafe { raw::hs_vm_start(arguments.len() as c_int, argv.as_mut_ptr(), &foreign::CALLS) };
        Vm { modules: Vec::new(), stays_on_its_thread: PhantomData }
    }

    /// Adds one or more modules, which are linked when they are needed. Their names hide those of earlier ones.
    pub fn load(&mut self, modules: Vec<u8>) -> Result<(), Refusal> {
        self.add(modules, false)
    }

    /// The same, but verifies all their code at once.
    pub fn load_verified(&mut self, modules: Vec<u8>) -> Result<(), Refusal> {
        self.add(modules, true)
    }

    fn add(&mut self, modules: Vec<u8>, verifies: bool) -> Result<(), Refusal> {
        let bytes = raw::Bytes::of(&modules);
        self.modules.push(modules);
        succeeded(unsafe { raw::hs_vm_load(bytes, verifies.into()) })
    }

    /// Performs a global that is an action.
    pub fn perform(&mut self, name: &str) -> Result<Ending, Refusal> {
        self.run(name, true)
    }

    /// Evaluates a global to its outermost constructor.
    pub fn evaluate(&mut self, name: &str) -> Result<Ending, Refusal> {
        self.run(name, false)
    }

    fn run(&mut self, name: &str, is_action: bool) -> Result<Ending, Refusal> {
        match unsafe { raw::hs_vm_run(c_string(name.as_bytes()).as_ptr(), is_action.into()) } {
            raw::RETURNED => Ok(Ending::Returned),
            raw::RAISED => Ok(Ending::Raised),
            _ => Err(refusal()),
        }
    }

    /// Performs `main`, and ends the process as a compiled program would.
    pub fn run_main(self) -> ! {
        unsafe { raw::hs_vm_run_main() }
    }

    /// Once the library watches for alerts, makes every Ctrl-C one. Otherwise the second ends the process.
    pub fn survive_interrupts(&mut self) {
        unsafe { raw::hs_vm_survive_interrupts() }
    }

    /// A global as it is now, which may be a thunk.
    pub fn global(&self, name: &str) -> Option<Value<'_>> {
        let mut word = 0;
        let is_found = unsafe { raw::hs_vm_global(c_string(name.as_bytes()).as_ptr(), &mut word) } != 0;
        is_found.then(|| Value::new(word))
    }
}

impl Drop for Vm {
    fn drop(&mut self) {
        IS_TAKEN.store(false, Ordering::Release);
    }
}
