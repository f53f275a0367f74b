//! The file: a header, and then tables whose entries each start with their length.

pub mod bytes;
mod disassemble;
pub mod instruction;
pub mod signature;

pub use bytes::Damaged;
pub use disassemble::disassemble;

use bytes::{Reader, Writer};
use rustc_hash::FxHashMap;

const MAGIC: &[u8] = b"\0HSB";
const VERSION: u32 = 1;
pub const HASH_BYTES: usize = blake3::OUT_LEN;
/// The magic number, the version, the length and the checksum.
const UNCHECKED_BYTES: usize = 16;

#[derive(Clone, Copy)]
pub enum ConstantKind {
    Int,
    Double,
    Float,
    Integer,
    Text,
    Code,
    Constructor,
    Import,
}

/// What a `foreign` instruction's name stands for.
#[derive(Clone, Copy)]
pub enum TargetKind {
    Function,
    Address,
    Dynamic,
    Entry,
    Declared,
    Value,
}

#[derive(Clone, Copy, PartialEq)]
pub enum CodeKind {
    Function,
    Thunk,
    Selector,
}

#[derive(Default)]
pub struct Table {
    pub entries: Vec<Vec<u8>>,
    interned: FxHashMap<Vec<u8>, u32>,
}

impl Table {
    pub fn add(&mut self, entry: Writer) -> u32 {
        self.entries.push(entry.0);
        self.entries.len() as u32 - 1
    }

    /// Adds an entry unless it has been interned before.
    pub fn intern(&mut self, entry: Writer) -> u32 {
        if let Some(&index) = self.interned.get(&entry.0) {
            return index;
        }
        self.interned.insert(entry.0.clone(), self.entries.len() as u32);
        self.add(entry)
    }
}

#[derive(Default)]
pub struct Tables {
    pub exports: Table,
    pub strings: Table,
    pub datas: Table,
    pub constants: Table,
    pub codes: Table,
}

impl Tables {
    pub fn string(&mut self, bytes: &[u8]) -> u32 {
        self.strings.intern(Writer::default().raw(bytes).raw(&[0]))
    }

    pub fn finish(self) -> Vec<u8> {
        let mut body = Writer::default();
        for table in [self.exports, self.strings, self.datas, self.constants, self.codes] {
            body = table.entries.iter().fold(body.count(table.entries.len()), |body, entry| body.bytes(entry));
        }
        let checked = [blake3::hash(&body.0).as_bytes(), &body.0[..]].concat();
        let numbers = [VERSION, (UNCHECKED_BYTES + checked.len()) as u32, crc32fast::hash(&checked)];
        [MAGIC, numbers.map(u32::to_le_bytes).as_flattened(), &checked].concat()
    }
}

pub fn is_bytecode(start: &[u8]) -> bool {
    start.starts_with(MAGIC)
}

/// Takes a module from the front of a file, and yields its hash and its body.
fn take_module<'a>(file: &mut Reader<'a>) -> Result<([u8; HASH_BYTES], Reader<'a>), Damaged> {
    if file.0.is_empty() || !MAGIC.starts_with(&file.0[..MAGIC.len().min(file.0.len())]) {
        return Err(Damaged::NotBytecode);
    }
    let (header, _) = file.take(UNCHECKED_BYTES).map_err(|_| Damaged::Truncated)?.as_chunks();
    let [version, length, checksum] = [1, 2, 3].map(|index| u32::from_le_bytes(header[index]));
    if version != VERSION {
        return Err(Damaged::Version(version));
    }
    let checked = file.take((length as usize).saturating_sub(UNCHECKED_BYTES)).map_err(|_| Damaged::Truncated)?;
    match checked.split_first_chunk() {
        Some((hash, body)) if crc32fast::hash(checked) == checksum && blake3::hash(body) == *hash => {
            Ok((*hash, Reader(body)))
        }
        _ => Err(Damaged::Checksum),
    }
}

/// The hash by which a module is known, if that is truly the hash of its content.
pub fn hash_of(module: &[u8]) -> Result<[u8; HASH_BYTES], Damaged> {
    Ok(take_module(&mut Reader(module))?.0)
}
