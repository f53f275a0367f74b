//! Threads with stacks deep enough for the compiler's plain recursion.

use crate::exhaustion;
use anyhow::{Context, Result};
use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, Scope, ScopedJoinHandle};

/// Only address space is reserved.
const LARGEST_STACK: usize = if cfg!(target_pointer_width = "64") { 2 << 30 } else { 256 << 20 };
const SMALLEST_STACK: usize = 1 << 20;

/// Under `ulimit -v`, one stack takes at most this part of the address space, and all take at most twice as much.
const SHARE: usize = 8;

fn address_space() -> usize {
    let mut limit = libc::rlimit { rlim_cur: libc::RLIM_INFINITY, rlim_max: libc::RLIM_INFINITY };
    // SAFETY: it only fills in the record.
    unsafe { libc::getrlimit(libc::RLIMIT_AS, &mut limit) };
    limit.rlim_cur.try_into().unwrap_or(usize::MAX)
}

fn stack_bytes() -> usize {
    LARGEST_STACK.min(address_space() / SHARE).max(SMALLEST_STACK)
}

/// Tries ever smaller stacks, if the system refuses.
fn spawn<'s, T: Send + 's>(
    scope: &'s Scope<'s, '_>,
    work: &'s (impl Fn() -> T + Sync),
) -> Option<ScopedJoinHandle<'s, T>> {
    let sizes = std::iter::successors(Some(stack_bytes()), |bytes| Some(bytes / 2));
    sizes.take_while(|&bytes| bytes >= SMALLEST_STACK).find_map(|bytes| {
        let watched = move || {
            exhaustion::note_stack(bytes);
            work()
        };
        thread::Builder::new().stack_size(bytes).spawn_scoped(scope, watched).ok()
    })
}

fn join<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| resume_unwind(panic))
}

pub fn on_deep_stack<T: Send>(work: impl Fn() -> Result<T> + Sync) -> Result<T> {
    exhaustion::watch();
    thread::scope(|scope| {
        let thread = spawn(scope, &work).context("the system will not start a thread; see `ulimit -u` and `-v`")?;
        hsc_vm::leave_signals_to_other_threads();
        join(thread)
    })
}

/// Maps over items on several threads. Work on the items starts in their order, so it may wait for earlier ones.
pub fn map_in_parallel<I: Sync, T: Send>(jobs: usize, items: &[I], work: impl Fn(&I) -> T + Sync) -> Vec<T> {
    let threads = jobs.min(items.len()).min(address_space() / SHARE / stack_bytes() * 2);
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < items.len());
    let worker = || std::iter::from_fn(take).map(|index| (index, work(&items[index]))).collect::<Vec<_>>();
    let mut results = thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads).map_while(|_| spawn(scope, &worker)).collect();
        let mut results = worker();
        results.extend(helpers.into_iter().flat_map(join));
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
