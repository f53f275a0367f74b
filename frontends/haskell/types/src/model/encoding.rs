//! The bytes of one interface entry. A type that occurs again is written as its number, so that sharing survives.

use super::{Shape, Type};
use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use std::cell::RefCell;

thread_local! {
    /// The types of the entry so far, each after its parts. Serde passes no state of its own.
    static SEEN: RefCell<IndexSet<Type, FxBuildHasher>> = RefCell::default();
}

#[derive(Serialize, Deserialize)]
enum Encoded<S> {
    New(S),
    Again(usize),
}

pub(super) fn encode(entry: &impl Serialize) -> postcard::Result<Vec<u8>> {
    SEEN.with_borrow_mut(IndexSet::clear);
    postcard::to_stdvec(entry)
}

pub(super) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> postcard::Result<T> {
    SEEN.with_borrow_mut(IndexSet::clear);
    postcard::from_bytes(bytes)
}

impl Serialize for Type {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let number = SEEN.with_borrow(|seen| seen.get_index_of(self));
        let written = number.map_or(Encoded::New(self.shape()), Encoded::Again).serialize(serializer);
        SEEN.with_borrow_mut(|seen| seen.insert(*self));
        written
    }
}

impl<'de> Deserialize<'de> for Type {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Type, D::Error> {
        let ty = match Encoded::<Shape>::deserialize(deserializer)? {
            Encoded::New(shape) => Some(Type::new(shape)),
            Encoded::Again(number) => SEEN.with_borrow(|seen| seen.get_index(number).copied()),
        };
        SEEN.with_borrow_mut(|seen| seen.extend(ty));
        ty.ok_or_else(|| D::Error::custom("a type refers to a later one"))
    }
}
