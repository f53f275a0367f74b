//! Ends hsc with a message, not a crash, when the system gives it no more memory or stack.

use mimalloc::MiMalloc;
use std::alloc::{GlobalAlloc, Layout};
use std::cell::Cell;
use std::ffi::{c_int, c_void};
use std::{io, panic, ptr};

const OUT_OF_MEMORY: &str = "error: hsc has run out of memory; see `ulimit -v`\n";
const OUT_OF_STACK: &str =
    "error: the program is nested too deeply for the stack that hsc could get; see `ulimit -v`\n";

/// More than a guard page and the largest frame together.
const OVERSHOOT: usize = 1 << 20;

thread_local! {
    /// The lowest and highest address of a fault that means an overflow.
    static STACK: Cell<(usize, usize)> = const { Cell::new((0, 0)) };
}

/// Safe in a signal handler and in the allocator.
fn give_up(message: &str) -> ! {
    // SAFETY: the bytes are those of a string.
    unsafe {
        libc::write(libc::STDERR_FILENO, message.as_ptr().cast(), message.len());
        libc::_exit(libc::EXIT_FAILURE)
    }
}

pub struct Allocator;

fn granted(memory: *mut u8) -> *mut u8 {
    if memory.is_null() { give_up(OUT_OF_MEMORY) } else { memory }
}

// SAFETY: each request goes to mimalloc as it is.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { MiMalloc.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        granted(unsafe { MiMalloc.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, memory: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        granted(unsafe { MiMalloc.realloc(memory, layout, size) })
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        unsafe { MiMalloc.dealloc(memory, layout) }
    }
}

extern "C" fn on_fault(number: c_int, fault: *mut libc::siginfo_t, _context: *mut c_void) {
    let (lowest, highest) = STACK.get();
    // SAFETY: the system describes the fault. Any other than an overflow is passed on to the default action.
    unsafe {
        if (lowest..highest).contains(&(*fault).si_addr().addr()) {
            give_up(OUT_OF_STACK)
        }
        libc::signal(number, libc::SIG_DFL);
        libc::raise(number);
    }
}

pub fn watch() {
    catch_overflows();
    // Some crates ask the system for memory themselves, and panic if it refuses.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match io::Error::last_os_error().kind() {
        io::ErrorKind::OutOfMemory => give_up(OUT_OF_MEMORY),
        _ => report(panic),
    }));
}

/// Takes the place of the standard library's handler, and runs on the spare stack that each thread has for that.
fn catch_overflows() {
    // SAFETY: an action of zeros is valid, and the handler has the type that its flags promise.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        action.sa_sigaction = on_fault as *const () as usize;
        action.sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
        for number in [libc::SIGSEGV, libc::SIGBUS] {
            libc::sigaction(number, &action, ptr::null_mut());
        }
    }
}

/// For a thread to call first, with the size of its stack.
pub fn note_stack(bytes: usize) {
    let top = ptr::from_ref(&bytes).addr();
    STACK.set((top.saturating_sub(bytes + OVERSHOOT), top));
}
