//! Runs in which the VM calls its host: a traced program, and a worker.

use crate::{Refusal, Value, Vm, raw, succeeded};
use std::cell::{Cell, RefCell};

/// What a traced run has recorded.
pub struct Trace<'vm> {
    /// The latest calls, oldest first, each with the place where it was made.
    pub calls: Vec<(Value<'vm>, String)>,
    pub total: u64,
    /// The calls behind the last exception, innermost first.
    pub failure: Vec<Link<'vm>>,
}

pub struct Link<'vm> {
    pub call: Value<'vm>,
    pub place: String,
    /// How many links are left out after this one.
    pub skipped: u64,
}

/// Where a worker keeps modules between runs.
pub trait Store {
    fn fetch(&self, hash: &[u8; raw::HASH_BYTES]) -> Option<Vec<u8>>;
    fn keep(&self, module: &[u8]);
}

type Finish = Box<dyn FnOnce(Trace)>;

thread_local! {
    static FINISH: Cell<Option<Finish>> = Cell::default();
    static STORE: RefCell<Option<Box<dyn Store>>> = RefCell::default();
}

// The positions of a link's elements, as in `trace.c`.
const LINK_CALL: usize = 0;
const LINK_PLACE: usize = 1;
const LINK_PARENT: usize = 2;
const LINK_SKIPPED: usize = 4;

fn links(innermost: Value) -> Vec<Link> {
    let chain = std::iter::successors(Some(innermost), |link| link.field(LINK_PARENT));
    let link = |it| {
        Some(Link {
            call: Value::field(it, LINK_CALL)?,
            place: it.field(LINK_PLACE)?.name(),
            skipped: it.field(LINK_SKIPPED)?.bits(),
        })
    };
    chain.filter_map(link).filter(|link| link.call.field(0).is_some()).collect()
}

extern "C" fn finish_trace(ring: u64, total: u64, failure: u64) {
    let ring = Value::new(ring);
    let pair = |index| Some((ring.field(2 * index)?, ring.field(2 * index + 1)?.name()));
    let mut calls: Vec<_> = (0..usize::try_from(total).unwrap_or(usize::MAX)).map_while(pair).collect();
    let oldest = total.checked_rem(calls.len() as u64).unwrap_or(0);
    calls.rotate_left(oldest as usize);
    if let Some(finish) = FINISH.take() {
        finish(Trace { calls, total, failure: links(Value::new(failure)) });
    }
}

unsafe extern "C" fn fetch(hash: *const u8) -> raw::Bytes {
    // SAFETY: the VM passes a whole hash.
    let module = STORE.with_borrow(|store| store.as_ref()?.fetch(unsafe { &*hash.cast() }));
    raw::Bytes::of(module.unwrap_or_default().leak())
}

unsafe extern "C" fn keep(module: raw::Bytes) {
    // SAFETY: a loaded module stays where it is.
    STORE.with_borrow(|store| store.iter().for_each(|store| store.keep(unsafe { module.as_slice() })));
}

impl Vm {
    /// Makes traced code remember its latest calls, at least one, and shows them to `finish` when the program ends.
    pub fn trace(&mut self, capacity: u64, finish: impl FnOnce(Trace) + 'static) {
        FINISH.set(Some(Box::new(finish)));
        // SAFETY: the VM has been started, and calls back on this thread.
        unsafe { raw::hs_vm_trace(capacity.max(1), finish_trace) }
    }

    /// Evaluates what a sender writes to standard input, until that ends.
    pub fn serve(self, store: impl Store + 'static) -> Result<(), Refusal> {
        STORE.set(Some(Box::new(store)));
        // SAFETY: as above.
        succeeded(unsafe { raw::hs_vm_serve(&raw::Store { fetch, keep }) })
    }
}
