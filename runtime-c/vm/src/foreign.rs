//! Calls to and from C, through libffi. `vm.h` says how signatures and cells are written.

use crate::{Refusal, raw};
use libffi::low::{self, CodePtr, ffi_cif};
use libffi::middle::{Cif, Closure, Type};
use libloading::os::unix::{Library, RTLD_GLOBAL, RTLD_NOW};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::error::Error;
use std::ffi::{CStr, OsStr, c_char, c_void};
use std::ptr;

pub static CALLS: raw::ForeignCalls = raw::ForeignCalls { find, prepare, call, entry };

/// Makes the symbols of a shared library available to foreign imports. Each alias is another name for one of them.
pub fn open_library(path: &OsStr, aliases: &[(String, String)]) -> Result<(), Refusal> {
    // SAFETY: the user has asked for this library's code to run.
    let library = unsafe { Library::open(Some(path), RTLD_NOW | RTLD_GLOBAL) };
    let library = library.map_err(|error| Refusal(error.source().unwrap_or(&error).to_string()))?;
    let resolve =
        |(alias, symbol): &(String, String)| (alias.as_bytes().into(), address_in(&library, symbol.as_bytes()));
    ALIASES.with_borrow_mut(|known| known.extend(aliases.iter().map(resolve)));
    std::mem::forget(library);
    Ok(())
}

/// Null if there is no such symbol.
fn address_in(library: &Library, name: &[u8]) -> *mut c_void {
    // SAFETY: the symbol is not used here.
    unsafe { library.get::<*mut c_void>(name) }.map_or(ptr::null_mut(), |symbol| symbol.into_raw())
}

struct Signature {
    params: Vec<u8>,
    result: Option<u8>,
    cif: Cif,
}

fn ffi_type(letter: u8) -> Type {
    match letter {
        b'b' => Type::i8(),
        b'h' => Type::i16(),
        b'i' => Type::i32(),
        b'q' => Type::i64(),
        b'B' => Type::u8(),
        b'H' => Type::u16(),
        b'I' => Type::u32(),
        b'Q' => Type::u64(),
        b'f' => Type::f32(),
        b'd' => Type::f64(),
        _ => Type::pointer(),
    }
}

impl Signature {
    fn parse(letters: &CStr) -> Signature {
        let mut parts = letters.to_bytes().split(|&letter| letter == b':');
        let (params, result) = (parts.next().unwrap_or_default().to_vec(), parts.flatten().next().copied());
        let cif = Cif::new(params.iter().copied().map(ffi_type), result.map_or_else(Type::void, ffi_type));
        Signature { params, result, cif }
    }
}

/// Reads a C value as a cell.
///
/// # Safety
/// The address must be that of a value of the letter's type.
unsafe fn read_cell(letter: u8, value: *const c_void) -> u64 {
    unsafe {
        match letter {
            b'b' => *value.cast::<i8>() as u64,
            b'h' => *value.cast::<i16>() as u64,
            b'i' => *value.cast::<i32>() as u64,
            b'B' => (*value.cast::<u8>()).into(),
            b'H' => (*value.cast::<u16>()).into(),
            b'I' | b'f' => (*value.cast::<u32>()).into(),
            b'q' | b'Q' | b'd' => *value.cast::<u64>(),
            _ => *value.cast::<usize>() as u64,
        }
    }
}

/// Where, within a cell, its value lies as C's type for the letter.
fn offset_in_cell(letter: u8) -> usize {
    let size = match letter {
        b'b' | b'B' => 1,
        b'h' | b'H' => 2,
        b'i' | b'I' | b'f' => 4,
        b'q' | b'Q' | b'd' => 8,
        _ => size_of::<usize>(),
    };
    if cfg!(target_endian = "big") { 8 - size } else { 0 }
}

unsafe extern "C" fn find(name: *const c_char) -> *mut c_void {
    // SAFETY: the VM passes a terminated name.
    let name = unsafe { CStr::from_ptr(name) }.to_bytes();
    ALIASES.with_borrow(|known| known.get(name).copied()).unwrap_or_else(|| address_in(&Library::this(), name))
}

thread_local! {
    static ALIASES: RefCell<BTreeMap<Box<[u8]>, *mut c_void>> = RefCell::default();
    /// These last as long as the process, since C may keep an entry point.
    static SIGNATURES: RefCell<BTreeMap<Box<CStr>, &'static Signature>> = RefCell::default();
    static ENTRIES: RefCell<BTreeMap<(Box<CStr>, u64), u64>> = RefCell::default();
}

fn signature(letters: &CStr) -> &'static Signature {
    let parse = || &*Box::leak(Box::new(Signature::parse(letters)));
    SIGNATURES.with_borrow_mut(|known| *known.entry(letters.into()).or_insert_with(parse))
}

unsafe extern "C" fn prepare(letters: *const c_char) -> *mut c_void {
    // SAFETY: the VM passes a terminated signature.
    ptr::from_ref(signature(unsafe { CStr::from_ptr(letters) })).cast_mut().cast()
}

unsafe extern "C" fn call(prepared: *mut c_void, function: u64, cells: *const u64) -> u64 {
    // SAFETY: the VM passes what `prepare` made, and a cell for each parameter. The import vouches for the function.
    unsafe {
        let Signature { params, result, cif } = &*prepared.cast::<Signature>();
        let place = |(index, &letter)| cells.add(index).byte_add(offset_in_cell(letter)).cast_mut().cast();
        let mut args: Vec<*mut c_void> = params.iter().enumerate().map(place).collect();
        let (cif, code, args) = (cif.as_raw_ptr(), CodePtr(function as *mut c_void), args.as_mut_ptr());
        match result {
            Some(b'f') => low::call::<f32>(cif, code, args).to_bits().into(),
            Some(b'q' | b'Q' | b'd') => low::call::<u64>(cif, code, args),
            _ => low::call::<usize>(cif, code, args) as u64,
        }
    }
}

struct Entry {
    signature: &'static Signature,
    address: Cell<u64>,
}

unsafe extern "C" fn enter(_: &ffi_cif, result: &mut u8, args: *const *const c_void, entry: &Entry) {
    // SAFETY: libffi passes an argument for each parameter, and room for the result, widened to a register.
    unsafe {
        let arguments = entry.signature.params.iter().enumerate().map(|(index, &it)| read_cell(it, *args.add(index)));
        let mut cells: Vec<u64> = [entry.address.get()].into_iter().chain(arguments).collect();
        raw::hs_vm_call_back(cells.as_mut_ptr());
        let result = ptr::from_mut(result);
        match entry.signature.result {
            None => {}
            Some(b'f') => result.cast::<u32>().write(cells[0] as u32),
            Some(b'q' | b'Q' | b'd') => result.cast::<u64>().write(cells[0]),
            Some(_) => result.cast::<usize>().write(cells[0] as usize),
        }
    }
}

unsafe extern "C" fn entry(letters: *const c_char, index: u64) -> u64 {
    // SAFETY: the VM passes a terminated signature.
    let letters = unsafe { CStr::from_ptr(letters) };
    let create = || {
        let entry = &*Box::leak(Box::new(Entry { signature: signature(letters), address: Cell::new(0) }));
        let closure = Box::leak(Box::new(Closure::new(entry.signature.cif.clone(), enter, entry)));
        entry.address.set(*closure.code_ptr() as usize as u64);
        entry.address.get()
    };
    ENTRIES.with_borrow_mut(|known| *known.entry((letters.into(), index)).or_insert_with(create))
}
