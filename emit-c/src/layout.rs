//! Where the fields of objects go, and how pointers to them are tagged. This mirrors the runtime's `value.h`.

use bitvec::vec::BitVec;
use hsc_il::{Con, DataType, Program, Rep};

pub const THUNK_TAG: usize = 0;
pub const OBJECT_TAG: usize = 1;
/// The tag of a function whose arity has no tag of its own, and the last that a constructor may have.
pub const LAST_TAG: usize = 5;
/// What `HS_TAG_OR_INDEX` adds to the index of a nullary constructor.
pub const FIRST_NULLARY_KEY: usize = 6;
pub const IMMEDIATE_TAG: usize = 7;
/// The ids below this are the runtime's own.
pub const FIRST_CODE_ID: usize = 5;
pub const REGISTER_ARGUMENTS: usize = 6;
const MAX_HEADER_SIZE: usize = 31;

pub struct Layout {
    pub tag: usize,
    /// In words, with the header.
    pub size: usize,
    /// Which fields hold words that the collector must trace. They go first, so that a header need only count them.
    pointer_map: BitVec,
    /// The representation of each field, and its position in the object.
    pub fields: Vec<(Rep, usize)>,
}

impl Layout {
    pub fn new(tag: usize, reps: &[Rep]) -> Layout {
        let pointer_map: BitVec = reps.iter().map(|&rep| rep == Rep::Word).collect();
        let first = if reps.len() < MAX_HEADER_SIZE { 1 } else { 2 };
        let mut fields: Vec<_> = reps.iter().map(|&rep| (rep, first)).collect();
        for (rank, field) in pointer_map.iter_ones().chain(pointer_map.iter_zeros()).enumerate() {
            fields[field].1 += rank;
        }
        // A thunk needs room for an exception.
        let least = if tag == THUNK_TAG { 2 } else { 1 };
        Layout { tag, size: (first + reps.len()).max(least), pointer_map, fields }
    }

    /// The words that come before the fields, as C.
    pub fn header(&self, id: &str, flags: &str) -> Vec<String> {
        let (pointers, size) = (self.pointer_map.count_ones(), self.size);
        if size <= MAX_HEADER_SIZE {
            vec![format!("HS_HEADER({id}, {pointers}, {size}){flags}")]
        } else {
            vec![format!("HS_RECORD_HEADER({id}){flags}"), format!("HS_RECORD_LAYOUT({pointers}, {size})")]
        }
    }

    /// The distance in bytes from a tagged pointer to a field.
    pub fn offset(&self, field: usize) -> usize {
        8 * self.fields[field].1 - self.tag
    }
}

pub fn function_tag(arity: usize) -> usize {
    if (1..LAST_TAG).contains(&arity) { arity } else { LAST_TAG }
}

pub fn fits_immediate(value: i64) -> bool {
    value << 3 >> 3 == value
}

/// How the constructors of one data type are told apart.
#[derive(Clone, Default)]
pub struct Family {
    /// The constructors that have fields, if they are few enough to have a tag each.
    pub tagged: Option<Vec<Con>>,
    pub nullary_count: usize,
}

impl Family {
    pub fn new(program: &Program, data: &DataType) -> Family {
        let boxed: Vec<Con> = data.cons.iter().copied().filter(|&con| !program.cons[con].fields.is_empty()).collect();
        Family { nullary_count: data.cons.len() - boxed.len(), tagged: Some(boxed).filter(|it| it.len() <= LAST_TAG) }
    }

    /// The tag of a constructor that has fields.
    pub fn tag(&self, con: Con) -> usize {
        OBJECT_TAG + self.tagged.iter().flatten().position(|&sibling| sibling == con).unwrap_or(0)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_pointer_map_puts_traced_fields_first() {
        let layout = Layout::new(OBJECT_TAG, &[Rep::Int, Rep::Word, Rep::Double, Rep::Word]);
        assert_eq!(Vec::from_iter(layout.fields.iter().map(|field| field.1)), [3, 1, 4, 2]);
        assert_eq!(layout.header("9", ""), ["HS_HEADER(9, 2, 5)"]);
    }
}
