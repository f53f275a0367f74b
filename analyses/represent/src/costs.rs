//! The cost table, in rough machine cycles.

/// A load whose address comes from another load, and which may miss the cache.
pub const POINTER_CHASE: u64 = 3;
/// Writing a word of the heap, with its share of collection.
const HEAP_WORD: u64 = 2;
const HEAP_CHECK: u64 = 2;
pub const BRANCH: u64 = 2;
pub const DIRECT_CALL: u64 = 4;
const INDIRECT_JUMP: u64 = 5;
pub const INDIRECT_CALL: u64 = INDIRECT_JUMP + DIRECT_CALL;
/// What a statement is worth in the C compiler's time, against cycles in code that runs once.
pub const STATEMENT_CODE: u64 = 40;

/// Choosing among this many arms. Many need a jump through a table.
pub fn dispatch(arms: u64) -> u64 {
    (arms.saturating_sub(1) * BRANCH).min(POINTER_CHASE + INDIRECT_JUMP)
}

/// Building an object that has a header and this many fields.
pub const fn allocation(fields: u64) -> u64 {
    HEAP_CHECK + (1 + fields) * HEAP_WORD
}
