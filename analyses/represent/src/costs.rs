//! The cost table, in rough machine cycles.

pub const LOAD: i64 = 1;
/// A load whose address comes from another load, and which may miss the cache.
pub const POINTER_CHASE: i64 = 3;
/// Writing a word of the heap, with its share of collection.
pub const HEAP_WORD: i64 = 2;
const HEAP_CHECK: i64 = 2;

/// Building an object that has a header and this many fields.
pub fn allocation(fields: i64) -> i64 {
    HEAP_CHECK + (1 + fields) * HEAP_WORD
}
