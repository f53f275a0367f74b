//! What a module's importers learn about its types.

use super::encoding::{decode, encode};
use super::{Equation, Instance, Rule, TypeCon, Value};
use hsc_haskell_syntax::ast::Global;
use indexmap::IndexMap;
use rustc_hash::FxBuildHasher;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use std::sync::{Arc, OnceLock};
use ustr::Ustr;

type Table<K, V> = IndexMap<K, Stored<V>, FxBuildHasher>;

/// Everything that one module defines, exported or not. Loading it decodes only the entries that are used.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Interface {
    pub module: Ustr,
    pub(super) types: Table<Ustr, TypeCon>,
    pub(super) values: Table<Ustr, Value>,
    /// By class.
    pub(super) instances: Table<Global, Vec<Arc<Instance>>>,
    /// By open family. The right side of a data instance is the name of its [`super::DataType`].
    pub(super) equations: Table<Global, Vec<Arc<Equation>>>,
    pub(super) rules: Vec<Stored<Rule>>,
    pub(super) class_rules: Table<Global, Vec<super::ClassRule>>,
    /// The constructors and pattern synonyms of each `COMPLETE` pragma.
    pub(super) complete_sets: Vec<Vec<Global>>,
}

impl Interface {
    /// Forgets the instances whose heads fail a test, so that later ones can take their place.
    pub fn retain_instances(&mut self, keep: impl Fn(super::Type) -> bool) {
        for (&class, instances) in &mut self.instances {
            instances.update(|all| all.retain(|instance| keep(instance.head.applied(class))));
        }
    }
}

/// A value that is decoded when first needed.
#[derive(Clone, Debug)]
pub(super) struct Stored<T> {
    encoded: Box<[u8]>,
    decoded: OnceLock<Arc<T>>,
}

impl<T: DeserializeOwned + Clone> Stored<T> {
    pub fn new(value: T) -> Stored<T> {
        Stored { encoded: Box::default(), decoded: OnceLock::from(Arc::new(value)) }
    }

    pub fn get(&self) -> &Arc<T> {
        self.decoded.get_or_init(|| decode(&self.encoded).expect("this compiler wrote the interface"))
    }

    pub fn update(&mut self, change: impl FnOnce(&mut T)) {
        self.get();
        self.encoded = Box::default();
        self.decoded.get_mut().map(Arc::make_mut).map(change);
    }
}

impl<T: Serialize> Serialize for Stored<T> {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self.decoded.get() {
            Some(value) => serializer.serialize_bytes(&encode(value).map_err(serde::ser::Error::custom)?),
            None => serializer.serialize_bytes(&self.encoded),
        }
    }
}

impl<'de, T> Deserialize<'de> for Stored<T> {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Stored<T>, D::Error> {
        let encoded = deserializer.deserialize_bytes(Bytes)?;
        Ok(Stored { encoded, decoded: OnceLock::new() })
    }
}

struct Bytes;

impl serde::de::Visitor<'_> for Bytes {
    type Value = Box<[u8]>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("an encoded entry")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Box<[u8]>, E> {
        Ok(bytes.into())
    }
}
