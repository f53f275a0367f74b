//! What the end-to-end suites share: running programs in a folder of their own.

mod editor;
mod sandbox;

pub use editor::Editor;
pub use sandbox::{ExpectStatus, Sandbox};

use std::path::Path;

/// The root of the repository.
pub fn project() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the crate is in the workspace")
}

/// A new [`Sandbox`] with the compiler that was built for the calling suite. All suites share one cache.
#[macro_export]
macro_rules! sandbox {
    () => {
        $crate::Sandbox::new(env!("CARGO_BIN_EXE_hsc-under-test"), concat!(env!("CARGO_TARGET_TMPDIR"), "/cache"))
    };
}
