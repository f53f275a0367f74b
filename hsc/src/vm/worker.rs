//! `hsc worker`: evaluates closures that another program sends, and keeps their modules in the cache.

use crate::cache::{Cache, Digest, Entry, digest};
use crate::session::Session;
use anyhow::{Context, Result};
use hsc_emit_bytecode::{HASH_BYTES, hash_of};
use hsc_vm::{Store, Vm};

fn key(hash: &[u8; HASH_BYTES]) -> Digest {
    digest(&("received module", hash))
}

impl Store for Cache {
    fn fetch(&self, hash: &[u8; HASH_BYTES]) -> Option<Vec<u8>> {
        Some(self.get(key(hash))?.content)
    }

    /// The hash is checked, so that one sender cannot leave code under the name of another's.
    fn keep(&self, module: &[u8]) {
        if let Ok(hash) = hash_of(module) {
            self.put(key(&hash), &Entry::new(module.into()));
        }
    }
}

pub fn serve(session: &Session) -> Result<()> {
    super::open_libraries(session)?;
    Vm::start(&["hsc worker".into()]).serve(Cache::from_environment()).context("the worker cannot go on")
}
