//! Byte arrays and addresses. An address is a region and an offset, so every access is checked against its bounds.

use crate::value::{Eval, refuted};
use hsc_il::Name;
use rustc_hash::FxHashMap;

const OFFSET_BITS: u32 = 32;

/// The most bytes or elements in one array.
pub const LONGEST_ARRAY: usize = 1 << 28;

#[derive(Default)]
pub struct Memory {
    regions: Vec<Vec<u8>>,
    texts: FxHashMap<Name, i64>,
}

/// A region, and an offset in it.
pub type Location = (usize, i64);

pub fn address_of(region: usize) -> i64 {
    (region as i64 + 1) << OFFSET_BITS
}

pub fn location_of(address: i64) -> Location {
    (((address >> OFFSET_BITS) - 1) as usize, address & ((1 << OFFSET_BITS) - 1))
}

/// The indices from an offset and a count, if they lie within this length.
pub fn range<'p>(offset: i64, count: i64, length: usize) -> Eval<'p, std::ops::Range<usize>> {
    match offset.checked_add(count) {
        Some(end) if offset >= 0 && count >= 0 && end as usize <= length => Ok(offset as usize..end as usize),
        _ => refuted(format!("{count} elements at offset {offset} do not lie within a length of {length}")),
    }
}

impl Memory {
    pub fn allocate(&mut self, bytes: Vec<u8>) -> usize {
        self.regions.push(bytes);
        self.regions.len() - 1
    }

    pub fn length(&self, region: usize) -> usize {
        self.regions[region].len()
    }

    pub fn text_address(&mut self, text: Name) -> i64 {
        *self.texts.entry(text).or_insert_with(|| {
            self.regions.push(text.chars().map(|c| c as u8).chain([0]).collect());
            address_of(self.regions.len() - 1)
        })
    }

    pub fn bytes<'p>(&mut self, (region, offset): Location, count: i64) -> Eval<'p, &mut [u8]> {
        let Some(bytes) = self.regions.get_mut(region) else { return refuted("this address points at nothing") };
        range(offset, count, bytes.len()).map(|range| &mut bytes[range])
    }

    /// Reads a number of this many bytes, extended with zeros.
    pub fn load<'p>(&mut self, from: Location, width: usize) -> Eval<'p, i64> {
        let mut word = [0; 8];
        word[low_bytes(width)].copy_from_slice(self.bytes(from, width as i64)?);
        Ok(i64::from_ne_bytes(word))
    }

    pub fn store<'p>(&mut self, to: Location, width: usize, value: i64) -> Eval<'p, ()> {
        self.bytes(to, width as i64).map(|bytes| bytes.copy_from_slice(&value.to_ne_bytes()[low_bytes(width)]))
    }

    pub fn copy<'p>(&mut self, from: Location, to: Location, count: i64) -> Eval<'p, ()> {
        let copied = self.bytes(from, count)?.to_vec();
        self.bytes(to, count).map(|bytes| bytes.copy_from_slice(&copied))
    }

    /// The bytes before the next zero.
    pub fn c_string<'p>(&mut self, address: i64) -> Eval<'p, Vec<u8>> {
        let bytes = (address..).map(|address| self.load(location_of(address), 1).map(|byte| byte as u8));
        bytes.take_while(|byte| !matches!(byte, Ok(0))).collect()
    }
}

/// Where a word keeps its least significant bytes.
fn low_bytes(width: usize) -> std::ops::Range<usize> {
    if cfg!(target_endian = "little") { 0..width } else { 8 - width..8 }
}
