//! The Haskell libraries that travel inside hsc.
