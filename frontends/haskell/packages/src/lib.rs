//! Haskell packages: reading `.cabal` files, keeping installed libraries, and planning what a build uses.
//! Nothing here compiles; a [`Plan`] says where the modules are and with which options to read them.

mod archive;
mod bundled;
mod cabal;
mod generated;
mod plan;
mod store;

pub use bundled::Bundled;
pub use cabal::{Package, Version, is_package_name};
pub use plan::{Plan, Planner, Unit, main_function};
pub use store::{Installation, Store};
