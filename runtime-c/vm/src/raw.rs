//! The declarations of `c/vm/vm.h`.

use std::ffi::{c_char, c_int, c_void};

#[derive(Clone, Copy)]
#[repr(C)]
pub struct Bytes {
    start: *const u8,
    length: usize,
}

impl Bytes {
    pub fn of(bytes: &[u8]) -> Bytes {
        Bytes { start: bytes.as_ptr(), length: bytes.len() }
    }

    /// # Safety
    /// The bytes must stay as they are for as long as the result is used.
    pub unsafe fn as_slice<'a>(self) -> &'a [u8] {
        if self.length == 0 { &[] } else { unsafe { std::slice::from_raw_parts(self.start, self.length) } }
    }
}

#[repr(C)]
pub struct ForeignCalls {
    pub find: unsafe extern "C" fn(*const c_char) -> *mut c_void,
    pub prepare: unsafe extern "C" fn(*const c_char) -> *mut c_void,
    pub call: unsafe extern "C" fn(*mut c_void, u64, *const u64) -> u64,
    pub entry: unsafe extern "C" fn(*const c_char, u64) -> u64,
}

#[repr(C)]
pub struct Store {
    pub fetch: unsafe extern "C" fn(*const u8) -> Bytes,
    pub keep: unsafe extern "C" fn(Bytes),
}

pub const HASH_BYTES: usize = 32;

pub const RETURNED: c_int = 0;
pub const RAISED: c_int = 1;

pub const FUNCTION: c_int = 1;
pub const INT: c_int = 2;
pub const DOUBLE: c_int = 3;
pub const FLOAT: c_int = 4;
pub const TEXT: c_int = 5;
pub const INTEGER: c_int = 6;
pub const CONSTRUCTOR: c_int = 7;
pub const ARRAY: c_int = 8;
pub const BYTES: c_int = 9;
pub const CELL: c_int = 10;

#[repr(C)]
pub struct View {
    pub word: u64,
    pub bits: u64,
    pub data: Bytes,
    pub text: Bytes,
    pub fields: *const u64,
    pub field_count: usize,
    pub kind: c_int,
}

unsafe extern "C" {
    pub fn hs_vm_start(argc: c_int, argv: *mut *mut c_char, foreign: *const ForeignCalls);
    pub fn hs_vm_problem() -> *const c_char;
    pub fn hs_vm_load(modules: Bytes, verifies: c_int) -> c_int;
    pub fn hs_vm_run(name: *const c_char, is_action: c_int) -> c_int;
    pub fn hs_vm_run_main() -> !;
    pub fn hs_vm_serve(store: *const Store) -> c_int;
    pub fn hs_vm_survive_interrupts();
    pub fn hs_vm_trace(capacity: u64, finish: extern "C" fn(u64, u64, u64));
    pub fn hs_vm_call_back(cells: *mut u64);
    pub fn hs_vm_global(name: *const c_char, word: *mut u64) -> c_int;
    pub fn hs_vm_view(word: u64) -> View;
    pub fn hs_vm_digits(integer: u64) -> Bytes;
}
