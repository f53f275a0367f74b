//! Threads with stacks deep enough for the compiler's plain recursion.

use std::panic::resume_unwind;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{self, Scope, ScopedJoinHandle};

/// Only address space is reserved. Where even that is limited, smaller stacks are tried.
const STACK_MEGABYTES: [usize; 3] = [if cfg!(target_pointer_width = "64") { 2048 } else { 256 }, 64, 8];

fn spawn<'s, T: Send + 's>(scope: &'s Scope<'s, '_>, work: &'s (impl Fn() -> T + Sync)) -> ScopedJoinHandle<'s, T> {
    let attempt =
        |&megabytes: &usize| thread::Builder::new().stack_size(megabytes << 20).spawn_scoped(scope, work).ok();
    STACK_MEGABYTES.iter().find_map(attempt).expect("the system starts no more threads")
}

fn join<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| resume_unwind(panic))
}

pub fn on_deep_stack<T: Send>(work: impl Fn() -> T + Sync) -> T {
    thread::scope(|scope| {
        let thread = spawn(scope, &work);
        hsc_vm::leave_signals_to_other_threads();
        join(thread)
    })
}

/// Maps over items on several threads. Work on the items starts in their order, so it may wait for earlier ones.
pub fn map_in_parallel<I: Sync, T: Send>(jobs: usize, items: &[I], work: impl Fn(&I) -> T + Sync) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let take = || Some(next.fetch_add(1, Ordering::Relaxed)).filter(|&index| index < items.len());
    let worker = || std::iter::from_fn(take).map(|index| (index, work(&items[index]))).collect::<Vec<_>>();
    let mut results = thread::scope(|scope| {
        let helpers: Vec<_> = (1..jobs.min(items.len())).map(|_| spawn(scope, &worker)).collect();
        let mut results = worker();
        results.extend(helpers.into_iter().flat_map(join));
        results
    });
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}
